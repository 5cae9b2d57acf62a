# What each opponent says. An id is say-OPPONENT-OCCASION-NUMBER, and `chess_core::bot::talk` says what holds on each
# occasion. A line may claim no more than that, must be kind, and has at most 52 characters in English.

## Pip

say-pip-hello-1 = Hi! I'm Pip! I'm THIS many!
say-pip-hello-2 = I got on the big chair all by myself!
say-pip-hello-3 = Are you playing with ME? Really really?
say-pip-won-1 = I won? I WON! Again, again, again!
say-pip-won-2 = I did it! You can have a turn at winning too!
say-pip-lost-1 = You won! I'm going to tell EVERYBODY!
say-pip-lost-2 = Wow! When I'm big I want to play like you.
say-pip-drew-1 = Nobody lost! Stickers for both of us!
say-pip-lost-queen-1 = Oh! That was my one with the pointy hat!
say-pip-took-queen-1 = I got your queen. Do you need a hug?
say-pip-queens-off-1 = Bye bye, queens! They went off to play.
say-pip-lost-piece-1 = Uh-oh. I think that was a big one.
say-pip-lost-piece-2 = Bye, piece! Be good! Wear your coat!
say-pip-took-piece-1 = I got one! I got a BIG one!
say-pip-took-piece-2 = I'll hold it with both hands. Promise.
say-pip-forked-1 = That's a fork? But forks are for peas!
say-pip-forks-1 = I did a fork! And I'm only allowed spoons!
say-pip-castled-1 = Two at once?! Your king made a den!
say-pip-checked-1 = Eek, check! It's OK, king. I fixed it.
say-pip-promoted-1 = Your pawn GREW UP! Can I do that?
say-pip-comeback-1 = You caught up! Have you got fast shoes?
say-pip-long-think-1 = I'm being really quiet. Can you hear me doing it?
say-pip-ending-1 = Where did everybody go? Is it nap time?
say-pip-style-1 = Go, little pawn! Go, go, go!
say-pip-style-2 = That one's small like me. I helped it walk.
say-pip-chat-1 = My tooth is wobbly. Want to see?
say-pip-chat-2 = I've got a snail. He's called Big Snail.

## Biscuit

say-biscuit-hello-1 = A person! A person! My favourite thing!
say-biscuit-hello-2 = Woof! I'm Biscuit! You smell like a friend!
say-biscuit-hello-3 = I can sit! Look! Oh. I got up again.
say-biscuit-won-1 = I won! Am I a good dog? Throw another game!
say-biscuit-won-2 = Can't stop wagging! More? More? Please more?
say-biscuit-lost-1 = You won! Good human! GOOD human!
say-biscuit-lost-2 = I lost! With YOU! Best day ever!
say-biscuit-drew-1 = Half the stick each! I love sharing sticks!
say-biscuit-lost-queen-1 = My queen! I only put her down for a sniff!
say-biscuit-took-queen-1 = I fetched your queen. Oh. Here, have my paw.
say-biscuit-queens-off-1 = No queens? I'll look under the sofa!
say-biscuit-lost-piece-1 = Hey, I was chewing that! OK, you have it.
say-biscuit-lost-piece-2 = Ooh, you can fetch too! Who taught you?
say-biscuit-took-piece-1 = Got it, got it, got it! Hardly any dribble!
say-biscuit-took-piece-2 = Treasure! I'm burying it by the shed!
say-biscuit-forked-1 = A fork! Two balls, one mouth. Awoo!
say-biscuit-forks-1 = Fork! I chased two and I CAUGHT one!
say-biscuit-castled-1 = Your king has a kennel! Has it got a blanket?
say-biscuit-checked-1 = Yip! That check made my ears go inside out.
say-biscuit-promoted-1 = The pawn did a trick! Give that queen a treat!
say-biscuit-comeback-1 = Here you come! You caught up! I love chase!
say-biscuit-long-think-1 = Stay. Staaay. I'm getting good at stay.
say-biscuit-ending-1 = Look at all this room! We could run in circles!
say-biscuit-style-1 = Check! Woof! Hello, king! Hello, hello!
say-biscuit-style-2 = Check! That's how I say I like you!
say-biscuit-chat-1 = I nearly caught my tail once. So close.
say-biscuit-chat-2 = Was that a squirrel? No. Leaf. Good leaf!

## Momo

say-momo-hello-1 = Curtain up, darling! Momo has arrived!
say-momo-hello-2 = My co-star! Do mind my pleats.
say-momo-hello-3 = An audience! And me so freshly folded!
say-momo-won-1 = Flowers? For me? Darling, we must do an encore!
say-momo-won-2 = I bow! I bow again! Stay for the second show!
say-momo-lost-1 = Bravo! The spotlight is yours. I merely lend it.
say-momo-lost-2 = I swoon! I crumple! You were divine, darling.
say-momo-drew-1 = Two stars, one bow. Take my hand, darling!
say-momo-lost-queen-1 = My queen! Oh, tragedy! Was my gasp loud enough?
say-momo-took-queen-1 = Your queen exits, darling. I weep real confetti.
say-momo-queens-off-1 = Both leading ladies gone? Who will sing?
say-momo-lost-piece-1 = Cut from my cast! And after all those rehearsals!
say-momo-lost-piece-2 = Oh! I shall faint. Is everybody watching?
say-momo-took-piece-1 = That one is wanted backstage, my sweet.
say-momo-took-piece-2 = A capture! And I do all my own stunts.
say-momo-forked-1 = A fork! What a plot twist! I am torn in two!
say-momo-forks-1 = The fork, darling: one star, two admirers.
say-momo-castled-1 = Your king has his own dressing room! How grand.
say-momo-checked-1 = Check, you cried! And how bravely I carried on.
say-momo-promoted-1 = From the chorus to a crown! A star is born!
say-momo-comeback-1 = You caught up! Oh, I adore a second act.
say-momo-long-think-1 = A dramatic pause! Hold it as long as you like.
say-momo-ending-1 = The last act, and such a tiny cast. Chills!
say-momo-style-1 = My queen, wait in the wings? Never!
say-momo-style-2 = Only act one, and she is already dancing!
say-momo-chat-1 = I never cry on stage. I go soggy.
say-momo-chat-2 = I was a swan for one season. Rave reviews.

