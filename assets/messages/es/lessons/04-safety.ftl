lesson-threats-tip = Tras cada jugada rival, pregúntate: ¿qué ataca ahora esa pieza?
lesson-threats-1 = Una amenaza es lo que haría tu rival si le tocara otra vez. Búscala tras cada jugada. Las negras acaban de mover el alfil: toca la pieza que podría capturar.
lesson-threats-2 = Una pieza protegida también peligra si el atacante es más barato.
lesson-threats-3 = La pieza que se movió no siempre es la atacante. Mira la línea que abrió.

lesson-move-away-tip = Busca una casilla donde no puedan capturar tu pieza gratis ni con algo más barato.
lesson-move-away-1 = Hay cinco formas de responder a una amenaza. La más simple es mover la pieza atacada, aquí tu caballo. Asegúrate de que su nueva casilla sea segura.
lesson-move-away-2 = Tu dama está protegida, pero vale mucho más que un caballo. Tiene que irse.

lesson-protect-tip = Proteger solo basta si el atacante no es más barato.
lesson-protect-1 = La segunda forma es proteger la pieza, para poder recapturar. Funciona si el atacante vale al menos tanto como tu pieza.
lesson-protect-1-done = Si la torre captura ahora, las negras dan 5 puntos por 3.
lesson-protect-2 = El peón es el mejor defensor, porque no tiene nada más importante que hacer.

lesson-shield-tip = Busca una casilla protegida en la línea del ataque.
lesson-shield-1 = Contra un alfil, una torre o una dama hay una tercera forma: poner algo en medio. La pieza que tapa debe estar protegida y no valer más que el atacante.
lesson-shield-1-done = Tu torre no tenía jugada, pero el peón le cierra el paso al alfil.
lesson-shield-2 = El alfil ataca a tu dama. Déjala donde está y cierra la diagonal.

lesson-take-attacker-tip = Antes de huir, mira si puedes capturar al atacante.
lesson-take-attacker-1 = La cuarta forma es capturar la pieza que amenaza. Hasta un cambio de piezas iguales acaba con el peligro, y a veces el atacante sale gratis.
lesson-take-attacker-2 = El caballo ataca dos piezas tuyas, así que mover una no basta.

lesson-strike-back-tip = Un jaque te da una jugada. Úsala para salvar la otra pieza.
lesson-strike-back-1 = La quinta forma es crear una amenaza mayor, y el jaque es la mayor de todas. Un peón ataca a tu alfil y a tu caballo. Mueve uno con jaque y tendrás tiempo de salvar al otro.
lesson-strike-back-1-done = Las negras deben responder al jaque, y luego tu caballo se aparta.
lesson-strike-back-2 = El peón ataca a tu torre y a tu caballo. ¿Cuál puede irse con jaque?

lesson-safe-move-tip = Imagina la jugada y luego mira cada captura rival.
lesson-safe-move-1 = Antes de soltar una pieza, imagínala en su nueva casilla y piensa qué podría capturarla. Este hábito salva más partidas que ningún otro. Pruébalo con la jugada de la flecha.
lesson-safe-move-2 = La misma casilla, pero mira ahora quién la protege.
lesson-safe-move-3 = Es fácil no ver los caballos.

lesson-leaving-post-tip = Antes de mover una pieza, pregúntate qué protege.
lesson-leaving-post-1 = Una jugada puede ir a una casilla segura y aun así perder una pieza. Al moverse, una pieza deja de proteger lo que protegía. Tu torre tiene una tarea en la columna d.
lesson-leaving-post-2 = Esta torre no protege ninguna pieza, pero sí vigila la fila de tu rey.

lesson-stop-mate-tip = Mira cada jaque que tu rival podría dar después.
lesson-stop-mate-1 = La peor amenaza es el mate. Aquí la dama y el alfil apuntan al peón de h2. Protege esa casilla, tapa una línea o hazle sitio a tu rey.
lesson-stop-mate-2 = Busca la casilla junto a tu rey que atacan dos piezas negras.

lesson-scholars-mate-tip = Si la dama y el alfil apuntan a f7, tapa a la dama o protege el peón.
lesson-scholars-mate-1 = Ninguna trampa cuesta más partidas a los principiantes. La dama y el alfil blancos atacan f7, casilla protegida solo por tu rey. Llevas las negras: evítalo.
lesson-scholars-mate-1-done = Evitaste el mate, y la dama blanca perderá tiempo huyendo.
lesson-scholars-mate-2 = Las blancas insisten, ahora por la columna f. Pon algo entre la dama y f7.
lesson-scholars-mate-3 = Ahora míralo desde el otro lado. Las negras atacaron tu dama y no vieron la amenaza.
lesson-scholars-mate-5 = Esta vez la dama ataca también el peón de e5. Una jugada protege los dos peones.

lesson-fools-mate-tip = Deja tu peón f en su casilla inicial hasta que hayas enrocado.
lesson-fools-mate-1 = Cada peón se nombra por su columna, y el peón f tapa una diagonal corta que lleva a su rey. Las blancas lo han movido, y también el peón g. Llevas las negras y puedes dar mate en tu segunda jugada.
lesson-fools-mate-1-done = Es el mate del loco, la partida más corta que existe. Nada puede tapar la diagonal.
lesson-fools-mate-2 = También les sirve a las blancas.
lesson-fools-mate-6 = El alfil de h4 parece gratis, pero las blancas le han abierto el paso a la dama.
