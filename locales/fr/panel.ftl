### The panel. Translated from English by a model, and not reviewed.

## The panel: everywhere. Its window is 380 pixels wide, so labels and buttons should be short.

panel-back = Retour
panel-close = Fermer
panel-cancel = Annuler
panel-dismiss = Masquer
panel-undo = Annuler
panel-continue = Continuer
panel-save = Enregistrer
panel-saved = Enregistré
panel-copied = Copié
panel-try-again = Réessayer
panel-check-again = Revérifier
panel-unknown = inconnu
panel-none = aucun
panel-raida = RAIDA { $raida }
panel-demo = Démo · balises et courrier simulés
panel-drop = Déposez pour chercher une boîte
panel-unavailable = Tellwatch ne sait pas si vous avez du courrier
panel-lost = La partie de Tellwatch qui surveille le courrier s’est arrêtée. Relancez Tellwatch pour continuer.
panel-no-tray = Ce bureau n’a pas de zone de notification. Tellwatch continue de surveiller une fois cette fenêtre fermée ; relancez-le pour y revenir.
panel-quit-short = Quitter

## The panel: main page

panel-check-now = Vérifier
panel-checking = Recherche de courrier en cours
panel-missing = Vous attendez un message ?
panel-missing-from = De qui ? Vous pouvez laisser vide.
panel-missing-from-hint = Nom ou adresse
panel-what-to-do = Ce que vous pouvez faire
panel-your-address = L’adresse dont l’expéditeur a besoin
panel-snooze = Suspendre les notifications
panel-snooze-hours =
    { $count ->
        [one] Suspendre { $count } heure
       *[other] Suspendre { $count } heures
    }
panel-snooze-today = Suspendre jusqu’à { $time }
panel-snooze-tomorrow = Suspendre jusqu’à demain, { $time }
panel-snooze-end = Reprendre les notifications
panel-snoozed = Notifications suspendues jusqu’à { $time }.
panel-resume = Reprendre
panel-quiet-now = Les notifications attendent la fin des heures calmes.
panel-mailbox-paused = { $mailbox } est en pause

## The panel: the list of mail

panel-mail = Courrier
panel-filter-all = Tous
panel-filter-unseen = Nouveaux
panel-all-mailboxes = Toutes les boîtes
panel-mark-all-seen = Tout marquer comme vu
panel-mark-these-seen = Marquer ceux-ci comme vus
panel-mark-new = Marquer comme nouveau
panel-marked-seen =
    { $count ->
        [one] { $count } message marqué comme vu
       *[other] { $count } messages marqués comme vus
    }
panel-search = Rechercher un message
panel-search-hint = Nom, adresse ou objet
panel-search-end = Fermer la recherche
panel-matches =
    { $count ->
        [one] { $count } message trouvé
       *[other] { $count } messages trouvés
    }
panel-no-match = Aucun message ne correspond ici.
panel-show-all = Afficher tout le courrier
panel-no-mail-yet = Le courrier que voit Tellwatch s’affichera ici.
panel-new = Nouveau :
panel-sender-unknown = Expéditeur inconnu
panel-only-counted = La balise a seulement compté ce message. QMail l’affichera.
panel-no-subject-yet = QMail affichera son objet.
panel-kind-receipt = accusé
panel-kind-deletion = suppression
panel-kind-other = avis
panel-tag-edited = modifié
panel-tag-earlier = antérieur
panel-tag-blocked = bloqué
panel-tag-muted = en sourdine
panel-tag-ignored = ignoré
panel-tag-important = important
panel-tag-uncollected = pas encore relevé
panel-tag-binned = à la corbeille
panel-tag-deleted = supprimé
panel-tag-lost = perdu
panel-tag-download-failed = non téléchargé

## The panel: one mail

panel-progress = Où en est ce message
panel-progress-announced = Annoncé
panel-progress-collected = Relevé par QMail
panel-progress-downloaded = Téléchargé
panel-progress-read = Lu
panel-tracing = Interrogation des serveurs qui stockent ce message…
panel-download-yes = Il peut être téléchargé maintenant.
panel-download-unknown = On ne sait pas s’il peut être téléchargé.
panel-servers-down = Sans réponse :
panel-from = De
panel-to = À
panel-sent = Envoyé
panel-arrived = Arrivé
panel-beacon = Balise
panel-via-qmail = inconnue ; QMail l’a eu en premier
panel-size = Taille
panel-attachments = Fichiers joints
panel-id = ID
panel-copy-id = Copier l’ID
panel-sender = Cet expéditeur
panel-sender-notify = Me notifier
panel-sender-important = Important : même aux heures calmes
panel-sender-mute = Sourdine : sans notification
panel-sender-ignore = Ignorer : arrive comme vu
panel-sender-give-name = Nommer cet expéditeur…
panel-sender-name = Votre nom pour { $address }

