lesson-worst-piece-tip = Nichts droht, nichts zu schlagen? Verbessere die Figur, die am wenigsten tut.
lesson-worst-piece-1 = Gibt es nichts zu schlagen und nichts abzuwehren, brauchst du einen Plan. Der einfachste: Finde die Figur, die am wenigsten tut, und gib ihr ein besseres Feld. Dein Springer klebt am Rand.
lesson-worst-piece-2 = Sieh, wie wenig ein Springer am Rand tut. Im Zentrum hätte er acht Züge.
lesson-worst-piece-3 = Manche Figuren haben noch gar nicht mitgespielt. Sie sind die schlechtesten.
lesson-worst-piece-6 = Im Endspiel ist die untätige Figur oft der König.

lesson-open-file-tip = Türme gehören auf Linien ohne Bauern.
lesson-open-file-1 = Eine Linie ohne Bauern ist offen. Türme brauchen offene Linien wie Läufer Diagonalen. Stell deinen dorthin, bevor Schwarz es tut.
lesson-open-file-2 = Zwei Türme auf einer Linie decken einander. Zieh den ersten vor, damit der zweite Platz hat.

lesson-seventh-rank-tip = Bring über die offene Linie einen Turm zwischen die gegnerischen Bauern.
lesson-seventh-rank-1 = Eine offene Linie führt zur Startreihe der gegnerischen Bauern. Man nennt sie die siebte Reihe, von der eigenen Seite aus gezählt. Dort greift ein Turm Bauern an und sperrt den König ein.
lesson-seventh-rank-2 = Zwei Türme können dort allein mattsetzen. Schlage die Bauern auf der Reihe, jedes Mal mit Schach.

lesson-outpost-tip = Suche ein Feld, an dem die gegnerischen Bauern vorbei sind, und stell einen Springer darauf.
lesson-outpost-1 = Ein Vorposten ist ein Feld in der gegnerischen Hälfte, das dein Bauer deckt und kein gegnerischer Bauer je angreifen kann. Ein Springer ist dort sehr schwer zu vertreiben.
lesson-outpost-2 = Der d- und der f-Bauer von Schwarz sind beide zu weit vorn, um ein bestimmtes Feld zu bewachen.

lesson-weak-pawns-tip = Finde den Bauern, den kein Bauer decken kann, und greif ihn mit mehr Figuren an.
lesson-weak-pawns-1 = Ein Bauer ohne eigene Bauern auf den Nachbarlinien ist isoliert. Kein Bauer ist da, um ihn zu decken, also müssen es Figuren tun. Das macht ihn zu einem guten Ziel.
lesson-weak-pawns-2 = Der Turm greift ihn schon an. Hol einen zweiten Angreifer.

lesson-passed-pawn-tip = Zieh deinen Freibauern vor und blockiere den des Gegners.
lesson-passed-pawn-1 = Ein Freibauer wird mit jedem Schritt stärker, weil eine gegnerische Figur ihn bewachen muss. Zieh deinen vor, wenn es sicher ist. Stoppe den des Gegners, indem du dich davorstellst.
lesson-passed-pawn-2 = Ein Springer blockiert am besten, denn der Bauer ist seinen Sprüngen nicht im Weg.

lesson-king-shelter-tip = Zähle die Angreifer nahe deinem König und hol ebenso viele Verteidiger.
lesson-king-shelter-1 = Die Bauern vor deinem König sind seine Mauer und können nicht zurück. Zieh also nur einen, wenn du musst. Hier musst du. Die schwarze Dame und der Springer zielen auf h2.

lesson-open-the-king-tip = Opfere nur, wenn du siehst, welche Figuren nachkommen.
lesson-open-the-king-1 = Hast du nahe beim König mehr Figuren als er Verteidiger, kann ein Opfer seine Bauern wegreißen. Opfere den Läufer auf h7. Dein Springer und deine Dame folgen.
lesson-open-the-king-1-done = Das ist das klassische Läuferopfer. Du drohst Matt auf h7, und Schwarz hat keine gute Antwort.
lesson-open-the-king-2 = Nur ein Turm bewacht noch die schwarze Grundreihe. Opfere deine Dame, um ihn dorthin zu lenken, wo du ihn schlagen kannst.

lesson-bring-more-tip = Frag dich vor dem Schach, ob ein Angreifer mehr die Sache entscheiden würde.
lesson-bring-more-1 = Eine Dame allein gibt nur Schachs. Ein Angriff gelingt, wenn eine zweite Figur dazukommt. Suche einen Zug, der weder Schach gibt noch schlägt, aber eine heranholt und Matt droht.
lesson-bring-more-2 = Finde den Zug, der Matt droht, sodass dein Gegner zur Abwehr Material geben muss.
