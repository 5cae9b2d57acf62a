coach-move = { NAME($piece) } en { $square }
coach-move-take = { NAME($piece) } prend { $square }
coach-move-en-passant = pion prend { $square } en passant
coach-move-promote = pion en { $square } promu en { NAME($piece) }
coach-move-take-and-promote = pion prend { $square }, promu en { NAME($piece) }
coach-move-castle-short = petit roque
coach-move-castle-long = grand roque

coach-title-blunder =
    { $who ->
        [you] Gaffe : { $move }
       *[other] Gaffe des { NAME($who) } : { $move }
    }
coach-title-mistake =
    { $who ->
        [you] Erreur : { $move }
       *[other] Erreur des { NAME($who) } : { $move }
    }
coach-title-inaccuracy =
    { $who ->
        [you] Imprécision : { $move }
       *[other] Imprécision des { NAME($who) } : { $move }
    }
coach-title-slip =
    { $who ->
        [you] Faux pas : { $move }
       *[other] Faux pas des { NAME($who) } : { $move }
    }
coach-title-loose = Risqué : { $move }
coach-title-no-defence = Sans issue : { $move }
coach-title-good = Bien : { $move }
coach-title-theory = Théorie : { $move }
coach-title-best = Meilleur : { $move }
coach-title-find = Excellent : { $move }
coach-title-forced = Forcé : { $move }

coach-only-good-move =
    { $who ->
        [you] Tu as trouvé le seul bon coup.
       *[other] Les { NAME($who) } ont trouvé le seul bon coup.
    }
coach-only-legal-move = C’était le seul coup légal.
coach-known-move = C’est un coup d’ouverture bien connu.
coach-sound-move = Rien à reprocher à ce coup.
coach-no-defence = La partie était perdue, quel que soit le coup.

coach-standing-won =
    { $who ->
        [you] Échec et mat : tu as gagné.
       *[other] Échec et mat : les { NAME($who) } ont gagné.
    }
coach-standing-mates =
    { $who ->
        [you]
            { $moves ->
                [one] Tu peux mater au prochain coup.
               *[other] Tu peux forcer le mat en { $moves } coups.
            }
       *[other]
            { $moves ->
                [one] Les { NAME($who) } peuvent mater au prochain coup.
               *[other] Les { NAME($who) } peuvent forcer le mat en { $moves } coups.
            }
    }
coach-standing-winning =
    { $who ->
        [you] Ta position est gagnante.
       *[other] Les { NAME($who) } sont gagnants.
    }
coach-standing-much-better =
    { $who ->
        [you] Tu as un net avantage.
       *[other] Les { NAME($who) } ont un net avantage.
    }
coach-standing-better =
    { $who ->
        [you] Tu as un léger avantage.
       *[other] Les { NAME($who) } ont un léger avantage.
    }
coach-standing-level = La partie est à peu près égale.
coach-chances-fell =
    { $who ->
        [you] Tes chances de gain sont tombées de { $was } % à { $is } %.
       *[other] Les chances de gain des { NAME($who) } sont tombées de { $was } % à { $is } %.
    }
coach-chances-rose =
    { $who ->
        [you] Tes chances de gain sont montées de { $was } % à { $is } %.
       *[other] Les chances de gain des { NAME($who) } sont montées de { $was } % à { $is } %.
    }

coach-lost-already =
    { $who ->
        [you] Ta position était déjà perdante, mais il y avait mieux à tenter.
       *[other] Les { NAME($who) } étaient déjà perdants, mais il y avait mieux à tenter.
    }
coach-lost-already-drops =
    { $who ->
        [you] Ta position était déjà perdante, mais ce coup perd { NAME($piece, form: "le") }.
       *[other] Les { NAME($who) } étaient déjà perdants, mais ce coup perd { NAME($piece, form: "le") }.
    }
coach-still-winning =
    { $who ->
        [you] Ta position reste gagnante, mais ce coup complique la tâche.
       *[other] Les { NAME($who) } restent gagnants, mais ce coup complique la tâche.
    }

coach-can-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Tu peux maintenant mater avec { $move }.
               *[other] Tu peux maintenant forcer le mat en { $moves } coups, en commençant par { $move }.
            }
       *[other]
            { $moves ->
                [one] Les { NAME($who) } peuvent maintenant mater avec { $move }.
               *[other] Les { NAME($who) } peuvent maintenant forcer le mat en { $moves } coups, en commençant par { $move }.
            }
    }
