lesson-worst-piece-tip = No threats and no captures? Improve the piece that does least.
lesson-worst-piece-1 = When there is nothing to take and nothing to stop, you need a plan. The simplest is to find the piece that does least, and give it a better square. Your knight is stuck on the edge.
lesson-worst-piece-2 = See how little a knight does on the edge. In the centre it would have eight moves.
lesson-worst-piece-3 = Some pieces have not played at all yet. They are the worst ones.
lesson-worst-piece-6 = In an ending, the idle piece is often the king.

lesson-open-file-tip = Rooks belong on files with no pawns.
lesson-open-file-1 = A file with no pawns on it is open. Rooks need open files, as bishops need diagonals. Put yours there before Black does.
lesson-open-file-2 = Two rooks on one file protect each other. Move the first one up, to make room for the second.

lesson-seventh-rank-tip = Use the open file to get a rook in among their pawns.
lesson-seventh-rank-1 = An open file leads to the rank where the enemy pawns start. Players call that the seventh rank, counting from their own side. A rook there attacks pawns and shuts in the king.
lesson-seventh-rank-2 = Two rooks there can mate by themselves. Take the pawns along the rank, with check each time.

lesson-outpost-tip = Look for a square that their pawns have passed by, and put a knight on it.
lesson-outpost-1 = An outpost is a square in the enemy half that your pawn protects, and that no enemy pawn can ever attack. A knight there is very hard to drive away.
lesson-outpost-2 = Black's d-pawn and f-pawn have both gone too far to guard one square.

lesson-weak-pawns-tip = Find the pawn that no pawn can protect, and attack it with more pieces.
lesson-weak-pawns-1 = A pawn with no friendly pawn on either file beside it is isolated. No pawn is there to protect it, so pieces have to. That makes it a good target.
lesson-weak-pawns-2 = The rook attacks it already. Bring a second attacker.

lesson-passed-pawn-tip = Push your passed pawn, and block theirs.
lesson-passed-pawn-1 = A passed pawn grows stronger with every step, because an enemy piece must stay to watch it. Push yours when it is safe. Stop theirs by standing in front of it.
lesson-passed-pawn-2 = A knight is the best blocker, since the pawn does not get in the way of its jumps.

lesson-king-shelter-tip = Count their attackers near your king, and bring as many defenders.
lesson-king-shelter-1 = The pawns in front of your king are his walls, and they cannot move back, so move one only when you must. Here you must. The black queen and knight both aim at h2.

lesson-open-the-king-tip = Sacrifice only when you can see the pieces that will follow.
lesson-open-the-king-1 = When you have more pieces near the king than he has defenders, a sacrifice can tear his pawns away. Give up the bishop by taking h7. Your knight and queen follow.
lesson-open-the-king-1-done = This is the Greek gift. You threaten mate on h7, and Black has no good answer.
lesson-open-the-king-2 = Only one rook still guards Black's back rank. Sacrifice your queen to bring it where you can take it.

lesson-bring-more-tip = Before you check, ask whether one more attacker would decide it.
lesson-bring-more-1 = A queen alone only gives checks. An attack works when a second piece joins her. Look for a move that is not a check or a capture, but brings one up and threatens mate.
lesson-bring-more-2 = Find the move that threatens mate, so that your opponent must give up material to stop it.
