### The command line. Translated from English by a model, and not reviewed.

## The command line: help. Commands, options and their values, such as `--paused yes`, are never translated.

cli-help = Surveille vos balises QMail, et distingue « pas de courrier » de « hors d’atteinte »
    .more =
        Exemples :
          tellwatch add            Trouver votre boîte et l’ajouter
          tellwatch check          Tester ses balises
          tellwatch watch          Afficher une ligne à l’arrivée d’un message
          tellwatch mail           Lister le courrier
          tellwatch watch --demo   Essayer avec des balises simulées

        Environnement :
          TELLWATCH_HOME             Un seul dossier pour les réglages, l’état et les journaux
          TELLWATCH_LOOPBACK_ONLY=1  Aucune connexion ni résolution de nom ne sort de cet ordinateur

        Tout échec se termine par le code 3.
cli-heading-usage = Utilisation :
cli-heading-commands = Commandes
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-help-examples =
    { $count ->
        [one] Exemple :
       *[other] Exemples :
    }
cli-help-help = Afficher l’aide
cli-help-version = Afficher la version
cli-help-json = Afficher du JSON
cli-help-mailbox = L’adresse de la boîte, comme 51.254@bit, ou son nom
cli-help-sender = L’adresse de l’expéditeur, comme 1.2@byte
cli-help-legacy-fetch = Surveiller des balises non testées, quand le test avec QMail est impossible. { $risk }
cli-help-fetch-earlier = Avec --legacy-fetch, récupérer aussi le courrier déjà en attente. { $risk }
cli-help-add = Ajouter ou actualiser une boîte, et afficher son adresse
    .address = La boîte à prendre, s’il y en a plusieurs ou si la pièce est verrouillée
    .beacon = Une balise, à la place de toutes celles de la boîte ; à répéter pour chacune
    .name = Un nom à afficher à côté de l’adresse
    .replace-source = Lire les clés depuis ce chemin, même si la boîte a une meilleure source
    .path = Le dossier de QMail, un portefeuille, un fichier de pièce ou de clés, un zip ou un export. À défaut, les emplacements habituels sont parcourus
cli-help-list = Lister les boîtes et leurs balises
cli-help-set = Modifier une boîte
    .name = Un nom à afficher à côté de l’adresse ; un nom vide le retire
    .paused = Ne plus la surveiller pour l’instant
    .beacon = Modifier l’adresse d’une balise, ou en ajouter une ; à répéter pour chacune
    .test-again = Considérer de nouveau comme non testées les balises qui ont supprimé du courrier, par exemple après leur mise à jour
    .only-with-qmail = Accepter que le courrier d’une pièce verrouillée ne soit détecté que si QMail est ouvert
    .qmail-program = Le programme qui ouvre QMail ; un chemin vide désigne celui situé à côté du dossier de données
    .notify = Les expéditeurs dont le courrier déclenche une notification
    .quiet-hours = Les heures calmes propres à cette boîte, comme 22:00-07:00 ; `general` les retire
    .address = Corriger l’adresse saisie pour une pièce verrouillée ou un fichier de clés renommé
    .allow-old-encryption = Utiliser l’ancien chiffrement avec les balises qui refusent désormais le plus sûr. Un espion pourra alors lire leurs listes de votre courrier
cli-help-remove = Ne plus surveiller une boîte et oublier son courrier. Sa pièce reste intacte
cli-help-check = Interroger chaque balise une fois et expliquer le résultat. Ne récupère aucun courrier
    .exit-codes = Se termine par 0 si toutes les balises sont joignables, 1 si certaines le sont, 2 si aucune, et 3 dans tout autre cas.
cli-help-watch = Surveiller jusqu’à l’arrêt, et afficher une ligne par événement
    .json = Afficher une ligne de JSON par événement
    .refresh = Secondes entre deux contrôles d’état (300 par défaut) ; plafonne aussi tous les autres intervalles de consultation
    .demo = Surveiller des balises simulées, dans un dossier jetable
cli-help-status = Afficher ce que sait la surveillance en cours, sans trafic réseau
cli-help-status-check = Une ligne pour Nagios. Sort avec 0 si le courrier est surveillé, 1 en partie, 2 sinon
cli-help-status-prometheus = Métriques pour le collecteur de fichiers texte de Prometheus
cli-help-mail = Lister le courrier, du plus récent au plus ancien
    .unseen = Seulement le courrier qui compte comme nouveau
    .limit = Au plus ce nombre
    .search = Seulement le courrier avec ces mots dans l’expéditeur ou l’objet, ou avec cet identifiant
cli-help-trace = Afficher où en est un message, et s’il peut être téléchargé maintenant
    .guid = L’ID du message, tel que `tellwatch mail` l’affiche
cli-help-missing = Chercher le courrier maintenant, et dire pourquoi un message attendu peut manquer
    .from = Des mots du nom ou de l’adresse de l’expéditeur
