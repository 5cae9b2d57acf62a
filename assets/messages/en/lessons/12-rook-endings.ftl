lesson-active-rook-tip = Attack with your rook. Do not let it sit and guard.
lesson-active-rook-1 = Rooks are traded last, so rook endings come up more than any other. The first rule is to keep yours busy. A rook that attacks pawns is worth far more than one that only guards them.
lesson-active-rook-2 = The white rook guards the rank where its pawns start. Here your way onto that rank is to trade rooks.
lesson-active-rook-4 = The king must be active too.

lesson-cut-off-tip = Use your rook as a wall, along a file or a rank, to keep their king from the pawn.
lesson-cut-off-1 = A king cannot cross a line that a rook guards: he is cut off. Put your rook on a file between the enemy king and your pawn. Then he can only watch.
lesson-cut-off-2 = A rank works too. Guard the rank that the pawn stands on, so that its king cannot follow it. If it runs alone, your rook will win it.

lesson-behind-pawn-tip = Put your rook behind the passed pawn, yours or theirs.
lesson-behind-pawn-1 = A rook belongs behind a passed pawn, whoever owns it. With each step that the pawn takes, a rook behind it gains room. A rook in front of it loses room.
lesson-behind-pawn-2 = Now the pawn is Black's. The rule is the same.

lesson-rook-v-pawn-tip = Rook behind the pawn, and king back as fast as he can go.
lesson-rook-v-pawn-1 = A rook can usually give itself up for a pawn, but that is only a draw. To win, your king must help. Keep the rook behind the pawn, and hurry your king towards it.
lesson-rook-v-pawn-2 = Here your king is a long way off.
lesson-rook-v-pawn-3 = You cannot win this one, so make sure that you do not lose it.

lesson-lucena-tip = Rook to the fourth rank. Walk the king out towards it, and block the last check.
lesson-lucena-1 = This is the Lucena position, and it wins. Your king needs shelter from checks when he steps out of the pawn's way. Put your rook on the fourth rank to block them later: this is called building a bridge.
lesson-lucena-2 = Your king has walked down to the fifth rank. Now finish the bridge: block the check with your rook.
lesson-lucena-2-done = The checks are over, and the pawn will promote.
lesson-lucena-3 = The rook is in place. Walk the king out.
lesson-lucena-4 = Their king is too close. First drive him further away with a check.

lesson-philidor-tip = Hold your third rank. When the pawn steps onto it, go to the far end and check from behind.
lesson-philidor-1 = A pawn down, you can still draw: this is the Philidor position. Keep your king in front of the pawn, and your rook on your third rank. The enemy king cannot cross it.
lesson-philidor-2 = The pawn has advanced, so the black king has lost his shelter from checks. Take your rook far up the board, ready to check him from behind.
lesson-philidor-3 = Black threatens mate. Start checking.

lesson-rook-skewer-tip = With a pawn on the seventh, look for a check or a skewer that frees your rook.
lesson-rook-skewer-1 = Your rook is stuck in front of its own pawn, but the black king has strayed. Move the rook along its rank to h8. If Black takes the pawn, a check skewers king and rook.
lesson-rook-skewer-2 = Move your rook away with check. Black must answer it, and the corner is free for your pawn.
lesson-rook-skewer-3 = Now defend. Black threatens the same skewer, so get your king to where it does not work.

lesson-rook-trade-tip = Before you trade rooks, work out who would win with only kings and pawns.
lesson-rook-trade-1 = Trading rooks leaves a pawn ending, and there is no way back. Work that ending out first. Here your pawn would be out of the king's reach.
lesson-rook-trade-2 = Suppose that a trade would leave this position.
lesson-rook-trade-5 = A trade of rooks would lose for you here. Keep them on.
