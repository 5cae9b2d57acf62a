fen-unplayable = Эту позицию нельзя сыграть: { $cause }.
fen-game-over = Эту позицию нельзя сыграть: партия уже окончена.

pgn-too-large = Файл больше предела в { $megabytes } МБ. Раздели его на файлы поменьше.
pgn-packed = Файл сжат. Распакуй его и открой PGN внутри.
pgn-not-text = Это не текстовый файл. Сохрани партии как PGN в кодировке UTF-8.
pgn-zeros = Это не текстовый файл, либо он в UTF-16 без метки порядка байтов или в UTF-32. Сохрани партии как PGN в UTF-8.
pgn-fault-at-move = Партия { $game }, строка { $line }, ход { $number } { NAME($side, form: "gen") }: { $cause }.
pgn-fault = Партия { $game }, строка { $line }: { $cause }.
pgn-malformed = «{ $text }» — не шахматный ход; буквы фигур: K, Q, R, B и N, а примечания пишут в { "{" }скобках{ "}" }
pgn-illegal = ход «{ $text }» в этой позиции невозможен
pgn-ambiguous = ход «{ $text }» неоднозначен: туда могут пойти несколько фигур
pgn-foreign-letter = в «{ $text }» фигура, возможно, названа на другом языке; нужны английские буквы K, Q, R, B и N
pgn-missing-promotion = в «{ $text }» не указано, кем становится пешка
pgn-pawn-or-bishop = «{ $text }» подходит и слону, и пешке b; пиши фигуры заглавными буквами, а поля строчными
pgn-strange-castling = ход «{ $text }» невозможен: в FEN король или ладья не на обычном поле, как в шахматах-960, а читаются только обычные шахматы
pgn-castling-or-forfeit = последнее 0-0 может быть рокировкой или неявкой; пиши O-O для рокировки или *, если результата нет
pgn-too-long =
    { $moves ->
        [one] партия длиннее предела в { $moves } ход
        [few] партия длиннее предела в { $moves } хода
       *[other] партия длиннее предела в { $moves } ходов
    }
pgn-pass-in-check = пропуск хода под шахом невозможен
pgn-misnumbered = в файле у него номер { $number }: ходы пропущены, повторены или неверно пронумерованы
pgn-bad-start = начальная позиция не годится: { $cause }
pgn-missing-fen = партия начинается с особой позиции, но тега FEN нет
pgn-variant = это разновидность «{ $name }», а читаются только обычные шахматы
pgn-two-results = в теге Result стоит { $tag }, а в конце ходов — { $end }
pgn-unclosed-comment = комментарий открыт знаком { "{" } и не закрыт
pgn-unclosed-variation = вариант открыт знаком ( и не закрыт
pgn-unopened-variation = знак ) закрывает вариант, который не был открыт
pgn-too-deep = вложенность вариантов больше предела: { $limit }

fen-rank-count = нужно 8 горизонталей через «/», а не { $count }
fen-rank-length = на горизонтали { $rank } не 8 полей
fen-unknown-piece = { $letter } — не фигура
fen-turn = после расстановки нужно указать, чей ход: w или b
fen-castling = права на рокировку — это «-» или буквы из KQkq
fen-chess960 = права на рокировку как в шахматах-960, а играть можно только в обычные
fen-en-passant = для взятия на проходе нужно указать «-» или поле
fen-counter = счётчики ходов должны быть числами от 0 до 65535
fen-trailing-text = после номера хода есть лишний текст
fen-no-king = у { NAME($side, form: "gen") } нет короля
fen-extra-king = у { NAME($side, form: "gen") } больше одного короля
fen-back-rank-pawn = пешка не может стоять на { $square }
fen-too-many-pieces = у { NAME($side, form: "gen") } больше пешек и превращённых фигур, чем могут дать восемь пешек
fen-waiting-in-check = { NAME($side) } под шахом, но ход { NAME($mover, form: "gen") }
fen-impossible-check = никакой ход не мог дать все эти шахи

import-side-why = Ошибки выбранной стороны станут твоими заданиями.
import-side-question = Какая сторона твоя?
import-side-named = { NAME($side, form: "capital") }: { $name }
import-side-neither = Никакая, просто смотрю
import-title = Импорт партий
import-another = Открыть другой файл
import-choose = Выбери партию
import-more = Дальше, к партии { $number }
import-tally =
    { $games ->
        [one] { $games } партия, не прочитано: { $unreadable }
        [few] { $games } партии, не прочитано: { $unreadable }
       *[other] { $games } партий, не прочитано: { $unreadable }
    }
import-pasted = Вставленный текст
import-no-games = В файле { $name } нет партий. Ходы пишутся так: 1. e4 e5 2. Nf3.
import-no-pasted-games = Во вставленном тексте нет партий. Ходы пишутся так: 1. e4 e5 2. Nf3.
import-too-long =
    { $moves ->
        [one] Партия слишком длинная: предел для разбора — { $moves } ход.
        [few] Партия слишком длинная: предел для разбора — { $moves } хода.
       *[other] Партия слишком длинная: предел для разбора — { $moves } ходов.
    }
import-failed = Партии не прочитаны
import-invitation = Загрузи свои партии
import-how = С Lichess и Chess.com можно скачать свои партии в файле PGN. Выбери его, перетащи сюда или вставь ходы.
import-pick = Выбрать файл
import-paste = Вставить
import-unreadable = Эту партию не прочитать
import-left-out = Эта партия пропущена
import-null-move = Разбор кончается на ходу { $number }: там пропуск хода.
import = Импорт
pgn-king-or-rook = ход «{ $text }» неоднозначен: R — это ладья по-английски, но король по-испански, по-португальски и по-французски; запиши ход полями, например e1f1
