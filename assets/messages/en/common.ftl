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
