lesson-active-rook-tip = Greif mit dem Turm an. Lass ihn nicht nur Wache stehen.
lesson-active-rook-1 = Türme werden zuletzt getauscht, darum sind Turmendspiele die häufigsten. Die erste Regel: Halte deinen beschäftigt. Ein Turm, der Bauern angreift, ist weit mehr wert als einer, der sie nur deckt.
lesson-active-rook-2 = Der weiße Turm bewacht die Startreihe seiner Bauern. Hier führt dein Weg auf diese Reihe über einen Turmtausch.
lesson-active-rook-4 = Auch der König muss aktiv sein.

lesson-cut-off-tip = Nutze deinen Turm als Mauer auf einer Linie oder Reihe, um den König vom Bauern fernzuhalten.
lesson-cut-off-1 = Ein König kann keine Linie oder Reihe überqueren, die ein Turm bewacht: Er ist abgesperrt. Stell deinen Turm auf eine Linie zwischen dem gegnerischen König und deinem Bauern. Er kann nur zusehen.
lesson-cut-off-2 = Eine Reihe geht auch. Bewache die Reihe, auf der der Bauer steht, damit sein König nicht folgen kann. Läuft er allein los, gewinnt ihn dein Turm.

lesson-behind-pawn-tip = Stell deinen Turm hinter den Freibauern, ob eigener oder fremder.
lesson-behind-pawn-1 = Ein Turm gehört hinter den Freibauern, egal wem der gehört. Mit jedem Schritt des Bauern gewinnt ein Turm dahinter Raum. Ein Turm davor verliert Raum.
lesson-behind-pawn-2 = Jetzt gehört der Bauer Schwarz. Die Regel bleibt dieselbe.

lesson-rook-v-pawn-tip = Turm hinter den Bauern, und den König so schnell wie möglich zurück.
lesson-rook-v-pawn-1 = Ein Turm kann sich meist für einen Bauern opfern, aber das ist nur Remis. Zum Sieg muss dein König helfen. Lass den Turm hinter dem Bauern und eile mit dem König hin.
lesson-rook-v-pawn-2 = Hier ist dein König weit weg.
lesson-rook-v-pawn-3 = Das kannst du nicht gewinnen. Sorge also dafür, dass du nicht verlierst.

lesson-lucena-tip = Turm auf die vierte Reihe. Geh mit dem König zu ihm hinaus und blocke das letzte Schach.
lesson-lucena-1 = Das ist die Lucena-Stellung, und sie ist gewonnen. Macht dein König dem Bauern Platz, braucht er Schutz vor Schachs. Stell den Turm auf die vierte Reihe, um sie später zu blocken: Das heißt Brückenbau.
lesson-lucena-2 = Dein König ist bis zur fünften Reihe gelaufen. Vollende jetzt die Brücke: Blocke das Schach mit dem Turm.
lesson-lucena-2-done = Die Schachs sind vorbei, und der Bauer wird umgewandelt.
lesson-lucena-3 = Der Turm steht bereit. Geh mit dem König hinaus.
lesson-lucena-4 = Der gegnerische König ist zu nah. Treib ihn erst mit einem Schach weiter weg.

lesson-philidor-tip = Halte deine dritte Reihe. Betritt der Bauer sie, geh ans andere Ende und gib von hinten Schach.
lesson-philidor-1 = Auch mit einem Bauern weniger kannst du Remis halten: Das ist die Philidor-Stellung. Lass den König vor dem Bauern und den Turm auf deiner dritten Reihe. Der gegnerische König kann sie nicht überqueren.
lesson-philidor-2 = Der Bauer ist vorgerückt, also fehlt dem schwarzen König der Schutz vor Schachs. Zieh deinen Turm weit nach oben, um von hinten Schach zu geben.
lesson-philidor-3 = Schwarz droht Matt. Beginne mit den Schachs.

lesson-rook-skewer-tip = Steht dein Bauer auf der siebten Reihe, suche ein Schach oder einen Spieß, der deinen Turm befreit.
lesson-rook-skewer-1 = Dein Turm steckt vor dem eigenen Bauern fest, aber der schwarze König hat sich verlaufen. Zieh den Turm auf seiner Reihe nach h8. Schlägt Schwarz den Bauern, spießt ein Schach König und Turm auf.
lesson-rook-skewer-2 = Zieh deinen Turm mit Schach weg. Schwarz muss reagieren, und die Ecke ist frei für deinen Bauern.
lesson-rook-skewer-3 = Jetzt verteidigst du. Schwarz droht denselben Spieß. Bring deinen König dorthin, wo er nicht klappt.

lesson-rook-trade-tip = Rechne vor dem Turmtausch aus, wer das Bauernendspiel gewinnen würde.
lesson-rook-trade-1 = Nach dem Turmtausch bleibt ein Bauernendspiel, und es gibt kein Zurück. Rechne es vorher durch. Hier wäre dein Bauer für den König unerreichbar.
lesson-rook-trade-2 = Angenommen, nach einem Tausch bliebe diese Stellung.
lesson-rook-trade-5 = Ein Turmtausch würde hier für dich verlieren. Lass die Türme auf dem Brett.
