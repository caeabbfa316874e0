### Errors in Tellwatch's own files. Translated from English by a model, and not reviewed.

fault-cannot_store = Tellwatch no puede escribir en su base de datos, así que el correo espera en la baliza.
    .brief = en espera
    .advice = Libere espacio en disco o cierre el programa que tiene abierta la base de datos de Tellwatch.
    .span = en espera: no se puede guardar el correo
fault-settings_broken = No se pueden leer los ajustes, así que siguen vigentes los últimos válidos. { $error }
fault-rebuilt = La base de datos de Tellwatch se dañó o se perdió, y se ha creado otra. El correo que no se pudo rescatar figura como correo anterior.
    .advice = Mire en QMail si hay alguno sin leer.
error-reading = No se puede leer { $path }: { $cause }. Compruebe que tiene permiso para abrirlo.
error-writing = No se puede escribir { $path }: { $cause }. Revise sus permisos y el espacio libre en disco.
error-not-a-file = { $path } no es un archivo normal. Elija un archivo o una carpeta.
error-broken-link = { $path } es un enlace a { $target }, que no existe. Reponga ese archivo o quite el enlace.
error-too-large = { $path } supera los { $limit } MiB, más de lo que Tellwatch lee. Compruebe que es el archivo correcto.
error-path-not-unicode = Esa ruta no es Unicode válido. Cambie el nombre de la carpeta y vuelva a intentarlo.
error-newer-version = { $path } procede de una versión más reciente de Tellwatch y se ha dejado como estaba. Actualice para usarlo.
error-database = No se puede usar la base de datos de Tellwatch: { $cause }. Libere espacio en disco o cierre el programa que la tiene abierta.
error-settings-line = { $path }, línea { $line }: { $flaw }. Corrija esa línea; el archivo no se ha modificado.
error-nothing-changed = No se cambió nada, porque { $flaw }.
flaw-encoding = el archivo no está guardado en UTF-8, que puede elegirse en «Guardar como» de su editor
flaw-backslash = una barra invertida entre comillas dobles inicia un escape, así que ponga la ruta entre comillas simples, como en 'C:\tools\new'
flaw-listed-twice = este buzón aparece dos veces
flaw-device-id = device_id debe estar entre 2 y 255
flaw-no-beacon = un buzón necesita al menos una baliza
flaw-beacon-twice = una baliza aparece dos veces
flaw-belongs-on-top = { $key } debe ir al principio del archivo, antes de la primera línea entre corchetes
flaw-address-misplaced = una dirección web va tras ntfy, webhook o heartbeat, bajo la línea [push]
flaw-too-large = settings.toml pasaría de { $limit } MiB, más de lo que lee Tellwatch, así que quite antes algo de él
