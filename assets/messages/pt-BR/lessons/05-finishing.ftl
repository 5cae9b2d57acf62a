lesson-ladder-tip = Uma torre é o muro, e a outra dá xeque. Se o rei chegar perto, leve-as para longe dele.
lesson-ladder-1 = Duas torres dão mate empurrando o rei até a borda. Uma vigia uma fileira como um muro, enquanto a outra dá xeque na seguinte. Depois elas trocam de função.
lesson-ladder-1-done = Cada xeque empurrou o rei uma fileira para trás, até não sobrar nenhuma.
lesson-ladder-2 = Esses xeques alternados se chamam escada. Deixe onde está a torre que é o muro e dê xeque com a outra.
lesson-ladder-3 = O rei está perto das suas torres. Leve-as antes para o outro lado do tabuleiro.
lesson-ladder-4 = A escada também funciona de lado.

lesson-queen-box-tip = Mantenha a dama a um salto de cavalo do rei. Com ele na borda, deixe-lhe um lance e traga seu rei.
lesson-queen-box-1 = A dama sozinha não dá mate, mas pode prender o rei numa caixa. Ponha-a a um salto de cavalo dele, e a caixa diminui sem um único xeque.
lesson-queen-box-1-done = O rei não pode cruzar a coluna nem a fileira da dama. São as paredes da caixa dele.
lesson-queen-box-2 = O rei recuou. Siga-o e fique a um salto de cavalo.
lesson-queen-box-3 = O rei está na borda. Veja como sobrou pouco espaço.
lesson-queen-box-4 = Pare! Pôr a dama a um salto de cavalo agora seria afogamento. Deixe-a ali e leve seu rei na direção do outro.

lesson-no-stalemate-tip = Se não for xeque, conte antes as casas do rei.
lesson-no-stalemate-1 = Com uma vantagem enorme, o jeito mais fácil de estragar tudo é o afogamento. Antes de todo lance que não seja xeque, confira se o inimigo ainda tem lance.
lesson-no-stalemate-2 = Dama para f7 seria afogamento. Deixe uma casa para o rei e chegue mais perto.
lesson-no-stalemate-3 = Uma nova dama deixaria as pretas sem lance. O que mais um peão pode virar?
lesson-no-stalemate-6 = Agora você está perdendo, então o afogamento seria a salvação. Seu rei não tem lance. Faça as pretas capturarem sua torre.
lesson-no-stalemate-6-done = Se o rei capturar a torre, você fica sem lance legal. Ele não tem outra saída do xeque.

lesson-queen-mate-tip = Encolha a caixa com a dama, mas deixe sempre um lance ao rei. Depois traga o seu rei e dê mate.
lesson-queen-mate-1 = Agora junte tudo. Encolha a caixa até o rei ficar na borda, traga o seu rei e dê mate. Peça uma dica sempre que travar.
lesson-queen-mate-2 = O rei está preso na borda. O seu rei precisa de mais um passo.

lesson-rook-finish-tip = Ponha os reis frente a frente e dê xeque pela borda.
lesson-rook-finish-1 = A torre precisa de mais ajuda que a dama. Ela dá mate num rei na borda quando os reis estão frente a frente, com uma casa no meio. Aí seu rei cobre todas as casas na frente do outro.
lesson-rook-finish-2 = Os reis ainda não estão frente a frente. Vigie a coluna h com a torre, e o rei preto terá de ficar de frente para o seu.
lesson-rook-finish-3 = Com o rei rival no canto, o seu não precisa ficar bem de frente. Aproxime-o, pela coluna ao lado da dele.

lesson-rook-mate-tip = Encolha a caixa quando for seguro. Se não, aproxime seu rei ou espere com um lance curto de torre.
lesson-rook-mate-1 = A torre também faz uma caixa, mas o rei preto pode atacar a torre. Aproxime-a dele uma casa, até onde o seu rei ainda a proteja.
lesson-rook-mate-2 = A caixa ainda não pode encolher sem perder a torre. Chegue mais perto e mantenha-a protegida.

lesson-trade-down-tip = Em vantagem? Troque peças e mantenha os peões.
lesson-trade-down-1 = Muitas vezes, “peça” quer dizer cavalo, bispo, torre ou dama, e não peão. Quando tiver uma peça a mais, troque as outras. Seu cavalo extra pesa mais conforme o tabuleiro esvazia.
lesson-trade-down-1-done = As pretas não têm mais peça para criar problemas.
lesson-trade-down-2 = As damas são o que mais importa. Depois de trocá-las, as pretas mal podem ameaçar seu rei.

lesson-piece-up-tip = Vá com o rei na frente. Deixe a peça extra vigiar casas e nunca troque seu último peão.
lesson-piece-up-1 = Um bispo ou um cavalo sozinho não dá mate, então você vence fazendo uma dama. Avance o rei, use a peça extra para ganhar peões e promova um dos seus.
lesson-piece-up-2 = É por isso que você deve manter um peão.
lesson-piece-up-4 = O rei preto ataca seu último peão. Se ele o capturar, a partida empata, então proteja-o.

lesson-stay-alert-tip = Quanto maior a sua vantagem, mais vale perguntar qual é a ameaça.
lesson-stay-alert-1 = Quem está perdendo prepara armadilhas, e quem está ganhando para de procurá-las. Aqui você está bem na frente. Ache a ameaça das pretas antes de qualquer outra coisa.
lesson-stay-alert-2 = Um cavalo pode atacar seu rei e sua dama de uma vez. Veja aonde ele vai.
