lesson-check-tip = Find the king, then find a line that leads to him.
lesson-check-1 = An attack on the king is called check. Move your rook so that it aims at the black king.
lesson-check-1-done = That is check. Black must now save the king before doing anything else.
lesson-check-2 = A knight can give check too. Look for a square that is one jump from the king.
lesson-check-5 = Two diagonals lead to the king, but only one is open.

lesson-step-away-tip = Look at every square around the king, and find one that is safe.
lesson-step-away-1 = When your king is in check, you must get him out at once. There are three ways. The first is to step to a square that is not attacked.
lesson-step-away-2 = Stepping back along the line of the check does not help. The bishop would still attack him there.

lesson-block-check-tip = Trace the line from the attacker to your king. Who can stand on it?
lesson-block-check-1 = The second way out is to put one of your pieces between the attacker and your king. Here the king cannot move, so block with the bishop, on a square where the king protects it.
lesson-block-check-2 = Several pieces can block. Use a cheap one, worth few points, because the bishop may take it.

lesson-take-checker-tip = Can anything of yours take the piece that gives check?
lesson-take-checker-1 = The third way out is often the best: take the piece that gives check. Always look for this one first.
lesson-take-checker-2 = A knight jumps, so its check cannot be blocked. Take it or move.
lesson-take-checker-3 = The king may take as well, if nothing protects the attacker.

lesson-into-check-tip = Picture the board after your move. Is your king attacked?
lesson-into-check-1 = You may never make a move that leaves your own king attacked. So a king cannot step onto an attacked square, or next to the other king.
lesson-into-check-2 = The rook protects the knight, so your king may not take it.
lesson-into-check-3 = Your rook shields your king. It may move only where it still does that, or take the attacker.
lesson-into-check-4 = Only one of the two black pieces beside your king can be taken.

lesson-mate-tip = Give check, then ask: can he move, block or take?
lesson-mate-1 = A check with no way out is checkmate, or mate for short. It wins the game at once. This king is shut in by his own pawns.
lesson-mate-1-done = The king cannot move off the rank, and nothing can block or take. You have won.
lesson-mate-2 = One rook already guards the rank in front of the king: it attacks those squares, so he cannot step there. Give check with the other.
lesson-mate-3 = Before you look for mate, see where the king could run.

lesson-queen-kiss-tip = Bring the queen next to the king, on a square that a friend protects.
lesson-queen-kiss-1 = A queen right in front of a king on the edge covers, or attacks, every square that he could go to. She needs a helper to protect her, or the king just takes her.
lesson-queen-kiss-1-done = The king has no square, and he cannot take a protected piece.
lesson-queen-kiss-2 = The bishop helps from far away. Find the square that both of your pieces attack.

lesson-stalemate-tip = No move and in check is mate. No move and not in check is stalemate.
lesson-stalemate-1 = A legal move is one that the rules allow. If the player whose turn it is has none and is not in check, it is stalemate, and the game is a draw: nobody wins. It is Black's turn here.
lesson-stalemate-2 = First ask whether the king is attacked. Then look for a move.
lesson-stalemate-3 = The king is not the only piece that might move.
lesson-stalemate-6 = Some queen moves give stalemate here. Make sure that yours attacks the king.

lesson-castling-tip = You cannot castle while in check, into check, or across an attacked square.
lesson-castling-1 = Once a game, you may move your king two squares towards a rook, and the rook hops over him. This is castling. Neither piece may have moved, and the squares between must be empty.
lesson-castling-1-done = Your king is safe behind his pawns, and the rook is ready to play.
lesson-castling-2 = You can also castle with the rook that is further away. The king still moves two squares towards it.
lesson-castling-3 = You may not castle while in check, or if your king would cross or land on an attacked square. Neither your king nor your rook has moved here.
lesson-castling-5 = Neither your king nor your rook has moved. Only the safety of the king matters, not that of the rook.

lesson-promotion-tip = Promote to a queen, unless you can see why not.
lesson-promotion-1 = A pawn that reaches the far side is promoted: it becomes a queen, rook, bishop or knight. Nearly always you want the queen.
lesson-promotion-2 = This pawn is blocked, but it can promote by taking.
lesson-promotion-4 = The black king stands next to g8, and could take a new queen there at once. Promote the other pawn.
lesson-promotion-5 = Run! The king is too far away to catch your pawn.
lesson-promotion-6 = A new queen would not give check here. Promote to the piece that does.

lesson-en-passant-tip = It works only straight after a double step, and only pawn against pawn.
lesson-en-passant-1 = When a pawn uses its double step to land right beside yours, you may take it as if it had moved only one square. This is called en passant. You must do it on the very next move.
lesson-en-passant-1-done = Your pawn lands on the square that the black pawn skipped.
lesson-en-passant-2 = Move your pawn diagonally, to the empty square behind the black one.
lesson-en-passant-3 = Watch how far the black pawn moved.

lesson-draws-tip = Other draws: the same position three times, or fifty moves each with no capture or pawn move.
lesson-draws-1 = A game is also drawn when neither side has enough left to give mate. Against a bare king, one bishop or knight is not enough. A pawn is, because it can promote.
lesson-draws-2 = Think of what the pawn could become.
lesson-draws-5 = That pawn is about to become a queen. Take it, even though you lose your bishop. Black then has nothing left to win with.
lesson-draws-6 = A position is where all the pieces stand, and whose turn it is. If the same one comes up three times, the game is a draw. You are losing, so keep giving check with your queen.
lesson-draws-6-done = The king cannot escape the checks, so the position will repeat.
