lesson-worst-piece-tip = Ni menace ni prise ? Améliore la pièce qui en fait le moins.
lesson-worst-piece-1 = Quand il n’y a rien à prendre ni à parer, il te faut un plan. Le plus simple : trouver la pièce qui en fait le moins et lui donner une meilleure case. Ton cavalier est coincé au bord.
lesson-worst-piece-2 = Vois comme un cavalier fait peu de choses au bord. Au centre, il aurait huit coups.
lesson-worst-piece-3 = Certaines pièces n’ont pas encore joué du tout. Ce sont les pires.
lesson-worst-piece-6 = En finale, la pièce inactive est souvent le roi.

lesson-open-file-tip = Les tours vont sur les colonnes sans pion.
lesson-open-file-1 = Une colonne sans pion est ouverte. Les tours ont besoin de colonnes ouvertes, comme les fous de diagonales. Mets-y la tienne avant les Noirs.
lesson-open-file-2 = Deux tours sur une même colonne se protègent. Avance la première pour faire de la place à la seconde.

lesson-seventh-rank-tip = Sers-toi de la colonne ouverte pour glisser une tour parmi les pions adverses.
lesson-seventh-rank-1 = Une colonne ouverte mène à la rangée d’où partent les pions ennemis. On l’appelle la septième rangée, en comptant depuis son camp. Une tour y attaque les pions et enferme le roi.
lesson-seventh-rank-2 = Là, deux tours peuvent mater seules. Prends les pions de la rangée, avec échec à chaque fois.

lesson-outpost-tip = Cherche une case que les pions adverses ont dépassée, et mets-y un cavalier.
lesson-outpost-1 = Un avant-poste est une case de la moitié ennemie que ton pion protège, et qu’aucun pion ennemi ne pourra jamais attaquer. Un cavalier y est très dur à chasser.
lesson-outpost-2 = Les pions noirs d et f sont tous deux allés trop loin pour garder une certaine case.

lesson-weak-pawns-tip = Trouve le pion qu’aucun pion ne peut protéger, et attaque-le avec plus de pièces.
lesson-weak-pawns-1 = Un pion sans pion ami sur les colonnes voisines est isolé. Aucun pion n’est là pour le protéger : ce sont donc des pièces qui doivent le faire. Cela en fait une bonne cible.
lesson-weak-pawns-2 = La tour l’attaque déjà. Amène un deuxième attaquant.

lesson-passed-pawn-tip = Pousse ton pion passé, et bloque celui d’en face.
lesson-passed-pawn-1 = Un pion passé se renforce à chaque pas, car une pièce ennemie doit rester le surveiller. Pousse le tien quand c’est sans risque. Arrête celui de l’adversaire en te plaçant devant.
lesson-passed-pawn-2 = Le cavalier est le meilleur bloqueur, car le pion ne gêne pas ses sauts.

lesson-king-shelter-tip = Compte les attaquants près de ton roi, et amène autant de défenseurs.
lesson-king-shelter-1 = Les pions devant ton roi sont ses remparts, et ils ne reculent pas : n’en bouge un que s’il le faut. Ici, il le faut. La dame et le cavalier noirs visent h2.

lesson-open-the-king-tip = Ne sacrifie que si tu vois les pièces qui vont suivre.
lesson-open-the-king-1 = Quand tu as plus de pièces près du roi qu’il n’a de défenseurs, un sacrifice peut lui arracher ses pions. Donne le fou en prenant en h7. Ton cavalier et ta dame suivent.
lesson-open-the-king-1-done = C’est le sacrifice grec. Tu menaces de mater en h7, et les Noirs n’ont pas de bonne réponse.
lesson-open-the-king-2 = Une seule tour garde encore la rangée de départ des Noirs. Sacrifie ta dame pour l’attirer là où tu peux la prendre.

lesson-bring-more-tip = Avant de faire échec, demande-toi si un attaquant de plus serait décisif.
lesson-bring-more-1 = Une dame seule ne fait que des échecs. Une attaque réussit quand une deuxième pièce la rejoint. Cherche un coup sans échec ni prise, qui en amène une et menace de mater.
lesson-bring-more-2 = Trouve le coup qui menace de mater : l’adversaire devra donner du matériel pour parer le mat.
