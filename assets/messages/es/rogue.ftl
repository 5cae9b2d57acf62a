rogue-title = Peón Rebelde
boon-leap = Salto de caballo
boon-leap-effect = Mueve o captura como un caballo.
boon-dash = Carga de torre
boon-dash-effect = Mueve o captura hasta tres casillas en línea recta.
boon-slip = Finta de alfil
boon-slip-effect = Mueve o captura hasta tres casillas en diagonal.
boon-swap = Trueque
boon-swap-effect = Cambia de sitio con un enemigo a tres casillas o menos.
boon-sling = Honda
boon-sling-effect = Derriba a un enemigo a dos casillas o menos, si no es de élite.
boon-wait = Espera
boon-wait-effect = Pasa un turno sin moverte.
boon-frost = Escarcha
boon-frost-effect = Congela a los enemigos dos turnos. Aún pueden golpear.
boon-rewind = Rebobinar
boon-rewind-effect = Deshaz un turno en el que nadie golpeó.
boon-heart = Corazón
boon-heart-effect = Gana un corazón.
boon-shield = Escudo
boon-shield-effect = Los dos próximos golpes no quitan corazones.
boon-spear = Lanza
boon-spear-effect = Captura también por filas y columnas.
boon-lodestone = Imán
boon-lodestone-effect = La llave vuela hacia ti desde dos casillas o menos.
boon-lantern = Farol
boon-lantern-effect = Marca los pasos que llevan a una trampa.
boon-trophy = Trofeo
boon-trophy-effect = Cada tres capturas ganas un corazón.
boon-leap-short = Salto
boon-dash-short = Carga
boon-slip-short = Finta
rogue-promotion = Coronación
rogue-promotion-effect = Esquiva a la dama y conviértete en una.
boon-two-uses = Dos usos.
boon-held = { $boon } ×{ $uses }
rogue-foes-chase = Te persiguen
rogue-foes-block = Te bloquean
rogue-courtyard-hint = Entra en un tablero o elige su premio
rogue-courtyard = Patio
rogue-nothing-in-reach = { $power }: no hay nada al alcance.
rogue-wait-unsafe = Si te quedas aquí, un enemigo golpea.
rogue-through = Cruzaste la puerta.
rogue-struck = { NAME($piece, form: "the-capital") } atacaba esa casilla. Golpeó y dejó el tablero.
rogue-standoff-shield = Punto muerto. Si provocas al enemigo más cercano, te quita un escudo y se va.
rogue-standoff-last-heart = Punto muerto. Si provocas al enemigo más cercano, te quita tu último corazón y se va.
rogue-standoff-heart = Punto muerto. Si provocas al enemigo más cercano, te quita un corazón y se va.
rogue-no-move = No puedes moverte.
rogue-can-capture = Puedes capturar a un enemigo: tócalo.
rogue-frozen = Los enemigos están congelados, pero golpean.
rogue-all-attacked = Sin salida: todo paso está atacado.
rogue-trapped = Sin salida.
rogue-strike-shield = Un golpe quita un escudo.
rogue-strike-last-heart = Un golpe te quita el último corazón.
rogue-strike-heart = Un golpe quita un corazón.
rogue-way-out = { $power } puede sacarte de ahí.
rogue-elite = El enemigo con corona es de élite. Se mantiene fuera de tu alcance.
rogue-par-explained = Gana en { $par } turnos para lograr el par y su premio. Un golpe o un poder lo anulan.
rogue-first-step = Pisa una casilla marcada a tu lado. Toma la llave y llega a la puerta.
rogue-gate-open = La puerta está abierta. Allí nada puede golpearte.
rogue-reared = Un caballo se encabritó un turno para ir a tu compás.
rogue-stripes-shield = Los puntitos y las rayas marcan casillas atacadas. Acabar ahí cuesta un escudo.
rogue-stripes-last-heart = Los puntitos y las rayas marcan casillas atacadas. Acabar ahí cuesta tu último corazón.
rogue-stripes-heart = Los puntitos y las rayas marcan casillas atacadas. Acabar ahí cuesta un corazón.
rogue-to-the-gate = Ve hacia la puerta y guárdate una salida.
rogue-to-the-key = Ve hacia la llave. Los enemigos se mueven tras cada paso tuyo.
rogue-board-said = Estás en { $pawn }. La llave está en { $key } y la puerta en { $gate }.
rogue-key-taken = ¡La llave!
rogue-par = Par
rogue-heart-gained = +1 corazón
rogue-heart-lost = −1 corazón
rogue-shielded = ¡Escudo!
rogue-pawn-said = Estás en { $square }.
rogue-foe-said = { NAME($piece, form: "capital") } en { $square }.
rogue-foe-hunts = { NAME($piece, form: "the-capital") } de { $square } te persigue. Los números cuentan sus jugadas.
rogue-foe-blocks = { NAME($piece, form: "the-capital") } de { $square } quiere bloquear { $goal }. Los números cuentan sus jugadas.
rogue-foe-waits = { NAME($piece, form: "the-capital") } de { $square } no tiene camino hasta ti y espera.
rogue-step-here = Pisa aquí
rogue-par-at-risk = Usarlo anula el par
rogue-par-missed = Par perdido
rogue-par-forfeited = Par anulado
rogue-turns = Turnos
rogue-provoke = Provocar
rogue-gate = Puerta
rogue-key = Llave
rogue-next-goal = Objetivo
rogue-use = Usar
rogue-pass = Pasar
rogue-paths = Rutas
rogue-no-powers = Aquí verás los poderes que ganes
rogue-prize = Premio: { $prize }
rogue-this-prize = Premio de este tablero
rogue-boons = Tus dones
rogue-no-boons = Por ahora, ninguno. Cada tablero que cruces te da uno.
rogue-tier-1 = Ocho tableros y tres corazones, en unos diez minutos.
rogue-tier-2 = Los enemigos bloquean antes, y hay un caballo más en los dos últimos tableros.
rogue-tier-3 = Desde el cuarto tablero, un enemigo de élite y un caballo más.
rogue-tier-4 = Un caballo más en cada tablero, y una torre en los dos últimos.
rogue-tier-5 = Un caballo más en cada tablero, y una torre desde el cuarto.
rogue-most-boards = Récord de tableros
rogue-promotions =
    { $wins ->
        [one] Coronación
       *[other] Coronaciones
    }
