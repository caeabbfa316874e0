### States, faults, mail and errors. Translated from English by a model, and not reviewed.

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
fetching-risk = Si una baliza sin probar borra el correo que se consulta, perderá el que llegue desde ahora hasta que Tellwatch lo note, que pueden ser varios correos. Entonces Tellwatch deja de consultarla y nombra a los remitentes, para que pueda pedirles que los reenvíen.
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
detail-standby = vigilando, con RAIDA { $raida } en reserva
detail-earlier-unchecked = correo anterior sin comprobar
detail-new-mail-only = se detecta el correo que llegue desde ahora
detail-locked = la moneda está bloqueada con contraseña
detail-catching-up = leyendo lo que guardan las balizas
detail-connecting = aún no se sabe si hay correo
detail-paused = no se está vigilando el correo
detail-no-mailbox = añada uno para empezar a vigilar
detail-some-paused = { $count } en pausa
detail-may-be-missing = la lista puede estar incompleta
detail-needs-action = un correo requiere su atención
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
fault-policies_broken = No se puede leer o guardar lo que Tellwatch sabe de las balizas. { $error }
fault-cannot_notify = No se pueden mostrar notificaciones: { $cause }.
fault-files_not_followed = Tellwatch no recibe avisos de cambios en la carpeta de QMail, así que la consulta cada 30 segundos.
fault-command_failed = { $failure } Se reintentará durante una hora, más o menos.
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
fault-encryption_refused = Esta baliza rechaza ahora el cifrado más seguro que antes aceptaba. El antiguo permitiría a un espía leer su lista de correo, así que Tellwatch no lo usa por su cuenta.
    .brief = rechazando el cifrado más seguro
    .advice = Pruebe otra red. Si también ocurre allí, puede permitir el cifrado antiguo.
    .hint = Para permitirlo, ejecute `tellwatch set { $mailbox } --allow-old-encryption`.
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
fault-untested = Algunas balizas borran el correo que se consulta, así que Tellwatch no toca esta hasta probarla sin riesgo. La prueba necesita que QMail esté abierto.
    .brief = aún sin probar
    .advice = Abra QMail para terminar. La prueba dura unos segundos, y después puede cerrar QMail.
    .hint = Ejecute `tellwatch open { $mailbox }` con Tellwatch en marcha.
fault-test_running = QMail está abierto, y Tellwatch prueba si esta baliza conserva el correo.
    .brief = en prueba
    .advice = Deje QMail abierto unos segundos.
fault-test_waiting = QMail está abierto, pero la prueba no puede hacerse hasta que QMail se conecte de nuevo a esta baliza.
    .brief = a la espera de que QMail se conecte
    .advice = Compruebe que QMail muestra su buzón. Si es así, cierre QMail y vuelva a abrirlo.
fault-test_needs_mail = La prueba necesita un correo llegado por esta baliza en los últimos 27 días, y QMail no tiene ninguno.
    .brief = a la espera de un primer correo
    .advice = Envíese un correo desde QMail. La prueba se hará entonces sola.
fault-keeps_no_mail = Estas balizas no conservan el correo una vez consultado, así que solo se detecta correo con QMail abierto.
    .brief = bajo vigilancia solo con QMail abierto
    .advice = Mantenga QMail abierto para saber del correo. Tellwatch repite la prueba cada vez que QMail se inicia, y notará una actualización.