coach-can-mate-slowly =
    { $who ->
        [you] Tu peux maintenant forcer le mat, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant forcer le mat, en commençant par { $move }.
    }
coach-unprotected =
    { $owner ->
        [you] Rien ne protège { NAME($piece, form: "ton") } en { $square }, et { NAME($taker, form: "le") } en { $from } peut { NAME($piece, form: "pronoun") } prendre.
       *[other] Rien ne protège { NAME($piece, form: "le") } des { NAME($owner) } en { $square }, et { NAME($taker, form: "le") } en { $from } peut { NAME($piece, form: "pronoun") } prendre.
    }
coach-worth-more =
    { $owner ->
        [you] { NAME($piece, form: "ton-capital") } en { $square } peut se faire prendre par { NAME($taker, form: "le") } en { $from }, qui vaut moins.
       *[other] { NAME($piece, form: "le-capital") } des { NAME($owner) } en { $square } peut se faire prendre par { NAME($taker, form: "le") } en { $from }, qui vaut moins.
    }
coach-outnumbered =
    { $owner ->
        [you] { NAME($piece, form: "ton-capital") } en { $square } manque de protection, et { NAME($taker, form: "le") } en { $from } peut { NAME($piece, form: "pronoun") } prendre.
       *[other] { NAME($piece, form: "le-capital") } des { NAME($owner) } en { $square } manque de protection, et { NAME($taker, form: "le") } en { $from } peut { NAME($piece, form: "pronoun") } prendre.
    }
coach-can-play =
    { $who ->
        [you] Tu peux alors jouer { $move }.
       *[other] Les { NAME($who) } peuvent alors jouer { $move }.
    }
coach-can-promote =
    { $who ->
        [you] Après { $move }, ton pion parti de { $square } parvient à devenir une dame.
       *[other] Après { $move }, le pion des { NAME($who) } parti de { $square } parvient à devenir une dame.
    }
coach-can-win-piece =
    { $who ->
        [you] Tu peux maintenant jouer { $move }, puis gagner { NAME($piece, form: "le") } en { $square }.
       *[other] Les { NAME($who) } peuvent maintenant jouer { $move }, puis gagner { NAME($piece, form: "le") } en { $square }.
    }
coach-can-win-material =
    { $who ->
        [you] Tu peux maintenant jouer { $move }. Dans la suite que je prévois, cela gagne du matériel.
       *[other] Les { NAME($who) } peuvent maintenant jouer { $move }. Dans la suite que je prévois, cela gagne du matériel.
    }

coach-ignores-threat = Ce coup laisse une menace sans réponse.
coach-leaves-post = { NAME($piece, form: "le-capital") } gardait { $square }, et a quitté son poste.
coach-opens-line = Déplacer { NAME($piece, form: "le") } ouvre une ligne { NAME($attacker, form: "au") } adverse.
coach-losing-trade =
    { $who ->
        [you] { NAME($taker, form: "le-capital") } peut reprendre : tu perds { NAME($given, form: "un") } contre seulement { NAME($taken, form: "un") }.
       *[other] { NAME($taker, form: "le-capital") } peut reprendre : les { NAME($who) } perdent { NAME($given, form: "un") } contre seulement { NAME($taken, form: "un") }.
    }

coach-back-rank = Le roi est enfermé sur sa rangée de départ par ses propres pièces.
coach-fork = C’est une fourchette : { NAME($piece, form: "le") } attaque à la fois { NAME($first, form: "le") } en { $first_square } et { NAME($second, form: "le") } en { $second_square }.
coach-pin =
    { $pinned ->
        [rook] Cela exploite un clouage : { NAME($pinned, form: "le") } en { $square } est attaquée, et coincée entre { NAME($piece, form: "le") } et { NAME($behind, form: "son") }.
        [queen] Cela exploite un clouage : { NAME($pinned, form: "le") } en { $square } est attaquée, et coincée entre { NAME($piece, form: "le") } et { NAME($behind, form: "son") }.
       *[other] Cela exploite un clouage : { NAME($pinned, form: "le") } en { $square } est attaqué, et coincé entre { NAME($piece, form: "le") } et { NAME($behind, form: "son") }.
    }
