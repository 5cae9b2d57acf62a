lesson-centre-tip = Commence par un pion au centre. Il y garde des cases, et laisse sortir un fou et ta dame.
lesson-centre-1 = Toute partie commence ainsi, les Blancs jouent en premier, et les premiers coups s’appellent l’ouverture. Lutte d’abord pour le centre, les quatre cases du milieu. De là, les pièces peuvent aller partout.
lesson-centre-1-done = Le pion tient le centre, et il a ouvert des lignes aux pièces derrière lui.
lesson-centre-2 = Ces quatre cases sont l’enjeu de l’ouverture.
lesson-centre-3 = Avec les Noirs, réclame ta part.
lesson-centre-4 = Les Noirs ont perdu un coup sur le bord. Mets un deuxième pion au centre.

lesson-develop-tip = Les cavaliers vers le centre, puis les fous.
lesson-develop-1 = Tes pièces commencent sur la rangée la plus proche de toi, ta rangée de départ. Développer une pièce, c’est l’en sortir, cavaliers et fous d’abord. La place d’un cavalier est près du centre, pas au bord.
lesson-develop-2 = Une pièce encore chez elle, sur sa case de départ, n’est pas développée. Touche chacun de tes cavaliers et fous qui n’a pas bougé.
lesson-develop-3 = Au tour du fou. Donne-lui une diagonale ouverte, sur une case où il ne peut pas être pris.

lesson-castle-early-tip = Sors les pièces entre ton roi et une tour, et roque avant l’échange des pions du centre.
lesson-castle-early-1 = Les pions du centre sont souvent les premiers échangés : un roi resté derrière eux a vite des ennuis. Roque dans les dix premiers coups environ. Cela abrite le roi et met une tour en jeu.
lesson-castle-early-2 = Il reste une pièce entre ton roi et la tour en h8.
lesson-castle-early-4 = Ce roi est resté au centre. Commence par un échec, et punis-le.
lesson-castle-early-6 = Ton roi est encore au centre. Cherche l’échec qui se prépare.

lesson-each-piece-once-tip = Joue chaque cavalier et chaque fou une fois avant d’en rejouer un.
lesson-each-piece-once-1 = L’ouverture est une course pour sortir ses pièces. Rejouer sans cesse la même pièce ou pousser des pions au bord fait perdre cette course. Si rien n’est attaqué ni gratuit, sors une nouvelle pièce.
lesson-each-piece-once-2 = Trouve qui est encore à la maison.
lesson-each-piece-once-4 = Une pièce gratuite passe avant le développement. Cherches-en une d’abord, même dans l’ouverture.
lesson-each-piece-once-5 = Et une pièce attaquée doit bien rejouer.

lesson-guard-centre-tip = Cherche le coup deux fois utile : il protège et développe.
lesson-guard-centre-1 = Ton pion central sera souvent attaqué dès le deuxième coup. La meilleure réponse le protège tout en développant une pièce. Tu as les Noirs.
lesson-guard-centre-2 = Cette fois, un cavalier attaque ton pion en e4.

lesson-early-queen-tip = Regarde d’abord ce que la dame attaque. Puis chasse-la en te développant.
lesson-early-queen-1 = Une dame sortie tôt est une cible, car elle doit fuir devant toute pièce qui vaut moins. Attaque-la en te développant, et ton coup ne te coûte rien.
lesson-early-queen-1-done = Ton cavalier est sorti, et les Noirs doivent encore perdre un coup avec la dame.
lesson-early-queen-2 = Mais regarde avant de chasser. Cette dame attaque ton pion en e5, et le prendrait avec échec.
lesson-early-queen-4 = Les Noirs ont chassé la dame sans regarder. Montre ce qu’elle menaçait.

