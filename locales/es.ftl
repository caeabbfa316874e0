### Spanish. Translated from en.ftl by a model, and not reviewed.

language-name = Español

## Units and lists

unit-seconds = { $count } s
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
unit-milliseconds = { $count } ms
unit-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
unit-kilobytes = { $count } kB
unit-megabytes = { $count } MB
list-next = { $list }, { $item }
list-last = { $list } y { $item }
list-more = { $count } más

## Shared by the command line, the tray and the panel

open-qmail = Abrir QMail
mark-seen = Marcar como visto
fetching-risk = Una baliza actualizada conserva su correo después de que Tellwatch lo consulte. Una obsoleta lo borra, quizá varios correos, antes de que QMail los reciba. Entonces Tellwatch deja de consultarla y nombra a los remitentes, para que pueda pedirles que los reenvíen.
fetching-earlier-risk = Si una baliza está obsoleta, al consultar ahora se pierde todo el correo que espera en ella y que QMail no ha recogido. Abrir QMail primero es seguro.

## Joining words

verbatim = { $text }
beside = { $first } · { $second }
sentences = { $first } { $second }
of-mailbox = { $mailbox }: { $words }
titled = { $title }: { $body }
demo-title = { $title } (demo)

## The headline, and the detail that follows it in lower case

headline-no-mail = No hay correo nuevo
headline-no-mail-seen = No se ha visto correo nuevo
headline-new =
    { $count ->
        [one] { $count } nuevo
       *[other] { $count } nuevos
    }
headline-earlier-unchecked = Correo anterior sin comprobar
headline-may-be-waiting = Puede haber correo en espera
headline-only-with-qmail = Solo se vigila con QMail abierto
headline-not-watching = No se vigila el correo
headline-cannot-check = No se puede comprobar el correo (desde: { $since })
headline-catching-up = Poniéndose al día…
headline-connecting = Conectando…
headline-paused = En pausa
headline-no-mailbox = Aún no hay buzón
headline-unknown = No se sabe si hay correo
detail-watching =
    { $count ->
        [1] la baliza está vigilada
        [2] ambas balizas vigiladas
       *[other] las { $count } balizas vigiladas
    }
detail-last-look = última consulta: { $time }
detail-earlier-unchecked = correo anterior sin comprobar
detail-new-mail-only = se detecta el correo que llegue desde ahora
detail-locked = la moneda está bloqueada con contraseña
detail-catching-up = leyendo lo que guardan las balizas
detail-connecting = aún no se sabe si hay correo
detail-paused = no se está vigilando el correo
detail-no-mailbox = añada uno para empezar a vigilar
detail-some-paused = { $count } en pausa
detail-may-be-missing = la lista puede estar incompleta
detail-more-unwatched =
    { $count ->
        [one] { $count } baliza más sin vigilar
       *[other] { $count } balizas más sin vigilar
    }

## A beacon that is well. Each .brief follows "RAIDA 14", and also "RAIDA 11 and 14".

beacon-is = RAIDA { $raida } { $state }
beacon-lasting = { $state } desde hace { $duration }
state-paused = Este buzón está en pausa, así que no se consulta nada.
    .brief = en pausa
state-connecting = Tellwatch aún está averiguando si esta baliza tiene correo.
    .brief = conectando
state-catching-up = Tellwatch está leyendo el correo que guarda esta baliza.
    .brief = poniéndose al día
state-counting = Esta baliza borra el correo que se extrae, así que Tellwatch solo lee su recuento, una vez por minuto.
    .brief = contando correo
state-polled = Tellwatch busca correo aquí cada 30 segundos.
    .brief = con consulta periódica
state-looking = Tellwatch consulta todo lo que guarda esta baliza cada 30 segundos.
    .brief = bajo vigilancia
state-watching = Esta baliza avisa a Tellwatch del correo nuevo en cuanto llega.
    .brief = bajo vigilancia
slip-count = No se conocen los remitentes, y el correo que QMail recoja entre dos recuentos puede pasar inadvertido.
slip-peek = El correo de un remitente con el reloj atrasado puede verse tarde, y el que QMail recoja primero puede pasar inadvertido.
span-reachable = accesible
span-our-network = la red de este equipo no funcionaba

## Faults. The value says what it means. .brief is as above, .advice says what to do, .hint names the command for a
## terminal, .span labels the history, and .detail follows the headline.

fault-cannot_store = Tellwatch no puede escribir en su base de datos, así que el correo espera en la baliza.
    .brief = en espera
    .advice = Libere espacio en disco o cierre el programa que tiene abierta la base de datos de Tellwatch.
    .span = en espera: no se puede guardar el correo
fault-settings_broken = No se pueden leer los ajustes, así que siguen vigentes los últimos válidos. { $error }
fault-permits_broken = No se puede leer o guardar lo que Tellwatch sabe de las balizas. { $error }
fault-cannot_notify = No se pueden mostrar notificaciones: { $cause }.
fault-files_not_followed = Tellwatch no recibe avisos de cambios en la carpeta de QMail, así que la consulta cada 30 segundos.
fault-command_failed = { $failure } Se reintentará durante una hora, más o menos.
fault-push_failing = { $failure } Tellwatch lo sigue intentando.
fault-our_network = Ningún servidor RAIDA responde, así que el problema probablemente sea la red de este equipo.
    .brief = sin conexión
    .advice = Revise su conexión, VPN o cortafuegos.
    .detail = ningún RAIDA responde, probablemente por la red de este equipo
fault-portal = Esta red responde con una página web propia, como cuando hay que iniciar sesión.
    .brief = sin conexión
    .advice = Abra un navegador e inicie sesión en la red.
    .detail = esta red pide iniciar sesión
fault-our_clock =
    { $direction ->
        [ahead] El reloj de este equipo está mal: va { $offset } adelantado respecto a dos balizas que coinciden.
       *[behind] El reloj de este equipo está mal: va { $offset } atrasado respecto a dos balizas que coinciden.
    }
    .advice = Póngalo en hora en los ajustes del sistema.
fault-folder_hangs = La carpeta que contiene este buzón no responde.
    .brief = sin vigilar: la carpeta no responde
    .advice = Vuelva a conectar su unidad o recurso de red, o indique a Tellwatch dónde está ahora la carpeta.