coach-pinned-guard = Cela exploite un clouage : { NAME($guard, form: "le") } en { $square } ne peut pas reprendre, car { NAME($piece, form: "le") } attaquerait alors son roi.
coach-skewer = C’est une enfilade : { NAME($piece, form: "le") } attaque { NAME($front, form: "le") } et, quand { NAME($front, form: "celui") }-ci bouge, prend { NAME($behind, form: "le") } derrière, en { $square }.
coach-discovery = C’est une attaque à la découverte : la voie s’ouvre pour { NAME($piece, form: "le") }, qui attaque { NAME($target, form: "le") } en { $square }.
coach-removes-guard = Cela élimine un défenseur : { NAME($guard, form: "le") } protégeait { NAME($target, form: "le") } en { $square }, qui tombe ensuite.
coach-overload =
    { $guard ->
        [rook] { NAME($guard, form: "le-capital") } a trop à faire : si elle reprend, elle ne protège plus { NAME($target, form: "le") } en { $square }.
        [queen] { NAME($guard, form: "le-capital") } a trop à faire : si elle reprend, elle ne protège plus { NAME($target, form: "le") } en { $square }.
       *[other] { NAME($guard, form: "le-capital") } a trop à faire : s’il reprend, il ne protège plus { NAME($target, form: "le") } en { $square }.
    }
coach-trapped =
    { $target ->
        [rook] { NAME($target, form: "le-capital") } en { $square } est alors enfermée : elle est attaquée et n’a aucune case sûre.
        [queen] { NAME($target, form: "le-capital") } en { $square } est alors enfermée : elle est attaquée et n’a aucune case sûre.
       *[other] { NAME($target, form: "le-capital") } en { $square } est alors enfermé : il est attaqué et n’a aucune case sûre.
    }

coach-missed-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Tu pouvais mater.
               *[other] Tu pouvais forcer le mat en { $moves } coups.
            }
       *[other]
            { $moves ->
                [one] Les { NAME($who) } pouvaient mater.
               *[other] Les { NAME($who) } pouvaient forcer le mat en { $moves } coups.
            }
    }
coach-missed-slow-mate =
    { $who ->
        [you] Tu pouvais forcer le mat.
       *[other] Les { NAME($who) } pouvaient forcer le mat.
    }
coach-missed-piece =
    { $who ->
        [you] Tu pouvais gagner { NAME($piece, form: "un") }.
       *[other] Les { NAME($who) } pouvaient gagner { NAME($piece, form: "un") }.
    }
coach-missed-promotion =
    { $who ->
        [you] Tu pouvais mener un pion au bout et en faire une dame.
       *[other] Les { NAME($who) } pouvaient mener un pion au bout et en faire une dame.
    }
coach-missed-material =
    { $who ->
        [you] Tu avais un coup fort qui, à mon avis, aurait gagné du matériel.
       *[other] Les { NAME($who) } avaient un coup fort qui, à mon avis, aurait gagné du matériel.
    }
coach-missed-fork =
    { $who ->
        [you] Tu pouvais gagner du matériel par une fourchette.
       *[other] Les { NAME($who) } pouvaient gagner du matériel par une fourchette.
    }
coach-missed-pin =
    { $who ->
        [you] Tu pouvais gagner du matériel par un clouage.
       *[other] Les { NAME($who) } pouvaient gagner du matériel par un clouage.
    }
coach-missed-skewer =
    { $who ->
        [you] Tu pouvais gagner du matériel par une enfilade.
       *[other] Les { NAME($who) } pouvaient gagner du matériel par une enfilade.
    }
coach-missed-discovery =
    { $who ->
        [you] Tu pouvais gagner du matériel par une attaque à la découverte.
       *[other] Les { NAME($who) } pouvaient gagner du matériel par une attaque à la découverte.
    }
coach-missed-defender =
    { $who ->
        [you] Tu pouvais gagner du matériel en écartant un défenseur.
       *[other] Les { NAME($who) } pouvaient gagner du matériel en écartant un défenseur.
    }
coach-missed-trap =
    { $who ->
        [you] Tu pouvais enfermer une pièce.
       *[other] Les { NAME($who) } pouvaient enfermer une pièce.
    }
coach-wrong-capturer = Il faut bien prendre là, mais pas avec { NAME($piece, form: "ce") }.
coach-missed-draw =
    { $who ->
        [you] Tu pouvais sauver la partie en forçant la nulle.
       *[other] Les { NAME($who) } pouvaient sauver la partie en forçant la nulle.
    }

