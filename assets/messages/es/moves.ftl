move-said-castling = Las { NAME($side) } enrocan, rey a { $to }.
move-said-capture =
    { $piece ->
        [rook] { NAME($piece, form: "capital") } { NAME($side, form: "feminine") } de { $from } captura { NAME($taken, form: "the") } de { $to }.
        [queen] { NAME($piece, form: "capital") } { NAME($side, form: "feminine") } de { $from } captura { NAME($taken, form: "the") } de { $to }.
       *[other] { NAME($piece, form: "capital") } { NAME($side, form: "masculine") } de { $from } captura { NAME($taken, form: "the") } de { $to }.
    }
move-said-plain =
    { $piece ->
        [rook] { NAME($piece, form: "capital") } { NAME($side, form: "feminine") } de { $from } a { $to }.
        [queen] { NAME($piece, form: "capital") } { NAME($side, form: "feminine") } de { $from } a { $to }.
       *[other] { NAME($piece, form: "capital") } { NAME($side, form: "masculine") } de { $from } a { $to }.
    }
move-said-promotion = Se convierte en { NAME($piece) }.
move-said-check = Jaque.
move-allows-mate = Eso permite mate en una jugada.
move-drops-piece = Podrían capturar tu { NAME($piece) } en { $square }.
illegal-no-piece = Ahí no hay ninguna pieza.
illegal-not-yours = Esa pieza es de tu rival.
illegal-own-piece = En esa casilla hay una pieza tuya.
illegal-pawn = El peón avanza una casilla, o dos en su primera jugada.
illegal-knight = El caballo salta dos casillas en línea recta y una hacia un lado.
illegal-bishop = El alfil solo se mueve en diagonal.
illegal-rook = La torre solo se mueve por filas o columnas.
illegal-queen = La dama solo se mueve en línea recta o en diagonal.
illegal-king = El rey se mueve de casilla en casilla.
illegal-blocked = Hay otra pieza en el camino.
illegal-pawn-blocked = El peón no puede capturar de frente.
illegal-nothing-to-take = El peón solo va en diagonal para capturar.
illegal-pinned = Tu { NAME($piece) } está clavad{ NAME($piece, form: "ending") } contra tu rey.
illegal-still-in-check = Tu rey seguiría en jaque.
illegal-into-check = Tu rey estaría en jaque ahí.
illegal-castling-right = No puedes enrocar si el rey o esa torre ya se movieron.
illegal-castling-blocked = Para enrocar, despeja las casillas entre rey y torre.
illegal-castling-in-check = No puedes enrocar estando en jaque.
illegal-castling-across = No puedes enrocar cruzando una casilla atacada.
move-promote-to = Coronar como
move-previous = Jugada anterior
move-next = Próxima jugada
move-first = Primera jugada
move-last = Última jugada
move-none-yet = Aún sin jugadas

typed-label = Escribe una jugada, como Cf3 o g1f3, y pulsa Enter
typed-how = Cf3 o g1f3, y Enter. Esc cierra.
typed-unknown = «{ $text }» no es una jugada posible aquí.
typed-ambiguous = «{ $text }» vale para más de una pieza. Escribe ambas casillas.
typed-not-now = Ahora no puedes mover.

read-position = Leer la posición
read-last-move = Leer la última jugada
square-piece =
    { $piece ->
        [rook] { NAME($piece) } { NAME($side, form: "feminine") }
        [queen] { NAME($piece) } { NAME($side, form: "feminine") }
       *[other] { NAME($piece) } { NAME($side, form: "masculine") }
    }
square-selected = seleccionada
square-reachable = puede ir aquí
square-ringed = con círculo
square-arrow = flecha de { $from } a { $to }
square-flag = bandera
square-key = llave
square-gate = puerta
square-rock = roca
