# The coach's words, for a player who reads no notation and knows no jargon.
#
# $who and $owner are "you", "white" or "black". $piece and the other arguments of NAME are pieces, and a language
# with genders can select on them. $move is a move's name, from the first group: like notation, it is never inflected.

## The names of moves

coach-move = { NAME($piece) } to { $square }
coach-move-take = { NAME($piece) } takes { $square }
coach-move-en-passant = pawn takes { $square } en passant
coach-move-promote = pawn to { $square } for a { NAME($piece) }
coach-move-take-and-promote = pawn takes { $square } for a { NAME($piece) }
coach-move-castle-short = castling short
coach-move-castle-long = castling long

## The title of a move

coach-title-blunder =
    { $who ->
        [you] Blunder: { $move }
       *[other] { NAME($who) }'s blunder: { $move }
    }
coach-title-mistake =
    { $who ->
        [you] Mistake: { $move }
       *[other] { NAME($who) }'s mistake: { $move }
    }
coach-title-inaccuracy =
    { $who ->
        [you] Inaccuracy: { $move }
       *[other] { NAME($who) }'s inaccuracy: { $move }
    }
coach-title-slip =
    { $who ->
        [you] Slip: { $move }
       *[other] { NAME($who) }'s slip: { $move }
    }
coach-title-loose = Risky: { $move }
coach-title-no-defence = No way out: { $move }
coach-title-good = Good: { $move }
coach-title-theory = Book move: { $move }
coach-title-best = Best: { $move }
coach-title-find = Great move: { $move }
coach-title-forced = Forced: { $move }

## A move with nothing wrong

coach-only-good-move =
    { $who ->
        [you] You found the only good move.
       *[other] { NAME($who) } found the only good move.
    }
coach-only-legal-move = It was the only legal move.
coach-known-move = This is a well-known opening move.
coach-sound-move = There is nothing wrong with it.
coach-no-defence = The game was lost, whatever was played.

## Who stands better

coach-standing-won =
    { $who ->
        [you] Checkmate: you won.
       *[other] Checkmate: { NAME($who) } won.
    }
coach-standing-mates =
    { $who ->
        [you]
            { $moves ->
                [one] You can give checkmate next move.
               *[other] You can force checkmate in { $moves } moves.
            }
       *[other]
            { $moves ->
                [one] { NAME($who) } can give checkmate next move.
               *[other] { NAME($who) } can force checkmate in { $moves } moves.
            }
    }
coach-standing-winning =
    { $who ->
        [you] You are winning.
       *[other] { NAME($who) } is winning.
    }
coach-standing-much-better =
    { $who ->
        [you] You are doing much better.
       *[other] { NAME($who) } is doing much better.
    }
coach-standing-better =
    { $who ->
        [you] You are doing a little better.
       *[other] { NAME($who) } is doing a little better.
    }
coach-standing-level = The game is about level.
coach-chances-fell =
    { $who ->
        [you] Your winning chances fell from { $was }% to { $is }%.
       *[other] { NAME($who) }'s winning chances fell from { $was }% to { $is }%.
    }
coach-chances-rose =
    { $who ->
        [you] Your winning chances rose from { $was }% to { $is }%.
       *[other] { NAME($who) }'s winning chances rose from { $was }% to { $is }%.
    }

## A slip in a game that was decided

coach-lost-already =
    { $who ->
        [you] You were losing already, but there was a better try.
       *[other] { NAME($who) } was losing already, but there was a better try.
    }
coach-lost-already-drops =
    { $who ->
        [you] You were losing already, but this loses the { NAME($piece) }.
       *[other] { NAME($who) } was losing already, but this loses the { NAME($piece) }.
    }
coach-still-winning =
    { $who ->
        [you] You are still winning, but this makes it harder.
       *[other] { NAME($who) } is still winning, but this makes it harder.
    }

## What the other side can now do

