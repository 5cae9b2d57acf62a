lesson-free-piece-tip = Após cada lance inimigo, veja tudo o que você pode capturar.
lesson-free-piece-1 = Uma peça que ninguém protege está de graça, ou pendurada: você a captura, e nada recaptura. Peças e peões são chamados de material. Você ganha material quando toma mais pontos do que perde.
lesson-free-piece-1-done = Três pontos de graça. A maioria das partidas de iniciantes se decide assim.
lesson-free-piece-2 = As casas amarelas mostram o último lance das pretas. Essa peça está protegida? Mais adiante você pode jogar de pretas: aí o tabuleiro vira, e seus peões continuam subindo.

lesson-protected-tip = Antes de capturar, procure um inimigo que possa recapturar.
lesson-protected-1 = Nem tudo o que você pode capturar é de graça. O peão de c6 protege o cavalo de d5, mas nada protege o bispo.
lesson-protected-1-done = O bispo estava de graça. Capturar o cavalo teria custado uma torre.
lesson-protected-2 = Confira as peças e os peões pretos um por um, menos o rei. Toque em cada um que nenhuma outra peça preta protege.

lesson-long-range-tip = Passe os olhos por cada linha dos seus bispos, torres e dama.
lesson-long-range-1 = Bispos, torres e damas podem capturar do outro lado do tabuleiro. São essas as capturas que passam batido. Siga cada linha sua até o fim.
lesson-long-range-2 = As peças também capturam para o lado e para trás.

lesson-cheap-takes-dear-tip = Conte o que você toma e subtraia o que perde.
lesson-cheap-takes-dear-1 = Ainda vale a pena capturar uma peça protegida se for com algo mais barato. Seu bispo vale 3, e a torre 5. As pretas recapturam, e você ainda sai com 2 pontos a mais.
lesson-cheap-takes-dear-2 = O peão vale só 1, então lucra ao capturar qualquer outra peça, protegida ou não.

lesson-take-back-tip = Quando capturarem algo seu, procure um jeito de recapturar.
lesson-take-back-1 = Quando as pretas capturam uma peça sua, olhe primeiro para aquela casa. Se você pode recapturar, foi só uma troca: uma peça de cada lado. Se esquecer, foi um presente.
lesson-take-back-1-done = Um cavalo por um bispo: 3 pontos cada, então a troca é igual.
lesson-take-back-2 = É xeque, mas não saia correndo. Veja quem mais pode resolver.

lesson-best-capture-tip = Liste todas as capturas antes de escolher uma.
lesson-best-capture-1 = Quando vir uma boa captura, procure uma melhor. Seu cavalo pode capturar um bispo, mas sua torre pode capturar mais.
lesson-best-capture-2 = Há um peão em oferta, e também algo maior.

lesson-counting-tip = Conte os atacantes, os defensores e depois os pontos.
lesson-counting-1 = Com mais atacantes que defensores, a última captura é sua. Só uma peça preta protege o cavalo de d5. Toque nas suas duas peças que o atacam.
lesson-counting-2 = Dois contra um. Capture primeiro com o atacante mais barato.
lesson-counting-3 = Dois atacantes e dois defensores. Faça as capturas de cabeça.

lesson-trades-tip = Some os dois lados de uma troca antes de começá-la.
lesson-trades-1 = Uma troca é boa quando você toma mais pontos do que dá. Imagine a captura que a seta mostra e depois a resposta das pretas. Quem toma mais pontos?
lesson-trades-2 = O bispo e o cavalo valem 3 cada.
lesson-trades-3 = Você tem dois atacantes contra um defensor, mas sua dama tem de ir primeiro.

lesson-your-loose-pieces-tip = Saiba, a cada lance, quais peças suas estão sem proteção.
lesson-your-loose-pieces-1 = O adversário também caça peças de graça. Antes de olhar as dele, saiba quais das suas não têm defensor. Os peões contam, mas o rei não.
lesson-your-loose-pieces-2 = Seu bispo não tem defensor, e a torre está pronta para capturá-lo no próximo lance. Isso se chama ameaça. Mova o bispo ou proteja-o.
