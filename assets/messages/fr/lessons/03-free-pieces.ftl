lesson-free-piece-tip = After every enemy move, look at everything that you can take.
lesson-free-piece-1 = A piece that nobody protects is free, or hanging: you take it, and nothing takes back. Pieces and pawns are called material. You win material when you take more points than you lose.
lesson-free-piece-1-done = Three points for nothing. Most beginners' games are decided just like this.
lesson-free-piece-2 = The yellow squares show Black's last move. Is that piece protected? In later exercises you may play Black: the board then turns round, so your pawns still go up.

lesson-protected-tip = Before you take, look for an enemy that could take back.
lesson-protected-1 = Not everything that you can take is free. The pawn on c6 protects the knight on d5, but nothing protects the bishop.
lesson-protected-1-done = The bishop was free. Taking the knight would have cost you a rook.
lesson-protected-2 = Go through the black pieces and pawns one by one, leaving out the king. Tap each one that no other black piece protects.

lesson-long-range-tip = Run your eye along every line of your bishops, rooks and queen.
lesson-long-range-1 = Bishops, rooks and queens can take from the far side of the board. These are the captures that people miss. Follow each of your lines to its very end.
lesson-long-range-2 = Pieces can take sideways and backwards too.

lesson-cheap-takes-dear-tip = Count what you take, and subtract what you lose.
lesson-cheap-takes-dear-1 = A protected piece is still worth taking if you take it with something cheaper. Your bishop is worth 3 and the rook 5. Black takes back, and you are still 2 points up.
lesson-cheap-takes-dear-2 = A pawn is worth only 1, so it gains from taking any other piece, protected or not.

lesson-take-back-tip = When something of yours is taken, look for a way to take back.
lesson-take-back-1 = When Black takes one of your pieces, look at that square first. If you can take back, it was only a trade: one piece each. If you forget, it was a gift.
lesson-take-back-1-done = A knight for a bishop: 3 points each, so the trade is even.
lesson-take-back-2 = It is check, but do not just run. See who else can deal with it.

lesson-best-capture-tip = List every capture before you choose one.
lesson-best-capture-1 = When you see a good capture, look for a better one. Your knight can take a bishop, but your rook can take more.
lesson-best-capture-2 = A pawn is on offer, and so is something bigger.

lesson-counting-tip = Count attackers, count protectors, and then count the points.
lesson-counting-1 = With more attackers than protectors, you get the last capture. Only one black piece protects the knight on d5. Tap your two pieces that attack it.
lesson-counting-2 = Two against one. Take with your cheapest attacker first.
lesson-counting-3 = Two attackers and two protectors. Play the captures through in your head.

lesson-trades-tip = Add up both sides of a trade before you start it.
lesson-trades-1 = A trade is good when you take more points than you give. Picture the capture that the arrow shows, and then Black's answer. Who takes more points?
lesson-trades-2 = A bishop and a knight are each worth 3.
lesson-trades-3 = You have two attackers against one protector, but your queen has to go in first.

lesson-your-loose-pieces-tip = Know which of your pieces are unprotected, on every move.
lesson-your-loose-pieces-1 = Your opponent hunts for free pieces too. Before you look at theirs, know which of yours have no protector. Pawns count, but leave out the king.
lesson-your-loose-pieces-2 = Your bishop has no protector, and the rook is ready to take it next move. That is called a threat. Move the bishop or protect it.
