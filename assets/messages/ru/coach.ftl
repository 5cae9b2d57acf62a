# $move is never inflected: it follows a colon or stands in quotes. "You" takes no past tense, which would show gender.

coach-move = { NAME($piece) } на { $square }
coach-move-take = { NAME($piece) } берёт на { $square }
coach-move-en-passant = пешка берёт на { $square } на проходе
coach-move-promote = пешка на { $square } становится { NAME($piece, form: "ins") }
coach-move-take-and-promote = пешка берёт на { $square }, став { NAME($piece, form: "ins") }
coach-move-castle-short = короткая рокировка
coach-move-castle-long = длинная рокировка

coach-title-blunder =
    { $who ->
        [you] Зевок: { $move }
       *[other] Зевок { NAME($who, form: "gen") }: { $move }
    }
coach-title-mistake =
    { $who ->
        [you] Ошибка: { $move }
       *[other] Ошибка { NAME($who, form: "gen") }: { $move }
    }
coach-title-inaccuracy =
    { $who ->
        [you] Неточность: { $move }
       *[other] Неточность { NAME($who, form: "gen") }: { $move }
    }
coach-title-slip =
    { $who ->
        [you] Промах: { $move }
       *[other] Промах { NAME($who, form: "gen") }: { $move }
    }
coach-title-loose = Риск: { $move }
coach-title-no-defence = Спасения нет: { $move }
coach-title-good = Хорошо: { $move }
coach-title-theory = По теории: { $move }
coach-title-best = Лучший ход: { $move }
coach-title-find = Отлично: { $move }
coach-title-forced = Вынужденно: { $move }

coach-only-good-move =
    { $who ->
        [you] Найден единственный хороший ход.
       *[other] { NAME($who, form: "capital") } нашли единственный хороший ход.
    }
coach-only-legal-move = Других ходов не было.
coach-known-move = Это известный дебютный ход.
coach-sound-move = С этим ходом всё в порядке.
coach-no-defence = Партия была проиграна при любом ходе.

coach-standing-won =
    { $who ->
        [you] Мат: победа твоя.
       *[other] Мат: { NAME($who) } победили.
    }
coach-standing-mates =
    { $who ->
        [you]
            { $moves ->
                [1] Ты можешь дать мат следующим ходом.
                [one] Ты можешь дать мат в { $moves } ход.
                [few] Ты можешь дать мат в { $moves } хода.
               *[other] Ты можешь дать мат в { $moves } ходов.
            }
       *[other]
            { $moves ->
                [1] { NAME($who, form: "capital") } могут дать мат следующим ходом.
                [one] { NAME($who, form: "capital") } могут дать мат в { $moves } ход.
                [few] { NAME($who, form: "capital") } могут дать мат в { $moves } хода.
               *[other] { NAME($who, form: "capital") } могут дать мат в { $moves } ходов.
            }
    }
coach-standing-winning =
    { $who ->
        [you] Ты выигрываешь.
       *[other] { NAME($who, form: "capital") } выигрывают.
    }
coach-standing-much-better =
    { $who ->
        [you] У тебя большой перевес.
       *[other] У { NAME($who, form: "gen") } большой перевес.
    }
coach-standing-better =
    { $who ->
        [you] У тебя небольшой перевес.
       *[other] У { NAME($who, form: "gen") } небольшой перевес.
    }
coach-standing-level = Игра примерно равна.
coach-chances-fell =
    { $who ->
        [you] Твои шансы на победу упали с { $was }% до { $is }%.
       *[other] Шансы { NAME($who, form: "gen") } на победу упали с { $was }% до { $is }%.
    }
coach-chances-rose =
    { $who ->
        [you] Твои шансы на победу выросли с { $was }% до { $is }%.
       *[other] Шансы { NAME($who, form: "gen") } на победу выросли с { $was }% до { $is }%.
    }

coach-lost-already =
    { $who ->
        [you] Твоя позиция уже была проиграна, но был ход упорнее.
       *[other] Позиция { NAME($who, form: "gen") } уже была проиграна, но был ход упорнее.
    }
coach-lost-already-drops =
    { $who ->
        [you] Твоя позиция уже была проиграна, но так теряется { NAME($piece) }.
       *[other] Позиция { NAME($who, form: "gen") } уже была проиграна, но так теряется { NAME($piece) }.
    }
coach-still-winning =
    { $who ->
        [you] Ты всё ещё выигрываешь, но теперь это труднее.
       *[other] { NAME($who, form: "capital") } всё ещё выигрывают, но теперь это труднее.
    }