coach-stalemates =
    { $who ->
        [you] Tu n’es pas en échec et tu n’as aucun coup. C’est pat : partie nulle.
       *[other] Les { NAME($who) } ne sont pas en échec et n’ont aucun coup. C’est pat : partie nulle.
    }
coach-repeats = La même position est apparue trois fois. C’est une nulle par répétition.
coach-dead-draw = Il reste trop peu de matériel pour mater : la partie est nulle.
coach-fifty-moves = Chaque camp a joué cinquante coups sans prise ni coup de pion : la partie est nulle.
coach-allows-stalemate =
    { $who ->
        [you] Tu peux maintenant forcer la nulle par pat, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant forcer la nulle par pat, en commençant par { $move }.
    }
coach-allows-repetition =
    { $who ->
        [you] Tu peux maintenant forcer la nulle par répétition, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant forcer la nulle par répétition, en commençant par { $move }.
    }
coach-allows-perpetual =
    { $who ->
        [you] Tu peux maintenant faire nulle par des échecs sans fin, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant faire nulle par des échecs sans fin, en commençant par { $move }.
    }
coach-allows-dead-draw =
    { $who ->
        [you] Tu peux maintenant faire nulle en laissant trop peu de matériel pour mater, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant faire nulle en laissant trop peu de matériel pour mater, en commençant par { $move }.
    }
coach-allows-fifty-moves =
    { $who ->
        [you] Tu peux maintenant faire nulle par la règle des 50 coups, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant faire nulle par la règle des 50 coups, en commençant par { $move }.
    }

coach-loses-castling =
    { $who ->
        [you] Tu ne peux plus roquer : le roi sera plus dur à protéger.
       *[other] Les { NAME($who) } ne peuvent plus roquer : le roi sera plus dur à protéger.
    }
coach-king-in-centre =
    { $who ->
        [you] Ce coup laisse ton roi au centre, où il est plus facile à attaquer.
       *[other] Ce coup laisse le roi des { NAME($who) } au centre, où il est plus facile à attaquer.
    }
coach-opens-shelter =
    { $who ->
        [you] Ce pion abritait ton roi, désormais plus facile à attaquer.
       *[other] Ce pion abritait le roi des { NAME($who) }, désormais plus facile à attaquer.
    }
coach-exposes-king =
    { $who ->
        [you] Tu peux maintenant harceler le roi par des échecs, en commençant par { $move }.
       *[other] Les { NAME($who) } peuvent maintenant harceler le roi par des échecs, en commençant par { $move }.
    }

coach-early-queen =
    { $who ->
        [you] La dame sort tôt, alors que tes petites pièces ne sont pas encore sorties.
       *[other] La dame sort tôt, alors que les petites pièces des { NAME($who) } ne sont pas encore sorties.
    }
coach-same-piece-twice = { NAME($piece, form: "le-capital") } rejoue, alors que d’autres pièces ne sont pas encore sorties.
coach-pawns-before-pieces = Ce coup de pion perd du temps, alors que des pièces attendent de sortir.
coach-loses-time =
    { $who ->
        [you] Tu peux attaquer { NAME($piece, form: "le") } avec { $move }, et gagner du temps pendant sa fuite.
       *[other] Les { NAME($who) } peuvent attaquer { NAME($piece, form: "le") } avec { $move }, et gagner du temps pendant sa fuite.
    }
coach-trap-scholars-mate = Cela permet le mat du berger : la dame, protégée par le fou, mate en { $square }.
coach-trap-fools-mate = Cela permet le mat du lion : la dame mate depuis { $square }, par la diagonale ouverte vers le roi.
coach-trap-legals-mate = Ce coup tombe dans le piège du mat de Légal : la dame était un appât, et { $move } mène au mat.
coach-trap-fried-liver = Cela permet l’attaque Fegatello : { $move } sacrifie un cavalier pour attirer le roi à découvert.
coach-trap-blackburne-shilling = Ce coup tombe dans le piège du shilling de Blackburne : le pion était un appât, et { $move } lance une forte attaque.
coach-trap-noahs-ark = Ce coup tombe dans le piège de l’arche de Noé : { $move } chasse la dame, puis les pions enferment le fou.
coach-trap-elephant = Ce coup tombe dans le piège de l’éléphant : après { $move }, la dame peut être prise, mais un échec du fou la regagne, avec une pièce de plus.
coach-trap-lasker = Ce coup tombe dans le piège de Lasker : { $move } fait échec, et si le roi prend ce pion, la dame est perdue.
coach-trap-englund = Ce coup tombe dans le piège du gambit Englund : { $move } cloue le fou sur le roi et gagne du matériel.
coach-trap-petrov-copycat = Ce coup tombe dans le piège du copieur : { $move } fait échec à la découverte et attaque la dame.
coach-trap-damiano = Ce coup tombe dans le piège de Damiano : { $move } fait échec, puis gagne la tour ou traque le roi.

