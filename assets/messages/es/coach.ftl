coach-move = { NAME($piece) } a { $square }
coach-move-take = { NAME($piece) } toma { $square }
coach-move-en-passant = peón toma { $square } al paso
coach-move-promote = peón a { $square } y corona { NAME($piece) }
coach-move-take-and-promote = peón toma { $square } y corona { NAME($piece) }
coach-move-castle-short = enroque corto
coach-move-castle-long = enroque largo

coach-title-blunder =
    { $who ->
        [you] Error grave: { $move }
       *[other] Error grave de { NAME($who) }: { $move }
    }
coach-title-mistake =
    { $who ->
        [you] Error: { $move }
       *[other] Error de { NAME($who) }: { $move }
    }
coach-title-inaccuracy =
    { $who ->
        [you] Imprecisión: { $move }
       *[other] Imprecisión de { NAME($who) }: { $move }
    }
coach-title-slip =
    { $who ->
        [you] Desliz: { $move }
       *[other] Desliz de { NAME($who) }: { $move }
    }
coach-title-loose = Arriesgada: { $move }
coach-title-no-defence = Sin salida: { $move }
coach-title-good = Buena: { $move }
coach-title-theory = De libro: { $move }
coach-title-best = La mejor: { $move }
coach-title-find = Gran jugada: { $move }
coach-title-forced = Forzada: { $move }

coach-only-good-move =
    { $who ->
        [you] Encontraste la única jugada buena.
       *[other] Las { NAME($who) } hallaron la única jugada buena.
    }
coach-only-legal-move = Era la única jugada legal.
coach-known-move = Es una jugada de apertura muy conocida.
coach-sound-move = No tiene nada de malo.
coach-no-defence = La partida estaba perdida con cualquier jugada.

coach-standing-won =
    { $who ->
        [you] Jaque mate: ganaste.
       *[other] Jaque mate: ganaron las { NAME($who) }.
    }
coach-standing-mates =
    { $who ->
        [you]
            { $moves ->
                [one] Puedes dar mate en la próxima jugada.
               *[other] Puedes forzar mate en { $moves } jugadas.
            }
       *[other]
            { $moves ->
                [one] Las { NAME($who) } pueden dar mate en la próxima jugada.
               *[other] Las { NAME($who) } pueden forzar mate en { $moves } jugadas.
            }
    }
coach-standing-winning =
    { $who ->
        [you] Vas ganando.
       *[other] Las { NAME($who) } van ganando.
    }
coach-standing-much-better =
    { $who ->
        [you] Estás mucho mejor.
       *[other] Las { NAME($who) } están mucho mejor.
    }
coach-standing-better =
    { $who ->
        [you] Estás un poco mejor.
       *[other] Las { NAME($who) } están un poco mejor.
    }
coach-standing-level = La partida está casi igualada.
coach-chances-fell =
    { $who ->
        [you] Tus opciones de ganar bajaron del { $was }% al { $is }%.
       *[other] Las opciones de ganar de las { NAME($who) } bajaron del { $was }% al { $is }%.
    }
coach-chances-rose =
    { $who ->
        [you] Tus opciones de ganar subieron del { $was }% al { $is }%.
       *[other] Las opciones de ganar de las { NAME($who) } subieron del { $was }% al { $is }%.
    }

coach-lost-already =
    { $who ->
        [you] Ya ibas perdiendo, pero había un intento mejor.
       *[other] Las { NAME($who) } ya iban perdiendo, pero había un intento mejor.
    }
coach-lost-already-drops =
    { $who ->
        [you] Ya ibas perdiendo, pero esto pierde { NAME($piece, form: "the") }.
       *[other] Las { NAME($who) } ya iban perdiendo, pero esto pierde { NAME($piece, form: "the") }.
    }
coach-still-winning =
    { $who ->
        [you] Sigues ganando, pero así es más difícil.
       *[other] Las { NAME($who) } siguen ganando, pero así es más difícil.
    }

