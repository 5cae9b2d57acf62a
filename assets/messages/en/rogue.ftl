rogue-title = Rogue Pawn
boon-leap = Knight's Leap
boon-leap-effect = Move or capture like a knight.
boon-dash = Rook's Dash
boon-dash-effect = Slide or capture up to three squares straight.
boon-slip = Bishop's Slip
boon-slip-effect = Slide or capture up to three squares diagonally.
boon-swap = Swap
boon-swap-effect = Trade places with a foe up to three squares away.
boon-sling = Sling
boon-sling-effect = Fell a foe within two squares, unless it is an elite.
boon-wait = Wait
boon-wait-effect = Stand still for a turn.
boon-frost = Frost
boon-frost-effect = Freeze the foes for two turns. They can still strike.
boon-rewind = Rewind
boon-rewind-effect = Take back a turn in which no foe struck.
boon-heart = Heart
boon-heart-effect = Gain a heart.
boon-shield = Shield
boon-shield-effect = The next two strikes cost no heart.
boon-spear = Spear
boon-spear-effect = Capture along ranks and files too.
boon-lodestone = Lodestone
boon-lodestone-effect = The key flies to you from up to two squares away.
boon-lantern = Lantern
boon-lantern-effect = Steps that lead into a trap are marked.
boon-trophy = Trophy
boon-trophy-effect = Every third capture wins a heart.
boon-leap-short = Leap
boon-dash-short = Dash
boon-slip-short = Slip
rogue-promotion = Promotion
rogue-promotion-effect = Slip past the queen, and become one.
boon-two-uses = Two uses.
boon-held = { $boon } ×{ $uses }
rogue-foes-chase = Foes chase you
rogue-foes-block = Foes block you
rogue-courtyard-hint = Walk onto a board, or choose its prize
rogue-courtyard = Courtyard
rogue-nothing-in-reach = { $power } has nothing in reach.
rogue-wait-unsafe = If you stand still here, a foe strikes.
rogue-through = You are through the gate.
rogue-struck = The { NAME($piece) } attacked that square. It struck, and left the board.
rogue-standoff-shield = A standoff. Provoke the nearest foe, and it takes a shield and leaves.
rogue-standoff-last-heart = A standoff. Provoke the nearest foe, and it takes your last heart and leaves.
rogue-standoff-heart = A standoff. Provoke the nearest foe, and it takes a heart and leaves.
rogue-no-move = You have no move.
rogue-can-capture = You can capture a foe: tap it.
rogue-frozen = The foes are frozen, but still strike.
rogue-all-attacked = Trapped: every step is attacked.
rogue-trapped = Trapped.
rogue-strike-shield = A strike takes a shield.
rogue-strike-last-heart = A strike takes your last heart.
rogue-strike-heart = A strike takes a heart.
rogue-way-out = { $power } can get you out.
rogue-elite = The crowned foe is an elite. It keeps out of your reach.
rogue-par-explained = Win in { $par } turns for par and its bonus. A strike or a power forfeits it.
rogue-first-step = Step to a marked square beside you. Fetch the key, then reach the gate.
rogue-gate-open = The gate is open. Nothing can strike you there.
rogue-reared = A knight reared for a turn, to get in step with you.
rogue-stripes-shield = Small dots and stripes mark attacked squares. Ending a move there costs a shield.
rogue-stripes-last-heart = Small dots and stripes mark attacked squares. Ending a move there costs your last heart.
rogue-stripes-heart = Small dots and stripes mark attacked squares. Ending a move there costs a heart.
rogue-to-the-gate = Head for the gate, and leave yourself a way out.
rogue-to-the-key = Head for the key. The foes move after each of your steps.
rogue-board-said = You are on { $pawn }. The key is on { $key } and the gate on { $gate }.
rogue-key-taken = The key!
rogue-par = Par
rogue-heart-gained = +1 heart
rogue-heart-lost = −1 heart
rogue-shielded = Shielded
rogue-pawn-said = You are on { $square }.
rogue-foe-said = { NAME($piece, form: "capital") } on { $square }.
rogue-foe-hunts = The { NAME($piece) } on { $square } is hunting you. Numbers count its moves.
rogue-foe-blocks = The { NAME($piece) } on { $square } wants to block { $goal }. Numbers count its moves.
rogue-foe-waits = The { NAME($piece) } on { $square } has no path to you, so it waits.
rogue-step-here = Step here
rogue-par-at-risk = Par: lost if used
rogue-par-missed = Par missed
rogue-par-forfeited = Par forfeited
rogue-turns = Turns
rogue-provoke = Provoke
rogue-gate = Gate
rogue-key = Key
rogue-next-goal = Next goal
rogue-use = Use
rogue-pass = Pass
rogue-paths = Paths
rogue-no-powers = Powers that you win appear here
rogue-prize = Prize: { $prize }
rogue-this-prize = This board's prize
rogue-boons = Your boons
rogue-no-boons = None just now. Each board that you cross wins one.
rogue-tier-1 = Eight boards and three hearts, in about ten minutes.
rogue-tier-2 = Foes block sooner, and an extra knight joins the last two boards.
rogue-tier-3 = From the fourth board, an elite and an extra knight.
rogue-tier-4 = An extra knight on every board, and a rook on the last two.
rogue-tier-5 = An extra knight on every board, and a rook from the fourth.
rogue-most-boards = Most boards crossed
rogue-promotions =
    { $wins ->
        [one] Promotion
       *[other] Promotions
    }
