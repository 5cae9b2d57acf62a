lesson-remove-guard-tip = When a piece has one protector, look for a way to take the protector.
lesson-remove-guard-1 = A combination is a series of forcing moves: checks, captures and threats. The simplest takes a protector away. The knight on f6 is all that protects the bishop, so trade it off first.
lesson-remove-guard-1-done = An even trade, and then a free bishop.
lesson-remove-guard-2 = This time the knight on f6 guards h7, where your queen would give mate.

lesson-deflection-tip = Find the piece with a job to do, and give it something else to do.
lesson-deflection-1 = You need not take a protector. It is enough to force it away, which is called deflection. The black king is all that protects the queen.
lesson-deflection-1-done = You gave a bishop, and won a pawn and the queen.
lesson-deflection-2 = The black rook has two jobs: protecting the queen and guarding the back rank. It cannot do both.

lesson-attraction-tip = Picture where you want their king or queen, then force it there.
lesson-attraction-1 = Sometimes a fork is almost there, but a piece is on the wrong square. Giving up material on purpose, a sacrifice, can drag it to the right one. Pull the king into the corner.
lesson-attraction-1-done = The rook brought the king to where the knight could fork him.
lesson-attraction-2 = This time it is the queen that you want on another square.

lesson-trapped-tip = Count a piece's safe squares. If there are none, attack it.
lesson-trapped-1 = A piece with no safe square is trapped, and any attack on it wins it. This bishop took a pawn near the corner. Block its way out with a pawn.
lesson-trapped-1-done = Your king comes to b2 next, and the bishop gets only a pawn or two for itself.
lesson-trapped-2 = This one is called Noah's Ark. Black's pawns close in on the bishop.

lesson-avoid-trap-tip = Count the safe squares of any piece that pawns are closing in on.
lesson-avoid-trap-1 = Keep count of the safe squares that your pieces have. Black is about to attack a bishop that has none. Make room for it now.
lesson-avoid-trap-2 = One of your pieces is running out of squares. Which?

lesson-in-between-tip = Before the obvious move, look for a check or a bigger capture.
lesson-in-between-1 = Black has taken your queen, and expects you to take back at once. But you have a capture with check, which Black must answer. Play this in-between move first, and take back afterwards.
lesson-in-between-1-done = You won the bishop with check, and the queen was still there to be taken.
lesson-in-between-2 = Taking back can wait for one move, if you have a check.

lesson-promotion-tricks-tip = Ask what stops the pawn, and what it would cost to remove that.
lesson-promotion-tricks-1 = A pawn near the end is worth a sacrifice, because a new queen pays for nearly anything. The rook is all that stops yours. Drive it off, or take it.
lesson-promotion-tricks-2 = Both pawns are two steps from promoting, and it is your turn. Your king guards the way for yours.

lesson-perpetual-tip = When all is lost, look for endless checks, or for stalemate.
lesson-perpetual-1 = When you are losing, a draw is a prize. If the enemy king can never escape your checks, the position repeats. This is perpetual check.
lesson-perpetual-1-done = The king has nowhere to hide, so the game is drawn.
lesson-perpetual-2 = Your king has no move. Make Black take your queen, and it is stalemate.
lesson-perpetual-3 = A rook and a knight can do it too.

lesson-see-combination-tip = Ask what would be left hanging if a protector were taken or driven off.
lesson-see-combination-1 = A piece with one protector is only as safe as that protector. Black is ready to trade off your knight and then take the bishop. Put that right now.
