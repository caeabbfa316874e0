### The command line. Translated from English by a model, and not reviewed.

## The command line: help. Commands, options and their values, such as `--paused yes`, are never translated.

cli-help = Vigila sus balizas de QMail y distingue «no hay correo» de «sin conexión»
    .more =
        Ejemplos:
          tellwatch add            Buscar su buzón y añadirlo
          tellwatch check          Probar sus balizas
          tellwatch watch          Mostrar una línea cuando llega correo
          tellwatch mail           Listar el correo
          tellwatch watch --demo   Probarlo con balizas simuladas

        Entorno:
          TELLWATCH_HOME             Una sola carpeta para ajustes, estado y registros
          TELLWATCH_LOOPBACK_ONLY=1  Ninguna conexión ni consulta de nombres sale de este equipo

        Todo fallo termina con el código 3.
cli-heading-usage = Uso:
cli-heading-commands = Comandos
cli-heading-arguments = Argumentos
cli-heading-options = Opciones
cli-help-examples =
    { $count ->
        [one] Ejemplo:
       *[other] Ejemplos:
    }
cli-help-help = Mostrar la ayuda
cli-help-version = Mostrar la versión
cli-help-json = Mostrar JSON
cli-help-mailbox = La dirección del buzón, como 51.254@bit, o su nombre
cli-help-sender = La dirección del remitente, como 1.2@byte
cli-help-legacy-fetch = Vigilar balizas sin probar, cuando no se puede hacer la prueba con QMail. { $risk }
cli-help-fetch-earlier = Con --legacy-fetch, extraer también el correo que ya esperaba. { $risk }
cli-help-add = Añadir o actualizar un buzón, y mostrar su dirección
    .address = El buzón que se usará, si hay varios o la moneda está bloqueada
    .beacon = Una baliza, en lugar de todas las del buzón; repítalo para cada una
    .name = Un nombre que mostrar junto a la dirección
    .replace-source = Leer las claves de esta ruta, aunque el buzón tenga un origen mejor
    .path = La carpeta de QMail, un monedero, un archivo de moneda o de claves, un zip o una exportación. Si se omite, se busca en los lugares habituales
cli-help-list = Listar los buzones y sus balizas
cli-help-set = Modificar un buzón
    .name = Un nombre que mostrar junto a la dirección; uno vacío lo quita
    .paused = Dejar de vigilarlo por ahora
    .beacon = Cambiar la dirección de una baliza o añadir una; repítalo para cada una
    .test-again = Volver a tratar como no probadas las balizas que borraron correo, por ejemplo tras su actualización
    .only-with-qmail = Aceptar que el correo de una moneda bloqueada solo se detecte con QMail abierto
    .qmail-program = El programa que abre QMail; una ruta vacía indica el que está junto a la carpeta de datos
    .notify = De quién debe ser el correo para notificarlo
    .quiet-hours = Horas de silencio propias de este buzón, como 22:00-07:00; `general` las quita
    .address = Corregir la dirección escrita para una moneda bloqueada o un archivo de claves renombrado
    .allow-old-encryption = Usar el cifrado antiguo con las balizas que ahora rechazan el más seguro. Un espía podrá leer entonces sus listas de correo
cli-help-remove = Dejar de vigilar un buzón y olvidar su correo. Su moneda no se toca
cli-help-check = Consultar cada baliza una vez y explicar el resultado. No extrae correo
    .exit-codes = Termina con 0 si todas las balizas son accesibles, 1 si algunas, 2 si ninguna y 3 en cualquier otro caso.
cli-help-watch = Vigilar hasta que se detenga, y mostrar una línea por evento
    .json = Mostrar una línea de JSON por evento
    .refresh = Segundos entre comprobaciones de estado (300 por defecto); también es el máximo de los demás intervalos de consulta
    .demo = Vigilar balizas simuladas, en una carpeta temporal
cli-help-status = Mostrar lo que sabe la vigilancia en marcha, sin tráfico de red
cli-help-status-check = Una línea para Nagios. Sale con 0 si se vigila el correo, 1 si en parte y 2 si no
cli-help-status-prometheus = Métricas para el recolector de archivos de texto de Prometheus
cli-help-mail = Listar el correo, el más reciente primero
    .unseen = Solo el correo que cuenta como nuevo
    .limit = Como máximo esta cantidad
    .search = Solo el correo con estas palabras en el remitente o el asunto, o con este id
cli-help-trace = Mostrar hasta dónde ha llegado un correo y si se puede descargar ahora
    .guid = El ID del correo, como lo muestra `tellwatch mail`
cli-help-missing = Buscar correo ahora y decir por qué puede no haber llegado uno que espera
    .from = Palabras del nombre o la dirección del remitente
cli-help-network = Comprobar si responden los 25 RAIDA
cli-help-open = Iniciar QMail, si no está abierto
cli-help-seen = Marcar todo el correo como visto en la vigilancia en marcha
cli-help-snooze = Retener las notificaciones un rato. Después llega un resumen
    .duration = Como 30m, 2h o 1d, u `off`. Si se omite, una hora
