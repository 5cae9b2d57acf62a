lesson-free-piece-tip = Sieh dir nach jedem Zug des Gegners alles an, was du schlagen kannst.
lesson-free-piece-1 = Eine Figur, die niemand deckt, hängt: Du schlägst sie, und nichts schlägt zurück. Figuren und Bauern nennt man Material. Du gewinnst Material, wenn du mehr Punkte schlägst, als du verlierst.
lesson-free-piece-1-done = Drei Punkte geschenkt. Genau so werden die meisten Anfängerpartien entschieden.
lesson-free-piece-2 = Die gelben Felder zeigen den letzten Zug von Schwarz. Ist diese Figur gedeckt? Später spielst du auch mal Schwarz: Dann dreht sich das Brett, und deine Bauern ziehen weiter nach oben.

lesson-protected-tip = Prüfe vor dem Schlagen, ob ein Gegner zurückschlagen könnte.
lesson-protected-1 = Nicht alles, was du schlagen kannst, ist gratis. Der Bauer auf c6 deckt den Springer auf d5, aber nichts deckt den Läufer.
lesson-protected-1-done = Der Läufer hing. Den Springer zu schlagen hätte dich einen Turm gekostet.
lesson-protected-2 = Geh die schwarzen Figuren und Bauern einzeln durch, ohne den König. Tippe auf alle, die keine andere schwarze Figur deckt.

lesson-long-range-tip = Sieh in jede Richtung, in die deine Läufer, Türme und Dame zielen.
lesson-long-range-1 = Läufer, Türme und Damen können quer übers ganze Brett schlagen. Gerade diese Schlagzüge werden übersehen. Verfolge jede Linie, Reihe und Diagonale bis ganz zum Ende.
lesson-long-range-2 = Figuren können auch seitwärts und rückwärts schlagen.

lesson-cheap-takes-dear-tip = Zähle, was du schlägst, und zieh ab, was du verlierst.
lesson-cheap-takes-dear-1 = Auch eine gedeckte Figur lohnt sich, wenn du sie mit etwas Billigerem schlägst. Dein Läufer zählt 3, der Turm 5. Schwarz schlägt zurück, und du liegst trotzdem 2 Punkte vorn.
lesson-cheap-takes-dear-2 = Ein Bauer zählt nur 1. Für ihn lohnt sich also jede andere Figur, ob gedeckt oder nicht.

lesson-take-back-tip = Wird bei dir etwas geschlagen, suche einen Weg zurückzuschlagen.
lesson-take-back-1 = Schlägt Schwarz eine deiner Figuren, sieh zuerst auf dieses Feld. Kannst du zurückschlagen, war es nur ein Tausch: Figur gegen Figur. Vergisst du es, war es ein Geschenk.
lesson-take-back-1-done = Springer gegen Läufer: je 3 Punkte, also ein gleichwertiger Tausch.
lesson-take-back-2 = Es ist Schach, aber lauf nicht einfach weg. Sieh nach, wer sich sonst darum kümmern kann.

lesson-best-capture-tip = Geh alle Schlagzüge durch, bevor du einen wählst.
lesson-best-capture-1 = Siehst du einen guten Schlagzug, suche einen besseren. Dein Springer kann einen Läufer schlagen, aber dein Turm holt mehr.
lesson-best-capture-2 = Ein Bauer ist zu haben, und etwas Größeres auch.

lesson-counting-tip = Zähle Angreifer, zähle Verteidiger, und dann die Punkte.
lesson-counting-1 = Hast du mehr Angreifer, als es Verteidiger gibt, schlägst du zuletzt. Nur eine schwarze Figur deckt den Springer auf d5. Tippe auf deine zwei Figuren, die ihn angreifen.
lesson-counting-2 = Zwei gegen einen. Schlage zuerst mit dem billigsten Angreifer.
lesson-counting-3 = Zwei Angreifer und zwei Verteidiger. Spiele die Schlagzüge im Kopf durch.

lesson-trades-tip = Rechne beide Seiten eines Tauschs aus, bevor du ihn beginnst.
lesson-trades-1 = Ein Tausch ist gut, wenn du mehr Punkte bekommst, als du gibst. Stell dir den Schlagzug vor, den der Pfeil zeigt, und dann die Antwort von Schwarz. Wer holt mehr Punkte?
lesson-trades-2 = Läufer und Springer zählen je 3.
lesson-trades-3 = Du hast zwei Angreifer gegen einen Verteidiger, aber deine Dame muss zuerst hinein.

lesson-your-loose-pieces-tip = Hab in jedem Zug im Blick, welche deiner Figuren ungedeckt sind.
lesson-your-loose-pieces-1 = Auch dein Gegner jagt hängende Figuren. Bevor du auf seine schaust, prüfe, welche von deinen ungedeckt sind. Bauern zählen mit, der König nicht.
lesson-your-loose-pieces-2 = Dein Läufer ist ungedeckt, und der Turm will ihn im nächsten Zug schlagen. Das nennt man eine Drohung. Zieh den Läufer weg oder decke ihn.
