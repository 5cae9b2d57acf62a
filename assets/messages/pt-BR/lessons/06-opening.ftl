lesson-centre-tip = Comece com um peão no centro. Ele vigia casas ali e libera um bispo e a dama.
lesson-centre-1 = Toda partida começa assim, com as brancas jogando, e os primeiros lances se chamam abertura. Comece lutando pelo centro, as quatro casas do meio. De lá, as peças alcançam todas as partes do tabuleiro.
lesson-centre-1-done = O peão ocupa o centro e abriu linhas para as peças atrás dele.
lesson-centre-2 = A abertura gira em torno destas quatro casas.
lesson-centre-3 = De pretas, garanta a sua parte.
lesson-centre-4 = As pretas gastaram um lance na borda. Ponha um segundo peão no centro.

lesson-develop-tip = Cavalos rumo ao centro, depois os bispos.
lesson-develop-1 = Suas peças começam na fileira mais perto de você, a sua fileira do fundo. Desenvolver uma peça é tirá-la de lá, cavalos e bispos primeiro. Lugar de cavalo é perto do centro, não na borda.
lesson-develop-2 = Uma peça que ainda está na casa inicial não foi desenvolvida. Toque em cada cavalo e bispo seu que não se moveu.
lesson-develop-3 = Agora o bispo. Dê a ele uma diagonal aberta, numa casa onde não possa ser capturado.

lesson-castle-early-tip = Tire as peças entre o rei e uma torre e faça o roque antes da troca dos peões centrais.
lesson-castle-early-1 = Os peões centrais costumam ser os primeiros a ser trocados, então o rei que fica atrás deles logo passa aperto. Faça o roque nos primeiros dez lances, mais ou menos. Ele esconde o rei e põe uma torre em jogo.
lesson-castle-early-2 = Ainda há uma peça entre seu rei e a torre de h8.
lesson-castle-early-4 = Este rei ficou no meio. Comece com um xeque e faça-o pagar por isso.
lesson-castle-early-6 = O seu rei ainda está no meio. Procure o xeque que vem aí.

lesson-each-piece-once-tip = Mova cada cavalo e bispo uma vez antes de mover algum deles de novo.
lesson-each-piece-once-1 = A abertura é uma corrida para pôr as peças em jogo. Mover sempre a mesma peça, ou avançar peões na borda, perde essa corrida. Se não houver nada atacado nem de graça, traga uma peça nova.
lesson-each-piece-once-2 = Ache quem ainda não saiu.
lesson-each-piece-once-4 = Uma peça de graça importa mais que desenvolver. Procure uma primeiro, mesmo na abertura.
lesson-each-piece-once-5 = E uma peça atacada tem de se mover de novo.

lesson-guard-centre-tip = Procure o lance que faz duas coisas: protege e desenvolve.
lesson-guard-centre-1 = Muitas vezes seu peão central é atacado já no segundo lance. A melhor resposta o protege e desenvolve uma peça ao mesmo tempo. Você está de pretas.
lesson-guard-centre-2 = Agora é o seu peão de e4 que um cavalo ataca.

lesson-early-queen-tip = Primeiro veja o que a dama ataca. Depois expulse-a com um lance que desenvolva.
lesson-early-queen-1 = A dama que sai cedo vira alvo, porque tem de fugir de toda peça mais barata. Ataque-a enquanto desenvolve, e seu lance sai de graça.
lesson-early-queen-1-done = Seu cavalo saiu, e as pretas têm de gastar outro lance com a dama.
lesson-early-queen-2 = Mas olhe antes de expulsar. Esta dama ataca seu peão de e5 e o capturaria com xeque.
lesson-early-queen-4 = As pretas atacaram a dama sem olhar. Mostre o que ela ameaçava.

