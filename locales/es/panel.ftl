### The panel. Translated from English by a model, and not reviewed.

## The panel: everywhere. Its window is 380 pixels wide, so labels and buttons should be short.

panel-back = Atrás
panel-close = Cerrar
panel-cancel = Cancelar
panel-dismiss = Descartar
panel-undo = Deshacer
panel-continue = Continuar
panel-save = Guardar
panel-saved = Guardado
panel-copied = Copiado
panel-try-again = Reintentar
panel-check-again = Volver a comprobar
panel-unknown = se desconoce
panel-none = ninguno
panel-raida = RAIDA { $raida }
panel-demo = Demo · balizas y correo simulados
panel-drop = Suelte para buscar un buzón
panel-unavailable = Tellwatch no sabe si tiene correo
panel-lost = La parte de Tellwatch que vigila el correo se ha detenido. Vuelva a iniciar Tellwatch para continuar.
panel-no-tray = Este escritorio no muestra iconos de bandeja. Tellwatch sigue vigilando al cerrar esta ventana; ábralo de nuevo para volver.
panel-quit-short = Salir

## The panel: main page

panel-check-now = Comprobar ahora
panel-checking = Buscando correo
panel-missing = ¿Espera un correo?
panel-missing-from = ¿De quién? Puede dejarlo vacío.
panel-missing-from-hint = Nombre o dirección
panel-what-to-do = Qué puede hacer
panel-your-address = La dirección que necesita el remitente
panel-snooze = Posponer notificaciones
panel-snooze-hours =
    { $count ->
        [one] Posponer { $count } hora
       *[other] Posponer { $count } horas
    }
panel-snooze-today = Posponer hasta hoy, { $time }
panel-snooze-tomorrow = Posponer hasta mañana, { $time }
panel-snooze-end = Reanudar notificaciones
panel-snoozed = Notificaciones pospuestas hasta: { $time }.
panel-resume = Reanudar
panel-quiet-now = Las notificaciones esperan al fin de las horas de silencio.
panel-mailbox-paused = { $mailbox } está en pausa

## The panel: the list of mail

panel-mail = Correo
panel-filter-all = Todo
panel-filter-unseen = Nuevo
panel-all-mailboxes = Todos los buzones
panel-mark-all-seen = Marcar todo como visto
panel-mark-these-seen = Marcar estos como vistos
panel-mark-new = Marcar como nuevo
panel-marked-seen =
    { $count ->
        [one] { $count } correo marcado como visto
       *[other] { $count } correos marcados como vistos
    }
panel-search = Buscar en el correo
panel-search-hint = Nombre, dirección o asunto
panel-search-end = Cerrar la búsqueda
panel-matches =
    { $count ->
        [one] { $count } correo encontrado
       *[other] { $count } correos encontrados
    }
panel-no-match = Ningún correo coincide aquí.
panel-show-all = Mostrar todo el correo
panel-no-mail-yet = El correo que vea Tellwatch aparecerá aquí.
panel-new = Nuevo:
panel-sender-unknown = Remitente desconocido
panel-only-counted = La baliza solo contó este correo. QMail lo mostrará.
panel-no-subject-yet = QMail mostrará su asunto.
panel-kind-receipt = confirmación
panel-kind-deletion = eliminación
panel-kind-other = no es correo
panel-tag-edited = editado
panel-tag-earlier = anterior
panel-tag-blocked = bloqueado
panel-tag-muted = silenciado
panel-tag-ignored = ignorado
panel-tag-important = importante
panel-tag-uncollected = aún sin recoger
panel-tag-binned = en la papelera
panel-tag-deleted = eliminado
panel-tag-lost = perdido
panel-tag-download-failed = no descargado

## The panel: one mail

panel-progress = Hasta dónde ha llegado este correo
panel-progress-announced = Anunciado
panel-progress-collected = Recogido por QMail
panel-progress-downloaded = Descargado
panel-progress-read = Leído
panel-tracing = Consultando los servidores que guardan este correo…
panel-download-yes = Se puede descargar ahora.
panel-download-unknown = No se sabe si se puede descargar.
panel-servers-down = Sin respuesta:
panel-from = De
panel-to = Para
panel-sent = Enviado
panel-arrived = Recibido
panel-beacon = Baliza
panel-via-qmail = se desconoce; QMail lo tuvo antes
panel-size = Tamaño
panel-attachments = Adjuntos
panel-id = ID
panel-copy-id = Copiar el ID
panel-sender = Este remitente
panel-sender-notify = Notificarme
panel-sender-important = Importante: también en silencio
panel-sender-mute = Silenciar: sin aviso
panel-sender-ignore = Ignorar: llega como visto
panel-sender-give-name = Poner nombre al remitente…
panel-sender-name = Su nombre para { $address }

