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
puzzle-wrong = You have something better. Try again, or take a hint.
puzzle-solved-late = You got there
puzzle-then = { $first }, then { $second }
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
puzzle-idea-sacrifice = Sacrifice: give up a piece to get more.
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
