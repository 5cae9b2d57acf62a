use std::mem::discriminant;

use super::{game, given, placed};
use crate::review::{Purpose, Reason};
use crate::rules::{Bitboard, Color, Role, Square};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5";
const BEHIND: &str = "3r2k1/r4ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

/// The reason for the last of `moves`, were it a mistake with these lines.
fn reason(fen: &str, moves: &str, line: &str, better: &str) -> Option<Reason> {
    let game = game(fen, moves);
    let sign = if game.position().turn() == Color::Black { 1 } else { -1 };
    given(&game, (-100 * sign, line), (50 * sign, better)).reason
}

#[test]
fn each_positional_reason_is_given_where_its_fact_holds() {
    let (none, after) = (Bitboard::EMPTY, |moves| format!("{ITALIAN} {moves}"));
    for (fen, moves, line, better, wanted) in [
        ("", after("Kf1"), "Nf6", "d3 Nf6", Reason::LosesCastling),
        ("", after("d3 d6 Nc3 Nf6 Be3 Bb6 Rb1"), "O-O a3", "O-O O-O", Reason::KingInCentre(Square::E1)),
        ("", after("O-O d6 g4"), "h6", "d3 Nf6", Reason::OpensShelter(Square::G1)),
        ("", "e4 e5 Qg4".into(), "d6", "Nf3 Nc6", Reason::EarlyQueen(none)),
        ("", "e4 e5 Nf3 d6 Ng1".into(), "Nf6", "Bc4 Be7", Reason::SamePieceTwice(none)),
        ("", "e4 e5 a4".into(), "Nf6", "Nf3 Nc6", Reason::PawnsBeforePieces(none)),
        ("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6".into(), "d3", "dxc6 d3", Reason::WrongCapturer),
        ("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", "Kd3".into(), "Kd5", "Ke4 Kd6", Reason::LosesOpposition),
        (
            "7k/8/8/8/p7/3K4/8/8 w - - 0 1",
            "Ke3".into(),
            "a3 Kd3 a2",
            "Kc3 a3",
            Reason::LeavesSquare(Square::A4),
        ),
        (
            "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1",
            "Rc1".into(),
            "Kf8",
            "Kf1 Kf8",
            Reason::IdleKing(Square::G1),
        ),
        ("3rr1k1/5ppp/8/8/8/7P/5PP1/3R2K1 w - - 0 1", "Rxd8".into(), "Rxd8", "Rc1", Reason::TradesWhenBehind),
        (
            "3rk3/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1",
            "Rxd8".into(),
            "Kxd8",
            "Rc1",
            Reason::TradesIntoPawnEnding,
        ),
        ("3rk3/5ppp/8/8/8/8/5PPP/1N1R2K1 w - - 0 1", "Rc1".into(), "h6", "Rxd8 Kxd8", Reason::AvoidsTrade),
        (
            "6k1/5ppp/8/pp6/8/1P6/5PPP/6K1 w - - 0 1",
            "b4".into(),
            "a4",
            "h3 h6",
            Reason::GivesPassedPawn(Square::A4),
        ),
    ] {
        let found = reason(fen, &moves, line, better);
        let is_about_development = wanted.topic() == crate::review::Topic::Development;
        assert_eq!(found.as_ref().map(discriminant), Some(discriminant(&wanted)), "{fen} {moves}: {found:?}");
        assert!(is_about_development || found == Some(wanted), "{fen} {moves}: {found:?}");
    }
}

#[test]
fn a_piece_that_is_chased_away_has_lost_time() {
    let chased = reason("", "e4 e5 Nf3 Nf6 d3 d6 Be2 Be7 O-O O-O Nc3 Nc6 Ng5", "h6 Nf3", "a3 a6");
    assert!(matches!(chased, Some(Reason::LosesTime(_, piece)) if piece == placed(Role::Knight, Square::G5)));
}

#[test]
fn a_fact_that_the_better_move_shares_or_the_line_undoes_is_no_reason() {
    assert_eq!(reason("", &format!("{ITALIAN} Kf1"), "Nf6", "Ke2 Nf6"), None);
    assert_eq!(reason("", &format!("{ITALIAN} d3 d6 Nc3 Nf6 Be3 Bb6 Rb1"), "O-O O-O", "O-O O-O"), None);
    assert_eq!(reason(BEHIND, "Rc1", "h6", "Rb1 h6"), None);
}

#[test]
fn the_better_move_says_what_it_does() {
    let attacked = "2r3k1/5pp1/7p/8/8/2N4P/5PP1/R4BK1 w - - 0 1";
    let purpose = |fen, moves, line, better| {
        given(&game(fen, moves), (-400, line), (0, better)).better.unwrap().purpose
    };
    let knight = placed(Role::Knight, Square::C3);
    assert_eq!(purpose(attacked, "Kh2", "Rxc3", "Ne2"), Some(Purpose::Escapes(knight)));
    assert_eq!(purpose(attacked, "Kh2", "Rxc3", "Ra3"), Some(Purpose::Defends(knight)));
    let blockable = "2r3k1/5pp1/7p/8/8/1PN4P/5PP1/5BK1 w - - 0 1";
    assert_eq!(purpose(blockable, "Kh2", "Rxc3", "Bc4"), Some(Purpose::Blocks(knight)));
    assert_eq!(purpose("", "e4 e5 a4", "Nf6", "Nf3"), Some(Purpose::Develops));
    assert_eq!(purpose("", "e4 e5 Nf3 Nc6 Bc4 Bc5 a4", "Nf6", "O-O"), Some(Purpose::Castles));
    assert_eq!(
        purpose("", "e4 d5 exd5 Qxd5 a4", "Nf6", "Nc3"),
        Some(Purpose::Attacks(placed(Role::Queen, Square::D5)))
    );
    assert_eq!(
        purpose("6k1/8/8/P7/8/8/8/6K1 w - - 0 1", "Kh1", "Kf7", "a6"),
        Some(Purpose::PushesPassedPawn)
    );
}
