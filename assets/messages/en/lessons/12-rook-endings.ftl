lesson-active-rook-tip = Attack with your rook. Do not let it sit and guard.
lesson-active-rook-1 = Rooks are traded last, so rook endings come up more than any other. The first rule is to keep yours busy. A rook that attacks pawns is worth far more than one that only guards them.
lesson-active-rook-2 = Get in among the pawns.
lesson-active-rook-4 = The king must be active too.

lesson-cut-off-tip = Put your rook on the file between their king and your pawn.
lesson-cut-off-1 = A king cannot cross a line that a rook guards. Put your rook between the enemy king and your pawn. Then he can only watch.
lesson-cut-off-2 = A rank works too. If the king cannot follow his pawn, it will fall when it runs alone.

lesson-behind-pawn-tip = Put your rook behind the passed pawn, yours or theirs.
lesson-behind-pawn-1 = A rook belongs behind a passed pawn, whoever owns it. With each step that the pawn takes, a rook behind it gains room. A rook in front of it loses room.
lesson-behind-pawn-2 = Now the pawn is Black's. The rule is the same.

lesson-rook-v-pawn-tip = Rook behind the pawn, and king back as fast as he can go.
lesson-rook-v-pawn-1 = A rook can always give itself up for a pawn, but that is only a draw. To win, your king must come back as well. Keep the rook behind the pawn, and run.
lesson-rook-v-pawn-2 = Here your king is a long way off.
lesson-rook-v-pawn-3 = You cannot win this one, so make sure that you do not lose it.

lesson-lucena-tip = Rook to the fourth rank. Walk the king out towards it, and block the last check.
lesson-lucena-1 = This is the Lucena position, and it wins. Your king needs shelter from checks when he steps out. Put your rook on the fourth rank first, so that it can block them later.
lesson-lucena-2 = Your king has walked down to the fifth rank. Now finish the bridge.
lesson-lucena-2-done = The checks are over, and the pawn will promote.
lesson-lucena-3 = The rook is in place. Walk the king out.
lesson-lucena-4 = If their king is too close, first push him one file away.

lesson-philidor-tip = Hold your third rank. When the pawn steps onto it, go to the far end and check from behind.
lesson-philidor-1 = A pawn down, you can still draw: this is the Philidor position. Keep your king in front of the pawn, and your rook on your third rank. The enemy king cannot cross it.
lesson-philidor-2 = The pawn has advanced, so the king can no longer hide behind it. Go far away, ready to check from behind.
lesson-philidor-3 = Black threatens mate. Start checking.

lesson-rook-skewer-tip = With a pawn on the seventh, look for a check or a skewer that frees your rook.
lesson-rook-skewer-1 = Your rook is stuck in front of its own pawn, but the black king has strayed. Swing the rook to the far corner. If Black takes the pawn, a check skewers king and rook.
lesson-rook-skewer-2 = Any check will do, since it frees the corner for the pawn.
lesson-rook-skewer-3 = Now defend. Black threatens the same swing, so get your king to where it does not work.

lesson-rook-trade-tip = Before you trade rooks, count the pawn ending to its end.
lesson-rook-trade-1 = Trading rooks leaves a pawn ending, and there is no way back. Work that ending out first. Here your pawn would be out of the king's reach.
lesson-rook-trade-2 = Suppose that a trade would leave this position.
lesson-rook-trade-5 = A trade of rooks would lose for you here. Keep them on.
