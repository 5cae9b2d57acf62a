//! What people paste, kind by kind.

use std::task::Poll;

use chess_core::pgn::{self, GameResult, PgnGame, Reader};

use crate::{START, game};

const CASTLES: &str = "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1";
const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5";

fn read(text: impl AsRef<[u8]>) -> Vec<Result<PgnGame, String>> {
    Reader::new(text.as_ref()).unwrap().map(|game| game.map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn only(text: &str) -> PgnGame {
    match &read(text)[..] {
        [Ok(game)] => game.clone(),
        other => panic!("{text}\ngave {other:?}"),
    }
}

#[track_caller]
fn assert_reads(text: &str, start: &str, moves: &str) {
    let read = only(text);
    assert_eq!((read.game(), read.result()), (game(start, moves), GameResult::Unknown), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let games = read(text);
    assert!(matches!(&games[..], [Err(error)] if error.contains(cause)), "{text}\ngave {games:?}");
}

#[test]
fn moves_are_read_in_any_letter_case() {
    assert_reads("1. E4 e5 2. Nf3 Nc6 3. D4 exd4", START, "e4 e5 Nf3 Nc6 d4 exd4");
    assert_reads("1. E4 d5 2. Exd5 c6 3. Dxc6", START, "e4 d5 exd5 c6 dxc6");
    for moves in [
        "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Re1 d6",
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6 b4 Bxb4",
        "d4 e6 c4 Bb4+ Nc3 b6 a3 Bxc3+ bxc3 Bb7",
        "b4 a5 bxa5 b6 axb6 Bb7 bxc7 Bd5 cxb8=Q",
        "e4 d5 exd5 Qxd5 Nc3 Qe5+ Be2",
    ] {
        assert_reads(&moves.to_lowercase(), START, moves);
        assert_reads(&moves.to_uppercase(), START, moves);
    }
    assert_reads("E2E4 B7B5 B1C3 B8C6", START, "e4 b5 Nc3 Nc6");
}

#[test]
fn later_moves_tell_a_bishop_from_the_b_pawn_or_the_doubt_is_named() {
    let opening = "d4 Nf6 c4 e6 Nc3 Bb4 Bd2 Bxc3";
    for recase in [str::to_lowercase, str::to_uppercase] {
        for rest in ["Bxc3 d5 b3", "bxc3 d5 Bg5"] {
            let moves = format!("{opening} {rest}");
            assert_reads(&recase(&moves), START, &moves);
        }
        assert_refused(&recase(&format!("{opening} bxc3 d5")), "both a bishop and the b-pawn");
    }
    for capture in ["bxc3", "Bxc3"] {
        assert_reads(&format!("{opening} {capture}"), START, &format!("{opening} {capture}"));
    }
    assert_refused("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. bxc6", "illegal");
}

#[test]
fn another_languages_piece_is_never_taken_for_a_pawn() {
    for text in
        ["1. e4 e5 2. Pf3 Pc6 3. d4 d6 *", "1. e4 e5 2. pf3", "1. e4 e5 2. Pe2", "1. e4 e5 2. Cf3 Nc6"]
    {
        assert_refused(text, "piece letters");
    }
    for (text, english) in [
        ("1. e4 e5 2. Cf3", "e4 e5 Nf3"),
        ("1. e4 d5 2. exd5 Dxd5", "e4 d5 exd5 Qxd5"),
        ("1. d4 d5 2. e4 e5 3. dxe5 d4 4. c3 c5 5. Dxd4", "d4 d5 e4 e5 dxe5 d4 c3 c5 Qxd4"),
        ("1. e4 d6 2. d4 e5 3. dxe5 f6 4. f4 g5 5. Fc4", "e4 d6 d4 e5 dxe5 f6 f4 g5 Bc4"),
        ("1. e4 e5 2. Ac4", "e4 e5 Bc4"),
    ] {
        assert_reads(text, START, english);
    }
    assert_reads("1. Pe4 Pe5 2. ♙f3", START, "e4 e5 f3");
}

#[test]
fn times_scores_and_novelties_between_moves_are_skipped() {
    for text in [
        "1.\ne4\ne5\n0.1s\n1.4s\n2.\nNf3\nNc6\n2.3s\n5.0s\n3.\nBc4\nBc5\n1.1s\n3.2s\n",
        "1\ne4\n+0.2\ne5\n0.5\n2\nNf3\n−0.3\nNc6\n#-3\n3\nBc4\n-M2\nBc5\n0.5",
        "1. e4 0.5 e5 0,3 2. Nf3 +0.25/18 Nc6 -35 3. Bc4 M4 Bc5 61%",
        "1. e4 12s e5 1m 5s 2. Nf3 1m5s Nc6 3 sec 3. Bc4 0:02:58.1 Bc5 1:05",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4!N Bc5N *",
    ] {
        assert_reads(text, START, ITALIAN);
    }
    assert_eq!(only("1. e4 e5 0.5").result(), GameResult::Draw);
    let promoting = "7k/P7/8/8/8/8/8/KR6 w - - 0 1";
    for (text, plain) in [("a8N", "a8=N"), ("a8=QN", "a8=Q"), ("Rb8N", "Rb8")] {
        assert_reads(&format!("{promoting}\n1. {text}"), promoting, plain);
    }
}

#[test]
fn moves_with_no_spaces_are_told_apart() {
    for text in [
        "1.e4e52.Nf3Nc63.Bc4Bc5",
        "1e4e52Nf3Nc63Bc4Bc5",
        "1.e4 e52.Nf3 Nc63.Bc4 Bc5",
        "1.e4e52.♘f3♞c63.♗c4♝c5",
        "1.e2e4e7e52.g1f3b8c63.f1c4f8c5",
        "1.e4e50.1s1.4s2.Nf3Nc62.3s5.0s3.Bc4Bc5",
    ] {
        assert_reads(text, START, ITALIAN);
    }
    let long = "1.e4e52.Nf3Nf63.Bc4Bc54.O-OO-O5.d4exd46.e5d57.exf6dxc48.fxg7d39.gxf8=Q+Qxf810.b3b61-0";
    let moves = "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O d4 exd4 e5 d5 exf6 dxc4 fxg7 d3 gxf8=Q+ Qxf8 b3 b6";
    for text in [long, &long.replace('.', "")] {
        assert_eq!((only(text).game(), only(text).result()), (game(START, moves), GameResult::WhiteWins));
    }
    assert_refused("e2e4 e7e5 d4d5", "\"d4d5\" is illegal");
}

#[test]
fn a_forfeit_does_not_castle() {
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
    let castled = format!("{ITALIAN} O-O");
    assert_reads(&format!("[Result \"0-0\"]\n\n{moves} 0-0\n"), START, ITALIAN);
    assert_reads(&format!("[Result \"0-0\"]\n\n{moves} 4. 0-0 0–0 {{both late}}"), START, &castled);
    assert_reads(&format!("[Result \"0-0\"]\n\n{moves} 4. 0-0"), START, &castled);
    assert_reads(&format!("{moves} 4. 0-0"), START, &castled);
    assert_reads(&format!("{moves} 0-0 *"), START, &castled);
    assert_reads(&format!("{moves} ½-0"), START, ITALIAN);
    assert_reads("[White \"Ann\"]\n\n0-0", START, "");
    assert_eq!(only("[Result \"--\"]\n\n1. e4 --").plies(), 1);
    assert_refused(&format!("{moves} 0-0"), "castling or a forfeit");
    let two = read(format!("[Result \"0-0\"]\n\n{moves} 0-0\n\n[Result \"*\"]\n\n1. d4 *"));
    assert_eq!(two.into_iter().map(|game| game.unwrap().plies()).collect::<Vec<_>>(), [6, 1]);
}

#[test]
fn a_fen_is_found_in_whatever_surrounds_it() {
    let epd = CASTLES.strip_suffix(" 0 1").unwrap();
    for text in [
        format!("{epd} bm O-O; id \"one\";"),
        format!("{epd} c1 \"1. a3 is slow\";"),
        format!("{epd} noop; bm a3;"),
        format!("{CASTLES} ;D1 25 ;D2 625"),
        format!("  {} \n", CASTLES.replace(' ', "  ")),
        CASTLES.replace(' ', "\u{a0}\u{200b}"),
        CASTLES.replace(' ', "\t").replace('-', "–"),
        format!("\"{CASTLES}\""),
        format!("“{CASTLES}”,"),
        format!("`{CASTLES}`"),
        format!("{CASTLES};"),
        format!("FEN:{CASTLES}."),
        format!("White to play\nposition fen {CASTLES}"),
        format!("[FEN \"{epd} bm O-O;\"]"),
    ] {
        assert_reads(&text, CASTLES, "");
        assert_eq!(pgn::lone_position(text.as_bytes()), Some(Ok(only(&text))), "{text}");
    }
    assert_refused("r3k2r/ppp2ppp/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1", "8 ranks");
    assert_refused(&CASTLES.replace("KQkq", "KQxq"), "castling rights");
    assert_refused(CASTLES.split(' ').next().unwrap(), "side to move");
}

#[test]
fn moves_may_follow_a_fen() {
    assert_reads(&format!("{CASTLES} moves e1g1 e8c8"), CASTLES, "O-O O-O-O");
    assert_reads(&format!("position fen {CASTLES} moves a2a3 a7a6 h2h3 h7h6"), CASTLES, "a3 a6 h3 h6");
    assert_reads(&format!("\"{CASTLES}\" 1. c3 c6 ; quiet"), CASTLES, "c3 c6");
    assert_reads(&format!("{CASTLES} c3 c6 ; quiet"), CASTLES, "c3 c6");
    assert_reads("position startpos moves e2e4 e7e5", START, "e4 e5");
    assert_reads(&format!("1. e4\n{{compare {CASTLES}}} e5"), START, "e4 e5");
}

#[test]
fn a_board_with_a_full_stop_in_it_is_one_bad_game() {
    let games = chess_core::pgn::Reader::new(b"r3k2r/ppp2ppp/8/8/8/8/PPP2.PP/R3K2R w KQkq - 0 1").unwrap();
    assert_eq!(games.take(3).map(|game| game.is_ok()).collect::<Vec<_>>(), [false]);
}

#[test]
fn each_fen_of_a_list_is_a_game() {
    let fens = [CASTLES.to_owned(), CASTLES.replace(" w ", " b "), CASTLES.to_owned()];
    let listed = |form: &dyn Fn(usize, &str) -> String| {
        fens.iter().enumerate().map(|(index, fen)| form(index + 1, fen)).collect::<String>()
    };
    for text in [
        fens.join("\n"),
        fens.join("\r\n\r\n"),
        fens.join("; "),
        fens.join(", "),
        listed(&|number, fen| format!("{number}. {fen}\n")),
        listed(&|number, fen| format!("Puzzle {number}: \"{fen}\"\n")),
        listed(&|_, fen| format!("{fen} bm a3; id \"x\";\n")),
        listed(&|_, fen| format!("[FEN \"{fen}\"]\n")),
        listed(&|_, fen| format!("position fen {fen} moves 0000\n")),
    ] {
        let starts: Vec<String> =
            read(&text).into_iter().map(|game| game.unwrap().game().start().to_string()).collect();
        assert_eq!(starts, fens, "{text}");
        assert_eq!(pgn::lone_position(text.as_bytes()), None);
    }
}

#[test]
fn odds_are_standard_chess_and_chess960_is_named() {
    let odds = START.replace("RNBQ", "RNB1");
    for variant in ["Odds Chess", "odds", "Handicap"] {
        assert_reads(
            &format!("[Variant \"{variant}\"]\n[SetUp \"1\"]\n[FEN \"{odds}\"]\n\n1. e4 e5 *"),
            &odds,
            "e4 e5",
        );
    }
    assert_refused("[Variant \"Odds Chess\"]\n\n1. e4 e5 *", "no FEN");
    assert_refused(
        "[FEN \"bnqrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BNQRNKRB w KQkq - 0 1\"]\n\n1. O-O e5 *",
        "Chess960",
    );
    assert_refused("bnqrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BNQRNKRB w GDgd - 0 1", "Chess960");
    assert_refused("3r1kr1/pppppppp/8/8/8/8/PPPPPPPP/3R1KR1 w KQkq - 0 9\n9. O-O", "Chess960");
}

#[test]
fn older_encodings_keep_names_and_signs() {
    let cyrillic =
        read(b"[Event \"Club\"]\n[White \"\xcf\xe5\xf2\xf0\xee\xe2\"]\n[Black \"Bo\"]\n\n1. e4 e5 *");
    assert_eq!(cyrillic[0].as_ref().unwrap().tag("White"), Some("Петров"));
    for western in [&b"1. e4 e5 \xbd-\xbd"[..], b"1. e4 e5 \xbd\x96\xbd", b"1.\xa0e4 1\x85 e5 1/2\x961/2"] {
        assert_eq!(read(western), [Ok(only("1. e4 e5 1/2-1/2"))], "{western:?}");
    }
}

#[test]
fn export_orders_other_tags_and_ends_with_an_empty_line() {
    let tags = [("annotator", "a"), ("WhiteElo", "1"), ("Event", "e"), ("ECO", "A00"), ("Opening", "o")];
    let text = pgn::write(&tags, &game(CASTLES, "a3"), GameResult::Unknown);
    let names: Vec<&str> =
        text.lines().filter_map(|line| line.strip_prefix('[')?.split(' ').next()).collect();
    assert_eq!(
        names.join(" "),
        "Event Site Date Round White Black Result ECO FEN Opening SetUp WhiteElo annotator"
    );
    assert!(text.ends_with("]\n\n1. a3 *\n\n"), "{text}");
}

#[test]
fn an_overlong_game_is_refused_in_small_steps_and_spares_the_next() {
    let shuffle = |rounds| "Nf3 Nf6 Ng1 Ng8 ".repeat(rounds);
    assert_eq!(only(&shuffle(5_000)).plies(), 20_000);
    assert_refused(&(shuffle(5_000) + "e4"), "limit of 10000 moves");
    let mut reader = Reader::new(format!("{}*\n\n1. d4 *", shuffle(50_000)).as_bytes()).unwrap();
    let refused = loop {
        let before = reader.progress();
        let step = reader.step();
        assert!(reader.progress() - before < 0.02);
        if let Poll::Ready(game) = step {
            break game.unwrap();
        }
    };
    assert!(refused.is_err());
    assert_eq!(reader.next(), Some(Ok(only("1. d4"))));
}
