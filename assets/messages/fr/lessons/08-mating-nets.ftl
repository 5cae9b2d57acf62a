lesson-back-rank-tip = Compte les gardiens de la rangée de départ, comme pour toute prise.
lesson-back-rank-1 = La rangée où un roi commence est sa rangée de départ. Après le roque, ses pions peuvent l’y enfermer comme dans un couloir. Ici, une tour la garde, mais tu as deux attaquants.
lesson-back-rank-2 = Quand cela finit par un mat, peu importe ce que tu donnes.

lesson-luft-tip = Avant qu’une tour quitte ta rangée de départ, vérifie que ton roi a une issue.
lesson-luft-1 = Le remède au mat du couloir est un petit coup de pion. Il donne de l’air au roi : une case où sortir. Ta tour a quitté la rangée de départ, alors joue ce coup maintenant.
lesson-luft-1-done = Un échec de la tour n’est plus qu’un échec.
lesson-luft-2 = Ce pion semble gratuit.

lesson-battery-tip = Place la dame devant un fou ou une tour, pour viser une case voisine du roi.
lesson-battery-1 = Deux pièces alignées sur une même colonne ou diagonale forment une batterie. Celle de derrière protège celle de devant, où qu’elle aille sur cette ligne. Envoie la dame tout au bout.
lesson-battery-2 = À toi de former une batterie. Mets ta dame sur la diagonale du fou, pour que tous deux visent h7.

lesson-smothered-tip = Si le roi n’a qu’une case libre, force une de ses pièces à l’occuper.
lesson-smothered-1 = Un roi entouré de tous côtés par ses propres pièces est étouffé. Rien ne bloque un cavalier : un seul échec, et c’est mat.
lesson-smothered-2 = Le roi a encore g8. Sacrifie ta dame sur cette case : il ne peut pas la prendre, donc la tour doit le faire.

lesson-arabian-tip = Le cavalier à deux cases du coin en diagonale, la tour à côté du roi.
lesson-arabian-1 = Une tour et un cavalier peuvent mater un roi dans le coin sans autre aide. Le cavalier protège la tour, et couvre la seule case qu’elle laisse libre.
lesson-arabian-2 = Cela marche aussi sur la colonne.

lesson-opera-tip = Trouve la case de la dernière rangée que ton fou et ta tour atteignent tous deux.
lesson-opera-1 = Un fou peut protéger une tour qui fait échec juste à côté du roi. En même temps, il couvre sa case de fuite. C’est le mat de l’Opéra.
lesson-opera-2 = Cette fois, ton fou protège la case du coin, à côté du roi.

lesson-two-bishops-tip = Chaque fou s’occupe d’une couleur.
lesson-two-bishops-1 = Un fou fait échec, et l’autre couvre les cases de l’autre couleur. Quand leurs diagonales se croisent sur un roi roqué, c’est le mat de Boden.
lesson-two-bishops-2 = Le pion en b7 empêche un de tes fous de mater. Sacrifie ta dame pour le faire bouger.

lesson-anastasia-tip = Laisse le cavalier garder la sortie, puis ouvre la colonne du bord pour une tour.
lesson-anastasia-1 = Un cavalier en e7 garde g8 et g6. Si le roi est sur la colonne h avec un pion à côté de lui, un échec de la tour sur cette colonne fait mat.
lesson-anastasia-2 = Le pion en h7 abrite le roi d’un échec de la tour. Sacrifie ta dame pour l’éliminer.
lesson-anastasia-5 = Un cousin, le mat du crochet : le cavalier protège la tour, et un pion protège le cavalier.

lesson-mate-in-two-tip = Fais échec, imagine la seule réponse, et refais échec.
lesson-mate-in-two-1 = La plupart des mats en deux commencent par un échec qui ne laisse qu’une réponse. Examine chaque échec, même s’il donne une pièce. Imagine la réponse, et cherche le mat.
lesson-mate-in-two-2 = Liste tes échecs. Il y en a peu.

lesson-meet-attack-tip = Imagine que c’est à l’adversaire. Suis chaque échec jusqu’au bout.
lesson-meet-attack-1 = Un mat en deux est une menace, même s’il n’y a encore rien à prendre. Imagine que c’est à ton adversaire de jouer, et suis ses échecs jusqu’au bout. Puis empêche celui qui mène au mat.
lesson-meet-attack-2 = Commence par les échecs qu’aurait ton adversaire.
