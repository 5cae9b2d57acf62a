lesson-knight-fork-tip = Look for a square that is one knight's jump from two valuable pieces.
lesson-knight-fork-1 = A fork is one piece attacking two. Your opponent can save only one of them. A fork with check is the strongest, because saving the king comes first.
lesson-knight-fork-1-done = The king had to move, and the rook was left behind.
lesson-knight-fork-2 = Try each check that your knight has, and see what else it would attack from there.

lesson-pawn-fork-tip = A pawn can fork two pieces that stand on one rank with one square between them.
lesson-pawn-fork-1 = A pawn attacks two squares, so it can fork as well. It does not matter if both pieces are protected, since each is worth more than a pawn.
lesson-pawn-fork-1-done = Only one of them can move away.
lesson-pawn-fork-2 = A pawn that has not moved can use its double step to fork.

lesson-queen-fork-tip = Find their unprotected pieces first. Then look for a check that attacks one.
lesson-queen-fork-1 = The queen looks in eight directions, so she forks more often than any other piece. Her targets must be unprotected, or the king. Find the check that also attacks the rook.
lesson-queen-fork-2 = Bishops and rooks can do it too.

lesson-see-fork-tip = Guard the forking square, or move one of the two targets.
lesson-see-fork-1 = When an enemy knight comes near, look one jump ahead. Tap the square from which it would attack both your king and your rook.
lesson-see-fork-2 = The knight is about to check your king and attack your queen.

lesson-pin-tip = Look for their king and a valuable piece on one line.
lesson-pin-1 = A piece is pinned when it shields its king, or a more valuable piece, from an attack along a line. It cannot safely leave that line. Pin the queen to her king with your bishop, and she is lost.
lesson-pin-1-done = She could not leave the diagonal, so the best that she could get was your bishop.
lesson-pin-2 = A piece pinned to its king is the only thing between him and an attacker. Tap each one, white or black.

lesson-use-pin-tip = A pinned piece cannot run away, and it is a poor protector.
lesson-use-pin-1 = A pinned piece cannot run, so do not hurry to take it. Attack it again with something cheap. The pawn on d6 protects the knight, so your rook should wait.
lesson-use-pin-1-done = The knight cannot move, and it will be taken by a pawn.
lesson-use-pin-2 = A pinned piece is a poor protector. The pawn on f7 only seems to guard the knight.

lesson-see-pin-tip = Keep your king and queen off the same open line.
lesson-see-pin-1 = Your king and queen are on one file, and a black rook is ready to come to it. Step off the line while you still can.
lesson-see-pin-2 = Your knight is pinned to the queen, and a pawn is about to attack it. Get out of the pin.

lesson-skewer-tip = Look for a piece standing behind their king or queen, on the same line.
lesson-skewer-1 = A skewer is a pin the other way round. The more valuable piece is in front and has to move. Then you take what stood behind it.
lesson-skewer-2 = Follow the diagonal that runs through the king.

lesson-discovered-tip = When one of your pieces hides another, look at every move that it has.
lesson-discovered-1 = When one piece steps aside and uncovers an attack by another, that is a discovered attack. The piece that moves can make its own threat. Your bishop hides a rook, so move it with check.
lesson-discovered-1-done = Black had to answer the check, and the rook took the queen.
lesson-discovered-2 = Here the hidden rook gives the check. So the knight is free to attack anything.

lesson-double-check-tip = In a double check the king must move. No other piece can help him by taking or blocking.
lesson-double-check-1 = If the piece that steps aside gives check too, it is a double check. No block or capture can answer both, so the king has to move. If he cannot, it is mate.
lesson-double-check-1-done = The queen attacks the knight, but taking it would leave the king in check from the rook.
lesson-double-check-2 = You are in double check. Find both attackers.

lesson-see-lines-tip = Look through the pieces. What is on the same line as your king or queen?
lesson-see-lines-1 = A rook or bishop that points at your queen is a danger even with a piece in between. The black bishop is about to move with check. Get your queen off the file.
lesson-see-lines-2 = Your rook stands behind your king, on a file with no pawns. A check on that file would be a skewer, so move one of them.
