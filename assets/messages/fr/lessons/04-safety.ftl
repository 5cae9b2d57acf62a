lesson-threats-tip = Après chaque coup adverse, demande-toi : qu’attaque cette pièce ?
lesson-threats-1 = Une menace, c’est ce que ferait ton adversaire s’il pouvait rejouer. Cherches-en une après chaque coup. Les Noirs viennent de jouer le fou : touche la pièce qu’il pourrait prendre.
lesson-threats-2 = Une pièce protégée est aussi en danger quand l’attaquant vaut moins.
lesson-threats-3 = La pièce qui a bougé n’est pas toujours l’attaquant. Regarde la ligne qu’elle a ouverte.

lesson-move-away-tip = Trouve une case où ta pièce ne peut être prise ni gratuitement, ni par une qui vaut moins.
lesson-move-away-1 = Il y a cinq façons de répondre à une menace. La plus simple est de déplacer la pièce attaquée, ici ton cavalier. Vérifie que sa nouvelle case est sûre.
lesson-move-away-2 = Ta dame est protégée, mais elle vaut bien plus qu’un cavalier. Elle doit partir.

lesson-protect-tip = Protéger ne suffit que si l’attaquant ne vaut pas moins.
lesson-protect-1 = Deuxième façon : protéger la pièce, pour pouvoir reprendre. Cela marche quand l’attaquant vaut au moins autant que ta pièce.
lesson-protect-1-done = Si la tour prend, les Noirs donnent 5 points contre 3.
lesson-protect-2 = Un pion est le meilleur défenseur, car il n’a rien de plus important à faire.

lesson-shield-tip = Cherche une case protégée sur la ligne de l’attaque.
lesson-shield-1 = Contre un fou, une tour ou une dame, il y a une troisième façon : interposer quelque chose. La pièce qui bloque doit être protégée, et ne pas valoir plus que l’attaquant.
lesson-shield-1-done = Ta tour n’avait aucun coup, mais le pion barre la route au fou.
lesson-shield-2 = Le fou attaque ta dame. Laisse-la où elle est, et ferme la diagonale.

lesson-take-attacker-tip = Avant de fuir, regarde si tu peux prendre l’attaquant.
lesson-take-attacker-1 = Quatrième façon : prendre la pièce qui menace. Même un échange de pièces égales met fin au danger, et parfois l’attaquant est tout simplement gratuit.
lesson-take-attacker-2 = Le cavalier attaque deux de tes pièces : en déplacer une ne suffit pas.

lesson-strike-back-tip = Un échec te fait gagner un coup. Profites-en pour sauver l’autre pièce.
lesson-strike-back-1 = Cinquième façon : créer une menace plus forte, et l’échec est la plus forte. Un pion attaque ton fou et ton cavalier. Déplace l’un avec échec, et tu auras le temps de sauver l’autre.
lesson-strike-back-1-done = Les Noirs doivent parer l’échec, puis ton cavalier s’en va.
lesson-strike-back-2 = Le pion attaque ta tour et ton cavalier. Lequel des deux peut partir avec échec ?

lesson-safe-move-tip = Imagine le coup, puis regarde toutes les prises adverses.
lesson-safe-move-1 = Avant de lâcher une pièce, imagine-la sur sa nouvelle case et demande-toi ce qui pourrait la prendre. Cette habitude sauve plus de parties que toute autre. Essaie avec le coup que montre la flèche.
lesson-safe-move-2 = La même case, mais regarde maintenant qui la protège.
lesson-safe-move-3 = On oublie facilement les cavaliers.

lesson-leaving-post-tip = Avant qu’une pièce parte, regarde ce qu’elle protège.
lesson-leaving-post-1 = Un coup peut mener sur une case sûre et perdre quand même une pièce. Quand une pièce bouge, elle cesse de protéger ce qu’elle protégeait. Ta tour a un rôle sur la colonne d.
lesson-leaving-post-2 = Cette tour ne garde aucune pièce, mais elle garde la rangée de ton roi.

lesson-stop-mate-tip = Regarde tous les échecs que l’adversaire pourrait donner ensuite.
lesson-stop-mate-1 = La pire menace est le mat. Ici, la dame et le fou visent tous deux le pion en h2. Protège cette case, bloque une ligne ou fais de la place à ton roi.
lesson-stop-mate-2 = Trouve la case voisine de ton roi que deux pièces noires attaquent.

lesson-scholars-mate-tip = Quand la dame et le fou visent f7, bloque la dame ou protège le pion.
lesson-scholars-mate-1 = Aucun piège ne fait perdre plus de parties aux débutants. La dame et le fou blancs attaquent f7, que seul ton roi protège. Tu as les Noirs : pare le mat.
lesson-scholars-mate-1-done = Le mat est paré, et la dame blanche perdra du temps à fuir.
lesson-scholars-mate-2 = Les Blancs réessaient, cette fois sur la colonne f. Mets quelque chose entre la dame et f7.
lesson-scholars-mate-3 = Passe maintenant de l’autre côté. Les Noirs ont attaqué ta dame sans voir la menace.
lesson-scholars-mate-5 = Cette fois, la dame attaque aussi le pion en e5. Un seul coup protège les deux pions.

lesson-fools-mate-tip = Laisse ton pion f sur sa case de départ tant que ton roi n’a pas roqué.
lesson-fools-mate-1 = Un pion porte le nom de sa colonne, et le pion f ferme une courte diagonale qui mène à son roi. Les Blancs l’ont avancé, ainsi que le pion g. Tu as les Noirs, et tu peux mater dès ton deuxième coup.
lesson-fools-mate-1-done = C’est le mat du lion, la plus courte partie possible. Rien ne peut bloquer la diagonale.
lesson-fools-mate-2 = Cela marche aussi pour les Blancs.
lesson-fools-mate-6 = Le fou en h4 semble gratuit, mais les Blancs ont ouvert la voie à la dame.
