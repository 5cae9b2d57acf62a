coach-move = { NAME($piece) } para { $square }
coach-move-take = { NAME($piece) } toma { $square }
coach-move-en-passant = peão toma { $square } en passant
coach-move-promote = peão para { $square }, virando { NAME($piece) }
coach-move-take-and-promote = peão toma { $square }, virando { NAME($piece) }
coach-move-castle-short = roque pequeno
coach-move-castle-long = roque grande

coach-title-blunder =
    { $who ->
        [you] Erro grave: { $move }
       *[other] Erro grave das { NAME($who) }: { $move }
    }
coach-title-mistake =
    { $who ->
        [you] Erro: { $move }
       *[other] Erro das { NAME($who) }: { $move }
    }
coach-title-inaccuracy =
    { $who ->
        [you] Imprecisão: { $move }
       *[other] Imprecisão das { NAME($who) }: { $move }
    }
coach-title-slip =
    { $who ->
        [you] Deslize: { $move }
       *[other] Deslize das { NAME($who) }: { $move }
    }
coach-title-loose = Arriscado: { $move }
coach-title-no-defence = Sem saída: { $move }
coach-title-good = Bom: { $move }
coach-title-theory = Lance teórico: { $move }
coach-title-best = Melhor: { $move }
coach-title-find = Ótimo lance: { $move }
coach-title-forced = Forçado: { $move }

coach-only-good-move =
    { $who ->
        [you] Você achou o único lance bom.
       *[other] As { NAME($who) } acharam o único lance bom.
    }
coach-only-legal-move = Era o único lance permitido.
coach-known-move = É um lance de abertura bem conhecido.
coach-sound-move = Não há nada de errado com ele.
coach-no-defence = A partida estava perdida com qualquer lance.

coach-standing-won =
    { $who ->
        [you] Xeque-mate: você venceu.
       *[other] Xeque-mate: as { NAME($who) } venceram.
    }
coach-standing-mates =
    { $who ->
        [you]
            { $moves ->
                [one] Você pode dar mate no próximo lance.
               *[other] Você pode forçar o mate em { $moves } lances.
            }
       *[other]
            { $moves ->
                [one] As { NAME($who) } podem dar mate no próximo lance.
               *[other] As { NAME($who) } podem forçar o mate em { $moves } lances.
            }
    }
coach-standing-winning =
    { $who ->
        [you] Você está ganhando.
       *[other] As { NAME($who) } estão ganhando.
    }
coach-standing-much-better =
    { $who ->
        [you] Você está muito melhor.
       *[other] As { NAME($who) } estão muito melhor.
    }
coach-standing-better =
    { $who ->
        [you] Você está um pouco melhor.
       *[other] As { NAME($who) } estão um pouco melhor.
    }
coach-standing-level = A partida está equilibrada.
coach-chances-fell =
    { $who ->
        [you] Suas chances de vitória caíram de { $was }% para { $is }%.
       *[other] As chances de vitória das { NAME($who) } caíram de { $was }% para { $is }%.
    }
coach-chances-rose =
    { $who ->
        [you] Suas chances de vitória subiram de { $was }% para { $is }%.
       *[other] As chances de vitória das { NAME($who) } subiram de { $was }% para { $is }%.
    }

coach-lost-already =
    { $who ->
        [you] Você já estava perdendo, mas havia uma tentativa melhor.
       *[other] As { NAME($who) } já estavam perdendo, mas havia uma tentativa melhor.
    }
coach-lost-already-drops =
    { $who ->
        [you] Você já estava perdendo, mas isso perde { NAME($piece, form: "the") }.
       *[other] As { NAME($who) } já estavam perdendo, mas isso perde { NAME($piece, form: "the") }.
    }
coach-still-winning =
    { $who ->
        [you] Você ainda está ganhando, mas assim fica mais difícil.
       *[other] As { NAME($who) } ainda estão ganhando, mas assim fica mais difícil.
    }

