save-import = Import a save
save-part-unread-title = Save partly loaded
save-restored-title = Save restored
save-restored = Part of your save was damaged. It was set aside, and the last good copy was loaded.
save-lost-profile = The save of your collection and settings was damaged, and so was its spare copy.
save-lost-games = The save of some of your past games was damaged, and so was its spare copy.
save-lost-activity = The save of a game in progress was damaged, and so was its spare copy.
save-lost-advice = The damaged files were set aside. If you have exported your save, you can import it in Settings.
save-lost-title = Save damaged
save-newer-title = Save from a newer version
save-newer = Your save is from a newer version of Gachamate, and was left untouched. Update the game to use it. Nothing that you do here is saved.
save-second-window-title = The game is open in another window
save-second-window = Only one window can save at a time. Close the other one, and this one takes over.
save-unread-title = Save not loaded
save-unread = Your save could not be read, and was left untouched. Start the game again to load it. Nothing that you do here is saved.
save-full-title = Storage is full
save-full = There is no room to save your progress. Nothing has been deleted. You can play on, and it will be saved as soon as there is room. To be safe, export your save.
save-failing-title = Not saving
save-failing = Your progress cannot be saved: { $cause }. You can play on, and it will be saved as soon as it can be. To be safe, export your save.
save-again-title = Saved
save-games-unread = Some of your past games could not be read, and an export would lack them. Start the game again to load them.
save-activity-unread = A game in progress could not be read, and an export would lack it. Start the game again to load it.
save-set-aside-title = Two saves
save-set-aside = The other window had a different save, which is now loaded. This window's is under Earlier saves, in Settings.
save-again = Saving works again, and all your progress is saved.
save-cause-full = storage is full
save-cause-denied = storage is read-only or blocked
save-cause-in-use = another window has the save
save-cause-fetching = storage has not answered yet
save-cause-not-kept = storage did not keep what was written
save-import-foreign = That file is not an exported Gachamate save.
save-import-damaged = That save is damaged or incomplete. Try exporting it again.
save-import-newer = That save is from a newer version of Gachamate. Update the game to import it.
save-import-unreadable = That save could not be read.
save-import-not-loaded = Your own save is not fully loaded, so it cannot be replaced.
save-import-no-room = There is no room for that save beside yours, so nothing was changed.
save-import-not-stored = Nothing was imported: { $cause }.
backup-title = Back up your save
backup-risk = This browser may clear it
earlier-title = Earlier saves
backup-why-title = Why
backup-why = This browser has not promised to keep your save. It may clear it when space runs short, and Safari clears it after seven days without a visit.
backup-copy-title = Keep a copy
backup-copy = Export gives you the whole save as one file. Import, in Settings, brings it back on any device.
backup-iphone-title = On an iPhone or iPad
backup-iphone = Safari does not clear a Home Screen app that way, but the app starts with an empty save. Export here first. Then tap Share and Add to Home Screen, open Gachamate from there, and import the file on its first screen.
earlier-delete-title = Delete save { $number }?
earlier-delete-text = Its collection and games are gone for good, unless you have exported it. The save that you are playing is not touched.
earlier-save-of =
    { $games ->
        [one] Save { $number }: { $games } game
       *[other] Save { $number }: { $games } games
    }
earlier-skins =
    { $skins ->
        [one] { $skins } skin
       *[other] { $skins } skins
    }
earlier-save = Save { $number }
earlier-unreadable = It could not be read
earlier-reading = Reading…
earlier-restore = Bring back
earlier-not-deleted = That save could not be deleted: { $cause }.
earlier-order = The latest is at the top
earlier-none-title = No earlier saves
earlier-none = A save that an import replaces is kept here.
save-second-tab-title = Open in another tab
save-second-tab = Only one tab can save at a time. Play here to carry on where the other one is.
save-play-here = Play here
save-imported = Save imported.
save-not-imported = Not imported
save-importing = Importing…
save-replace-title = Replace your save?
save-replace = Replace
save-keep-mine = Keep mine
save-old-one-kept = The save that you have now is kept in Settings, under Earlier saves.
save-gems = Gems
save-skins = Skins
save-pulls = Pulls
save-crowns = Crowns
save-games = Games
save-now = Now
save-after = After