## The panel: buttons beside advice

panel-fetch-earlier = Consultar igualmente
panel-test-again = Volver a probar
panel-test-again-risk = Tellwatch pedirá a esta baliza solo el correo que llegue desde ahora, para todos sus buzones. Si sigue anticuada, el primero se pierde, salvo que QMail lo recoja antes.
panel-allow-old-encryption = Permitir el cifrado antiguo
panel-allow-old-encryption-risk = Con el cifrado antiguo, quien espíe su red puede deducir la clave de su buzón para esta baliza y ver quién le escribe. Incluso podría estar provocando este fallo para lograrlo, así que permítalo solo en una red de confianza.
panel-accept-locked = Vigilar solo con QMail abierto
panel-change-address = Cambiar la dirección…
panel-choose-data-folder = Elegir carpeta de QMail…
panel-show-network = Ver la red
panel-to-beacon = Mostrar la baliza
panel-learn-more = Más información

## The panel: beacons

panel-beacons = Balizas
panel-role-main = principal
panel-role-backup = reserva
panel-line-skew = reloj { $skew }
panel-line-skew-web = reloj web { $skew }
panel-line-backlog = { $count } registrados
panel-notes = Avisos
panel-notes-action = Requiere su atención
panel-notes-none = Nada más por ahora.
panel-notes-beacons = RAIDA { $raida }: por qué, y qué hacer
panel-mailboxes-count =
    { $count ->
        [one] { $count } buzón
       *[other] { $count } buzones
    }
panel-catching-up = Poniéndose al día: { $done } de { $total }
panel-beacon-title = Baliza de { $mailbox }
panel-beacon-hint = Una baliza es un servidor RAIDA donde los remitentes anuncian su correo.
panel-backlog = Correo registrado (acumulado)
panel-backlog-hint = Una baliza registra cada correo durante 30 días, aunque ya lo haya leído
panel-skew = Diferencia de reloj
panel-skew-hint = Cuánto se adelanta el reloj de este equipo al de la baliza
panel-skew-web-hint = Cuánto adelanta el reloj de este equipo al del servidor web de este RAIDA
panel-skew-none = los relojes coinciden
panel-skew-ahead = este equipo se adelanta { $duration }
panel-skew-behind = este equipo se atrasa { $duration }
panel-skew-by-web = { $value }, según su servidor web
panel-rtt = Tiempo de respuesta
panel-last-contact = Último contacto
panel-was = antes: { $value }
panel-not-reported = esta baliza no lo indica
panel-week = Últimos 7 días
panel-uptime = Activa el { $share } del tiempo conocido ({ $duration })
panel-uptime-unknown = Aún no se sabe nada de este periodo.
panel-strip = Activa: { $up }. Caída: { $down }. Sin datos: { $unknown }.
panel-health-up = Activa
panel-health-down = Caída
panel-health-partial = Datos parciales
panel-health-unknown = Sin datos
panel-outages = Caídas
panel-outage-so-far = { $duration } hasta ahora
panel-outage-not-counted = No se atribuye a la baliza
panel-show-outages =
    { $count ->
        [one] Mostrar { $count } caída
       *[other] Mostrar las { $count } caídas
    }
panel-show-fewer = Mostrar menos
panel-other-mailboxes = Esta baliza y sus otros buzones
panel-copy-report = Copiar informe para soporte
panel-report-copied = Informe copiado. Puede compartirlo sin riesgo.
panel-address-title = Dirección de RAIDA { $raida }
panel-address-now = Tellwatch busca ahora esta baliza en { $endpoint }.
panel-address-field = Host y puerto
panel-address-hint = Déjelo vacío y Tellwatch encontrará la dirección.
panel-add-beacon = Añadir una baliza
panel-add-beacon-hint = La mayoría de los buzones solo usan RAIDA 11 y 14. Añada otra si los remitentes también le dejan correo allí.
panel-remove-beacon = Quitar esta baliza…
panel-remove-beacon-question = ¿Dejar de vigilar RAIDA { $raida }? El correo que los remitentes dejen allí pasará inadvertido.
panel-legacy-fetch = Vigilar sin la prueba…
panel-legacy-fetch-yes = Asumir el riesgo
panel-legacy-fetch-on = Ha elegido vigilar las balizas de este buzón sin la prueba.
panel-legacy-fetch-off = Vigilar solo las balizas probadas
panel-server = Servidor

## The panel: a beacon's details. Wait, Ping and Peek are the protocol's names.