coach-can-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Agora você pode dar mate com { $move }.
               *[other] Agora você pode forçar o mate em { $moves } lances, começando com { $move }.
            }
       *[other]
            { $moves ->
                [one] Agora as { NAME($who) } podem dar mate com { $move }.
               *[other] Agora as { NAME($who) } podem forçar o mate em { $moves } lances, começando com { $move }.
            }
    }
coach-can-mate-slowly =
    { $who ->
        [you] Agora você pode forçar o mate, começando com { $move }.
       *[other] Agora as { NAME($who) } podem forçar o mate, começando com { $move }.
    }
coach-unprotected =
    { $owner ->
        [you] { NAME($piece, form: "your-capital") } em { $square } está sem proteção, e { NAME($taker, form: "the") } de { $from } pode capturá-l{ NAME($piece, form: "ending") }.
       *[other] { NAME($piece, form: "the-capital") } das { NAME($owner) } em { $square } está sem proteção, e { NAME($taker, form: "the") } de { $from } pode capturá-l{ NAME($piece, form: "ending") }.
    }
coach-worth-more =
    { $owner ->
        [you] { NAME($piece, form: "your-capital") } em { $square } pode ser capturad{ NAME($piece, form: "ending") } { NAME($taker, form: "by") } de { $from }, que vale menos.
       *[other] { NAME($piece, form: "the-capital") } das { NAME($owner) } em { $square } pode ser capturad{ NAME($piece, form: "ending") } { NAME($taker, form: "by") } de { $from }, que vale menos.
    }
coach-outnumbered =
    { $owner ->
        [you] { NAME($piece, form: "your-capital") } em { $square } não tem proteção suficiente, e { NAME($taker, form: "the") } de { $from } pode capturá-l{ NAME($piece, form: "ending") }.
       *[other] { NAME($piece, form: "the-capital") } das { NAME($owner) } em { $square } não tem proteção suficiente, e { NAME($taker, form: "the") } de { $from } pode capturá-l{ NAME($piece, form: "ending") }.
    }
coach-can-play =
    { $who ->
        [you] Agora você pode jogar { $move }.
       *[other] Agora as { NAME($who) } podem jogar { $move }.
    }
coach-can-promote =
    { $who ->
        [you] Depois de { $move }, seu peão de { $square } consegue virar dama.
       *[other] Depois de { $move }, o peão de { $square } das { NAME($who) } consegue virar dama.
    }
coach-can-win-piece =
    { $who ->
        [you] Agora você pode jogar { $move } e depois ganhar { NAME($piece, form: "the") } em { $square }.
       *[other] Agora as { NAME($who) } podem jogar { $move } e depois ganhar { NAME($piece, form: "the") } em { $square }.
    }
coach-can-win-material =
    { $who ->
        [you] Agora você pode jogar { $move }. Nos lances que prevejo, isso ganha material.
       *[other] Agora as { NAME($who) } podem jogar { $move }. Nos lances que prevejo, isso ganha material.
    }

coach-ignores-threat = Isso deixa uma ameaça sem resposta.
coach-leaves-post = { NAME($piece, form: "the-capital") } vigiava { $square } e agora saiu do posto.
coach-opens-line = Mover { NAME($piece, form: "the") } abre uma linha para { NAME($attacker, form: "the") } rival.
coach-losing-trade =
    { $who ->
        [you] { NAME($taker, form: "the-capital") } pode recapturar, então você perde { NAME($given, form: "a") } e só leva { NAME($taken, form: "a") }.
       *[other] { NAME($taker, form: "the-capital") } pode recapturar, então as { NAME($who) } perdem { NAME($given, form: "a") } e só levam { NAME($taken, form: "a") }.
    }

