lesson-free-piece-tip = Tras cada jugada rival, mira todo lo que puedes capturar.
lesson-free-piece-1 = Una pieza que nadie protege es gratis, o está colgada: la capturas y nada recaptura. Las piezas y los peones se llaman material. Ganas material cuando capturas más puntos de los que pierdes.
lesson-free-piece-1-done = Tres puntos por nada. Así se decide la mayoría de las partidas de principiantes.
lesson-free-piece-2 = Las casillas amarillas marcan la última jugada de las negras. ¿Está protegida esa pieza? Más adelante quizá lleves las negras: el tablero se gira y tus peones siguen subiendo.

lesson-protected-tip = Antes de capturar, busca un enemigo que pueda recapturar.
lesson-protected-1 = No todo lo que puedes capturar es gratis. El peón de c6 protege al caballo de d5, pero nada protege al alfil.
lesson-protected-1-done = El alfil era gratis. Capturar el caballo te habría costado una torre.
lesson-protected-2 = Repasa una a una las piezas y peones negros, sin contar al rey. Toca los que no proteja ninguna otra pieza negra.

lesson-long-range-tip = Recorre con la vista cada línea de tus alfiles, torres y dama.
lesson-long-range-1 = Alfiles, torres y damas pueden capturar desde el otro lado del tablero. Son las capturas que la gente no ve. Sigue cada una de tus líneas hasta el final.
lesson-long-range-2 = Las piezas también capturan de lado y hacia atrás.

lesson-cheap-takes-dear-tip = Cuenta lo que capturas y resta lo que pierdes.
lesson-cheap-takes-dear-1 = Vale la pena capturar una pieza protegida si lo haces con algo más barato. Tu alfil vale 3 y la torre 5. Las negras recapturan, y aun así ganas 2 puntos.
lesson-cheap-takes-dear-2 = El peón solo vale 1, así que sale ganando al capturar cualquier otra pieza, protegida o no.

lesson-take-back-tip = Cuando te capturen algo, busca cómo recapturar.
lesson-take-back-1 = Cuando las negras capturen una pieza tuya, mira primero esa casilla. Si puedes recapturar, solo fue un cambio: pieza por pieza. Si lo olvidas, fue un regalo.
lesson-take-back-1-done = Caballo por alfil: 3 puntos cada uno, así que el cambio es igualado.
lesson-take-back-2 = Es jaque, pero no huyas sin más. Mira quién más puede resolverlo.

lesson-best-capture-tip = Repasa todas las capturas antes de elegir una.
lesson-best-capture-1 = Cuando veas una buena captura, busca otra mejor. Tu caballo puede capturar un alfil, pero tu torre puede capturar más.
lesson-best-capture-2 = Te ofrecen un peón, y también algo más grande.

lesson-counting-tip = Cuenta atacantes, cuenta defensores y luego cuenta los puntos.
lesson-counting-1 = Con más atacantes que defensores, la última captura es tuya. Solo una pieza negra protege al caballo de d5. Toca tus dos piezas que lo atacan.
lesson-counting-2 = Dos contra uno. Captura primero con tu atacante más barato.
lesson-counting-3 = Dos atacantes y dos defensores. Haz las capturas en tu cabeza.

lesson-trades-tip = Suma los dos lados de un cambio antes de empezarlo.
lesson-trades-1 = Un cambio es bueno si capturas más puntos de los que das. Imagina la captura de la flecha y luego la respuesta de las negras. ¿Quién captura más puntos?
lesson-trades-2 = El alfil y el caballo valen 3 cada uno.
lesson-trades-3 = Tienes dos atacantes contra un defensor, pero tu dama tiene que entrar primero.

lesson-your-loose-pieces-tip = En cada jugada, ten claro qué piezas tuyas no están protegidas.
lesson-your-loose-pieces-1 = Tu rival también busca piezas gratis. Antes de mirar las suyas, mira cuáles de las tuyas no tienen defensor. Los peones cuentan, pero el rey no.
lesson-your-loose-pieces-2 = Tu alfil no tiene defensor, y la torre está lista para capturarlo en la próxima jugada. Eso es una amenaza. Mueve el alfil o protégelo.
