summon-chance = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
summon-exact-chance = { NUMBER($percent, minimumFractionDigits: 3) }%
summon = Invocar
collection-piece = { NAME($piece, form: "capital") } { $set }
collection-board = Tablero { $set }
finish-plain = ningún acabado
finish-inlaid = un aro incrustado
finish-gilded = una base dorada
finish-aura = un aura
summon-pulls-ready =
    { $pulls ->
        [one] { $pulls } tirada lista
       *[other] { $pulls } tiradas listas
    }
summon-next-in =
    { $missing ->
        [one] otra en { $missing } gema
       *[other] otra en { $missing } gemas
    }
summon-next-pull = Otra tirada
summon-to-go =
    { $missing ->
        [one] Falta { $missing } gema
       *[other] Faltan { $missing } gemas
    }
collection-free =
    { $count ->
        [one] Elige un aspecto gratis
       *[other] Elige { $count } aspectos gratis
    }
collection-choice-new = Es un aspecto de { $stars }★ que aún no tienes.
collection-choice-finish =
    { $shards ->
        [one] Ya lo tienes. Otra copia da { $finish } y { $shards } fragmento.
       *[other] Ya lo tienes. Otra copia da { $finish } y { $shards } fragmentos.
    }
collection-choice-duplicate =
    { $shards ->
        [one] Ya lo tienes. Otra copia da { $shards } fragmento y cuenta para un acabado.
       *[other] Ya lo tienes. Otra copia da { $shards } fragmentos y cuenta para un acabado.
    }
collection-choice-title = ¿Elegir { NAME($piece, form: "the") } { $set }?
collection-choice-cost = Esto gasta una elección gratis.
collection-choice-yes = Elegir
collection-choice-no = Seguir mirando
collection-turn = Girar la pieza
collection-board-locked =
    { $missing ->
        [one] Consigue { $missing } pieza más para desbloquearlo.
       *[other] Consigue { $missing } piezas más para desbloquearlo.
    }
collection-missing = Aún no lo tienes. Invócalo o créalo con { $shards } fragmentos de duplicados.
collection-next-finish =
    { $count ->
        [one] { $count } duplicado más para { $finish }.
       *[other] { $count } duplicados más para { $finish }.
    }
collection-finished = Tiene todos los acabados.
collection-other-side = Ver el otro bando
collection-locked = Bloqueado
collection-craft = Crear
collection-count = { $owned } de { $all } aspectos
collection-wear-set = Usar serie
collection-wearing = En uso: { $set }.
collection-starter = Inicial
collection-title = Colección
summon-prize-said = { $stars } estrellas: { $skin }
collection-worn = En uso
collection-equip = Usar
summon-wear-rarest = Usar más raros
summon-again = Otra tirada
summon-ten = Tus diez aspectos
summon-new = Nuevo
summon-shards = +{ $shards } fragmentos
summon-long-run = A la larga
summon-rule-featured = Es de la serie destacada el { $percent }% de las veces, y siempre tras uno que no lo fue.
summon-rule-four-star = Se sortea cuando no sale un 5★.
summon-rule-no-reset = Un 5★ no reinicia esta cuenta.
summon-four-star = 4★
summon-duplicates = Duplicados
summon-rule-duplicates = En una serie de 4★ o 5★, salen antes las piezas que faltan. Con 3★ / 4★ / 5★, un duplicado da { $shards } fragmentos y crear un aspecto cuesta { $cost }.
summon-pool-title = Pueden salir
summon-pool =
    5★  { $five }
    4★  { $four }
    3★  { $three }
summon-rule-flat = { $base }% por tirada, y asegurado en la tirada { $certain } desde el último.
summon-rule-rising = { $base }% por tirada; sube { $step }% en cada una desde la tirada { $from }, y está asegurado en la tirada { $certain } desde el último.
summon-no-pulls-title = Aún sin tiradas
summon-no-pulls = Aquí aparece cada tirada que hagas.
summon-choose-featured = Elige la serie destacada
summon-history = Historial
summon-odds = Tasas
summon-short-title =
    { $missing ->
        [one] Te falta { $missing } gema
       *[other] Te faltan { $missing } gemas
    }
summon-short-text = Las gemas se ganan, nunca se compran. Las partidas son lo que más gemas da, ganes o pierdas, y Cabalgata es lo más rápido.
summon-pull = Tirar ×{ $count }
summon-owned = Tienes { $count } de 6
summon-featured-owed = Tu próximo 5★ será { $set } con seguridad.
summon-featured-chance = Tu próximo 5★ es { $set } el { $percent }% de las veces.
summon-five-star = 5★
summon-four-star-or-better = 4★ o mejor
summon-certain-next = seguro en la próxima tirada
summon-certain-within = seguro en { $within } tiradas o menos
summon-set-complete = Serie completa
summon-board-unlocked = Tablero obtenido
summon-finish-earned = Ganaste { $finish }
summon-duplicate = Duplicado
summon-within = máx. { $within }