coach-back-rank = O rei está preso na fileira do fundo pelas próprias peças.
coach-fork = É um garfo: { NAME($piece, form: "the") } ataca { NAME($first, form: "the") } em { $first_square } e { NAME($second, form: "the") } em { $second_square } ao mesmo tempo.
coach-pin = Isso usa uma cravada: { NAME($pinned, form: "the") } em { $square } está sob ataque, pres{ NAME($pinned, form: "ending") } entre { NAME($piece, form: "the") } rival e { NAME($behind, form: "the") } aliad{ NAME($behind, form: "ending") }.
coach-pinned-guard = Isso usa uma cravada: { NAME($guard, form: "the") } em { $square } não pode recapturar, pois deixaria o próprio rei sob ataque { NAME($piece, form: "of") }.
coach-skewer = É um espeto: { NAME($piece, form: "the") } ataca { NAME($front, form: "the") } e, quando { NAME($front, form: "pronoun") } sai, captura { NAME($behind, form: "the") } que está atrás, em { $square }.
coach-discovery = É um ataque descoberto: o lance abre caminho para { NAME($piece, form: "the") }, que ataca { NAME($target, form: "the") } em { $square }.
coach-removes-guard = Isso elimina um defensor: { NAME($guard, form: "the") } protegia { NAME($target, form: "the") } em { $square }, que cai em seguida.
coach-overload = { NAME($guard, form: "the-capital") } tem tarefas demais: se recapturar, deixa de proteger { NAME($target, form: "the") } em { $square }.
coach-trapped = { NAME($target, form: "the-capital") } em { $square } fica então pres{ NAME($target, form: "ending") }: está sob ataque e não tem casa segura.

coach-missed-mate =
    { $who ->
        [you]
            { $moves ->
                [one] Você podia ter dado xeque-mate.
               *[other] Você podia ter forçado o mate em { $moves } lances.
            }
       *[other]
            { $moves ->
                [one] As { NAME($who) } podiam ter dado xeque-mate.
               *[other] As { NAME($who) } podiam ter forçado o mate em { $moves } lances.
            }
    }
coach-missed-slow-mate =
    { $who ->
        [you] Você podia ter forçado o mate.
       *[other] As { NAME($who) } podiam ter forçado o mate.
    }
coach-missed-piece =
    { $who ->
        [you] Você podia ter ganhado { NAME($piece, form: "a") }.
       *[other] As { NAME($who) } podiam ter ganhado { NAME($piece, form: "a") }.
    }
coach-missed-promotion =
    { $who ->
        [you] Você podia ter levado um peão até virar dama.
       *[other] As { NAME($who) } podiam ter levado um peão até virar dama.
    }
coach-missed-material =
    { $who ->
        [you] Você tinha um lance forte que, pelo que prevejo, ganharia material.
       *[other] As { NAME($who) } tinham um lance forte que, pelo que prevejo, ganharia material.
    }
coach-missed-fork =
    { $who ->
        [you] Você podia ter ganhado material com um garfo.
       *[other] As { NAME($who) } podiam ter ganhado material com um garfo.
    }
coach-missed-pin =
    { $who ->
        [you] Você podia ter ganhado material com uma cravada.
       *[other] As { NAME($who) } podiam ter ganhado material com uma cravada.
    }
coach-missed-skewer =
    { $who ->
        [you] Você podia ter ganhado material com um espeto.
       *[other] As { NAME($who) } podiam ter ganhado material com um espeto.
    }
coach-missed-discovery =
    { $who ->
        [you] Você podia ter ganhado material com um ataque descoberto.
       *[other] As { NAME($who) } podiam ter ganhado material com um ataque descoberto.
    }
coach-missed-defender =
    { $who ->
        [you] Você podia ter ganhado material livrando-se de um defensor.
       *[other] As { NAME($who) } podiam ter ganhado material livrando-se de um defensor.
    }
coach-missed-trap =
    { $who ->
        [you] Você podia ter prendido uma peça.
       *[other] As { NAME($who) } podiam ter prendido uma peça.
    }
coach-wrong-capturer = Capturar ali está certo, mas não com { NAME($piece, form: "this") }.
coach-missed-draw =
    { $who ->
        [you] Você podia ter salvado a partida forçando o empate.
       *[other] As { NAME($who) } podiam ter salvado a partida forçando o empate.
    }

coach-stalemates =
    { $who ->
        [you] Você não está em xeque e não tem lance. É afogamento: empate.
       *[other] As { NAME($who) } não estão em xeque e não têm lance. É afogamento: empate.
    }
