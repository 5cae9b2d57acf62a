review-best-line = Ожидаю: { $line }
review-accuracy = Точность
review-blunders = Зевки
review-answer = Ответ
review-put-right = Исправить
review-moments = Ключевые ходы
review-next-moment = Следующий
review-finish = Завершить
review-my-side = Мой цвет
review-best-play = Как надо
review-play-best-short = Лучший ход
review-back-to-game = Назад к партии
review-delete-rated = Удалятся и её задания, и её вклад в твой рейтинг и графики.
review-delete-unrated = Удалятся и её задания, и её место на графике точности.
review-delete-keeps = Алмазы и короны за неё останутся у тебя.
review-delete-final = Отменить это нельзя.
review-delete-title = Удалить эту партию?
review-to-move = Ход { NAME($side, form: "gen") }
review-play-any = Сделай любой ход, и тренер его оценит.
review-analysing = Анализ хода { $number } из { $count }
review-while-waiting = Пока ждёшь, можно листать ходы.
review-your-accuracy = Твоя точность: { $percent }%
review-ready = Разбор готов
review-no-moments = Ключевых моментов для разбора нет.
review-too-short = Для графика точности она слишком коротка.
review-opening = Дебют: { $name }
review-looking = Смотрю…
review-good = Хорошо: { $played }
review-better = Лучше было: { $better }.
review-challenge = Этот ход возвращён. Найди получше.
review-best-next = Лучший ход { NAME($side, form: "gen") }: { $best }.
review-no-drills = У тебя нет ошибок для отработки.
review-all-seen = Все ключевые ходы просмотрены.
review-drills-to-come =
    { $count ->
        [one] { $count } позиция из этой партии вернётся как задание.
        [few] { $count } позиции из этой партии вернутся как задания.
       *[other] { $count } позиций из этой партии вернутся как задания.
    }
review-paid-enough = Алмазы за разборы на сегодня выданы. Открой этот разбор в другой день, чтобы получить их за него.
review-unpaid = Алмазы и квесты идут только за первый разбор партии, которая принесла алмазы.
review-done = Разбор окончен
review-do-drills =
    { $drills ->
        [one] Реши { $drills } задание
        [few] Реши { $drills } задания
       *[other] Реши { $drills } заданий
    }
review-chances = Шансы на победу
review-graph-short = Шансы { NAME($side, form: "gen") }
review-graph = Шансы { NAME($side, form: "gen") } на победу, ход за ходом
review-your-graph-short = Твои шансы
review-your-graph = Твои шансы на победу, ход за ходом
review-graph-top = Выигрыш
review-graph-bottom = Проигрыш
review-graph-middle = Равно
review-side-chances = { NAME($side, form: "capital") } { $percent }%
review-balance = шансы на победу
review-save-game = Сохранить партию в PGN
review-copy-game = Копировать партию в PGN
review-save-moves = Сохранить эти ходы в PGN
review-copy-moves = Копировать ходы в PGN
review-copy-position = Копировать позицию в FEN
review-play-from-here = Играть отсюда с ботом
review-copy-analysis = Копировать анализ в PGN
review-formats = Другие шахматные программы открывают партии в PGN, а позиции в FEN.
review-game-copied = Партия скопирована.
review-moves-copied = Ходы скопированы.
review-position-copied = Позиция скопирована.
review-deleted = Партия удалена.
review-title = Разбор
review-moment = Ключевой ход { $number } из { $count }
review-analysis = Анализ
review-analysis-how = Ходи за обоих
review-mistakes = Ошибки
review-inaccuracies = Неточности
review-why = Почему?
review-moment-line = Ход { $number }: { $title }
review-takeaway = На следующую партию
review-menu = Эта партия
review-trying = А если?
