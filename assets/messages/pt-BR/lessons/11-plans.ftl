lesson-worst-piece-tip = Sem ameaças nem capturas? Melhore a peça que faz menos.
lesson-worst-piece-1 = Quando não há nada para capturar nem para impedir, você precisa de um plano. O mais simples é achar a peça que faz menos e dar a ela uma casa melhor. Seu cavalo está parado na borda.
lesson-worst-piece-2 = Veja como o cavalo faz pouco na borda. No centro ele teria oito lances.
lesson-worst-piece-3 = Algumas peças ainda nem jogaram. São as piores.
lesson-worst-piece-6 = No final, a peça parada costuma ser o rei.

lesson-open-file-tip = Lugar de torre é em coluna sem peões.
lesson-open-file-1 = Uma coluna sem peões está aberta. As torres precisam de colunas abertas, como os bispos de diagonais. Ponha a sua lá antes das pretas.
lesson-open-file-2 = Duas torres na mesma coluna se protegem. Suba a primeira, para dar lugar à segunda.

lesson-seventh-rank-tip = Use a coluna aberta para pôr uma torre entre os peões inimigos.
lesson-seventh-rank-1 = Uma coluna aberta leva à fileira onde os peões inimigos começam. Os jogadores a chamam de sétima fileira, contando do seu próprio lado. Ali a torre ataca peões e prende o rei.
lesson-seventh-rank-2 = Duas torres ali podem dar mate sozinhas. Capture os peões pela fileira, sempre com xeque.

lesson-outpost-tip = Procure uma casa que os peões inimigos deixaram para trás e ponha um cavalo nela.
lesson-outpost-1 = Posto avançado é uma casa na metade inimiga que um peão seu protege e que nenhum peão inimigo jamais pode atacar. É muito difícil expulsar um cavalo dali.
lesson-outpost-2 = Os peões d e f das pretas avançaram demais e já não podem vigiar uma certa casa.

lesson-weak-pawns-tip = Ache o peão que nenhum peão pode proteger e ataque-o com mais peças.
lesson-weak-pawns-1 = Um peão sem peão amigo em nenhuma coluna vizinha está isolado. Não há peão ali para protegê-lo, então sobra para as peças. Isso faz dele um bom alvo.
lesson-weak-pawns-2 = A torre já o ataca. Traga um segundo atacante.

lesson-passed-pawn-tip = Avance seu peão passado e bloqueie o do rival.
lesson-passed-pawn-1 = O peão passado fica mais forte a cada passo, porque uma peça inimiga tem de ficar de olho nele. Avance o seu quando for seguro. Pare o do adversário ficando na frente dele.
lesson-passed-pawn-2 = O cavalo é o melhor bloqueador, pois o peão não atrapalha os saltos dele.

lesson-king-shelter-tip = Conte os atacantes perto do seu rei e traga o mesmo número de defensores.
lesson-king-shelter-1 = Os peões na frente do seu rei são os muros dele e não podem voltar, então só mova um quando for preciso. Aqui é preciso. A dama e o cavalo pretos miram h2.

lesson-open-the-king-tip = Só sacrifique quando enxergar as peças que virão depois.
lesson-open-the-king-1 = Quando você tem mais peças perto do rei do que ele tem defensores, um sacrifício pode arrancar os peões dele. Entregue o bispo capturando em h7. Seu cavalo e sua dama vêm depois.
lesson-open-the-king-1-done = Este é o presente de grego. Você ameaça mate em h7, e as pretas não têm boa resposta.
lesson-open-the-king-2 = Só uma torre ainda vigia a fileira do fundo das pretas. Sacrifique a dama para trazê-la aonde você possa capturá-la.

lesson-bring-more-tip = Antes de dar xeque, pergunte se mais um atacante decidiria.
lesson-bring-more-1 = A dama sozinha só dá xeques. O ataque funciona quando uma segunda peça se junta a ela. Procure um lance que não seja xeque nem captura, mas traga outra peça e ameace mate.
lesson-bring-more-2 = Ache o lance que ameaça mate, para que o adversário tenha de entregar material para impedi-lo.