fault-awaiting_coin = La moneda no está en su cartera, como ocurre mientras QMail cambia sus claves. Tarda hasta cinco minutos.
    .brief = a la espera de las claves nuevas de QMail
    .advice = Deje QMail abierto. Tellwatch seguirá por sí solo, y el correo espera en la baliza.
fault-stale_key = La baliza rechaza la clave de este buzón. Es probable que QMail la haya cambiado desde que se hizo esta copia.
    .brief = rechazando la clave
    .advice = Indique a Tellwatch la carpeta Client_Data, que aparece en la barra de título de QMail.
fault-locked_with_qmail = La baliza responde, pero la moneda está bloqueada con contraseña, así que el correo solo se detecta con QMail abierto.
    .brief = en línea, pero con la moneda bloqueada
    .advice = Mantenga QMail abierto o quite la contraseña del monedero Mail.
    .hint = Si le parece bien, ejecute `tellwatch set { $mailbox } --only-with-qmail yes`.
fault-locked_accepted = La moneda está bloqueada con contraseña, así que el correo solo se detecta con QMail abierto.
    .brief = bajo vigilancia solo con QMail abierto
fault-qmail_unreadable = No se puede leer la base de datos de QMail, así que pueden faltar nombres y asuntos, y el correo leído allí sigue contando como nuevo.
fault-qmail_differs = A la base de datos de QMail le falta { $missing }, así que pueden faltar algunos nombres, asuntos o marcas.
fault-hosts_misplaced = La línea { $line } de raida_ips.csv tiene el puerto de otro RAIDA, así que Tellwatch se guía por los puertos.
    .advice = Abra QMail para que actualice su lista de servidores.
fault-hosts_unreadable = No se pueden leer las direcciones de las balizas en raida_ips.csv, así que Tellwatch usa las suyas, que pueden estar anticuadas.
    .advice = Abra QMail para que actualice su lista de servidores.
fault-no_network = Este equipo no tiene forma de llegar a la baliza.
    .brief = sin conexión
    .advice = Revise el wifi, el cable o la VPN.
    .span = sin conexión: no hay red
fault-dns = No se pudo convertir el nombre de la baliza en una dirección.
    .brief = sin conexión
    .advice = Revise su conexión e inicie sesión si la red lo pide.
    .span = sin conexión: nombre no encontrado
fault-refused = El equipo de la baliza está ahí, pero su servicio de correo no está en marcha.
    .brief = sin conexión
    .advice = Espere, Tellwatch sigue intentándolo; si persiste, abra QMail para que actualice su lista de servidores.
    .span = sin conexión: intento rechazado
fault-timeout = La baliza no responde: está caída o algo la bloquea por el camino.
    .brief = sin conexión
    .advice = Espere o pruebe otra red: algunos cortafuegos bloquean los puertos de RAIDA.
    .span = sin conexión: no responde
fault-closed = La baliza cortó la conexión sin responder, como cuando se reinicia.
    .brief = sin conexión
    .advice = Espere, Tellwatch sigue intentándolo.
    .span = sin conexión: la baliza cortó
fault-web_page = Una página web responde en lugar de la baliza.
    .brief = sin conexión
    .advice = Abra QMail para que actualice su lista de servidores, o pruebe otra red.
fault-key_refused = La baliza rechaza la clave de este buzón.
    .brief = rechazando la clave
    .advice = Abra QMail y deje que repare la moneda; Tellwatch tomará la nueva clave por sí solo.
    .span = rechazo: clave no aceptada
fault-coin_unknown = La baliza no conoce este buzón.
    .brief = rechazando el buzón
    .advice = Abra QMail, deje que repare la moneda y compruebe que se añadió el buzón correcto.
    .span = rechazo: buzón desconocido
fault-wrong_raida = En esta dirección responde otro RAIDA.
    .brief = con fallos
    .advice = Abra QMail para que actualice su lista de servidores, o corrija la dirección de la baliza.
    .hint = Para corregirla, ejecute `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
    .span = fallo: respondió otro RAIDA
fault-rate_limited = La baliza ha recibido demasiadas solicitudes para este buzón.
    .brief = limitando solicitudes
    .advice = Espere mientras Tellwatch baja el ritmo, y cierre cualquier otra copia de QMail.
    .span = fallo: demasiadas solicitudes
fault-server_error = La baliza responde, pero informa de un fallo propio.
    .brief = con fallos
    .advice = Espere y, si persiste, envíe el informe al soporte de QMail.
    .span = fallo: error del servidor
fault-no_mail_service = Este RAIDA responde, pero no lleva correo, así que no puede ser una baliza.
    .brief = sin servicio de correo
    .advice = Abra QMail para que actualice su lista de servidores, o corrija la dirección de la baliza.
    .hint = Para corregirla, ejecute `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
fault-bad_length = La baliza dice que la longitud de la solicitud es incorrecta, así que usa otra versión del protocolo.
    .brief = con fallos
    .advice = Actualice Tellwatch y, si persiste, envíe el informe al soporte de QMail.
fault-bad_terminator = La baliza dice que la solicitud no termina como debe, así que algo puede estar alterándola por el camino.
    .brief = con fallos
    .advice = Pruebe otra red y, si persiste, envíe el informe al soporte de QMail.
fault-server_storage = La baliza responde, pero no puede usar sus propios archivos.
    .brief = con fallos
    .advice = Espere y, si persiste, envíe el informe al soporte de QMail.
fault-bad_reply = Las respuestas de la baliza no tienen sentido, así que no se confía en ellas.
    .brief = con fallos
    .advice = Espere y, si persiste, envíe el informe al soporte de QMail.
    .span = fallo: respuesta no válida
fault-withheld = La baliza dice que tiene correo, pero no lo entrega.
    .brief = con fallos
    .advice = Abra QMail para buscar el correo y, si persiste, envíe el informe al soporte de QMail.
fault-key_missing = La moneda del buzón ya no está donde estaba, así que no hay clave con la que consultar.
    .brief = sin vigilar: falta la clave
    .advice = Conecte la unidad que la contiene, o indique a Tellwatch la carpeta Client_Data de QMail.
    .span = sin clave: moneda no encontrada
fault-key_locked = La baliza responde, pero la moneda está bloqueada con contraseña, así que no se le puede preguntar por el correo.
    .brief = en línea, pero con la moneda bloqueada
    .advice = Quite la contraseña del monedero Mail en QMail, o añada la carpeta Client_Data de QMail.
    .span = sin clave: moneda bloqueada
