move-said-castling = { NAME($side, form: "capital") } castles, king to { $to }.
move-said-capture = { NAME($side, form: "capital") } { NAME($piece) } { $from } takes the { NAME($taken) } on { $to }.
move-said-plain = { NAME($side, form: "capital") } { NAME($piece) } { $from } to { $to }.
move-said-promotion = It becomes a { NAME($piece) }.
move-said-check = Check.
move-allows-mate = That allows checkmate in one move.
move-drops-piece = Your { NAME($piece) } on { $square } could be taken.
illegal-no-piece = There is no piece there.
illegal-not-yours = That is your opponent's piece.
illegal-own-piece = Your own piece is on that square.
illegal-pawn = A pawn steps forward one square, or two on its first move.
illegal-knight = A knight jumps two squares one way and one to the side.
illegal-bishop = A bishop moves only diagonally.
illegal-rook = A rook moves only along a rank or a file.
illegal-queen = A queen moves only in a straight line or diagonally.
illegal-king = A king moves one square at a time.
illegal-blocked = Another piece is in the way.
illegal-pawn-blocked = A pawn cannot capture straight ahead.
illegal-nothing-to-take = A pawn moves diagonally only to capture.
illegal-pinned = That { NAME($piece) } is pinned to your king.
illegal-still-in-check = Your king would still be in check.
illegal-into-check = Your king would be in check there.
illegal-castling-right = You cannot castle once the king or that rook has moved.
illegal-castling-blocked = To castle, clear the squares between king and rook.
illegal-castling-in-check = You cannot castle while in check.
illegal-castling-across = You cannot castle across an attacked square.
move-promote-to = Promote to
move-previous = Previous move
move-next = Next move
move-first = First move
move-last = Last move
move-none-yet = No moves yet

## Typed moves. The examples use the piece letters of the language.

typed-label = Type a move, such as Nf3 or g1f3, and press Enter
typed-how = Nf3 or g1f3, then Enter. Esc closes.
typed-unknown = "{ $text }" is not a move that you can make here.
typed-ambiguous = More than one piece fits "{ $text }". Type both squares.
typed-not-now = You cannot move just now.

## What a screen reader says of the board

read-position = Read the position
read-last-move = Read the last move
square-piece = { NAME($side) } { NAME($piece) }
square-selected = selected
square-reachable = can move here
square-ringed = ringed
square-arrow = arrow from { $from } to { $to }
square-flag = flag
square-key = key
square-gate = gate
square-rock = rock
