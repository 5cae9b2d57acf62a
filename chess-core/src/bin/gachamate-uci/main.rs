//! The engine and the bots, for any chess program that speaks the Universal Chess Interface.

mod command;
mod limits;
mod position;
mod session;
mod signals;
mod task;
mod thinker;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use command::Command;
use session::Session;

const HELP: &str = "\
Gachamate's chess engine. It speaks UCI on standard input and output, so add it to a chess GUI.

Usage: gachamate-uci [--help] [--version]

Commands:
  uci, isready, ucinewgame, stop, ponderhit, quit
  position (startpos | fen FEN) [moves MOVE...]
  go [wtime MS] [btime MS] [winc MS] [binc MS] [movestogo N] [movetime MS]
     [nodes N] [depth N] [mate N] [infinite] [ponder] [searchmoves MOVE...]
  go perft DEPTH
  setoption name (Hash | Seed | Level | MultiPV | UCI_Elo) value N
  setoption name (Ponder | UCI_LimitStrength | Likeliest) value (true | false)

Levels 1 to 11 are named opponents, and level 12 is the full engine. With UCI_LimitStrength it plays as a
person rated UCI_Elo would, and with Likeliest too, their likeliest move. Only the full engine heeds the limits of `go`.";

fn main() -> ExitCode {
    match std::env::args_os().nth(1).as_ref().map(|argument| argument.to_string_lossy()).as_deref() {
        None => converse(),
        Some("--help" | "-h") => say(HELP),
        Some("--version" | "-V") => say(concat!("gachamate-uci ", env!("CARGO_PKG_VERSION"))),
        Some(other) => {
            eprintln!("gachamate-uci: unknown argument `{other}`; try --help");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn converse() {
    let mut session = Session::default();
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let outcome = match Command::parse(&line) {
            Ok(Some(Command::Quit)) => return session.quit(),
            Ok(Some(command)) => session.obey(command),
            Ok(None) => Ok(()),
            Err(message) => Err(message),
        };
        if let Err(message) = outcome {
            complain(&message);
        }
    }
    session.finish();
}

fn complain(message: &str) {
    say(&format!("info string error: {message}"));
}

/// Prints a line. If the reader has gone there is nobody to tell, and the input will end too.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
