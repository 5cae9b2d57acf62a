# A move's name is never inflected, so it follows a colon or stands in quotation marks.

coach-move = { NAME($piece) } nach { $square }
coach-move-take = { NAME($piece) } schlägt { $square }
coach-move-en-passant = Bauer schlägt { $square } en passant
coach-move-promote = Bauer nach { $square }, wird { NAME($piece) }
coach-move-take-and-promote = Bauer schlägt { $square }, wird { NAME($piece) }
coach-move-castle-short = kurze Rochade
coach-move-castle-long = lange Rochade

coach-title-blunder =
    { $who ->
        [you] Patzer: { $move }
       *[other] Patzer von { NAME($who) }: { $move }
    }
coach-title-mistake =
    { $who ->
        [you] Fehler: { $move }
       *[other] Fehler von { NAME($who) }: { $move }
    }
coach-title-inaccuracy =
    { $who ->
        [you] Ungenau: { $move }
       *[other] Ungenau von { NAME($who) }: { $move }
    }
coach-title-slip =
    { $who ->
        [you] Fehlgriff: { $move }
       *[other] Fehlgriff von { NAME($who) }: { $move }
    }
coach-title-loose = Riskant: { $move }
coach-title-no-defence = Kein Ausweg: { $move }
coach-title-good = Gut: { $move }
coach-title-theory = Buchzug: { $move }
coach-title-best = Optimal: { $move }
coach-title-find = Starker Zug: { $move }
coach-title-forced = Erzwungen: { $move }

coach-only-good-move =
    { $who ->
        [you] Du hast den einzigen guten Zug gefunden.
       *[other] { NAME($who) } hat den einzigen guten Zug gefunden.
    }
coach-only-legal-move = Das war der einzige erlaubte Zug.
coach-known-move = Das ist ein bekannter Eröffnungszug.
coach-sound-move = Daran ist nichts falsch.
coach-no-defence = Die Partie war verloren, egal mit welchem Zug.

coach-standing-won =
    { $who ->
        [you] Schachmatt: Du hast gewonnen.
       *[other] Schachmatt: { NAME($who) } hat gewonnen.
    }
coach-standing-mates =
    { $who ->
        [you]
            { $moves ->
                [one] Du kannst im nächsten Zug mattsetzen.
               *[other] Du kannst Matt in { $moves } Zügen erzwingen.
            }
       *[other]
            { $moves ->
                [one] { NAME($who) } kann im nächsten Zug mattsetzen.
               *[other] { NAME($who) } kann Matt in { $moves } Zügen erzwingen.
            }
    }
coach-standing-winning =
    { $who ->
        [you] Du stehst auf Gewinn.
       *[other] { NAME($who) } steht auf Gewinn.
    }
coach-standing-much-better =
    { $who ->
        [you] Du stehst viel besser.
       *[other] { NAME($who) } steht viel besser.
    }
coach-standing-better =
    { $who ->
        [you] Du stehst etwas besser.
       *[other] { NAME($who) } steht etwas besser.
    }
coach-standing-level = Die Partie ist etwa ausgeglichen.
coach-chances-fell =
    { $who ->
        [you] Deine Siegchancen sanken von { $was } % auf { $is } %.
       *[other] Die Siegchancen für { NAME($who) } sanken von { $was } % auf { $is } %.
    }
coach-chances-rose =
    { $who ->
        [you] Deine Siegchancen stiegen von { $was } % auf { $is } %.
       *[other] Die Siegchancen für { NAME($who) } stiegen von { $was } % auf { $is } %.
    }

coach-lost-already =
    { $who ->
        [you] Du standest schon auf Verlust, aber es gab einen besseren Versuch.
       *[other] { NAME($who) } stand schon auf Verlust, aber es gab einen besseren Versuch.
    }
coach-lost-already-drops =
    { $who ->
        [you] Du standest schon auf Verlust, aber das verliert { NAME($piece, form: "den") }.
       *[other] { NAME($who) } stand schon auf Verlust, aber das verliert { NAME($piece, form: "den") }.
    }
coach-still-winning =
    { $who ->
        [you] Du stehst noch auf Gewinn, aber so wird es schwerer.
       *[other] { NAME($who) } steht noch auf Gewinn, aber so wird es schwerer.
    }

coach-can-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Du kannst jetzt mattsetzen: { $move }.
               *[other] Du kannst jetzt Matt in { $moves } Zügen erzwingen. Erster Zug: { $move }.
            }
       *[other]
            { $moves ->
                [one] { NAME($who) } kann jetzt mattsetzen: { $move }.
               *[other] { NAME($who) } kann jetzt Matt in { $moves } Zügen erzwingen. Erster Zug: { $move }.
            }
    }