panel-details = Detalles
panel-steps = Hasta dónde llegó el último intento
panel-step-name = Dirección
panel-step-connection = Conexión
panel-step-answer = Respuesta
panel-step-key = Clave
panel-step-mail = Correo
panel-step-passed = hecho
panel-step-failed = falló
panel-step-current = en espera
panel-step-not-reached = no alcanzado
panel-mode = El correo se detecta
panel-mode-wait = al llegar (Wait)
panel-mode-ping = al llegar (Ping)
panel-mode-peek = con consultas periódicas (Peek)
panel-mode-count = por recuento, sin remitentes
panel-mode-health = no en esta baliza
panel-encryption = Cifrado
panel-encryption-new = tipo 4, el más seguro
panel-encryption-old = tipo 1, el antiguo
panel-encryption-unused = tipo 1, solo para comprobar el estado
panel-seen-here = Correo visto aquí
panel-since = En este estado desde
panel-last-look = Última consulta
panel-endpoint = Dirección
panel-source = Origen de la dirección
panel-source-setting = sus ajustes
panel-source-qmail = lista de QMail (raida_ips.csv)
panel-source-built-in = el propio Tellwatch
panel-error = Último error
panel-rtt-typical = Suele responder en { $time }
panel-rtt-slowest = máximo { $time }
panel-rtt-none = Aún no se ha medido ninguna respuesta.
panel-status-time = Hora de la baliza
panel-status-unacked = Sin confirmar
panel-status-oldest = Correo más antiguo
panel-status-newest = Correo más reciente
panel-status-cursor = Último cursor
panel-status-retention = Conserva el correo
panel-status-polls = Solicitudes en espera
panel-status-hold = Espera máxima
panel-status-sweep = Intervalo de barrido
panel-status-sweep-none = ninguno: cada espera acaba a tiempo
panel-status-records = Correos por respuesta
panel-status-records-none = sin límite
panel-status-bytes = Respuesta máxima
panel-status-commands = Comandos
panel-status-device = ID de dispositivo visto
panel-status-version = Versión de Status

## The panel: the network

panel-network = Red RAIDA
panel-network-asking = Consultando los 25 servidores…
panel-network-beacon = Su baliza
panel-network-mail-server = Guarda correo
panel-network-silent = Sin respuesta

## The panel: settings

panel-settings = Ajustes
panel-mailboxes = Buzones
panel-add-mailbox = Añadir un buzón
panel-export = Exportar para un servidor…
panel-exported = La exportación se ha guardado
panel-export-phone-off = Desactivar aquí los avisos al teléfono
panel-coverage-full = vigilado
panel-coverage-standby = vigilado, con baliza en reserva
panel-coverage-partial = vigilado en parte
panel-coverage-none = sin vigilar
panel-coverage-paused = en pausa
panel-coverage-with-qmail = vigilado con QMail abierto
panel-notifications = Notificaciones
panel-sound = Reproducir un sonido
panel-hide-details = Ocultar remitente y asunto
panel-hide-details-hint = En las notificaciones y el menú de la bandeja
panel-outage-alerts = Avisarme de las caídas
panel-outage-alerts-hint = Cuando una baliza sigue caída, y cuando vuelve
panel-quiet-hours = Horas de silencio
panel-quiet-hours-hint = Retener las notificaciones y luego mostrar un resumen
panel-quiet-from = Desde
panel-quiet-to = Hasta
panel-send-test = Enviar notificación de prueba
panel-test-sent = Notificación de prueba enviada
panel-on = activadas
panel-off = desactivadas
panel-muted-senders = Remitentes silenciados
panel-unmute = Reactivar
panel-ignored-senders = Remitentes ignorados
panel-unignore = Dejar de ignorar
panel-important-senders = Remitentes importantes
panel-named-senders = Remitentes a los que puso nombre
panel-general = General
panel-language = Idioma
panel-language-system = El del sistema
panel-language-note = Las traducciones son de un modelo de lenguaje y no se han revisado.
panel-start-at-login = Abrir al iniciar sesión
panel-web-time = Comprobar el reloj de este equipo
panel-web-time-hint = Consulta cada 6 horas los servidores web de sus balizas
panel-not-in-demo = No disponible en la demo
panel-quit = Salir de Tellwatch
panel-about = Acerca de Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Abrir el manual (en inglés)
panel-about-settings = Abrir la carpeta de ajustes
panel-about-logs = Abrir la carpeta de registros

## The panel: one mailbox