coach-repeats = A mesma posição apareceu três vezes. É empate por repetição.
coach-dead-draw = Não sobrou material suficiente para dar mate, então é empate.
coach-fifty-moves = Foram cinquenta lances de cada lado sem captura nem movimento de peão, então é empate.
coach-allows-stalemate =
    { $who ->
        [you] Agora você pode forçar o empate por afogamento, começando com { $move }.
       *[other] Agora as { NAME($who) } podem forçar o empate por afogamento, começando com { $move }.
    }
coach-allows-repetition =
    { $who ->
        [you] Agora você pode forçar o empate por repetição, começando com { $move }.
       *[other] Agora as { NAME($who) } podem forçar o empate por repetição, começando com { $move }.
    }
coach-allows-perpetual =
    { $who ->
        [you] Agora você pode empatar dando xeques sem parar, começando com { $move }.
       *[other] Agora as { NAME($who) } podem empatar dando xeques sem parar, começando com { $move }.
    }
coach-allows-dead-draw =
    { $who ->
        [you] Agora você pode empatar deixando material insuficiente para o mate, começando com { $move }.
       *[other] Agora as { NAME($who) } podem empatar deixando material insuficiente para o mate, começando com { $move }.
    }
coach-allows-fifty-moves =
    { $who ->
        [you] Agora você pode empatar pela regra dos cinquenta lances, começando com { $move }.
       *[other] Agora as { NAME($who) } podem empatar pela regra dos cinquenta lances, começando com { $move }.
    }

coach-loses-castling =
    { $who ->
        [you] Você não pode mais rocar, então fica mais difícil proteger o rei.
       *[other] As { NAME($who) } não podem mais rocar, então fica mais difícil proteger o rei.
    }
coach-king-in-centre =
    { $who ->
        [you] Isso deixa seu rei no meio, onde é mais fácil atacá-lo.
       *[other] Isso deixa o rei das { NAME($who) } no meio, onde é mais fácil atacá-lo.
    }
coach-opens-shelter =
    { $who ->
        [you] Esse peão abrigava seu rei, que agora é mais fácil de atacar.
       *[other] Esse peão abrigava o rei das { NAME($who) }, que agora é mais fácil de atacar.
    }
coach-exposes-king =
    { $who ->
        [you] Agora você pode perseguir o rei com xeques, começando com { $move }.
       *[other] Agora as { NAME($who) } podem perseguir o rei com xeques, começando com { $move }.
    }

coach-early-queen =
    { $who ->
        [you] A dama sai cedo, enquanto suas peças menores ainda nem saíram.
       *[other] A dama sai cedo, enquanto as peças menores das { NAME($who) } ainda nem saíram.
    }
coach-same-piece-twice = { NAME($piece, form: "the-capital") } se move de novo, enquanto outras peças ainda não saíram.
coach-pawns-before-pieces = Isso gasta um lance com um peão, enquanto há peças esperando para sair.
coach-loses-time =
    { $who ->
        [you] Você pode atacar { NAME($piece, form: "the") } com { $move } e ganhar tempo enquanto { NAME($piece, form: "pronoun") } foge.
       *[other] As { NAME($who) } podem atacar { NAME($piece, form: "the") } com { $move } e ganhar tempo enquanto { NAME($piece, form: "pronoun") } foge.
    }
coach-trap-scholars-mate = Isso permite o mate do pastor: a dama, protegida pelo bispo, dá mate em { $square }.
coach-trap-fools-mate = Isso permite o mate do louco: a dama dá mate em { $square }, pela diagonal aberta até o rei.
coach-trap-legals-mate = O lance cai no mate de Légal: a dama era isca, e { $move } leva ao mate.
coach-trap-fried-liver = Isso permite o Ataque Fegatello: { $move } entrega um cavalo para arrastar o rei para fora.
coach-trap-blackburne-shilling = O lance cai na armadilha Blackburne Shilling: o peão era isca, e { $move } inicia um ataque forte.
coach-trap-noahs-ark = O lance cai na armadilha da Arca de Noé: { $move } espanta a dama, e depois os peões prendem o bispo.
coach-trap-elephant = O lance cai na armadilha do Elefante: após { $move }, a dama pode ser capturada, mas um xeque de bispo a recupera com uma peça de lucro.
coach-trap-lasker = O lance cai na armadilha de Lasker: { $move } dá xeque e, se o rei capturar esse peão, a dama está perdida.
coach-trap-englund = O lance cai na armadilha do Gambito Englund: { $move } crava o bispo contra o rei e ganha material.
coach-trap-petrov-copycat = O lance cai na armadilha do Imitador: { $move } dá xeque descoberto e ataca a dama.
coach-trap-damiano = O lance cai na armadilha de Damiano: { $move } dá xeque e ganha a torre ou caça o rei.

