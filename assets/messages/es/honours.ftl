feat-matches =
    { $count ->
        [1] Termina una partida
       *[other] Termina { $count } partidas
    }
feat-wins =
    { $count ->
        [1] Gana una partida
       *[other] Gana { $count } partidas
    }
feat-black-wins = Gana 5 partidas con negras
feat-early-castles =
    { $count ->
        [1] Enroca en 10 jugadas o menos
       *[other] Enroca en 10 jugadas o menos en { $count } partidas
    }
feat-long-castle = Enroca por el flanco de dama
feat-en-passant = Captura al paso
feat-promotions =
    { $count ->
        [1] Corona un peón
       *[other] Corona { $count } peones
    }
feat-forks =
    { $count ->
        [1] Haz una horquilla y gana una pieza
       *[other] Gana una pieza con horquilla { $count } veces
    }
feat-royal-fork = Haz horquilla a rey y dama, y captura la dama
feat-pins =
    { $count ->
        [1] Clava una pieza contra su rey y gánala
       *[other] Gana { $count } piezas clavándolas contra el rey
    }
feat-skewer = Enfila al rey y captura lo que había detrás
feat-discovered-check = Da un jaque descubierto
feat-double-check = Da un jaque doble
feat-mate-with = Da mate con { NAME($piece, form: "a") }
feat-back-rank-mate = Da el mate del pasillo
feat-lone-king-mate = Da mate a un rey solitario
feat-quick-mate = Da mate en 20 jugadas o menos
feat-long-win = Gana una partida de 60 jugadas o más
feat-comeback = Gana tras ir 5 puntos por detrás
feat-saved-draw = Haz tablas con 5 puntos menos
feat-nothing-hung =
    { $count ->
        [1] Juega una partida de 10 jugadas o más sin colgar piezas
       *[other] Juega { $count } partidas de 10 jugadas o más sin colgar piezas
    }
feat-no-blunder =
    { $count ->
        [1] Juega una partida de 10 jugadas o más sin errores graves
       *[other] Juega { $count } partidas de 10 jugadas o más sin errores graves
    }
feat-accurate = Juega una partida de 10 jugadas o más con un 85% de precisión
feat-upset = Gana una partida puntuable a alguien con 200 puntos más que tú
feat-characters = Vence a { $count } personajes distintos
feat-rating = Alcanza un Elo estable de { NUMBER($rating, useGrouping: "false") }
feat-lessons = Termina { $count } lecciones
feat-perfect-lessons = Logra tres estrellas en 25 lecciones
feat-tests =
    { $count ->
        [1] Aprueba el examen de un capítulo
       *[other] Aprueba el examen de { $count } capítulos
    }
feat-puzzles = Resuelve { $count } problemas puntuables
feat-strikes = Resuelve 10 problemas antes de tres fallos
feat-drills = Aprende 5 ejercicios de tus propios errores
feat-rogue-win = Corona tu peón en Peón Rebelde
feat-weeks =
    { $count ->
        [1] Completa un reto semanal
       *[other] Completa { $count } retos semanales
    }
honour-achievement = Logro: { $deed }
honour-new = Nuevo en tu Colección: { $name }
honour-many =
    { $count ->
        [one] { $count } premio nuevo en tu Colección
       *[other] { $count } premios nuevos en tu Colección
    }
honour-achievements = Logros
honour-achieved = Logros: { $done } de { $all }. Cuentan las partidas contra un bot desde la posición inicial.
honour-to-earn = Se gana, nunca se invoca. { $deed }.
honour-earned-set = De logro

collection-skins = Aspectos
collection-keepsakes = Recuerdos
keepsake-places = Lugares
keepsake-places-about = Usa uno para jugar allí con todos los rivales.
keepsake-tunes = Melodías
keepsake-tunes-about = Usa una para oírla en Inicio y en las partidas.
keepsake-flourishes = Efectos de victoria
keepsake-flourishes-about = El que uses celebra tus victorias.
keepsake-tune = Melodía: { $place }
keepsake-place-locked = Aprueba el examen del capítulo { $number }
keepsake-tune-locked = Vence a { $bot }
keepsake-flourish-locked = Consigue { $count } logros
flourish-confetti = Confeti
flourish-bubbles = Burbujas
flourish-petals = Pétalos
flourish-fireworks = Pirotecnia
flourish-starfall = Estrellas
flourish-triumph = Triunfo

weekly-title = Reto semanal
weekly-about = Cada lunes llega uno nuevo y los anteriores siguen abiertos. Cada uno paga una tirada.
weekly-this-week = Esta semana
weekly-week-of = Semana del { $date }
weekly-done = Hecho
weekly-goal-odds = Vence a un rival más fuerte que empieza con menos piezas.
weekly-goal-ride = Logra al menos dos estrellas en esta Cabalgata.
weekly-goal-famous = Las blancas tienen mate forzado en esta partida famosa. Gánala desde aquí.
weekly-no-queen = Sin la dama
weekly-no-rooks = Sin las dos torres
weekly-no-knights = Sin caballos
weekly-no-bishops = Sin alfiles
weekly-no-rook = Una torre de más
weekly-no-minors = Sin caballos ni alfiles
weekly-pawns = Un campo de peones
weekly-knights = Caballos rivales
weekly-bishops = Fuego cruzado de alfiles
weekly-rooks = Escalera de torres
weekly-queens = Cuatro damas
weekly-rim = Por el borde
weekly-legal = El mate de Légal
weekly-opera = Partida de la Ópera, 1858
weekly-reti = Réti contra Tartakower, 1910
weekly-evergreen = La Siempreviva, 1852
weekly-immortal = La Inmortal, 1851
weekly-king-hunt = La caza del rey de Edward Lasker, 1912

collection-upgrade = Mejorar
collection-choice-limit = Vale cualquier aspecto de 3★ o 4★.
