review-best-line = Ich erwarte: { $line }
review-accuracy = Genauigkeit
review-blunders = Patzer
review-answer = Lösung
review-put-right = Korrigieren
review-moments = Kernmomente
review-next-moment = Nächster Moment
review-finish = Fertig
review-my-side = Meine Seite
review-best-play = Beste Folge
review-play-best-short = Bester Zug
review-back-to-game = Zurück zur Partie
review-delete-rated = Ihre Übungen und ihr Anteil an deiner Wertung und deinen Kurven entfallen mit ihr.
review-delete-unrated = Ihre Übungen und ihr Platz in deiner Genauigkeitskurve entfallen mit ihr.
review-delete-keeps = Gewonnene Juwelen und Kronen behältst du.
review-delete-final = Das ist endgültig.
review-delete-title = Diese Partie löschen?
review-to-move = { NAME($side) } am Zug
review-play-any = Spiele einen Zug, und der Coach bewertet ihn.
review-analysing = Analysiere Zug { $number } von { $count }
review-while-waiting = Du kannst solange durch die Züge blättern.
review-your-accuracy = Deine Genauigkeit: { $percent } %
review-ready = Der Rückblick ist fertig
review-no-moments = Es gibt keinen Kernmoment zu besprechen.
review-too-short = Sie ist zu kurz für deine Genauigkeitskurve.
review-opening = Eröffnung: { $name }
review-looking = Ich sehe nach …
review-good = Gut: { $played }
review-better = Besser war: { $better }.
review-challenge = Der Zug ist zurückgenommen. Finde einen besseren.
review-best-next = Jetzt am besten für { NAME($side) }: { $best }.
review-no-drills = Du hast keinen Fehler gemacht, der Übung braucht.
review-all-seen = Du hast alle Kernmomente gesehen.
review-drills-to-come =
    { $count ->
        [one] { $count } Stellung aus dieser Partie kommt als Übung wieder.
       *[other] { $count } Stellungen aus dieser Partie kommen als Übung wieder.
    }
review-paid-enough = Für heute gab es alle Rückblick-Juwelen. Öffne diesen Rückblick an einem anderen Tag, um seine zu holen.
review-unpaid = Juwelen und Quests gibt es nur beim ersten Rückblick auf eine Partie, die Juwelen brachte.
review-done = Ausgewertet
review-do-drills =
    { $drills ->
        [one] { $drills } Übung lösen
       *[other] { $drills } Übungen lösen
    }
review-chances = Siegchancen
review-graph-short = Chancen für { NAME($side) }
review-graph = Siegchancen für { NAME($side) }, Zug für Zug
review-your-graph-short = Deine Chancen
review-your-graph = Deine Siegchancen, Zug für Zug
review-graph-top = Gewinn
review-graph-bottom = Verlust
review-graph-middle = Gleich
review-side-chances = { NAME($side) } { $percent } %
review-balance = Siegchancen
review-save-game = Partie als PGN speichern
review-copy-game = Partie als PGN kopieren
review-save-moves = Züge als PGN speichern
review-copy-moves = Züge als PGN kopieren
review-copy-position = Stellung als FEN kopieren
review-play-from-here = Ab hier gegen einen Bot
review-copy-analysis = Analyse als PGN kopieren
review-formats = Andere Schach-Apps öffnen Partien als PGN und Stellungen als FEN.
review-game-copied = Partie kopiert.
review-moves-copied = Züge kopiert.
review-position-copied = Stellung kopiert.
review-deleted = Partie gelöscht.
review-title = Rückblick
review-moment = Kernmoment { $number } von { $count }
review-analysis = Analyse
review-analysis-how = Beide Seiten ziehen
review-mistakes = Fehler
review-inaccuracies = Ungenauigkeiten
review-why = Warum?
review-moment-line = Zug { $number }: { $title }
review-takeaway = Für die nächste Partie
review-menu = Diese Partie
review-trying = Was, wenn?
