fen-unplayable = Cette position est injouable : { $cause }.
fen-game-over = Cette position est injouable : la partie est déjà finie.
pgn-too-large = Le fichier dépasse la limite de { $megabytes } Mo. Découpe-le en fichiers plus petits.
pgn-packed = Le fichier est compressé. Décompresse-le, puis ouvre le PGN qu’il contient.
pgn-not-text = Le fichier n’est pas du texte brut. Enregistre ou exporte les parties en PGN, en UTF-8.
pgn-zeros = Le fichier n’est pas du texte brut, ou il est en UTF-16 sans marque d’ordre des octets, ou en UTF-32. Enregistre les parties en PGN, en UTF-8.
pgn-fault-at-move = Partie { $game }, ligne { $line }, coup { $number } des { NAME($side) } : { $cause }.
pgn-fault = Partie { $game }, ligne { $line } : { $cause }.
pgn-malformed = « { $text } » n’est pas un coup d’échecs ; les lettres des pièces sont K, Q, R, B et N, et les remarques vont entre { "{" }accolades{ "}" }
pgn-illegal = « { $text } » est illégal dans cette position
pgn-ambiguous = « { $text } » est ambigu : plusieurs pièces peuvent y aller
pgn-foreign-letter = « { $text } » pourrait désigner une pièce dans une autre langue ; utilise les lettres anglaises K, Q, R, B et N
pgn-missing-promotion = « { $text } » ne dit pas ce que devient le pion
pgn-pawn-or-bishop = « { $text } » convient à un fou comme au pion b ; écris les pièces en majuscules et les cases en minuscules
pgn-strange-castling = « { $text } » est illégal : le FEN place le roi ou la tour hors de sa case habituelle, comme en Chess960, et seuls les échecs classiques sont lus
pgn-castling-or-forfeit = le dernier 0-0 peut être un roque ou un forfait ; écris O-O pour le roque, ou * s’il n’y a pas de résultat
pgn-too-long = la partie dépasse la limite de { $moves } coups
pgn-pass-in-check = un coup nul est illégal quand le roi est en échec
pgn-misnumbered = le fichier lui donne le numéro { $number } : des coups sont manquants, répétés ou mal numérotés
pgn-bad-start = la position de départ est inutilisable : { $cause }
pgn-missing-fen = la partie commence sur une position composée, mais n’a pas de balise FEN
pgn-variant = il s’agit de la variante « { $name } », et seuls les échecs classiques sont lus
pgn-two-results = la balise Result indique { $tag }, mais les coups finissent par { $end }
pgn-unclosed-comment = un commentaire s’ouvre par { "{" } et n’est jamais fermé
pgn-unclosed-variation = une variante s’ouvre par ( et n’est jamais fermée
pgn-unopened-variation = une ) ferme une variante qui n’a jamais été ouverte
pgn-too-deep = les variantes s’imbriquent au-delà de la limite de { $limit } niveaux
fen-rank-count = l’échiquier doit avoir 8 rangées séparées par « / », et non { $count }
fen-rank-length = la rangée { $rank } n’a pas 8 cases
fen-unknown-piece = { $letter } n’est pas une pièce
fen-turn = l’échiquier doit être suivi du camp au trait, w ou b
fen-castling = les droits de roque doivent être « - » ou des lettres de KQkq
fen-chess960 = ses droits de roque sont ceux du Chess960, et seuls les échecs classiques sont jouables
fen-en-passant = le champ en passant doit être « - » ou une case
fen-counter = les compteurs de coups doivent être des nombres de 0 à 65535
fen-trailing-text = il y a du texte après le numéro du coup
fen-no-king = les { NAME($side) } n’ont pas de roi
fen-extra-king = les { NAME($side) } ont plus d’un roi
fen-back-rank-pawn = un pion ne peut pas être en { $square }
fen-too-many-pieces = les { NAME($side) } ont plus de pions et de pièces promues que huit pions ne le permettent
fen-waiting-in-check = les { NAME($side) } sont en échec, mais le trait est aux { NAME($mover) }
fen-impossible-check = aucun coup n’a pu donner tous ces échecs
import-side-why = Les erreurs du camp que tu choisis deviennent tes révisions.
import-side-question = Quel était ton camp ?
import-side-named = { NAME($side, form: "capital") } : { $name }
import-side-neither = Aucun, je regarde juste
import-title = Import de parties
import-another = Autre fichier
import-choose = Quelle partie ?
import-more = Passer à la partie { $number }
import-tally =
    { $games ->
        [one]
            { $unreadable ->
                [one] { $games } partie et { $unreadable } illisible
               *[other] { $games } partie et { $unreadable } illisibles
            }
       *[other]
            { $unreadable ->
                [one] { $games } parties et { $unreadable } illisible
               *[other] { $games } parties et { $unreadable } illisibles
            }
    }
import-pasted = Le texte collé
import-no-games = { $name } ne contient aucune partie. Les coups s’écrivent à l’anglaise : 1. e4 e5 2. Nf3.
import-no-pasted-games = Le texte collé ne contient aucune partie. Les coups s’écrivent à l’anglaise : 1. e4 e5 2. Nf3.
import-too-long = Cette partie dépasse les { $moves } coups qu’un bilan peut traiter.
import-failed = Aucune partie lue
import-invitation = Apporte tes parties
import-how = Lichess et Chess.com permettent de télécharger tes parties en fichier PGN. Choisis-le, dépose-le ici ou colle les coups.
import-pick = Ouvrir un fichier
import-paste = Coller
import-unreadable = Cette partie est illisible
import-left-out = Cette partie a été écartée
import-null-move = Le bilan s’arrête au coup nul, au coup { $number }.
import = Importer
pgn-king-or-rook = « { $text } » est ambigu : R est la tour en anglais, et le roi en espagnol, portugais et français ; écris le coup avec ses cases, comme e1f1