## The panel: buttons beside advice

panel-fetch-earlier = Consulter quand même
panel-test-again = Retester
panel-test-again-risk = Tellwatch ne demandera à cette balise que le courrier à venir, pour toutes vos boîtes. Si elle est toujours obsolète, le premier est perdu, sauf si QMail le relève avant.
panel-allow-old-encryption = Autoriser l’ancien chiffrement
panel-allow-old-encryption-risk = Avec l’ancien chiffrement, une personne qui écoute votre réseau peut retrouver la clé de votre boîte pour cette balise et voir qui vous écrit. Elle provoque peut-être cette panne dans ce but : ne l’autorisez que sur un réseau de confiance.
panel-accept-locked = Surveiller seulement si QMail est ouvert
panel-change-address = Modifier l’adresse…
panel-choose-data-folder = Choisir le dossier QMail…
panel-show-network = Voir le réseau
panel-to-beacon = Afficher la balise
panel-learn-more = En savoir plus

## The panel: beacons

panel-beacons = Balises
panel-role-main = principale
panel-role-backup = secours
panel-line-skew = écart { $skew }
panel-line-skew-web = écart web { $skew }
panel-line-backlog = { $count } en mémoire
panel-notes = À savoir
panel-notes-action = Demande votre attention
panel-notes-none = Rien d’autre pour l’instant.
panel-notes-beacons = RAIDA { $raida } : pourquoi, et que faire
panel-mailboxes-count =
    { $count ->
        [one] { $count } boîte
       *[other] { $count } boîtes
    }
panel-catching-up = Rattrapage : { $done } sur { $total }
panel-beacon-title = Balise de { $mailbox }
panel-beacon-hint = Une balise est un serveur RAIDA où les expéditeurs annoncent votre courrier.
panel-backlog = Messages en mémoire (stock)
panel-backlog-hint = Une balise garde trace de chaque message 30 jours, même après sa lecture
panel-skew = Écart d’horloge
panel-skew-hint = Avance de l’horloge de cet ordinateur sur celle de la balise
panel-skew-web-hint = L’avance de l’horloge de cet ordinateur sur le serveur web de ce RAIDA
panel-skew-none = les horloges concordent
panel-skew-ahead = cet ordinateur avance de { $duration }
panel-skew-behind = cet ordinateur retarde de { $duration }
panel-skew-by-web = { $value }, selon son serveur web
panel-rtt = Temps de réponse
panel-last-contact = Dernier contact
panel-was = avant : { $value }
panel-not-reported = non indiqué par la balise
panel-week = 7 derniers jours
panel-uptime = En service { $share } du temps connu ({ $duration })
panel-uptime-unknown = Rien n’est encore connu sur cette période.
panel-strip = En service : { $up }. En panne : { $down }. Inconnu : { $unknown }.
panel-health-up = En service
panel-health-down = En panne
panel-health-partial = Connu en partie
panel-health-unknown = Inconnu
panel-outages = Pannes
panel-outage-so-far = depuis { $duration }
panel-outage-not-counted = Non imputée à la balise
panel-show-outages =
    { $count ->
        [one] Afficher { $count } panne
       *[other] Afficher les { $count } pannes
    }
panel-show-fewer = Afficher moins
panel-other-mailboxes = Cette balise et vos autres boîtes
panel-copy-report = Copier un rapport d’assistance
panel-report-copied = Rapport copié. Vous pouvez le partager sans risque.
panel-address-title = Adresse de RAIDA { $raida }
panel-address-now = Tellwatch cherche actuellement cette balise à l’adresse { $endpoint }.
panel-address-field = Hôte et port
panel-address-hint = Laissez vide, et Tellwatch trouvera l’adresse tout seul.
panel-add-beacon = Ajouter une balise
panel-add-beacon-hint = La plupart des boîtes n’utilisent que RAIDA 11 et 14. Ajoutez une balise si des expéditeurs y déposent aussi votre courrier.
panel-remove-beacon = Retirer cette balise…
panel-remove-beacon-question = Ne plus surveiller RAIDA { $raida } ? Le courrier que des expéditeurs y déposent passera inaperçu.
panel-legacy-fetch = Surveiller sans le test…
panel-legacy-fetch-yes = Prendre le risque
panel-legacy-fetch-on = Vous avez choisi de surveiller les balises de cette boîte sans le test.
panel-legacy-fetch-off = Ne surveiller que les balises testées
panel-server = Serveur

## The panel: a beacon's details. Wait, Ping and Peek are the protocol's names.

