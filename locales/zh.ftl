### Simplified Chinese. Translated from en.ftl by a model, and not reviewed.

language-name = 简体中文

## Units and lists

unit-seconds = { $count } 秒
unit-minutes = { $count } 分钟
unit-hours = { $count } 小时
unit-days = { $count } 天
unit-milliseconds = { $count } 毫秒
unit-bytes = { $count } 字节
unit-kilobytes = { $count } kB
unit-megabytes = { $count } MB
list-next = { $list }、{ $item }
list-last = { $list } 和 { $item }
list-more = 另外 { $count } 个

## Shared by the command line, the tray and the panel

open-qmail = 打开 QMail
mark-seen = 标为已看
fetching-risk = 最新的信标在 Tellwatch 查看后仍会保留您的邮件。过时的信标会在 QMail 收到之前将其删除，可能涉及多封。此时 Tellwatch 会停止查看该信标并列出发件人，以便您请对方重发。
fetching-earlier-risk = 如果某个信标已过时，现在查看会丢失该信标上所有尚未被 QMail 收取的邮件。先打开 QMail 是安全的做法。

## Joining words

verbatim = { $text }
beside = { $first } · { $second }
sentences = { $first }{ $second }
of-mailbox = { $mailbox }：{ $words }
titled = { $title }：{ $body }
demo-title = { $title }（演示）

## The headline, and the detail that follows it in lower case

headline-no-mail = 没有新邮件
headline-no-mail-seen = 未发现新邮件
headline-new = { $count } 封新邮件
headline-earlier-unchecked = 未检查早前邮件
headline-may-be-waiting = 可能有邮件待收
headline-only-with-qmail = 仅在 QMail 打开时监测
headline-not-watching = 未在监测邮件
headline-cannot-check = 自 { $since } 起无法检查邮件
headline-catching-up = 正在补查…
headline-connecting = 正在连接…
headline-paused = 已暂停
headline-no-mailbox = 尚无邮箱
headline-unknown = 无法确定是否有邮件
detail-watching =
    { $count ->
        [1] 信标监测中
        [2] 两个信标均在监测中
       *[other] 全部 { $count } 个信标均在监测中
    }
detail-last-look = 上次查看于 { $time }
detail-earlier-unchecked = 未检查早前邮件
detail-new-mail-only = 今后到达的邮件会被发现
detail-locked = 代币已用密码锁定
detail-catching-up = 正在读取信标上的邮件
detail-connecting = 尚不清楚是否有邮件
detail-paused = 未在监测邮件
detail-no-mailbox = 添加邮箱即可开始监测
detail-some-paused = { $count } 个已暂停
detail-may-be-missing = 列表可能不完整
detail-more-unwatched = 另有 { $count } 个信标未监测

## A beacon that is well. Each .brief follows "RAIDA 14", and also "RAIDA 11 and 14".

beacon-is = RAIDA { $raida } { $state }
beacon-lasting = { $state }（已持续 { $duration }）
state-paused = 此邮箱已暂停，因此不会发出查询。
    .brief = 已暂停
state-connecting = Tellwatch 仍在确认此信标上是否有邮件。
    .brief = 连接中
state-catching-up = Tellwatch 正在读取此信标上的邮件。
    .brief = 补查中
state-counting = 此信标会删除被提取的邮件，因此 Tellwatch 仅每分钟读取一次邮件数量。
    .brief = 计数中
state-polled = Tellwatch 每 30 秒在此查看一次邮件。
    .brief = 定时检查中
state-looking = Tellwatch 每 30 秒查看一次此信标上的全部邮件。
    .brief = 监测中
state-watching = 新邮件一到，此信标就会告知 Tellwatch。
    .brief = 监测中
slip-count = 无法得知发件人，且 QMail 在两次计数之间取走的邮件可能被漏掉。
slip-peek = 发件人时钟偏慢时，其邮件可能延迟显示；被 QMail 先取走的邮件可能被漏掉。
span-reachable = 可连接
span-our-network = 本机网络中断

## Faults. The value says what it means. .brief is as above, .advice says what to do, .hint names the command for a
## terminal, .span labels the history, and .detail follows the headline.

fault-cannot_store = Tellwatch 无法写入数据库，因此邮件暂留在信标上。
    .brief = 已搁置
    .advice = 请释放磁盘空间，或关闭占用 Tellwatch 数据库的程序。
    .span = 已搁置：无法存储邮件
fault-settings_broken = 无法读取设置，因此继续使用上次的有效设置。{ $error }
fault-permits_broken = 无法读取或保存 Tellwatch 已了解的信标信息。{ $error }
fault-cannot_notify = 无法显示通知：{ $cause }。
fault-files_not_followed = Tellwatch 无法获知 QMail 文件夹的变化，因此每 30 秒查看一次。
fault-command_failed = { $failure }将在约一小时内继续重试。
fault-push_failing = { $failure } Tellwatch 会继续尝试。
fault-our_network = 所有 RAIDA 服务器均无响应，问题很可能出在本机网络。
    .brief = 无法连接
    .advice = 请检查网络连接、VPN 或防火墙。
    .detail = RAIDA 均无响应，很可能是本机网络问题
fault-portal = 此网络返回了自己的网页，通常表示需要登录。
    .brief = 无法连接
    .advice = 请打开浏览器并登录该网络。
    .detail = 此网络要求登录
fault-our_clock =
    { $direction ->
        [ahead] 本机时钟不准：比两个时间一致的信标快 { $offset }。
       *[behind] 本机时钟不准：比两个时间一致的信标慢 { $offset }。
    }
    .advice = 请在系统设置中校准。
fault-folder_hangs = 此邮箱所在的文件夹无响应。
    .brief = 未监测：文件夹无响应
    .advice = 请重新连接其驱动器或网络共享，或为 Tellwatch 指定该文件夹现在的位置。
fault-awaiting_coin = 代币暂时不在钱包中，QMail 更换密钥时就会这样，最多需要五分钟。
    .brief = 正在等待 QMail 的新密钥
    .advice = 请保持 QMail 打开。Tellwatch 会自动继续，邮件会在信标上等候。
fault-stale_key = 信标拒绝了此邮箱的密钥。制作此副本后，QMail 很可能已更换密钥。
    .brief = 拒绝密钥
    .advice = 请为 Tellwatch 指定 QMail 的 Client_Data 文件夹，其位置见 QMail 标题栏。
fault-locked_with_qmail = 信标有响应，但代币已用密码锁定，因此仅在 QMail 打开时才能发现邮件。
    .brief = 有响应，但代币已锁定
    .advice = 请保持 QMail 打开，或取消 Mail 钱包的密码。
    .hint = 如果可以接受，请运行 `tellwatch set { $mailbox } --only-with-qmail yes`。
fault-locked_accepted = 代币已用密码锁定，因此仅在 QMail 打开时才能发现邮件。
    .brief = 仅在 QMail 打开时监测
fault-qmail_unreadable = 无法读取 QMail 的数据库，因此可能缺少姓名和主题，在 QMail 中读过的邮件也仍算作新邮件。
fault-qmail_differs = QMail 的数据库缺少 { $missing }，因此部分姓名、主题或标记可能缺失。
fault-hosts_misplaced = raida_ips.csv 第 { $line } 行是另一个 RAIDA 的端口，因此 Tellwatch 以端口为准。
    .advice = 请打开 QMail，让它更新服务器列表。
fault-hosts_unreadable = 无法从 raida_ips.csv 读取信标地址，因此 Tellwatch 使用内置地址，它们可能已过时。
    .advice = 请打开 QMail，让它更新服务器列表。
fault-no_network = 本机没有通往信标的网络。
    .brief = 无法连接
    .advice = 请检查 Wi-Fi、网线或 VPN。
    .span = 无法连接：没有网络
fault-dns = 无法将信标的名称解析为地址。
    .brief = 无法连接
    .advice = 请检查网络连接；如果网络要求登录，请登录。
    .span = 无法连接：找不到名称
fault-refused = 信标所在的计算机在线，但其邮件服务未运行。
    .brief = 无法连接
    .advice = 请稍候，Tellwatch 会继续尝试；如果问题持续，请打开 QMail，让它更新服务器列表。
    .span = 无法连接：连接被拒绝
