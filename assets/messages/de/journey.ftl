journey-title = Reise
journey-chapter = Kapitel { $number }
journey-chapter-named = Kapitel { $number }: { $title }
journey-numbered = { $number }. { $title }
journey-host = mit { $bot }
journey-chapters = Kapitel
journey-previous = Voriges Kapitel
journey-next = Nächstes Kapitel
journey-to-current = Zurück zu Kapitel { $number }
journey-test = Kapiteltest
journey-test-out = Per Test überspringen
journey-again = Nochmal
journey-lessons-done = { $done } von { $lessons } Lektionen fertig
journey-match-first = Beende erst diese Partie.
journey-rogue-stars = Dein Rekord: je ein Stern fürs Durchkommen, für null Treffer und für Par.

lesson-once-more = Diese nochmal
lesson-host-tip = Tipp von { $bot }
lesson-done = Lektion geschafft
lesson-score = { $right } von { $exercises } auf Anhieb richtig
test-rules = Je ein Versuch, keine Tipps. Mit { $wrong ->
        [one] einem Fehler
       *[other] { $wrong } Fehlern
    } bestehst du noch.
test-failed = Noch nicht
test-needs = Zum Bestehen brauchst du { $right } Richtige. Wiederhole eine Lektion und versuch es neu, wann du magst.
placement-title = Dein Niveau
placement-place = { $number } von bis zu { $most }
placement-stop = Stopp
placement-rules = Je ein Versuch. Wenn du unsicher bist, sag es: Es geht nur darum, wo du startest.
placement-result = Du startest in Kapitel { $number }
placement-open = Auf der Karte stehen dir auch alle anderen Kapitel offen.

plan-minutes = { $minutes } Min.
plan-done = Fertig für heute
plan-start = Start
plan-more = Noch eins
plan-next = Weiter: { $step }
plan-begin = Finde deinen Einstieg
plan-begin-why = Der erste Schritt deiner Reise
plan-drills = Korrigiere deine Fehler
plan-lines = Deine Eröffnungen
plan-lines-why = Ein, zwei Varianten lernen oder üben
plan-refresher-why = Deine Partien verlangen: { $skill }
plan-puzzles =
    { $puzzles ->
        [one] { $puzzles } Aufgabe
       *[other] { $puzzles } Aufgaben
    }
plan-puzzles-why = Zum Üben: { $skill }
plan-match-why = Du spielst gegen { $bot }
plan-review = Partie auswerten
plan-review-why = Sieh, was sie entschied

skills-title = Dein Können
skills-how = Aus deinen Lektionen, Aufgaben und letzten fünf Partien
skills-trouble = Das geht in deinen Partien immer wieder schief, darum greift dein Plan es auf.
week-played =
    { $days ->
        [0] Diese Woche noch nicht gespielt
        [one] Diese Woche an { $days } Tag gespielt
       *[other] Diese Woche an { $days } Tagen gespielt
    }
week-day =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
week-hung = Eingestellte Figuren pro Partie: { NUMBER($first, minimumFractionDigits: 1) } in deiner ersten Woche, { NUMBER($now, minimumFractionDigits: 1) } in den letzten sieben Tagen.
week-hung-first = Eingestellte Figuren pro Partie: { NUMBER($first, minimumFractionDigits: 1) } in deiner ersten Woche.
week-missed = Verpasste gute Schlagzüge pro Partie: { NUMBER($first, minimumFractionDigits: 1) } in deiner ersten Woche, zuletzt { NUMBER($now, minimumFractionDigits: 1) }.
week-missed-first = Verpasste gute Schlagzüge pro Partie: { NUMBER($first, minimumFractionDigits: 1) } in deiner ersten Woche.
week-blunders = Patzer pro Partie: { NUMBER($first, minimumFractionDigits: 1) } in deiner ersten Woche, zuletzt { NUMBER($now, minimumFractionDigits: 1) }.
week-blunders-first = Patzer pro Partie: { NUMBER($first, minimumFractionDigits: 1) } in deiner ersten Woche.
weakness-opening = Die Eröffnung
weakness-opening-advice = Besetze das Zentrum, entwickle jede Figur mit einem Zug und rochiere.
weakness-endings = Endspiele
weakness-endings-advice = Bring deinen König ins Spiel und zähle die Züge jedes Freibauern.

review-lesson = Lektion: { $title }
review-left-own = { $name }: Du bist in Zug { $number } abgewichen. Vorgesehen ist: { $book }.
review-left-theirs = { $name }: { NAME($side) } verließ deine Varianten in Zug { $number }.
review-left-never = { $name }: Die Partie folgte deinen Varianten bis Zug { $number }.
week-how = Vom Coach gezählt, in Partien ab zehn Zügen.
skills-skipped = Ein übersprungenes Kapitel beginnt bei zwei Dritteln.
