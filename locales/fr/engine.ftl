### States, faults, mail and errors. Translated from English by a model, and not reviewed.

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
fetching-risk = Si une balise non testée supprime le courrier consulté, vous perdez celui qui arrive d’ici à ce que Tellwatch s’en aperçoive, parfois plusieurs messages. Tellwatch cesse alors de la consulter et nomme les expéditeurs, pour que vous puissiez leur demander un nouvel envoi.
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
detail-standby = surveillance active, RAIDA { $raida } en réserve
detail-earlier-unchecked = courrier antérieur non vérifié
detail-new-mail-only = le courrier qui arrive désormais est signalé
detail-locked = la pièce est verrouillée par un mot de passe
detail-catching-up = lecture du contenu des balises
detail-connecting = on ne sait pas encore s’il y a du courrier
detail-paused = le courrier n’est pas surveillé
detail-no-mailbox = ajoutez-en une pour commencer
detail-some-paused = { $count } en pause
detail-may-be-missing = la liste est peut-être incomplète
detail-needs-action = un message demande votre attention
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
fault-policies_broken = Ce que Tellwatch a appris des balises ne peut pas être lu ou enregistré. { $error }
fault-cannot_notify = Impossible d’afficher les notifications : { $cause }.
fault-files_not_followed = Tellwatch n’est pas averti des changements du dossier de QMail : il le consulte toutes les 30 secondes.
fault-command_failed = { $failure } De nouveaux essais auront lieu pendant environ une heure.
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
fault-encryption_refused = Cette balise refuse désormais le chiffrement plus sûr qu’elle acceptait. L’ancien permettrait à un espion de lire la liste de votre courrier, donc Tellwatch ne l’utilise pas de lui-même.
    .brief = en refus du chiffrement plus sûr
    .advice = Essayez un autre réseau. Si cela persiste, vous pouvez autoriser l’ancien chiffrement.
    .hint = Pour l’autoriser, lancez `tellwatch set { $mailbox } --allow-old-encryption`.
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
fault-untested = Certaines balises suppriment le courrier consulté. Tellwatch laisse donc celle-ci de côté jusqu’à l’avoir testée sans risque. Le test demande que QMail soit ouvert.
    .brief = en attente de test
    .advice = Ouvrez QMail pour terminer. Le test dure quelques secondes, puis vous pourrez refermer QMail.
    .hint = Lancez `tellwatch open { $mailbox }` pendant que Tellwatch fonctionne.
fault-test_running = QMail est ouvert, et Tellwatch teste si cette balise garde le courrier.
    .brief = en cours de test
    .advice = Laissez QMail ouvert quelques secondes.
fault-test_waiting = QMail est ouvert, mais le test attend que QMail se connecte de nouveau à cette balise.
    .brief = en attente d’une connexion de QMail
    .advice = Vérifiez que QMail affiche votre boîte. Si c’est le cas, fermez QMail puis rouvrez-le.
fault-test_needs_mail = Le test a besoin d’un message arrivé par cette balise ces 27 derniers jours, et QMail n’en a aucun.
    .brief = en attente d’un premier message
    .advice = Dans QMail, envoyez-vous un message. Le test se fera alors tout seul.
fault-keeps_no_mail = Ces balises ne gardent pas le courrier une fois consulté. Le courrier n’est donc signalé que si QMail est ouvert.
    .brief = sous surveillance seulement si QMail est ouvert
    .advice = Laissez QMail ouvert pour être averti du courrier. Tellwatch refait le test à chaque démarrage de QMail, et remarquera une mise à jour.