fault-timeout = 信标无响应，可能已停机或在途中被拦截。
    .brief = 无法连接
    .advice = 请稍候或换个网络：有些防火墙会拦截 RAIDA 的端口。
    .span = 无法连接：无响应
fault-closed = 信标未响应就断开了连接，重启时会出现这种情况。
    .brief = 无法连接
    .advice = 请稍候，Tellwatch 会继续尝试。
    .span = 无法连接：连接已关闭
fault-web_page = 响应的是一个网页，而不是信标。
    .brief = 无法连接
    .advice = 请打开 QMail，让它更新服务器列表，或换一个网络。
fault-key_refused = 信标拒绝了此邮箱的密钥。
    .brief = 拒绝密钥
    .advice = 请打开 QMail，让它修复代币；Tellwatch 会自动使用新密钥。
    .span = 被拒：密钥未被接受
fault-coin_unknown = 信标无法识别此邮箱。
    .brief = 拒绝此邮箱
    .advice = 请打开 QMail，让它修复代币，并确认添加的邮箱无误。
    .span = 被拒：邮箱未知
fault-wrong_raida = 此地址上响应的是另一个 RAIDA。
    .brief = 故障
    .advice = 请打开 QMail，让它更新服务器列表，或更正信标的地址。
    .hint = 要更正，请运行 `tellwatch set { $mailbox } --beacon ID=HOST:PORT`。
    .span = 故障：响应来自另一个 RAIDA
fault-rate_limited = 信标收到的有关此邮箱的请求过多。
    .brief = 限流中
    .advice = 请等待 Tellwatch 降低频率；如果多开了 QMail，请关闭多余的。
    .span = 故障：请求过多
fault-server_error = 信标有响应，但报告自身出现故障。
    .brief = 故障
    .advice = 请稍候；如果问题持续，请将报告发给 QMail 支持团队。
    .span = 故障：服务器错误
fault-no_mail_service = 此 RAIDA 有响应，但不提供任何邮件服务，因此不能用作信标。
    .brief = 无邮件服务
    .advice = 请打开 QMail，让它更新服务器列表，或更正信标的地址。
    .hint = 要更正，请运行 `tellwatch set { $mailbox } --beacon ID=HOST:PORT`。
fault-bad_length = 信标称请求长度有误，说明它使用的是另一版本的协议。
    .brief = 故障
    .advice = 请更新 Tellwatch；如果问题持续，请将报告发给 QMail 支持团队。
fault-bad_terminator = 信标称请求结尾有误，请求可能在途中被改动。
    .brief = 故障
    .advice = 请换个网络；如果问题持续，请将报告发给 QMail 支持团队。
fault-server_storage = 信标有响应，但无法使用自己的文件。
    .brief = 故障
    .advice = 请稍候；如果问题持续，请将报告发给 QMail 支持团队。
fault-bad_reply = 信标的响应无法理解，因此不予采信。
    .brief = 故障
    .advice = 请稍候；如果问题持续，请将报告发给 QMail 支持团队。
    .span = 故障：响应无效
fault-withheld = 信标称存有邮件，却不交出。
    .brief = 故障
    .advice = 请打开 QMail 查找邮件；如果问题持续，请将报告发给 QMail 支持团队。
fault-key_missing = 邮箱的代币已不在原处，因此没有可用于查询的密钥。
    .brief = 未监测：缺少密钥
    .advice = 请插入存有代币的驱动器，或为 Tellwatch 指定 QMail 的 Client_Data 文件夹。
    .span = 无密钥：找不到代币
fault-key_locked = 信标有响应，但代币已用密码锁定，因此无法向它查询邮件。
    .brief = 有响应，但代币已锁定
    .advice = 请在 QMail 中取消 Mail 钱包的密码，或添加 QMail 的 Client_Data 文件夹。
    .span = 无密钥：代币已锁定
fault-not_agreed =
    { $qmail ->
        [beside] 您尚未允许 Tellwatch 检查邮件，因此只有在 QMail 打开时才会得知。
       *[absent] 此信标有响应，但未被监测，因为您尚未允许 Tellwatch 检查邮件。
    }
    .brief =
        { $qmail ->
            [beside] 仅在 QMail 打开时监测
           *[absent] 未监测邮件
        }
    .advice = 开启邮件监测，即可得知此处的新邮件。
    .hint = 要开启，请运行 `tellwatch set { $mailbox } --legacy-fetch yes`。
fault-banned =
    { $qmail ->
        [beside] 此信标会删除被提取的邮件，因此仅在 QMail 打开时，您才能得知其上的邮件。
       *[absent] 此信标有响应，但会删除被提取的邮件，因此未监测其上的邮件。
    }
    .brief =
        { $qmail ->
            [beside] 仅在 QMail 打开时监测
           *[absent] 未监测邮件
        }
    .advice = 在信标升级之前，请保持 QMail 打开，以得知此处的邮件。
    .hint = 升级后，请运行 `tellwatch set { $mailbox } --test-again`。
fault-suspended = 另一个信标删除了 Tellwatch 提取的邮件。此信标也可能如此，因此在您再次同意之前不会监测它。
    .brief = 再次同意前不监测
    .advice = 请确认 QMail 收到了这里列出的邮件，然后重新开启邮件监测。
    .hint = 要开启，请运行 `tellwatch set { $mailbox } --legacy-fetch yes`。
fault-earlier_unchecked = 尚未检查较早的邮件：为防信标过时，Tellwatch 目前只请求新邮件。
    .brief = 仅限新邮件
    .advice = 将 QMail 打开一分钟，即可安全检查较早的邮件。
    .hint = 请运行 `tellwatch open { $mailbox }`；若仍要直接查看，请运行 `tellwatch set { $mailbox } --fetch-earlier yes`。
fault-earlier_unasked = 尚未检查较早的邮件：为防信标过时，Tellwatch 目前只请求新邮件。
    .brief = 仅限新邮件
    .advice = 下一封新邮件到达 15 分钟后，会检查较早的邮件。
    .hint = 若仍要查看，请运行 `tellwatch set { $mailbox } --fetch-earlier yes`。
fault-earlier_awaited = 尚未检查较早的邮件。QMail 已打开，Tellwatch 正在让它先收取。
    .brief = 仅限新邮件
    .advice = 正在等待 QMail：请让它保持打开一分钟。
fault-list_cut = 此信标上的邮件多到无法一次列出，因此列表可能不完整。
    .advice = 请打开 QMail 查看最早的邮件。
fault-odd_record = 一条损坏的通告可能遮住了其后的通告。
    .advice = 请在 QMail 中查看。
fault-reply_lost = 丢失了一次响应。如果此信标会删除被提取的内容，可能有邮件随之丢失。
fault-wait_unusable = 此信标较新的邮件通告方式失败，因此改用较旧的方式。
fault-future_tell = 此处有一封邮件的日期在未来，因此 Tellwatch 改为定时查看，不再等待。
fault-pings_end_early = 此处的等待屡次被打断（可能是 QMail 所致），因此 Tellwatch 暂时改为定时查看。
fault-clock_skew =
    { $direction ->
        [ahead] 本机时钟比此信标快 { $offset }。不会因此漏掉邮件。
       *[behind] 本机时钟比此信标慢 { $offset }。不会因此漏掉邮件。
    }
fault-moved = QMail 的 raida_ips.csv 已过时：此信标已从 { $old } 迁至 { $new }，已改在新地址监测。
    .advice = 请打开 QMail，让它更新服务器列表。
fault-mail_deleted = RAIDA { $raida } 已过时，会删除被提取的邮件，因此 Tellwatch 已停止从那里提取。{ $loss }
fault-mail_lost = RAIDA { $raida } 丢失了它保存的邮件，可能是其自身故障所致。Tellwatch 会继续监测它。{ $loss }
# Earlier versions stored this one. $mails is a list of mail-taken-one.
fault-mail_taken =
    RAIDA { $raida } 已过时，会删除被提取的邮件，因此 Tellwatch 已停止从该处提取。{ $count ->
        [0] Tellwatch 在该处发现的邮件，QMail 均已收到。
       *[other] QMail 可能永远收不到 { $count } 封邮件：{ $mails }。请让对方重新发送。
    }
