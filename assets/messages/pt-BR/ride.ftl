ride-title = Cavalgada
ride-best = Recorde { $score }
ride-daily-ridden = Você fez os cinco níveis de hoje. Chegam novos à meia-noite.
ride-daily-spent = A tentativa de hoje acabou com { $done } de { $levels } níveis feitos. Chegam novos à meia-noite.
ride-copy = Copiar placar
ride-copied = Placar copiado.
ride-shared = Gachamate, Cavalgada do Dia { $date }: { $score } { $levels }
ride-score-said = Você fez { $score } de { $par } possíveis: { $stars } de 3 estrelas.
ride-at-par = Meta! Nenhuma rota rende mais.
ride-life-lost = { $percent }% da meta não bastou: menos uma vida
ride-share-of-par = { $percent }% da meta, o máximo de { $par }
ride-times-moves =
    { $moves ->
        [0] × { $moves } saltos
        [one] × { $moves } salto
       *[other] × { $moves } saltos
    }
ride-times-two = × 2 limpou tudo
ride-guide-capture = Seu cavalo salta em L. Toque no peão para capturá-lo.
ride-guide-streak = Uma captura devolve o salto. Capture o bispo para fazer um combo.
ride-guide-danger = Casas listradas estão atacadas e custam um ponto. Caia numa sem listras.
ride-guide-queen = A dama vale 9. Capture-a, e o tabuleiro fica limpo.
ride-guide-flag = Agora vá até a bandeira. Cada salto que sobra multiplica seus pontos.
ride-guide-done = Bela cavalgada!
ride-gift = Presente para você
ride-gift-how = Chegue à bandeira para abrir
ride-first = Sua 1ª cavalgada
ride-open-gift = Abrir o presente
ride-scored = Placar: { $score }
ride-forecast = Placar se terminar agora: { $score }
ride-forecast-range = Placar se terminar agora: { $least }–{ $most }
ride-must-capture = Capture para terminar
ride-out-of-reach = Bandeira longe demais
ride-points = Pontos
ride-moves-left = Saltos
ride-streak = Combo
ride-need = Mínimo { $quota }
ride-stake = Faça { $quota } ou mais, ou perca uma vida.
ride-golden-short = Nível dourado: gemas em dobro.
ride-golden = Nível dourado: as estrelas pagam gemas em dobro.
ride-flag-away =
    { $moves ->
        [0] A bandeira está a { $moves } saltos.
        [one] A bandeira está a { $moves } salto.
       *[other] A bandeira está a { $moves } saltos.
    }
ride-far-piece =
    { $points ->
        [one] { NAME($piece, form: "the-capital") } em { $square } vale { $points } ponto. Não está a um salto de cavalo.
       *[other] { NAME($piece, form: "the-capital") } em { $square } vale { $points } pontos. Não está a um salto de cavalo.
    }
ride-far-square = O cavalo anda em L. Toque numa casa de borda branca.
ride-no-moves = Os saltos acabaram.
ride-arrived = Você chegou à bandeira.
ride-running-out = Sem saltos, a corrida acaba.
ride-clean = Tabuleiro limpo vale o dobro.
ride-keep-streak = Capture de novo: bônus de combo de { $bonus }.
ride-pieces-left =
    { $pieces ->
        [0] Faltam { $pieces } peças.
        [one] Falta { $pieces } peça.
       *[other] Faltam { $pieces } peças.
    }