panel-name = Nombre
panel-name-taken = Otro buzón ya tiene este nombre. Elija otro.
panel-pause = Pausar la vigilancia
panel-notify = Avisarme del correo de
panel-notify-everyone = Todos
panel-notify-contacts = Solo contactos
panel-notify-nobody = Nadie
panel-notify-no-contacts = Sus contactos están en la carpeta de QMail, que Tellwatch no está leyendo. Elija esa carpeta abajo.
panel-own-quiet-hours = Horas de silencio propias
panel-own-quiet-hours-hint = En lugar de las generales
panel-qmail = QMail
panel-program-starts = «Abrir QMail» inicia { $program }
panel-program-unknown = Tellwatch no ha encontrado el programa QMail.
panel-program-title = ¿Dónde está QMail?
panel-program-hint = Elija el programa que abre para leer su correo. Tellwatch lo recordará.
panel-choose-program = Elegir el programa…
panel-find-program = Buscarlo por mí
panel-keys-from = Las claves de { $address } se leen de { $source }
panel-only-with-qmail = Solo con QMail abierto
panel-only-with-qmail-hint = La moneda tiene contraseña, así que Tellwatch sabe del correo a través de QMail. Actívelo si le parece bien.
panel-correct-address = ¿La dirección está mal escrita? Corríjala aquí.
panel-correct-address-hint = Con otra dirección, Tellwatch empieza su lista de correo de cero.
panel-remove-mailbox = Quitar este buzón…
panel-remove-question = ¿Dejar de vigilar { $address }? Su correo y su moneda quedan como están.
panel-remove = Quitar
panel-removed = Se ha quitado { $address }

## The panel: set-up

panel-welcome = Le damos la bienvenida a Tellwatch
panel-welcome-promise = Sepa cuándo llega su QMail
panel-welcome-hint = Tellwatch vigila su buzón y le avisa siempre que no puede hacerlo.
panel-look = Buscar mi buzón
panel-look-again = Buscar de nuevo
panel-searching = Buscando su buzón…
panel-none-found = No se encontró ningún buzón. Elija la carpeta de QMail o el archivo que recibió con su dirección.
panel-choose-mailbox = Buzones que vigilar
panel-set-up-already = configurado
panel-name-example = Un nombre, como Trabajo
panel-locked = Una moneda con contraseña
panel-locked-hint = Tellwatch no puede leerla. Con su dirección, aún puede avisarle del correo mientras QMail esté abierto.
panel-locked-alone = Tellwatch no puede leer esta moneda, y no está en la carpeta de QMail, así que no se detectaría ningún correo. Elija la carpeta de QMail.
panel-renamed = Un archivo de claves renombrado
panel-renamed-hint = Su nombre original decía de qué buzón es, así que Tellwatch necesita la dirección.
panel-mailbox-address = Dirección del buzón
panel-address-example = p. ej., { $address }
panel-drop-hint = Suelte aquí la carpeta de QMail, una moneda o un zip
panel-choose-file = Elegir archivo…
panel-choose-folder = Elegir carpeta…
panel-try-demo = Probar la demo
panel-dialog-file = Elija el archivo de su buzón
panel-dialog-folder = Elija la carpeta de QMail
panel-dialog-program = Elija el programa QMail
panel-review = Antes de continuar
panel-review-hint = Tellwatch ha probado sus balizas, los servidores que anuncian su correo. Aún no se ha cambiado nada.
panel-review-accepted = responde y conoce este buzón.
panel-review-answers = responde.
panel-review-locked = La moneda está bloqueada, así que el correo solo se detecta con QMail abierto. La dirección no se puede probar: vuelva atrás si tiene un error.
panel-review-refused = Puede ser una copia antigua o la clave de otro buzón. Vuelva atrás y elija la carpeta de QMail.
panel-review-offline = Puede terminar ahora. Tellwatch seguirá intentándolo.
panel-review-present = { $address } ya está configurado, con { $source }. Con una copia antigua o de seguridad en su lugar, su correo puede dejar de detectarse.
panel-review-replace = Usar esto en su lugar
panel-result = Configuración terminada
panel-result-last-step = Un último paso
panel-result-testing = Contactando con sus balizas…
panel-result-open-qmail = Abra QMail para terminar
panel-result-running = Probando su baliza…
panel-result-needs-mail = Envíese un correo para terminar
panel-result-full = Vigilando su correo
panel-result-partial = Parte de su correo puede pasar inadvertido
panel-result-none = Su correo no se está detectando
panel-result-with-qmail = El correo solo se detecta con QMail abierto
panel-result-paused = Su buzón está en pausa
panel-result-hint = Tellwatch sigue funcionando al cerrar esta ventana. Haga clic en su icono de sobre para volver.
panel-result-later-hint = Puede cerrar esta ventana. La prueba se hace sola siempre que QMail esté abierto.
panel-test-progress = Avance de la configuración
panel-test-added = Añadir buzón
panel-test-tested = Probar baliza
panel-copy-address = Copiar mi dirección
panel-done = Listo
panel-later = Más tarde
