puzzle-title = Problemas
drill-count-due =
    { $drills ->
        [0] { $drills } treinos a fazer
        [one] { $drills } treino a fazer
       *[other] { $drills } treinos a fazer
    }
exercise-well-done = Muito bem!
drill-retry = Refazer
drill-title = Treino { $number } de { $count }
drill-early-title = Prática { $number } de { $count }
drill-source = Da sua partida contra { $opponent }
drill-next = Próximo treino
drill-back = Voltar à revisão
drill-judging-title = Vejamos…
drill-judging = Conferindo seu lance.
drill-also-works = Funciona. A escolha do técnico era { $best }.
drill-right = Certo: { $played }
drill-your-mistake = Seu erro foi { $mistake }.
drill-mistake = O erro das { NAME($side) } foi { $mistake }.
drill-task = Ache algo melhor para as { NAME($side) }
exercise-threat = Qual é a ameaça?
exercise-threat-how = Veja o que o último lance ataca
exercise-force = O que dá para forçar?
exercise-force-how = Teste cada xeque e captura
exercise-safety = Seu lance é seguro?
exercise-safety-how = Ache a melhor resposta a ele
exercise-method = Antes de jogar
puzzle-reveal = Solução
puzzle-next = Próximo
drill-reveal = Ver a resposta
puzzle-themes = Temas
puzzle-analyse = Analisar
puzzle-set-aside = Esse problema espera por você em { $theme }.
exercise-wrong = Não é { $played }
puzzle-notation = Em notação: { $line }
puzzle-wrong = Tente de novo ou peça uma dica.
puzzle-solved-late = Você chegou lá
puzzle-solution = A solução
puzzle-right-so-far = Certo até aqui
puzzle-go-on = Ache o próximo lance das { NAME($side) }.
puzzle-last-move = As { NAME($side) } acabam de mover { NAME($piece, form: "the") } para { $square }.
puzzle-side = Você joga de { NAME($side) }
puzzle-task = Ache a resposta mais forte.
puzzle-rated = Rating aprox. { NUMBER($rating, useGrouping: "false") }
puzzle-new-rating = Rating { $rating }
puzzle-idea-mate-1 = Xeque-mate: o rei é atacado e não tem saída.
puzzle-idea-mate-2 = Mate em dois lances, contra qualquer defesa.
puzzle-idea-mate-3 = Mate em três lances, contra qualquer defesa.
puzzle-idea-back-rank = Mate do corredor: o rei está preso pelas próprias peças.
puzzle-idea-hanging = Uma peça ficou sem proteção.
puzzle-idea-promotion = Promoção: um peão chega ao outro lado.
puzzle-idea-sacrifice = Sacrifício: entregue algo para ganhar mais.
puzzle-idea-mate = Um mate forçado, contra qualquer defesa.
puzzle-idea-advantage = Um lance dá uma boa vantagem.
theme-all = Todos os temas
theme-mate = Mate em { $moves }
theme-back-rank = Mate do corredor
theme-fork = Garfo
theme-pin = Cravada
theme-skewer = Espeto
theme-discovered-attack = Ataque descoberto
theme-hanging = Peça pendurada
theme-promotion = Promoção
theme-sacrifice = Sacrifício
theme-advantage = Lance vencedor
theme-endgame = Final
theme-title = Pratique um tema
puzzle-rating-change = { NUMBER($rating, useGrouping: "false") } ({ $change })
puzzle-rating = Rating tático
puzzle-streak = Acertos seguidos
puzzle-count = Total de acertos
drill-learned = Este você já aprendeu
drill-due = Resolva sem ajuda para ganhar um visto
drill-tomorrow = Ele volta amanhã
drill-later =
    { $days ->
        [one] Ele volta em { $days } dia
       *[other] Ele volta em { $days } dias
    }
drill-interval =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
drill-mated = É xeque-mate.
puzzle-idea-fork = Garfo: uma peça ataca duas de uma vez.
puzzle-idea-pin = Cravada: uma peça fica presa na frente de outra maior.
puzzle-idea-skewer = Espeto: uma peça tem de fugir, e a de trás cai.
puzzle-idea-discovered = Ataque descoberto: uma peça abre caminho para outra.
puzzle-task-defence = As { NAME($side) } têm uma ameaça. Ache o único lance que a impede.
puzzle-idea-defence = Defesa: veja a ameaça e responda sem perder mais nada.
puzzle-repeat = Você já errou este antes. Ele não muda seu rating.
theme-defence = Defesa
theme-opening = Abertura
theme-pawn-endgame = Final de peões
theme-rook-endgame = Final de torres

exercise-best = Ache o melhor lance
exercise-you-play = Você joga de { NAME($side) }.
exercise-last-move = As { NAME($side) } jogaram { $played }.
exercise-proposed = Você está de { NAME($side) } e pensa em jogar { $played }.
exercise-how-to-tap = Toque nas casas, uma por vez.
exercise-how-to-step = Toque numa casa marcada para ir até lá.
exercise-how-to-move = Toque numa peça branca e depois no destino dela.
exercise-cannot-go = Essa peça não pode ir para lá.
exercise-moves-left =
    { $moves ->
        [0] Restam { $moves } lances
        [one] Resta { $moves } lance
       *[other] Restam { $moves } lances
    }