fault-not_agreed =
    { $qmail ->
        [beside] No ha permitido que Tellwatch busque correo, así que solo se entera mientras QMail está abierto.
       *[absent] Esta baliza responde, pero no se vigila, porque no ha permitido que Tellwatch busque correo.
    }
    .brief =
        { $qmail ->
            [beside] bajo vigilancia solo con QMail abierto
           *[absent] sin vigilancia de correo
        }
    .advice = Active la vigilancia del correo para saber del correo nuevo aquí.
    .hint = Para activarla, ejecute `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-banned =
    { $qmail ->
        [beside] Solo sabrá del correo de esta baliza con QMail abierto, porque borra el correo que se extrae.
       *[absent] Esta baliza responde, pero no se vigila su correo, porque borra el correo que se extrae.
    }
    .brief =
        { $qmail ->
            [beside] bajo vigilancia solo con QMail abierto
           *[absent] sin vigilancia de correo
        }
    .advice = Mantenga QMail abierto para saber del correo aquí, hasta que se actualice la baliza.
    .hint = Cuando se actualice, ejecute `tellwatch set { $mailbox } --test-again`.
fault-suspended = Otra baliza ha borrado correo que Tellwatch extrajo. Esta podría hacer lo mismo, así que no se vigila hasta que usted lo acepte de nuevo.
    .brief = sin vigilar hasta que lo acepte de nuevo
    .advice = Compruebe que QMail recibe el correo que figura aquí, y vuelva a activar la vigilancia.
    .hint = Para activarla, ejecute `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-earlier_unchecked = El correo anterior no se ha comprobado: por ahora Tellwatch solo pide correo nuevo, por si una baliza está anticuada.
    .brief = solo correo nuevo
    .advice = Abra QMail un minuto para ver el correo anterior.
    .hint = Ejecute `tellwatch open { $mailbox }` o, para consultar igualmente, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = El correo anterior no se ha comprobado: por ahora Tellwatch solo pide correo nuevo, por si una baliza está anticuada.
    .brief = solo correo nuevo
    .advice = El correo anterior se comprueba 15 minutos después del próximo nuevo.
    .hint = Para consultar igualmente, ejecute `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_awaited = El correo anterior aún no se ha comprobado. QMail está abierto, y Tellwatch le deja recogerlo primero.
    .brief = solo correo nuevo
    .advice = Esperando a QMail: déjelo abierto un minuto.
fault-list_cut = Esta baliza guarda más de lo que puede listar de una vez, así que la lista puede estar incompleta.
    .advice = Abra QMail para ver el correo más antiguo.
fault-odd_record = Un anuncio dañado puede haber ocultado los siguientes.
    .advice = Mire en QMail.
fault-reply_lost = Se perdió una respuesta. Si esta baliza borra lo que se extrae, puede haberse perdido un correo con ella.
fault-wait_unusable = El método más reciente de esta baliza para anunciar correo falla, así que se usa uno anterior.
fault-future_tell = Aquí hay un correo con fecha futura, así que Tellwatch consulta periódicamente en vez de esperar.
fault-pings_end_early = La espera aquí se interrumpe una y otra vez, quizá por QMail, así que Tellwatch consultará periódicamente por un tiempo.
fault-clock_skew =
    { $direction ->
        [ahead] El reloj de este equipo va { $offset } adelantado respecto al de esta baliza. Ningún correo pasa inadvertido por ello.
       *[behind] El reloj de este equipo va { $offset } atrasado respecto al de esta baliza. Ningún correo pasa inadvertido por ello.
    }
fault-moved = El raida_ips.csv de QMail está desactualizado: esta baliza pasó de { $old } a { $new }, y se vigila allí.
    .advice = Abra QMail para que actualice su lista de servidores.
fault-mail_deleted = RAIDA { $raida } está anticuado y borra el correo que se extrae, así que Tellwatch ha dejado de extraerlo allí. { $loss }
fault-mail_lost = RAIDA { $raida } ha perdido correo que guardaba, quizá por un fallo suyo. Tellwatch sigue vigilándolo. { $loss }
# Earlier versions stored this one. $mails is a list of mail-taken-one.
fault-mail_taken =
    RAIDA { $raida } es una baliza obsoleta y borra el correo que se extrae, así que Tellwatch ha dejado de extraer de ella. { $count ->
        [0] QMail tiene todo el correo que Tellwatch vio allí.
        [one] Puede que QMail nunca reciba { $count } correo: { $mails }. Pida que se lo reenvíen.
       *[other] Puede que QMail nunca reciba { $count } correos: { $mails }. Pida que se los reenvíen.
    }
fault-gap = RAIDA { $raida } estuvo sin vigilar durante { $away }, y conserva el correo { $kept }. El correo del principio de ese periodo puede haber caducado; pregunte a quien esperaba que le escribiera.
fault-cursor_expired = RAIDA { $raida } descartó correo antes de tiempo mientras estaba sin vigilar, así que alguno puede haber caducado sin ser visto; pregunte a quien esperaba que le escribiera.
fault-record_passed = Un anuncio dañado en RAIDA { $raida } puede haber ocultado los siguientes.
    .advice = Mire en QMail.
fault-mail_pending = { $mail } no ha salido, aunque QMail lo muestra como enviado. Espera desde: { $since }.
    .advice = Abra QMail y déjelo abierto, porque solo entonces lo reintenta.
fault-mail_failed = { $mail } no ha salido, aunque QMail lo muestra como enviado. QMail ha desistido (primer intento: { $since }).
    .advice = Vuelva a enviarlo.
fault-rebuilt = La base de datos de Tellwatch se dañó o se perdió, y se ha creado otra. El correo de antes figura como correo anterior.
    .advice = Mire en QMail si hay alguno sin leer.
typed-address =
    .advice = La dirección de esta baliza se escribió a mano. Revísela, o quítela para que Tellwatch encuentre la baliza por sí mismo.
    .hint = Para corregirla, ejecute `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
notification-service-hangs = el servicio de notificaciones no responde
command-exited = El comando { $setting } falló ({ $status }).
command-not-started = No se pudo iniciar el comando { $setting }: { $cause }.
command-stopped = El comando { $setting } se detuvo tras { $duration }.