fault-test_unavailable = Certaines balises suppriment le courrier consulté. Tellwatch ne peut pas tester celle-ci sans risque, car il lui faut un dossier QMail qui ne contienne que cette boîte.
    .brief = sans surveillance du courrier
    .advice = Ajoutez le dossier Client_Data de QMail pour cette boîte. Ou choisissez, sur la page de cette balise, de la surveiller sans le test.
    .hint = Pour la surveiller sans le test, lisez ce que dit `tellwatch set --help` de --legacy-fetch, puis lancez `tellwatch set { $mailbox } --legacy-fetch yes`.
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
fault-suspended = Tellwatch ne consulte plus les balises non testées, car l’une a supprimé du courrier, ou un disque plein a empêché de le vérifier.
    .brief = sans surveillance du courrier
    .advice = Ouvrez QMail. S’il lui manque un message listé ici, demandez qu’il soit renvoyé.
    .hint = Pour les surveiller de nouveau, au risque de perdre du courrier, lancez `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-standby = C’est une balise de secours, qui ne reçoit du courrier que si la principale est en panne. Tellwatch la testera dès qu’elle aura eu un message.
    .brief = en réserve
fault-backup_unchecked = La balise principale a été en panne : du courrier attend peut-être sur celle de secours, RAIDA { $raida }. Seul QMail peut la consulter sans risque.
    .brief = avec peut-être du courrier en attente
    .advice = Ouvrez QMail quelques secondes.
    .hint = Lancez `tellwatch open { $mailbox }`.
fault-earlier_unchecked = Le courrier antérieur n’a pas été vérifié : pour l’instant, Tellwatch ne demande que le nouveau courrier, au cas où une balise serait obsolète.
    .brief = nouveau courrier seulement
    .advice = Ouvrez QMail quelques secondes, pour que le courrier antérieur soit vérifié sans risque.
    .hint = Lancez `tellwatch open { $mailbox }` ou, pour consulter quand même, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = Le courrier antérieur n’a pas été vérifié : pour l’instant, Tellwatch ne demande que le nouveau courrier, au cas où une balise serait obsolète.
    .brief = nouveau courrier seulement
    .advice = Le courrier antérieur sera vérifié 15 minutes après le prochain message.
    .hint = Pour consulter quand même, lancez `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-list_cut = Cette balise contient plus qu’elle ne peut lister en une fois : la liste est peut-être incomplète.
    .advice = Ouvrez QMail pour voir le courrier le plus ancien.
fault-odd_record = Une annonce endommagée a peut-être masqué les suivantes.
    .advice = Regardez dans QMail.
fault-reply_lost = Une réponse de RAIDA { $raida } a été perdue. Si cette balise supprime le courrier consulté, un message a pu disparaître avec elle.
    .advice = Si un message attendu n’arrive pas, demandez qu’il soit renvoyé.
fault-wait_unusable = La méthode récente de cette balise pour annoncer le courrier échoue : une plus ancienne est utilisée.
fault-future_tell = Un message de cette balise est daté dans le futur. Tellwatch relève donc le courrier périodiquement, et l’avis peut arriver un peu plus tard.
fault-pings_end_early = Quelque chose interrompt sans cesse la connexion à cette balise, peut-être QMail. Pendant un temps, Tellwatch relève le courrier périodiquement : l’avis peut donc arriver un peu plus tard.
fault-clock_skew =
    { $direction ->
        [ahead] L’horloge de cet ordinateur avance de { $offset } sur celle de RAIDA { $raida }. Aucun message n’est manqué pour autant, mais une horloge fausse peut empêcher QMail d’envoyer.
       *[behind] L’horloge de cet ordinateur retarde de { $offset } sur celle de RAIDA { $raida }. Aucun message n’est manqué pour autant, mais une horloge fausse peut empêcher QMail d’envoyer.
    }
    .advice = Vérifiez l’heure dans les réglages du système.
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
fault-download_failed = QMail n’a pas pu télécharger le message { $mail } et a abandonné. { $servers }
    .advice = Demandez à l’expéditeur de le renvoyer.
download-servers-answer = Les serveurs qui le conservent ont répondu ({ $time }).
download-servers-down = Parmi les serveurs qui le conservent, aucune réponse de RAIDA { $servers } ({ $time }).
download-servers-lack-it = Une trop petite partie est parvenue aux serveurs.
download-servers-unknown = On ignore si les serveurs qui le conservent répondent.
fault-export_outdated = Les clés de { $mailbox } ont changé depuis l’export : l’ordinateur qui a l’export ne peut plus surveiller cette boîte.
    .advice = Exportez de nouveau, copiez le fichier sur cet ordinateur-là et ajoutez-l’y.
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
title-needs-action = Un message demande votre attention
title-not-sent = Un message n’est pas parti
    .subject = Non envoyé : { $subject }
    .to = Non envoyé : votre message à { $recipients }
title-lost = Du courrier a été perdu
    .from = Perdu : un message de { $sender }
    .several = Perdus : { $count } messages
title-not-downloaded = Un message n’a pas été téléchargé
    .from = Non téléchargé : un message de { $sender }
