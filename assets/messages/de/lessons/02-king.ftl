lesson-check-tip = Finde den König und dann einen Weg, der zu ihm führt.
lesson-check-1 = Ein Angriff auf den König heißt Schach. Zieh deinen Turm so, dass er auf den schwarzen König zielt.
lesson-check-1-done = Das ist Schach. Schwarz muss jetzt zuallererst den König retten.
lesson-check-2 = Auch ein Springer kann Schach geben. Suche ein Feld, das einen Sprung vom König entfernt ist.
lesson-check-5 = Zwei Diagonalen führen zum König, aber nur eine ist offen.

lesson-step-away-tip = Sieh dir alle Felder um den König an und finde ein sicheres.
lesson-step-away-1 = Steht dein König im Schach, musst du ihn sofort befreien. Es gibt drei Wege. Der erste: Zieh ihn auf ein Feld, das nicht angegriffen ist.
lesson-step-away-2 = Auf derselben Diagonale zurückzuweichen hilft nicht. Der Läufer griffe ihn auch dort an.

lesson-block-check-tip = Verfolge den Weg vom Angreifer zu deinem König. Wer kann sich dazwischenstellen?
lesson-block-check-1 = Der zweite Weg: Stell eine deiner Figuren zwischen Angreifer und König. Hier kann der König nicht ziehen. Blocke also mit dem Läufer, auf einem Feld, wo der König ihn deckt.
lesson-block-check-2 = Mehrere Figuren können blocken. Nimm eine billige, die wenig Punkte zählt, denn der Läufer könnte sie schlagen.

lesson-take-checker-tip = Kannst du die Figur schlagen, die Schach gibt?
lesson-take-checker-1 = Der dritte Weg ist oft der beste: Schlage die Figur, die Schach gibt. Prüfe das immer zuerst.
lesson-take-checker-2 = Ein Springer springt, also lässt sich sein Schach nicht blocken. Schlage ihn oder weich aus.
lesson-take-checker-3 = Auch der König darf schlagen, wenn der Angreifer ungedeckt ist.

lesson-into-check-tip = Stell dir das Brett nach deinem Zug vor. Ist dein König angegriffen?
lesson-into-check-1 = Nach deinem Zug darf dein eigener König nie angegriffen sein. Ein König darf also weder auf ein angegriffenes Feld noch neben den anderen König.
lesson-into-check-2 = Der Turm deckt den Springer, also darf dein König ihn nicht schlagen.
lesson-into-check-3 = Dein Turm schirmt deinen König ab. Er darf nur so ziehen, dass er das weiter tut, oder den Angreifer schlagen.
lesson-into-check-4 = Nur eine der zwei schwarzen Figuren neben deinem König lässt sich schlagen.

lesson-mate-tip = Gib Schach und prüfe: Hilft Ausweichen, Blocken oder Schlagen?
lesson-mate-1 = Ein Schach ohne Ausweg heißt Schachmatt, kurz Matt. Es gewinnt sofort die Partie. Diesen König sperren die eigenen Bauern ein.
lesson-mate-1-done = Der König kommt nicht von der Reihe, und nichts kann blocken oder schlagen. Du hast gewonnen.
lesson-mate-2 = Ein Turm bewacht schon die Reihe vor dem König: Er greift diese Felder an, also kann der König nicht dorthin. Gib mit dem anderen Schach.
lesson-mate-3 = Bevor du ein Matt suchst, sieh nach, wohin der König fliehen könnte.

lesson-queen-kiss-tip = Bring die Dame neben den König, auf ein Feld, das ein Freund deckt.
lesson-queen-kiss-1 = Steht die Dame direkt vor einem König am Rand, greift sie jedes Feld an, auf das er könnte. Sie braucht einen Helfer, der sie deckt, sonst schlägt der König sie einfach.
lesson-queen-kiss-1-done = Der König hat kein Feld, und eine gedeckte Figur darf er nicht schlagen.
lesson-queen-kiss-2 = Der Läufer hilft aus der Ferne. Finde das Feld, das deine beiden Figuren angreifen.

