pay-good-moves =
    { $count ->
        [one] { $count } jugada buena
       *[other] { $count } jugadas buenas
    }
pay-easy-good-moves =
    { $count ->
        [one] { $count } jugada de rutina
       *[other] { $count } jugadas de rutina
    }
pay-match = Partida jugada
pay-to-the-end = Hasta el final
pay-win = Victoria
pay-easy-win = Victoria, rival fácil
pay-draw = Tablas
pay-easy-draw = Tablas, rival fácil
pay-momentum = Calentamiento +{ $percent }%
pay-first-win = Primer triunfo
pay-time = Tiempo de juego
pay-review = Partida revisada
pay-drill = Ejercicio resuelto
pay-puzzle = Problema resuelto
pay-flag = Bandera alcanzada
pay-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
pay-golden = Nivel dorado
pay-board = Tablero cruzado
pay-par = Par logrado
pay-promotion = Coronación
pay-quest = Misión: { $quest }
pay-past-limit = Pasadas las { $gems } gemas de hoy
pay-light-easy = Un rival más fuerte da más gemas
pay-light-short = Jugar hasta el final da más gemas
pay-light-quick = Pensar más cada jugada da más gemas
pay-light-few = Más jugadas buenas dan más gemas
pay-light-chance = Cuidar tus piezas da más gemas
pay-too-few-moves = { $moves } jugadas o un mate dan más gemas
pay-drill-limit = { $drills } ejercicios al día dan gemas
pay-unaided-only = En misiones solo valen jugadas buenas sin ayuda
quest-castle = Enroca en 10 jugadas
quest-sound = Haz 15 jugadas buenas
quest-develop = Saca 3 piezas en 10 jugadas
quest-careful = 15 jugadas sin error grave
quest-centre = Abre con un peón central
quest-run = Haz 4 jugadas buenas seguidas
quest-queen = Deja la dama en casa 6 jugadas
quest-review = Revisa una partida
quest-puzzles = Resuelve 3 problemas
quest-reviews = Revisa 2 partidas
quest-forks = Resuelve 2 problemas de horquilla
quest-practice = Resuelve 4 ejercicios o problemas
quest-stars = Gana 6 estrellas en Cabalgata
quest-boards = Cruza 3 tableros de Peón Rebelde
quest-streak = Cabalgata: racha de 3 capturas
quest-par = Logra el par en Cabalgata
quest-unhurt = Peón Rebelde: 2 tableros sin daño
quest-clean = Cabalgata: captura todo un nivel
milestone-blunders = Menos del { $percent }% de errores graves
milestone-promotion = Tu primera coronación
receipt-said =
    { $gems ->
        [one] Ganaste { $gems } gema.
       *[other] Ganaste { $gems } gemas.
    }
milestone-reached = { $milestone }: aspecto gratis
milestone-advice = Elige un aspecto de 3★ o 4★ en tu Colección
pay-lesson = Lección terminada
pay-refresher = Repaso terminado
pay-test = Examen aprobado
pay-new-stars =
    { $stars ->
        [one] { $stars } estrella nueva
       *[other] { $stars } estrellas nuevas
    }
pay-ending = Final jugado sin fallos
pay-helped-ending = Final jugado con ayuda
pay-opening-line = Línea de apertura
pay-weekly = Reto semanal
quest-lesson = Termina una lección
quest-ending = Juega un final entero
quest-line = Aprende 1 línea de apertura
receipt-details = El desglose