coach-can-mate =
    { $who ->
        [you]
            { $moves ->
                [1] Теперь ты можешь дать мат: { $move }.
                [one] Теперь ты можешь дать мат в { $moves } ход. Первый ход: { $move }.
                [few] Теперь ты можешь дать мат в { $moves } хода. Первый ход: { $move }.
               *[other] Теперь ты можешь дать мат в { $moves } ходов. Первый ход: { $move }.
            }
       *[other]
            { $moves ->
                [1] Теперь { NAME($who) } могут дать мат: { $move }.
                [one] Теперь { NAME($who) } могут дать мат в { $moves } ход. Первый ход: { $move }.
                [few] Теперь { NAME($who) } могут дать мат в { $moves } хода. Первый ход: { $move }.
               *[other] Теперь { NAME($who) } могут дать мат в { $moves } ходов. Первый ход: { $move }.
            }
    }
coach-can-mate-slowly =
    { $who ->
        [you] Теперь ты можешь дать мат при любой защите. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут дать мат при любой защите. Первый ход: { $move }.
    }
coach-unprotected =
    { $owner ->
        [you] { NAME($piece, form: "your-capital") }
       *[other] { NAME($piece, form: "capital") } { NAME($owner, form: "gen") }
    } на { $square } без защиты, и { NAME($taker) } с { $from } может { $piece ->
        [pawn] её
        [rook] её
       *[other] его
    } взять.
coach-worth-more =
    { $owner ->
        [you] { NAME($piece, form: "your-capital") } на { $square } под ударом { NAME($taker, form: "gen") } с { $from }, а { NAME($taker) } дешевле.
       *[other] { NAME($piece, form: "capital") } { NAME($owner, form: "gen") } на { $square } под ударом { NAME($taker, form: "gen") } с { $from }, а { NAME($taker) } дешевле.
    }
coach-outnumbered =
    { $owner ->
        [you] { NAME($piece, form: "your-capital") }
       *[other] { NAME($piece, form: "capital") } { NAME($owner, form: "gen") }
    } на { $square } { $piece ->
        [pawn] защищена слишком слабо, и { NAME($taker) } с { $from } может её
        [rook] защищена слишком слабо, и { NAME($taker) } с { $from } может её
       *[other] защищён слишком слабо, и { NAME($taker) } с { $from } может его
    } взять.
coach-can-play =
    { $who ->
        [you] Теперь у тебя есть ход: { $move }.
       *[other] Теперь у { NAME($who, form: "gen") } есть ход: { $move }.
    }
coach-can-promote =
    { $who ->
        [you] После хода «{ $move }» твоя пешка с { $square } проходит в ферзи.
       *[other] После хода «{ $move }» пешка { NAME($who, form: "gen") } с { $square } проходит в ферзи.
    }
coach-can-win-piece =
    { $who ->
        [you] Теперь ты можешь сыграть «{ $move }», а затем выиграть { NAME($piece, form: "acc") } на { $square }.
       *[other] Теперь { NAME($who) } могут сыграть «{ $move }», а затем выиграть { NAME($piece, form: "acc") } на { $square }.
    }
coach-can-win-material =
    { $who ->
        [you] Теперь у тебя есть ход: { $move }. По моему расчёту, он выигрывает материал.
       *[other] Теперь у { NAME($who, form: "gen") } есть ход: { $move }. По моему расчёту, он выигрывает материал.
    }

coach-ignores-threat = Этот ход не отражает угрозу.
coach-leaves-post =
    { $piece ->
        [pawn] { NAME($piece, form: "capital") } охраняла поле { $square }, а теперь ушла.
        [rook] { NAME($piece, form: "capital") } охраняла поле { $square }, а теперь ушла.
       *[other] { NAME($piece, form: "capital") } охранял поле { $square }, а теперь ушёл.
    }
coach-opens-line =
    { $attacker ->
        [pawn] Ход { NAME($piece, form: "ins") } открывает линию для чужой { NAME($attacker, form: "gen") }.
        [rook] Ход { NAME($piece, form: "ins") } открывает линию для чужой { NAME($attacker, form: "gen") }.
       *[other] Ход { NAME($piece, form: "ins") } открывает линию для чужого { NAME($attacker, form: "gen") }.
    }
coach-losing-trade =
    { $who ->
        [you] { NAME($taker, form: "capital") } может взять в ответ, так что ты отдаёшь { NAME($given, form: "acc") }, а получаешь лишь { NAME($taken, form: "acc") }.
       *[other] { NAME($taker, form: "capital") } может взять в ответ, так что { NAME($who) } отдают { NAME($given, form: "acc") }, а получают лишь { NAME($taken, form: "acc") }.
    }

