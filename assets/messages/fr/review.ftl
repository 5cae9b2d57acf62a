review-best-line = Je prévois : { $line }
review-accuracy = Précision
review-blunders = Gaffes
review-answer = Solution
review-put-right = Corriger
review-moments = Moments clés
review-next-moment = Moment suivant
review-finish = Terminer
review-my-side = Mon camp
review-best-play = Jeu optimal
review-play-best-short = Meilleur
review-back-to-game = Retour à la partie
review-delete-rated = Ses révisions et son effet sur ton Elo et tes graphiques partent avec elle.
review-delete-unrated = Ses révisions et sa place dans ton graphique de précision partent avec elle.
review-delete-keeps = Tu gardes les gemmes et couronnes qu’elle a rapportées.
review-delete-final = C’est irréversible.
review-delete-title = Supprimer la partie ?
review-to-move = Trait aux { NAME($side) }
review-play-any = Joue le coup que tu veux, le coach le jugera.
review-analysing = Analyse du coup { $number } sur { $count }
review-while-waiting = En attendant, tu peux parcourir les coups.
review-your-accuracy = Ta précision : { $percent } %
review-ready = Le bilan est prêt
review-no-moments = Il n’y a aucun moment clé à revoir.
review-too-short = Trop courte pour ton graphique de précision.
review-opening = Ouverture : { $name }
review-looking = Je regarde…
review-good = Bien : { $played }
review-better = Mieux valait { $better }.
review-challenge = Ce coup est annulé. Trouves-en un meilleur.
review-best-next = Le mieux pour les { NAME($side) } : { $best }.
review-no-drills = Tu n’as fait aucune erreur à retravailler.
review-all-seen = Tu as vu tous les moments clés.
review-drills-to-come =
    { $count ->
        [one] { $count } position de cette partie reviendra en révision.
       *[other] { $count } positions de cette partie reviendront en révision.
    }
review-paid-enough = Les gemmes de bilan du jour sont toutes versées. Rouvre ce bilan un autre jour pour recevoir les siennes.
review-unpaid = Gemmes et quêtes ne viennent que du premier bilan d’une partie qui a rapporté des gemmes.
review-done = Bilan terminé
review-do-drills =
    { $drills ->
        [one] { $drills } révision
       *[other] { $drills } révisions
    }
review-chances = Chances de gain
review-graph-short = Chances des { NAME($side) }
review-graph = Chances de gain des { NAME($side) }, coup par coup
review-your-graph-short = Tes chances
review-your-graph = Tes chances de gain, coup par coup
review-graph-top = Gain
review-graph-bottom = Perte
review-graph-middle = Égalité
review-side-chances = { NAME($side, form: "capital") } { $percent } %
review-balance = chances de gain
review-save-game = Enregistrer la partie (PGN)
review-copy-game = Copier la partie (PGN)
review-save-moves = Enregistrer ces coups (PGN)
review-copy-moves = Copier ces coups (PGN)
review-copy-position = Copier la position (FEN)
review-play-from-here = Défier un bot d’ici
review-copy-analysis = Copier l’analyse (PGN)
review-formats = Les autres applis d’échecs ouvrent une partie en PGN, et une position en FEN.
review-game-copied = Partie copiée.
review-moves-copied = Coups copiés.
review-position-copied = Position copiée.
review-deleted = Partie supprimée.
review-title = Bilan
review-moment = Moment clé { $number } sur { $count }
review-analysis = Analyse
review-analysis-how = Joue les deux camps
review-mistakes = Erreurs
review-inaccuracies = Imprécisions
review-why = Pourquoi ?
review-moment-line = Coup { $number } : { $title }
review-takeaway = Pour ta prochaine partie
review-menu = Cette partie
review-trying = Et si ?
