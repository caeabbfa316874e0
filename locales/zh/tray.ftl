### The tray program. Translated from English by a model, and not reviewed.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = 演示：{ $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · 时钟 +{ $skew }
tray-beacon-skew-behind = { $beacon } · 时钟 −{ $skew }
tray-beacon-backlog = { $beacon } · 记录 { $count } 封
tray-mailbox-watched = { $name } · 监测中
tray-mailbox-standby = { $name } · 监测中，备用信标待命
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
tray-folder-failed = 无法启动文件管理器。请自行将文件夹路径复制到文件管理器中。
tray-manual-missing = 此 Tellwatch 副本未附带手册。请通过安装包安装 Tellwatch 以获取手册。
tray-manual-failed = 无法启动网页浏览器。若要阅读手册，请自行在浏览器中打开 { $path }。
tray-login-failed = 无法更改“登录时启动”：{ $cause }。请使用系统的启动项设置。
