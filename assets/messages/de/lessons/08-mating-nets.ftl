lesson-back-rank-tip = Zähle die Wächter der Grundreihe, wie bei jedem Schlagzug.
lesson-back-rank-1 = Die Reihe, auf der ein König startet, ist seine Grundreihe. Nach der Rochade können ihn die eigenen Bauern dort einsperren. Hier bewacht sie ein Turm, aber du hast zwei Angreifer.
lesson-back-rank-2 = Endet es mit Matt, ist egal, was du hergibst.

lesson-luft-tip = Bevor ein Turm deine Grundreihe verlässt, prüfe, ob dein König einen Ausweg hat.
lesson-luft-1 = Gegen das Grundreihenmatt hilft ein kleiner Bauernzug. Er gibt dem König ein Luftloch: ein Feld zum Ausweichen. Dein Turm hat die Grundreihe verlassen, also mach diesen Zug jetzt.
lesson-luft-1-done = Jetzt ist ein Turmschach nur ein Schach.
lesson-luft-2 = Dieser Bauer scheint zu hängen.

lesson-battery-tip = Stell die Dame vor einen Läufer oder Turm und ziele auf ein Feld neben dem König.
lesson-battery-1 = Zwei Figuren hintereinander auf einer Linie oder Diagonale bilden eine Batterie. Die hintere deckt die vordere, wie weit diese darauf auch zieht. Schick die Dame ans Ende.
lesson-battery-2 = Bau selbst eine Batterie. Stell deine Dame auf die Diagonale des Läufers, sodass beide auf h7 zielen.

lesson-smothered-tip = Hat der König ein freies Feld, zwinge eine seiner eigenen Figuren dorthin.
lesson-smothered-1 = Ein König, den rundum eigene Figuren umgeben, ist erstickt. Ein Springer lässt sich nicht blocken, also ist ein Schach schon Matt.
lesson-smothered-2 = Der König hat noch g8. Opfere dort deine Dame: Er darf sie nicht schlagen, also muss es der Turm tun.

lesson-arabian-tip = Springer zwei Felder diagonal von der Ecke, Turm neben den König.
lesson-arabian-1 = Turm und Springer können einen König in der Ecke ohne weitere Hilfe mattsetzen. Der Springer deckt den Turm und bewacht das eine Feld, das der Turm offen lässt.
lesson-arabian-2 = Es klappt auch auf der Linie.

lesson-opera-tip = Finde das Feld auf der Grundreihe, das dein Läufer und dein Turm beide erreichen.
lesson-opera-1 = Ein Läufer kann einen Turm decken, der direkt neben dem König Schach gibt. Zugleich bewacht er den Fluchtweg. Das ist das Opernmatt.
lesson-opera-2 = Diesmal deckt dein Läufer das Eckfeld neben dem König.

lesson-two-bishops-tip = Jeder Läufer kümmert sich um eine Farbe.
lesson-two-bishops-1 = Ein Läufer gibt Schach, der andere bewacht die Felder der anderen Farbe. Kreuzen sich ihre Diagonalen bei einem rochierten König, ist es das Boden-Matt.
lesson-two-bishops-2 = Der Bauer auf b7 hindert einen deiner Läufer am Matt. Opfere deine Dame, damit er ziehen muss.

lesson-anastasia-tip = Lass den Springer den Fluchtweg bewachen und öffne dann die Randlinie für einen Turm.
lesson-anastasia-1 = Ein Springer auf e7 bewacht g8 und g6. Steht der König auf der h-Linie und ein Bauer neben ihm, ist ein Turmschach auf dieser Linie Matt.
lesson-anastasia-2 = Der Bauer auf h7 schützt den König vor einem Turmschach. Opfere deine Dame, um ihn zu beseitigen.
lesson-anastasia-5 = Ein Verwandter, das Hakenmatt: Der Springer deckt den Turm, und ein Bauer deckt den Springer.

lesson-mate-in-two-tip = Gib Schach, stell dir die einzige Antwort vor und gib wieder Schach.
lesson-mate-in-two-1 = Ein Matt in zwei beginnt meist mit einem Schach, das nur eine Antwort lässt. Geh jedes Schach durch, auch wenn es eine Figur kostet. Stell dir die Antwort vor und suche das Matt.
lesson-mate-in-two-2 = Geh deine Schachs durch. Es sind nur wenige.

lesson-meet-attack-tip = Stell dir vor, der Gegner wäre dran. Denk jedes Schach zu Ende.
lesson-meet-attack-1 = Auch ein Matt in zwei ist eine Drohung, selbst wenn noch nichts zu schlagen ist. Stell dir vor, dein Gegner wäre dran, und denk seine Schachs zu Ende. Verhindere dann das eine, das zum Matt führt.
lesson-meet-attack-2 = Beginne mit den Schachs, die dein Gegner hätte.