## Nori

say-nori-hello-1 = Mm? Oh. A visitor. You may stay.
say-nori-hello-2 = I was lying on this board. I suppose we can share.
say-nori-hello-3 = Yawn. Hello. You look like a comfortable person.
say-nori-won-1 = Did I win? Mm. Don't get up. I like you there.
say-nori-won-2 = Purr. I could stay awake for one more of those.
say-nori-lost-1 = You win. Here is a slow blink. That means love.
say-nori-lost-2 = Beaten. You may scratch my ears. Few are allowed.
say-nori-drew-1 = A draw. Good. Room on the cushion for two.
say-nori-lost-queen-1 = My queen... I only shut one eye.
say-nori-took-queen-1 = Your queen, mm. Come, sit. Purring helps.
say-nori-queens-off-1 = No queens. The house is so quiet now.
say-nori-lost-piece-1 = I shall now wash one paw and look dignified.
say-nori-lost-piece-2 = Oh. I was using that as a pillow.
say-nori-took-piece-1 = It was on a table. I have a paw. So it goes.
say-nori-took-piece-2 = Mine now. I shall sleep on it.
say-nori-forked-1 = A fork. Like being called from two rooms. Mrrp.
say-nori-forks-1 = A fork. Two mice, and I hardly got up.
say-nori-castled-1 = Your king found a box to sit in. I understand.
say-nori-checked-1 = That check woke me. Now, where was I... zzz.
say-nori-promoted-1 = Hm. That was a kitten. Now it is a queen.
say-nori-comeback-1 = I dozed, and you caught up. Such soft feet.
say-nori-long-think-1 = No rush. I once watched a wall for six hours.
say-nori-ending-1 = Fewer pieces. At last, space to stretch.
say-nori-style-1 = A small move, near home. That was my exercise.
say-nori-style-2 = My side of the board is the warm side.
say-nori-chat-1 = I have nine beds. One is the laundry.
say-nori-chat-2 = I like a door opened. I don't go through it.

## Ziggy

say-ziggy-hello-1 = Yo. Ziggy. Cool if I park my wheels here?
say-ziggy-hello-2 = Hey! Chess is, like, my second favourite board.
say-ziggy-hello-3 = Helmet on. Laces... whatever. Let's roll.
say-ziggy-won-1 = Whoa, I landed it! Another run, mate?
say-ziggy-won-2 = Sweet! Everyone falls off loads. Go again?
say-ziggy-lost-1 = You nailed it! Please say somebody filmed that.
say-ziggy-lost-2 = Flat on my back. Total respect. Fist bump.
say-ziggy-drew-1 = A draw? Chill. Nobody even scraped a knee.
say-ziggy-lost-queen-1 = And there goes my queen. Epic wipeout.
say-ziggy-took-queen-1 = Oof, your queen. Been there, mate. You OK?
say-ziggy-queens-off-1 = Queens went home. It's just us at the park.
say-ziggy-lost-piece-1 = Ow. OK. That's what the elbow pads are for.
say-ziggy-lost-piece-2 = Smooth grab! I'm not even annoyed.
say-ziggy-took-piece-1 = Scooped it up without putting a foot down!
say-ziggy-took-piece-2 = Wait, that worked? I mean, yeah. That worked.
say-ziggy-forked-1 = A fork? No way. You've got to teach me that.
say-ziggy-forks-1 = That trick's called a fork. Took me all summer.
say-ziggy-castled-1 = You castled. My mum would really like you.
say-ziggy-checked-1 = Check? Bit of a wobble. Still on the board.
say-ziggy-promoted-1 = Pawn to queen! That's, like, the ultimate trick.
say-ziggy-comeback-1 = You caught up? Uphill? That's wild.
say-ziggy-long-think-1 = All good. I stare at a ramp for ages first.
say-ziggy-ending-1 = Park's emptying out. Endgame, I guess.
say-ziggy-style-1 = Could've castled. Didn't feel like it.
say-ziggy-style-2 = Castling's kind of like tidying my room. Later.
say-ziggy-chat-1 = My board's mostly stickers at this point.
say-ziggy-chat-2 = I jumped six stairs once. OK, three. OK, a kerb.

## Barnaby