coach-can-mate-slowly =
    { $who ->
        [you] Du kannst jetzt Matt erzwingen. Erster Zug: { $move }.
       *[other] { NAME($who) } kann jetzt Matt erzwingen. Erster Zug: { $move }.
    }
coach-unprotected =
    { $owner ->
        [you] { NAME($piece, form: "dein-cap") } auf { $square } ist ungedeckt, und { NAME($taker, form: "der") } auf { $from } kann { NAME($piece, form: "ihn") } schlagen.
       *[other] { NAME($piece, form: "article-cap") } { NAME($owner, form: "stem") }e { NAME($piece) } auf { $square } ist ungedeckt, und { NAME($taker, form: "der") } auf { $from } kann { NAME($piece, form: "ihn") } schlagen.
    }
coach-worth-more =
    { $owner ->
        [you] { NAME($piece, form: "dein-cap") } auf { $square } kann { NAME($taker, form: "vom") } auf { $from } geschlagen werden, { $taker ->
                [queen] die
               *[other] der
            } weniger wert ist.
       *[other] { NAME($piece, form: "article-cap") } { NAME($owner, form: "stem") }e { NAME($piece) } auf { $square } kann { NAME($taker, form: "vom") } auf { $from } geschlagen werden, { $taker ->
                [queen] die
               *[other] der
            } weniger wert ist.
    }
coach-outnumbered =
    { $owner ->
        [you] { NAME($piece, form: "dein-cap") } auf { $square } ist nicht gut genug gedeckt, und { NAME($taker, form: "der") } auf { $from } kann { NAME($piece, form: "ihn") } schlagen.
       *[other] { NAME($piece, form: "article-cap") } { NAME($owner, form: "stem") }e { NAME($piece) } auf { $square } ist nicht gut genug gedeckt, und { NAME($taker, form: "der") } auf { $from } kann { NAME($piece, form: "ihn") } schlagen.
    }
coach-can-play =
    { $who ->
        [you] Du kannst jetzt „{ $move }“ spielen.
       *[other] { NAME($who) } kann jetzt „{ $move }“ spielen.
    }
coach-can-promote =
    { $who ->
        [you] Nach dem Zug „{ $move }“ schafft es dein Bauer von { $square }, zur Dame zu werden.
       *[other] Nach dem Zug „{ $move }“ schafft es der { NAME($who, form: "stem") }e Bauer von { $square }, zur Dame zu werden.
    }
coach-can-win-piece =
    { $who ->
        [you] Du kannst jetzt „{ $move }“ spielen und dann { NAME($piece, form: "den") } auf { $square } gewinnen.
       *[other] { NAME($who) } kann jetzt „{ $move }“ spielen und dann { NAME($piece, form: "den") } auf { $square } gewinnen.
    }
coach-can-win-material =
    { $who ->
        [you] Du kannst jetzt „{ $move }“ spielen. In der Zugfolge, die ich erwarte, gewinnt dieser Zug Material.
       *[other] { NAME($who) } kann jetzt „{ $move }“ spielen. In der Zugfolge, die ich erwarte, gewinnt dieser Zug Material.
    }

coach-ignores-threat = Das lässt eine Drohung bestehen.
coach-leaves-post = { NAME($piece, form: "der-cap") } hat { $square } bewacht und ist nun weggezogen.
coach-opens-line = Der Zug mit { NAME($piece, form: "dem") } macht den Weg für { NAME($attacker, form: "den") } der Gegenseite frei.
coach-losing-trade =
    { $who ->
        [you] { NAME($taker, form: "der-cap") } kann zurückschlagen. So verlierst du { NAME($given, form: "einen") } und bekommst nur { NAME($taken, form: "einen") }.
       *[other] { NAME($taker, form: "der-cap") } kann zurückschlagen. So verliert { NAME($who) } { NAME($given, form: "einen") } und bekommt nur { NAME($taken, form: "einen") }.
    }

coach-back-rank = Die eigenen Figuren sperren den König auf der Grundreihe ein.
coach-fork = Das ist eine Gabel: { NAME($piece, form: "der-cap") } greift { NAME($first, form: "den") } auf { $first_square } und { NAME($second, form: "den") } auf { $second_square } zugleich an.
coach-pin = Das nutzt eine Fesselung: { NAME($pinned, form: "der-cap") } auf { $square } ist angegriffen und steckt zwischen { NAME($piece, form: "dem") } und { $behind ->
                [queen] der
               *[other] dem
            } eigenen { NAME($behind, form: "case") } fest.
