lesson-remove-guard-tip = Quando uma peça tem um só defensor, procure um jeito de capturá-lo.
lesson-remove-guard-1 = Combinação é uma série de lances que forçam a resposta: xeques, capturas e ameaças. A mais simples elimina um defensor. Só o cavalo de f6 protege o bispo, então troque o cavalo primeiro.
lesson-remove-guard-1-done = Uma troca igual e, depois, um bispo de graça.
lesson-remove-guard-2 = Desta vez o cavalo de f6 vigia h7, onde sua dama daria mate.

lesson-deflection-tip = Ache a peça que tem uma tarefa e dê a ela outra coisa para fazer.
lesson-deflection-1 = Você não precisa capturar um defensor. Basta forçá-lo a sair, o que se chama desvio. Só o rei preto protege a dama.
lesson-deflection-1-done = Você deu um bispo e ganhou um peão e a dama.
lesson-deflection-2 = A torre preta tem duas tarefas: proteger a dama e vigiar a fileira do fundo. Ela não dá conta das duas.

lesson-attraction-tip = Imagine onde você quer o rei ou a dama rival e force a peça a ir para lá.
lesson-attraction-1 = Às vezes o garfo está quase pronto, mas uma peça está na casa errada. Entregar material de propósito, um sacrifício, pode arrastá-la para a certa. Puxe o rei para o canto.
lesson-attraction-1-done = A torre levou o rei para onde o cavalo podia dar o garfo.
lesson-attraction-2 = Desta vez é a dama que você quer em outra casa.

lesson-trapped-tip = Conte as casas seguras de uma peça. Se não houver nenhuma, ataque-a.
lesson-trapped-1 = Uma peça sem casa segura está presa, e basta atacá-la para ganhá-la. Este bispo capturou um peão perto do canto. Feche a saída dele com um peão.
lesson-trapped-1-done = Seu rei vai a b2 em seguida, e o bispo só leva um ou dois peões em troca.
lesson-trapped-2 = Esta se chama Arca de Noé. Os peões pretos cercam o bispo.

lesson-avoid-trap-tip = Conte as casas seguras de toda peça que os peões estejam cercando.
lesson-avoid-trap-1 = Saiba sempre quantas casas seguras suas peças têm. As pretas estão para atacar um bispo que não tem nenhuma. Abra espaço para ele agora.
lesson-avoid-trap-2 = Uma das suas peças está ficando sem casas. Qual?

lesson-in-between-tip = Antes do lance óbvio, procure um xeque ou uma captura maior.
lesson-in-between-1 = As pretas capturaram sua dama e esperam que você recapture na hora. Mas você tem uma captura com xeque, que elas têm de responder. Faça primeiro esse lance intermediário e recapture depois.
lesson-in-between-1-done = Você ganhou o bispo com xeque, e a dama ainda estava lá para ser capturada.
lesson-in-between-2 = A recaptura pode esperar um lance, se você tiver um xeque.

lesson-promotion-tricks-tip = Pergunte o que segura o peão e quanto custaria tirar isso do caminho.
lesson-promotion-tricks-1 = Um peão perto do fim vale um sacrifício, porque uma nova dama paga quase tudo. Só a torre segura o seu. Afaste-a ou capture-a.
lesson-promotion-tricks-2 = Os dois peões estão a dois passos de promover, e a vez é sua. Seu rei vigia o caminho do seu peão.

lesson-perpetual-tip = Quando tudo estiver perdido, procure xeques sem fim ou um afogamento.
lesson-perpetual-1 = Para quem está perdendo, o empate é um prêmio. Se o rei inimigo nunca consegue fugir dos seus xeques, a posição se repete. É o xeque perpétuo.
lesson-perpetual-1-done = O rei não tem onde se esconder, então a partida empata.
lesson-perpetual-2 = Seu rei não tem lance. Faça as pretas capturarem sua dama, e é afogamento.
lesson-perpetual-3 = Torre e cavalo também conseguem.

lesson-see-combination-tip = Pergunte o que ficaria pendurado se um defensor fosse capturado ou afastado.
lesson-see-combination-1 = Uma peça com um só defensor está tão segura quanto ele. As pretas estão prontas para trocar seu cavalo e depois capturar o bispo. Resolva isso agora.