coach-can-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Ahora puedes dar mate con { $move }.
               *[other] Ahora puedes forzar mate en { $moves } jugadas, empezando con { $move }.
            }
       *[other]
            { $moves ->
                [one] Ahora las { NAME($who) } pueden dar mate con { $move }.
               *[other] Ahora las { NAME($who) } pueden forzar mate en { $moves } jugadas, empezando con { $move }.
            }
    }
coach-can-mate-slowly =
    { $who ->
        [you] Ahora puedes forzar mate, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden forzar mate, empezando con { $move }.
    }
coach-unprotected =
    { $owner ->
        [you] Tu { NAME($piece) } en { $square } no está protegid{ NAME($piece, form: "ending") }, y { NAME($taker, form: "the") } de { $from } puede capturar{ NAME($piece, form: "it") }.
       *[other] { NAME($piece, form: "the-capital") } de las { NAME($owner) } en { $square } no está protegid{ NAME($piece, form: "ending") }, y { NAME($taker, form: "the") } de { $from } puede capturar{ NAME($piece, form: "it") }.
    }
coach-worth-more =
    { $owner ->
        [you] { NAME($taker, form: "the-capital") } de { $from }, que vale menos, puede capturar tu { NAME($piece) } en { $square }.
       *[other] { NAME($taker, form: "the-capital") } de { $from }, que vale menos, puede capturar { NAME($piece, form: "the") } de las { NAME($owner) } en { $square }.
    }
coach-outnumbered =
    { $owner ->
        [you] Tu { NAME($piece) } en { $square } no tiene defensa suficiente, y { NAME($taker, form: "the") } de { $from } puede capturar{ NAME($piece, form: "it") }.
       *[other] { NAME($piece, form: "the-capital") } de las { NAME($owner) } en { $square } no tiene defensa suficiente, y { NAME($taker, form: "the") } de { $from } puede capturar{ NAME($piece, form: "it") }.
    }
coach-can-play =
    { $who ->
        [you] Ahora puedes jugar { $move }.
       *[other] Ahora las { NAME($who) } pueden jugar { $move }.
    }
coach-can-promote =
    { $who ->
        [you] Tras { $move }, tu peón de { $square } llega a convertirse en dama.
       *[other] Tras { $move }, el peón { NAME($who, form: "masculine") } de { $square } llega a convertirse en dama.
    }
coach-can-win-piece =
    { $who ->
        [you] Ahora puedes jugar { $move } y luego ganar { NAME($piece, form: "the") } de { $square }.
       *[other] Ahora las { NAME($who) } pueden jugar { $move } y luego ganar { NAME($piece, form: "the") } de { $square }.
    }
coach-can-win-material =
    { $who ->
        [you] Ahora puedes jugar { $move }. En las jugadas que preveo, eso gana material.
       *[other] Ahora las { NAME($who) } pueden jugar { $move }. En las jugadas que preveo, eso gana material.
    }

coach-ignores-threat = Esto deja una amenaza sin resolver.
coach-leaves-post = { NAME($piece, form: "the-capital") } vigilaba { $square } y ahora se ha ido.
coach-opens-line = Mover { NAME($piece, form: "the") } abre una línea { NAME($attacker, form: "to-the") } del otro bando.
coach-losing-trade =
    { $who ->
        [you] { NAME($taker, form: "the-capital") } puede recapturar, así que pierdes { NAME($given, form: "a") } a cambio de solo { NAME($taken, form: "a") }.
       *[other] { NAME($taker, form: "the-capital") } puede recapturar, así que las { NAME($who) } pierden { NAME($given, form: "a") } a cambio de solo { NAME($taken, form: "a") }.
    }