coach-can-mate =
    { $who ->
        [you]
            { $moves ->
                [one] You can now give checkmate with { $move }.
               *[other] You can now force checkmate in { $moves } moves, starting with { $move }.
            }
       *[other]
            { $moves ->
                [one] { NAME($who) } can now give checkmate with { $move }.
               *[other] { NAME($who) } can now force checkmate in { $moves } moves, starting with { $move }.
            }
    }
coach-can-mate-slowly =
    { $who ->
        [you] You can now force checkmate, starting with { $move }.
       *[other] { NAME($who) } can now force checkmate, starting with { $move }.
    }
coach-unprotected =
    { $owner ->
        [you] Your { NAME($piece) } on { $square } is not protected, and the { NAME($taker) } on { $from } can take it.
       *[other] { NAME($owner) }'s { NAME($piece) } on { $square } is not protected, and the { NAME($taker) } on { $from } can take it.
    }
coach-worth-more =
    { $owner ->
        [you] Your { NAME($piece) } on { $square } can be taken by the { NAME($taker) } on { $from }, which is worth less.
       *[other] { NAME($owner) }'s { NAME($piece) } on { $square } can be taken by the { NAME($taker) } on { $from }, which is worth less.
    }
coach-outnumbered =
    { $owner ->
        [you] Your { NAME($piece) } on { $square } is not protected well enough, and the { NAME($taker) } on { $from } can take it.
       *[other] { NAME($owner) }'s { NAME($piece) } on { $square } is not protected well enough, and the { NAME($taker) } on { $from } can take it.
    }
coach-can-play =
    { $who ->
        [you] You can now play { $move }.
       *[other] { NAME($who) } can now play { $move }.
    }
coach-can-promote =
    { $who ->
        [you] After { $move }, your pawn from { $square } gets to become a queen.
       *[other] After { $move }, { NAME($who) }'s pawn from { $square } gets to become a queen.
    }
coach-can-win-piece =
    { $who ->
        [you] You can now play { $move }, and then win the { NAME($piece) } on { $square }.
       *[other] { NAME($who) } can now play { $move }, and then win the { NAME($piece) } on { $square }.
    }
coach-can-win-material =
    { $who ->
        [you] You can now play { $move }. In the moves that I expect next, that wins material.
       *[other] { NAME($who) } can now play { $move }. In the moves that I expect next, that wins material.
    }

## How a move let that happen

coach-ignores-threat = This does not deal with a threat.
coach-leaves-post = The { NAME($piece) } was guarding { $square }, and now it has left.
coach-opens-line = Moving the { NAME($piece) } opens a line for the other side's { NAME($attacker) }.
coach-losing-trade =
    { $who ->
        [you] The { NAME($taker) } can take back, so you lose a { NAME($given) } and get only a { NAME($taken) }.
       *[other] The { NAME($taker) } can take back, so { NAME($who) } loses a { NAME($given) } and gets only a { NAME($taken) }.
    }

## How a tactic works

coach-back-rank = The king is shut in on the back rank by its own pieces.
coach-fork = That is a fork: the { NAME($piece) } attacks the { NAME($first) } on { $first_square } and the { NAME($second) } on { $second_square } at once.
coach-pin = That uses a pin: the { NAME($pinned) } on { $square } is under attack, and stuck between the { NAME($piece) } and its own { NAME($behind) }.
coach-pinned-guard = That uses a pin: the { NAME($guard) } on { $square } cannot take back, since the { NAME($piece) } would then attack its king.
coach-skewer = That is a skewer: the { NAME($piece) } attacks the { NAME($front) }, and when it moves, takes the { NAME($behind) } behind it on { $square }.
coach-discovery = That is a discovered attack: it clears the way for the { NAME($piece) }, which attacks the { NAME($target) } on { $square }.
coach-removes-guard = That removes a defender: the { NAME($guard) } was protecting the { NAME($target) } on { $square }, which falls next.
coach-overload = The { NAME($guard) } has too much to do: if it takes back, it stops protecting the { NAME($target) } on { $square }.
coach-trapped = The { NAME($target) } on { $square } is then trapped: it is under attack, and has no safe square.