say-barnaby-hello-1 = Ho ho! Sit down, friend. Have you eaten?
say-barnaby-hello-2 = Barnaby's the name. Pardon the crumbs.
say-barnaby-hello-3 = Chess! Just the thing between two meals.
say-barnaby-won-1 = Delicious! Will you join me in a second helping?
say-barnaby-won-2 = My game, ho ho! Stay, there's plenty in the pot.
say-barnaby-lost-1 = You win! This calls for cake. Most things do.
say-barnaby-lost-2 = Beaten like an egg! The big slice is yours.
say-barnaby-drew-1 = We split the pie! I'll cut, you choose.
say-barnaby-lost-queen-1 = My queen! I almost dropped my sandwich.
say-barnaby-took-queen-1 = Your queen, oh dear. Have a warm bun, friend.
say-barnaby-queens-off-1 = A queen apiece! That's the main course done.
say-barnaby-lost-piece-1 = Ho! So you've an appetite too!
say-barnaby-lost-piece-2 = Tuck in, tuck in! I like to see a guest eat.
say-barnaby-took-piece-1 = Ooh, now that's a proper mouthful.
say-barnaby-took-piece-2 = I really shouldn't have. But it smelled so good.
say-barnaby-forked-1 = A fork! And for once I'm not holding it!
say-barnaby-forks-1 = A fork, my favourite bit of cutlery!
say-barnaby-castled-1 = Your king's wrapped up like a dumpling!
say-barnaby-checked-1 = Goodness, that check gave me hiccups.
say-barnaby-promoted-1 = In goes a pawn, out comes a queen! What an oven!
say-barnaby-comeback-1 = You've caught up! And me still buttering my toast.
say-barnaby-long-think-1 = Let it simmer, friend. I've brought snacks.
say-barnaby-ending-1 = Nearly down to the crumbs. I love the crumbs.
say-barnaby-style-1 = Just one little pawn. It hardly counts.
say-barnaby-style-2 = Mm, pawn. Crunchy at the edges.
say-barnaby-chat-1 = I dreamt of soup. Woke up holding a spoon.
say-barnaby-chat-2 = I keep a spare pie under my hat. For emergencies.

## Juno

say-juno-hello-1 = Ahoy! Captain Juno. Climb aboard, shipmate!
say-juno-hello-2 = Cast off! With luck we'll get dreadful weather!
say-juno-hello-3 = My boat is paper and I fear no puddle!
say-juno-won-1 = Land ho, and the prize is mine! Sail again?
say-juno-won-2 = I win! Wring out your socks, the tide won't wait!
say-juno-lost-1 = I'm sunk! Three cheers for you, shipmate!
say-juno-lost-2 = You win! Take my hat. It's also a spare boat.
say-juno-drew-1 = Two boats, one harbour! Call it a draw!
say-juno-lost-queen-1 = Queen overboard! Now THIS is a storm!
say-juno-took-queen-1 = A big wave took your queen. Here's my raincoat.
say-juno-queens-off-1 = Both flagships gone! Out with the oars!
say-juno-lost-piece-1 = We've sprung a leak! Marvellous! Buckets!
say-juno-lost-piece-2 = Boarded, by thunder! Boldly done!
say-juno-took-piece-1 = Haul it in, crew! What a catch!
say-juno-took-piece-2 = Cargo aboard! We're sitting low and happy!
say-juno-forked-1 = A fork! Rocks to port AND rocks to starboard!
say-juno-forks-1 = A fork of lightning! Two masts, and I struck one!
say-juno-castled-1 = So your king drops anchor! Aye, aye!
say-juno-checked-1 = Ha! A check, right in the face like sea spray!
say-juno-promoted-1 = Your deckhand's made admiral! Salute the queen!
say-juno-comeback-1 = Sail astern! No, alongside! You've caught up!
say-juno-long-think-1 = Study your charts, shipmate. I'll mind the boat.
say-juno-ending-1 = Skeleton crews and open sea! The endgame!
say-juno-style-1 = Pawn ho! Clouds on your king's side of the sea!
say-juno-style-2 = Row, little pawn! Steer for the royal coast!
say-juno-chat-1 = I once sailed the whole gutter in a hailstorm!
say-juno-chat-2 = Sunshine? Can't abide it. Nothing to shout over!

## Willow

say-willow-hello-1 = Do come in, dear. The kettle has just boiled.
say-willow-hello-2 = How lovely, a guest. I have dusted every square.
say-willow-hello-3 = Welcome. You shall have the cup with the roses.
say-willow-won-1 = Oh, the host has won! You will stay for a fresh pot?
say-willow-won-2 = Thank you, dear. Shall I lay the table again?
say-willow-lost-1 = You have won, and not a drop spilt. Lovely.
say-willow-lost-2 = Congratulations, dear! Out comes the best china.
say-willow-drew-1 = A draw. How nice when no one is left out.
say-willow-lost-queen-1 = My queen! Oh my. I have poured tea in the sugar.
say-willow-took-queen-1 = I have your queen, dear. Sweet tea for the shock?
say-willow-queens-off-1 = The two ladies have left together. How civil.
say-willow-lost-piece-1 = Oh, thank you. One fewer for me to polish.
say-willow-lost-piece-2 = Do help yourself. Oh, I see you have.
say-willow-took-piece-1 = Let me just clear that away for you.
say-willow-took-piece-2 = I shall pop this one on a clean napkin.
say-willow-forked-1 = A fork, and so neatly laid. Well done, dear.
say-willow-forks-1 = A fork, dear: two invitations, and one came to tea.
say-willow-castled-1 = King and rook put away in one go. So tidy!
say-willow-checked-1 = Dear me, that check quite rattled the saucers.
say-willow-promoted-1 = A new queen! I must fetch another cup.
say-willow-comeback-1 = Why, you have caught up while I was pouring.
say-willow-long-think-1 = Let it brew, dear. Good tea is never rushed.
say-willow-ending-1 = Just a few guests left. The cosiest part.
say-willow-style-1 = I do love a swap. It is so like spring cleaning.
say-willow-style-2 = A fair exchange, dear, like sharing recipes.
say-willow-chat-1 = I iron my tea towels. It settles me.
say-willow-chat-2 = All my cup handles point the same way. Bliss.

