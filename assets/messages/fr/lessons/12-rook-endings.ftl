lesson-active-rook-tip = Attaque avec ta tour. Ne la laisse pas monter la garde.
lesson-active-rook-1 = Les tours s’échangent en dernier : les finales de tours sont donc les plus fréquentes. La première règle est de garder la tienne active. Une tour qui attaque des pions vaut bien plus qu’une tour qui se contente de les garder.
lesson-active-rook-2 = La tour blanche garde la rangée d’où partent ses pions. Ici, pour y entrer, tu dois échanger les tours.
lesson-active-rook-4 = Le roi aussi doit être actif.

lesson-cut-off-tip = Fais de ta tour un mur, sur une colonne ou une rangée, pour tenir le roi adverse loin du pion.
lesson-cut-off-1 = Un roi ne peut pas franchir une ligne gardée par une tour : il est coupé. Mets ta tour sur une colonne entre le roi ennemi et ton pion. Il ne pourra plus que regarder.
lesson-cut-off-2 = Une rangée marche aussi. Contrôle celle où se trouve le pion, pour que son roi ne puisse pas le suivre. S’il court seul, ta tour le gagnera.

lesson-behind-pawn-tip = Mets ta tour derrière le pion passé, qu’il soit à toi ou non.
lesson-behind-pawn-1 = La place d’une tour est derrière un pion passé, quel que soit son camp. À chaque pas du pion, une tour derrière lui gagne de l’espace. Une tour devant lui en perd.
lesson-behind-pawn-2 = Cette fois, le pion est noir. La règle est la même.

lesson-rook-v-pawn-tip = La tour derrière le pion, et le roi revient au plus vite.
lesson-rook-v-pawn-1 = Une tour peut souvent se sacrifier contre un pion, mais cela ne donne que la nulle. Pour gagner, ton roi doit aider. Garde la tour derrière le pion, et ramène vite ton roi vers lui.
lesson-rook-v-pawn-2 = Ici, ton roi est très loin.
lesson-rook-v-pawn-3 = Tu ne peux pas gagner celle-ci : veille à ne pas la perdre.

lesson-lucena-tip = La tour sur la quatrième rangée. Sors le roi vers elle, et bloque le dernier échec.
lesson-lucena-1 = C’est la position de Lucena, et elle gagne. Il faut à ton roi un abri contre les échecs quand il laissera passer le pion. Mets ta tour sur la quatrième rangée pour les bloquer plus tard : c’est construire un pont.
lesson-lucena-2 = Ton roi est descendu sur la cinquième rangée. Termine le pont : bloque l’échec avec ta tour.
lesson-lucena-2-done = Les échecs sont finis, et le pion va être promu.
lesson-lucena-3 = La tour est en place. Fais sortir le roi.
lesson-lucena-4 = Le roi adverse est trop près. Repousse-le d’abord par un échec.

lesson-philidor-tip = Tiens ta troisième rangée. Quand le pion y arrive, va tout au fond et fais échec par-derrière.
lesson-philidor-1 = Avec un pion de moins, tu peux encore faire nulle : c’est la position de Philidor. Garde ton roi devant le pion, et ta tour sur ta troisième rangée. Le roi ennemi ne peut pas la franchir.
lesson-philidor-2 = Le pion a avancé : le roi noir n’a plus d’abri contre les échecs. Envoie ta tour loin vers le haut, prête à faire échec par-derrière.
lesson-philidor-3 = Les Noirs menacent de mater. Lance les échecs.

lesson-rook-skewer-tip = Avec un pion sur la septième, cherche un échec ou une enfilade qui libère ta tour.
lesson-rook-skewer-1 = Ta tour est coincée devant son pion, mais le roi noir s’est égaré. Joue la tour sur sa rangée jusqu’en h8. Si les Noirs prennent le pion, un échec prend roi et tour en enfilade.
lesson-rook-skewer-2 = Écarte ta tour avec échec. Les Noirs doivent y répondre, et le coin est libre pour ton pion.
lesson-rook-skewer-3 = À toi de défendre. Les Noirs menacent la même enfilade : mets ton roi là où elle ne marche pas.

lesson-rook-trade-tip = Avant d’échanger les tours, calcule qui gagnerait avec seulement les rois et les pions.
lesson-rook-trade-1 = Échanger les tours mène à une finale de pions, sans retour possible. Calcule d’abord cette finale. Ici, ton pion serait hors de portée du roi.
lesson-rook-trade-2 = Suppose qu’un échange laisse cette position.
lesson-rook-trade-5 = Ici, l’échange des tours te ferait perdre. Garde-les.
