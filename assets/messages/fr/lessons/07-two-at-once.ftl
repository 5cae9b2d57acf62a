lesson-knight-fork-tip = Cherche une case à un saut de cavalier de deux pièces de valeur.
lesson-knight-fork-1 = Une fourchette, c’est une pièce qui en attaque deux. Ton adversaire ne peut en sauver qu’une. La fourchette avec échec est la plus forte, car il faut d’abord sauver le roi.
lesson-knight-fork-1-done = Le roi a dû bouger, et la tour est restée là.
lesson-knight-fork-2 = Essaie chaque échec de ton cavalier, et regarde ce qu’il attaquerait d’autre de là.

lesson-pawn-fork-tip = Un pion peut prendre en fourchette deux pièces d’une même rangée séparées par une case.
lesson-pawn-fork-1 = Un pion attaque deux cases : il peut donc lui aussi faire une fourchette. Peu importe que les deux pièces soient protégées, car chacune vaut plus qu’un pion.
lesson-pawn-fork-1-done = Une seule des deux peut s’enfuir.
lesson-pawn-fork-2 = Un pion qui n’a pas bougé peut faire une fourchette avec son double pas.

lesson-queen-fork-tip = Repère d’abord les pièces adverses sans protection. Cherche ensuite un échec qui en attaque une.
lesson-queen-fork-1 = La dame regarde dans huit directions : elle fait donc plus de fourchettes que toute autre pièce. Il lui faut pour cibles des pièces sans protection, ou le roi. Trouve l’échec qui attaque aussi la tour.
lesson-queen-fork-2 = Les fous et les tours savent le faire aussi.

lesson-see-fork-tip = Contrôle la case de la fourchette, ou déplace une des deux cibles.
lesson-see-fork-1 = Quand un cavalier ennemi approche, regarde un saut plus loin. Touche la case d’où il attaquerait à la fois ton roi et ta tour.
lesson-see-fork-2 = Le cavalier s’apprête à faire échec en attaquant ta dame.

lesson-pin-tip = Cherche le roi adverse et une pièce de valeur sur une même ligne.
lesson-pin-1 = Une pièce est clouée quand elle couvre son roi, ou une pièce de plus grande valeur, contre une attaque le long d’une ligne. Elle ne peut pas quitter cette ligne sans danger. Cloue la dame sur son roi avec ton fou, et elle est perdue.
lesson-pin-1-done = Elle ne pouvait pas quitter la diagonale : au mieux, elle obtenait ton fou.
lesson-pin-2 = Une pièce clouée sur son roi est seule entre lui et un attaquant. Touche chacune d’elles, blanche ou noire.

lesson-use-pin-tip = Une pièce clouée ne peut pas fuir, et elle protège mal.
lesson-use-pin-1 = Une pièce clouée ne peut pas fuir : ne te presse pas de la prendre. Attaque-la encore avec une pièce de faible valeur. Le pion en d6 protège le cavalier, ta tour doit donc attendre.
lesson-use-pin-1-done = Le cavalier ne peut pas bouger, et un pion va le prendre.
lesson-use-pin-2 = Une pièce clouée protège mal. Le pion en f7 ne garde le cavalier qu’en apparence.

lesson-see-pin-tip = Ne laisse pas ton roi et ta dame sur une même ligne ouverte.
lesson-see-pin-1 = Ton roi et ta dame sont sur la même colonne, et une tour noire est prête à y venir. Quitte cette ligne tant qu’il est temps.
lesson-see-pin-2 = Ton cavalier est cloué sur la dame, et un pion va l’attaquer. Sors du clouage.

lesson-skewer-tip = Cherche une pièce derrière le roi ou la dame adverse, sur la même ligne.
lesson-skewer-1 = Une enfilade est un clouage à l’envers. La pièce qui vaut le plus est devant et doit bouger. Tu prends alors ce qui était derrière.
lesson-skewer-2 = Suis la diagonale qui passe par le roi.

lesson-discovered-tip = Quand une de tes pièces en masque une autre, regarde tous ses coups.
lesson-discovered-1 = Quand une pièce s’écarte et démasque l’attaque d’une autre, c’est une attaque à la découverte. La pièce qui bouge peut créer sa propre menace. Ton fou masque une tour : déplace-le avec échec.
lesson-discovered-1-done = Les Noirs ont dû parer l’échec, et la tour a pris la dame.
lesson-discovered-2 = Ici, c’est la tour masquée qui fait échec. Le cavalier peut donc attaquer ce qu’il veut.

lesson-double-check-tip = Sur un échec double, le roi doit bouger. Aucune autre pièce ne peut l’aider en prenant ou en bloquant.
lesson-double-check-1 = Si la pièce qui s’écarte fait aussi échec, c’est un échec double. Aucun blocage ni aucune prise ne pare les deux : le roi doit bouger. S’il ne peut pas, c’est mat.
lesson-double-check-1-done = La dame attaque le cavalier, mais le prendre laisserait le roi sous l’échec de la tour.
lesson-double-check-2 = Tu es en échec double. Trouve les deux attaquants.

lesson-see-lines-tip = Regarde à travers les pièces. Qu’y a-t-il sur la ligne de ton roi ou de ta dame ?
lesson-see-lines-1 = Une tour ou un fou qui vise ta dame est un danger, même avec une pièce entre les deux. Le fou noir va bouger avec échec. Sors ta dame de la colonne.
lesson-see-lines-2 = Ta tour est derrière ton roi, sur une colonne sans pion. Un échec sur cette colonne serait une enfilade : déplace l’un des deux.
