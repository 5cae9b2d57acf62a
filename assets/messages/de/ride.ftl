ride-title = Springerritt
ride-best = Rekord { $score }
ride-daily-ridden = Du hast die fünf Level von heute geritten. Neue kommen um Mitternacht.
ride-daily-spent = Der heutige Versuch endete mit { $done } von { $levels } Leveln. Neue kommen um Mitternacht.
ride-copy = Kopieren
ride-copied = Ergebnis kopiert.
ride-shared = Gachamate Tagesritt { $date }: { $score } { $levels }
ride-score-said = Du hast { $score } von { $par } möglichen Punkten: { $stars } von 3 Sternen.
ride-at-par = Par! Keine Route bringt mehr.
ride-life-lost = { $percent } % von Par reichten nicht: ein Leben weg
ride-share-of-par = { $percent } % von Par, dem Bestwert { $par }
ride-times-moves =
    { $moves ->
        [one] × { $moves } Zug
       *[other] × { $moves } Züge
    }
ride-times-two = × 2 abgeräumt
ride-guide-capture = Dein Springer springt im L. Tippe auf den Bauern, um ihn zu schlagen.
ride-guide-streak = Schlagen gibt dir den Zug zurück. Schlage den Läufer für eine Serie.
ride-guide-danger = Gestreifte Felder sind angegriffen und kosten einen Punkt. Lande auf einem ohne Streifen.
ride-guide-queen = Die Dame zählt 9. Schlage sie, und das Brett ist leer.
ride-guide-flag = Reite jetzt zur Flagge. Deine Punkte werden mit den übrigen Zügen malgenommen.
ride-guide-done = Gut geritten!
ride-gift = Ein Geschenk
ride-gift-how = Erreiche die Flagge zum Öffnen
ride-first = Dein erster Ritt
ride-open-gift = Geschenk öffnen
ride-scored = Ergebnis: { $score }
ride-forecast = Direkt zur Flagge: { $score }
ride-forecast-range = Direkt zur Flagge: { $least }–{ $most }
ride-must-capture = Schlagen nötig
ride-out-of-reach = Flagge unerreichbar
ride-points = Punkte
ride-moves-left = Züge übrig
ride-streak = Serie
ride-need = Nötig: { $quota }
ride-stake = Hol mindestens { $quota }, oder ein Leben ist weg.
ride-golden-short = Goldenes Level: doppelte Juwelen.
ride-golden = Goldenes Level: Sterne bringen doppelte Juwelen.
ride-flag-away =
    { $moves ->
        [one] Die Flagge ist { $moves } Zug entfernt.
       *[other] Die Flagge ist { $moves } Züge entfernt.
    }
ride-far-piece =
    { $points ->
        [one] { NAME($piece, form: "der-cap") } auf { $square } zählt { $points } Punkt, ist aber nicht mit einem Sprung erreichbar.
       *[other] { NAME($piece, form: "der-cap") } auf { $square } zählt { $points } Punkte, ist aber nicht mit einem Sprung erreichbar.
    }
ride-far-square = Ein Springer zieht im L. Tippe auf ein Feld mit weißem Rand.
ride-no-moves = Keine Züge mehr übrig.
ride-arrived = Du hast die Flagge erreicht.
ride-running-out = Ohne Züge endet der Lauf.
ride-clean = Ein leeres Brett zählt doppelt.
ride-keep-streak = Schlage weiter für einen Serienbonus von { $bonus }.
ride-pieces-left =
    { $pieces ->
        [one] Noch { $pieces } Figur zu schlagen.
       *[other] Noch { $pieces } Figuren zu schlagen.
    }