fault-test_unavailable = Algunas balizas borran el correo que se consulta. Tellwatch no puede probar esta sin riesgo, porque necesita una carpeta de QMail que contenga solo este buzón.
    .brief = sin vigilancia de correo
    .advice = Añada la carpeta Client_Data de QMail para este buzón. O elija, en la página de esta baliza, vigilarla sin la prueba.
    .hint = Para vigilarla sin la prueba, lea lo que dice `tellwatch set --help` de --legacy-fetch, y ejecute `tellwatch set { $mailbox } --legacy-fetch yes`.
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
fault-suspended = Tellwatch ha dejado de consultar las balizas sin probar, porque una ha borrado correo o porque un disco lleno impidió comprobarlo.
    .brief = sin vigilancia de correo
    .advice = Abra QMail. Si le falta un correo que figura aquí, pida que se lo reenvíen.
    .hint = Para vigilarlas de nuevo, con el riesgo de perder correo, ejecute `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-standby = Esta es una baliza de reserva, que solo recibe correo cuando falla la principal. Tellwatch la probará cuando haya tenido un correo.
    .brief = en reserva
fault-backup_unchecked = La baliza principal ha estado caída, así que puede haber correo en la de reserva, RAIDA { $raida }. Solo QMail puede consultarla sin riesgo.
    .brief = quizá con correo en espera
    .advice = Abra QMail unos segundos.
    .hint = Ejecute `tellwatch open { $mailbox }`.
fault-earlier_unchecked = El correo anterior no se ha comprobado: por ahora Tellwatch solo pide correo nuevo, por si una baliza está anticuada.
    .brief = solo correo nuevo
    .advice = Abra QMail unos segundos, para poder comprobar el correo anterior sin riesgo.
    .hint = Ejecute `tellwatch open { $mailbox }` o, para consultar igualmente, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = El correo anterior no se ha comprobado: por ahora Tellwatch solo pide correo nuevo, por si una baliza está anticuada.
    .brief = solo correo nuevo
    .advice = El correo anterior se comprueba 15 minutos después del próximo nuevo.
    .hint = Para consultar igualmente, ejecute `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-list_cut = Esta baliza guarda más de lo que puede listar de una vez, así que la lista puede estar incompleta.
    .advice = Abra QMail para ver el correo más antiguo.
fault-odd_record = Un anuncio dañado puede haber ocultado los siguientes.
    .advice = Mire en QMail.
fault-reply_lost = Se perdió una respuesta de RAIDA { $raida }. Si esa baliza borra el correo que se consulta, puede haberse perdido un correo con ella.
    .advice = Si no llega un correo que espera, pida que se lo reenvíen.
fault-wait_unusable = El método más reciente de esta baliza para anunciar correo falla, así que se usa uno anterior.
fault-future_tell = En esta baliza hay un correo con fecha futura. Por eso Tellwatch busca correo periódicamente, y el aviso puede llegar algo más tarde.
fault-pings_end_early = Algo interrumpe una y otra vez la conexión con esta baliza, quizá QMail. Por un tiempo Tellwatch busca correo periódicamente, así que el aviso puede llegar algo más tarde.
fault-clock_skew =
    { $direction ->
        [ahead] El reloj de este equipo va { $offset } adelantado respecto al de RAIDA { $raida }. Ningún correo pasa inadvertido por ello, pero un reloj erróneo puede impedir que QMail envíe.
       *[behind] El reloj de este equipo va { $offset } atrasado respecto al de RAIDA { $raida }. Ningún correo pasa inadvertido por ello, pero un reloj erróneo puede impedir que QMail envíe.
    }
    .advice = Revise la hora en los ajustes del sistema.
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
fault-download_failed = QMail no pudo descargar el correo { $mail } y ha desistido. { $servers }
    .advice = Pida al remitente que lo reenvíe.
download-servers-answer = Los servidores que lo guardan respondieron ({ $time }).
download-servers-down = De los servidores que lo guardan, no hubo respuesta de RAIDA { $servers } ({ $time }).
download-servers-lack-it = Llegó muy poco de él a los servidores.
download-servers-unknown = No se sabe si responden los servidores que lo guardan.
fault-export_outdated = Las claves de { $mailbox } han cambiado desde que lo exportó, así que el equipo que tiene la exportación ya no puede vigilarlo.
    .advice = Expórtelo de nuevo, copie el archivo a ese equipo y añádalo allí.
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
title-needs-action = Un correo requiere su atención
title-not-sent = Un correo no se envió
    .subject = No enviado: { $subject }
    .to = No enviado: su correo a { $recipients }
title-lost = Se perdió correo
    .from = Perdido: un correo de { $sender }
    .several = Perdidos: { $count } correos
title-not-downloaded = Un correo no se descargó
    .from = No descargado: un correo de { $sender }