lesson-weak-f7-tip = Conte os atacantes de f7 e f2 até fazer o roque.
lesson-weak-f7-1 = No início, só o rei preto protege f7 e só o rei branco protege f2, então esses são os pontos fracos. O cavalo e o bispo brancos atacam f7. Bloqueie a diagonal do bispo.
lesson-weak-f7-1-done = O peão bloqueia o bispo e abre uma linha para o seu.
lesson-weak-f7-2 = Agora você está de brancas, e as pretas ignoraram a ameaça. Capture em f7 com o cavalo. De lá ele ataca duas peças, e o rei não pode capturá-lo.
lesson-weak-f7-3 = Desta vez você pode rocar, o que traz a torre para proteger f7.
lesson-weak-f7-4 = As brancas tentam o mesmo ataque, mas agora não há cavalo no caminho da sua dama. O cavalo branco está seguro?

lesson-copycat-tip = Antes de capturar um peão central, veja se a dama inimiga pode se alinhar com seu rei.
lesson-copycat-1 = As pretas imitaram seus primeiros lances, o que só funciona até você dar xeque. Quando seu cavalo sai da frente, a dama atrás dele dá xeque. Ache a casa de onde o cavalo também ataca a dama preta.
lesson-copycat-1-done = As pretas tiveram de responder ao xeque, e não deu tempo de salvar a dama.
lesson-copycat-2 = De pretas, não imite. Expulse o cavalo primeiro e capture em e4 depois.
lesson-copycat-3 = Você capturou cedo demais, e seu cavalo está atacado. Se ele fugir, você perde a dama. Ponha-a onde sirva de escudo ao rei.

lesson-f-pawn-trap-tip = Mover cedo o peão f convida a um xeque de dama pelo lado.
lesson-f-pawn-trap-1 = As pretas protegeram o peão de e5 com o peão f e depois capturaram seu cavalo. Isso abriu a diagonal até o rei. Agora um xeque de dama ganha muito mais do que você deu.
lesson-f-pawn-trap-1-done = Esta é a armadilha de Damiano. Você deu um cavalo e ganhou uma torre e dois peões.
lesson-f-pawn-trap-2 = Se cair aqui de pretas, não capture o cavalo. Em vez disso, ataque-o com a dama.
lesson-f-pawn-trap-3 = As brancas podem cometer o mesmo erro.

lesson-legal-tip = Dama de graça na abertura pode ser isca. Veja os xeques do adversário antes de capturar.
lesson-legal-1 = As pretas acabam de capturar sua dama, que você deixou ali de propósito. Seu bispo e os dois cavalos bastam. Comece com um xeque no ponto fraco, f7.
lesson-legal-1-done = Este é o mate de Légal, nome de um jogador francês. Um bispo e dois cavalos prendem o rei.
lesson-legal-2 = Você está de pretas. Pode capturar uma dama ou um cavalo, e com um deles você leva mate.
lesson-legal-3 = A armadilha nem sempre funciona. Aqui você tem um cavalo em c6, e as brancas erraram a conta.

lesson-bait-tip = Quando um bom jogador oferecer um peão, pergunte por quê antes de capturar.
lesson-bait-1 = Um peão que parece de graça pode ser isca. As brancas tomaram um em d5, pois recapturar com o cavalo expõe sua dama ao bispo. Recapture mesmo assim: depois, um xeque de bispo ganha a dama branca também.
lesson-bait-1-done = Esta é a armadilha do Elefante. No fim das capturas, você fica com uma peça a mais por um peão.
lesson-bait-2 = As brancas tomaram um peão em e5 e outro em f7. Esta é a armadilha Blackburne Shilling. Termine com mate: o rei branco está preso pelas próprias peças.
lesson-bait-3 = De brancas, deixe o peão de e5 em paz. Só capture o cavalo preto com o seu, uma troca igual.
lesson-bait-4 = Esta é a armadilha Englund. As brancas se agarraram a um peão e esqueceram a fileira do fundo.
lesson-bait-5 = Você está de brancas, com a torre atacada. Atacar a dama com o bispo é cair na armadilha. Mova um cavalo, para que a sua dama proteja a torre.
