lesson-square-rule-tip = A diagonal do peão até a fileira de promoção liga dois cantos do quadrado dele.
lesson-square-rule-1 = Com poucas peças, a partida está no final. Imagine um quadrado grande com um canto em cada ponta da seta, do peão até a última fileira. O rei que consegue entrar nesse quadrado do peão vai alcançá-lo.
lesson-square-rule-2 = O mesmo peão, com o rei uma coluna mais longe.
lesson-square-rule-3 = O peão que não se moveu tem o passo duplo, então imagine o quadrado como se ele estivesse uma fileira adiante.

lesson-catch-pawn-tip = Entre no quadrado do peão e fique dentro enquanto ele encolhe.
lesson-catch-pawn-1 = Agora um peão preto está correndo, e a seta fina liga dois cantos do quadrado dele. Entre já nesse quadrado. Um passo na diagonal leva seu rei para o lado e para baixo num só lance.
lesson-catch-pawn-2 = Seu rei está a um passo do quadrado do peão. Entre nele.

lesson-active-king-tip = No final, leve o rei ao centro antes de avançar os peões.
lesson-active-king-1 = Só com reis e peões, o rei corre pouco risco de mate. Ele vira um lutador, tão forte quanto um cavalo. Marche com ele rumo ao peão inimigo.
lesson-active-king-2 = Capture o peão e depois leve o seu até o fim.

lesson-opposition-tip = Encare o outro rei com uma casa no meio, deixando a vez para ele.
lesson-opposition-1 = Com os reis frente a frente e uma casa no meio, quem tem de jogar precisa ceder. Diz-se que o outro tem a oposição. Encare o rei preto agora, e ele tem de deixar você passar.
lesson-opposition-1-done = As pretas têm de ir para um lado, e você avança pelo outro.
lesson-opposition-2 = As pretas cederam. Ultrapasse o rei pelo lado que ele deixou livre.
lesson-opposition-3 = Os reis estão frente a frente, mas a vez é sua. Mova o peão em vez do rei, e as pretas têm de ceder.

lesson-key-squares-tip = Rei na frente do peão. Só avance quando o rei controlar o caminho.
lesson-key-squares-1 = Este peão tem três casas-chave, lado a lado, duas fileiras à frente dele. Se seu rei chegar a qualquer uma, o peão pode promover, façam as pretas o que fizerem. Então o rei vai primeiro, e o peão espera.
lesson-key-squares-2 = Deixe o peão onde está e vá para uma casa-chave.
lesson-key-squares-3 = O rei já está numa casa-chave.

lesson-hold-pawn-tip = Fique na frente do peão. Recue em linha reta e encare o outro rei quando ele avançar.
lesson-hold-pawn-1 = Contra um peão, mantenha seu rei na frente dele. Quando tiver de ceder, recue em linha reta. Assim você ganha a oposição por qualquer lado que o outro rei venha.
lesson-hold-pawn-1-done = Por qualquer lado que o rei venha, você pode ficar na frente dele.
lesson-hold-pawn-2 = Lá vem ele. Encare-o.

lesson-rook-pawn-tip = Contra um peão da borda, corra para o canto. Se o peão for seu, não deixe o outro rei chegar lá.
lesson-rook-pawn-1 = O peão da coluna a ou h é o mais difícil de promover. Se o rei que defende chega ao canto, nada o tira de lá. Toda tentativa acaba em afogamento.
lesson-rook-pawn-2 = Chegue ao canto, ou pelo menos à coluna c, antes que fechem a passagem.
lesson-rook-pawn-3 = Agora o peão é seu. Deixe o rei de fora.

lesson-breakthrough-tip = Se um peão passa, não importa quantos você deu por isso.
lesson-breakthrough-1 = Peão passado é o que não tem peão inimigo à frente, nem na coluna dele nem nas vizinhas. Com os reis longe, vale entregar outros peões para criar um. Avance o peão do meio, depois um do lado.
lesson-breakthrough-1-done = Agora nada segura o peão da coluna a.
lesson-breakthrough-2 = Toque em cada peão, branco ou preto, que nenhum peão inimigo pode bloquear ou capturar no caminho.
lesson-breakthrough-4 = As pretas ameaçam o mesmo truque. Um lance de peão o impede.

lesson-outside-pawn-tip = Avance o peão distante para atrair o rei inimigo e corra com o seu para o outro lado.
lesson-outside-pawn-1 = Um peão passado longe dos outros pode vencer mesmo sem promover. Ele arrasta o rei inimigo para longe. Enquanto isso, o seu come os peões que ficaram para trás.
lesson-outside-pawn-2 = Cada lado tem um peão passado. O seu está mais longe dos outros peões, e é isso que vence.

lesson-queen-v-pawn-tip = Dê xeques até o rei ficar na frente do peão. Aí aproxime seu rei um passo e repita.
lesson-queen-v-pawn-1 = Contra um peão a um passo de promover, dê xeques até o rei inimigo ter de ficar na frente dele. Aqui ele já está, então o peão não pode andar. Use esse tempo para aproximar seu rei um passo.
lesson-queen-v-pawn-1-done = O peão estava bloqueado, então você teve um lance livre.
lesson-queen-v-pawn-2 = Seu rei está quase lá.
lesson-queen-v-pawn-3 = Com um peão da borda é diferente. Se sua dama mantém o rei no canto, ele fica sem lance.
lesson-queen-v-pawn-4 = O peão da coluna c ou f também tem um truque. Aonde seu rei pode ir, para que capturar o peão seja afogamento?
