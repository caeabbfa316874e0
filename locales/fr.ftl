### French. Translated from en.ftl by a model, and not reviewed.

language-name = Français

## Units and lists

unit-seconds = { $count } s
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
unit-milliseconds = { $count } ms
unit-bytes =
    { $count ->
        [one] { $count } octet
       *[other] { $count } octets
    }
unit-kilobytes = { $count } ko
unit-megabytes = { $count } Mo
list-next = { $list }, { $item }
list-last = { $list } et { $item }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

## Shared by the command line, the tray and the panel

open-qmail = Ouvrir QMail
mark-seen = Marquer comme vu
fetching-risk = Une balise à jour garde votre courrier après que Tellwatch l’a consulté. Une balise obsolète l’efface, parfois plusieurs messages, avant que QMail ne les reçoive. Tellwatch cesse alors de la consulter et nomme les expéditeurs, pour que vous puissiez leur demander un nouvel envoi.
fetching-earlier-risk = Si une balise est obsolète, consulter maintenant fait perdre tout le courrier qui y attend et que QMail n’a pas relevé. Ouvrir d’abord QMail est sans risque.

## Joining words

verbatim = { $text }
beside = { $first } · { $second }
sentences = { $first } { $second }
of-mailbox = { $mailbox } : { $words }
titled = { $title } : { $body }
demo-title = { $title } (démo)

## The headline, and the detail that follows it in lower case

