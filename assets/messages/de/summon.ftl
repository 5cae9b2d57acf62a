summon-chance = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
summon-exact-chance = { NUMBER($percent, minimumFractionDigits: 3) } %
summon = Beschwören
collection-piece = { NAME($piece) } „{ $set }“
collection-board = Brett „{ $set }“
# The finishes have no article, so that they fit any case.
finish-plain = unveredelt
finish-inlaid = Zierring
finish-gilded = Goldsockel
finish-aura = Aura
summon-pulls-ready =
    { $pulls ->
        [one] { $pulls } Ziehung bereit
       *[other] { $pulls } Ziehungen bereit
    }
summon-next-in =
    { $missing ->
        [one] noch { $missing } Juwel
       *[other] noch { $missing } Juwelen
    }
summon-next-pull = Nächste Ziehung
summon-to-go =
    { $missing ->
        [one] noch { $missing } Juwel
       *[other] noch { $missing } Juwelen
    }
collection-free =
    { $count ->
        [one] Gratis-Skin wählen
       *[other] { $count } Gratis-Skins wählen
    }
collection-choice-new = Diesen Skin mit { $stars }★ hast du noch nicht.
collection-choice-finish = Du hast ihn schon. Ein weiterer bringt: { $finish } und { $shards } Splitter.
collection-choice-duplicate = Du hast ihn schon. Ein weiterer bringt { $shards } Splitter und zählt für eine Veredelung.
collection-choice-title = { NAME($piece, form: "case") } „{ $set }“ wählen?
collection-choice-cost = Das verbraucht eine freie Wahl.
collection-choice-yes = Wählen
collection-choice-no = Weitersuchen
collection-turn = Figur drehen
collection-board-locked =
    { $missing ->
        [one] Finde noch { $missing } Figur, um es freizuschalten.
       *[other] Finde noch { $missing } Figuren, um es freizuschalten.
    }
collection-missing = Fehlt dir noch. Beschwöre ihn oder baue ihn aus { $shards } Splittern von Duplikaten.
collection-next-finish =
    { $count ->
        [one] { $finish }: noch { $count } Duplikat.
       *[other] { $finish }: noch { $count } Duplikate.
    }
collection-finished = Voll veredelt.
collection-other-side = Andere Seite zeigen
collection-locked = Gesperrt
collection-craft = Bauen
collection-count = { $owned } von { $all } Skins
collection-wear-set = Set nutzen
collection-wearing = Aktiv: { $set }.
collection-starter = Startset
collection-title = Sammlung
summon-prize-said = { $stars } Sterne: { $skin }
collection-worn = Aktiv
collection-equip = Nutzen
summon-wear-rarest = Beste nutzen
summon-again = Nochmal
summon-ten = Deine zehn Skins
summon-new = Neu
summon-shards = +{ $shards } Splitter
summon-long-run = Auf lange Sicht
summon-rule-featured = Er stammt zu { $percent } % aus dem Fokus-Set, und immer, wenn der vorige nicht daraus war.
summon-rule-four-star = Wird ausgelost, wenn kein 5★ kommt.
summon-rule-no-reset = Ein 5★ setzt diesen Zähler nicht zurück.
summon-four-star = 4★
summon-duplicates = Duplikate
summon-rule-duplicates = In Sets mit 4★ oder 5★ kommen fehlende Figuren zuerst. Bei 3★ / 4★ / 5★ bringt ein Duplikat { $shards } Splitter, und einen Skin zu bauen kostet { $cost }.
summon-pool-title = Im Lostopf
summon-pool =
    5★  { $five }
    4★  { $four }
    3★  { $three }
summon-rule-flat = { $base } % pro Ziehung, spätestens aber bei Ziehung { $certain } seit dem letzten.
summon-rule-rising = { $base } % pro Ziehung, ab Ziehung { $from } jedes Mal { $step } % dazu, spätestens aber bei Ziehung { $certain } seit dem letzten.
summon-no-pulls-title = Keine Ziehungen
summon-no-pulls = Hier steht jede deiner Ziehungen.
summon-choose-featured = Fokus-Set wählen
summon-history = Verlauf
summon-odds = Chancen
summon-short-title =
    { $missing ->
        [one] Dir fehlt noch { $missing } Juwel
       *[other] Dir fehlen noch { $missing } Juwelen
    }
summon-short-text = Juwelen werden verdient, nie gekauft. Partien bringen am meisten, ob Sieg oder nicht, und Springerritt geht am schnellsten.
summon-pull = { $count }× ziehen
summon-owned = Du hast { $count } von 6
summon-featured-owed = Dein nächster 5★ ist sicher aus „{ $set }“.
summon-featured-chance = Dein nächster 5★ ist zu { $percent } % aus „{ $set }“.
summon-five-star = 5★
summon-four-star-or-better = 4★ oder besser
summon-certain-next = sicher bei der nächsten Ziehung
summon-certain-within = sicher binnen { $within } Ziehungen
summon-set-complete = Set komplett
summon-board-unlocked = Brett erhalten
summon-finish-earned = Erhalten: { $finish }
summon-duplicate = Duplikat
summon-within = binnen { $within }