coach-back-rank = El rey está encerrado en su primera fila por sus propias piezas.
coach-fork = Es una horquilla: { NAME($piece, form: "the") } ataca a la vez { NAME($first, form: "to-the") } de { $first_square } y { NAME($second, form: "to-the") } de { $second_square }.
coach-pin = Aprovecha una clavada: { NAME($pinned, form: "the") } de { $square } está atacad{ NAME($pinned, form: "ending") } y clavad{ NAME($pinned, form: "ending") } entre { NAME($piece, form: "the") } y su propi{ NAME($behind, form: "ending") } { NAME($behind) }.
coach-pinned-guard = Aprovecha una clavada: { NAME($guard, form: "the") } de { $square } no puede recapturar, porque { NAME($piece, form: "the") } atacaría a su rey.
coach-skewer = Es una enfilada: { NAME($piece, form: "the") } ataca { NAME($front, form: "to-the") } y, cuando esa pieza se aparta, captura { NAME($behind, form: "the") } que hay detrás, en { $square }.
coach-discovery = Es un ataque descubierto: despeja el camino { NAME($piece, form: "to-the") }, que ataca { NAME($target, form: "to-the") } de { $square }.
coach-removes-guard = Elimina un defensor: { NAME($guard, form: "the") } protegía { NAME($target, form: "to-the") } de { $square }, que cae después.
coach-overload = { NAME($guard, form: "the-capital") } tiene demasiado trabajo: si recaptura, deja de proteger { NAME($target, form: "to-the") } de { $square }.
coach-trapped = { NAME($target, form: "the-capital") } de { $square } queda atrapad{ NAME($target, form: "ending") }: { NAME($target, form: "it") } atacan y no tiene casilla segura.

coach-missed-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Podías haber dado mate.
               *[other] Podías haber forzado mate en { $moves } jugadas.
            }
       *[other]
            { $moves ->
                [one] Las { NAME($who) } podían haber dado mate.
               *[other] Las { NAME($who) } podían haber forzado mate en { $moves } jugadas.
            }
    }
coach-missed-slow-mate =
    { $who ->
        [you] Podías haber forzado mate.
       *[other] Las { NAME($who) } podían haber forzado mate.
    }
coach-missed-piece =
    { $who ->
        [you] Podías haber ganado { NAME($piece, form: "a") }.
       *[other] Las { NAME($who) } podían haber ganado { NAME($piece, form: "a") }.
    }
coach-missed-promotion =
    { $who ->
        [you] Podías haber logrado convertir un peón en dama.
       *[other] Las { NAME($who) } podían haber logrado convertir un peón en dama.
    }
coach-missed-material =
    { $who ->
        [you] Tenías una jugada fuerte que, según preveo, ganaba material.
       *[other] Las { NAME($who) } tenían una jugada fuerte que, según preveo, ganaba material.
    }
coach-missed-fork =
    { $who ->
        [you] Podías haber ganado material con una horquilla.
       *[other] Las { NAME($who) } podían haber ganado material con una horquilla.
    }
coach-missed-pin =
    { $who ->
        [you] Podías haber ganado material con una clavada.
       *[other] Las { NAME($who) } podían haber ganado material con una clavada.
    }
coach-missed-skewer =
    { $who ->
        [you] Podías haber ganado material con una enfilada.
       *[other] Las { NAME($who) } podían haber ganado material con una enfilada.
    }
coach-missed-discovery =
    { $who ->
        [you] Podías haber ganado material con un ataque descubierto.
       *[other] Las { NAME($who) } podían haber ganado material con un ataque descubierto.
    }
coach-missed-defender =
    { $who ->
        [you] Podías haber ganado material eliminando un defensor.
       *[other] Las { NAME($who) } podían haber ganado material eliminando un defensor.
    }
coach-missed-trap =
    { $who ->
        [you] Podías haber atrapado una pieza.
       *[other] Las { NAME($who) } podían haber atrapado una pieza.
    }
coach-wrong-capturer =
    { $piece ->
        [rook] Está bien capturar ahí, pero no con esta { NAME($piece) }.
        [queen] Está bien capturar ahí, pero no con esta { NAME($piece) }.
       *[other] Está bien capturar ahí, pero no con este { NAME($piece) }.
    }
coach-missed-draw =
    { $who ->
        [you] Podías haber salvado la partida forzando tablas.
       *[other] Las { NAME($who) } podían haber salvado la partida forzando tablas.
    }

coach-stalemates =
    { $who ->
        [you] No estás en jaque ni tienes jugada. Es ahogado: tablas.
       *[other] Las { NAME($who) } no están en jaque ni tienen jugada. Es ahogado: tablas.
    }
