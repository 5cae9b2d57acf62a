lesson-knight-fork-tip = Suche ein Feld, das einen Sprung von zwei wertvollen Figuren entfernt ist.
lesson-knight-fork-1 = Bei einer Gabel greift eine Figur zwei an. Dein Gegner kann nur eine retten. Am stärksten ist eine Gabel mit Schach, denn die Rettung des Königs geht vor.
lesson-knight-fork-1-done = Der König musste ziehen, und der Turm blieb zurück.
lesson-knight-fork-2 = Prüfe jedes Schach deines Springers und sieh, was er von dort noch angreifen würde.

lesson-pawn-fork-tip = Ein Bauer kann zwei Figuren gabeln, die mit einem Feld Abstand auf einer Reihe stehen.
lesson-pawn-fork-1 = Ein Bauer greift zwei Felder an, also kann auch er gabeln. Es macht nichts, wenn beide Figuren gedeckt sind, denn jede ist mehr wert als ein Bauer.
lesson-pawn-fork-1-done = Nur eine von beiden kann wegziehen.
lesson-pawn-fork-2 = Ein Bauer, der noch nicht gezogen hat, kann per Doppelschritt gabeln.

lesson-queen-fork-tip = Finde erst die ungedeckten Figuren des Gegners. Suche dann ein Schach, das eine angreift.
lesson-queen-fork-1 = Die Dame blickt in acht Richtungen und gabelt darum öfter als jede andere Figur. Als Ziele taugen nur der König und ungedeckte Figuren. Finde das Schach, das auch den Turm angreift.
lesson-queen-fork-2 = Läufer und Türme können das auch.

lesson-see-fork-tip = Bewache das Gabelfeld oder zieh eines der zwei Ziele weg.
lesson-see-fork-1 = Kommt ein gegnerischer Springer nah, denk einen Sprung voraus. Tippe auf das Feld, von dem aus er deinen König und deinen Turm angreifen würde.
lesson-see-fork-2 = Der Springer will deinem König Schach geben und deine Dame angreifen.

lesson-pin-tip = Suche eine wertvolle Figur, gerade oder diagonal vor ihrem König.
lesson-pin-1 = Eine Figur ist gefesselt, wenn sie ihren König oder eine wertvollere Figur vor einem Angriff abschirmt. Sie kann nicht gefahrlos aus dem Weg gehen. Fessle die Dame mit dem Läufer an ihren König, und sie ist verloren.
lesson-pin-1-done = Sie konnte die Diagonale nicht verlassen und bekam bestenfalls deinen Läufer.
lesson-pin-2 = Eine an den König gefesselte Figur steht als einzige zwischen ihm und einem Angreifer. Tippe auf jede, ob weiß oder schwarz.

lesson-use-pin-tip = Eine gefesselte Figur kann nicht fliehen und deckt schlecht.
lesson-use-pin-1 = Eine gefesselte Figur kann nicht fliehen, also eilt das Schlagen nicht. Greif sie nochmal mit etwas Billigem an. Der Bauer auf d6 deckt den Springer, darum sollte dein Turm warten.
lesson-use-pin-1-done = Der Springer kann nicht ziehen, und ein Bauer wird ihn schlagen.
lesson-use-pin-2 = Eine gefesselte Figur deckt schlecht. Der Bauer auf f7 deckt den Springer nur scheinbar.

lesson-see-pin-tip = Stell König und Dame nicht ungeschützt hintereinander.
lesson-see-pin-1 = Dein König und deine Dame stehen auf einer Linie, und ein schwarzer Turm will dorthin. Verlass die Linie, solange es noch geht.
lesson-see-pin-2 = Dein Springer ist an die Dame gefesselt, und gleich greift ihn ein Bauer an. Löse die Fesselung.

lesson-skewer-tip = Suche eine Figur, die gerade oder diagonal hinter König oder Dame des Gegners steht.
lesson-skewer-1 = Ein Spieß ist eine umgekehrte Fesselung. Die wertvollere Figur steht vorn und muss ziehen. Dann schlägst du, was dahinter stand.
lesson-skewer-2 = Folge der Diagonale, die durch den König läuft.

lesson-discovered-tip = Verdeckt eine deiner Figuren eine andere, prüfe jeden ihrer Züge.
lesson-discovered-1 = Zieht eine Figur weg und gibt den Angriff einer anderen frei, ist das ein Abzugsangriff. Die ziehende Figur kann selbst etwas drohen. Dein Läufer verdeckt einen Turm, also zieh ihn mit Schach.
lesson-discovered-1-done = Schwarz musste auf das Schach reagieren, und der Turm schlug die Dame.
lesson-discovered-2 = Hier gibt der verdeckte Turm das Schach. Der Springer kann also angreifen, was er will.

lesson-double-check-tip = Bei Doppelschach muss der König ziehen. Keine andere Figur kann durch Schlagen oder Blocken helfen.
lesson-double-check-1 = Gibt auch die abziehende Figur Schach, ist es ein Doppelschach. Kein Blocken oder Schlagen wehrt beide ab, also muss der König ziehen. Kann er das nicht, ist er matt.
lesson-double-check-1-done = Die Dame greift den Springer an, aber schlüge sie ihn, bliebe das Schach vom Turm.
lesson-double-check-2 = Du stehst im Doppelschach. Finde beide Angreifer.

lesson-see-lines-tip = Sieh durch die Figuren hindurch. Was zielt auf deinen König oder deine Dame?
lesson-see-lines-1 = Ein Turm oder Läufer, der auf deine Dame zielt, ist auch mit einer Figur dazwischen gefährlich. Der schwarze Läufer zieht gleich mit Schach ab. Nimm deine Dame von der Linie.
lesson-see-lines-2 = Dein Turm steht hinter deinem König, auf einer Linie ohne Bauern. Ein Schach dort wäre ein Spieß, also zieh einen von beiden weg.