## Notifications, and lines about mail

outage-blind = No se puede comprobar el correo
outage-partial = Algún correo puede pasar inadvertido
outage-body = { $beacons }.
outage-for = Para { $mailboxes }
recovery-partial = Se vuelve a vigilar el correo, en parte
recovery-watching = Se vuelve a vigilar el correo
recovery-back = Las balizas han vuelto
recovery-body = Todas las balizas vuelven a responder.
tell-new = Correo nuevo
    .from = Correo nuevo de { $sender }
tell-mail = Correo
    .from = Correo de { $sender }
tell-earlier = Correo anterior
    .from = Correo anterior de { $sender }
tell-edited = Correo editado
    .from = Correo editado de { $sender }
tell-receipt = Confirmación de lectura
    .from = Confirmación de lectura de { $sender }
tell-deletion = Eliminación
    .from = Eliminación por parte de { $sender }
tell-other = Aviso
    .from = Aviso de { $sender }
tell-with-contents = { $tell }: { $contents }
mail-attachments =
    { $count ->
        [one] { $count } adjunto
       *[other] { $count } adjuntos
    }
mail-several =
    { $count ->
        [one] { $count } correo nuevo
       *[other] { $count } correos nuevos
    }
mail-open-to-read =
    { $count ->
        [one] Abra QMail para leerlo.
       *[other] Abra QMail para leerlos.
    }
mail-from = De { $senders }
mail-to = Para { $mailboxes }
mail-earlier-found = Tellwatch encontró correo anterior
mail-earlier-listed =
    { $count ->
        [one] { $count } correo anterior en la lista, que no cuenta como nuevo.
       *[other] { $count } correos anteriores en la lista, que no cuentan como nuevos.
    }
mail-taken-one = de { $sender } (enviado: { $sent })
loss-named =
    { $count ->
        [one] Para { $mailbox }, puede que QMail nunca reciba { $count } correo: { $mails }. Pida que lo reenvíen.
       *[other] Para { $mailbox }, puede que QMail nunca reciba { $count } correos: { $mails }. Pida que los reenvíen.
    }
loss-none = QMail tiene todo el correo de { $mailbox } que ha desaparecido de allí.
loss-named-before = El correo de { $mailbox } que le falta a QMail figura como perdido en la lista.
unsent-mail = Su correo a { $recipients }
    .subject = Su correo «{ $subject }» a { $recipients }
unsent-recipients-unknown = varias personas
warning-title = Tellwatch tiene una advertencia
warning-read-more = Abra Tellwatch para leerla.
test-title = Las notificaciones funcionan
test-body = Así le avisa Tellwatch del correo nuevo.
push-test-title = Tellwatch puede avisarle
alarm-title = Tellwatch ha dejado de vigilar
alarm-body = No se avisará del correo nuevo. Puede que el equipo esté apagado, suspendido o sin conexión, o que no pueda comprobar el correo.
alarm-over-title = Tellwatch vuelve a vigilar
alarm-over-body = Se avisará del correo que haya llegado entretanto.
push-failed-ntfy = El aviso al teléfono no salió: { $cause }.
push-failed-webhook = El webhook no se entregó: { $cause }.
push-failed-heartbeat = La señal de vida no se entregó: { $cause }.
push-failed-alarm = No se pudo programar la alarma por si cesa la vigilancia: { $cause }.
push-moved = el servidor remite a otra dirección ({ $status }), que hay que introducir
push-not-allowed = el servidor pide un token de acceso válido ({ $status })
push-unknown-address = el servidor no conoce esa dirección ({ $status }), quizá por una errata
push-too-many = el servidor no acepta más mensajes desde aquí por ahora ({ $status })
push-server-error = el servidor respondió con un error ({ $status })
push-server-too-old = el servidor es demasiado antiguo para reemplazar un mensaje programado, como hace ntfy 2.21
push-no-such-host = no se encontró el nombre del servidor, por el nombre o por la red
push-untrusted = no se pudo establecer una conexión segura, quizá porque este equipo no confía en el certificado del servidor
push-unreachable = no se pudo conectar con el servidor ({ $cause })
push-proxy = el proxy de este equipo no lo transmitió
push-no-answer = el servidor no respondió
push-forbidden = la demostración, o TELLWATCH_LOOPBACK_ONLY, solo permite este equipo como servidor
push-service-ntfy = Teléfono
push-service-webhook = Webhook
push-service-heartbeat = Señal de vida
push-service-alarm = Alarma
push-last-delivered = Última entrega: { $time }
push-never-delivered = Aún no se ha entregado nada
push-who-can-read = Los avisos pasan por { $server }. Puede leerlos quien lo gestiona, y cualquiera que conozca la dirección.
push-subscribe = Instale la aplicación ntfy en el teléfono y suscríbase a esta dirección.
push-tested = Se envió la prueba
request-failed = No ha funcionado

## Where a mail is, and opening QMail

trace-not-mail = Es un aviso sobre otro correo, así que no hay nada que descargar.
trace-announced = Abra QMail para recogerlo y leerlo.
trace-collected = QMail ya lo conoce; ábralo allí para descargarlo.
trace-downloaded = Está en este equipo; abra QMail para leerlo.
trace-body-downloaded = Su texto está en este equipo. QMail trae cada adjunto de los servidores cuando usted lo pulsa.
trace-read = Ya lo ha leído, y está en QMail.
trace-binned = Está en la papelera de QMail.
trace-deleted = Lo ha eliminado en QMail.
trace-taken = La baliza lo perdió antes de que QMail lo recogiera; pida al remitente que lo reenvíe.
trace-incomplete = No se puede descargar, porque llegó incompleto a los servidores. Pida al remitente que lo reenvíe.
trace-servers-down =
    { $count ->
        [one] No se puede descargar mientras RAIDA { $servers } no responda; inténtelo más tarde.
       *[other] No se puede descargar mientras RAIDA { $servers } no respondan; inténtelo más tarde.
    }
trace-attachments-down =
    { $count ->
        [one] Puede leer el texto, pero sus adjuntos no se pueden descargar mientras RAIDA { $servers } no responda.
       *[other] Puede leer el texto, pero sus adjuntos no se pueden descargar mientras RAIDA { $servers } no respondan.
    }
