### Errors in Tellwatch's own files. Translated from English by a model, and not reviewed.

fault-cannot_store = Tellwatch 无法写入数据库，因此邮件暂留在信标上。
    .brief = 已搁置
    .advice = 请释放磁盘空间，或关闭占用 Tellwatch 数据库的程序。
    .span = 已搁置：无法存储邮件
fault-settings_broken = 无法读取设置，因此继续使用上次的有效设置。{ $error }
fault-rebuilt = Tellwatch 的数据库已损坏或丢失，现已新建。未能从中恢复的邮件会列为早前邮件。
    .advice = 请在 QMail 中查看是否有未读邮件。
error-reading = 无法读取 { $path }：{ $cause }。请确认您有权打开它。
error-writing = 无法写入 { $path }：{ $cause }。请检查其权限和磁盘剩余空间。
error-not-a-file = { $path } 不是普通文件。请选择文件或文件夹。
error-broken-link = { $path } 是指向 { $target } 的链接，但该文件不存在。请放回该文件，或删除此链接。
error-too-large = { $path } 超过 { $limit } MiB，超出了 Tellwatch 的读取上限。请确认文件无误。
error-path-not-unicode = 该路径不是有效的 Unicode。请重命名文件夹后重试。
error-newer-version = { $path } 由较新版本的 Tellwatch 写入，已保持原样。请升级后再使用。
error-database = 无法使用 Tellwatch 的数据库：{ $cause }。请释放磁盘空间，或关闭占用它的程序。
error-settings-line = { $path } 第 { $line } 行：{ $flaw }。请更正该行；文件未被改动。
error-nothing-changed = 未做任何更改，因为{ $flaw }。
flaw-encoding = 文件未以 UTF-8 保存，可在编辑器的“另存为”对话框中选择该编码
flaw-backslash = 双引号内的反斜杠表示转义，请将路径放在单引号内，如 'C:\tools\new'
flaw-listed-twice = 此邮箱被列出了两次
flaw-device-id = device_id 必须在 2 到 255 之间
flaw-no-beacon = 邮箱至少需要一个信标
flaw-beacon-twice = 有一个信标被指定了两次
flaw-belongs-on-top = { $key } 应位于文件开头，在第一个方括号行之前
flaw-address-misplaced = 网址应写在 [push] 行之下的 ntfy、webhook 或 heartbeat 之后
flaw-too-large = settings.toml 将超过 { $limit } MiB，超出 Tellwatch 的读取上限，请先删减其内容
