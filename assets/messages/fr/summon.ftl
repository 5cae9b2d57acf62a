summon-chance = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
summon-exact-chance = { NUMBER($percent, minimumFractionDigits: 3) }%
summon = Summon
collection-piece = { $set } { NAME($piece) }
collection-board = { $set } board
finish-plain = no finish
finish-inlaid = an inlaid ring
finish-gilded = a gilded base
finish-aura = an aura
summon-pulls-ready =
    { $pulls ->
        [one] { $pulls } pull ready
       *[other] { $pulls } pulls ready
    }
summon-next-in =
    { $missing ->
        [one] next in { $missing } gem
       *[other] next in { $missing } gems
    }
summon-next-pull = Next pull
summon-to-go =
    { $missing ->
        [one] { $missing } gem to go
       *[other] { $missing } gems to go
    }
collection-free =
    { $count ->
        [one] Choose a free skin
       *[other] Choose { $count } free skins
    }
collection-choice-new = It is a { $stars }★ skin that you do not have yet.
collection-choice-finish =
    { $shards ->
        [one] You already have it. Another copy gives { $finish } and { $shards } shard.
       *[other] You already have it. Another copy gives { $finish } and { $shards } shards.
    }
collection-choice-duplicate =
    { $shards ->
        [one] You already have it. Another copy gives { $shards } shard, and counts toward a finish.
       *[other] You already have it. Another copy gives { $shards } shards, and counts toward a finish.
    }
collection-choice-title = Choose the { $set } { NAME($piece) }?
collection-choice-cost = This uses up a free choice.
collection-choice-yes = Choose it
collection-choice-no = Keep looking
collection-turn = Turn the piece
collection-board-locked =
    { $missing ->
        [one] Find { $missing } more piece to unlock it.
       *[other] Find { $missing } more pieces to unlock it.
    }
collection-missing = Not yours yet. Summon it, or craft it with { $shards } shards from duplicates.
collection-next-finish =
    { $count ->
        [one] { $count } more duplicate for { $finish }.
       *[other] { $count } more duplicates for { $finish }.
    }
collection-finished = It has every finish.
collection-other-side = See the other side
collection-locked = Locked
collection-craft = Craft
collection-count = { $owned } of { $all } skins
collection-wear-set = Wear set
collection-wearing = Wearing { $set }.
collection-starter = Starter
collection-title = Collection
summon-prize-said = { $stars } stars: { $skin }
collection-worn = Worn
collection-equip = Equip
summon-wear-rarest = Wear rarest
summon-again = Pull again
summon-ten = Your ten skins
summon-new = New
summon-shards = +{ $shards } shards
summon-long-run = In the long run
summon-rule-featured = It is from the featured set { $percent }% of the time, and always after one that was not.
summon-rule-four-star = Rolled when a 5★ does not come.
summon-rule-no-reset = A 5★ does not reset this count.
summon-four-star = 4★
summon-duplicates = Duplicates
summon-rule-duplicates = In a 4★ or 5★ set, missing pieces come first. At 3★ / 4★ / 5★, a duplicate gives { $shards } shards, and a skin costs { $cost } to craft.
summon-pool-title = In the pool
summon-pool =
    5★  { $five }
    4★  { $four }
    3★  { $three }
summon-rule-flat = { $base }% a pull, and certain by pull { $certain } since the last.
summon-rule-rising = { $base }% a pull, rising by { $step }% each pull from pull { $from }, and certain by pull { $certain } since the last.
summon-no-pulls-title = No pulls yet
summon-no-pulls = Every pull that you make is listed here.
summon-choose-featured = Choose the featured set
summon-history = Pull history
summon-odds = Odds
summon-short-title =
    { $missing ->
        [one] You need { $missing } more gem
       *[other] You need { $missing } more gems
    }
summon-short-text = Gems are earned, never bought. Matches pay the most, win or lose, and Knight Ride is the quickest.
summon-pull = Pull { $count }
summon-owned = { $count } of 6 owned
summon-featured-owed = Your next 5★ is certain to be { $set }.
summon-featured-chance = Your next 5★ is { $set } { $percent }% of the time.
summon-five-star = 5★
summon-four-star-or-better = 4★ or better
summon-certain-next = certain on the next pull
summon-certain-within = certain within { $within } pulls
summon-set-complete = Set complete
summon-board-unlocked = Board unlocked
summon-finish-earned = Earned { $finish }
summon-duplicate = Duplicate
summon-within = within { $within }
