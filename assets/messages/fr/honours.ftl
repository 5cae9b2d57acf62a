feat-matches =
    { $count ->
        [1] Termine une partie
       *[other] Termine { $count } parties
    }
feat-wins =
    { $count ->
        [1] Gagne une partie
       *[other] Gagne { $count } parties
    }
feat-black-wins = Gagne 5 parties avec les Noirs
feat-early-castles =
    { $count ->
        [1] Roque en 10 coups au plus
       *[other] Roque en 10 coups au plus dans { $count } parties
    }
feat-long-castle = Fais le grand roque
feat-en-passant = Prends en passant
feat-promotions =
    { $count ->
        [1] Promeus un pion
       *[other] Promeus { $count } pions
    }
feat-forks =
    { $count ->
        [1] Gagne une pièce sur une fourchette
       *[other] Gagne { $count } fois une pièce sur une fourchette
    }
feat-royal-fork = Fais une fourchette roi-dame et prends la dame
feat-pins =
    { $count ->
        [1] Cloue une pièce sur son roi et gagne-la
       *[other] Gagne { $count } pièces en les clouant sur le roi
    }
feat-skewer = Prends le roi en enfilade et gagne ce qui était derrière
feat-discovered-check = Fais un échec à la découverte
feat-double-check = Fais un échec double
feat-mate-with = Mate avec { NAME($piece, form: "un") }
feat-back-rank-mate = Fais un mat du couloir
feat-lone-king-mate = Mate un roi seul
feat-quick-mate = Mate en 20 coups au plus
feat-long-win = Gagne une partie de 60 coups ou plus
feat-comeback = Gagne après un retard de 5 points
feat-saved-draw = Fais nulle avec 5 points de retard
feat-nothing-hung =
    { $count ->
        [1] Joue une partie de 10 coups ou plus sans laisser de pièce en prise
       *[other] Joue { $count } parties de 10 coups ou plus sans laisser de pièce en prise
    }
feat-no-blunder =
    { $count ->
        [1] Joue une partie de 10 coups ou plus sans gaffe
       *[other] Joue { $count } parties de 10 coups ou plus sans gaffe
    }
feat-accurate = Joue une partie de 10 coups ou plus à 85 % de précision
feat-upset = Gagne une partie classée contre quelqu’un qui a 200 Elo de plus
feat-characters = Bats { $count } personnages différents
feat-rating = Atteins un Elo confirmé de { NUMBER($rating, useGrouping: "false") }
feat-lessons = Termine { $count } leçons
feat-perfect-lessons = Obtiens trois étoiles dans 25 leçons
feat-tests =
    { $count ->
        [1] Réussis un test de chapitre
       *[other] Réussis { $count } tests de chapitre
    }
feat-puzzles = Résous { $count } problèmes classés
feat-strikes = Résous 10 problèmes avant trois erreurs
feat-drills = Maîtrise 5 révisions tirées de tes erreurs
feat-rogue-win = Promeus ton pion dans Pion rebelle
feat-weeks =
    { $count ->
        [1] Réussis un défi de la semaine
       *[other] Réussis { $count } défis de la semaine
    }
honour-achievement = Succès : { $deed }
honour-new = Nouveau dans ta Collection : { $name }
honour-many =
    { $count ->
        [one] { $count } nouvelle récompense dans ta Collection
       *[other] { $count } nouvelles récompenses dans ta Collection
    }
honour-achievements = Succès
honour-achieved = Succès obtenus : { $done } sur { $all }. Les parties comptent contre un bot, depuis la position de départ habituelle.
honour-to-earn = Se mérite, ne s’invoque pas. { $deed }.
honour-earned-set = Mérité

collection-skins = Skins
collection-keepsakes = Souvenirs
keepsake-places = Lieux
keepsake-places-about = Choisis-en un pour y affronter tout le monde.
keepsake-tunes = Musiques
keepsake-tunes-about = Choisis-en une pour l’entendre à l’accueil et en partie.
keepsake-flourishes = Effets de victoire
keepsake-flourishes-about = Celui que tu équipes fête tes victoires.
keepsake-tune = Musique : { $place }
keepsake-place-locked = Réussis le test du chapitre { $number }
keepsake-tune-locked = Bats { $bot }
keepsake-flourish-locked = Obtiens { $count } succès
flourish-confetti = Confettis
flourish-bubbles = Bulles
flourish-petals = Pétales
flourish-fireworks = Feu d’artifice
flourish-starfall = Météores
flourish-triumph = Triomphe

weekly-title = Défi de la semaine
weekly-about = Un nouveau arrive chaque lundi, et les anciens restent ouverts. Chacun rapporte de quoi faire un tirage.
weekly-this-week = Cette semaine
weekly-week-of = Semaine du { $date }
weekly-done = Réussi
weekly-goal-odds = Bats un adversaire plus fort qui commence avec moins de pièces.
weekly-goal-ride = Obtiens au moins deux étoiles dans cette Chevauchée.
weekly-goal-famous = Les Blancs ont un mat forcé dans cette partie célèbre. Gagne-la à partir d’ici.
weekly-no-queen = Sans la dame
weekly-no-rooks = Sans les deux tours
weekly-no-knights = Sans cavaliers
weekly-no-bishops = Sans fous
weekly-no-rook = Une tour de plus
weekly-no-minors = Sans cavaliers ni fous
weekly-pawns = Un champ de pions
weekly-knights = Cavaliers rivaux
weekly-bishops = Tirs croisés des fous
weekly-rooks = Un escalier de tours
weekly-queens = Quatre dames
weekly-rim = Le long du bord
weekly-legal = Le mat de Légal
weekly-opera = La partie de l’Opéra, 1858
weekly-reti = Réti contre Tartakover, 1910
weekly-evergreen = La Toujours Jeune, 1852
weekly-immortal = L’Immortelle, 1851
weekly-king-hunt = La chasse au roi d’Edward Lasker, 1912

collection-upgrade = Améliorer
collection-choice-limit = Au choix parmi les skins 3★ et 4★.