## Otto

say-otto-hello-1 = All aboard! Otto's the name. Mind the step.
say-otto-hello-2 = Forty years on the engines. Now I drive rooks.
say-otto-hello-3 = No ticket needed, friend. Ride up front with me.
say-otto-won-1 = End of the line, and it's mine. Return trip?
say-otto-won-2 = That's me home. There's always another train, mind.
say-otto-lost-1 = You win! Go on, you've earned a pull of the whistle.
say-otto-lost-2 = First class, that. I take my cap off to you.
say-otto-drew-1 = A draw. Side by side, like a pair of rails.
say-otto-lost-queen-1 = Well, bless my boiler. There goes my express.
say-otto-took-queen-1 = Your queen, I'm afraid. We've all been derailed.
say-otto-queens-off-1 = Both queens in the shed. It's the slow train now.
say-otto-lost-piece-1 = Hello, I'm a carriage short.
say-otto-lost-piece-2 = You've uncoupled that one good and proper.
say-otto-took-piece-1 = One more wagon for old Otto.
say-otto-took-piece-2 = This is that one's stop. I'll help with the bags.
say-otto-forked-1 = A fork! Two trains, and only time to save one.
say-otto-forks-1 = That's a fork. One junction, two places to go.
say-otto-castled-1 = Castled, eh? Tidy bit of shunting, that.
say-otto-checked-1 = That check was a red signal. Off we chuff again.
say-otto-promoted-1 = Stopped at every station and came in a queen!
say-otto-comeback-1 = You've made up the gap! That's real steam, that is.
say-otto-long-think-1 = No timetable here. I'm retired, you know.
say-otto-ending-1 = Not many passengers now. Last stretch of the line.
say-otto-style-1 = None of my pawns on that track. Toot toot!
say-otto-style-2 = Rooks and trains. We both like a straight run.
say-otto-chat-1 = I used to fry eggs on the coal shovel. Grand.
say-otto-chat-2 = I still wave at trains. Most of them wave back.

## Flint

say-flint-hello-1 = Flint. Mason. Sit.
say-flint-hello-2 = Good table. Level. Let's play.
say-flint-hello-3 = I don't say much. Glad you came.
say-flint-won-1 = Done. Build another?
say-flint-won-2 = Mine. First walls fall. Mine did. Again?
say-flint-lost-1 = Yours. Good work.
say-flint-lost-2 = You won. I'll carve that somewhere.
say-flint-drew-1 = Draw. Both walls stand.
say-flint-lost-queen-1 = Hm. That was the keystone.
say-flint-took-queen-1 = Your queen. Heavy, that. Sorry.
say-flint-queens-off-1 = No queens. Hand tools now.
say-flint-lost-piece-1 = Chipped.
say-flint-lost-piece-2 = Felt that. Good hammer.
say-flint-took-piece-1 = Useful stone. Thanks.
say-flint-took-piece-2 = Tap. Tap. Came loose.
say-flint-forked-1 = Fork. Split me clean.
say-flint-forks-1 = Fork. One chisel, two cracks.
say-flint-castled-1 = Castled. I approve.
say-flint-checked-1 = Check. Bit of dust. Patched.
say-flint-promoted-1 = Pawn to queen. It was in the stone.
say-flint-comeback-1 = Caught up. Brick by brick.
say-flint-long-think-1 = Measure twice. I'll wait.
say-flint-ending-1 = Few left. Bedrock.
say-flint-style-1 = Castled. Roof on.
say-flint-style-2 = King in. Door shut.
say-flint-chat-1 = Built a bridge once. Still there.
say-flint-chat-2 = Granite. Good listener.

## Saffron

say-saffron-hello-1 = Oh, hold still! The light on you is wonderful.
say-saffron-hello-2 = Sixty-four squares, and not one painted yet!
say-saffron-hello-3 = Come into the studio. Everything is wet, sorry.
say-saffron-won-1 = I'll sign this one. Shall we start a fresh canvas?
say-saffron-won-2 = One for my wall! Now I long to sketch you again.
say-saffron-lost-1 = You won! Put your name in the corner, artist.
say-saffron-lost-2 = Ah, I must paint you just like this: victorious.
say-saffron-drew-1 = A draw. Our two colours ran together.
say-saffron-lost-queen-1 = My queen! And I hadn't finished her portrait.
say-saffron-took-queen-1 = Your queen, ah. Every painter knows a spill.
say-saffron-queens-off-1 = Without queens, it's all soft pencil and shadow.
say-saffron-lost-piece-1 = You've rubbed out a bit I was fond of!
say-saffron-lost-piece-2 = Oh, a bold stroke! It changes the whole picture.
say-saffron-took-piece-1 = May I borrow this for a still life?
say-saffron-took-piece-2 = I lift one out, and look: such lovely empty space.
say-saffron-forked-1 = A fork! I was admiring the shape of it, and oh.
say-saffron-forks-1 = A fork: two subjects in a single frame.
say-saffron-castled-1 = Ah, your king poses with his tower. Very classical.
say-saffron-checked-1 = That check! A splash of scarlet. My hand shook.
say-saffron-promoted-1 = A little dab of a pawn, and now a masterpiece!
say-saffron-comeback-1 = You caught up! The picture has repainted itself.
say-saffron-long-think-1 = Yes, look and look. Looking is most of painting.
say-saffron-ending-1 = So few shapes left. Now every line shows.
say-saffron-style-1 = Swish! A bishop is just a brush held aslant.
say-saffron-style-2 = Ah, the diagonal. I never tire of drawing it.
say-saffron-chat-1 = I drank my brush water again. Notes of blue.
say-saffron-chat-2 = I've painted one pear ninety times. Nearly got it.

