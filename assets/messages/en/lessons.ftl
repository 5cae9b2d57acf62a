## docs/content.md says how these ids follow from a lesson's file.

lesson-rook = The rook
lesson-rook-summary = Straight lines
lesson-rook-next = Next: the rook
lesson-rook-1 = Take all three pawns
lesson-rook-1-text = A rook goes any distance in a straight line. It takes a piece by landing on its square.

lesson-bishop = The bishop
lesson-bishop-summary = Diagonals
lesson-bishop-next = Next: the bishop
lesson-bishop-1 = Take all three pawns
lesson-bishop-1-text = A bishop goes any distance along a diagonal, so it stays on squares of one colour.

lesson-queen = The queen
lesson-queen-summary = Lines and diagonals
lesson-queen-next = Next: the queen
lesson-queen-1 = Take all four pawns
lesson-queen-1-text = The queen moves like a rook or a bishop. She is your strongest piece.

lesson-king = The king
lesson-king-summary = One step at a time
lesson-king-next = Next: the king
lesson-king-1 = Take all three pawns
lesson-king-1-text = The king takes one step in any direction, but never onto a square that an enemy attacks.

lesson-knight = The knight
lesson-knight-summary = Jumps in an L
lesson-knight-next = Next: the knight
lesson-knight-1 = Take all three pawns
lesson-knight-1-text = A knight goes two squares one way and one to the side. It jumps over anything between.

lesson-pawn = The pawn
lesson-pawn-summary = Forward only
lesson-pawn-next = Next: the pawn
lesson-pawn-1 = Move a pawn two squares
lesson-pawn-1-text = A pawn steps one square forward, never back. On its first move it may go two.
lesson-pawn-2 = Take the knight
lesson-pawn-2-text = A pawn cannot take what blocks it. It takes one square diagonally forward.

lesson-check = Check
lesson-check-summary = Attack the king
lesson-check-next = Next: check
lesson-check-1 = Give check
lesson-check-1-text = An attack on the king is called check. Move your rook so that it aims at the black king.
lesson-check-2 = Get out of check
lesson-check-2-text = You must answer a check. Step away, block the attack, or take the attacker.

lesson-mate = Checkmate
lesson-mate-summary = How a game is won
lesson-mate-next = Next: checkmate
lesson-mate-1 = Give checkmate
lesson-mate-1-text = A check with no way out wins the game. This king is shut in by his own pawns.
lesson-mate-2 = Mate with the queen
lesson-mate-2-text = Bring her up close. A king cannot take a piece that is protected.

lesson-castling = Castling
lesson-castling-summary = Shelter your king
lesson-castling-next = Next: castling
lesson-castling-1 = Castle to the right
lesson-castling-1-text = Move the king two squares toward a rook, and the rook hops over. Neither may have moved before.
lesson-castling-2 = Castle the only way you can
lesson-castling-2-text = You may not castle out of check, into it, or across an attacked square.

lesson-en-passant = En passant
lesson-en-passant-summary = Catch a passing pawn
lesson-en-passant-next = Next: en passant
lesson-en-passant-1 = Take the pawn as it passes
lesson-en-passant-1-text = When a pawn jumps two squares to land beside yours, you may at once take it as if it had gone one.

lesson-promotion = Promotion
lesson-promotion-summary = A pawn becomes a queen
lesson-promotion-next = Next: promotion
lesson-promotion-1 = Promote the pawn
lesson-promotion-1-text = A pawn that reaches the far side becomes a queen, or a rook, bishop or knight if you prefer.
lessons-done = { $done } of { $lessons } lessons done
lessons-skip-all = Skip all
lessons-place = Lesson { $number } of { $count }
lessons-first-match = Play your first match
lessons-exposed = A pawn attacks that square
lessons-pick-a-mark = Pick a green mark
lessons-follow-arrow = Not quite: follow the arrow
lessons-how-to-step = Tap a green mark to move there.
lessons-how-to-move = Tap a white piece, and then where it should go.
lessons-step-said = { NAME($piece, form: "capital") } to { $square }. { $pawns } left.
lessons-title = Learn the moves
lessons-skip = Skip this one
