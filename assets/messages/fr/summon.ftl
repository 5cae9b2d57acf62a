summon-chance = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
summon-exact-chance = { NUMBER($percent, minimumFractionDigits: 3) } %
summon = Invoquer
collection-piece = { NAME($piece, form: "capital") } { $set }
collection-board = Échiquier { $set }
finish-plain = aucune finition
finish-inlaid = un anneau incrusté
finish-gilded = un socle doré
finish-aura = une aura
summon-pulls-ready =
    { $pulls ->
        [one] { $pulls } tirage prêt
       *[other] { $pulls } tirages prêts
    }
summon-next-in =
    { $missing ->
        [one] suivant dans { $missing } gemme
       *[other] suivant dans { $missing } gemmes
    }
summon-next-pull = Prochain
summon-to-go =
    { $missing ->
        [one] encore { $missing } gemme
       *[other] encore { $missing } gemmes
    }
collection-free =
    { $count ->
        [one] Choisis un skin offert
       *[other] Choisis { $count } skins offerts
    }
collection-choice-new = C’est un skin { $stars }★ que tu n’as pas encore.
collection-choice-finish =
    { $shards ->
        [one] Tu l’as déjà. Un autre exemplaire donne { $finish } et { $shards } éclat.
       *[other] Tu l’as déjà. Un autre exemplaire donne { $finish } et { $shards } éclats.
    }
collection-choice-duplicate =
    { $shards ->
        [one] Tu l’as déjà. Un autre exemplaire donne { $shards } éclat et compte pour une finition.
       *[other] Tu l’as déjà. Un autre exemplaire donne { $shards } éclats et compte pour une finition.
    }
collection-choice-title = Choisir { NAME($piece, form: "le") } { $set } ?
collection-choice-cost = Cela utilise un choix offert.
collection-choice-yes = Choisir
collection-choice-no = Chercher encore
collection-turn = Tourner la pièce
collection-board-locked =
    { $missing ->
        [one] Trouve encore { $missing } pièce pour le débloquer.
       *[other] Trouve encore { $missing } pièces pour le débloquer.
    }
collection-missing = Pas encore à toi. Invoque-le, ou crée-le avec { $shards } éclats issus des doublons.
collection-next-finish =
    { $count ->
        [one] Encore { $count } doublon pour { $finish }.
       *[other] Encore { $count } doublons pour { $finish }.
    }
collection-finished = Il a toutes les finitions.
collection-other-side = Voir l’autre camp
collection-locked = Bloqué
collection-craft = Créer
collection-count = Skins : { $owned } sur { $all }
collection-wear-set = Tout équiper
collection-wearing = Set { $set } équipé.
collection-starter = De base
collection-title = Collection
summon-prize-said = { $stars } étoiles : { $skin }
collection-worn = Équipé
collection-equip = Équiper
summon-wear-rarest = Le plus rare
summon-again = Relancer
summon-ten = Tes dix skins
summon-new = Nouveau
summon-shards =
    { $shards ->
        [one] +{ $shards } éclat
       *[other] +{ $shards } éclats
    }
summon-long-run = Sur la durée
summon-rule-featured = Il vient du set vedette { $percent } % du temps, et toujours après un qui n’en venait pas.
summon-rule-four-star = Tiré au sort si aucun 5★ ne sort.
summon-rule-no-reset = Un 5★ ne remet pas ce compte à zéro.
summon-four-star = 4★
summon-duplicates = Doublons
summon-rule-duplicates = Dans un set 4★ ou 5★, les pièces manquantes sortent d’abord. En 3★ / 4★ / 5★, un doublon donne { $shards } éclats, et créer un skin en coûte { $cost }.
summon-pool-title = À gagner
summon-pool =
    5★  { $five }
    4★  { $four }
    3★  { $three }
summon-rule-flat = { $base } % par tirage, et garanti au plus tard au tirage { $certain } après le dernier.
summon-rule-rising = { $base } % par tirage, plus { $step } % à chaque tirage dès le tirage { $from }, et garanti au plus tard au tirage { $certain } après le dernier.
summon-no-pulls-title = Aucun tirage
summon-no-pulls = Tous tes tirages sont listés ici.
summon-choose-featured = Choisis le set vedette
summon-history = Historique
summon-odds = Chances
summon-short-title =
    { $missing ->
        [one] Il te manque { $missing } gemme
       *[other] Il te manque { $missing } gemmes
    }
summon-short-text = Les gemmes se gagnent, elles ne s’achètent pas. Les parties rapportent le plus, gagnées ou perdues, et la Chevauchée est la plus rapide.
summon-pull = Tirer ×{ $count }
summon-owned = Tu en as { $count } sur 6
summon-featured-owed = Ton prochain 5★ sera forcément du set { $set }.
summon-featured-chance = Prochain 5★ : set { $set } dans { $percent } % des cas.
summon-five-star = 5★
summon-four-star-or-better = 4★ ou mieux
summon-certain-next = garanti au prochain tirage
summon-certain-within = garanti d’ici { $within } tirages
summon-set-complete = Set complet
summon-board-unlocked = Échiquier débloqué
summon-finish-earned = Gain : { $finish }
summon-duplicate = Doublon
summon-within = d’ici { $within }
