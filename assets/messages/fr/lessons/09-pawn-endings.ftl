lesson-square-rule-tip = La diagonale qui va d’un pion à sa rangée de promotion relie deux coins de son carré.
lesson-square-rule-1 = Quand il reste peu de pièces, la partie est en finale. Imagine un grand carré avec un coin à chaque bout de la flèche, du pion à la dernière rangée. Un roi qui peut entrer dans ce carré du pion le rattrape.
lesson-square-rule-2 = Le même pion, avec le roi une colonne plus loin.
lesson-square-rule-3 = Un pion qui n’a pas bougé a son double pas : imagine le carré comme s’il était une rangée plus loin.

lesson-catch-pawn-tip = Entre dans le carré du pion, et reste dedans à mesure qu’il rétrécit.
lesson-catch-pawn-1 = Cette fois, un pion noir court, et la flèche fine relie deux coins de son carré. Entre tout de suite dans ce carré. Un pas en diagonale mène ton roi de côté et vers le bas en un seul coup.
lesson-catch-pawn-2 = Ton roi est à un pas du carré du pion. Entre dedans.

lesson-active-king-tip = En finale, amène ton roi au centre avant de pousser les pions.
lesson-active-king-1 = Quand il ne reste que des rois et des pions, le roi risque peu le mat. Il devient un combattant, aussi fort qu’un cavalier. Fais-le marcher vers le pion ennemi.
lesson-active-king-2 = Prends le pion, puis mène le tien jusqu’au bout.

lesson-opposition-tip = Fais face à l’autre roi, une case entre vous, pour que ce soit à lui de jouer.
lesson-opposition-1 = Quand les rois se font face avec une case entre eux, celui qui doit jouer doit céder le passage. On dit que l’autre a l’opposition. Fais face au roi noir maintenant, et il devra te laisser passer.
lesson-opposition-1-done = Les Noirs doivent s’écarter, et tu avances de l’autre côté.
lesson-opposition-2 = Le roi noir a cédé le passage. Dépasse-le, du côté qu’il a quitté.
lesson-opposition-3 = Les rois se font face, mais c’est à toi de jouer. Joue ton pion au lieu de ton roi, et les Noirs devront céder le passage.

lesson-key-squares-tip = Le roi devant le pion. Ne pousse que si le roi contrôle le chemin.
lesson-key-squares-1 = Ce pion a trois cases clés, côte à côte, deux rangées devant lui. Si ton roi atteint l’une d’elles, le pion peut être promu quoi que fassent les Noirs. Le roi passe donc devant, et le pion attend.
lesson-key-squares-2 = Laisse le pion où il est, et va vers une case clé.
lesson-key-squares-3 = Le roi est déjà sur une case clé.

lesson-hold-pawn-tip = Reste devant le pion. Recule tout droit, et fais face à l’autre roi quand il avance.
lesson-hold-pawn-1 = Contre un seul pion, garde ton roi devant lui. Quand tu dois céder, recule tout droit. Tu pourras ainsi prendre l’opposition, de quelque côté que vienne l’autre roi.
lesson-hold-pawn-1-done = De quelque côté que vienne son roi, tu peux te placer en face.
lesson-hold-pawn-2 = Le voilà. Fais-lui face.

lesson-rook-pawn-tip = Contre un pion du bord, cours au coin. Si le pion est à toi, interdis le coin au roi adverse.
lesson-rook-pawn-1 = Un pion de la colonne a ou h est le plus dur à promouvoir. Si le roi qui défend atteint le coin, rien ne peut l’en chasser. Toute tentative finit par un pat.
lesson-rook-pawn-2 = Atteins le coin, ou au moins la colonne c, avant qu’on te barre la route.
lesson-rook-pawn-3 = Cette fois, le pion est à toi. Barre la route au roi.

lesson-breakthrough-tip = Si un pion passe, peu importe combien tu en as donné pour cela.
lesson-breakthrough-1 = Un pion passé n’a aucun pion ennemi devant lui, ni sur sa colonne ni sur les voisines. Quand les rois sont loin, cela vaut la peine de donner d’autres pions pour en créer un. Pousse le pion du milieu, puis un pion de côté.
lesson-breakthrough-1-done = Plus rien ne peut arrêter le pion a.
lesson-breakthrough-2 = Touche chaque pion, blanc ou noir, qu’aucun pion ennemi ne peut bloquer ni prendre en chemin.
lesson-breakthrough-4 = Les Noirs menacent la même ruse. Un coup de pion l’empêche.

lesson-outside-pawn-tip = Pousse le pion éloigné pour attirer le roi adverse, puis cours de l’autre côté avec le tien.
lesson-outside-pawn-1 = Un pion passé éloigné des autres peut gagner même s’il n’est jamais promu. Il attire le roi ennemi au loin. Pendant ce temps, le tien mange les pions abandonnés.
lesson-outside-pawn-2 = Chaque camp a un pion passé. Le tien est plus loin des autres pions, et c’est ce qui gagne.

lesson-queen-v-pawn-tip = Fais échec jusqu’à ce que le roi se mette devant son pion. Approche alors ton roi d’un pas, et recommence.
lesson-queen-v-pawn-1 = Contre un pion à un pas de la promotion, fais échec jusqu’à ce que son roi doive se mettre devant lui. Ici, il y est déjà : le pion ne peut pas bouger. Profites-en pour approcher ton roi d’un pas.
lesson-queen-v-pawn-1-done = Le pion était bloqué : tu avais un coup libre.
lesson-queen-v-pawn-2 = Ton roi y est presque.
lesson-queen-v-pawn-3 = Avec un pion du bord, c’est différent. Si ta dame retient le roi dans le coin, il n’a aucun coup.
lesson-queen-v-pawn-4 = Un pion de la colonne c ou f a aussi sa ruse. Où ton roi peut-il aller pour que la prise du pion fasse pat ?