rogue-tier = Rango { $tier }
rogue-start = Partir
rogue-tier-locked = Gana antes el rango { $tier }
rogue-give-up-title = ¿Abandonar?
rogue-give-up-text = La aventura acaba aquí. Conservas las gemas que te dio.
rogue-give-up = Abandonar
rogue-last-provoke-title = ¿Provocar y caer?
rogue-last-provoke-text = El golpe te quita el último corazón y la aventura acaba. Conservas las gemas que te dio.
rogue-menu-title = Tu aventura
rogue-not-on-board = No hay ningún tablero en juego.
rogue-not-in-courtyard = A un tablero se entra desde el patio.
rogue-gate-locked = La puerta está cerrada: toma antes la llave.
rogue-out-of-reach = El peón da un paso recto o captura a una casilla en diagonal.
rogue-must-move = El peón solo puede pasar si no puede moverse.
rogue-no-standoff = Solo puedes provocar en un punto muerto.
rogue-power-spent = A ese poder no le quedan usos.
rogue-nothing-to-rewind = Solo se puede deshacer un turno sin golpes.
rogue-already-frozen = Los enemigos ya están congelados.
rogue-no-foes = No quedan enemigos.
rogue-courtyard-said = El patio anterior al tablero { $board }.
rogue-menu = Dones y reglas
rogue-subtitle = Peón Rebelde · rango { $tier }
rogue-last-board = El tablero de la dama
rogue-board-of = Tablero { $board } de { $boards }
rogue-par-and-heart =
    { $turns ->
        [one] { $turns } turno: par, y un corazón de premio
       *[other] { $turns } turnos: par, y un corazón de premio
    }
rogue-in-par =
    { $turns ->
        [one] { $turns } turno: par
       *[other] { $turns } turnos: par
    }
rogue-strike-forfeited =
    { $turns ->
        [one] { $turns } turno · un golpe anuló el par
       *[other] { $turns } turnos · un golpe anuló el par
    }
rogue-power-forfeited =
    { $turns ->
        [one] { $turns } turno · un poder anuló el par
       *[other] { $turns } turnos · un poder anuló el par
    }
rogue-over-par =
    { $turns ->
        [one] { $turns } turno · el par es { $par }
       *[other] { $turns } turnos · el par es { $par }
    }
rogue-crossed-said = Tablero cruzado. Ganaste: { $prize }.
rogue-promoted-said = El peón corona. Ganaste la aventura.
rogue-fallen = El peón ha caído
rogue-turned-back = El peón se retira
rogue-onward = Adelante
rogue-play-tier = Jugar rango { $tier }
rogue-crossed = Tablero { $board } cruzado
rogue-promoted = ¡Coronaste!
rogue-tier-won = Rango { $tier } ganado, con { $pars } de { $boards } tableros en par
rogue-boards = Tableros
rogue-pars = En par
rogue-your-best = Tu récord
rogue-rule-goal-title = Llave y puerta
rogue-rule-goal = Cruza ocho tableros para coronar. El premio de cada uno ayuda en los demás.
rogue-rule-steps-title = Avanza y captura
rogue-rule-steps = Da un paso por una fila o columna. Captura a una casilla en diagonal, en cualquier dirección.
rogue-rule-attacks-title = Evita casillas atacadas
rogue-rule-attacks = Si acabas en una, ese enemigo golpea. Pierdes un corazón y él deja el tablero.
rogue-rule-foes-title = Anticipa una jugada
rogue-rule-foes = Los enemigos te persiguen y más adelante te cierran las salidas. Todo tablero se puede ganar sin daño.
rogue-rule-par-title = Logra el par
rogue-rule-par = El par es el mínimo de turnos para ganar sin ayuda. Da gemas y un corazón, hasta tener cuatro. Un golpe o un poder lo anulan.
rogue-rule-standoff-title = Provoca en punto muerto
rogue-rule-standoff = Si una posición se da por tercera vez, puedes provocar al enemigo más cercano. Golpea y se va.
