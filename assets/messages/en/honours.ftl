## Achievements. Each counts only matches against the characters from the usual position, unless it says otherwise.

feat-matches =
    { $count ->
        [1] Finish a match
       *[other] Finish { $count } matches
    }
feat-wins =
    { $count ->
        [1] Win a match
       *[other] Win { $count } matches
    }
feat-black-wins = Win 5 matches as Black
feat-early-castles =
    { $count ->
        [1] Castle by move 10
       *[other] Castle by move 10 in { $count } matches
    }
feat-long-castle = Castle on the queen's side
feat-en-passant = Capture en passant
feat-promotions =
    { $count ->
        [1] Promote a pawn
       *[other] Promote { $count } pawns
    }
feat-forks =
    { $count ->
        [1] Fork two pieces and win one
       *[other] Win a piece by a fork { $count } times
    }
feat-royal-fork = Fork king and queen, and take the queen
feat-pins =
    { $count ->
        [1] Pin a piece to its king and win it
       *[other] Win { $count } pieces by pinning them to the king
    }
feat-skewer = Skewer the king and take what stood behind it
feat-discovered-check = Give a discovered check
feat-double-check = Give a double check
feat-mate-with = Checkmate with a { NAME($piece) }
feat-back-rank-mate = Give a back-rank mate
feat-lone-king-mate = Checkmate a lone king
feat-quick-mate = Checkmate within 20 moves
feat-long-win = Win a match of 60 moves or more
feat-comeback = Win after being 5 points behind
feat-saved-draw = Draw when 5 points behind
feat-nothing-hung =
    { $count ->
        [1] Play a match of 10 moves or more with no piece hung
       *[other] Play { $count } matches of 10 moves or more with no piece hung
    }
feat-no-blunder =
    { $count ->
        [1] Play a match of 10 moves or more with no blunder
       *[other] Play { $count } matches of 10 moves or more with no blunder
    }
feat-accurate = Play a match of 10 moves or more with 85% accuracy
feat-upset = Win a rated match against someone 200 points above you
feat-characters = Beat { $count } different characters
feat-rating = Reach a settled rating of { NUMBER($rating, useGrouping: "false") }
feat-lessons = Finish { $count } lessons
feat-perfect-lessons = Earn three stars in 25 lessons
feat-tests =
    { $count ->
        [1] Pass a chapter's test
       *[other] Pass { $count } chapters' tests
    }
feat-puzzles = Solve { $count } rated puzzles
feat-strikes = Solve 10 puzzles before three strikes
feat-drills = Learn 5 drills from your own mistakes
feat-rogue-win = Promote your pawn in Rogue Pawn
feat-weeks =
    { $count ->
        [1] Complete a weekly challenge
       *[other] Complete { $count } weekly challenges
    }
honour-achievement = Achievement: { $deed }
honour-new = New in your Collection: { $name }
honour-many =
    { $count ->
        [one] { $count } new reward in your Collection
       *[other] { $count } new rewards in your Collection
    }
honour-achievements = Achievements
honour-achieved = { $done } of { $all } achieved. Matches count when they are against a bot, from the usual start.
honour-to-earn = It is earned, never summoned. { $deed }.
honour-earned-set = Earned

## Places, tunes and flourishes

collection-skins = Skins
collection-keepsakes = Keepsakes
keepsake-places = Places
keepsake-places-about = Wear one to meet every opponent there.
keepsake-tunes = Tunes
keepsake-tunes-about = Wear one to hear it at home and in matches.
keepsake-flourishes = Victory flourishes
keepsake-flourishes-about = The one that you wear marks your wins.
keepsake-tune = Tune: { $place }
keepsake-place-locked = Pass the test of chapter { $number }
keepsake-tune-locked = Beat { $bot }
keepsake-flourish-locked = Earn { $count } achievements
flourish-confetti = Confetti
flourish-bubbles = Bubbles
flourish-petals = Petals
flourish-fireworks = Fireworks
flourish-starfall = Starfall
flourish-triumph = Triumph

## The weekly challenge

weekly-title = Weekly challenge
weekly-about = A new one comes each Monday, and then stays open for good. Each pays for one pull.
weekly-this-week = This week
weekly-week-of = Week of { $date }
weekly-done = Done
weekly-goal-odds = Beat a stronger opponent who starts with fewer pieces.
weekly-goal-ride = Earn at least two stars on this Knight Ride.
weekly-goal-famous = White has a forced mate in this famous game. Win it from here.
weekly-no-queen = Without the queen
weekly-no-rooks = Without both rooks
weekly-no-knights = Without knights
weekly-no-bishops = Without bishops
weekly-no-rook = A rook ahead
weekly-no-minors = Without knights or bishops
weekly-pawns = A field of pawns
weekly-knights = Rival knights
weekly-bishops = Bishops' crossfire
weekly-rooks = A stair of rooks
weekly-queens = Four queens
weekly-rim = Round the rim
weekly-legal = Légal's mate
weekly-opera = The Opera Game, 1858
weekly-reti = Réti against Tartakower, 1910
weekly-evergreen = The Evergreen Game, 1852
weekly-immortal = The Immortal Game, 1851
weekly-king-hunt = Edward Lasker's king hunt, 1912

collection-upgrade = Upgrade
collection-choice-limit = It can be any 3★ or 4★ skin.