lesson-stalemate-tip = Kein Zug und im Schach ist Matt. Kein Zug und nicht im Schach ist Patt.
lesson-stalemate-1 = Wer am Zug ist, nach den Regeln keinen erlaubten Zug hat und nicht im Schach steht, ist patt. Die Partie endet dann remis: Niemand gewinnt. Hier ist Schwarz am Zug.
lesson-stalemate-2 = Frag zuerst, ob der König angegriffen ist. Suche dann einen Zug.
lesson-stalemate-3 = Der König ist nicht die einzige Figur, die ziehen könnte.
lesson-stalemate-6 = Manche Damenzüge setzen hier patt. Achte darauf, dass deiner den König angreift.

lesson-castling-tip = Du darfst nicht aus dem Schach, ins Schach oder über ein angegriffenes Feld rochieren.
lesson-castling-1 = Einmal pro Partie darf dein König zwei Felder auf einen Turm zugehen, und der Turm springt über ihn. Das ist die Rochade. Keiner von beiden darf schon gezogen haben, und die Felder dazwischen müssen leer sein.
lesson-castling-1-done = Dein König steht sicher hinter seinen Bauern, und der Turm ist einsatzbereit.
lesson-castling-2 = Du kannst auch mit dem entfernteren Turm rochieren. Auch dann geht der König zwei Felder auf ihn zu.
lesson-castling-3 = Du darfst nicht rochieren, wenn du im Schach stehst oder dein König ein angegriffenes Feld überqueren oder betreten würde. König und Turm haben hier noch nicht gezogen.
lesson-castling-5 = König und Turm haben noch nicht gezogen. Nur die Sicherheit des Königs zählt, nicht die des Turms.

lesson-promotion-tip = Wandle in eine Dame um, außer du siehst einen Grund dagegen.
lesson-promotion-1 = Erreicht ein Bauer die letzte Reihe, wird er umgewandelt: in Dame, Turm, Läufer oder Springer. Fast immer willst du die Dame.
lesson-promotion-2 = Dieser Bauer ist blockiert, kann sich aber durch Schlagen umwandeln.
lesson-promotion-4 = Der schwarze König steht neben g8 und könnte dort eine neue Dame sofort schlagen. Wandle den anderen Bauern um.
lesson-promotion-5 = Lauf! Der König ist zu weit weg, um deinen Bauern einzuholen.
lesson-promotion-6 = Eine neue Dame gäbe hier kein Schach. Wandle in die Figur um, die es tut.

lesson-en-passant-tip = Es geht nur direkt nach einem Doppelschritt und nur Bauer gegen Bauer.
lesson-en-passant-1 = Landet ein Bauer per Doppelschritt direkt neben deinem, darfst du ihn schlagen, als wäre er nur ein Feld gegangen. Das heißt en passant. Du musst es gleich im nächsten Zug tun.
lesson-en-passant-1-done = Dein Bauer landet auf dem Feld, das der schwarze übersprungen hat.
lesson-en-passant-2 = Zieh deinen Bauern schräg auf das leere Feld hinter dem schwarzen.
lesson-en-passant-3 = Achte darauf, wie weit der schwarze Bauer gezogen ist.

lesson-draws-tip = Auch remis: dreimal dieselbe Stellung oder je fünfzig Züge ohne Schlagen und Bauernzug.
lesson-draws-1 = Eine Partie ist auch remis, wenn keine Seite genug zum Mattsetzen hat. Gegen den König allein reicht ein einzelner Läufer oder Springer nicht. Ein Bauer schon, denn er kann sich umwandeln.
lesson-draws-2 = Denk daran, was aus dem Bauern werden kann.
lesson-draws-5 = Dieser Bauer wird gleich zur Dame. Schlage ihn, auch wenn du deinen Läufer verlierst. Dann hat Schwarz nichts mehr zum Gewinnen.
lesson-draws-6 = Zu einer Stellung gehört, wo alle Figuren stehen und wer am Zug ist. Entsteht dieselbe dreimal, ist die Partie remis. Du stehst auf Verlust, also gib mit der Dame immer weiter Schach.
lesson-draws-6-done = Der König entkommt den Schachs nicht, also wird sich die Stellung wiederholen.