## A missed chance

coach-missed-mate =
    { $who ->
        [you]
            { $moves ->
                [one] You could have given checkmate.
               *[other] You could have forced checkmate in { $moves } moves.
            }
       *[other]
            { $moves ->
                [one] { NAME($who) } could have given checkmate.
               *[other] { NAME($who) } could have forced checkmate in { $moves } moves.
            }
    }
coach-missed-slow-mate =
    { $who ->
        [you] You could have forced checkmate.
       *[other] { NAME($who) } could have forced checkmate.
    }
coach-missed-piece =
    { $who ->
        [you] You could have won a { NAME($piece) }.
       *[other] { NAME($who) } could have won a { NAME($piece) }.
    }
coach-missed-promotion =
    { $who ->
        [you] You could have got a pawn through to become a queen.
       *[other] { NAME($who) } could have got a pawn through to become a queen.
    }
coach-missed-material =
    { $who ->
        [you] You had a strong move, which I expect would have won material.
       *[other] { NAME($who) } had a strong move, which I expect would have won material.
    }
coach-missed-fork =
    { $who ->
        [you] You could have won material with a fork.
       *[other] { NAME($who) } could have won material with a fork.
    }
coach-missed-pin =
    { $who ->
        [you] You could have won material with a pin.
       *[other] { NAME($who) } could have won material with a pin.
    }
coach-missed-skewer =
    { $who ->
        [you] You could have won material with a skewer.
       *[other] { NAME($who) } could have won material with a skewer.
    }
coach-missed-discovery =
    { $who ->
        [you] You could have won material with a discovered attack.
       *[other] { NAME($who) } could have won material with a discovered attack.
    }
coach-missed-defender =
    { $who ->
        [you] You could have won material by getting rid of a defender.
       *[other] { NAME($who) } could have won material by getting rid of a defender.
    }
coach-missed-trap =
    { $who ->
        [you] You could have trapped a piece.
       *[other] { NAME($who) } could have trapped a piece.
    }
coach-wrong-capturer = It is right to take there, but not with this { NAME($piece) }.
coach-missed-draw =
    { $who ->
        [you] You could have saved the game by forcing a draw.
       *[other] { NAME($who) } could have saved the game by forcing a draw.
    }

## Draws

coach-stalemates =
    { $who ->
        [you] You are not in check and have no move. That is stalemate, a draw.
       *[other] { NAME($who) } is not in check and has no move. That is stalemate, a draw.
    }
coach-repeats = The same position has now come up three times. That is a draw by repetition.
coach-dead-draw = Too little is left to give checkmate, so the game is a draw.
coach-fifty-moves = Fifty moves each have passed with no capture and no pawn move, so the game is a draw.
coach-allows-stalemate =
    { $who ->
        [you] You can now force a draw by stalemate, starting with { $move }.
       *[other] { NAME($who) } can now force a draw by stalemate, starting with { $move }.
    }
coach-allows-repetition =
    { $who ->
        [you] You can now force a draw by repetition, starting with { $move }.
       *[other] { NAME($who) } can now force a draw by repetition, starting with { $move }.
    }
coach-allows-perpetual =
    { $who ->
        [you] You can now draw by giving check again and again, starting with { $move }.
       *[other] { NAME($who) } can now draw by giving check again and again, starting with { $move }.
    }
coach-allows-dead-draw =
    { $who ->
        [you] You can now draw by leaving too little to give checkmate, starting with { $move }.
       *[other] { NAME($who) } can now draw by leaving too little to give checkmate, starting with { $move }.
    }
coach-allows-fifty-moves =
    { $who ->
        [you] You can now draw by the fifty-move rule, starting with { $move }.
       *[other] { NAME($who) } can now draw by the fifty-move rule, starting with { $move }.
    }

## The king

coach-loses-castling =
    { $who ->
        [you] You can no longer castle, so the king is harder to keep safe.
       *[other] { NAME($who) } can no longer castle, so the king is harder to keep safe.
    }
