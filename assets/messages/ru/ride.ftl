ride-title = Рейд коня
ride-best = Рекорд { $score }
ride-daily-ridden = Пять уровней дня пройдены. Новые появятся в полночь.
ride-daily-spent = Попытка дня окончена, пройдено уровней: { $done } из { $levels }. Новые появятся в полночь.
ride-copy = Копировать итог
ride-copied = Итог скопирован.
ride-shared = Gachamate, рейд дня { $date }: { $score } { $levels }
ride-score-said = Твой счёт: { $score }, максимум: { $par }. Звёзд: { $stars } из 3.
ride-at-par = Идеал! Больше не набрать.
ride-life-lost = { $percent }% от идеала — мало: минус жизнь
ride-share-of-par = { $percent }% от идеала, максимум — { $par }
ride-times-moves =
    { $moves ->
        [one] × { $moves } ход
        [few] × { $moves } хода
       *[other] × { $moves } ходов
    }
ride-times-two = × 2 всё взято
ride-guide-capture = Твой конь прыгает буквой «Г». Нажми на пешку, чтобы взять её.
ride-guide-streak = Взятие возвращает ход. Возьми слона, и получится серия.
ride-guide-danger = Полосатые поля под ударом и стоят очко. Прыгни на поле без полос.
ride-guide-queen = Ферзь стоит 9. Возьми его, и доска чиста.
ride-guide-flag = Теперь скачи к флагу. Очки умножатся на оставшиеся ходы.
ride-guide-done = Славный рейд!
ride-gift = Тебе подарок
ride-gift-how = Доскачи до флага и открой
ride-first = Твой первый рейд
ride-open-gift = Открыть подарок
ride-scored = Счёт: { $score }
ride-forecast = Счёт при финише сейчас: { $score }
ride-forecast-range = Счёт при финише сейчас: { $least }–{ $most }
ride-must-capture = Нужно взятие
ride-out-of-reach = До флага не успеть
ride-points = Очки
ride-moves-left = Запас ходов
ride-streak = Серия
ride-need = Нужно { $quota }
ride-stake = Набери хотя бы { $quota } или потеряешь жизнь.
ride-golden-short = Золотой уровень: алмазы ×2.
ride-golden = Золотой уровень: за звёзды вдвое больше алмазов.
ride-flag-away =
    { $moves ->
        [one] До флага { $moves } ход.
        [few] До флага { $moves } хода.
       *[other] До флага { $moves } ходов.
    }
ride-far-piece =
    { $points ->
        [one] { NAME($piece, form: "capital") } на { $square } стоит { $points } очко. Одним прыжком коня туда не попасть.
        [few] { NAME($piece, form: "capital") } на { $square } стоит { $points } очка. Одним прыжком коня туда не попасть.
       *[other] { NAME($piece, form: "capital") } на { $square } стоит { $points } очков. Одним прыжком коня туда не попасть.
    }
ride-far-square = Конь ходит буквой «Г». Нажми на поле с белой рамкой.
ride-no-moves = Ходов не осталось.
ride-arrived = Ты у флага.
ride-running-out = Кончатся ходы — конец забегу.
ride-clean = Чистая доска удваивает счёт.
ride-keep-streak = Возьми ещё и получи бонус серии: { $bonus }.
ride-pieces-left =
    { $pieces ->
        [one] Осталось взять { $pieces } фигуру.
        [few] Осталось взять { $pieces } фигуры.
       *[other] Осталось взять { $pieces } фигур.
    }
ride-reminder-capture = Взятие возвращает ход
ride-reminder-streak = Взятия подряд дают ещё 2, 3, 4…
ride-reminder-attack = Поле под ударом стоит 1 очко
ride-reminder-flag = Счёт у флага: очки × запас ходов
ride-reminder-clean = Возьмёшь всех — он удвоится
ride-scoring = Подсчёт
ride-gauntlet-about = Три жизни. С каждым уровнем нужна всё большая доля от идеала: от 30% до 90%.
ride-classic-about = Жизни не тратятся. Скачи, пока не кончатся ходы, или сойди, сохранив счёт.
ride-daily-tab = Рейд дня
ride-daily-about = Пять уровней, сегодня одни для всех. Попытка одна.
ride-todays-score = Счёт за сегодня
ride-todays-ride = Рейд дня
ride-high-score = Рекорд
ride-other-day = Твой рейд за { $date } не окончен. Сегодня пять новых уровней.
ride-other-run = Идёт другой забег. Закончи его или сойди, чтобы начать этот.
ride-finish-old = Доиграть { $date }
ride-resume = Дальше: { $kind }, уровень { $level }
ride-start-today = В рейд дня
ride-start = В рейд
ride-gauntlet = Испытание
ride-classic = Классика
ride-daily = Рейд дня
ride-dealing = Готовлю уровень…
ride-level-of = Уровень { $level } из { $levels }
ride-daily-of = Рейд дня, { $date }
ride-retire = Сойти
ride-danger = Угрозы
ride-rules = Правила
ride-modes = Режимы
ride-see-run = Итог забега
ride-next-level = Дальше
ride-level-said = Уровень { $level }. Скачи с { $from } на { $to }.
ride-watch = Показать лучший путь
ride-replay =
    Лучший путь даёт { $par }.
    Ход { $made } из { $moves }
ride-retire-old = Рейд за { $date } закончится. Пройдено уровней: { $done } из { $levels }, счёт: { $score }.
ride-retire-daily = Другой попытки сегодня не будет. Пройдено уровней: { $done } из { $levels }, счёт: { $score }. Новые уровни появятся в полночь.
ride-retire-run = Забег закончится, а его счёт ({ $score }) сохранится. Этот уровень не засчитается.
ride-retire-title = Сойти?
ride-on = Остаться
ride-replace-title = Начать рейд дня?
ride-replace-text = Незаконченный рейд за { $date } прервётся.
ride-replace-yes = Начать
ride-replace-no = Пока нет
ride-rule-capture-title = Бери и получай очки
ride-rule-capture = Пешка 1, конь или слон 3, ладья 5, ферзь 9. Каждое взятие возвращает ход.
ride-rule-streak-title = Держи серию
ride-rule-streak = Второе взятие подряд даёт ещё 2, третье — 3 и так далее.
ride-rule-attacks-title = Берегись ударов
ride-rule-attacks = Враги не ходят, но прыжок под удар стоит одно очко.
ride-rule-flag-title = Финишируй у флага
ride-rule-flag = Счёт: очки × запас ходов, и вдвое больше, если фигур не осталось. Кончатся ходы — конец забегу.
ride-end-said = { $reason }. Счёт забега: { $score }.
ride-new-high-score = { $kind }: новый рекорд
ride-old-high-score = { $kind }, рекорд: { $score }
ride-levels = Уровни
ride-stars = Звёзды
ride-pars = Идеально
ride-end-moves = Ходы кончились
ride-end-lives = Жизни кончились
ride-end-daily = Все пять уровней пройдены
ride-end-retired = Прервано
ride-again = Ещё рейд
ride-try-gauntlet = Пройти Испытание
ride-streak-bonus = Серия +{ $bonus }
ride-move-back = +1 ход
ride-hop-said = Конь на { $to }.
ride-capture-said = Конь берёт { NAME($piece, form: "acc") } на { $to }.
ride-standing-said =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }, в запасе { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