coach-back-rank = Король заперт на последней горизонтали своими же фигурами.
coach-fork = Это вилка: { NAME($piece) } нападает сразу на { NAME($first, form: "acc") } { $first_square } и на { NAME($second, form: "acc") } { $second_square }.
coach-pin =
    Тут работает связка: { NAME($pinned) } на { $square } под ударом и { $pinned ->
        [pawn] зажата
        [rook] зажата
       *[other] зажат
    } между { NAME($piece, form: "ins") } и { $behind ->
        [pawn] своей
        [rook] своей
       *[other] своим
    } { NAME($behind, form: "ins") }.
coach-pinned-guard = Тут работает связка: { NAME($guard) } на { $square } не может взять в ответ, ведь тогда король попадёт под удар { NAME($piece, form: "gen") }.
coach-skewer =
    { $front ->
        [pawn] Это сквозной удар: { NAME($piece) } нападает на { NAME($front, form: "acc") }, а когда та отойдёт, берёт за ней { NAME($behind, form: "acc") } на { $square }.
        [rook] Это сквозной удар: { NAME($piece) } нападает на { NAME($front, form: "acc") }, а когда та отойдёт, берёт за ней { NAME($behind, form: "acc") } на { $square }.
       *[other] Это сквозной удар: { NAME($piece) } нападает на { NAME($front, form: "acc") }, а когда тот отойдёт, берёт за ним { NAME($behind, form: "acc") } на { $square }.
    }
coach-discovery = Это вскрытое нападение: линия открывается, и { NAME($piece) } нападает на { NAME($target, form: "acc") } { $square }.
coach-removes-guard =
    { $guard ->
        [pawn] Это устранение защитника: { NAME($guard) } защищала { NAME($target, form: "acc") } на { $square }, и теперь { NAME($target) } гибнет.
        [rook] Это устранение защитника: { NAME($guard) } защищала { NAME($target, form: "acc") } на { $square }, и теперь { NAME($target) } гибнет.
       *[other] Это устранение защитника: { NAME($guard) } защищал { NAME($target, form: "acc") } на { $square }, и теперь { NAME($target) } гибнет.
    }
coach-overload =
    { $guard ->
        [pawn] { NAME($guard, form: "capital") } перегружена: если возьмёт в ответ, то перестанет защищать { NAME($target, form: "acc") } на { $square }.
        [rook] { NAME($guard, form: "capital") } перегружена: если возьмёт в ответ, то перестанет защищать { NAME($target, form: "acc") } на { $square }.
       *[other] { NAME($guard, form: "capital") } перегружен: если возьмёт в ответ, то перестанет защищать { NAME($target, form: "acc") } на { $square }.
    }
coach-trapped =
    { $target ->
        [pawn] Тогда { NAME($target) } на { $square } в ловушке: она под ударом, а безопасных полей нет.
        [rook] Тогда { NAME($target) } на { $square } в ловушке: она под ударом, а безопасных полей нет.
       *[other] Тогда { NAME($target) } на { $square } в ловушке: он под ударом, а безопасных полей нет.
    }

coach-missed-mate =
    { $who ->
        [you]
            { $moves ->
                [1] Можно было дать мат.
                [one] Можно было дать мат в { $moves } ход.
                [few] Можно было дать мат в { $moves } хода.
               *[other] Можно было дать мат в { $moves } ходов.
            }
       *[other]
            { $moves ->
                [1] { NAME($who, form: "capital") } могли дать мат.
                [one] { NAME($who, form: "capital") } могли дать мат в { $moves } ход.
                [few] { NAME($who, form: "capital") } могли дать мат в { $moves } хода.
               *[other] { NAME($who, form: "capital") } могли дать мат в { $moves } ходов.
            }
    }
coach-missed-slow-mate =
    { $who ->
        [you] Можно было дать мат при любой защите.
       *[other] { NAME($who, form: "capital") } могли дать мат при любой защите.
    }
coach-missed-piece =
    { $who ->
        [you] Можно было выиграть { NAME($piece, form: "acc") }.
       *[other] { NAME($who, form: "capital") } могли выиграть { NAME($piece, form: "acc") }.
    }
coach-missed-promotion =
    { $who ->
        [you] Можно было провести пешку в ферзи.
       *[other] { NAME($who, form: "capital") } могли провести пешку в ферзи.
    }
coach-missed-material =
    { $who ->
        [you] У тебя был сильный ход, который, думаю, выиграл бы материал.
       *[other] У { NAME($who, form: "gen") } был сильный ход, который, думаю, выиграл бы материал.
    }
coach-missed-fork =
    { $who ->
        [you] Можно было выиграть материал вилкой.
       *[other] { NAME($who, form: "capital") } могли выиграть материал вилкой.
    }
coach-missed-pin =
    { $who ->
        [you] Можно было выиграть материал связкой.
       *[other] { NAME($who, form: "capital") } могли выиграть материал связкой.
    }
