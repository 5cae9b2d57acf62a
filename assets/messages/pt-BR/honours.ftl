feat-matches =
    { $count ->
        [1] Termine uma partida
       *[other] Termine { $count } partidas
    }
feat-wins =
    { $count ->
        [1] Vença uma partida
       *[other] Vença { $count } partidas
    }
feat-black-wins = Vença 5 partidas de pretas
feat-early-castles =
    { $count ->
        [1] Roque até o lance 10
       *[other] Roque até o lance 10 em { $count } partidas
    }
feat-long-castle = Faça o roque grande
feat-en-passant = Faça um en passant
feat-promotions =
    { $count ->
        [1] Promova um peão
       *[other] Promova { $count } peões
    }
feat-forks =
    { $count ->
        [1] Dê um garfo em duas peças e ganhe uma
       *[other] Ganhe uma peça com um garfo { $count } vezes
    }
feat-royal-fork = Dê um garfo em rei e dama e capture a dama
feat-pins =
    { $count ->
        [1] Crave uma peça contra o rei e ganhe-a
       *[other] Ganhe { $count } peças cravando-as contra o rei
    }
feat-skewer = Dê um espeto no rei e capture o que estava atrás
feat-discovered-check = Dê um xeque descoberto
feat-double-check = Dê um xeque duplo
feat-mate-with = Dê mate com { NAME($piece, form: "a") }
feat-back-rank-mate = Dê um mate do corredor
feat-lone-king-mate = Dê mate num rei sozinho
feat-quick-mate = Dê mate em até 20 lances
feat-long-win = Vença uma partida de 60 lances ou mais
feat-comeback = Vença após ficar 5 pontos atrás
feat-saved-draw = Empate estando 5 pontos atrás
feat-nothing-hung =
    { $count ->
        [1] Jogue uma partida de 10 lances ou mais sem pendurar peça
       *[other] Jogue { $count } partidas de 10 lances ou mais sem pendurar peça
    }
feat-no-blunder =
    { $count ->
        [1] Jogue uma partida de 10 lances ou mais sem erro grave
       *[other] Jogue { $count } partidas de 10 lances ou mais sem erro grave
    }
feat-accurate = Jogue uma partida de 10 lances ou mais com 85% de precisão
feat-upset = Vença, valendo rating, alguém 200 pontos acima de você
feat-characters = Vença { $count } personagens diferentes
feat-rating = Alcance um rating estável de { NUMBER($rating, useGrouping: "false") }
feat-lessons = Conclua { $count } lições
feat-perfect-lessons = Ganhe três estrelas em 25 lições
feat-tests =
    { $count ->
        [1] Passe no teste de um capítulo
       *[other] Passe nos testes de { $count } capítulos
    }
feat-puzzles = Resolva { $count } problemas com rating
feat-strikes = Resolva 10 problemas antes de três erros
feat-drills = Aprenda 5 treinos tirados dos seus erros
feat-rogue-win = Promova seu peão em Peão Rebelde
feat-weeks =
    { $count ->
        [1] Complete um desafio semanal
       *[other] Complete { $count } desafios semanais
    }
honour-achievement = Conquista: { $deed }
honour-new = Novidade na sua Coleção: { $name }
honour-many =
    { $count ->
        [one] { $count } novo prêmio na sua Coleção
       *[other] { $count } novos prêmios na sua Coleção
    }
honour-achievements = Conquistas
honour-achieved = Conquistas: { $done } de { $all }. Contam as partidas contra um bot, a partir da posição inicial.
honour-to-earn = Não se invoca: conquista-se. { $deed }.
honour-earned-set = Conquista

collection-skins = Skins
collection-keepsakes = Lembranças
keepsake-places = Lugares
keepsake-places-about = Use um para enfrentar todos os rivais lá.
keepsake-tunes = Músicas
keepsake-tunes-about = Use uma para ouvi-la no Início e nas partidas.
keepsake-flourishes = Comemorações
keepsake-flourishes-about = A que você usa marca suas vitórias.
keepsake-tune = Música: { $place }
keepsake-place-locked = Passe no teste do capítulo { $number }
keepsake-tune-locked = Vença { $bot }
keepsake-flourish-locked =
    { $count ->
        [one] Ganhe { $count } conquista
       *[other] Ganhe { $count } conquistas
    }
flourish-confetti = Confete
flourish-bubbles = Bolhas
flourish-petals = Pétalas
flourish-fireworks = Fogos
flourish-starfall = Meteoros
flourish-triumph = Triunfo

weekly-title = Desafio semanal
weekly-about = Toda segunda chega um novo, e as semanas passadas ficam abertas. Cada um paga um giro.
weekly-this-week = Esta semana
weekly-week-of = Semana de { $date }
weekly-done = Feito
weekly-goal-odds = Vença um rival mais forte que começa com menos peças.
weekly-goal-ride = Ganhe pelo menos duas estrelas nesta Cavalgada.
weekly-goal-famous = As brancas têm mate forçado nesta partida famosa. Vença a partir daqui.
weekly-no-queen = Sem a dama
weekly-no-rooks = Sem as duas torres
weekly-no-knights = Sem cavalos
weekly-no-bishops = Sem bispos
weekly-no-rook = Uma torre a mais
weekly-no-minors = Sem cavalos nem bispos
weekly-pawns = Um campo de peões
weekly-knights = Cavalos rivais
weekly-bishops = Fogo cruzado de bispos
weekly-rooks = Escadaria de torres
weekly-queens = Quatro damas
weekly-rim = Pelas beiradas
weekly-legal = Mate de Légal
weekly-opera = A Partida da Ópera, 1858
weekly-reti = Réti contra Tartakower, 1910
weekly-evergreen = A Sempre-Viva, 1852
weekly-immortal = A Imortal, 1851
weekly-king-hunt = Edward Lasker caça o rei, 1912

collection-upgrade = Melhorar
collection-choice-limit = Vale qualquer skin 3★ ou 4★.
