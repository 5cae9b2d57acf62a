puzzle-title = Problèmes
drill-count-due =
    { $drills ->
        [one] { $drills } révision
       *[other] { $drills } révisions
    }
exercise-well-done = Bien joué !
drill-retry = Réessayer
drill-title = Révision { $number }/{ $count }
drill-early-title = Exercice { $number } sur { $count }
drill-source = De ta partie contre { $opponent }
drill-next = Suivante
drill-back = Retour au bilan
drill-judging-title = Voyons voir…
drill-judging = Je vérifie ton coup.
drill-also-works = Ça marche. Le coach, lui, avait choisi { $best }.
drill-right = Correct : { $played }
drill-your-mistake = Ton erreur était { $mistake }.
drill-mistake = L’erreur des { NAME($side) } était { $mistake }.
drill-task = Trouve mieux pour les { NAME($side) }
exercise-threat = Quelle est la menace ?
exercise-threat-how = Vois ce qu’attaque le dernier coup adverse
exercise-force = Que peux-tu forcer ?
exercise-force-how = Essaie chaque échec et prise
exercise-safety = Ton coup est-il sûr ?
exercise-safety-how = Trouve la meilleure réponse adverse
exercise-method = Avant de jouer
puzzle-reveal = Solution
puzzle-next = Suivant
drill-reveal = Voir la solution
puzzle-themes = Thèmes
puzzle-analyse = Analyser
puzzle-set-aside = Ce problème t’attend dans « { $theme } ».
exercise-wrong = Pas { $played }
puzzle-notation = En notation : { $line }
puzzle-wrong = Réessaie, ou prends un indice.
puzzle-solved-late = Tu as trouvé
puzzle-solution = La solution
puzzle-right-so-far = Bien jusqu’ici
puzzle-go-on = Trouve le coup suivant des { NAME($side) }.
puzzle-last-move = Les { NAME($side) } viennent de jouer { NAME($piece, form: "le") } en { $square }.
puzzle-side = Tu as les { NAME($side) }
puzzle-task = Trouve la meilleure réponse.
puzzle-rated = Environ { NUMBER($rating, useGrouping: "false") } Elo
puzzle-new-rating = Elo { $rating }
puzzle-idea-mate-1 = Échec et mat : le roi est attaqué et n’a aucune issue.
puzzle-idea-mate-2 = Mat en deux coups, contre toute défense.
puzzle-idea-mate-3 = Mat en trois coups, contre toute défense.
puzzle-idea-back-rank = Mat du couloir : le roi est enfermé par ses propres pièces.
puzzle-idea-hanging = Une pièce est restée sans protection.
puzzle-idea-promotion = Promotion : un pion atteint l’autre bord.
puzzle-idea-sacrifice = Sacrifice : donner pour obtenir davantage.
puzzle-idea-mate = Un mat forcé, contre toute défense.
puzzle-idea-advantage = Un coup l’emporte nettement.
theme-all = Tous thèmes
theme-mate = Mat en { $moves }
theme-back-rank = Mat du couloir
theme-fork = Fourchette
theme-pin = Clouage
theme-skewer = Enfilade
theme-discovered-attack = Découverte
theme-hanging = Pièce en prise
theme-promotion = Promotion
theme-sacrifice = Sacrifice
theme-advantage = Coup gagnant
theme-endgame = Finale
theme-title = Travailler un thème
puzzle-rating-change = { NUMBER($rating, useGrouping: "false") } ({ $change })
puzzle-rating = Elo problèmes
puzzle-streak = Résolus de suite
puzzle-count = Résolus en tout
drill-learned = Celle-ci est acquise
drill-due = Réussis sans aide pour gagner une coche
drill-tomorrow = Elle revient demain
drill-later =
    { $days ->
        [one] Elle revient dans { $days } jour
       *[other] Elle revient dans { $days } jours
    }
drill-interval =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
drill-mated = C’est échec et mat.
puzzle-idea-fork = Fourchette : une pièce en attaque deux à la fois.
puzzle-idea-pin = Clouage : une pièce est coincée devant une plus importante.
puzzle-idea-skewer = Enfilade : une pièce doit fuir, et celle de derrière tombe.
puzzle-idea-discovered = Attaque à la découverte : une pièce ouvre la voie à une autre.
puzzle-task-defence = Les { NAME($side) } ont une menace. Trouve le seul coup qui la pare.
puzzle-idea-defence = Défense : voir la menace, et la parer sans rien perdre d’autre.
puzzle-repeat = Tu as déjà raté celui-ci. Il ne change pas ton Elo.
theme-defence = Défense
theme-opening = Ouverture
theme-pawn-endgame = Finale de pions
theme-rook-endgame = Finale de tours

exercise-best = Trouve le meilleur coup
exercise-you-play = Tu as les { NAME($side) }.
exercise-last-move = Les { NAME($side) } ont joué { $played }.
exercise-proposed = Tu as les { NAME($side) }, et tu envisages { $played }.
exercise-how-to-tap = Touche les cases une à une.
exercise-how-to-step = Touche une case marquée pour y aller.
exercise-how-to-move = Touche une pièce blanche, puis sa case d’arrivée.
exercise-cannot-go = Cette pièce ne peut pas aller là.
exercise-moves-left =
    { $moves ->
        [one] Encore { $moves } coup
       *[other] Encore { $moves } coups
    }