warning-read-more = Ouvrez Tellwatch pour le lire.
test-title = Les notifications fonctionnent
test-body = Voici comment Tellwatch vous signale un nouveau message.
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
trace-given-up = QMail a renoncé à le télécharger : demandez à l’expéditeur de le renvoyer.
trace-elsewhere = Lisez-le sur l’ordinateur où se trouve QMail.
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
network-not-watched = { $summary } Du courrier peut pourtant passer inaperçu : { $beacons }.
qmail-started = QMail démarre.
qmail-already-open = QMail est déjà ouvert.
source-kept =
    { $kind ->
        [alike] { $mailbox } utilise toujours { $source }, car la pièce s’y trouve aussi et votre choix est peut-être une sauvegarde.
        [locked] { $mailbox } utilise toujours { $source }, car la pièce choisie est verrouillée par un mot de passe.
       *[copy] { $mailbox } utilise toujours { $source }, car une copie cesse de fonctionner quand QMail change ses clés.
    }
missing-just-arrived = Du courrier vient d’arriver
    .advice = Si ce n’est pas celui que vous attendez, revérifiez dans un instant.
missing-here = Il est là
    .advice = Si vous en attendez un autre, demandez à l’expéditeur d’ouvrir QMail, qui n’envoie que s’il est ouvert.
missing-lost = Il est arrivé, mais QMail ne l’a pas obtenu
    .advice = Attendre ne le fera pas revenir.
missing-not-watched = Il attend peut-être là où Tellwatch ne peut pas regarder
    .advice = Revérifiez dans une minute.
missing-was-down = L’expéditeur a peut-être trouvé toutes vos balises en panne
    .advice = Le QMail de l’expéditeur ne réessaie que lorsqu’il est ouvert. Demandez-lui de l’ouvrir et de le laisser ouvert un moment.
missing-nothing = Rien n’est arrivé
    .advice = Demandez à l’expéditeur d’ouvrir QMail, qui n’envoie que s’il est ouvert, et de vérifier votre adresse.
missing-no-answer = RAIDA { $raida } n’a pas encore répondu.
missing-outage = Aucune balise n’a pu prendre de courrier entre { $from } et { $to }.
missing-standby = RAIDA { $raida } est un secours en attente : son courrier n’a pas été demandé.
missing-nameless = Il y a du courrier non lu d’expéditeurs sans nom ici. Redemandez sans expéditeur pour le voir.
missing-not-running = Tellwatch ne tourne pas : le courrier n’est pas surveillé.
    .advice = Lancez `tellwatch-tray` ou `tellwatch watch`.
missing-no-mailbox = Aucune boîte n’a été ajoutée.
    .advice = Ajoutez d’abord la vôtre.
missing-resume = Reprenez la surveillance de cette boîte.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch ne peut pas démarrer : { $cause }. Fermez des programmes et réessayez.
error-no-home = Cet utilisateur n’a pas de dossier personnel. Indiquez un de vos dossiers dans { $variable }.
error-no-such-path = { $path } n’existe pas. Vérifiez le chemin.
error-path-hangs = { $path } ne répond pas. Reconnectez son disque ou son partage réseau, puis réessayez.
error-printing = Impossible d’écrire les événements : { $cause }. Ceux qui manquent viendront au prochain démarrage.
error-no-answer = Le Tellwatch en cours n’a pas répondu : { $cause }. Quittez-le et relancez-le.
error-not-in-force = La modification est enregistrée, mais le Tellwatch en cours ne l’a pas appliquée. { $cause }
error-unfinished = Impossible de terminer : { $cause }. Réessayez.
error-unknown-request = Le Tellwatch en cours ne connaît pas cette requête ({ $cause }). Quittez-le et relancez-le.
error-watch-is-running = `tellwatch watch` surveille déjà ces boîtes. Arrêtez-le, puis lancez l’application de la zone de notification.
error-not-copied = Copie impossible : { $cause }. Sélectionnez le texte et copiez-le vous-même.
error-report-not-copied = Le rapport n’a pas pu être copié : { $cause }. Réessayez.
error-policies-line = La ligne { $line } de { $path } est illisible : aucun courrier n’est récupéré sur les anciennes balises. Restaurez le fichier, ou supprimez-le pour que chaque balise soit retestée.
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
error-earlier-needs-agreement = Le courrier antérieur n’est récupéré sur des balises non testées que si vous les surveillez sans le test. Choisissez-le sur la page d’une balise, ou lancez `tellwatch set { $mailbox } --legacy-fetch yes`.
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
