lesson-knight-fork-tip = Procure uma casa a um salto de cavalo de duas peças valiosas.
lesson-knight-fork-1 = Garfo é uma peça atacando duas. O adversário só consegue salvar uma delas. O garfo com xeque é o mais forte, porque salvar o rei vem primeiro.
lesson-knight-fork-1-done = O rei teve de se mover, e a torre ficou para trás.
lesson-knight-fork-2 = Teste cada xeque do seu cavalo e veja o que mais ele atacaria de lá.

lesson-pawn-fork-tip = O peão pode dar garfo em duas peças na mesma fileira, com uma casa entre elas.
lesson-pawn-fork-1 = O peão ataca duas casas, então também dá garfo. Não importa se as duas peças estão protegidas, pois cada uma vale mais que um peão.
lesson-pawn-fork-1-done = Só uma delas consegue sair.
lesson-pawn-fork-2 = O peão que ainda não se moveu pode dar garfo com o passo duplo.

lesson-queen-fork-tip = Ache primeiro as peças inimigas sem proteção. Depois procure um xeque que ataque uma.
lesson-queen-fork-1 = A dama olha em oito direções, então dá mais garfos que qualquer outra peça. Os alvos dela têm de ser peças sem proteção, ou o rei. Ache o xeque que também ataca a torre.
lesson-queen-fork-2 = Bispos e torres também conseguem.

lesson-see-fork-tip = Vigie a casa do garfo ou mova um dos dois alvos.
lesson-see-fork-1 = Quando um cavalo inimigo se aproxima, olhe um salto adiante. Toque na casa de onde ele atacaria seu rei e sua torre.
lesson-see-fork-2 = O cavalo está para dar xeque e atacar sua dama.

lesson-pin-tip = Procure o rei inimigo e uma peça valiosa na mesma linha.
lesson-pin-1 = Uma peça está cravada quando serve de escudo ao rei, ou a uma peça mais valiosa, contra um ataque em linha. Ela não pode sair dessa linha sem risco. Crave a dama contra o rei com seu bispo, e ela está perdida.
lesson-pin-1-done = Ela não podia sair da diagonal, então o máximo que conseguiria era o seu bispo.
lesson-pin-2 = A peça cravada contra o rei é a única coisa entre ele e um atacante. Toque em cada uma, branca ou preta.

lesson-use-pin-tip = Peça cravada não pode fugir e é má defensora.
lesson-use-pin-1 = Peça cravada não foge, então não tenha pressa de capturá-la. Ataque-a de novo com algo barato. O peão de d6 protege o cavalo, então sua torre deve esperar.
lesson-use-pin-1-done = O cavalo não pode se mover e será capturado por um peão.
lesson-use-pin-2 = Peça cravada é má defensora. O peão de f7 só parece proteger o cavalo.

lesson-see-pin-tip = Não deixe seu rei e sua dama na mesma linha aberta.
lesson-see-pin-1 = Seu rei e sua dama estão na mesma coluna, e uma torre preta está pronta para ocupá-la. Saia da linha enquanto dá.
lesson-see-pin-2 = Seu cavalo está cravado contra a dama, e um peão está para atacá-lo. Saia da cravada.

lesson-skewer-tip = Procure uma peça atrás do rei ou da dama inimiga, na mesma linha.
lesson-skewer-1 = O espeto é uma cravada ao contrário. A peça mais valiosa está na frente e tem de sair. Aí você captura o que estava atrás.
lesson-skewer-2 = Siga a diagonal que passa pelo rei.

lesson-discovered-tip = Quando uma peça sua esconde outra, veja todos os lances que ela tem.
lesson-discovered-1 = Quando uma peça sai da frente e revela o ataque de outra, é um ataque descoberto. A peça que sai pode fazer a sua própria ameaça. Seu bispo esconde uma torre, então mova-o com xeque.
lesson-discovered-1-done = As pretas tiveram de responder ao xeque, e a torre capturou a dama.
lesson-discovered-2 = Aqui quem dá xeque é a torre escondida. Então o cavalo fica livre para atacar o que quiser.

lesson-double-check-tip = No xeque duplo, o rei tem de se mover. Nenhuma outra peça pode ajudá-lo capturando ou bloqueando.
lesson-double-check-1 = Se a peça que sai da frente também dá xeque, é xeque duplo. Nenhum bloqueio ou captura responde aos dois, então o rei tem de se mover. Se não puder, é mate.
lesson-double-check-1-done = A dama ataca o cavalo, mas capturá-lo deixaria o rei no xeque da torre.
lesson-double-check-2 = Você está em xeque duplo. Ache os dois atacantes.

lesson-see-lines-tip = Olhe através das peças. O que está na mesma linha do seu rei ou da sua dama?
lesson-see-lines-1 = Torre ou bispo apontado para a sua dama é um perigo mesmo com uma peça no meio. O bispo preto está para sair com xeque. Tire sua dama da coluna.
lesson-see-lines-2 = Sua torre está atrás do seu rei, numa coluna sem peões. Um xeque nessa coluna seria um espeto, então mova um dos dois.
