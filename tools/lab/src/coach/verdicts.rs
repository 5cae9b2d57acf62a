//! The referee's view of each position of a game, kept on disk since it takes far longer than our own.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use chess_core::notation::uci;
use chess_core::review::Eval;
use chess_core::rules::{Game, Move, Position};

use crate::engine::UciPlayer;
use crate::referee::read_opinion;

#[derive(clap::Args)]
pub struct Args {
    /// The UCI engine that judges
    #[arg(long, default_value = "stockfish")]
    stockfish: String,
    /// Its effort for each position
    #[arg(long, default_value_t = 400_000)]
    stockfish_nodes: u64,
    /// A file that keeps its answers between runs
    #[arg(long)]
    stockfish_cache: Option<PathBuf>,
}

pub struct Verdict {
    pub eval: Eval,
    pub line: Vec<Move>,
}

pub struct Verdicts<'a> {
    args: &'a Args,
    /// Started by the first position that the cache lacks.
    engine: Option<UciPlayer>,
    /// The last `info` line for each request.
    known: HashMap<String, String>,
    file: Option<File>,
}

impl<'a> Verdicts<'a> {
    pub fn open(args: &'a Args) -> Result<Self> {
        let (mut text, mut file) = (String::new(), None);
        if let Some(path) = &args.stockfish_cache {
            let opened = OpenOptions::new().read(true).append(true).create(true).open(path);
            file.insert(opened.with_context(|| format!("cannot open {}", path.display()))?)
                .read_to_string(&mut text)?;
        }
        let rows = text.lines().filter_map(|row| row.split_once('\t'));
        Ok(Self {
            args,
            engine: None,
            known: rows.map(|(key, info)| (key.into(), info.into())).collect(),
            file,
        })
    }

    pub fn of_game(&mut self, game: &Game) -> Result<Vec<Verdict>> {
        (0..game.positions().len()).map(|ply| self.of_position(game, ply)).collect()
    }

    fn of_position(&mut self, game: &Game, ply: usize) -> Result<Verdict> {
        let start = if *game.start() == Position::default() {
            "startpos".into()
        } else {
            format!("fen {}", game.start())
        };
        let moves = uci::write_line(&game.moves()[..ply]);
        // The depth limit spares a forced mate from being searched to the last node.
        let request =
            format!("position {start} moves {moves}\ngo nodes {} depth 40", self.args.stockfish_nodes);
        let key = request.replace('\n', " ");
        if !self.known.contains_key(&key) {
            let info = self.ask(&request)?;
            self.file.iter_mut().try_for_each(|file| writeln!(file, "{key}\t{info}"))?;
            self.known.insert(key.clone(), info);
        }
        let position = game.position_after(ply);
        let opinion =
            read_opinion(position, &self.known[&key]).with_context(|| format!("no score for {position}"))?;
        Ok(Verdict { eval: Eval::of(opinion.score, position.turn()), line: opinion.line })
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        let engine = match &mut self.engine {
            Some(engine) => engine,
            none => none.insert(UciPlayer::start(&self.args.stockfish)?),
        };
        engine.new_game()?;
        let mut lines = engine.ask(request, "bestmove")?.into_iter();
        lines
            .rfind(|line| line.contains(" score ") && !line.contains("bound"))
            .context("the referee gave no score")
    }
}