coach-repeats = La misma posición ya se ha dado tres veces. Son tablas por repetición.
coach-dead-draw = No queda material suficiente para dar mate: son tablas.
coach-fifty-moves = Han pasado cincuenta jugadas por bando sin capturas ni movimientos de peón: son tablas.
coach-allows-stalemate =
    { $who ->
        [you] Ahora puedes forzar tablas por ahogado, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden forzar tablas por ahogado, empezando con { $move }.
    }
coach-allows-repetition =
    { $who ->
        [you] Ahora puedes forzar tablas por repetición, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden forzar tablas por repetición, empezando con { $move }.
    }
coach-allows-perpetual =
    { $who ->
        [you] Ahora puedes hacer tablas dando jaque sin parar, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden hacer tablas dando jaque sin parar, empezando con { $move }.
    }
coach-allows-dead-draw =
    { $who ->
        [you] Ahora puedes hacer tablas por falta de material para dar mate, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden hacer tablas por falta de material para dar mate, empezando con { $move }.
    }
coach-allows-fifty-moves =
    { $who ->
        [you] Ahora puedes hacer tablas por la regla de las 50 jugadas, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden hacer tablas por la regla de las 50 jugadas, empezando con { $move }.
    }

coach-loses-castling =
    { $who ->
        [you] Ya no puedes enrocar, así que cuesta más proteger al rey.
       *[other] Las { NAME($who) } ya no pueden enrocar, así que cuesta más proteger al rey.
    }
coach-king-in-centre =
    { $who ->
        [you] Esto deja a tu rey en el centro, donde es más fácil atacarlo.
       *[other] Esto deja al rey { NAME($who, form: "masculine") } en el centro, donde es más fácil atacarlo.
    }
coach-opens-shelter =
    { $who ->
        [you] Ese peón cubría a tu rey, que ahora es más fácil de atacar.
       *[other] Ese peón cubría al rey { NAME($who, form: "masculine") }, que ahora es más fácil de atacar.
    }
coach-exposes-king =
    { $who ->
        [you] Ahora puedes perseguir al rey con jaques, empezando con { $move }.
       *[other] Ahora las { NAME($who) } pueden perseguir al rey con jaques, empezando con { $move }.
    }

coach-early-queen =
    { $who ->
        [you] La dama sale pronto, con tus piezas menores aún en casa.
       *[other] La dama sale pronto, con las piezas menores { NAME($who) } aún en casa.
    }
coach-same-piece-twice = { NAME($piece, form: "the-capital") } vuelve a moverse, y otras piezas aún no han salido.
coach-pawns-before-pieces = Esto gasta una jugada en un peón, y aún hay piezas esperando para salir.
coach-loses-time =
    { $who ->
        [you] Puedes atacar { NAME($piece, form: "to-the") } con { $move } y ganar tiempo mientras huye.
       *[other] Las { NAME($who) } pueden atacar { NAME($piece, form: "to-the") } con { $move } y ganar tiempo mientras huye.
    }
coach-trap-scholars-mate = Esto permite el mate del pastor: la dama, protegida por el alfil, da mate en { $square }.
coach-trap-fools-mate = Esto permite el mate del loco: la dama da mate desde { $square }, por la diagonal abierta hacia el rey.
coach-trap-legals-mate = Esto cae en el mate de Légal: la dama era un cebo, y { $move } lleva al mate.
coach-trap-fried-liver = Esto permite el ataque Fegatello: { $move } entrega un caballo para sacar al rey al descubierto.
coach-trap-blackburne-shilling = Esto cae en la trampa del chelín de Blackburne: el peón era un cebo, y { $move } inicia un fuerte ataque.
coach-trap-noahs-ark = Esto cae en la trampa del Arca de Noé: { $move } ahuyenta a la dama y luego los peones encierran al alfil.
coach-trap-elephant = Esto cae en la trampa del elefante: tras { $move } se puede capturar la dama, pero un jaque de alfil la recupera con una pieza de más.
coach-trap-lasker = Esto cae en la trampa de Lasker: { $move } da jaque y, si el rey captura ese peón, se pierde la dama.
coach-trap-englund = Esto cae en la trampa del gambito Englund: { $move } clava el alfil contra el rey y gana material.
coach-trap-petrov-copycat = Esto cae en la trampa del imitador: { $move } descubre un jaque y ataca a la dama.
coach-trap-damiano = Esto cae en la trampa de Damiano: { $move } da jaque, y gana la torre o persigue al rey.

