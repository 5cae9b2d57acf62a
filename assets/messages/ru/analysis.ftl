analysis-glyph-brilliant = Блестящий ход
analysis-glyph-good = Хороший ход
analysis-glyph-interesting = Интересный ход
analysis-glyph-dubious = Сомнительный ход
analysis-glyph-mistake = Ошибка
analysis-glyph-blunder = Зевок
analysis-write = Комментировать
analysis-comment-full =
    { $most ->
        [one] Предел для комментария: { $most } знак.
        [few] Предел для комментария: { $most } знака.
       *[other] Предел для комментария: { $most } знаков.
    }
analysis-promote = Сделать главным
analysis-delete-move = Удалить ход
analysis-notes-on = Заметки: { $name }
analysis-notes-on-position = Заметки к позиции
analysis-delete-title = Удалить этот ход?
analysis-delete-text = Все ходы и заметки после него тоже удалятся.
analysis-no-earlier = Когда начинаешь новую доску, прежняя с твоей работой хранится здесь.
analysis-delete-board = Удалить эту доску?
analysis-set-up = Своя позиция
editor-how = Выбери фигуру и нажимай на поля. Чтобы убрать фигуру, утащи её с доски.
editor-piece =
    { $piece ->
        [pawn] { NAME($side, form: "f-capital") } { NAME($piece) }
        [rook] { NAME($side, form: "f-capital") } { NAME($piece) }
       *[other] { NAME($side, form: "m-capital") } { NAME($piece) }
    }
editor-clear = Пусто
editor-reset = Все фигуры
editor-castling = Рокировка
editor-castle-short = { NAME($side, form: "capital") }: короткая
editor-castle-long = { NAME($side, form: "capital") }: длинная
editor-castling-needs = Для рокировки король и ладья должны стоять на начальных полях.
analysis-depth = глубина { $depth }
analysis-checkmate = Мат
analysis-stalemate = Пат: ничья
analysis-lines = Лучшие ходы
editor-title = Расстановка
analysis-new = Новая доска
analysis-earlier = Прежние доски
analysis-paste = Вставить FEN или PGN
analysis-shelved = Твоя доска сохранена в «Прежних досках».
analysis-menu = Эта доска
analysis-threat = Угроза
analysis-pen = Стрелки
analysis-notes = Заметки
analysis-threat-title = Угроза
analysis-judging = Секунду
analysis-green = Зелёный
analysis-red = Красный
analysis-yellow = Жёлтый
analysis-blue = Синий
analysis-no-such-move = Здесь нет такого хода.
analysis-too-long =
    { $moves ->
        [one] Предел для варианта: { $moves } ход.
        [few] Предел для варианта: { $moves } хода.
       *[other] Предел для варианта: { $moves } ходов.
    }
analysis-too-large =
    { $moves ->
        [one] Предел для доски со всеми вариантами: { $moves } ход.
        [few] Предел для доски со всеми вариантами: { $moves } хода.
       *[other] Предел для доски со всеми вариантами: { $moves } ходов.
    }
analysis-too-nested = Предел вложенности вариантов: { $limit }.
analysis-open = Открыть на доске анализа
analysis-pen-how = Проведи — будет стрелка, нажми — кольцо. Повтори, чтобы стереть.
analysis-pen-title = Рисуй на доске
analysis-glyphs = Оценка: ! — хорошо, ? — плохо
