lesson-rook-tip = A torre anda em linha reta e não pode saltar.
lesson-rook-1 = Sua peça branca é uma torre. Ela anda quantas casas quiser em linha reta: para cima, para baixo ou para os lados. Ela toma, ou captura, uma peça inimiga parando na casa dela.
lesson-rook-2 = Um lance não faz curva. Vá primeiro para o lado, depois para cima.
lesson-rook-3 = As peças pequenas são peões. A torre tem de parar antes dos seus, os brancos, mas pode capturar o preto. Toque em cada casa aonde ela pode ir.

lesson-bishop-tip = O bispo anda pelas diagonais, então fica sempre em casas da mesma cor.
lesson-bishop-1 = O bispo anda quantas casas quiser por uma linha inclinada, chamada diagonal. Por isso fica em casas da mesma cor a partida inteira.
lesson-bishop-2 = Siga uma diagonal até o primeiro peão. De lá sai outra diagonal.
lesson-bishop-6 = Você começa a partida com dois bispos: um nas casas claras e outro nas escuras. Capture cada peão com o bispo que o alcança.

lesson-queen-tip = A dama anda reto ou na diagonal, até onde o caminho estiver livre.
lesson-queen-1 = A dama anda como a torre ou como o bispo, conforme precisar. Por isso é a sua peça mais forte.
lesson-queen-2 = Capture o peão mais próximo pela diagonal. Depois escolha uma reta ou uma diagonal para chegar aos outros.
lesson-queen-3 = Uma peça ataca um inimigo quando poderia capturá-lo no próximo lance. Toque em cada peão que sua dama ataca.

lesson-knight-tip = Duas casas numa direção, depois uma para o lado.
lesson-knight-1 = O cavalo anda em L: duas casas em linha reta, depois uma para o lado. É a única peça que pode saltar sobre as outras.
lesson-knight-2 = Cada peão está a um salto do anterior. Todo salto leva o cavalo de uma casa clara para uma escura, ou de uma escura para uma clara.
lesson-knight-3 = No canto, o cavalo só tem dois lances. Os peões ao lado não o atrapalham.
lesson-knight-4 = No meio do tabuleiro, o cavalo tem oito lances. Eles formam um círculo em volta dele.

lesson-pawn-tip = Os peões andam reto para a frente e capturam na diagonal.
lesson-pawn-1 = Seus peões andam uma casa para a frente, tabuleiro acima, e nunca voltam. Eles capturam de outro jeito: uma casa na diagonal, para a frente. Capture o cavalo assim.
lesson-pawn-2 = Na primeira vez que se move, o peão pode andar uma casa ou duas. Andar duas é o passo duplo. Este peão ainda não se moveu.
lesson-pawn-3 = O peão não pode capturar o que está bem na frente dele. Isso o bloqueia.
lesson-pawn-4 = Você só tem dois lances. Comece com o passo duplo e depois capture o cavalo.

lesson-king-tip = Um passo de cada vez, e nunca para o perigo.
lesson-king-1 = O rei anda uma casa em qualquer direção. O jogo todo gira em torno de protegê-lo, então ele nunca pode pisar onde um inimigo poderia capturá-lo.
lesson-king-2 = Os peões pretos andam tabuleiro abaixo. As listras mostram as casas que eles atacam ao lado do seu rei.
lesson-king-3 = A torre e o peão impedem seu rei de pisar em algumas casas.
lesson-king-5 = Um peão protege o outro: ele poderia recapturar, ou seja, capturar quem capturar o amigo dele. Seu rei tem de capturar o defensor primeiro.

lesson-squares-tip = Primeiro a letra, embaixo; depois o número, na lateral.
lesson-squares-1 = Cada linha vertical é uma coluna, com uma letra de “a” até “h”. Cada linha horizontal é uma fileira, de 1 a 8. O nome da casa junta as duas: toque em e4.
lesson-squares-2 = A coluna c é a que tem a letra c embaixo. Suba por ela até a fileira 6: toque em c6.
lesson-squares-3 = Toque em dois cantos: a1 e h8.
lesson-squares-4 = Toque em f3 e f7. Elas ficam na mesma coluna.
lesson-squares-5 = Toque em b5 e g5. Elas ficam na mesma fileira.
lesson-squares-6 = Toque em d2, h4 e c7.

lesson-captures-tip = Antes de parar numa casa, pergunte quem poderia capturar você ali.
lesson-captures-1 = As pretas também podem capturar suas peças. O peão de d5 está protegido: se você o capturar, o peão de e6 captura você. Capture o defensor primeiro.
lesson-captures-2 = Nenhuma peça preta protege a outra, então capture-as conforme chegar a elas.
lesson-captures-3 = Uma peça está protegida quando outra da mesma cor poderia recapturar na casa dela. Toque em cada peça preta que protege o cavalo.

lesson-worth-tip = Peão 1, cavalo 3, bispo 3, torre 5, dama 9.
lesson-worth-1 = Os jogadores contam em pontos: o peão vale 1, o cavalo ou o bispo 3, a torre 5 e a dama 9. Seu cavalo pode capturar uma de duas peças, então escolha o prêmio maior.
lesson-worth-1-done = A torre vale 5 pontos, e o peão só 1.
lesson-worth-2 = Some cada lado. Os reis nunca entram na conta, porque nunca são capturados.

lesson-pawn-race-tip = Antes de começar, conte de quantos lances cada lado precisa.
lesson-pawn-race-1 = Agora você e as pretas se revezam, e nesta corrida vence o primeiro peão a chegar ao outro lado. Avançar um peão é movê-lo para a frente. Avance o que tem o caminho mais curto.
lesson-pawn-race-2 = Um dos seus peões está para ser bloqueado. Corra com o outro.
lesson-pawn-race-3 = Capturar um peão também deixa você um passo mais perto.
lesson-pawn-race-4 = Deixe as pretas capturarem um peão seu, para abrir caminho para outro.

lesson-stop-pawns-tip = Ache o peão mais perigoso e vá atrás dele.
lesson-stop-pawns-1 = Estes peões pretos correm para a parte de baixo do tabuleiro. Capture todos antes que um chegue lá. Cuide primeiro do que está mais perto do fim.
lesson-stop-pawns-2 = Ainda não dá para capturar nenhum. Ache o peão mais perto da borda de baixo e leve sua torre à coluna dele.
