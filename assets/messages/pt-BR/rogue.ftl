rogue-title = Peão Rebelde
boon-leap = Salto do Cavalo
boon-leap-effect = Ande ou capture como um cavalo.
boon-dash = Pique da Torre
boon-dash-effect = Deslize ou capture até três casas em linha reta.
boon-slip = Finta do Bispo
boon-slip-effect = Deslize ou capture até três casas na diagonal.
boon-swap = Troca
boon-swap-effect = Troque de lugar com um inimigo a até três casas.
boon-sling = Funda
boon-sling-effect = Derrube um inimigo a até duas casas, se não for de elite.
boon-wait = Espera
boon-wait-effect = Fique no lugar por um turno.
boon-frost = Geada
boon-frost-effect = Congele os inimigos por dois turnos. Eles ainda golpeiam.
boon-rewind = Retorno
boon-rewind-effect = Desfaça um turno em que ninguém golpeou.
boon-heart = Coração
boon-heart-effect = Ganhe um coração.
boon-shield = Escudo
boon-shield-effect = Os próximos dois golpes não custam coração.
boon-spear = Lança
boon-spear-effect = Capture também por fileiras e colunas.
boon-lodestone = Ímã
boon-lodestone-effect = A chave voa para você de até duas casas de distância.
boon-lantern = Lanterna
boon-lantern-effect = Passos que levam a uma armadilha são marcados.
boon-trophy = Troféu
boon-trophy-effect = A cada três capturas, ganhe um coração.
boon-leap-short = Salto
boon-dash-short = Pique
boon-slip-short = Finta
rogue-promotion = Promoção
rogue-promotion-effect = Passe pela dama e vire uma.
boon-two-uses = Dois usos.
boon-held = { $boon } ×{ $uses }
rogue-foes-chase = Eles perseguem
rogue-foes-block = Eles bloqueiam
rogue-courtyard-hint = Ande até uma fase ou escolha o prêmio dela
rogue-courtyard = Pátio
rogue-nothing-in-reach = { $power }: nada ao alcance.
rogue-wait-unsafe = Se você ficar aqui, um inimigo golpeia.
rogue-through = Você passou pelo portão.
rogue-struck = { NAME($piece, form: "the-capital") } atacava essa casa. Golpeou e saiu do tabuleiro.
rogue-standoff-shield = Impasse. Provoque o inimigo mais próximo: ele tira um escudo e vai embora.
rogue-standoff-last-heart = Impasse. Provoque o inimigo mais próximo: ele tira seu último coração e vai embora.
rogue-standoff-heart = Impasse. Provoque o inimigo mais próximo: ele tira um coração e vai embora.
rogue-no-move = Você não tem lance.
rogue-can-capture = Dá para capturar um inimigo: toque nele.
rogue-frozen = Os inimigos estão congelados, mas golpeiam.
rogue-all-attacked = Sem saída: todo passo está atacado.
rogue-trapped = Sem saída.
rogue-strike-shield = Um golpe tira um escudo.
rogue-strike-last-heart = Um golpe tira seu último coração.
rogue-strike-heart = Um golpe tira um coração.
rogue-way-out = { $power } pode tirar você daí.
rogue-elite = O inimigo coroado é de elite. Ele fica fora do seu alcance.
rogue-par-explained = Vença em { $par } turnos para bater a meta e levar o bônus. Um golpe ou um poder a anula.
rogue-first-step = Ande para uma casa marcada ao seu lado. Pegue a chave e depois vá ao portão.
rogue-gate-open = O portão está aberto. Lá nada pode golpear você.
rogue-reared = Um cavalo empinou por um turno, para acertar o passo com você.
rogue-stripes-shield = Pontinhos e listras marcam casas atacadas. Parar numa delas custa um escudo.
rogue-stripes-last-heart = Pontinhos e listras marcam casas atacadas. Parar numa delas custa seu último coração.
rogue-stripes-heart = Pontinhos e listras marcam casas atacadas. Parar numa delas custa um coração.
rogue-to-the-gate = Siga para o portão e deixe sempre uma saída.
rogue-to-the-key = Siga para a chave. Os inimigos andam após cada passo seu.
rogue-board-said = Você está em { $pawn }. A chave está em { $key } e o portão em { $gate }.
rogue-key-taken = A chave!
rogue-par = Meta
rogue-heart-gained = +1 coração
rogue-heart-lost = −1 coração
rogue-shielded = Defendeu
rogue-pawn-said = Você está em { $square }.
rogue-foe-said = { NAME($piece, form: "capital") } em { $square }.
rogue-foe-hunts = { NAME($piece, form: "the-capital") } em { $square } está caçando você. Os números contam os lances.
rogue-foe-blocks = { NAME($piece, form: "the-capital") } em { $square } quer bloquear { $goal }. Os números contam os lances.
rogue-foe-waits = { NAME($piece, form: "the-capital") } em { $square } não tem caminho até você, então espera.
rogue-step-here = Pise aqui
rogue-par-at-risk = Usar anula a meta
rogue-par-missed = Meta perdida
rogue-par-forfeited = Meta anulada
rogue-turns = Turnos
rogue-provoke = Provocar
rogue-gate = Portão
rogue-key = Chave
rogue-next-goal = Objetivo
rogue-use = Usar
rogue-pass = Passar
rogue-paths = Rotas
rogue-no-powers = Os poderes que você ganha ficam aqui
rogue-prize = Prêmio: { $prize }
rogue-this-prize = Prêmio desta fase
rogue-boons = Suas dádivas
rogue-no-boons = Nenhuma por ora. Cada fase vencida rende uma.
rogue-tier-1 = Oito fases e três corações, em uns dez minutos.
rogue-tier-2 = Os inimigos bloqueiam mais cedo, e há um cavalo extra nas duas últimas fases.
rogue-tier-3 = Da quarta fase em diante, um inimigo de elite e um cavalo extra.
rogue-tier-4 = Um cavalo extra em toda fase, e uma torre nas duas últimas.
rogue-tier-5 = Um cavalo extra em toda fase, e uma torre a partir da quarta.
rogue-most-boards = Recorde de fases
rogue-promotions =
    { $wins ->
        [one] Promoção
       *[other] Promoções
    }
