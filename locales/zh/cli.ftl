### The command line. Translated from English by a model, and not reviewed.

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
cli-help-legacy-fetch = 在无法借助 QMail 测试时，监测未经测试的信标。{ $risk }
cli-help-fetch-earlier = 配合 --legacy-fetch，同时提取已在等待的邮件。{ $risk }
cli-help-add = 添加或更新邮箱，并输出其地址
    .address = 有多个邮箱或代币已锁定时，要使用的邮箱
    .beacon = 信标，将取代邮箱现有的全部信标；每个信标指定一次
    .name = 显示在地址旁的名称
    .replace-source = 即使邮箱有更好的来源，也从此路径读取密钥
    .path = QMail 文件夹、钱包、代币或密钥文件、zip 或导出文件。省略时搜索常见位置
cli-help-list = 列出邮箱及其信标
cli-help-set = 更改邮箱
    .name = 显示在地址旁的名称；留空则移除
    .paused = 暂时停止监测
    .beacon = 更改某个信标的地址，或添加信标；每个信标指定一次
    .test-again = 将曾删除邮件的信标重新视为未经测试，例如在其升级之后
    .only-with-qmail = 接受已锁定代币的邮件仅在 QMail 打开时才能发现
    .qmail-program = 用于打开 QMail 的程序；路径留空表示数据文件夹旁的程序
    .notify = 哪些人的邮件会触发通知
    .quiet-hours = 此邮箱单独的免打扰时段，如 22:00-07:00；`general` 表示移除
    .address = 更正为已锁定代币或已重命名密钥文件输入的地址
    .allow-old-encryption = 对现在拒绝更安全加密的信标使用旧的加密方式。窃听者因此可以读到其上的邮件列表
cli-help-remove = 停止监测邮箱并清除其邮件记录。不会改动其代币
cli-help-check = 询问每个信标一次并解释结果。不提取邮件
    .exit-codes = 退出码：信标全部可连接为 0，部分可连接为 1，均无法连接为 2，其他情况为 3。
cli-help-watch = 持续监测直到被停止，每个事件输出一行
    .json = 每个事件输出一行 JSON
    .refresh = 健康检查的间隔秒数（默认 300）；也是其他所有轮询间隔的上限
    .demo = 在临时主目录中监测模拟信标
cli-help-status = 显示正在运行的监测程序所知的状态，不产生网络流量
cli-help-status-check = 输出一行供 Nagios 使用。邮件受监视时退出码为 0，部分受监视为 1，否则为 2
cli-help-status-prometheus = 供 Prometheus 文本文件收集器使用的指标
cli-help-mail = 列出邮件，最新的在前
    .unseen = 仅列出算作新邮件的邮件
    .limit = 最多列出的数量
    .search = 仅列出发件人或主题包含这些字词、或具有此 ID 的邮件
cli-help-trace = 显示邮件的进度，以及现在能否下载
    .guid = 邮件的 ID，即 `tellwatch mail` 所显示的
cli-help-missing = 立即查找邮件，并说明您等待的邮件为何可能未到
    .from = 发件人姓名或地址中的字词
cli-help-network = 询问全部 25 个 RAIDA 是否有响应
cli-help-open = 启动 QMail（如果尚未打开）
cli-help-seen = 在正在运行的监测程序中将全部邮件标为已看
cli-help-snooze = 暂停通知一段时间，之后显示一条汇总
    .duration = 例如 30m、2h、1d，或 `off`。省略时为一小时
cli-help-sender-command = 为发件人命名，或将其标为重要
    .name = 代替地址显示的名称；留空则删除
    .important = 其邮件不受免打扰时段和 `--notify contacts` 的限制
cli-help-export = 写出供另一台电脑监测邮件的文件。它不能花费您的代币
    .file = 要写入的文件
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
cli-bad-duration = 请给出时长，例如 30m、2h、1d，或 `off`
cli-bad-quiet-hours = 请输入两个时间（如 22:00-07:00）或 `general`
cli-bad-address = { $typed } 不是 QMail 地址。请按 QMail 显示的格式输入，如 51.254@bit
cli-nothing-to-set = 未做任何更改。请提供 --name 或 --paused 等选项；`tellwatch set --help` 会列出所有选项。
cli-no-mailbox = 尚未添加邮箱。请运行 `tellwatch add`。
cli-not-running = Tellwatch 未运行，因此未在监测邮件。请启动 `tellwatch-tray` 或 `tellwatch watch`。
cli-already-running = Tellwatch 已在为这些邮箱运行。请用 `tellwatch status` 查询，或先退出它。
cli-cannot-write-man = 无法将 man 手册页写入 { $folder }：{ $cause }。请选择您有写入权限的文件夹。