coach-loses-opposition = Ce coup perd l’opposition : quand les rois se font face, celui qui doit jouer doit céder le passage.
coach-leaves-square =
    { $who ->
        [you] Ton roi est maintenant trop loin pour rattraper le pion en { $square }.
       *[other] Le roi des { NAME($who) } est maintenant trop loin pour rattraper le pion en { $square }.
    }
coach-gives-passed-pawn =
    { $who ->
        [you] Tu obtiens un pion passé en { $square } : aucun pion ennemi ne peut le bloquer ni le prendre en chemin.
       *[other] Les { NAME($who) } obtiennent un pion passé en { $square } : aucun pion ennemi ne peut le bloquer ni le prendre en chemin.
    }
coach-idle-king =
    { $who ->
        [you] Ce coup laisse ton roi hors jeu. Avec si peu de pièces, il devrait participer.
       *[other] Ce coup laisse le roi des { NAME($who) } hors jeu. Avec si peu de pièces, il devrait participer.
    }
coach-trades-when-behind =
    { $who ->
        [you] Tu as moins de matériel, et échanger des pièces laisse moins de forces pour lutter.
       *[other] Les { NAME($who) } ont moins de matériel, et échanger des pièces laisse moins de forces pour lutter.
    }
coach-trades-into-pawn-ending =
    { $who ->
        [you] Ce coup échange les dernières pièces, et en finale de pions, tu t’en sors moins bien.
       *[other] Ce coup échange les dernières pièces, et en finale de pions, les { NAME($who) } s’en sortent moins bien.
    }
coach-avoids-trade =
    { $who ->
        [you] Tu as plus de matériel, et tu laisses passer un échange qui faciliterait le gain.
       *[other] Les { NAME($who) } ont plus de matériel, et laissent passer un échange qui faciliterait le gain.
    }

coach-line-wins =
    { $who ->
        [you] La meilleure réponse est { $move }. Dans la suite que je prévois, tu gagnes du matériel.
       *[other] La meilleure réponse est { $move }. Dans la suite que je prévois, les { NAME($who) } gagnent du matériel.
    }
coach-line-even = Cela ne perd pas de matériel tout de suite, mais il y avait mieux. Je prévois cette réponse : { $move }.
coach-line-costly = Cela peut gagner un peu de matériel, mais il y avait mieux. Je prévois cette réponse : { $move }.
coach-lead-shrinks =
    { $who ->
        [you] Tu gardes l’avantage, mais il a diminué.
       *[other] Les { NAME($who) } gardent l’avantage, mais il a diminué.
    }
coach-its-line-wins = Dans la suite que je prévois, ce coup gagne du matériel.
coach-its-line-holds = Ce coup laisse une meilleure position, et ne perd rien dans la suite que je prévois.
coach-its-line-costs = Cela peut coûter du matériel, mais laisse une meilleure position que le coup joué.

coach-better-was = Mieux valait { $move }.
coach-it-mates =
    { $moves ->
        [one] C’est échec et mat.
       *[other] Cela force le mat en { $moves } coups.
    }
coach-it-mates-on-back-rank =
    { $moves ->
        [one] C’est échec et mat : le roi est enfermé sur sa rangée de départ.
       *[other] Cela force le mat du couloir en { $moves } coups.
    }