coach-missed-skewer =
    { $who ->
        [you] Можно было выиграть материал сквозным ударом.
       *[other] { NAME($who, form: "capital") } могли выиграть материал сквозным ударом.
    }
coach-missed-discovery =
    { $who ->
        [you] Можно было выиграть материал вскрытым нападением.
       *[other] { NAME($who, form: "capital") } могли выиграть материал вскрытым нападением.
    }
coach-missed-defender =
    { $who ->
        [you] Можно было выиграть материал, устранив защитника.
       *[other] { NAME($who, form: "capital") } могли выиграть материал, устранив защитника.
    }
coach-missed-trap =
    { $who ->
        [you] Можно было поймать фигуру.
       *[other] { NAME($who, form: "capital") } могли поймать фигуру.
    }
coach-wrong-capturer =
    { $piece ->
        [pawn] Брать здесь верно, но не этой { NAME($piece, form: "ins") }.
        [rook] Брать здесь верно, но не этой { NAME($piece, form: "ins") }.
       *[other] Брать здесь верно, но не этим { NAME($piece, form: "ins") }.
    }
coach-missed-draw =
    { $who ->
        [you] Можно было спасти партию, добившись ничьей.
       *[other] { NAME($who, form: "capital") } могли спасти партию, добившись ничьей.
    }

coach-stalemates =
    { $who ->
        [you] У тебя нет ходов, и король не под шахом. Это пат, ничья.
       *[other] У { NAME($who, form: "gen") } нет ходов, и король не под шахом. Это пат, ничья.
    }
coach-repeats = Одна и та же позиция возникла трижды. Это ничья из-за повторения.
coach-dead-draw = Для мата осталось слишком мало фигур, поэтому ничья.
coach-fifty-moves = Стороны сделали по пятьдесят ходов без взятий и ходов пешками, поэтому ничья.
coach-allows-stalemate =
    { $who ->
        [you] Теперь ты можешь добиться ничьей патом. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут добиться ничьей патом. Первый ход: { $move }.
    }
coach-allows-repetition =
    { $who ->
        [you] Теперь ты можешь добиться ничьей повторением. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут добиться ничьей повторением. Первый ход: { $move }.
    }
coach-allows-perpetual =
    { $who ->
        [you] Теперь ты можешь сделать ничью вечным шахом. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут сделать ничью вечным шахом. Первый ход: { $move }.
    }
coach-allows-dead-draw =
    { $who ->
        [you] Теперь ты можешь сделать ничью, оставив слишком мало фигур для мата. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут сделать ничью, оставив слишком мало фигур для мата. Первый ход: { $move }.
    }
coach-allows-fifty-moves =
    { $who ->
        [you] Теперь ты можешь сделать ничью по правилу 50 ходов. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут сделать ничью по правилу 50 ходов. Первый ход: { $move }.
    }

coach-loses-castling =
    { $who ->
        [you] Ты больше не можешь рокировать, и короля труднее уберечь.
       *[other] { NAME($who, form: "capital") } больше не могут рокировать, и короля труднее уберечь.
    }
coach-king-in-centre =
    { $who ->
        [you] Твой король остаётся в центре, где его легче атаковать.
       *[other] Король { NAME($who, form: "gen") } остаётся в центре, где его легче атаковать.
    }
coach-opens-shelter =
    { $who ->
        [you] Эта пешка прикрывала твоего короля, и теперь его легче атаковать.
       *[other] Эта пешка прикрывала короля { NAME($who, form: "gen") }, и теперь его легче атаковать.
    }
coach-exposes-king =
    { $who ->
        [you] Теперь ты можешь гонять короля шахами. Первый ход: { $move }.
       *[other] Теперь { NAME($who) } могут гонять короля шахами. Первый ход: { $move }.
    }

coach-early-queen =
    { $who ->
        [you] Ферзь выходит рано, пока твои лёгкие фигуры ещё дома.
       *[other] Ферзь выходит рано, пока лёгкие фигуры { NAME($who, form: "gen") } ещё дома.
    }
coach-same-piece-twice = { NAME($piece, form: "capital") } ходит снова, а другие фигуры ещё не вышли.
coach-pawns-before-pieces = Ход потрачен на пешку, а фигуры всё ещё ждут выхода.
coach-loses-time =
    { $who ->
        [you] Ты можешь
       *[other] { NAME($who, form: "capital") } могут
    } напасть на { NAME($piece, form: "acc") } ходом «{ $move }» и выиграть время, пока { $piece ->
        [pawn] она
        [rook] она
       *[other] он
    } убегает.