coach-loses-opposition = Esto pierde la oposición: con los reyes frente a frente, el que tiene que mover debe ceder el paso.
coach-leaves-square =
    { $who ->
        [you] Tu rey ya está demasiado lejos para alcanzar al peón de { $square }.
       *[other] El rey { NAME($who, form: "masculine") } ya está demasiado lejos para alcanzar al peón de { $square }.
    }
coach-gives-passed-pawn =
    { $who ->
        [you] Logras un peón pasado en { $square }: ningún peón enemigo puede bloquearlo ni capturarlo en su camino.
       *[other] Las { NAME($who) } logran un peón pasado en { $square }: ningún peón enemigo puede bloquearlo ni capturarlo en su camino.
    }
coach-idle-king =
    { $who ->
        [you] Esto deja a tu rey fuera de juego. Con tan pocas piezas, debería participar.
       *[other] Esto deja al rey { NAME($who, form: "masculine") } fuera de juego. Con tan pocas piezas, debería participar.
    }
coach-trades-when-behind =
    { $who ->
        [you] Tienes menos material, y al cambiar piezas quedan menos recursos para luchar.
       *[other] Las { NAME($who) } tienen menos material, y al cambiar piezas quedan menos recursos para luchar.
    }
coach-trades-into-pawn-ending =
    { $who ->
        [you] Esto cambia las últimas piezas, y con solo peones te va peor.
       *[other] Esto cambia las últimas piezas, y con solo peones les va peor a las { NAME($who) }.
    }
coach-avoids-trade =
    { $who ->
        [you] Tienes más material y dejas pasar un cambio que facilitaría la victoria.
       *[other] Las { NAME($who) } tienen más material y dejan pasar un cambio que facilitaría la victoria.
    }

coach-line-wins =
    { $who ->
        [you] La mejor respuesta es { $move }. En las jugadas que preveo, ganas material.
       *[other] La mejor respuesta es { $move }. En las jugadas que preveo, las { NAME($who) } ganan material.
    }
coach-line-even = No pierde material enseguida, pero había una jugada mejor. Preveo esta respuesta: { $move }.
coach-line-costly = Puede ganar algo de material, pero había una jugada mejor. Preveo esta respuesta: { $move }.
coach-lead-shrinks =
    { $who ->
        [you] Aún estás mejor, pero con menos ventaja que antes.
       *[other] Las { NAME($who) } aún están mejor, pero con menos ventaja que antes.
    }
coach-its-line-wins = En las jugadas que preveo, gana material.
coach-its-line-holds = Deja una posición mejor y no pierde nada en las jugadas que preveo.
coach-its-line-costs = Puede costar algo de material, pero deja mejor posición que la jugada elegida.

coach-better-was = Era mejor { $move }.
coach-it-mates =
    { $moves ->
        [one] Es jaque mate.
       *[other] Fuerza mate en { $moves } jugadas.
    }
coach-it-mates-on-back-rank =
    { $moves ->
        [one] Es jaque mate: el rey está encerrado en su primera fila.
       *[other] Fuerza el mate del pasillo en { $moves } jugadas.
    }