coach-loses-opposition = Isso perde a oposição: com os reis frente a frente, quem tem de jogar precisa ceder passagem.
coach-leaves-square =
    { $who ->
        [you] Agora seu rei está longe demais para alcançar o peão de { $square }.
       *[other] Agora o rei das { NAME($who) } está longe demais para alcançar o peão de { $square }.
    }
coach-gives-passed-pawn =
    { $who ->
        [you] Você fica com um peão passado em { $square }: nenhum peão inimigo pode bloqueá-lo ou capturá-lo no caminho.
       *[other] As { NAME($who) } ficam com um peão passado em { $square }: nenhum peão inimigo pode bloqueá-lo ou capturá-lo no caminho.
    }
coach-idle-king =
    { $who ->
        [you] Isso deixa seu rei fora de jogo. Com tão poucas peças, ele deveria participar.
       *[other] Isso deixa o rei das { NAME($who) } fora de jogo. Com tão poucas peças, ele deveria participar.
    }
coach-trades-when-behind =
    { $who ->
        [you] Você tem menos material, e trocar peças deixa menos recursos para reagir.
       *[other] As { NAME($who) } têm menos material, e trocar peças deixa menos recursos para reagir.
    }
coach-trades-into-pawn-ending =
    { $who ->
        [you] Isso troca as últimas peças e, só com peões, você fica pior.
       *[other] Isso troca as últimas peças e, só com peões, as { NAME($who) } ficam pior.
    }
coach-avoids-trade =
    { $who ->
        [you] Você tem mais material e deixa passar uma troca que facilitaria a vitória.
       *[other] As { NAME($who) } têm mais material e deixam passar uma troca que facilitaria a vitória.
    }

coach-line-wins =
    { $who ->
        [you] A melhor resposta é { $move }. Nos lances que prevejo, você ganha material.
       *[other] A melhor resposta é { $move }. Nos lances que prevejo, as { NAME($who) } ganham material.
    }
coach-line-even = Não perde material logo, mas havia um lance melhor. Espero esta resposta: { $move }.
coach-line-costly = Pode ganhar algum material, mas havia um lance melhor. Espero esta resposta: { $move }.
coach-lead-shrinks =
    { $who ->
        [you] Você ainda está melhor, mas com menos vantagem que antes.
       *[other] As { NAME($who) } ainda estão melhor, mas com menos vantagem que antes.
    }
coach-its-line-wins = Nos lances que prevejo, isso ganha material.
coach-its-line-holds = Deixa uma posição melhor e não perde nada nos lances que prevejo.
coach-its-line-costs = Pode custar algum material, mas deixa uma posição melhor que a do lance jogado.

coach-better-was = Era melhor jogar { $move }.
coach-it-mates =
    { $moves ->
        [one] É xeque-mate.
       *[other] Força o mate em { $moves } lances.
    }
coach-it-mates-on-back-rank =
    { $moves ->
        [one] É xeque-mate: o rei está preso na fileira do fundo.
       *[other] Força o mate na fileira do fundo em { $moves } lances.
    }