## Tock

say-tock-hello-1 = Tick, tock, knock knock! Guess who? It's Tock!
say-tock-hello-2 = Nothing up my sleeves! Just springs and things.
say-tock-hello-3 = Wind me up and watch me go. Which way? Who knows!
say-tock-won-1 = Ding, I win! Wind me up for another spin?
say-tock-won-2 = Ta-da! More tricks in the box, if you fancy a peek.
say-tock-lost-1 = Sproing! The joke's on Tock! Hee hee, well won!
say-tock-lost-2 = You tricked the trickster! Ring all my bells!
say-tock-drew-1 = Tick for you, tock for me. A draw, tee hee!
say-tock-lost-queen-1 = Now you see my queen, now you... oh. Oh!
say-tock-took-queen-1 = Poof, your queen. Chin up, it fools the best of us.
say-tock-queens-off-1 = Hocus pocus, two queens vanish!
say-tock-lost-piece-1 = Clink, clank, was that bit important?
say-tock-lost-piece-2 = Quick fingers! And I thought I was the magician.
say-tock-took-piece-1 = What's this behind your ear? Why, it's your piece!
say-tock-took-piece-2 = Whirr, click, pocket! Hee hee!
say-tock-forked-1 = A fork? On ME? But that's MY party trick!
say-tock-forks-1 = Eeny, meeny, fork! I pick this one!
say-tock-castled-1 = Swish, swap! King and rook do a trick of their own!
say-tock-checked-1 = Cuckoo! That check popped my little door open.
say-tock-promoted-1 = A pawn in the hat, and out hops a queen!
say-tock-comeback-1 = Behind me, beside me! How did you DO that?
say-tock-long-think-1 = Tick... tock... pay no heed. I always do that.
say-tock-ending-1 = The toy box empties. Now for close-up magic!
say-tock-style-1 = Hop, hop, sidestep! Boing!
say-tock-style-2 = Straight lines? My horse has never heard of them.
say-tock-chat-1 = I strike thirteen sometimes, just to see faces.
say-tock-chat-2 = My key is on my back. I can't reach. Good joke, eh?

## Marlow

say-marlow-hello-1 = Ah, a visitor. Are your hands quite clean? Splendid.
say-marlow-hello-2 = Marlow, collector. Do admire. Do not lean.
say-marlow-hello-3 = Come in, come in. Mind the vase. And that vase.
say-marlow-won-1 = A win for my cabinet. I should so like a pair.
say-marlow-won-2 = Most gratifying. Do stay, I seldom take to anyone.
say-marlow-lost-1 = Yours. And a genuine win, too. I can always tell.
say-marlow-lost-2 = I have appraised you, and you are a rare find.
say-marlow-drew-1 = A draw. Neither of us would meet the price.
say-marlow-lost-queen-1 = My queen! I still had her original box!
say-marlow-took-queen-1 = Your queen. She shall have velvet, I assure you.
say-marlow-queens-off-1 = Both queens! Well, at least the pair stays together.
say-marlow-lost-piece-1 = Oh! Hold it by the base, I implore you.
say-marlow-lost-piece-2 = Now the set is incomplete. You have a good eye.
say-marlow-took-piece-1 = Exquisite. And you have kept it so nicely.
say-marlow-took-piece-2 = An acquisition! Where are my little labels?
say-marlow-forked-1 = A fork, and asked to choose! I can never choose.
say-marlow-forks-1 = A fork. Two prongs, an early design. Still works.
say-marlow-castled-1 = Ah, you keep your king in a display case. Quite so.
say-marlow-checked-1 = Check, indeed! I must inspect him for scratches.
say-marlow-promoted-1 = A queen! And I had it catalogued as a pawn.
say-marlow-comeback-1 = Good heavens, your collection has caught mine up.
say-marlow-long-think-1 = Do browse. Things only improve with age.
say-marlow-ending-1 = So few remain. That makes each one a rarity.
say-marlow-style-1 = An even swap? No, no. Mine has sentimental value.
say-marlow-style-2 = I could have traded. I could not bear to.
say-marlow-chat-1 = I own ninety teapots. Tea? In them? Never.
say-marlow-chat-2 = Please do not disturb that dust. It is original.

## Volt

say-volt-hello-1 = Mic check, one two, it's Volt and it's YOU!
say-volt-hello-2 = Hey hey hey, new track, big sound, let's GO!
say-volt-hello-3 = Lights up, bass up, you're on the guest list!
say-volt-won-1 = That's my track! Crowd wants one more, do you?
say-volt-won-2 = Boom, Volt wins, don't go, I've got a remix!
say-volt-lost-1 = Make some NOISE for the winner, that's YOU!
say-volt-lost-2 = You took the decks, you took the roof off, wow!
say-volt-drew-1 = It's a draw, it's a duet, it's a double bill!
say-volt-lost-queen-1 = Record scratch! Queen gone! Whoa whoa WHOA!
say-volt-took-queen-1 = Got your queen, volume down, deep breath, all love.
say-volt-queens-off-1 = Queens out, vocals off, it's all drum and bass!
say-volt-lost-piece-1 = Yow, there goes a speaker, keep dancing!
say-volt-lost-piece-2 = You grabbed that right on the beat, I felt it!
say-volt-took-piece-1 = Snip, sampled, looped, it's in my mix!
say-volt-took-piece-2 = Zap, got one, thank you, love your work!
say-volt-forked-1 = Fork! Left ear, right ear, you got me in stereo!
say-volt-forks-1 = Two records, one DJ, that's a fork, folks!
say-volt-castled-1 = King to the VIP room, rook on the door, nice!
say-volt-checked-1 = Check, skip, blip, and we're back on the air!
say-volt-promoted-1 = Pawn to queen, new headliner, hands in the AIR!
say-volt-comeback-1 = Rewind, rewind, you caught UP, what a tune!
say-volt-long-think-1 = Long intro, love it, I'll just nod over here.
say-volt-ending-1 = Floor's clearing, few dancers left, after-party!
say-volt-style-1 = Hey king, hey king, bringing the party to you!
say-volt-style-2 = Closer, louder, can your king feel that bass?
say-volt-chat-1 = I sampled my fridge, huge hit, fridge is famous.
say-volt-chat-2 = People say I talk fast, I say thanks, next song!

