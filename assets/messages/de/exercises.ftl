puzzle-title = Aufgaben
drill-count-due =
    { $drills ->
        [one] { $drills } Übung fällig
       *[other] { $drills } Übungen fällig
    }
exercise-well-done = Gut gemacht!
drill-retry = Nochmal
drill-title = Übung { $number } von { $count }
drill-early-title = Training { $number } von { $count }
drill-source = Aus deiner Partie gegen { $opponent }
drill-next = Nächste Übung
drill-back = Zurück zum Rückblick
drill-judging-title = Mal sehen …
drill-judging = Ich prüfe deinen Zug.
drill-also-works = Das geht auch. Die Wahl des Coachs war: { $best }.
drill-right = Richtig: { $played }
drill-your-mistake = Dein Fehler war: { $mistake }.
drill-mistake = Der Fehler von { NAME($side) } war: { $mistake }.
drill-task = Finde einen besseren Zug für { NAME($side) }
exercise-threat = Was droht der Gegner?
exercise-threat-how = Was greift sein letzter Zug an?
exercise-force = Was kannst du erzwingen?
exercise-force-how = Prüfe alle Schachs und Schlagzüge
exercise-safety = Ist dein Zug sicher?
exercise-safety-how = Finde die beste Antwort darauf
exercise-method = Bevor du ziehst
puzzle-reveal = Lösung
puzzle-next = Nächste Aufgabe
drill-reveal = Lösung zeigen
puzzle-themes = Themen
puzzle-analyse = Analyse
puzzle-set-aside = Diese Aufgabe wartet unter „{ $theme }“ auf dich.
exercise-wrong = Nicht { $played }
puzzle-notation = In Notation: { $line }
puzzle-wrong = Probier weiter oder nimm einen Tipp.
puzzle-solved-late = Doch geschafft
puzzle-solution = Die Lösung
puzzle-right-so-far = Bisher richtig
puzzle-go-on = Finde den nächsten Zug für { NAME($side) }.
puzzle-last-move = { NAME($side) } zog gerade { NAME($piece, form: "den") } nach { $square }.
puzzle-side = Du spielst { NAME($side) }
puzzle-task = Finde die stärkste Antwort.
puzzle-rated = Wertung etwa { NUMBER($rating, useGrouping: "false") }
puzzle-new-rating = Wertung { $rating }
puzzle-idea-mate-1 = Schachmatt: Der König ist angegriffen und hat keinen Ausweg.
puzzle-idea-mate-2 = Matt in zwei Zügen, gegen jede Verteidigung.
puzzle-idea-mate-3 = Matt in drei Zügen, gegen jede Verteidigung.
puzzle-idea-back-rank = Grundreihenmatt: Die eigenen Figuren sperren den König ein.
puzzle-idea-hanging = Eine Figur blieb ungedeckt.
puzzle-idea-promotion = Umwandlung: Ein Bauer erreicht die letzte Reihe.
puzzle-idea-sacrifice = Opfer: Gib etwas her, um mehr zu bekommen.
puzzle-idea-mate = Ein erzwungenes Matt, gegen jede Verteidigung.
puzzle-idea-advantage = Ein Zug bringt klaren Vorteil.
theme-all = Alle Themen
theme-mate = Matt in { $moves }
theme-back-rank = Grundreihenmatt
theme-fork = Gabel
theme-pin = Fesselung
theme-skewer = Spieß
theme-discovered-attack = Abzugsangriff
theme-hanging = Hängende Figur
theme-promotion = Umwandlung
theme-sacrifice = Opfer
theme-advantage = Gewinnzug
theme-endgame = Endspiel
theme-title = Ein Thema üben
puzzle-rating-change = { NUMBER($rating, useGrouping: "false") } ({ $change })
puzzle-rating = Aufgabenwertung
puzzle-streak = In Folge gelöst
puzzle-count = Insgesamt gelöst
drill-learned = Diese Übung sitzt
drill-due = Ohne Hilfe gelöst gibt es einen Haken
drill-tomorrow = Sie kommt morgen wieder
drill-later =
    { $days ->
        [one] Sie kommt in { $days } Tag wieder
       *[other] Sie kommt in { $days } Tagen wieder
    }
