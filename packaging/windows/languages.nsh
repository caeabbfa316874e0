; The set-up's own sentences, in the languages of locales/. NSIS has the rest. Windows' language chooses among them,
; and the first stands in for any other.

!insertmacro MUI_LANGUAGE English
LangString WELCOME ${LANG_ENGLISH} "Tellwatch notifies you when QMail arrives.$\n$\nIt will be installed for you alone. If it is running, it will be asked to quit. Your settings are kept."
LangString OLD_WINDOWS ${LANG_ENGLISH} "Tellwatch needs 64-bit Windows 10 or later."
LangString STILL_RUNNING ${LANG_ENGLISH} "Tellwatch is still running. Quit it from its icon's menu, or in its terminal, and try again."
LangString NO_WEBVIEW2 ${LANG_ENGLISH} "Tellwatch's window needs Microsoft's WebView2 Runtime, which is missing. Open the page to get it from?"
LangString USER_DATA ${LANG_ENGLISH} "Its settings and its list of mail"

!insertmacro MUI_LANGUAGE German
LangString WELCOME ${LANG_GERMAN} "Tellwatch benachrichtigt Sie, wenn QMail eintrifft.$\n$\nEs wird nur für Sie installiert. Falls es läuft, wird es beendet. Ihre Einstellungen bleiben erhalten."
LangString OLD_WINDOWS ${LANG_GERMAN} "Tellwatch braucht Windows 10 oder neuer mit 64 Bit."
LangString STILL_RUNNING ${LANG_GERMAN} "Tellwatch läuft noch. Beenden Sie es im Menü seines Symbols oder in seinem Terminal, und versuchen Sie es erneut."
LangString NO_WEBVIEW2 ${LANG_GERMAN} "Das Fenster von Tellwatch braucht Microsofts WebView2 Runtime, die hier fehlt. Die Seite zum Herunterladen öffnen?"
LangString USER_DATA ${LANG_GERMAN} "Seine Einstellungen und seine Mail-Liste"

!insertmacro MUI_LANGUAGE Spanish
LangString WELCOME ${LANG_SPANISH} "Tellwatch avisa cuando llega correo de QMail.$\n$\nSe instalará solo para este usuario. Si está en marcha, se cerrará. Los ajustes se conservan."
LangString OLD_WINDOWS ${LANG_SPANISH} "Tellwatch necesita Windows 10 o posterior de 64 bits."
LangString STILL_RUNNING ${LANG_SPANISH} "Tellwatch sigue en marcha. Hay que cerrarlo desde el menú de su icono, o en su terminal, y volver a intentarlo."
LangString NO_WEBVIEW2 ${LANG_SPANISH} "La ventana de Tellwatch necesita WebView2 Runtime de Microsoft, que no está instalado. ¿Abrir la página de descarga?"
LangString USER_DATA ${LANG_SPANISH} "Sus ajustes y su lista de correo"

!insertmacro MUI_LANGUAGE French
LangString WELCOME ${LANG_FRENCH} "Tellwatch vous prévient quand un message QMail arrive.$\n$\nIl sera installé pour vous uniquement. S'il est en marche, il sera fermé. Vos réglages sont conservés."
LangString OLD_WINDOWS ${LANG_FRENCH} "Tellwatch nécessite Windows 10 ou ultérieur, en 64 bits."
LangString STILL_RUNNING ${LANG_FRENCH} "Tellwatch est toujours en marche. Quittez-le depuis le menu de son icône, ou dans son terminal, puis réessayez."
LangString NO_WEBVIEW2 ${LANG_FRENCH} "La fenêtre de Tellwatch nécessite WebView2 Runtime de Microsoft, qui est absent. Ouvrir la page de téléchargement ?"
LangString USER_DATA ${LANG_FRENCH} "Ses réglages et sa liste de messages"

!insertmacro MUI_LANGUAGE SimpChinese
LangString WELCOME ${LANG_SIMPCHINESE} "收到 QMail 邮件时，Tellwatch 会通知你。$\n$\n它只为当前用户安装。如果正在运行，将请求它退出。你的设置会保留。"
LangString OLD_WINDOWS ${LANG_SIMPCHINESE} "Tellwatch 需要 64 位的 Windows 10 或更高版本。"
LangString STILL_RUNNING ${LANG_SIMPCHINESE} "Tellwatch 仍在运行。请从图标菜单或终端中退出，然后重试。"
LangString NO_WEBVIEW2 ${LANG_SIMPCHINESE} "Tellwatch 的窗口需要 Microsoft WebView2 Runtime，但尚未安装。要打开下载页面吗？"
LangString USER_DATA ${LANG_SIMPCHINESE} "它的设置和邮件列表"