ride-reminder-capture = Uma captura devolve o salto
ride-reminder-streak = Capturas seguidas somam 2, 3, 4…
ride-reminder-attack = Casa atacada custa 1 ponto
ride-reminder-flag = A bandeira dá pontos × saltos restantes
ride-reminder-clean = Capturar tudo dobra o placar
ride-scoring = Pontuação
ride-gauntlet-about = Três vidas. Cada nível exige uma parte maior do placar máximo, de 30% a 90%.
ride-classic-about = Sem vidas a perder. Cavalgue até os saltos acabarem, ou pare e fique com o placar.
ride-daily-tab = Do dia
ride-daily-about = Cinco níveis, iguais para todos hoje. Você tem uma tentativa.
ride-todays-score = Placar de hoje
ride-todays-ride = Corrida de hoje
ride-high-score = Recorde
ride-other-day = Sua cavalgada de { $date } está inacabada. Hoje há cinco níveis novos.
ride-other-run = Há outra corrida em andamento. Termine-a ou encerre-a para começar esta.
ride-finish-old = Terminar { $date }
ride-resume = Retomar { $kind }, nível { $level }
ride-start-today = Jogar a de hoje
ride-start = Cavalgar
ride-gauntlet = Provação
ride-classic = Clássico
ride-daily = Cavalgada do Dia
ride-dealing = Montando o nível…
ride-level-of = Nível { $level } de { $levels }
ride-daily-of = Cavalgada de { $date }
ride-retire = Encerrar
ride-danger = Perigo
ride-rules = Regras
ride-modes = Modos
ride-see-run = Ver a corrida
ride-next-level = Próximo nível
ride-level-said = Nível { $level }. Cavalgue de { $from } até { $to }.
ride-watch = Ver a melhor rota
ride-replay =
    A melhor rota faz { $par }.
    Salto { $made } de { $moves }
ride-retire-old = A cavalgada de { $date } termina com { $done } de { $levels } níveis feitos e placar de { $score }.
ride-retire-daily = Esta é a única tentativa de hoje. Ela termina com { $done } de { $levels } níveis feitos e placar de { $score }, e chegam níveis novos à meia-noite.
ride-retire-run = A corrida termina, e você fica com o placar de { $score }. Este nível não conta.
ride-retire-title = Encerrar?
ride-on = Continuar
ride-replace-title = Começar a de hoje?
ride-replace-text = Sua cavalgada inacabada de { $date } termina aqui.
ride-replace-yes = Começar
ride-replace-no = Ainda não
ride-rule-capture-title = Capture e pontue
ride-rule-capture = Peão 1, cavalo ou bispo 3, torre 5, dama 9. Cada captura devolve o salto.
ride-rule-streak-title = Mantenha o combo
ride-rule-streak = A segunda captura seguida soma mais 2, a terceira soma 3, e assim por diante.
ride-rule-attacks-title = Atenção aos ataques
ride-rule-attacks = Os inimigos nunca se movem, mas cair onde um deles ataca custa um ponto.
ride-rule-flag-title = Termine na bandeira
ride-rule-flag = O placar é pontos × saltos restantes, em dobro se não sobrar peça. Sem saltos, a corrida acaba.
ride-end-said = { $reason }. Placar da corrida: { $score }.
ride-new-high-score = { $kind }: novo recorde
ride-old-high-score = Recorde ({ $kind }): { $score }
ride-levels = Níveis
ride-stars = Estrelas
ride-pars = Na meta
ride-end-moves = Fim dos saltos
ride-end-lives = Fim das vidas
ride-end-daily = Cinco níveis completos
ride-end-retired = Encerrada
ride-again = Jogar de novo
ride-try-gauntlet = Tente a Provação
ride-streak-bonus = Combo +{ $bonus }
ride-move-back = +1 salto
ride-hop-said = Cavalo para { $to }.
ride-capture-said = O cavalo captura { NAME($piece, form: "the") } em { $to }.
ride-standing-said =
    { $points ->
        [0]
            { $moves ->
                [0] { $points } pontos, { $moves } saltos restantes.
                [one] { $points } pontos, { $moves } salto restante.
               *[other] { $points } pontos, { $moves } saltos restantes.
            }
        [one]
            { $moves ->
                [0] { $points } ponto, { $moves } saltos restantes.
                [one] { $points } ponto, { $moves } salto restante.
               *[other] { $points } ponto, { $moves } saltos restantes.
            }
       *[other]
            { $moves ->
                [0] { $points } pontos, { $moves } saltos restantes.
                [one] { $points } pontos, { $moves } salto restante.
               *[other] { $points } pontos, { $moves } saltos restantes.
            }
    }
