pay-good-moves =
    { $count ->
        [one] { $count } good move
       *[other] { $count } good moves
    }
pay-easy-good-moves =
    { $count ->
        [one] { $count } routine move
       *[other] { $count } routine moves
    }
pay-match = Match played
pay-to-the-end = Played to the end
pay-win = Win
pay-easy-win = Win, easy opponent
pay-draw = Draw
pay-easy-draw = Draw, easy opponent
pay-momentum = Warm-up bonus +{ $percent }%
pay-first-win = First win
pay-time = Time at the board
pay-review = Reviewed your game
pay-drill = Drill solved
pay-puzzle = Puzzle solved
pay-flag = Flag reached
pay-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
pay-golden = Golden level
pay-board = Board crossed
pay-par = Par met
pay-promotion = Promoted
pay-quest = Quest: { $quest }
pay-past-limit = Past today's { $gems } gems
pay-light-easy = A stronger opponent pays more
pay-light-short = Playing on to the end pays more
pay-light-quick = More time on each move pays more
pay-light-few = More good moves pay more
pay-light-chance = Keeping your pieces safe pays more
pay-too-few-moves = { $moves } moves or a mate pay more
pay-drill-limit = { $drills } drills a day pay gems
pay-unaided-only = Quests count only unaided good moves
quest-castle = Castle by move 10
quest-sound = Play 15 good moves
quest-develop = Develop 3 pieces by move 10
quest-careful = 15 moves without a blunder
quest-centre = Open with a centre pawn
quest-run = Play 4 good moves in a row
quest-queen = Keep the queen home 6 moves
quest-review = Review a match
quest-puzzles = Solve 3 puzzles
quest-reviews = Review 2 matches
quest-forks = Solve 2 fork puzzles
quest-practice = Solve 4 drills or puzzles
quest-stars = Earn 6 Knight Ride stars
quest-boards = Cross 3 Rogue Pawn boards
quest-streak = Ride a streak of 3 captures
quest-par = Match par in Knight Ride
quest-unhurt = Cross 2 Rogue boards unhurt
quest-clean = Take every piece on a Ride
milestone-blunders = Blunders under { $percent }% of moves
milestone-promotion = Your first promotion
receipt-said =
    { $gems ->
        [one] You earned { $gems } gem.
       *[other] You earned { $gems } gems.
    }
milestone-reached = { $milestone }: a free skin
milestone-advice = Choose any 3★ or 4★ skin in your Collection
pay-lesson = Lesson finished
pay-refresher = Refresher finished
pay-test = Test passed
pay-new-stars =
    { $stars ->
        [one] { $stars } new star
       *[other] { $stars } new stars
    }
pay-ending = Ending played cleanly
pay-helped-ending = Ending played with help
pay-opening-line = Opening line
pay-weekly = Weekly challenge
quest-lesson = Finish a lesson
quest-ending = Play out an ending
quest-line = Learn an opening line
receipt-details = What it was for
