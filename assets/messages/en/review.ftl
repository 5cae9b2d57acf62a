review-best-line = I expect: { $line }
review-accuracy = Accuracy
review-blunders = Blunders
review-answer = Answer
review-put-right = Put it right
review-moments = Key moments
review-next-moment = Next moment
review-finish = Finish
review-my-side = My side
review-best-play = Best play
review-play-best-short = Top move
review-back-to-game = Back to the game
review-delete-rated = Its drills, and its part in your rating and charts, go with it.
review-delete-unrated = Its drills and its place in your accuracy chart go with it.
review-delete-keeps = You keep the gems and crowns that it won.
review-delete-final = This cannot be undone.
review-delete-title = Delete this game?
review-to-move = { NAME($side, form: "capital") } to move
review-play-any = Play any move, and the coach will judge it.
review-analysing = Analysing move { $number } of { $count }
review-while-waiting = You can step through the moves while you wait.
review-your-accuracy = Your accuracy: { $percent }%
review-ready = The review is ready
review-no-moments = There is no key moment to go over.
review-too-short = It is too short for your accuracy chart.
review-opening = Opening: { $name }
review-looking = Looking at it…
review-good = Good: { $played }
review-better = Better was { $better }.
review-challenge = That move is taken back. Find a better one.
review-best-next = Best for { NAME($side) } now: { $best }.
review-no-drills = You made no mistake that needs practice.
review-all-seen = You have seen every key moment.
review-drills-to-come =
    { $count ->
        [one] { $count } position from this game will come back as practice.
       *[other] { $count } positions from this game will come back as practice.
    }
review-paid-enough = Today's review gems are all paid. Open this review on another day to collect its own.
review-unpaid = Gems and quests come only from the first review of a match that earned gems.
review-done = Review done
review-do-drills =
    { $drills ->
        [one] Do { $drills } drill
       *[other] Do { $drills } drills
    }
review-chances = Winning chances
review-graph-short = { NAME($side, form: "capital") }'s chances
review-graph = { NAME($side, form: "capital") }'s winning chances, move by move
review-your-graph-short = Your chances
review-your-graph = Your winning chances, move by move
review-graph-top = Winning
review-graph-bottom = Losing
review-graph-middle = Level
review-side-chances = { NAME($side, form: "capital") } { $percent }%
review-balance = winning chances
review-save-game = Save the game as PGN
review-copy-game = Copy the game as PGN
review-save-moves = Save these moves as PGN
review-copy-moves = Copy these moves as PGN
review-copy-position = Copy this position as FEN
review-play-from-here = Play a bot from here
review-copy-analysis = Copy this analysis as PGN
review-formats = Other chess apps open a game as PGN, and a position as FEN.
review-game-copied = The game is copied.
review-moves-copied = The moves are copied.
review-position-copied = The position is copied.
review-deleted = The game is deleted.
review-title = Review
review-moment = Key moment { $number } of { $count }
review-analysis = Analysis
review-analysis-how = Move either side
review-mistakes = Mistakes
review-inaccuracies = Inaccuracies
review-why = Why?
review-moment-line = Move { $number }: { $title }
review-takeaway = For your next game
review-menu = This game
review-trying = What if?
