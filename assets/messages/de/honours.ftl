feat-matches =
    { $count ->
        [1] Beende eine Partie
       *[other] Beende { $count } Partien
    }
feat-wins =
    { $count ->
        [1] Gewinne eine Partie
       *[other] Gewinne { $count } Partien
    }
feat-black-wins = Gewinne 5 Partien mit Schwarz
feat-early-castles =
    { $count ->
        [1] Rochiere bis Zug 10
       *[other] Rochiere in { $count } Partien bis Zug 10
    }
feat-long-castle = Rochiere zum Damenflügel
feat-en-passant = Schlage en passant
feat-promotions =
    { $count ->
        [1] Wandle einen Bauern um
       *[other] Wandle { $count } Bauern um
    }
feat-forks =
    { $count ->
        [1] Gable zwei Figuren und gewinne eine
       *[other] Gewinne { $count }-mal eine Figur per Gabel
    }
feat-royal-fork = Gable König und Dame und schlage die Dame
feat-pins =
    { $count ->
        [1] Fessle eine Figur an den König und gewinne sie
       *[other] Gewinne { $count } Figuren durch Fesselung an den König
    }
feat-skewer = Spieße den König auf und schlage, was dahinter stand
feat-discovered-check = Gib ein Abzugsschach
feat-double-check = Gib ein Doppelschach
feat-mate-with = Setze mit { NAME($piece, form: "einem") } matt
feat-back-rank-mate = Gib ein Grundreihenmatt
feat-lone-king-mate = Setze einen blanken König matt
feat-quick-mate = Setze bis Zug 20 matt
feat-long-win = Gewinne eine Partie mit 60 oder mehr Zügen
feat-comeback = Gewinne nach 5 Punkten Rückstand
feat-saved-draw = Hol ein Remis bei 5 Punkten Rückstand
feat-nothing-hung =
    { $count ->
        [1] Spiele eine Partie ab 10 Zügen, ohne eine Figur einzustellen
       *[other] Spiele { $count } Partien ab 10 Zügen, ohne eine Figur einzustellen
    }
feat-no-blunder =
    { $count ->
        [1] Spiele eine Partie ab 10 Zügen ohne Patzer
       *[other] Spiele { $count } Partien ab 10 Zügen ohne Patzer
    }
feat-accurate = Spiele eine Partie ab 10 Zügen mit 85 % Genauigkeit
feat-upset = Besiege in einer gewerteten Partie jemanden mit 200 Punkten mehr
feat-characters = Besiege { $count } verschiedene Gegner
feat-rating = Erreiche eine gefestigte Wertung von { NUMBER($rating, useGrouping: "false") }
feat-lessons = Beende { $count } Lektionen
feat-perfect-lessons = Hol drei Sterne in 25 Lektionen
feat-tests =
    { $count ->
        [1] Bestehe einen Kapiteltest
       *[other] Bestehe { $count } Kapiteltests
    }
feat-puzzles = Löse { $count } gewertete Aufgaben
feat-strikes = Löse 10 Aufgaben in „Drei Fehler“
feat-drills = Lerne 5 Übungen aus eigenen Fehlern
feat-rogue-win = Wandle deinen Bauern in Bauernrebell um
feat-weeks =
    { $count ->
        [1] Schaffe eine Wochen-Challenge
       *[other] Schaffe { $count } Wochen-Challenges
    }
honour-achievement = Erfolg: { $deed }
honour-new = Neu in deiner Sammlung: { $name }
honour-many =
    { $count ->
        [one] { $count } neue Belohnung in deiner Sammlung
       *[other] { $count } neue Belohnungen in deiner Sammlung
    }
honour-achievements = Erfolge
honour-achieved = { $done } von { $all } erreicht. Es zählen Partien gegen einen Bot aus der Grundstellung.
honour-to-earn = Wird verdient, nie beschworen. { $deed }.
honour-earned-set = Verdient

collection-skins = Skins
collection-keepsakes = Andenken
keepsake-places = Orte
keepsake-places-about = Wähle einen, um alle Gegner dort zu treffen.
keepsake-tunes = Melodien
keepsake-tunes-about = Wähle eine für die Startseite und deine Partien.
keepsake-flourishes = Siegeseffekte
keepsake-flourishes-about = Der gewählte Effekt feiert deine Siege.
keepsake-tune = Melodie: { $place }
keepsake-place-locked = Bestehe den Test von Kapitel { $number }
keepsake-tune-locked = Besiege { $bot }
keepsake-flourish-locked = Erreiche { $count } Erfolge
flourish-confetti = Konfetti
flourish-bubbles = Blasen
flourish-petals = Blüten
flourish-fireworks = Feuerwerk
flourish-starfall = Sternregen
flourish-triumph = Triumph

weekly-title = Wochen-Challenge
weekly-about = Jeden Montag kommt eine neue, frühere bleiben offen. Jede bringt Juwelen für eine Ziehung.
weekly-this-week = Diese Woche
weekly-week-of = Woche ab { $date }
weekly-done = Fertig
weekly-goal-odds = Besiege einen stärkeren Gegner, der mit weniger Figuren startet.
weekly-goal-ride = Hol mindestens zwei Sterne in diesem Springerritt.
weekly-goal-famous = Weiß kann in dieser berühmten Partie Matt erzwingen. Gewinne sie von hier aus.
weekly-no-queen = Ohne Dame
weekly-no-rooks = Ohne beide Türme
weekly-no-knights = Ohne Springer
weekly-no-bishops = Ohne Läufer
weekly-no-rook = Ein Turm mehr
weekly-no-minors = Ohne Springer und Läufer
weekly-pawns = Ein Feld voll Bauern
weekly-knights = Springer-Rivalen
weekly-bishops = Läufer-Kreuzfeuer
weekly-rooks = Die Turmtreppe
weekly-queens = Vier Damen
weekly-rim = Am Rand entlang
weekly-legal = Seekadettenmatt
weekly-opera = Die Opernpartie, 1858
weekly-reti = Réti gegen Tartakower, 1910
weekly-evergreen = Die Immergrüne Partie, 1852
weekly-immortal = Die Unsterbliche Partie, 1851
weekly-king-hunt = Edward Laskers Königsjagd, 1912

collection-upgrade = Veredeln
collection-choice-limit = Jeder Skin mit 3★ oder 4★ ist möglich.
