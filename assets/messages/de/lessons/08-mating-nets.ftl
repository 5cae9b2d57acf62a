lesson-back-rank-tip = Count the guards of the back rank, as you would for any capture.
lesson-back-rank-1 = The rank that a king starts on is his back rank. After castling, his own pawns can shut him in there. One rook guards it here, but you have two attackers.
lesson-back-rank-2 = When it ends in mate, it does not matter what you give up.

lesson-luft-tip = Before a rook leaves your back rank, ask whether your king has a way out.
lesson-luft-1 = The cure for a back-rank mate is one small pawn move. It gives the king air: a square to step out to. Your rook has left the back rank, so make that move now.
lesson-luft-1-done = Now a rook check is only a check.
lesson-luft-2 = That pawn looks free.

lesson-battery-tip = Line up the queen in front of a bishop or rook, aimed at a square beside the king.
lesson-battery-1 = Two pieces lined up on the same file or diagonal are a battery. The one behind protects the one in front, wherever it goes along that line. Send the queen to the end of it.
lesson-battery-2 = Build a battery yourself. Put your queen on the bishop's diagonal, so that both aim at h7.

lesson-smothered-tip = If the king has one free square, force one of his own pieces onto it.
lesson-smothered-1 = A king with his own pieces on every side is smothered. Nothing can block a knight, so one check is mate.
lesson-smothered-2 = The king still has g8. Give up your queen there: he cannot take her, so the rook must.

lesson-arabian-tip = Knight two squares diagonally from the corner, rook next to the king.
lesson-arabian-1 = A rook and a knight can mate a king in the corner with no other help. The knight protects the rook, and covers the one square that the rook leaves open.
lesson-arabian-2 = It works along the file as well.

lesson-opera-tip = Find the square on the back rank that your bishop and rook both reach.
lesson-opera-1 = A bishop can protect a rook that checks right beside the king. At the same time it covers his way out. This is the Opera mate.
lesson-opera-2 = This time your bishop protects the corner square beside the king.

lesson-two-bishops-tip = Each bishop takes care of one colour.
lesson-two-bishops-1 = One bishop gives check, and the other covers the squares of the other colour. When their diagonals cross over a castled king, it is Boden's mate.
lesson-two-bishops-2 = The pawn on b7 stops one of your bishops from giving mate. Give up your queen to make it move.

lesson-anastasia-tip = Let the knight guard the way out, then open the edge file for a rook.
lesson-anastasia-1 = A knight on e7 guards g8 and g6. If the king is on the h-file with a pawn beside him, a rook check on that file is mate.
lesson-anastasia-2 = The pawn on h7 shields the king from a rook check. Give up your queen to remove it.
lesson-anastasia-5 = A cousin, the hook mate: the knight protects the rook, and a pawn protects the knight.

lesson-mate-in-two-tip = Check, picture the only answer, and check again.
lesson-mate-in-two-1 = Most mates in two begin with a check that leaves only one answer. Go through every check, even one that gives a piece away. Picture the answer, and look for mate.
lesson-mate-in-two-2 = List your checks. There are only a few.

lesson-meet-attack-tip = Imagine that it is their turn. Follow each check to its end.
lesson-meet-attack-1 = A mate in two is still a threat, even though nothing can be taken yet. Imagine that it is your opponent's turn, and follow their checks to the end. Then stop the one that leads to mate.
lesson-meet-attack-2 = Start with the checks that your opponent would have.
