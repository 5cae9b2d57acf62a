summon = Призыв

summon-chance = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
summon-exact-chance = { NUMBER($percent, minimumFractionDigits: 3) }%
summon-pulls-ready =
    { $pulls ->
        [one] Есть { $pulls } призыв
        [few] Есть { $pulls } призыва
       *[other] Есть { $pulls } призывов
    }
summon-next-in =
    { $missing ->
        [one] нужен ещё { $missing } алмаз
        [few] нужно ещё { $missing } алмаза
       *[other] нужно ещё { $missing } алмазов
    }
summon-next-pull = До призыва
summon-to-go =
    { $missing ->
        [one] ещё { $missing } алмаз
        [few] ещё { $missing } алмаза
       *[other] ещё { $missing } алмазов
    }
summon-prize-said =
    { $stars ->
        [one] { $stars } звезда: { $skin }
        [few] { $stars } звезды: { $skin }
       *[other] { $stars } звёзд: { $skin }
    }
summon-wear-rarest = Надеть лучшие
summon-again = Ещё призыв
summon-ten = Твои 10 скинов
summon-new = Новый
summon-shards =
    { $shards ->
        [one] +{ $shards } осколок
        [few] +{ $shards } осколка
       *[other] +{ $shards } осколков
    }
summon-long-run = В среднем
summon-rule-featured = В { $percent }% случаев он из избранного набора, а после скина из другого набора — всегда.
summon-rule-four-star = Разыгрывается, если не выпало 5★.
summon-rule-no-reset = 5★ не сбрасывает этот счётчик.
summon-four-star = 4★
summon-duplicates = Дубли
summon-rule-duplicates = В наборах 4★ и 5★ сначала выпадают недостающие фигуры. Для 3★ / 4★ / 5★ дубль даёт осколков: { $shards }, а создать скин стоит { $cost }.
summon-pool-title = Что выпадает
summon-pool =
    5★  { $five }
    4★  { $four }
    3★  { $three }
summon-rule-flat = { $base }% за призыв, с гарантией к { $certain }-му призыву после прошлого.
summon-rule-rising = { $base }% за призыв, с { $from }-го призыва шанс каждый раз растёт на { $step }%, с гарантией к { $certain }-му после прошлого.
summon-no-pulls-title = Призывов не было
summon-no-pulls = Здесь будут все твои призывы.
summon-choose-featured = Укажи избранный набор
summon-history = История
summon-odds = Шансы
summon-short-title =
    { $missing ->
        [one] Нужен ещё { $missing } алмаз
        [few] Нужно ещё { $missing } алмаза
       *[other] Нужно ещё { $missing } алмазов
    }
summon-short-text = Алмазы не купить, их зарабатывают. Больше всего дают партии, даже проигранные, а быстрее всего — Рейд коня.
summon-pull = Призыв ×{ $count }
summon-owned = Есть { $count } из 6
summon-featured-owed = Следующий 5★ точно из набора «{ $set }».
summon-featured-chance = Следующий 5★ — «{ $set }» с шансом { $percent }%.
summon-five-star = 5★
summon-four-star-or-better = 4★ и выше
summon-certain-next = точно в следующем призыве
summon-certain-within =
    { $within ->
        [one] точно за { $within } призыв
        [few] точно за { $within } призыва
       *[other] точно за { $within } призывов
    }
summon-set-complete = Набор собран
summon-board-unlocked = Доска открыта
summon-finish-earned = Отделка: { $finish }
summon-duplicate = Дубль
summon-within = максимум { $within }

finish-plain = без отделки
finish-inlaid = инкрустация
finish-gilded = позолота
finish-aura = аура

collection-piece = { NAME($piece, form: "capital") } «{ $set }»
collection-board = Доска «{ $set }»
collection-free =
    { $count ->
        [1] Выбери скин в дар
        [one] Выбери { $count } скин в дар
        [few] Выбери { $count } скина в дар
       *[other] Выбери { $count } скинов в дар
    }
collection-choice-new = Это скин { $stars }★, которого у тебя ещё нет.
collection-choice-finish =
    { $shards ->
        [one] Он у тебя уже есть. За дубль будет { $finish } и { $shards } осколок.
        [few] Он у тебя уже есть. За дубль будет { $finish } и { $shards } осколка.
       *[other] Он у тебя уже есть. За дубль будет { $finish } и { $shards } осколков.
    }
collection-choice-duplicate =
    { $shards ->
        [one] Он у тебя уже есть. Дубль даст { $shards } осколок и приблизит отделку.
        [few] Он у тебя уже есть. Дубль даст { $shards } осколка и приблизит отделку.
       *[other] Он у тебя уже есть. Дубль даст { $shards } осколков и приблизит отделку.
    }
collection-choice-title = Выбрать { NAME($piece, form: "acc") } «{ $set }»?
collection-choice-cost = На это уйдёт бесплатный выбор.
collection-choice-yes = Выбрать
collection-choice-no = Смотреть ещё
collection-turn = Повернуть фигуру
collection-board-locked =
    { $missing ->
        [one] Найди ещё { $missing } фигуру, чтобы открыть.
        [few] Найди ещё { $missing } фигуры, чтобы открыть.
       *[other] Найди ещё { $missing } фигур, чтобы открыть.
    }
collection-missing =
    { $shards ->
        [one] Пока не твой. Призови его или создай за { $shards } осколок от дублей.
        [few] Пока не твой. Призови его или создай за { $shards } осколка от дублей.
       *[other] Пока не твой. Призови его или создай за { $shards } осколков от дублей.
    }
collection-next-finish =
    { $count ->
        [one] Ещё { $count } дубль — и будет { $finish }.
        [few] Ещё { $count } дубля — и будет { $finish }.
       *[other] Ещё { $count } дублей — и будет { $finish }.
    }
collection-finished = Вся отделка собрана.
collection-other-side = Другой цвет
collection-locked = Закрыто
collection-craft = Создать
collection-count = Скины: { $owned } из { $all }
collection-wear-set = Надеть всё
collection-wearing = Надето: { $set }.
collection-starter = Начальный
collection-title = Коллекция
collection-worn = Надет
collection-equip = Надеть