cli-help-sender-command = Poner nombre a un remitente o marcarlo como importante
    .name = Un nombre que mostrar en lugar de la dirección; uno vacío lo quita
    .important = Su correo se notifica pese a las horas de silencio y a `--notify contacts`
cli-help-export = Escribir el archivo con el que otro equipo vigila su correo. No permite gastar su moneda
    .file = El archivo que se escribirá
cli-help-mute = Dejar de notificar el correo de un remitente. Sigue en la lista
cli-help-unmute = Volver a notificar el correo de un remitente
cli-help-ignore = Hacer que el correo de un remitente llegue como visto, sin ejecutar ningún comando
cli-help-unignore = Volver a contar como nuevo el correo de un remitente
cli-help-dismiss = Descartar las advertencias que permanecen hasta que las lea
    .id = Solo la advertencia con este número, según `tellwatch status`
cli-help-report = Mostrar un informe de soporte que se puede publicar sin riesgo
cli-help-completions = Mostrar el autocompletado para un shell
    .shell = El shell
cli-help-man = Escribir las páginas de manual en una carpeta
    .folder = Por ejemplo, ~/.local/share/man/man1

## The command line: mistakes and failures

cli-label-error = error:
cli-label-warning = advertencia:
cli-label-note = nota:
cli-label-skipped = omitido:
cli-label-details = detalles:
cli-bad-seconds = indique un número entero de segundos, 1 o más
cli-bad-number = indique un número entero
cli-bad-duration = indique una duración, como 30m, 2h o 1d, u `off`
cli-bad-quiet-hours = indique dos horas, como 22:00-07:00, o `general`
cli-bad-address = { $typed } no es una dirección de QMail. Escríbala como la muestra QMail, por ejemplo 51.254@bit
cli-nothing-to-set = No se cambió nada. Indique una opción como --name o --paused; `tellwatch set --help` las enumera.
cli-no-mailbox = No se ha añadido ningún buzón. Ejecute `tellwatch add`.
cli-not-running = Tellwatch no se está ejecutando, así que no se vigila el correo. Inicie `tellwatch-tray` o `tellwatch watch`.
cli-already-running = Tellwatch ya se está ejecutando para estos buzones. Consúltelo con `tellwatch status` o salga de él primero.
cli-cannot-write-man = No se pueden escribir las páginas de manual en { $folder }: { $cause }. Elija una carpeta en la que pueda escribir.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, en pausa
cli-added-locked = Esta moneda está bloqueada con contraseña, así que Tellwatch no puede leer sus claves. Mostrará si cada baliza responde e informará del correo que QMail reciba mientras esté abierto. Si le parece bien, ejecute `tellwatch set { $address } --only-with-qmail yes`.
cli-added-locked-alone = Esta moneda está bloqueada con contraseña y no está en la carpeta de QMail, así que no se detecta ningún correo para { $address }. Añada la carpeta Client_Data de QMail.
cli-dropped-beacon = RAIDA { $raida } ya no se vigila para este buzón, porque `add --beacon` reemplaza todas sus balizas. Para volver a vigilarlo, ejecute `tellwatch set { $address } --beacon { $raida }`.
cli-added-open-qmail = Para terminar, inicie Tellwatch y abra QMail unos segundos. Tellwatch probará las balizas sin riesgo y las vigilará desde entonces.
cli-added-without-qmail = Esta moneda no está en la carpeta de QMail, así que no se pueden probar sus balizas. `tellwatch check` dice si pueden vigilarse de todos modos.
cli-added-only = Se ha añadido { $address }, pero no se aplicó --fetch-earlier. { $cause }
cli-imported = Deje el archivo donde está, pues las claves se leen de él.
cli-imported-phone-on = Los avisos al teléfono están activados aquí. Pruébelos con `tellwatch push --test`.
cli-imported-phone-off = Los avisos al teléfono están desactivados aquí. Actívelos con `tellwatch push --phone yes`.
cli-how-to-replace = Para usar igualmente lo que eligió, añádalo con --replace-source.
cli-changed = Se ha modificado { $address }.
cli-changed-partly = Solo se aplicó lo siguiente: { $options }. { $cause }
cli-removed = Se ha quitado { $address }. Su moneda no se ha tocado.
cli-keys-from = Claves de { $source }
cli-fetching-agreed = Balizas sin probar: vigiladas, con riesgo de perder correo
cli-fetching-not-agreed = Balizas sin probar: no se consultan
cli-notify-contacts = Notificaciones: solo del correo de contactos
cli-notify-nobody = Notificaciones: ninguna
cli-quiet-hours = Horas de silencio: { $hours }
cli-only-with-qmail = Vigilar solo con QMail abierto, si la moneda está bloqueada: aceptado
cli-beacon-from-setting = RAIDA { $raida } en { $endpoint } (su ajuste)
cli-beacon-from-list = RAIDA { $raida } en { $endpoint } (de raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } en { $endpoint } (de serie)

