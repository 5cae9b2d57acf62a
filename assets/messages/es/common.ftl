# Forms: the (el, la), a (un, una), of-the (del, de la), to-the (al, a la), it (lo, la), ending (-o, -a).
name-pawn = peón
    .capital = Peón
    .plural = peones
    .the = el peón
    .the-capital = El peón
    .a = un peón
    .a-capital = Un peón
    .of-the = del peón
    .to-the = al peón
    .it = lo
    .ending = o
name-knight = caballo
    .capital = Caballo
    .plural = caballos
    .the = el caballo
    .the-capital = El caballo
    .a = un caballo
    .a-capital = Un caballo
    .of-the = del caballo
    .to-the = al caballo
    .it = lo
    .ending = o
name-bishop = alfil
    .capital = Alfil
    .plural = alfiles
    .the = el alfil
    .the-capital = El alfil
    .a = un alfil
    .a-capital = Un alfil
    .of-the = del alfil
    .to-the = al alfil
    .it = lo
    .ending = o
name-rook = torre
    .capital = Torre
    .plural = torres
    .the = la torre
    .the-capital = La torre
    .a = una torre
    .a-capital = Una torre
    .of-the = de la torre
    .to-the = a la torre
    .it = la
    .ending = a
name-queen = dama
    .capital = Dama
    .plural = damas
    .the = la dama
    .the-capital = La dama
    .a = una dama
    .a-capital = Una dama
    .of-the = de la dama
    .to-the = a la dama
    .it = la
    .ending = a
name-king = rey
    .capital = Rey
    .plural = reyes
    .the = el rey
    .the-capital = El rey
    .a = un rey
    .a-capital = Un rey
    .of-the = del rey
    .to-the = al rey
    .it = lo
    .ending = o
# The sides are feminine plural, and messages write their article. masculine and feminine are singular adjectives.
name-white = blancas
    .capital = Blancas
    .masculine = blanco
    .feminine = blanca
name-black = negras
    .capital = Negras
    .masculine = negro
    .feminine = negra

piece = { NAME($piece, form: "capital") }
side = { NAME($side, form: "capital") }
number = { NUMBER($number) }
rating = { NUMBER($rating, useGrouping: "false") }
gems =
    { $gems ->
        [one] { $gems } gema
       *[other] { $gems } gemas
    }

back = Volver
close = Cerrar

date-short =
    { $month ->
        [1] { $date } ene
        [2] { $date } feb
        [3] { $date } mar
        [4] { $date } abr
        [5] { $date } may
        [6] { $date } jun
        [7] { $date } jul
        [8] { $date } ago
        [9] { $date } sep
        [10] { $date } oct
        [11] { $date } nov
       *[12] { $date } dic
    }
date-full = { $date } { NUMBER($year, useGrouping: "false") }
try-again = Reintentar
not-now = Ahora no
export = Exportar
you = Tú
date-unknown = Sin fecha
date-today = Hoy
date-yesterday = Ayer
moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
number-loss = −{ $number }
number-gain = +{ $number }
percent = { $percent }%
fraction = { $part }/{ $whole }
part-of = { $part } de { $whole }
crowns =
    { $crowns ->
        [one] { $crowns } corona
       *[other] { $crowns } coronas
    }
keep-it = Conservar
play = Jugar
board-reset-view = Restablecer vista
board = Tablero
view-solid = Vista 3D
view-flat = Vista plana
board-flip = Girar el tablero
choose = Elegir
gachamate = Gachamate
hint = Pista
level = Nivel { $level }
play-on = Seguir
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
done = Listo
next = Seguir
skip = Omitir
delete = Borrar
number-or-more = { $number }+
hint-more = Más ayuda
