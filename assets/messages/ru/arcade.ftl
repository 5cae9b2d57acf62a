arcade-play-for-more = Сыграй партию: +{ $percent }% алмазов
arcade-how-to-play = Как играть
