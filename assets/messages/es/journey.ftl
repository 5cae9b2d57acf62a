journey-title = Viaje
journey-chapter = Capítulo { $number }
journey-chapter-named = Capítulo { $number }: { $title }
journey-numbered = { $number }. { $title }
journey-host = con { $bot }
journey-chapters = Capítulos
journey-previous = Capítulo anterior
journey-next = Próximo capítulo
journey-to-current = Volver al capítulo { $number }
journey-test = Examen
journey-test-out = Saltar con el examen
journey-again = Repetir
journey-lessons-done = { $done } de { $lessons } lecciones hechas
journey-match-first = Termina antes esta partida.
journey-rogue-stars = Tu récord: una estrella por cruzar, otra por no recibir golpes y otra por el par.

lesson-once-more = Este otra vez
lesson-host-tip = Consejo de { $bot }
lesson-done = Lección completada
lesson-score = { $right } de { $exercises } al primer intento
test-rules = Un intento por pregunta, sin pistas. Puedes fallar { $wrong } y aun así aprobar.
test-failed = Aún no
test-needs = Se aprueba con { $right }. Repasa una lección y vuelve a intentarlo cuando quieras.
placement-title = Tu nivel
placement-place = { $number } de hasta { $most }
placement-stop = Parar
placement-rules = Un intento por pregunta. Si dudas, dilo: solo decide dónde empiezas.
placement-result = Empiezas en el capítulo { $number }
placement-open = Los demás capítulos también están abiertos en el mapa.

plan-minutes = { $minutes } min
plan-done = Listo por hoy
plan-start = Empezar
plan-more = Uno más
plan-next = Sigue: { $step }
plan-begin = Busca dónde empezar
plan-begin-why = El primer paso de tu Viaje
plan-drills = Corrige tus errores
plan-lines = Tus aperturas
plan-lines-why = Una o dos líneas que aprender o repasar
plan-refresher-why = Tus partidas piden: { $skill }
plan-puzzles =
    { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemas
    }
plan-puzzles-why = Para practicar: { $skill }
plan-match-why = Tu rival: { $bot }
plan-review = Revisa tu partida
plan-review-why = Mira qué la decidió

skills-title = Tus destrezas
skills-how = Según tus lecciones, problemas y últimas cinco partidas
skills-trouble = Esto sigue fallando en tus partidas, así que vuelve a tu plan.
week-played =
    { $days ->
        [0] Aún no has jugado esta semana
        [one] { $days } día jugado esta semana
       *[other] { $days } días jugados esta semana
    }
week-day =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
week-hung = Colgaste { NUMBER($first, minimumFractionDigits: 1) } piezas por partida en tu primera semana, y { NUMBER($now, minimumFractionDigits: 1) } en los últimos siete días.
week-hung-first = Colgaste { NUMBER($first, minimumFractionDigits: 1) } piezas por partida en tu primera semana.
week-missed = Dejaste pasar { NUMBER($first, minimumFractionDigits: 1) } buenas capturas por partida en tu primera semana, y { NUMBER($now, minimumFractionDigits: 1) } últimamente.
week-missed-first = Dejaste pasar { NUMBER($first, minimumFractionDigits: 1) } buenas capturas por partida en tu primera semana.
week-blunders = Cometiste { NUMBER($first, minimumFractionDigits: 1) } errores graves por partida en tu primera semana, y { NUMBER($now, minimumFractionDigits: 1) } últimamente.
week-blunders-first = Cometiste { NUMBER($first, minimumFractionDigits: 1) } errores graves por partida en tu primera semana.
weakness-opening = La apertura
weakness-opening-advice = Ocupa el centro, saca cada pieza una vez y enroca.
weakness-endings = Finales
weakness-endings-advice = Pon tu rey en juego y cuenta los pasos de cada peón pasado.

review-lesson = Lección: { $title }
review-left-own = { $name }: te saliste en la jugada { $number }, donde tocaba { $book }.
review-left-theirs = { $name }: las { NAME($side) } salieron de tus líneas en la jugada { $number }.
review-left-never = { $name }: la partida siguió tus líneas hasta la jugada { $number }.
week-how = Según la cuenta del tutor, en partidas de diez jugadas o más.
skills-skipped = Un capítulo que te saltaste empieza en dos tercios.