fault-gap = RAIDA { $raida } 有 { $away }未被监测，而它只保留邮件 { $kept }。这段时间早期的邮件可能已过期；如果您在等某人的邮件，请向对方询问。
fault-cursor_expired = RAIDA { $raida } 在未被监测期间提前丢弃了邮件，有些可能未被发现就已过期；如果您在等某人的邮件，请向对方询问。
fault-record_passed = RAIDA { $raida } 上一条损坏的通告可能遮住了其后的通告。
    .advice = 请在 QMail 中查看。
fault-mail_pending = { $mail }尚未发出，尽管 QMail 显示已发送。它从 { $since } 起一直在等待。
    .advice = 请打开 QMail 并保持打开，它只在打开时重试。
fault-mail_failed = { $mail }未能发出，尽管 QMail 显示已发送。QMail 从 { $since } 起尝试，现已放弃。
    .advice = 请重新发送。
fault-rebuilt = Tellwatch 的数据库已损坏或丢失，现已新建。此前的邮件会列为早前邮件。
    .advice = 请在 QMail 中查看是否有未读邮件。
typed-address =
    .advice = 此信标的地址是手动输入的。请检查，或将其清除，让 Tellwatch 自行查找信标。
    .hint = 要更正，请运行 `tellwatch set { $mailbox } --beacon ID=HOST:PORT`。
notification-service-hangs = 通知服务无响应
command-exited = { $setting } 命令失败（{ $status }）。
command-not-started = 无法启动 { $setting } 命令：{ $cause }。
command-stopped = { $setting } 命令运行 { $duration }后被终止。

## Notifications, and lines about mail

outage-blind = 无法检查邮件
outage-partial = 部分邮件可能无法发现
outage-body = { $beacons }。
outage-for = 涉及 { $mailboxes }
recovery-partial = 已部分恢复邮件监测
recovery-watching = 已恢复邮件监测
recovery-back = 信标已恢复
recovery-body = 所有信标均已恢复响应。
tell-new = 新邮件
    .from = 来自 { $sender } 的新邮件
tell-mail = 邮件
    .from = 来自 { $sender } 的邮件
tell-earlier = 早前邮件
    .from = 来自 { $sender } 的早前邮件
tell-edited = 已编辑的邮件
    .from = 来自 { $sender } 的已编辑邮件
tell-receipt = 已读回执
    .from = 来自 { $sender } 的已读回执
tell-deletion = 删除消息
    .from = 来自 { $sender } 的删除消息
tell-other = 消息
    .from = 来自 { $sender } 的消息
tell-with-contents = { $tell }：{ $contents }
mail-attachments = { $count } 个附件
mail-several = { $count } 封新邮件
mail-open-to-read =
    { $count ->
       *[other] 打开 QMail 即可阅读。
    }
mail-from = 发件人：{ $senders }
mail-to = 收件人：{ $mailboxes }
mail-earlier-found = Tellwatch 发现了早前邮件
mail-earlier-listed = 已列出 { $count } 封早前邮件，不计为新邮件。
mail-taken-one = 来自 { $sender }（发送于 { $sent }）
loss-named = QMail 可能永远收不到发给 { $mailbox } 的 { $count } 封邮件：{ $mails }。请让发件人重新发送。
loss-none = 那里消失的发给 { $mailbox } 的邮件，QMail 都已收到。
loss-named-before = QMail 缺少的发给 { $mailbox } 的邮件，已在列表中标为丢失。
unsent-mail = 您发给 { $recipients } 的邮件
    .subject = 您发给 { $recipients } 的邮件“{ $subject }”
unsent-recipients-unknown = 多位收件人
warning-title = Tellwatch 有一条警告
warning-read-more = 打开 Tellwatch 即可查看。
test-title = 通知功能正常
test-body = Tellwatch 会这样通知您有新邮件。
push-test-title = Tellwatch 可以通知到您
alarm-title = Tellwatch 已停止监视
alarm-body = 新邮件将不会通知。电脑可能已关机、休眠或离线，或者无法检查邮件。
alarm-over-title = Tellwatch 已恢复监视
alarm-over-body = 期间到达的邮件将会通知。
push-failed-ntfy = 发往手机的提醒未能发出：{ $cause }。
push-failed-webhook = Webhook 未能送达：{ $cause }。
push-failed-heartbeat = 心跳未能送达：{ $cause }。
push-failed-alarm = 无法设置监视停止时的警报：{ $cause }。
push-moved = 服务器已转到另一个地址（{ $status }），请填写新地址
push-not-allowed = 服务器要求有效的访问令牌（{ $status }）
push-unknown-address = 服务器不认识该地址（{ $status }），请检查是否输入有误
push-too-many = 服务器暂时不再接收来自此处的消息（{ $status }）
push-server-error = 服务器返回了错误（{ $status }）
push-server-too-old = 服务器版本太旧，不能像 ntfy 2.21 那样替换定时消息
push-no-such-host = 找不到服务器名称，请检查名称和网络
push-untrusted = 无法建立安全连接，这台电脑可能不信任服务器的证书
push-unreachable = 无法连接服务器（{ $cause }）
push-proxy = 这台电脑的代理未予转发
push-no-answer = 服务器没有应答
push-forbidden = 演示模式或 TELLWATCH_LOOPBACK_ONLY 只允许本机作为服务器
push-service-ntfy = 手机
push-service-webhook = Webhook
push-service-heartbeat = 心跳
push-service-alarm = 警报
push-last-delivered = 上次送达：{ $time }
push-never-delivered = 尚未送达任何内容
push-who-can-read = 提醒经由 { $server } 传送。其运营者以及任何得知该地址的人都能读到。
push-subscribe = 在手机上安装 ntfy 应用，并订阅此地址。
push-tested = 测试已发送
request-failed = 操作未成功

## Where a mail is, and opening QMail

trace-not-mail = 这是关于另一封邮件的消息，没有可下载的内容。
trace-announced = 请打开 QMail 收取并阅读。
trace-collected = QMail 已得知此邮件，在 QMail 中打开即可下载。
trace-downloaded = 邮件已在本机，打开 QMail 即可阅读。
trace-body-downloaded = 正文已在本机。点击附件时，QMail 才会从服务器获取它。
trace-read = 您已读过此邮件，它在 QMail 中。
trace-binned = 邮件在 QMail 的回收站中。
trace-deleted = 您已在 QMail 中删除此邮件。
trace-taken = 信标在 QMail 收取前丢失了此邮件，请让发件人重新发送。
trace-incomplete = 上传到服务器的内容不完整，因此无法下载。请让发件人重新发送。
trace-servers-down =
    { $count ->
       *[other] RAIDA { $servers } 无响应期间无法下载，请稍后再试。
    }
trace-attachments-down = 正文可以阅读，但有 { $count } 个服务器（RAIDA { $servers }）无响应，暂时无法下载附件。
network-all-answer = 所有 RAIDA 均有响应。
network-own-down = 您的 { $count } 个信标（RAIDA { $raida }）没有响应，那里的邮件不会被发现。您的网络正常：其余服务器中有 { $answering } 个响应。
network-few-down = { $count } 个 RAIDA 无响应，这很常见。您的网络连接正常。
network-many-down = { $count } 个 RAIDA 无响应，部分邮件可能要等它们恢复后才能下载。
qmail-started = 已启动 { $program }。
qmail-already-open = QMail 已经打开。
source-kept =
    { $kind ->
        [alike] { $mailbox } 仍使用 { $source }，因为那里也有它的代币，而您选择的可能是备份。
        [locked] { $mailbox } 仍使用 { $source }，因为您选择的代币已用密码锁定。
       *[copy] { $mailbox } 仍使用 { $source }，因为 QMail 更换密钥后副本就会失效。
    }
missing-just-arrived = 刚有邮件到达
    .advice = 它在列表顶部。
missing-not-watched = 邮件可能在 Tellwatch 无法查看的地方等待
    .advice = 请打开 QMail，它会从所有能连上的信标收取邮件。
missing-was-down = 有信标曾经中断，可能没有收下这封邮件
    .advice = 发件人的 QMail 只在打开时才会重试。请对方打开 QMail 并保持一段时间。
missing-nothing = 您的信标上没有更多邮件
    .advice = 每个信标都在监测中，且刚刚询问过。请发件人打开 QMail（它只在打开时发送），并核对您的地址。