network-all-answer = Todos los RAIDA responden.
network-own-down =
    { $count ->
        [one] Su baliza RAIDA { $raida } no responde, así que su correo no se detecta. Su conexión funciona: responden { $answering } de los demás.
       *[other] Sus balizas RAIDA { $raida } no responden, así que su correo no se detecta. Su conexión funciona: responden { $answering } de los demás.
    }
network-few-down =
    { $count ->
        [one] { $count } RAIDA no responde, lo cual es normal. Su conexión funciona.
       *[other] { $count } RAIDA no responden, lo cual es normal. Su conexión funciona.
    }
network-many-down = { $count } RAIDA no responden, así que puede que algún correo no se descargue hasta que vuelvan.
qmail-started = Se ha iniciado { $program }.
qmail-already-open = QMail ya está abierto.
source-kept =
    { $kind ->
        [alike] { $mailbox } sigue usando { $source }, porque la moneda también está ahí y lo que eligió puede ser una copia de seguridad.
        [locked] { $mailbox } sigue usando { $source }, porque la moneda que eligió está bloqueada con contraseña.
       *[copy] { $mailbox } sigue usando { $source }, porque una copia deja de funcionar cuando QMail cambia sus claves.
    }
missing-just-arrived = Acaba de llegar correo
    .advice = Está al principio de la lista.
missing-not-watched = Puede estar esperando donde Tellwatch no puede mirar
    .advice = Abra QMail, que recoge el correo de cada baliza a la que llega.
missing-was-down = Una baliza estuvo caída y puede haberlo rechazado
    .advice = El QMail del remitente solo reintenta mientras está abierto. Pídale que lo abra y lo deje abierto un rato.
missing-nothing = No ha llegado nada más a sus balizas
    .advice = Todas se vigilan y acaban de consultarse. Pida al remitente que abra QMail, que solo envía mientras está abierto, y que revise su dirección.
missing-no-answer = RAIDA { $raida } aún no ha respondido.
missing-outage = RAIDA { $raida } estuvo caído de { $from } a { $to }
missing-unseen =
    { $count ->
        [one] Ya hay { $count } correo nuevo en la lista.
       *[other] Ya hay { $count } correos nuevos en la lista.
    }
missing-ignored = El correo de un remitente ignorado aparece como visto.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch no puede iniciarse: { $cause }. Cierre algunos programas y vuelva a intentarlo.
error-no-home = Este usuario no tiene carpeta personal. Asigne a { $variable } una carpeta suya.
error-no-such-path = { $path } no existe. Revise la ruta.
error-path-hangs = { $path } no responde. Vuelva a conectar su unidad o recurso de red e inténtelo de nuevo.
error-reading = No se puede leer { $path }: { $cause }. Compruebe que tiene permiso para abrirlo.
error-writing = No se puede escribir { $path }: { $cause }. Revise sus permisos y el espacio libre en disco.
error-not-a-file = { $path } no es un archivo normal. Elija un archivo o una carpeta.
error-too-large = { $path } supera los { $limit } MiB, más de lo que Tellwatch lee. Compruebe que es el archivo correcto.
error-path-not-unicode = Esa ruta no es Unicode válido. Cambie el nombre de la carpeta y vuelva a intentarlo.
error-newer-version = { $path } procede de una versión más reciente de Tellwatch y se ha dejado como estaba. Actualice para usarlo.
error-database = No se puede usar la base de datos de Tellwatch: { $cause }. Libere espacio en disco o cierre el programa que la tiene abierta.
error-printing = No se pueden escribir los eventos: { $cause }. Los que falten saldrán en el próximo inicio.
error-no-answer = El Tellwatch en ejecución no respondió: { $cause }. Salga de él y vuelva a iniciarlo.
error-not-in-force = El cambio se ha guardado, pero el Tellwatch en ejecución no lo ha aplicado. { $cause }
error-unfinished = No se pudo terminar: { $cause }. Vuelva a intentarlo.
error-unknown-request = El Tellwatch en ejecución no conoce esa solicitud ({ $cause }). Salga de él y vuelva a iniciarlo.
error-watch-is-running = `tellwatch watch` ya vigila estos buzones. Deténgalo y luego inicie la aplicación de la bandeja.
error-not-copied = No se pudo copiar: { $cause }. Seleccione el texto y cópielo usted.
error-report-not-copied = No se pudo copiar el informe: { $cause }. Inténtelo de nuevo.
error-settings-line = { $path }, línea { $line }: { $flaw }. Corrija esa línea; el archivo no se ha modificado.
error-nothing-changed = No se cambió nada, porque { $flaw }.
flaw-encoding = el archivo no está guardado en UTF-8, que puede elegirse en «Guardar como» de su editor
flaw-backslash = una barra invertida entre comillas dobles inicia un escape, así que ponga la ruta entre comillas simples, como en 'C:\tools\new'
flaw-listed-twice = este buzón aparece dos veces
flaw-device-id = device_id debe estar entre 2 y 255
flaw-no-beacon = un buzón necesita al menos una baliza
flaw-beacon-twice = una baliza aparece dos veces
flaw-belongs-on-top = { $key } debe ir al principio del archivo, antes de la primera línea entre corchetes
flaw-web-address = { $key } debe ser una dirección web que empiece por https:// o http://
flaw-topic = la dirección de ntfy debe terminar en un tema de hasta 64 letras, cifras, - y _
flaw-token = el token de acceso tiene un espacio u otro signo no válido, y hay que copiarlo de nuevo
flaw-alarm-needs-ntfy = la alarma necesita los avisos al teléfono, que hay que activar antes
flaw-heartbeat-seconds = heartbeat_seconds debe ser al menos { $least }
flaw-address-misplaced = una dirección web va tras ntfy, webhook o heartbeat, bajo la línea [push]
error-no-push = Aún no hay nada que probar. Active los avisos al teléfono, o introduzca un webhook o una señal de vida.
error-permits-line = No se puede leer la línea { $line } de { $path }, así que no se extrae correo de las balizas antiguas. Restaure el archivo, o bórrelo para que se vuelva a probar cada baliza.
error-quiet-hours-empty = Las horas de silencio no pueden empezar y terminar a la vez. Elija dos horas distintas.
error-raida-id = { $typed } no es un ID de RAIDA. Indique un número del 0 al 24
error-endpoint = { $typed } no es un host con puerto. Escríbalo como beacon.example:50011
error-not-an-address = { $typed } no es una dirección de QMail. Escríbala como la muestra QMail, por ejemplo 51.254@bit.
error-not-a-guid = { $typed } no es el ID de un correo. Indique sus 32 dígitos hexadecimales, como los muestra `tellwatch mail`.
error-no-such-mail = No hay ningún correo con el ID { $guid } en la lista. `tellwatch mail` muestra los que hay.
error-mail-gone = Este correo ya no está en la lista. Búsquelo en QMail.
error-not-added = { $mailbox } no se ha añadido. `tellwatch list` muestra los buzones añadidos.
error-no-such-mailbox = { $typed } no es una dirección de QMail, como 51.254@bit, ni el nombre de un buzón. `tellwatch list` muestra ambos.
error-name-is-shared = Varios buzones se llaman { $typed }. Indique la dirección.
error-no-mailbox-yet = No se ha añadido ningún buzón, así que no se sabe dónde está QMail. Añada uno en el panel o ejecute `tellwatch add`.
error-earlier-needs-agreement = El correo anterior solo se extrae con la vigilancia del correo activada. Actívela en el panel o ejecute `tellwatch set { $mailbox } --legacy-fetch yes`.
error-earlier-banned = Las balizas de este buzón borran el correo que se extrae, así que Tellwatch no las consulta. Abra QMail para recoger el correo.
error-no-qmail-program = No se encontró el programa QMail junto a su carpeta de datos. Elíjalo en los ajustes del buzón.
    .terminal = No se encontró el programa QMail junto a su carpeta de datos. Elíjalo en los ajustes del buzón o ejecute `tellwatch set { $mailbox } --qmail-program PATH`.
