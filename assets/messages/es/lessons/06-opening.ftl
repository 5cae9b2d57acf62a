lesson-centre-tip = Empieza con un peón al centro. Allí vigila casillas y deja salir a un alfil y a tu dama.
lesson-centre-1 = Toda partida empieza así, moviendo las blancas, y sus primeras jugadas son la apertura. Comienza luchando por el centro, las cuatro casillas del medio. Desde allí, las piezas llegan a todo el tablero.
lesson-centre-1-done = El peón ocupa el centro y abrió líneas a las piezas de detrás.
lesson-centre-2 = La apertura gira en torno a estas cuatro casillas.
lesson-centre-3 = Con negras, reclama tu parte.
lesson-centre-4 = Las negras gastaron una jugada en el borde. Pon un segundo peón en el centro.

lesson-develop-tip = Caballos hacia el centro, y luego los alfiles.
lesson-develop-1 = Tus piezas empiezan en la fila más cercana a ti, tu primera fila. Desarrollarlas es sacarlas de ahí, primero caballos y alfiles. El caballo debe ir cerca del centro, no al borde.
lesson-develop-2 = Una pieza que sigue en casa, en su casilla inicial, está sin desarrollar. Toca tus caballos y alfiles que no se han movido.
lesson-develop-3 = Ahora el alfil. Dale una diagonal abierta, en una casilla donde no puedan capturarlo.

lesson-castle-early-tip = Saca las piezas que hay entre tu rey y una torre, y enroca antes de que se cambien los peones centrales.
lesson-castle-early-1 = Los peones centrales suelen cambiarse primero, y el rey que se queda tras ellos pronto tiene problemas. Enroca en tus primeras diez jugadas, más o menos. Así escondes al rey y pones una torre en juego.
lesson-castle-early-2 = Aún hay una pieza entre tu rey y la torre de h8.
lesson-castle-early-4 = Este rey se quedó en el centro. Empieza con un jaque y haz que lo pague.
lesson-castle-early-6 = Tu rey sigue en el centro. Busca el jaque que viene.

lesson-each-piece-once-tip = Mueve una vez cada caballo y alfil antes de repetir con alguno.
lesson-each-piece-once-1 = La apertura es una carrera por sacar las piezas. Mover la misma una y otra vez, o avanzar peones del borde, pierde esa carrera. Si no hay nada atacado ni gratis, saca una pieza nueva.
lesson-each-piece-once-2 = Busca quién sigue en casa.
lesson-each-piece-once-4 = Una pieza gratis importa más que el desarrollo. Búscala primero, incluso en la apertura.
lesson-each-piece-once-5 = Y una pieza atacada tiene que volver a moverse.

lesson-guard-centre-tip = Busca la jugada que hace dos cosas: proteger y desarrollar.
lesson-guard-centre-1 = A menudo atacarán tu peón central ya en la segunda jugada. La mejor respuesta lo protege y a la vez desarrolla una pieza. Llevas las negras.
lesson-guard-centre-2 = Ahora un caballo ataca a tu peón de e4.

lesson-early-queen-tip = Mira primero qué ataca la dama. Luego échala con una jugada de desarrollo.
lesson-early-queen-1 = Una dama que sale pronto es presa fácil, porque debe huir de toda pieza más barata. Atácala mientras desarrollas, y tu jugada sale gratis.
lesson-early-queen-1-done = Tu caballo ya salió, y las negras deben gastar otra jugada en la dama.
lesson-early-queen-2 = Pero mira antes de echarla. Esta dama ataca tu peón de e5 y lo capturaría con jaque.
lesson-early-queen-4 = Las negras atacaron a la dama sin mirar. Muestra qué amenazaba.