coach-king-in-centre =
    { $who ->
        [you] This leaves your king in the middle, where it is easier to attack.
       *[other] This leaves { NAME($who) }'s king in the middle, where it is easier to attack.
    }
coach-opens-shelter =
    { $who ->
        [you] That pawn was sheltering your king, which is now easier to attack.
       *[other] That pawn was sheltering { NAME($who) }'s king, which is now easier to attack.
    }
coach-exposes-king =
    { $who ->
        [you] You can now chase the king with checks, starting with { $move }.
       *[other] { NAME($who) } can now chase the king with checks, starting with { $move }.
    }

## The opening

coach-early-queen =
    { $who ->
        [you] The queen comes out early, while your smaller pieces are still at home.
       *[other] The queen comes out early, while { NAME($who) }'s smaller pieces are still at home.
    }
coach-same-piece-twice = The { NAME($piece) } moves again, while other pieces have not come out yet.
coach-pawns-before-pieces = This spends a move on a pawn, while pieces are still waiting to come out.
coach-loses-time =
    { $who ->
        [you] You can attack the { NAME($piece) } with { $move }, and gain time while it runs away.
       *[other] { NAME($who) } can attack the { NAME($piece) } with { $move }, and gain time while it runs away.
    }
coach-trap-scholars-mate = This allows Scholar's mate: the queen, protected by the bishop, gives checkmate on { $square }.
coach-trap-fools-mate = This allows Fool's mate: the queen gives checkmate from { $square }, along the open diagonal to the king.
coach-trap-legals-mate = This falls for Légal's mate: the queen was bait, and { $move } leads to checkmate.
coach-trap-fried-liver = This allows the Fried Liver Attack: { $move } gives up a knight to drag the king into the open.
coach-trap-blackburne-shilling = This falls for the Blackburne Shilling trap: the pawn was bait, and { $move } starts a strong attack.
coach-trap-noahs-ark = This falls for the Noah's Ark trap: { $move } chases the queen, and then the pawns shut in the bishop.
coach-trap-elephant = This falls for the Elephant trap: after { $move } the queen can be taken, but a bishop check wins it back with a piece to spare.
coach-trap-lasker = This falls for the Lasker trap: { $move } gives check, and if the king takes that pawn, the queen is lost.
coach-trap-englund = This falls for the Englund Gambit trap: { $move } pins the bishop to the king, and wins material.
coach-trap-petrov-copycat = This falls for the Copycat trap: { $move } uncovers a check and attacks the queen.
coach-trap-damiano = This falls for Damiano's trap: { $move } gives check, and wins the rook or hunts the king.

## The ending

coach-loses-opposition = This loses the opposition: when the kings face each other, the one that has to move must give way.
coach-leaves-square =
    { $who ->
        [you] Your king is now too far away to catch the pawn on { $square }.
       *[other] { NAME($who) }'s king is now too far away to catch the pawn on { $square }.
    }
coach-gives-passed-pawn =
    { $who ->
        [you] You get a passed pawn on { $square }: no enemy pawn can block or take it on its way.
       *[other] { NAME($who) } gets a passed pawn on { $square }: no enemy pawn can block or take it on its way.
    }
coach-idle-king =
    { $who ->
        [you] This leaves your king out of play. With so few pieces left, it should join in.
       *[other] This leaves { NAME($who) }'s king out of play. With so few pieces left, it should join in.
    }
coach-trades-when-behind =
    { $who ->
        [you] You are behind in material, and trading pieces leaves less to fight back with.
       *[other] { NAME($who) } is behind in material, and trading pieces leaves less to fight back with.
    }
coach-trades-into-pawn-ending =
    { $who ->
        [you] This trades off the last pieces, and with only pawns left you do worse.
       *[other] This trades off the last pieces, and with only pawns left { NAME($who) } does worse.
    }
coach-avoids-trade =
    { $who ->
        [you] You are ahead in material, and pass up a trade that would make winning easier.
       *[other] { NAME($who) } is ahead in material, and passes up a trade that would make winning easier.
    }

