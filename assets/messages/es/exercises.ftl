puzzle-title = Problemas
drill-count-due =
    { $drills ->
        [one] { $drills } ejercicio hoy
       *[other] { $drills } ejercicios hoy
    }
exercise-well-done = ¡Muy bien!
drill-retry = Repetir
drill-title = Ejercicio { $number } de { $count }
drill-early-title = Práctica { $number } de { $count }
drill-source = De tu partida con { $opponent }
drill-next = Otro ejercicio
drill-back = Volver a la revisión
drill-judging-title = A ver…
drill-judging = Comprobando tu jugada.
drill-also-works = Eso sirve. El tutor había elegido { $best }.
drill-right = Bien: { $played }
drill-your-mistake = Tu error fue { $mistake }.
drill-mistake = El error de las { NAME($side) } fue { $mistake }.
drill-task = Busca algo mejor para las { NAME($side) }
exercise-threat = ¿Qué amenaza el rival?
exercise-threat-how = Mira qué ataca su última jugada
exercise-force = ¿Qué puedes forzar?
exercise-force-how = Prueba cada jaque y captura
exercise-safety = ¿Es segura tu jugada?
exercise-safety-how = Busca su mejor respuesta
exercise-method = Antes de mover
puzzle-reveal = Solución
puzzle-next = Otro problema
drill-reveal = Ver la respuesta
puzzle-themes = Temas
puzzle-analyse = Analizar
puzzle-set-aside = Ese problema te espera en «{ $theme }».
exercise-wrong = No es { $played }
puzzle-notation = En notación: { $line }
puzzle-wrong = Prueba otra vez o pide una pista.
puzzle-solved-late = Lo lograste
puzzle-solution = La solución
puzzle-right-so-far = Vas bien
puzzle-go-on = Busca la siguiente jugada de las { NAME($side) }.
puzzle-last-move = Las { NAME($side) } acaban de mover { NAME($piece, form: "the") } a { $square }.
puzzle-side = Juegas con { NAME($side) }
puzzle-task = Busca la mejor respuesta.
puzzle-rated = Elo aprox. { NUMBER($rating, useGrouping: "false") }
puzzle-new-rating = Elo { $rating }
puzzle-idea-mate-1 = Jaque mate: el rey está atacado y no tiene escape.
puzzle-idea-mate-2 = Mate en dos jugadas, contra cualquier defensa.
puzzle-idea-mate-3 = Mate en tres jugadas, contra cualquier defensa.
puzzle-idea-back-rank = Mate del pasillo: al rey lo encierran sus propias piezas.
puzzle-idea-hanging = Una pieza quedó sin proteger.
puzzle-idea-promotion = Coronación: un peón llega al otro lado.
puzzle-idea-sacrifice = Sacrificio: entregar algo para ganar más.
puzzle-idea-mate = Un mate forzado, contra cualquier defensa.
puzzle-idea-advantage = Una jugada logra una clara ventaja.
theme-all = Todos
theme-mate = Mate en { $moves }
theme-back-rank = Mate del pasillo
theme-fork = Horquilla
theme-pin = Clavada
theme-skewer = Enfilada
theme-discovered-attack = Ataque descubierto
theme-hanging = Pieza colgada
theme-promotion = Coronación
theme-sacrifice = Sacrificio
theme-advantage = Jugada ganadora
theme-endgame = Final
theme-title = Practica un tema
puzzle-rating-change = { NUMBER($rating, useGrouping: "false") } ({ $change })
puzzle-rating = Elo de problemas
puzzle-streak = Racha de aciertos
puzzle-count = Total resueltos
drill-learned = Este ya lo aprendiste
drill-due = Resuélvelo sin ayuda y gana una marca
drill-tomorrow = Vuelve mañana
drill-later =
    { $days ->
        [one] Vuelve en { $days } día
       *[other] Vuelve en { $days } días
    }
drill-interval =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
drill-mated = Es jaque mate.
puzzle-idea-fork = Horquilla: una pieza ataca a dos a la vez.
puzzle-idea-pin = Clavada: una pieza queda fija delante de otra mayor.
puzzle-idea-skewer = Enfilada: una pieza debe huir y cae la de detrás.
puzzle-idea-discovered = Ataque descubierto: una pieza despeja el camino a otra.
puzzle-task-defence = Las { NAME($side) } tienen una amenaza. Busca la única jugada que la frena.
puzzle-idea-defence = Defensa: ver la amenaza y pararla sin perder nada más.
puzzle-repeat = Este ya lo fallaste antes. No cambia tu Elo.
theme-defence = Defensa
theme-opening = Apertura
theme-pawn-endgame = Final de peones
theme-rook-endgame = Final de torres

exercise-best = Busca la mejor jugada
exercise-you-play = Juegas con { NAME($side) }.
exercise-last-move = Las { NAME($side) } jugaron { $played }.
exercise-proposed = Llevas las { NAME($side) } y piensas jugar { $played }.
exercise-how-to-tap = Toca las casillas una a una.
exercise-how-to-step = Toca una casilla marcada para ir allí.
exercise-how-to-move = Toca una pieza blanca y luego su destino.
exercise-cannot-go = Esa pieza no puede ir ahí.
exercise-moves-left =
    { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }
