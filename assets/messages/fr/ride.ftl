ride-title = Chevauchée
ride-best = Record { $score }
ride-daily-ridden = Tu as fini les cinq niveaux du jour. Les prochains arrivent à minuit.
ride-daily-spent = L’essai du jour est fini. Niveaux réussis : { $done } sur { $levels }. Les prochains arrivent à minuit.
ride-copy = Copier le score
ride-copied = Ton résultat est copié.
ride-shared = Gachamate, Course du jour { $date } : { $score } { $levels }
ride-score-said = Tu as marqué { $score } sur { $par } possibles. Étoiles : { $stars } sur 3.
ride-at-par = Idéal ! Aucun trajet ne fait mieux.
ride-life-lost = { $percent } % de l’idéal, c’est trop peu : une vie perdue
ride-share-of-par = { $percent } % de l’idéal (maximum : { $par })
ride-times-moves =
    { $moves ->
        [one] × { $moves } coup
       *[other] × { $moves } coups
    }
ride-times-two = × 2 tout pris
ride-guide-capture = Ton cavalier saute en L. Touche le pion pour le prendre.
ride-guide-streak = Une prise te rend ton coup. Prends le fou pour faire une série.
ride-guide-danger = Les cases rayées sont attaquées et coûtent un point. Pose-toi sur une case sans rayures.
ride-guide-queen = La dame vaut 9. Prends-la, et l’échiquier est vide.
ride-guide-flag = File au drapeau. Chaque coup restant multiplie tes points.
ride-guide-done = Beau galop !
ride-gift = Un cadeau pour toi
ride-gift-how = Atteins le drapeau pour l’ouvrir
ride-first = Ta première course
ride-open-gift = Ouvre ton cadeau
ride-scored = Score : { $score }
ride-forecast = Score si tu finis là : { $score }
ride-forecast-range = Score si tu finis là : { $least }–{ $most }
ride-must-capture = Prends pour finir
ride-out-of-reach = Drapeau trop loin
ride-points = Points
ride-moves-left = Coups
ride-streak = Série
ride-need = Il faut { $quota }
ride-stake = Marque { $quota } ou plus, ou perds une vie.
ride-golden-short = Niveau doré : gemmes doublées.
ride-golden = Niveau doré : ses étoiles rapportent le double de gemmes.
ride-flag-away =
    { $moves ->
        [one] Le drapeau est à { $moves } coup.
       *[other] Le drapeau est à { $moves } coups.
    }
ride-far-piece =
    { $points ->
        [one] { NAME($piece, form: "le-capital") } en { $square } vaut { $points } point, mais n’est pas à un saut de cavalier.
       *[other] { NAME($piece, form: "le-capital") } en { $square } vaut { $points } points, mais n’est pas à un saut de cavalier.
    }
ride-far-square = Un cavalier se déplace en L. Touche une case bordée de blanc.
ride-no-moves = Il ne reste aucun coup.
ride-arrived = Tu as atteint le drapeau.
ride-running-out = Sans coups, la course s’arrête.
ride-clean = Tout prendre double le score.
ride-keep-streak = Prends encore pour un bonus de série de { $bonus }.
ride-pieces-left =
    { $pieces ->
        [one] Encore { $pieces } pièce à prendre.
       *[other] Encore { $pieces } pièces à prendre.
    }
ride-reminder-capture = Une prise te rend ton coup
ride-reminder-streak = Prises de suite : +2, +3, +4…
ride-reminder-attack = Une case attaquée coûte 1 point
ride-reminder-flag = Au drapeau : points × coups restants
ride-reminder-clean = Tout prendre double le score
ride-scoring = Barème
ride-gauntlet-about = Trois vies. Chaque niveau exige une plus grande part de son score maximal, de 30 % à 90 %.
ride-classic-about = Aucune vie à perdre. Galope jusqu’à manquer de coups, ou arrête-toi avec ton score.
ride-daily-tab = Du jour
ride-daily-about = Cinq niveaux, les mêmes pour tous aujourd’hui. Un seul essai.
ride-todays-score = Score du jour
ride-todays-ride = Course du jour
ride-high-score = Record
ride-other-day = Ta course du { $date } est inachevée. Il y a cinq nouveaux niveaux aujourd’hui.
ride-other-run = Une autre course est en cours. Termine-la ou arrête-la pour lancer celle-ci.
ride-finish-old = Finir le { $date }
ride-resume = Reprendre { $kind }, niveau { $level }
ride-start-today = Celle du jour
ride-start = En selle
ride-gauntlet = Survie
ride-classic = Classique
ride-daily = Course du jour
ride-dealing = Préparation du niveau…
ride-level-of = Niveau { $level } sur { $levels }
ride-daily-of = Course du { $date }
ride-retire = Arrêter
ride-danger = Danger
ride-rules = Règles
ride-modes = Modes
ride-see-run = Voir la course
ride-next-level = Niveau suivant
ride-level-said = Niveau { $level }. Va de { $from } à { $to }.
ride-watch = Voir le meilleur trajet
ride-replay =
    Le meilleur trajet vaut { $par }.
    Coup { $made } sur { $moves }
ride-retire-old = La course du { $date } s’arrête sur un score de { $score }. Niveaux réussis : { $done } sur { $levels }.
ride-retire-daily = C’est le seul essai du jour. Il s’arrête sur un score de { $score }. Niveaux réussis : { $done } sur { $levels }. Les prochains arrivent à minuit.
ride-retire-run = La course s’arrête, et tu gardes son score de { $score }. Ce niveau ne compte pas.
ride-retire-title = Arrêter ?
ride-on = Continuer
ride-replace-title = Lancer celle du jour ?
ride-replace-text = Ta course inachevée du { $date } s’arrête ici.
ride-replace-yes = Lancer
ride-replace-no = Pas encore
ride-rule-capture-title = Prends pour marquer
ride-rule-capture = Pion 1, cavalier ou fou 3, tour 5, dame 9. Chaque prise te rend ton coup.
ride-rule-streak-title = Enchaîne les prises
ride-rule-streak = La deuxième prise de suite ajoute 2 de plus, la troisième 3, et ainsi de suite.
ride-rule-attacks-title = Gare aux attaques
ride-rule-attacks = Les ennemis ne bougent jamais, mais se poser sur une case attaquée coûte un point.
ride-rule-flag-title = Finis sur le drapeau
ride-rule-flag = Score : points × coups restants, doublé s’il ne reste aucune pièce. À court de coups, la course s’arrête.
ride-end-said = { $reason }. Score de la course : { $score }.
ride-new-high-score = Nouveau record en { $kind }
ride-old-high-score = Record en { $kind } : { $score }
ride-levels = Niveaux
ride-stars = Étoiles
ride-pars = À l’idéal
ride-end-moves = Plus de coups
ride-end-lives = Plus de vies
ride-end-daily = Les cinq niveaux sont finis
ride-end-retired = Arrêt
ride-again = Rejouer
ride-try-gauntlet = Essayer la Survie
ride-streak-bonus = Série +{ $bonus }
ride-move-back = +1 coup
ride-hop-said = Cavalier en { $to }.
ride-capture-said = Le cavalier prend { NAME($piece, form: "le") } en { $to }.
ride-standing-said =
    { $points ->
        [one]
            { $moves ->
                [one] { $points } point, { $moves } coup restant.
               *[other] { $points } point, { $moves } coups restants.
            }
       *[other]
            { $moves ->
                [one] { $points } points, { $moves } coup restant.
               *[other] { $points } points, { $moves } coups restants.
            }
    }
