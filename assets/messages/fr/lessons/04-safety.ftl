lesson-threats-tip = After every enemy move, ask: what does that piece attack now?
lesson-threats-1 = A threat is what your opponent would do if it were their turn again. Look for one after every move. Black has just moved the bishop: tap the piece that it could take.
lesson-threats-2 = A protected piece is in danger too, when the attacker is cheaper.
lesson-threats-3 = The piece that moved is not always the attacker. Look at the line that it opened.

lesson-move-away-tip = Find a square where your piece cannot be taken for free, or by something cheaper.
lesson-move-away-1 = There are five ways to answer a threat. The simplest is to move the attacked piece, here your knight. Make sure that its new square is safe.
lesson-move-away-2 = Your queen is protected, but she is worth far more than a knight. She has to go.

lesson-protect-tip = Protecting is enough only if the attacker is not cheaper.
lesson-protect-1 = The second way is to protect the piece, so that you could take back. This works when the attacker is worth at least as much as your piece.
lesson-protect-1-done = If the rook takes now, Black gives 5 points for 3.
lesson-protect-2 = A pawn is the best protector, because it has nothing more important to do.

lesson-shield-tip = Look for a protected square on the line of the attack.
lesson-shield-1 = Against a bishop, rook or queen there is a third way: put something in between. The piece that blocks should be protected, and not worth more than the attacker.
lesson-shield-1-done = Your rook had no move, but the pawn shuts the bishop out.
lesson-shield-2 = The bishop attacks your queen. Keep her where she is, and close the diagonal.

lesson-take-attacker-tip = Before you run, see whether you can take the attacker.
lesson-take-attacker-1 = The fourth way is to take the piece that makes the threat. Even a trade of equal pieces ends the danger, and sometimes the attacker is simply free.
lesson-take-attacker-2 = The knight attacks two of your pieces, so moving one is not enough.

lesson-strike-back-tip = A check buys you a move. Use it to save the other piece.
lesson-strike-back-1 = The fifth way is to make a bigger threat, and check is the biggest. A pawn attacks both your bishop and your knight. Move one with check, and you have time to save the other.
lesson-strike-back-1-done = Black must answer the check, and then your knight moves away.
lesson-strike-back-2 = The pawn attacks your rook and your knight. Which of them can leave with check?

lesson-safe-move-tip = Picture the move, then look at every enemy capture.
lesson-safe-move-1 = Before you let go of a piece, picture it on its new square and ask what could take it. This one habit saves more games than any other. Try it on the move that the arrow shows.
lesson-safe-move-2 = The same square, but now look at who protects it.
lesson-safe-move-3 = Knights are easy to overlook.

lesson-leaving-post-tip = Before a piece leaves, ask what it is protecting.
lesson-leaving-post-1 = A move can land on a safe square and still lose a piece. When a piece moves, it stops protecting whatever it protected before. Your rook has a job on the d-file.
lesson-leaving-post-2 = This rook guards no piece, but it does guard the rank that your king is on.

lesson-stop-mate-tip = Look at every check that your opponent could give next.
lesson-stop-mate-1 = The worst threat is checkmate. Here the queen and the bishop both aim at the pawn on h2. Protect that square, block a line, or give your king room.
lesson-stop-mate-2 = Find the square next to your king that two black pieces attack.

lesson-scholars-mate-tip = When the queen and bishop aim at f7, block the queen or protect the pawn.
lesson-scholars-mate-1 = Beginners lose more games to this than to any other trap. White's queen and bishop both attack f7, which only your king protects. You are Black: stop it.
lesson-scholars-mate-1-done = The mate is stopped, and the white queen will lose time running away.
lesson-scholars-mate-2 = White tries again, this time along the f-file. Put something between the queen and f7.
lesson-scholars-mate-3 = Now see it from the other side. Black has attacked your queen, and missed the threat.
lesson-scholars-mate-5 = This time the queen attacks the pawn on e5 as well. One move protects both pawns.

lesson-fools-mate-tip = Leave your f-pawn on its starting square until your king has castled.
lesson-fools-mate-1 = A pawn is named after its file, and the f-pawn blocks a short diagonal that leads to its king. White has moved it and the g-pawn too. You are Black, and can give mate on your second move.
lesson-fools-mate-1-done = This is Fool's mate, the shortest game there is. Nothing can block the diagonal.
lesson-fools-mate-2 = It works for White as well.
lesson-fools-mate-6 = The bishop on h4 looks free, but White has opened the way for the queen.
