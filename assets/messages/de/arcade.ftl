arcade-play-for-more = Spiele eine Partie: +{ $percent } % Juwelen
arcade-how-to-play = Anleitung