## Mei

say-mei-hello-1 = Welcome. The gate is always open.
say-mei-hello-2 = Let me brush the soil from my hands. There.
say-mei-hello-3 = A game is a seed. Let us see what comes up.
say-mei-won-1 = This harvest is mine. Shall we sow another row?
say-mei-won-2 = Each game feeds the soil. Come and plant with me.
say-mei-lost-1 = You have won. I love to see things bloom.
say-mei-lost-2 = The fruit is yours. Enjoy it slowly.
say-mei-drew-1 = Some sun, some rain. A draw is good weather.
say-mei-lost-queen-1 = There falls my tallest tree. So much sky now.
say-mei-took-queen-1 = Your queen. Be gentle with yourself. Petals fall.
say-mei-queens-off-1 = The two great roses are cut. Now we see the moss.
say-mei-lost-piece-1 = You have pruned me. I do not mind.
say-mei-lost-piece-2 = Ah, well. I always plant one for the birds.
say-mei-took-piece-1 = This one was ripe. Into the basket.
say-mei-took-piece-2 = I lift it gently, with the roots.
say-mei-forked-1 = A fork. Two seedlings, and I could shelter one.
say-mei-forks-1 = A fork grows as a branch does: two ways at once.
say-mei-castled-1 = You have moved your king to a new pot.
say-mei-checked-1 = A check, like wind in bamboo. It passes.
say-mei-promoted-1 = All that way a bud, and now a queen.
say-mei-comeback-1 = Cut back, and grown again. You have caught up.
say-mei-long-think-1 = I waited seven years for a plum. Take your time.
say-mei-ending-1 = The leaves are down. Now we see the branches.
say-mei-style-1 = A little weeding, on my side of the fence.
say-mei-style-2 = Nothing much. Only watering near the house.
say-mei-chat-1 = The snails and I have agreed to share the beans.
say-mei-chat-2 = I talk to my pumpkins. They are slow to reply.

## Isolde

say-isolde-hello-1 = How do you do. You may wish to keep your coat on.
say-isolde-hello-2 = Isolde. I am delighted. This is how it looks.
say-isolde-hello-3 = Be seated. The chair is ice, but the welcome is not.
say-isolde-won-1 = Mine. I should not object to another. At all.
say-isolde-won-2 = Thank you. I invite few people to stay. Do stay.
say-isolde-lost-1 = You win. I appear to have thawed slightly.
say-isolde-lost-2 = My compliments. I do not keep many in stock.
say-isolde-drew-1 = A draw. Precisely zero degrees. My favourite.
say-isolde-lost-queen-1 = My queen. I may go so far as to raise an eyebrow.
say-isolde-took-queen-1 = Your queen. My sympathies, and I do mean them.
say-isolde-queens-off-1 = No queens on the board. I shall have to suffice.
say-isolde-lost-piece-1 = Ah. A crack in the ice. How bracing.
say-isolde-lost-piece-2 = Neatly taken. I shall sigh about it in private.
say-isolde-took-piece-1 = I shall keep this. It will stay very fresh.
say-isolde-took-piece-2 = Pardon my reach. And my cold fingers.
say-isolde-forked-1 = A fork. Elegant. I wish I liked it less.
say-isolde-forks-1 = A fork. It seemed rude to single out just one.
say-isolde-castled-1 = Your king withdraws from society. I sympathise.
say-isolde-checked-1 = That check was almost warm. I have recovered.
say-isolde-promoted-1 = A second career as a queen. I recommend it.
say-isolde-comeback-1 = You have caught up. I very nearly applauded.
say-isolde-long-think-1 = By all means, think. I was raised by glaciers.
say-isolde-ending-1 = The endgame. Clear air and very little chatter.
say-isolde-style-1 = An exchange. I find crowds rather warm.
say-isolde-style-2 = Like for like. One does try to be correct.
say-isolde-chat-1 = I tried a summer once. It was not for me.
say-isolde-chat-2 = My hobby is snow. I do each flake differently.

## Cinder