coach-it-mates-slowly = Cela force le mat.
coach-it-takes-free = Ce coup prend { NAME($piece, form: "un") } que rien ne protège.
coach-it-takes-dearer = Ce coup prend { NAME($piece, form: "un") } avec { NAME($taker, form: "un") }, qui vaut moins.
coach-it-wins-piece = Cela gagne { NAME($piece, form: "le") } en { $square }.
coach-it-promotes = Le pion atteint la dernière rangée et devient une pièce.
coach-it-will-promote = Le pion parti de { $square } va devenir une dame.
coach-it-wins-material = Dans la suite que je prévois, ce coup gagne du matériel.
coach-it-takes-back = Ce coup reprend { NAME($piece, form: "le") }.
coach-it-forces-stalemate = Cela mène à la nulle par pat.
coach-it-checks-for-ever = Cela fait nulle par des échecs sans fin.
coach-it-repeats = Cela mène à la nulle par répétition.
coach-it-leaves-too-little = Cela mène à la nulle, faute de matériel pour mater.
coach-it-reaches-fifty-moves = Cela mène à la nulle par la règle des 50 coups.
coach-it-stops-mate = Cela pare le mat en { $square }.
coach-it-escapes = Cela met { NAME($piece, form: "le") } hors de danger.
coach-it-defends = Cela protège { NAME($piece, form: "le") } en { $square }.
coach-it-blocks-check = Cela bloque l’échec.
coach-it-blocks = Cela bloque l’attaque sur { NAME($piece, form: "le") } en { $square }.
coach-it-takes-attacker = Ce coup prend ce qui attaquait { NAME($piece, form: "le") }.
coach-it-leaves-check = Cela sort le roi de l’échec.
coach-it-threatens-mate = Ce coup menace de mater en { $square }.
coach-it-attacks = Ce coup attaque { NAME($piece, form: "le") } en { $square }.
coach-it-trades = C’est un échange égal : { NAME($given, form: "un") } contre { NAME($taken, form: "un") }.
coach-it-takes = Ce coup prend { NAME($piece, form: "le") } en { $square }.
coach-it-castles = Cela met le roi à l’abri et une tour en jeu.
coach-it-develops = Ce coup met { NAME($piece, form: "un") } en jeu.
coach-it-pushes-passed-pawn = Ce coup pousse un pion passé, qu’aucun pion ne peut arrêter.
coach-it-takes-opposition = Ce coup prend l’opposition : les rois se font face, et c’est à l’autre camp de jouer.
coach-it-activates-king = Cela rapproche le roi du centre, où il peut aider.
coach-it-takes-centre = Ce coup place un pion au centre de l’échiquier.
coach-it-takes-open-file = Ce coup place la tour sur une colonne où aucun pion ne la gêne.
coach-it-takes-otherwise = C’est la même prise, et il vaut mieux la faire avec { NAME($piece, form: "ce") }.
coach-it-finds-better-square = C’est une meilleure case pour { NAME($piece, form: "le") }.
coach-it-checks = Ce coup fait échec.
coach-it-keeps-safe = Cela garde { NAME($piece, form: "le") } à l’abri.

coach-task-mate =
    { $moves ->
        [one] Trouve le mat.
       *[other] Trouve le mat en { $moves } coups.
    }
coach-task-stop-mate = Les { NAME($side) } menacent de mater. Pare ce mat.
coach-task-save = { NAME($piece, form: "ton-capital") } en { $square } est en danger. Sauve-{ NAME($piece, form: "pronoun") }.
coach-task-win-material = Trouve le coup qui gagne du matériel.
coach-task-improve = Trouve mieux pour les { NAME($side) }.
coach-try-solved = Tu as trouvé.
coach-try-continue = Oui. Maintenant, conclus.
coach-try-costly = Cela marche, mais le prix est trop élevé.
coach-try-no-mate =
    { $moves ->
        [one] Ce n’est pas mat.
       *[other] Cela ne force pas le mat en { $moves } coups.
    }
coach-try-still-mate = Cela n’empêche pas le mat.
coach-try-not-saved = Cela ne sauve pas { NAME($piece, form: "le") }.
coach-try-wins-too-little = Cela rate la meilleure occasion de gagner du matériel.
coach-try-not-best = Il y a un meilleur coup.
coach-answer = La solution est { $move }.

coach-look-mate =
    { $moves ->
        [one] Cherche le mat.
       *[other] Tu peux forcer le mat. Regarde les cases autour du roi.
    }
