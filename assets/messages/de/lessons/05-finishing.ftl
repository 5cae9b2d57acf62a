lesson-ladder-tip = Ein Turm ist die Mauer, der andere gibt Schach. Kommt der König nah, zieh sie weit weg von ihm.
lesson-ladder-1 = Zwei Türme setzen matt, indem sie den König zum Rand treiben. Einer bewacht eine Reihe wie eine Mauer, der andere gibt auf der nächsten Schach. Dann tauschen sie die Rollen.
lesson-ladder-1-done = Jedes Schach trieb den König eine Reihe zurück, bis keine mehr übrig war.
lesson-ladder-2 = Diese abwechselnden Schachs heißen Treppe. Lass den Turm stehen, der die Mauer ist, und gib mit dem anderen Schach.
lesson-ladder-3 = Der König ist nah an deinen Türmen. Zieh sie erst auf die andere Brettseite.
lesson-ladder-4 = Die Treppe klappt auch seitwärts.

lesson-queen-box-tip = Halte die Dame im Springerabstand. Steht der König am Rand, lass ihm einen Zug und hol deinen eigenen.
lesson-queen-box-1 = Allein kann die Dame nicht mattsetzen, aber den König in einen Käfig sperren. Stell sie einen Springerzug von ihm entfernt auf, und sein Käfig schrumpft ganz ohne Schach.
lesson-queen-box-1-done = Der König kann weder Linie noch Reihe der Dame überqueren. Sie sind die Wände seines Käfigs.
lesson-queen-box-2 = Der König ist zurückgewichen. Folge ihm und bleib im Springerabstand.
lesson-queen-box-3 = Der König steht am Rand. Sieh, wie wenig Platz ihm bleibt.
lesson-queen-box-4 = Halt! Die Dame im Springerabstand wäre jetzt Patt. Lass sie stehen und geh mit deinem König auf seinen zu.

lesson-no-stalemate-tip = Ist es kein Schach, zähle erst die Felder des Königs.
lesson-no-stalemate-1 = Einen riesigen Vorsprung verdirbt am leichtesten ein Patt. Prüfe vor jedem Zug, der kein Schach gibt, ob der Gegner noch ziehen kann.
lesson-no-stalemate-2 = Dame nach f7 wäre Patt. Lass dem König ein Feld und komm näher.
lesson-no-stalemate-3 = Eine neue Dame ließe Schwarz keinen Zug. Was kann ein Bauer noch werden?
lesson-no-stalemate-6 = Jetzt stehst du auf Verlust, ein Patt würde dich also retten. Dein König hat keinen Zug. Zwinge Schwarz, deinen Turm zu schlagen.
lesson-no-stalemate-6-done = Schlägt der König den Turm, hast du keinen erlaubten Zug. Anders kommt er nicht aus dem Schach.

lesson-queen-mate-tip = Verkleinere den Käfig mit der Dame, aber lass dem König immer einen Zug. Hol dann deinen eigenen und setze matt.
lesson-queen-mate-1 = Jetzt alles zusammen. Verkleinere den Käfig, bis der König am Rand steht, hol deinen König und setze matt. Nimm einen Tipp, wenn du nicht weiterweißt.
lesson-queen-mate-2 = Der König ist am Rand gefangen. Dein eigener braucht noch einen Schritt.

lesson-rook-finish-tip = Stell die Könige einander gegenüber und gib dann am Rand Schach.
lesson-rook-finish-1 = Ein Turm braucht mehr Hilfe als eine Dame. Er setzt am Rand matt, wenn sich die Könige mit einem Feld Abstand gegenüberstehen. Dann bewacht dein König alle Felder vor seinem.
lesson-rook-finish-2 = Die Könige stehen sich noch nicht gegenüber. Bewache die h-Linie mit dem Turm, dann muss Schwarz vor deinen König treten.
lesson-rook-finish-3 = Steht sein König in der Ecke, muss deiner nicht genau gegenüberstehen. Bring deinen näher, auf der Linie daneben.

lesson-rook-mate-tip = Verkleinere den Käfig, wenn es sicher ist. Sonst hol deinen König näher oder warte mit einem kleinen Turmzug.
lesson-rook-mate-1 = Auch der Turm baut einen Käfig, aber der schwarze König kann ihn angreifen. Zieh den Turm ein Feld näher heran, wo dein König ihn noch deckt.
lesson-rook-mate-2 = Noch kann der Käfig nicht schrumpfen, ohne dass der Turm fällt. Komm näher und halte ihn gedeckt.

lesson-trade-down-tip = Im Vorteil? Tausche Figuren und behalte deine Bauern.
lesson-trade-down-1 = Mit Figur meint man oft Springer, Läufer, Turm oder Dame, aber keinen Bauern. Hast du eine Figur mehr, tausche die anderen. Dein zusätzlicher Springer zählt umso mehr, je leerer das Brett wird.
lesson-trade-down-1-done = Schwarz hat keine Figur mehr, die Ärger machen könnte.
lesson-trade-down-2 = Auf die Damen kommt es am meisten an. Sind sie getauscht, kann Schwarz deinen König kaum bedrohen.

lesson-piece-up-tip = Geh mit dem König voran. Lass die Mehrfigur Felder bewachen und tausche nie den letzten Bauern.
lesson-piece-up-1 = Ein einzelner Läufer oder Springer kann nicht mattsetzen, also brauchst du eine Dame. Bring deinen König vor, gewinne mit der Mehrfigur Bauern und wandle einen eigenen um.
lesson-piece-up-2 = Darum musst du einen Bauern behalten.
lesson-piece-up-4 = Der schwarze König greift deinen letzten Bauern an. Schlägt er ihn, ist es remis. Decke ihn also.

lesson-stay-alert-tip = Je weiter du vorn liegst, desto mehr lohnt die Frage, was droht.
lesson-stay-alert-1 = Wer zurückliegt, stellt Fallen, und wer vorn liegt, achtet nicht mehr darauf. Du liegst hier klar vorn. Finde zuallererst die Drohung von Schwarz.
lesson-stay-alert-2 = Ein Springer kann deinen König und deine Dame zugleich angreifen. Sieh, wohin er will.