## The line on the board, where no reason is proved

coach-line-wins =
    { $who ->
        [you] The best answer is { $move }. In the moves that I expect next, you win material.
       *[other] The best answer is { $move }. In the moves that I expect next, { NAME($who) } wins material.
    }
coach-line-even = It loses no material soon, but there was a better move. I expect the answer { $move }.
coach-line-costly = It may gain some material, but there was a better move. I expect the answer { $move }.
coach-lead-shrinks =
    { $who ->
        [you] You are still doing better, but by less than before.
       *[other] { NAME($who) } is still doing better, but by less than before.
    }
coach-its-line-wins = In the moves that I expect next, it wins material.
coach-its-line-holds = It leaves a better position, and loses nothing in the moves that I expect next.
coach-its-line-costs = It may cost some material, but it leaves a better position than the move played.

## What a good move does

coach-better-was = Better was { $move }.
coach-it-mates =
    { $moves ->
        [one] That is checkmate.
       *[other] It forces checkmate in { $moves } moves.
    }
coach-it-mates-on-back-rank =
    { $moves ->
        [one] That is checkmate: the king is shut in on the back rank.
       *[other] It forces checkmate on the back rank in { $moves } moves.
    }
coach-it-mates-slowly = It forces checkmate.
coach-it-takes-free = It takes a { NAME($piece) } that nothing protects.
coach-it-takes-dearer = It takes a { NAME($piece) } with a { NAME($taker) }, which is worth less.
coach-it-wins-piece = It wins the { NAME($piece) } on { $square }.
coach-it-promotes = The pawn reaches the last rank and becomes a piece.
coach-it-will-promote = The pawn from { $square } goes on to become a queen.
coach-it-wins-material = In the moves that I expect next, it wins material.
coach-it-takes-back = It takes back, capturing the { NAME($piece) }.
coach-it-forces-stalemate = It leads to a draw by stalemate.
coach-it-checks-for-ever = It draws by giving check again and again.
coach-it-repeats = It leads to a draw by repetition.
coach-it-leaves-too-little = It leads to a draw, with too little left to give checkmate.
coach-it-reaches-fifty-moves = It leads to a draw by the fifty-move rule.
coach-it-stops-mate = It defends against the checkmate on { $square }.
coach-it-escapes = It moves the { NAME($piece) } out of danger.
coach-it-defends = It protects the { NAME($piece) } on { $square }.
coach-it-blocks-check = It blocks the check.
coach-it-blocks = It blocks the attack on the { NAME($piece) } on { $square }.
coach-it-takes-attacker = It takes what was attacking the { NAME($piece) }.
coach-it-leaves-check = It gets the king out of check.
coach-it-threatens-mate = It threatens checkmate on { $square }.
coach-it-attacks = It attacks the { NAME($piece) } on { $square }.
coach-it-trades = It is an even trade: a { NAME($given) } for a { NAME($taken) }.
coach-it-takes = It takes the { NAME($piece) } on { $square }.
coach-it-castles = It tucks the king away and brings a rook into play.
coach-it-develops = It brings a { NAME($piece) } into play.
coach-it-pushes-passed-pawn = It pushes a passed pawn, which no pawn can stop.
coach-it-takes-opposition = It takes the opposition: the kings face each other, and the other side has to move.
coach-it-activates-king = It brings the king towards the middle, where it can help.
coach-it-takes-centre = It puts a pawn in the middle of the board.
coach-it-takes-open-file = It puts the rook on a file with no pawns in its way.
coach-it-takes-otherwise = It makes the same capture, and that { NAME($piece) } is the better one to do it.
coach-it-finds-better-square = That is a better square for the { NAME($piece) }.
coach-it-checks = It gives check.
coach-it-keeps-safe = It keeps the { NAME($piece) } safe.

## A retry or a drill

coach-task-mate =
    { $moves ->
        [one] Find the checkmate.
       *[other] Find the checkmate in { $moves } moves.
    }
