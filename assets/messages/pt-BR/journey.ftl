journey-title = Jornada
journey-chapter = Capítulo { $number }
journey-chapter-named = Capítulo { $number }: { $title }
journey-numbered = { $number }. { $title }
journey-host = com { $bot }
journey-chapters = Capítulos
journey-previous = Capítulo anterior
journey-next = Próximo capítulo
journey-to-current = Voltar ao capítulo { $number }
journey-test = Teste final
journey-test-out = Ir direto ao teste final
journey-again = De novo
journey-lessons-done = { $done } de { $lessons } lições feitas
journey-match-first = Termine esta partida antes.
journey-rogue-stars = Seu recorde: uma estrela por atravessar, uma por não levar golpe e uma pela meta.

lesson-once-more = Este de novo
lesson-host-tip = Dica de { $bot }
lesson-done = Lição concluída
lesson-score = Acertos de primeira: { $right } de { $exercises }
test-rules = Uma tentativa em cada, sem dicas. Você pode errar { $wrong } e ainda passar.
test-failed = Ainda não
test-needs = É preciso acertar { $right } para passar. Reveja uma lição e tente de novo quando quiser.
placement-title = Seu nível
placement-place = { $number } de até { $most }
placement-stop = Parar
placement-rules = Uma tentativa em cada. Se não souber, diga: isto só decide onde você começa.
placement-result = Você começa no capítulo { $number }
placement-open = Os outros capítulos também estão abertos, no mapa.

plan-minutes = { $minutes } min
plan-done = Feito por hoje
plan-start = Começar
plan-more = Mais um
plan-next = A seguir: { $step }
plan-begin = Ache por onde começar
plan-begin-why = O primeiro passo da sua Jornada
plan-drills = Corrija seus erros
plan-lines = Suas aberturas
plan-lines-why = Uma ou duas linhas para aprender ou rever
plan-refresher-why = Suas partidas pedem: { $skill }
plan-puzzles =
    { $puzzles ->
        [0] { $puzzles } problemas
        [one] { $puzzles } problema
       *[other] { $puzzles } problemas
    }
plan-puzzles-why = Para praticar: { $skill }
plan-match-why = Contra: { $bot }
plan-review = Revise sua partida
plan-review-why = Veja o que a decidiu

skills-title = Habilidades
skills-how = Com base nas suas lições, problemas e últimas cinco partidas
skills-trouble = Isso segue dando errado nas suas partidas, então volta no seu plano.
week-played =
    { $days ->
        [0] Nenhum dia jogado nesta semana
        [one] { $days } dia jogado nesta semana
       *[other] { $days } dias jogados nesta semana
    }
week-day =
    { $day ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
week-hung = Peças penduradas por partida: { NUMBER($first, minimumFractionDigits: 1) } na sua primeira semana e { NUMBER($now, minimumFractionDigits: 1) } nos últimos sete dias.
week-hung-first = Peças penduradas por partida: { NUMBER($first, minimumFractionDigits: 1) } na sua primeira semana.
week-missed = Boas capturas perdidas por partida: { NUMBER($first, minimumFractionDigits: 1) } na sua primeira semana e { NUMBER($now, minimumFractionDigits: 1) } ultimamente.
week-missed-first = Boas capturas perdidas por partida: { NUMBER($first, minimumFractionDigits: 1) } na sua primeira semana.
week-blunders = Erros graves por partida: { NUMBER($first, minimumFractionDigits: 1) } na sua primeira semana e { NUMBER($now, minimumFractionDigits: 1) } ultimamente.
week-blunders-first = Erros graves por partida: { NUMBER($first, minimumFractionDigits: 1) } na sua primeira semana.
weakness-opening = A abertura
weakness-opening-advice = Ocupe o centro, saia com cada peça uma vez e faça o roque.
weakness-endings = Finais
weakness-endings-advice = Ponha seu rei em jogo e conte os lances de cada peão passado.

review-lesson = Lição: { $title }
review-left-own = { $name }: você saiu da linha no lance { $number }, onde ela indica { $book }.
review-left-theirs = { $name }: as { NAME($side) } saíram das suas linhas no lance { $number }.
review-left-never = { $name }: a partida seguiu suas linhas até o lance { $number }.
week-how = Pela contagem da revisão, em partidas de dez lances ou mais.
skills-skipped = Um capítulo que você pulou começa em dois terços.
