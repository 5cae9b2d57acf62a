arcade-play-for-more = Joue une partie : +{ $percent } % de gemmes
arcade-how-to-play = Comment jouer
