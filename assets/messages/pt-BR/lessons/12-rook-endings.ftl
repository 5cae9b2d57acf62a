lesson-active-rook-tip = Ataque com sua torre. Não a deixe parada, só defendendo.
lesson-active-rook-1 = As torres são as últimas a ser trocadas, então os finais de torres são os mais comuns. A primeira regra é manter a sua ocupada. Uma torre que ataca peões vale muito mais que uma que só os defende.
lesson-active-rook-2 = A torre branca vigia a fileira onde os peões dela começam. Aqui, o jeito de entrar nessa fileira é trocar torres.
lesson-active-rook-4 = O rei também precisa ser ativo.

lesson-cut-off-tip = Use a torre como muro, numa coluna ou fileira, para manter o rei inimigo longe do peão.
lesson-cut-off-1 = O rei não pode cruzar uma linha que uma torre vigia: ele está cortado. Ponha sua torre numa coluna entre o rei inimigo e o seu peão. Aí ele só pode assistir.
lesson-cut-off-2 = Uma fileira também serve. Vigie a fileira em que o peão está, para que o rei dele não possa segui-lo. Se ele correr sozinho, sua torre o captura.

lesson-behind-pawn-tip = Ponha sua torre atrás do peão passado, seu ou do rival.
lesson-behind-pawn-1 = Lugar de torre é atrás do peão passado, seja de quem for. A cada passo do peão, a torre atrás dele ganha espaço. A torre na frente dele perde espaço.
lesson-behind-pawn-2 = Agora o peão é das pretas. A regra é a mesma.

lesson-rook-v-pawn-tip = Torre atrás do peão, e rei de volta o mais rápido que puder.
lesson-rook-v-pawn-1 = A torre em geral pode se entregar por um peão, mas isso só empata. Para vencer, seu rei tem de ajudar. Mantenha a torre atrás do peão e corra com o rei na direção dele.
lesson-rook-v-pawn-2 = Aqui seu rei está bem longe.
lesson-rook-v-pawn-3 = Esta você não consegue vencer, então trate de não perder.

lesson-lucena-tip = Torre na quarta fileira. Saia com o rei na direção dela e bloqueie o último xeque.
lesson-lucena-1 = Esta é a posição de Lucena, que é ganha. Seu rei precisa de abrigo contra os xeques ao sair da frente do peão. Ponha a torre na quarta fileira para bloqueá-los depois: isso se chama construir a ponte.
lesson-lucena-2 = Seu rei desceu até a quinta fileira. Agora termine a ponte: bloqueie o xeque com a torre.
lesson-lucena-2-done = Os xeques acabaram, e o peão vai promover.
lesson-lucena-3 = A torre está no lugar. Saia com o rei.
lesson-lucena-4 = O rei inimigo está perto demais. Primeiro afaste-o com um xeque.

lesson-philidor-tip = Segure sua terceira fileira. Quando o peão pisar nela, vá para o outro extremo e dê xeques por trás.
lesson-philidor-1 = Com um peão a menos, ainda dá para empatar: esta é a posição de Philidor. Mantenha o rei na frente do peão e a torre na sua terceira fileira. O rei inimigo não pode cruzá-la.
lesson-philidor-2 = O peão avançou, então o rei preto perdeu o abrigo contra os xeques. Leve sua torre lá para cima, pronta para dar xeques por trás.
lesson-philidor-3 = As pretas ameaçam mate. Comece os xeques.

lesson-rook-skewer-tip = Com um peão na sétima, procure um xeque ou um espeto que liberte sua torre.
lesson-rook-skewer-1 = Sua torre está presa na frente do próprio peão, mas o rei preto se afastou. Leve a torre pela fileira até h8. Se as pretas capturarem o peão, um xeque espeta rei e torre.
lesson-rook-skewer-2 = Tire sua torre dando xeque. As pretas têm de responder, e o canto fica livre para o seu peão.
lesson-rook-skewer-3 = Agora defenda. As pretas ameaçam o mesmo espeto, então leve seu rei para onde ele não funcione.

lesson-rook-trade-tip = Antes de trocar torres, calcule quem venceria só com reis e peões.
lesson-rook-trade-1 = Trocar as torres deixa um final de peões, e não tem volta. Calcule esse final antes. Aqui seu peão ficaria fora do alcance do rei.
lesson-rook-trade-2 = Suponha que uma troca deixasse esta posição.
lesson-rook-trade-5 = Aqui você perderia trocando as torres. Mantenha-as.
