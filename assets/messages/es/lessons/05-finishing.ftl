lesson-ladder-tip = Una torre hace de muro y la otra da jaque. Si el rey se acerca, llévalas lejos de él.
lesson-ladder-1 = Dos torres dan mate llevando al rey hasta el borde. Una vigila una fila como un muro, y la otra da jaque en la siguiente. Luego se cambian los papeles.
lesson-ladder-1-done = Cada jaque hizo retroceder al rey una fila, hasta que no quedó ninguna.
lesson-ladder-2 = Estos jaques por turnos se llaman la escalera. Deja donde está la torre que hace de muro y da jaque con la otra.
lesson-ladder-3 = El rey está cerca de tus torres. Llévalas antes al otro lado del tablero.
lesson-ladder-4 = La escalera también sirve de lado.

lesson-queen-box-tip = Mantén la dama a salto de caballo. Con el rey en el borde, déjale una jugada y trae el tuyo.
lesson-queen-box-1 = La dama sola no puede dar mate, pero sí encerrar al rey en una caja. Ponla a un salto de caballo de él, y la caja se reduce sin un solo jaque.
lesson-queen-box-1-done = El rey no puede cruzar la columna ni la fila de la dama. Son las paredes de su caja.
lesson-queen-box-2 = El rey retrocedió. Síguelo, siempre a un salto de caballo.
lesson-queen-box-3 = El rey está en el borde. Mira qué poco sitio le queda.
lesson-queen-box-4 = ¡Alto! Poner ahora la dama a salto de caballo sería ahogado. Déjala ahí y acerca tu rey al suyo.

lesson-no-stalemate-tip = Si no es jaque, cuenta antes las casillas del rey.
lesson-no-stalemate-1 = Con una ventaja enorme, la forma más fácil de echarla a perder es el ahogado. Antes de cada jugada que no sea jaque, comprueba que el rival aún pueda mover.
lesson-no-stalemate-2 = Dama a f7 sería ahogado. Déjale una casilla al rey y acércate.
lesson-no-stalemate-3 = Una nueva dama dejaría a las negras sin jugada. ¿Qué más puede ser un peón?
lesson-no-stalemate-6 = Ahora vas perdiendo, así que el ahogado te salvaría. Tu rey no tiene jugada. Obliga a las negras a capturar tu torre.
lesson-no-stalemate-6-done = Si el rey captura la torre, no tienes jugada legal. Él no tiene otra forma de salir del jaque.

lesson-queen-mate-tip = Reduce la caja con la dama, pero déjale siempre una jugada. Luego trae tu rey y da mate.
lesson-queen-mate-1 = Ahora júntalo todo. Reduce la caja hasta que el rey esté en el borde, trae tu rey y da mate. Pide una pista si te atascas.
lesson-queen-mate-2 = El rey está atrapado en el borde. Al tuyo le falta un paso.

lesson-rook-finish-tip = Pon los reyes frente a frente y da jaque por el borde.
lesson-rook-finish-1 = La torre necesita más ayuda que la dama. Da mate a un rey en el borde cuando los reyes están frente a frente, con una casilla en medio. Así tu rey cubre todas las casillas delante del suyo.
lesson-rook-finish-2 = Los reyes aún no están frente a frente. Vigila la columna h con tu torre, y el rey negro tendrá que ponerse ante el tuyo.
lesson-rook-finish-3 = Con su rey en la esquina, el tuyo no necesita estar justo enfrente. Acércalo por la columna vecina a la suya.

lesson-rook-mate-tip = Reduce la caja cuando sea seguro. Si no, acerca tu rey o espera con una jugada corta de torre.
lesson-rook-mate-1 = La torre también forma una caja, pero el rey negro puede atacarla. Acércala a él una casilla, donde tu rey aún la proteja.
lesson-rook-mate-2 = Aún no puedes reducir la caja sin perder la torre. Acércate y mantenla protegida.

lesson-trade-down-tip = ¿Con ventaja? Cambia piezas y conserva tus peones.
lesson-trade-down-1 = A menudo se llama pieza al caballo, el alfil, la torre o la dama, y no al peón. Si tienes una pieza de más, cambia las otras. Tu caballo extra pesa más cuanto más se vacía el tablero.
lesson-trade-down-1-done = A las negras no les quedan piezas para molestar.
lesson-trade-down-2 = Las damas son lo principal. Una vez cambiadas, las negras apenas pueden amenazar a tu rey.

lesson-piece-up-tip = Avanza con el rey. Usa la pieza extra para vigilar casillas y nunca cambies tu último peón.
lesson-piece-up-1 = Un solo alfil o caballo no puede dar mate, así que ganas haciendo una dama. Adelanta tu rey, usa la pieza extra para ganar peones y corona uno de los tuyos.
lesson-piece-up-2 = Por esto debes conservar un peón.
lesson-piece-up-4 = El rey negro ataca tu último peón. Si lo captura, son tablas, así que protégelo.

lesson-stay-alert-tip = Cuanta más ventaja tengas, más vale preguntarte qué amenaza el rival.
lesson-stay-alert-1 = Quien va perdiendo tiende trampas, y quien va ganando deja de buscarlas. Aquí tienes mucha ventaja. Antes que nada, encuentra la amenaza de las negras.
lesson-stay-alert-2 = Un caballo puede atacar a la vez a tu rey y a tu dama. Mira adónde va.