coach-trap-scholars-mate = Это допускает детский мат: ферзь под защитой слона матует на { $square }.
coach-trap-fools-mate = Это допускает дурацкий мат: ферзь матует с { $square } по открытой диагонали к королю.
coach-trap-legals-mate = Это ловушка Легаля: ферзь был приманкой, и ход «{ $move }» ведёт к мату.
coach-trap-fried-liver = Это допускает атаку Фегателло: ходом «{ $move }» жертвуют коня, чтобы выманить короля.
coach-trap-blackburne-shilling = Это ловушка Блэкберна: пешка была приманкой, и ход «{ $move }» начинает сильную атаку.
coach-trap-noahs-ark = Это ловушка «Ноев ковчег»: ход «{ $move }» прогоняет ферзя, а затем пешки запирают слона.
coach-trap-elephant = Это «Слоновья ловушка»: после хода «{ $move }» ферзя можно взять, но шах слоном отыгрывает его с лишней фигурой.
coach-trap-lasker = Это ловушка Ласкера: ход «{ $move }» даёт шах, и если король возьмёт эту пешку, пропадёт ферзь.
coach-trap-englund = Это ловушка в гамбите Энглунда: ход «{ $move }» связывает слона с королём и выигрывает материал.
coach-trap-petrov-copycat = Это ловушка для подражателя: ход «{ $move }» вскрывает шах и нападает на ферзя.
coach-trap-damiano = Это ловушка Дамиано: ход «{ $move }» даёт шах и выигрывает ладью или начинает охоту на короля.

coach-loses-opposition = Так теряется оппозиция: когда короли стоят друг против друга, уступает тот, чей ход.
coach-leaves-square =
    { $who ->
        [you] Теперь твой король слишком далеко и не догонит пешку на { $square }.
       *[other] Теперь король { NAME($who, form: "gen") } слишком далеко и не догонит пешку на { $square }.
    }
coach-gives-passed-pawn =
    { $who ->
        [you] Ты получаешь проходную пешку на { $square }: чужие пешки не могут ни задержать её, ни взять по пути.
       *[other] { NAME($who, form: "capital") } получают проходную пешку на { $square }: чужие пешки не могут ни задержать её, ни взять по пути.
    }
coach-idle-king =
    { $who ->
        [you] Твой король остаётся вне игры. Фигур так мало, что ему пора в бой.
       *[other] Король { NAME($who, form: "gen") } остаётся вне игры. Фигур так мало, что ему пора в бой.
    }
coach-trades-when-behind =
    { $who ->
        [you] У тебя меньше материала, а после размена сил для борьбы ещё меньше.
       *[other] У { NAME($who, form: "gen") } меньше материала, а после размена сил для борьбы ещё меньше.
    }
coach-trades-into-pawn-ending =
    { $who ->
        [you] Так меняются последние фигуры, а с одними пешками твои дела идут хуже.
       *[other] Так меняются последние фигуры, а с одними пешками дела { NAME($who, form: "gen") } идут хуже.
    }
coach-avoids-trade =
    { $who ->
        [you] У тебя больше материала, но ты упускаешь размен, который облегчил бы победу.
       *[other] У { NAME($who, form: "gen") } больше материала, но они упускают размен, который облегчил бы победу.
    }

coach-line-wins =
    { $who ->
        [you] Лучший ответ: { $move }. По моему расчёту, ты выигрываешь материал.
       *[other] Лучший ответ: { $move }. По моему расчёту, { NAME($who) } выигрывают материал.
    }
coach-line-even = Материал пока не теряется, но был ход лучше. Ожидаю ответа: { $move }.
coach-line-costly = Так можно выиграть материал, но был ход лучше. Ожидаю ответа: { $move }.
coach-lead-shrinks =
    { $who ->
        [you] Перевес всё ещё у тебя, но он стал меньше.
       *[other] Перевес всё ещё у { NAME($who, form: "gen") }, но он стал меньше.
    }
coach-its-line-wins = По моему расчёту, этот ход выигрывает материал.
coach-its-line-holds = После него позиция лучше, и в ближайшие ходы, по моему расчёту, ничего не теряется.
coach-its-line-costs = Он может стоить материала, но позиция будет лучше, чем после сделанного хода.

coach-better-was = Лучше было: { $move }.
coach-it-mates =
    { $moves ->
        [1] Это мат.
        [one] Это неизбежный мат в { $moves } ход.
        [few] Это неизбежный мат в { $moves } хода.
       *[other] Это неизбежный мат в { $moves } ходов.
    }
coach-it-mates-on-back-rank =
    { $moves ->
        [1] Это мат: король заперт на последней горизонтали.
        [one] Это неизбежный мат по последней горизонтали в { $moves } ход.
        [few] Это неизбежный мат по последней горизонтали в { $moves } хода.
       *[other] Это неизбежный мат по последней горизонтали в { $moves } ходов.
    }