coach-it-mates-slowly = Força o xeque-mate.
coach-it-takes-free = Captura { NAME($piece, form: "a") } sem proteção.
coach-it-takes-dearer = Captura { NAME($piece, form: "a") } com { NAME($taker, form: "a") }, que vale menos.
coach-it-wins-piece = Ganha { NAME($piece, form: "the") } em { $square }.
coach-it-promotes = O peão chega à última fileira e vira outra peça.
coach-it-will-promote = O peão de { $square } segue até virar dama.
coach-it-wins-material = Nos lances que prevejo, isso ganha material.
coach-it-takes-back = Recaptura, tomando { NAME($piece, form: "the") }.
coach-it-forces-stalemate = Leva ao empate por afogamento.
coach-it-checks-for-ever = Empata dando xeques sem parar.
coach-it-repeats = Leva ao empate por repetição.
coach-it-leaves-too-little = Leva ao empate, sem material suficiente para dar mate.
coach-it-reaches-fifty-moves = Leva ao empate pela regra dos cinquenta lances.
coach-it-stops-mate = Defende contra o mate em { $square }.
coach-it-escapes = Tira { NAME($piece, form: "the") } do perigo.
coach-it-defends = Protege { NAME($piece, form: "the") } em { $square }.
coach-it-blocks-check = Bloqueia o xeque.
coach-it-blocks = Bloqueia o ataque contra { NAME($piece, form: "the") } em { $square }.
coach-it-takes-attacker = Captura quem atacava { NAME($piece, form: "the") }.
coach-it-leaves-check = Tira o rei do xeque.
coach-it-threatens-mate = Ameaça mate em { $square }.
coach-it-attacks = Ataca { NAME($piece, form: "the") } em { $square }.
coach-it-trades = É uma troca igual: { NAME($given, form: "a") } por { NAME($taken, form: "a") }.
coach-it-takes = Captura { NAME($piece, form: "the") } em { $square }.
coach-it-castles = Abriga o rei e põe uma torre em jogo.
coach-it-develops = Põe { NAME($piece, form: "a") } em jogo.
coach-it-pushes-passed-pawn = Avança um peão passado, que nenhum peão pode parar.
coach-it-takes-opposition = Ganha a oposição: os reis ficam frente a frente, e o outro lado tem de jogar.
coach-it-activates-king = Leva o rei rumo ao centro, onde ele pode ajudar.
coach-it-takes-centre = Põe um peão no centro do tabuleiro.
coach-it-takes-open-file = Põe a torre numa coluna sem peões no caminho.
coach-it-takes-otherwise = Faz a mesma captura, e é melhor fazê-la com ess{ $piece ->
        [rook] a
        [queen] a
       *[other] e
    } { NAME($piece) }.
coach-it-finds-better-square = Essa é uma casa melhor para { NAME($piece, form: "the") }.
coach-it-checks = Dá xeque.
coach-it-keeps-safe = Mantém { NAME($piece, form: "the") } a salvo.

coach-task-mate =
    { $moves ->
        [one] Ache o xeque-mate.
       *[other] Ache o mate em { $moves } lances.
    }
coach-task-stop-mate = As { NAME($side) } ameaçam mate. Impeça.
coach-task-save = { NAME($piece, form: "your-capital") } em { $square } está em perigo. Salve-{ NAME($piece, form: "ending") }.
coach-task-win-material = Ache o lance que ganha material.
coach-task-improve = Ache um lance melhor para as { NAME($side) }.
coach-try-solved = Você achou.
coach-try-continue = Isso. Agora termine.
coach-try-costly = Funciona, mas o preço é alto demais.
coach-try-no-mate =
    { $moves ->
        [one] Isso não é xeque-mate.
       *[other] Isso não força o mate em { $moves } lances.
    }
coach-try-still-mate = Isso não impede o mate.
coach-try-not-saved = Isso não salva { NAME($piece, form: "the") }.
coach-try-wins-too-little = Isso perde a melhor chance de ganhar material.
coach-try-not-best = Há um lance melhor.
coach-answer = A resposta é { $move }.

coach-look-mate =
    { $moves ->
        [one] Procure o xeque-mate.
       *[other] Você pode forçar o mate. Olhe as casas em volta do rei.
    }