cli-help-network = Vérifier si les 25 RAIDA répondent
cli-help-open = Lancer QMail, sauf s’il est ouvert
cli-help-seen = Marquer tout le courrier comme vu dans la surveillance en cours
cli-help-snooze = Suspendre les notifications un moment. Un résumé suit
    .duration = Par exemple 30m, 2h ou 1d, ou `off`. À défaut, une heure
cli-help-sender-command = Nommer un expéditeur ou le marquer comme important
    .name = Un nom à afficher à la place de l’adresse ; un nom vide le retire
    .important = Son courrier est notifié malgré les heures calmes et `--notify contacts`
cli-help-export = Écrire le fichier avec lequel un autre ordinateur surveille votre courrier. Il ne permet pas de dépenser votre pièce
    .file = Le fichier à écrire
cli-help-mute = Ne plus notifier le courrier d’un expéditeur. Il reste listé
cli-help-unmute = Notifier de nouveau le courrier d’un expéditeur
cli-help-ignore = Faire arriver le courrier d’un expéditeur comme vu, sans lancer de commande
cli-help-unignore = Compter de nouveau comme nouveau le courrier d’un expéditeur
cli-help-dismiss = Masquer les avertissements qui restent jusqu’à ce que vous les ayez lus
    .id = Seulement l’avertissement de ce numéro, tel que `tellwatch status` le donne
cli-help-report = Afficher un rapport d’assistance publiable sans risque
cli-help-completions = Afficher les complétions pour un shell
    .shell = Le shell
cli-help-man = Écrire les pages de manuel dans un dossier
    .folder = Par exemple ~/.local/share/man/man1

## The command line: mistakes and failures

cli-label-error = erreur :
cli-label-warning = avertissement :
cli-label-note = note :
cli-label-skipped = ignoré :
cli-label-details = détails :
cli-bad-seconds = indiquez un nombre entier de secondes, 1 ou plus
cli-bad-number = indiquez un nombre entier
cli-bad-duration = donnez une durée, comme 30m, 2h ou 1d, ou `off`
cli-bad-quiet-hours = indiquez deux heures, comme 22:00-07:00, ou `general`
cli-bad-address = { $typed } n’est pas une adresse QMail. Écrivez-la comme QMail l’affiche, par exemple 51.254@bit
cli-nothing-to-set = Rien n’a été modifié. Indiquez une option comme --name ou --paused ; `tellwatch set --help` en donne la liste.
cli-no-mailbox = Aucune boîte n’a été ajoutée. Lancez `tellwatch add`.
cli-not-running = Tellwatch ne tourne pas : le courrier n’est pas surveillé. Lancez `tellwatch-tray` ou `tellwatch watch`.
cli-already-running = Tellwatch tourne déjà pour ces boîtes. Interrogez-le avec `tellwatch status`, ou quittez-le d’abord.
cli-cannot-write-man = Impossible d’écrire les pages de manuel dans { $folder } : { $cause }. Choisissez un dossier où vous pouvez écrire.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, en pause
cli-added-locked = Cette pièce est verrouillée par un mot de passe : Tellwatch ne peut pas lire ses clés. Il indiquera si chaque balise répond, et signalera le courrier que QMail reçoit tant qu’il est ouvert. Si cela vous convient, lancez `tellwatch set { $address } --only-with-qmail yes`.
cli-added-locked-alone = Cette pièce est verrouillée par un mot de passe et n’est pas dans le dossier de QMail : aucun courrier pour { $address } n’est signalé. Ajoutez plutôt le dossier Client_Data de QMail.
cli-dropped-beacon = RAIDA { $raida } n’est plus surveillé pour cette boîte, car `add --beacon` remplace toutes ses balises. Pour le surveiller de nouveau, lancez `tellwatch set { $address } --beacon { $raida }`.
cli-added-open-qmail = Pour terminer, démarrez Tellwatch et ouvrez QMail quelques secondes. Tellwatch teste alors les balises sans risque, puis les surveille.
cli-added-without-qmail = Cette pièce n’est pas dans le dossier de QMail, donc ses balises ne peuvent pas être testées. `tellwatch check` indique si elles peuvent tout de même être surveillées.
cli-added-only = La boîte { $address } a été ajoutée, mais --fetch-earlier n’a pas été appliqué. { $cause }
cli-imported = Laissez le fichier où il est, car les clés y sont lues.
cli-imported-phone-on = Les alertes sur le téléphone sont actives ici. Essayez-les avec `tellwatch push --test`.
cli-imported-phone-off = Les alertes sur le téléphone sont coupées ici. Activez-les avec `tellwatch push --phone yes`.
cli-how-to-replace = Pour utiliser quand même votre choix, ajoutez-le avec --replace-source.
cli-changed = Boîte { $address } modifiée.
cli-changed-partly = Seul ceci a pris effet : { $options }. { $cause }
cli-removed = Boîte { $address } retirée. Sa pièce est intacte.
cli-keys-from = Clés lues dans { $source }
cli-fetching-agreed = Balises non testées : surveillées, au risque de perdre du courrier
cli-fetching-not-agreed = Balises non testées : non consultées
cli-notify-contacts = Notifications : seulement pour le courrier des contacts
cli-notify-nobody = Notifications : aucune
cli-quiet-hours = Heures calmes : { $hours }
cli-only-with-qmail = Surveillance seulement si QMail est ouvert, quand la pièce est verrouillée : acceptée
cli-beacon-from-setting = RAIDA { $raida } à { $endpoint } (votre réglage)
cli-beacon-from-list = RAIDA { $raida } à { $endpoint } (d’après raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } à { $endpoint } (adresse intégrée)

