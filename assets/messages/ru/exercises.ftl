puzzle-title = Задачи
drill-count-due =
    { $drills ->
        [one] Ждёт { $drills } задание
        [few] Ждут { $drills } задания
       *[other] Ждут { $drills } заданий
    }
exercise-well-done = Отлично!
drill-retry = Ещё раз
drill-title = Задание { $number } из { $count }
drill-early-title = Практика { $number } из { $count }
drill-source = Твоя партия, соперник: { $opponent }
drill-next = Следующее
drill-back = Назад к разбору
drill-judging-title = Посмотрим…
drill-judging = Проверяю твой ход.
drill-also-works = Так тоже можно. Выбор тренера: { $best }.
drill-right = Верно: { $played }
drill-your-mistake = Твоя ошибка: { $mistake }.
drill-mistake = Ошибка { NAME($side, form: "gen") }: { $mistake }.
drill-task = Найди ход получше за { NAME($side, form: "gen") }
exercise-threat = Чем грозит соперник?
exercise-threat-how = На что напал его последний ход
exercise-force = Что можно навязать?
exercise-force-how = Проверь все шахи и взятия
exercise-safety = Твой ход безопасен?
exercise-safety-how = Найди лучший ответ на него
exercise-method = Перед ходом
puzzle-reveal = Решение
puzzle-next = Следующая
drill-reveal = Показать ответ
puzzle-themes = Темы
puzzle-analyse = Анализ
puzzle-set-aside = Та задача ждёт тебя в разделе «{ $theme }».
exercise-wrong = Не то: { $played }
puzzle-notation = В записи: { $line }
puzzle-wrong = Попробуй ещё или попроси совет.
puzzle-solved-late = Получилось!
puzzle-solution = Решение
puzzle-right-so-far = Пока верно
puzzle-go-on = Найди следующий ход { NAME($side, form: "gen") }.
puzzle-last-move = { NAME($side, form: "capital") } только что пошли { NAME($piece, form: "ins") } на { $square }.
puzzle-side = Ты за { NAME($side, form: "gen") }
puzzle-task = Найди сильнейший ответ.
puzzle-rated = Рейтинг около { NUMBER($rating, useGrouping: "false") }
puzzle-new-rating = Рейтинг { $rating }
puzzle-idea-mate-1 = Мат: король под ударом, и спасения нет.
puzzle-idea-mate-2 = Мат в два хода при любой защите.
puzzle-idea-mate-3 = Мат в три хода при любой защите.
puzzle-idea-back-rank = Мат по последней горизонтали: король заперт своими фигурами.
puzzle-idea-hanging = Фигура осталась без защиты.
puzzle-idea-promotion = Превращение: пешка доходит до конца доски.
puzzle-idea-sacrifice = Жертва: отдай что-то, чтобы получить больше.
puzzle-idea-mate = Форсированный мат при любой защите.
puzzle-idea-advantage = Один ход даёт большой перевес.
theme-all = Все темы
theme-mate =
    { $moves ->
        [one] Мат в { $moves } ход
        [few] Мат в { $moves } хода
       *[other] Мат в { $moves } ходов
    }
theme-back-rank = Последний ряд
theme-fork = Вилка
theme-pin = Связка
theme-skewer = Сквозной удар
theme-discovered-attack = Вскрытый удар
theme-hanging = Фигура без защиты
theme-promotion = Превращение
theme-sacrifice = Жертва
theme-advantage = Решающий ход
theme-endgame = Эндшпиль
theme-title = Выбери тему
puzzle-rating-change = { NUMBER($rating, useGrouping: "false") } ({ $change })
puzzle-rating = Рейтинг задач
puzzle-streak = Решено подряд
puzzle-count = Решено всего
drill-learned = Это задание освоено
drill-due = Реши без помощи — будет галочка
drill-tomorrow = Оно вернётся завтра
drill-later =
    { $days ->
        [one] Оно вернётся через { $days } день
        [few] Оно вернётся через { $days } дня
       *[other] Оно вернётся через { $days } дней
    }
drill-interval =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
drill-mated = Это мат.
puzzle-idea-fork = Вилка: одна фигура нападает сразу на две.
puzzle-idea-pin = Связка: фигура застряла перед более ценной.
puzzle-idea-skewer = Сквозной удар: фигура должна уйти, а стоящая за ней гибнет.
puzzle-idea-discovered = Вскрытое нападение: одна фигура открывает путь другой.
puzzle-task-defence = У { NAME($side, form: "gen") } есть угроза. Найди единственную защиту.
puzzle-idea-defence = Защита: заметь угрозу и отрази её, не потеряв ничего другого.
puzzle-repeat = Раньше эта задача тебе не далась. На рейтинг она не влияет.
theme-defence = Защита
theme-opening = Дебют
theme-pawn-endgame = Пешечный эндшпиль
theme-rook-endgame = Ладейный эндшпиль

exercise-best = Найди лучший ход
exercise-you-play = Ты за { NAME($side, form: "gen") }.
exercise-last-move = { NAME($side, form: "capital") } сыграли: { $played }.
exercise-proposed = Ты за { NAME($side, form: "gen") } и обдумываешь ход: { $played }.
exercise-how-to-tap = Нажми на поля по очереди.
exercise-how-to-step = Нажми на отмеченное поле, чтобы пойти туда.
exercise-how-to-move = Нажми на белую фигуру, а затем на нужное поле.
exercise-cannot-go = Эта фигура не может туда пойти.
exercise-moves-left =
    { $moves ->
        [one] Ещё { $moves } ход
        [few] Ещё { $moves } хода
       *[other] Ещё { $moves } ходов
    }
