rogue-title = Pion rebelle
boon-leap = Saut du cavalier
boon-leap-effect = Bouge ou prends comme un cavalier.
boon-dash = Ruée de la tour
boon-dash-effect = Glisse ou prends jusqu’à trois cases en ligne droite.
boon-slip = Biais du fou
boon-slip-effect = Glisse ou prends jusqu’à trois cases en diagonale.
boon-swap = Échange
boon-swap-effect = Permute avec un ennemi à trois cases au plus.
boon-sling = Fronde
boon-sling-effect = Abats un ennemi à deux cases au plus, sauf une élite.
boon-wait = Attente
boon-wait-effect = Reste sur place un tour.
boon-frost = Gel
boon-frost-effect = Gèle les ennemis deux tours. Ils peuvent encore frapper.
boon-rewind = Retour
boon-rewind-effect = Annule un tour où aucun ennemi n’a frappé.
boon-heart = Cœur
boon-heart-effect = Gagne un cœur.
boon-shield = Bouclier
boon-shield-effect = Les 2 prochaines frappes ne coûtent aucun cœur.
boon-spear = Lance
boon-spear-effect = Prends aussi sur les rangées et colonnes.
boon-lodestone = Aimant
boon-lodestone-effect = La clé vole vers toi à deux cases ou moins.
boon-lantern = Lanterne
boon-lantern-effect = Les pas qui mènent à un piège sont signalés.
boon-trophy = Trophée
boon-trophy-effect = Une prise sur trois rapporte un cœur.
boon-leap-short = Saut
boon-dash-short = Ruée
boon-slip-short = Biais
rogue-promotion = Promotion
rogue-promotion-effect = Échappe à la dame, et deviens-en une.
boon-two-uses = Deux usages.
boon-held = { $boon } ×{ $uses }
rogue-foes-chase = On te traque
rogue-foes-block = On te bloque
rogue-courtyard-hint = Va sur un plateau, ou choisis son lot
rogue-courtyard = La cour
rogue-nothing-in-reach = { $power } : rien à portée.
rogue-wait-unsafe = Si tu restes ici, un ennemi frappe.
rogue-through = Tu as franchi la porte.
rogue-struck = { NAME($piece, form: "le-capital") } attaquait cette case : { NAME($piece, form: "il") } a frappé, puis quitté le plateau.
rogue-standoff-shield = Impasse. Provoque l’ennemi le plus proche : il prend un bouclier et s’en va.
rogue-standoff-last-heart = Impasse. Provoque l’ennemi le plus proche : il prend ton dernier cœur et s’en va.
rogue-standoff-heart = Impasse. Provoque l’ennemi le plus proche : il prend un cœur et s’en va.
rogue-no-move = Tu n’as aucun coup.
rogue-can-capture = Tu peux prendre un ennemi : touche-le.
rogue-frozen = Les ennemis sont gelés, mais frappent encore.
rogue-all-attacked = Piège : toutes les issues sont attaquées.
rogue-trapped = Sans issue.
rogue-strike-shield = Une frappe coûte un bouclier.
rogue-strike-last-heart = Une frappe coûte ton dernier cœur.
rogue-strike-heart = Une frappe coûte un cœur.
rogue-way-out = { $power } peut te tirer de là.
rogue-elite = L’ennemi couronné est une élite. Il reste hors de ta portée.
rogue-par-explained = Gagne en { $par } tours pour l’idéal et son bonus. Une frappe ou un pouvoir l’annule.
rogue-first-step = Va sur une case marquée à côté de toi. Prends la clé, puis rejoins la porte.
rogue-gate-open = La porte est ouverte. Rien ne peut t’y frapper.
rogue-reared = Un cavalier s’est cabré un tour, pour se caler sur ton pas.
rogue-stripes-shield = Petits points et rayures marquent les cases attaquées. S’y arrêter coûte un bouclier.
rogue-stripes-last-heart = Petits points et rayures marquent les cases attaquées. S’y arrêter coûte ton dernier cœur.
rogue-stripes-heart = Petits points et rayures marquent les cases attaquées. S’y arrêter coûte un cœur.
rogue-to-the-gate = Va vers la porte, et garde-toi une issue.
rogue-to-the-key = Va vers la clé. Les ennemis bougent après chacun de tes pas.
rogue-board-said = Tu es en { $pawn }. La clé est en { $key } et la porte en { $gate }.
rogue-key-taken = La clé !
rogue-par = Idéal
rogue-heart-gained = +1 cœur
rogue-heart-lost = −1 cœur
rogue-shielded = Paré
rogue-pawn-said = Tu es en { $square }.
rogue-foe-said = { NAME($piece, form: "capital") } en { $square }.
rogue-foe-hunts = { NAME($piece, form: "le-capital") } en { $square } te traque. Les chiffres comptent ses coups.
rogue-foe-blocks = { NAME($piece, form: "le-capital") } en { $square } veut bloquer { $goal }. Les chiffres comptent ses coups.
rogue-foe-waits = { NAME($piece, form: "le-capital") } en { $square } n’a aucun chemin vers toi, et attend.
rogue-step-here = Va ici
rogue-par-at-risk = Annule l’idéal
rogue-par-missed = Idéal manqué
rogue-par-forfeited = Idéal annulé
rogue-turns = Tours
rogue-provoke = Provoquer
rogue-gate = Porte
rogue-key = Clé
rogue-next-goal = Objectif
rogue-use = Activer
rogue-pass = Passer
rogue-paths = Trajets
rogue-no-powers = Tes pouvoirs gagnés s’affichent ici
rogue-prize = Lot : { $prize }
rogue-this-prize = Le lot de ce plateau
rogue-boons = Tes atouts
rogue-no-boons = Aucun pour l’instant. Chaque plateau traversé en rapporte un.
rogue-tier-1 = Huit plateaux et trois cœurs, en dix minutes environ.
rogue-tier-2 = Les ennemis bloquent plus tôt, avec un cavalier de plus aux deux derniers plateaux.
rogue-tier-3 = Dès le quatrième plateau, une élite et un cavalier de plus.
rogue-tier-4 = Un cavalier de plus à chaque plateau, et une tour aux deux derniers.
rogue-tier-5 = Un cavalier de plus à chaque plateau, et une tour dès le quatrième.
rogue-most-boards = Record de plateaux
rogue-promotions =
    { $wins ->
        [one] Promotion
       *[other] Promotions
    }
