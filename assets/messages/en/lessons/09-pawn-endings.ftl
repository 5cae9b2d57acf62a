lesson-square-rule-tip = The diagonal from a pawn to the rank where it promotes joins two corners of its big square.
lesson-square-rule-1 = With few pieces left, a game is in its ending. Picture a big square with a corner at each end of the arrow, from the pawn to the far rank. A king who can step into this square of the pawn will catch it.
lesson-square-rule-2 = The same pawn, with the king one file further away.
lesson-square-rule-3 = A pawn that has not moved has its double step, so picture the big square as if it stood one rank further on.

lesson-catch-pawn-tip = Step into the pawn's big square, and stay inside it as it shrinks.
lesson-catch-pawn-1 = Now a black pawn is running, and the thin arrow joins two corners of its big square. Step inside that square at once. A diagonal step takes your king across and down in one move.
lesson-catch-pawn-2 = Your king is one step outside the pawn's big square. Step into it.

lesson-active-king-tip = In an ending, bring your king to the middle before you push pawns.
lesson-active-king-1 = With only kings and pawns left, the king is in little danger of mate. He becomes a fighter, as strong as a knight. March him towards the enemy pawn.
lesson-active-king-2 = Take the pawn, and then lead your own to the end.

lesson-opposition-tip = Face the other king with one square between, so that it is his turn.
lesson-opposition-1 = When the kings face each other with one square between, the one who has to move must give way. The other is said to have the opposition. Face the black king now, and he has to let you past.
lesson-opposition-1-done = Black must step aside, and you go forward on the other side.
lesson-opposition-2 = Black has given way. Walk past him, on the side that he left.
lesson-opposition-3 = The kings face each other, but it is your turn. Move your pawn instead of your king, and Black has to give way.

lesson-key-squares-tip = King in front of the pawn. Push only when the king controls the way.
lesson-key-squares-1 = This pawn has three key squares, side by side, two ranks in front of it. If your king reaches any of them, the pawn can promote whatever Black does. So the king goes first, and the pawn waits.
lesson-key-squares-2 = Leave the pawn where it is, and head for a key square.
lesson-key-squares-3 = The king is on a key square already.

lesson-hold-pawn-tip = Stay in front of the pawn. Step straight back, and face his king when it comes forward.
lesson-hold-pawn-1 = Against one pawn, keep your king in front of it. When you have to give way, go straight back. Then you can take the opposition whichever side his king comes.
lesson-hold-pawn-1-done = Whichever side his king comes, you can step in front of it.
lesson-hold-pawn-2 = Here he comes. Face him.

lesson-rook-pawn-tip = Against an edge pawn, run for the corner. If the pawn is yours, keep their king out of it.
lesson-rook-pawn-1 = A pawn on the a-file or h-file is the hardest to promote. If the defending king reaches the corner, nothing can drive him out. Every try ends in stalemate.
lesson-rook-pawn-2 = Get to the corner, or at least to the c-file, before you are shut out.
lesson-rook-pawn-3 = Now the pawn is yours. Shut the king out.

lesson-breakthrough-tip = If one pawn gets through, it does not matter how many you gave for it.
lesson-breakthrough-1 = A passed pawn has no enemy pawn ahead of it, on its own file or those beside. When the kings are far away, it is worth giving up other pawns to make one. Push the middle pawn, then a side one.
lesson-breakthrough-1-done = Nothing can stop the a-pawn now.
lesson-breakthrough-2 = Tap each pawn, white or black, that no enemy pawn can block or take on its way.
lesson-breakthrough-4 = Black threatens the same trick. One pawn move stops it.

lesson-outside-pawn-tip = Push the far pawn to lure their king away, then run your king to the other side.
lesson-outside-pawn-1 = A passed pawn far from the others can win even if it never promotes. It drags the enemy king away. Meanwhile yours eats the pawns that he left behind.
lesson-outside-pawn-2 = Each side has one passed pawn. Yours is further from the other pawns, and that is what wins.

lesson-queen-v-pawn-tip = Check until the king steps in front of his pawn. Then bring your own king one step, and repeat.
lesson-queen-v-pawn-1 = Against a pawn one step from promoting, give checks until its king has to stand in front of it. Here he already does, so the pawn cannot move. Use the time to bring your own king one step closer.
lesson-queen-v-pawn-1-done = The pawn was blocked, so you had a free move.
lesson-queen-v-pawn-2 = Your king is nearly there.
lesson-queen-v-pawn-3 = With an edge pawn it is different. If your queen keeps the king in the corner, he has no move.
lesson-queen-v-pawn-4 = A pawn on the c-file or f-file has a trick too. Where can your king go, so that taking the pawn is stalemate?
