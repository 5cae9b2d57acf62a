lesson-check-tip = Trouve le roi, puis une ligne qui mène à lui.
lesson-check-1 = Une attaque sur le roi s’appelle un échec. Joue ta tour pour qu’elle vise le roi noir.
lesson-check-1-done = C’est un échec. Les Noirs doivent sauver leur roi avant toute autre chose.
lesson-check-2 = Un cavalier aussi peut faire échec. Cherche une case à un saut du roi.
lesson-check-5 = Deux diagonales mènent au roi, mais une seule est ouverte.

lesson-step-away-tip = Regarde chaque case autour du roi, et trouves-en une sûre.
lesson-step-away-1 = Quand ton roi est en échec, tu dois l’en sortir tout de suite. Il y a trois façons. La première : aller sur une case qui n’est pas attaquée.
lesson-step-away-2 = Reculer sur la ligne de l’échec ne sert à rien. Le fou l’y attaquerait encore.

lesson-block-check-tip = Suis la ligne de l’attaquant à ton roi. Qui peut s’y placer ?
lesson-block-check-1 = Deuxième façon : mettre une de tes pièces entre l’attaquant et ton roi. Ici, le roi ne peut pas bouger. Bloque donc avec le fou, sur une case où le roi le protège.
lesson-block-check-2 = Plusieurs pièces peuvent bloquer. Choisis-en une qui vaut peu de points, car le fou peut la prendre.

lesson-take-checker-tip = Une de tes pièces peut-elle prendre celle qui fait échec ?
lesson-take-checker-1 = La troisième façon est souvent la meilleure : prendre la pièce qui fait échec. Cherche toujours celle-là en premier.
lesson-take-checker-2 = Un cavalier saute : son échec ne se bloque pas. Prends-le ou fuis.
lesson-take-checker-3 = Le roi aussi peut prendre, si rien ne protège l’attaquant.

lesson-into-check-tip = Imagine l’échiquier après ton coup. Ton roi est-il attaqué ?
lesson-into-check-1 = Tu n’as jamais le droit de jouer un coup qui laisse ton roi attaqué. Un roi ne peut donc aller ni sur une case attaquée, ni à côté de l’autre roi.
lesson-into-check-2 = La tour protège le cavalier : ton roi ne peut pas le prendre.
lesson-into-check-3 = Ta tour couvre ton roi. Elle ne peut aller que là où elle le couvre encore, ou prendre l’attaquant.
lesson-into-check-4 = Une seule des deux pièces noires à côté de ton roi peut être prise.

lesson-mate-tip = Fais échec, puis vérifie : peut-il fuir, bloquer ou prendre ?
lesson-mate-1 = Un échec sans issue est un échec et mat, ou mat tout court. Il gagne aussitôt la partie. Ce roi est enfermé par ses propres pions.
lesson-mate-1-done = Le roi ne peut pas quitter la rangée, et rien ne peut bloquer ni prendre. Tu as gagné.
lesson-mate-2 = Une tour garde déjà la rangée devant le roi : elle attaque ces cases, il ne peut donc pas y aller. Fais échec avec l’autre.
lesson-mate-3 = Avant de chercher le mat, regarde où le roi pourrait fuir.

lesson-queen-kiss-tip = Amène la dame à côté du roi, sur une case protégée par un allié.
lesson-queen-kiss-1 = Une dame juste devant un roi au bord couvre, ou attaque, toutes les cases où il pourrait aller. Il lui faut un allié pour la protéger, sinon le roi la prend.
lesson-queen-kiss-1-done = Le roi n’a aucune case, et il ne peut pas prendre une pièce protégée.
lesson-queen-kiss-2 = Le fou aide de loin. Trouve la case que tes deux pièces attaquent.

lesson-stalemate-tip = Aucun coup et en échec : mat. Aucun coup et pas en échec : pat.
lesson-stalemate-1 = Un coup légal est un coup permis par les règles. Si le camp qui doit jouer n’en a aucun et n’est pas en échec, c’est pat, et la partie est nulle : personne ne gagne. Ici, c’est aux Noirs de jouer.
lesson-stalemate-2 = Regarde d’abord si le roi est attaqué. Cherche ensuite un coup.
lesson-stalemate-3 = Le roi n’est pas la seule pièce qui pourrait bouger.
lesson-stalemate-6 = Ici, certains coups de dame font pat. Vérifie que le tien attaque le roi.

lesson-castling-tip = Pas de roque si ton roi est en échec, s’y met ou traverse une case attaquée.
lesson-castling-1 = Une fois par partie, tu peux déplacer ton roi de deux cases vers une tour, qui saute par-dessus lui. C’est le roque. Aucune des deux pièces ne doit avoir bougé, et les cases entre elles doivent être vides.
lesson-castling-1-done = Ton roi est à l’abri derrière ses pions, et la tour est prête à jouer.
lesson-castling-2 = Tu peux aussi roquer avec la tour la plus éloignée. Le roi fait toujours deux cases vers elle.
lesson-castling-3 = Tu ne peux pas roquer en étant en échec, ni si ton roi traverse une case attaquée ou s’y arrête. Ici, ni ton roi ni ta tour n’ont bougé.
lesson-castling-5 = Ni ton roi ni ta tour n’ont bougé. Seule la sécurité du roi compte, pas celle de la tour.

lesson-promotion-tip = Choisis la dame, sauf si tu vois une raison de ne pas le faire.
lesson-promotion-1 = Un pion qui atteint l’autre bord est promu : il devient dame, tour, fou ou cavalier. Presque toujours, il te faut la dame.
lesson-promotion-2 = Ce pion est bloqué, mais il peut être promu en prenant.
lesson-promotion-4 = Le roi noir est à côté de g8 et pourrait aussitôt y prendre une nouvelle dame. Promeus l’autre pion.
lesson-promotion-5 = Cours ! Le roi est trop loin pour rattraper ton pion.
lesson-promotion-6 = Ici, une nouvelle dame ne ferait pas échec. Choisis la pièce qui le fait.

lesson-en-passant-tip = Cela ne marche que juste après un double pas, et seulement pion contre pion.
lesson-en-passant-1 = Quand un pion fait son double pas et arrive juste à côté du tien, tu peux le prendre comme s’il n’avait avancé que d’une case. C’est la prise en passant. Tu dois la faire dès le coup suivant.
lesson-en-passant-1-done = Ton pion se pose sur la case que le pion noir a sautée.
lesson-en-passant-2 = Joue ton pion en diagonale, sur la case vide derrière le pion noir.
lesson-en-passant-3 = Regarde de combien le pion noir a avancé.

lesson-draws-tip = Autres nulles : trois fois la même position, ou cinquante coups chacun sans prise ni coup de pion.
lesson-draws-1 = La partie est aussi nulle quand aucun camp n’a plus de quoi mater. Contre un roi seul, un fou ou un cavalier ne suffit pas. Un pion suffit, car il peut être promu.
lesson-draws-2 = Pense à ce que le pion pourrait devenir.
lesson-draws-5 = Ce pion va devenir une dame. Prends-le, même si tu perds ton fou. Les Noirs n’auront alors plus rien pour gagner.
lesson-draws-6 = Une position, c’est la place de toutes les pièces et le camp qui doit jouer. Si la même apparaît trois fois, la partie est nulle. Tu es en train de perdre : fais échec sans arrêt avec ta dame.
lesson-draws-6-done = Le roi ne peut pas échapper aux échecs : la position va se répéter.