exercise-pass = Je ne sais pas
exercise-not-that = Ce n’est pas ça
exercise-again = Réessaie. Consigne : { $task }
exercise-unmet = Ce n’est pas ce qui est demandé.
exercise-no-check = Ce n’est pas un échec, donc ce n’est pas mat.
exercise-escapes-taking = C’est un échec, mais { NAME($piece, form: "le") } prend ta pièce.
exercise-escapes-walking = C’est un échec, mais le roi s’échappe en { $square }.
exercise-escapes = C’est un échec, mais les { NAME($side) } s’en sortent avec { $reply }.
exercise-stalemate = Les { NAME($side) } n’ont aucun coup et ne sont pas en échec. C’est pat : seulement une nulle.
exercise-barred = Un ennemi attaque cette case : ton roi ne peut pas y aller.
exercise-taken = { NAME($taker, form: "le-capital") } { NAME($taker, form: "noir") } peut alors prendre { NAME($piece, form: "ton") }.
exercise-too-slow = De là, tu ne peux plus finir avec les coups qui restent.
exercise-outrun = Après la réponse des Noirs, tu ne peux plus gagner à temps.
exercise-hint-square = Le cercle en montre une.
exercise-hint-piece = Joue la pièce entourée.
exercise-hint-threat = Les { NAME($side) } menacent de jouer { $threat }.
exercise-hint-arrow = Suis la flèche.
exercise-mated = Échec et mat !
exercise-mated-why = Le roi est attaqué et n’a aucune issue.
exercise-gain = 
    { $points ->
        [one] En comptant les prises des deux camps, tu gagnes { $points } point.
       *[other] En comptant les prises des deux camps, tu gagnes { $points } points.
    }
exercise-held = Tu as évité de perdre la partie.
exercise-converted = À partir d’ici, le gain est simple.
exercise-threat-met = Tu as paré la menace des { NAME($side) } : { $threat }.
exercise-answer-is = La réponse : { $answer }
exercise-answer-was = Le coup à trouver était { $played }.
exercise-answer-shown = L’échiquier montre la réponse.

playout-restart = Recommencer
playout-next = Autre position
playout-out-title = Plus de coups
playout-out = Recommence, et prends un indice dès que tu hésites sur la suite.
playout-repeated = La même position apparaît pour la troisième fois : c’est nulle.
playout-taken = Les { NAME($side) } prennent { NAME($piece, form: "ton") }.
playout-promoted = Les { NAME($side) } promeuvent un pion, et tu ne peux pas le prendre.
playout-loses = Après cela, les { NAME($side) } sont gagnants.
playout-drawn = Cela laisse les { NAME($side) } tenir la nulle.
method-mate = Il y a mat en un coup.
method-save-piece = Le roi attaque une pièce que rien ne protège. Mets-la à l’abri.
method-shrink-box = Les cases ombrées sont la cage du roi. Réduis-la sans faire échec.
method-check = C’est le moment de faire échec.
method-bring-king = Rapproche ton roi de l’autre roi.
method-wait = Joue un coup d’attente qui laisse la cage ombrée telle quelle. Le roi devra alors bouger.
method-opposition = Prends l’opposition : fais face à l’autre roi, avec une case entre les deux.
method-king-first = C’est au roi de bouger, les pions attendent.
method-push-pawn = Il est temps de jouer un pion.
method-stay-in-front = Garde ton roi sur la colonne du pion, devant lui.
method-take = Il y a quelque chose à prendre.

train-title = S’exercer
train-daily = Problème du jour
train-daily-about = Un nouveau chaque jour
train-daily-done = Fait aujourd’hui
train-strikes = Trois erreurs
train-strikes-about = De plus en plus dur, jusqu’à trois erreurs
train-endings = Finales
train-endings-about = Joue-les depuis des positions au hasard
train-openings = Ouvertures
train-openings-about = Fais ton choix, et apprends chaque coup
train-openings-chosen =
    { $openings ->
        [one] { $openings } choisie
       *[other] { $openings } choisies
    }
strikes-solved =
    { $puzzles ->
        [one] { $puzzles } résolu
       *[other] { $puzzles } résolus
    }
strikes-over = Trois erreurs
strikes-record = Record battu !
strikes-this-run = Résolus
strikes-again = Rejouer
openings-how = Choisis-en une pour chaque cas. Ses lignes rejoignent ton programme du jour et reviennent jusqu’à ce que tu les saches.
openings-as-white = Côté Blancs
openings-against = Côté Noirs, contre { $opening }
openings-seen = Lignes jouées : { $seen } sur { $lines }
openings-due = { $lines } à revoir
openings-learn = L’apprendre
openings-drop = Écarter
opening-new = Nouveau coup
opening-recall = Que joues-tu ici ?
opening-play = Joue { $played }.
opening-other = Ce n’est pas le coup de ton répertoire.
opening-why = Pourquoi { $played } ?
opening-line-done = La ligne est complète
opening-next = Ligne suivante
repertoire-italian = Partie italienne
repertoire-italian-about = Pion en e4, développement rapide et un fou qui vise f7. Un jeu ouvert et naturel.
repertoire-london = Système de Londres
repertoire-london-about = Pion en d4, et presque le même schéma sûr quoi que fassent les Noirs.
repertoire-open-game = Jeu ouvert
repertoire-open-game-about = Réponds pion en e5, et garde une part égale du centre.
repertoire-caro-kann = Défense Caro-Kann
repertoire-caro-kann-about = Pions en c6 et d5. Solide, avec peu de pièges à craindre au début.
repertoire-queens-gambit = Gambit dame refusé
repertoire-queens-gambit-about = Tiens d5 avec un pion en e6, développe-toi et roque tôt.
exercise-pawn-takes = Les pions noirs prennent d’une case en diagonale, vers le bas.
