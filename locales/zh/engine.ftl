### States, faults, mail and errors. Translated from English by a model, and not reviewed.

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
fetching-risk = 如果未经测试的信标会删除被查看的邮件，那么从现在起到 Tellwatch 发现为止的邮件都会丢失，可能不止一封。此后 Tellwatch 会停止查看并列出发件人，以便您请对方重发。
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
detail-standby = 正在监测，RAIDA { $raida } 待命
detail-earlier-unchecked = 未检查早前邮件
detail-new-mail-only = 今后到达的邮件会被发现
detail-locked = 代币已用密码锁定
detail-catching-up = 正在读取信标上的邮件
detail-connecting = 尚不清楚是否有邮件
detail-paused = 未在监测邮件
detail-no-mailbox = 添加邮箱即可开始监测
detail-some-paused = { $count } 个已暂停
detail-may-be-missing = 列表可能不完整
detail-needs-action = 有邮件需要您处理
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
fault-policies_broken = 无法读取或保存 Tellwatch 已了解的信标信息。{ $error }
fault-cannot_notify = 无法显示通知：{ $cause }。
fault-files_not_followed = Tellwatch 无法获知 QMail 文件夹的变化，因此每 30 秒查看一次。
fault-command_failed = { $failure }将在约一小时内继续重试。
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
fault-encryption_refused = 此信标现在拒绝它以前接受的更安全的加密方式。旧的加密方式会让窃听者读到您的邮件列表，因此 Tellwatch 不会自行使用。
    .brief = 拒绝更安全的加密
    .advice = 请换一个网络试试。如果仍然如此，您可以允许使用旧的加密方式。
    .hint = 若要允许，请运行 `tellwatch set { $mailbox } --allow-old-encryption`。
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
fault-untested = 有些信标会删除被查看的邮件，因此在安全地测试此信标之前，Tellwatch 不会查看它。测试需要打开 QMail。
    .brief = 尚未测试
    .advice = 请打开 QMail 以完成设置。测试只需几秒，之后即可关闭 QMail。
    .hint = 请在 Tellwatch 运行时执行 `tellwatch open { $mailbox }`。
fault-test_running = QMail 已打开，Tellwatch 正在测试此信标是否保留邮件。
    .brief = 正在测试
    .advice = 请让 QMail 保持打开几秒钟。
fault-test_waiting = QMail 已打开，但要等 QMail 重新连接此信标后才能测试。
    .brief = 等待 QMail 连接
    .advice = 请确认 QMail 显示了您的邮箱。如果已显示，请关闭 QMail 后重新打开。
fault-test_needs_mail = 测试需要一封最近 27 天内经此信标送达的邮件，而 QMail 中没有。
    .brief = 等待第一封邮件
    .advice = 请在 QMail 中给自己发一封邮件，测试随后会自动进行。
fault-keeps_no_mail = 这些信标不会保留已被查看的邮件，因此仅在 QMail 打开时才能发现邮件。
    .brief = 仅在 QMail 打开时监测
    .advice = 请保持 QMail 打开以得知新邮件。Tellwatch 会在 QMail 每次启动时重新测试，并能发现信标升级。
fault-test_unavailable = 有些信标会删除被查看的邮件。Tellwatch 无法安全地测试此信标，因为测试需要一个只含此邮箱的 QMail 文件夹。
    .brief = 未监测邮件
    .advice = 请为此邮箱添加 QMail 的 Client_Data 文件夹，或在此信标的页面上选择不经测试直接监测。
    .hint = 若要不经测试直接监测，请先阅读 `tellwatch set --help` 中关于 --legacy-fetch 的说明，再运行 `tellwatch set { $mailbox } --legacy-fetch yes`。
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
fault-suspended = Tellwatch 已停止查看未经测试的信标，因为有信标删除了邮件，或磁盘已满导致无法核实。
    .brief = 未监测邮件
    .advice = 请打开 QMail。如果其中缺少这里列出的邮件，请让对方重发。
    .hint = 若要冒着丢失邮件的风险重新监测它们，请运行 `tellwatch set { $mailbox } --legacy-fetch yes`。
