lesson-ladder-tip = Une tour fait le mur, l’autre fait échec. Si le roi approche, éloigne-les de lui.
lesson-ladder-1 = Deux tours matent un roi en le repoussant au bord. L’une garde une rangée comme un mur, pendant que l’autre fait échec sur la suivante. Puis elles échangent leurs rôles.
lesson-ladder-1-done = Chaque échec a fait reculer le roi d’une rangée, jusqu’à la dernière.
lesson-ladder-2 = Ces échecs à tour de rôle s’appellent l’escalier. Laisse en place la tour qui fait le mur, et fais échec avec l’autre.
lesson-ladder-3 = Le roi est près de tes tours. Envoie-les d’abord de l’autre côté de l’échiquier.
lesson-ladder-4 = L’escalier marche aussi de côté.

lesson-queen-box-tip = Garde la dame à un saut de cavalier du roi. Quand il est au bord, laisse-lui un coup et amène ton roi.
lesson-queen-box-1 = Une dame seule ne peut pas mater, mais elle peut enfermer le roi dans une cage. Place-la à un saut de cavalier de lui, et sa cage rétrécit sans un seul échec.
lesson-queen-box-1-done = Le roi ne peut franchir ni la colonne ni la rangée de la dame. Ce sont les murs de sa cage.
lesson-queen-box-2 = Le roi a reculé. Suis-le, en restant à un saut de cavalier.
lesson-queen-box-3 = Le roi est au bord. Vois comme il lui reste peu de place.
lesson-queen-box-4 = Stop ! Mettre la dame à un saut de cavalier ferait maintenant pat. Laisse-la où elle est, et amène ton roi vers l’autre.

lesson-no-stalemate-tip = Si tu ne fais pas échec, compte d’abord les cases du roi.
lesson-no-stalemate-1 = Avec une énorme avance, le moyen le plus facile de tout gâcher est le pat. Avant chaque coup qui ne fait pas échec, vérifie qu’il reste un coup à l’adversaire.
lesson-no-stalemate-2 = Dame en f7 ferait pat. Laisse une case au roi, et approche-toi.
lesson-no-stalemate-3 = Une nouvelle dame ne laisserait aucun coup aux Noirs. En quoi d’autre un pion peut-il être promu ?
lesson-no-stalemate-6 = Cette fois tu perds, et le pat te sauverait. Ton roi n’a aucun coup. Force les Noirs à prendre ta tour.
lesson-no-stalemate-6-done = Si le roi prend la tour, tu n’as aucun coup légal. Il n’a pas d’autre moyen de sortir de l’échec.

lesson-queen-mate-tip = Réduis la cage avec la dame, mais laisse toujours un coup au roi. Puis amène le tien, et mate.
lesson-queen-mate-1 = Mets maintenant tout bout à bout. Réduis la cage jusqu’à ce que le roi soit au bord, amène ton roi, et mate. Demande un indice dès que tu bloques.
lesson-queen-mate-2 = Le roi est enfermé au bord. Le tien a encore un pas à faire.

lesson-rook-finish-tip = Mets les rois face à face, puis fais échec le long du bord.
lesson-rook-finish-1 = Une tour a besoin de plus d’aide qu’une dame. Elle mate un roi au bord quand les rois se font face, avec une case entre eux. Ton roi couvre alors toutes les cases devant l’autre.
lesson-rook-finish-2 = Les rois ne se font pas encore face. Contrôle la colonne h avec ta tour, et le roi noir devra venir devant le tien.
lesson-rook-finish-3 = Quand son roi est dans le coin, le tien n’a pas besoin d’être juste en face. Approche-le, sur la colonne voisine.

lesson-rook-mate-tip = Réduis la cage quand c’est sans risque. Sinon, approche ton roi, ou attends avec un petit coup de tour.
lesson-rook-mate-1 = La tour aussi forme une cage, mais le roi noir peut l’attaquer. Rapproche-la de lui d’une case, là où ton roi la protège encore.
lesson-rook-mate-2 = La cage ne peut pas encore rétrécir sans perdre la tour. Approche-toi, et garde-la protégée.

lesson-trade-down-tip = Tu mènes ? Échange les pièces, et garde tes pions.
lesson-trade-down-1 = On dit souvent « pièce » pour un cavalier, un fou, une tour ou une dame, mais pas pour un pion. Avec une pièce de plus, échange les autres. Ton cavalier en plus compte davantage quand l’échiquier se vide.
lesson-trade-down-1-done = Les Noirs n’ont plus de pièce pour t’embêter.
lesson-trade-down-2 = Les dames comptent le plus. Une fois qu’elles sont échangées, les Noirs ne peuvent guère menacer ton roi.

lesson-piece-up-tip = Ton roi passe devant. La pièce en plus contrôle des cases. N’échange jamais ton dernier pion.
lesson-piece-up-1 = Un fou ou un cavalier seul ne peut pas mater : tu gagnes donc en faisant une dame. Avance ton roi, gagne des pions avec ta pièce en plus, et promeus un des tiens.
lesson-piece-up-2 = Voilà pourquoi tu dois garder un pion.
lesson-piece-up-4 = Le roi noir attaque ton dernier pion. S’il le prend, la partie est nulle : protège-le.

lesson-stay-alert-tip = Plus tu as d’avance, plus il est utile de chercher la menace adverse.
lesson-stay-alert-1 = Celui qui perd tend des pièges, et celui qui gagne cesse de les chercher. Ici, tu as une grosse avance. Trouve la menace des Noirs avant toute chose.
lesson-stay-alert-2 = Un cavalier peut attaquer à la fois ton roi et ta dame. Regarde où il va.
