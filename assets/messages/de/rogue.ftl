rogue-title = Bauernrebell
boon-leap = Rösselsprung
boon-leap-effect = Ziehe oder schlage wie ein Springer.
boon-dash = Turmspurt
boon-dash-effect = Ziehe oder schlage bis zu drei Felder gerade.
boon-slip = Läuferhaken
boon-slip-effect = Ziehe oder schlage bis zu drei Felder diagonal.
boon-swap = Tausch
boon-swap-effect = Tausche den Platz mit einem Feind, bis zu drei Felder weit.
boon-sling = Zwille
boon-sling-effect = Erledige einen Feind bis zu zwei Felder weit, außer Elite.
boon-wait = Warten
boon-wait-effect = Bleib einen Zug lang stehen.
boon-frost = Frost
boon-frost-effect = Friere die Feinde zwei Züge ein. Treffen können sie trotzdem.
boon-rewind = Sanduhr
boon-rewind-effect = Nimm einen Zug zurück, in dem kein Feind traf.
boon-heart = Herz
boon-heart-effect = Erhalte ein Herz.
boon-shield = Schild
boon-shield-effect = Die nächsten zwei Treffer kosten kein Herz.
boon-spear = Speer
boon-spear-effect = Schlage auch auf Reihen und Linien.
boon-lodestone = Magnet
boon-lodestone-effect = Der Schlüssel fliegt aus bis zu zwei Feldern zu dir.
boon-lantern = Laterne
boon-lantern-effect = Schritte, die in eine Falle führen, sind markiert.
boon-trophy = Trophäe
boon-trophy-effect = Jedes dritte Schlagen bringt ein Herz.
boon-leap-short = Sprung
boon-dash-short = Spurt
boon-slip-short = Haken
rogue-promotion = Umwandlung
rogue-promotion-effect = Husch an der Dame vorbei und werde eine.
boon-two-uses = Gilt zweimal.
boon-held = { $boon } ×{ $uses }
rogue-foes-chase = Feinde jagen dich
rogue-foes-block = Feinde sperren
rogue-courtyard-hint = Betritt ein Brett oder wähle seinen Preis
rogue-courtyard = Burghof
rogue-nothing-in-reach = { $power }: nichts in Reichweite.
rogue-wait-unsafe = Bleibst du hier stehen, trifft dich ein Feind.
rogue-through = Du bist durchs Tor.
rogue-struck = { NAME($piece, form: "der-cap") } griff dieses Feld an, traf dich und verließ das Brett.
rogue-standoff-shield = Stillstand. Reizt du den nächsten Feind, nimmt er einen Schild und geht.
rogue-standoff-last-heart = Stillstand. Reizt du den nächsten Feind, nimmt er dein letztes Herz und geht.
rogue-standoff-heart = Stillstand. Reizt du den nächsten Feind, nimmt er ein Herz und geht.
rogue-no-move = Du hast keinen Zug.
rogue-can-capture = Ein Feind ist schlagbar: Tippe ihn an.
rogue-frozen = Die Feinde sind eingefroren, treffen aber noch.
rogue-all-attacked = Gefangen: Jeder Schritt ist bedroht.
rogue-trapped = Gefangen.
rogue-strike-shield = Ein Treffer kostet einen Schild.
rogue-strike-last-heart = Ein Treffer kostet dein letztes Herz.
rogue-strike-heart = Ein Treffer kostet ein Herz.
rogue-way-out = „{ $power }“ kann dich befreien.
rogue-elite = Der Feind mit Krone ist Elite. Er hält sich außer Reichweite.
rogue-par-explained = Gewinne in { $par } Zügen für Par samt Bonus. Mit Treffer oder Kraft verfällt es.
rogue-first-step = Geh auf ein markiertes Feld neben dir. Hol den Schlüssel und geh dann zum Tor.
rogue-gate-open = Das Tor ist offen. Dort trifft dich nichts.
rogue-reared = Ein Springer bäumte sich einen Zug lang auf, um in deinen Takt zu kommen.
rogue-stripes-shield = Kleine Punkte und Streifen zeigen angegriffene Felder. Dort zu landen kostet einen Schild.
rogue-stripes-last-heart = Kleine Punkte und Streifen zeigen angegriffene Felder. Dort zu landen kostet dein letztes Herz.
rogue-stripes-heart = Kleine Punkte und Streifen zeigen angegriffene Felder. Dort zu landen kostet ein Herz.
rogue-to-the-gate = Geh zum Tor und halte dir einen Ausweg frei.
rogue-to-the-key = Geh zum Schlüssel. Die Feinde ziehen nach jedem deiner Schritte.
rogue-board-said = Du stehst auf { $pawn }. Der Schlüssel ist auf { $key }, das Tor auf { $gate }.
rogue-key-taken = Schlüssel!
rogue-par = Par
rogue-heart-gained = +1 Herz
rogue-heart-lost = −1 Herz
rogue-shielded = Abgewehrt
rogue-pawn-said = Du stehst auf { $square }.
rogue-foe-said = { NAME($piece) } auf { $square }.
rogue-foe-hunts = { NAME($piece, form: "der-cap") } auf { $square } jagt dich. Die Züge sind nummeriert.
rogue-foe-blocks = { NAME($piece, form: "der-cap") } auf { $square } will { $goal } sperren. Die Züge sind nummeriert.
rogue-foe-waits = { NAME($piece, form: "der-cap") } auf { $square } hat keinen Weg zu dir und wartet.
rogue-step-here = Hierher
rogue-par-at-risk = Einsatz kostet Par
rogue-par-missed = Par verfehlt
rogue-par-forfeited = Par verfallen
rogue-turns = Züge
rogue-provoke = Reizen
rogue-gate = Tor
rogue-key = Schlüssel
rogue-next-goal = Nächstes Ziel
rogue-use = Nutzen
rogue-pass = Passen
rogue-paths = Wege
rogue-no-powers = Gewonnene Kräfte erscheinen hier
rogue-prize = Preis: { $prize }
rogue-this-prize = Preis dieses Bretts
rogue-boons = Deine Gaben
rogue-no-boons = Gerade keine. Jedes geschaffte Brett bringt eine.
rogue-tier-1 = Acht Bretter und drei Herzen, in etwa zehn Minuten.
rogue-tier-2 = Feinde sperren früher, und auf den letzten zwei Brettern kommt ein Springer dazu.
rogue-tier-3 = Ab dem vierten Brett ein Elite-Feind und ein Springer mehr.
rogue-tier-4 = Ein Springer mehr auf jedem Brett, ein Turm auf den letzten zwei.
rogue-tier-5 = Ein Springer mehr auf jedem Brett, ein Turm ab dem vierten.
rogue-most-boards = Bretter-Rekord
rogue-promotions =
    { $wins ->
        [one] Umwandlung
       *[other] Umwandlungen
    }
