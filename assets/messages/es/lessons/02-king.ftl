lesson-check-tip = Busca al rey y luego una línea que lleve hasta él.
lesson-check-1 = Un ataque al rey se llama jaque. Mueve tu torre para que apunte al rey negro.
lesson-check-1-done = Eso es jaque. Las negras deben salvar al rey antes que nada.
lesson-check-2 = El caballo también puede dar jaque. Busca una casilla a un salto del rey.
lesson-check-5 = Dos diagonales llevan al rey, pero solo una está abierta.

lesson-step-away-tip = Mira cada casilla alrededor del rey y busca una segura.
lesson-step-away-1 = Si tu rey está en jaque, debes librarlo de inmediato. Hay tres formas. La primera es ir a una casilla que no esté atacada.
lesson-step-away-2 = Retroceder por la línea del jaque no sirve. El alfil seguiría atacándolo allí.

lesson-block-check-tip = Sigue la línea del atacante a tu rey. ¿Quién puede ponerse en ella?
lesson-block-check-1 = La segunda forma es poner una pieza tuya entre el atacante y tu rey. Aquí el rey no puede moverse, así que tapa con el alfil, en una casilla donde el rey lo proteja.
lesson-block-check-2 = Varias piezas pueden tapar. Usa una barata, de pocos puntos, porque el alfil podría capturarla.

lesson-take-checker-tip = ¿Puede algo tuyo capturar la pieza que da jaque?
lesson-take-checker-1 = La tercera forma es a menudo la mejor: capturar la pieza que da jaque. Búscala siempre primero.
lesson-take-checker-2 = El caballo salta, así que su jaque no se puede tapar. Captúralo o muévete.
lesson-take-checker-3 = El rey también puede capturar, si nada protege al atacante.

lesson-into-check-tip = Imagina el tablero tras tu jugada. ¿Está atacado tu rey?
lesson-into-check-1 = Nunca puedes hacer una jugada que deje atacado a tu rey. Por eso un rey no puede ir a una casilla atacada ni ponerse junto al otro rey.
lesson-into-check-2 = La torre protege al caballo, así que tu rey no puede capturarlo.
lesson-into-check-3 = Tu torre cubre a tu rey. Solo puede ir adonde siga cubriéndolo, o capturar al atacante.
lesson-into-check-4 = Solo se puede capturar una de las dos piezas negras junto a tu rey.

lesson-mate-tip = Da jaque y pregúntate: ¿puede moverse, tapar o capturar?
lesson-mate-1 = Un jaque sin salida es jaque mate, o simplemente mate. Gana la partida al instante. A este rey lo encierran sus propios peones.
lesson-mate-1-done = El rey no puede salir de la fila, y nada puede tapar ni capturar. Ganaste.
lesson-mate-2 = Una torre ya vigila la fila que hay delante del rey: ataca esas casillas, así que él no puede pisarlas. Da jaque con la otra.
lesson-mate-3 = Antes de buscar el mate, mira adónde podría huir el rey.

lesson-queen-kiss-tip = Lleva la dama junto al rey, a una casilla protegida por una pieza amiga.
lesson-queen-kiss-1 = Una dama justo delante de un rey en el borde cubre, o ataca, todas las casillas a las que él podría ir. Necesita un ayudante que la proteja, o el rey la captura.
lesson-queen-kiss-1-done = El rey no tiene casillas y no puede capturar una pieza protegida.
lesson-queen-kiss-2 = El alfil ayuda desde lejos. Busca la casilla que atacan tus dos piezas.

lesson-stalemate-tip = Sin jugada y en jaque es mate. Sin jugada y sin jaque es ahogado.
lesson-stalemate-1 = Una jugada legal es la que permiten las reglas. Si quien debe mover no tiene ninguna y no está en jaque, es ahogado y la partida acaba en tablas: nadie gana. Aquí juegan las negras.
lesson-stalemate-2 = Mira primero si el rey está atacado. Luego busca una jugada.
lesson-stalemate-3 = El rey no es la única pieza que podría moverse.
lesson-stalemate-6 = Aquí algunas jugadas de dama ahogan al rey. Asegúrate de que la tuya lo ataque.

lesson-castling-tip = No puedes enrocar en jaque, quedando en jaque ni cruzando una casilla atacada.
lesson-castling-1 = Una vez por partida puedes mover tu rey dos casillas hacia una torre, y la torre salta sobre él. Es el enroque. Ninguno de los dos puede haberse movido, y las casillas intermedias deben estar vacías.
lesson-castling-1-done = Tu rey está a salvo tras sus peones, y la torre, lista para jugar.
lesson-castling-2 = También puedes enrocar con la torre más lejana. El rey se mueve igualmente dos casillas hacia ella.
lesson-castling-3 = No puedes enrocar estando en jaque, ni si tu rey cruza una casilla atacada o acaba en una. Aquí ni tu rey ni tu torre se han movido.
lesson-castling-5 = Ni tu rey ni tu torre se han movido. Solo importa la seguridad del rey, no la de la torre.

lesson-promotion-tip = Corona dama, salvo que veas un motivo para no hacerlo.
lesson-promotion-1 = Un peón que llega al otro lado corona: se convierte en dama, torre, alfil o caballo. Casi siempre conviene la dama.
lesson-promotion-2 = Este peón está bloqueado, pero puede coronar capturando.
lesson-promotion-4 = El rey negro está junto a g8 y podría capturar allí a la nueva dama enseguida. Corona el otro peón.
lesson-promotion-5 = ¡Corre! El rey está demasiado lejos para alcanzar tu peón.
lesson-promotion-6 = Aquí una nueva dama no daría jaque. Convierte el peón en la pieza que sí lo da.

lesson-en-passant-tip = Solo vale justo después de un paso doble, y solo de peón a peón.
lesson-en-passant-1 = Si un peón usa su paso doble y queda justo al lado del tuyo, puedes capturarlo como si solo hubiera avanzado una casilla. Es la captura al paso. Debes hacerla justo en la jugada siguiente.
lesson-en-passant-1-done = Tu peón acaba en la casilla que se saltó el peón negro.
lesson-en-passant-2 = Mueve tu peón en diagonal, a la casilla vacía detrás del negro.
lesson-en-passant-3 = Fíjate en cuánto avanzó el peón negro.

lesson-draws-tip = Otras tablas: la misma posición tres veces, o cincuenta jugadas por bando sin capturar ni mover peones.
lesson-draws-1 = También son tablas si a ningún bando le queda lo suficiente para dar mate. Contra un rey solitario, un alfil o un caballo no basta. Un peón sí, porque puede coronar.
lesson-draws-2 = Piensa en qué podría convertirse el peón.
lesson-draws-5 = Ese peón está a punto de hacerse dama. Captúralo, aunque pierdas el alfil. A las negras no les quedará con qué ganar.
lesson-draws-6 = La posición indica dónde están todas las piezas y a quién le toca. Si la misma se da tres veces, son tablas. Vas perdiendo, así que da jaques sin parar con tu dama.
lesson-draws-6-done = El rey no puede escapar de los jaques, así que la posición se repetirá.