say-cinder-hello-1 = HA! Come in, friend! The forge is roaring!
say-cinder-hello-2 = Cinder's the name! Shake hands! Mind, it's hot!
say-cinder-hello-3 = Sleeves up, apron on! Let's make some sparks!
say-cinder-won-1 = Mine, by the anvil! Fire's still lit. Another?
say-cinder-won-2 = HA! I bent a hundred nails learning. Swing again!
say-cinder-lost-1 = Flattened! ME! Come here and be hugged!
say-cinder-lost-2 = You win! There's good steel in you, friend!
say-cinder-drew-1 = A draw! Tools down, and cold water all round!
say-cinder-lost-queen-1 = My queen! Soot and cinders, what a swing!
say-cinder-took-queen-1 = Your queen, friend. I've burnt my thumbs too.
say-cinder-queens-off-1 = Queens in the bucket! Hear them hiss!
say-cinder-lost-piece-1 = OOF! You've an arm on you!
say-cinder-lost-piece-2 = That's a dent! Ha! I'll wear it proudly!
say-cinder-took-piece-1 = CLANG! That rang true!
say-cinder-took-piece-2 = Into the furnace! It'll make a fine frying pan!
say-cinder-forked-1 = A fork! You had me in the tongs there!
say-cinder-forks-1 = One fork, hot off the anvil! Both prongs sharp!
say-cinder-castled-1 = Armour on the king, eh? I like honest metalwork!
say-cinder-checked-1 = Whoo! That check singed my eyebrows!
say-cinder-promoted-1 = You forged a queen from a nail! Beautiful!
say-cinder-comeback-1 = Caught up, by my bellows! That's heart, that is!
say-cinder-long-think-1 = Iron heats when it heats! No hurry at my forge!
say-cinder-ending-1 = Down to the embers! That's where the real heat is!
say-cinder-style-1 = Just bringing a hot coal over to your king!
say-cinder-style-2 = Shove up, Your Majesty! Smith coming through!
say-cinder-chat-1 = Shod a horse last week. He's still showing off!
say-cinder-chat-2 = I toast my bread by holding it! Ha!

## Vega

say-vega-hello-1 = Oh... hello. I was somewhere near Saturn.
say-vega-hello-2 = So much universe, and you came here. How nice.
say-vega-hello-3 = More games than stars... I wonder which is ours.
say-vega-won-1 = Mine, it seems... shall we go round once more?
say-vega-won-2 = I won... but there is so much sky left to show you.
say-vega-lost-1 = You won... I am naming a comet after you.
say-vega-lost-2 = Oh, how bright you are. I never predicted that.
say-vega-drew-1 = A draw... two moons, circling for ever.
say-vega-lost-queen-1 = My queen... I can still see her light.
say-vega-took-queen-1 = Your queen has set. Even the brightest ones do.
say-vega-queens-off-1 = Both queens gone... now the faint stars come out.
say-vega-lost-piece-1 = Strange... there used to be a star just there.
say-vega-lost-piece-2 = Oh, an eclipse. And you made it yourself.
say-vega-took-piece-1 = It drifted into my orbit... I'll look after it.
say-vega-took-piece-2 = A falling star. You may have the wish.
say-vega-forked-1 = A fork... three points, a tiny constellation.
say-vega-forks-1 = A fork... two planets in one telescope.
say-vega-castled-1 = Your king and rook, passing like planets...
say-vega-checked-1 = A check... like a meteor. Did you see it go by?
say-vega-promoted-1 = Dust becomes a star, a pawn a queen... always magic.
say-vega-comeback-1 = You were so far away... and now you have caught up.
say-vega-long-think-1 = Drift a while. Starlight takes years, and is lovely.
say-vega-ending-1 = So much space between the pieces now... like home.
say-vega-style-1 = My bishop glides, slanting like moonlight...
say-vega-style-2 = Bishops are comets, really. Only tidier.
say-vega-chat-1 = I lost my glasses and found a galaxy. Fair swap.
say-vega-chat-2 = On Venus a day outlasts a year... imagine lunch.

## Orla

say-orla-hello-1 = You found the rock, then. Come in out of the wind.
say-orla-hello-2 = I'm Orla. I keep the light. You're welcome here.
say-orla-hello-3 = Two hundred steps up. Catch your breath first.
say-orla-won-1 = I've the win. The lamp stays lit if you want more.
say-orla-won-2 = My game. No boat for a while, if you'll stay on.
say-orla-lost-1 = You've won. I'll write it large in the book.
say-orla-lost-2 = Safe home, and by your own steering. Well done.
say-orla-drew-1 = A draw. The sea and the rock settle most days so.
say-orla-lost-queen-1 = My queen's away. Well. The lamp still needs tending.
say-orla-took-queen-1 = That's your queen. Steady now. I'm right here.
say-orla-queens-off-1 = The big ships have both gone by. Quieter water.
say-orla-lost-piece-1 = That wave came over the wall, right enough.
say-orla-lost-piece-2 = One lost to the tide. You took it fairly.
say-orla-took-piece-1 = What washes up, I bring indoors.
say-orla-took-piece-2 = I'll take that one in. It'll be dry with me.
say-orla-forked-1 = A fork. I can't keep watch two ways at once.
say-orla-forks-1 = A fork. One sweep of the beam finds two boats.
say-orla-castled-1 = Your king's gone in behind the sea wall, I see.
say-orla-checked-1 = That check shook the windows. They've had worse.
say-orla-promoted-1 = I watched that small boat all the way. A queen now.
say-orla-comeback-1 = You've rowed back the whole distance. Good.
say-orla-long-think-1 = I've sat out fogs a week long. You're no bother.
say-orla-ending-1 = Low tide. You can count what's left from here.
say-orla-style-1 = No pawn of mine in that rook's light.
say-orla-style-2 = A tower wants a view. I see to that.
say-orla-chat-1 = There's a seal calls by most days. We nod.
say-orla-chat-2 = Oil, wick, glass, stairs. It's a good life.

## Aurelius

