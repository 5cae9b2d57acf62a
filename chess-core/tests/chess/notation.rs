use chess_core::notation::{FenError, MoveError, fen, san, uci};
use chess_core::rules::{Color, SetupError, Square};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{START, position};

fn read(fen: &str, text: &str) -> Result<String, MoveError> {
    san::read(&position(fen), text).map(|mv| mv.to_string())
}

fn write(fen: &str, text: &str) -> String {
    san::write(&position(fen), uci::read(&position(fen), text).unwrap())
}

#[test]
fn a_pinned_twin_needs_no_disambiguation() {
    let fen = "3k2n1/3n4/8/8/8/8/8/3R3K b";
    assert_eq!(write(fen, "g8f6"), "Nf6");
    assert_eq!(read(fen, "Ngf6").unwrap(), "g8f6");
    assert_eq!(read(fen, "Ndf6"), Err(MoveError::Illegal));
}

#[test]
fn three_like_pieces_are_told_apart_by_file_rank_or_both() {
    let fen = "8/7k/8/8/Q7/8/8/Q2Q2K1 w";
    assert_eq!(["a1d4", "a4d4", "d1d4"].map(|text| write(fen, text)), ["Qa1d4", "Q4d4", "Qdd4"]);
    assert_eq!(read(fen, "Qad4"), Err(MoveError::Ambiguous));
}

#[test]
fn b_is_a_pawn_and_capital_b_a_bishop() {
    let fen = "2b1k3/1p6/N7/8/8/7b/8/4K3 b";
    assert_eq!(read(fen, "bxa6").unwrap(), "b7a6");
    assert_eq!(read(fen, "Bxa6"), Err(MoveError::Illegal));
    assert_eq!(read("4k3/1p6/N7/8/2b5/8/8/4K3 b", "Bxa6").unwrap(), "c4a6");
    assert_eq!(read("4k3/8/N7/8/2b5/8/8/4K3 b", "bxa6"), Err(MoveError::Illegal));
    assert_eq!(read(fen, "bg2").unwrap(), "h3g2");
}

#[test]
fn promotions_are_read_however_they_are_marked() {
    let fen = "k7/8/8/8/8/8/6p1/K7 b";
    for text in ["g1R+", "g1=R", "g1=r", "g1(R)", "g1/R", "g2g1r", "g1♜"] {
        assert_eq!(read(fen, text).unwrap(), "g2g1r", "{text}");
    }
    assert_eq!(write(fen, "g2g1q"), "g1=Q+");
    assert_eq!(read(fen, "g1"), Err(MoveError::MissingPromotion));
    assert_eq!(read(fen, "g1=K"), Err(MoveError::Illegal));
    assert_eq!(uci::read(&position(fen), "g2g1"), Err(MoveError::MissingPromotion));
}

#[test]
fn castling_is_read_with_zeros_and_any_dash() {
    let fen = "r3k2r/8/8/8/8/8/8/5K2 b kq";
    for text in ["0-0+", "O–O", "o-o", "0‑0!", "e8g8", "e8h8"] {
        assert_eq!(read(fen, text).unwrap(), "e8g8", "{text}");
    }
    assert_eq!(read(fen, "0-0-0").unwrap(), "e8c8");
    assert_eq!(write(fen, "e8g8"), "O-O+");
    assert_eq!(read(fen, "Kg8"), Err(MoveError::Illegal));
}

#[test]
fn loose_forms_name_the_same_move() {
    for text in ["Nc3", "♘c3", "nc3", "Nb1-c3", "Nb1–c3", "b1c3", "Nc3!?", " Nc3 "] {
        assert_eq!(read(START, text).unwrap(), "b1c3", "{text}");
    }
    let passing = "4k3/8/8/1pP5/8/8/8/4K3 w - b6";
    assert_eq!(read(passing, "cxb6 e.p.").unwrap(), "c5b6");
    assert_eq!(read(passing, "b6"), Err(MoveError::Illegal));
    for text in ["", "N", "e9", "Zf3", "Nb1c3d5e7g8", "é4"] {
        assert_eq!(read(START, text), Err(MoveError::Malformed), "{text}");
    }
}