error-not-a-program = { $path } es una carpeta, no un programa. Elija el programa QMail dentro de ella.
error-qmail-not-started = No se pudo iniciar { $program }: { $cause }. Compruebe que puede ejecutarlo, o vuelva a elegir el programa QMail.
error-qmail-exited = { $program } se detuvo nada más iniciarse ({ $status }). Inícielo usted para ver por qué, o vuelva a elegir el programa QMail.
error-qmail-without-window = La ventana de QMail ya no está, pero la parte que recoge el correo sigue en marcha, y una segunda la estorbaría. Termine el proceso «core» con el ID { $id } en el monitor del sistema, o reinicie el equipo. Después abra QMail de nuevo.
error-none-found = No se encontró ningún buzón en los lugares habituales. Indique la ruta de la carpeta Client_Data, que aparece en la barra de título de QMail.
error-search-hangs = La búsqueda encontró una unidad que no responde. Indique la ruta de la carpeta Client_Data, que aparece en la barra de título de QMail.
error-none-usable = No se encontró ningún buzón en los lugares habituales. { $cause }
error-no-mailbox-in = No hay ningún buzón en { $path }. Elija la carpeta Client_Data, que aparece en la barra de título de QMail.
error-several-mailboxes = Hay { $count } buzones: { $mailboxes }. Elija uno con --address.
error-not-there = { $mailbox } no está ahí. Elija uno de estos: { $mailboxes }.
error-not-in-source = { $mailbox } no está en { $path }. Revise la dirección en QMail y vuelva a escribirla.
error-locked-needs-address = La moneda está bloqueada con contraseña, así que no se puede leer su dirección. Indíquela con --address.
error-key-renamed = El nombre de { $path } no dice de qué buzón es. Restaure su nombre o indique también la dirección.
error-spending-wallet = { $path } contiene dinero para gastar, no un buzón. Elija la carpeta Client_Data de QMail o su monedero Mail.
error-wallet-empty = El monedero { $path } está vacío. Si QMail está cambiando sus claves, vuelva a intentarlo en cinco minutos.
error-not-a-coin = { $path } no es un archivo de moneda. Elija la carpeta Client_Data de QMail, o el archivo .bin o .key del buzón.
error-no-mailbox-coin = { $path } no contiene ninguna moneda que pueda ser un buzón. Elija la moneda del monedero Mail de QMail.
error-coin-empty = { $path } está vacío, así que no es una moneda. Vuelva a copiarlo desde su origen.
error-coin-older = { $path } es una moneda de un formato antiguo. Ábrala en QMail y luego elija la carpeta Client_Data de QMail.
error-coin-cut-short = { $path } está incompleto. Vuelva a copiarlo desde su origen o restáurelo de una copia de seguridad.
error-key-cut-short = { $path } está incompleto: necesita 25 claves. Vuelva a copiarlo.
error-key-too-long = { $path } tiene más de 25 claves, así que no es una moneda. Vuelva a copiarlo desde su origen.
error-key-damaged = { $path } está dañado o incompleto: la clave { $key } no consta de 32 dígitos hexadecimales. Vuelva a copiarlo desde su origen.
error-zip-damaged = No se puede descomprimir { $path }. Descomprímalo usted o vuelva a descargarlo.
error-zip-no-coin = { $path } no contiene ninguna moneda de buzón. Elija el zip que recibió con su dirección.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Demo: { $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · reloj +{ $skew }
tray-beacon-skew-behind = { $beacon } · reloj −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } registrados
tray-mailbox-watched = { $name } · vigilado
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
tray-upgraded = Tellwatch se ha actualizado. Salga desde el menú de su icono y vuelva a iniciarlo.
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
tray-folder-failed = No se pudo abrir la carpeta: { $cause }. Copie su ruta en su gestor de archivos.
tray-login-failed = No se pudo cambiar la apertura al iniciar sesión: { $cause }. Use los ajustes de programas de inicio del sistema.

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
panel-tag-uncollected = no está en QMail
panel-tag-binned = en la papelera
panel-tag-deleted = eliminado
panel-tag-lost = perdido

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
panel-sender-mute = Silenciar: sin aviso
panel-sender-ignore = Ignorar: llega como visto

## The panel: buttons beside advice

panel-agree = Vigilar el correo
panel-fetch-earlier = Consultar igualmente
panel-test-again = Volver a probar
panel-test-again-risk = Tellwatch pedirá a esta baliza solo el correo que llegue desde ahora, para todos sus buzones. Si sigue anticuada, el primero se pierde, salvo que QMail lo recoja antes.
panel-accept-locked = Vigilar solo con QMail abierto
panel-change-address = Cambiar la dirección…
panel-choose-data-folder = Elegir carpeta de QMail…
panel-show-network = Ver la red

