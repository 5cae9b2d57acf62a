history-versus = { $white } — { $black }
history-won = Твоя победа · { $opponent }
history-lost = Поражение · { $opponent }
history-drew = Ничья · { $opponent }
history-drawn = Ничья
history-unfinished = Не окончена
history-none-title = Партий пока нет
history-none = Все доигранные партии хранятся здесь для разбора. Можно загрузить и сыгранные в других местах.
history-title = Твои партии
history-newer = Более новые
history-older = Более старые
history-accuracy = точность
history-checkmate = мат
history-stalemate = пат
history-material = не хватает фигур для мата
history-repetition = троекратное повторение
history-fifty-moves = правило 50 ходов
history-resignation = партия сдана
history-agreement = соглашение
history-timeout-drawn = время вышло, мат невозможен
history-timeout = время вышло

progress-title = Тренер
progress-drills-why = Исправь ошибку из своей партии
progress-none-due = Заданий пока нет
progress-next-tomorrow = Следующее вернётся завтра
progress-next-later =
    { $days ->
        [one] Следующее — через { $days } день
        [few] Следующее — через { $days } дня
       *[other] Следующее — через { $days } дней
    }
progress-caught-up = Всё сделано
progress-learned =
    { $learned ->
        [one] Освоено { $learned } задание
        [few] Освоено { $learned } задания
       *[other] Освоено { $learned } заданий
    }
progress-no-drills = Заданий ещё нет
progress-drills-source = Они берутся из ошибок в твоих партиях
progress-practise-latest = Повторить последние
progress-practise-now = Решать сейчас
progress-no-game = Сначала сыграй партию
progress-review = Разбор последней партии
progress-import-detail = С Lichess или Chess.com
progress-analysis = Доска анализа
progress-analysis-detail = Пробуй любые ходы с тренером
progress-step-play = 1. Сыграй партию
progress-step-play-detail = Тренер следит за каждым ходом
progress-step-review = 2. Разбери её
progress-step-review-detail = Посмотри, что решило исход партии
progress-step-drill = 3. Исправь ошибки
progress-step-drill-detail = Они возвращаются, пока не справишься
progress-step-improve = 4. Следи за ростом
progress-step-improve-detail = Здесь будут твой рейтинг и точность
progress-introduction = Чем поможет тренер

weakness-none-title = Над чем работать
weakness-none = Через партию-другую тренер назовёт твои самые частые ошибки.
weakness-practise = Решать
weakness-title = Подтяни
weakness-count = { $count }×
weakness-hanging = Фигуры без защиты
weakness-hanging-advice = Перед каждым ходом спроси себя, что сможет взять соперник.
weakness-captures = Упущенные взятия
weakness-captures-advice = После каждого хода соперника смотри на всё, что можешь взять.
weakness-trades = Плохие размены
weakness-trades-advice = Сначала считай: пешка 1, конь и слон 3, ладья 5, ферзь 9.
weakness-king = Защита короля
weakness-king-advice = Рокируй рано и проверяй все шахи соперника.
weakness-mates = Упущенные маты
weakness-mates-advice = Если у чужого короля мало полей, сначала проверь все шахи.
weakness-forks = Вилки
weakness-forks-advice = Следи за полями, с которых одна фигура нападает на две.
weakness-pins = Связки
weakness-pins-advice = Следи за фигурами на одной линии с королём или ферзём.
weakness-skewers = Сквозной удар
weakness-skewers-advice = Не ставь короля и ферзя на одну линию с другими своими фигурами.
weakness-discovered = Вскрытые нападения
weakness-discovered-advice = Смотри, куда ударят слон, ладья или ферзь, если фигура перед ними отойдёт.
weakness-forcing = Расчёт вариантов
weakness-forcing-advice = Прежде чем выбрать, досчитай шахи и взятия до конца.

trend-earlier = Раньше
trend-now = Сейчас
trend-lately = недавно
trend-undated = без даты
trend-rating-caption = плюс-минус { $margin }
trend-rating-empty = Сыграй партию без помощи, чтобы получить рейтинг.
trend-games-empty = Сыграй или загрузи партию от десяти ходов, и появится график.
trend-accuracy-caption = от идеальной игры, { $when }
trend-fall = −{ $change }
trend-rise = +{ $change }
trend-blunders-caption = зевков за партию, { $when }
trend-puzzles-caption = оценка по твоим задачам
trend-puzzles-empty = Реши задачу, и появится рейтинг.
trend-tenths = { NUMBER($number, minimumFractionDigits: 1) }
trend-rating = Рейтинг
trend-change = { $change } за последние 5
