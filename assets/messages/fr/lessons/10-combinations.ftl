lesson-remove-guard-tip = Quand une pièce n’a qu’un défenseur, cherche à prendre ce défenseur.
lesson-remove-guard-1 = Une combinaison est une suite de coups forçants : échecs, prises et menaces. La plus simple élimine un défenseur. Seul le cavalier en f6 protège le fou : échange-le d’abord.
lesson-remove-guard-1-done = Un échange égal, puis un fou gratuit.
lesson-remove-guard-2 = Cette fois, le cavalier en f6 garde h7, où ta dame ferait mat.

lesson-deflection-tip = Trouve la pièce qui a un rôle, et donne-lui autre chose à faire.
lesson-deflection-1 = Pas besoin de prendre un défenseur. Il suffit de le forcer à partir : c’est la déviation. Seul le roi noir protège la dame.
lesson-deflection-1-done = Tu as donné un fou, et gagné un pion et la dame.
lesson-deflection-2 = La tour noire a deux rôles : protéger la dame et garder la rangée de départ. Elle ne peut pas faire les deux.

lesson-attraction-tip = Imagine où tu veux le roi ou la dame adverse, puis attire cette pièce de force.
lesson-attraction-1 = Parfois, une fourchette est presque possible, mais une pièce est sur la mauvaise case. Donner du matériel exprès, un sacrifice, peut l’amener sur la bonne. Attire le roi dans le coin.
lesson-attraction-1-done = La tour a amené le roi là où le cavalier pouvait faire sa fourchette.
lesson-attraction-2 = Cette fois, c’est la dame que tu veux sur une autre case.

lesson-trapped-tip = Compte les cases sûres d’une pièce. S’il n’y en a pas, attaque-la.
lesson-trapped-1 = Une pièce sans case sûre est enfermée, et toute attaque sur elle la gagne. Ce fou a pris un pion près du coin. Bloque sa sortie avec un pion.
lesson-trapped-1-done = Ton roi vient ensuite en b2, et le fou n’obtient qu’un pion ou deux en échange.
lesson-trapped-2 = Celui-ci s’appelle l’arche de Noé. Les pions noirs se referment sur le fou.

lesson-avoid-trap-tip = Compte les cases sûres de toute pièce que des pions encerclent.
lesson-avoid-trap-1 = Tiens le compte des cases sûres de tes pièces. Les Noirs vont attaquer un fou qui n’en a aucune. Fais-lui de la place maintenant.
lesson-avoid-trap-2 = Une de tes pièces va manquer de cases. Laquelle ?

lesson-in-between-tip = Avant le coup évident, cherche un échec ou une plus grosse prise.
lesson-in-between-1 = Les Noirs ont pris ta dame et pensent que tu vas reprendre aussitôt. Mais tu as une prise avec échec, à laquelle ils doivent répondre. Joue d’abord ce coup intermédiaire, et reprends ensuite.
lesson-in-between-1-done = Tu as gagné le fou avec échec, et la dame était toujours à prendre.
lesson-in-between-2 = La reprise peut attendre un coup, si tu as un échec.

lesson-promotion-tricks-tip = Cherche ce qui arrête le pion, et ce que coûterait d’ôter cet obstacle.
lesson-promotion-tricks-1 = Un pion près du but mérite un sacrifice, car une nouvelle dame rembourse presque tout. Seule la tour arrête le tien. Chasse-la, ou prends-la.
lesson-promotion-tricks-2 = Les deux pions sont à deux pas de la promotion, et c’est à toi. Ton roi garde le chemin du tien.

lesson-perpetual-tip = Quand tout est perdu, cherche des échecs sans fin, ou le pat.
lesson-perpetual-1 = Quand tu perds, la nulle est une belle récompense. Si le roi ennemi ne peut jamais échapper à tes échecs, la position se répète. C’est l’échec perpétuel.
lesson-perpetual-1-done = Le roi n’a nulle part où se cacher : la partie est nulle.
lesson-perpetual-2 = Ton roi n’a aucun coup. Force les Noirs à prendre ta dame, et c’est pat.
lesson-perpetual-3 = Une tour et un cavalier y arrivent aussi.

lesson-see-combination-tip = Demande-toi ce qui resterait en prise si un défenseur était pris ou chassé.
lesson-see-combination-1 = Une pièce qui n’a qu’un défenseur n’est pas plus en sécurité que lui. Les Noirs sont prêts à échanger ton cavalier, puis à prendre le fou. Règle cela maintenant.
