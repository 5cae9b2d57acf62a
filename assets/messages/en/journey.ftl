## The map

journey-title = Journey
journey-chapter = Chapter { $number }
journey-chapter-named = Chapter { $number }: { $title }
journey-numbered = { $number }. { $title }
journey-host = with { $bot }
journey-chapters = Chapters
journey-previous = Previous chapter
journey-next = Next chapter
journey-to-current = Back to chapter { $number }
journey-test = Chapter test
journey-test-out = Test out of this chapter
journey-again = Again
journey-lessons-done = { $done } of { $lessons } lessons done
journey-match-first = Finish this match first.
journey-rogue-stars = Your best: one star for crossing, one for no strike, and one for par.

## Lessons, tests and the placement

lesson-once-more = This one again
lesson-host-tip = { $bot }'s tip
lesson-done = Lesson complete
lesson-score = { $right } of { $exercises } right the first time
test-rules = One try each, and no hints. You can get { $wrong } wrong and still pass.
test-failed = Not yet
test-needs = It takes { $right } to pass. Go over a lesson, and try again when you like.
placement-title = Your level
placement-place = { $number } of up to { $most }
placement-stop = Stop
placement-rules = One try each. If you are not sure, say so: it only decides where you start.
placement-result = You start at chapter { $number }
placement-open = Every other chapter is open to you too, on the map.

## The day's plan

plan-minutes = { $minutes } min
plan-done = Done for today
plan-start = Start
plan-more = One more
plan-next = Next: { $step }
plan-begin = Find where to start
plan-begin-why = The first step of your Journey
plan-drills = Put your mistakes right
plan-lines = Your openings
plan-lines-why = A line or two to learn or recall
plan-refresher-why = Your games call for: { $skill }
plan-puzzles =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
plan-puzzles-why = To practise: { $skill }
plan-match-why = Your opponent: { $bot }
plan-review = Review your match
plan-review-why = See what decided it

## Progress

skills-title = Your skills
skills-how = From your lessons, your puzzles and your last five games
skills-trouble = This keeps going wrong in your games, so your plan brings it back.
week-played =
    { $days ->
        [0] No day played yet this week
        [one] { $days } day played this week
       *[other] { $days } days played this week
    }
week-day =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
week-hung = You hung { NUMBER($first, minimumFractionDigits: 1) } pieces a game in your first week, and { NUMBER($now, minimumFractionDigits: 1) } in the last seven days.
week-hung-first = You hung { NUMBER($first, minimumFractionDigits: 1) } pieces a game in your first week.
week-missed = You missed { NUMBER($first, minimumFractionDigits: 1) } good captures a game in your first week, and { NUMBER($now, minimumFractionDigits: 1) } lately.
week-missed-first = You missed { NUMBER($first, minimumFractionDigits: 1) } good captures a game in your first week.
week-blunders = You made { NUMBER($first, minimumFractionDigits: 1) } blunders a game in your first week, and { NUMBER($now, minimumFractionDigits: 1) } lately.
week-blunders-first = You made { NUMBER($first, minimumFractionDigits: 1) } blunders a game in your first week.
weakness-opening = The opening
weakness-opening-advice = Take the centre, bring out each piece once, and castle.
weakness-endings = Endings
weakness-endings-advice = Bring your king into play, and count the moves of every passed pawn.

## In a review

review-lesson = Lesson: { $title }
review-left-own = { $name }: you left it on move { $number }, where it has { $book }.
review-left-theirs = { $name }: { NAME($side) } left your lines on move { $number }.
review-left-never = { $name }: the game kept to your lines up to move { $number }.
week-how = As the coach counts them, in games of ten moves or more.
skills-skipped = A chapter that you skipped starts at two thirds.