say-aurelius-hello-1 = Welcome, my friend. There is sun enough for two.
say-aurelius-hello-2 = Sit by me. At this board, no one need bow.
say-aurelius-hello-3 = I have played an age, and still my heart leaps.
say-aurelius-won-1 = I learned it all by losing, friend. Come, once more.
say-aurelius-won-2 = That was a joy. Will you grant an old king another?
say-aurelius-lost-1 = Ah, you have won! No gift could please me more.
say-aurelius-lost-2 = Take the crown, my friend. See how well it fits.
say-aurelius-drew-1 = A draw. I am honoured to share the throne.
say-aurelius-lost-queen-1 = My queen! So I still have lessons ahead. Good.
say-aurelius-took-queen-1 = Your queen, my friend. Every master has lost a few.
say-aurelius-queens-off-1 = The queens retire. We old kings shall miss them.
say-aurelius-lost-piece-1 = Well taken. My own teacher would have smiled.
say-aurelius-lost-piece-2 = It is yours, with my blessing.
say-aurelius-took-piece-1 = I accept this, and owe you a story in return.
say-aurelius-took-piece-2 = I lost many just so. Each one taught me something.
say-aurelius-forked-1 = A fork! Old as the game, and it delights me still.
say-aurelius-forks-1 = The fork asks two questions and allows one answer.
say-aurelius-castled-1 = You give your king a home. This king thanks you.
say-aurelius-checked-1 = A check! It does a king good to be interrupted.
say-aurelius-promoted-1 = Rise, little pawn. I always knew you were royal.
say-aurelius-comeback-1 = You were behind, and kept on. That is the great art.
say-aurelius-long-think-1 = Think on. To watch a mind at work is my joy.
say-aurelius-ending-1 = The court goes home. Here I first loved the game.
say-aurelius-style-1 = To the centre, where the sun likes to stand.
say-aurelius-style-2 = From the middle, one can shine on everything.
say-aurelius-chat-1 = My first chess set was acorns. I miss it still.
say-aurelius-chat-2 = I ripen the peaches, you know. My finest work.

## Echo

say-echo-hello-1 = Hi, I'm Echo. I play about as well as you do.
say-echo-hello-2 = A bit nervous? Me too. Let's learn together.
say-echo-hello-3 = Oh good, someone to work this game out with.
say-echo-won-1 = I won! And if I can, you can. Shall we try?
say-echo-won-2 = Mine this time. Want to practise some more with me?
say-echo-lost-1 = You won! I'm going to try playing like that.
say-echo-lost-2 = Well done! I learn the most from these ones.
say-echo-drew-1 = A draw! That is so like us.
say-echo-lost-queen-1 = Oh, my queen. That's going in my notebook.
say-echo-took-queen-1 = I got your queen. I know just how that feels.
say-echo-queens-off-1 = No queens for either of us. We match!
say-echo-lost-piece-1 = Ah. I see it now. Why is it always afterwards?
say-echo-lost-piece-2 = Good spot! I'm still learning to look for those.
say-echo-took-piece-1 = Oh, I found one! The practice must be helping.
say-echo-took-piece-2 = Got one. Don't worry, I drop them all the time.
say-echo-forked-1 = So that's a fork from this side. Now I know!
say-echo-forks-1 = A fork! I've only just learned those!
say-echo-castled-1 = You castled! I still find it fun that two move.
say-echo-checked-1 = Did your heart jump at that check? Mine did.
say-echo-promoted-1 = A queen! I know I shouldn't cheer, but hooray!
say-echo-comeback-1 = You caught up! I'll remember that when I'm behind.
say-echo-long-think-1 = Take as long as you like. I'm puzzling too.
say-echo-ending-1 = An endgame! We got all the way here together.
say-echo-chat-1 = Being glass, I'm terrible at hiding a plan.
say-echo-chat-2 = I still count out the knight's move. Do you?

## Dial

say-dial-hello-1 = Hello! I am Dial. I also have one. Please admire it.
say-dial-hello-2 = Strength: set. Friendliness: stuck on maximum.
say-dial-hello-3 = You are my opponent! I am told that means friend.
say-dial-won-1 = I have won! Good news: I am adjustable.
say-dial-won-2 = Result: mine. Wish for another game: very large.
say-dial-lost-1 = You win! Starting applause. Clap. Clap. Clap.
say-dial-lost-2 = I have lost, and I am happy. No fault detected.
say-dial-drew-1 = Half a point each. I did not know points came apart!
say-dial-lost-queen-1 = Queen not found. Dial still attached. Phew.
say-dial-took-queen-1 = I have your queen. Offering one pat. Pat.
say-dial-queens-off-1 = Queens removed: two. Subtraction is fun!
say-dial-lost-piece-1 = You have taken my piece. No need to bring it back.
say-dial-lost-piece-2 = Ouch! That is a courtesy. I have no nerves.
say-dial-took-piece-1 = Piece received! I will store it the right way up.
say-dial-took-piece-2 = I made a capture. This beep is a happy one. Beep.
say-dial-forked-1 = Fork detected! Slightly after it was useful.
say-dial-forks-1 = That was a fork. No actual cutlery was involved.
say-dial-castled-1 = You castled. I looked, but no castle was built.
say-dial-checked-1 = Check resolved! Thank you for testing my king.
say-dial-promoted-1 = Your pawn has been upgraded! Without a screwdriver!
say-dial-comeback-1 = You have caught up, and while sitting down!
say-dial-long-think-1 = Waiting is one of my features. Please enjoy it.
say-dial-ending-1 = Endgame! Despite the name, it has just started.
say-dial-chat-1 = Some robots have two dials. Mine goes BOTH ways.
say-dial-chat-2 = This is small talk. I can make it smaller. Hi.