panel-details = Détails
panel-steps = Jusqu’où est allé le dernier essai
panel-step-name = Adresse
panel-step-connection = Connexion
panel-step-answer = Réponse
panel-step-key = Clé
panel-step-mail = Courrier
panel-step-passed = réussite
panel-step-failed = échec
panel-step-current = en attente
panel-step-not-reached = étape non atteinte
panel-mode = Courrier détecté
panel-mode-wait = dès son arrivée (Wait)
panel-mode-ping = dès son arrivée (Ping)
panel-mode-peek = par consultation régulière (Peek)
panel-mode-count = par comptage, sans expéditeurs
panel-mode-health = pas sur cette balise
panel-encryption = Chiffrement
panel-encryption-new = type 4, le plus sûr
panel-encryption-old = type 1, l’ancien
panel-encryption-unused = type 1, pour les contrôles d’état seuls
panel-seen-here = Messages vus ici
panel-since = Dans cet état depuis
panel-last-look = Dernière consultation
panel-endpoint = Adresse
panel-source = Source de l’adresse
panel-source-setting = vos réglages
panel-source-qmail = liste de QMail (raida_ips.csv)
panel-source-built-in = Tellwatch lui-même
panel-error = Dernière erreur
panel-rtt-typical = Répond en général en { $time }
panel-rtt-slowest = au pire { $time }
panel-rtt-none = Aucune réponse n’a encore été mesurée.
panel-status-time = Heure de la balise
panel-status-unacked = Non acquittés
panel-status-oldest = Plus ancien message
panel-status-newest = Dernier message
panel-status-cursor = Dernier curseur
panel-status-retention = Garde le courrier
panel-status-polls = Requêtes en attente
panel-status-hold = Attente maximale
panel-status-sweep = Intervalle de balayage
panel-status-sweep-none = aucun : chaque attente finit à l’heure
panel-status-records = Messages par réponse
panel-status-records-none = sans limite
panel-status-bytes = Réponse maximale
panel-status-commands = Commandes
panel-status-device = ID d’appareil vu
panel-status-version = Version de Status

## The panel: the network

panel-network = Réseau RAIDA
panel-network-asking = Interrogation des 25 serveurs…
panel-network-beacon = Votre balise
panel-network-mail-server = Stocke le courrier
panel-network-silent = Sans réponse

## The panel: settings

panel-settings = Réglages
panel-mailboxes = Boîtes aux lettres
panel-add-mailbox = Ajouter une boîte
panel-export = Exporter pour un serveur…
panel-exported = L’export a été enregistré
panel-export-phone-off = Couper ici les alertes sur le téléphone
panel-coverage-full = surveillée
panel-coverage-standby = surveillée, secours en réserve
panel-coverage-partial = surveillée en partie
panel-coverage-none = non surveillée
panel-coverage-paused = en pause
panel-coverage-with-qmail = surveillée si QMail est ouvert
panel-notifications = Notifications
panel-sound = Émettre un son
panel-hide-details = Masquer l’expéditeur et l’objet
panel-hide-details-hint = Dans les notifications et le menu de l’icône
panel-outage-alerts = Me signaler les pannes
panel-outage-alerts-hint = Quand une balise reste en panne, et à son retour
panel-quiet-hours = Heures calmes
panel-quiet-hours-hint = Retenir les notifications, puis afficher un résumé
panel-quiet-from = De
panel-quiet-to = À
panel-send-test = Envoyer une notification test
panel-test-sent = Notification test envoyée
panel-on = activées
panel-off = désactivées
panel-muted-senders = Expéditeurs en sourdine
panel-unmute = Réactiver
panel-ignored-senders = Expéditeurs ignorés
panel-unignore = Ne plus ignorer
panel-important-senders = Expéditeurs importants
panel-named-senders = Expéditeurs que vous avez nommés
panel-general = Général
panel-language = Langue
panel-language-system = Celle du système
panel-language-note = Les traductions ont été faites par un modèle de langage et n’ont pas été relues.
panel-start-at-login = Lancer à l’ouverture de session
panel-web-time = Vérifier l’horloge de cet ordinateur
panel-web-time-hint = Interroge toutes les 6 heures les serveurs web de vos balises
panel-not-in-demo = Indisponible dans la démo
panel-quit = Quitter Tellwatch
panel-about = À propos de Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Ouvrir le manuel (en anglais)
panel-about-settings = Ouvrir le dossier des réglages
panel-about-logs = Ouvrir le dossier des journaux

## The panel: one mailbox