exercise-pass = Не знаю
exercise-not-that = Не то
exercise-again = Попробуй ещё. Цель: { $task }
exercise-unmet = Это не то, что требуется.
exercise-no-check = Это не шах, а значит, и не мат.
exercise-escapes-taking = Это шах, но { NAME($piece) } берёт твою фигуру.
exercise-escapes-walking = Это шах, но король уходит на { $square }.
exercise-escapes = Это шах, но у { NAME($side, form: "gen") } есть защита: { $reply }.
exercise-stalemate = У { NAME($side, form: "gen") } нет ходов, и король не под шахом. Это пат — всего лишь ничья.
exercise-barred = Это поле под ударом, и твоему королю туда нельзя.
exercise-taken =
    { $taker ->
        [pawn] Тогда чёрная { NAME($taker) } может взять { NAME($piece, form: "your-acc") }.
        [rook] Тогда чёрная { NAME($taker) } может взять { NAME($piece, form: "your-acc") }.
       *[other] Тогда чёрный { NAME($taker) } может взять { NAME($piece, form: "your-acc") }.
    }
exercise-too-slow = Отсюда за оставшиеся ходы не успеть.
exercise-outrun = После ответа чёрных ты уже не успеваешь выиграть.
exercise-hint-square = Кольцо отмечает одно из полей.
exercise-hint-piece = Пойди фигурой в кольце.
exercise-hint-threat = Угроза { NAME($side, form: "gen") }: { $threat }.
exercise-hint-arrow = Иди по стрелке.
exercise-mated = Мат!
exercise-mated-why = Король под ударом, и спасения нет.
exercise-gain = 
    { $points ->
        [one] С учётом взятий обеих сторон ты выигрываешь { $points } очко.
        [few] С учётом взятий обеих сторон ты выигрываешь { $points } очка.
       *[other] С учётом взятий обеих сторон ты выигрываешь { $points } очков.
    }
exercise-held = Тебе удалось уйти от поражения.
exercise-converted = Дальше выиграть просто.
exercise-threat-met = Угроза { NAME($side, form: "gen") } отражена: { $threat }.
exercise-answer-is = Ответ: { $answer }
exercise-answer-was = Нужный ход: { $played }.
exercise-answer-shown = Ответ показан на доске.

playout-restart = Заново
playout-next = Другая позиция
playout-out-title = Ходы кончились
playout-out = Начни заново и проси совет, когда не знаешь, что делать дальше.
playout-repeated = Позиция повторилась в третий раз, а это ничья.
playout-taken = { NAME($side, form: "capital") } берут { NAME($piece, form: "your-acc") }.
playout-promoted = { NAME($side, form: "capital") } превращают пешку, и взять её ты не можешь.
playout-loses = После этого { NAME($side) } выигрывают.
playout-drawn = Так { NAME($side) } могут удержать ничью.
method-mate = Здесь есть мат в один ход.
method-save-piece = Король напал на фигуру без защиты. Уведи её из-под удара.
method-shrink-box = Закрашенные поля — загон короля. Сделай его теснее, не давая шаха.
method-check = Сейчас самое время для шаха.
method-bring-king = Подведи своего короля ближе к чужому.
method-wait = Сделай выжидательный ход, не меняя закрашенный загон. Тогда королю придётся ходить.
method-opposition = Займи оппозицию: встань напротив чужого короля через одно поле.
method-king-first = Сейчас ходит король, а пешки ждут.
method-push-pawn = Пора двинуть пешку.
method-stay-in-front = Держи короля перед пешкой, на её вертикали.
method-take = Здесь есть что взять.

train-title = Практика
train-daily = Задача дня
train-daily-about = Каждый день новая
train-daily-done = На сегодня всё
train-strikes = Три промаха
train-strikes-about = Всё труднее, до третьего промаха
train-endings = Эндшпили
train-endings-about = Доигрывай из случайных позиций
train-openings = Дебюты
train-openings-about = Выбери несколько и выучи ходы
train-openings-chosen = Выбрано: { $openings }
strikes-solved = Решено: { $puzzles }
strikes-over = Три промаха
strikes-record = Новый рекорд!
strikes-this-run = Решено
strikes-again = Ещё раз
openings-how = Выбери по одному на каждый случай. Варианты войдут в план дня и будут возвращаться, пока не запомнишь.
openings-as-white = За белых
openings-against = За чёрных, на ход «{ $opening }»
openings-seen = Вариантов: { $seen } из { $lines }
openings-due = повтор: { $lines }
openings-learn = Учить этот
openings-drop = Отложить
opening-new = Новый ход
opening-recall = Как здесь сыграешь?
opening-play = Сыграй: { $played }.
opening-other = В твоём репертуаре другой ход.
opening-why = Почему { $played }?
opening-line-done = Вот и весь вариант
opening-next = Следующий

repertoire-italian = Итальянская партия
repertoire-italian-about = Пешка на e4, быстрое развитие и слон, нацеленный на f7. Открытая, естественная игра.
repertoire-london = Лондонская система
repertoire-london-about = Пешка на d4 и почти одна и та же надёжная расстановка на любой ответ чёрных.
repertoire-open-game = Открытая игра
repertoire-open-game-about = Ответь пешкой на e5 и подели центр поровну.
repertoire-caro-kann = Защита Каро-Канн
repertoire-caro-kann-about = Пешки на c6 и d5. Прочно, и ранних ловушек мало.
repertoire-queens-gambit = Отказанный ферзевый гамбит
repertoire-queens-gambit-about = Укрепи d5 пешкой на e6, развивайся и рано рокируй.
exercise-pawn-takes = Чёрные пешки бьют на одно поле вниз по диагонали.
