review-best-line = Eu espero: { $line }
review-accuracy = Precisão
review-blunders = Erros graves
review-answer = Resposta
review-put-right = Corrigir
review-moments = Momentos-chave
review-next-moment = Próximo
review-finish = Concluir
review-my-side = Meu lado
review-best-play = Melhor linha
review-play-best-short = O melhor
review-back-to-game = Voltar à partida
review-delete-rated = Os treinos dela, e o peso dela no seu rating e nos gráficos, vão junto.
review-delete-unrated = Os treinos dela e o lugar dela no gráfico de precisão vão junto.
review-delete-keeps = Você fica com as gemas e coroas que ela rendeu.
review-delete-final = Não dá para desfazer.
review-delete-title = Excluir esta partida?
review-to-move = { NAME($side, form: "capital") } jogam
review-play-any = Jogue qualquer lance, e o técnico o avalia.
review-analysing = Analisando lance { $number } de { $count }
review-while-waiting = Você pode percorrer os lances enquanto espera.
review-your-accuracy = Sua precisão: { $percent }%
review-ready = A revisão está pronta
review-no-moments = Não há momento-chave para rever.
review-too-short = É curta demais para o gráfico de precisão.
review-opening = Abertura: { $name }
review-looking = Analisando…
review-good = Bom: { $played }
review-better = Era melhor jogar { $better }.
review-challenge = O lance foi desfeito. Ache um melhor.
review-best-next = Melhor para as { NAME($side) } agora: { $best }.
review-no-drills = Você não cometeu erro que peça treino.
review-all-seen = Você viu todos os momentos-chave.
review-drills-to-come =
    { $count ->
        [one] { $count } posição desta partida vai voltar como treino.
       *[other] { $count } posições desta partida vão voltar como treino.
    }
review-paid-enough = As gemas de revisão de hoje já foram pagas. Abra esta revisão outro dia para receber as dela.
review-unpaid = Gemas e missões só vêm da primeira revisão de uma partida que rendeu gemas.
review-done = Revisão feita
review-do-drills =
    { $drills ->
        [one] Fazer { $drills } treino
       *[other] Fazer { $drills } treinos
    }
review-chances = Chances de vitória
review-graph-short = Chances das { NAME($side) }
review-graph = Chances de vitória das { NAME($side) }, lance a lance
review-your-graph-short = Suas chances
review-your-graph = Suas chances de vitória, lance a lance
review-graph-top = Ganhando
review-graph-bottom = Perdendo
review-graph-middle = Igual
review-side-chances = { NAME($side, form: "capital") } { $percent }%
review-balance = chances de vitória
review-save-game = Salvar a partida em PGN
review-copy-game = Copiar a partida em PGN
review-save-moves = Salvar estes lances em PGN
review-copy-moves = Copiar estes lances em PGN
review-copy-position = Copiar esta posição em FEN
review-play-from-here = Enfrentar um bot daqui
review-copy-analysis = Copiar esta análise em PGN
review-formats = Outros apps de xadrez abrem partidas em PGN e posições em FEN.
review-game-copied = Partida copiada.
review-moves-copied = Lances copiados.
review-position-copied = Posição copiada.
review-deleted = Partida excluída.
review-title = Revisão
review-moment = Momento-chave { $number } de { $count }
review-analysis = Análise
review-analysis-how = Mova os dois lados
review-mistakes = Erros
review-inaccuracies = Imprecisões
review-why = Por quê?
review-moment-line = Lance { $number }: { $title }
review-takeaway = Para a próxima partida
review-menu = Esta partida
review-trying = E se…?
