lesson-remove-guard-tip = Hat eine Figur nur einen Verteidiger, suche einen Weg, ihn zu schlagen.
lesson-remove-guard-1 = Eine Kombination ist eine Folge zwingender Züge: Schachs, Schlagzüge und Drohungen. Die einfachste beseitigt einen Verteidiger. Nur der Springer auf f6 deckt den Läufer, also tausche ihn zuerst ab.
lesson-remove-guard-1-done = Ein gleichwertiger Tausch und dann ein Läufer gratis.
lesson-remove-guard-2 = Diesmal bewacht der Springer auf f6 das Feld h7, wo deine Dame mattsetzen würde.

lesson-deflection-tip = Finde die Figur, die eine Pflicht hat, und gib ihr etwas anderes zu tun.
lesson-deflection-1 = Du musst einen Verteidiger nicht schlagen. Es genügt, ihn zum Wegziehen zu zwingen. Das heißt Ablenkung. Nur der schwarze König deckt die Dame.
lesson-deflection-1-done = Du hast einen Läufer gegeben und einen Bauern und die Dame gewonnen.
lesson-deflection-2 = Der schwarze Turm hat zwei Pflichten: die Dame decken und die Grundreihe bewachen. Beides schafft er nicht.

lesson-attraction-tip = Stell dir vor, wo du König oder Dame des Gegners haben willst, und zwinge sie dorthin.
lesson-attraction-1 = Manchmal ist eine Gabel fast da, aber eine Figur steht auf dem falschen Feld. Mit einem Opfer, also absichtlich hergegebenem Material, kannst du sie aufs richtige lenken. Zwinge den König in die Ecke.
lesson-attraction-1-done = Der Turm lenkte den König dorthin, wo der Springer ihn gabeln konnte.
lesson-attraction-2 = Diesmal willst du die Dame auf einem anderen Feld haben.

lesson-trapped-tip = Zähle die sicheren Felder einer Figur. Hat sie keine, greif sie an.
lesson-trapped-1 = Eine Figur ohne sicheres Feld ist gefangen, und jeder Angriff gewinnt sie. Dieser Läufer hat nahe der Ecke einen Bauern geschlagen. Versperre ihm mit einem Bauern den Ausweg.
lesson-trapped-1-done = Als Nächstes kommt dein König nach b2, und der Läufer bekommt nur ein, zwei Bauern.
lesson-trapped-2 = Diese Falle heißt Arche Noah. Die schwarzen Bauern kreisen den Läufer ein.

lesson-avoid-trap-tip = Zähle die sicheren Felder jeder Figur, die von Bauern eingekreist wird.
lesson-avoid-trap-1 = Behalte die sicheren Felder deiner Figuren im Blick. Schwarz greift gleich einen Läufer an, der keine hat. Schaff ihm jetzt Platz.
lesson-avoid-trap-2 = Einer deiner Figuren gehen die Felder aus. Welcher?

lesson-in-between-tip = Suche vor dem naheliegenden Zug ein Schach oder größere Beute.
lesson-in-between-1 = Schwarz hat deine Dame geschlagen und erwartet, dass du sofort zurückschlägst. Aber du kannst mit Schach schlagen, und darauf muss Schwarz reagieren. Spiele erst diesen Zwischenzug und schlage danach zurück.
lesson-in-between-1-done = Du hast den Läufer mit Schach gewonnen, und die Dame war immer noch zu haben.
lesson-in-between-2 = Das Zurückschlagen kann einen Zug warten, wenn du ein Schach hast.

lesson-promotion-tricks-tip = Frag dich, was den Bauern aufhält und was es kostet, das zu beseitigen.
lesson-promotion-tricks-1 = Ein Bauer kurz vor dem Ziel ist ein Opfer wert, denn eine neue Dame wiegt fast alles auf. Nur der Turm hält deinen auf. Vertreibe oder schlage ihn.
lesson-promotion-tricks-2 = Beide Bauern sind zwei Schritte vor der Umwandlung, und du bist am Zug. Dein König sichert deinem den Weg.

lesson-perpetual-tip = Ist alles verloren, suche endlose Schachs oder ein Patt.
lesson-perpetual-1 = Stehst du auf Verlust, ist ein Remis ein Erfolg. Kann der gegnerische König deinen Schachs nie entkommen, wiederholt sich die Stellung. Das ist Dauerschach.
lesson-perpetual-1-done = Der König kann sich nirgends verstecken, also ist die Partie remis.
lesson-perpetual-2 = Dein König hat keinen Zug. Zwinge Schwarz, deine Dame zu schlagen, dann ist es Patt.
lesson-perpetual-3 = Turm und Springer können das auch.

lesson-see-combination-tip = Frag dich, was hängen würde, wenn ein Verteidiger geschlagen oder vertrieben wird.
lesson-see-combination-1 = Eine Figur mit nur einem Verteidiger ist nur so sicher wie er. Schwarz will deinen Springer abtauschen und dann den Läufer schlagen. Beuge jetzt vor.
