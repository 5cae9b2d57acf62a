fen-unplayable = Essa posição não pode ser jogada: { $cause }.
fen-game-over = Essa posição não pode ser jogada: a partida já acabou.
pgn-too-large = O arquivo passa do limite de { $megabytes } MB. Divida-o em arquivos menores.
pgn-packed = O arquivo está compactado. Descompacte-o e abra o PGN de dentro.
pgn-not-text = O arquivo não é texto simples. Salve ou exporte as partidas como PGN, em UTF-8.
pgn-zeros = O arquivo não é texto simples, ou é UTF-16 sem marca de ordem de bytes, ou UTF-32. Salve as partidas como PGN, em UTF-8.
pgn-fault-at-move = Partida { $game }, linha { $line }, lance { $number } das { NAME($side) }: { $cause }.
pgn-fault = Partida { $game }, linha { $line }: { $cause }.
pgn-malformed = “{ $text }” não é um lance de xadrez; as letras das peças são as inglesas K, Q, R, B e N, e comentários vão entre { "{" }chaves{ "}" }
pgn-illegal = “{ $text }” é ilegal nesta posição
pgn-ambiguous = “{ $text }” é ambíguo: mais de uma peça pode ir para lá
pgn-foreign-letter = “{ $text }” pode indicar uma peça em outro idioma; use as letras inglesas K, Q, R, B e N
pgn-missing-promotion = “{ $text }” não diz em que o peão se transforma
pgn-pawn-or-bishop = “{ $text }” serve para um bispo e para o peão b; use maiúsculas para peças e minúsculas para casas
pgn-strange-castling = “{ $text }” é ilegal: no FEN, o rei ou a torre está fora da casa habitual, como no Xadrez960, e só é possível ler xadrez padrão
pgn-castling-or-forfeit = o último 0-0 pode ser roque ou W.O.; escreva O-O para roque, ou * se não houver resultado
pgn-too-long = a partida passa do limite de { $moves } lances
pgn-pass-in-check = um lance nulo estando em xeque é ilegal
pgn-misnumbered = o arquivo dá a ele o número { $number }, então há lances faltando, repetidos ou mal numerados
pgn-bad-start = a posição inicial não pode ser usada: { $cause }
pgn-missing-fen = a partida começa de uma posição montada, mas não tem a tag FEN
pgn-variant = esta é a variante “{ $name }”, e só é possível ler xadrez padrão
pgn-two-results = a tag Result diz { $tag }, mas os lances terminam com { $end }
pgn-unclosed-comment = um comentário abre com { "{" } e nunca é fechado
pgn-unclosed-variation = uma variante abre com ( e nunca é fechada
pgn-unopened-variation = um ) fecha uma variante que nunca foi aberta
pgn-too-deep = as variantes passam do limite de { $limit } níveis
fen-rank-count = o tabuleiro precisa de 8 fileiras separadas por '/', não { $count }
fen-rank-length = a fileira { $rank } não tem 8 casas
fen-unknown-piece = { $letter } não é uma peça
fen-turn = depois do tabuleiro deve vir o lado que joga, w ou b
fen-castling = os direitos de roque devem ser '-' ou letras de KQkq
fen-chess960 = os direitos de roque são os do Xadrez960, e só é possível jogar xadrez padrão
fen-en-passant = o campo de en passant deve ser '-' ou uma casa
fen-counter = os contadores de lances devem ser números de 0 a 65535
fen-trailing-text = há texto depois do número do lance
fen-no-king = as { NAME($side) } não têm rei
fen-extra-king = as { NAME($side) } têm mais de um rei
fen-back-rank-pawn = um peão não pode ficar em { $square }
fen-too-many-pieces = as { NAME($side) } têm mais peões e peças promovidas do que oito peões permitem
fen-waiting-in-check = as { NAME($side) } estão em xeque, mas a vez é das { NAME($mover) }
fen-impossible-check = nenhum lance poderia dar todos esses xeques
import-side-why = Os erros do lado que você escolher viram seus treinos.
import-side-question = Qual era o seu lado?
import-side-named = { NAME($side, form: "capital") }: { $name }
import-side-neither = Nenhum, só estou olhando
import-title = Importar jogos
import-another = Abrir outro arquivo
import-choose = Escolha a partida
import-more = Ir para a partida { $number }
import-tally =
    { $games ->
        [0]
            { $unreadable ->
                [one] { $games } partidas e { $unreadable } ilegível
               *[other] { $games } partidas e { $unreadable } ilegíveis
            }
        [one]
            { $unreadable ->
                [one] { $games } partida e { $unreadable } ilegível
               *[other] { $games } partida e { $unreadable } ilegíveis
            }
       *[other]
            { $unreadable ->
                [one] { $games } partidas e { $unreadable } ilegível
               *[other] { $games } partidas e { $unreadable } ilegíveis
            }
    }
import-pasted = O texto colado
import-no-games = Não há partida de xadrez em { $name }. Os lances, em inglês, são assim: 1. e4 e5 2. Nf3.
import-no-pasted-games = Não há partida de xadrez no texto colado. Os lances, em inglês, são assim: 1. e4 e5 2. Nf3.
import-too-long = Esta partida passa dos { $moves } lances que uma revisão comporta.
import-failed = Nenhuma partida lida
import-invitation = Traga suas partidas
import-how = O Lichess e o Chess.com deixam baixar suas partidas num arquivo PGN. Escolha-o, solte-o aqui ou cole os lances.
import-pick = Escolher arquivo
import-paste = Colar
import-unreadable = Não dá para ler esta partida
import-left-out = Esta partida ficou de fora
import-null-move = A revisão para no lance { $number }, que é um lance nulo.
import = Importar
pgn-king-or-rook = “{ $text }” é ambíguo: R é a torre em inglês e o rei em espanhol, português e francês; escreva o lance pelas casas, como em e1f1