## The command line: beacons

cli-snoozed = Notificaciones pospuestas hasta: { $time }.
cli-snooze-ended = Las notificaciones ya no están pospuestas.
cli-muted-senders = Silenciados: { $senders }
cli-ignored-senders = Ignorados: { $senders }
cli-important-senders = Importantes: { $senders }
cli-new-count =
    { $count ->
        [one] { $count } nuevo
       *[other] { $count } nuevos
    }
cli-is-watched-full = el correo se vigila en todas las balizas
cli-is-watched-standby = el correo se vigila, con una baliza en reserva
cli-is-watched-partial = el correo solo se vigila en algunas balizas
cli-is-watched-none = el correo no se vigila en ninguna baliza
cli-can-be-watched-full = el correo se puede vigilar en todas las balizas
cli-can-be-watched-standby = el correo se puede vigilar, con una baliza en reserva
cli-can-be-watched-partial = el correo solo se puede vigilar en algunas balizas
cli-can-be-watched-none = el correo no se puede vigilar en ninguna baliza
cli-qmail-program = `tellwatch open` inicia { $program }
cli-reachable = accesible
cli-same-as = Igual que RAIDA { $raida }.
cli-skew = desfase del reloj { $amount }
cli-skew-web = desfase del reloj { $amount } (hora del servidor web)
cli-backlog = acumulado { $count } (leídos o no)
cli-last-contact = último contacto { $time }
cli-no-skew = desfase del reloj no indicado
cli-no-backlog = acumulado desconocido
cli-seen-there = vistos allí: { $count }
cli-mode = modo { $mode }
cli-encryption = cifrado de tipo { $number }
cli-round-trip = ida y vuelta { $time }
cli-stage-name = nombre
cli-stage-connection = conexión
cli-stage-answer = respuesta
cli-stage-key = clave
cli-stage-mail-watch = vigilancia del correo
cli-how-to-dismiss = Cuando lo haya leído, ejecute `tellwatch dismiss { $id }`.
cli-dismissed =
    { $count ->
        [0] No hay ninguna advertencia que descartar.
        [one] Se descartó { $count } advertencia.
       *[other] Se descartaron { $count } advertencias.
    }
cli-no-such-warning = No hay ninguna advertencia { $id } que descartar. `tellwatch status` muestra las que hay.

## The command line: watching

cli-demo-started = Esto es una demo: las balizas y el correo son simulados. Pulse Ctrl+C para detenerla.
cli-demo-cannot-start = La demo no puede iniciarse: { $cause }. Compruebe que hay espacio en la carpeta temporal.
cli-demo-mailbox = Buzón de demo
cli-watching-nothing = No se ha añadido ningún buzón, así que no se vigila nada hasta que ejecute `tellwatch add`.
cli-counted-mail = Correo nuevo en RAIDA { $raida }, que ahora guarda { $count }
cli-coverage-full = Se vigilan todas las balizas
cli-coverage-partial = Solo se vigilan algunas balizas
cli-coverage-none = No se vigila ninguna baliza

## The command line: mail and the network

cli-nothing-listed = No hay correo en la lista. `tellwatch status` indica si puede haber alguno en espera.
cli-nothing-new = Ningún correo de la lista es nuevo. `tellwatch status` indica si puede haber alguno en espera.
cli-nothing-matches = Ningún correo de la lista coincide.
cli-some-listed = Se muestra lo más reciente: { $count } de { $total }.
cli-mail-new = nuevo
cli-progress-announced = anunciado
cli-progress-collected = recogido por QMail
cli-progress-downloaded = descargado
cli-progress-read = leído
cli-trace-mailbox = Para: { $address }
cli-trace-sender = De: { $address }
cli-trace-beacon = Anunciado por: RAIDA { $raida }
cli-trace-sent = Enviado: { $time }
cli-trace-arrived = Recibido: { $time }
cli-trace-size = Tamaño: { $size }
cli-trace-id = ID: { $guid }
cli-download-possible = Responden suficientes de los servidores que lo guardan.
cli-download-impossible = Responden muy pocos de los servidores que lo guardan.
cli-download-unknown = No se sabe si responden los servidores que lo guardan.
cli-servers-down = Sin respuesta: RAIDA { $servers }
cli-raida-answers = responde en { $time }
cli-raida-silent = sin respuesta
cli-role-beacon = su baliza
cli-role-mail-server = servidor de correo
cli-muted = El correo de { $sender } ya no genera notificaciones. Sigue apareciendo en la lista.
cli-unmuted = { $sender } ya no está silenciado.
cli-ignored = El correo de { $sender } ahora llega como visto y no ejecuta ningún comando.
cli-unignored = { $sender } ya no se ignora.