rogue-tier = Palier { $tier }
rogue-start = En route
rogue-tier-locked = Gagne le palier { $tier }
rogue-give-up-title = Abandonner ?
rogue-give-up-text = L’aventure s’arrête ici. Tu gardes les gemmes qu’elle a rapportées.
rogue-give-up = Abandonner
rogue-last-provoke-title = Provoquer et tomber ?
rogue-last-provoke-text = La frappe prend ton dernier cœur, et l’aventure s’arrête. Tu gardes les gemmes qu’elle a rapportées.
rogue-menu-title = L’aventure
rogue-not-on-board = Aucun plateau n’est en cours.
rogue-not-in-courtyard = On entre sur un plateau depuis la cour.
rogue-gate-locked = La porte est fermée : prends d’abord la clé.
rogue-out-of-reach = Le pion fait un pas en ligne droite, ou prend à une case en diagonale.
rogue-must-move = Le pion ne peut passer que s’il n’a aucun coup.
rogue-no-standoff = On ne provoque un ennemi que dans une impasse.
rogue-power-spent = Ce pouvoir est épuisé.
rogue-nothing-to-rewind = Seul un tour sans frappe peut être annulé.
rogue-already-frozen = Les ennemis sont déjà gelés.
rogue-no-foes = Plus aucun ennemi.
rogue-courtyard-said = La cour avant le plateau { $board }.
rogue-menu = Atouts et règles
rogue-subtitle = Pion rebelle · palier { $tier }
rogue-last-board = Le plateau de la dame
rogue-board-of = Plateau { $board } sur { $boards }
rogue-par-and-heart =
    { $turns ->
        [one] { $turns } tour : l’idéal, et un cœur en prime
       *[other] { $turns } tours : l’idéal, et un cœur en prime
    }
rogue-in-par =
    { $turns ->
        [one] { $turns } tour : l’idéal
       *[other] { $turns } tours : l’idéal
    }
rogue-strike-forfeited =
    { $turns ->
        [one] { $turns } tour · idéal annulé par une frappe
       *[other] { $turns } tours · idéal annulé par une frappe
    }
rogue-power-forfeited =
    { $turns ->
        [one] { $turns } tour · idéal annulé par un pouvoir
       *[other] { $turns } tours · idéal annulé par un pouvoir
    }
rogue-over-par =
    { $turns ->
        [one] { $turns } tour · idéal : { $par }
       *[other] { $turns } tours · idéal : { $par }
    }
rogue-crossed-said = Plateau traversé. Tu as gagné : { $prize }.
rogue-promoted-said = Le pion est promu. Tu as réussi l’aventure.
rogue-fallen = Le pion est tombé
rogue-turned-back = Le pion fait demi-tour
rogue-onward = En avant
rogue-play-tier = Jouer palier { $tier }
rogue-crossed = Plateau { $board } traversé
rogue-promoted = Promotion !
rogue-tier-won = Palier { $tier } gagné. Plateaux à l’idéal : { $pars } sur { $boards }
rogue-boards = Plateaux
rogue-pars = À l’idéal
rogue-your-best = Ton record
rogue-rule-goal-title = Clé, puis porte
rogue-rule-goal = Traverse huit plateaux pour la promotion. Le lot de chacun t’aide pour la suite.
rogue-rule-steps-title = Marche et prends
rogue-rule-steps = Fais un pas sur une rangée ou une colonne. Prends à une case en diagonale, dans tous les sens.
rogue-rule-attacks-title = Évite les cases attaquées
rogue-rule-attacks = Si tu t’y arrêtes, l’ennemi frappe. Tu perds un cœur, et il quitte le plateau.
rogue-rule-foes-title = Aie un coup d’avance
rogue-rule-foes = Les ennemis te traquent, et plus tard bloquent tes issues. Chaque plateau peut se gagner sans dégât.
rogue-rule-par-title = Vise l’idéal
rogue-rule-par = L’idéal est le minimum de tours pour gagner sans aide. Il rapporte des gemmes et un cœur (quatre au plus). Une frappe ou un pouvoir l’annule.
rogue-rule-standoff-title = Impasse ? Provoque
rogue-rule-standoff = Quand une position apparaît pour la troisième fois, tu peux provoquer l’ennemi le plus proche. Il frappe, puis s’en va.
