# A form is named after the masculine word that it begins with; "-cap" starts a sentence.
# "case" is the bare noun in the accusative or dative, and "ending" is that of a strong adjective before it.

name-pawn = Bauer
    .capital = Bauer
    .plural = Bauern
    .case = Bauern
    .ending = er
    .article-cap = Der
    .der = der Bauer
    .der-cap = Der Bauer
    .den = den Bauern
    .dem = dem Bauern
    .vom = vom Bauern
    .einen = einen Bauern
    .einem = einem Bauern
    .dein-cap = Dein Bauer
    .deinen = deinen Bauern
    .diesem = diesem Bauern
    .er = er
    .ihn = ihn
name-knight = Springer
    .capital = Springer
    .plural = Springer
    .case = Springer
    .ending = er
    .article-cap = Der
    .der = der Springer
    .der-cap = Der Springer
    .den = den Springer
    .dem = dem Springer
    .vom = vom Springer
    .einen = einen Springer
    .einem = einem Springer
    .dein-cap = Dein Springer
    .deinen = deinen Springer
    .diesem = diesem Springer
    .er = er
    .ihn = ihn
name-bishop = Läufer
    .capital = Läufer
    .plural = Läufer
    .case = Läufer
    .ending = er
    .article-cap = Der
    .der = der Läufer
    .der-cap = Der Läufer
    .den = den Läufer
    .dem = dem Läufer
    .vom = vom Läufer
    .einen = einen Läufer
    .einem = einem Läufer
    .dein-cap = Dein Läufer
    .deinen = deinen Läufer
    .diesem = diesem Läufer
    .er = er
    .ihn = ihn
name-rook = Turm
    .capital = Turm
    .plural = Türme
    .case = Turm
    .ending = er
    .article-cap = Der
    .der = der Turm
    .der-cap = Der Turm
    .den = den Turm
    .dem = dem Turm
    .vom = vom Turm
    .einen = einen Turm
    .einem = einem Turm
    .dein-cap = Dein Turm
    .deinen = deinen Turm
    .diesem = diesem Turm
    .er = er
    .ihn = ihn
name-queen = Dame
    .capital = Dame
    .plural = Damen
    .case = Dame
    .ending = e
    .article-cap = Die
    .der = die Dame
    .der-cap = Die Dame
    .den = die Dame
    .dem = der Dame
    .vom = von der Dame
    .einen = eine Dame
    .einem = einer Dame
    .dein-cap = Deine Dame
    .deinen = deine Dame
    .diesem = dieser Dame
    .er = sie
    .ihn = sie
name-king = König
    .capital = König
    .plural = Könige
    .case = König
    .ending = er
    .article-cap = Der
    .der = der König
    .der-cap = Der König
    .den = den König
    .dem = dem König
    .vom = vom König
    .einen = einen König
    .einem = einem König
    .dein-cap = Dein König
    .deinen = deinen König
    .diesem = diesem König
    .er = er
    .ihn = ihn
name-white = Weiß
    .capital = Weiß
    .stem = weiß
name-black = Schwarz
    .capital = Schwarz
    .stem = schwarz

date-short =
    { $month ->
        [1] { $date }. Jan.
        [2] { $date }. Feb.
        [3] { $date }. März
        [4] { $date }. Apr.
        [5] { $date }. Mai
        [6] { $date }. Juni
        [7] { $date }. Juli
        [8] { $date }. Aug.
        [9] { $date }. Sept.
        [10] { $date }. Okt.
        [11] { $date }. Nov.
       *[12] { $date }. Dez.
    }
piece = { NAME($piece, form: "capital") }
side = { NAME($side, form: "capital") }
number = { NUMBER($number) }
rating = { NUMBER($rating, useGrouping: "false") }
gems =
    { $gems ->
        [one] { $gems } Juwel
       *[other] { $gems } Juwelen
    }
back = Zurück
close = Schließen
date-full = { $date } { NUMBER($year, useGrouping: "false") }
try-again = Nochmal
not-now = Später
export = Export
you = Du
date-unknown = Ohne Datum
date-today = Heute
date-yesterday = Gestern
moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
number-loss = −{ $number }
number-gain = +{ $number }
percent = { $percent } %
fraction = { $part }/{ $whole }
part-of = { $part } von { $whole }
crowns =
    { $crowns ->
        [one] { $crowns } Krone
       *[other] { $crowns } Kronen
    }
keep-it = Behalten
play = Spielen
board-reset-view = Standardansicht
board = Brett
view-solid = 3D-Ansicht
view-flat = 2D-Ansicht
board-flip = Brett drehen
choose = Wählen
gachamate = Gachamate
hint = Tipp
level = Level { $level }
play-on = Weiterspielen
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
done = Fertig
next = Weiter
skip = Auslassen
delete = Löschen
number-or-more = { $number }+
hint-more = Mehr Hilfe
