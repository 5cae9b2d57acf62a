review-best-line = Preveo: { $line }
review-accuracy = Precisión
review-blunders = Graves
review-answer = Solución
review-put-right = Corrígelo
review-moments = Momentos clave
review-next-moment = Siguiente
review-finish = Terminar
review-my-side = Mi bando
review-best-play = Mejor línea
review-play-best-short = La mejor
review-back-to-game = Volver a la partida
review-delete-rated = Se borran también sus ejercicios y su efecto en tu Elo y tus gráficos.
review-delete-unrated = Se borran también sus ejercicios y su lugar en tu gráfico de precisión.
review-delete-keeps = Conservas las gemas y coronas que te dio.
review-delete-final = No se puede deshacer.
review-delete-title = ¿Borrar esta partida?
review-to-move = Juegan { NAME($side) }
review-play-any = Haz cualquier jugada y el tutor la valorará.
review-analysing = Analizando jugada { $number } de { $count }
review-while-waiting = Puedes recorrer las jugadas mientras esperas.
review-your-accuracy = Tu precisión: { $percent }%
review-ready = La revisión está lista
review-no-moments = No hay ningún momento clave que repasar.
review-too-short = Es demasiado corta para tu gráfico de precisión.
review-opening = Apertura: { $name }
review-looking = Analizando…
review-good = Buena: { $played }
review-better = Era mejor { $better }.
review-challenge = Jugada deshecha. Busca una mejor.
review-best-next = Ahora, lo mejor para las { NAME($side) }: { $best }.
review-no-drills = No cometiste errores que haya que practicar.
review-all-seen = Ya viste todos los momentos clave.
review-drills-to-come =
    { $count ->
        [one] { $count } posición de esta partida volverá como ejercicio.
       *[other] { $count } posiciones de esta partida volverán como ejercicios.
    }
review-paid-enough = Ya cobraste todas las gemas de revisión de hoy. Abre esta revisión otro día para cobrar las suyas.
review-unpaid = Solo cuenta para gemas y misiones la primera revisión de una partida que dio gemas.
review-done = Revisión hecha
review-do-drills =
    { $drills ->
        [one] Haz { $drills } ejercicio
       *[other] Haz { $drills } ejercicios
    }
review-chances = Opciones de ganar
review-graph-short = Opciones: { NAME($side) }
review-graph = Opciones de ganar de las { NAME($side) }, jugada a jugada
review-your-graph-short = Tus opciones
review-your-graph = Tus opciones de ganar, jugada a jugada
review-graph-top = Ganando
review-graph-bottom = Perdiendo
review-graph-middle = Igualdad
review-side-chances = { NAME($side, form: "capital") } { $percent }%
review-balance = opciones de ganar
review-save-game = Guardar partida como PGN
review-copy-game = Copiar partida como PGN
review-save-moves = Guardar jugadas como PGN
review-copy-moves = Copiar jugadas como PGN
review-copy-position = Copiar posición como FEN
review-play-from-here = Jugar con un bot desde aquí
review-copy-analysis = Copiar análisis como PGN
review-formats = Otras apps de ajedrez abren partidas en PGN y posiciones en FEN.
review-game-copied = Partida copiada.
review-moves-copied = Jugadas copiadas.
review-position-copied = Posición copiada.
review-deleted = Partida borrada.
review-title = Revisión
review-moment = Momento clave { $number } de { $count }
review-analysis = Análisis
review-analysis-how = Mueve ambos bandos
review-mistakes = Errores
review-inaccuracies = Imprecisiones
review-why = ¿Por qué?
review-moment-line = Jugada { $number }: { $title }
review-takeaway = Para tu próxima partida
review-menu = Esta partida
review-trying = ¿Y si…?
