//! An outside engine that the coach's claims are checked against.

use anyhow::Result;
use chess_core::engine::Score;
use chess_core::notation::uci;
use chess_core::review::Eval;
use chess_core::rules::{Color, Move, Position};

use crate::engine::UciPlayer;

#[derive(clap::Args)]
pub struct RefereeArgs {
    /// The UCI engine that judges
    #[arg(long, default_value = "stockfish")]
    stockfish: String,
    /// Its effort for each position
    #[arg(long, default_value_t = 100_000)]
    stockfish_nodes: u64,
}

pub struct Referee {
    engine: UciPlayer,
    nodes: u64,
}

/// One of the referee's best lines, with its score for the side to move.
#[derive(Clone, Debug, Default)]
pub struct Opinion {
    pub score: Score,
    pub line: Vec<Move>,
}

/// The winning chances of the side that a score is for.
pub fn win_percent(score: Score) -> f32 {
    Eval::Centipawns(score.centipawns()).win_percent(Color::White)
}

impl Referee {
    /// Starts an engine that gives its `lines` best lines.
    pub fn start(args: &RefereeArgs, lines: usize) -> Result<Self> {
        let engine = UciPlayer::start(&format!("{},Hash=4,MultiPV={lines}", args.stockfish))?;
        Ok(Self { engine, nodes: args.stockfish_nodes })
    }

    /// The best lines of the last depth searched in full, best first.
    pub fn opinions(&mut self, position: &Position) -> Result<Vec<Opinion>> {
        self.opinions_among(position, &[])
    }

    /// The same, of these first moves alone unless there are none.
    pub fn opinions_among(&mut self, position: &Position, moves: &[Move]) -> Result<Vec<Opinion>> {
        self.engine.new_game()?;
        // The depth limit spares a forced mate from being searched to the last node.
        let only =
            if moves.is_empty() { String::new() } else { format!(" searchmoves {}", uci::write_line(moves)) };
        let request = format!("position fen {position}\ngo nodes {} depth 22{only}", self.nodes);
        let mut opinions: Vec<Opinion> = Vec::new();
        for info in self.engine.ask(&request, "bestmove")?.iter().filter(|info| !info.contains("bound")) {
            if let Some((rank, opinion)) = read_info(position, info) {
                opinions.resize(opinions.len().max(rank), Opinion::default());
                opinions[rank - 1] = opinion;
            }
        }
        Ok(opinions)
    }
}

fn after<'a>(info: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    info.split_whitespace().skip_while(move |&word| word != key).skip(1)
}

fn read_info(position: &Position, info: &str) -> Option<(usize, Opinion)> {
    Some((after(info, "multipv").next()?.parse::<usize>().ok()?.max(1), read_opinion(position, info)?))
}

pub fn read_opinion(position: &Position, info: &str) -> Option<Opinion> {
    let number = |key| after(info, key).next()?.parse::<i32>().ok();
    let score = number("mate").map(Score::from_mate).or(number("cp").map(Score::from_centipawns))?;
    let mut position = position.clone();
    let line =
        after(info, "pv").map_while(|text| uci::read(&position, text).ok().inspect(|&mv| position.play(mv)));
    Some(Opinion { score, line: line.collect() })
}
