### The tray program. Translated from English by a model, and not reviewed.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Démo : { $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · écart +{ $skew }
tray-beacon-skew-behind = { $beacon } · écart −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } en mémoire
tray-mailbox-watched = { $name } · surveillée
tray-mailbox-standby = { $name } · surveillée, secours en réserve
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
tray-folder-failed = Aucun gestionnaire de fichiers n’a pu être lancé. Copiez vous-même le chemin du dossier dans l’un d’eux.
tray-manual-missing = Le manuel n’est pas installé avec cette copie de Tellwatch. Pour l’obtenir, installez Tellwatch à partir de l’un de ses paquets.
tray-manual-failed = Aucun navigateur n’a pu être lancé. Pour lire le manuel, ouvrez vous-même { $path } dans un navigateur.
tray-login-failed = Impossible de modifier le lancement à l’ouverture de session : { $cause }. Utilisez les réglages de démarrage du système.
