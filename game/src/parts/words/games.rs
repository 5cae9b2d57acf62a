//! Recorded games, and why one cannot be read.

use assets::tr;
use chess_core::notation::{FenError, MoveError};
use chess_core::pgn::{Excerpt, FileError, GameError, MAX_FILE_BYTES, MAX_NESTING, MAX_PLIES, Problem};
use chess_core::rules::{Color, SetupError};
use model::record::{GameRecord, GameResult, Name};

use super::name;

pub fn versus([white, black]: [Name; 2]) -> String {
    tr!("history-versus", white = name(&white), black = name(&black))
}

/// From the player's side, if they had one and the game has a result.
pub fn game_title(record: &GameRecord) -> String {
    let outcome = record.side().and_then(|side| Some((record.score(side)?, name(&record.name(!side)))));
    match outcome {
        Some((1.0, opponent)) => tr!("history-won", opponent = opponent),
        Some((0.0, opponent)) => tr!("history-lost", opponent = opponent),
        Some((_, opponent)) => tr!("history-drew", opponent = opponent),
        None => versus(Color::ALL.map(|side| record.name(side))),
    }
}

pub fn game_length(plies: usize) -> String {
    tr!("moves", moves = plies.div_ceil(2))
}

pub fn games(games: usize) -> String {
    tr!("games", games = games)
}

pub fn result(result: GameResult) -> String {
    match result {
        GameResult::WhiteWins => tr!("match-side-won", side = Color::White),
        GameResult::BlackWins => tr!("match-side-won", side = Color::Black),
        GameResult::Draw => tr!("history-drawn"),
        GameResult::Unknown => tr!("history-unfinished"),
    }
}

pub fn file_error(error: &FileError) -> String {
    match error {
        FileError::TooLarge => tr!("pgn-too-large", megabytes = MAX_FILE_BYTES >> 20),
        FileError::Packed => tr!("pgn-packed"),
        FileError::NotText => tr!("pgn-not-text"),
        FileError::Zeros => tr!("pgn-zeros"),
    }
}

pub fn game_error(GameError { game, fault }: &GameError) -> String {
    let (line, cause) = (fault.line, problem(&fault.problem));
    match fault.turn {
        Some((number, side)) => {
            tr!("pgn-fault-at-move", game = game, line = line, side = side, number = number, cause = cause)
        }
        None => tr!("pgn-fault", game = game, line = line, cause = cause),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Move(Excerpt(text), why) => match why {
            MoveError::Malformed => tr!("pgn-malformed", text = text),
            MoveError::Illegal => tr!("pgn-illegal", text = text),
            MoveError::Ambiguous => tr!("pgn-ambiguous", text = text),
            MoveError::ForeignLetter => tr!("pgn-foreign-letter", text = text),
            MoveError::MissingPromotion => tr!("pgn-missing-promotion", text = text),
        },
        Problem::PawnOrBishop(Excerpt(text)) => tr!("pgn-pawn-or-bishop", text = text),
        Problem::KingOrRook(Excerpt(text)) => tr!("pgn-king-or-rook", text = text),
        Problem::StrangeCastling(Excerpt(text)) => tr!("pgn-strange-castling", text = text),
        Problem::CastlingOrForfeit => tr!("pgn-castling-or-forfeit"),
        Problem::TooLong => tr!("pgn-too-long", moves = MAX_PLIES / 2),
        Problem::PassInCheck => tr!("pgn-pass-in-check"),
        Problem::Numbered(number) => tr!("pgn-misnumbered", number = number),
        Problem::Fen(why) => tr!("pgn-bad-start", cause = fen_error(why)),
        Problem::MissingFen => tr!("pgn-missing-fen"),
        Problem::Variant(Excerpt(name)) => tr!("pgn-variant", name = name),
        Problem::Results(tag, end) => tr!("pgn-two-results", tag = tag.to_string(), end = end.to_string()),
        Problem::UnclosedComment => tr!("pgn-unclosed-comment"),
        Problem::UnclosedVariation => tr!("pgn-unclosed-variation"),
        Problem::UnopenedVariation => tr!("pgn-unopened-variation"),
        Problem::TooDeep => tr!("pgn-too-deep", limit = MAX_NESTING),
    }
}

pub fn fen_error(error: &FenError) -> String {
    match error {
        FenError::RankCount(count) => tr!("fen-rank-count", count = count),
        FenError::RankLength(rank) => tr!("fen-rank-length", rank = rank),
        FenError::UnknownPiece(letter) => tr!("fen-unknown-piece", letter = format!("{letter:?}")),
        FenError::Turn => tr!("fen-turn"),
        FenError::Castling => tr!("fen-castling"),
        FenError::Chess960 => tr!("fen-chess960"),
        FenError::EnPassant => tr!("fen-en-passant"),
        FenError::Counter => tr!("fen-counter"),
        FenError::TrailingText => tr!("fen-trailing-text"),
        FenError::Impossible(SetupError::NoKing(side)) => tr!("fen-no-king", side = side),
        FenError::Impossible(SetupError::ExtraKing(side)) => tr!("fen-extra-king", side = side),
        FenError::Impossible(SetupError::PawnOnBackRank(square)) => {
            tr!("fen-back-rank-pawn", square = square)
        }
        FenError::Impossible(SetupError::TooManyPieces(side)) => tr!("fen-too-many-pieces", side = side),
        FenError::Impossible(SetupError::WaitingSideInCheck(side)) => {
            tr!("fen-waiting-in-check", side = side, mover = !*side)
        }
        FenError::Impossible(SetupError::ImpossibleCheck) => tr!("fen-impossible-check"),
    }
}
