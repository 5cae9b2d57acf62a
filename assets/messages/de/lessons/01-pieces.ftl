lesson-rook-tip = Ein Turm zieht gerade und kann nicht springen.
lesson-rook-1 = Deine weiße Figur ist ein Turm. Er zieht beliebig weit gerade: nach oben, unten oder zur Seite. Er schlägt eine gegnerische Figur, indem er auf ihrem Feld landet.
lesson-rook-2 = Ein Zug geht nicht um die Ecke. Zieh erst zur Seite, dann nach oben.
lesson-rook-3 = Die kleinen Figuren sind Bauern. Vor deinen weißen muss der Turm anhalten, den schwarzen darf er schlagen. Tippe auf jedes Feld, das er erreichen kann.

lesson-bishop-tip = Ein Läufer zieht diagonal und bleibt darum auf Feldern einer Farbe.
lesson-bishop-1 = Ein Läufer zieht beliebig weit auf einer schrägen Bahn, der Diagonale. So bleibt er die ganze Partie auf Feldern einer Farbe.
lesson-bishop-2 = Folge einer Diagonale zum ersten Bauern. Von dort führt eine andere weiter.
lesson-bishop-6 = Du beginnst mit zwei Läufern: einem auf den hellen Feldern und einem auf den dunklen. Schlage jeden Bauern mit dem Läufer, der ihn erreicht.

lesson-queen-tip = Die Dame zieht gerade oder diagonal, so weit der Weg frei ist.
lesson-queen-1 = Die Dame zieht wie ein Turm oder wie ein Läufer, ganz nach Bedarf. Das macht sie zu deiner stärksten Figur.
lesson-queen-2 = Schlage den nächsten Bauern auf der Diagonale. Zieh dann gerade oder diagonal zu den anderen.
lesson-queen-3 = Eine Figur greift eine gegnerische an, wenn sie sie im nächsten Zug schlagen könnte. Tippe auf jeden Bauern, den deine Dame angreift.

lesson-knight-tip = Zwei Felder gerade, dann eins zur Seite.
lesson-knight-1 = Ein Springer zieht im L: zwei Felder gerade, dann eins zur Seite. Als einzige Figur kann er über andere springen.
lesson-knight-2 = Jeder Bauer ist einen Sprung vom vorigen entfernt. Jeder Sprung führt von einem hellen Feld auf ein dunkles oder umgekehrt.
lesson-knight-3 = In der Ecke hat ein Springer nur zwei Züge. Die Bauern neben ihm halten ihn nicht auf.
lesson-knight-4 = In der Brettmitte hat ein Springer acht Züge. Sie bilden einen Ring um ihn.

lesson-pawn-tip = Bauern ziehen geradeaus und schlagen diagonal.
lesson-pawn-1 = Deine Bauern ziehen ein Feld vor, nach oben, und nie zurück. Sie schlagen anders: ein Feld schräg nach vorn. Schlage so den Springer.
lesson-pawn-2 = In seinem allerersten Zug darf ein Bauer ein Feld oder zwei gehen. Zwei nennt man Doppelschritt. Dieser Bauer hat noch nicht gezogen.
lesson-pawn-3 = Was direkt vor ihm steht, kann ein Bauer nicht schlagen. Es blockiert ihn.
lesson-pawn-4 = Du hast nur zwei Züge. Beginne mit dem Doppelschritt und schlage dann den Springer.

lesson-king-tip = Schritt für Schritt, und nie in die Gefahr hinein.
lesson-king-1 = Der König zieht ein Feld in jede Richtung. Im ganzen Spiel geht es um seine Sicherheit, also darf er nie dorthin, wo ihn ein Gegner schlagen könnte.
lesson-king-2 = Schwarze Bauern ziehen nach unten. Die Streifen zeigen, welche Felder neben deinem König sie angreifen.
lesson-king-3 = Turm und Bauer verwehren deinem König jeweils einige Felder.
lesson-king-5 = Ein Bauer deckt den anderen: Er könnte zurückschlagen, also schlagen, was seinen Freund schlägt. Dein König muss zuerst den Verteidiger schlagen.

lesson-squares-tip = Erst der Buchstabe unten, dann die Zahl an der Seite.
lesson-squares-1 = Jede Spalte heißt Linie und hat einen Buchstaben von a bis h. Jede Zeile heißt Reihe und hat eine Zahl von 1 bis 8. Beides zusammen benennt ein Feld: Tippe auf e4.
lesson-squares-2 = Die c-Linie ist die Spalte mit dem c unten. Geh hinauf bis Reihe 6: Tippe auf c6.
lesson-squares-3 = Tippe auf zwei Ecken: a1 und h8.
lesson-squares-4 = Tippe auf f3 und f7. Sie liegen auf derselben Linie.
lesson-squares-5 = Tippe auf b5 und g5. Sie liegen auf derselben Reihe.
lesson-squares-6 = Tippe auf d2, h4 und c7.

lesson-captures-tip = Frag dich vor der Landung, wer dich dort schlagen könnte.
lesson-captures-1 = Auch Schwarz kann deine Figuren schlagen. Der Bauer auf d5 ist gedeckt: Schlägst du ihn, schlägt dich der Bauer auf e6. Schlage zuerst den Verteidiger.
lesson-captures-2 = Keine der schwarzen Figuren deckt die andere. Schlage sie, wie sie kommen.
lesson-captures-3 = Eine Figur ist gedeckt, wenn eine andere ihrer Farbe auf ihrem Feld zurückschlagen könnte. Tippe auf jede schwarze Figur, die den Springer deckt.

lesson-worth-tip = Bauer 1, Springer 3, Läufer 3, Turm 5, Dame 9.
lesson-worth-1 = Man rechnet in Punkten: Ein Bauer zählt 1, Springer oder Läufer 3, ein Turm 5 und die Dame 9. Dein Springer kann eine von zwei Figuren schlagen. Wähle die größere Beute.
lesson-worth-1-done = Der Turm ist 5 Punkte wert, der Bauer nur 1.
lesson-worth-2 = Rechne beide Seiten zusammen. Könige zählen nie mit, weil sie nie geschlagen werden.

lesson-pawn-race-tip = Zähle vor dem Start, wie viele Züge jede Seite braucht.
lesson-pawn-race-1 = Jetzt ziehst du abwechselnd mit Schwarz. In diesem Rennen gewinnt der erste Bauer, der die letzte Reihe erreicht. Zieh den Bauern vor, der den kürzesten Weg hat.
lesson-pawn-race-2 = Einer deiner Bauern wird gleich blockiert. Lauf mit dem anderen.
lesson-pawn-race-3 = Auch das Schlagen eines Bauern bringt dich einen Schritt weiter.
lesson-pawn-race-4 = Lass Schwarz einen deiner Bauern schlagen, damit der Weg für einen anderen frei wird.

lesson-stop-pawns-tip = Finde den gefährlichsten Bauern und jage ihn.
lesson-stop-pawns-1 = Diese schwarzen Bauern rennen zum unteren Rand. Schlage alle, bevor einer ankommt. Kümmere dich zuerst um den, der dem Ziel am nächsten ist.
lesson-stop-pawns-2 = Noch kannst du keinen schlagen. Finde den Bauern, der am weitesten unten steht, und zieh deinen Turm auf seine Linie.