headline-no-mail = Aucun nouveau message
headline-no-mail-seen = Aucun nouveau message détecté
headline-new =
    { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
headline-earlier-unchecked = Courrier antérieur non vérifié
headline-may-be-waiting = Du courrier attend peut-être
headline-only-with-qmail = Surveillé seulement si QMail est ouvert
headline-not-watching = Courrier non surveillé
headline-cannot-check = Courrier invérifiable depuis { $since }
headline-catching-up = Rattrapage…
headline-connecting = Connexion…
headline-paused = En pause
headline-no-mailbox = Pas encore de boîte
headline-unknown = Impossible de savoir s’il y a du courrier
detail-watching =
    { $count ->
        [1] la balise est surveillée
        [2] les deux balises sont surveillées
       *[other] les { $count } balises sont surveillées
    }
detail-last-look = dernière consultation : { $time }
detail-earlier-unchecked = courrier antérieur non vérifié
detail-new-mail-only = le courrier qui arrive désormais est signalé
detail-locked = la pièce est verrouillée par un mot de passe
detail-catching-up = lecture du contenu des balises
detail-connecting = on ne sait pas encore s’il y a du courrier
detail-paused = le courrier n’est pas surveillé
detail-no-mailbox = ajoutez-en une pour commencer
detail-some-paused = { $count } en pause
detail-may-be-missing = la liste est peut-être incomplète
detail-more-unwatched =
    { $count ->
        [one] { $count } autre balise non surveillée
       *[other] { $count } autres balises non surveillées
    }

## A beacon that is well. Each .brief follows "RAIDA 14", and also "RAIDA 11 and 14".

beacon-is = RAIDA { $raida } { $state }
beacon-lasting = { $state } depuis { $duration }
state-paused = Cette boîte est en pause : rien n’est demandé.
    .brief = en pause
state-connecting = Tellwatch cherche encore à savoir si cette balise a du courrier.
    .brief = en cours de connexion
state-catching-up = Tellwatch lit le courrier que contient cette balise.
    .brief = en rattrapage
state-counting = Cette balise supprime le courrier récupéré : Tellwatch ne lit donc que son décompte, une fois par minute.
    .brief = en mode comptage
state-polled = Tellwatch cherche du courrier ici toutes les 30 secondes.
    .brief = en vérification périodique
state-looking = Tellwatch consulte tout le contenu de cette balise toutes les 30 secondes.
    .brief = sous surveillance
state-watching = Cette balise signale le nouveau courrier à Tellwatch dès son arrivée.
    .brief = sous surveillance
slip-count = Les expéditeurs sont inconnus, et le courrier que QMail relève entre deux comptages peut passer inaperçu.
slip-peek = Le courrier d’un expéditeur dont l’horloge retarde peut être signalé en retard, et celui que QMail relève en premier peut passer inaperçu.
span-reachable = joignable
span-our-network = le réseau de cet ordinateur était coupé

## Faults. The value says what it means. .brief is as above, .advice says what to do, .hint names the command for a
## terminal, .span labels the history, and .detail follows the headline.

fault-cannot_store = Tellwatch ne peut pas écrire dans sa base de données : le courrier attend sur la balise.
    .brief = en attente
    .advice = Libérez de l’espace disque, ou fermez le programme qui a ouvert la base de données de Tellwatch.
    .span = en attente : courrier impossible à stocker
fault-settings_broken = Les réglages sont illisibles : les derniers réglages valides restent en vigueur. { $error }
fault-permits_broken = Ce que Tellwatch a appris des balises ne peut pas être lu ou enregistré. { $error }
fault-cannot_notify = Impossible d’afficher les notifications : { $cause }.
fault-files_not_followed = Tellwatch n’est pas averti des changements du dossier de QMail : il le consulte toutes les 30 secondes.
fault-command_failed = { $failure } De nouveaux essais auront lieu pendant environ une heure.
fault-push_failing = { $failure } Tellwatch continue d’essayer.
fault-our_network = Aucun serveur RAIDA ne répond : le problème vient sans doute du réseau de cet ordinateur.
    .brief = hors d’atteinte
    .advice = Vérifiez votre connexion, votre VPN ou votre pare-feu.
    .detail = aucun RAIDA ne répond, sans doute à cause du réseau de cet ordinateur
fault-portal = Ce réseau répond par sa propre page web, comme lorsqu’il faut s’identifier.
    .brief = hors d’atteinte
    .advice = Ouvrez un navigateur et identifiez-vous sur le réseau.
    .detail = ce réseau vous demande de vous identifier
fault-our_clock =
    { $direction ->
        [ahead] L’horloge de cet ordinateur est déréglée : elle avance de { $offset } sur deux balises qui concordent.
       *[behind] L’horloge de cet ordinateur est déréglée : elle retarde de { $offset } sur deux balises qui concordent.
    }
    .advice = Mettez-la à l’heure dans les réglages du système.
fault-folder_hangs = Le dossier qui contient cette boîte ne répond pas.
    .brief = sans surveillance : le dossier ne répond pas
    .advice = Reconnectez son disque ou son partage réseau, ou indiquez à Tellwatch le nouvel emplacement du dossier.
fault-awaiting_coin = La pièce n’est pas dans son portefeuille, comme lorsque QMail change ses clés. Cela prend jusqu’à cinq minutes.
    .brief = en attente des nouvelles clés de QMail
    .advice = Laissez QMail ouvert. Tellwatch reprendra tout seul, et le courrier attend sur la balise.
fault-stale_key = La balise refuse la clé de cette boîte, que QMail a sans doute changée depuis la création de cette copie.
    .brief = refusant la clé
    .advice = Indiquez à Tellwatch le dossier Client_Data, qui figure dans la barre de titre de QMail.
fault-locked_with_qmail = La balise répond, mais la pièce est verrouillée par un mot de passe : le courrier n’est détecté que si QMail est ouvert.
    .brief = en ligne, mais pièce verrouillée
    .advice = Laissez QMail ouvert, ou retirez le mot de passe du portefeuille Mail.
    .hint = Si cela vous convient, lancez `tellwatch set { $mailbox } --only-with-qmail yes`.
fault-locked_accepted = La pièce est verrouillée par un mot de passe : le courrier n’est détecté que si QMail est ouvert.
    .brief = sous surveillance seulement si QMail est ouvert
fault-qmail_unreadable = La base de données de QMail est illisible : des noms et des objets peuvent manquer, et le courrier lu dans QMail compte encore comme nouveau.
fault-qmail_differs = Il manque { $missing } dans la base de données de QMail : certains noms, objets ou marquages peuvent manquer.
fault-hosts_misplaced = La ligne { $line } de raida_ips.csv porte le port d’un autre RAIDA : Tellwatch se fie aux ports.
    .advice = Ouvrez QMail pour qu’il mette à jour sa liste de serveurs.
fault-hosts_unreadable = Les adresses des balises sont illisibles dans raida_ips.csv : Tellwatch utilise les siennes, peut-être périmées.
    .advice = Ouvrez QMail pour qu’il mette à jour sa liste de serveurs.
fault-no_network = Cet ordinateur n’a aucun accès à la balise.
    .brief = hors d’atteinte
    .advice = Vérifiez votre Wi-Fi, votre câble ou votre VPN.
    .span = hors d’atteinte : pas de réseau
fault-dns = Le nom de la balise n’a pas pu être converti en adresse.
    .brief = hors d’atteinte
    .advice = Vérifiez votre connexion, et identifiez-vous si le réseau le demande.
    .span = hors d’atteinte : nom introuvable
fault-refused = L’ordinateur de la balise est là, mais son service de courrier est arrêté.
    .brief = hors d’atteinte
    .advice = Patientez, Tellwatch réessaie ; si cela dure, ouvrez QMail pour qu’il mette à jour sa liste de serveurs.
    .span = hors d’atteinte : connexion refusée
fault-timeout = La balise ne répond pas : elle est en panne, ou quelque chose la bloque en chemin.
    .brief = hors d’atteinte
    .advice = Patientez, ou essayez un autre réseau : certains pare-feu bloquent les ports du RAIDA.
    .span = hors d’atteinte : pas de réponse
fault-closed = La balise a coupé sans répondre, comme lorsqu’elle redémarre.
    .brief = hors d’atteinte
    .advice = Patientez, Tellwatch réessaie.
    .span = hors d’atteinte : connexion coupée
fault-web_page = Une page web répond à la place de la balise.
    .brief = hors d’atteinte
    .advice = Ouvrez QMail pour qu’il mette à jour sa liste de serveurs, ou essayez un autre réseau.
fault-key_refused = La balise refuse la clé de cette boîte.
    .brief = refusant la clé
    .advice = Ouvrez QMail et laissez-le réparer la pièce ; Tellwatch prendra la nouvelle clé tout seul.
    .span = rejet : clé refusée
fault-coin_unknown = La balise ne connaît pas cette boîte.
    .brief = refusant la boîte
    .advice = Ouvrez QMail, laissez-le réparer la pièce, et vérifiez que la bonne boîte a été ajoutée.
    .span = rejet : boîte inconnue
fault-wrong_raida = Un autre RAIDA répond à cette adresse.
    .brief = en erreur
    .advice = Ouvrez QMail pour qu’il mette à jour sa liste de serveurs, ou corrigez l’adresse de la balise.
    .hint = Pour la corriger, lancez `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
    .span = erreur : un autre RAIDA a répondu
fault-rate_limited = La balise a reçu trop de requêtes pour cette boîte.
    .brief = limitant les requêtes
    .advice = Patientez pendant que Tellwatch ralentit, et fermez tout autre exemplaire de QMail.
    .span = erreur : trop de requêtes
fault-server_error = La balise répond, mais signale une erreur interne.
    .brief = en erreur
    .advice = Patientez et, si cela dure, envoyez le rapport à l’assistance de QMail.
    .span = erreur : problème du serveur
fault-no_mail_service = Ce RAIDA répond, mais ne gère aucun courrier : il ne peut pas servir de balise.
    .brief = sans service de courrier
    .advice = Ouvrez QMail pour qu’il mette à jour sa liste de serveurs, ou corrigez l’adresse de la balise.
    .hint = Pour la corriger, lancez `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
fault-bad_length = Selon la balise, la requête n’a pas la bonne longueur : elle utilise donc une autre version du protocole.
    .brief = en erreur
    .advice = Mettez Tellwatch à jour et, si cela dure, envoyez le rapport à l’assistance de QMail.
fault-bad_terminator = Selon la balise, la requête ne se termine pas comme prévu : quelque chose la modifie peut-être en chemin.
    .brief = en erreur
    .advice = Essayez un autre réseau et, si cela dure, envoyez le rapport à l’assistance de QMail.
fault-server_storage = La balise répond, mais ne peut pas utiliser ses propres fichiers.
    .brief = en erreur
    .advice = Patientez et, si cela dure, envoyez le rapport à l’assistance de QMail.
fault-bad_reply = Les réponses de la balise sont incohérentes : Tellwatch ne s’y fie pas.
    .brief = en erreur
    .advice = Patientez et, si cela dure, envoyez le rapport à l’assistance de QMail.
    .span = erreur : réponse incorrecte
fault-withheld = La balise dit avoir du courrier, mais ne le remet pas.
    .brief = en erreur
    .advice = Ouvrez QMail pour chercher le courrier et, si cela dure, envoyez le rapport à l’assistance de QMail.
fault-key_missing = La pièce de la boîte n’est plus à sa place : il n’y a pas de clé pour interroger la balise.
    .brief = sans surveillance : clé manquante
    .advice = Branchez le disque qui la contient, ou indiquez à Tellwatch le dossier Client_Data de QMail.
    .span = pas de clé : pièce introuvable
fault-key_locked = La balise répond, mais la pièce est verrouillée par un mot de passe : impossible de lui demander le courrier.
    .brief = en ligne, mais pièce verrouillée
    .advice = Retirez le mot de passe du portefeuille Mail dans QMail, ou ajoutez le dossier Client_Data de QMail.
    .span = pas de clé : pièce verrouillée
fault-not_agreed =
    { $qmail ->
        [beside] Vous n’avez pas autorisé Tellwatch à vérifier le courrier : vous n’en êtes averti que si QMail est ouvert.
       *[absent] Cette balise répond, mais n’est pas surveillée, car vous n’avez pas autorisé Tellwatch à vérifier le courrier.
    }
    .brief =
        { $qmail ->
            [beside] sous surveillance seulement si QMail est ouvert
           *[absent] sans surveillance du courrier
        }
    .advice = Activez la surveillance du courrier pour que les nouveaux messages vous soient signalés ici.
    .hint = Pour l’activer, lancez `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-banned =
    { $qmail ->
        [beside] Le courrier de cette balise ne vous est signalé que si QMail est ouvert, car elle supprime le courrier récupéré.
       *[absent] Cette balise répond, mais son courrier n’est pas surveillé, car elle supprime le courrier récupéré.
    }
    .brief =
        { $qmail ->
            [beside] sous surveillance seulement si QMail est ouvert
           *[absent] sans surveillance du courrier
        }
    .advice = Jusqu’à la mise à jour de la balise, laissez QMail ouvert pour que son courrier vous soit signalé.
    .hint = Après la mise à jour, lancez `tellwatch set { $mailbox } --test-again`.
fault-suspended = Une autre balise a supprimé du courrier récupéré par Tellwatch. Celle-ci pourrait faire de même : elle n’est plus surveillée sans un nouvel accord de votre part.
    .brief = en attente de votre nouvel accord
    .advice = Vérifiez que QMail reçoit le courrier listé ici, puis réactivez la surveillance.
    .hint = Pour l’activer, lancez `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-earlier_unchecked = Le courrier antérieur n’a pas été vérifié : pour l’instant, Tellwatch ne demande que le nouveau courrier, au cas où une balise serait obsolète.
    .brief = nouveau courrier seulement
    .advice = Ouvrez QMail une minute pour le courrier antérieur.
    .hint = Lancez `tellwatch open { $mailbox }` ou, pour consulter quand même, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = Le courrier antérieur n’a pas été vérifié : pour l’instant, Tellwatch ne demande que le nouveau courrier, au cas où une balise serait obsolète.
    .brief = nouveau courrier seulement
    .advice = Le courrier antérieur sera vérifié 15 minutes après le prochain message.
    .hint = Pour consulter quand même, lancez `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_awaited = Le courrier antérieur n’a pas encore été vérifié. QMail est ouvert, et Tellwatch le laisse relever d’abord.
    .brief = nouveau courrier seulement
    .advice = En attente de QMail : laissez-le ouvert une minute.
fault-list_cut = Cette balise contient plus qu’elle ne peut lister en une fois : la liste est peut-être incomplète.
    .advice = Ouvrez QMail pour voir le courrier le plus ancien.
fault-odd_record = Une annonce endommagée a peut-être masqué les suivantes.
    .advice = Regardez dans QMail.
fault-reply_lost = Une réponse s’est perdue. Si cette balise supprime ce qui est récupéré, un message a pu disparaître avec elle.
fault-wait_unusable = La méthode récente de cette balise pour annoncer le courrier échoue : une plus ancienne est utilisée.
fault-future_tell = Un message est daté dans le futur ici : Tellwatch consulte périodiquement au lieu d’attendre.
fault-pings_end_early = L’attente est sans cesse interrompue ici, peut-être par QMail : Tellwatch consulte périodiquement pendant un temps.
fault-clock_skew =
    { $direction ->
        [ahead] L’horloge de cet ordinateur avance de { $offset } sur celle de cette balise. Aucun message n’est manqué pour autant.
       *[behind] L’horloge de cet ordinateur retarde de { $offset } sur celle de cette balise. Aucun message n’est manqué pour autant.
    }
fault-moved = Le fichier raida_ips.csv de QMail n’est plus à jour : cette balise est passée de { $old } à { $new }, où elle est surveillée.
    .advice = Ouvrez QMail pour qu’il mette à jour sa liste de serveurs.
fault-mail_deleted = RAIDA { $raida } est obsolète et supprime le courrier récupéré : Tellwatch n’y récupère plus rien. { $loss }
fault-mail_lost = RAIDA { $raida } a perdu du courrier qu’il gardait, peut-être à cause d’une panne. Tellwatch continue de le surveiller. { $loss }
# Earlier versions stored this one. $mails is a list of mail-taken-one.
fault-mail_taken =
    RAIDA { $raida } est obsolète et supprime le courrier récupéré : Tellwatch n’y récupère plus rien. { $count ->
        [0] QMail a tout le courrier que Tellwatch y a vu.
        [one] QMail risque de ne jamais recevoir { $count } message : { $mails }. Demandez qu’on vous le renvoie.
       *[other] QMail risque de ne jamais recevoir { $count } messages : { $mails }. Demandez qu’on vous les renvoie.
    }
fault-gap = RAIDA { $raida } n’a pas été surveillé pendant { $away }, et garde le courrier { $kept }. Le courrier du début de cette période a pu expirer ; contactez les personnes dont vous attendiez un message.
fault-cursor_expired = RAIDA { $raida } a effacé du courrier plus tôt que prévu alors qu’il n’était pas surveillé : des messages ont pu expirer sans être vus ; contactez les personnes dont vous en attendiez.
fault-record_passed = Une annonce endommagée sur RAIDA { $raida } a peut-être masqué les suivantes.
    .advice = Regardez dans QMail.
fault-mail_pending = { $mail } n’est pas parti, bien que QMail l’affiche comme envoyé. En attente depuis : { $since }.
    .advice = Ouvrez QMail et laissez-le ouvert : il ne réessaie qu’à ce moment-là.
fault-mail_failed = { $mail } n’est pas parti, bien que QMail l’affiche comme envoyé. QMail a abandonné (premier essai : { $since }).
    .advice = Renvoyez-le.
fault-rebuilt = La base de données de Tellwatch était endommagée ou perdue, et a été recréée. Les messages d’avant figurent comme courrier antérieur.
    .advice = Regardez dans QMail s’il en reste à lire.
typed-address =
    .advice = L’adresse de cette balise a été saisie à la main. Vérifiez-la, ou retirez-la pour que Tellwatch trouve la balise seul.
    .hint = Pour la corriger, lancez `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
notification-service-hangs = le service de notifications ne répond pas
command-exited = La commande { $setting } a échoué ({ $status }).
command-not-started = La commande { $setting } n’a pas pu être lancée : { $cause }.
command-stopped = La commande { $setting } a été arrêtée après { $duration }.

## Notifications, and lines about mail

outage-blind = Impossible de vérifier le courrier
outage-partial = Du courrier peut passer inaperçu
outage-body = { $beacons }.
outage-for = Pour { $mailboxes }
recovery-partial = Courrier de nouveau surveillé, en partie
recovery-watching = Courrier de nouveau surveillé
recovery-back = Les balises sont de retour
recovery-body = Toutes les balises répondent de nouveau.
tell-new = Nouveau message
    .from = Nouveau message de { $sender }
tell-mail = Message
    .from = Message de { $sender }
tell-earlier = Message antérieur
    .from = Message antérieur de { $sender }
tell-edited = Message modifié
    .from = Message modifié de { $sender }
tell-receipt = Accusé de lecture
    .from = Accusé de lecture de { $sender }
tell-deletion = Suppression
    .from = Suppression par { $sender }
tell-other = Avis
    .from = Avis de { $sender }
tell-with-contents = { $tell } : { $contents }
mail-attachments =
    { $count ->
        [one] { $count } fichier joint
       *[other] { $count } fichiers joints
    }
mail-several =
    { $count ->
        [one] { $count } nouveau message
       *[other] { $count } nouveaux messages
    }
mail-open-to-read =
    { $count ->
        [one] Ouvrez QMail pour le lire.
       *[other] Ouvrez QMail pour les lire.
    }
mail-from = De { $senders }
mail-to = À { $mailboxes }
mail-earlier-found = Tellwatch a trouvé du courrier antérieur
mail-earlier-listed =
    { $count ->
        [one] { $count } message antérieur listé, non compté comme nouveau.
       *[other] { $count } messages antérieurs listés, non comptés comme nouveaux.
    }
mail-taken-one = de { $sender } (envoi : { $sent })
loss-named =
    { $count ->
        [one] Pour { $mailbox }, QMail risque de ne jamais recevoir { $count } message : { $mails }. Demandez qu’on le renvoie.
       *[other] Pour { $mailbox }, QMail risque de ne jamais recevoir { $count } messages : { $mails }. Demandez qu’on les renvoie.
    }
loss-none = QMail a tout le courrier de { $mailbox } qui en a disparu.
loss-named-before = Le courrier de { $mailbox } qui manque à QMail est marqué perdu dans la liste.
unsent-mail = Votre message à { $recipients }
    .subject = Votre message « { $subject } » à { $recipients }
unsent-recipients-unknown = plusieurs personnes
warning-title = Avertissement de Tellwatch
warning-read-more = Ouvrez Tellwatch pour le lire.
test-title = Les notifications fonctionnent
test-body = Voici comment Tellwatch vous signale un nouveau message.
push-test-title = Tellwatch peut vous joindre
alarm-title = Tellwatch ne surveille plus
alarm-body = Le nouveau courrier ne sera pas signalé. L’ordinateur est peut-être éteint, en veille ou hors ligne, ou il ne peut pas vérifier le courrier.
alarm-over-title = Tellwatch surveille de nouveau
alarm-over-body = Le courrier arrivé entre-temps sera signalé.
push-failed-ntfy = L’alerte vers le téléphone n’est pas partie : { $cause }.
push-failed-webhook = Le webhook n’a pas été remis : { $cause }.
push-failed-heartbeat = Le signe de vie n’a pas été remis : { $cause }.
push-failed-alarm = L’alarme en cas d’arrêt de la surveillance n’a pas pu être réglée : { $cause }.
push-moved = le serveur renvoie à une autre adresse ({ $status }), qu’il faut saisir
push-not-allowed = le serveur exige un jeton d’accès valide ({ $status })
push-unknown-address = le serveur ne connaît pas cette adresse ({ $status }), peut-être à cause d’une faute de frappe
push-too-many = le serveur n’accepte plus de messages d’ici pour l’instant ({ $status })
push-server-error = le serveur a répondu par une erreur ({ $status })
push-server-too-old = le serveur est trop ancien pour remplacer un message programmé, comme le fait ntfy 2.21
push-no-such-host = le nom du serveur est introuvable, à cause du nom ou du réseau
push-untrusted = aucune connexion sécurisée n’a pu être établie, peut-être parce que cet ordinateur ne fait pas confiance au certificat du serveur
push-unreachable = le serveur est injoignable ({ $cause })
push-proxy = le proxy de cet ordinateur ne l’a pas transmis
push-no-answer = le serveur n’a pas répondu
push-forbidden = la démo, ou TELLWATCH_LOOPBACK_ONLY, n’autorise que cet ordinateur comme serveur
push-service-ntfy = Téléphone
push-service-webhook = Webhook
push-service-heartbeat = Signe de vie
push-service-alarm = Alarme
push-last-delivered = Dernière remise : { $time }
push-never-delivered = Rien n’a encore été remis
push-who-can-read = Les alertes passent par { $server }. Son exploitant peut les lire, ainsi que quiconque apprend l’adresse.
push-subscribe = Installez l’application ntfy sur votre téléphone et abonnez-vous à cette adresse.
push-tested = Le test a été envoyé
request-failed = Cela n’a pas fonctionné

## Where a mail is, and opening QMail

trace-not-mail = C’est un avis sur un autre message : il n’y a rien à télécharger.
trace-announced = Ouvrez QMail pour le relever et le lire.
trace-collected = QMail le connaît : ouvrez-le dans QMail pour le télécharger.
trace-downloaded = Il est sur cet ordinateur : ouvrez QMail pour le lire.
trace-body-downloaded = Son texte est sur cet ordinateur. QMail va chercher une pièce jointe sur les serveurs quand vous cliquez dessus.
trace-read = Vous l’avez lu, et il est dans QMail.
trace-binned = Il est dans la corbeille de QMail.
trace-deleted = Vous l’avez supprimé dans QMail.
trace-taken = La balise l’a perdu avant que QMail le relève : demandez à l’expéditeur de le renvoyer.
trace-incomplete = Il ne peut pas être téléchargé, car il est arrivé incomplet sur les serveurs. Demandez à l’expéditeur de le renvoyer.
trace-servers-down =
    { $count ->
        [one] Impossible de le télécharger tant que RAIDA { $servers } ne répond pas. Réessayez plus tard.
       *[other] Impossible de le télécharger tant que RAIDA { $servers } ne répondent pas. Réessayez plus tard.
    }
trace-attachments-down =
    { $count ->
        [one] Vous pouvez lire le texte, mais pas télécharger ses pièces jointes tant que RAIDA { $servers } ne répond pas.
       *[other] Vous pouvez lire le texte, mais pas télécharger ses pièces jointes tant que RAIDA { $servers } ne répondent pas.
    }
network-all-answer = Tous les RAIDA répondent.
network-own-down =
    { $count ->
        [one] Votre balise RAIDA { $raida } ne répond pas : son courrier passe inaperçu. Votre connexion fonctionne : { $answering } des autres répondent.
       *[other] Vos balises RAIDA { $raida } ne répondent pas : leur courrier passe inaperçu. Votre connexion fonctionne : { $answering } des autres répondent.
    }
network-few-down =
    { $count ->
        [one] { $count } RAIDA ne répond pas, ce qui est courant. Votre connexion fonctionne.
       *[other] { $count } RAIDA ne répondent pas, ce qui est courant. Votre connexion fonctionne.
    }
network-many-down = { $count } RAIDA ne répondent pas : certains messages risquent de ne pas se télécharger avant leur retour.
qmail-started = { $program } a été lancé.
qmail-already-open = QMail est déjà ouvert.
source-kept =
    { $kind ->
        [alike] { $mailbox } utilise toujours { $source }, car la pièce s’y trouve aussi et votre choix est peut-être une sauvegarde.
        [locked] { $mailbox } utilise toujours { $source }, car la pièce choisie est verrouillée par un mot de passe.
       *[copy] { $mailbox } utilise toujours { $source }, car une copie cesse de fonctionner quand QMail change ses clés.
    }
missing-just-arrived = Du courrier vient d’arriver
    .advice = Il est en tête de liste.
missing-not-watched = Il attend peut-être là où Tellwatch ne peut pas regarder
    .advice = Ouvrez QMail, qui relève le courrier de chaque balise qu’il peut joindre.
missing-was-down = Une balise était en panne et l’a peut-être refusé
    .advice = Le QMail de l’expéditeur ne réessaie que lorsqu’il est ouvert. Demandez-lui de l’ouvrir et de le laisser ouvert un moment.
missing-nothing = Rien d’autre n’est parvenu à vos balises
    .advice = Chacune est surveillée et vient d’être interrogée. Demandez à l’expéditeur d’ouvrir QMail, qui n’envoie que s’il est ouvert, et de vérifier votre adresse.
missing-no-answer = RAIDA { $raida } n’a pas encore répondu.
missing-outage = RAIDA { $raida } était en panne de { $from } à { $to }
missing-unseen =
    { $count ->
        [one] { $count } nouveau message est déjà dans la liste.
       *[other] { $count } nouveaux messages sont déjà dans la liste.
    }
missing-ignored = Le courrier d’un expéditeur ignoré est listé comme vu.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch ne peut pas démarrer : { $cause }. Fermez des programmes et réessayez.
error-no-home = Cet utilisateur n’a pas de dossier personnel. Indiquez un de vos dossiers dans { $variable }.
error-no-such-path = { $path } n’existe pas. Vérifiez le chemin.
error-path-hangs = { $path } ne répond pas. Reconnectez son disque ou son partage réseau, puis réessayez.
error-reading = Impossible de lire { $path } : { $cause }. Vérifiez que vous avez le droit de l’ouvrir.
error-writing = Impossible d’écrire { $path } : { $cause }. Vérifiez ses autorisations et l’espace disque libre.
error-not-a-file = { $path } n’est pas un fichier ordinaire. Choisissez un fichier ou un dossier.
error-too-large = { $path } dépasse { $limit } Mio, soit plus que Tellwatch ne lit. Vérifiez que c’est le bon fichier.
error-path-not-unicode = Ce chemin n’est pas en Unicode valide. Renommez le dossier et réessayez.
error-newer-version = { $path } a été écrit par une version plus récente de Tellwatch, et a été laissé tel quel. Mettez Tellwatch à jour pour l’utiliser.
error-database = La base de données de Tellwatch est inutilisable : { $cause }. Libérez de l’espace disque, ou fermez le programme qui l’a ouverte.
error-printing = Impossible d’écrire les événements : { $cause }. Ceux qui manquent viendront au prochain démarrage.
error-no-answer = Le Tellwatch en cours n’a pas répondu : { $cause }. Quittez-le et relancez-le.
error-not-in-force = La modification est enregistrée, mais le Tellwatch en cours ne l’a pas appliquée. { $cause }
error-unfinished = Impossible de terminer : { $cause }. Réessayez.
error-unknown-request = Le Tellwatch en cours ne connaît pas cette requête ({ $cause }). Quittez-le et relancez-le.
error-watch-is-running = `tellwatch watch` surveille déjà ces boîtes. Arrêtez-le, puis lancez l’application de la zone de notification.
error-not-copied = Copie impossible : { $cause }. Sélectionnez le texte et copiez-le vous-même.
error-report-not-copied = Le rapport n’a pas pu être copié : { $cause }. Réessayez.
error-settings-line = { $path }, ligne { $line } : { $flaw }. Corrigez cette ligne ; le fichier n’a pas été modifié.
error-nothing-changed = Rien n’a été modifié, car { $flaw }.
flaw-encoding = le fichier n’est pas enregistré en UTF-8, ce que permet « Enregistrer sous » dans votre éditeur
flaw-backslash = une barre oblique inverse entre guillemets doubles commence un échappement ; mettez donc le chemin entre guillemets simples, comme dans 'C:\tools\new'
flaw-listed-twice = cette boîte figure deux fois
flaw-device-id = device_id doit être compris entre 2 et 255
flaw-no-beacon = une boîte a besoin d’au moins une balise
flaw-beacon-twice = une balise figure deux fois
flaw-belongs-on-top = { $key } doit figurer en tête du fichier, avant la première ligne entre crochets
flaw-web-address = { $key } doit être une adresse web commençant par https:// ou http://
flaw-topic = l’adresse ntfy doit se terminer par un sujet d’au plus 64 lettres, chiffres, - et _
flaw-token = le jeton d’accès contient une espace ou un autre signe interdit, et doit être recopié
flaw-alarm-needs-ntfy = l’alarme a besoin des alertes sur le téléphone, à activer d’abord
flaw-heartbeat-seconds = heartbeat_seconds doit valoir au moins { $least }
flaw-address-misplaced = une adresse web se place après ntfy, webhook ou heartbeat, sous la ligne [push]
error-no-push = Il n’y a encore rien à tester. Activez les alertes sur le téléphone, ou saisissez un webhook ou un signe de vie.
error-permits-line = La ligne { $line } de { $path } est illisible : aucun courrier n’est récupéré sur les anciennes balises. Restaurez le fichier, ou supprimez-le pour que chaque balise soit retestée.
error-quiet-hours-empty = Les heures calmes ne peuvent pas commencer et finir à la même heure. Choisissez deux heures différentes.
error-raida-id = { $typed } n’est pas un ID de RAIDA. Indiquez un nombre de 0 à 24
error-endpoint = { $typed } n’est pas un hôte suivi d’un port. Écrivez par exemple beacon.example:50011
error-not-an-address = { $typed } n’est pas une adresse QMail. Écrivez-la comme QMail l’affiche, par exemple 51.254@bit.
error-not-a-guid = { $typed } n’est pas l’ID d’un message. Indiquez ses 32 chiffres hexadécimaux, tels que `tellwatch mail` les affiche.
error-no-such-mail = Aucun message listé n’a l’ID { $guid }. `tellwatch mail` affiche ceux qui sont listés.
error-mail-gone = Ce message n’est plus listé. Cherchez-le dans QMail.
error-not-added = La boîte { $mailbox } n’a pas été ajoutée. `tellwatch list` affiche celles qui l’ont été.
error-no-such-mailbox = { $typed } n’est ni une adresse QMail, comme 51.254@bit, ni le nom d’une boîte. `tellwatch list` affiche les deux.
error-name-is-shared = Plusieurs boîtes s’appellent { $typed }. Indiquez plutôt l’adresse.
error-no-mailbox-yet = Aucune boîte n’a été ajoutée : l’emplacement de QMail est inconnu. Ajoutez-en une dans le panneau, ou lancez `tellwatch add`.
error-earlier-needs-agreement = Le courrier antérieur n’est récupéré qu’une fois la surveillance du courrier activée. Activez-la dans le panneau, ou lancez `tellwatch set { $mailbox } --legacy-fetch yes`.
error-earlier-banned = Les balises de cette boîte suppriment le courrier récupéré : Tellwatch ne les consulte pas. Ouvrez QMail pour relever le courrier.
error-no-qmail-program = Le programme QMail est introuvable à côté de son dossier de données. Choisissez-le dans les réglages de la boîte.
    .terminal = Le programme QMail est introuvable à côté de son dossier de données. Choisissez-le dans les réglages de la boîte, ou lancez `tellwatch set { $mailbox } --qmail-program PATH`.
error-not-a-program = { $path } est un dossier, pas un programme. Choisissez-y le programme QMail.
error-qmail-not-started = { $program } n’a pas pu être lancé : { $cause }. Vérifiez que vous avez le droit de l’exécuter, ou choisissez de nouveau le programme QMail.
error-qmail-exited = { $program } s’est arrêté dès son lancement ({ $status }). Lancez-le vous-même pour voir pourquoi, ou choisissez de nouveau le programme QMail.
error-qmail-without-window = La fenêtre de QMail a disparu, mais la partie qui relève le courrier tourne encore, et une seconde la gênerait. Arrêtez le processus « core » d’identifiant { $id } dans le moniteur système, ou redémarrez l’ordinateur. Rouvrez ensuite QMail.
error-none-found = Aucune boîte trouvée aux emplacements habituels. Indiquez le chemin du dossier Client_Data, qui figure dans la barre de titre de QMail.
error-search-hangs = La recherche a rencontré un disque qui ne répond pas. Indiquez le chemin du dossier Client_Data, qui figure dans la barre de titre de QMail.
error-none-usable = Aucune boîte trouvée aux emplacements habituels. { $cause }
error-no-mailbox-in = Il n’y a pas de boîte dans { $path }. Choisissez le dossier Client_Data, qui figure dans la barre de titre de QMail.
error-several-mailboxes = Il y a { $count } boîtes : { $mailboxes }. Choisissez-en une avec --address.
error-not-there = { $mailbox } n’y est pas. Choisissez parmi : { $mailboxes }.
error-not-in-source = { $mailbox } n’est pas dans { $path }. Vérifiez l’adresse dans QMail et saisissez-la de nouveau.
error-locked-needs-address = La pièce est verrouillée par un mot de passe : son adresse est illisible. Indiquez-la avec --address.
error-key-renamed = Le nom de { $path } ne dit pas de quelle boîte il s’agit. Rétablissez son nom, ou indiquez aussi l’adresse.
error-spending-wallet = { $path } contient de l’argent à dépenser, pas une boîte. Choisissez le dossier Client_Data de QMail, ou son portefeuille Mail.
error-wallet-empty = Le portefeuille { $path } est vide. Si QMail est en train de changer ses clés, réessayez dans cinq minutes.
error-not-a-coin = { $path } n’est pas un fichier de pièce. Choisissez le dossier Client_Data de QMail, ou le fichier .bin ou .key de la boîte.
error-no-mailbox-coin = { $path } ne contient aucune pièce pouvant servir de boîte. Choisissez la pièce du portefeuille Mail de QMail.
error-coin-empty = { $path } est vide : ce n’est pas une pièce. Recopiez-le depuis sa source.
error-coin-older = { $path } est une pièce d’un ancien format. Ouvrez-la dans QMail, puis choisissez le dossier Client_Data de QMail.
error-coin-cut-short = { $path } est tronqué. Recopiez-le depuis sa source, ou restaurez une sauvegarde.
error-key-cut-short = { $path } est tronqué : il faut 25 clés. Recopiez-le.
error-key-too-long = { $path } a plus de 25 clés : ce n’est pas une pièce. Recopiez-le depuis sa source.
error-key-damaged = { $path } est endommagé ou tronqué : la clé { $key } ne fait pas 32 chiffres hexadécimaux. Recopiez-le depuis sa source.
error-zip-damaged = Impossible de décompresser { $path }. Décompressez-le vous-même, ou retéléchargez-le.
error-zip-no-coin = { $path } ne contient aucune pièce de boîte. Choisissez le zip reçu avec votre adresse.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Démo : { $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · écart +{ $skew }
tray-beacon-skew-behind = { $beacon } · écart −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } en mémoire
tray-mailbox-watched = { $name } · surveillée
tray-mailbox-partly-watched = { $name } · surveillée en partie
tray-mailbox-not-watched = { $name } · non surveillée
tray-mailbox-only-with-qmail = { $name } · seulement si QMail est ouvert
tray-mailbox-paused = { $name } · en pause
tray-mailbox-with-mail =
    { $count ->
        [one] { $mailbox } · { $count } nouveau
       *[other] { $mailbox } · { $count } nouveaux
    }
tray-more-mailboxes =
    { $count ->
        [one] { $count } autre boîte…
       *[other] { $count } autres boîtes…
    }
tray-mark-all-seen = Tout marquer comme vu
tray-find-qmail = Choisir le programme QMail…
tray-open = Ouvrir Tellwatch
tray-check-now = Vérifier maintenant
tray-snooze = Suspendre les notifications
tray-snooze-hours =
    { $count ->
        [one] Pendant { $count } heure
       *[other] Pendant { $count } heures
    }
tray-snooze-morning = Jusqu’au matin, { $time }
tray-resume = Reprendre les notifications (suspendues jusqu’à { $time })
tray-settings = Réglages…
tray-quit = Quitter Tellwatch

## Notifications

tray-notification-open = Ouvrir
tray-qmail-failed-title = QMail ne s’est pas ouvert
tray-no-notification-service = aucun service de notifications n’est actif
tray-notifications-off = elles sont désactivées pour Tellwatch dans les réglages du système
tray-notifications-all-off = elles sont désactivées pour tous les programmes dans les réglages du système
tray-notifications-forbidden = l’administrateur de cet ordinateur les a désactivées
tray-toasts-unavailable = le service de notifications de Windows est indisponible (erreur { $code })

## When the tray app or its window cannot start

tray-stopped-title = Tellwatch s’est arrêté
tray-no-display = Il n’y a pas d’écran où afficher une icône. Pour surveiller le courrier dans un terminal, lancez `tellwatch watch`.
tray-starting-or-stopping = Tellwatch est en train de démarrer ou de s’arrêter. Réessayez dans un instant.
tray-other-login = Tellwatch surveille dans une autre de vos sessions sur cet ordinateur. Pour l’utiliser ici, quittez-le dans cette session ou fermez-la.
tray-crashed = Une erreur a arrêté Tellwatch. Relancez-le ; aucun message n’est perdu.
tray-missing = Le programme tellwatch-tray n’a pas démarré : { $cause }. Réinstallez Tellwatch.
tray-panel-title = Tellwatch ne peut pas ouvrir sa fenêtre
tray-upgraded = Tellwatch a été mis à jour. Quittez-le depuis le menu de son icône, puis relancez-le.
tray-panel-other-version = Tellwatch { $tray } est en cours, mais sa fenêtre est en version { $panel }. Quittez Tellwatch depuis le menu de son icône, puis relancez-le. Si cela ne suffit pas, réinstallez-le.
tray-panel-missing = Le programme { $path } est absent. Réinstallez Tellwatch. L’icône et les notifications fonctionnent toujours.
tray-panel-failed = Le programme de la fenêtre s’est arrêté : { $cause }. Réessayez et, si cela se répète, réinstallez Tellwatch. L’icône et les notifications fonctionnent toujours.
tray-panel-no-display = Le programme de la fenêtre n’a pas accès à l’écran. Quittez Tellwatch depuis le menu de son icône, puis relancez-le.
tray-panel-no-webview2 = La fenêtre a besoin de WebView2 Runtime de Microsoft, qui est absent. Vous le trouverez sur developer.microsoft.com/microsoft-edge/webview2. L’icône et les notifications fonctionnent toujours.

## What the window's program tells its page

tray-demo-title = Tellwatch (démo)
tray-not-running = Tellwatch ne tourne plus. Relancez-le.
tray-demo-changes-nothing = La démo ne touche pas aux réglages de cet ordinateur.
tray-demo-failed = La démo n’a pas démarré : { $cause }. Réinstallez Tellwatch.
tray-folder-failed = Le dossier n’a pas pu être ouvert : { $cause }. Copiez son chemin dans votre gestionnaire de fichiers.
tray-login-failed = Impossible de modifier le lancement à l’ouverture de session : { $cause }. Utilisez les réglages de démarrage du système.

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
panel-tag-uncollected = pas dans QMail
panel-tag-binned = à la corbeille
panel-tag-deleted = supprimé
panel-tag-lost = perdu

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
panel-sender-mute = Sourdine : sans notification
panel-sender-ignore = Ignorer : arrive comme vu

## The panel: buttons beside advice

panel-agree = Surveiller le courrier
panel-fetch-earlier = Consulter quand même
panel-test-again = Retester
panel-test-again-risk = Tellwatch ne demandera à cette balise que le courrier à venir, pour toutes vos boîtes. Si elle est toujours obsolète, le premier est perdu, sauf si QMail le relève avant.
panel-accept-locked = Surveiller seulement si QMail est ouvert
panel-change-address = Modifier l’adresse…
panel-choose-data-folder = Choisir le dossier QMail…
panel-show-network = Voir le réseau

## The panel: beacons

panel-beacons = Balises
panel-role-main = principale
panel-role-backup = secours
panel-line-skew = écart { $skew }
panel-line-backlog = { $count } en mémoire
panel-notes = À savoir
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
panel-skew-none = les horloges concordent
panel-skew-ahead = cet ordinateur avance de { $duration }
panel-skew-behind = cet ordinateur retarde de { $duration }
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
panel-step-not-reached = étape non atteinte
panel-mode = Courrier détecté
panel-mode-wait = dès son arrivée (Wait)
panel-mode-ping = dès son arrivée (Ping)
panel-mode-peek = par consultation régulière (Peek)
panel-mode-count = par comptage, sans expéditeurs
panel-mode-health = pas sur cette balise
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
panel-coverage-full = surveillée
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
panel-phone = Alertes sur le téléphone
panel-phone-switch = Envoyer des alertes à mon téléphone
panel-phone-hint = Avec l’application gratuite ntfy, sans compte
panel-phone-code = Code QR de l’adresse
panel-phone-copy = Copier l’adresse
panel-push-test = Envoyer un test
panel-push-deliveries = Remise
panel-push-details = Inclure l’expéditeur et l’objet
panel-push-details-hint = Sinon, seulement le nombre de messages et la boîte
panel-push-alarm = M’avertir si la surveillance s’arrête
panel-push-alarm-hint = Sous 25 minutes, même si cet ordinateur se met en veille
panel-push-own-server = Votre propre serveur
panel-push-server = Serveur ntfy
panel-push-use = Utiliser
panel-push-token = Jeton d’accès, s’il en faut un
panel-push-token-saved = Enregistré. Vide, il est supprimé
panel-push-others = Autres services
panel-push-webhook = Webhook, qui reçoit chaque alerte en JSON
panel-push-heartbeat = Signe de vie, pour Healthchecks ou Uptime Kuma
panel-muted-senders = Expéditeurs en sourdine
panel-unmute = Réactiver
panel-ignored-senders = Expéditeurs ignorés
panel-unignore = Ne plus ignorer
panel-general = Général
panel-language = Langue
panel-language-system = Celle du système
panel-language-note = Les traductions ont été faites par un modèle de langage et n’ont pas été relues.
panel-start-at-login = Lancer à l’ouverture de session
panel-not-in-demo = Indisponible dans la démo
panel-quit = Quitter Tellwatch
panel-about = À propos de Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Ouvrir le manuel (en anglais)
panel-about-settings = Ouvrir le dossier des réglages
panel-about-logs = Ouvrir le dossier des journaux

## The panel: one mailbox

panel-name = Nom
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
panel-legacy-fetch = Laisser Tellwatch vérifier le courrier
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
panel-question = Tellwatch peut-il vérifier le courrier ?
panel-question-why = Pour connaître le nouveau courrier, Tellwatch interroge vos balises : les serveurs où les expéditeurs l’annoncent.
panel-question-if-yes = Si vous acceptez
panel-question-gain = Vous êtes averti du nouveau courrier même quand QMail est fermé.
panel-question-if-no = Si vous refusez
panel-question-no-beside = Le nouveau courrier ne vous est signalé que si QMail est ouvert. Vous pourrez changer d’avis.
panel-question-no-alone = Aucun courrier ne vous est signalé ; vous savez seulement si vos balises répondent. Vous pourrez changer d’avis.
panel-question-yes = Oui, surveiller
panel-question-no = Non
panel-result = Configuration terminée
panel-result-testing = Test de vos balises…
panel-result-full = Votre courrier est surveillé
panel-result-partial = Une partie de votre courrier peut passer inaperçue
panel-result-none = Votre courrier n’est pas détecté
panel-result-with-qmail = Courrier surveillé si QMail est ouvert
panel-result-paused = Votre boîte est en pause
panel-result-hint = Tellwatch continue de fonctionner une fois cette fenêtre fermée. Cliquez sur son icône d’enveloppe pour y revenir.
panel-done = Terminé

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
cli-help-legacy-fetch = Récupérer sur les balises qui ne savent pas dire si elles gardent le courrier
cli-help-fetch-earlier = Récupérer aussi le courrier qui attendait avant l’ajout de la boîte. { $risk }
cli-help-add = Ajouter ou actualiser une boîte, et afficher son adresse
    .path = Un fichier de pièce ou de clés, un zip, un portefeuille ou le dossier de QMail. À défaut, les emplacements habituels sont parcourus
    .address = La boîte à prendre, s’il y en a plusieurs ou si la pièce est verrouillée
    .beacon = Une balise, à la place de toutes celles de la boîte ; à répéter pour chacune
    .name = Un nom à afficher à côté de l’adresse
    .replace-source = Lire les clés depuis ce chemin, même si la boîte a une meilleure source
cli-help-list = Lister les boîtes et leurs balises
cli-help-set = Modifier une boîte
    .name = Un nom à afficher à côté de l’adresse ; un nom vide le retire
    .paused = Ne plus la surveiller pour l’instant
    .beacon = Modifier l’adresse d’une balise, ou en ajouter une ; à répéter pour chacune
    .test-again = Récupérer de nouveau sur les balises qui supprimaient le courrier, mais seulement celui à venir. Celle qui supprime encore le perdra
    .only-with-qmail = Accepter que le courrier d’une pièce verrouillée ne soit détecté que si QMail est ouvert
    .qmail-program = Le programme qui ouvre QMail ; un chemin vide désigne celui situé à côté du dossier de données
    .notify = Les expéditeurs dont le courrier déclenche une notification
    .quiet-hours = Les heures calmes propres à cette boîte, comme 22:00-07:00 ; `general` les retire
    .address = Corriger l’adresse saisie pour une pièce verrouillée ou un fichier de clés renommé
cli-help-remove = Ne plus surveiller une boîte et oublier son courrier. Sa pièce reste intacte
cli-help-check = Interroger chaque balise une fois et expliquer le résultat. Ne récupère aucun courrier
    .exit-codes = Se termine par 0 si toutes les balises sont joignables, 1 si certaines le sont, 2 si aucune, et 3 dans tout autre cas.
cli-help-watch = Surveiller jusqu’à l’arrêt, et afficher une ligne par événement
    .json = Afficher une ligne de JSON par événement
    .refresh = Secondes entre deux contrôles d’état (300 par défaut) ; plafonne aussi tous les autres intervalles de consultation
    .demo = Surveiller des balises simulées, dans un dossier jetable
cli-help-status = Afficher ce que sait la surveillance en cours, sans trafic réseau
cli-help-push = Afficher, modifier et tester les alertes vers un téléphone, un webhook ou un signe de vie
    .phone = Envoyer des alertes à un téléphone, par un sujet ntfy aléatoire
    .server = Utiliser ce serveur ntfy et activer les alertes sur le téléphone
    .token = Son jeton d’accès. - le lit sur l’entrée standard, et un jeton vide le supprime
    .alarm = Faire alerter le téléphone par le serveur ntfy si la surveillance s’arrête
    .webhook = Envoyer ici chaque alerte en JSON, par POST. Une adresse vide le supprime
    .heartbeat = Appeler ceci par GET à intervalles tant que le courrier est surveillé. Une adresse vide le supprime
    .heartbeat-seconds = L’intervalle, 60 au moins
    .details = Nommer les expéditeurs et les objets
    .test = Envoyer un test à chaque service
cli-help-status-check = Une ligne pour Nagios. Sort avec 0 si le courrier est surveillé, 1 en partie, 2 sinon
cli-help-status-prometheus = Métriques pour le collecteur de fichiers texte de Prometheus
cli-help-mail = Lister le courrier, du plus récent au plus ancien
    .unseen = Seulement le courrier qui compte comme nouveau
    .search = Seulement le courrier avec ce texte dans le nom ou l’adresse de l’expéditeur, ou dans l’objet
    .limit = Au plus ce nombre
cli-help-trace = Afficher où en est un message, et s’il peut être téléchargé maintenant
    .guid = L’ID du message, tel que `tellwatch mail` l’affiche
cli-help-missing = Chercher le courrier maintenant, et dire pourquoi un message attendu peut manquer
cli-help-network = Vérifier si les 25 RAIDA répondent
cli-help-open = Lancer QMail, sauf s’il est ouvert
cli-help-seen = Marquer tout le courrier comme vu dans la surveillance en cours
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
cli-bad-quiet-hours = indiquez deux heures, comme 22:00-07:00, ou `general`
cli-bad-address = { $typed } n’est pas une adresse QMail. Écrivez-la comme QMail l’affiche, par exemple 51.254@bit
cli-nothing-to-set = Rien n’a été modifié. Indiquez une option comme --name ou --paused ; `tellwatch set --help` en donne la liste.
cli-no-mailbox = Aucune boîte n’a été ajoutée. Lancez `tellwatch add`.
cli-not-running = Tellwatch ne tourne pas : le courrier n’est pas surveillé. Lancez `tellwatch-tray` ou `tellwatch watch`.
cli-phone-off = Les alertes sur le téléphone sont désactivées. Pour les activer : `tellwatch push --phone yes`.
cli-push-details = Les alertes nomment les expéditeurs et les objets.
cli-push-discreet = Les alertes ne donnent que le nombre de messages et la boîte.
cli-push-every = toutes les { $interval }
cli-push-has-token = avec un jeton d’accès
cli-already-running = Tellwatch tourne déjà pour ces boîtes. Interrogez-le avec `tellwatch status`, ou quittez-le d’abord.
cli-cannot-write-man = Impossible d’écrire les pages de manuel dans { $folder } : { $cause }. Choisissez un dossier où vous pouvez écrire.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, en pause
cli-added-locked = Cette pièce est verrouillée par un mot de passe : Tellwatch ne peut pas lire ses clés. Il indiquera si chaque balise répond, et signalera le courrier que QMail reçoit tant qu’il est ouvert. Si cela vous convient, lancez `tellwatch set { $address } --only-with-qmail yes`.
cli-added-locked-alone = Cette pièce est verrouillée par un mot de passe et n’est pas dans le dossier de QMail : aucun courrier pour { $address } n’est signalé. Ajoutez plutôt le dossier Client_Data de QMail.
cli-dropped-beacon = RAIDA { $raida } n’est plus surveillé pour cette boîte, car `add --beacon` remplace toutes ses balises. Pour le surveiller de nouveau, lancez `tellwatch set { $address } --beacon { $raida }`.
cli-ask-fetching = Tellwatch peut-il vérifier le courrier ? [o/N]
    .yes = o, oui
cli-no-terminal = Sans terminal pour poser la question, la réponse sur la récupération est non. { $risk }
cli-fetching-declined = Le courrier ne sera pas surveillé sur les balises qui ne savent pas dire si elles sont actuelles ou obsolètes. Pour accepter, lancez `tellwatch set { $address } --legacy-fetch yes`.
cli-added-only = La boîte { $address } a été ajoutée, mais --fetch-earlier n’a pas été appliqué. { $cause }
cli-how-to-replace = Pour utiliser quand même votre choix, ajoutez-le avec --replace-source.
cli-changed = Boîte { $address } modifiée.
cli-changed-partly = Seul ceci a pris effet : { $options }. { $cause }
cli-removed = Boîte { $address } retirée. Sa pièce est intacte.
cli-keys-from = Clés lues dans { $source }
cli-fetching-agreed = Récupération sur les anciennes balises : acceptée
cli-fetching-not-agreed = Récupération sur les anciennes balises : non acceptée
cli-notify-contacts = Notifications : seulement pour le courrier des contacts
cli-notify-nobody = Notifications : aucune
cli-quiet-hours = Heures calmes : { $hours }
cli-only-with-qmail = Surveillance seulement si QMail est ouvert, quand la pièce est verrouillée : acceptée
cli-beacon-from-setting = RAIDA { $raida } à { $endpoint } (votre réglage)
cli-beacon-from-list = RAIDA { $raida } à { $endpoint } (d’après raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } à { $endpoint } (adresse intégrée)

## The command line: beacons

cli-snoozed = Notifications suspendues jusqu’à { $time }.
cli-muted-senders = En sourdine : { $senders }
cli-ignored-senders = Ignorés : { $senders }
cli-new-count =
    { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
cli-is-watched-full = le courrier est surveillé sur toutes les balises
cli-is-watched-partial = le courrier n’est surveillé que sur certaines balises
cli-is-watched-none = le courrier n’est surveillé sur aucune balise
cli-can-be-watched-full = le courrier peut être surveillé sur toutes les balises
cli-can-be-watched-partial = le courrier ne peut être surveillé que sur certaines balises
cli-can-be-watched-none = le courrier ne peut être surveillé sur aucune balise
cli-qmail-program = `tellwatch open` lance { $program }
cli-reachable = joignable
cli-same-as = Comme pour RAIDA { $raida }.
cli-skew = écart d’horloge { $amount }
cli-backlog = stock { $count } (lus ou non)
cli-last-contact = dernier contact { $time }
cli-no-skew = écart d’horloge non indiqué
cli-no-backlog = stock inconnu
cli-seen-there = vus sur cette balise : { $count }
cli-mode = mode { $mode }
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
