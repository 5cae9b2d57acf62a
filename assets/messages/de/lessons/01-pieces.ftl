lesson-rook-tip = A rook goes in straight lines, and cannot jump.
lesson-rook-1 = Your white piece is a rook. It moves any distance in a straight line: up, down or sideways. It takes, or captures, an enemy piece by landing on its square.
lesson-rook-2 = One move cannot turn a corner. Go across first, then up.
lesson-rook-3 = The small pieces are pawns. The rook must stop before your white ones, but it may take the black one. Tap each square that it could move to.

lesson-bishop-tip = A bishop goes along diagonals, so it stays on squares of one colour.
lesson-bishop-1 = A bishop moves any distance along a slanting line, called a diagonal. So it stays on squares of one colour for the whole game.
lesson-bishop-2 = Follow one diagonal to the first pawn. Another diagonal leads on from there.
lesson-bishop-6 = You start a game with two bishops: one on the light squares and one on the dark. Take each pawn with the bishop that can reach it.

lesson-queen-tip = The queen goes straight or diagonally, as far as the way is clear.
lesson-queen-1 = The queen moves like a rook or like a bishop, whichever she needs. That makes her your strongest piece.
lesson-queen-2 = Take the nearest pawn along the diagonal. Then choose a straight line or a diagonal to reach the others.
lesson-queen-3 = A piece attacks an enemy when it could take it on its next move. Tap each pawn that your queen attacks.

lesson-knight-tip = Two squares one way, then one to the side.
lesson-knight-1 = A knight moves in an L: two squares in a straight line, then one to the side. It is the only piece that can jump over others.
lesson-knight-2 = Each pawn is one jump from the last. Every jump takes the knight from a light square to a dark one, or from dark to light.
lesson-knight-3 = In a corner a knight has only two moves. The pawns beside it do not stop it.
lesson-knight-4 = In the middle of the board a knight has eight moves. They make a ring around it.

lesson-pawn-tip = Pawns walk straight ahead, and take diagonally.
lesson-pawn-1 = Your pawns step one square forward, up the board, and never back. They take differently: one square diagonally forward. Take the knight that way.
lesson-pawn-2 = On its very first move, a pawn may go one square or two. Going two is called the double step. This pawn has not moved yet.
lesson-pawn-3 = A pawn cannot take what stands straight ahead. That blocks it.
lesson-pawn-4 = You have only two moves. Start with the double step, and then take the knight.

lesson-king-tip = One step at a time, and never into danger.
lesson-king-1 = The king moves one square in any direction. The whole game is about keeping him safe, so he may never step where an enemy could take him.
lesson-king-2 = Black pawns move down the board. The stripes show the squares next to your king that they attack.
lesson-king-3 = The rook and the pawn each keep your king off some squares.
lesson-king-5 = One pawn protects the other: it could take back, which means taking whatever takes its friend. Your king must take the protector first.

lesson-squares-tip = First the letter along the bottom, then the number up the side.
lesson-squares-1 = Each column is called a file, and has a letter from a to h. Each row is a rank, numbered 1 to 8. A square is named by both: tap e4.
lesson-squares-2 = The c-file is the column with c at the bottom. Go up it to rank 6: tap c6.
lesson-squares-3 = Tap two corners: a1 and h8.
lesson-squares-4 = Tap f3 and f7. They are on the same file.
lesson-squares-5 = Tap b5 and g5. They are on the same rank.
lesson-squares-6 = Tap d2, h4 and c7.

lesson-captures-tip = Before you land on a square, ask who could take you there.
lesson-captures-1 = Black can take your pieces too. The pawn on d5 is protected: if you take it, the pawn on e6 takes you. Take the protector first.
lesson-captures-2 = Neither black piece protects the other, so take them as you meet them.
lesson-captures-3 = A piece is protected when another of its own colour could take back on its square. Tap each black piece that protects the knight.

lesson-worth-tip = Pawn 1, knight 3, bishop 3, rook 5, queen 9.
lesson-worth-1 = Players count in points: a pawn is 1, a knight or bishop 3, a rook 5 and a queen 9. Your knight can take either of two pieces, so choose the bigger prize.
lesson-worth-1-done = The rook is worth 5 points, and the pawn only 1.
lesson-worth-2 = Add up each side. The kings are never counted, because they are never taken.

lesson-pawn-race-tip = Count the moves that each side needs, before you start.
lesson-pawn-race-1 = Now you and Black take turns, and in this race the first pawn to reach the far side wins. To push a pawn is to move it forward. Push the one that has the shortest way to go.
lesson-pawn-race-2 = One of your pawns is about to be blocked. Run with the other.
lesson-pawn-race-3 = Taking a pawn also brings you one step nearer.
lesson-pawn-race-4 = Let Black take one of your pawns, to clear the way for another.

lesson-stop-pawns-tip = Find the most dangerous pawn, and go after that one.
lesson-stop-pawns-1 = These black pawns are running for the bottom of the board. Take them all before one gets there. Deal first with the one that is nearest to the end.
lesson-stop-pawns-2 = You cannot take either yet. Find the pawn that is nearest to the bottom, and move your rook to its file.