lesson-weak-f7-tip = Compte les attaquants de f7 et f2 tant que tu n’as pas roqué.
lesson-weak-f7-1 = Au début, seul le roi noir protège f7, et seul le roi blanc protège f2 : ce sont les points faibles. Le cavalier et le fou blancs attaquent f7. Bloque la diagonale du fou.
lesson-weak-f7-1-done = Le pion bloque le fou, et ouvre une ligne au tien.
lesson-weak-f7-2 = Tu as maintenant les Blancs, et les Noirs ont ignoré la menace. Prends en f7 avec ton cavalier. De là, il attaque deux pièces, et le roi ne peut pas le prendre.
lesson-weak-f7-3 = Cette fois tu peux roquer, et ta tour viendra protéger f7.
lesson-weak-f7-4 = Les Blancs tentent la même attaque, mais cette fois aucun cavalier ne gêne ta dame. Le cavalier blanc est-il en sécurité ?

lesson-copycat-tip = Avant de prendre un pion central, regarde si la dame adverse peut s’aligner sur ton roi.
lesson-copycat-1 = Les Noirs ont copié tes premiers coups, ce qui ne marche que jusqu’à ton premier échec. Quand ton cavalier s’écarte, la dame derrière lui fait échec. Trouve la case d’où le cavalier attaque aussi la dame noire.
lesson-copycat-1-done = Les Noirs devaient parer l’échec, et n’ont pas eu le temps de sauver la dame.
lesson-copycat-2 = Avec les Noirs, ne copie pas. Chasse d’abord le cavalier, et prends en e4 ensuite.
lesson-copycat-3 = Tu as pris trop tôt, et ton cavalier est attaqué. S’il fuit, tu perds la dame. Place-la de façon à couvrir le roi.

lesson-f-pawn-trap-tip = Avancer tôt le pion f expose à un échec de la dame sur le côté.
lesson-f-pawn-trap-1 = Les Noirs ont protégé le pion en e5 avec le pion f, puis pris ton cavalier. Cela a ouvert la diagonale vers le roi. Un échec de la dame gagne maintenant bien plus que tu n’as donné.
lesson-f-pawn-trap-1-done = C’est le piège de Damiano. Tu as donné un cavalier, et gagné une tour et deux pions.
lesson-f-pawn-trap-2 = Si tu en arrives là avec les Noirs, ne prends pas le cavalier. Attaque-le plutôt avec ta dame.
lesson-f-pawn-trap-3 = Les Blancs peuvent faire la même erreur.

lesson-legal-tip = Une dame gratuite dans l’ouverture peut être un appât. Regarde les échecs adverses avant de prendre.
lesson-legal-1 = Les Noirs viennent de prendre ta dame, que tu avais laissée là exprès. Ton fou et tes deux cavaliers suffisent. Commence par un échec sur le point faible, f7.
lesson-legal-1-done = C’est le mat de Légal, du nom d’un joueur français. Un fou et deux cavaliers enferment le roi.
lesson-legal-2 = Tu as les Noirs. Tu peux prendre une dame ou un cavalier, mais l’un des deux choix te fait mater.
lesson-legal-3 = Le piège ne marche pas toujours. Ici, tu as un cavalier en c6, et les Blancs ont mal compté.

lesson-bait-tip = Quand un bon joueur t’offre un pion, demande-toi pourquoi avant de prendre.
lesson-bait-1 = Un pion qui semble gratuit peut être un appât. Les Blancs en ont pris un en d5, car reprendre avec ton cavalier expose ta dame au fou. Reprends quand même : un échec du fou gagne ensuite la dame blanche à son tour.
lesson-bait-1-done = C’est le piège de l’éléphant. Une fois les prises finies, tu as une pièce de plus contre un pion.
lesson-bait-2 = Les Blancs ont pris un pion en e5 et un autre en f7. C’est le piège du shilling de Blackburne. Conclus par un mat : le roi blanc est enfermé par ses propres pièces.
lesson-bait-3 = Avec les Blancs, laisse le pion en e5. Prends simplement le cavalier noir avec le tien : un échange égal.
lesson-bait-4 = C’est le piège Englund. Les Blancs se sont accrochés à un pion, et ont oublié leur rangée de départ.
lesson-bait-5 = Tu as les Blancs, et ta tour est attaquée. Chasser la dame avec ton fou, c’est tomber dans le piège. Joue un cavalier, pour que ta dame protège la tour.