coach-it-mates-slowly = Это ведёт к неизбежному мату.
coach-it-takes-free =
    { $piece ->
        [pawn] Это взятие незащищённой { NAME($piece, form: "gen") }.
        [rook] Это взятие незащищённой { NAME($piece, form: "gen") }.
       *[other] Это взятие незащищённого { NAME($piece, form: "gen") }.
    }
coach-it-takes-dearer =
    { $taker ->
        [pawn] { NAME($taker, form: "capital") } берёт { NAME($piece, form: "acc") }, а сама стоит меньше.
        [rook] { NAME($taker, form: "capital") } берёт { NAME($piece, form: "acc") }, а сама стоит меньше.
       *[other] { NAME($taker, form: "capital") } берёт { NAME($piece, form: "acc") }, а сам стоит меньше.
    }
coach-it-wins-piece = Этот ход выигрывает { NAME($piece, form: "acc") } на { $square }.
coach-it-promotes = Пешка доходит до конца доски и становится фигурой.
coach-it-will-promote = Пешка с { $square } затем проходит в ферзи.
coach-it-wins-material = По моему расчёту, этот ход выигрывает материал.
coach-it-takes-back = Это ответное взятие { NAME($piece, form: "gen") }.
coach-it-forces-stalemate = Это ведёт к ничьей патом.
coach-it-checks-for-ever = Это ничья вечным шахом.
coach-it-repeats = Это ведёт к ничьей повторением.
coach-it-leaves-too-little = Это ведёт к ничьей: для мата останется слишком мало фигур.
coach-it-reaches-fifty-moves = Это ведёт к ничьей по правилу 50 ходов.
coach-it-stops-mate = Этот ход защищает от мата на { $square }.
coach-it-escapes = { NAME($piece, form: "capital") } уходит из-под удара.
coach-it-defends = Этот ход защищает { NAME($piece, form: "acc") } на { $square }.
coach-it-blocks-check = Этот ход закрывает от шаха.
coach-it-blocks = Этот ход перекрывает нападение на { NAME($piece, form: "acc") } { $square }.
coach-it-takes-attacker = Это взятие фигуры, нападавшей на { NAME($piece, form: "acc") }.
coach-it-leaves-check = Этот ход избавляет короля от шаха.
coach-it-threatens-mate = Этот ход грозит матом на { $square }.
coach-it-attacks = Это нападение на { NAME($piece, form: "acc") } { $square }.
coach-it-trades = Это равный размен: { NAME($given) } за { NAME($taken, form: "acc") }.
coach-it-takes = Это взятие { NAME($piece, form: "gen") } на { $square }.
coach-it-castles = Король прячется, а ладья вступает в игру.
coach-it-develops = { NAME($piece, form: "capital") } вступает в игру.
coach-it-pushes-passed-pawn = Вперёд идёт проходная пешка: чужим пешкам её не остановить.
coach-it-takes-opposition = Это оппозиция: короли стоят друг против друга, а ходить должна другая сторона.
coach-it-activates-king = Король идёт к центру, где от него будет польза.
coach-it-takes-centre = Пешка занимает центр доски.
coach-it-takes-open-file = Ладья встаёт на вертикаль, где ей не мешают пешки.
coach-it-takes-otherwise =
    { $piece ->
        [pawn] Взятие то же, но брать лучше этой { NAME($piece, form: "ins") }.
        [rook] Взятие то же, но брать лучше этой { NAME($piece, form: "ins") }.
       *[other] Взятие то же, но брать лучше этим { NAME($piece, form: "ins") }.
    }
coach-it-finds-better-square = Там { NAME($piece) } стоит лучше.
coach-it-checks = Это шах.
coach-it-keeps-safe = { NAME($piece, form: "capital") } остаётся в безопасности.

coach-task-mate =
    { $moves ->
        [1] Найди мат.
        [one] Найди мат в { $moves } ход.
        [few] Найди мат в { $moves } хода.
       *[other] Найди мат в { $moves } ходов.
    }
coach-task-stop-mate = { NAME($side, form: "capital") } грозят матом. Защитись.
coach-task-save =
    { $piece ->
        [pawn] { NAME($piece, form: "your-capital") } на { $square } в опасности. Спаси её.
        [rook] { NAME($piece, form: "your-capital") } на { $square } в опасности. Спаси её.
       *[other] { NAME($piece, form: "your-capital") } на { $square } в опасности. Спаси его.
    }
