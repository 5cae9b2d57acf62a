lesson-rook-tip = La torre va en línea recta y no puede saltar.
lesson-rook-1 = Tu pieza blanca es una torre. Se mueve cualquier distancia en línea recta: arriba, abajo o de lado. Captura, o toma, una pieza enemiga al ocupar su casilla.
lesson-rook-2 = No se puede girar en una jugada. Ve primero de lado y luego sube.
lesson-rook-3 = Las piezas pequeñas son peones. La torre debe parar antes de tus peones blancos, pero puede capturar el negro. Toca cada casilla a la que podría ir.

lesson-bishop-tip = El alfil va por diagonales, así que siempre pisa casillas de un color.
lesson-bishop-1 = El alfil se mueve cualquier distancia por una línea inclinada, llamada diagonal. Por eso pasa toda la partida en casillas de un mismo color.
lesson-bishop-2 = Sigue una diagonal hasta el primer peón. De ahí sale otra diagonal.
lesson-bishop-6 = Empiezas la partida con dos alfiles: uno en casillas claras y otro en oscuras. Captura cada peón con el alfil que pueda alcanzarlo.

lesson-queen-tip = La dama va recto o en diagonal, mientras tenga el camino libre.
lesson-queen-1 = La dama, o reina, se mueve como una torre o como un alfil, según le convenga. Por eso es tu pieza más fuerte.
lesson-queen-2 = Captura el peón más cercano por la diagonal. Luego elige una recta o una diagonal para llegar a los demás.
lesson-queen-3 = Una pieza ataca a un enemigo cuando podría capturarlo en su próxima jugada. Toca cada peón atacado por tu dama.

lesson-knight-tip = Dos casillas en línea recta y una hacia un lado.
lesson-knight-1 = El caballo se mueve en L: dos casillas en línea recta y una hacia un lado. Es la única pieza que puede saltar sobre otras.
lesson-knight-2 = Cada peón está a un salto del anterior. Cada salto lleva al caballo de una casilla clara a una oscura, o al revés.
lesson-knight-3 = En una esquina, el caballo solo tiene dos jugadas. Los peones de al lado no lo frenan.
lesson-knight-4 = En el centro del tablero, el caballo tiene ocho jugadas. Forman un círculo a su alrededor.

lesson-pawn-tip = Los peones avanzan de frente y capturan en diagonal.
lesson-pawn-1 = Tus peones avanzan una casilla hacia arriba y nunca retroceden. Capturan de otra forma: una casilla en diagonal hacia delante. Captura así el caballo.
lesson-pawn-2 = En su primera jugada, un peón puede avanzar una casilla o dos. Avanzar dos se llama paso doble. Este peón aún no se ha movido.
lesson-pawn-3 = Un peón no puede capturar lo que tiene justo delante. Eso lo bloquea.
lesson-pawn-4 = Solo tienes dos jugadas. Empieza con el paso doble y luego captura el caballo.

lesson-king-tip = Paso a paso, y nunca hacia el peligro.
lesson-king-1 = El rey se mueve una casilla en cualquier dirección. Todo el juego consiste en mantenerlo a salvo, así que nunca puede ir donde un enemigo pueda capturarlo.
lesson-king-2 = Los peones negros avanzan hacia abajo. Las rayas muestran qué casillas atacan junto a tu rey.
lesson-king-3 = La torre y el peón le prohíben algunas casillas a tu rey.
lesson-king-5 = Un peón protege al otro: podría recapturar, es decir, capturar a quien capture a su amigo. Tu rey debe capturar primero al defensor.

lesson-squares-tip = Primero la letra de abajo, luego el número del lateral.
lesson-squares-1 = Cada línea vertical es una columna, con una letra de la a a la h. Cada horizontal es una fila, del 1 al 8. Una casilla se nombra con ambas: toca e4.
lesson-squares-2 = La columna c es la que tiene la c abajo. Sube por ella hasta la fila 6: toca c6.
lesson-squares-3 = Toca dos esquinas: a1 y h8.
lesson-squares-4 = Toca f3 y f7. Están en la misma columna.
lesson-squares-5 = Toca b5 y g5. Están en la misma fila.
lesson-squares-6 = Toca d2, h4 y c7.

lesson-captures-tip = Antes de ir a una casilla, pregúntate quién podría capturarte allí.
lesson-captures-1 = Las negras también pueden capturar tus piezas. El peón de d5 está protegido: si lo capturas, el peón de e6 te captura. Captura primero al defensor.
lesson-captures-2 = Ninguna pieza negra protege a la otra, así que captúralas según las encuentres.
lesson-captures-3 = Una pieza está protegida si otra de su color podría recapturar en su casilla. Toca cada pieza negra que protege al caballo.

lesson-worth-tip = Peón 1, caballo 3, alfil 3, torre 5, dama 9.
lesson-worth-1 = Se cuenta en puntos: el peón vale 1, el caballo o el alfil 3, la torre 5 y la dama 9. Tu caballo puede capturar una de dos piezas: elige el premio mayor.
lesson-worth-1-done = La torre vale 5 puntos, y el peón solo 1.
lesson-worth-2 = Suma cada bando. Los reyes no se cuentan, porque nunca se capturan.

lesson-pawn-race-tip = Antes de empezar, cuenta las jugadas que necesita cada bando.
lesson-pawn-race-1 = Ahora te turnas con las negras, y en esta carrera gana el primer peón que llegue al otro lado. Avanza el peón que tenga el camino más corto.
lesson-pawn-race-2 = Van a bloquear uno de tus peones. Corre con el otro.
lesson-pawn-race-3 = Capturar un peón también te acerca un paso.
lesson-pawn-race-4 = Deja que las negras capturen un peón tuyo para abrirle paso a otro.

lesson-stop-pawns-tip = Busca el peón más peligroso y ve tras él.
lesson-stop-pawns-1 = Estos peones negros corren hacia abajo. Captúralos todos antes de que uno llegue al borde. Ocúpate primero del que está más cerca del final.
lesson-stop-pawns-2 = Aún no puedes capturar ninguno. Busca el peón que está más abajo y lleva tu torre a su columna.