drill-interval =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
drill-mated = Das ist Schachmatt.
puzzle-idea-fork = Gabel: Eine Figur greift zwei zugleich an.
puzzle-idea-pin = Fesselung: Eine Figur steckt vor einer wertvolleren fest.
puzzle-idea-skewer = Spieß: Eine Figur muss fliehen, und die dahinter fällt.
puzzle-idea-discovered = Abzugsangriff: Eine Figur macht einer anderen den Weg frei.
puzzle-task-defence = { NAME($side) } droht etwas. Finde den einzigen Zug, der das abwehrt.
puzzle-idea-defence = Abwehr: Erkenne die Drohung und stoppe sie, ohne etwas anderes zu verlieren.
puzzle-repeat = Hier lagst du schon mal falsch. Deine Wertung ändert sich nicht.
theme-defence = Abwehr
theme-opening = Eröffnung
theme-pawn-endgame = Bauernendspiel
theme-rook-endgame = Turmendspiel

exercise-best = Finde den besten Zug
exercise-you-play = Du spielst { NAME($side) }.
exercise-last-move = { NAME($side) } spielte: { $played }.
exercise-proposed = Du hast { NAME($side) } und überlegst: { $played }.
exercise-how-to-tap = Tippe die Felder nacheinander an.
exercise-how-to-step = Tippe auf ein markiertes Feld, um dorthin zu ziehen.
exercise-how-to-move = Tippe auf eine weiße Figur und dann auf ihr Ziel.
exercise-cannot-go = Dorthin kann diese Figur nicht.
exercise-moves-left =
    { $moves ->
        [one] Noch { $moves } Zug
       *[other] Noch { $moves } Züge
    }
exercise-pass = Keine Ahnung
exercise-not-that = Das nicht
exercise-again = Versuch es nochmal. Die Aufgabe: { $task }
exercise-unmet = Das erfüllt die Aufgabe nicht.
exercise-no-check = Das ist kein Schach, also auch kein Matt.
exercise-escapes-taking = Das ist Schach, aber { NAME($piece, form: "der") } schlägt deine Figur.
exercise-escapes-walking = Das ist Schach, aber der König entkommt nach { $square }.
exercise-escapes = Das ist Schach, aber { NAME($side) } wehrt es ab: { $reply }.
exercise-stalemate = { NAME($side) } hat keinen Zug und steht nicht im Schach. Das ist Patt und nur ein Remis.
exercise-barred = Dieses Feld ist angegriffen, also darf dein König nicht dorthin.
exercise-taken = { NAME($taker, form: "article-cap") } schwarze { NAME($taker) } kann dann { NAME($piece, form: "deinen") } schlagen.
exercise-too-slow = Von dort schaffst du es mit den übrigen Zügen nicht.
exercise-outrun = Nach der Antwort von Schwarz gewinnst du nicht mehr rechtzeitig.
exercise-hint-square = Der Ring markiert eines davon.
exercise-hint-piece = Ziehe die Figur im Ring.
exercise-hint-threat = { NAME($side) } droht: { $threat }.
exercise-hint-arrow = Folge dem Pfeil.
exercise-mated = Schachmatt!
exercise-mated-why = Der König ist angegriffen und hat keinen Ausweg.
exercise-gain = 
    { $points ->
        [one] Zählt man, was beide Seiten schlagen, gewinnst du { $points } Punkt.
       *[other] Zählt man, was beide Seiten schlagen, gewinnst du { $points } Punkte.
    }
exercise-held = Du hast die Niederlage abgewendet.
exercise-converted = Ab hier ist der Sieg einfach.
exercise-threat-met = Du hast die Drohung von { NAME($side) } abgewehrt: { $threat }.
exercise-answer-is = Die Lösung: { $answer }
exercise-answer-was = Gesucht war: { $played }.
exercise-answer-shown = Das Brett zeigt die Lösung.

