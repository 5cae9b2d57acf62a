use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use chess_core::bot::Bot;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{START, game};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gachamate-uci");

fn converse(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    // Written beside the reading, since a long talk fills both pipes.
    let output = thread::scope(|threads| {
        threads.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// The program with its input held open, as a GUI holds it.
struct Gui {
    child: Child,
    lines: Receiver<String>,
}

impl Gui {
    fn start() -> Gui {
        let mut child = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Gui { child, lines }
    }

    /// Sends commands, and returns the lines up to the first that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            // Only so that a program that never answers fails the test instead of hanging it.
            let line = self.lines.recv_timeout(Duration::from_secs(120));
            lines.push(line.unwrap_or_else(|_| panic!("no `{last}` after {commands:?}: {lines:?}")));
        }
        lines
    }

    fn best(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove").pop().unwrap()["bestmove ".len()..].to_owned()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn starting_with(lines: &[String], start: &str) -> usize {
    lines.iter().filter(|line| line.starts_with(start)).count()
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = converse("uci\r\nisready\r\n");
    for name in ["Hash", "Seed", "Level", "MultiPV"] {
        assert_eq!(starting_with(&lines, &format!("option name {name} type spin")), 1);
    }
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn multipv_numbers_a_line_for_each_move_asked_for_and_plays_the_first() {
    let lines = converse("setoption name MultiPV value 3\ngo depth 4\n");
    let [.., first, second, third, best] = &lines[..] else { panic!("{lines:?}") };
    for (line, rank) in [first, second, third].into_iter().zip(1..) {
        assert!(line.starts_with(&format!("info depth 4 multipv {rank} score cp ")), "{line}");
    }
    assert!(first.contains(&best.replace("bestmove", " pv")), "{first} and {best}");

    let two_moves = converse("setoption name MultiPV value 9\ngo depth 1 searchmoves a2a3 b2b3\n");
    assert!(two_moves[two_moves.len() - 2].starts_with("info depth 1 multipv 2 "), "{two_moves:?}");
    assert_eq!(starting_with(&converse("setoption name MultiPV value 0\n"), "info string error"), 1);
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
fn a_limited_strength_plays_the_opponent_of_that_rating_or_its_likeliest_move() {
    let (played, bot) = (game(START, "a4 h5 Ra3"), Bot::dial(900));
    for seed in 1..6 {
        let ask = |options: &str| {
            let rated = "setoption name UCI_Elo value 900\nsetoption name UCI_LimitStrength value true";
            converse(format!(
                "{rated}\n{options}\nsetoption name Seed value {seed}\nposition startpos moves a2a4 h7h5 a1a3\ngo depth 40\n"
            ))
        };
        assert_eq!(
            ask("setoption name Level value 9"),
            [format!("bestmove {}", bot.reply(&played, seed).unwrap().mv)]
        );
        assert_eq!(
            ask("setoption name Likeliest value true"),
            [format!("bestmove {}", bot.likeliest(&played, &[]).unwrap())]
        );
    }
    let refused = converse("setoption name UCI_Elo value 249\n");
    assert!(refused[0].contains("250 to 2700"), "{refused:?}");
}

#[test]
fn a_malformed_line_gets_a_message_and_changes_nothing() {
    let bad: [&[u8]; 6] = [
        b"hello",
        b"\xFF\xFE",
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

#[test]
fn unknown_words_are_skipped_wherever_they_stand() {
    let mut gui = Gui::start();
    gui.ask("joho uci please", "uciok");
    assert_eq!(gui.ask("joho debug on\nregister later\nsay isready now", "readyok"), ["readyok"]);
    let position = "then position at startpos and moves f2f3 so e7e5 g2g4 done";
    for go in ["go depth 3 foo", "foo go bar 7 depth baz 3", "go depth many", "go nodes", "go"] {
        assert_eq!(gui.best(&format!("{position}\n{go}")), "d8h4", "{go}");
    }
    gui.ask("position startpos\ngo on perft 2 now", "Nodes searched: 400");
    let bot = gui.ask("now setoption the name Level value of 1 please\ngo depth 2", "bestmove");
    assert_eq!(bot.len(), 1, "a bot reports no search: {bot:?}");
    let refusal = gui.ask("setoption name Skill Level value 3", "info");
    assert_eq!(refusal, ["info string error: unknown option `Skill Level`"]);
}

#[test]
fn a_go_with_no_limit_for_its_side_still_ends() {
    assert_eq!(Gui::start().best("position startpos\ngo btime 1000 searchmoves a2a3"), "a2a3");
}

#[test]
fn pondering_answers_after_stop_or_ponderhit_and_not_before() {
    let mut gui = Gui::start();
    for (level, release) in [(12, "stop"), (12, "ponderhit"), (3, "stop"), (3, "ponderhit")] {
        for position in ["startpos", "startpos moves f2f3 e7e5 g2g4"] {
            let setup = format!("setoption name Level value {level}\nposition {position}");
            let early = gui.ask(&format!("{setup}\ngo ponder wtime 200 btime 200\nisready"), "readyok");
            assert_eq!(starting_with(&early, "bestmove"), 0);
            assert_ne!(gui.best(release), "0000");
        }
    }
    let options = "setoption name Level value 12\nsetoption name Ponder value true";
    let ladder = "position fen 7k/8/R7/1R6/8/8/8/K7 w - - 0 1";
    let answer = gui.best(&format!("{options}\n{ladder}\ngo depth 5 searchmoves a6a7"));
    assert_eq!(answer, "a6a7 ponder h8g8");
}

#[test]
fn the_engine_and_every_bot_obey_searchmoves() {
    let mut gui = Gui::start();
    for level in 1..=12 {
        let level = format!("setoption name Level value {level}");
        let mate_in_one = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
        assert_eq!(gui.best(&format!("{level}\n{mate_in_one}\ngo searchmoves e1e2 movetime 20")), "e1e2");
        assert_eq!(gui.best("position startpos\ngo depth 2 searchmoves e2e5 foo b1a3"), "b1a3", "{level}");
    }
    assert_eq!(gui.best("position startpos moves f2f3 e7e5 g2g4\ngo searchmoves a1a8 depth 2"), "d8h4");
}

#[test]
fn isready_and_stop_are_heard_whatever_waits_behind_a_search() {
    let mut gui = Gui::start();
    for next in ["ucinewgame", "setoption name Hash value 2", "go perft 1", "go depth 60"] {
        let lines = gui.ask(&format!("position startpos\ngo depth 60\n{next}\nisready"), "readyok");
        assert_eq!(starting_with(&lines, "bestmove"), 0, "{next}");
        gui.best("stop");
    }
    assert_ne!(gui.best(""), "0000", "the second search is answered too");
    gui.ask("go perft 12\nisready", "readyok");
    assert_eq!(starting_with(&gui.ask("stop\ngo depth 1", "bestmove"), "Nodes searched"), 0);
}

#[test]
fn a_null_move_passes_and_epd_operations_are_ignored() {
    let mut gui = Gui::start();
    assert_eq!(gui.best("position startpos moves f2f3 e7e5 0000 0000 g2g4\ngo depth 2"), "d8h4");
    assert_eq!(gui.best("position startpos moves 0000\ngo depth 1 searchmoves a7a6"), "a7a6");
    for tail in ["bm Ra8#; id \"two moves e1e2\";", "0 1;", "0 1 ;D1 15", "c0 \"x\"; moves e1e2 g8h8"] {
        let position = format!("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - {tail}");
        assert_eq!(gui.best(&format!("{position}\ngo depth 2")), "a1a8", "{tail}");
    }
}

#[test]
fn a_position_that_is_refused_is_not_answered_with_a_move_from_another() {
    let mut gui = Gui::start();
    for bad in [
        "",
        "fen 8/8/8/8/8/8/8/8 w",
        "startpos moves e2e4 e2e4",
        "startpos moves e2e4 e7e9",
        "startpos moves e2e4 Nf6",
        "startpos moves e2e4 f7f6 d1h5 0000",
    ] {
        assert_ne!(gui.best("position startpos\ngo depth 1"), "0000");
        let lines = gui.ask(&format!("position {bad}\ngo depth 1"), "bestmove");
        assert!(lines[0].starts_with("info string error: "), "{bad}: {lines:?}");
        assert_eq!(lines.last().unwrap(), "bestmove 0000", "{bad}");
    }
}

#[test]
fn a_search_for_mate_ends_at_the_first_depth_that_finds_it() {
    let lines = Gui::start().ask("position fen 8/8/8/8/8/2k5/7R/1K4R1 w - - 0 1\ngo mate 5", "bestmove");
    let mate_in = |line: &str| line.split_once("score mate ")?.1.split(' ').next()?.parse::<i32>().ok();
    let found = lines.iter().filter(|line| mate_in(line).is_some_and(|moves| moves <= 5));
    let mut depths: Vec<&str> = found.filter_map(|line| line.split(' ').nth(2)).collect();
    depths.dedup();
    assert_eq!(depths.len(), 1, "{lines:?}");
}

#[test]
fn commands_made_of_random_words_all_get_their_answers() {
    const WORDS: &str = "position startpos fen moves e2e4 e7e5 e1g1 a7a8q 0000 4k3/P7/8/8/8/8/8/4K2R w b K - e3 0 -1 \
        99999999999999999999 setoption name value Level MultiPV UCI_Elo UCI_LimitStrength Seed true 3 ucinewgame stop \
        ponderhit é \u{0} searchmoves wtime btime winc movestogo mate depth";
    let rounds = std::env::var("GACHAMATE_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap()) / 20;
    let (words, mut dice): (Vec<&str>, _) = (WORDS.split(' ').collect(), ChaCha8Rng::seed_from_u64(5));
    let starts = [
        "",
        "position startpos moves",
        "position fen 4k3/P7/8/8/8/8/8/4K2R",
        "setoption name",
        "setoption name Level value",
    ];
    let mut input = String::new();
    for round in 0..rounds {
        let [first, second] = [(); 2].map(|()| {
            let count = dice.random_range(0..7);
            words.sample(&mut dice, count).copied().collect::<Vec<_>>().join(" ")
        });
        input += &format!("{} {first}\ngo nodes 50 {second}\nisready\n", starts[round % starts.len()]);
    }
    let lines = converse(input);
    assert_eq!([starting_with(&lines, "bestmove"), starting_with(&lines, "readyok")], [rounds; 2]);
}