coach-look-capture = Veja tudo o que você pode capturar.
coach-look-forcing = Talvez dê para ganhar material. Veja xeques, capturas e ataques.
coach-look-pawn = Procure um peão que possa virar dama.
coach-look-fork = Procure um lance que ataque duas peças de uma vez.
coach-look-pin = Procure uma peça presa na frente de outra mais importante.
coach-look-skewer = Procure duas peças na mesma linha.
coach-look-discovery = Procure uma peça sua que esteja no caminho de outra.
coach-look-defender = Procure uma peça que só tenha um defensor.
coach-look-trap = Procure uma peça que não tenha para onde fugir.
coach-look-take-back = Acabaram de capturar algo seu. Dá para recapturar?
coach-look-draw = Procure um jeito de forçar o empate.
coach-look-stop-mate = O adversário ameaça mate. Procure uma defesa.
coach-look-check = Você está em xeque. Pode mover o rei, bloquear ou capturar o atacante.
coach-look-danger = Algo seu está sob ataque. Descubra o quê.
coach-look-attack = Procure um lance que obrigue o adversário a responder.
coach-look-trade = Veja as suas capturas.
coach-look-castle = Pense em pôr seu rei em segurança.
coach-look-develop = Procure uma peça que ainda não saiu.
coach-look-king = Com tão poucas peças, seu rei pode participar.
coach-look-centre = Pense no centro do tabuleiro.
coach-look-open-file = Procure uma coluna sem peões.
coach-look-quiet = O melhor lance aqui é tranquilo. Que peça poderia estar numa casa melhor?
coach-hint-piece = Mova { NAME($piece, form: "the") } de { $square }.
coach-hint-move = Jogue { $move }.

coach-threat =
    { $who ->
        [you] Você tem uma ameaça: { $move }.
       *[other] As { NAME($who) } têm uma ameaça: { $move }.
    }
coach-threat-check =
    { $who ->
        [you] Você está em xeque, e isso vem primeiro.
       *[other] As { NAME($who) } estão em xeque, e isso vem primeiro.
    }
coach-threat-none =
    { $who ->
        [you] Não vejo ameaça sua de dar mate ou de ganhar algo de imediato.
       *[other] Não vejo ameaça das { NAME($who) } de dar mate ou de ganhar algo de imediato.
    }

coach-moment-find = Um ótimo lance
coach-moment-turn = Um ponto de virada
coach-moment-mate-allowed = Mate permitido
coach-moment-mate-missed = Um mate que escapou
coach-moment-piece-left = { NAME($piece, form: "a-capital") } ficou expost{ NAME($piece, form: "ending") }
coach-moment-piece-missed = Dava para tomar { NAME($piece, form: "a") }
coach-moment-chance-missed = Uma chance perdida
coach-moment-repeats =
    { $moves ->
        [one] O mesmo aconteceu em mais um lance.
       *[other] O mesmo aconteceu em mais { $moves } lances.
    }

coach-takeaway-clean = Partida cuidadosa
coach-advice-clean = Você não cometeu nenhum erro grande. Continue conferindo cada lance antes de jogar.
coach-takeaway-unnamed = Compare dois lances
coach-advice-unnamed = Quando vir um lance bom, procure mais um e imagine a melhor resposta a cada um.
coach-takeaway-count =
    { $moves ->
        [one] Um erro deste tipo foi o que mais pesou nesta partida.
       *[other] { $moves } erros deste tipo foram o que mais pesou nesta partida.
    }
