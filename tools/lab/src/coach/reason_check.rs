//! Whether Stockfish's own best line does what a reason says.

use anyhow::Result;
use chess_core::puzzle::Theme;
use chess_core::review::Reason;
use chess_core::rules::{Color, Move, Position, Square};

use super::referee::{Opinion, Referee};

/// How far along the line the claim must have come true.
const HORIZON: usize = 10;

pub fn holds(referee: &mut Referee, position: &Position, mv: Move, reason: Reason) -> Result<bool> {
    let next = position.after(mv);
    if reason == Reason::Stalemates {
        return Ok(next.is_stalemate());
    }
    // The line starts with the move of the side that profits.
    let from = if reason.is_missed_chance() { position } else { &next };
    let Some(Opinion { score, line }) = referee.opinions(from)?.into_iter().next() else { return Ok(false) };
    let line = &line[..line.len().min(HORIZON)];
    let mates_in = score.mate().filter(|&moves| moves > 0);
    let profits = mates_in.is_some() || gain(position, from, line) > 0;
    Ok(match reason {
        Reason::AllowsMate(moves) | Reason::MissesMate(moves) => {
            mates_in.is_some_and(|found| found <= moves as i32)
        }
        Reason::Hangs(_, square) | Reason::MissesCapture(_, square) => profits && takes(line, square),
        Reason::LosingTrade(..) => profits && takes(line, mv.to()),
        Reason::Allows(motif) | Reason::Misses(motif) => {
            profits && Theme::of(from, line).contains(&motif.into())
        }
        Reason::LosesMaterial | Reason::MissesMaterial => profits,
        _ => false,
    })
}

/// Whether one of the first three moves of the side to move takes the piece on `square`, wherever it runs.
fn takes(line: &[Move], mut square: Square) -> bool {
    line.chunks(2).take(3).any(|pair| {
        let is_taken = pair[0].captured_square() == Some(square);
        square = pair.get(1).filter(|reply| reply.from() == square).map_or(square, |reply| reply.to());
        is_taken
    })
}

/// The material that the side to move in `from` has gained since `origin`, at the last quiet point of the line.
fn gain(origin: &Position, from: &Position, line: &[Move]) -> i32 {
    let balance = |position: &Position, side: Color| position.points(side) - position.points(!side);
    // A line is cut off anywhere, so a capture at its very end may still be answered.
    let is_cut = line.len() == HORIZON;
    let plies = line.iter().rposition(|mv| !mv.is_capture()).filter(|_| is_cut);
    let end =
        line[..plies.unwrap_or(line.len())].iter().fold(from.clone(), |position, &mv| position.after(mv));
    balance(&end, from.turn()) - balance(origin, from.turn())
}
