fault-you-mate = Your { NAME($piece) } can then give checkmate.
fault-mate = { NAME($rival, form: "capital") }'s { NAME($piece) } can then give checkmate.
fault-you-force-mate =
    { $moves ->
        [one] You can then force checkmate in { $moves } move.
       *[other] You can then force checkmate in { $moves } moves.
    }
fault-forced-mate =
    { $moves ->
        [one] { NAME($rival, form: "capital") } can then force checkmate in { $moves } move.
       *[other] { NAME($rival, form: "capital") } can then force checkmate in { $moves } moves.
    }
fault-you-missed-mate = You could have given checkmate.
fault-missed-mate = { NAME($side, form: "capital") } could have given checkmate.
fault-you-missed-forced-mate =
    { $moves ->
        [one] You could have forced checkmate in { $moves } move.
       *[other] You could have forced checkmate in { $moves } moves.
    }
fault-missed-forced-mate =
    { $moves ->
        [one] { NAME($side, form: "capital") } could have forced checkmate in { $moves } move.
       *[other] { NAME($side, form: "capital") } could have forced checkmate in { $moves } moves.
    }
fault-you-stalemated = That leaves you no move: a draw by stalemate.
fault-stalemate = That leaves { NAME($rival) } no move: a draw by stalemate.
fault-poor-trade = It only got a { NAME($taken) }.
fault-you-have-tactic = You can answer with a { $tactic }
fault-tactic = { NAME($rival, form: "capital") } can answer with a { $tactic }
fault-you-missed-tactic = You missed a { $tactic }
fault-missed-tactic = { NAME($side, form: "capital") } missed a { $tactic }
fault-you-missed-capture = You could have won a { NAME($piece) }.
fault-missed-capture = { NAME($side, form: "capital") } could have won a { NAME($piece) }.
fault-you-win-material = You can then win pieces or pawns by force.
fault-material = { NAME($rival, form: "capital") } can then win pieces or pawns by force.
fault-you-missed-material = You could have won pieces or pawns by force.
fault-missed-material = { NAME($side, form: "capital") } could have won pieces or pawns by force.
fault-yours-taken = Your { NAME($piece) } can be taken by { NAME($rival) }'s { NAME($taker) }.
fault-you-take = { NAME($side, form: "capital") }'s { NAME($piece) } can be taken by your { NAME($taker) }.
fault-taken = { NAME($side, form: "capital") }'s { NAME($piece) } can be taken by { NAME($rival) }'s { NAME($taker) }.
fault-yours-won = Your { NAME($piece) } can be won.
fault-won = { NAME($side, form: "capital") }'s { NAME($piece) } can be won.
fault-fork = fork: one piece attacks two at once.
fault-pin = pin: a piece is stuck in front of a greater one.
fault-skewer = skewer: a piece must flee, and the one behind it falls.
fault-discovered-attack = discovered attack: one piece clears the way for another.
review-best-line = Best line: { $line }
review-accuracy = Accuracy
review-blunders = Blunders
review-answer = Answer
review-put-right = Put it right
review-moments = Key moments
review-next-moment = Next moment
review-finish = Finish
review-my-side = My side
review-best-play = Best play
review-play-best-short = Play best
review-play-best = Play the best move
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
review-no-moments = Neither side made a real mistake.
review-moment-count =
    { $count ->
        [one] { $count } key moment decided this game.
       *[other] { $count } key moments decided this game.
    }
review-too-short = It is too short for your accuracy chart.
review-opening = Opening: { $name }
review-looking = Looking at it…
review-best = Best: { $played }
review-good = Good: { $played }
review-inaccuracy = Inaccuracy: { $played }
review-their-inaccuracy = Their inaccuracy: { $played }
review-mistake = Mistake: { $played }
review-their-mistake = Their mistake: { $played }
review-blunder = Blunder: { $played }
review-their-blunder = Their blunder: { $played }
review-is-strongest = That is the strongest move for { NAME($side) }.
review-is-sound = That is a sound move for { NAME($side) }.
review-you-strongest = You played the strongest move.
review-you-sound = You played a sound move.
review-strongest = { NAME($side, form: "capital") } played the strongest move.
review-sound = { NAME($side, form: "capital") } played a sound move.
review-chances-fell = { NAME($side, form: "capital") }'s winning chances fell from { $was }% to { $is }%.
review-your-chances-fell = Your winning chances fell from { $was }% to { $is }%.
review-your-chances-rose = Your winning chances rose from { $was }% to { $is }%.
review-better = Better was { $better }.
review-challenge = Can you find a better move?
review-would-mate = That would be checkmate.
review-would-draw = That would be a draw.
review-you-mated = Checkmate: you won.
review-mated = Checkmate: { NAME($side) } won.
review-drawn = The game is drawn.
review-you-can-mate =
    { $moves ->
        [one] You can give checkmate in { $moves } move.
       *[other] You can give checkmate in { $moves } moves.
    }
review-can-mate =
    { $moves ->
        [one] { NAME($side, form: "capital") } can give checkmate in { $moves } move.
       *[other] { NAME($side, form: "capital") } can give checkmate in { $moves } moves.
    }
review-you-winning = Your position is winning.
review-winning = { NAME($side, form: "capital") }'s position is winning.
review-you-much-better = Your position is much better.
review-much-better = { NAME($side, form: "capital") }'s position is much better.
review-you-little-better = Your position is a little better.
review-little-better = { NAME($side, form: "capital") }'s position is a little better.
review-level-game = The game is about level.
review-best-next = Best next: { $best }.
review-line-from-here = Best line from here: { $line }
review-no-drills = You made no mistake that needs practice.
review-all-seen = You have seen every key moment.
review-drills-to-come =
    { $count ->
        [one] { $count } mistake from this game will come back as practice.
       *[other] { $count } mistakes from this game will come back as practice.
    }
review-paid-enough = Today's review gems are all paid. Open this review on another day to collect its own.
review-unpaid = Only the first review of a paid match earns gems or counts for a quest.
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
review-formats = Other chess apps can open these. PGN holds a whole game, and FEN a single position.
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
