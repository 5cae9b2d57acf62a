# Both sides are feminine plural, so messages write their article themselves.
# .ending makes an adjective agree with a piece, and .stem plus .ending gives "branco" or "preta".
# Portuguese puts 0 under [one], but Brazilians say "0 gemas", hence the [0] variants.

name-pawn = peão
    .capital = Peão
    .plural = peões
    .the = o peão
    .the-capital = O peão
    .a = um peão
    .a-capital = Um peão
    .your = seu peão
    .your-capital = Seu peão
    .of = do peão
    .by = pelo peão
    .this = este peão
    .that-capital = Esse peão
    .pronoun = ele
    .ending = o
name-knight = cavalo
    .capital = Cavalo
    .plural = cavalos
    .the = o cavalo
    .the-capital = O cavalo
    .a = um cavalo
    .a-capital = Um cavalo
    .your = seu cavalo
    .your-capital = Seu cavalo
    .of = do cavalo
    .by = pelo cavalo
    .this = este cavalo
    .that-capital = Esse cavalo
    .pronoun = ele
    .ending = o
name-bishop = bispo
    .capital = Bispo
    .plural = bispos
    .the = o bispo
    .the-capital = O bispo
    .a = um bispo
    .a-capital = Um bispo
    .your = seu bispo
    .your-capital = Seu bispo
    .of = do bispo
    .by = pelo bispo
    .this = este bispo
    .that-capital = Esse bispo
    .pronoun = ele
    .ending = o
name-rook = torre
    .capital = Torre
    .plural = torres
    .the = a torre
    .the-capital = A torre
    .a = uma torre
    .a-capital = Uma torre
    .your = sua torre
    .your-capital = Sua torre
    .of = da torre
    .by = pela torre
    .this = esta torre
    .that-capital = Essa torre
    .pronoun = ela
    .ending = a
name-queen = dama
    .capital = Dama
    .plural = damas
    .the = a dama
    .the-capital = A dama
    .a = uma dama
    .a-capital = Uma dama
    .your = sua dama
    .your-capital = Sua dama
    .of = da dama
    .by = pela dama
    .this = esta dama
    .that-capital = Essa dama
    .pronoun = ela
    .ending = a
name-king = rei
    .capital = Rei
    .plural = reis
    .the = o rei
    .the-capital = O rei
    .a = um rei
    .a-capital = Um rei
    .your = seu rei
    .your-capital = Seu rei
    .of = do rei
    .by = pelo rei
    .this = este rei
    .that-capital = Esse rei
    .pronoun = ele
    .ending = o
name-white = brancas
    .capital = Brancas
    .stem = branc
name-black = pretas
    .capital = Pretas
    .stem = pret

piece = { NAME($piece, form: "capital") }
side = { NAME($side, form: "capital") }
number = { NUMBER($number) }
rating = { NUMBER($rating, useGrouping: "false") }
gems =
    { $gems ->
        [0] { $gems } gemas
        [one] { $gems } gema
       *[other] { $gems } gemas
    }
back = Voltar
close = Fechar
date-short =
    { $month ->
        [1] { $date } jan
        [2] { $date } fev
        [3] { $date } mar
        [4] { $date } abr
        [5] { $date } mai
        [6] { $date } jun
        [7] { $date } jul
        [8] { $date } ago
        [9] { $date } set
        [10] { $date } out
        [11] { $date } nov
       *[12] { $date } dez
    }
date-full = { $date } { NUMBER($year, useGrouping: "false") }
try-again = De novo
not-now = Agora não
export = Exportar
you = Você
date-unknown = Sem data
date-today = Hoje
date-yesterday = Ontem
moves =
    { $moves ->
        [0] { $moves } lances
        [one] { $moves } lance
       *[other] { $moves } lances
    }
games =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
number-loss = −{ $number }
number-gain = +{ $number }
percent = { $percent }%
fraction = { $part }/{ $whole }
part-of = { $part } de { $whole }
crowns =
    { $crowns ->
        [0] { $crowns } coroas
        [one] { $crowns } coroa
       *[other] { $crowns } coroas
    }
keep-it = Manter
play = Jogar
board-reset-view = Restaurar a vista
board = Tabuleiro
view-solid = Vista 3D
view-flat = Vista 2D
board-flip = Virar o tabuleiro
choose = Escolher
gachamate = Gachamate
hint = Dica
level = Nível { $level }
play-on = Continuar
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
done = Pronto
next = Avançar
skip = Pular
delete = Excluir
number-or-more = { $number }+
hint-more = Mais ajuda
