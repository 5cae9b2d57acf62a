use std::io::Write;
use std::process::{Command, Stdio};

use chess_core::bot::Bot;

use crate::{START, game};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gachamate-uci");

fn converse(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn starting_with(lines: &[String], start: &str) -> usize {
    lines.iter().filter(|line| line.starts_with(start)).count()
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = converse("uci\r\nisready\r\n");
    for name in ["Hash", "Seed", "Level"] {
        assert_eq!(starting_with(&lines, &format!("option name {name} type spin")), 1);
    }
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn perft_ends_with_the_total() {
    assert_eq!(
        converse("position startpos moves e2e4\ngo perft 3\n").last().unwrap(),
        "Nodes searched: 13160"
    );
    assert_eq!(converse("go perft 0\n").last().unwrap(), "Nodes searched: 1");
}

#[test]
fn every_kind_of_limit_gives_one_move() {
    let limits = [
        "depth 3",
        "nodes 1",
        "movetime 20",
        "wtime 100 btime 100 winc 5 binc 5",
        "wtime -4 btime -4 movestogo 1",
        "mate 1",
    ];
    for limit in limits {
        let lines = converse(format!("position startpos moves f2f3 e7e5 g2g4\ngo {limit}\n"));
        assert_eq!(starting_with(&lines, "bestmove"), 1, "{limit}");
        assert_eq!(lines.last().unwrap(), "bestmove d8h4", "{limit}");
    }
    assert_eq!(converse("go searchmoves h2h3 depth 2\n").last().unwrap(), "bestmove h2h3");
    assert_eq!(converse("position fen k6R/8/K7/8/8/8/8/8 b\ngo depth 2\n").last().unwrap(), "bestmove 0000");
}

#[test]
fn an_infinite_search_hears_isready_and_answers_only_after_stop() {
    let lines = converse("position startpos moves f2f3 e7e5 g2g4\ngo infinite\nisready\nstop\nisready\n");
    let answers: Vec<&String> = lines.iter().filter(|line| !line.starts_with("info")).collect();
    assert_eq!(answers, ["readyok", "bestmove d8h4", "readyok"]);
    assert_eq!(starting_with(&converse("go\nquit\n"), "bestmove"), 1);
}

#[test]
fn a_level_plays_the_games_bot_whatever_the_limit() {
    let played = game(START, "a4 h5 Ra3");
    for seed in 1..4 {
        let expected = Bot::at(4).unwrap().reply(&played, seed).unwrap().mv;
        let options = format!("setoption name Level value 4\nsetoption name Seed value {seed}\n");
        let lines = converse(options + "position startpos moves a2a4 h7h5 a1a3\ngo depth 40\n");
        assert_eq!(lines, [format!("bestmove {expected}")]);
    }
}

#[test]
fn a_malformed_line_gets_a_message_and_changes_nothing() {
    let bad: [&[u8]; 11] = [
        b"hello",
        b"\xFF\xFE",
        b"position",
        b"position fen 8/8/8/8/8/8/8/8 w",
        b"position startpos moves e2e4 e2e4",
        b"go depth many",
        b"go nodes",
        b"go perft 200",
        b"setoption name Level value 13",
        b"setoption name Hash value 0",
        b"setoption name Colour value red",
    ];
    let lines =
        converse([b"position fen k7/8/8/8/8/8/8/7K w\n", &bad.join(&b'\n')[..], b"\ngo perft 1\n"].concat());
    assert_eq!(starting_with(&lines, "info string error: "), bad.len());
    assert_eq!(lines.last().unwrap(), "Nodes searched: 3");
}

#[test]
fn an_unknown_argument_fails_and_help_does_not() {
    let run = |argument| Command::new(PROGRAM).arg(argument).output().unwrap();
    assert!(run("--help").status.success() && !run("--help").stdout.is_empty());
    assert!(!run("--fast").status.success() && !run("--fast").stderr.is_empty());
}