coach-topic-hanging-pieces = Manter as peças a salvo
coach-advice-hanging-pieces = Antes de soltar uma peça, pergunte o que o adversário poderia capturar em seguida.
coach-topic-threats = Ver as ameaças
coach-advice-threats = Depois de cada lance do adversário, pergunte o que ele ataca.
coach-topic-free-pieces = Tomar peças de graça
coach-advice-free-pieces = A cada lance, veja tudo o que você pode capturar.
coach-topic-counting-trades = Calcular uma troca
coach-advice-counting-trades = Conte antes de capturar: o peão vale 1, o cavalo ou o bispo 3, a torre 5 e a dama 9.
coach-topic-stopping-mate = Impedir o mate
coach-advice-stopping-mate = Antes de jogar, veja todos os xeques que o adversário teria.
coach-topic-back-rank = Fileira do fundo
coach-advice-back-rank = Antes de tirar as torres da fileira do fundo, dê ao seu rei uma casa de fuga.
coach-topic-finding-mate = Achar o mate
coach-advice-finding-mate = Quando o outro rei tem poucas casas, examine primeiro todos os xeques.
coach-topic-forks = Garfos
coach-advice-forks = Fique de olho nas casas de onde uma peça ataca duas.
coach-topic-pins = Cravadas
coach-advice-pins = Fique de olho nas peças alinhadas com um rei ou uma dama.
coach-topic-skewers = Espetos
coach-advice-skewers = Fique de olho em rei ou dama com outra peça atrás.
coach-topic-discovered-attacks = Ataques descobertos
coach-advice-discovered-attacks = Veja o que um bispo, torre ou dama atacaria se uma peça saísse da frente.
coach-topic-defenders = Atacar o defensor
coach-advice-defenders = Quando uma peça só tem um defensor, veja se dá para capturá-lo ou desviá-lo.
coach-topic-trapped-pieces = Peças presas
coach-advice-trapped-pieces = Conte as casas seguras de toda peça cercada, sua ou do adversário.
coach-topic-forcing-lines = Ver um lance além
coach-advice-forcing-lines = Siga cada xeque, captura e ataque até o fim antes de escolher.
coach-topic-passed-pawns = Peões passados
coach-advice-passed-pawns = Quando nenhum peão pode parar um peão, conte os passos dele até a última fileira.
coach-topic-avoiding-draws = Não deixar a vitória fugir
coach-advice-avoiding-draws = Quando estiver ganhando, deixe um lance para o outro rei e não repita a posição.
coach-topic-saving-draws = Salvar o empate
coach-advice-saving-draws = Quando estiver perdendo, procure xeques sem fim ou um afogamento.
coach-topic-king-safety = Um rei seguro
coach-advice-king-safety = Faça o roque cedo e não mexa nos peões à frente do seu rei.
coach-topic-development = Desenvolver as peças
coach-advice-development = Saia com cada cavalo e bispo uma vez, para uma casa de onde não possam ser expulsos.
coach-topic-opening-traps = Armadilhas iniciais
coach-advice-opening-traps = Nos primeiros lances, vigie f7 e f2 e pense duas vezes diante de um peão de graça.
coach-topic-opposition = A oposição
coach-advice-opposition = Quando só restarem peões, encare o outro rei com uma casa no meio, para que ele tenha de ceder.
coach-topic-active-king = Usar o rei
coach-advice-active-king = Sem damas no tabuleiro, leve seu rei rumo ao centro.
coach-topic-when-to-trade = Quando trocar
coach-advice-when-to-trade = Troque peças quando estiver em vantagem e mantenha-as quando estiver em desvantagem.

coach-setup-no-king = As { NAME($side) } precisam de um rei.
coach-setup-extra-king = As { NAME($side) } só podem ter um rei.
coach-setup-pawn-on-back-rank = Um peão não pode ficar em { $square }, nem em outra casa da primeira ou da última fileira.
coach-setup-too-many-pieces = As { NAME($side) } têm mais peças do que seria possível, mesmo promovendo peões.
coach-setup-waiting-side-in-check = As { NAME($side) } estão em xeque, então a vez tem de ser delas.
coach-setup-impossible-check = Nenhum lance poderia dar todos esses xeques de uma vez.

coach-crowd-errs =
    { $tenths ->
        [one] Cerca de { $tenths } em cada 10 jogadores com rating { NUMBER($rating, useGrouping: "false") } também jogaria isso.
       *[other] Cerca de { $tenths } em cada 10 jogadores com rating { NUMBER($rating, useGrouping: "false") } também jogariam isso.
    }
coach-crowd-finds =
    { $tenths ->
        [one] Só cerca de { $tenths } em cada 10 jogadores com rating { NUMBER($rating, useGrouping: "false") } acharia isso.
       *[other] Só cerca de { $tenths } em cada 10 jogadores com rating { NUMBER($rating, useGrouping: "false") } achariam isso.
    }
coach-crowd-misses = Poucos jogadores com rating { NUMBER($rating, useGrouping: "false") } achariam isso.
coach-try-answered = Há um lance melhor. As { NAME($side) } respondem a este com { $move }.
