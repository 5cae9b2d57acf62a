lesson-centre-tip = Start with a pawn to the centre. It guards squares there, and lets a bishop and your queen out.
lesson-centre-1 = Every game starts like this, with White to move, and its first moves are called the opening. Begin by fighting for the centre, the four middle squares. Pieces there can reach every part of the board.
lesson-centre-1-done = The pawn holds the centre, and has opened lines for the pieces behind it.
lesson-centre-2 = These four squares are what the opening is about.
lesson-centre-3 = As Black, claim your own share.
lesson-centre-4 = Black has wasted a move on the edge. Put a second pawn in the centre.

lesson-develop-tip = Knights towards the centre, then bishops.
lesson-develop-1 = Your pieces start on the rank nearest to you, your back rank. To develop one is to bring it out from there, knights and bishops first. A knight belongs near the centre, not on the edge.
lesson-develop-2 = A piece still at home, on its starting square, is undeveloped. Tap each of your knights and bishops that has not moved.
lesson-develop-3 = Now the bishop. Give it an open diagonal, on a square where it cannot be taken.

lesson-castle-early-tip = Move the pieces between your king and a rook, and castle before the centre pawns are traded.
lesson-castle-early-1 = The centre pawns are often the first to be traded, so a king left behind them is soon in trouble. Castle in your first ten moves or so. It hides the king and brings a rook into play.
lesson-castle-early-2 = One piece still stands between your king and the rook on h8.
lesson-castle-early-4 = This king stayed in the middle. Start with a check, and make him pay.
lesson-castle-early-6 = Your own king is still in the middle. Look for the check that is coming.

lesson-each-piece-once-tip = Move each knight and bishop once before you move any of them twice.
lesson-each-piece-once-1 = The opening is a race to get your pieces out. Moving one piece again and again, or pushing pawns on the edge, loses that race. Unless something is attacked or free, bring a new piece.
lesson-each-piece-once-2 = Find who is still at home.
lesson-each-piece-once-4 = A free piece matters more than developing. Look for one first, even in the opening.
lesson-each-piece-once-5 = And a piece that is attacked has to move again.

lesson-guard-centre-tip = Look for the move that does two jobs: protects and develops.
lesson-guard-centre-1 = Your centre pawn will often be attacked by move two. The best answer protects it and develops a piece at the same time. You are Black.
lesson-guard-centre-2 = Now it is your pawn on e4 that a knight attacks.

lesson-early-queen-tip = First see what the queen attacks. Then chase her with a developing move.
lesson-early-queen-1 = A queen that comes out early is a target, because she must run from every cheaper piece. Attack her while you develop, and you get your move for free.
lesson-early-queen-1-done = Your knight is out, and Black must spend another move on the queen.
lesson-early-queen-2 = But look before you chase. This queen attacks your pawn on e5, and would take it with check.
lesson-early-queen-4 = Black chased the queen without looking. Show what she was threatening.

lesson-weak-f7-tip = Count the attackers on f7 and f2 until you have castled.
lesson-weak-f7-1 = At the start, only Black's king protects f7, and only White's king f2, so these are the soft spots. White's knight and bishop both attack f7. Block the bishop's diagonal.
lesson-weak-f7-1-done = The pawn blocks the bishop, and opens a line for your own.
lesson-weak-f7-2 = Now you are White, and Black has ignored the threat. Take on f7 with your knight. It attacks two pieces from there, and the king cannot take it.
lesson-weak-f7-3 = This time you can castle, which brings the rook to protect f7.
lesson-weak-f7-4 = White tries the same attack, but this time no knight stands in your queen's way. Is the white knight safe?

lesson-copycat-tip = Before you take a centre pawn, see whether their queen can line up with your king.
lesson-copycat-1 = Black has copied your first moves, which works only until you give check. When your knight steps aside, the queen behind it gives check. Find the square where the knight also attacks Black's queen.
lesson-copycat-1-done = Black had to answer the check, so there was no time to save the queen.
lesson-copycat-2 = As Black, do not copy. Chase the knight away first, and take on e4 afterwards.
lesson-copycat-3 = You took too soon, and your knight is attacked. If it runs, you lose the queen. Put her where she shields the king.

lesson-f-pawn-trap-tip = An early f-pawn move invites a queen check from the side.
lesson-f-pawn-trap-1 = Black has protected the pawn on e5 with the f-pawn, and then taken your knight. That opened the diagonal to the king. A queen check now wins far more than you gave.
lesson-f-pawn-trap-1-done = This is the Damiano trap. You gave a knight, and won a rook and two pawns.
lesson-f-pawn-trap-2 = If you land here as Black, leave the knight alone. Attack it with your queen instead.
lesson-f-pawn-trap-3 = White can make the same mistake.

lesson-legal-tip = A free queen in the opening may be bait. Look at their checks before you take.
lesson-legal-1 = Black has just taken your queen, which you left there on purpose. Your bishop and two knights are enough. Start with a check on the soft spot, f7.
lesson-legal-1-done = This is Légal's mate, named after a French player. A bishop and two knights trap the king.
lesson-legal-2 = You are Black. You can take a queen or a knight, and one of them gets you mated.
lesson-legal-3 = The trap does not always work. Here you have a knight on c6, and White has miscounted.

lesson-bait-tip = When a good player offers you a pawn, ask why before you take.
lesson-bait-1 = A pawn that seems free may be bait. White took one on d5, since taking back with your knight leaves your queen open to the bishop. Take back anyway: a bishop check then wins White's queen too.
lesson-bait-1-done = This is the Elephant trap. When the captures are over, you are a piece ahead for a pawn.
lesson-bait-2 = White took a pawn on e5 and another on f7. This is the Blackburne Shilling trap. Finish it with mate: the white king is shut in by his own pieces.
lesson-bait-3 = As White, leave the pawn on e5 alone. Simply take the black knight with yours, an even trade.
lesson-bait-4 = This is the Englund trap. White held on to a pawn, and forgot the back rank.
lesson-bait-5 = As White, your rook is attacked. Chasing the queen with your bishop falls into the trap. Move a knight, so that your own queen protects the rook.
