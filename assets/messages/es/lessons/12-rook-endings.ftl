lesson-active-rook-tip = Ataca con tu torre. No la dejes quieta defendiendo.
lesson-active-rook-1 = Las torres son las últimas en cambiarse, así que sus finales son los más frecuentes. La primera regla es mantener activa la tuya. Una torre que ataca peones vale mucho más que una que solo los defiende.
lesson-active-rook-2 = La torre blanca vigila la fila donde empiezan sus peones. Aquí, para entrar en esa fila hay que cambiar torres.
lesson-active-rook-4 = El rey también debe estar activo.

lesson-cut-off-tip = Usa tu torre como muro, en una columna o una fila, para separar a su rey del peón.
lesson-cut-off-1 = Un rey no puede cruzar una línea que vigila una torre: está cortado. Pon tu torre en una columna entre el rey enemigo y tu peón. Así él solo podrá mirar.
lesson-cut-off-2 = También sirve una fila. Vigila la fila donde está el peón, para que su rey no pueda seguirlo. Si corre solo, tu torre lo ganará.

lesson-behind-pawn-tip = Pon tu torre detrás del peón pasado, tuyo o del rival.
lesson-behind-pawn-1 = La torre debe ir detrás del peón pasado, sea de quien sea. Con cada paso del peón, la torre de detrás gana espacio. La de delante lo pierde.
lesson-behind-pawn-2 = Ahora el peón es negro. La regla es la misma.

lesson-rook-v-pawn-tip = La torre detrás del peón, y el rey de vuelta a toda prisa.
lesson-rook-v-pawn-1 = La torre suele poder entregarse por el peón, pero eso son solo tablas. Para ganar, tu rey debe ayudar. Mantén la torre detrás del peón y corre con tu rey hacia él.
lesson-rook-v-pawn-2 = Aquí tu rey está muy lejos.
lesson-rook-v-pawn-3 = Esta no puedes ganarla, así que procura no perderla.

lesson-lucena-tip = Torre a la cuarta fila. Saca el rey hacia ella y tapa el último jaque.
lesson-lucena-1 = Esta es la posición de Lucena, y se gana. Tu rey necesita refugio de los jaques cuando deje paso al peón. Pon tu torre en la cuarta fila para taparlos después: eso se llama construir el puente.
lesson-lucena-2 = Tu rey bajó hasta la quinta fila. Ahora termina el puente: tapa el jaque con tu torre.
lesson-lucena-2-done = Se acabaron los jaques, y el peón coronará.
lesson-lucena-3 = La torre está en su sitio. Saca el rey.
lesson-lucena-4 = Su rey está demasiado cerca. Aléjalo primero con un jaque.

lesson-philidor-tip = Mantén tu tercera fila. Cuando el peón la pise, ve al fondo y da jaques por detrás.
lesson-philidor-1 = Con un peón menos aún puedes hacer tablas: es la posición de Philidor. Mantén tu rey delante del peón y tu torre en tu tercera fila. El rey enemigo no puede cruzarla.
lesson-philidor-2 = El peón avanzó, y el rey negro perdió su refugio contra los jaques. Lleva tu torre muy arriba, lista para darle jaque por detrás.
lesson-philidor-3 = Las negras amenazan mate. Da jaques.

lesson-rook-skewer-tip = Con un peón en séptima, busca un jaque o una enfilada que libere tu torre.
lesson-rook-skewer-1 = Tu torre está atascada delante de su peón, pero el rey negro se ha alejado. Llévala por su fila hasta h8. Si las negras capturan el peón, un jaque enfila rey y torre.
lesson-rook-skewer-2 = Aparta tu torre con jaque. Las negras deben responder, y la esquina queda libre para tu peón.
lesson-rook-skewer-3 = Ahora defiende. Las negras amenazan la misma enfilada: lleva tu rey adonde no funcione.

lesson-rook-trade-tip = Antes de cambiar torres, calcula quién ganaría solo con reyes y peones.
lesson-rook-trade-1 = Cambiar torres deja un final de peones, y no hay vuelta atrás. Calcúlalo antes. Aquí tu peón quedaría fuera del alcance del rey.
lesson-rook-trade-2 = Supón que un cambio deja esta posición.
lesson-rook-trade-5 = Aquí cambiar torres te haría perder. Consérvalas.