coach-look-capture = Regarde tout ce que tu peux prendre.
coach-look-forcing = Il y a peut-être du matériel à gagner. Regarde les échecs, les prises et les attaques.
coach-look-pawn = Cherche un pion qui pourrait devenir une dame.
coach-look-fork = Cherche un coup qui attaque deux pièces à la fois.
coach-look-pin = Cherche une pièce coincée devant une autre plus importante.
coach-look-skewer = Cherche deux pièces sur une même ligne.
coach-look-discovery = Cherche une de tes pièces qui barre la route à une autre.
coach-look-defender = Cherche une pièce qui n’a qu’un seul défenseur.
coach-look-trap = Cherche une pièce qui n’a nulle part où fuir.
coach-look-take-back = On vient de te prendre quelque chose. Peux-tu reprendre ?
coach-look-draw = Cherche un moyen de forcer la nulle.
coach-look-stop-mate = Ton adversaire menace de mater. Cherche une défense.
coach-look-check = Tu es en échec. Tu peux bouger le roi, bloquer ou prendre l’attaquant.
coach-look-danger = Une de tes pièces est attaquée. Trouve-la.
coach-look-attack = Cherche un coup auquel ton adversaire doit répondre.
coach-look-trade = Regarde tes prises possibles.
coach-look-castle = Pense à mettre ton roi à l’abri.
coach-look-develop = Cherche une pièce qui n’est pas encore sortie.
coach-look-king = Avec si peu de pièces, ton roi peut participer.
coach-look-centre = Pense au centre de l’échiquier.
coach-look-open-file = Cherche une colonne sans pion.
coach-look-quiet = Ici, le meilleur coup est un coup calme. Quelle pièce pourrait être mieux placée ?
coach-hint-piece = Joue { NAME($piece, form: "le") } qui est en { $square }.
coach-hint-move = Joue { $move }.

coach-threat =
    { $who ->
        [you] Tu as une menace : { $move }.
       *[other] Les { NAME($who) } ont une menace : { $move }.
    }
coach-threat-check =
    { $who ->
        [you] Tu es en échec, et cela passe avant tout.
       *[other] Les { NAME($who) } sont en échec, et cela passe avant tout.
    }
coach-threat-none =
    { $who ->
        [you] Je ne vois de ta part aucune menace immédiate de mat ou de gain de matériel.
       *[other] Je ne vois de la part des { NAME($who) } aucune menace immédiate de mat ou de gain de matériel.
    }

coach-moment-find = Un très bon coup
coach-moment-turn = Un tournant
coach-moment-mate-allowed = Un mat rendu possible
coach-moment-mate-missed = Un mat manqué
coach-moment-piece-left =
    { $piece ->
        [rook] { NAME($piece, form: "un-capital") } laissée en prise
        [queen] { NAME($piece, form: "un-capital") } laissée en prise
       *[other] { NAME($piece, form: "un-capital") } laissé en prise
    }
coach-moment-piece-missed = { NAME($piece, form: "un-capital") } était à prendre
coach-moment-chance-missed = Une occasion ratée
coach-moment-repeats =
    { $moves ->
        [one] Cela s’est reproduit sur un autre coup.
       *[other] Cela s’est reproduit sur { $moves } autres coups.
    }

coach-takeaway-clean = Une partie soignée
coach-advice-clean = Tu n’as fait aucune grosse erreur. Continue à vérifier chaque coup avant de le jouer.
coach-takeaway-unnamed = Compare deux coups
coach-advice-unnamed = Quand tu vois un bon coup, cherches-en un autre, et imagine la meilleure réponse à chacun.
coach-takeaway-count =
    { $moves ->
        [one] C’est une erreur de ce type qui t’a le plus coûté dans cette partie.
       *[other] Ce sont { $moves } erreurs de ce type qui t’ont le plus coûté dans cette partie.
    }
