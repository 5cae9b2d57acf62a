lesson-threats-tip = Após cada lance inimigo, pergunte: o que essa peça ataca agora?
lesson-threats-1 = Ameaça é o que o adversário faria se fosse a vez dele de novo. Procure uma após cada lance. As pretas acabam de mover o bispo: toque na peça que ele poderia capturar.
lesson-threats-2 = Uma peça protegida também corre perigo, se o atacante for mais barato.
lesson-threats-3 = A peça que se moveu nem sempre é a que ataca. Olhe a linha que ela abriu.

lesson-move-away-tip = Ache uma casa onde sua peça não possa ser capturada de graça, nem por algo mais barato.
lesson-move-away-1 = Há cinco jeitos de responder a uma ameaça. O mais simples é mover a peça atacada, aqui o seu cavalo. Garanta que a nova casa seja segura.
lesson-move-away-2 = Sua dama está protegida, mas vale muito mais que um cavalo. Ela tem de sair.

lesson-protect-tip = Proteger só basta se o atacante não for mais barato.
lesson-protect-1 = O segundo jeito é proteger a peça, para poder recapturar. Funciona quando o atacante vale pelo menos o mesmo que a sua peça.
lesson-protect-1-done = Se a torre capturar agora, as pretas dão 5 pontos por 3.
lesson-protect-2 = O peão é o melhor defensor, porque não tem nada mais importante para fazer.

lesson-shield-tip = Procure uma casa protegida na linha do ataque.
lesson-shield-1 = Contra bispo, torre ou dama há um terceiro jeito: pôr algo no meio. A peça que bloqueia deve estar protegida e não valer mais que o atacante.
lesson-shield-1-done = Sua torre não tinha lance, mas o peão barra o bispo.
lesson-shield-2 = O bispo ataca sua dama. Deixe-a onde está e feche a diagonal.

lesson-take-attacker-tip = Antes de fugir, veja se dá para capturar o atacante.
lesson-take-attacker-1 = O quarto jeito é capturar a peça que faz a ameaça. Até uma troca de peças iguais acaba com o perigo, e às vezes o atacante está de graça.
lesson-take-attacker-2 = O cavalo ataca duas peças suas, então mover uma não basta.

lesson-strike-back-tip = Um xeque dá a você um lance. Use-o para salvar a outra peça.
lesson-strike-back-1 = O quinto jeito é fazer uma ameaça maior, e o xeque é a maior de todas. Um peão ataca seu bispo e seu cavalo. Mova um deles com xeque, e dá tempo de salvar o outro.
lesson-strike-back-1-done = As pretas têm de responder ao xeque, e aí seu cavalo sai.
lesson-strike-back-2 = O peão ataca sua torre e seu cavalo. Qual deles pode sair dando xeque?

lesson-safe-move-tip = Imagine o lance e depois veja cada captura inimiga.
lesson-safe-move-1 = Antes de soltar uma peça, imagine-a na nova casa e pergunte o que poderia capturá-la. Esse hábito salva mais partidas que qualquer outro. Experimente com o lance que a seta mostra.
lesson-safe-move-2 = A mesma casa, mas agora veja quem a protege.
lesson-safe-move-3 = É fácil esquecer os cavalos.

lesson-leaving-post-tip = Antes de uma peça sair, pergunte o que ela protege.
lesson-leaving-post-1 = Um lance pode parar numa casa segura e mesmo assim perder uma peça. Quando uma peça se move, deixa de proteger o que protegia antes. Sua torre tem uma tarefa na coluna d.
lesson-leaving-post-2 = Esta torre não protege nenhuma peça, mas vigia a fileira em que seu rei está.

lesson-stop-mate-tip = Veja todos os xeques que o adversário poderia dar em seguida.
lesson-stop-mate-1 = A pior ameaça é o xeque-mate. Aqui a dama e o bispo miram o peão de h2. Proteja essa casa, bloqueie uma linha ou dê espaço ao seu rei.
lesson-stop-mate-2 = Ache a casa ao lado do seu rei que duas peças pretas atacam.

lesson-scholars-mate-tip = Quando a dama e o bispo miram f7, bloqueie a dama ou proteja o peão.
lesson-scholars-mate-1 = Iniciantes perdem mais partidas assim do que com qualquer outra armadilha. A dama e o bispo brancos atacam f7, que só seu rei protege. Você está de pretas: impeça.
lesson-scholars-mate-1-done = O mate foi impedido, e a dama branca vai perder tempo fugindo.
lesson-scholars-mate-2 = As brancas tentam de novo, agora pela coluna f. Ponha algo entre a dama e f7.
lesson-scholars-mate-3 = Agora veja do outro lado. As pretas atacaram sua dama e não viram a ameaça.
lesson-scholars-mate-5 = Desta vez a dama também ataca o peão de e5. Um lance protege os dois peões.

lesson-fools-mate-tip = Deixe seu peão f na casa inicial até fazer o roque.
lesson-fools-mate-1 = O peão leva o nome da coluna em que está, e o peão f fecha uma diagonal curta que leva ao rei dele. As brancas o moveram, e o peão g também. Você está de pretas e pode dar mate no seu segundo lance.
lesson-fools-mate-1-done = Este é o mate do louco, a partida mais curta que existe. Nada pode bloquear a diagonal.
lesson-fools-mate-2 = Funciona para as brancas também.
lesson-fools-mate-6 = O bispo de h4 parece de graça, mas as brancas abriram caminho para a dama.
