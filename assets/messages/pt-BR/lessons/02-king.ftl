lesson-check-tip = Ache o rei, depois ache uma linha que leve até ele.
lesson-check-1 = Um ataque ao rei se chama xeque. Mova sua torre para que ela mire o rei preto.
lesson-check-1-done = Isso é xeque. Agora as pretas têm de salvar o rei antes de qualquer outra coisa.
lesson-check-2 = O cavalo também dá xeque. Procure uma casa a um salto do rei.
lesson-check-5 = Duas diagonais levam ao rei, mas só uma está aberta.

lesson-step-away-tip = Olhe todas as casas em volta do rei e ache uma segura.
lesson-step-away-1 = Quando seu rei está em xeque, você tem de tirá-lo do xeque na hora. Há três jeitos. O primeiro é ir para uma casa que não esteja atacada.
lesson-step-away-2 = Recuar pela linha do xeque não adianta. O bispo ainda o atacaria ali.

lesson-block-check-tip = Siga a linha do atacante até seu rei. Quem pode ficar nela?
lesson-block-check-1 = A segunda saída é pôr uma peça sua entre o atacante e o seu rei. Aqui o rei não pode se mover, então bloqueie com o bispo, numa casa em que o rei o proteja.
lesson-block-check-2 = Várias peças podem bloquear. Use uma barata, de poucos pontos, porque o bispo pode capturá-la.

lesson-take-checker-tip = Alguma peça sua pode capturar a que dá xeque?
lesson-take-checker-1 = A terceira saída muitas vezes é a melhor: capturar a peça que dá xeque. Procure sempre esta primeiro.
lesson-take-checker-2 = O cavalo salta, então o xeque dele não pode ser bloqueado. Capture-o ou fuja.
lesson-take-checker-3 = O rei também pode capturar, se nada proteger o atacante.

lesson-into-check-tip = Imagine o tabuleiro depois do seu lance. Seu rei está atacado?
lesson-into-check-1 = Você nunca pode fazer um lance que deixe seu próprio rei atacado. Por isso o rei não pode ir para uma casa atacada, nem ficar colado no outro rei.
lesson-into-check-2 = A torre protege o cavalo, então seu rei não pode capturá-lo.
lesson-into-check-3 = Sua torre serve de escudo ao rei. Ela só pode ir aonde continue fazendo isso, ou capturar o atacante.
lesson-into-check-4 = Só uma das duas peças pretas ao lado do seu rei pode ser capturada.

lesson-mate-tip = Dê xeque e pergunte: ele pode fugir, bloquear ou capturar?
lesson-mate-1 = Um xeque sem saída é xeque-mate, ou só mate. Ele vence a partida na hora. Este rei está preso pelos próprios peões.
lesson-mate-1-done = O rei não pode sair da fileira, e nada pode bloquear ou capturar. Você venceu.
lesson-mate-2 = Uma torre já vigia a fileira na frente do rei: ela ataca essas casas, então ele não pode pisar nelas. Dê xeque com a outra.
lesson-mate-3 = Antes de procurar o mate, veja para onde o rei poderia fugir.

lesson-queen-kiss-tip = Leve a dama para junto do rei, numa casa que uma peça amiga proteja.
lesson-queen-kiss-1 = A dama bem na frente de um rei na borda cobre, ou ataca, todas as casas aonde ele poderia ir. Ela precisa de um ajudante que a proteja, senão o rei a captura.
lesson-queen-kiss-1-done = O rei não tem casa e não pode capturar uma peça protegida.
lesson-queen-kiss-2 = O bispo ajuda de longe. Ache a casa que as suas duas peças atacam.

lesson-stalemate-tip = Sem lance e em xeque é mate. Sem lance e sem xeque é afogamento.
lesson-stalemate-1 = Lance legal é o que as regras permitem. Se quem tem a vez não tem nenhum e não está em xeque, é afogamento, e a partida empata: ninguém vence. Aqui a vez é das pretas.
lesson-stalemate-2 = Primeiro veja se o rei está atacado. Depois procure um lance.
lesson-stalemate-3 = O rei não é a única peça que talvez possa se mover.
lesson-stalemate-6 = Aqui alguns lances de dama causam afogamento. Escolha um lance que ataque o rei.

lesson-castling-tip = Não dá para rocar estando em xeque, entrando em xeque ou passando por casa atacada.
lesson-castling-1 = Uma vez por partida, você pode mover o rei duas casas na direção de uma torre, e ela pula por cima dele. Isso é fazer o roque, ou rocar. Nenhum dos dois pode ter se movido, e as casas entre eles devem estar vazias.
lesson-castling-1-done = Seu rei está seguro atrás dos peões, e a torre está pronta para jogar.
lesson-castling-2 = Você também pode rocar com a torre mais distante. O rei anda as mesmas duas casas na direção dela.
lesson-castling-3 = Você não pode rocar estando em xeque, nem se o rei for passar por uma casa atacada ou parar nela. Aqui, nem seu rei nem sua torre se moveram.
lesson-castling-5 = Nem seu rei nem sua torre se moveram. Só importa a segurança do rei, não a da torre.

lesson-promotion-tip = Escolha a dama, a menos que veja um motivo contra.
lesson-promotion-1 = O peão que chega ao outro lado é promovido: vira dama, torre, bispo ou cavalo. Quase sempre você vai querer a dama.
lesson-promotion-2 = Este peão está bloqueado, mas pode promover capturando.
lesson-promotion-4 = O rei preto está ao lado de g8 e poderia capturar na hora uma nova dama ali. Promova o outro peão.
lesson-promotion-5 = Corra! O rei está longe demais para alcançar seu peão.
lesson-promotion-6 = Uma nova dama não daria xeque aqui. Promova para a peça que dá.

lesson-en-passant-tip = Só vale logo depois de um passo duplo, e só de peão contra peão.
lesson-en-passant-1 = Quando um peão usa o passo duplo e para bem ao lado do seu, você pode capturá-lo como se ele tivesse andado só uma casa. Isso se chama en passant. Tem de ser logo no lance seguinte.
lesson-en-passant-1-done = Seu peão para na casa que o peão preto pulou.
lesson-en-passant-2 = Mova seu peão na diagonal, para a casa vazia atrás do peão preto.
lesson-en-passant-3 = Repare quanto o peão preto andou.

lesson-draws-tip = Outros empates: a mesma posição três vezes, ou cinquenta lances de cada lado sem captura nem lance de peão.
lesson-draws-1 = A partida também empata quando nenhum lado tem o bastante para dar mate. Contra um rei sozinho, um bispo ou um cavalo não basta. Um peão basta, porque pode ser promovido.
lesson-draws-2 = Pense no que o peão pode virar.
lesson-draws-5 = Aquele peão está para virar dama. Capture-o, mesmo perdendo o bispo. Aí as pretas ficam sem ter com que vencer.
lesson-draws-6 = Posição é onde todas as peças estão, e de quem é a vez. Se a mesma aparece três vezes, a partida empata. Você está perdendo, então siga dando xeque com a dama.
lesson-draws-6-done = O rei não consegue fugir dos xeques, então a posição vai se repetir.
