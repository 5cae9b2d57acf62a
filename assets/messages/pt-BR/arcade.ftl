arcade-play-for-more = Jogue uma partida: +{ $percent }% de gemas
arcade-how-to-play = Como jogar
