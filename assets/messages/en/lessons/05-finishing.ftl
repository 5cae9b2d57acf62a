lesson-ladder-tip = One rook holds the wall, and the other checks. If the king comes near a rook, slide it to the far side.
lesson-ladder-1 = Two rooks mate a king by walking him to the edge. One guards a rank like a wall, while the other gives check on the next. Then they swap jobs.
lesson-ladder-1-done = Each check pushed the king back one rank, until there was none left.
lesson-ladder-2 = Climb the ladder all the way. Always check with the rook that is further back.
lesson-ladder-3 = The king is close to your rooks. Move them to the other side of the board first.
lesson-ladder-4 = The ladder works sideways too.

lesson-queen-box-tip = Keep the queen a knight's jump from the king. When he is on the edge, leave him two squares and bring your own king.
lesson-queen-box-1 = A queen alone cannot mate, but she can shut the king in a box. Put her a knight's jump away from him, and his box gets smaller without a single check.
lesson-queen-box-1-done = The king is shut in behind the e-file and the fourth rank.
lesson-queen-box-2 = The king has stepped back. Follow him, and stay a knight's jump away.
lesson-queen-box-3 = The king is on the edge. See how little room he has left.
lesson-queen-box-4 = Stop! One more knight's jump would be stalemate. The queen has done her job.

lesson-no-stalemate-tip = If it is not check, count the king's squares first.
lesson-no-stalemate-1 = With a huge lead, the one way left to spoil it is stalemate. Before any move that is not check, make sure that the enemy still has a move.
lesson-no-stalemate-2 = Queen to f7 would be stalemate. Leave the king a square, and come closer.
lesson-no-stalemate-3 = A new queen would leave Black no move. What else can a pawn become?
lesson-no-stalemate-6 = Now use it yourself. Your king has no move, so get rid of your rook.
lesson-no-stalemate-6-done = If the king takes the rook, you have no legal move. He has no other way out of check.

lesson-queen-mate-tip = Shrink the box with the queen. Leave the king two squares, bring your own king, and mate.
lesson-queen-mate-1 = Now put it together. Shrink the box until the king is on the edge, bring your own king, and mate. Ask for a hint whenever you lose the thread.
lesson-queen-mate-2 = The king is trapped on the edge. Your own king needs one more step.

lesson-rook-finish-tip = Get the kings facing each other, then check along the edge.
lesson-rook-finish-1 = A rook needs more help than a queen. It mates when the kings face each other, one square apart. Then your king covers every square in front of his.
lesson-rook-finish-2 = The kings do not face each other yet. Take away the h-file, and Black has to step in front of your king.
lesson-rook-finish-3 = In the corner, a king on the next file is close enough.

lesson-rook-mate-tip = Shrink the box when you safely can. When you cannot, bring your king closer or make a waiting move.
lesson-rook-mate-1 = The rook makes a box too, but the king can attack it. So keep your own king close, to protect the rook while the box shrinks.
lesson-rook-mate-2 = The box cannot shrink yet without losing the rook. Come closer, and keep it protected.

lesson-trade-down-tip = Ahead? Trade pieces, and keep your pawns.
lesson-trade-down-1 = When you are a piece ahead, trade the others. An extra knight is hard to use on a full board, but on an empty one it wins by itself.
lesson-trade-down-1-done = Black has no piece left to cause trouble with.
lesson-trade-down-2 = Queens matter most. With hers gone, Black can hardly threaten your king.

lesson-piece-up-tip = King first. Let the extra piece guard squares or spend a move, and never trade your last pawn.
lesson-piece-up-1 = A lone bishop or knight cannot mate, so you win by making a queen. Bring your king forward, use the extra piece to win pawns, and promote one of your own.
lesson-piece-up-2 = This is why you must keep a pawn.
lesson-piece-up-4 = Black is after your last pawn. If it falls, the game is drawn.

lesson-stay-alert-tip = The further ahead you are, the more it pays to ask what they threaten.
lesson-stay-alert-1 = A player who is losing sets traps, and a player who is winning stops looking for them. You are well ahead here. Find Black's threat before you do anything else.
lesson-stay-alert-2 = A knight can attack your king and queen at once. See where it is going.