coach-task-win-material = Найди ход, выигрывающий материал.
coach-task-improve = Найди ход получше за { NAME($side, form: "gen") }.
coach-try-solved = Ход найден!
coach-try-continue = Да. Доведи до конца.
coach-try-costly = Цель достигнута, но слишком дорогой ценой.
coach-try-no-mate =
    { $moves ->
        [1] Это не мат.
        [one] Это не даёт мата в { $moves } ход.
        [few] Это не даёт мата в { $moves } хода.
       *[other] Это не даёт мата в { $moves } ходов.
    }
coach-try-still-mate = Это не спасает от мата.
coach-try-not-saved = Это не спасает { NAME($piece, form: "acc") }.
coach-try-wins-too-little = Так упущен лучший шанс выиграть материал.
coach-try-not-best = Есть ход получше.
coach-answer = Ответ: { $move }.

coach-look-mate =
    { $moves ->
        [1] Ищи мат.
       *[other] Ты можешь дать мат при любой защите. Посмотри на поля вокруг короля.
    }
coach-look-capture = Посмотри на всё, что можешь взять.
coach-look-forcing = Возможно, есть выигрыш материала. Проверь шахи, взятия и нападения.
coach-look-pawn = Ищи пешку, которая может стать ферзём.
coach-look-fork = Ищи ход, нападающий сразу на две фигуры.
coach-look-pin = Ищи фигуру, которая застряла перед более важной.
coach-look-skewer = Ищи две фигуры на одной линии.
coach-look-discovery = Ищи свою фигуру, которая загораживает другую.
coach-look-defender = Ищи фигуру, у которой только один защитник.
coach-look-trap = Ищи фигуру, которой некуда бежать.
coach-look-take-back = У тебя только что взяли фигуру или пешку. Можешь взять в ответ?
coach-look-draw = Ищи, как добиться ничьей.
coach-look-stop-mate = Соперник грозит матом. Ищи защиту.
coach-look-check = Тебе шах. Можно отойти королём, закрыться или взять нападающего.
coach-look-danger = У тебя что-то под ударом. Найди, что именно.
coach-look-attack = Ищи ход, на который сопернику придётся ответить.
coach-look-trade = Посмотри на свои взятия.
coach-look-castle = Подумай о безопасности короля.
coach-look-develop = Ищи фигуру, которая ещё не вышла.
coach-look-king = Фигур так мало, что твой король может вступить в бой.
coach-look-centre = Подумай о центре доски.
coach-look-open-file = Ищи вертикаль без пешек.
coach-look-quiet = Лучший ход здесь тихий. Что можно поставить на поле получше?
coach-hint-piece = Пойди { NAME($piece, form: "ins") } с { $square }.
coach-hint-move = Сыграй: { $move }.

coach-threat =
    { $who ->
        [you] У тебя есть угроза: { $move }.
       *[other] У { NAME($who, form: "gen") } есть угроза: { $move }.
    }
coach-threat-check =
    { $who ->
        [you] Тебе шах, и это важнее всего.
       *[other] { NAME($who, form: "capital") } под шахом, и это важнее всего.
    }
coach-threat-none =
    { $who ->
        [you] Не вижу у тебя угрозы дать мат или сразу что-то выиграть.
       *[other] Не вижу у { NAME($who, form: "gen") } угрозы дать мат или сразу что-то выиграть.
    }

coach-moment-find = Отличный ход
coach-moment-turn = Перелом
coach-moment-mate-allowed = Допущен мат
coach-moment-mate-missed = Упущен мат
coach-moment-piece-left =
    { $piece ->
        [pawn] { NAME($piece, form: "capital") } оставлена под боем
        [rook] { NAME($piece, form: "capital") } оставлена под боем
       *[other] { NAME($piece, form: "capital") } оставлен под боем
    }
coach-moment-piece-missed = Можно было взять { NAME($piece, form: "acc") }
coach-moment-chance-missed = Упущенный шанс
coach-moment-repeats =
    { $moves ->
        [1] То же повторилось ещё на одном ходу.
        [one] То же повторилось ещё на { $moves } ходу.
        [few] То же повторилось ещё на { $moves } ходах.
       *[other] То же повторилось ещё на { $moves } ходах.
    }

coach-takeaway-clean = Аккуратная партия
coach-advice-clean = У тебя не было грубых ошибок. И дальше проверяй каждый ход заранее.
coach-takeaway-unnamed = Сравни два хода
coach-advice-unnamed = Видишь хороший ход — поищи ещё один и представь лучший ответ на каждый.
coach-takeaway-count =
    { $moves ->
        [1] Дороже всего в этой партии тебе обошлась ошибка такого рода.
        [one] Дороже всего в этой партии тебе обошлась { $moves } ошибка такого рода.
        [few] Дороже всего в этой партии тебе обошлись { $moves } ошибки такого рода.
       *[other] Дороже всего в этой партии тебе обошлись { $moves } ошибок такого рода.
    }
