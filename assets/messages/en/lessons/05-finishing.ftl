lesson-ladder-tip = One rook is the wall, and the other checks. If the king comes near, slide them far from him.
lesson-ladder-1 = Two rooks mate a king by walking him to the edge. One guards a rank like a wall, while the other gives check on the next. Then they swap jobs.
lesson-ladder-1-done = Each check pushed the king back one rank, until there was none left.
lesson-ladder-2 = These checks in turn are called the ladder. Leave the rook that is the wall where it stands, and check with the other.
lesson-ladder-3 = The king is close to your rooks. Move them to the other side of the board first.
lesson-ladder-4 = The ladder works sideways too.

lesson-queen-box-tip = Keep the queen a knight's jump away. With him on the edge, leave him a move and bring your king.
lesson-queen-box-1 = A queen alone cannot mate, but she can shut the king in a box. Put her a knight's jump away from him, and his box gets smaller without a single check.
lesson-queen-box-1-done = The king cannot cross the queen's file or her rank. They are the walls of his box.
lesson-queen-box-2 = The king has stepped back. Follow him, and stay a knight's jump away.
lesson-queen-box-3 = The king is on the edge. See how little room he has left.
lesson-queen-box-4 = Stop! Putting the queen a knight's jump away now would be stalemate. Leave her there, and walk your king towards his.

lesson-no-stalemate-tip = If it is not check, count the king's squares first.
lesson-no-stalemate-1 = With a huge lead, the easiest way to spoil it is stalemate. Before any move that is not check, make sure that the enemy still has a move.
lesson-no-stalemate-2 = Queen to f7 would be stalemate. Leave the king a square, and come closer.
lesson-no-stalemate-3 = A new queen would leave Black no move. What else can a pawn become?
lesson-no-stalemate-6 = Now you are losing, so stalemate would save you. Your king has no move. Make Black take your rook.
lesson-no-stalemate-6-done = If the king takes the rook, you have no legal move. He has no other way out of check.

lesson-queen-mate-tip = Shrink the box with the queen, but always leave him a move. Then bring your own king, and mate.
lesson-queen-mate-1 = Now put it together. Shrink the box until the king is on the edge, bring your own king, and mate. Ask for a hint whenever you are stuck.
lesson-queen-mate-2 = The king is trapped on the edge. Your own king needs one more step.

lesson-rook-finish-tip = Get the kings facing each other, then check along the edge.
lesson-rook-finish-1 = A rook needs more help than a queen. It mates a king on the edge when the kings face each other, with one square between. Then your king covers every square in front of his.
lesson-rook-finish-2 = The kings do not face each other yet. Guard the h-file with your rook, and Black has to step in front of your king.
lesson-rook-finish-3 = With his king in the corner, yours need not face him exactly. Bring it closer, on the file next to his.

lesson-rook-mate-tip = Shrink the box when it is safe. If not, bring your king closer, or wait with a small rook move.
lesson-rook-mate-1 = The rook makes a box too, but the black king can attack it. Move the rook one square nearer to him, where your own king still protects it.
lesson-rook-mate-2 = The box cannot shrink yet without losing the rook. Come closer, and keep it protected.

lesson-trade-down-tip = Ahead? Trade pieces, and keep your pawns.
lesson-trade-down-1 = Players often say piece for a knight, bishop, rook or queen, and not a pawn. When you have an extra piece, trade the others. Your extra knight counts for more as the board empties.
lesson-trade-down-1-done = Black has no piece left to cause trouble with.
lesson-trade-down-2 = Queens matter most. Once they are traded, Black can hardly threaten your king.

lesson-piece-up-tip = Lead with your king. Let the extra piece guard squares, and never trade your last pawn.
lesson-piece-up-1 = A lone bishop or knight cannot mate, so you win by making a queen. Bring your king forward, use the extra piece to win pawns, and promote one of your own.
lesson-piece-up-2 = This is why you must keep a pawn.
lesson-piece-up-4 = The black king attacks your last pawn. If he takes it, the game is a draw, so protect it.

lesson-stay-alert-tip = The further ahead you are, the more it pays to ask what they threaten.
lesson-stay-alert-1 = A player who is losing sets traps, and a player who is winning stops looking for them. You are well ahead here. Find Black's threat before you do anything else.
lesson-stay-alert-2 = A knight can attack your king and queen at once. See where it is going.
