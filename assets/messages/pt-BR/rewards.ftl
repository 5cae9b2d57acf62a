pay-good-moves =
    { $count ->
        [0] { $count } lances bons
        [one] { $count } lance bom
       *[other] { $count } lances bons
    }
pay-easy-good-moves =
    { $count ->
        [0] { $count } lances de rotina
        [one] { $count } lance de rotina
       *[other] { $count } lances de rotina
    }
pay-match = Partida jogada
pay-to-the-end = Jogou até o fim
pay-win = Vitória
pay-easy-win = Vitória, rival fácil
pay-draw = Empate
pay-easy-draw = Empate, rival fácil
pay-momentum = Aquecimento +{ $percent }%
pay-first-win = 1ª vitória
pay-time = Tempo no tabuleiro
pay-review = Revisou a partida
pay-drill = Treino resolvido
pay-puzzle = Problema resolvido
pay-flag = Bandeira
pay-stars =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
pay-golden = Nível dourado
pay-board = Fase vencida
pay-par = Meta batida
pay-promotion = Promoção
pay-quest = Missão: { $quest }
pay-past-limit = Além das { $gems } gemas do dia
pay-light-easy = Um rival mais forte rende mais
pay-light-short = Jogar até o fim rende mais
pay-light-quick = Mais tempo em cada lance rende mais
pay-light-few = Mais lances bons rendem mais
pay-light-chance = Manter as peças a salvo rende mais
pay-too-few-moves = { $moves } lances ou um mate rendem mais
pay-drill-limit = { $drills } treinos por dia rendem gemas
pay-unaided-only = Missões só contam lances bons sem ajuda
quest-castle = Roque até o lance 10
quest-sound = Faça 15 lances bons
quest-develop = Desenvolva 3 peças até o lance 10
quest-careful = 15 lances sem erro grave
quest-centre = Abra com um peão central
quest-run = Faça 4 lances bons seguidos
quest-queen = Não saia com a dama por 6 lances
quest-review = Revise uma partida
quest-puzzles = Resolva 3 problemas
quest-reviews = Revise 2 partidas
quest-forks = Acerte 2 problemas de garfo
quest-practice = Resolva 4 treinos ou problemas
quest-stars = Ganhe 6 estrelas na Cavalgada
quest-boards = Passe 3 fases de Peão Rebelde
quest-streak = Faça um combo de 3 capturas
quest-par = Bata a meta na Cavalgada
quest-unhurt = Peão Rebelde: 2 fases sem golpe
quest-clean = Capture tudo numa Cavalgada
milestone-blunders = Erros graves abaixo de { $percent }% dos lances
milestone-promotion = Sua primeira promoção
receipt-said =
    { $gems ->
        [0] Você ganhou { $gems } gemas.
        [one] Você ganhou { $gems } gema.
       *[other] Você ganhou { $gems } gemas.
    }
milestone-reached = { $milestone }: uma skin grátis
milestone-advice = Escolha qualquer skin 3★ ou 4★ na sua Coleção
pay-lesson = Lição concluída
pay-refresher = Reforço concluído
pay-test = Passou no teste
pay-new-stars =
    { $stars ->
        [0] { $stars } novas estrelas
        [one] { $stars } nova estrela
       *[other] { $stars } novas estrelas
    }
pay-ending = Final jogado sem falhas
pay-helped-ending = Final jogado com ajuda
pay-opening-line = Linha de abertura
pay-weekly = Desafio semanal
quest-lesson = Conclua uma lição
quest-ending = Jogue um final até o fim
quest-line = Aprenda uma linha de abertura
receipt-details = De onde veio
