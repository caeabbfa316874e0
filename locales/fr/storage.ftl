### Errors in Tellwatch's own files. Translated from English by a model, and not reviewed.

fault-cannot_store = Tellwatch ne peut pas écrire dans sa base de données : le courrier attend sur la balise.
    .brief = en attente
    .advice = Libérez de l’espace disque, ou fermez le programme qui a ouvert la base de données de Tellwatch.
    .span = en attente : courrier impossible à stocker
fault-settings_broken = Les réglages sont illisibles : les derniers réglages valides restent en vigueur. { $error }
fault-rebuilt = La base de données de Tellwatch était endommagée ou perdue, et a été recréée. Les messages qui n’ont pas pu être récupérés figurent comme courrier antérieur.
    .advice = Regardez dans QMail s’il en reste à lire.
error-reading = Impossible de lire { $path } : { $cause }. Vérifiez que vous avez le droit de l’ouvrir.
error-writing = Impossible d’écrire { $path } : { $cause }. Vérifiez ses autorisations et l’espace disque libre.
error-not-a-file = { $path } n’est pas un fichier ordinaire. Choisissez un fichier ou un dossier.
error-broken-link = { $path } est un lien vers { $target }, qui n’existe pas. Remettez ce fichier, ou supprimez le lien.
error-too-large = { $path } dépasse { $limit } Mio, soit plus que Tellwatch ne lit. Vérifiez que c’est le bon fichier.
error-path-not-unicode = Ce chemin n’est pas en Unicode valide. Renommez le dossier et réessayez.
error-newer-version = { $path } a été écrit par une version plus récente de Tellwatch, et a été laissé tel quel. Mettez Tellwatch à jour pour l’utiliser.
error-database = La base de données de Tellwatch est inutilisable : { $cause }. Libérez de l’espace disque, ou fermez le programme qui l’a ouverte.
error-settings-line = { $path }, ligne { $line } : { $flaw }. Corrigez cette ligne ; le fichier n’a pas été modifié.
error-nothing-changed = Rien n’a été modifié, car { $flaw }.
flaw-encoding = le fichier n’est pas enregistré en UTF-8, ce que permet « Enregistrer sous » dans votre éditeur
flaw-backslash = une barre oblique inverse entre guillemets doubles commence un échappement ; mettez donc le chemin entre guillemets simples, comme dans 'C:\tools\new'
flaw-listed-twice = cette boîte figure deux fois
flaw-device-id = device_id doit être compris entre 2 et 255
flaw-no-beacon = une boîte a besoin d’au moins une balise
flaw-beacon-twice = une balise figure deux fois
flaw-belongs-on-top = { $key } doit figurer en tête du fichier, avant la première ligne entre crochets
flaw-address-misplaced = une adresse web se place après ntfy, webhook ou heartbeat, sous la ligne [push]
flaw-too-large = settings.toml dépasserait { $limit } Mio, plus que Tellwatch n’en lit, et doit d’abord être allégé
