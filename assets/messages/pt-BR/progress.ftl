history-versus = { $white } × { $black }
history-won = Vitória contra { $opponent }
history-lost = Derrota para { $opponent }
history-drew = Empate com { $opponent }
history-drawn = Empate
history-unfinished = Inacabada
progress-title = Técnico
trend-earlier = Antes
trend-now = Agora
history-none-title = Nenhuma partida
history-none = Cada partida que você termina fica aqui para revisão. Você também pode trazer partidas de outros lugares.
history-title = Suas partidas
history-newer = Mais recentes
history-older = Mais antigas
history-accuracy = precisão
history-checkmate = xeque-mate
history-stalemate = afogamento
history-material = material insuficiente
history-repetition = tripla repetição
history-fifty-moves = regra dos 50 lances
history-resignation = abandono
history-agreement = acordo
history-timeout-drawn = tempo, sem mate possível
history-timeout = tempo
progress-drills-why = Corrija um erro de uma partida sua
progress-none-due = Nada a treinar
progress-next-tomorrow = O próximo volta amanhã
progress-next-later =
    { $days ->
        [one] O próximo volta em { $days } dia
       *[other] O próximo volta em { $days } dias
    }
progress-caught-up = Tudo em dia
progress-learned =
    { $learned ->
        [0] { $learned } treinos aprendidos
        [one] { $learned } treino aprendido
       *[other] { $learned } treinos aprendidos
    }
progress-no-drills = Ainda sem treinos
progress-drills-source = Eles vêm dos erros das suas partidas
progress-practise-latest = Praticar os recentes
progress-practise-now = Praticar agora
progress-no-game = Termine uma partida antes
progress-review = Revisar a última partida
progress-import-detail = Do Lichess ou do Chess.com
progress-analysis = Análise livre
progress-analysis-detail = Teste lances com o técnico
weakness-none-title = O que melhorar
weakness-none = Depois de uma ou duas partidas, o técnico aponta os erros que você mais comete.
weakness-practise = Praticar
weakness-title = A melhorar
weakness-count = { $count }×
weakness-hanging = Peças sem proteção
weakness-hanging-advice = Antes de cada lance, pergunte o que o adversário poderia capturar depois.
weakness-captures = Capturas perdidas
weakness-captures-advice = Após cada lance inimigo, veja tudo o que você pode capturar.
weakness-trades = Trocas ruins
weakness-trades-advice = Conte antes: peão 1, cavalo e bispo 3, torre 5, dama 9.
weakness-king = Rei seguro
weakness-king-advice = Faça o roque cedo e veja todos os xeques que o adversário tem.
weakness-mates = Mates perdidos
weakness-mates-advice = Quando o rei inimigo tem poucas casas, examine primeiro todos os xeques.
weakness-forks = Garfos
weakness-forks-advice = Fique de olho nas casas de onde uma peça ataca duas.
weakness-pins = Cravadas
weakness-pins-advice = Cuidado com peças alinhadas com um rei ou uma dama.
weakness-skewers = Espetos
weakness-skewers-advice = Mantenha seu rei e sua dama fora da linha das suas outras peças.
weakness-discovered = Ataques descobertos
weakness-discovered-advice = Veja o que um bispo, torre ou dama atacaria se uma peça saísse da frente.
weakness-forcing = Linhas forçadas
weakness-forcing-advice = Siga xeques e capturas até o fim antes de escolher.
progress-step-play = 1. Jogue uma partida
progress-step-play-detail = Vença ou perca, o técnico vê cada lance
progress-step-review = 2. Revise
progress-step-review-detail = Veja os momentos que decidiram o jogo
progress-step-drill = 3. Corrija seus erros
progress-step-drill-detail = Eles voltam até você acertar
progress-step-improve = 4. Veja sua evolução
progress-step-improve-detail = Seu rating e sua precisão aparecem aqui
progress-introduction = Como o técnico ajuda
trend-lately = agora
trend-undated = sem data
trend-rating-caption = margem de { $margin }
trend-rating-empty = Termine uma partida sem ajuda para ter um rating.
trend-games-empty = Jogue ou importe uma partida de dez lances ou mais para iniciar este gráfico.
trend-accuracy-caption = do jogo perfeito, { $when }
trend-fall = −{ $change }
trend-rise = +{ $change }
trend-blunders-caption = erros graves por jogo, { $when }
trend-puzzles-caption = estimado pelos problemas
trend-puzzles-empty = Tente um problema para ter um rating.
trend-tenths = { NUMBER($number, minimumFractionDigits: 1) }
trend-rating = Rating
trend-change = { $change } nas últimas 5