panel-name = Nom
panel-name-taken = Une autre boîte porte déjà ce nom. Choisissez-en un autre.
panel-pause = Mettre en pause
panel-notify = Me signaler le courrier de
panel-notify-everyone = Tous
panel-notify-contacts = Contacts seuls
panel-notify-nobody = Personne
panel-notify-no-contacts = Vos contacts sont dans le dossier de QMail, que Tellwatch ne lit pas. Choisissez ce dossier ci-dessous.
panel-own-quiet-hours = Ses propres heures calmes
panel-own-quiet-hours-hint = À la place des heures générales
panel-qmail = QMail
panel-program-starts = « Ouvrir QMail » lance { $program }
panel-program-unknown = Tellwatch n’a pas trouvé le programme QMail.
panel-program-title = Où est QMail ?
panel-program-hint = Choisissez le programme que vous lancez pour lire votre courrier. Tellwatch s’en souviendra.
panel-choose-program = Choisir le programme…
panel-find-program = Le trouver pour moi
panel-keys-from = Les clés de { $address } sont lues dans { $source }
panel-only-with-qmail = Seulement si QMail est ouvert
panel-only-with-qmail-hint = La pièce a un mot de passe : c’est donc QMail qui signale le courrier à Tellwatch. Activez ceci si cela vous convient.
panel-correct-address = Adresse mal saisie ? Corrigez-la ici.
panel-correct-address-hint = Sous une autre adresse, Tellwatch recommence sa liste de courrier.
panel-remove-mailbox = Retirer cette boîte…
panel-remove-question = Ne plus surveiller { $address } ? Votre courrier et votre pièce restent intacts.
panel-remove = Retirer
panel-removed = Boîte { $address } retirée

## The panel: set-up

panel-welcome = Bienvenue dans Tellwatch
panel-welcome-promise = Sachez quand un QMail arrive
panel-welcome-hint = Tellwatch surveille votre boîte, et vous prévient chaque fois qu’il ne le peut pas.
panel-look = Chercher ma boîte
panel-look-again = Chercher encore
panel-searching = Recherche de votre boîte…
panel-none-found = Aucune boîte trouvée. Choisissez le dossier de QMail, ou le fichier reçu avec votre adresse.
panel-choose-mailbox = Boîtes à surveiller
panel-set-up-already = configurée
panel-name-example = Un nom, par exemple Travail
panel-locked = Une pièce avec mot de passe
panel-locked-hint = Tellwatch ne peut pas la lire. Avec son adresse, il peut quand même vous signaler le courrier tant que QMail est ouvert.
panel-locked-alone = Tellwatch ne peut pas lire cette pièce, et elle n’est pas dans le dossier de QMail : aucun courrier ne serait signalé. Choisissez plutôt le dossier de QMail.
panel-renamed = Un fichier de clés renommé
panel-renamed-hint = Son nom d’origine indiquait sa boîte : Tellwatch a donc besoin de l’adresse.
panel-mailbox-address = Adresse de la boîte
panel-address-example = par ex. { $address }
panel-drop-hint = Déposez ici le dossier QMail, une pièce ou un zip
panel-choose-file = Choisir un fichier…
panel-choose-folder = Choisir un dossier…
panel-try-demo = Essayer la démo
panel-dialog-file = Choisissez le fichier de votre boîte
panel-dialog-folder = Choisissez le dossier de QMail
panel-dialog-program = Choisissez le programme QMail
panel-review = Avant de continuer
panel-review-hint = Tellwatch a essayé vos balises, les serveurs qui annoncent votre courrier. Rien n’a encore été modifié.
panel-review-accepted = répond et connaît cette boîte.
panel-review-answers = répond.
panel-review-locked = La pièce est verrouillée : le courrier n’est signalé que si QMail est ouvert. L’adresse ne peut pas être testée : revenez en arrière si elle est erronée.
panel-review-refused = C’est peut-être une ancienne copie, ou la clé d’une autre boîte. Revenez en arrière et choisissez le dossier de QMail.
panel-review-offline = Vous pouvez terminer maintenant. Tellwatch continue d’essayer.
panel-review-present = { $address } est déjà configurée, avec { $source }. Avec une ancienne copie ou une sauvegarde à sa place, le courrier risque de passer inaperçu.
panel-review-replace = Utiliser ceci à la place
panel-result = Configuration terminée
panel-result-last-step = Une dernière étape
panel-result-testing = Connexion à vos balises…
panel-result-open-qmail = Ouvrez QMail pour terminer
panel-result-running = Test de votre balise…
panel-result-needs-mail = Envoyez-vous un courrier pour terminer
panel-result-full = Votre courrier est surveillé
panel-result-partial = Une partie de votre courrier peut passer inaperçue
panel-result-none = Votre courrier n’est pas détecté
panel-result-with-qmail = Le courrier n’est détecté que si QMail est ouvert
panel-result-paused = Votre boîte est en pause
panel-result-hint = Tellwatch continue de fonctionner une fois cette fenêtre fermée. Cliquez sur son icône d’enveloppe pour y revenir.
panel-result-later-hint = Vous pouvez fermer cette fenêtre. Le test se lance tout seul dès que QMail est ouvert.
panel-test-progress = Avancement de la configuration
panel-test-added = Ajouter la boîte
panel-test-tested = Tester la balise
panel-copy-address = Copier mon adresse
panel-done = Terminé
panel-later = Plus tard