exercise-pass = No lo sé
exercise-not-that = Esa no
exercise-again = Prueba otra vez. La tarea: { $task }
exercise-unmet = Eso no cumple lo que se pide.
exercise-no-check = No es jaque, así que no puede ser mate.
exercise-escapes-taking = Es jaque, pero { NAME($piece, form: "the") } captura tu pieza.
exercise-escapes-walking = Es jaque, pero el rey escapa a { $square }.
exercise-escapes = Es jaque, pero las { NAME($side) } se libran con { $reply }.
exercise-stalemate = Las { NAME($side) } no tienen jugada ni están en jaque. Es ahogado: solo tablas.
exercise-barred = Un enemigo ataca esa casilla, así que tu rey no puede ir.
exercise-taken = Entonces { NAME($taker, form: "the") } negr{ NAME($taker, form: "ending") } puede capturar tu { NAME($piece) }.
exercise-too-slow = Desde ahí no puedes acabar con las jugadas que quedan.
exercise-outrun = Tras la respuesta de las negras, ya no puedes ganar a tiempo.
exercise-hint-square = El círculo marca una de ellas.
exercise-hint-piece = Mueve la pieza del círculo.
exercise-hint-threat = Las { NAME($side) } amenazan { $threat }.
exercise-hint-arrow = Sigue la flecha.
exercise-mated = ¡Jaque mate!
exercise-mated-why = El rey está atacado y no tiene salida.
exercise-gain = 
    { $points ->
        [one] Contando las capturas de ambos bandos, ganas { $points } punto.
       *[other] Contando las capturas de ambos bandos, ganas { $points } puntos.
    }
exercise-held = Evitaste perder la partida.
exercise-converted = Desde aquí, ganar es sencillo.
exercise-threat-met = Paraste la amenaza de las { NAME($side) }: { $threat }.
exercise-answer-is = Respuesta: { $answer }
exercise-answer-was = La jugada era { $played }.
exercise-answer-shown = El tablero muestra la respuesta.

playout-restart = Reiniciar
playout-next = Otra posición
playout-out-title = Sin jugadas
playout-out = Empieza de nuevo y pide una pista cuando dudes del siguiente paso.
playout-repeated = La misma posición aparece por tercera vez: son tablas.
playout-taken = Las { NAME($side) } capturan tu { NAME($piece) }.
playout-promoted = Las { NAME($side) } coronan un peón y no puedes capturarlo.
playout-loses = Tras eso, las { NAME($side) } van ganando.
playout-drawn = Eso permite a las { NAME($side) } hacer tablas.
method-mate = Hay mate en una jugada.
method-save-piece = El rey ataca una pieza que nada protege. Ponla a salvo.
method-shrink-box = Las casillas sombreadas son la caja del rey. Redúcela sin dar jaque.
method-check = Es el momento de dar jaque.
method-bring-king = Acerca tu rey al otro rey.
method-wait = Haz una jugada de espera que deje igual la caja sombreada. El rey tendrá que moverse.
method-opposition = Toma la oposición: ponte frente al otro rey, con una casilla en medio.
method-king-first = Ahora mueve el rey, y los peones esperan.
method-push-pawn = Es hora de mover un peón.
method-stay-in-front = Mantén tu rey en la columna del peón, delante de él.
method-take = Hay algo que capturar.

train-title = Entrenar
train-daily = Problema diario
train-daily-about = Uno nuevo cada día
train-daily-done = Hecho por hoy
train-strikes = Tres fallos
train-strikes-about = Cada vez más difícil, hasta fallar tres
train-endings = Finales
train-endings-about = Juégalos desde posiciones al azar
train-openings = Aperturas
train-openings-about = Elige algunas y aprende cada jugada
train-openings-chosen =
    { $openings ->
        [one] { $openings } elegida
       *[other] { $openings } elegidas
    }
strikes-solved =
    { $puzzles ->
        [one] { $puzzles } resuelto
       *[other] { $puzzles } resueltos
    }
strikes-over = Tres fallos
strikes-record = ¡Nuevo récord!
strikes-this-run = Resueltos
strikes-again = Otra vez
openings-how = Elige una para cada caso. Sus líneas entran en tu plan diario y vuelven hasta que las sepas.
openings-as-white = Con blancas
openings-against = Con negras, contra { $opening }
openings-seen = { $seen } de { $lines } líneas jugadas
openings-due = { $lines } hoy
openings-learn = Aprender esta
openings-drop = Dejarla
opening-new = Jugada nueva
opening-recall = ¿Qué juegas aquí?
opening-play = Juega { $played }.
opening-other = Esa no es la jugada de tu repertorio.
opening-why = ¿Por qué { $played }?
opening-line-done = Esa es toda la línea
opening-next = Otra línea
repertoire-italian = Apertura italiana
repertoire-italian-about = Peón a e4, desarrollo rápido y un alfil que apunta a f7. Juego abierto y natural.
repertoire-london = Sistema Londres
repertoire-london-about = Peón a d4 y casi el mismo esquema seguro, hagan lo que hagan las negras.
repertoire-open-game = Juego abierto
repertoire-open-game-about = Responde con peón a e5 y conserva tu mitad del centro.
repertoire-caro-kann = Defensa Caro-Kann
repertoire-caro-kann-about = Peones a c6 y d5. Sólida, con pocas trampas tempranas que temer.
repertoire-queens-gambit = Gambito de dama rehusado
repertoire-queens-gambit-about = Sostén d5 con peón a e6, desarrolla y enroca pronto.
exercise-pawn-takes = Los peones negros capturan una casilla en diagonal hacia abajo.