coach-pinned-guard = Das nutzt eine Fesselung: { NAME($guard, form: "der-cap") } auf { $square } kann nicht zurückschlagen, sonst greift { NAME($piece, form: "der") } den König an.
coach-skewer = Das ist ein Spieß: { NAME($piece, form: "der-cap") } greift { NAME($front, form: "den") } an und schlägt nach { $front ->
                [queen] deren
               *[other] dessen
            } Wegzug { NAME($behind, form: "den") } dahinter auf { $square }.
coach-discovery = Das ist ein Abzugsangriff: Der Weg wird frei, und { NAME($piece, form: "der") } greift { NAME($target, form: "den") } auf { $square } an.
coach-removes-guard = Das beseitigt einen Verteidiger: { NAME($guard, form: "der-cap") } deckte { NAME($target, form: "den") } auf { $square }, { $target ->
                [queen] die
               *[other] der
            } als Nächstes fällt.
coach-overload = { NAME($guard, form: "der-cap") } ist überlastet: Schlägt { NAME($guard, form: "er") } zurück, deckt { NAME($guard, form: "er") } { NAME($target, form: "den") } auf { $square } nicht mehr.
coach-trapped = { NAME($target, form: "der-cap") } auf { $square } ist dann gefangen: angegriffen und ohne sicheres Feld.

coach-missed-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Du hättest mattsetzen können.
               *[other] Du hättest Matt in { $moves } Zügen erzwingen können.
            }
       *[other]
            { $moves ->
                [one] { NAME($who) } hätte mattsetzen können.
               *[other] { NAME($who) } hätte Matt in { $moves } Zügen erzwingen können.
            }
    }
coach-missed-slow-mate =
    { $who ->
        [you] Du hättest Matt erzwingen können.
       *[other] { NAME($who) } hätte Matt erzwingen können.
    }
coach-missed-piece =
    { $who ->
        [you] Du hättest { NAME($piece, form: "einen") } gewinnen können.
       *[other] { NAME($who) } hätte { NAME($piece, form: "einen") } gewinnen können.
    }
coach-missed-promotion =
    { $who ->
        [you] Du hättest einen Bauern zur Dame durchbringen können.
       *[other] { NAME($who) } hätte einen Bauern zur Dame durchbringen können.
    }
coach-missed-material =
    { $who ->
        [you] Du hattest einen starken Zug, der wohl Material gewonnen hätte.
       *[other] { NAME($who) } hatte einen starken Zug, der wohl Material gewonnen hätte.
    }
coach-missed-fork =
    { $who ->
        [you] Du hättest mit einer Gabel Material gewinnen können.
       *[other] { NAME($who) } hätte mit einer Gabel Material gewinnen können.
    }
coach-missed-pin =
    { $who ->
        [you] Du hättest mit einer Fesselung Material gewinnen können.
       *[other] { NAME($who) } hätte mit einer Fesselung Material gewinnen können.
    }
coach-missed-skewer =
    { $who ->
        [you] Du hättest mit einem Spieß Material gewinnen können.
       *[other] { NAME($who) } hätte mit einem Spieß Material gewinnen können.
    }
coach-missed-discovery =
    { $who ->
        [you] Du hättest mit einem Abzugsangriff Material gewinnen können.
       *[other] { NAME($who) } hätte mit einem Abzugsangriff Material gewinnen können.
    }
coach-missed-defender =
    { $who ->
        [you] Du hättest einen Verteidiger ausschalten und Material gewinnen können.
       *[other] { NAME($who) } hätte einen Verteidiger ausschalten und Material gewinnen können.
    }
coach-missed-trap =
    { $who ->
        [you] Du hättest eine Figur fangen können.
       *[other] { NAME($who) } hätte eine Figur fangen können.
    }
coach-wrong-capturer = Dort zu schlagen ist richtig, aber nicht mit { NAME($piece, form: "diesem") }.
coach-missed-draw =
    { $who ->
        [you] Du hättest ein Remis erzwingen und so die Partie retten können.
       *[other] { NAME($who) } hätte ein Remis erzwingen und so die Partie retten können.
    }

coach-stalemates =
    { $who ->
        [you] Du stehst nicht im Schach und hast keinen Zug. Das ist Patt, also Remis.
       *[other] { NAME($who) } steht nicht im Schach und hat keinen Zug. Das ist Patt, also Remis.
    }
