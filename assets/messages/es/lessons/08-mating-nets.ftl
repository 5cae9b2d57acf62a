lesson-back-rank-tip = Cuenta los defensores de su primera fila, como en cualquier captura.
lesson-back-rank-1 = La fila donde empieza un rey es su primera fila. Tras el enroque, sus propios peones pueden encerrarlo en ese pasillo. Aquí la vigila una torre, pero tú tienes dos atacantes.
lesson-back-rank-2 = Si acaba en mate, no importa lo que entregues.

lesson-luft-tip = Antes de que una torre deje tu primera fila, mira si tu rey tiene salida.
lesson-luft-1 = El remedio contra el mate del pasillo es una pequeña jugada de peón. Le da aire al rey: una casilla por donde salir. Tu torre dejó la primera fila, así que hazla ahora.
lesson-luft-1-done = Ahora un jaque de torre es solo un jaque.
lesson-luft-2 = Ese peón parece gratis.

lesson-battery-tip = Pon la dama delante de un alfil o una torre, apuntando a una casilla junto al rey.
lesson-battery-1 = Dos piezas alineadas en la misma columna o diagonal son una batería. La de detrás protege a la de delante, vaya donde vaya por esa línea. Manda la dama hasta el final.
lesson-battery-2 = Forma tú una batería. Pon tu dama en la diagonal del alfil, para que ambos apunten a h7.

lesson-smothered-tip = Si el rey tiene una sola casilla libre, obliga a una pieza suya a ocuparla.
lesson-smothered-1 = Un rey rodeado del todo por sus propias piezas está asfixiado. Nada puede tapar a un caballo, así que un jaque es mate: el mate de la coz.
lesson-smothered-2 = Al rey aún le queda g8. Entrega ahí tu dama: él no puede capturarla, así que debe hacerlo la torre.

lesson-arabian-tip = El caballo a dos casillas en diagonal de la esquina, y la torre junto al rey.
lesson-arabian-1 = Una torre y un caballo pueden dar mate a un rey en la esquina sin más ayuda. El caballo protege a la torre y cubre la única casilla que ella deja libre.
lesson-arabian-2 = También funciona por la columna.

lesson-opera-tip = Busca la casilla de su primera fila a la que llegan tu alfil y tu torre.
lesson-opera-1 = Un alfil puede proteger a una torre que da jaque justo al lado del rey. A la vez, le cubre la salida. Es el mate de la Ópera.
lesson-opera-2 = Esta vez tu alfil protege la esquina que hay junto al rey.

lesson-two-bishops-tip = Cada alfil se encarga de un color.
lesson-two-bishops-1 = Un alfil da jaque y el otro cubre las casillas del otro color. Cuando sus diagonales se cruzan sobre un rey enrocado, es el mate de Boden.
lesson-two-bishops-2 = El peón de b7 impide que uno de tus alfiles dé mate. Entrega tu dama para obligarlo a moverse.

lesson-anastasia-tip = Deja que el caballo vigile la salida y abre la columna del borde para una torre.
lesson-anastasia-1 = Un caballo en e7 vigila g8 y g6. Si el rey está en la columna h con un peón al lado, un jaque de torre por esa columna es mate.
lesson-anastasia-2 = El peón de h7 cubre al rey del jaque de torre. Entrega tu dama para eliminarlo.
lesson-anastasia-5 = Un primo suyo, el mate del gancho: el caballo protege a la torre, y un peón al caballo.

lesson-mate-in-two-tip = Da jaque, imagina la única respuesta y da jaque otra vez.
lesson-mate-in-two-1 = La mayoría de los mates en dos empiezan con un jaque que deja una sola respuesta. Repasa cada jaque, aunque entregue una pieza. Imagina la respuesta y busca el mate.
lesson-mate-in-two-2 = Repasa tus jaques. Son pocos.

lesson-meet-attack-tip = Imagina que le toca al rival. Sigue cada jaque hasta el final.
lesson-meet-attack-1 = Un mate en dos también es una amenaza, aunque todavía no se pueda capturar nada. Imagina que le toca a tu rival y sigue sus jaques hasta el final. Luego evita el que lleva al mate.
lesson-meet-attack-2 = Empieza por los jaques que tendría tu rival.
