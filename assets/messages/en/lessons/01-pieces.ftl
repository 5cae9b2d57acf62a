lesson-rook-tip = A rook goes in straight lines, and cannot jump.
lesson-rook-1 = A rook moves any distance in a straight line: up, down or sideways. It takes an enemy by landing on its square.
lesson-rook-2 = One move cannot turn a corner. Go across first, then up.
lesson-rook-3 = Your own pawns are in the way. The rook must stop before them, but it may land on the black one.

lesson-bishop-tip = A bishop goes along diagonals, and never changes colour.
lesson-bishop-1 = A bishop moves any distance along a slanting line, called a diagonal. So it stays on squares of one colour for the whole game.
lesson-bishop-2 = Follow one diagonal to the first pawn. Another diagonal leads on from there.
lesson-bishop-6 = You start a game with two bishops, one for each colour. Each pawn here needs the right one.

lesson-queen-tip = The queen goes straight or diagonally, as far as the way is clear.
lesson-queen-1 = The queen moves like a rook or like a bishop, whichever she needs. That makes her your strongest piece.
lesson-queen-2 = Start on the long diagonal, or start with the near pawn. Both ways work.
lesson-queen-3 = A piece attacks an enemy when it could take it on its next move.

lesson-knight-tip = Two squares one way, then one to the side.
lesson-knight-1 = A knight moves in an L: two squares in a straight line, then one to the side. It is the only piece that can jump over others.
lesson-knight-2 = Each pawn is one jump from the last. Notice that the knight changes colour every time.
lesson-knight-3 = In a corner a knight has only two moves. The pawns beside it do not stop it.
lesson-knight-4 = In the middle it has eight. They make a ring around it.

lesson-pawn-tip = Pawns walk straight ahead, and take diagonally.
lesson-pawn-1 = A pawn steps one square forward, and never back. It takes differently: one square diagonally forward.
lesson-pawn-2 = On its very first move, a pawn may go one square or two.
lesson-pawn-3 = A pawn cannot take what stands straight ahead. That blocks it.
lesson-pawn-4 = Use the double step to get there in time.

lesson-king-tip = One step at a time, and never into danger.
lesson-king-1 = The king moves one square in any direction. If you lose him you lose the game, so he may never step where an enemy could take him.
lesson-king-2 = Black pawns move down the board. The red stripes show the squares next to your king that they attack.
lesson-king-3 = The rook and the pawn each keep your king off some squares.
lesson-king-5 = One pawn protects the other: it could take back. Your king must take the protector first.

lesson-squares-tip = First the letter along the bottom, then the number up the side.
lesson-squares-1 = Each column is called a file, and has a letter from a to h. Each row is a rank, numbered 1 to 8. A square is named by both: tap e4.
lesson-squares-2 = Find the c-file along the bottom edge, then go up to rank 6: tap c6.
lesson-squares-3 = Tap two corners: a1 and h8.
lesson-squares-4 = Tap f3 and f7. They are on the same file.
lesson-squares-5 = Tap b5 and g5. They are on the same rank.
lesson-squares-6 = Tap d2, h4 and c7.

lesson-captures-tip = Before you land on a square, ask who could take you there.
lesson-captures-1 = Black can take your pieces too. The pawn on d5 is protected: if you take it, the pawn on e6 takes you. Take the protector first.
lesson-captures-2 = Neither black piece protects the other, so take them as you meet them.
lesson-captures-3 = A piece is protected when a friend could take back on its square.

lesson-worth-tip = Pawn 1, knight 3, bishop 3, rook 5, queen 9.
lesson-worth-1 = Players count in points: a pawn is 1, a knight or bishop 3, a rook 5 and a queen 9. Your knight can take either of two pieces, so choose the bigger prize.
lesson-worth-1-done = The rook is worth 5 points, and the pawn only 1.
lesson-worth-2 = Add up each side. The kings are never counted, because they are never taken.

lesson-pawn-race-tip = Count the moves that each side needs, before you start.
lesson-pawn-race-1 = Now Black moves too, and the first pawn to reach the far side wins. Count the steps. Push the pawn that has the shortest way to go.
lesson-pawn-race-2 = One of your pawns is about to be blocked. Run with the other.
lesson-pawn-race-3 = Taking a pawn also brings you one step nearer.
lesson-pawn-race-4 = Give up one pawn to clear the way for the other.

lesson-stop-pawns-tip = Find the most dangerous pawn, and go after that one.
lesson-stop-pawns-1 = These black pawns are running for the bottom of the board. Take them all before one gets there. Deal first with the one that is nearest to the end.
lesson-stop-pawns-2 = You cannot take either yet. Get behind the leader, on its file.
