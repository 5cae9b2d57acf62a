lesson-free-piece-tip = Après chaque coup adverse, regarde tout ce que tu peux prendre.
lesson-free-piece-1 = Une pièce que personne ne protège est gratuite, ou en prise : tu la prends, et rien ne reprend. Les pièces et les pions forment le matériel. Tu gagnes du matériel quand tu prends plus de points que tu n’en perds.
lesson-free-piece-1-done = Trois points gratuits. La plupart des parties de débutants se décident ainsi.
lesson-free-piece-2 = Les cases jaunes montrent le dernier coup des Noirs. Cette pièce est-elle protégée ? Plus loin, tu auras parfois les Noirs : l’échiquier sera alors retourné, et tes pions iront toujours vers le haut.

lesson-protected-tip = Avant de prendre, cherche un ennemi qui pourrait reprendre.
lesson-protected-1 = Tout ce que tu peux prendre n’est pas gratuit. Le pion en c6 protège le cavalier en d5, mais rien ne protège le fou.
lesson-protected-1-done = Le fou était gratuit. Prendre le cavalier t’aurait coûté une tour.
lesson-protected-2 = Passe en revue les pièces et les pions noirs, sauf le roi. Touche tous ceux qu’aucune autre pièce noire ne protège.

lesson-long-range-tip = Suis des yeux chaque ligne de tes fous, de tes tours et de ta dame.
lesson-long-range-1 = Les fous, les tours et les dames peuvent prendre depuis l’autre bout de l’échiquier. Ce sont ces prises qu’on rate. Suis chacune de tes lignes jusqu’au bout.
lesson-long-range-2 = Les pièces prennent aussi de côté et en arrière.

lesson-cheap-takes-dear-tip = Compte ce que tu prends, et retire ce que tu perds.
lesson-cheap-takes-dear-1 = Une pièce protégée reste bonne à prendre si tu la prends avec une qui vaut moins. Ton fou vaut 3 et la tour 5. Les Noirs reprennent, et tu gagnes quand même 2 points.
lesson-cheap-takes-dear-2 = Un pion ne vaut que 1 : il gagne à prendre n’importe quelle autre pièce, protégée ou non.

lesson-take-back-tip = Quand on te prend quelque chose, cherche comment reprendre.
lesson-take-back-1 = Quand les Noirs prennent une de tes pièces, regarde d’abord cette case. Si tu peux reprendre, ce n’était qu’un échange : une pièce chacun. Si tu oublies, c’était un cadeau.
lesson-take-back-1-done = Un cavalier contre un fou : 3 points chacun, l’échange est égal.
lesson-take-back-2 = Tu es en échec, mais ne fuis pas trop vite. Regarde qui d’autre peut s’en charger.

lesson-best-capture-tip = Liste toutes les prises avant d’en choisir une.
lesson-best-capture-1 = Quand tu vois une bonne prise, cherches-en une meilleure. Ton cavalier peut prendre un fou, mais ta tour peut prendre plus.
lesson-best-capture-2 = Un pion est à prendre, mais il y a plus gros.

lesson-counting-tip = Compte les attaquants, les défenseurs, puis les points.
lesson-counting-1 = Avec plus d’attaquants que de défenseurs, tu as la dernière prise. Une seule pièce noire protège le cavalier en d5. Touche tes deux pièces qui l’attaquent.
lesson-counting-2 = Deux contre un. Prends d’abord avec l’attaquant qui vaut le moins.
lesson-counting-3 = Deux attaquants et deux défenseurs. Joue les prises dans ta tête.

lesson-trades-tip = Fais le compte des deux côtés avant de lancer un échange.
lesson-trades-1 = Un échange est bon quand tu prends plus de points que tu n’en donnes. Imagine la prise que montre la flèche, puis la réponse des Noirs. Qui prend le plus de points ?
lesson-trades-2 = Un fou et un cavalier valent 3 chacun.
lesson-trades-3 = Tu as deux attaquants contre un défenseur, mais ta dame doit y aller la première.

lesson-your-loose-pieces-tip = À chaque coup, sache lesquelles de tes pièces sont sans protection.
lesson-your-loose-pieces-1 = Ton adversaire aussi cherche les pièces gratuites. Avant de regarder les siennes, repère les tiennes qui n’ont pas de défenseur. Les pions comptent, mais pas le roi.
lesson-your-loose-pieces-2 = Ton fou n’a pas de défenseur, et la tour est prête à le prendre au prochain coup. Cela s’appelle une menace. Déplace le fou ou protège-le.
