fen-unplayable = No se puede jugar esa posición: { $cause }.
fen-game-over = No se puede jugar esa posición: la partida ya terminó.
pgn-too-large = El archivo supera el límite de { $megabytes } MB. Divídelo en archivos más pequeños.
pgn-packed = El archivo está comprimido. Descomprímelo y abre el PGN que contiene.
pgn-not-text = El archivo no es texto plano. Guarda o exporta las partidas como PGN, en UTF-8.
pgn-zeros = El archivo no es texto plano, o es UTF-16 sin marca de orden de bytes, o UTF-32. Guarda las partidas como PGN, en UTF-8.
pgn-fault-at-move = Partida { $game }, línea { $line }, jugada { $number } de las { NAME($side) }: { $cause }.
pgn-fault = Partida { $game }, línea { $line }: { $cause }.
pgn-malformed = «{ $text }» no es una jugada de ajedrez; las letras de las piezas son K, Q, R, B y N, y los comentarios van entre { "{" }llaves{ "}" }
pgn-illegal = «{ $text }» es ilegal en esta posición
pgn-ambiguous = «{ $text }» es ambigua: más de una pieza puede ir ahí
pgn-foreign-letter = «{ $text }» podría nombrar una pieza en otro idioma; usa las letras inglesas K, Q, R, B y N
pgn-missing-promotion = «{ $text }» no dice en qué se convierte el peón
pgn-pawn-or-bishop = «{ $text }» vale para un alfil y para el peón b; usa mayúsculas para las piezas y minúsculas para las casillas
pgn-strange-castling = «{ $text }» es ilegal: el FEN tiene el rey o la torre fuera de su casilla habitual, como en Ajedrez 960, y solo se lee ajedrez estándar
pgn-castling-or-forfeit = el último 0-0 puede ser enroque o incomparecencia; escribe O-O si es enroque, o * si no hay resultado
pgn-too-long = la partida supera el límite de { $moves } jugadas
pgn-pass-in-check = una jugada nula estando en jaque es ilegal
pgn-misnumbered = el archivo le da el número { $number }: hay jugadas omitidas, repetidas o mal numeradas
pgn-bad-start = no se puede usar la posición inicial: { $cause }
pgn-missing-fen = la partida empieza en una posición preparada, pero no tiene etiqueta FEN
pgn-variant = esta es la variante «{ $name }», y solo se lee ajedrez estándar
pgn-two-results = la etiqueta Result dice { $tag }, pero las jugadas acaban en { $end }
pgn-unclosed-comment = un comentario se abre con { "{" } y nunca se cierra
pgn-unclosed-variation = una variante se abre con ( y nunca se cierra
pgn-unopened-variation = un ) cierra una variante que nunca se abrió
pgn-too-deep = las variantes superan el límite de { $limit } niveles
fen-rank-count = el tablero necesita 8 filas separadas por «/», no { $count }
fen-rank-length = la fila { $rank } no tiene 8 casillas
fen-unknown-piece = { $letter } no es una pieza
fen-turn = tras el tablero debe ir el bando que mueve, w o b
fen-castling = los derechos de enroque deben ser «-» o letras de KQkq
fen-chess960 = sus derechos de enroque son de Ajedrez 960, y solo se puede jugar ajedrez estándar
fen-en-passant = el campo de captura al paso debe ser «-» o una casilla
fen-counter = los contadores de jugadas deben ser números de 0 a 65535
fen-trailing-text = hay texto tras el número de jugada
fen-no-king = falta el rey { NAME($side, form: "masculine") }
fen-extra-king = hay más de un rey { NAME($side, form: "masculine") }
fen-back-rank-pawn = un peón no puede estar en { $square }
fen-too-many-pieces = las { NAME($side) } tienen más peones y piezas coronadas de lo que dan ocho peones
fen-waiting-in-check = las { NAME($side) } están en jaque, pero mueven las { NAME($mover) }
fen-impossible-check = ninguna jugada pudo dar todos esos jaques
import-side-why = Los errores del bando que elijas serán tus ejercicios.
import-side-question = ¿Cuál era tu bando?
import-side-named = { NAME($side, form: "capital") }: { $name }
import-side-neither = Ninguno, solo miro
import-title = Importar partidas
import-another = Abrir otro archivo
import-choose = Elige una partida
import-more = Ir a la partida { $number }
import-tally =
    { $games ->
        [one]
            { $unreadable ->
                [one] { $games } partida y { $unreadable } ilegible
               *[other] { $games } partida y { $unreadable } ilegibles
            }
       *[other]
            { $unreadable ->
                [one] { $games } partidas y { $unreadable } ilegible
               *[other] { $games } partidas y { $unreadable } ilegibles
            }
    }
import-pasted = El texto pegado
import-no-games = { $name } no contiene partidas. Las jugadas van en inglés: 1. e4 e5 2. Nf3.
import-no-pasted-games = El texto pegado no contiene partidas. Las jugadas van en inglés: 1. e4 e5 2. Nf3.
import-too-long = Esta partida supera las { $moves } jugadas que admite una revisión.
import-failed = No se leyeron partidas
import-invitation = Trae tus partidas
import-how = Lichess y Chess.com te dejan descargar tus partidas en un archivo PGN. Elígelo, suéltalo aquí o pega las jugadas.
import-pick = Elegir archivo
import-paste = Pegar
import-unreadable = Esta partida es ilegible
import-left-out = Esta partida se omitió
import-null-move = La revisión se detiene en la jugada { $number }, que es nula.
import = Importar
pgn-king-or-rook = «{ $text }» es ambigua: R es la torre en inglés y el rey en español, portugués y francés; escribe la jugada con sus casillas, como e1f1
