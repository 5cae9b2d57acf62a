lesson-knight-fork-tip = Busca una casilla a un salto de caballo de dos piezas valiosas.
lesson-knight-fork-1 = En una horquilla, una pieza ataca a dos. Tu rival solo puede salvar una. La horquilla con jaque es la más fuerte, porque salvar al rey es lo primero.
lesson-knight-fork-1-done = El rey tuvo que moverse y la torre se quedó atrás.
lesson-knight-fork-2 = Prueba cada jaque de tu caballo y mira qué más atacaría desde ahí.

lesson-pawn-fork-tip = Un peón puede hacer horquilla a dos piezas de una misma fila con una casilla en medio.
lesson-pawn-fork-1 = El peón ataca dos casillas, así que también hace horquillas. No importa que ambas piezas estén protegidas, porque cada una vale más que un peón.
lesson-pawn-fork-1-done = Solo una de ellas puede apartarse.
lesson-pawn-fork-2 = Un peón sin mover puede hacer una horquilla con su paso doble.

lesson-queen-fork-tip = Busca primero sus piezas sin proteger. Luego, un jaque que ataque a una.
lesson-queen-fork-1 = La dama mira en ocho direcciones, así que hace más horquillas que ninguna otra pieza. Sus objetivos deben ser piezas sin proteger, o el rey. Busca el jaque que ataca también a la torre.
lesson-queen-fork-2 = Los alfiles y las torres también pueden.

lesson-see-fork-tip = Vigila la casilla de la horquilla o mueve uno de los dos objetivos.
lesson-see-fork-1 = Si se acerca un caballo enemigo, mira un salto más allá. Toca la casilla desde la que atacaría a tu rey y a tu torre.
lesson-see-fork-2 = El caballo está a punto de dar jaque y atacar a tu dama.

lesson-pin-tip = Busca a su rey y una pieza valiosa en la misma línea.
lesson-pin-1 = Una pieza está clavada cuando cubre a su rey, o a una pieza más valiosa, de un ataque por una línea. No puede dejar esa línea sin peligro. Clava la dama contra su rey con tu alfil, y estará perdida.
lesson-pin-1-done = No podía salir de la diagonal, así que lo máximo que podía llevarse era tu alfil.
lesson-pin-2 = Una pieza clavada contra su rey es lo único que hay entre él y un atacante. Toca todas las que estén así, blancas o negras.

lesson-use-pin-tip = Una pieza clavada no puede huir y es mala defensora.
lesson-use-pin-1 = Una pieza clavada no puede huir, así que no corras a capturarla. Atácala otra vez con algo barato. El peón de d6 protege al caballo, por lo que tu torre debe esperar.
lesson-use-pin-1-done = El caballo no puede moverse, y lo capturará un peón.
lesson-use-pin-2 = Una pieza clavada es mala defensora. El peón de f7 solo parece proteger al caballo.

lesson-see-pin-tip = No dejes tu rey y tu dama en la misma línea abierta.
lesson-see-pin-1 = Tu rey y tu dama están en la misma columna, y una torre negra está lista para ocuparla. Sal de la línea mientras puedas.
lesson-see-pin-2 = Tu caballo está clavado contra la dama, y un peón va a atacarlo. Sal de la clavada.

lesson-skewer-tip = Busca una pieza detrás de su rey o su dama, en la misma línea.
lesson-skewer-1 = Una enfilada es una clavada al revés. La pieza más valiosa está delante y tiene que moverse. Entonces capturas lo que había detrás.
lesson-skewer-2 = Sigue la diagonal que pasa por el rey.

lesson-discovered-tip = Si una pieza tuya tapa a otra, mira todas las jugadas que tiene.
lesson-discovered-1 = Cuando una pieza se aparta y destapa el ataque de otra, es un ataque descubierto. La que se mueve puede crear su propia amenaza. Tu alfil tapa a una torre: muévelo con jaque.
lesson-discovered-1-done = Las negras tuvieron que responder al jaque, y la torre capturó la dama.
lesson-discovered-2 = Aquí el jaque lo da la torre oculta. Así el caballo puede atacar lo que quiera.

lesson-double-check-tip = En un jaque doble, el rey debe moverse. Ninguna otra pieza puede ayudarlo capturando o tapando.
lesson-double-check-1 = Si la pieza que se aparta también da jaque, es jaque doble. Nada puede tapar o capturar a las dos, así que el rey debe moverse. Si no puede, es mate.
lesson-double-check-1-done = La dama ataca al caballo, pero capturarlo dejaría al rey en jaque por la torre.
lesson-double-check-2 = Estás en jaque doble. Busca a los dos atacantes.

lesson-see-lines-tip = Mira a través de las piezas. ¿Qué hay en la línea de tu rey o tu dama?
lesson-see-lines-1 = Una torre o un alfil que apunta a tu dama es un peligro aunque haya una pieza en medio. El alfil negro va a moverse con jaque. Saca tu dama de la columna.
lesson-see-lines-2 = Tu torre está detrás de tu rey, en una columna sin peones. Un jaque por esa columna sería una enfilada, así que mueve uno de los dos.