rogue-tier = Tier { $tier }
rogue-start = Set out
rogue-tier-locked = Win tier { $tier } first
rogue-give-up-title = Give up?
rogue-give-up-text = The run ends here. You keep the gems that it has earned.
rogue-give-up = Give up
rogue-last-provoke-title = Provoke, and fall?
rogue-last-provoke-text = The strike takes your last heart, and the run ends. You keep the gems that it has earned.
rogue-menu-title = This run
rogue-not-on-board = No board is being played.
rogue-not-in-courtyard = A board is entered from the courtyard.
rogue-gate-locked = The gate is locked: take the key first.
rogue-out-of-reach = The pawn steps one square straight, or captures one diagonally.
rogue-must-move = The pawn can pass only when it has no move.
rogue-no-standoff = A foe can be provoked only in a standoff.
rogue-power-spent = That power has no use left.
rogue-nothing-to-rewind = Only a turn without a strike can be taken back.
rogue-already-frozen = The foes are frozen already.
rogue-no-foes = No foe is left.
rogue-courtyard-said = The courtyard before board { $board }.
rogue-menu = Boons and rules
rogue-subtitle = Rogue Pawn · tier { $tier }
rogue-last-board = The queen's board
rogue-board-of = Board { $board } of { $boards }
rogue-par-and-heart =
    { $turns ->
        [one] { $turns } turn: par, and a heart for it
       *[other] { $turns } turns: par, and a heart for it
    }
rogue-in-par =
    { $turns ->
        [one] { $turns } turn: par
       *[other] { $turns } turns: par
    }
rogue-strike-forfeited =
    { $turns ->
        [one] { $turns } turn · a strike forfeited par
       *[other] { $turns } turns · a strike forfeited par
    }
rogue-power-forfeited =
    { $turns ->
        [one] { $turns } turn · a power forfeited par
       *[other] { $turns } turns · a power forfeited par
    }
rogue-over-par =
    { $turns ->
        [one] { $turns } turn · par is { $par }
       *[other] { $turns } turns · par is { $par }
    }
rogue-crossed-said = Board crossed. You won { $prize }.
rogue-promoted-said = The pawn is promoted. You have won the run.
rogue-fallen = The pawn has fallen
rogue-turned-back = The pawn turns back
rogue-onward = Onward
rogue-play-tier = Play tier { $tier }
rogue-crossed = Board { $board } crossed
rogue-promoted = Promoted!
rogue-tier-won = Tier { $tier } won, with { $pars } of { $boards } boards in par
rogue-boards = Boards
rogue-pars = In par
rogue-your-best = Your best
rogue-rule-goal-title = Key, then gate
rogue-rule-goal = Cross eight boards to be promoted. Each one's prize helps on the rest.
rogue-rule-steps-title = Step and capture
rogue-rule-steps = Step one square along a rank or file. Capture one square diagonally, in any direction.
rogue-rule-attacks-title = Avoid attacked squares
rogue-rule-attacks = End a move on one and that foe strikes. You lose a heart, and it leaves the board.
rogue-rule-foes-title = Think one move ahead
rogue-rule-foes = Foes hunt you, and later block your ways out. Every board can be won unhurt.
rogue-rule-par-title = Meet par
rogue-rule-par = Par is the fewest turns that win unaided. Meet it for gems and a heart, up to four. A strike or a power forfeits it.
rogue-rule-standoff-title = Provoke in a standoff
rogue-rule-standoff = When a position comes up a third time, you may provoke the nearest foe. It strikes, and leaves.
