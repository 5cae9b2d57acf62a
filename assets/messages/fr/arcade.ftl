arcade-play-for-more = Play a match for +{ $percent }% gems
arcade-how-to-play = How to play
