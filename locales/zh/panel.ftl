### The panel. Translated from English by a model, and not reviewed.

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
panel-missing-from = 来自谁？可以留空。
panel-missing-from-hint = 姓名或地址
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
panel-tag-important = 重要
panel-tag-uncollected = 尚未收取
panel-tag-binned = 在回收站
panel-tag-deleted = 已删除
panel-tag-lost = 已丢失
panel-tag-download-failed = 未能下载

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
panel-sender-important = 重要：免打扰时也通知
panel-sender-mute = 静音：不通知
panel-sender-ignore = 忽略：到达即为已看
panel-sender-give-name = 为此发件人命名…
panel-sender-name = 您给 { $address } 起的名称

## The panel: buttons beside advice

panel-fetch-earlier = 仍然查看
panel-test-again = 重新测试
panel-test-again-risk = Tellwatch 只会向此信标请求从现在起的邮件，适用于您的所有邮箱。如果它仍然过时，最先到达的邮件会丢失，除非 QMail 先收取。
panel-allow-old-encryption = 允许旧版加密
panel-allow-old-encryption-risk = 使用旧版加密时，监听您网络的人可以推算出您的邮箱在此信标上的密钥，并看到谁给您写信。此故障甚至可能正是对方为此制造的，因此请只在您信任的网络上允许。
panel-accept-locked = 仅在 QMail 打开时监测
panel-change-address = 更改地址…
panel-choose-data-folder = 选择 QMail 文件夹…
panel-show-network = 查看网络
panel-to-beacon = 显示信标
panel-learn-more = 了解详情

## The panel: beacons

panel-beacons = 信标
panel-role-main = 主用
panel-role-backup = 备用
panel-line-skew = 时钟 { $skew }
panel-line-skew-web = 网页时钟 { $skew }
panel-line-backlog = 记录 { $count } 封
panel-notes = 提示
panel-notes-action = 需要您处理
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
panel-skew-web-hint = 本机时钟比此 RAIDA 的网页服务器快多少
panel-skew-none = 时钟一致
panel-skew-ahead = 本机快 { $duration }
panel-skew-behind = 本机慢 { $duration }
panel-skew-by-web = { $value }（据其网页服务器）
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
panel-legacy-fetch = 不经测试直接监测…
panel-legacy-fetch-yes = 承担风险
panel-legacy-fetch-on = 您已选择不经测试直接监测此邮箱的信标。
panel-legacy-fetch-off = 仅监测已测试的信标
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
panel-step-current = 等待中
panel-step-not-reached = 未进行
panel-mode = 邮件发现方式
panel-mode-wait = 到达即知（Wait）
panel-mode-ping = 到达即知（Ping）
panel-mode-peek = 定时查看（Peek）
panel-mode-count = 计数，不含发件人
panel-mode-health = 不在此信标上监测
panel-encryption = 加密
panel-encryption-new = 类型 4（较安全）
panel-encryption-old = 类型 1（旧版）
panel-encryption-unused = 类型 1（仅用于状态检查）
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
panel-export = 导出给服务器…
panel-exported = 导出文件已保存
panel-export-phone-off = 关闭本机的手机提醒
panel-coverage-full = 监测中
panel-coverage-standby = 监测中，备用信标待命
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
panel-on = 已开启
panel-off = 已关闭
panel-muted-senders = 已静音的发件人
panel-unmute = 取消静音
panel-ignored-senders = 已忽略的发件人
panel-unignore = 取消忽略
panel-important-senders = 重要发件人
panel-named-senders = 您命名的发件人
panel-general = 通用
panel-language = 语言
panel-language-system = 跟随系统
panel-language-note = 译文由语言模型生成，未经审校。
panel-start-at-login = 登录时启动
panel-web-time = 检查本机时钟
panel-web-time-hint = 每 6 小时询问一次信标的网页服务器
panel-not-in-demo = 演示中不可用
panel-quit = 退出 Tellwatch
panel-about = 关于 Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = 打开手册（英文）
panel-about-settings = 打开设置文件夹
panel-about-logs = 打开日志文件夹

## The panel: one mailbox

panel-name = 名称
panel-name-taken = 另一个邮箱已使用此名称。请换一个名称。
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
panel-result = 设置完成
panel-result-last-step = 最后一步
panel-result-testing = 正在连接您的信标…
panel-result-open-qmail = 打开 QMail 以完成设置
panel-result-running = 正在测试您的信标…
panel-result-needs-mail = 给自己发一封邮件以完成设置
panel-result-full = 正在监测您的邮件
panel-result-partial = 您的部分邮件可能无法发现
panel-result-none = 目前无法发现您的邮件
panel-result-with-qmail = 仅在 QMail 打开时才能发现邮件
panel-result-paused = 您的邮箱已暂停
panel-result-hint = 关闭此窗口后，Tellwatch 会继续运行。点击它的信封图标即可回到这里。
panel-result-later-hint = 您可以关闭此窗口。只要 QMail 打开，测试就会自动进行。
panel-test-progress = 设置进度
panel-test-added = 添加邮箱
panel-test-tested = 测试信标
panel-copy-address = 复制我的地址
panel-done = 完成
panel-later = 稍后完成