coach-repeats = Dieselbe Stellung gab es jetzt dreimal. Das ist Remis durch Wiederholung.
coach-dead-draw = Zum Mattsetzen ist zu wenig übrig, also ist die Partie remis.
coach-fifty-moves = Beide Seiten haben je fünfzig Züge ohne Schlagen und ohne Bauernzug gemacht, also ist die Partie remis.
coach-allows-stalemate =
    { $who ->
        [you] Du kannst jetzt Remis durch Patt erzwingen. Erster Zug: { $move }.
       *[other] { NAME($who) } kann jetzt Remis durch Patt erzwingen. Erster Zug: { $move }.
    }
coach-allows-repetition =
    { $who ->
        [you] Du kannst jetzt Remis durch Wiederholung erzwingen. Erster Zug: { $move }.
       *[other] { NAME($who) } kann jetzt Remis durch Wiederholung erzwingen. Erster Zug: { $move }.
    }
coach-allows-perpetual =
    { $who ->
        [you] Du kannst jetzt immer wieder Schach geben und so Remis erreichen. Erster Zug: { $move }.
       *[other] { NAME($who) } kann jetzt immer wieder Schach geben und so Remis erreichen. Erster Zug: { $move }.
    }
coach-allows-dead-draw =
    { $who ->
        [you] Du kannst jetzt Remis erreichen, weil zum Matt zu wenig bleibt. Erster Zug: { $move }.
       *[other] { NAME($who) } kann jetzt Remis erreichen, weil zum Matt zu wenig bleibt. Erster Zug: { $move }.
    }
coach-allows-fifty-moves =
    { $who ->
        [you] Du kannst jetzt Remis durch die 50-Züge-Regel erreichen. Erster Zug: { $move }.
       *[other] { NAME($who) } kann jetzt Remis durch die 50-Züge-Regel erreichen. Erster Zug: { $move }.
    }

coach-loses-castling =
    { $who ->
        [you] Du kannst nicht mehr rochieren, also ist der König schwerer zu schützen.
       *[other] { NAME($who) } kann nicht mehr rochieren, also ist der König schwerer zu schützen.
    }
coach-king-in-centre =
    { $who ->
        [you] So bleibt dein König in der Mitte, wo er leichter anzugreifen ist.
       *[other] So bleibt der { NAME($who, form: "stem") }e König in der Mitte, wo er leichter anzugreifen ist.
    }
coach-opens-shelter =
    { $who ->
        [you] Dieser Bauer schützte deinen König, der jetzt leichter anzugreifen ist.
       *[other] Dieser Bauer schützte den { NAME($who, form: "stem") }en König, der jetzt leichter anzugreifen ist.
    }
coach-exposes-king =
    { $who ->
        [you] Du kannst den König jetzt mit Schachs jagen. Erster Zug: { $move }.
       *[other] { NAME($who) } kann den König jetzt mit Schachs jagen. Erster Zug: { $move }.
    }

coach-early-queen =
    { $who ->
        [you] Die Dame kommt früh heraus, während deine kleineren Figuren noch daheim stehen.
       *[other] Die Dame kommt früh heraus, während die kleineren { NAME($who, form: "stem") }en Figuren noch daheim stehen.
    }
coach-same-piece-twice = { NAME($piece, form: "der-cap") } zieht schon wieder, während andere Figuren noch nicht im Spiel sind.
coach-pawns-before-pieces = Das verbraucht einen Zug für einen Bauern, während Figuren noch auf ihren Einsatz warten.
coach-loses-time =
    { $who ->
        [you] Du kannst { NAME($piece, form: "den") } angreifen und Zeit gewinnen, während { NAME($piece, form: "er") } flieht: { $move }.
       *[other] { NAME($who) } kann { NAME($piece, form: "den") } angreifen und Zeit gewinnen, während { NAME($piece, form: "er") } flieht: { $move }.
    }
coach-trap-scholars-mate = Das erlaubt das Schäfermatt: Die Dame setzt, vom Läufer gedeckt, auf { $square } matt.
coach-trap-fools-mate = Das erlaubt das Narrenmatt: Die Dame setzt von { $square } aus matt, über die offene Diagonale zum König.
coach-trap-legals-mate = Das läuft ins Seekadettenmatt: Die Dame war ein Köder, und „{ $move }“ führt zum Matt.
coach-trap-fried-liver = Das erlaubt den Fegatello-Angriff: „{ $move }“ opfert einen Springer, um den König ins Freie zu zerren.
coach-trap-blackburne-shilling = Das führt in die Blackburne-Falle: Der Bauer war ein Köder, und „{ $move }“ startet einen starken Angriff.
coach-trap-noahs-ark = Das führt in die Arche-Noah-Falle: „{ $move }“ vertreibt die Dame, dann sperren die Bauern den Läufer ein.
coach-trap-elephant = Das führt in die Elefantenfalle: Nach „{ $move }“ kann die Dame geschlagen werden, doch ein Läuferschach gewinnt sie zurück, und es bleibt eine Figur mehr.
coach-trap-lasker = Das führt in die Lasker-Falle: „{ $move }“ gibt Schach, und schlägt der König diesen Bauern, ist die Dame verloren.
coach-trap-englund = Das führt in die Falle des Englund-Gambits: „{ $move }“ fesselt den Läufer an den König und gewinnt Material.
coach-trap-petrov-copycat = Das führt in die Nachahmer-Falle: „{ $move }“ gibt ein Abzugsschach und greift die Dame an.
coach-trap-damiano = Das führt in die Damiano-Falle: „{ $move }“ gibt Schach und gewinnt den Turm oder jagt den König.

