summon-chance = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
summon-exact-chance = { NUMBER($percent, minimumFractionDigits: 3) }%
summon = Invocar
collection-piece = { NAME($piece, form: "capital") } { $set }
collection-board = Tabuleiro { $set }
finish-plain = sem acabamento
finish-inlaid = um aro embutido
finish-gilded = uma base dourada
finish-aura = uma aura
summon-pulls-ready =
    { $pulls ->
        [0] { $pulls } giros prontos
        [one] { $pulls } giro pronto
       *[other] { $pulls } giros prontos
    }
summon-next-in =
    { $missing ->
        [one] outro em { $missing } gema
       *[other] outro em { $missing } gemas
    }
summon-next-pull = Próximo giro
summon-to-go =
    { $missing ->
        [one] Falta { $missing } gema
       *[other] Faltam { $missing } gemas
    }
collection-free =
    { $count ->
        [one] Escolha uma skin grátis
       *[other] Escolha { $count } skins grátis
    }
collection-choice-new = É uma skin { $stars }★ que você ainda não tem.
collection-choice-finish =
    { $shards ->
        [0] Você já tem esta. Outra cópia dá { $finish } e { $shards } fragmentos.
        [one] Você já tem esta. Outra cópia dá { $finish } e { $shards } fragmento.
       *[other] Você já tem esta. Outra cópia dá { $finish } e { $shards } fragmentos.
    }
collection-choice-duplicate =
    { $shards ->
        [0] Você já tem esta. Outra cópia dá { $shards } fragmentos e conta para um acabamento.
        [one] Você já tem esta. Outra cópia dá { $shards } fragmento e conta para um acabamento.
       *[other] Você já tem esta. Outra cópia dá { $shards } fragmentos e conta para um acabamento.
    }
collection-choice-title = Escolher { NAME($piece, form: "the") } { $set }?
collection-choice-cost = Isso gasta uma escolha grátis.
collection-choice-yes = Escolher
collection-choice-no = Ver outras
collection-turn = Girar a peça
collection-board-locked =
    { $missing ->
        [one] Ache mais { $missing } peça para liberá-lo.
       *[other] Ache mais { $missing } peças para liberá-lo.
    }
collection-missing = Ainda não é sua. Invoque-a ou crie-a com { $shards } fragmentos de repetidas.
collection-next-finish =
    { $count ->
        [one] Mais { $count } repetida para { $finish }.
       *[other] Mais { $count } repetidas para { $finish }.
    }
collection-finished = Tem todos os acabamentos.
collection-other-side = Ver o outro lado
collection-locked = Trancado
collection-craft = Criar
collection-count = { $owned } de { $all } skins
collection-wear-set = Usar todas
collection-wearing = Em uso: { $set }.
collection-starter = Inicial
collection-title = Coleção
summon-prize-said = { $stars } estrelas: { $skin }
collection-worn = Em uso
collection-equip = Usar
summon-wear-rarest = Usar mais raras
summon-again = Girar de novo
summon-ten = Suas dez skins
summon-new = Nova
summon-shards =
    { $shards ->
        [one] +{ $shards } fragmento
       *[other] +{ $shards } fragmentos
    }
summon-long-run = A longo prazo
summon-rule-featured = Vem do conjunto em destaque em { $percent }% das vezes, e sempre após uma que não veio dele.
summon-rule-four-star = Sorteada quando não sai uma 5★.
summon-rule-no-reset = Uma 5★ não zera esta contagem.
summon-four-star = 4★
summon-duplicates = Repetidas
summon-rule-duplicates = Num conjunto 4★ ou 5★, as peças que faltam vêm primeiro. Em 3★ / 4★ / 5★, uma repetida dá { $shards } fragmentos, e criar uma skin custa { $cost }.
summon-pool-title = No sorteio
summon-pool =
    5★  { $five }
    4★  { $four }
    3★  { $three }
summon-rule-flat = { $base }% por giro, e garantida até o giro { $certain } desde a última.
summon-rule-rising = { $base }% por giro, subindo { $step }% a cada giro a partir do giro { $from }, e garantida até o giro { $certain } desde a última.
summon-no-pulls-title = Ainda sem giros
summon-no-pulls = Cada giro que você faz aparece aqui.
summon-choose-featured = Escolher o conjunto em destaque
summon-history = Histórico
summon-odds = Chances
summon-short-title =
    { $missing ->
        [one] Falta { $missing } gema
       *[other] Faltam { $missing } gemas
    }
summon-short-text = Gemas se ganham, nunca se compram. Partidas rendem mais, vença ou perca, e a Cavalgada é o jeito mais rápido.
summon-pull = Girar { $count }
summon-owned = Você tem { $count } de 6
summon-featured-owed = Sua próxima 5★ será { $set }, com certeza.
summon-featured-chance = Sua próxima 5★ tem { $percent }% de chance de ser { $set }.
summon-five-star = 5★
summon-four-star-or-better = 4★ ou melhor
summon-certain-next = garantida no próximo giro
summon-certain-within = garantida em até { $within } giros
summon-set-complete = Conjunto pronto
summon-board-unlocked = Tabuleiro liberado
summon-finish-earned = Ganhou { $finish }
summon-duplicate = Repetida
summon-within = em até { $within }