coach-it-mates-slowly = Fuerza el jaque mate.
coach-it-takes-free = Captura { NAME($piece, form: "a") } sin protección.
coach-it-takes-dearer = Captura { NAME($piece, form: "a") } con { NAME($taker, form: "a") }, que vale menos.
coach-it-wins-piece = Así se gana { NAME($piece, form: "the") } de { $square }.
coach-it-promotes = El peón llega a la última fila y se convierte en pieza.
coach-it-will-promote = El peón de { $square } acaba convertido en dama.
coach-it-wins-material = En las jugadas que preveo, gana material.
coach-it-takes-back = Recaptura y se lleva { NAME($piece, form: "the") }.
coach-it-forces-stalemate = Lleva a tablas por ahogado.
coach-it-checks-for-ever = Hace tablas dando jaque una y otra vez.
coach-it-repeats = Lleva a tablas por repetición.
coach-it-leaves-too-little = Lleva a tablas, por falta de material para dar mate.
coach-it-reaches-fifty-moves = Lleva a tablas por la regla de las 50 jugadas.
coach-it-stops-mate = Defiende del mate en { $square }.
coach-it-escapes = Saca { NAME($piece, form: "to-the") } del peligro.
coach-it-defends = Protege { NAME($piece, form: "to-the") } de { $square }.
coach-it-blocks-check = Tapa el jaque.
coach-it-blocks = Tapa el ataque { NAME($piece, form: "to-the") } de { $square }.
coach-it-takes-attacker = Captura lo que atacaba { NAME($piece, form: "to-the") }.
coach-it-leaves-check = Saca al rey del jaque.
coach-it-threatens-mate = Amenaza mate en { $square }.
coach-it-attacks = Ataca { NAME($piece, form: "to-the") } de { $square }.
coach-it-trades = Es un cambio igualado: { NAME($given, form: "a") } por { NAME($taken, form: "a") }.
coach-it-takes = Captura { NAME($piece, form: "the") } de { $square }.
coach-it-castles = Resguarda al rey y pone una torre en juego.
coach-it-develops = Pone { NAME($piece, form: "a") } en juego.
coach-it-pushes-passed-pawn = Avanza un peón pasado, que ningún peón puede frenar.
coach-it-takes-opposition = Toma la oposición: los reyes quedan frente a frente y le toca mover al otro bando.
coach-it-activates-king = Lleva al rey hacia el centro, donde puede ayudar.
coach-it-takes-centre = Pone un peón en el centro del tablero.
coach-it-takes-open-file = Pone la torre en una columna sin peones que estorben.
coach-it-takes-otherwise =
    { $piece ->
        [rook] Hace la misma captura, y es mejor hacerla con esa { NAME($piece) }.
        [queen] Hace la misma captura, y es mejor hacerla con esa { NAME($piece) }.
       *[other] Hace la misma captura, y es mejor hacerla con ese { NAME($piece) }.
    }
coach-it-finds-better-square = Es una casilla mejor para { NAME($piece, form: "the") }.
coach-it-checks = Da jaque.
coach-it-keeps-safe = Mantiene a salvo { NAME($piece, form: "to-the") }.

coach-task-mate =
    { $moves ->
        [one] Busca el mate.
       *[other] Busca el mate en { $moves } jugadas.
    }
coach-task-stop-mate = Las { NAME($side) } amenazan mate. Evítalo.
coach-task-save = Tu { NAME($piece) } de { $square } está en peligro. Sálva{ NAME($piece, form: "it") }.
coach-task-win-material = Busca la jugada que gana material.
coach-task-improve = Busca una jugada mejor para las { NAME($side) }.
coach-try-solved = La encontraste.
coach-try-continue = Sí. Ahora remata.
coach-try-costly = Lo logra, pero a un precio demasiado alto.
coach-try-no-mate =
    { $moves ->
        [one] Eso no es jaque mate.
       *[other] Eso no fuerza mate en { $moves } jugadas.
    }
coach-try-still-mate = Eso no evita el mate.
coach-try-not-saved = Eso no salva { NAME($piece, form: "to-the") }.
coach-try-wins-too-little = Así dejas pasar la mejor ocasión de ganar material.
coach-try-not-best = Hay una jugada mejor.
coach-answer = La respuesta es { $move }.

coach-look-mate =
    { $moves ->
        [one] Busca el jaque mate.
       *[other] Puedes forzar mate. Mira las casillas que rodean al rey.
    }