fault-standby = 这是备用信标，只有主信标出故障时才会收到邮件。它收到过邮件后，Tellwatch 就会测试它。
    .brief = 待命
fault-backup_unchecked = 主信标曾出现故障，备用信标 RAIDA { $raida } 上可能有邮件在等待。只有 QMail 能安全地查看那里。
    .brief = 可能有邮件在等待
    .advice = 请打开 QMail 几秒钟。
    .hint = 请运行 `tellwatch open { $mailbox }`。
fault-earlier_unchecked = 尚未检查较早的邮件：为防信标过时，Tellwatch 目前只请求新邮件。
    .brief = 仅限新邮件
    .advice = 请打开 QMail 几秒钟，以便安全地检查较早的邮件。
    .hint = 请运行 `tellwatch open { $mailbox }`；若仍要直接查看，请运行 `tellwatch set { $mailbox } --fetch-earlier yes`。
fault-earlier_unasked = 尚未检查较早的邮件：为防信标过时，Tellwatch 目前只请求新邮件。
    .brief = 仅限新邮件
    .advice = 下一封新邮件到达 15 分钟后，会检查较早的邮件。
    .hint = 若仍要查看，请运行 `tellwatch set { $mailbox } --fetch-earlier yes`。
fault-list_cut = 此信标上的邮件多到无法一次列出，因此列表可能不完整。
    .advice = 请打开 QMail 查看最早的邮件。
fault-odd_record = 一条损坏的通告可能遮住了其后的通告。
    .advice = 请在 QMail 中查看。
fault-reply_lost = RAIDA { $raida } 的一次应答丢失了。如果该信标会删除被查看的邮件，可能有邮件随之丢失。
    .advice = 如果您在等的邮件没有到达，请让对方重发。
fault-wait_unusable = 此信标较新的邮件通告方式失败，因此改用较旧的方式。
fault-future_tell = 此信标上有一封邮件的日期在未来。Tellwatch 因此改为定时查看邮件，通知可能稍有延迟。
fault-pings_end_early = 与此信标的连接屡次被打断（可能是 QMail 所致）。Tellwatch 暂时改为定时查看邮件，因此通知可能稍有延迟。
fault-clock_skew =
    { $direction ->
        [ahead] 本机时钟比 RAIDA { $raida } 快 { $offset }。不会因此漏掉邮件，但时钟不准可能导致 QMail 无法发送。
       *[behind] 本机时钟比 RAIDA { $raida } 慢 { $offset }。不会因此漏掉邮件，但时钟不准可能导致 QMail 无法发送。
    }
    .advice = 请在系统设置中检查时间。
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
fault-download_failed = QMail 无法下载邮件 { $mail }，已放弃。{ $servers }
    .advice = 请让发件人重新发送。
download-servers-answer = 存放它的服务器在 { $time } 有应答。
download-servers-down = 存放它的服务器中，RAIDA { $servers } 在 { $time } 没有应答。
download-servers-lack-it = 到达服务器的内容太少。
download-servers-unknown = 不清楚存放它的服务器是否应答。
fault-export_outdated = 导出之后，{ $mailbox } 的密钥已更改，持有导出文件的电脑无法再监测它。
    .advice = 请重新导出，把文件复制到那台电脑并在那里添加。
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
mail-taken-one = 来自 { $sender }（发送于 { $sent }）
loss-named = QMail 可能永远收不到发给 { $mailbox } 的 { $count } 封邮件：{ $mails }。请让发件人重新发送。
loss-none = 那里消失的发给 { $mailbox } 的邮件，QMail 都已收到。
loss-named-before = QMail 缺少的发给 { $mailbox } 的邮件，已在列表中标为丢失。
unsent-mail = 您发给 { $recipients } 的邮件
    .subject = 您发给 { $recipients } 的邮件“{ $subject }”
unsent-recipients-unknown = 多位收件人
warning-title = Tellwatch 有一条警告
title-needs-action = 有邮件需要您处理
title-not-sent = 有邮件未发出
    .subject = 未发出：{ $subject }
    .to = 未发出：您给 { $recipients } 的邮件