lesson-weak-f7-tip = Cuenta los atacantes de f7 y f2 hasta que hayas enrocado.
lesson-weak-f7-1 = Al principio, solo el rey negro protege f7 y solo el blanco protege f2: son los puntos débiles. El caballo y el alfil blancos atacan f7. Tapa la diagonal del alfil.
lesson-weak-f7-1-done = El peón tapa al alfil y abre una línea para el tuyo.
lesson-weak-f7-2 = Ahora llevas las blancas, y las negras ignoraron la amenaza. Captura en f7 con el caballo. Desde ahí ataca dos piezas, y el rey no puede capturarlo.
lesson-weak-f7-3 = Esta vez puedes enrocar, y así la torre protege f7.
lesson-weak-f7-4 = Las blancas prueban el mismo ataque, pero ahora ningún caballo estorba a tu dama. ¿Está a salvo el caballo blanco?

lesson-copycat-tip = Antes de capturar un peón central, mira si su dama puede alinearse con tu rey.
lesson-copycat-1 = Las negras copiaron tus primeras jugadas, y eso solo sirve hasta que das jaque. Al apartarse tu caballo, la dama de detrás da jaque. Busca la casilla desde la que el caballo ataque además a la dama negra.
lesson-copycat-1-done = Las negras debían responder al jaque y no tuvieron tiempo de salvar la dama.
lesson-copycat-2 = Con negras, no copies. Echa primero al caballo y captura en e4 después.
lesson-copycat-3 = Capturaste demasiado pronto y atacan tu caballo. Si huye, pierdes la dama. Ponla donde cubra al rey.

lesson-f-pawn-trap-tip = Mover pronto el peón f invita a un jaque lateral de dama.
lesson-f-pawn-trap-1 = Las negras protegieron el peón de e5 con el peón f y luego capturaron tu caballo. Eso abrió la diagonal hacia el rey. Ahora un jaque de dama gana mucho más de lo que diste.
lesson-f-pawn-trap-1-done = Es la trampa de Damiano. Diste un caballo y ganaste una torre y dos peones.
lesson-f-pawn-trap-2 = Si llegas aquí con negras, no captures el caballo. Atácalo con tu dama.
lesson-f-pawn-trap-3 = Las blancas pueden cometer el mismo error.

lesson-legal-tip = Una dama gratis en la apertura puede ser un cebo. Mira sus jaques antes de capturar.
lesson-legal-1 = Las negras acaban de capturar tu dama, que dejaste ahí a propósito. Te bastan el alfil y dos caballos. Empieza con un jaque en el punto débil, f7.
lesson-legal-1-done = Es el mate de Légal, llamado así por un jugador francés. Un alfil y dos caballos atrapan al rey.
lesson-legal-2 = Llevas las negras. Puedes capturar una dama o un caballo, y tras una de esas capturas te dan mate.
lesson-legal-3 = La trampa no siempre funciona. Aquí tienes un caballo en c6, y las blancas calcularon mal.

lesson-bait-tip = Si alguien que juega bien te ofrece un peón, piensa por qué antes de tomarlo.
lesson-bait-1 = Un peón que parece gratis puede ser un cebo. Las blancas tomaron uno en d5, porque recapturar con tu caballo deja tu dama expuesta al alfil. Recaptura igualmente: con un jaque de alfil ganarás luego la dama blanca.
lesson-bait-1-done = Es la trampa del elefante. Al acabar las capturas, tienes una pieza de más a cambio de un peón.
lesson-bait-2 = Las blancas tomaron un peón en e5 y otro en f7. Es la trampa del chelín de Blackburne. Remata con mate: al rey blanco lo encierran sus propias piezas.
lesson-bait-3 = Con blancas, no toques el peón de e5. Captura el caballo negro con el tuyo: un cambio igualado.
lesson-bait-4 = Es la trampa Englund. Las blancas se aferraron a un peón y olvidaron su primera fila.
lesson-bait-5 = Llevas las blancas y atacan tu torre. Echar a la dama con el alfil cae en la trampa. Mueve un caballo para que tu dama proteja la torre.