coach-loses-opposition = Das verliert die Opposition: Stehen sich die Könige gegenüber, muss weichen, wer am Zug ist.
coach-leaves-square =
    { $who ->
        [you] Dein König ist jetzt zu weit weg, um den Bauern auf { $square } einzuholen.
       *[other] Der { NAME($who, form: "stem") }e König ist jetzt zu weit weg, um den Bauern auf { $square } einzuholen.
    }
coach-gives-passed-pawn =
    { $who ->
        [you] Du bekommst einen Freibauern auf { $square }: Kein gegnerischer Bauer kann ihn unterwegs blockieren oder schlagen.
       *[other] { NAME($who) } bekommt einen Freibauern auf { $square }: Kein gegnerischer Bauer kann ihn unterwegs blockieren oder schlagen.
    }
coach-idle-king =
    { $who ->
        [you] So bleibt dein König im Abseits. Bei so wenigen Figuren sollte er mitspielen.
       *[other] So bleibt der { NAME($who, form: "stem") }e König im Abseits. Bei so wenigen Figuren sollte er mitspielen.
    }
coach-trades-when-behind =
    { $who ->
        [you] Du hast weniger Material, und nach einem Abtausch bleibt weniger zur Gegenwehr.
       *[other] { NAME($who) } hat weniger Material, und nach einem Abtausch bleibt weniger zur Gegenwehr.
    }
coach-trades-into-pawn-ending =
    { $who ->
        [you] Das tauscht die letzten Figuren ab, und im Bauernendspiel stehst du schlechter da.
       *[other] Das tauscht die letzten Figuren ab, und im Bauernendspiel steht { NAME($who) } schlechter da.
    }
coach-avoids-trade =
    { $who ->
        [you] Du hast mehr Material und lässt einen Abtausch aus, der den Sieg erleichtern würde.
       *[other] { NAME($who) } hat mehr Material und lässt einen Abtausch aus, der den Sieg erleichtern würde.
    }

coach-line-wins =
    { $who ->
        [you] Die beste Antwort: { $move }. In der Zugfolge, die ich erwarte, gewinnst du Material.
       *[other] Die beste Antwort: { $move }. In der Zugfolge, die ich erwarte, gewinnt { NAME($who) } Material.
    }
coach-line-even = Das verliert vorerst kein Material, aber es gab einen besseren Zug. Ich erwarte als Antwort: { $move }.
coach-line-costly = Das gewinnt vielleicht etwas Material, aber es gab einen besseren Zug. Ich erwarte als Antwort: { $move }.
coach-lead-shrinks =
    { $who ->
        [you] Du stehst immer noch besser, aber nicht mehr so deutlich.
       *[other] { NAME($who) } steht immer noch besser, aber nicht mehr so deutlich.
    }
coach-its-line-wins = In der Zugfolge, die ich erwarte, gewinnt dieser Zug Material.
coach-its-line-holds = Das ergibt eine bessere Stellung und verliert nichts in der Zugfolge, die ich erwarte.
coach-its-line-costs = Das kostet vielleicht Material, ergibt aber eine bessere Stellung als der gespielte Zug.

coach-better-was = Besser war: { $move }.
coach-it-mates =
    { $moves ->
        [one] Das ist Schachmatt.
       *[other] Das erzwingt Matt in { $moves } Zügen.
    }
coach-it-mates-on-back-rank =
    { $moves ->
        [one] Das ist Schachmatt: Der König ist auf der Grundreihe eingesperrt.
       *[other] Das erzwingt ein Grundreihenmatt in { $moves } Zügen.
    }
coach-it-mates-slowly = Das erzwingt Matt.
coach-it-takes-free = Das schlägt { $piece ->
                [queen] eine ungedeckte
               *[other] einen ungedeckten
            } { NAME($piece, form: "case") }.
