lesson-threats-tip = Frag nach jedem Zug des Gegners: Was greift diese Figur jetzt an?
lesson-threats-1 = Eine Drohung ist das, was dein Gegner täte, wenn er nochmal dran wäre. Suche nach jedem Zug danach. Schwarz hat gerade den Läufer gezogen: Tippe auf die Figur, die er schlagen könnte.
lesson-threats-2 = Auch eine gedeckte Figur ist in Gefahr, wenn der Angreifer billiger ist.
lesson-threats-3 = Die gezogene Figur ist nicht immer der Angreifer. Sieh nach, wem sie den Weg frei gemacht hat.

lesson-move-away-tip = Finde ein Feld, wo deine Figur weder ersatzlos noch von etwas Billigerem geschlagen werden kann.
lesson-move-away-1 = Auf eine Drohung gibt es fünf Antworten. Die einfachste: Zieh die angegriffene Figur weg, hier deinen Springer. Achte darauf, dass sein neues Feld sicher ist.
lesson-move-away-2 = Deine Dame ist gedeckt, aber viel mehr wert als ein Springer. Sie muss weg.

lesson-protect-tip = Decken reicht nur, wenn der Angreifer nicht billiger ist.
lesson-protect-1 = Der zweite Weg: Decke die Figur, damit du zurückschlagen könntest. Das klappt, wenn der Angreifer mindestens so viel wert ist wie deine Figur.
lesson-protect-1-done = Schlägt der Turm jetzt, gibt Schwarz 5 Punkte für 3.
lesson-protect-2 = Ein Bauer deckt am besten, denn er hat nichts Wichtigeres zu tun.

lesson-shield-tip = Suche ein gedecktes Feld zwischen dem Angreifer und seinem Ziel.
lesson-shield-1 = Gegen Läufer, Turm oder Dame gibt es einen dritten Weg: Stell etwas dazwischen. Die blockende Figur sollte gedeckt und nicht mehr wert sein als der Angreifer.
lesson-shield-1-done = Dein Turm hatte keinen Zug, aber der Bauer sperrt den Läufer aus.
lesson-shield-2 = Der Läufer greift deine Dame an. Lass sie stehen und schließe die Diagonale.

lesson-take-attacker-tip = Prüfe vor der Flucht, ob du den Angreifer schlagen kannst.
lesson-take-attacker-1 = Der vierte Weg: Schlage die Figur, die droht. Schon ein Tausch gleichwertiger Figuren beendet die Gefahr, und manchmal hängt der Angreifer einfach.
lesson-take-attacker-2 = Der Springer greift zwei deiner Figuren an. Eine wegzuziehen reicht also nicht.

lesson-strike-back-tip = Ein Schach verschafft dir einen Zug. Rette damit die andere Figur.
lesson-strike-back-1 = Der fünfte Weg ist eine größere Drohung, und Schach ist die größte. Ein Bauer greift deinen Läufer und deinen Springer an. Zieh einen mit Schach weg, dann hast du Zeit, den anderen zu retten.
lesson-strike-back-1-done = Schwarz muss auf das Schach reagieren, und dann zieht dein Springer weg.
lesson-strike-back-2 = Der Bauer greift deinen Turm und deinen Springer an. Wer kann mit Schach wegziehen?

lesson-safe-move-tip = Stell dir den Zug vor und prüfe dann jeden Schlagzug des Gegners.
lesson-safe-move-1 = Bevor du eine Figur loslässt, stell sie dir auf dem neuen Feld vor und frag dich, ob sie dort geschlagen werden kann. Keine Gewohnheit rettet mehr Partien. Probiere es mit dem Zug, den der Pfeil zeigt.
lesson-safe-move-2 = Dasselbe Feld, aber sieh jetzt, wer es deckt.
lesson-safe-move-3 = Springer übersieht man leicht.

lesson-leaving-post-tip = Bevor eine Figur wegzieht, frag dich, was sie deckt.
lesson-leaving-post-1 = Ein Zug kann auf einem sicheren Feld landen und trotzdem eine Figur verlieren. Zieht eine Figur, deckt sie nicht mehr, was sie vorher deckte. Dein Turm hat auf der d-Linie zu tun.
lesson-leaving-post-2 = Dieser Turm deckt keine Figur, aber er bewacht die Reihe, auf der dein König steht.

lesson-stop-mate-tip = Prüfe jedes Schach, das dein Gegner als Nächstes geben könnte.
lesson-stop-mate-1 = Die schlimmste Drohung ist Matt. Hier zielen Dame und Läufer auf den Bauern auf h2. Decke dieses Feld, stell etwas dazwischen oder gib deinem König Platz.
lesson-stop-mate-2 = Finde das Feld neben deinem König, das zwei schwarze Figuren angreifen.

lesson-scholars-mate-tip = Zielen Dame und Läufer auf f7, blocke die Dame oder decke den Bauern.
lesson-scholars-mate-1 = An keiner Falle scheitern Anfänger öfter. Die weiße Dame und der Läufer greifen f7 an, das nur dein König deckt. Du hast Schwarz: Verhindere das Matt.
lesson-scholars-mate-1-done = Das Matt ist abgewehrt, und die weiße Dame wird auf der Flucht Zeit verlieren.
lesson-scholars-mate-2 = Weiß versucht es wieder, diesmal auf der f-Linie. Stell etwas zwischen die Dame und f7.
lesson-scholars-mate-3 = Jetzt von der anderen Seite. Schwarz hat deine Dame angegriffen und die Drohung übersehen.
lesson-scholars-mate-5 = Diesmal greift die Dame auch den Bauern auf e5 an. Ein Zug deckt beide Bauern.

lesson-fools-mate-tip = Lass deinen f-Bauern auf seinem Startfeld, bis dein König rochiert hat.
lesson-fools-mate-1 = Ein Bauer heißt nach seiner Linie, und der f-Bauer sperrt eine kurze Diagonale zu seinem König. Weiß hat ihn und auch den g-Bauern gezogen. Du hast Schwarz und kannst in deinem zweiten Zug mattsetzen.
lesson-fools-mate-1-done = Das ist das Narrenmatt, die kürzeste aller Partien. Nichts kann die Diagonale blocken.
lesson-fools-mate-2 = Es klappt auch für Weiß.
lesson-fools-mate-6 = Der Läufer auf h4 scheint zu hängen, aber Weiß hat der Dame den Weg geöffnet.
