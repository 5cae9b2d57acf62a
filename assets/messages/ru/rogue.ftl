boon-leap = Прыжок коня
boon-leap-effect = Пойди или возьми, как конь.
boon-dash = Рывок ладьи
boon-dash-effect = Ход или взятие по прямой, до трёх полей.
boon-slip = Финт слона
boon-slip-effect = Ход или взятие по диагонали, до трёх полей.
boon-swap = Обмен
boon-swap-effect = Поменяйся местами с врагом в пределах трёх полей.
boon-sling = Праща
boon-sling-effect = Сбей врага в пределах двух полей, если он не элитный.
boon-wait = Пауза
boon-wait-effect = Постой на месте один ход.
boon-frost = Мороз
boon-frost-effect = Заморозь врагов на два хода. Бить они всё равно могут.
boon-rewind = Откат
boon-rewind-effect = Верни ход, в котором враги не ударили.
boon-heart = Сердце
boon-heart-effect = Получи сердце.
boon-shield = Щит
boon-shield-effect = Два следующих удара не отнимут сердец.
boon-spear = Копьё
boon-spear-effect = Бери врагов ещё и по прямой.
boon-lodestone = Магнит
boon-lodestone-effect = Ключ летит к тебе с расстояния до двух полей.
boon-lantern = Фонарь
boon-lantern-effect = Шаги, ведущие в ловушку, отмечены.
boon-trophy = Трофей
boon-trophy-effect = Каждое третье взятие даёт сердце.
boon-leap-short = Прыжок
boon-dash-short = Рывок
boon-slip-short = Финт
boon-two-uses = На два раза.
boon-held = { $boon } ×{ $uses }

rogue-title = Шальная пешка
rogue-promotion = Превращение
rogue-promotion-effect = Проскользни мимо ферзя и стань ферзём.
rogue-foes-chase = Враги догоняют
rogue-foes-block = Враги мешают
rogue-courtyard-hint = Шагни на доску или выбери её приз
rogue-courtyard = Двор
rogue-nothing-in-reach = { $power }: рядом нет цели.
rogue-wait-unsafe = Если стоять здесь, враг ударит.
rogue-through = Ворота пройдены.
rogue-struck = Поле было под ударом. { NAME($piece, form: "capital") } бьёт и покидает доску.
rogue-standoff-shield = Тупик. Раздразни ближайшего врага: он отнимет щит и уйдёт.
rogue-standoff-last-heart = Тупик. Раздразни ближайшего врага: он отнимет последнее сердце и уйдёт.
rogue-standoff-heart = Тупик. Раздразни ближайшего врага: он отнимет сердце и уйдёт.
rogue-no-move = У тебя нет ходов.
rogue-can-capture = Можно взять врага: нажми на него.
rogue-frozen = Враги заморожены, но всё равно бьют.
rogue-all-attacked = Ловушка: любой шаг — под удар.
rogue-trapped = Ловушка.
rogue-strike-shield = Удар отнимет щит.
rogue-strike-last-heart = Удар отнимет последнее сердце.
rogue-strike-heart = Удар отнимет сердце.
rogue-way-out = Выручить может { $power }.
rogue-elite = Враг в короне — элитный. Он держится там, где его не достать.
rogue-par-explained =
    { $par ->
        [one] Идеал с бонусом — победа за { $par } ход. Удар или приём его отменяет.
        [few] Идеал с бонусом — победа за { $par } хода. Удар или приём его отменяет.
       *[other] Идеал с бонусом — победа за { $par } ходов. Удар или приём его отменяет.
    }
rogue-first-step = Шагни на отмеченное поле рядом. Добудь ключ и дойди до ворот.
rogue-gate-open = Ворота открыты. Там тебя никто не ударит.
rogue-reared = Конь встал на дыбы и пропустил ход, чтобы попасть с тобой в такт.
rogue-stripes-shield = Точки и полосы — поля под ударом. Закончишь там ход — потеряешь щит.
rogue-stripes-last-heart = Точки и полосы — поля под ударом. Закончишь там ход — потеряешь последнее сердце.
rogue-stripes-heart = Точки и полосы — поля под ударом. Закончишь там ход — потеряешь сердце.
rogue-to-the-gate = Иди к воротам и оставляй себе путь к отходу.
rogue-to-the-key = Иди к ключу. Враги ходят после каждого твоего шага.
rogue-board-said = Ты на { $pawn }. Ключ на { $key }, ворота на { $gate }.
rogue-key-taken = Ключ!
rogue-par = Идеал
rogue-heart-gained = +1 сердце
rogue-heart-lost = −1 сердце
rogue-shielded = Щит спас
rogue-pawn-said = Ты на { $square }.
rogue-foe-said = { NAME($piece, form: "capital") } на { $square }.
rogue-foe-hunts = { NAME($piece, form: "capital") } на { $square } охотится за тобой. Числа — порядок ходов.
rogue-foe-blocks = { NAME($piece, form: "capital") } на { $square } хочет перекрыть { $goal }. Числа — порядок ходов.
rogue-foe-waits = { NAME($piece, form: "capital") } на { $square } не может к тебе пройти и ждёт.
rogue-step-here = Шагни сюда
rogue-par-at-risk = Отменит идеал
rogue-par-missed = Идеал упущен
rogue-par-forfeited = Идеал отменён
rogue-turns = Ходы
rogue-provoke = Дразнить
rogue-gate = Ворота
rogue-key = Ключ
rogue-next-goal = Цель
rogue-use = В дело
rogue-pass = Пас
rogue-paths = Пути
rogue-no-powers = Здесь появятся добытые приёмы
rogue-prize = Приз: { $prize }
rogue-this-prize = Приз этой доски
rogue-boons = Твои дары
rogue-no-boons = Пока пусто. Каждая пройденная доска даёт дар.
rogue-tier-1 = Восемь досок и три сердца, минут на десять.
rogue-tier-2 = Враги раньше перекрывают путь, а на двух последних досках лишний конь.
rogue-tier-3 = С четвёртой доски — элитный враг и лишний конь.
rogue-tier-4 = Лишний конь на каждой доске и ладья на двух последних.
rogue-tier-5 = Лишний конь на каждой доске и ладья начиная с четвёртой.
rogue-most-boards = Рекорд по доскам
rogue-promotions =
    { $wins ->
        [one] Превращение
        [few] Превращения
       *[other] Превращений
    }