coach-it-takes-dearer = Das schlägt { NAME($piece, form: "einen") } mit { NAME($taker, form: "einem") }, { $taker ->
                [queen] die
               *[other] der
            } weniger wert ist.
coach-it-wins-piece = Das gewinnt { NAME($piece, form: "den") } auf { $square }.
coach-it-promotes = Der Bauer erreicht die letzte Reihe und wird umgewandelt.
coach-it-will-promote = Der Bauer von { $square } wird später zur Dame.
coach-it-wins-material = In der Zugfolge, die ich erwarte, gewinnt dieser Zug Material.
coach-it-takes-back = Das schlägt zurück und nimmt { NAME($piece, form: "den") }.
coach-it-forces-stalemate = Das führt zum Remis durch Patt.
coach-it-checks-for-ever = Das erreicht Remis durch immer neue Schachs.
coach-it-repeats = Das führt zum Remis durch Wiederholung.
coach-it-leaves-too-little = Das führt zum Remis, weil zum Matt zu wenig bleibt.
coach-it-reaches-fifty-moves = Das führt zum Remis durch die 50-Züge-Regel.
coach-it-stops-mate = Das wehrt das Matt auf { $square } ab.
coach-it-escapes = Das bringt { NAME($piece, form: "den") } außer Gefahr.
coach-it-defends = Das deckt { NAME($piece, form: "den") } auf { $square }.
coach-it-blocks-check = Das blockt das Schach.
coach-it-blocks = Das blockt den Angriff auf { NAME($piece, form: "den") } auf { $square }.
coach-it-takes-attacker = Das schlägt die Figur, die { NAME($piece, form: "den") } angriff.
coach-it-leaves-check = Das holt den König aus dem Schach.
coach-it-threatens-mate = Das droht Matt auf { $square }.
coach-it-attacks = Das greift { NAME($piece, form: "den") } auf { $square } an.
coach-it-trades = Das ist ein gleichwertiger Tausch: { NAME($given) } gegen { NAME($taken) }.
coach-it-takes = Das schlägt { NAME($piece, form: "den") } auf { $square }.
coach-it-castles = Das bringt den König in Deckung und einen Turm ins Spiel.
coach-it-develops = Das bringt { NAME($piece, form: "einen") } ins Spiel.
coach-it-pushes-passed-pawn = Das zieht einen Freibauern vor, den kein Bauer aufhalten kann.
coach-it-takes-opposition = Das nimmt die Opposition: Die Könige stehen sich gegenüber, und die Gegenseite muss ziehen.
coach-it-activates-king = Das bringt den König Richtung Mitte, wo er helfen kann.
coach-it-takes-centre = Das stellt einen Bauern in die Brettmitte.
coach-it-takes-open-file = Das stellt den Turm auf eine Linie, auf der ihm kein Bauer im Weg steht.
coach-it-takes-otherwise = Das schlägt dieselbe Figur, aber mit { NAME($piece, form: "diesem") } geht es besser.
coach-it-finds-better-square = Das ist ein besseres Feld für { NAME($piece, form: "den") }.
coach-it-checks = Das gibt Schach.
coach-it-keeps-safe = So bleibt { NAME($piece, form: "der") } in Sicherheit.

coach-task-mate =
    { $moves ->
        [one] Finde das Matt.
       *[other] Finde das Matt in { $moves } Zügen.
    }
coach-task-stop-mate = { NAME($side) } droht Matt. Verhindere es.
coach-task-save = { NAME($piece, form: "dein-cap") } auf { $square } ist in Gefahr. Rette { NAME($piece, form: "ihn") }.
coach-task-win-material = Finde den Zug, der Material gewinnt.
coach-task-improve = Finde einen besseren Zug für { NAME($side) }.
coach-try-solved = Gefunden!
coach-try-continue = Ja. Bring es zu Ende.
coach-try-costly = Das klappt, aber der Preis ist zu hoch.
coach-try-no-mate =
    { $moves ->
        [one] Das ist kein Matt.
       *[other] Das erzwingt kein Matt in { $moves } Zügen.
    }
coach-try-still-mate = Das verhindert das Matt nicht.
coach-try-not-saved = Das rettet { NAME($piece, form: "den") } nicht.
coach-try-wins-too-little = Das verpasst die beste Chance, Material zu gewinnen.
coach-try-not-best = Es gibt einen besseren Zug.
coach-answer = Die Lösung: { $move }.

coach-look-mate =
    { $moves ->
        [one] Suche ein Matt.
       *[other] Du kannst Matt erzwingen. Sieh dir die Felder um den König an.
    }
