lesson-square-rule-tip = Die Diagonale vom Bauern zur Umwandlungsreihe verbindet zwei Ecken seines Quadrats.
lesson-square-rule-1 = Sind wenige Figuren übrig, ist die Partie im Endspiel. Denk dir ein großes Quadrat mit einer Ecke an jedem Ende des Pfeils, vom Bauern bis zur letzten Reihe. Ein König, der dieses Quadrat betreten kann, holt den Bauern ein.
lesson-square-rule-2 = Derselbe Bauer, aber der König steht eine Linie weiter weg.
lesson-square-rule-3 = Ein Bauer, der noch nicht gezogen hat, hat den Doppelschritt. Denk dir das Quadrat so, als stünde er eine Reihe weiter.

lesson-catch-pawn-tip = Betritt das Quadrat des Bauern und bleib darin, während es schrumpft.
lesson-catch-pawn-1 = Jetzt läuft ein schwarzer Bauer, und der dünne Pfeil verbindet zwei Ecken seines Quadrats. Betritt es sofort. Ein schräger Schritt bringt deinen König in einem Zug zur Seite und nach unten.
lesson-catch-pawn-2 = Dein König steht einen Schritt außerhalb des Quadrats. Betritt es.

lesson-active-king-tip = Bring im Endspiel deinen König in die Mitte, bevor du Bauern vorziehst.
lesson-active-king-1 = Sind nur Könige und Bauern übrig, droht dem König kaum ein Matt. Er wird zum Kämpfer, so stark wie ein Springer. Marschiere mit ihm zum gegnerischen Bauern.
lesson-active-king-2 = Schlage den Bauern und führe dann deinen eigenen ans Ziel.

lesson-opposition-tip = Stell dich dem anderen König mit einem Feld Abstand gegenüber, sodass er am Zug ist.
lesson-opposition-1 = Stehen sich die Könige mit einem Feld Abstand gegenüber, muss weichen, wer am Zug ist. Der andere hat die Opposition. Stell dich jetzt dem schwarzen König gegenüber, dann muss er dich vorbeilassen.
lesson-opposition-1-done = Schwarz muss zur Seite, und du gehst auf der anderen Seite vor.
lesson-opposition-2 = Schwarz ist gewichen. Geh auf der Seite vorbei, die er verlassen hat.
lesson-opposition-3 = Die Könige stehen sich gegenüber, aber du bist am Zug. Zieh den Bauern statt des Königs, dann muss Schwarz weichen.

lesson-key-squares-tip = König vor den Bauern. Der Bauer zieht erst, wenn der König den Weg beherrscht.
lesson-key-squares-1 = Dieser Bauer hat drei Schlüsselfelder, nebeneinander, zwei Reihen vor ihm. Erreicht dein König eines davon, kommt der Bauer durch, egal was Schwarz tut. Also geht der König vor, und der Bauer wartet.
lesson-key-squares-2 = Lass den Bauern stehen und steuere ein Schlüsselfeld an.
lesson-key-squares-3 = Der König steht schon auf einem Schlüsselfeld.

lesson-hold-pawn-tip = Bleib vor dem Bauern. Weiche gerade zurück und stell dich seinem König gegenüber, wenn er vorrückt.
lesson-hold-pawn-1 = Bleib gegen einen einzelnen Bauern mit dem König vor ihm. Musst du weichen, geh gerade zurück. Dann kannst du die Opposition nehmen, egal auf welcher Seite sein König kommt.
lesson-hold-pawn-1-done = Egal auf welcher Seite sein König kommt, du kannst vor ihn treten.
lesson-hold-pawn-2 = Da kommt er. Stell dich ihm gegenüber.

lesson-rook-pawn-tip = Gegen einen Randbauern: Lauf in die Ecke. Ist es deiner, halte den anderen König von ihr fern.
lesson-rook-pawn-1 = Ein Bauer auf der a- oder h-Linie ist am schwersten umzuwandeln. Erreicht der verteidigende König die Ecke, vertreibt ihn nichts mehr. Jeder Versuch endet im Patt.
lesson-rook-pawn-2 = Erreiche die Ecke oder wenigstens die c-Linie, bevor du ausgesperrt wirst.
lesson-rook-pawn-3 = Jetzt ist es dein Bauer. Sperre den König aus.

lesson-breakthrough-tip = Kommt ein Bauer durch, ist egal, wie viele du dafür gegeben hast.
lesson-breakthrough-1 = Ein Freibauer hat keinen gegnerischen Bauern vor sich, weder auf seiner Linie noch daneben. Sind die Könige weit weg, lohnt es sich, dafür andere Bauern zu opfern. Zieh den mittleren vor, dann einen seitlichen.
lesson-breakthrough-1-done = Jetzt hält nichts mehr den a-Bauern auf.
lesson-breakthrough-2 = Tippe auf jeden Bauern, ob weiß oder schwarz, den kein gegnerischer Bauer unterwegs blockieren oder schlagen kann.
lesson-breakthrough-4 = Schwarz droht denselben Trick. Ein Bauernzug verhindert ihn.

lesson-outside-pawn-tip = Locke den König mit dem entfernten Bauern weg und lauf dann mit deinem zur anderen Seite.
lesson-outside-pawn-1 = Ein Freibauer fern von den anderen kann gewinnen, auch wenn er nie umgewandelt wird. Er lockt den gegnerischen König weg. Derweil frisst deiner die Bauern, die zurückbleiben.
lesson-outside-pawn-2 = Jede Seite hat einen Freibauern. Deiner ist weiter von den anderen Bauern entfernt, und das gewinnt.

lesson-queen-v-pawn-tip = Gib Schach, bis der König vor seinen Bauern tritt. Hol dann deinen König einen Schritt heran und wiederhole das.
lesson-queen-v-pawn-1 = Steht ein Bauer einen Schritt vor der Umwandlung, gib Schach, bis sein König vor ihn muss. Hier steht er schon dort, also kann der Bauer nicht ziehen. Nutze die Zeit und hol deinen König einen Schritt näher.
lesson-queen-v-pawn-1-done = Der Bauer war blockiert, also hattest du einen Zug frei.
lesson-queen-v-pawn-2 = Dein König ist fast da.
lesson-queen-v-pawn-3 = Beim Randbauern ist es anders. Hält deine Dame den König in der Ecke, hat er keinen Zug.
lesson-queen-v-pawn-4 = Auch ein Bauer auf der c- oder f-Linie hat einen Trick. Wohin kann dein König, damit das Schlagen des Bauern Patt ist?
