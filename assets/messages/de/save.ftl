save-import = Spielstand laden
save-part-unread-title = Nur teilweise geladen
save-restored-title = Stand gerettet
save-restored = Ein Teil deines Spielstands war beschädigt. Er wurde beiseitegelegt und die letzte gute Kopie geladen.
save-lost-profile = Die Daten deiner Sammlung und Optionen waren beschädigt, ihre Ersatzkopie auch.
save-lost-games = Die Daten einiger früherer Partien waren beschädigt, ihre Ersatzkopie auch.
save-lost-activity = Die Daten eines laufenden Spiels waren beschädigt, ihre Ersatzkopie auch.
save-lost-advice = Die beschädigten Dateien wurden beiseitegelegt. Hast du deinen Spielstand exportiert, kannst du ihn in den Optionen importieren.
save-lost-title = Stand defekt
save-newer-title = Spielstand aus neuerer Version
save-newer = Dein Spielstand stammt aus einer neueren Version von Gachamate und blieb unberührt. Aktualisiere das Spiel, um ihn zu nutzen. Was du hier tust, wird nicht gespeichert.
save-second-window-title = Das Spiel läuft in einem anderen Fenster
save-second-window = Es kann immer nur ein Fenster speichern. Schließ das andere, dann übernimmt dieses.
save-unread-title = Nicht geladen
save-unread = Dein Spielstand war nicht lesbar und blieb unberührt. Starte das Spiel neu, um ihn zu laden. Was du hier tust, wird nicht gespeichert.
save-full-title = Speicher voll
save-full = Für deinen Fortschritt ist kein Platz. Nichts wurde gelöscht. Du kannst weiterspielen; gespeichert wird, sobald Platz ist. Exportiere zur Sicherheit deinen Spielstand.
save-failing-title = Speicherfehler
save-failing = Dein Fortschritt lässt sich nicht speichern: { $cause }. Du kannst weiterspielen; gespeichert wird, sobald es geht. Exportiere zur Sicherheit deinen Spielstand.
save-again-title = Gesichert
save-games-unread = Einige frühere Partien waren nicht lesbar und würden im Export fehlen. Starte das Spiel neu, um sie zu laden.
save-activity-unread = Ein laufendes Spiel war nicht lesbar und würde im Export fehlen. Starte Gachamate neu, um es zu laden.
save-set-aside-title = Zwei Stände
save-set-aside = Das andere Fenster hatte einen anderen Spielstand, der jetzt geladen ist. Der von hier liegt in den Optionen unter „Alte Spielstände“.
save-again = Das Speichern geht wieder, und dein ganzer Fortschritt ist gesichert.
save-cause-full = Der Speicher ist voll
save-cause-denied = Der Speicher ist schreibgeschützt oder gesperrt
save-cause-in-use = Ein anderes Fenster hat den Spielstand
save-cause-fetching = Der Speicher antwortet noch nicht
save-cause-not-kept = Der Speicher hat die Daten nicht behalten
save-import-foreign = Diese Datei ist kein exportierter Gachamate-Spielstand.
save-import-damaged = Dieser Spielstand ist beschädigt oder unvollständig. Exportiere ihn nochmal.
save-import-newer = Dieser Spielstand stammt aus einer neueren Version von Gachamate. Aktualisiere das Spiel für den Import.
save-import-unreadable = Dieser Spielstand war nicht lesbar.
save-import-not-loaded = Dein eigener Spielstand ist nicht ganz geladen und lässt sich darum nicht ersetzen.
save-import-no-room = Für diesen Spielstand ist neben deinem kein Platz. Nichts wurde geändert.
save-import-not-stored = Nichts wurde importiert: { $cause }.
backup-title = Spielstand sichern
backup-risk = Der Browser kann ihn löschen
earlier-title = Alte Spielstände
backup-why-title = Warum
backup-why = Dieser Browser hat nicht zugesagt, deinen Spielstand zu behalten. Er kann ihn bei Platzmangel löschen, und Safari löscht ihn nach sieben Tagen ohne Besuch.
backup-copy-title = Kopie anlegen
backup-copy = „Export“ gibt dir den ganzen Spielstand als eine Datei. „Import“ in den Optionen holt ihn auf jedem Gerät zurück.
backup-iphone-title = Auf iPhone oder iPad
backup-iphone = Eine App auf dem Home-Bildschirm löscht Safari nicht so, aber sie startet mit leerem Spielstand. Exportiere zuerst hier. Tippe dann auf „Teilen“ und „Zum Home-Bildschirm“, öffne Gachamate von dort und importiere die Datei auf der ersten Seite.
earlier-delete-title = Stand { $number } löschen?
earlier-delete-text = Seine Sammlung und Partien sind dann für immer weg, außer du hast ihn exportiert. Dein aktueller Spielstand bleibt unberührt.
earlier-save-of =
    { $games ->
        [one] Stand { $number }: { $games } Partie
       *[other] Stand { $number }: { $games } Partien
    }
earlier-skins =
    { $skins ->
        [one] { $skins } Skin
       *[other] { $skins } Skins
    }
earlier-save = Stand { $number }
earlier-unreadable = Er war nicht lesbar
earlier-reading = Lädt …
earlier-restore = Zurückholen
earlier-not-deleted = Der Spielstand ließ sich nicht löschen: { $cause }.
earlier-order = Der neueste steht oben
earlier-none-title = Keine alten Stände
earlier-none = Ersetzt ein Import einen Spielstand, bleibt der alte hier.
save-second-tab-title = In anderem Tab offen
save-second-tab = Es kann immer nur ein Tab speichern. Spiele hier, um da weiterzumachen, wo der andere ist.
save-play-here = Hier spielen
save-imported = Import fertig.
save-not-imported = Nicht importiert
save-importing = Import läuft …
save-replace-title = Spielstand ersetzen?
save-replace = Ersetzen
save-keep-mine = Behalten
save-old-one-kept = Dein jetziger Spielstand bleibt in den Optionen unter „Alte Spielstände“.
save-gems = Juwelen
save-skins = Skins
save-pulls = Ziehungen
save-crowns = Kronen
save-games = Partien
save-now = Jetzt
save-after = Danach