coach-look-capture = Sieh dir alles an, was du schlagen kannst.
coach-look-forcing = Vielleicht ist Material zu holen. Prüfe Schachs, Schlagzüge und Angriffe.
coach-look-pawn = Suche einen Bauern, der zur Dame werden könnte.
coach-look-fork = Suche einen Zug, der zwei Figuren zugleich angreift.
coach-look-pin = Suche eine Figur, die vor einer wichtigeren feststeckt.
coach-look-skewer = Suche zwei Figuren hintereinander.
coach-look-discovery = Suche eine deiner Figuren, die einer anderen im Weg steht.
coach-look-defender = Suche eine Figur, die nur einmal gedeckt ist.
coach-look-trap = Suche eine Figur, die nicht fliehen kann.
coach-look-take-back = Bei dir wurde gerade etwas geschlagen. Kannst du zurückschlagen?
coach-look-draw = Suche einen Weg, Remis zu erzwingen.
coach-look-stop-mate = Dein Gegner droht Matt. Suche eine Verteidigung.
coach-look-check = Du stehst im Schach. Ziehe den König, blocke oder schlage den Angreifer.
coach-look-danger = Bei dir ist etwas angegriffen. Finde es.
coach-look-attack = Suche einen Zug, auf den dein Gegner reagieren muss.
coach-look-trade = Sieh dir deine Schlagzüge an.
coach-look-castle = Denk an die Sicherheit deines Königs.
coach-look-develop = Suche eine Figur, die noch nicht im Spiel ist.
coach-look-king = Bei so wenigen Figuren kann dein König mitspielen.
coach-look-centre = Denk an die Mitte des Bretts.
coach-look-open-file = Suche eine Linie ohne Bauern.
coach-look-quiet = Der beste Zug ist hier ein stiller. Was könnte auf einem besseren Feld stehen?
coach-hint-piece = Ziehe { NAME($piece, form: "den") } von { $square }.
coach-hint-move = Spiele: { $move }.

coach-threat =
    { $who ->
        [you] Du hast eine Drohung: { $move }.
       *[other] { NAME($who) } hat eine Drohung: { $move }.
    }
coach-threat-check =
    { $who ->
        [you] Du stehst im Schach, und das geht vor.
       *[other] { NAME($who) } steht im Schach, und das geht vor.
    }
coach-threat-none =
    { $who ->
        [you] Ich sehe keine Drohung von dir, mattzusetzen oder sofort etwas zu gewinnen.
       *[other] Ich sehe keine Drohung von { NAME($who) }, mattzusetzen oder sofort etwas zu gewinnen.
    }

coach-moment-find = Ein starker Zug
coach-moment-turn = Ein Wendepunkt
coach-moment-mate-allowed = Matt zugelassen
coach-moment-mate-missed = Matt verpasst
coach-moment-piece-left = { NAME($piece) } hängen gelassen
coach-moment-piece-missed = { NAME($piece) } war zu holen
coach-moment-chance-missed = Chance verpasst
coach-moment-repeats =
    { $moves ->
        [one] Dasselbe kam bei einem weiteren Zug vor.
       *[other] Dasselbe kam bei { $moves } weiteren Zügen vor.
    }

coach-takeaway-clean = Sauber gespielt
coach-advice-clean = Du hast keinen großen Fehler gemacht. Prüfe weiter jeden Zug, bevor du ihn spielst.
coach-takeaway-unnamed = Vergleiche zwei Züge
coach-advice-unnamed = Siehst du einen guten Zug, suche noch einen und stell dir zu beiden die beste Antwort vor.
coach-takeaway-count =
    { $moves ->
        [one] Ein Fehler dieser Art hat dich in dieser Partie am meisten gekostet.
       *[other] { $moves } Fehler dieser Art haben dich in dieser Partie am meisten gekostet.
    }