## The command line: beacons

cli-snoozed = Notifications suspendues jusqu’à { $time }.
cli-snooze-ended = Les notifications ne sont plus suspendues.
cli-muted-senders = En sourdine : { $senders }
cli-ignored-senders = Ignorés : { $senders }
cli-important-senders = Importants : { $senders }
cli-new-count =
    { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
cli-is-watched-full = le courrier est surveillé sur toutes les balises
cli-is-watched-standby = le courrier est surveillé, avec un secours en réserve
cli-is-watched-partial = le courrier n’est surveillé que sur certaines balises
cli-is-watched-none = le courrier n’est surveillé sur aucune balise
cli-can-be-watched-full = le courrier peut être surveillé sur toutes les balises
cli-can-be-watched-standby = le courrier peut être surveillé, avec un secours en réserve
cli-can-be-watched-partial = le courrier ne peut être surveillé que sur certaines balises
cli-can-be-watched-none = le courrier ne peut être surveillé sur aucune balise
cli-qmail-program = `tellwatch open` lance { $program }
cli-reachable = joignable
cli-same-as = Comme pour RAIDA { $raida }.
cli-skew = écart d’horloge { $amount }
cli-skew-web = écart d’horloge { $amount } (heure du serveur web)
cli-backlog = stock { $count } (lus ou non)
cli-last-contact = dernier contact { $time }
cli-no-skew = écart d’horloge non indiqué
cli-no-backlog = stock inconnu
cli-seen-there = vus sur cette balise : { $count }
cli-mode = mode { $mode }
cli-encryption = chiffrement de type { $number }
cli-round-trip = aller-retour { $time }
cli-stage-name = nom
cli-stage-connection = connexion
cli-stage-answer = réponse
cli-stage-key = clé
cli-stage-mail-watch = surveillance du courrier
cli-how-to-dismiss = Après lecture, lancez `tellwatch dismiss { $id }`.
cli-dismissed =
    { $count ->
        [0] Il n’y a aucun avertissement à masquer.
        [one] { $count } avertissement masqué.
       *[other] { $count } avertissements masqués.
    }
cli-no-such-warning = Il n’y a pas d’avertissement { $id } à masquer. `tellwatch status` affiche ceux qui existent.

## The command line: watching

cli-demo-started = Ceci est une démo : les balises et le courrier sont simulés. Appuyez sur Ctrl+C pour arrêter.
cli-demo-cannot-start = La démo ne peut pas démarrer : { $cause }. Vérifiez qu’il reste de la place dans le dossier temporaire.
cli-demo-mailbox = Boîte de démo
cli-watching-nothing = Aucune boîte n’a été ajoutée : rien n’est surveillé tant que vous ne lancez pas `tellwatch add`.
cli-counted-mail = Nouveau message sur RAIDA { $raida }, qui en contient maintenant { $count }
cli-coverage-full = Toutes les balises sont surveillées
cli-coverage-partial = Seules certaines balises sont surveillées
cli-coverage-none = Aucune balise n’est surveillée

## The command line: mail and the network

cli-nothing-listed = Aucun message n’est listé. `tellwatch status` indique si du courrier attend peut-être.
cli-nothing-new = Aucun message listé n’est nouveau. `tellwatch status` indique si du courrier attend peut-être.
cli-nothing-matches = Aucun message listé ne correspond.
cli-some-listed = Les plus récents : { $count } sur { $total }.
cli-mail-new = nouveau
cli-progress-announced = annoncé
cli-progress-collected = relevé par QMail
cli-progress-downloaded = téléchargé
cli-progress-read = lu
cli-trace-mailbox = À : { $address }
cli-trace-sender = De : { $address }
cli-trace-beacon = Annoncé par : RAIDA { $raida }
cli-trace-sent = Envoyé : { $time }
cli-trace-arrived = Arrivé : { $time }
cli-trace-size = Taille : { $size }
cli-trace-id = ID : { $guid }
cli-download-possible = Parmi les serveurs qui le stockent, assez répondent.
cli-download-impossible = Parmi les serveurs qui le stockent, trop peu répondent.
cli-download-unknown = On ne sait pas si les serveurs qui le stockent répondent.
cli-servers-down = Sans réponse : RAIDA { $servers }
cli-raida-answers = répond en { $time }
cli-raida-silent = sans réponse
cli-role-beacon = votre balise
cli-role-mail-server = serveur de courrier
cli-muted = Le courrier de { $sender } ne déclenche plus de notification. Il reste listé.
cli-unmuted = { $sender } n’est plus en sourdine.
cli-ignored = Le courrier de { $sender } arrive désormais comme vu, et ne lance aucune commande.
cli-unignored = { $sender } n’est plus ignoré.
