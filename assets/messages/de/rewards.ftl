pay-good-moves =
    { $count ->
        [one] { $count } guter Zug
       *[other] { $count } gute Züge
    }
pay-easy-good-moves =
    { $count ->
        [one] { $count } Routinezug
       *[other] { $count } Routinezüge
    }
pay-match = Partie gespielt
pay-to-the-end = Zu Ende gespielt
pay-win = Sieg
pay-easy-win = Sieg, leichter Gegner
pay-draw = Remis
pay-easy-draw = Remis, leichter Gegner
pay-momentum = Aufwärmbonus +{ $percent } %
pay-first-win = Erster Sieg
pay-time = Zeit am Brett
pay-review = Partie ausgewertet
pay-drill = Übung gelöst
pay-puzzle = Aufgabe gelöst
pay-flag = Flagge erreicht
pay-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
pay-golden = Goldenes Level
pay-board = Brett geschafft
pay-par = Par erzielt
pay-promotion = Umgewandelt
pay-quest = Quest: { $quest }
pay-past-limit = Über { $gems } Juwelen heute
pay-light-easy = Stärkere Gegner bringen mehr
pay-light-short = Zu Ende spielen bringt mehr
pay-light-quick = Mehr Zeit pro Zug bringt mehr
pay-light-few = Mehr gute Züge bringen mehr
pay-light-chance = Auf Figuren aufpassen bringt mehr
pay-too-few-moves = { $moves } Züge oder ein Matt bringen mehr
pay-drill-limit = { $drills } Übungen am Tag bringen Juwelen
pay-unaided-only = Quests zählen nur gute Züge ohne Hilfe
quest-castle = Rochiere bis Zug 10
quest-sound = Spiele 15 gute Züge
quest-develop = Entwickle 3 Figuren bis Zug 10
quest-careful = 15 Züge ohne Patzer
quest-centre = Eröffne mit Zentrumsbauer
quest-run = Spiele 4 gute Züge in Folge
quest-queen = Lass die Dame 6 Züge daheim
quest-review = Werte 1 Partie aus
quest-puzzles = Löse 3 Aufgaben
quest-reviews = Werte 2 Partien aus
quest-forks = Löse 2 Gabel-Aufgaben
quest-practice = Löse 4 Übungen oder Aufgaben
quest-stars = Hol 6 Sterne im Springerritt
quest-boards = Schaffe 3 Bauernrebell-Bretter
quest-streak = Schlage im Ritt 3-mal in Folge
quest-par = Schaffe Par im Springerritt
quest-unhurt = 2 Rebell-Bretter ohne Treffer
quest-clean = Schlage alles in einem Ritt
milestone-blunders = Patzer in unter { $percent } % der Züge
milestone-promotion = Deine erste Umwandlung
receipt-said =
    { $gems ->
        [one] Du hast { $gems } Juwel verdient.
       *[other] Du hast { $gems } Juwelen verdient.
    }
milestone-reached = { $milestone }: ein Gratis-Skin
milestone-advice = Wähle in deiner Sammlung einen Skin mit 3★ oder 4★
pay-lesson = Lektion beendet
pay-refresher = Auffrischung beendet
pay-test = Test bestanden
pay-new-stars =
    { $stars ->
        [one] { $stars } neuer Stern
       *[other] { $stars } neue Sterne
    }
pay-ending = Endspiel sauber gespielt
pay-helped-ending = Endspiel mit Hilfe gespielt
pay-opening-line = Eröffnung geübt
pay-weekly = Wochen-Challenge
quest-lesson = Beende eine Lektion
quest-ending = Spiele ein Endspiel aus
quest-line = Lerne eine Variante
receipt-details = Wofür es das gab
