puzzle-title = Puzzles
drill-count-due =
    { $drills ->
        [one] { $drills } drill due
       *[other] { $drills } drills due
    }
exercise-well-done = Well done!
drill-retry = Retry
drill-title = Drill { $number } of { $count }
drill-early-title = Practice { $number } of { $count }
drill-source = From your game with { $opponent }
drill-next = Next drill
drill-back = Back to the review
drill-judging-title = Let me see…
drill-judging = Checking your move.
drill-also-works = That works. The coach's own choice was { $best }.
drill-right = Right: { $played }
drill-your-mistake = Your mistake was { $mistake }.
drill-mistake = { NAME($side, form: "capital") }'s mistake was { $mistake }.
drill-task = Find a better move for { NAME($side) }
exercise-threat = What do they threaten?
exercise-threat-how = See what their last move attacks
exercise-force = What can you force?
exercise-force-how = Try each check and capture
exercise-safety = Is your move safe?
exercise-safety-how = Find their best answer to it
exercise-method = Before you move
puzzle-reveal = Solution
puzzle-next = Next puzzle
drill-reveal = Show the answer
puzzle-themes = Themes
puzzle-analyse = Analyse
puzzle-set-aside = That puzzle waits for you under { $theme }.
exercise-wrong = Not { $played }
puzzle-notation = In notation: { $line }
puzzle-wrong = Try again, or take a hint.
puzzle-solved-late = You got there
puzzle-solution = The solution
puzzle-right-so-far = Right so far
puzzle-go-on = Find { NAME($side) }'s next move.
puzzle-last-move = { NAME($side, form: "capital") } just moved the { NAME($piece) } to { $square }.
puzzle-side = You play { NAME($side) }
puzzle-task = Find the strongest answer.
puzzle-rated = Rated about { NUMBER($rating, useGrouping: "false") }
puzzle-new-rating = Rating { $rating }
puzzle-idea-mate-1 = Checkmate: the king is attacked and has no escape.
puzzle-idea-mate-2 = Checkmate in two moves, against any defence.
puzzle-idea-mate-3 = Checkmate in three moves, against any defence.
puzzle-idea-back-rank = Back-rank mate: the king is shut in by his own pieces.
puzzle-idea-hanging = A piece was left unprotected.
puzzle-idea-promotion = Promotion: a pawn reaches the far side.
puzzle-idea-sacrifice = Sacrifice: give something up to get more.
puzzle-idea-mate = A forced checkmate, against any defence.
puzzle-idea-advantage = One move comes out well ahead.
theme-all = All themes
theme-mate = Mate in { $moves }
theme-back-rank = Back-rank mate
theme-fork = Fork
theme-pin = Pin
theme-skewer = Skewer
theme-discovered-attack = Discovered attack
theme-hanging = Hanging piece
theme-promotion = Promotion
theme-sacrifice = Sacrifice
theme-advantage = Winning move
theme-endgame = Endgame
theme-title = Practise a theme
puzzle-rating-change = { NUMBER($rating, useGrouping: "false") } ({ $change })
puzzle-rating = Puzzle rating
puzzle-streak = Solved in a row
puzzle-count = Solved in all
drill-learned = You have learned this one
drill-due = Solve it unaided to earn a tick
drill-tomorrow = It comes back tomorrow
drill-later =
    { $days ->
        [one] It comes back in { $days } day
       *[other] It comes back in { $days } days
    }
drill-interval =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
drill-mated = That is checkmate.
puzzle-idea-fork = Fork: one piece attacks two at once.
puzzle-idea-pin = Pin: a piece is stuck in front of a greater one.
puzzle-idea-skewer = Skewer: a piece must flee, and the one behind it falls.
puzzle-idea-discovered = Discovered attack: one piece clears the way for another.
puzzle-task-defence = { NAME($side, form: "capital") } has a threat. Find the one move that meets it.
puzzle-idea-defence = Defence: see the threat, and meet it without losing anything else.
puzzle-repeat = You missed this one before. It does not change your rating.
theme-defence = Defence
theme-opening = Opening
theme-pawn-endgame = Pawn ending
theme-rook-endgame = Rook ending

## Any exercise

exercise-best = Find the best move
exercise-you-play = You play { NAME($side) }.
exercise-last-move = { NAME($side, form: "capital") } played { $played }.
exercise-proposed = You are { NAME($side) }, and thinking of { $played }.
exercise-how-to-tap = Tap each square in turn.
exercise-how-to-step = Tap a marked square to move there.
exercise-how-to-move = Tap a white piece, and then where it should go.
exercise-cannot-go = That piece cannot go there.
exercise-moves-left =
    { $moves ->
        [one] { $moves } move left
       *[other] { $moves } moves left
    }