## The command line: mailboxes

cli-title-named = { $address }（{ $name }）
cli-title-paused = { $mailbox }，已暂停
cli-added-locked = 此代币已用密码锁定，因此 Tellwatch 无法读取其密钥。它会显示各信标是否有响应，并报告 QMail 打开期间收到的邮件。如果可以接受，请运行 `tellwatch set { $address } --only-with-qmail yes`。
cli-added-locked-alone = 此代币已用密码锁定，且不在 QMail 的文件夹中，因此不会发现 { $address } 的任何邮件。请改为添加 QMail 的 Client_Data 文件夹。
cli-dropped-beacon = 不再为此邮箱监测 RAIDA { $raida }，因为 `add --beacon` 会取代其全部信标。要恢复监测，请运行 `tellwatch set { $address } --beacon { $raida }`。
cli-added-open-qmail = 最后，请启动 Tellwatch 并打开 QMail 几秒钟。Tellwatch 会安全地测试信标，此后便会监测它们。
cli-added-without-qmail = 此币不在 QMail 的文件夹中，因此无法测试其信标。`tellwatch check` 会说明是否仍可监测它们。
cli-added-only = 已添加 { $address }，但 --fetch-earlier 未生效。{ $cause }
cli-imported = 请把文件留在原处，密钥是从中读取的。
cli-imported-phone-on = 本机已开启手机提醒。可用 `tellwatch push --test` 测试。
cli-imported-phone-off = 本机未开启手机提醒。可用 `tellwatch push --phone yes` 开启。
cli-how-to-replace = 若仍要使用您选择的来源，请在添加时加上 --replace-source。
cli-changed = 已更改 { $address }。
cli-changed-partly = 只有 { $options } 生效。{ $cause }
cli-removed = 已移除 { $address }。其代币未被改动。
cli-keys-from = 密钥来自 { $source }
cli-fetching-agreed = 未经测试的信标：监测，有丢失邮件的风险
cli-fetching-not-agreed = 未经测试的信标：不查看
cli-notify-contacts = 通知：仅限联系人的邮件
cli-notify-nobody = 通知：无
cli-quiet-hours = 免打扰时段：{ $hours }
cli-only-with-qmail = 代币锁定时仅在 QMail 打开时监测：已接受
cli-beacon-from-setting = RAIDA { $raida } 位于 { $endpoint }（您的设置）
cli-beacon-from-list = RAIDA { $raida } 位于 { $endpoint }（来自 raida_ips.csv）
cli-beacon-built-in = RAIDA { $raida } 位于 { $endpoint }（内置）

## The command line: beacons

cli-snoozed = 通知已暂停至 { $time }。
cli-snooze-ended = 通知已不再暂停。
cli-muted-senders = 已静音：{ $senders }
cli-ignored-senders = 已忽略：{ $senders }
cli-important-senders = 重要：{ $senders }
cli-new-count = { $count } 封新邮件
cli-is-watched-full = 正在所有信标上监测邮件
cli-is-watched-standby = 正在监测邮件，备用信标待命
cli-is-watched-partial = 仅在部分信标上监测邮件
cli-is-watched-none = 未在任何信标上监测邮件
cli-can-be-watched-full = 可在所有信标上监测邮件
cli-can-be-watched-standby = 可以监测邮件，备用信标待命
cli-can-be-watched-partial = 仅可在部分信标上监测邮件
cli-can-be-watched-none = 无法在任何信标上监测邮件
cli-qmail-program = `tellwatch open` 会启动 { $program }
cli-reachable = 可连接
cli-same-as = 与 RAIDA { $raida } 相同。
cli-skew = 时钟偏差 { $amount }
cli-skew-web = 时钟偏差 { $amount }（网页服务器时间）
cli-backlog = 存量 { $count }（含已读）
cli-last-contact = 上次联系 { $time }
cli-no-skew = 未提供时钟偏差
cli-no-backlog = 存量未知
cli-seen-there = 在该处发现 { $count } 封
cli-mode = { $mode } 模式
cli-encryption = 加密类型 { $number }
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
