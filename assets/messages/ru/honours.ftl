feat-matches =
    { $count ->
        [1] Сыграй партию
        [one] Сыграй { $count } партию
        [few] Сыграй { $count } партии
       *[other] Сыграй { $count } партий
    }
feat-wins =
    { $count ->
        [1] Выиграй партию
        [one] Выиграй { $count } партию
        [few] Выиграй { $count } партии
       *[other] Выиграй { $count } партий
    }
feat-black-wins = Выиграй 5 партий чёрными
feat-early-castles =
    { $count ->
        [1] Рокируй к 10-му ходу
        [one] Рокируй к 10-му ходу в { $count } партии
        [few] Рокируй к 10-му ходу в { $count } партиях
       *[other] Рокируй к 10-му ходу в { $count } партиях
    }
feat-long-castle = Сделай длинную рокировку
feat-en-passant = Возьми на проходе
feat-promotions =
    { $count ->
        [1] Преврати пешку
        [one] Преврати { $count } пешку
        [few] Преврати { $count } пешки
       *[other] Преврати { $count } пешек
    }
feat-forks =
    { $count ->
        [1] Выиграй фигуру вилкой
        [one] Выиграй фигуру вилкой { $count } раз
        [few] Выиграй фигуру вилкой { $count } раза
       *[other] Выиграй фигуру вилкой { $count } раз
    }
feat-royal-fork = Поставь вилку королю и ферзю и возьми ферзя
feat-pins =
    { $count ->
        [1] Свяжи фигуру с королём и выиграй её
        [one] Выиграй { $count } фигуру связкой с королём
        [few] Выиграй { $count } фигуры связкой с королём
       *[other] Выиграй { $count } фигур связкой с королём
    }
feat-skewer = Дай сквозной шах и возьми фигуру за королём
feat-discovered-check = Дай вскрытый шах
feat-double-check = Дай двойной шах
feat-mate-with = Поставь мат { NAME($piece, form: "ins") }
feat-back-rank-mate = Дай мат в последнем ряду
feat-lone-king-mate = Заматуй одинокого короля
feat-quick-mate = Дай мат не позже 20-го хода
feat-long-win = Выиграй партию длиной от 60 ходов
feat-comeback = Выиграй после отставания на 5 очков
feat-saved-draw = Сделай ничью, уступая 5 очков
feat-nothing-hung =
    { $count ->
        [1] Сыграй партию от 10 ходов, не подставив фигуру
        [one] Сыграй { $count } партию от 10 ходов, не подставив фигуру
        [few] Сыграй { $count } партии от 10 ходов, не подставив фигуру
       *[other] Сыграй { $count } партий от 10 ходов, не подставив фигуру
    }
feat-no-blunder =
    { $count ->
        [1] Сыграй партию от 10 ходов без зевков
        [one] Сыграй { $count } партию от 10 ходов без зевков
        [few] Сыграй { $count } партии от 10 ходов без зевков
       *[other] Сыграй { $count } партий от 10 ходов без зевков
    }
feat-accurate = Сыграй партию от 10 ходов с точностью 85%
feat-upset = Выиграй партию на рейтинг у того, кто выше тебя на 200 пунктов
feat-characters =
    { $count ->
        [one] Победи { $count } персонажа
        [few] Победи { $count } разных персонажей
       *[other] Победи { $count } разных персонажей
    }
feat-rating = Достигни устойчивого рейтинга { NUMBER($rating, useGrouping: "false") }
feat-lessons =
    { $count ->
        [one] Пройди { $count } урок
        [few] Пройди { $count } урока
       *[other] Пройди { $count } уроков
    }
feat-perfect-lessons = Получи три звезды в 25 уроках
feat-tests =
    { $count ->
        [1] Сдай зачёт по главе
        [one] Сдай { $count } зачёт по главам
        [few] Сдай { $count } зачёта по главам
       *[other] Сдай { $count } зачётов по главам
    }
feat-puzzles =
    { $count ->
        [one] Реши { $count } задачу на рейтинг
        [few] Реши { $count } задачи на рейтинг
       *[other] Реши { $count } задач на рейтинг
    }
feat-strikes = Реши 10 задач до трёх промахов
feat-drills = Освой 5 заданий по своим ошибкам
feat-rogue-win = Стань ферзём в «Шальной пешке»
feat-weeks =
    { $count ->
        [1] Пройди вызов недели
        [one] Пройди { $count } вызов недели
        [few] Пройди { $count } вызова недели
       *[other] Пройди { $count } вызовов недели
    }

honour-achievement = Достижение: { $deed }
honour-new = Новое в коллекции: { $name }
honour-many =
    { $count ->
        [one] В коллекции { $count } новая награда
        [few] В коллекции { $count } новые награды
       *[other] В коллекции { $count } новых наград
    }
honour-achievements = Достижения
honour-achieved = Получено { $done } из { $all }. В счёт идут партии с ботами из обычной начальной позиции.
honour-to-earn = Это награда, её не призвать. { $deed }.
honour-earned-set = Награда

collection-skins = Скины
collection-keepsakes = Сувениры
keepsake-places = Места
keepsake-places-about = Выбери, где встречать всех соперников.
keepsake-tunes = Мелодии
keepsake-tunes-about = Выбери, что звучит на главной и в партиях.
keepsake-flourishes = Победные эффекты
keepsake-flourishes-about = Выбранный украсит твои победы.
keepsake-tune = Мелодия: { $place }
keepsake-place-locked = Сдай зачёт по главе { $number }
keepsake-tune-locked = Победи: { $bot }
keepsake-flourish-locked =
    { $count ->
        [one] Получи { $count } достижение
        [few] Получи { $count } достижения
       *[other] Получи { $count } достижений
    }
flourish-confetti = Конфетти
flourish-bubbles = Пузыри
flourish-petals = Лепестки
flourish-fireworks = Салют
flourish-starfall = Звездопад
flourish-triumph = Триумф

weekly-title = Вызов недели
weekly-about = Новый — каждый понедельник, а прошлые остаются открыты. Награды хватает на один призыв.
weekly-this-week = Эта неделя
weekly-week-of = Неделя с { $date }
weekly-done = Готово
weekly-goal-odds = Победи более сильного соперника, у которого меньше фигур.
weekly-goal-ride = Получи хотя бы две звезды в этом рейде коня.
weekly-goal-famous = В этой знаменитой партии у белых форсированный мат. Выиграй её.
weekly-no-queen = Без ферзя
weekly-no-rooks = Без обеих ладей
weekly-no-knights = Без коней
weekly-no-bishops = Без слонов
weekly-no-rook = Лишняя ладья
weekly-no-minors = Без коней и слонов
weekly-pawns = Поле пешек
weekly-knights = Кони-соперники
weekly-bishops = Под огнём слонов
weekly-rooks = Лестница из ладей
weekly-queens = Четыре ферзя
weekly-rim = По краю доски
weekly-legal = Мат Легаля
weekly-opera = Партия в опере, 1858
weekly-reti = Рети — Тартаковер, 1910
weekly-evergreen = Вечнозелёная партия, 1852
weekly-immortal = Бессмертная партия, 1851
weekly-king-hunt = Охота Эдуарда Ласкера, 1912

collection-upgrade = Улучшить
collection-choice-limit = Можно взять любой скин 3★ или 4★.