coach-look-capture = Mira todo lo que puedes capturar.
coach-look-forcing = Quizá puedas ganar material. Mira jaques, capturas y ataques.
coach-look-pawn = Busca un peón que pueda convertirse en dama.
coach-look-fork = Busca una jugada que ataque dos piezas a la vez.
coach-look-pin = Busca una pieza inmovilizada delante de otra más importante.
coach-look-skewer = Busca dos piezas en una misma línea.
coach-look-discovery = Busca una pieza tuya que le tape el paso a otra.
coach-look-defender = Busca una pieza con un solo defensor.
coach-look-trap = Busca una pieza que no tenga adónde huir.
coach-look-take-back = Acaban de capturarte algo. ¿Puedes recapturar?
coach-look-draw = Busca cómo forzar tablas.
coach-look-stop-mate = Tu rival amenaza mate. Busca una defensa.
coach-look-check = Estás en jaque. Puedes mover el rey, tapar o capturar al atacante.
coach-look-danger = Algo tuyo está atacado. Encuéntralo.
coach-look-attack = Busca una jugada que obligue a tu rival a responder.
coach-look-trade = Mira tus capturas.
coach-look-castle = Piensa en poner a salvo a tu rey.
coach-look-develop = Busca una pieza que aún no haya salido.
coach-look-king = Con tan pocas piezas, tu rey puede participar.
coach-look-centre = Piensa en el centro del tablero.
coach-look-open-file = Busca una columna sin peones.
coach-look-quiet = Aquí la mejor jugada es tranquila. ¿Qué podría estar en una casilla mejor?
coach-hint-piece = Mueve { NAME($piece, form: "the") } de { $square }.
coach-hint-move = Juega { $move }.

coach-threat =
    { $who ->
        [you] Tienes una amenaza: { $move }.
       *[other] Las { NAME($who) } amenazan { $move }.
    }
coach-threat-check =
    { $who ->
        [you] Estás en jaque, y eso es lo primero.
       *[other] Las { NAME($who) } están en jaque, y eso es lo primero.
    }
coach-threat-none =
    { $who ->
        [you] No veo que amenaces dar mate ni ganar algo de inmediato.
       *[other] No veo que las { NAME($who) } amenacen dar mate ni ganar algo de inmediato.
    }

coach-moment-find = Una gran jugada
coach-moment-turn = Un giro decisivo
coach-moment-mate-allowed = Un mate permitido
coach-moment-mate-missed = Un mate que se escapó
coach-moment-piece-left = { NAME($piece, form: "a-capital") } quedó colgad{ NAME($piece, form: "ending") }
coach-moment-piece-missed = Se podía capturar { NAME($piece, form: "a") }
coach-moment-chance-missed = Una ocasión perdida
coach-moment-repeats =
    { $moves ->
        [one] Pasó lo mismo en una jugada más.
       *[other] Pasó lo mismo en { $moves } jugadas más.
    }

coach-takeaway-clean = Partida cuidadosa
coach-advice-clean = No cometiste grandes errores. Sigue comprobando cada jugada antes de hacerla.
coach-takeaway-unnamed = Compara dos jugadas
coach-advice-unnamed = Cuando veas una buena jugada, busca otra e imagina la mejor respuesta a cada una.
coach-takeaway-count =
    { $moves ->
        [one] Un error de este tipo fue lo que más te costó en esta partida.
       *[other] { $moves } errores de este tipo fueron lo que más te costó en esta partida.
    }
