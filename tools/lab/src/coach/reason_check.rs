//! Whether Stockfish's own best lines do what a reason says.

use chess_core::puzzle::Theme;
use chess_core::review::{Blow, Gain, Reason, Tactic};
use chess_core::rules::{Color, Move, MoveKind, Position, Role, Square};

use super::verdicts::Verdict;

/// How far along the line the claim must have come true.
const HORIZON: usize = 10;
/// A move that loses less than this is no fault, whatever is true of it.
pub const HARMLESS_LOSS: f32 = 2.5;

/// A move, with Stockfish's verdicts on the positions before and after it.
pub struct Trial<'a> {
    pub position: &'a Position,
    pub mv: Move,
    pub before: &'a Verdict,
    pub after: &'a Verdict,
}

impl Trial<'_> {
    pub fn loss(&self) -> f32 {
        let mover = self.position.turn();
        let drop = self.before.eval.win_percent(mover) - self.after.eval.win_percent(mover);
        if self.before.line.first() == Some(&self.mv) { 0.0 } else { drop.max(0.0) }
    }

    pub fn bears_out(&self, reason: Reason) -> bool {
        let (mover, next) = (self.position.turn(), self.position.after(self.mv));
        let is_level = |verdict: &Verdict| (verdict.eval.win_percent(mover) - 50.0).abs() < HARMLESS_LOSS;
        match reason {
            Reason::Allows(blow)
            | Reason::IgnoresThreat(blow)
            | Reason::LeavesPost(_, blow)
            | Reason::OpensLine(_, blow) => self.lands(blow, &next, self.after),
            Reason::Misses(blow) => self.lands(blow, self.position, self.before),
            Reason::LosingTrade { .. } => {
                self.profits(&next, self.after) && takes(&self.after.line, self.mv.to())
            }
            Reason::FallsFor(_, reply) => self.after.line.first() == Some(&reply),
            // Stockfish searches on from a position that is drawn already.
            Reason::Draws(_) => self.before.eval.win_percent(mover) > 50.0 + HARMLESS_LOSS,
            Reason::AllowsDraw(..) => is_level(self.after) && !is_level(self.before),
            Reason::MissesDraw(_) => is_level(self.before) && !is_level(self.after),
            _ => self.loss() >= HARMLESS_LOSS && self.shows(reason),
        }
    }

    /// Whether the move itself wins what it is praised for.
    pub fn wins(&self, gain: Gain) -> bool {
        let line = std::iter::once(self.mv).chain(self.after.line.iter().copied()).collect();
        let blow = Blow { mv: self.mv, gain };
        let mates_in = self.after.eval.mate_for(self.position.turn());
        gain.mate().map_or_else(
            || self.lands(blow, self.position, &Verdict { eval: self.after.eval, line }),
            |moves| mates_in.is_some_and(|left| left < moves),
        )
    }

    /// `verdict` is of `from`, where the side that profits is to move.
    fn lands(&self, blow: Blow, from: &Position, verdict: &Verdict) -> bool {
        let line = within_horizon(verdict);
        let shows_it = match blow.gain {
            Gain::Mate(moves) | Gain::BackRankMate(moves) => {
                let is_counted = moves <= chess_core::review::LONGEST_MATE;
                return verdict.eval.mate_for(from.turn()).is_some_and(|found| found <= moves || !is_counted);
            }
            Gain::Capture(victim, _) | Gain::Piece(victim) => takes(line, victim.square),
            Gain::Promotion(_) => verdict.line.iter().step_by(2).any(|mv| mv.promotion().is_some()),
            Gain::Material => true,
            Gain::Tactic(Tactic::RemovesGuard { guard, .. }) => takes(line, guard.square),
            Gain::Tactic(Tactic::Overload { .. }) => line.first() == Some(&blow.mv),
            Gain::Tactic(Tactic::Trapped { target, .. }) => takes(line, target.square),
            Gain::Tactic(tactic) => {
                tactic.motif().is_some_and(|motif| Theme::of(from, line).contains(&motif.into()))
            }
        };
        shows_it && self.profits(from, verdict)
    }

    fn profits(&self, from: &Position, verdict: &Verdict) -> bool {
        verdict.eval.mate_for(from.turn()).is_some() || gain(self.position, from, within_horizon(verdict)) > 0
    }

    /// Whether a positional fact holds in Stockfish's line after the move, and not after its best move.
    fn shows(&self, reason: Reason) -> bool {
        let (mover, next) = (self.position.turn(), self.position.after(self.mv));
        let (Some(&best), line) = (self.before.line.first(), within_horizon(self.after)) else {
            return false;
        };
        let castles = |mv: &Move| matches!(mv.kind(), MoveKind::Castle(_));
        let own_moves = || line.iter().skip(1).step_by(2);
        let plays_soon = |test: &dyn Fn(&Move) -> bool| self.before.line.iter().step_by(2).take(3).any(test);
        match reason {
            Reason::LosesCastling => castles(&best) || best.role() != self.mv.role(),
            Reason::KingInCentre(_) => plays_soon(&castles) && !own_moves().take(2).any(castles),
            Reason::OpensShelter(_) | Reason::EarlyQueen(_) | Reason::SamePieceTwice(_) => {
                best.from() != self.mv.from()
            }
            Reason::PawnsBeforePieces(home) => plays_soon(&|mv| home.contains(mv.from()) || castles(mv)),
            Reason::ExposesKing(_) => line.first().is_some_and(|&reply| next.after(reply).in_check()),
            Reason::LosesTime(reply, _) => line.iter().step_by(2).take(3).any(|&mv| mv == reply),
            Reason::LosesOpposition | Reason::IdleKing(_) => {
                plays_soon(&|mv| mv.role() == Role::King)
                    || line.first().is_some_and(|mv| mv.role() == Role::King)
            }
            Reason::LeavesSquare(pawn) => line.iter().any(|mv| mv.from() == pawn),
            Reason::GivesPassedPawn(pawn) => line
                .first()
                .is_some_and(|&reply| next.after(reply).by_piece(!mover, Role::Pawn).contains(pawn)),
            Reason::TradesWhenBehind | Reason::TradesIntoPawnEnding => {
                takes(line, self.mv.to()) && best.to() != self.mv.to()
            }
            Reason::WrongCapturer => best.to() == self.mv.to(),
            Reason::AvoidsTrade => best.is_capture(),
            _ => false,
        }
    }
}

fn within_horizon(verdict: &Verdict) -> &[Move] {
    &verdict.line[..verdict.line.len().min(HORIZON)]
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
