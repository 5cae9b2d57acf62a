lesson-centre-tip = Beginne mit einem Bauern ins Zentrum. Er bewacht dort Felder und lässt einen Läufer und die Dame heraus.
lesson-centre-1 = So beginnt jede Partie, mit Weiß am Zug. Die ersten Züge heißen Eröffnung. Kämpfe zuerst ums Zentrum, die vier Felder in der Mitte. Von dort erreichen Figuren jeden Teil des Bretts.
lesson-centre-1-done = Der Bauer hält das Zentrum und hat den Figuren hinter sich den Weg frei gemacht.
lesson-centre-2 = Um diese vier Felder geht es in der Eröffnung.
lesson-centre-3 = Hol dir mit Schwarz deinen Anteil.
lesson-centre-4 = Schwarz hat am Rand einen Zug verschwendet. Stell einen zweiten Bauern ins Zentrum.

lesson-develop-tip = Springer Richtung Zentrum, dann die Läufer.
lesson-develop-1 = Deine Figuren starten auf der Reihe direkt vor dir, deiner Grundreihe. Entwickeln heißt, sie von dort herauszubringen, Springer und Läufer zuerst. Ein Springer gehört nah ans Zentrum, nicht an den Rand.
lesson-develop-2 = Eine Figur, die noch daheim auf ihrem Startfeld steht, ist unentwickelt. Tippe auf jeden deiner Springer und Läufer, der noch nicht gezogen hat.
lesson-develop-3 = Jetzt der Läufer. Gib ihm eine offene Diagonale, auf einem Feld, wo er nicht geschlagen werden kann.

lesson-castle-early-tip = Zieh die Figuren zwischen König und Turm weg und rochiere, bevor die Zentrumsbauern getauscht werden.
lesson-castle-early-1 = Die Zentrumsbauern werden oft zuerst getauscht, und ein König dahinter gerät bald in Not. Rochiere etwa in den ersten zehn Zügen. Das versteckt den König und bringt einen Turm ins Spiel.
lesson-castle-early-2 = Eine Figur steht noch zwischen deinem König und dem Turm auf h8.
lesson-castle-early-4 = Dieser König blieb in der Mitte. Beginne mit einem Schach und lass ihn dafür büßen.
lesson-castle-early-6 = Dein eigener König steht noch in der Mitte. Suche das Schach, das gleich kommt.

lesson-each-piece-once-tip = Zieh jeden Springer und Läufer einmal, bevor du einen zweimal ziehst.
lesson-each-piece-once-1 = Die Eröffnung ist ein Wettlauf der Figuren. Wer immer dieselbe zieht oder Randbauern vorschiebt, verliert ihn. Ist nichts angegriffen oder zu holen, bring eine neue Figur.
lesson-each-piece-once-2 = Finde, wer noch daheim steht.
lesson-each-piece-once-4 = Eine hängende Figur ist wichtiger als die Entwicklung. Suche zuerst danach, auch in der Eröffnung.
lesson-each-piece-once-5 = Und eine angegriffene Figur muss nochmal ziehen.

lesson-guard-centre-tip = Suche den Zug, der zweierlei tut: decken und entwickeln.
lesson-guard-centre-1 = Dein Zentrumsbauer wird oft schon im zweiten Zug angegriffen. Die beste Antwort deckt ihn und entwickelt zugleich eine Figur. Du hast Schwarz.
lesson-guard-centre-2 = Jetzt greift ein Springer deinen Bauern auf e4 an.

lesson-early-queen-tip = Sieh erst, was die Dame angreift. Vertreibe sie dann mit einem Entwicklungszug.
lesson-early-queen-1 = Eine frühe Dame ist eine Zielscheibe, denn sie muss vor jeder billigeren Figur fliehen. Greif sie beim Entwickeln an, dann bekommst du den Zug geschenkt.
lesson-early-queen-1-done = Dein Springer ist im Spiel, und Schwarz braucht noch einen Zug für die Dame.
lesson-early-queen-2 = Aber erst schauen, dann jagen. Diese Dame greift deinen Bauern auf e5 an und würde ihn mit Schach schlagen.
lesson-early-queen-4 = Schwarz hat die Dame gejagt, ohne hinzusehen. Zeig, was sie drohte.