coach-topic-hanging-pieces = Cuidar las piezas
coach-advice-hanging-pieces = Antes de soltar una pieza, pregúntate qué podría capturar tu rival.
coach-topic-threats = Ver las amenazas
coach-advice-threats = Tras cada jugada de tu rival, pregúntate qué ataca.
coach-topic-free-pieces = Capturar piezas gratis
coach-advice-free-pieces = En cada turno, mira todo lo que puedes capturar.
coach-topic-counting-trades = Calcular un cambio
coach-advice-counting-trades = Cuenta antes de capturar: el peón vale 1, el caballo o el alfil 3, la torre 5 y la dama 9.
coach-topic-stopping-mate = Evitar el mate
coach-advice-stopping-mate = Antes de mover, mira todos los jaques que tendría tu rival.
coach-topic-back-rank = La primera fila
coach-advice-back-rank = Antes de que tus torres dejen la primera fila, dale una salida a tu rey.
coach-topic-finding-mate = Encontrar el mate
coach-advice-finding-mate = Si el otro rey tiene pocas casillas, prueba primero cada jaque.
coach-topic-forks = Horquillas
coach-advice-forks = Vigila las casillas desde las que una pieza ataca a dos.
coach-topic-pins = Clavadas
coach-advice-pins = Vigila las piezas alineadas con un rey o una dama.
coach-topic-skewers = Enfiladas
coach-advice-skewers = Fíjate si un rey o una dama tiene otra pieza detrás.
coach-topic-discovered-attacks = Ataques descubiertos
coach-advice-discovered-attacks = Mira qué atacaría un alfil, una torre o una dama si una pieza se apartara.
coach-topic-defenders = Atacar al defensor
coach-advice-defenders = Si una pieza tiene un solo defensor, mira si se puede capturar o desviar.
coach-topic-trapped-pieces = Piezas atrapadas
coach-advice-trapped-pieces = Cuenta las casillas seguras de toda pieza acorralada, tuya o del rival.
coach-topic-forcing-lines = Mirar una jugada más allá
coach-advice-forcing-lines = Sigue cada jaque, captura y ataque hasta el final antes de elegir.
coach-topic-passed-pawns = Peones pasados
coach-advice-passed-pawns = Si ningún peón puede frenar a otro, cuenta sus pasos hasta la última fila.
coach-topic-avoiding-draws = Que no escape la victoria
coach-advice-avoiding-draws = Si vas ganando, déjale una jugada al otro rey y no repitas la posición.
coach-topic-saving-draws = Salvar las tablas
coach-advice-saving-draws = Si vas perdiendo, busca jaques sin fin o un ahogado.
coach-topic-king-safety = Un rey seguro
coach-advice-king-safety = Enroca pronto y deja donde están los peones que cubren a tu rey.
coach-topic-development = Sacar las piezas
coach-advice-development = Saca cada caballo y alfil una sola vez, a una casilla de la que no puedan echarlo.
coach-topic-opening-traps = Trampas de apertura
coach-advice-opening-traps = En las primeras jugadas, vigila f7 y f2, y desconfía de un peón gratis.
coach-topic-opposition = La oposición
coach-advice-opposition = Si solo quedan peones, ponte frente al otro rey con una casilla en medio, para que deba ceder el paso.
coach-topic-active-king = Usar el rey
coach-advice-active-king = Cuando ya no haya damas, lleva tu rey hacia el centro.
coach-topic-when-to-trade = Cuándo cambiar
coach-advice-when-to-trade = Cambia piezas si tienes ventaja y consérvalas si vas por detrás.

coach-setup-no-king = Falta el rey { NAME($side, form: "masculine") }.
coach-setup-extra-king = Solo puede haber un rey { NAME($side, form: "masculine") }.
coach-setup-pawn-on-back-rank = Un peón no puede estar en { $square }, ni en toda la primera o la última fila.
coach-setup-too-many-pieces = Las { NAME($side) } tienen más piezas de las posibles, incluso coronando peones.
coach-setup-waiting-side-in-check = Las { NAME($side) } están en jaque, así que debe ser su turno.
coach-setup-impossible-check = Ninguna jugada pudo dar todos esos jaques a la vez.

coach-crowd-errs =
    { $tenths ->
        [one] Cerca de { $tenths } de cada 10 jugadores de Elo { NUMBER($rating, useGrouping: "false") } también jugaría esto.
       *[other] Cerca de { $tenths } de cada 10 jugadores de Elo { NUMBER($rating, useGrouping: "false") } también jugarían esto.
    }
coach-crowd-finds =
    { $tenths ->
        [one] Solo cerca de { $tenths } de cada 10 jugadores de Elo { NUMBER($rating, useGrouping: "false") } la vería.
       *[other] Solo cerca de { $tenths } de cada 10 jugadores de Elo { NUMBER($rating, useGrouping: "false") } la verían.
    }
coach-crowd-misses = Pocos jugadores de Elo { NUMBER($rating, useGrouping: "false") } la verían.
coach-try-answered = Hay una jugada mejor. A esta, las { NAME($side) } responden con { $move }.