exercise-pass = Não sei
exercise-not-that = Não é isso
exercise-again = Tente de novo. A tarefa: { $task }
exercise-unmet = Isso não faz o que foi pedido.
exercise-no-check = Isso não é xeque, então não pode ser mate.
exercise-escapes-taking = É xeque, mas { NAME($piece, form: "the") } captura sua peça.
exercise-escapes-walking = É xeque, mas o rei escapa para { $square }.
exercise-escapes = É xeque, mas as { NAME($side) } escapam com { $reply }.
exercise-stalemate = As { NAME($side) } não têm lance e não estão em xeque. É afogamento: só um empate.
exercise-barred = Um inimigo ataca essa casa, então seu rei não pode ir para lá.
exercise-taken = Aí { NAME($taker, form: "the") } pret{ NAME($taker, form: "ending") } pode capturar { NAME($piece, form: "your") }.
exercise-too-slow = Dali, não dá para terminar nos lances que restam.
exercise-outrun = Depois da resposta das pretas, não dá mais para vencer a tempo.
exercise-hint-square = O círculo marca uma delas.
exercise-hint-piece = Mova a peça do círculo.
exercise-hint-threat = As { NAME($side) } ameaçam { $threat }.
exercise-hint-arrow = Siga a seta.
exercise-mated = Xeque-mate!
exercise-mated-why = O rei está atacado e não tem saída.
exercise-gain = 
    { $points ->
        [one] Contando as capturas dos dois lados, você ganha { $points } ponto.
       *[other] Contando as capturas dos dois lados, você ganha { $points } pontos.
    }
exercise-held = Você evitou que a partida ficasse perdida.
exercise-converted = Daqui a vitória é simples.
exercise-threat-met = Você impediu a ameaça das { NAME($side) }: { $threat }.
exercise-answer-is = Resposta: { $answer }
exercise-answer-was = O lance certo era { $played }.
exercise-answer-shown = O tabuleiro mostra a resposta.

playout-restart = Recomeçar
playout-next = Outra posição
playout-out-title = Fim dos lances
playout-out = Recomece e peça uma dica sempre que tiver dúvida sobre o próximo passo.
playout-repeated = A mesma posição aparece pela terceira vez, e isso é empate.
playout-taken = As { NAME($side) } capturam { NAME($piece, form: "your") }.
playout-promoted = As { NAME($side) } promovem um peão, e você não pode capturá-lo.
playout-loses = Depois disso, as { NAME($side) } estão ganhando.
playout-drawn = Isso deixa as { NAME($side) } empatarem.
method-mate = Há mate em um lance.
method-save-piece = O rei ataca uma peça sem proteção. Leve-a para um lugar seguro.
method-shrink-box = As casas sombreadas são a caixa do rei. Diminua a caixa, sem dar xeque.
method-check = Esta é a hora de dar xeque.
method-bring-king = Aproxime seu rei do outro rei.
method-wait = Faça um lance de espera que mantenha a caixa sombreada como está. Aí o rei tem de se mover.
method-opposition = Ganhe a oposição: encare o outro rei, com uma casa no meio.
method-king-first = Agora o rei anda, e os peões esperam.
method-push-pawn = É hora de mover um peão.
method-stay-in-front = Mantenha seu rei na coluna do peão, na frente dele.
method-take = Há algo para capturar.

train-title = Treinar
train-daily = Problema do dia
train-daily-about = Um novo a cada dia
train-daily-done = Feito por hoje
train-strikes = Três erros
train-strikes-about = Cada vez mais difícil, até você errar três
train-endings = Finais
train-endings-about = Jogue até o fim, de posições sorteadas
train-openings = Aberturas
train-openings-about = Escolha algumas e aprenda cada lance
train-openings-chosen =
    { $openings ->
        [one] { $openings } escolhida
       *[other] { $openings } escolhidas
    }
strikes-solved =
    { $puzzles ->
        [0] { $puzzles } acertos
        [one] { $puzzles } acerto
       *[other] { $puzzles } acertos
    }
strikes-over = Três erros
strikes-record = Novo recorde!
strikes-this-run = Acertos
strikes-again = De novo
openings-how = Escolha uma para cada caso. As linhas dela entram no seu plano diário e voltam até você aprendê-las.
openings-as-white = De brancas
openings-against = De pretas, contra { $opening }
openings-seen = Linhas jogadas: { $seen } de { $lines }
openings-due = { $lines } a rever
openings-learn = Aprender esta
openings-drop = Dispensar
opening-new = Um lance novo
opening-recall = O que você joga aqui?
opening-play = Jogue { $played }.
opening-other = Esse não é o lance do seu repertório.
opening-why = Por que { $played }?
opening-line-done = Essa é a linha toda
opening-next = Próxima linha
repertoire-italian = Italiana
repertoire-italian-about = Peão em e4, desenvolvimento rápido e um bispo mirando f7. Jogo aberto e natural.
repertoire-london = Sistema Londres
repertoire-london-about = Peão em d4 e quase o mesmo esquema seguro, façam as pretas o que fizerem.
repertoire-open-game = Jogo Aberto
repertoire-open-game-about = Responda com peão em e5 e divida o centro por igual.
repertoire-caro-kann = Defesa Caro-Kann
repertoire-caro-kann-about = Peões em c6 e d5. Sólida, com poucas armadilhas no começo.
repertoire-queens-gambit = Gambito da Dama Recusado
repertoire-queens-gambit-about = Segure d5 com peão em e6, desenvolva e faça o roque cedo.
exercise-pawn-takes = Os peões pretos capturam uma casa na diagonal, para baixo.