warning-read-more = Abra Tellwatch para leerla.
test-title = Las notificaciones funcionan
test-body = Así le avisa Tellwatch del correo nuevo.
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
trace-given-up = QMail ha desistido de descargarlo; pida al remitente que lo reenvíe.
trace-elsewhere = Léalo en el equipo que tiene QMail.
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
network-not-watched = { $summary } Aun así, puede haber correo inadvertido: { $beacons }.
qmail-started = QMail se está iniciando.
qmail-already-open = QMail ya está abierto.
source-kept =
    { $kind ->
        [alike] { $mailbox } sigue usando { $source }, porque la moneda también está ahí y lo que eligió puede ser una copia de seguridad.
        [locked] { $mailbox } sigue usando { $source }, porque la moneda que eligió está bloqueada con contraseña.
       *[copy] { $mailbox } sigue usando { $source }, porque una copia deja de funcionar cuando QMail cambia sus claves.
    }
missing-just-arrived = Acaba de llegar correo
    .advice = Si no es el que espera, vuelva a comprobar en un momento.
missing-here = Está aquí
    .advice = Si espera otro correo, pida al remitente que abra QMail, que solo envía mientras está abierto.
missing-lost = Llegó, pero QMail no lo obtuvo
    .advice = Esperar no lo recuperará.
missing-not-watched = Puede estar esperando donde Tellwatch no puede mirar
    .advice = Vuelva a comprobar dentro de un minuto.
missing-was-down = Puede que el remitente encontrara caídas todas sus balizas
    .advice = El QMail del remitente solo reintenta mientras está abierto. Pídale que lo abra y lo deje abierto un rato.
missing-nothing = No ha llegado nada
    .advice = Pida al remitente que abra QMail, que solo envía mientras está abierto, y que revise su dirección.
missing-no-answer = RAIDA { $raida } aún no ha respondido.
missing-outage = Ninguna baliza pudo aceptar correo entre { $from } y { $to }.
missing-standby = RAIDA { $raida } es una reserva en espera, así que no se le pidió correo.
missing-nameless = Hay correo sin leer de remitentes que aquí no tienen nombre. Pregunte sin remitente para verlo.
missing-not-running = Tellwatch no está en marcha, así que no se vigila el correo.
    .advice = Inicie `tellwatch-tray` o `tellwatch watch`.
missing-no-mailbox = No se ha añadido ningún buzón.
    .advice = Añada primero el suyo.
missing-resume = Reanude la vigilancia de ese buzón.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch no puede iniciarse: { $cause }. Cierre algunos programas y vuelva a intentarlo.
error-no-home = Este usuario no tiene carpeta personal. Asigne a { $variable } una carpeta suya.
error-no-such-path = { $path } no existe. Revise la ruta.
error-path-hangs = { $path } no responde. Vuelva a conectar su unidad o recurso de red e inténtelo de nuevo.
error-printing = No se pueden escribir los eventos: { $cause }. Los que falten saldrán en el próximo inicio.
error-no-answer = El Tellwatch en ejecución no respondió: { $cause }. Salga de él y vuelva a iniciarlo.
error-not-in-force = El cambio se ha guardado, pero el Tellwatch en ejecución no lo ha aplicado. { $cause }
error-unfinished = No se pudo terminar: { $cause }. Vuelva a intentarlo.
error-unknown-request = El Tellwatch en ejecución no conoce esa solicitud ({ $cause }). Salga de él y vuelva a iniciarlo.
error-watch-is-running = `tellwatch watch` ya vigila estos buzones. Deténgalo y luego inicie la aplicación de la bandeja.
error-not-copied = No se pudo copiar: { $cause }. Seleccione el texto y cópielo usted.
error-report-not-copied = No se pudo copiar el informe: { $cause }. Inténtelo de nuevo.
error-policies-line = No se puede leer la línea { $line } de { $path }, así que no se extrae correo de las balizas antiguas. Restaure el archivo, o bórrelo para que se vuelva a probar cada baliza.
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
error-earlier-needs-agreement = El correo anterior solo se extrae de balizas sin probar si las vigila sin la prueba. Elíjalo en la página de una baliza, o ejecute `tellwatch set { $mailbox } --legacy-fetch yes`.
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
