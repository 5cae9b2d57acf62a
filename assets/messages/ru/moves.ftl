move-said-castling = { NAME($side, form: "capital") } рокируют, король на { $to }.
move-said-capture =
    { $piece ->
        [pawn] { NAME($side, form: "f-capital") } { NAME($piece) } с { $from } берёт { NAME($taken, form: "acc") } на { $to }.
        [rook] { NAME($side, form: "f-capital") } { NAME($piece) } с { $from } берёт { NAME($taken, form: "acc") } на { $to }.
       *[other] { NAME($side, form: "m-capital") } { NAME($piece) } с { $from } берёт { NAME($taken, form: "acc") } на { $to }.
    }
move-said-plain =
    { $piece ->
        [pawn] { NAME($side, form: "f-capital") } { NAME($piece) } с { $from } на { $to }.
        [rook] { NAME($side, form: "f-capital") } { NAME($piece) } с { $from } на { $to }.
       *[other] { NAME($side, form: "m-capital") } { NAME($piece) } с { $from } на { $to }.
    }
move-said-promotion = Она становится { NAME($piece, form: "ins") }.
move-said-check = Шах.
move-allows-mate = Это допускает мат в один ход.
move-drops-piece = { NAME($piece, form: "your-capital") } на { $square } окажется под боем.

illegal-no-piece = Там нет фигуры.
illegal-not-yours = Это фигура соперника.
illegal-own-piece = На этом поле твоя же фигура.
illegal-pawn = Пешка идёт вперёд на одно поле, а первым ходом можно на два.
illegal-knight = Конь прыгает на два поля прямо и на одно вбок.
illegal-bishop = Слон ходит только по диагонали.
illegal-rook = Ладья ходит только по горизонтали и вертикали.
illegal-queen = Ферзь ходит только по прямой или по диагонали.
illegal-king = Король ходит на одно поле.
illegal-blocked = На пути другая фигура.
illegal-pawn-blocked = Пешка не бьёт прямо перед собой.
illegal-nothing-to-take = По диагонали пешка только бьёт.
illegal-pinned =
    { $piece ->
        [pawn] Эта { NAME($piece) } связана с твоим королём.
        [rook] Эта { NAME($piece) } связана с твоим королём.
       *[other] Этот { NAME($piece) } связан с твоим королём.
    }
illegal-still-in-check = Твой король останется под шахом.
illegal-into-check = Там твой король попадёт под шах.
illegal-castling-right = Нельзя рокировать, если король или эта ладья уже ходили.
illegal-castling-blocked = Для рокировки освободи поля между королём и ладьёй.
illegal-castling-in-check = Под шахом рокировать нельзя.
illegal-castling-across = Нельзя рокировать через поле под ударом.
move-promote-to = Превращение
move-previous = Ход назад
move-next = Ход вперёд
move-first = Первый ход
move-last = Последний ход
move-none-yet = Ходов пока нет

typed-label = Введи ход, например Кf3 или g1f3, и нажми Enter
typed-how = Кf3 или g1f3, затем Enter. Esc — закрыть.
typed-unknown = Ход «{ $text }» здесь сделать нельзя.
typed-ambiguous = Под «{ $text }» подходит несколько фигур. Введи оба поля.
typed-not-now = Сейчас ходить нельзя.

read-position = Прочитать позицию
read-last-move = Прочитать последний ход
square-piece =
    { $piece ->
        [pawn] { NAME($side, form: "f") } { NAME($piece) }
        [rook] { NAME($side, form: "f") } { NAME($piece) }
       *[other] { NAME($side, form: "m") } { NAME($piece) }
    }
square-selected = выбрано
square-reachable = можно пойти сюда
square-ringed = в кольце
square-arrow = стрелка с { $from } на { $to }
square-flag = флаг
square-key = ключ
square-gate = ворота
square-rock = камень
