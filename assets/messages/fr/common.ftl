# Each form of a piece is named after its masculine word. Both sides are plural, so messages write "les" and "des" themselves.

name-pawn = pion
    .capital = Pion
    .plural = pions
    .le = le pion
    .le-capital = Le pion
    .un = un pion
    .un-capital = Un pion
    .ton = ton pion
    .ton-capital = Ton pion
    .ce = ce pion
    .ce-capital = Ce pion
    .son = son pion
    .du = du pion
    .au = au pion
    .blanc = blanc
    .noir = noir
    .il = il
    .pronoun = le
    .celui = celui
name-knight = cavalier
    .capital = Cavalier
    .plural = cavaliers
    .le = le cavalier
    .le-capital = Le cavalier
    .un = un cavalier
    .un-capital = Un cavalier
    .ton = ton cavalier
    .ton-capital = Ton cavalier
    .ce = ce cavalier
    .ce-capital = Ce cavalier
    .son = son cavalier
    .du = du cavalier
    .au = au cavalier
    .blanc = blanc
    .noir = noir
    .il = il
    .pronoun = le
    .celui = celui
name-bishop = fou
    .capital = Fou
    .plural = fous
    .le = le fou
    .le-capital = Le fou
    .un = un fou
    .un-capital = Un fou
    .ton = ton fou
    .ton-capital = Ton fou
    .ce = ce fou
    .ce-capital = Ce fou
    .son = son fou
    .du = du fou
    .au = au fou
    .blanc = blanc
    .noir = noir
    .il = il
    .pronoun = le
    .celui = celui
name-rook = tour
    .capital = Tour
    .plural = tours
    .le = la tour
    .le-capital = La tour
    .un = une tour
    .un-capital = Une tour
    .ton = ta tour
    .ton-capital = Ta tour
    .ce = cette tour
    .ce-capital = Cette tour
    .son = sa tour
    .du = de la tour
    .au = à la tour
    .blanc = blanche
    .noir = noire
    .il = elle
    .pronoun = la
    .celui = celle
name-queen = dame
    .capital = Dame
    .plural = dames
    .le = la dame
    .le-capital = La dame
    .un = une dame
    .un-capital = Une dame
    .ton = ta dame
    .ton-capital = Ta dame
    .ce = cette dame
    .ce-capital = Cette dame
    .son = sa dame
    .du = de la dame
    .au = à la dame
    .blanc = blanche
    .noir = noire
    .il = elle
    .pronoun = la
    .celui = celle
name-king = roi
    .capital = Roi
    .plural = rois
    .le = le roi
    .le-capital = Le roi
    .un = un roi
    .un-capital = Un roi
    .ton = ton roi
    .ton-capital = Ton roi
    .ce = ce roi
    .ce-capital = Ce roi
    .son = son roi
    .du = du roi
    .au = au roi
    .blanc = blanc
    .noir = noir
    .il = il
    .pronoun = le
    .celui = celui
name-white = Blancs
    .capital = Blancs
name-black = Noirs
    .capital = Noirs

piece = { NAME($piece, form: "capital") }
side = { NAME($side, form: "capital") }
number = { NUMBER($number) }
rating = { NUMBER($rating, useGrouping: "false") }
gems =
    { $gems ->
        [one] { $gems } gemme
       *[other] { $gems } gemmes
    }

back = Retour
close = Fermer

date-short =
    { $month ->
        [1] { $date } janv.
        [2] { $date } févr.
        [3] { $date } mars
        [4] { $date } avr.
        [5] { $date } mai
        [6] { $date } juin
        [7] { $date } juil.
        [8] { $date } août
        [9] { $date } sept.
        [10] { $date } oct.
        [11] { $date } nov.
       *[12] { $date } déc.
    }
date-full = { $date } { NUMBER($year, useGrouping: "false") }
try-again = Réessayer
not-now = Plus tard
export = Exporter
you = Toi
date-unknown = Sans date
date-today = Aujourd’hui
date-yesterday = Hier
moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
number-loss = −{ $number }
number-gain = +{ $number }
percent = { $percent } %
fraction = { $part }/{ $whole }
part-of = { $part } sur { $whole }
crowns =
    { $crowns ->
        [one] { $crowns } couronne
       *[other] { $crowns } couronnes
    }
keep-it = Garder
play = Jouer
board-reset-view = Recentrer la vue
board = Échiquier
view-solid = Vue 3D
view-flat = Vue 2D
board-flip = Changer de côté
choose = Choisir
gachamate = Gachamate
hint = Indice
level = Niveau { $level }
play-on = Continuer
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
done = Terminé
next = Suivant
skip = Passer
delete = Supprimer
number-or-more = { $number }+
hint-more = Plus d’aide
