lesson-remove-guard-tip = Si una pieza tiene un solo defensor, busca cómo capturarlo.
lesson-remove-guard-1 = Una combinación es una serie de jugadas que obligan: jaques, capturas y amenazas. La más simple elimina un defensor. Solo el caballo de f6 protege al alfil, así que cámbialo primero.
lesson-remove-guard-1-done = Un cambio igualado, y luego un alfil gratis.
lesson-remove-guard-2 = Esta vez el caballo de f6 vigila h7, donde tu dama daría mate.

lesson-deflection-tip = Busca la pieza que tiene una tarea y dale otra cosa que hacer.
lesson-deflection-1 = No hace falta capturar al defensor. Basta con obligarlo a irse, y eso se llama desviación. Solo el rey negro protege a la dama.
lesson-deflection-1-done = Diste un alfil y ganaste un peón y la dama.
lesson-deflection-2 = La torre negra tiene dos tareas: proteger a la dama y vigilar su primera fila. No puede con las dos.

lesson-attraction-tip = Imagina dónde quieres a su rey o su dama, y fuérzalos a ir.
lesson-attraction-1 = A veces casi hay una horquilla, pero una pieza está en la casilla equivocada. Entregar material a propósito, un sacrificio, puede arrastrarla a la correcta. Atrae al rey a la esquina.
lesson-attraction-1-done = La torre llevó al rey adonde el caballo podía hacerle horquilla.
lesson-attraction-2 = Esta vez es a la dama a quien quieres en otra casilla.

lesson-trapped-tip = Cuenta las casillas seguras de una pieza. Si no tiene, atácala.
lesson-trapped-1 = Una pieza sin casillas seguras está atrapada, y cualquier ataque la gana. Este alfil capturó un peón cerca de la esquina. Ciérrale la salida con un peón.
lesson-trapped-1-done = Luego tu rey va a b2, y el alfil solo se lleva uno o dos peones.
lesson-trapped-2 = Esta se llama el Arca de Noé. Los peones negros cercan al alfil.

lesson-avoid-trap-tip = Cuenta las casillas seguras de toda pieza que los peones estén cercando.
lesson-avoid-trap-1 = Lleva la cuenta de las casillas seguras de tus piezas. Las negras van a atacar a un alfil que no tiene ninguna. Hazle sitio ahora.
lesson-avoid-trap-2 = Una pieza tuya se está quedando sin casillas. ¿Cuál?

lesson-in-between-tip = Antes de la jugada obvia, busca un jaque o una captura mayor.
lesson-in-between-1 = Las negras capturaron tu dama y esperan que recaptures enseguida. Pero tienes una captura con jaque, a la que deben responder. Haz primero esta jugada intermedia y recaptura después.
lesson-in-between-1-done = Ganaste el alfil con jaque, y la dama seguía ahí para capturarla.
lesson-in-between-2 = La recaptura puede esperar una jugada, si tienes un jaque.

lesson-promotion-tricks-tip = Pregúntate qué frena al peón y cuánto costaría quitarlo.
lesson-promotion-tricks-1 = Un peón cerca del final merece un sacrificio, porque una nueva dama lo paga casi todo. Al tuyo solo lo frena la torre. Aléjala o captúrala.
lesson-promotion-tricks-2 = Los dos peones están a dos pasos de coronar, y te toca a ti. Tu rey vigila el camino del tuyo.

lesson-perpetual-tip = Cuando todo esté perdido, busca jaques sin fin o un ahogado.
lesson-perpetual-1 = Si vas perdiendo, las tablas son un premio. Si el rey enemigo nunca puede escapar de tus jaques, la posición se repite. Es el jaque perpetuo.
lesson-perpetual-1-done = El rey no tiene dónde esconderse, así que son tablas.
lesson-perpetual-2 = Tu rey no tiene jugada. Obliga a las negras a capturar tu dama y será ahogado.
lesson-perpetual-3 = Una torre y un caballo también pueden.

lesson-see-combination-tip = Piensa qué quedaría colgado si capturaran o echaran a un defensor.
lesson-see-combination-1 = Una pieza con un solo defensor está tan segura como lo esté él. Las negras están listas para cambiar tu caballo y luego capturar el alfil. Arréglalo ahora.