playout-restart = Von vorn
playout-next = Neue Stellung
playout-out-title = Keine Züge mehr
playout-out = Fang von vorn an und nimm einen Tipp, wenn du den nächsten Schritt nicht weißt.
playout-repeated = Dieselbe Stellung entsteht zum dritten Mal. Das ist Remis.
playout-taken = { NAME($side) } schlägt { NAME($piece, form: "deinen") }.
playout-promoted = { NAME($side) } wandelt einen Bauern um, und du kannst ihn nicht schlagen.
playout-loses = Danach steht { NAME($side) } auf Gewinn.
playout-drawn = So kann { NAME($side) } Remis halten.
method-mate = Es gibt ein Matt in einem Zug.
method-save-piece = Der König greift eine ungedeckte Figur an. Bring sie in Sicherheit.
method-shrink-box = Die getönten Felder sind der Käfig des Königs. Verkleinere ihn, ohne Schach zu geben.
method-check = Jetzt ist der Moment für ein Schach.
method-bring-king = Bring deinen König näher an den anderen.
method-wait = Mach einen Wartezug, der den getönten Käfig so lässt. Dann muss der König ziehen.
method-opposition = Nimm die Opposition: dem anderen König gegenüber, mit einem Feld dazwischen.
method-king-first = Jetzt zieht der König, die Bauern warten.
method-push-pawn = Es ist Zeit für einen Bauernzug.
method-stay-in-front = Bleib mit dem König vor dem Bauern, auf seiner Linie.
method-take = Es gibt etwas zu schlagen.

train-title = Üben
train-daily = Tagesaufgabe
train-daily-about = Jeden Tag eine neue
train-daily-done = Für heute erledigt
train-strikes = Drei Fehler
train-strikes-about = Immer schwerer, bis zum dritten Fehler
train-endings = Endspiele
train-endings-about = Aus Zufallsstellungen ausspielen
train-openings = Eröffnungen
train-openings-about = Wähle ein paar und lerne jeden Zug
train-openings-chosen = { $openings } gewählt
strikes-solved = { $puzzles } gelöst
strikes-over = Drei Fehler
strikes-record = Neuer Rekord!
strikes-this-run = Gelöst
strikes-again = Neuer Lauf
openings-how = Wähle für jeden Fall eine. Ihre Varianten kommen in deinen Tagesplan, bis du sie kannst.
openings-as-white = Mit Weiß
openings-against = Mit Schwarz, gegen { $opening }
openings-seen = { $seen } von { $lines } Varianten gespielt
openings-due = { $lines } fällig
openings-learn = Diese lernen
openings-drop = Weglegen
opening-new = Ein neuer Zug
opening-recall = Was spielst du hier?
opening-play = Spiele: { $played }.
opening-other = Das ist nicht der Zug aus deinem Repertoire.
opening-why = Warum { $played }?
opening-line-done = Das ist die ganze Variante
opening-next = Nächste
repertoire-italian = Italienisch
repertoire-italian-about = Bauer nach e4, schnelle Entwicklung und ein Läufer, der auf f7 zielt. Offenes, natürliches Spiel.
repertoire-london = Londoner System
repertoire-london-about = Bauer nach d4 und fast derselbe sichere Aufbau, egal was Schwarz tut.
repertoire-open-game = Offenes Spiel
repertoire-open-game-about = Antworte mit Bauer nach e5 und behalte gleich viel vom Zentrum.
repertoire-caro-kann = Caro-Kann
repertoire-caro-kann-about = Bauern nach c6 und d5. Solide, mit wenigen frühen Fallen.
repertoire-queens-gambit = Abgelehntes Damengambit
repertoire-queens-gambit-about = Halte d5 mit Bauer nach e6, entwickle dich und rochiere früh.
exercise-pawn-takes = Schwarze Bauern schlagen ein Feld schräg nach unten.