missing-no-answer = RAIDA { $raida } 尚未响应。
missing-outage = RAIDA { $raida } 从 { $from } 到 { $to } 中断
missing-unseen = 列表中已有 { $count } 封新邮件。
missing-ignored = 被忽略的发件人的邮件会列为已看。

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch 无法启动：{ $cause }。请关闭一些程序后重试。
error-no-home = 此用户没有主文件夹。请将 { $variable } 设为您的某个文件夹。
error-no-such-path = { $path } 不存在。请检查路径。
error-path-hangs = { $path } 没有响应。请重新连接其所在的驱动器或网络共享，然后重试。
error-reading = 无法读取 { $path }：{ $cause }。请确认您有权打开它。
error-writing = 无法写入 { $path }：{ $cause }。请检查其权限和磁盘剩余空间。
error-not-a-file = { $path } 不是普通文件。请选择文件或文件夹。
error-too-large = { $path } 超过 { $limit } MiB，超出了 Tellwatch 的读取上限。请确认文件无误。
error-path-not-unicode = 该路径不是有效的 Unicode。请重命名文件夹后重试。
error-newer-version = { $path } 由较新版本的 Tellwatch 写入，已保持原样。请升级后再使用。
error-database = 无法使用 Tellwatch 的数据库：{ $cause }。请释放磁盘空间，或关闭占用它的程序。
error-printing = 无法输出事件：{ $cause }。未输出的事件将在下次启动时补上。
error-no-answer = 正在运行的 Tellwatch 无响应：{ $cause }。请退出后重新启动。
error-not-in-force = 更改已保存，但正在运行的 Tellwatch 尚未应用。{ $cause }
error-unfinished = 操作未能完成：{ $cause }。请重试。
error-unknown-request = 正在运行的 Tellwatch 无法识别该请求（{ $cause }）。请退出后重新启动。
error-watch-is-running = `tellwatch watch` 已在监测这些邮箱。请先停止它，再启动托盘应用。
error-not-copied = 无法复制：{ $cause }。请选中文本后手动复制。
error-report-not-copied = 无法复制报告：{ $cause }。请重试。
error-settings-line = { $path } 第 { $line } 行：{ $flaw }。请更正该行；文件未被改动。
error-nothing-changed = 未做任何更改，因为{ $flaw }。
flaw-encoding = 文件未以 UTF-8 保存，可在编辑器的“另存为”对话框中选择该编码
flaw-backslash = 双引号内的反斜杠表示转义，请将路径放在单引号内，如 'C:\tools\new'
flaw-listed-twice = 此邮箱被列出了两次
flaw-device-id = device_id 必须在 2 到 255 之间
flaw-no-beacon = 邮箱至少需要一个信标
flaw-beacon-twice = 有一个信标被指定了两次
flaw-belongs-on-top = { $key } 应位于文件开头，在第一个方括号行之前
flaw-web-address = { $key } 必须是以 https:// 或 http:// 开头的网址
flaw-topic = ntfy 地址必须以主题结尾，主题最多 64 个字母、数字、- 或 _
flaw-token = 访问令牌含有空格或其他无效字符，请重新复制
flaw-alarm-needs-ntfy = 警报需要手机提醒，请先开启
flaw-heartbeat-seconds = heartbeat_seconds 至少为 { $least }
flaw-address-misplaced = 网址应写在 [push] 行之下的 ntfy、webhook 或 heartbeat 之后
error-no-push = 还没有可测试的内容。请开启手机提醒，或填写 Webhook 或心跳。
error-permits-line = 无法读取 { $path } 第 { $line } 行，因此不会从较旧的信标提取邮件。请恢复该文件，或将其删除以重新测试各信标。
error-quiet-hours-empty = 免打扰时段的开始和结束时间不能相同。请选择两个不同的时间。
error-raida-id = { $typed } 不是 RAIDA 编号。请输入 0 到 24 之间的数字
error-endpoint = { $typed } 不是主机和端口。格式应如 beacon.example:50011
error-not-an-address = { $typed } 不是 QMail 地址。请按 QMail 显示的格式输入，如 51.254@bit。
error-not-a-guid = { $typed } 不是邮件 ID。请输入 `tellwatch mail` 显示的 32 位十六进制数字。
error-no-such-mail = 列表中没有 ID 为 { $guid } 的邮件。`tellwatch mail` 可显示已列出的邮件。
error-mail-gone = 此邮件已不在列表中。请在 QMail 中查找。
error-not-added = 尚未添加 { $mailbox }。`tellwatch list` 可显示已添加的邮箱。
error-no-such-mailbox = { $typed } 既不是 QMail 地址（如 51.254@bit），也不是邮箱名称。`tellwatch list` 可显示这两项。
error-name-is-shared = 有多个邮箱名为 { $typed }。请改用地址。
error-no-mailbox-yet = 尚未添加邮箱，因此不知道 QMail 的位置。请在面板中添加，或运行 `tellwatch add`。
error-earlier-needs-agreement = 开启邮件监测后才能提取早前邮件。请在面板中开启，或运行 `tellwatch set { $mailbox } --legacy-fetch yes`。
error-earlier-banned = 此邮箱的信标会删除被提取的邮件，因此 Tellwatch 不会查看。请打开 QMail 收取邮件。
error-no-qmail-program = 在数据文件夹旁未找到 QMail 程序。请在邮箱设置中选择。
    .terminal = 在数据文件夹旁未找到 QMail 程序。请在邮箱设置中选择，或运行 `tellwatch set { $mailbox } --qmail-program PATH`。