ride-reminder-capture = Schlagen gibt den Zug zurück
ride-reminder-streak = Schlagen in Serie: +2, +3, +4 …
ride-reminder-attack = Angegriffene Felder kosten 1 Punkt
ride-reminder-flag = Flagge: Punkte × übrige Züge
ride-reminder-clean = Alles zu schlagen verdoppelt das
ride-scoring = Punkte
ride-gauntlet-about = Drei Leben. Jedes Level verlangt mehr von seinem Bestwert, von 30 % bis 90 %.
ride-classic-about = Keine Leben zu verlieren. Reite, bis dir die Züge ausgehen, oder hör mit deinen Punkten auf.
ride-daily-tab = Täglich
ride-daily-about = Fünf Level, heute für alle gleich. Du hast einen Versuch.
ride-todays-score = Punkte heute
ride-todays-ride = Heutiger Ritt
ride-high-score = Rekord
ride-other-day = Dein Ritt vom { $date } ist nicht beendet. Heute gibt es fünf neue Level.
ride-other-run = Ein anderer Lauf ist noch offen. Beende ihn oder hör dort auf, um diesen zu starten.
ride-finish-old = { $date } beenden
ride-resume = Weiter: { $kind }, Level { $level }
ride-start-today = Heutiger Ritt
ride-start = Los
ride-gauntlet = Härtetest
ride-classic = Klassik
ride-daily = Tagesritt
ride-dealing = Level wird aufgebaut …
ride-level-of = Level { $level } von { $levels }
ride-daily-of = Tagesritt, { $date }
ride-retire = Aufhören
ride-danger = Gefahr
ride-rules = Regeln
ride-modes = Modi
ride-see-run = Lauf ansehen
ride-next-level = Nächstes Level
ride-level-said = Level { $level }. Reite von { $from } nach { $to }.
ride-watch = Beste Route ansehen
ride-replay =
    Die beste Route bringt { $par }.
    Zug { $made } von { $moves }
ride-retire-old = Der Ritt vom { $date } endet mit { $done } von { $levels } Leveln und dem Ergebnis { $score }.
ride-retire-daily = Das ist heute dein einziger Versuch. Er endet mit { $done } von { $levels } Leveln und dem Ergebnis { $score }. Neue Level kommen um Mitternacht.
ride-retire-run = Der Lauf endet, und du behältst sein Ergebnis von { $score }. Dieses Level zählt nicht.
ride-retire-title = Aufhören?
ride-on = Weiter
ride-replace-title = Heutigen Ritt starten?
ride-replace-text = Dein offener Ritt vom { $date } endet damit.
ride-replace-yes = Starten
ride-replace-no = Noch nicht
ride-rule-capture-title = Schlagen bringt Punkte
ride-rule-capture = Bauer 1, Springer oder Läufer 3, Turm 5, Dame 9. Jedes Schlagen gibt den Zug zurück.
ride-rule-streak-title = Halte die Serie
ride-rule-streak = Der zweite Schlagzug in Folge bringt 2 extra, der dritte 3 und so weiter.
ride-rule-attacks-title = Achte auf Angriffe
ride-rule-attacks = Feinde ziehen nie, aber auf einem angegriffenen Feld zu landen kostet einen Punkt.
ride-rule-flag-title = Die Flagge ist das Ziel
ride-rule-flag = Es zählen Punkte × übrige Züge, bei leerem Brett doppelt. Gehen dir die Züge aus, endet der Lauf.
ride-end-said = { $reason }. Ergebnis des Laufs: { $score }.
ride-new-high-score = Neuer Rekord: { $kind }
ride-old-high-score = { $kind }-Rekord: { $score }
ride-levels = Level
ride-stars = Sterne
ride-pars = Mit Par
ride-end-moves = Keine Züge mehr
ride-end-lives = Keine Leben mehr
ride-end-daily = Alle fünf Level geritten
ride-end-retired = Aufgehört
ride-again = Neuer Ritt
ride-try-gauntlet = Wag den Härtetest
ride-streak-bonus = Serie +{ $bonus }
ride-move-back = +1 Zug
ride-hop-said = Springer nach { $to }.
ride-capture-said = Springer schlägt { NAME($piece, form: "den") } auf { $to }.
ride-standing-said =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, { $moves ->
        [one] noch { $moves } Zug.
       *[other] noch { $moves } Züge.
    }
