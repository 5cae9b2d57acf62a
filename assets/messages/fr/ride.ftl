ride-title = Knight Ride
ride-best = Best { $score }
ride-daily-ridden = You have ridden today's five levels. New ones come at midnight.
ride-daily-spent = Today's try ended with { $done } of { $levels } levels done. New ones come at midnight.
ride-copy = Copy result
ride-copied = Your result is copied.
ride-shared = Gachamate Daily Ride { $date }: { $score } { $levels }
ride-score-said = You scored { $score } of a possible { $par }: { $stars } of 3 stars.
ride-at-par = Par! No route scores more.
ride-life-lost = { $percent }% of par was not enough: a life lost
ride-share-of-par = { $percent }% of par, the best possible { $par }
ride-times-moves =
    { $moves ->
        [one] × { $moves } move
       *[other] × { $moves } moves
    }
ride-times-two = × 2 all taken
ride-guide-capture = Your knight jumps in an L. Tap the pawn to capture it.
ride-guide-streak = A capture gives your move back. Take the bishop to make a streak.
ride-guide-danger = Striped squares are attacked, and cost a point. Land on one without stripes.
ride-guide-queen = The queen is worth 9. Take her, and the board is clean.
ride-guide-flag = Now ride to the flag. Every move left multiplies your points.
ride-guide-done = Well ridden!
ride-gift = A gift for you
ride-gift-how = Reach the flag to open it
ride-first = Your first ride
ride-open-gift = Open your gift
ride-scored = Scored: { $score }
ride-forecast = Score if you finish now: { $score }
ride-forecast-range = Score if you finish now: { $least }–{ $most }
ride-must-capture = Capture to finish
ride-out-of-reach = Flag out of reach
ride-points = Points
ride-moves-left = Moves left
ride-streak = Streak
ride-need = Need { $quota }
ride-stake = Score { $quota } or more, or lose a life.
ride-golden-short = A golden level: double gems.
ride-golden = A golden level: its stars pay double gems.
ride-flag-away =
    { $moves ->
        [one] The flag is { $moves } move away.
       *[other] The flag is { $moves } moves away.
    }
ride-far-piece =
    { $points ->
        [one] The { NAME($piece) } on { $square } is worth { $points } point. It is not a knight's move away.
       *[other] The { NAME($piece) } on { $square } is worth { $points } points. It is not a knight's move away.
    }
ride-far-square = A knight moves in an L. Tap a square with a white edge.
ride-no-moves = No moves are left.
ride-arrived = You reached the flag.
ride-running-out = Running out ends the run.
ride-clean = A clean board scores double.
ride-keep-streak = Capture again for a streak bonus of { $bonus }.
ride-pieces-left =
    { $pieces ->
        [one] { $pieces } piece left to take.
       *[other] { $pieces } pieces left to take.
    }
ride-reminder-capture = A capture gives the move back
ride-reminder-streak = Captures in a row add 2, 3, 4…
ride-reminder-attack = An attacked square costs 1 point
ride-reminder-flag = The flag scores points × moves left
ride-reminder-clean = Taking every piece doubles it
ride-scoring = Scoring
ride-gauntlet-about = Three lives. Each level asks for more of its best possible score, from 30% to 90%.
ride-classic-about = No lives to lose. Ride until you run out of moves, or retire with your score.
ride-daily-tab = Daily
ride-daily-about = Five levels, the same for everyone today. You get one try.
ride-todays-score = Today's score
ride-todays-ride = Today's ride
ride-high-score = High score
ride-other-day = Your ride of { $date } is unfinished. Today has five new levels.
ride-other-run = Another run is in progress. Finish it or retire from it to start this one.
ride-finish-old = Finish { $date }
ride-resume = Resume { $kind }, level { $level }
ride-start-today = Ride today's
ride-start = Ride
ride-gauntlet = Gauntlet
ride-classic = Classic
ride-daily = Daily Ride
ride-dealing = Laying out the level…
ride-level-of = Level { $level } of { $levels }
ride-daily-of = Daily Ride, { $date }
ride-retire = Retire
ride-danger = Danger
ride-rules = Rules
ride-modes = Modes
ride-see-run = See the run
ride-next-level = Next level
ride-level-said = Level { $level }. Ride from { $from } to { $to }.
ride-watch = Watch the best route
ride-replay =
    The best route scores { $par }.
    Move { $made } of { $moves }
ride-retire-old = The ride of { $date } ends with { $done } of { $levels } levels done and a score of { $score }.
ride-retire-daily = This is today's only try. It ends with { $done } of { $levels } levels done and a score of { $score }, and new levels come at midnight.
ride-retire-run = The run ends, and you keep its score of { $score }. This level does not count.
ride-retire-title = Retire?
ride-on = Ride on
ride-replace-title = Start today's ride?
ride-replace-text = Your unfinished ride of { $date } ends here.
ride-replace-yes = Start
ride-replace-no = Not yet
ride-rule-capture-title = Capture for points
ride-rule-capture = Pawn 1, knight or bishop 3, rook 5, queen 9. Each capture gives its move back.
ride-rule-streak-title = Keep a streak going
ride-rule-streak = The second capture in a row adds 2 more, the third adds 3, and so on.
ride-rule-attacks-title = Mind the attacks
ride-rule-attacks = Enemies never move, but landing where one attacks costs a point.
ride-rule-flag-title = Finish on the flag
ride-rule-flag = Score points × moves left, doubled if no piece remains. Run out of moves and the run ends.
ride-end-said = { $reason }. The run scored { $score }.
ride-new-high-score = A new { $kind } high score
ride-old-high-score = { $kind } high score: { $score }
ride-levels = Levels
ride-stars = Stars
ride-pars = At par
ride-end-moves = Out of moves
ride-end-lives = Out of lives
ride-end-daily = All five levels ridden
ride-end-retired = Retired
ride-again = Ride again
ride-try-gauntlet = Try the Gauntlet
ride-streak-bonus = Streak +{ $bonus }
ride-move-back = +1 move
ride-hop-said = Knight to { $to }.
ride-capture-said = Knight takes the { NAME($piece) } on { $to }.
ride-standing-said =
    { $points ->
        [one]
            { $moves ->
                [one] { $points } point, { $moves } move left.
               *[other] { $points } point, { $moves } moves left.
            }
       *[other]
            { $moves ->
                [one] { $points } points, { $moves } move left.
               *[other] { $points } points, { $moves } moves left.
            }
    }