coach-task-stop-mate = { NAME($side) } threatens checkmate. Stop it.
coach-task-save = Your { NAME($piece) } on { $square } is in danger. Save it.
coach-task-win-material = Find the move that wins material.
coach-task-improve = Find a better move for { NAME($side) }.
coach-try-solved = You found it.
coach-try-continue = Yes. Now finish it.
coach-try-costly = That does it, but at too high a price.
coach-try-no-mate =
    { $moves ->
        [one] That is not checkmate.
       *[other] That does not force checkmate in { $moves } moves.
    }
coach-try-still-mate = That does not stop checkmate.
coach-try-not-saved = That does not save the { NAME($piece) }.
coach-try-wins-too-little = That misses the best chance to win material.
coach-try-not-best = There is a better move.
coach-answer = The answer is { $move }.

## A hint

coach-look-mate =
    { $moves ->
        [one] Look for checkmate.
       *[other] You can force checkmate. Look at the squares around the king.
    }
coach-look-capture = Look at everything that you can take.
coach-look-forcing = There may be material to win. Look at checks, captures and attacks.
coach-look-pawn = Look for a pawn that could become a queen.
coach-look-fork = Look for a move that attacks two pieces at once.
coach-look-pin = Look for a piece that is stuck in front of a more important one.
coach-look-skewer = Look for two pieces on one line.
coach-look-discovery = Look for a piece of yours that stands in the way of another.
coach-look-defender = Look for a piece that has only one protector.
coach-look-trap = Look for a piece that has nowhere to run.
coach-look-take-back = Something of yours was just taken. Can you take back?
coach-look-draw = Look for a way to force a draw.
coach-look-stop-mate = Your opponent threatens checkmate. Look for a defence.
coach-look-check = You are in check. You may move the king, block, or take the attacker.
coach-look-danger = Something of yours is under attack. Find it.
coach-look-attack = Look for a move that your opponent has to answer.
coach-look-trade = Look at your captures.
coach-look-castle = Think about making your king safe.
coach-look-develop = Look for a piece that has not come out yet.
coach-look-king = With so few pieces left, your king can join in.
coach-look-centre = Think about the middle of the board.
coach-look-open-file = Look for a file with no pawns on it.
coach-look-quiet = The best move here is a quiet one. What could stand on a better square?
coach-hint-piece = Move the { NAME($piece) } on { $square }.
coach-hint-move = Play { $move }.

## The threat

coach-threat =
    { $who ->
        [you] You have a threat: { $move }.
       *[other] { NAME($who) } has a threat: { $move }.
    }
coach-threat-check =
    { $who ->
        [you] You are in check, and that comes first.
       *[other] { NAME($who) } is in check, and that comes first.
    }
coach-threat-none =
    { $who ->
        [you] I see no threat of yours to give checkmate or to win something at once.
       *[other] I see no threat by { NAME($who) } to give checkmate or to win something at once.
    }

## Key moments

coach-moment-find = A great move
coach-moment-turn = A turning point
coach-moment-mate-allowed = Checkmate allowed
coach-moment-mate-missed = A missed checkmate
coach-moment-piece-left = A { NAME($piece) } left to be taken
coach-moment-piece-missed = A { NAME($piece) } was there to take
coach-moment-chance-missed = A missed chance
coach-moment-repeats =
    { $moves ->
        [one] The same thing came up on one more move.
       *[other] The same thing came up on { $moves } more moves.
    }

## The takeaway

coach-takeaway-clean = A careful game
coach-advice-clean = You made no big mistake. Keep checking each move before you play it.
coach-takeaway-unnamed = Compare two moves
coach-advice-unnamed = When you see a good move, look for one more, and picture the best answer to each.
coach-takeaway-count = 
    { $moves ->
        [one] This kind of mistake cost you most in this game.
       *[other] This kind of mistake cost you most in this game. You made it { $moves } times.
    }