coach-topic-hanging-pieces = Protéger ses pièces
coach-advice-hanging-pieces = Avant de lâcher une pièce, demande-toi ce que l’adversaire pourrait prendre ensuite.
coach-topic-threats = Voir les menaces
coach-advice-threats = Après chaque coup adverse, demande-toi ce qu’il attaque.
coach-topic-free-pieces = Les pièces gratuites
coach-advice-free-pieces = À chaque coup, regarde tout ce que tu peux prendre.
coach-topic-counting-trades = Compter un échange
coach-advice-counting-trades = Compte avant de prendre : un pion vaut 1, un cavalier ou un fou 3, une tour 5 et la dame 9.
coach-topic-stopping-mate = Parer le mat
coach-advice-stopping-mate = Avant de jouer, regarde tous les échecs que l’adversaire pourrait donner.
coach-topic-back-rank = Le mat du couloir
coach-advice-back-rank = Avant que tes tours quittent la rangée de départ, donne une case de fuite à ton roi.
coach-topic-finding-mate = Trouver le mat
coach-advice-finding-mate = Quand le roi adverse a peu de cases, essaie d’abord tous les échecs.
coach-topic-forks = Fourchettes
coach-advice-forks = Surveille les cases d’où une pièce en attaque deux.
coach-topic-pins = Clouages
coach-advice-pins = Surveille les pièces alignées avec un roi ou une dame.
coach-topic-skewers = Enfilades
coach-advice-skewers = Repère un roi ou une dame avec une autre pièce derrière.
coach-topic-discovered-attacks = Attaques à la découverte
coach-advice-discovered-attacks = Regarde ce qu’un fou, une tour ou une dame viserait si une pièce s’écartait.
coach-topic-defenders = Attaquer le défenseur
coach-advice-defenders = Quand une pièce n’a qu’un défenseur, demande-toi s’il peut être pris ou détourné.
coach-topic-trapped-pieces = Pièces enfermées
coach-advice-trapped-pieces = Compte les cases sûres de toute pièce à l’étroit, dans ton camp comme dans l’autre.
coach-topic-forcing-lines = Voir un coup plus loin
coach-advice-forcing-lines = Suis chaque échec, prise et attaque jusqu’au bout avant de choisir.
coach-topic-passed-pawns = Pions passés
coach-advice-passed-pawns = Quand aucun pion ne peut arrêter un pion, compte ses pas jusqu’à la dernière rangée.
coach-topic-avoiding-draws = Ne pas laisser filer le gain
coach-advice-avoiding-draws = Quand tu gagnes, laisse un coup au roi adverse et ne répète pas la position.
coach-topic-saving-draws = Arracher la nulle
coach-advice-saving-draws = Quand tu perds, cherche des échecs sans fin ou un pat.
coach-topic-king-safety = Un roi à l’abri
coach-advice-king-safety = Roque tôt, et laisse à leur place les pions devant ton roi.
coach-topic-development = Sortir ses pièces
coach-advice-development = Sors chaque cavalier et chaque fou en un coup, sur une case d’où on ne peut pas le chasser.
coach-topic-opening-traps = Pièges du début
coach-advice-opening-traps = Dans les premiers coups, surveille f7 et f2, et méfie-toi d’un pion gratuit.
coach-topic-opposition = L’opposition
coach-advice-opposition = Quand il ne reste que des pions, fais face à l’autre roi, une case entre vous, pour qu’il cède le passage.
coach-topic-active-king = Activer son roi
coach-advice-active-king = Une fois les dames parties, amène ton roi vers le centre.
coach-topic-when-to-trade = Quand échanger
coach-advice-when-to-trade = Échange les pièces quand tu as de l’avance, garde-les quand tu as du retard.

coach-setup-no-king = Il faut un roi aux { NAME($side) }.
coach-setup-extra-king = Les { NAME($side) } n’ont droit qu’à un roi.
coach-setup-pawn-on-back-rank = Un pion ne peut pas être en { $square }, ni ailleurs sur la première ou la dernière rangée.
coach-setup-too-many-pieces = Les { NAME($side) } ont trop de pièces, même en comptant les promotions.
coach-setup-waiting-side-in-check = Les { NAME($side) } sont en échec : ce doit donc être à eux de jouer.
coach-setup-impossible-check = Aucun coup n’a pu donner tous ces échecs à la fois.

coach-crowd-errs =
    { $tenths ->
        [one] À { NUMBER($rating, useGrouping: "false") } Elo, environ { $tenths } joueur sur 10 jouerait aussi ce coup.
       *[other] À { NUMBER($rating, useGrouping: "false") } Elo, environ { $tenths } joueurs sur 10 joueraient aussi ce coup.
    }
coach-crowd-finds =
    { $tenths ->
        [one] À { NUMBER($rating, useGrouping: "false") } Elo, seul { $tenths } joueur sur 10 environ trouverait ce coup.
       *[other] À { NUMBER($rating, useGrouping: "false") } Elo, seuls { $tenths } joueurs sur 10 environ trouveraient ce coup.
    }
coach-crowd-misses = À { NUMBER($rating, useGrouping: "false") } Elo, peu de joueurs trouveraient ce coup.
coach-try-answered = Il y a un meilleur coup. À celui-ci, les { NAME($side) } répondent { $move }.
