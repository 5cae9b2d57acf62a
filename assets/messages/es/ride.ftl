ride-title = Cabalgata
ride-best = Récord { $score }
ride-daily-ridden = Ya recorriste los cinco niveles de hoy. A medianoche llegan otros.
ride-daily-spent = El intento de hoy acabó con { $done } de { $levels } niveles hechos. A medianoche llegan otros.
ride-copy = Copiar resultado
ride-copied = Resultado copiado.
ride-shared = Ruta diaria de Gachamate { $date }: { $score } { $levels }
ride-score-said = Lograste { $score } de { $par } posibles: { $stars } de 3 estrellas.
ride-at-par = ¡Par! Ninguna ruta puntúa más.
ride-life-lost = El { $percent }% del par no bastó: pierdes una vida
ride-share-of-par = { $percent }% del par, el máximo posible: { $par }
ride-times-moves =
    { $moves ->
        [one] × { $moves } salto
       *[other] × { $moves } saltos
    }
ride-times-two = × 2 por limpiar
ride-guide-capture = Tu caballo salta en L. Toca el peón para capturarlo.
ride-guide-streak = Una captura te devuelve el salto. Captura el alfil para hacer racha.
ride-guide-danger = Las casillas a rayas están atacadas y cuestan un punto. Cae en una sin rayas.
ride-guide-queen = La dama vale 9. Captúrala y el tablero queda limpio.
ride-guide-flag = Ahora ve a la bandera. Los saltos que sobren multiplican tus puntos.
ride-guide-done = ¡Buen galope!
ride-gift = Un regalo para ti
ride-gift-how = Llega a la bandera para abrirlo
ride-first = Tu primera ruta
ride-open-gift = Abre tu regalo
ride-scored = Total: { $score }
ride-forecast = Total si terminas ya: { $score }
ride-forecast-range = Total si terminas ya: { $least }–{ $most }
ride-must-capture = Captura para terminar
ride-out-of-reach = Bandera inalcanzable
ride-points = Puntos
ride-moves-left = Saltos
ride-streak = Racha
ride-need = Meta { $quota }
ride-stake = Logra { $quota } o más, o pierdes una vida.
ride-golden-short = Nivel dorado: gemas dobles.
ride-golden = Nivel dorado: sus estrellas dan gemas dobles.
ride-flag-away =
    { $moves ->
        [one] La bandera está a { $moves } salto.
       *[other] La bandera está a { $moves } saltos.
    }
ride-far-piece =
    { $points ->
        [one] { NAME($piece, form: "the-capital") } de { $square } vale { $points } punto. No está a un salto de caballo.
       *[other] { NAME($piece, form: "the-capital") } de { $square } vale { $points } puntos. No está a un salto de caballo.
    }
ride-far-square = El caballo salta en L. Toca una casilla de borde blanco.
ride-no-moves = No quedan saltos.
ride-arrived = Llegaste a la bandera.
ride-running-out = Si se agotan, acaba la carrera.
ride-clean = Un tablero limpio vale el doble.
ride-keep-streak = Captura otra vez y la racha suma { $bonus }.
ride-pieces-left =
    { $pieces ->
        [one] Queda { $pieces } pieza por capturar.
       *[other] Quedan { $pieces } piezas por capturar.
    }
ride-reminder-capture = Una captura devuelve el salto
ride-reminder-streak = Capturas seguidas suman 2, 3, 4…
ride-reminder-attack = Una casilla atacada cuesta 1 punto
ride-reminder-flag = La bandera da puntos × saltos restantes
ride-reminder-clean = Capturarlo todo lo duplica
ride-scoring = Puntuación
ride-gauntlet-about = Tres vidas. Cada nivel exige más de su puntuación máxima, del 30% al 90%.
ride-classic-about = Sin vidas que perder. Cabalga hasta agotar los saltos o retírate con tu puntuación.
ride-daily-tab = Diaria
ride-daily-about = Cinco niveles, hoy iguales para todos. Tienes un intento.
ride-todays-score = Puntos de hoy
ride-todays-ride = Ruta de hoy
ride-high-score = Récord
ride-other-day = Tu ruta del { $date } está sin terminar. Hoy hay cinco niveles nuevos.
ride-other-run = Hay otra carrera en curso. Termínala o retírate para empezar esta.
ride-finish-old = Acabar: { $date }
ride-resume = Seguir: { $kind }, nivel { $level }
ride-start-today = Ruta de hoy
ride-start = Cabalgar
ride-gauntlet = Desafío
ride-classic = Clásica
ride-daily = Ruta diaria
ride-dealing = Preparando el nivel…
ride-level-of = Nivel { $level } de { $levels }
ride-daily-of = Ruta diaria, { $date }
ride-retire = Retirarse
ride-danger = Peligro
ride-rules = Reglas
ride-modes = Modos
ride-see-run = Ver la carrera
ride-next-level = Otro nivel
ride-level-said = Nivel { $level }. Cabalga de { $from } a { $to }.
ride-watch = Ver la mejor ruta
ride-replay =
    La mejor ruta logra { $par }.
    Salto { $made } de { $moves }
ride-retire-old = La ruta del { $date } acaba con { $done } de { $levels } niveles hechos y un total de { $score }.
ride-retire-daily = Es el único intento de hoy. Acaba con { $done } de { $levels } niveles hechos y un total de { $score }. A medianoche llegan niveles nuevos.
ride-retire-run = La carrera acaba y conservas su total de { $score }. Este nivel no cuenta.
ride-retire-title = ¿Te retiras?
ride-on = Seguir
ride-replace-title = ¿Empezar la ruta de hoy?
ride-replace-text = Tu ruta pendiente del { $date } acaba aquí.
ride-replace-yes = Empezar
ride-replace-no = Aún no
ride-rule-capture-title = Captura y suma puntos
ride-rule-capture = Peón 1, caballo o alfil 3, torre 5, dama 9. Cada captura devuelve su salto.
ride-rule-streak-title = Mantén la racha
ride-rule-streak = La segunda captura seguida suma 2 más, la tercera suma 3, y así.
ride-rule-attacks-title = Ojo con los ataques
ride-rule-attacks = Los enemigos no se mueven, pero caer donde atacan cuesta un punto.
ride-rule-flag-title = Termina en la bandera
ride-rule-flag = Ganas puntos × saltos restantes, el doble si no quedan piezas. Si agotas los saltos, acaba la carrera.
ride-end-said = { $reason }. Total de la carrera: { $score }.
ride-new-high-score = Nuevo récord en { $kind }
ride-old-high-score = Récord en { $kind }: { $score }
ride-levels = Niveles
ride-stars = Estrellas
ride-pars = En par
ride-end-moves = Sin saltos
ride-end-lives = Sin vidas
ride-end-daily = Cinco niveles recorridos
ride-end-retired = Retirada
ride-again = Otra vez
ride-try-gauntlet = Probar el Desafío
ride-streak-bonus = Racha +{ $bonus }
ride-move-back = +1 salto
ride-hop-said = Caballo a { $to }.
ride-capture-said = El caballo captura { NAME($piece, form: "the") } de { $to }.
ride-standing-said =
    { $points ->
        [one]
            { $moves ->
                [one] { $points } punto, queda { $moves } salto.
               *[other] { $points } punto, quedan { $moves } saltos.
            }
       *[other]
            { $moves ->
                [one] { $points } puntos, queda { $moves } salto.
               *[other] { $points } puntos, quedan { $moves } saltos.
            }
    }