coach-topic-hanging-pieces = Figuren schützen
coach-advice-hanging-pieces = Frag dich, bevor du eine Figur loslässt, was dein Gegner dann schlagen könnte.
coach-topic-threats = Drohungen sehen
coach-advice-threats = Frag dich nach jedem Zug des Gegners, was er angreift.
coach-topic-free-pieces = Schlagen, was hängt
coach-advice-free-pieces = Sieh dir in jedem Zug alles an, was du schlagen kannst.
coach-topic-counting-trades = Abtausch berechnen
coach-advice-counting-trades = Zähle vor dem Schlagen: Bauer 1, Springer oder Läufer 3, Turm 5, Dame 9.
coach-topic-stopping-mate = Matt abwehren
coach-advice-stopping-mate = Prüfe vor deinem Zug jedes Schach, das dein Gegner dann hätte.
coach-topic-back-rank = Die Grundreihe
coach-advice-back-rank = Gib deinem König ein Fluchtfeld, bevor deine Türme die Grundreihe verlassen.
coach-topic-finding-mate = Matt finden
coach-advice-finding-mate = Hat der andere König wenige Felder, prüfe zuerst jedes Schach.
coach-topic-forks = Gabeln
coach-advice-forks = Achte auf Felder, von denen aus eine Figur zwei angreift.
coach-topic-pins = Fesselung
coach-advice-pins = Achte auf Figuren, die gerade oder diagonal vor König oder Dame stehen.
coach-topic-skewers = Spieße
coach-advice-skewers = Achte darauf, ob hinter König oder Dame eine weitere Figur steht.
coach-topic-discovered-attacks = Abzugsangriffe
coach-advice-discovered-attacks = Prüfe, was Läufer, Turm oder Dame träfen, wenn eine Figur beiseiteginge.
coach-topic-defenders = Verteidiger angreifen
coach-advice-defenders = Hat eine Figur nur einen Verteidiger, prüfe, ob er sich schlagen oder ablenken lässt.
coach-topic-trapped-pieces = Gefangene Figuren
coach-advice-trapped-pieces = Zähle die sicheren Felder jeder eingeengten Figur, bei dir wie beim Gegner.
coach-topic-forcing-lines = Einen Zug weiter denken
coach-advice-forcing-lines = Denk jedes Schach, jeden Schlagzug und jeden Angriff zu Ende, bevor du wählst.
coach-topic-passed-pawns = Freibauern
coach-advice-passed-pawns = Kann kein Bauer einen Bauern aufhalten, zähle seine Schritte bis zur letzten Reihe.
coach-topic-avoiding-draws = Den Sieg festhalten
coach-advice-avoiding-draws = Stehst du auf Gewinn, lass dem anderen König einen Zug und wiederhole die Stellung nicht.
coach-topic-saving-draws = Ein Remis retten
coach-advice-saving-draws = Stehst du auf Verlust, suche ein Dauerschach oder ein Patt.
coach-topic-king-safety = Sicherer König
coach-advice-king-safety = Rochiere früh und lass die Bauern vor deinem König stehen.
coach-topic-development = Figuren entwickeln
coach-advice-development = Ziehe jeden Springer und Läufer einmal, auf ein Feld, von dem ihn nichts vertreibt.
coach-topic-opening-traps = Eröffnungsfallen
coach-advice-opening-traps = Achte in den ersten Zügen auf f7 und f2, und misstraue geschenkten Bauern.
coach-topic-opposition = Die Opposition
coach-advice-opposition = Sind nur Bauern übrig, stell dich dem anderen König mit einem Feld Abstand gegenüber, damit er weichen muss.
coach-topic-active-king = Den König nutzen
coach-advice-active-king = Sind die Damen weg, geh mit deinem König Richtung Mitte.
coach-topic-when-to-trade = Wann tauschen?
coach-advice-when-to-trade = Tausche Figuren, wenn du vorn liegst, und behalte sie, wenn du zurückliegst.

coach-setup-no-king = { NAME($side) } braucht einen König.
coach-setup-extra-king = { NAME($side) } darf nur einen König haben.
coach-setup-pawn-on-back-rank = Ein Bauer darf weder auf { $square } noch sonst auf der ersten oder letzten Reihe stehen.
coach-setup-too-many-pieces = { NAME($side) } hat mehr Figuren, als selbst mit Umwandlungen möglich wäre.
coach-setup-waiting-side-in-check = { NAME($side) } steht im Schach, also muss { NAME($side) } am Zug sein.
coach-setup-impossible-check = Kein Zug hätte all diese Schachs zugleich geben können.

coach-crowd-errs =
    { $tenths ->
        [one] Etwa { $tenths } von 10 Spielern mit Wertung { NUMBER($rating, useGrouping: "false") } würde das auch spielen.
       *[other] Etwa { $tenths } von 10 Spielern mit Wertung { NUMBER($rating, useGrouping: "false") } würden das auch spielen.
    }
coach-crowd-finds =
    { $tenths ->
        [one] Nur etwa { $tenths } von 10 Spielern mit Wertung { NUMBER($rating, useGrouping: "false") } würde das finden.
       *[other] Nur etwa { $tenths } von 10 Spielern mit Wertung { NUMBER($rating, useGrouping: "false") } würden das finden.
    }
coach-crowd-misses = Wenige Spieler mit Wertung { NUMBER($rating, useGrouping: "false") } würden das finden.
coach-try-answered = Es gibt einen besseren Zug. Auf diesen antwortet { NAME($side) }: { $move }.
