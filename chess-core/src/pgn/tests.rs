use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{FileError, GameResult, MAX_FILE_BYTES, PgnGame, Reader, write};
use crate::notation::uci;
use crate::rules::Game;

const CLEAN: &str = "[Event \"Club\"]\n[White \"Zoë\"]\n[Result \"1-0\"]\n\n1. Nf3 d5 2. g3 c5 3. Bg2 Nc6\n4. O-O e5 5. Nxe5 1-0\n";
const LINE: &str = "g1f3 d7d5 g2g3 c7c5 f1g2 b8c6 e1g1 e7e5 f3e5";

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<PgnGame, String>> {
    Reader::new(bytes.as_ref()).unwrap().map(|game| game.map_err(|error| error.to_string())).collect()
}

fn lines(text: &str) -> Vec<String> {
    read(text)
        .into_iter()
        .map(|game| game.map_or_else(|error| error, |game| uci::write_line(game.game().moves())))
        .collect()
}

fn only(bytes: impl AsRef<[u8]>) -> PgnGame {
    let mut games = read(bytes);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    let units = || CLEAN.encode_utf16();
    let files: [Vec<u8>; 7] = [
        format!("\u{feff}{CLEAN}").into(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace("O-O", "O\u{96}O").chars().map(|c| c as u8).collect(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', " ").into(),
    ];
    for file in files {
        assert_eq!(only(file), only(CLEAN));
    }
    assert_eq!(only(CLEAN).tag("white"), Some("Zoë"));
    let unmarked: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    assert!(Reader::new(&unmarked).unwrap_err().to_string().contains("UTF-16 without a byte-order mark"));
}

#[test]
fn typed_and_typeset_games_read_the_same() {
    for text in [
        "1.♘f3 d5 2.g3 c5 3.♗g2 ♞c6 4.0–0 e5 5.♘×e5 1–0",
        "1. Ng1-f3 d7-d5 2. g2-g3 c7-c5 3. Bf1-g2 Nb8-c6 4. 0-0 e7-e5 5. Nf3xe5 1 - 0",
        "Nf3 d5 g3 c5 Bg2 Nc6 o-o e5 Nxe5!?1-0",
        "1) Nf3, d5 2) g3, c5 3) Bg2, Nc6 4) O-O, e5 5) Nxe5 Black resigns 1:0",
        "1\u{a0}Nf3 {[%clk 0:03:00]} 1… d5 $1 2 g3!± (2. d4 (2. c4 {a ) here}) 1-0) 2. ... c5 ; 9. Qh5\n3. Bg2 +- Nc6 4. O-O e5 5. Nxe5 1-0",
        "Games of 2024, with 1. e4 and others\n1. e4 repertoire\n\n1. Nf3 d5 2. g3 c5 3. Bg2 Nc6 4. O-O e5 5. Nxe5 1-0\n\nSent from my phone",
        "Against Bob: 1. Nf3 d5 2. g3 c5 3. Bg2 Nc6 4. O-O e5 5. Nxe5 1-0",
        "Italian: 1. e4 e5 2. Nf3\n[White “Ann”]\n[Result 1-0]\nNotes by Bob\n1. Nf3 d5 2. g3 c5 3. Bg2 Nc6 4. O-O e5 5. Nxe5",
    ] {
        assert_eq!(lines(text), [LINE], "{text}");
        assert_eq!(only(text).result(), GameResult::WhiteWins, "{text}");
    }
    assert_eq!(only("1. c4 c5 ½–½").result(), GameResult::Draw);
    assert_eq!(only("1. c4 c5").result(), GameResult::Unknown);
}

#[test]
fn games_are_told_apart_without_tags_or_results() {
    assert_eq!(
        lines("1. e4 e5\n\nGame 2\n1. d4 d5\n1. c4 * 1. b3"),
        ["e2e4 e7e5", "d2d4 d7d5", "c2c4", "b2b3"]
    );
    assert_eq!(lines("[Event \"a\"]\n\n[Event \"b\"]\n\n[Site \"c\"]\n\n1. e4"), ["", "e2e4"]);
}

#[test]
fn a_bare_fen_sets_up_the_game() {
    let game = only("8/4k3/8/8/8/8/P7/4K3 b - - 0 30\n30... Kd6 31. a4");
    assert_eq!(game.game().position().to_string(), "8/8/3k4/8/P7/8/8/4K3 b - - 0 31");
}

#[test]
fn a_doubt_is_named_and_spares_the_other_games() {
    for (bad, message) in [
        ("1. e4 e5\n2. Ke3 *", "game 2, line 6, White's move 2: \"Ke3\" is illegal"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "line 5, White's move 3: \"Nd2\" is ambiguous"),
        ("1. e4 Zf6 2. d3", "Black's move 1: \"Zf6\" is not a chess move"),
        ("1. e4 e5 2. Nf9", "White's move 2: \"Nf9\" is not a chess move"),
        ("1. e4 e5 or d4 d5", "\"or\" is not a chess move"),
        ("1. e4 e5 3. Nf3 Nc6", "White's move 2: the file numbers it 3"),
        ("1. e4 {oops e5", "never closed"),
        ("1. e4 (1. d4 e5 1-0", "never closed"),
        ("1. e4 d5) e5", "never opened"),
        ("[Variant \"Atomic\"]\n1. e4", "the variant \"Atomic\""),
        ("[FEN \"8/8/8/8/8/8/8/8 w - -\"]\n*", "starting position"),
        ("[SetUp \"1\"]\n1. e4", "no FEN"),
        ("[Result \"0-1\"]\n1. e4 1-0", "says 0-1, but the moves end with 1-0"),
    ] {
        let found =
            lines(&format!("1. d4 *\n\n[Event \"bad\"]\n\n{bad}\n\n[Event \"next\"]\n\n1. c4 {{fine}} *"));
        assert_eq!([&found[0], &found[2]], ["d2d4", "c2c4"], "{bad}");
        assert!(found.len() == 3 && found[1].contains(message), "{bad}: {found:?}");
    }
}

#[test]
fn a_null_move_ends_the_playable_game_but_not_the_line() {
    let game = only("1. e4 -- 2. d4 d5");
    assert_eq!((game.plies(), game.game().moves().len()), (4, 1));
    assert!(game.last_stretch().position().to_string().starts_with("rnbqkbnr/ppp1pppp/8/3p4/3PP3/"));
}

#[test]
fn limits_are_exact() {
    let nested = |depth| format!("1. e4 {}{} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(lines(&nested(200)), ["e2e4 e7e5"]);
    assert!(lines(&nested(201))[0].contains("limit of 200"));
    assert_eq!(Reader::new(&vec![b' '; MAX_FILE_BYTES + 1]).err(), Some(FileError::TooLarge));
    assert!(Reader::new(&vec![b' '; MAX_FILE_BYTES]).is_ok());
    assert_eq!(Reader::new(b"PK\x03\x04").err(), Some(FileError::Packed));
    assert_eq!(Reader::new(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").err(), Some(FileError::Zeros));
    assert_eq!(Reader::new(b"%PDF-1.7").err(), Some(FileError::NotText));
}

#[test]
fn sloppy_tags_keep_their_text() {
    let game = only(
        "[Event \"Cup \\\"]\n[Site \"C:\\new\\games\"]\n[White \"Al \"Ace\" Li\"]\n[Black \"x[1]\"]\n[Round \"two\nlines\"]\n*",
    );
    let values = ["Event", "Site", "White", "Black", "Round"].map(|name| game.tag(name).unwrap());
    assert_eq!(values, ["Cup \\", "C:\\new\\games", "Al \"Ace\" Li", "x[1]", "two\nlines"]);
}

#[test]
fn names_survive_export() {
    for name in ["a \"b\"] {c} (d)\n[Result \"0-1\"]\r\n1. d4", "ends in \\", "\\n", "“x”]", " ; % "] {
        let game = only(write(&[("White", name)], &only(CLEAN).game(), GameResult::Draw));
        assert_eq!((game.tag("White"), game.result()), (Some(name), GameResult::Draw));
        assert_eq!(uci::write_line(game.game().moves()), LINE);
    }
}

#[test]
fn other_tags_are_written_once_each_whatever_their_case() {
    let tags = [
        ("event", "Cup"),
        ("Event", "Other"),
        ("White Elo", "900"),
        ("white_elo", "1"),
        ("fen", "x"),
        ("", "y"),
    ];
    let text = write(&tags, &only(CLEAN).game(), GameResult::Unknown);
    assert!(text.starts_with("[Event \"Cup\"]\n[Site"), "{text}");
    assert!(text.contains("[Result \"*\"]\n[White_Elo \"900\"]\n\n1. Nf3"), "{text}");
}

#[test]
fn mate_and_stalemate_decide_the_exported_result() {
    let exported = |text| only(write(&[], &only(text).game(), GameResult::WhiteWins)).result();
    assert_eq!(exported("1. f3 e5 2. g4 Qh4#"), GameResult::BlackWins);
    assert_eq!(exported("7k/8/8/6Q1/8/8/8/K7 w - - 0 1\n1. Qg6"), GameResult::Draw);
}

#[test]
fn export_from_a_position_with_black_to_move() {
    let game = only("[FEN \"8/4k3/8/8/8/8/P7/4K3 b - - 0 30\"] Kd6 a4 Kc5").game();
    let tail = "[FEN \"8/4k3/8/8/8/8/P7/4K3 b - - 0 30\"]\n[SetUp \"1\"]\n\n30... Kd6 31. a4 Kc5 *\n\n";
    assert!(write(&[], &game, GameResult::Unknown).ends_with(tail));
}

#[test]
fn random_games_round_trip() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..60 {
        let mut game = Game::default();
        while game.position().legal_moves().choose(&mut rng).is_some_and(|&mv| game.play(mv).is_ok()) {}
        let text = write(&[], &game, GameResult::Unknown);
        assert!(text.lines().all(|line| line.len() < 80));
        assert_eq!(only(&text).game(), game);
    }
}

/// `GACHAMATE_FUZZ_ROUNDS` makes this a long run.
#[test]
fn mutated_files_never_panic_and_what_is_read_exports_again() {
    const SCRAPS: [&str; 25] = [
        "b",
        "B",
        "0.5",
        "e4e5",
        "\nposition startpos moves ",
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        "\n\n",
        "1.",
        "--",
        "½",
        "♞",
        "…",
        "$",
        "0-0",
        "[FEN \"",
        "/8",
        "e8=Q",
        "8/4k3/8/8/8/8/P7/4K3 b - - 65535 65535 ",
    ];
    let rounds = std::env::var("GACHAMATE_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let seed = format!(
        "{CLEAN}\n[FEN \"r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 9\"]\n9. exd6 {{a}} (9. O-O) Kd7 10. bxa8=N *"
    );
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut games_read = 0;
    for _ in 0..rounds {
        let mut file = seed.clone().into_bytes();
        for _ in 0..rng.random_range(1..5) {
            let at = rng.random_range(0..file.len());
            match rng.random_range(0..3) {
                0 => file[at] = rng.random(),
                1 => drop(file.drain(at..file.len().min(at + rng.random_range(1..9)))),
                _ => drop(file.splice(at..at, SCRAPS.choose(&mut rng).unwrap().bytes())),
            }
        }
        for game in Reader::new(&file).into_iter().flatten().flatten() {
            games_read += 1;
            game.last_stretch();
            let tags: Vec<_> = game.tags().collect();
            assert_eq!(only(write(&tags, &game.game(), game.result())).game(), game.game());
        }
    }
    assert!(games_read > rounds / 2);
}

#[test]
fn piece_letters_of_six_languages_are_read_where_only_one_reading_is_legal() {
    let english = "1. e4 e5 2. Nf3 Nc6 (2... Qe7 3. Bc4) 3. Bb5 Qf6 4. Ke2 Rb8 5. a4 h5 6. a5 h4 7. a6 h3 8. axb7 hxg2 9. bxc8=Q+ Ke7 10. Qxb8 gxh1=N *";
    let exported = |text: &str| format!("{:?}", only(text).tree().map(|tree| super::movetext::words(&tree)));
    for letters in crate::notation::Letters::ALL {
        assert_eq!(exported(&letters.write(english)), exported(english), "{letters:?}");
    }
    let both = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *";
    let refusal = super::Reader::new(both.as_bytes()).unwrap().next().unwrap().unwrap_err();
    assert!(refusal.to_string().contains("\"Rd1\" is ambiguous"), "{refusal}");
    assert!(exported(&format!("[Event \"?\"]\n{both}")).contains("Rd1"));
    assert!(exported(&both.replace('*', "Rf7 *")).contains("Kd1"));
}
