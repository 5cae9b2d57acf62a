lesson-square-rule-tip = La diagonal que va del peón a la fila donde corona une dos esquinas de su cuadrado.
lesson-square-rule-1 = Con pocas piezas, la partida está en su final. Imagina un gran cuadrado con una esquina en cada punta de la flecha, del peón a la última fila. El rey que pueda entrar en este cuadrado del peón lo alcanzará.
lesson-square-rule-2 = El mismo peón, con el rey una columna más lejos.
lesson-square-rule-3 = Un peón sin mover tiene su paso doble, así que imagina el cuadrado como si estuviera una fila más adelante.

lesson-catch-pawn-tip = Entra en el cuadrado del peón y sigue dentro mientras se reduce.
lesson-catch-pawn-1 = Ahora corre un peón negro, y la flecha fina une dos esquinas de su cuadrado. Entra en él enseguida. Un paso en diagonal lleva a tu rey de lado y hacia abajo en una jugada.
lesson-catch-pawn-2 = Tu rey está a un paso del cuadrado del peón. Entra en él.

lesson-active-king-tip = En el final, lleva tu rey al centro antes de avanzar peones.
lesson-active-king-1 = Si solo quedan reyes y peones, el rey corre poco peligro de mate. Se vuelve un luchador, tan fuerte como un caballo. Llévalo hacia el peón enemigo.
lesson-active-king-2 = Captura el peón y luego guía al tuyo hasta el final.

lesson-opposition-tip = Ponte frente al otro rey con una casilla en medio, y que le toque a él.
lesson-opposition-1 = Con los reyes frente a frente y una casilla en medio, el que tiene que mover debe ceder el paso. Se dice que el otro tiene la oposición. Ponte ahora frente al rey negro y tendrá que dejarte pasar.
lesson-opposition-1-done = El rey negro debe apartarse, y tú avanzas por el otro lado.
lesson-opposition-2 = El rey negro cedió el paso. Avanza por el lado que dejó.
lesson-opposition-3 = Los reyes están frente a frente, pero te toca a ti. Mueve el peón en vez del rey, y las negras tendrán que ceder.

lesson-key-squares-tip = El rey, delante del peón. Avánzalo solo cuando el rey controle el camino.
lesson-key-squares-1 = Este peón tiene tres casillas clave, una junto a otra, dos filas por delante. Si tu rey llega a cualquiera, el peón puede coronar hagan lo que hagan las negras. Así que el rey va primero y el peón espera.
lesson-key-squares-2 = Deja el peón donde está y ve hacia una casilla clave.
lesson-key-squares-3 = El rey ya está en una casilla clave.

lesson-hold-pawn-tip = Quédate delante del peón. Retrocede en línea recta y ponte frente a su rey cuando avance.
lesson-hold-pawn-1 = Contra un solo peón, mantén tu rey delante de él. Cuando debas ceder, retrocede en línea recta. Así podrás tomar la oposición venga su rey por donde venga.
lesson-hold-pawn-1-done = Venga su rey por donde venga, puedes ponerte delante.
lesson-hold-pawn-2 = Ahí viene. Ponte enfrente.

lesson-rook-pawn-tip = Contra un peón del borde, corre a la esquina. Si el peón es tuyo, que su rey no llegue a ella.
lesson-rook-pawn-1 = Los peones de las columnas a y h son los más difíciles de coronar. Si el rey defensor llega a la esquina, nada puede sacarlo. Todo intento acaba en ahogado.
lesson-rook-pawn-2 = Llega a la esquina, o al menos a la columna c, antes de que te cierren el paso.
lesson-rook-pawn-3 = Ahora el peón es tuyo. Ciérrale el paso al rey.

lesson-breakthrough-tip = Si un peón logra pasar, no importa cuántos diste a cambio.
lesson-breakthrough-1 = Un peón pasado no tiene peones enemigos delante, ni en su columna ni en las vecinas. Con los reyes lejos, vale la pena entregar otros peones para crear uno. Avanza el peón del medio y luego uno lateral.
lesson-breakthrough-1-done = Ya nada puede frenar al peón a.
lesson-breakthrough-2 = Toca cada peón, blanco o negro, al que ningún peón enemigo pueda bloquear ni capturar en su camino.
lesson-breakthrough-4 = Las negras amenazan el mismo truco. Una jugada de peón lo evita.

lesson-outside-pawn-tip = Avanza el peón lejano para atraer a su rey y corre con el tuyo al otro lado.
lesson-outside-pawn-1 = Un peón pasado lejos de los demás puede ganar aunque nunca corone. Aleja al rey enemigo. Mientras, el tuyo se come los peones que dejó atrás.
lesson-outside-pawn-2 = Cada bando tiene un peón pasado. El tuyo está más lejos de los otros peones, y eso es lo que gana.

lesson-queen-v-pawn-tip = Da jaques hasta que el rey se ponga delante de su peón. Entonces acerca tu rey un paso y repite.
lesson-queen-v-pawn-1 = Contra un peón a un paso de coronar, da jaques hasta que su rey deba ponerse delante. Aquí ya se ha puesto, así que el peón no puede moverse. Aprovecha para acercar tu rey un paso.
lesson-queen-v-pawn-1-done = El peón estaba bloqueado, así que tuviste una jugada libre.
lesson-queen-v-pawn-2 = Tu rey ya casi llega.
lesson-queen-v-pawn-3 = Con un peón del borde es distinto. Si tu dama mantiene al rey en la esquina, él no tiene jugada.
lesson-queen-v-pawn-4 = El peón de la columna c o f también tiene un truco. ¿Adónde puede ir tu rey para que capturar el peón sea ahogado?