#[test]
fn a_fen_is_completed_and_rid_of_what_the_board_contradicts() {
    for (loose, tidy) in [
        ("2k5/p7/8/8/8/8/8/2K5 b - -", "2k5/p7/8/8/8/8/8/2K5 b - - 0 1"),
        (" 2k5/p7/8/8/8/8/8/2K5  w - - 7 0\n", "2k5/p7/8/8/8/8/8/2K5 w - - 7 1"),
        ("r3k3/8/8/8/8/8/8/2K4R w qkKQ - 0 9", "r3k3/8/8/8/8/8/8/2K4R w q - 0 9"),
        ("2k5/8/8/8/6p1/8/8/2K5 b - f3 0 9", "2k5/8/8/8/6p1/8/8/2K5 b - - 0 9"),
        ("2k5/8/8/8/5Pp1/8/8/2K5 b - f3 0 9", "2k5/8/8/8/5Pp1/8/8/2K5 b - f3 0 9"),
    ] {
        assert_eq!(fen::write(&position(loose)), tidy);
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_reason() {
    let impossible = FenError::Impossible;
    for (text, error) in [
        ("", FenError::RankCount(0)),
        ("k7/8/8/8/8/8/7K w", FenError::RankCount(7)),
        ("k7/8/8/8/8/7/8/7K w", FenError::RankLength(3)),
        ("k7/8/8/8/8/8p/8/7K w", FenError::RankLength(3)),
        ("k7/8/8/8/8/x7/8/7K w", FenError::UnknownPiece('x')),
        ("k7/8/8/8/8/8/8/7K", FenError::Turn),
        ("k7/8/8/8/8/8/8/7K w KQxq", FenError::Castling),
        ("k7/8/8/8/8/8/8/7K w GBgb", FenError::Chess960),
        ("k7/8/8/8/8/8/8/7K w - z9", FenError::EnPassant),
        ("k7/8/8/8/8/8/8/7K w - - -1 1", FenError::Counter),
        ("k7/8/8/8/8/8/8/7K w - - 0 1 e4", FenError::TrailingText),
        ("8/8/8/8/8/8/8/7K w", impossible(SetupError::NoKing(Color::Black))),
        ("k7/8/8/8/8/8/8/K6K w", impossible(SetupError::ExtraKing(Color::White))),
        ("k7/8/8/8/8/8/8/p6K w", impossible(SetupError::PawnOnBackRank(Square::A1))),
        ("k7/8/8/8/8/1QQ5/PPPPPPPP/7K w", impossible(SetupError::TooManyPieces(Color::White))),
        ("k7/8/8/3b4/8/8/8/7K b", impossible(SetupError::WaitingSideInCheck(Color::White))),
        ("8/8/8/8/8/8/8/6kK b", impossible(SetupError::WaitingSideInCheck(Color::White))),
        ("k7/8/8/8/8/6n1/5n2/7K w", impossible(SetupError::ImpossibleCheck)),
    ] {
        assert_eq!(fen::read(text), Err(error), "{text}");
    }
}

#[test]
fn mangled_text_is_refused_or_gives_something_sound() {
    let alphabet: Vec<char> = "pnbrqkPNBRQK123456789/ -wabcdefghxO0=+♞é\0".chars().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut mangle = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..rng.random_range(1..=3) {
            let at = rng.random_range(0..letters.len());
            let removed = rng.random_range(0..=1);
            letters.splice(at..at + removed, alphabet.choose(&mut rng).copied());
        }
        letters.into_iter().collect::<String>()
    };
    let mut accepted = 0;
    for _ in 0..30_000 {
        let Ok(board) = fen::read(&mangle("r3k2r/1P4p1/2n5/3pP3/8/5N2/6p1/R3K2R w KQkq d6 0 20")) else {
            continue;
        };
        accepted += 1;
        assert_eq!(fen::read(&fen::write(&board)).as_ref(), Ok(&board));
        for mv in board.legal_moves() {
            let read = [
                san::read(&board, &mangle(&san::write(&board, mv))),
                uci::read(&board, &mangle(&mv.to_string())),
            ];
            assert!(read.iter().flatten().all(|mv| board.legal_moves().contains(mv)));
        }
    }
    assert!(accepted > 300, "only {accepted} positions were tried");
}
