pay-good-moves =
    { $count ->
        [one] { $count } bon coup
       *[other] { $count } bons coups
    }
pay-easy-good-moves =
    { $count ->
        [one] { $count } coup de routine
       *[other] { $count } coups de routine
    }
pay-match = Partie jouée
pay-to-the-end = Jouée jusqu’au bout
pay-win = Victoire
pay-easy-win = Victoire facile
pay-draw = Nulle
pay-easy-draw = Nulle, adversaire facile
pay-momentum = Échauffement +{ $percent } %
pay-first-win = 1re victoire
pay-time = Temps de jeu
pay-review = Bilan de ta partie
pay-drill = Révision réussie
pay-puzzle = Problème résolu
pay-flag = Drapeau atteint
pay-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
pay-golden = Niveau doré
pay-board = Plateau traversé
pay-par = Idéal atteint
pay-promotion = Promotion
pay-quest = Quête : { $quest }
pay-past-limit = Passé { $gems } gemmes par jour
pay-light-easy = Un adversaire plus fort rapporte plus
pay-light-short = Jouer jusqu’au bout rapporte plus
pay-light-quick = Prendre son temps rapporte plus
pay-light-few = Mieux jouer rapporte plus
pay-light-chance = Protéger tes pièces rapporte plus
pay-too-few-moves = { $moves } coups ou un mat rapportent plus
pay-drill-limit = Gemmes : { $drills } révisions par jour
pay-unaided-only = Quêtes : seuls les bons coups sans aide comptent
quest-castle = Roque d’ici le coup 10
quest-sound = Joue 15 bons coups
quest-develop = Sors 3 pièces d’ici le coup 10
quest-careful = 15 coups sans gaffe
quest-centre = Ouvre avec un pion central
quest-run = Joue 4 bons coups de suite
quest-queen = Laisse ta dame chez elle 6 coups
quest-review = Fais un bilan
quest-puzzles = Résous 3 problèmes
quest-reviews = Fais 2 bilans
quest-forks = Résous 2 fourchettes
quest-practice = Résous 4 révisions ou problèmes
quest-stars = Gagne 6 étoiles en Chevauchée
quest-boards = Pion rebelle : passe 3 plateaux
quest-streak = Chevauchée : 3 prises de suite
quest-par = Atteins l’idéal en Chevauchée
quest-unhurt = Pion rebelle : 2 plateaux indemne
quest-clean = Prends tout en Chevauchée
milestone-blunders = Moins de { $percent } % de gaffes
milestone-promotion = Ta première promotion
receipt-said =
    { $gems ->
        [one] Tu as gagné { $gems } gemme.
       *[other] Tu as gagné { $gems } gemmes.
    }
milestone-reached = { $milestone } : un skin offert
milestone-advice = Choisis un skin 3★ ou 4★ dans ta Collection
pay-lesson = Leçon terminée
pay-refresher = Rappel terminé
pay-test = Test réussi
pay-new-stars =
    { $stars ->
        [one] +{ $stars } étoile
       *[other] +{ $stars } étoiles
    }
pay-ending = Finale jouée sans faute
pay-helped-ending = Finale jouée avec aide
pay-opening-line = Ouverture
pay-weekly = Défi de la semaine
quest-lesson = Termine une leçon
quest-ending = Joue une finale
quest-line = Ouverture : apprends 1 ligne
receipt-details = Détail des gains
