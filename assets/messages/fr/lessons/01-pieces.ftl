lesson-rook-tip = Une tour va en ligne droite et ne peut pas sauter.
lesson-rook-1 = Ta pièce blanche est une tour. Elle va aussi loin qu’elle veut en ligne droite : vers le haut, le bas ou les côtés. Elle prend, ou capture, une pièce ennemie en se posant sur sa case.
lesson-rook-2 = On ne tourne pas en un seul coup. Va d’abord sur le côté, puis monte.
lesson-rook-3 = Les petites pièces sont des pions. La tour doit s’arrêter avant tes pions blancs, mais elle peut prendre le noir. Touche chaque case où elle peut aller.

lesson-bishop-tip = Un fou suit les diagonales : il reste donc sur des cases d’une seule couleur.
lesson-bishop-1 = Un fou va aussi loin qu’il veut sur une ligne en biais, appelée diagonale. Il reste donc toute la partie sur des cases d’une seule couleur.
lesson-bishop-2 = Suis une diagonale jusqu’au premier pion. De là, une autre diagonale continue.
lesson-bishop-6 = Tu commences la partie avec deux fous : un sur les cases claires, un sur les foncées. Prends chaque pion avec le fou qui peut l’atteindre.

lesson-queen-tip = La dame va tout droit ou en diagonale, tant que la voie est libre.
lesson-queen-1 = La dame se déplace comme une tour ou comme un fou, selon ses besoins. C’est donc ta pièce la plus forte.
lesson-queen-2 = Prends le pion le plus proche sur la diagonale. Choisis ensuite une ligne droite ou une diagonale pour atteindre les autres.
lesson-queen-3 = Une pièce attaque un ennemi quand elle pourrait le prendre à son prochain coup. Touche chaque pion que ta dame attaque.

lesson-knight-tip = Deux cases dans un sens, puis une sur le côté.
lesson-knight-1 = Un cavalier se déplace en L : deux cases en ligne droite, puis une sur le côté. C’est la seule pièce qui peut sauter par-dessus les autres.
lesson-knight-2 = Chaque pion est à un saut du précédent. À chaque saut, le cavalier passe d’une case claire à une foncée, ou l’inverse.
lesson-knight-3 = Dans un coin, un cavalier n’a que deux coups. Les pions à côté de lui ne le gênent pas.
lesson-knight-4 = Au milieu de l’échiquier, un cavalier a huit coups. Ils forment un cercle autour de lui.

lesson-pawn-tip = Les pions avancent tout droit et prennent en diagonale.
lesson-pawn-1 = Tes pions avancent d’une case, vers le haut, et ne reculent jamais. Ils prennent autrement : d’une case en diagonale vers l’avant. Prends ainsi le cavalier.
lesson-pawn-2 = À son tout premier coup, un pion peut avancer d’une case ou de deux. Deux cases, c’est le double pas. Ce pion n’a pas encore bougé.
lesson-pawn-3 = Un pion ne peut pas prendre ce qui est juste devant lui. Cela le bloque.
lesson-pawn-4 = Tu n’as que deux coups. Commence par le double pas, puis prends le cavalier.

lesson-king-tip = Un pas à la fois, et jamais vers le danger.
lesson-king-1 = Le roi se déplace d’une case dans n’importe quel sens. Tout le jeu consiste à le protéger : il ne peut donc jamais aller là où un ennemi pourrait le prendre.
lesson-king-2 = Les pions noirs avancent vers le bas. Les rayures montrent les cases qu’ils attaquent à côté de ton roi.
lesson-king-3 = La tour et le pion interdisent chacun des cases à ton roi.
lesson-king-5 = Un pion protège l’autre : il pourrait reprendre, c’est-à-dire prendre ce qui prend son ami. Ton roi doit d’abord prendre le défenseur.

lesson-squares-tip = D’abord la lettre en bas, puis le chiffre sur le côté.
lesson-squares-1 = Chaque ligne verticale est une colonne, avec une lettre de a à h. Chaque ligne horizontale est une rangée, numérotée de 1 à 8. Les deux donnent son nom à une case : touche e4.
lesson-squares-2 = La colonne c est celle qui a un c en bas. Remonte-la jusqu’à la rangée 6 : touche c6.
lesson-squares-3 = Touche deux coins : a1 et h8.
lesson-squares-4 = Touche f3 et f7. Elles sont sur la même colonne.
lesson-squares-5 = Touche b5 et g5. Elles sont sur la même rangée.
lesson-squares-6 = Touche d2, h4 et c7.

lesson-captures-tip = Avant de te poser sur une case, demande-toi qui pourrait t’y prendre.
lesson-captures-1 = Les Noirs aussi peuvent prendre tes pièces. Le pion en d5 est protégé : si tu le prends, le pion en e6 te prend. Prends d’abord le défenseur.
lesson-captures-2 = Aucune pièce noire ne protège l’autre : prends-les comme elles viennent.
lesson-captures-3 = Une pièce est protégée quand une autre de sa couleur pourrait reprendre sur sa case. Touche chaque pièce noire qui protège le cavalier.

lesson-worth-tip = Pion 1, cavalier 3, fou 3, tour 5, dame 9.
lesson-worth-1 = On compte en points : un pion vaut 1, un cavalier ou un fou 3, une tour 5 et une dame 9. Ton cavalier a le choix entre deux prises : choisis la plus grosse.
lesson-worth-1-done = La tour vaut 5 points, et le pion seulement 1.
lesson-worth-2 = Fais le total de chaque camp. On ne compte jamais les rois, car ils ne sont jamais pris.

lesson-pawn-race-tip = Avant de partir, compte les coups qu’il faut à chaque camp.
lesson-pawn-race-1 = Les Noirs et toi jouez maintenant à tour de rôle. Dans cette course, le premier pion qui atteint l’autre bord gagne. Pousser un pion, c’est l’avancer. Pousse celui qui a le moins de chemin à faire.
lesson-pawn-race-2 = Un de tes pions va être bloqué. Cours avec l’autre.
lesson-pawn-race-3 = Prendre un pion te fait aussi avancer d’un pas.
lesson-pawn-race-4 = Laisse les Noirs prendre un de tes pions, pour ouvrir la voie à un autre.

lesson-stop-pawns-tip = Trouve le pion le plus dangereux, et occupe-toi de lui.
lesson-stop-pawns-1 = Ces pions noirs courent vers le bas de l’échiquier. Prends-les tous avant que l’un d’eux y arrive. Commence par le plus proche du but.
lesson-stop-pawns-2 = Tu ne peux encore en prendre aucun. Trouve le pion le plus proche du bas, et mets ta tour sur sa colonne.