rogue-tier = Ранг { $tier }
rogue-start = В путь
rogue-tier-locked = Сначала пройди ранг { $tier }
rogue-give-up-title = Сдаться?
rogue-give-up-text = Забег закончится. Добытые в нём алмазы останутся у тебя.
rogue-give-up = Сдаться
rogue-last-provoke-title = Раздразнить и пасть?
rogue-last-provoke-text = Удар отнимет последнее сердце, и забег закончится. Добытые в нём алмазы останутся у тебя.
rogue-menu-title = Этот забег
rogue-not-on-board = Сейчас ты не на доске.
rogue-not-in-courtyard = На доску входят со двора.
rogue-gate-locked = Ворота заперты: сначала возьми ключ.
rogue-out-of-reach = Пешка шагает на одно поле по прямой, а бьёт на одно по диагонали.
rogue-must-move = Пасовать можно, только когда ходов нет.
rogue-no-standoff = Дразнить врага можно только в тупике.
rogue-power-spent = Этот приём израсходован.
rogue-nothing-to-rewind = Вернуть можно только ход без удара.
rogue-already-frozen = Враги уже заморожены.
rogue-no-foes = Врагов не осталось.
rogue-courtyard-said = Двор перед доской { $board }.
rogue-menu = Дары и правила
rogue-subtitle = Шальная пешка · ранг { $tier }
rogue-last-board = Доска ферзя
rogue-board-of = Доска { $board } из { $boards }
rogue-par-and-heart =
    { $turns ->
        [one] { $turns } ход: идеал и сердце за него
        [few] { $turns } хода: идеал и сердце за него
       *[other] { $turns } ходов: идеал и сердце за него
    }
rogue-in-par =
    { $turns ->
        [one] { $turns } ход: идеал
        [few] { $turns } хода: идеал
       *[other] { $turns } ходов: идеал
    }
rogue-strike-forfeited =
    { $turns ->
        [one] { $turns } ход · удар отменил идеал
        [few] { $turns } хода · удар отменил идеал
       *[other] { $turns } ходов · удар отменил идеал
    }
rogue-power-forfeited =
    { $turns ->
        [one] { $turns } ход · приём отменил идеал
        [few] { $turns } хода · приём отменил идеал
       *[other] { $turns } ходов · приём отменил идеал
    }
rogue-over-par =
    { $turns ->
        [one] { $turns } ход · идеал: { $par }
        [few] { $turns } хода · идеал: { $par }
       *[other] { $turns } ходов · идеал: { $par }
    }
rogue-crossed-said = Доска пройдена. Твой приз: { $prize }.
rogue-promoted-said = Пешка превратилась. Забег выигран.
rogue-fallen = Пешка пала
rogue-turned-back = Пешка отступает
rogue-onward = Вперёд
rogue-play-tier = На ранг { $tier }
rogue-crossed = Доска { $board } пройдена
rogue-promoted = Превращение!
rogue-tier-won = Ранг { $tier } взят, идеальных досок: { $pars } из { $boards }
rogue-boards = Доски
rogue-pars = Идеально
rogue-your-best = Твой рекорд
rogue-rule-goal-title = Ключ, потом ворота
rogue-rule-goal = Пройди восемь досок, чтобы превратиться. Приз каждой поможет на остальных.
rogue-rule-steps-title = Шагай и бери
rogue-rule-steps = Шагай на одно поле по прямой. Бери на одно поле по диагонали, в любую сторону.
rogue-rule-attacks-title = Не вставай под удар
rogue-rule-attacks = Закончишь там ход — враг ударит. Ты потеряешь сердце, а он покинет доску.
rogue-rule-foes-title = Думай на ход вперёд
rogue-rule-foes = Враги охотятся за тобой, а позже перекрывают выходы. Любую доску можно пройти без урона.
rogue-rule-par-title = Ищи идеал
rogue-rule-par = Идеал — самая быстрая победа без помощи. За него дают алмазы и сердце (до четырёх). Удар или приём его отменяет.
rogue-rule-standoff-title = В тупике дразни
rogue-rule-standoff = Если позиция возникла в третий раз, можно раздразнить ближайшего врага. Он ударит и уйдёт.