## The panel: beacons

panel-beacons = Balizas
panel-role-main = principal
panel-role-backup = reserva
panel-line-skew = reloj { $skew }
panel-line-backlog = { $count } registrados
panel-notes = Avisos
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
panel-skew-none = los relojes coinciden
panel-skew-ahead = este equipo se adelanta { $duration }
panel-skew-behind = este equipo se atrasa { $duration }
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
panel-step-not-reached = no alcanzado
panel-mode = El correo se detecta
panel-mode-wait = al llegar (Wait)
panel-mode-ping = al llegar (Ping)
panel-mode-peek = con consultas periódicas (Peek)
panel-mode-count = por recuento, sin remitentes
panel-mode-health = no en esta baliza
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
panel-coverage-full = vigilado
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
panel-phone = Avisos al teléfono
panel-phone-switch = Enviar avisos a mi teléfono
panel-phone-hint = Con la aplicación gratuita ntfy, sin cuenta
panel-phone-code = Código QR de la dirección
panel-phone-copy = Copiar la dirección
panel-push-test = Enviar una prueba
panel-push-deliveries = Entrega
panel-push-details = Incluir remitente y asunto
panel-push-details-hint = Si no, solo cuántos correos y para qué buzón
panel-push-alarm = Avisarme si cesa la vigilancia
panel-push-alarm-hint = En 25 minutos como mucho, también si este equipo se suspende
panel-push-own-server = Servidor propio
panel-push-server = Servidor ntfy
panel-push-use = Usar
panel-push-token = Token de acceso, si hace falta
panel-push-token-saved = Guardado. Guárdelo vacío para quitarlo
panel-push-others = Otros servicios
panel-push-webhook = Webhook, que recibe cada aviso como JSON
panel-push-heartbeat = Señal de vida, para Healthchecks o Uptime Kuma
panel-muted-senders = Remitentes silenciados
panel-unmute = Reactivar
panel-ignored-senders = Remitentes ignorados
panel-unignore = Dejar de ignorar
panel-general = General
panel-language = Idioma
panel-language-system = El del sistema
panel-language-note = Las traducciones son de un modelo de lenguaje y no se han revisado.
panel-start-at-login = Abrir al iniciar sesión
panel-not-in-demo = No disponible en la demo
panel-quit = Salir de Tellwatch
panel-about = Acerca de Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Abrir el manual (en inglés)
panel-about-settings = Abrir la carpeta de ajustes
panel-about-logs = Abrir la carpeta de registros

## The panel: one mailbox

panel-name = Nombre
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
panel-legacy-fetch = Dejar que Tellwatch busque correo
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
panel-question = ¿Puede Tellwatch buscar correo?
panel-question-why = Para saber del correo nuevo, Tellwatch consulta sus balizas: los servidores donde los remitentes lo anuncian.
panel-question-if-yes = Si dice que sí
panel-question-gain = Sabrá del correo nuevo aunque QMail esté cerrado.
panel-question-if-no = Si dice que no
panel-question-no-beside = Solo sabrá del correo nuevo con QMail abierto. Puede cambiarlo más adelante.
panel-question-no-alone = No sabrá de ningún correo, solo si sus balizas responden. Puede cambiarlo más adelante.
panel-question-yes = Sí, vigilar el correo
panel-question-no = No
panel-result = Configuración terminada
panel-result-testing = Probando sus balizas…
panel-result-full = Vigilando su correo
panel-result-partial = Parte de su correo puede pasar inadvertido
panel-result-none = Su correo no se está detectando
panel-result-with-qmail = Vigilando el correo con QMail abierto
panel-result-paused = Su buzón está en pausa
panel-result-hint = Tellwatch sigue funcionando al cerrar esta ventana. Haga clic en su icono de sobre para volver.
panel-done = Listo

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
cli-help-legacy-fetch = Extraer de las balizas que no pueden decir si conservan el correo
cli-help-fetch-earlier = Extraer también el correo que esperaba antes de añadir el buzón. { $risk }
cli-help-add = Añadir o actualizar un buzón, y mostrar su dirección
    .path = Un archivo de moneda o de claves, un zip, un monedero o la carpeta de QMail. Si se omite, se busca en los lugares habituales
    .address = El buzón que se usará, si hay varios o la moneda está bloqueada
    .beacon = Una baliza, en lugar de todas las del buzón; repítalo para cada una
    .name = Un nombre que mostrar junto a la dirección
    .replace-source = Leer las claves de esta ruta, aunque el buzón tenga un origen mejor
cli-help-list = Listar los buzones y sus balizas
cli-help-set = Modificar un buzón
    .name = Un nombre que mostrar junto a la dirección; uno vacío lo quita
    .paused = Dejar de vigilarlo por ahora
    .beacon = Cambiar la dirección de una baliza o añadir una; repítalo para cada una
    .test-again = Volver a extraer de las balizas que borraban correo, pero solo el que llegue desde ahora. La que aún borre perderá ese correo
    .only-with-qmail = Aceptar que el correo de una moneda bloqueada solo se detecte con QMail abierto
    .qmail-program = El programa que abre QMail; una ruta vacía indica el que está junto a la carpeta de datos
    .notify = De quién debe ser el correo para notificarlo
    .quiet-hours = Horas de silencio propias de este buzón, como 22:00-07:00; `general` las quita
    .address = Corregir la dirección escrita para una moneda bloqueada o un archivo de claves renombrado
cli-help-remove = Dejar de vigilar un buzón y olvidar su correo. Su moneda no se toca
cli-help-check = Consultar cada baliza una vez y explicar el resultado. No extrae correo
    .exit-codes = Termina con 0 si todas las balizas son accesibles, 1 si algunas, 2 si ninguna y 3 en cualquier otro caso.
cli-help-watch = Vigilar hasta que se detenga, y mostrar una línea por evento
    .json = Mostrar una línea de JSON por evento
    .refresh = Segundos entre comprobaciones de estado (300 por defecto); también es el máximo de los demás intervalos de consulta
    .demo = Vigilar balizas simuladas, en una carpeta temporal