rogue-tier = Stufe { $tier }
rogue-start = Losziehen
rogue-tier-locked = Gewinne erst Stufe { $tier }
rogue-give-up-title = Aufgeben?
rogue-give-up-text = Der Lauf endet hier. Die verdienten Juwelen behältst du.
rogue-give-up = Aufgeben
rogue-last-provoke-title = Reizen und fallen?
rogue-last-provoke-text = Der Treffer kostet dein letztes Herz, und der Lauf endet. Die verdienten Juwelen behältst du.
rogue-menu-title = Dieser Lauf
rogue-not-on-board = Gerade wird kein Brett gespielt.
rogue-not-in-courtyard = Ein Brett betrittst du vom Burghof aus.
rogue-gate-locked = Das Tor ist zu: Hol erst den Schlüssel.
rogue-out-of-reach = Der Bauer geht ein Feld gerade oder schlägt eins diagonal.
rogue-must-move = Der Bauer darf nur passen, wenn er keinen Zug hat.
rogue-no-standoff = Einen Feind kannst du nur bei Stillstand reizen.
rogue-power-spent = Diese Kraft ist aufgebraucht.
rogue-nothing-to-rewind = Nur ein Zug ohne Treffer lässt sich zurücknehmen.
rogue-already-frozen = Die Feinde sind schon eingefroren.
rogue-no-foes = Kein Feind ist übrig.
rogue-courtyard-said = Der Burghof vor Brett { $board }.
rogue-menu = Gaben und Regeln
rogue-subtitle = Bauernrebell · Stufe { $tier }
rogue-last-board = Das Brett der Dame
rogue-board-of = Brett { $board } von { $boards }
rogue-par-and-heart =
    { $turns ->
        [one] { $turns } Zug: Par, und ein Herz dafür
       *[other] { $turns } Züge: Par, und ein Herz dafür
    }
rogue-in-par =
    { $turns ->
        [one] { $turns } Zug: Par
       *[other] { $turns } Züge: Par
    }
rogue-strike-forfeited =
    { $turns ->
        [one] { $turns } Zug · ein Treffer kostete Par
       *[other] { $turns } Züge · ein Treffer kostete Par
    }
rogue-power-forfeited =
    { $turns ->
        [one] { $turns } Zug · eine Kraft kostete Par
       *[other] { $turns } Züge · eine Kraft kostete Par
    }
rogue-over-par =
    { $turns ->
        [one] { $turns } Zug · Par ist { $par }
       *[other] { $turns } Züge · Par ist { $par }
    }
rogue-crossed-said = Brett geschafft. Dein Preis: { $prize }.
rogue-promoted-said = Der Bauer ist umgewandelt. Du hast den Lauf gewonnen.
rogue-fallen = Der Bauer ist gefallen
rogue-turned-back = Der Bauer kehrt um
rogue-onward = Weiter
rogue-play-tier = Stufe { $tier } spielen
rogue-crossed = Brett { $board } geschafft
rogue-promoted = Umgewandelt!
rogue-tier-won = Stufe { $tier } gewonnen, { $pars } von { $boards } Brettern mit Par
rogue-boards = Bretter
rogue-pars = Mit Par
rogue-your-best = Dein Rekord
rogue-rule-goal-title = Schlüssel, dann Tor
rogue-rule-goal = Schaffe acht Bretter bis zur Umwandlung. Jeder Preis hilft dir auf den übrigen.
rogue-rule-steps-title = Gehen und schlagen
rogue-rule-steps = Geh ein Feld auf einer Reihe oder Linie. Schlage ein Feld diagonal, in jede Richtung.
rogue-rule-attacks-title = Meide angegriffene Felder
rogue-rule-attacks = Landest du auf einem, trifft dich der Feind. Du verlierst ein Herz, und er verlässt das Brett.
rogue-rule-foes-title = Denk einen Zug voraus
rogue-rule-foes = Feinde jagen dich und sperren später deine Auswege. Jedes Brett ist ohne Treffer zu schaffen.
rogue-rule-par-title = Schaffe Par
rogue-rule-par = Par ist die kleinste Zugzahl für einen Sieg ohne Hilfe. Es bringt Juwelen und ein Herz, bis du vier hast. Mit Treffer oder Kraft verfällt es.
rogue-rule-standoff-title = Reizen bei Stillstand
rogue-rule-standoff = Entsteht eine Stellung zum dritten Mal, darfst du den nächsten Feind reizen. Er trifft dich und geht.
