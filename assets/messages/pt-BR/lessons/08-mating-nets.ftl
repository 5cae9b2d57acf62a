lesson-back-rank-tip = Conte os defensores da fileira do fundo, como faria em qualquer captura.
lesson-back-rank-1 = A fileira em que o rei começa é a fileira do fundo dele. Depois do roque, os próprios peões podem prendê-lo ali, como num corredor. Aqui uma torre a vigia, mas você tem dois atacantes.
lesson-back-rank-2 = Quando acaba em mate, não importa o que você entrega.

lesson-luft-tip = Antes de tirar uma torre da fileira do fundo, veja se seu rei tem saída.
lesson-luft-1 = O remédio para o mate do corredor é um pequeno lance de peão. Ele dá um respiro ao rei: uma casa por onde sair. Sua torre deixou a fileira do fundo, então faça esse lance agora.
lesson-luft-1-done = Agora um xeque de torre é só um xeque.
lesson-luft-2 = Aquele peão parece de graça.

lesson-battery-tip = Alinhe a dama na frente de um bispo ou torre, mirando uma casa ao lado do rei.
lesson-battery-1 = Duas peças alinhadas na mesma coluna ou diagonal são uma bateria. A de trás protege a da frente, aonde quer que ela vá nessa linha. Mande a dama até o fim da linha.
lesson-battery-2 = Monte você uma bateria. Ponha a dama na diagonal do bispo, para que os dois mirem h7.

lesson-smothered-tip = Se o rei tem uma só casa livre, force uma peça dele a ocupá-la.
lesson-smothered-1 = Um rei cercado pelas próprias peças está sufocado. Nada bloqueia um cavalo, então um xeque já é mate.
lesson-smothered-2 = O rei ainda tem g8. Entregue sua dama ali: ele não pode capturá-la, então a torre tem de capturar.

lesson-arabian-tip = Cavalo a duas casas do canto, na diagonal, e torre ao lado do rei.
lesson-arabian-1 = Torre e cavalo dão mate num rei no canto sem mais ajuda. O cavalo protege a torre e cobre a única casa que ela deixa livre.
lesson-arabian-2 = Também funciona pela coluna.

lesson-opera-tip = Ache a casa da fileira do fundo que seu bispo e sua torre alcançam.
lesson-opera-1 = O bispo pode proteger uma torre que dá xeque bem ao lado do rei. Ao mesmo tempo, cobre a saída dele. Este é o mate da Ópera.
lesson-opera-2 = Desta vez seu bispo protege a casa do canto, ao lado do rei.

lesson-two-bishops-tip = Cada bispo cuida de uma cor.
lesson-two-bishops-1 = Um bispo dá xeque, e o outro cobre as casas da outra cor. Quando as diagonais deles se cruzam sobre um rei que rocou, é o mate de Boden.
lesson-two-bishops-2 = O peão de b7 impede um dos seus bispos de dar mate. Entregue a dama para tirá-lo de lá.

lesson-anastasia-tip = Deixe o cavalo vigiar a saída e abra a coluna da borda para uma torre.
lesson-anastasia-1 = Um cavalo em e7 vigia g8 e g6. Se o rei está na coluna h com um peão ao lado, um xeque de torre nessa coluna é mate.
lesson-anastasia-2 = O peão de h7 protege o rei de um xeque de torre. Entregue a dama para eliminá-lo.
lesson-anastasia-5 = Um primo, o mate do gancho: o cavalo protege a torre, e um peão protege o cavalo.

lesson-mate-in-two-tip = Dê xeque, imagine a única resposta e dê xeque de novo.
lesson-mate-in-two-1 = A maioria dos mates em dois começa com um xeque que só deixa uma resposta. Examine todos os xeques, até os que entregam uma peça. Imagine a resposta e procure o mate.
lesson-mate-in-two-2 = Liste seus xeques. São poucos.

lesson-meet-attack-tip = Imagine que a vez é do adversário. Siga cada xeque até o fim.
lesson-meet-attack-1 = Um mate em dois também é ameaça, mesmo que ainda não haja nada para capturar. Imagine que a vez é do adversário e siga os xeques dele até o fim. Depois impeça o que leva ao mate.
lesson-meet-attack-2 = Comece pelos xeques que o adversário teria.
