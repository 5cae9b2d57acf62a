analysis-glyph-brilliant = Jugada brillante
analysis-glyph-good = Buena jugada
analysis-glyph-interesting = Jugada interesante
analysis-glyph-dubious = Jugada dudosa
analysis-glyph-mistake = Error
analysis-glyph-blunder = Error grave
analysis-write = Comentar
analysis-comment-full = Un comentario admite hasta { $most } caracteres.
analysis-promote = Hacer principal
analysis-delete-move = Borrar jugada
analysis-notes-on = Notas de { $name }
analysis-notes-on-position = Notas de esta posición
analysis-delete-title = ¿Borrar esta jugada?
analysis-delete-text = También se borran las jugadas y notas que la siguen.
analysis-no-earlier = El tablero en el que hayas trabajado se guarda aquí al empezar otro.
analysis-delete-board = ¿Borrar este tablero?
analysis-set-up = Tu propia posición
editor-how = Elige una pieza y toca sus casillas. Arrástrala fuera del tablero para quitarla.
editor-piece =
    { $piece ->
        [rook] { NAME($piece, form: "capital") } { NAME($side, form: "feminine") }
        [queen] { NAME($piece, form: "capital") } { NAME($side, form: "feminine") }
       *[other] { NAME($piece, form: "capital") } { NAME($side, form: "masculine") }
    }
editor-clear = Vaciar
editor-reset = Inicial
editor-castling = Enroque
editor-castle-short = { NAME($side, form: "capital") }: enroque corto
editor-castle-long = { NAME($side, form: "capital") }: enroque largo
editor-castling-needs = Para enrocar, el rey y la torre deben estar en sus casillas iniciales.
analysis-depth = prof. { $depth }
analysis-checkmate = Jaque mate
analysis-stalemate = Ahogado: tablas
analysis-lines = Mejores jugadas
editor-title = Crear posición
analysis-new = Nuevo tablero
analysis-earlier = Tableros previos
analysis-paste = Pegar FEN o PGN
analysis-shelved = Tu último tablero está en Tableros previos.
analysis-menu = Este tablero
analysis-threat = Amenaza
analysis-pen = Flechas
analysis-notes = Notas
analysis-threat-title = La amenaza
analysis-judging = Un momento
analysis-green = Verde
analysis-red = Rojo
analysis-yellow = Amarillo
analysis-blue = Azul
analysis-no-such-move = Esa jugada no existe aquí.
analysis-too-long = Una línea admite hasta { $moves } jugadas.
analysis-too-large = Un tablero admite hasta { $moves } jugadas, con sus variantes.
analysis-too-nested = Las variantes admiten hasta { $limit } niveles.
analysis-open = Abrir en el tablero de análisis
analysis-pen-how = Arrastra para una flecha o toca para un círculo. Repite para borrar.
analysis-pen-title = Dibuja en el tablero
analysis-glyphs = Márcala: ! es buena y ? es mala
