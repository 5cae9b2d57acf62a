lesson-worst-piece-tip = ¿Sin amenazas ni capturas? Mejora la pieza que menos hace.
lesson-worst-piece-1 = Cuando no hay nada que capturar ni que evitar, necesitas un plan. El más simple es buscar la pieza que menos hace y darle una casilla mejor. Tu caballo está parado en el borde.
lesson-worst-piece-2 = Mira qué poco hace un caballo en el borde. En el centro tendría ocho jugadas.
lesson-worst-piece-3 = Algunas piezas aún no han jugado. Esas son las peores.
lesson-worst-piece-6 = En el final, la pieza ociosa suele ser el rey.

lesson-open-file-tip = Las torres van en columnas sin peones.
lesson-open-file-1 = Una columna sin peones está abierta. Las torres necesitan columnas abiertas, como los alfiles diagonales. Pon ahí la tuya antes que las negras.
lesson-open-file-2 = Dos torres en una columna se protegen entre sí. Sube la primera para hacerle sitio a la segunda.

lesson-seventh-rank-tip = Usa la columna abierta para meter una torre entre sus peones.
lesson-seventh-rank-1 = Una columna abierta lleva a la fila donde empiezan los peones enemigos. Se llama séptima fila, contando desde el lado propio. Allí una torre ataca peones y encierra al rey.
lesson-seventh-rank-2 = Allí dos torres pueden dar mate solas. Captura los peones de la fila, siempre con jaque.

lesson-outpost-tip = Busca una casilla que sus peones hayan dejado atrás y pon ahí un caballo.
lesson-outpost-1 = Un puesto avanzado es una casilla del campo rival protegida por un peón tuyo y que ningún peón enemigo podrá atacar. Es muy difícil echar de ahí a un caballo.
lesson-outpost-2 = Los peones negros d y f avanzaron demasiado para vigilar cierta casilla.

lesson-weak-pawns-tip = Busca el peón al que ningún peón puede proteger y atácalo con más piezas.
lesson-weak-pawns-1 = Un peón sin peones amigos en las columnas vecinas está aislado. No hay un peón que lo proteja, así que deben hacerlo las piezas. Por eso es un buen objetivo.
lesson-weak-pawns-2 = La torre ya lo ataca. Trae un segundo atacante.

lesson-passed-pawn-tip = Avanza tu peón pasado y bloquea el suyo.
lesson-passed-pawn-1 = Un peón pasado gana fuerza a cada paso, porque una pieza enemiga debe quedarse a vigilarlo. Avanza el tuyo cuando sea seguro. Frena el suyo poniéndote delante.
lesson-passed-pawn-2 = El caballo es el mejor bloqueador, porque el peón no le impide saltar.

lesson-king-shelter-tip = Cuenta los atacantes cerca de tu rey y trae otros tantos defensores.
lesson-king-shelter-1 = Los peones delante de tu rey son sus muros y no pueden retroceder, así que muévelos solo si es necesario. Aquí lo es. La dama y el caballo negros apuntan a h2.

lesson-open-the-king-tip = Sacrifica solo si ves qué piezas vendrán detrás.
lesson-open-the-king-1 = Si tienes más piezas cerca del rey que él defensores, un sacrificio puede arrancarle los peones. Entrega el alfil capturando en h7. Lo siguen tu caballo y tu dama.
lesson-open-the-king-1-done = Es el regalo griego. Amenazas mate en h7, y las negras no tienen buena respuesta.
lesson-open-the-king-2 = Solo una torre vigila aún la primera fila de las negras. Sacrifica tu dama para llevarla adonde puedas capturarla.

lesson-bring-more-tip = Antes de dar jaque, piensa si un atacante más lo decidiría.
lesson-bring-more-1 = La dama sola no hace más que dar jaques. El ataque funciona cuando se le une otra pieza. Busca una jugada que no sea jaque ni captura, pero que traiga una y amenace mate.
lesson-bring-more-2 = Busca la jugada que amenaza mate, para que tu rival deba entregar material para evitarlo.
