save-import = Importer sauvegarde
save-part-unread-title = Chargement partiel
save-restored-title = Sauvegarde rétablie
save-restored = Une partie de ta sauvegarde était abîmée. Elle a été mise de côté, et la dernière bonne copie a été chargée.
save-lost-profile = La sauvegarde de ta collection et de tes réglages était abîmée, et sa copie de secours aussi.
save-lost-games = La sauvegarde de certaines anciennes parties était abîmée, et sa copie de secours aussi.
save-lost-activity = La sauvegarde d’une partie en cours était abîmée, et sa copie de secours aussi.
save-lost-advice = Les fichiers abîmés ont été mis de côté. Si tu as exporté ta sauvegarde, tu peux l’importer dans les Réglages.
save-lost-title = Sauvegarde abîmée
save-newer-title = Sauvegarde trop récente
save-newer = Ta sauvegarde vient d’une version plus récente de Gachamate et reste intacte. Mets le jeu à jour pour l’utiliser. Rien de ce que tu fais ici n’est sauvegardé.
save-second-window-title = Le jeu est ouvert dans une autre fenêtre
save-second-window = Une seule fenêtre peut sauvegarder à la fois. Ferme l’autre, et celle-ci prendra le relais.
save-unread-title = Sauvegarde non lue
save-unread = Ta sauvegarde n’a pas pu être lue et reste intacte. Relance le jeu pour la charger. Rien de ce que tu fais ici n’est sauvegardé.
save-full-title = Stockage plein
save-full = Il n’y a plus de place pour ta progression. Rien n’a été supprimé. Tu peux continuer : elle sera sauvegardée dès qu’il y aura de la place. Par prudence, exporte ta sauvegarde.
save-failing-title = Non sauvegardé
save-failing = Ta progression ne peut pas être sauvegardée : { $cause }. Tu peux continuer, elle le sera dès que possible. Par prudence, exporte ta sauvegarde.
save-again-title = Sauvegardé
save-games-unread = Certaines anciennes parties n’ont pas pu être lues et manqueraient à un export. Relance le jeu pour les charger.
save-activity-unread = Une partie en cours n’a pas pu être lue et manquerait à un export. Relance le jeu pour la charger.
save-set-aside-title = Deux versions
save-set-aside = L’autre fenêtre avait une sauvegarde différente, maintenant chargée. Celle de cette fenêtre est dans Archives, dans les Réglages.
save-again = La sauvegarde fonctionne à nouveau, et toute ta progression est enregistrée.
save-cause-full = le stockage est plein
save-cause-denied = le stockage est en lecture seule ou bloqué
save-cause-in-use = une autre fenêtre utilise la sauvegarde
save-cause-fetching = le stockage n’a pas encore répondu
save-cause-not-kept = le stockage n’a pas gardé ce qui a été écrit
save-import-foreign = Ce fichier n’est pas une sauvegarde Gachamate exportée.
save-import-damaged = Cette sauvegarde est abîmée ou incomplète. Essaie de la réexporter.
save-import-newer = Cette sauvegarde vient d’une version plus récente de Gachamate. Mets le jeu à jour pour l’importer.
save-import-unreadable = Cette sauvegarde n’a pas pu être lue.
save-import-not-loaded = Ta sauvegarde n’est pas entièrement chargée : impossible de la remplacer.
save-import-no-room = Pas de place pour cette sauvegarde à côté de la tienne : rien n’a été changé.
save-import-not-stored = Rien n’a été importé : { $cause }.
backup-title = Copie ta sauvegarde
backup-risk = Ce navigateur peut l’effacer
earlier-title = Archives
backup-why-title = Pourquoi
backup-why = Ce navigateur n’a pas promis de garder ta sauvegarde. Il peut l’effacer si la place manque, et Safari l’efface après sept jours sans visite.
backup-copy-title = Garde une copie
backup-copy = Exporter te donne toute la sauvegarde en un fichier. Importer, dans les Réglages, la rétablit sur n’importe quel appareil.
backup-iphone-title = Sur iPhone ou iPad
backup-iphone = Safari n’efface pas ainsi une app de l’écran d’accueil, mais l’app démarre avec une sauvegarde vide. Exporte d’abord ici. Touche ensuite Partager, puis Sur l’écran d’accueil, ouvre Gachamate de là et importe le fichier sur son premier écran.
earlier-delete-title = Effacer l’archive { $number } ?
earlier-delete-text = Sa collection et ses parties seront perdues pour de bon, sauf si tu l’as exportée. Ta sauvegarde actuelle n’est pas touchée.
earlier-save-of =
    { $games ->
        [one] Archive { $number } : { $games } partie
       *[other] Archive { $number } : { $games } parties
    }
earlier-skins =
    { $skins ->
        [one] { $skins } skin
       *[other] { $skins } skins
    }
earlier-save = Archive { $number }
earlier-unreadable = Lecture impossible
earlier-reading = Lecture…
earlier-restore = Rétablir
earlier-not-deleted = Impossible de supprimer cette archive : { $cause }.
earlier-order = La plus récente est en haut
earlier-none-title = Aucune archive
earlier-none = Une sauvegarde remplacée par un import est gardée ici.
save-second-tab-title = Déjà ouvert ailleurs
save-second-tab = Un seul onglet peut sauvegarder à la fois. Joue ici pour reprendre là où en est l’autre.
save-play-here = Jouer ici
save-imported = Sauvegarde importée.
save-not-imported = Non importée
save-importing = Importation…
save-replace-title = Changer de sauvegarde ?
save-replace = Remplacer
save-keep-mine = Conserver
save-old-one-kept = Ta sauvegarde actuelle est gardée dans les Réglages, sous Archives.
save-gems = Gemmes
save-skins = Skins
save-pulls = Tirages
save-crowns = Couronnes
save-games = Parties
save-now = Avant
save-after = Après
