move-said-castling = Les { NAME($side) } roquent, roi en { $to }.
move-said-capture =
    { $side ->
        [white] { NAME($piece, form: "capital") } { NAME($piece, form: "blanc") } { $from } prend { NAME($taken, form: "le") } en { $to }.
       *[other] { NAME($piece, form: "capital") } { NAME($piece, form: "noir") } { $from } prend { NAME($taken, form: "le") } en { $to }.
    }
move-said-plain =
    { $side ->
        [white] { NAME($piece, form: "capital") } { NAME($piece, form: "blanc") } { $from } vers { $to }.
       *[other] { NAME($piece, form: "capital") } { NAME($piece, form: "noir") } { $from } vers { $to }.
    }
move-said-promotion = Il devient { NAME($piece, form: "un") }.
move-said-check = Échec.
move-allows-mate = Cela permet un mat en un coup.
move-drops-piece = { NAME($piece, form: "ton-capital") } en { $square } pourrait se faire prendre.
illegal-no-piece = Il n’y a pas de pièce ici.
illegal-not-yours = C’est une pièce de ton adversaire.
illegal-own-piece = Une de tes pièces occupe cette case.
illegal-pawn = Un pion avance d’une case, ou de deux à son premier coup.
illegal-knight = Un cavalier saute de deux cases dans un sens et d’une sur le côté.
illegal-bishop = Un fou ne se déplace qu’en diagonale.
illegal-rook = Une tour ne suit qu’une rangée ou une colonne.
illegal-queen = Une dame ne va qu’en ligne droite ou en diagonale.
illegal-king = Un roi se déplace d’une case à la fois.
illegal-blocked = Une autre pièce barre la route.
illegal-pawn-blocked = Un pion ne prend pas droit devant lui.
illegal-nothing-to-take = Un pion ne va en diagonale que pour prendre.
illegal-pinned =
    { $piece ->
        [rook] { NAME($piece, form: "ce-capital") } est clouée sur ton roi.
        [queen] { NAME($piece, form: "ce-capital") } est clouée sur ton roi.
       *[other] { NAME($piece, form: "ce-capital") } est cloué sur ton roi.
    }
illegal-still-in-check = Ton roi serait encore en échec.
illegal-into-check = Ton roi y serait en échec.
illegal-castling-right = Tu ne peux plus roquer si le roi ou cette tour a bougé.
illegal-castling-blocked = Pour roquer, libère les cases entre le roi et la tour.
illegal-castling-in-check = Tu ne peux pas roquer en étant en échec.
illegal-castling-across = Tu ne peux pas roquer à travers une case attaquée.
move-promote-to = Promouvoir en
move-previous = Coup précédent
move-next = Coup suivant
move-first = Premier coup
move-last = Dernier coup
move-none-yet = Aucun coup joué

typed-label = Tape un coup, comme Cf3 ou g1f3, puis appuie sur Entrée
typed-how = Cf3 ou g1f3, puis Entrée. Échap ferme.
typed-unknown = « { $text } » n’est pas un coup jouable ici.
typed-ambiguous = Plusieurs pièces correspondent à « { $text } ». Tape les deux cases.
typed-not-now = Tu ne peux pas jouer maintenant.

read-position = Lire la position
read-last-move = Lire le dernier coup
square-piece =
    { $side ->
        [white] { NAME($piece) } { NAME($piece, form: "blanc") }
       *[other] { NAME($piece) } { NAME($piece, form: "noir") }
    }
square-selected = sélection
square-reachable = case accessible
square-ringed = entourée
square-arrow = flèche de { $from } à { $to }
square-flag = drapeau
square-key = clé
square-gate = porte
square-rock = rocher