cli-help-status = Mostrar lo que sabe la vigilancia en marcha, sin tráfico de red
cli-help-push = Mostrar, cambiar y probar los avisos a un teléfono, un webhook o una señal de vida
    .phone = Enviar avisos a un teléfono, por un tema aleatorio de ntfy
    .server = Usar este servidor ntfy y activar los avisos al teléfono
    .token = Su token de acceso. - lo lee de la entrada estándar, y uno vacío lo quita
    .alarm = Que el servidor ntfy avise al teléfono si cesa la vigilancia
    .webhook = Enviar aquí cada aviso como JSON, con POST. Una dirección vacía lo quita
    .heartbeat = Pedir esto con GET a intervalos mientras se vigila el correo. Una dirección vacía lo quita
    .heartbeat-seconds = El intervalo, al menos 60
    .details = Nombrar remitentes y asuntos
    .test = Enviar una prueba a cada servicio
cli-help-status-check = Una línea para Nagios. Sale con 0 si se vigila el correo, 1 si en parte y 2 si no
cli-help-status-prometheus = Métricas para el recolector de archivos de texto de Prometheus
cli-help-mail = Listar el correo, el más reciente primero
    .unseen = Solo el correo que cuenta como nuevo
    .search = Solo el correo con este texto en el nombre o la dirección del remitente, o en el asunto
    .limit = Como máximo esta cantidad
cli-help-trace = Mostrar hasta dónde ha llegado un correo y si se puede descargar ahora
    .guid = El ID del correo, como lo muestra `tellwatch mail`
cli-help-missing = Buscar correo ahora y decir por qué puede no haber llegado uno que espera
cli-help-network = Comprobar si responden los 25 RAIDA
cli-help-open = Iniciar QMail, si no está abierto
cli-help-seen = Marcar todo el correo como visto en la vigilancia en marcha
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
cli-bad-quiet-hours = indique dos horas, como 22:00-07:00, o `general`
cli-bad-address = { $typed } no es una dirección de QMail. Escríbala como la muestra QMail, por ejemplo 51.254@bit
cli-nothing-to-set = No se cambió nada. Indique una opción como --name o --paused; `tellwatch set --help` las enumera.
cli-no-mailbox = No se ha añadido ningún buzón. Ejecute `tellwatch add`.
cli-not-running = Tellwatch no se está ejecutando, así que no se vigila el correo. Inicie `tellwatch-tray` o `tellwatch watch`.
cli-phone-off = Los avisos al teléfono están desactivados. Para activarlos: `tellwatch push --phone yes`.
cli-push-details = Los avisos nombran remitentes y asuntos.
cli-push-discreet = Los avisos solo dicen cuántos correos y para qué buzón.
cli-push-every = cada { $interval }
cli-push-has-token = con token de acceso
cli-already-running = Tellwatch ya se está ejecutando para estos buzones. Consúltelo con `tellwatch status` o salga de él primero.
cli-cannot-write-man = No se pueden escribir las páginas de manual en { $folder }: { $cause }. Elija una carpeta en la que pueda escribir.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, en pausa
cli-added-locked = Esta moneda está bloqueada con contraseña, así que Tellwatch no puede leer sus claves. Mostrará si cada baliza responde e informará del correo que QMail reciba mientras esté abierto. Si le parece bien, ejecute `tellwatch set { $address } --only-with-qmail yes`.
cli-added-locked-alone = Esta moneda está bloqueada con contraseña y no está en la carpeta de QMail, así que no se detecta ningún correo para { $address }. Añada la carpeta Client_Data de QMail.
cli-dropped-beacon = RAIDA { $raida } ya no se vigila para este buzón, porque `add --beacon` reemplaza todas sus balizas. Para volver a vigilarlo, ejecute `tellwatch set { $address } --beacon { $raida }`.
cli-ask-fetching = ¿Puede Tellwatch buscar correo? [s/N]
    .yes = s, sí, si
cli-no-terminal = No hay terminal en la que preguntar, así que la respuesta sobre extraer correo es no. { $risk }
cli-fetching-declined = No se vigilará el correo en las balizas que no pueden decir si son actuales u obsoletas. Para aceptarlo, ejecute `tellwatch set { $address } --legacy-fetch yes`.
cli-added-only = Se ha añadido { $address }, pero no se aplicó --fetch-earlier. { $cause }
cli-how-to-replace = Para usar igualmente lo que eligió, añádalo con --replace-source.
cli-changed = Se ha modificado { $address }.
cli-changed-partly = Solo se aplicó lo siguiente: { $options }. { $cause }
cli-removed = Se ha quitado { $address }. Su moneda no se ha tocado.
cli-keys-from = Claves de { $source }
cli-fetching-agreed = Extraer de balizas antiguas: aceptado
cli-fetching-not-agreed = Extraer de balizas antiguas: no aceptado
cli-notify-contacts = Notificaciones: solo del correo de contactos
cli-notify-nobody = Notificaciones: ninguna
cli-quiet-hours = Horas de silencio: { $hours }
cli-only-with-qmail = Vigilar solo con QMail abierto, si la moneda está bloqueada: aceptado
cli-beacon-from-setting = RAIDA { $raida } en { $endpoint } (su ajuste)
cli-beacon-from-list = RAIDA { $raida } en { $endpoint } (de raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } en { $endpoint } (de serie)

## The command line: beacons

cli-snoozed = Notificaciones pospuestas hasta: { $time }.
cli-muted-senders = Silenciados: { $senders }
cli-ignored-senders = Ignorados: { $senders }
cli-new-count =
    { $count ->
        [one] { $count } nuevo
       *[other] { $count } nuevos
    }
cli-is-watched-full = el correo se vigila en todas las balizas
cli-is-watched-partial = el correo solo se vigila en algunas balizas
cli-is-watched-none = el correo no se vigila en ninguna baliza
cli-can-be-watched-full = el correo se puede vigilar en todas las balizas
cli-can-be-watched-partial = el correo solo se puede vigilar en algunas balizas
cli-can-be-watched-none = el correo no se puede vigilar en ninguna baliza
cli-qmail-program = `tellwatch open` inicia { $program }
cli-reachable = accesible
cli-same-as = Igual que RAIDA { $raida }.
cli-skew = desfase del reloj { $amount }
cli-backlog = acumulado { $count } (leídos o no)
cli-last-contact = último contacto { $time }
cli-no-skew = desfase del reloj no indicado
cli-no-backlog = acumulado desconocido
cli-seen-there = vistos allí: { $count }
cli-mode = modo { $mode }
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
