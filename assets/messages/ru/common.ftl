## Pieces and sides. The forms are cases; "your" agrees with the piece; "m" and "f" are a side's singular adjectives.
## Pawn and rook are feminine. [one] also covers 21, 31 and so on: "exactly one" is [1].

name-pawn = пешка
    .capital = Пешка
    .plural = пешки
    .gen = пешки
    .acc = пешку
    .ins = пешкой
    .your = твоя пешка
    .your-capital = Твоя пешка
    .your-acc = твою пешку
name-knight = конь
    .capital = Конь
    .plural = кони
    .gen = коня
    .acc = коня
    .ins = конём
    .your = твой конь
    .your-capital = Твой конь
    .your-acc = твоего коня
name-bishop = слон
    .capital = Слон
    .plural = слоны
    .gen = слона
    .acc = слона
    .ins = слоном
    .your = твой слон
    .your-capital = Твой слон
    .your-acc = твоего слона
name-rook = ладья
    .capital = Ладья
    .plural = ладьи
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
    .your = твоя ладья
    .your-capital = Твоя ладья
    .your-acc = твою ладью
name-queen = ферзь
    .capital = Ферзь
    .plural = ферзи
    .gen = ферзя
    .acc = ферзя
    .ins = ферзём
    .your = твой ферзь
    .your-capital = Твой ферзь
    .your-acc = твоего ферзя
name-king = король
    .capital = Король
    .plural = короли
    .gen = короля
    .acc = короля
    .ins = королём
    .your = твой король
    .your-capital = Твой король
    .your-acc = твоего короля
name-white = белые
    .capital = Белые
    .gen = белых
    .dat = белым
    .ins = белыми
    .m = белый
    .f = белая
    .m-capital = Белый
    .f-capital = Белая
name-black = чёрные
    .capital = Чёрные
    .gen = чёрных
    .dat = чёрным
    .ins = чёрными
    .m = чёрный
    .f = чёрная
    .m-capital = Чёрный
    .f-capital = Чёрная

piece = { NAME($piece, form: "capital") }
side = { NAME($side, form: "capital") }
number = { NUMBER($number) }
rating = { NUMBER($rating, useGrouping: "false") }
gems =
    { $gems ->
        [one] { $gems } алмаз
        [few] { $gems } алмаза
       *[other] { $gems } алмазов
    }
back = Назад
close = Закрыть
date-short =
    { $month ->
        [1] { $date } янв.
        [2] { $date } февр.
        [3] { $date } марта
        [4] { $date } апр.
        [5] { $date } мая
        [6] { $date } июня
        [7] { $date } июля
        [8] { $date } авг.
        [9] { $date } сент.
        [10] { $date } окт.
        [11] { $date } нояб.
       *[12] { $date } дек.
    }
date-full = { $date } { NUMBER($year, useGrouping: "false") }
try-again = Ещё раз
not-now = Не сейчас
export = Экспорт
you = Ты
date-unknown = Без даты
date-today = Сегодня
date-yesterday = Вчера
moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
games =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }
number-loss = −{ $number }
number-gain = +{ $number }
percent = { $percent }%
fraction = { $part }/{ $whole }
part-of = { $part } из { $whole }
crowns =
    { $crowns ->
        [one] { $crowns } корона
        [few] { $crowns } короны
       *[other] { $crowns } корон
    }
keep-it = Оставить
play = Играть
board-reset-view = Сбросить вид
board = Доска
view-solid = Вид 3D
view-flat = Вид 2D
board-flip = Повернуть доску
choose = Выбрать
gachamate = Gachamate
hint = Совет
level = Уровень { $level }
play-on = Доиграть
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
done = Готово
next = Далее
skip = Пропуск
delete = Удалить
number-or-more = { $number }+
hint-more = Ещё совет
