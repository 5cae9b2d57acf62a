pay-good-moves =
    { $count ->
        [one] { $count } хороший ход
        [few] { $count } хороших хода
       *[other] { $count } хороших ходов
    }
pay-easy-good-moves =
    { $count ->
        [one] { $count } простой ход
        [few] { $count } простых хода
       *[other] { $count } простых ходов
    }
pay-match = Партия сыграна
pay-to-the-end = Игра до конца
pay-win = Победа
pay-easy-win = Победа, лёгкий соперник
pay-draw = Ничья
pay-easy-draw = Ничья, лёгкий соперник
pay-momentum = За разминку +{ $percent }%
pay-first-win = Первая победа
pay-time = Время за доской
pay-review = Разбор партии
pay-drill = Задание решено
pay-puzzle = Задача решена
pay-flag = Флаг взят
pay-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[other] { $stars } звёзд
    }
pay-golden = Золотой уровень
pay-board = Доска пройдена
pay-par = Идеал
pay-promotion = Превращение
pay-quest = Квест: { $quest }
pay-past-limit = Сверх лимита дня ({ $gems })
pay-light-easy = За сильного соперника дают больше
pay-light-short = За игру до конца дают больше
pay-light-quick = За игру без спешки дают больше
pay-light-few = За хорошие ходы дают больше
pay-light-chance = Береги фигуры — получишь больше
pay-too-few-moves =
    { $moves ->
        [one] За { $moves } ход или мат — больше
        [few] За { $moves } хода или мат — больше
       *[other] За { $moves } ходов или мат — больше
    }
pay-drill-limit =
    { $drills ->
        [one] Алмазы — за { $drills } задание в день
        [few] Алмазы — за { $drills } задания в день
       *[other] Алмазы — за { $drills } заданий в день
    }
pay-unaided-only = В квестах — только хорошие ходы без помощи
pay-lesson = Урок пройден
pay-refresher = Повторение пройдено
pay-test = Зачёт сдан
pay-new-stars =
    { $stars ->
        [one] { $stars } новая звезда
        [few] { $stars } новые звезды
       *[other] { $stars } новых звёзд
    }
pay-ending = Эндшпиль сыгран чисто
pay-helped-ending = Эндшпиль с советами
pay-opening-line = Вариант дебюта
pay-weekly = Вызов недели

quest-castle = Рокируй к 10-му ходу
quest-sound = Сделай 15 хороших ходов
quest-develop = Выведи 3 фигуры за 10 ходов
quest-careful = 15 ходов без зевков
quest-centre = Начни центральной пешкой
quest-run = 4 хороших хода подряд
quest-queen = Держи ферзя дома 6 ходов
quest-review = Разбери партию
quest-puzzles = Реши 3 задачи
quest-reviews = Разбери 2 партии
quest-forks = Реши 2 задачи на вилку
quest-practice = Реши 4 задания или задачи
quest-stars = 6 звёзд в Рейде коня
quest-boards = 3 доски в Шальной пешке
quest-streak = Серия из 3 взятий в рейде
quest-par = Идеал в Рейде коня
quest-unhurt = Шальная пешка: 2 доски без урона
quest-clean = Возьми все фигуры в рейде
quest-lesson = Пройди урок
quest-ending = Доиграй эндшпиль
quest-line = Выучи вариант дебюта

milestone-blunders = Доля зевков ниже { $percent }%
milestone-promotion = Твоё первое превращение
milestone-reached = { $milestone }: скин в дар
milestone-advice = Выбери в коллекции любой скин 3★ или 4★
receipt-said =
    { $gems ->
        [one] Ты получаешь { $gems } алмаз.
        [few] Ты получаешь { $gems } алмаза.
       *[other] Ты получаешь { $gems } алмазов.
    }
receipt-details = За что награда