rogue-tier = Grau { $tier }
rogue-start = Partir
rogue-tier-locked = Vença o grau { $tier } antes
rogue-give-up-title = Desistir?
rogue-give-up-text = A aventura acaba aqui. Você fica com as gemas que ela rendeu.
rogue-give-up = Desistir
rogue-last-provoke-title = Provocar e cair?
rogue-last-provoke-text = O golpe tira seu último coração, e a aventura acaba. Você fica com as gemas que ela rendeu.
rogue-menu-title = Aventura
rogue-not-on-board = Nenhuma fase está em jogo.
rogue-not-in-courtyard = É pelo pátio que se entra numa fase.
rogue-gate-locked = O portão está trancado: pegue a chave antes.
rogue-out-of-reach = O peão anda uma casa em linha reta ou captura a uma casa na diagonal.
rogue-must-move = O peão só pode passar a vez se não tiver lance.
rogue-no-standoff = Só dá para provocar um inimigo num impasse.
rogue-power-spent = Esse poder não tem mais usos.
rogue-nothing-to-rewind = Só dá para desfazer um turno sem golpe.
rogue-already-frozen = Os inimigos já estão congelados.
rogue-no-foes = Não resta inimigo.
rogue-courtyard-said = O pátio antes da fase { $board }.
rogue-menu = Dádivas e regras
rogue-subtitle = Peão Rebelde · grau { $tier }
rogue-last-board = A fase da dama
rogue-board-of = Fase { $board } de { $boards }
rogue-par-and-heart =
    { $turns ->
        [one] { $turns } turno: na meta, e mais um coração
       *[other] { $turns } turnos: na meta, e mais um coração
    }
rogue-in-par =
    { $turns ->
        [one] { $turns } turno: na meta
       *[other] { $turns } turnos: na meta
    }
rogue-strike-forfeited =
    { $turns ->
        [one] { $turns } turno · um golpe anulou a meta
       *[other] { $turns } turnos · um golpe anulou a meta
    }
rogue-power-forfeited =
    { $turns ->
        [one] { $turns } turno · um poder anulou a meta
       *[other] { $turns } turnos · um poder anulou a meta
    }
rogue-over-par =
    { $turns ->
        [one] { $turns } turno · a meta é { $par }
       *[other] { $turns } turnos · a meta é { $par }
    }
rogue-crossed-said = Fase vencida. Você ganhou: { $prize }.
rogue-promoted-said = O peão foi promovido. Você venceu a aventura.
rogue-fallen = O peão caiu
rogue-turned-back = O peão deu meia-volta
rogue-onward = Adiante
rogue-play-tier = Jogar o grau { $tier }
rogue-crossed = Fase { $board } vencida
rogue-promoted = Promoção!
rogue-tier-won = Grau { $tier } vencido, com { $pars } de { $boards } fases na meta
rogue-boards = Fases
rogue-pars = Na meta
rogue-your-best = Seu recorde
rogue-rule-goal-title = Chave e portão
rogue-rule-goal = Passe oito fases para chegar à promoção. O prêmio de cada uma ajuda nas seguintes.
rogue-rule-steps-title = Ande e capture
rogue-rule-steps = Ande uma casa pela fileira ou coluna. Capture a uma casa na diagonal, em qualquer direção.
rogue-rule-attacks-title = Evite casas atacadas
rogue-rule-attacks = Se parar numa delas, o inimigo golpeia. Você perde um coração, e ele sai do tabuleiro.
rogue-rule-foes-title = Pense um lance à frente
rogue-rule-foes = Os inimigos caçam você e, depois, fecham suas saídas. Toda fase pode ser vencida sem levar golpe.
rogue-rule-par-title = Bata a meta
rogue-rule-par = A meta é o mínimo de turnos para vencer sem ajuda. Ela rende gemas e um coração, até você ter quatro. Um golpe ou um poder a anula.
rogue-rule-standoff-title = Provoque no impasse
rogue-rule-standoff = Quando uma posição surge pela terceira vez, você pode provocar o inimigo mais próximo. Ele golpeia e vai embora.