title-lost = 有邮件丢失
    .from = 已丢失：来自 { $sender } 的邮件
    .several = 已丢失：{ $count } 封邮件
title-not-downloaded = 有邮件未能下载
    .from = 未能下载：来自 { $sender } 的邮件
warning-read-more = 打开 Tellwatch 即可查看。
test-title = 通知功能正常
test-body = Tellwatch 会这样通知您有新邮件。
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
trace-given-up = QMail 已放弃下载，请让发件人重新发送。
trace-elsewhere = 请在装有 QMail 的电脑上阅读。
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
network-not-watched = { $summary }即便如此，邮件仍可能被漏掉：{ $beacons }。
qmail-started = QMail 正在启动。
qmail-already-open = QMail 已经打开。
source-kept =
    { $kind ->
        [alike] { $mailbox } 仍使用 { $source }，因为那里也有它的代币，而您选择的可能是备份。
        [locked] { $mailbox } 仍使用 { $source }，因为您选择的代币已用密码锁定。
       *[copy] { $mailbox } 仍使用 { $source }，因为 QMail 更换密钥后副本就会失效。
    }
missing-just-arrived = 刚有邮件到达
    .advice = 如果这不是您等的那封，请稍后再查。
missing-here = 邮件已到
    .advice = 如果您等的是另一封，请让发件人打开 QMail（它只在打开时发送）。
missing-lost = 邮件来过，但 QMail 没有收到
    .advice = 继续等待也无法找回。
missing-not-watched = 邮件可能在 Tellwatch 无法查看的地方等待
    .advice = 请一分钟后再查。
missing-was-down = 发件人发送时，您的信标可能全部中断
    .advice = 发件人的 QMail 只在打开时才会重试。请对方打开 QMail 并保持一段时间。
missing-nothing = 没有邮件到达
    .advice = 请发件人打开 QMail（它只在打开时发送），并核对您的地址。
missing-no-answer = RAIDA { $raida } 尚未响应。
missing-outage = 从 { $from } 到 { $to }，没有信标能接收邮件。
missing-standby = RAIDA { $raida } 是待命的备用信标，因此没有向它查询邮件。
missing-nameless = 有来自未命名发件人的未读邮件。不指定发件人再查一次即可看到。
missing-not-running = Tellwatch 未运行，因此没有在监测邮件。
    .advice = 请启动 `tellwatch-tray` 或 `tellwatch watch`。
missing-no-mailbox = 尚未添加邮箱。
    .advice = 请先添加您的邮箱。
missing-resume = 请恢复监测该邮箱。

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch 无法启动：{ $cause }。请关闭一些程序后重试。
error-no-home = 此用户没有主文件夹。请将 { $variable } 设为您的某个文件夹。
error-no-such-path = { $path } 不存在。请检查路径。
error-path-hangs = { $path } 没有响应。请重新连接其所在的驱动器或网络共享，然后重试。
error-printing = 无法输出事件：{ $cause }。未输出的事件将在下次启动时补上。
error-no-answer = 正在运行的 Tellwatch 无响应：{ $cause }。请退出后重新启动。
error-not-in-force = 更改已保存，但正在运行的 Tellwatch 尚未应用。{ $cause }
error-unfinished = 操作未能完成：{ $cause }。请重试。
error-unknown-request = 正在运行的 Tellwatch 无法识别该请求（{ $cause }）。请退出后重新启动。
error-watch-is-running = `tellwatch watch` 已在监测这些邮箱。请先停止它，再启动托盘应用。
error-not-copied = 无法复制：{ $cause }。请选中文本后手动复制。
error-report-not-copied = 无法复制报告：{ $cause }。请重试。
error-policies-line = 无法读取 { $path } 第 { $line } 行，因此不会从较旧的信标提取邮件。请恢复该文件，或将其删除以重新测试各信标。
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
error-earlier-needs-agreement = 只有在不经测试直接监测时，才会从未经测试的信标提取较早的邮件。请在信标的页面上选择该项，或运行 `tellwatch set { $mailbox } --legacy-fetch yes`。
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