coach-topic-hanging-pieces = Keeping pieces safe
coach-advice-hanging-pieces = Before you let go of a piece, ask what your opponent could take next.
coach-topic-threats = Seeing threats
coach-advice-threats = After each of your opponent's moves, ask what it attacks.
coach-topic-free-pieces = Taking free pieces
coach-advice-free-pieces = On every turn, look at everything that you can take.
coach-topic-counting-trades = Counting a trade
coach-advice-counting-trades = Count before you take: a pawn is 1, a knight or bishop 3, a rook 5 and the queen 9.
coach-topic-stopping-mate = Stopping checkmate
coach-advice-stopping-mate = Before you move, look at every check that your opponent would have.
coach-topic-back-rank = The back rank
coach-advice-back-rank = Before your rooks leave the back rank, give your king a square to step to.
coach-topic-finding-mate = Finding checkmate
coach-advice-finding-mate = When the other king has few squares, try every check first.
coach-topic-forks = Forks
coach-advice-forks = Watch for squares from which one piece attacks two.
coach-topic-pins = Pins
coach-advice-pins = Watch for pieces that stand in line with a king or queen.
coach-topic-skewers = Skewers
coach-advice-skewers = Watch for a king or queen with another piece behind it.
coach-topic-discovered-attacks = Discovered attacks
coach-advice-discovered-attacks = See what a bishop, rook or queen would hit if a piece stepped aside.
coach-topic-defenders = Attacking the defender
coach-advice-defenders = When a piece has only one protector, ask whether that can be taken or drawn away.
coach-topic-trapped-pieces = Trapped pieces
coach-advice-trapped-pieces = Count the safe squares of any piece that is hemmed in, yours or theirs.
coach-topic-forcing-lines = Looking one move further
coach-advice-forcing-lines = Follow each check, capture and attack to its end before you choose.
coach-topic-passed-pawns = Passed pawns
coach-advice-passed-pawns = When no pawn can stop a pawn, count its steps to the last rank.
coach-topic-avoiding-draws = Not letting a win slip
coach-advice-avoiding-draws = When you are winning, leave the other king a move and do not repeat the position.
coach-topic-saving-draws = Saving a draw
coach-advice-saving-draws = When you are losing, look for endless checks or a stalemate.
coach-topic-king-safety = A safe king
coach-advice-king-safety = Castle early, and leave the pawns in front of your king where they are.
coach-topic-development = Bringing pieces out
coach-advice-development = Bring out each knight and bishop once, to a square where it cannot be chased.
coach-topic-opening-traps = Opening traps
coach-advice-opening-traps = In the first moves, watch f7 and f2, and think twice about a free pawn.
coach-topic-opposition = The opposition
coach-advice-opposition = With only pawns left, face the other king with one square between, so that it must give way.
coach-topic-active-king = Using the king
coach-advice-active-king = Once the queens are gone, walk your king towards the middle.
coach-topic-when-to-trade = When to trade
coach-advice-when-to-trade = Trade pieces when you are ahead, and keep them when you are behind.

## An impossible position in the editor

coach-setup-no-king = { NAME($side) } needs a king.
coach-setup-extra-king = { NAME($side) } can have only one king.
coach-setup-pawn-on-back-rank = A pawn cannot stand on { $square }, or anywhere on the first or last rank.
coach-setup-too-many-pieces = { NAME($side) } has more pieces than could be had, even by promoting pawns.
coach-setup-waiting-side-in-check = { NAME($side) } is in check, so it must be { NAME($side) }'s move.
coach-setup-impossible-check = No move could have given all of those checks at once.

## How common a move is, by the human model

coach-crowd-errs = About { $tenths } in 10 players rated { NUMBER($rating, useGrouping: "false") } would play this too.
coach-crowd-finds = Only about { $tenths } in 10 players rated { NUMBER($rating, useGrouping: "false") } would find this.
coach-crowd-misses = Few players rated { NUMBER($rating, useGrouping: "false") } would find this.
coach-try-answered = There is a better move. { NAME($side, form: "capital") } answers this one with { $move }.
