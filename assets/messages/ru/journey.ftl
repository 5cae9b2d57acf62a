journey-title = Путь
journey-chapter = Глава { $number }
journey-chapter-named = Глава { $number }: { $title }
journey-numbered = { $number }. { $title }
journey-host = ведёт { $bot }
journey-chapters = Главы
journey-previous = Предыдущая глава
journey-next = Следующая глава
journey-to-current = Назад к главе { $number }
journey-test = Зачёт по главе
journey-test-out = Сдать главу досрочно
journey-again = Ещё раз
journey-lessons-done = Пройдено уроков: { $done } из { $lessons }
journey-match-first = Сначала доиграй эту партию.
journey-rogue-stars = Твой рекорд: по звезде за переход, за игру без урона и за идеал.

lesson-once-more = Повторим
lesson-host-tip = { $bot } советует
lesson-done = Урок пройден
lesson-score = С первой попытки: { $right } из { $exercises }
test-rules =
    { $wrong ->
        [one] По одной попытке, без советов. Для зачёта можно ошибиться { $wrong } раз.
        [few] По одной попытке, без советов. Для зачёта можно ошибиться { $wrong } раза.
       *[other] По одной попытке, без советов. Для зачёта можно ошибиться { $wrong } раз.
    }
test-failed = Пока нет
test-needs = Нужно верных ответов: { $right }. Повтори урок и попробуй снова, когда захочешь.
placement-title = Твой уровень
placement-place = { $number } из { $most } максимум
placement-stop = Стоп
placement-rules = По одной попытке. Не знаешь — так и скажи: это решает лишь, откуда начать.
placement-result = Ты начинаешь с главы { $number }
placement-open = Все остальные главы на карте тоже открыты.

plan-minutes = { $minutes } мин
plan-done = На сегодня всё
plan-start = Начать
plan-more = Ещё шаг
plan-next = Далее: { $step }
plan-begin = Узнай, с чего начать
plan-begin-why = Первый шаг твоего Пути
plan-drills = Работа над ошибками
plan-lines = Твои дебюты
plan-lines-why = Выучи или вспомни вариант-другой
plan-refresher-why = По твоим партиям: { $skill }
plan-puzzles =
    { $puzzles ->
        [one] { $puzzles } задача
        [few] { $puzzles } задачи
       *[other] { $puzzles } задач
    }
plan-puzzles-why = Тема: { $skill }
plan-match-why = Твой соперник: { $bot }
plan-review = Разбери партию
plan-review-why = Узнай, что её решило

skills-title = Твои навыки
skills-how = По урокам, задачам и пяти последним партиям
skills-trouble = В партиях это раз за разом не выходит, поэтому тема снова в плане.
week-played =
    { $days ->
        [0] На этой неделе игр ещё не было
        [one] { $days } день игры на этой неделе
        [few] { $days } дня игры на этой неделе
       *[other] { $days } дней игры на этой неделе
    }
week-day =
    { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
week-hung = Подставлено фигур за партию: { NUMBER($first, minimumFractionDigits: 1) } в первую неделю и { NUMBER($now, minimumFractionDigits: 1) } за последние семь дней.
week-hung-first = Подставлено фигур за партию в первую неделю: { NUMBER($first, minimumFractionDigits: 1) }.
week-missed = Упущено хороших взятий за партию: { NUMBER($first, minimumFractionDigits: 1) } в первую неделю и { NUMBER($now, minimumFractionDigits: 1) } в последнее время.
week-missed-first = Упущено хороших взятий за партию в первую неделю: { NUMBER($first, minimumFractionDigits: 1) }.
week-blunders = Зевков за партию: { NUMBER($first, minimumFractionDigits: 1) } в первую неделю и { NUMBER($now, minimumFractionDigits: 1) } в последнее время.
week-blunders-first = Зевков за партию в первую неделю: { NUMBER($first, minimumFractionDigits: 1) }.
weakness-opening = Дебют
weakness-opening-advice = Займи центр, выведи каждую фигуру по разу и рокируй.
weakness-endings = Эндшпиль
weakness-endings-advice = Вводи короля в игру и считай ходы каждой проходной пешки.

review-lesson = Урок: { $title }
review-left-own = { $name }: твой ход { $number } отступает от варианта, там { $book }.
review-left-theirs = { $name }: { NAME($side) } ушли от твоих вариантов на ходу { $number }.
review-left-never = { $name }: партия шла по твоим вариантам до хода { $number }.
week-how = По подсчёту тренера, в партиях от десяти ходов.
skills-skipped = Пропущенная глава начинается с двух третей.