exercise-pass = I don't know
exercise-not-that = Not that one
exercise-again = Try again. The task: { $task }
exercise-unmet = That does not do what is asked.
exercise-no-check = That is not check, so it cannot be checkmate.
exercise-escapes-taking = That is check, but the { NAME($piece) } takes your piece.
exercise-escapes-walking = That is check, but the king gets away to { $square }.
exercise-escapes = That is check, but { NAME($side) } gets out of it with { $reply }.
exercise-stalemate = { NAME($side, form: "capital") } has no move and is not in check. That is stalemate, and only a draw.
exercise-barred = An enemy attacks that square, so your king may not go there.
exercise-taken = The black { NAME($taker) } can take your { NAME($piece) } then.
exercise-too-slow = From there, you cannot finish in the moves that are left.
exercise-outrun = After Black's answer, you can no longer win in time.
exercise-hint-square = The ring marks one of them.
exercise-hint-piece = Move the piece in the ring.
exercise-hint-threat = { NAME($side, form: "capital") } threatens { $threat }.
exercise-hint-arrow = Follow the arrow.
exercise-mated = Checkmate!
exercise-mated-why = The king is attacked, and has no way out.
exercise-gain = 
    { $points ->
        [one] Counting every capture, by both sides, you gain { $points } point.
       *[other] Counting every capture, by both sides, you gain { $points } points.
    }
exercise-held = You have kept the game from being lost.
exercise-converted = From here the win is simple.
exercise-threat-met = You stopped { NAME($side) }'s threat: { $threat }.
exercise-answer-is = The answer: { $answer }
exercise-answer-was = The move to find was { $played }.
exercise-answer-shown = The board shows the answer.

## Play-outs

playout-restart = Start again
playout-next = Another start
playout-out-title = Out of moves
playout-out = Start again, and take a hint whenever you are unsure of the next step.
playout-repeated = The same position comes up for the third time, which is a draw.
playout-taken = { NAME($side, form: "capital") } takes your { NAME($piece) }.
playout-promoted = { NAME($side, form: "capital") } promotes a pawn, and you cannot take it.
playout-loses = { NAME($side, form: "capital") } is winning after that.
playout-drawn = That lets { NAME($side) } hold a draw.
method-mate = There is checkmate in one move.
method-save-piece = The king attacks a piece that nothing protects. Move it to safety.
method-shrink-box = The shaded squares are the king's box. Make it smaller, without giving check.
method-check = This is the moment for a check.
method-bring-king = Bring your king closer to the other king.
method-wait = Make a waiting move that keeps the shaded box as it is. Then the king has to move.
method-opposition = Take the opposition: face the other king, with one square between.
method-king-first = The king moves now, and the pawns wait.
method-push-pawn = It is time to move a pawn.
method-stay-in-front = Keep your king on the pawn's file, in front of it.
method-take = There is something to take.

## The trainers

train-title = Train
train-daily = Daily puzzle
train-daily-about = A new one every day
train-daily-done = Done for today
train-strikes = Three strikes
train-strikes-about = Harder and harder, until you miss three
train-endings = Endings
train-endings-about = Play them out from random starts
train-openings = Openings
train-openings-about = Choose a few, and learn each move
train-openings-chosen = { $openings } chosen
strikes-solved = { $puzzles } solved
strikes-over = Three strikes
strikes-record = A new best!
strikes-this-run = Solved
strikes-again = Run again
openings-how = Choose one for each job. Its lines join your daily plan, and come back until you know them.
openings-as-white = As White
openings-against = As Black, against { $opening }
openings-seen = { $seen } of { $lines } lines played
openings-due = { $lines } due
openings-learn = Learn this one
openings-drop = Put aside
opening-new = A new move
opening-recall = What do you play here?
opening-play = Play { $played }.
opening-other = That is not the move in your repertoire.
opening-why = Why { $played }?
opening-line-done = That is the whole line
opening-next = Next line
repertoire-italian = Italian Game
repertoire-italian-about = Pawn to e4, quick development, and a bishop aimed at f7. Open, natural play.
repertoire-london = London System
repertoire-london-about = Pawn to d4, and much the same safe setup whatever Black does.
repertoire-open-game = Open Game
repertoire-open-game-about = Answer with pawn to e5, and keep an equal share of the centre.
repertoire-caro-kann = Caro-Kann Defense
repertoire-caro-kann-about = Pawns to c6 and d5. Solid, with few early traps to fear.
repertoire-queens-gambit = Queen's Gambit Declined
repertoire-queens-gambit-about = Hold d5 with pawn to e6, develop, and castle early.
exercise-pawn-takes = Black pawns take one square diagonally down.
