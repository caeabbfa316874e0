### The tray program. Translated from English by a model, and not reviewed.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Demo: { $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · reloj +{ $skew }
tray-beacon-skew-behind = { $beacon } · reloj −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } registrados
tray-mailbox-watched = { $name } · vigilado
tray-mailbox-standby = { $name } · vigilado, con baliza en reserva
tray-mailbox-partly-watched = { $name } · vigilado en parte
tray-mailbox-not-watched = { $name } · sin vigilar
tray-mailbox-only-with-qmail = { $name } · solo con QMail abierto
tray-mailbox-paused = { $name } · en pausa
tray-mailbox-with-mail =
    { $count ->
        [one] { $mailbox } · { $count } nuevo
       *[other] { $mailbox } · { $count } nuevos
    }
tray-more-mailboxes =
    { $count ->
        [one] { $count } buzón más…
       *[other] { $count } buzones más…
    }
tray-mark-all-seen = Marcar todo como visto
tray-find-qmail = Elegir el programa QMail…
tray-open = Abrir Tellwatch
tray-check-now = Comprobar ahora
tray-snooze = Posponer
tray-snooze-hours =
    { $count ->
        [one] Durante { $count } hora
       *[other] Durante { $count } horas
    }
tray-snooze-morning = Hasta la mañana ({ $time })
tray-resume = Reanudar notificaciones (pospuestas hasta: { $time })
tray-settings = Ajustes…
tray-quit = Salir de Tellwatch

## Notifications

tray-notification-open = Abrir
tray-qmail-failed-title = QMail no se abrió
tray-no-notification-service = no hay ningún servicio de notificaciones en marcha
tray-notifications-off = están desactivadas para Tellwatch en los ajustes del sistema
tray-notifications-all-off = están desactivadas para todos los programas en los ajustes del sistema
tray-notifications-forbidden = el administrador de este equipo las ha desactivado
tray-toasts-unavailable = el servicio de notificaciones de Windows no está disponible (error { $code })

## When the tray app or its window cannot start

tray-stopped-title = Tellwatch se ha detenido
tray-no-display = No hay pantalla en la que mostrar un icono de bandeja. Para vigilar el correo en una terminal, ejecute `tellwatch watch`.
tray-starting-or-stopping = Tellwatch se está iniciando o cerrando. Vuelva a intentarlo en un momento.
tray-other-login = Tellwatch está vigilando en otra de sus sesiones de este equipo. Para usarlo aquí, salga de él allí o cierre esa sesión.
tray-crashed = Un fallo detuvo Tellwatch. Vuelva a iniciarlo; no se pierde ningún correo.
tray-missing = El programa tellwatch-tray no se inició: { $cause }. Vuelva a instalar Tellwatch.
tray-panel-title = Tellwatch no puede abrir su ventana
tray-panel-other-version = Se está ejecutando Tellwatch { $tray }, y su ventana es de la versión { $panel }. Salga de Tellwatch desde el menú de su icono y vuelva a iniciarlo. Si no basta, vuelva a instalarlo.
tray-panel-missing = Falta el programa { $path }. Vuelva a instalar Tellwatch. El icono y las notificaciones siguen funcionando.
tray-panel-failed = El programa de la ventana se detuvo: { $cause }. Inténtelo de nuevo y, si se repite, vuelva a instalar Tellwatch. El icono y las notificaciones siguen funcionando.
tray-panel-no-display = El programa de la ventana no puede acceder a la pantalla. Salga de Tellwatch desde el menú de su icono y vuelva a iniciarlo.
tray-panel-no-webview2 = La ventana necesita WebView2 Runtime de Microsoft, que no está instalado. Puede obtenerlo en developer.microsoft.com/microsoft-edge/webview2. El icono y las notificaciones siguen funcionando.

## What the window's program tells its page

tray-demo-title = Tellwatch (demo)
tray-not-running = Tellwatch ya no se está ejecutando. Vuelva a iniciarlo.
tray-demo-changes-nothing = La demo no toca los ajustes de este equipo.
tray-demo-failed = La demo no se inició: { $cause }. Instale Tellwatch de nuevo.
tray-folder-failed = No se pudo iniciar ningún gestor de archivos. Copie la ruta de la carpeta en uno.
tray-manual-missing = El manual no está instalado con esta copia de Tellwatch. Para tenerlo, instale Tellwatch desde uno de sus paquetes.
tray-manual-failed = No se pudo iniciar ningún navegador. Para leer el manual, abra { $path } en uno.
tray-login-failed = No se pudo cambiar la apertura al iniciar sesión: { $cause }. Use los ajustes de programas de inicio del sistema.
