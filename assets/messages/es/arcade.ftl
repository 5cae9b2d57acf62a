arcade-play-for-more = Juega una partida: +{ $percent }% de gemas
arcade-how-to-play = Cómo jugar
