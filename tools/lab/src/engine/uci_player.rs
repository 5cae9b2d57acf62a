//! A UCI engine in a process of its own.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, bail, ensure};
use chess_core::engine::Score;
use chess_core::notation::uci;
use chess_core::rules::{Game, Move};

pub struct UciPlayer {
    program: String,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl UciPlayer {
    /// Starts `PROGRAM[,OPTION=VALUE...]`.
    pub fn start(description: &str) -> anyhow::Result<UciPlayer> {
        let mut parts = description.split(',');
        let program = parts.next().unwrap_or_default().to_owned();
        let spawned = Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.with_context(|| format!("cannot start {program}"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let mut player = UciPlayer { program, process, input, output: BufReader::new(output) };
        player.ask("uci", "uciok")?;
        for option in parts {
            let (name, value) =
                option.split_once('=').with_context(|| format!("`{option}` is not OPTION=VALUE"))?;
            player.ask(&format!("setoption name {name} value {value}\nisready"), "readyok")?;
        }
        Ok(player)
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// The engine's move under `limits`, which are the words after `go`, and its last score.
    pub fn go(&mut self, game: &Game, limits: &str) -> anyhow::Result<(Move, Option<Score>)> {
        let request =
            format!("position fen {} moves {}\ngo {limits}", game.start(), uci::write_line(game.moves()));
        let lines = self.ask(&request, "bestmove")?;
        let text = lines.last().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default();
        let mv = uci::read(game.position(), text)
            .with_context(|| format!("{} played `{text}` in {}", self.program, game.position()))?;
        Ok((mv, lines.iter().rev().find_map(|line| read_score(line))))
    }

    /// Sends a request and collects lines up to the one that starts with `last`.
    pub fn ask(&mut self, request: &str, last: &str) -> anyhow::Result<Vec<String>> {
        self.send(request)?;
        self.read_until(last).with_context(|| format!("no answer to `{request}`"))
    }

    pub fn send(&mut self, request: &str) -> anyhow::Result<()> {
        // A broken pipe here is a crashed engine, and must not pass for our own reader leaving.
        let is_sent = self.input.write_all(format!("{request}\n").as_bytes()).is_ok();
        ensure!(is_sent, "{} ended before hearing `{request}`", self.program);
        Ok(())
    }

    pub fn read_until(&mut self, last: &str) -> anyhow::Result<Vec<String>> {
        let mut lines = Vec::new();
        for line in (&mut self.output).lines() {
            let line = line?;
            let is_last = line.starts_with(last);
            lines.push(line);
            if is_last {
                return Ok(lines);
            }
        }
        bail!("{} ended", self.program)
    }
}

pub fn read_score(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    match (words.next()?, words.next()?.parse().ok()?) {
        ("cp", centipawns) => Some(Score::from_centipawns(centipawns)),
        ("mate", moves) => Some(Score::from_mate(moves)),
        _ => None,
    }
}

impl Drop for UciPlayer {
    fn drop(&mut self) {
        // It may have ended already, and then there is nothing to clean up.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