error-not-a-program = { $path } 是文件夹，不是程序。请选择其中的 QMail 程序。
error-qmail-not-started = 无法启动 { $program }：{ $cause }。请确认您有权运行它，或重新选择 QMail 程序。
error-qmail-exited = { $program } 启动后立即退出（{ $status }）。请自行启动它以查看原因，或重新选择 QMail 程序。
error-qmail-without-window = QMail 的窗口已消失，但负责收取邮件的部分仍在运行，再启动一个会互相干扰。请在系统监视器中结束 ID 为 { $id } 的“core”进程，或重启电脑，然后重新打开 QMail。
error-none-found = 在常见位置未找到邮箱。请提供 QMail 的 Client_Data 文件夹路径，见 QMail 标题栏。
error-search-hangs = 搜索时遇到没有响应的驱动器。请提供 QMail 的 Client_Data 文件夹路径，见 QMail 标题栏。
error-none-usable = 在常见位置未找到邮箱。{ $cause }
error-no-mailbox-in = { $path } 中没有邮箱。请选择 QMail 的 Client_Data 文件夹，其位置见 QMail 标题栏。
error-several-mailboxes = 共有 { $count } 个邮箱：{ $mailboxes }。请用 --address 选择一个。
error-not-there = 该处没有 { $mailbox }。请从以下邮箱中选择：{ $mailboxes }。
error-not-in-source = { $path } 中没有 { $mailbox }。请在 QMail 中核对地址后重新输入。
error-locked-needs-address = 代币已用密码锁定，无法读取其地址。请用 --address 提供。
error-key-renamed = 从 { $path } 的名称无法看出它属于哪个邮箱。请恢复原名，或同时提供地址。
error-spending-wallet = { $path } 存放的是用于消费的资金，不是邮箱。请选择 QMail 的 Client_Data 文件夹或其 Mail 钱包。
error-wallet-empty = 钱包 { $path } 是空的。如果 QMail 正在更换密钥，请五分钟后重试。
error-not-a-coin = { $path } 不是代币文件。请选择 QMail 的 Client_Data 文件夹，或邮箱的 .bin 或 .key 文件。
error-no-mailbox-coin = { $path } 中没有可用作邮箱的代币。请选择 QMail 的 Mail 钱包中的代币。
error-coin-empty = { $path } 是空文件，不是代币。请从来源重新复制。
error-coin-older = { $path } 是旧格式的代币。请先在 QMail 中打开它，再选择 QMail 的 Client_Data 文件夹。
error-coin-cut-short = { $path } 不完整。请从来源重新复制，或从备份恢复。
error-key-cut-short = { $path } 不完整：需要 25 个密钥。请重新复制。
error-key-too-long = { $path } 的密钥超过 25 个，不是代币。请从来源重新复制。
error-key-damaged = { $path } 已损坏或不完整：密钥 { $key } 不是 32 位十六进制数字。请从来源重新复制。
error-zip-damaged = 无法解压 { $path }。请自行解压，或重新下载。
error-zip-no-coin = { $path } 中没有邮箱代币。请选择随地址一起收到的 zip 文件。

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = 演示：{ $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · 时钟 +{ $skew }
tray-beacon-skew-behind = { $beacon } · 时钟 −{ $skew }
tray-beacon-backlog = { $beacon } · 记录 { $count } 封
tray-mailbox-watched = { $name } · 监测中
tray-mailbox-partly-watched = { $name } · 部分监测
tray-mailbox-not-watched = { $name } · 未监测
tray-mailbox-only-with-qmail = { $name } · 仅在 QMail 打开时
tray-mailbox-paused = { $name } · 已暂停
tray-mailbox-with-mail = { $mailbox } · { $count } 封新邮件
tray-more-mailboxes = 另外 { $count } 个邮箱…
tray-mark-all-seen = 全部标为已看
tray-find-qmail = 选择 QMail 程序…
tray-open = 打开 Tellwatch
tray-check-now = 立即检查
tray-snooze = 暂停通知
tray-snooze-hours = { $count } 小时
tray-snooze-morning = 直到早上（{ $time }）
tray-resume = 恢复通知（已暂停至 { $time }）
tray-settings = 设置…
tray-quit = 退出 Tellwatch

## Notifications

tray-notification-open = 打开
tray-qmail-failed-title = QMail 未能打开
tray-no-notification-service = 没有正在运行的通知服务
tray-notifications-off = 系统设置中已关闭 Tellwatch 的通知
tray-notifications-all-off = 系统设置中已关闭所有程序的通知
tray-notifications-forbidden = 本机管理员已关闭通知
tray-toasts-unavailable = Windows 通知服务不可用（错误 { $code }）

## When the tray app or its window cannot start

tray-stopped-title = Tellwatch 已停止
tray-no-display = 没有可显示托盘图标的显示器。要在终端中监测邮件，请运行 `tellwatch watch`。
tray-starting-or-stopping = Tellwatch 正在启动或停止。请稍后重试。
tray-other-login = Tellwatch 正在您于本机的另一个登录会话中监测。要在此处使用，请在那里退出它或注销该会话。
tray-crashed = Tellwatch 因故障而停止。请重新启动；邮件不会丢失。
tray-missing = 程序 tellwatch-tray 未能启动：{ $cause }。请重新安装 Tellwatch。
tray-panel-title = Tellwatch 无法打开窗口
tray-upgraded = Tellwatch 已更新。请从其图标菜单退出，然后重新启动。
tray-panel-other-version = 正在运行的是 Tellwatch { $tray }，而其窗口的版本是 { $panel }。请从图标菜单退出 Tellwatch，然后重新启动。如果无效，请重新安装。
tray-panel-missing = 缺少程序 { $path }。请重新安装 Tellwatch。图标和通知仍可使用。
tray-panel-failed = 窗口程序已停止：{ $cause }。请重试；如果反复出现，请重新安装 Tellwatch。图标和通知仍可使用。
tray-panel-no-display = 窗口程序无法连接显示器。请从图标菜单退出 Tellwatch，然后重新启动。
tray-panel-no-webview2 = 窗口需要 Microsoft WebView2 Runtime，但本机未安装。请从 developer.microsoft.com/microsoft-edge/webview2 获取。图标和通知仍可使用。

## What the window's program tells its page

tray-demo-title = Tellwatch（演示）
tray-not-running = Tellwatch 已不在运行。请重新启动。
tray-demo-changes-nothing = 演示不会更改本机的设置。
tray-demo-failed = 演示未能启动：{ $cause }。请重新安装 Tellwatch。
tray-folder-failed = 无法打开文件夹：{ $cause }。请将其路径复制到文件管理器中。
tray-login-failed = 无法更改“登录时启动”：{ $cause }。请使用系统的启动项设置。

## The panel: everywhere. Its window is 380 pixels wide, so labels and buttons should be short.

panel-back = 返回
panel-close = 关闭
panel-cancel = 取消
panel-dismiss = 知道了
panel-undo = 撤销
panel-continue = 继续
panel-save = 保存
panel-saved = 已保存
panel-copied = 已复制
panel-try-again = 重试
panel-check-again = 重新检查
panel-unknown = 未知
panel-none = 无
panel-raida = RAIDA { $raida }
panel-demo = 演示 · 信标和邮件均为模拟
panel-drop = 松开即可查找邮箱
panel-unavailable = Tellwatch 无法确定您是否有邮件
panel-lost = Tellwatch 负责监测邮件的部分已停止。请重新启动 Tellwatch 以继续。
panel-no-tray = 此桌面不显示托盘图标。关闭此窗口后 Tellwatch 会继续监测；再次启动它即可回到这里。
panel-quit-short = 退出

## The panel: main page

panel-check-now = 立即检查
panel-checking = 正在检查邮件
panel-missing = 在等一封邮件？
panel-what-to-do = 您可以怎么做
panel-your-address = 发件人需要的地址
panel-snooze = 暂停通知
panel-snooze-hours = 暂停通知 { $count } 小时
panel-snooze-today = 暂停通知至 { $time }
panel-snooze-tomorrow = 暂停通知至明天 { $time }
panel-snooze-end = 恢复通知
panel-snoozed = 通知已暂停至 { $time }。
panel-resume = 恢复
panel-quiet-now = 通知将暂缓到免打扰时段结束。
panel-mailbox-paused = { $mailbox } 已暂停

## The panel: the list of mail

panel-mail = 邮件
panel-filter-all = 全部
panel-filter-unseen = 新邮件
panel-all-mailboxes = 所有邮箱
panel-mark-all-seen = 全部标为已看
panel-mark-these-seen = 将这些标为已看
panel-mark-new = 标为新邮件
panel-marked-seen = 已将 { $count } 封标为已看
panel-search = 搜索邮件
panel-search-hint = 姓名、地址或主题
panel-search-end = 结束搜索
panel-matches = 找到 { $count } 封邮件
panel-no-match = 这里没有匹配的邮件。
panel-show-all = 显示全部邮件
panel-no-mail-yet = Tellwatch 发现的邮件会列在这里。
panel-new = 新邮件：
panel-sender-unknown = 发件人未知
panel-only-counted = 信标只对这封邮件做了计数。QMail 会显示它。
panel-no-subject-yet = 主题将在 QMail 中显示。
panel-kind-receipt = 回执
panel-kind-deletion = 删除
panel-kind-other = 非邮件
panel-tag-edited = 已编辑
panel-tag-earlier = 早前
panel-tag-blocked = 已屏蔽
panel-tag-muted = 已静音
panel-tag-ignored = 已忽略
panel-tag-uncollected = 不在 QMail 中
panel-tag-binned = 在回收站
panel-tag-deleted = 已删除
panel-tag-lost = 已丢失

## The panel: one mail

panel-progress = 此邮件的进度
panel-progress-announced = 已通告
panel-progress-collected = QMail 已收取
panel-progress-downloaded = 已下载
panel-progress-read = 已读
panel-tracing = 正在询问存储此邮件的服务器…
panel-download-yes = 现在可以下载。
panel-download-unknown = 无法确定能否下载。
panel-servers-down = 无响应：
panel-from = 发件人
panel-to = 收件人
panel-sent = 发送时间
panel-arrived = 到达时间
panel-beacon = 信标
panel-via-qmail = 未知；QMail 先收到了它
panel-size = 大小
panel-attachments = 附件
panel-id = ID
panel-copy-id = 复制 ID
panel-sender = 此发件人
panel-sender-notify = 通知我
panel-sender-mute = 静音：不通知
panel-sender-ignore = 忽略：到达即为已看

## The panel: buttons beside advice

panel-agree = 监测邮件
panel-fetch-earlier = 仍然查看
panel-test-again = 重新测试
panel-test-again-risk = Tellwatch 只会向此信标请求从现在起的邮件，适用于您的所有邮箱。如果它仍然过时，最先到达的邮件会丢失，除非 QMail 先收取。
panel-accept-locked = 仅在 QMail 打开时监测
panel-change-address = 更改地址…
panel-choose-data-folder = 选择 QMail 文件夹…
panel-show-network = 查看网络

## The panel: beacons

panel-beacons = 信标
panel-role-main = 主用
panel-role-backup = 备用
panel-line-skew = 时钟 { $skew }
panel-line-backlog = 记录 { $count } 封
panel-notes = 提示
panel-notes-none = 暂时没有其他提示。
panel-notes-beacons = RAIDA { $raida }：原因与对策
panel-mailboxes-count = { $count } 个邮箱
panel-catching-up = 正在补查：{ $done }/{ $total }
panel-beacon-title = { $mailbox } 的信标
panel-beacon-hint = 信标是发件人用来通告您邮件的 RAIDA 服务器。
panel-backlog = 记录的邮件（存量）
panel-backlog-hint = 信标会将每封邮件记录 30 天，即使您已读过
panel-skew = 时钟偏差
panel-skew-hint = 本机时钟比信标快多少
panel-skew-none = 时钟一致
panel-skew-ahead = 本机快 { $duration }
panel-skew-behind = 本机慢 { $duration }
panel-rtt = 响应时间
panel-last-contact = 上次联系
panel-was = 此前为 { $value }
panel-not-reported = 此信标未提供
panel-week = 最近 7 天
panel-uptime = 在已知时间（{ $duration }）内，在线率为 { $share }
panel-uptime-unknown = 这段时间尚无记录。
panel-strip = 在线：{ $up }。中断：{ $down }。未知：{ $unknown }。
panel-health-up = 在线
panel-health-down = 中断
panel-health-partial = 部分已知
panel-health-unknown = 未知
panel-outages = 中断记录
panel-outage-so-far = 已持续 { $duration }
panel-outage-not-counted = 不计为信标的问题
panel-show-outages =
    { $count ->
        [1] 显示 { $count } 次中断
       *[other] 显示全部 { $count } 次中断
    }
panel-show-fewer = 收起
panel-other-mailboxes = 此信标与您的其他邮箱
panel-copy-report = 复制支持报告
panel-report-copied = 报告已复制，可放心分享。
panel-address-title = RAIDA { $raida } 的地址
panel-address-now = Tellwatch 目前通过 { $endpoint } 连接此信标。
panel-address-field = 主机和端口
panel-address-hint = 留空则由 Tellwatch 自动查找地址。
panel-add-beacon = 添加信标
panel-add-beacon-hint = 大多数邮箱只使用 RAIDA 11 和 14。如果发件人也会把您的邮件留在别的信标上，请添加它。
panel-remove-beacon = 移除此信标…
panel-remove-beacon-question = 停止监测 RAIDA { $raida }？发件人留在那里的邮件将不会被发现。
panel-server = 服务器

## The panel: a beacon's details. Wait, Ping and Peek are the protocol's names.

panel-details = 详细信息
panel-steps = 上次尝试的进度
panel-step-name = 地址
panel-step-connection = 连接
panel-step-answer = 响应
panel-step-key = 密钥
panel-step-mail = 邮件
panel-step-passed = 已完成
panel-step-failed = 失败
panel-step-not-reached = 未进行
panel-mode = 邮件发现方式
panel-mode-wait = 到达即知（Wait）
panel-mode-ping = 到达即知（Ping）
panel-mode-peek = 定时查看（Peek）
panel-mode-count = 计数，不含发件人
panel-mode-health = 不在此信标上监测
panel-seen-here = 在此发现的邮件
panel-since = 此状态开始于
panel-last-look = 上次查看邮件
panel-endpoint = 地址
panel-source = 地址来源
panel-source-setting = 您的设置
panel-source-qmail = QMail 的列表（raida_ips.csv）
panel-source-built-in = Tellwatch 内置
panel-error = 上次错误
panel-rtt-typical = 通常在 { $time }内响应
panel-rtt-slowest = 最慢 { $time }
panel-rtt-none = 尚未测得响应时间。
panel-status-time = 信标时间
panel-status-unacked = 未确认
panel-status-oldest = 最早的邮件
panel-status-newest = 最新的邮件
panel-status-cursor = 最新游标
panel-status-retention = 邮件保留时长
panel-status-polls = 等待中的请求
panel-status-hold = 最长等待
panel-status-sweep = 清理间隔
panel-status-sweep-none = 无：每次等待都准时结束
panel-status-records = 每次响应的邮件数
panel-status-records-none = 无限制
panel-status-bytes = 最大响应
panel-status-commands = 命令
panel-status-device = 识别到的设备 ID
panel-status-version = Status 版本

## The panel: the network

panel-network = RAIDA 网络
panel-network-asking = 正在询问全部 25 台服务器…
panel-network-beacon = 您的信标
panel-network-mail-server = 存储邮件
panel-network-silent = 无响应

## The panel: settings

panel-settings = 设置
panel-mailboxes = 邮箱
panel-add-mailbox = 添加邮箱
panel-coverage-full = 监测中
panel-coverage-partial = 部分监测
panel-coverage-none = 未监测
panel-coverage-paused = 已暂停
panel-coverage-with-qmail = QMail 打开时监测
panel-notifications = 通知
panel-sound = 播放提示音
panel-hide-details = 隐藏发件人和主题
panel-hide-details-hint = 适用于通知和托盘菜单
panel-outage-alerts = 中断时通知我
panel-outage-alerts-hint = 信标持续中断时及恢复时
panel-quiet-hours = 免打扰时段
panel-quiet-hours-hint = 暂缓通知，结束后汇总显示
panel-quiet-from = 开始
panel-quiet-to = 结束
panel-send-test = 发送测试通知
panel-test-sent = 测试通知已发送
panel-phone = 手机提醒
panel-phone-switch = 向我的手机发送提醒
panel-phone-hint = 使用免费的 ntfy 应用，无需账号
panel-phone-code = 地址的二维码
panel-phone-copy = 复制地址
panel-push-test = 发送测试
panel-push-deliveries = 送达情况
panel-push-details = 包含发件人和主题
panel-push-details-hint = 否则只包含邮件数量和所属邮箱
panel-push-alarm = 监视停止时通知我
panel-push-alarm-hint = 25 分钟内通知，这台电脑休眠时也会
panel-push-own-server = 自己的服务器
panel-push-server = ntfy 服务器
panel-push-use = 使用
panel-push-token = 访问令牌（如需要）
panel-push-token-saved = 已保存。留空保存即可删除
panel-push-others = 其他服务
panel-push-webhook = Webhook：以 JSON 接收每条提醒
panel-push-heartbeat = 心跳：用于 Healthchecks 或 Uptime Kuma
panel-muted-senders = 已静音的发件人
panel-unmute = 取消静音
panel-ignored-senders = 已忽略的发件人
panel-unignore = 取消忽略
panel-general = 通用
panel-language = 语言
panel-language-system = 跟随系统
panel-language-note = 译文由语言模型生成，未经审校。
panel-start-at-login = 登录时启动
panel-not-in-demo = 演示中不可用
panel-quit = 退出 Tellwatch
panel-about = 关于 Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = 打开手册（英文）
panel-about-settings = 打开设置文件夹
panel-about-logs = 打开日志文件夹

## The panel: one mailbox

panel-name = 名称
panel-pause = 暂停监测
panel-notify = 通知哪些人的邮件
panel-notify-everyone = 所有人
panel-notify-contacts = 仅联系人
panel-notify-nobody = 不通知
panel-notify-no-contacts = 您的联系人在 QMail 文件夹中，但 Tellwatch 未读取该文件夹。请在下方选择它。
panel-own-quiet-hours = 单独的免打扰时段
panel-own-quiet-hours-hint = 代替通用时段
panel-qmail = QMail
panel-program-starts = “打开 QMail”会启动 { $program }
panel-program-unknown = Tellwatch 未找到 QMail 程序。
panel-program-title = QMail 在哪里？
panel-program-hint = 请选择您用来阅读邮件的程序。Tellwatch 会记住它。
panel-choose-program = 选择程序…
panel-find-program = 自动查找
panel-keys-from = { $address } 的密钥读取自 { $source }
panel-only-with-qmail = 仅在 QMail 打开时
panel-only-with-qmail-hint = 代币设有密码，因此 Tellwatch 通过 QMail 得知邮件。如果可以接受，请开启此项。
panel-correct-address = 地址输错了？可在此更正。
panel-correct-address-hint = 更换地址后，Tellwatch 会重新建立邮件列表。
panel-legacy-fetch = 允许 Tellwatch 检查邮件
panel-remove-mailbox = 移除此邮箱…
panel-remove-question = 停止监测 { $address }？您的邮件和代币将保持原样。
panel-remove = 移除
panel-removed = 已移除 { $address }

## The panel: set-up

panel-welcome = 欢迎使用 Tellwatch
panel-welcome-promise = QMail 来信，及时知晓
panel-welcome-hint = Tellwatch 会监测您的邮箱，无法监测时也会告诉您。
panel-look = 查找我的邮箱
panel-look-again = 重新查找
panel-searching = 正在查找您的邮箱…
panel-none-found = 未找到邮箱。请选择 QMail 文件夹，或随地址一起收到的文件。
panel-choose-mailbox = 要监测的邮箱
panel-set-up-already = 已设置
panel-name-example = 名称，例如“工作”
panel-locked = 已用密码锁定的代币
panel-locked-hint = Tellwatch 无法读取它。提供地址后，仍可在 QMail 打开时通知您有邮件。
panel-locked-alone = Tellwatch 无法读取此代币，且它不在 QMail 的文件夹中，因此不会发现任何邮件。请改选 QMail 的文件夹。
panel-renamed = 已被重命名的密钥文件
panel-renamed-hint = 它的原名标明了所属邮箱，因此 Tellwatch 现在需要地址。
panel-mailbox-address = 邮箱地址
panel-address-example = 例如 { $address }
panel-drop-hint = 将 QMail 文件夹、代币文件或 zip 拖到此处
panel-choose-file = 选择文件…
panel-choose-folder = 选择文件夹…
panel-try-demo = 试用演示
panel-dialog-file = 选择邮箱文件
panel-dialog-folder = 选择 QMail 文件夹
panel-dialog-program = 选择 QMail 程序
panel-review = 继续之前
panel-review-hint = Tellwatch 已测试您的信标，即通告您邮件的服务器。目前尚未做任何更改。
panel-review-accepted = 有响应，并认可此邮箱。
panel-review-answers = 有响应。
panel-review-locked = 代币已锁定，因此只有在 QMail 打开时才能发现邮件。地址无法测试：如有输入错误，请返回。
panel-review-refused = 这可能是旧副本，或另一个邮箱的密钥。请返回并选择 QMail 的文件夹。
panel-review-offline = 您可以现在完成设置。Tellwatch 会继续尝试。
panel-review-present = { $address } 已使用 { $source } 设置。若换成旧副本或备份，可能无法再发现您的邮件。
panel-review-replace = 改用此来源
panel-question = 允许 Tellwatch 检查邮件吗？
panel-question-why = 为了得知新邮件，Tellwatch 会询问您的信标，即发件人通告邮件所用的服务器。
panel-question-if-yes = 如果允许
panel-question-gain = 即使 QMail 已关闭，您也能得知新邮件。
panel-question-if-no = 如果不允许
panel-question-no-beside = 仅在 QMail 打开时，您才能得知新邮件。以后可以更改。
panel-question-no-alone = 您不会得知任何邮件，只能知道信标是否有响应。以后可以更改。
panel-question-yes = 允许，监测邮件
panel-question-no = 不允许
panel-result = 设置完成
panel-result-testing = 正在测试您的信标…
panel-result-full = 正在监测您的邮件
panel-result-partial = 您的部分邮件可能无法发现
panel-result-none = 目前无法发现您的邮件
panel-result-with-qmail = 在 QMail 打开时监测邮件
panel-result-paused = 您的邮箱已暂停
panel-result-hint = 关闭此窗口后，Tellwatch 会继续运行。点击它的信封图标即可回到这里。
panel-done = 完成

## The command line: help. Commands, options and their values, such as `--paused yes`, are never translated.

cli-help = 监测您的 QMail 信标，分清“没有邮件”和“无法连接”
    .more =
        示例：
          tellwatch add            查找并添加您的邮箱
          tellwatch check          测试其信标
          tellwatch watch          邮件到达时输出一行
          tellwatch mail           列出邮件
          tellwatch watch --demo   用模拟信标试用

        环境变量：
          TELLWATCH_HOME             统一存放设置、状态和日志的文件夹
          TELLWATCH_LOOPBACK_ONLY=1  任何连接和名称查询都不离开本机

        所有失败的退出码均为 3。
cli-heading-usage = 用法：
cli-heading-commands = 命令
cli-heading-arguments = 参数
cli-heading-options = 选项
cli-help-examples =
    { $count ->
       *[other] 示例：
    }
cli-help-help = 显示帮助
cli-help-version = 显示版本
cli-help-json = 输出 JSON
cli-help-mailbox = 邮箱的地址（如 51.254@bit）或名称
cli-help-sender = 发件人的地址，如 1.2@byte
cli-help-legacy-fetch = 从无法说明是否保留邮件的信标提取邮件
cli-help-fetch-earlier = 同时提取添加邮箱之前已在等待的邮件。{ $risk }
cli-help-add = 添加或更新邮箱，并输出其地址
    .path = 代币或密钥文件、zip、钱包或 QMail 文件夹。省略时搜索常见位置
    .address = 有多个邮箱或代币已锁定时，要使用的邮箱
    .beacon = 信标，将取代邮箱现有的全部信标；每个信标指定一次
    .name = 显示在地址旁的名称
    .replace-source = 即使邮箱有更好的来源，也从此路径读取密钥
cli-help-list = 列出邮箱及其信标
cli-help-set = 更改邮箱
    .name = 显示在地址旁的名称；留空则移除
    .paused = 暂时停止监测
    .beacon = 更改某个信标的地址，或添加信标；每个信标指定一次
    .test-again = 再次从曾被发现会删除邮件的信标提取，但只提取此后的邮件。若它仍会删除，这些邮件将丢失
    .only-with-qmail = 接受已锁定代币的邮件仅在 QMail 打开时才能发现
    .qmail-program = 用于打开 QMail 的程序；路径留空表示数据文件夹旁的程序
    .notify = 哪些人的邮件会触发通知
    .quiet-hours = 此邮箱单独的免打扰时段，如 22:00-07:00；`general` 表示移除
    .address = 更正为已锁定代币或已重命名密钥文件输入的地址
cli-help-remove = 停止监测邮箱并清除其邮件记录。不会改动其代币
cli-help-check = 询问每个信标一次并解释结果。不提取邮件
    .exit-codes = 退出码：信标全部可连接为 0，部分可连接为 1，均无法连接为 2，其他情况为 3。
cli-help-watch = 持续监测直到被停止，每个事件输出一行
    .json = 每个事件输出一行 JSON
    .refresh = 健康检查的间隔秒数（默认 300）；也是其他所有轮询间隔的上限
    .demo = 在临时主目录中监测模拟信标
cli-help-status = 显示正在运行的监测程序所知的状态，不产生网络流量
cli-help-push = 显示、更改和测试发往手机、Webhook 或心跳的提醒
    .phone = 通过随机的 ntfy 主题向手机发送提醒
    .server = 使用此 ntfy 服务器并开启手机提醒
    .token = 其访问令牌。- 表示从标准输入读取，留空则删除
    .alarm = 监视停止时由 ntfy 服务器通知手机
    .webhook = 以 JSON 将每条提醒 POST 到此处。地址留空则删除
    .heartbeat = 监视邮件期间定时 GET 此地址。地址留空则删除
    .heartbeat-seconds = 间隔，至少 60
    .details = 包含发件人和主题
    .test = 向每项服务发送测试
cli-help-status-check = 输出一行供 Nagios 使用。邮件受监视时退出码为 0，部分受监视为 1，否则为 2
cli-help-status-prometheus = 供 Prometheus 文本文件收集器使用的指标
cli-help-mail = 列出邮件，最新的在前
    .unseen = 仅列出算作新邮件的邮件
    .search = 仅列出发件人姓名、地址或主题包含此内容的邮件
    .limit = 最多列出的数量
cli-help-trace = 显示邮件的进度，以及现在能否下载
    .guid = 邮件的 ID，即 `tellwatch mail` 所显示的
cli-help-missing = 立即查找邮件，并说明您等待的邮件为何可能未到
cli-help-network = 询问全部 25 个 RAIDA 是否有响应
cli-help-open = 启动 QMail（如果尚未打开）
cli-help-seen = 在正在运行的监测程序中将全部邮件标为已看
cli-help-mute = 不再通知某位发件人的邮件。邮件仍会列出
cli-help-unmute = 恢复通知某位发件人的邮件
cli-help-ignore = 让某位发件人的邮件到达即为已看，且不运行命令
cli-help-unignore = 重新将某位发件人的邮件计为新邮件
cli-help-dismiss = 清除那些会保留到您读过为止的警告
    .id = 仅清除此编号的警告，编号见 `tellwatch status`
cli-help-report = 输出可放心公开的支持报告
cli-help-completions = 输出 shell 补全脚本
    .shell = 目标 shell
cli-help-man = 将 man 手册页写入文件夹
    .folder = 例如 ~/.local/share/man/man1

## The command line: mistakes and failures

cli-label-error = 错误：
cli-label-warning = 警告：
cli-label-note = 提示：
cli-label-skipped = 已跳过：
cli-label-details = 详情：
cli-bad-seconds = 请输入不小于 1 的整数秒数
cli-bad-number = 请输入整数
cli-bad-quiet-hours = 请输入两个时间（如 22:00-07:00）或 `general`
cli-bad-address = { $typed } 不是 QMail 地址。请按 QMail 显示的格式输入，如 51.254@bit
cli-nothing-to-set = 未做任何更改。请提供 --name 或 --paused 等选项；`tellwatch set --help` 会列出所有选项。
cli-no-mailbox = 尚未添加邮箱。请运行 `tellwatch add`。
cli-not-running = Tellwatch 未运行，因此未在监测邮件。请启动 `tellwatch-tray` 或 `tellwatch watch`。
cli-phone-off = 手机提醒已关闭。要开启，请运行 `tellwatch push --phone yes`。
cli-push-details = 提醒包含发件人和主题。
cli-push-discreet = 提醒只包含邮件数量和所属邮箱。
cli-push-every = 每 { $interval }
cli-push-has-token = 带访问令牌
cli-already-running = Tellwatch 已在为这些邮箱运行。请用 `tellwatch status` 查询，或先退出它。
cli-cannot-write-man = 无法将 man 手册页写入 { $folder }：{ $cause }。请选择您有写入权限的文件夹。

## The command line: mailboxes

cli-title-named = { $address }（{ $name }）
cli-title-paused = { $mailbox }，已暂停
cli-added-locked = 此代币已用密码锁定，因此 Tellwatch 无法读取其密钥。它会显示各信标是否有响应，并报告 QMail 打开期间收到的邮件。如果可以接受，请运行 `tellwatch set { $address } --only-with-qmail yes`。
cli-added-locked-alone = 此代币已用密码锁定，且不在 QMail 的文件夹中，因此不会发现 { $address } 的任何邮件。请改为添加 QMail 的 Client_Data 文件夹。
cli-dropped-beacon = 不再为此邮箱监测 RAIDA { $raida }，因为 `add --beacon` 会取代其全部信标。要恢复监测，请运行 `tellwatch set { $address } --beacon { $raida }`。
cli-ask-fetching = 允许 Tellwatch 检查邮件吗？[y/N]
    .yes = 是, 是的, 好
cli-no-terminal = 没有可用于询问的终端，因此视为不同意提取。{ $risk }
cli-fetching-declined = 不会在无法说明自己是否过时的信标上监测邮件。若要同意，请运行 `tellwatch set { $address } --legacy-fetch yes`。
cli-added-only = 已添加 { $address }，但 --fetch-earlier 未生效。{ $cause }
cli-how-to-replace = 若仍要使用您选择的来源，请在添加时加上 --replace-source。
cli-changed = 已更改 { $address }。
cli-changed-partly = 只有 { $options } 生效。{ $cause }
cli-removed = 已移除 { $address }。其代币未被改动。
cli-keys-from = 密钥来自 { $source }
cli-fetching-agreed = 从较旧的信标提取：已同意
cli-fetching-not-agreed = 从较旧的信标提取：未同意
cli-notify-contacts = 通知：仅限联系人的邮件
cli-notify-nobody = 通知：无
cli-quiet-hours = 免打扰时段：{ $hours }
cli-only-with-qmail = 代币锁定时仅在 QMail 打开时监测：已接受
cli-beacon-from-setting = RAIDA { $raida } 位于 { $endpoint }（您的设置）
cli-beacon-from-list = RAIDA { $raida } 位于 { $endpoint }（来自 raida_ips.csv）
cli-beacon-built-in = RAIDA { $raida } 位于 { $endpoint }（内置）

## The command line: beacons

cli-snoozed = 通知已暂停至 { $time }。
cli-muted-senders = 已静音：{ $senders }
cli-ignored-senders = 已忽略：{ $senders }
cli-new-count = { $count } 封新邮件
cli-is-watched-full = 正在所有信标上监测邮件
cli-is-watched-partial = 仅在部分信标上监测邮件
cli-is-watched-none = 未在任何信标上监测邮件
cli-can-be-watched-full = 可在所有信标上监测邮件
cli-can-be-watched-partial = 仅可在部分信标上监测邮件
cli-can-be-watched-none = 无法在任何信标上监测邮件
cli-qmail-program = `tellwatch open` 会启动 { $program }
cli-reachable = 可连接
cli-same-as = 与 RAIDA { $raida } 相同。
cli-skew = 时钟偏差 { $amount }
cli-backlog = 存量 { $count }（含已读）
cli-last-contact = 上次联系 { $time }
cli-no-skew = 未提供时钟偏差
cli-no-backlog = 存量未知
cli-seen-there = 在该处发现 { $count } 封
cli-mode = { $mode } 模式
cli-round-trip = 往返 { $time }
cli-stage-name = 名称
cli-stage-connection = 连接
cli-stage-answer = 响应
cli-stage-key = 密钥
cli-stage-mail-watch = 邮件监测
cli-how-to-dismiss = 读完后，请运行 `tellwatch dismiss { $id }`。
cli-dismissed =
    { $count ->
        [0] 没有可清除的警告。
       *[other] 已清除 { $count } 条警告。
    }
cli-no-such-warning = 没有可清除的警告 { $id }。`tellwatch status` 可显示现有警告。

## The command line: watching

cli-demo-started = 这是演示：信标和邮件均为模拟。按 Ctrl+C 停止。
cli-demo-cannot-start = 演示无法启动：{ $cause }。请确认临时文件夹有足够空间。
cli-demo-mailbox = 演示邮箱
cli-watching-nothing = 尚未添加邮箱，因此在您运行 `tellwatch add` 之前不会监测任何内容。
cli-counted-mail = RAIDA { $raida } 上有新邮件，现存 { $count } 封
cli-coverage-full = 正在监测所有信标
cli-coverage-partial = 仅在监测部分信标
cli-coverage-none = 未在监测任何信标

## The command line: mail and the network

cli-nothing-listed = 列表中没有邮件。`tellwatch status` 会说明是否可能有邮件待收。
cli-nothing-new = 列表中没有新邮件。`tellwatch status` 会说明是否可能有邮件待收。
cli-nothing-matches = 列表中没有匹配的邮件。
cli-some-listed = 共 { $total } 封，这是最新的 { $count } 封。
cli-mail-new = 新
cli-progress-announced = 已通告
cli-progress-collected = QMail 已收取
cli-progress-downloaded = 已下载
cli-progress-read = 已读
cli-trace-mailbox = 收件人：{ $address }
cli-trace-sender = 发件人：{ $address }
cli-trace-beacon = 通告来源：RAIDA { $raida }
cli-trace-sent = 发送时间：{ $time }
cli-trace-arrived = 到达时间：{ $time }
cli-trace-size = 大小：{ $size }
cli-trace-id = ID：{ $guid }
cli-download-possible = 存储此邮件的服务器中，有响应的数量足够。
cli-download-impossible = 存储此邮件的服务器中，有响应的数量不足。
cli-download-unknown = 无法确定存储此邮件的服务器是否有响应。
cli-servers-down = 无响应：RAIDA { $servers }
cli-raida-answers = 响应用时 { $time }
cli-raida-silent = 无响应
cli-role-beacon = 您的信标
cli-role-mail-server = 邮件服务器
cli-muted = 来自 { $sender } 的邮件不再触发通知，但仍会列出。
cli-unmuted = { $sender } 现在未被静音。
cli-ignored = 来自 { $sender } 的邮件现在到达即为已看，且不运行命令。
cli-unignored = { $sender } 已不再被忽略。