lesson-weak-f7-tip = Zähle die Angreifer auf f7 und f2, bis du rochiert hast.
lesson-weak-f7-1 = Anfangs ist f7 nur vom schwarzen König gedeckt und f2 nur vom weißen. Das sind die wunden Punkte. Der weiße Springer und der Läufer greifen f7 an. Blocke die Diagonale des Läufers.
lesson-weak-f7-1-done = Der Bauer blockt den Läufer und öffnet deinem eigenen die Diagonale.
lesson-weak-f7-2 = Jetzt hast du Weiß, und Schwarz hat die Drohung missachtet. Schlage mit dem Springer auf f7. Dort greift er zwei Figuren an, und der König kann ihn nicht schlagen.
lesson-weak-f7-3 = Diesmal kannst du rochieren. Dann deckt der Turm f7.
lesson-weak-f7-4 = Weiß versucht denselben Angriff, aber diesmal steht deiner Dame kein Springer im Weg. Steht der weiße Springer sicher?

lesson-copycat-tip = Bevor du einen Zentrumsbauern schlägst, prüfe, ob die gegnerische Dame dann auf deinen König zielen kann.
lesson-copycat-1 = Schwarz hat deine ersten Züge nachgemacht. Das geht nur, bis du Schach gibst. Zieht dein Springer weg, gibt die Dame dahinter Schach. Finde das Feld, auf dem er auch die schwarze Dame angreift.
lesson-copycat-1-done = Schwarz musste auf das Schach reagieren und hatte keine Zeit, die Dame zu retten.
lesson-copycat-2 = Mach mit Schwarz nichts nach. Vertreibe erst den Springer und schlage danach auf e4.
lesson-copycat-3 = Du hast zu früh geschlagen, und dein Springer ist angegriffen. Flieht er, verlierst du die Dame. Stell sie so, dass sie den König abschirmt.

lesson-f-pawn-trap-tip = Ein früher Zug des f-Bauern lädt zu einem Damenschach von der Seite ein.
lesson-f-pawn-trap-1 = Schwarz hat den Bauern auf e5 mit dem f-Bauern gedeckt und dann deinen Springer geschlagen. Das öffnete die Diagonale zum König. Ein Damenschach gewinnt jetzt weit mehr, als du gegeben hast.
lesson-f-pawn-trap-1-done = Das ist die Damiano-Falle. Du hast einen Springer gegeben und einen Turm und zwei Bauern gewonnen.
lesson-f-pawn-trap-2 = Gerätst du mit Schwarz hierher, schlage den Springer nicht. Greif ihn lieber mit der Dame an.
lesson-f-pawn-trap-3 = Weiß kann denselben Fehler machen.

lesson-legal-tip = Eine hängende Dame in der Eröffnung kann ein Köder sein. Prüfe die Schachs des Gegners, bevor du schlägst.
lesson-legal-1 = Schwarz hat gerade deine Dame geschlagen, die du mit Absicht stehen ließest. Dein Läufer und zwei Springer genügen. Beginne mit einem Schach auf dem wunden Punkt f7.
lesson-legal-1-done = Das ist das Seekadettenmatt, nach einem Franzosen auch Matt des Légal genannt. Ein Läufer und zwei Springer fangen den König.
lesson-legal-2 = Du hast Schwarz. Du kannst eine Dame oder einen Springer schlagen, und eins davon führt ins Matt.
lesson-legal-3 = Die Falle klappt nicht immer. Hier hast du einen Springer auf c6, und Weiß hat sich verzählt.

lesson-bait-tip = Bietet dir ein starker Gegner einen Bauern an, frag vor dem Schlagen, warum.
lesson-bait-1 = Ein Gratis-Bauer kann ein Köder sein. Weiß schlug auf d5, denn schlägt dein Springer zurück, kann der Läufer deine Dame nehmen. Schlage trotzdem: Ein Läuferschach gewinnt dann auch die weiße Dame.
lesson-bait-1-done = Das ist die Elefantenfalle. Nach allen Schlagzügen hast du eine Figur für einen Bauern.
lesson-bait-2 = Weiß schlug einen Bauern auf e5 und einen auf f7. Das ist die Blackburne-Falle. Beende sie mit Matt: Den weißen König sperren die eigenen Figuren ein.
lesson-bait-3 = Lass mit Weiß den Bauern auf e5 in Ruhe. Schlage einfach den schwarzen Springer mit deinem, ein gleichwertiger Tausch.
lesson-bait-4 = Das ist die Englund-Falle. Weiß hielt an einem Bauern fest und vergaß die Grundreihe.
lesson-bait-5 = Du hast Weiß, und dein Turm ist angegriffen. Die Dame mit dem Läufer zu jagen führt in die Falle. Zieh einen Springer, damit deine Dame den Turm deckt.
