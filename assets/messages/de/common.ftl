## Pieces and sides, which other messages take through NAME($piece) or NAME($piece, form: "capital")

name-pawn = pawn
    .capital = Pawn
    .plural = pawns
name-knight = knight
    .capital = Knight
    .plural = knights
name-bishop = bishop
    .capital = Bishop
    .plural = bishops
name-rook = rook
    .capital = Rook
    .plural = rooks
name-queen = queen
    .capital = Queen
    .plural = queens
name-king = king
    .capital = King
    .plural = kings
name-white = White
name-black = Black

## Things that stand alone

piece = { NAME($piece, form: "capital") }
side = { NAME($side, form: "capital") }
number = { NUMBER($number) }
rating = { NUMBER($rating, useGrouping: "false") }
gems =
    { $gems ->
        [one] { $gems } gem
       *[other] { $gems } gems
    }

## Buttons that many screens have

back = Back
close = Close

date-short =
    { $month ->
        [1] { $date } Jan
        [2] { $date } Feb
        [3] { $date } Mar
        [4] { $date } Apr
        [5] { $date } May
        [6] { $date } Jun
        [7] { $date } Jul
        [8] { $date } Aug
        [9] { $date } Sep
        [10] { $date } Oct
        [11] { $date } Nov
       *[12] { $date } Dec
    }
date-full = { $date } { NUMBER($year, useGrouping: "false") }
try-again = Try again
not-now = Not now
export = Export
you = You
date-unknown = Undated
date-today = Today
date-yesterday = Yesterday
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
number-loss = −{ $number }
number-gain = +{ $number }
percent = { $percent }%
fraction = { $part }/{ $whole }
part-of = { $part } of { $whole }
crowns =
    { $crowns ->
        [one] { $crowns } crown
       *[other] { $crowns } crowns
    }
keep-it = Keep it
play = Play
board-reset-view = Reset the view
board = Board
view-solid = 3D view
view-flat = Flat view
board-flip = Flip the board
choose = Choose
gachamate = Gachamate
hint = Hint
level = Level { $level }
play-on = Play on
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
done = Done
next = Next
skip = Skip
delete = Delete
number-or-more = { $number }+
hint-more = More help