coach-topic-hanging-pieces = Береги фигуры
coach-advice-hanging-pieces = Прежде чем отпустить фигуру, спроси себя, что сможет взять соперник.
coach-topic-threats = Замечай угрозы
coach-advice-threats = После каждого хода соперника спроси себя, на что он напал.
coach-topic-free-pieces = Бери фигуры даром
coach-advice-free-pieces = На каждом ходу смотри на всё, что можешь взять.
coach-topic-counting-trades = Расчёт размена
coach-advice-counting-trades = Считай, прежде чем брать: пешка — 1, конь или слон — 3, ладья — 5, ферзь — 9.
coach-topic-stopping-mate = Защита от мата
coach-advice-stopping-mate = Перед ходом проверь все шахи, которые будут у соперника.
coach-topic-back-rank = Последний ряд
coach-advice-back-rank = Прежде чем увести ладьи с последней горизонтали, дай королю поле для отхода.
coach-topic-finding-mate = Поиск мата
coach-advice-finding-mate = Если у чужого короля мало полей, сначала проверь все шахи.
coach-topic-forks = Вилки
coach-advice-forks = Следи за полями, с которых одна фигура нападает на две.
coach-topic-pins = Связки
coach-advice-pins = Следи за фигурами на одной линии с королём или ферзём.
coach-topic-skewers = Сквозной удар
coach-advice-skewers = Следи за королём или ферзём, позади которых стоит фигура.
coach-topic-discovered-attacks = Вскрытые нападения
coach-advice-discovered-attacks = Смотри, куда ударят слон, ладья или ферзь, если фигура перед ними отойдёт.
coach-topic-defenders = Удар по защитнику
coach-advice-defenders = Если у фигуры один защитник, подумай, нельзя ли его взять или отвлечь.
coach-topic-trapped-pieces = Ловля фигур
coach-advice-trapped-pieces = Считай безопасные поля у любой зажатой фигуры, своей или чужой.
coach-topic-forcing-lines = Смотри на ход дальше
coach-advice-forcing-lines = Прежде чем выбрать, досчитай до конца каждый шах, взятие и нападение.
coach-topic-passed-pawns = Проходные пешки
coach-advice-passed-pawns = Если пешку не остановить пешками, сосчитай её шаги до превращения.
coach-topic-avoiding-draws = Не упусти победу
coach-advice-avoiding-draws = Когда выигрываешь, оставляй чужому королю ход и не повторяй позицию.
coach-topic-saving-draws = Добейся ничьей
coach-advice-saving-draws = Когда проигрываешь, ищи вечный шах или пат.
coach-topic-king-safety = Защита короля
coach-advice-king-safety = Рокируй рано и не трогай пешки перед своим королём.
coach-topic-development = Развитие фигур
coach-advice-development = Выводи каждого коня и слона одним ходом туда, откуда их не прогнать.
coach-topic-opening-traps = Дебютные ловушки
coach-advice-opening-traps = В начале партии следи за f7 и f2 и не спеши брать даровую пешку.
coach-topic-opposition = Оппозиция
coach-advice-opposition = Когда остались одни пешки, вставай напротив чужого короля через поле: ему придётся уступить.
coach-topic-active-king = Активный король
coach-advice-active-king = Когда ферзей уже нет, веди короля к центру.
coach-topic-when-to-trade = Когда меняться
coach-advice-when-to-trade = Меняй фигуры, когда перевес у тебя, и береги их, когда он у соперника.

coach-setup-no-king = У { NAME($side, form: "gen") } нет короля.
coach-setup-extra-king = У { NAME($side, form: "gen") } может быть лишь один король.
coach-setup-pawn-on-back-rank = Пешка не может стоять на { $square }, как и вообще на первой или последней горизонтали.
coach-setup-too-many-pieces = У { NAME($side, form: "gen") } больше фигур, чем возможно даже с превращением пешек.
coach-setup-waiting-side-in-check = { NAME($side, form: "capital") } под шахом, значит, должен быть их ход.
coach-setup-impossible-check = Никакой ход не мог дать все эти шахи сразу.

coach-crowd-errs = Так же сыграли бы примерно { $tenths } из 10 игроков с рейтингом { NUMBER($rating, useGrouping: "false") }.
coach-crowd-finds = Этот ход удалось бы найти лишь примерно { $tenths } из 10 игроков с рейтингом { NUMBER($rating, useGrouping: "false") }.
coach-crowd-misses = Мало кто с рейтингом { NUMBER($rating, useGrouping: "false") } нашёл бы этот ход.
coach-try-answered = Есть ход получше. На этот { NAME($side) } ответят: { $move }.
