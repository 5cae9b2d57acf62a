//! Plays the other side of an ending as well as it can be played, and says when the solver has won or slipped.

use crate::engine::endings::{Verdict, probe};
use crate::engine::{Engine, Search};
use crate::review::material::exchange;
use crate::rules::{Color, Game, Move, Position, Reason, Role};

const NODES: u64 = 60_000;
/// In centipawns. A search is believed only this far from level, since it cannot see every fortress.
const WINNING: i32 = 250;
const LOST: i32 = -500;

/// What a play-out is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Checkmate.
    Mate,
    /// A promotion that wins.
    Promote,
    /// Taking all that the other side has, with enough left to mate.
    Clear,
    /// Not losing.
    Hold,
}

impl Target {
    const ALL: [Target; 4] = [Target::Mate, Target::Promote, Target::Clear, Target::Hold];

    /// As a lesson's data has it.
    pub fn name(self) -> &'static str {
        ["mate", "promote", "clear", "hold"][self as usize]
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<Target> {
        Target::ALL.into_iter().find(|target| target.name() == name)
    }
}

/// How a play-out went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The other side has no move.
    Stalemate,
    /// The game is drawn, or cannot be won against the best play.
    Drawn,
    /// The same position has stood three times.
    Repeated,
    /// The other side now wins.
    Loses,
    /// The reply takes what the solver needed.
    Taken,
    /// The reply makes a queen that cannot be taken.
    Promoted,
    /// That was the last move allowed.
    OutOfMoves,
}

impl Slip {
    /// Every kind.
    pub const ALL: [Slip; 7] = [
        Slip::Stalemate,
        Slip::Drawn,
        Slip::Repeated,
        Slip::Loses,
        Slip::Taken,
        Slip::Promoted,
        Slip::OutOfMoves,
    ];

    /// Whether the move made in `before` is surely the cause, so that taking it back puts things right.
    pub fn is_mended_by_taking_back(self, before: &Position) -> bool {
        match self {
            Slip::Stalemate | Slip::Repeated => true,
            Slip::OutOfMoves => false,
            Slip::Taken
                if before.by_color(!before.turn()).len() == 1 && before.by_role(Role::Pawn).is_empty() =>
            {
                true
            }
            _ => probe(before).is_some(),
        }
    }
}

/// What comes of one of the solver's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// The other side's answer. With neither this nor a slip, the target is reached.
    pub reply: Option<Move>,
    /// What went wrong, if anything has.
    pub slip: Option<Slip>,
}

/// Rules on the last move of `game`, which was the solver's and leaves it `moves_left` more.
pub fn rule(engine: &mut Engine, game: &Game, target: Target, moves_left: u8) -> Ruling {
    const REACHED: Ruling = Ruling { reply: None, slip: None };
    let (position, solver) = (game.position(), !game.position().turn());
    if let Some(outcome) = game.outcome() {
        let is_reached = outcome.winner.is_some() || target == Target::Hold;
        return Ruling { reply: None, slip: (!is_reached).then(|| drawn_by(outcome.reason)) };
    }
    engine.clear();
    let (reply, score) = match probe(position) {
        Some(verdict) => {
            (hardest(game), if verdict == Verdict::Draw { 0 } else { sign(verdict, solver) * 1_000 })
        }
        None => {
            let found = engine.run(Search::game(game).nodes(NODES));
            (found.best(), -found.score.centipawns())
        }
    };
    let Some(reply) = reply else { return REACHED };
    let has_promoted = game.moves().iter().rev().step_by(2).any(|mv| mv.promotion().is_some());
    let is_reached = match target {
        Target::Promote => has_promoted && score >= WINNING,
        Target::Clear => position.by_color(!solver).len() == 1 && score >= WINNING,
        Target::Mate | Target::Hold => false,
    };
    match (slip(game, reply, target, score), target) {
        _ if is_reached => REACHED,
        (None, Target::Hold) if moves_left == 0 || ends(game, reply).is_some() => REACHED,
        (slip, _) => {
            Ruling { reply: Some(reply), slip: slip.or((moves_left == 0).then_some(Slip::OutOfMoves)) }
        }
    }
}

fn slip(game: &Game, reply: Move, target: Target, score: i32) -> Option<Slip> {
    let (position, next) = (game.position(), game.position().after(reply));
    let wants_win = target != Target::Hold;
    let is_needed = match reply.captured() {
        Some(Role::Pawn) => target == Target::Promote && next.by_piece(next.turn(), Role::Pawn).is_empty(),
        Some(_) => target == Target::Mate || exchange(position, reply) >= 3 && score < WINNING,
        None => false,
    };
    if is_needed {
        Some(Slip::Taken)
    } else if reply.promotion().is_some() && exchange(position, reply) >= 8 && score < WINNING {
        Some(Slip::Promoted)
    } else if score <= LOST {
        Some(Slip::Loses)
    } else if let Some(reason) = ends(game, reply).filter(|_| wants_win) {
        Some(if reason == Reason::Threefold { Slip::Repeated } else { Slip::Drawn })
    } else {
        (wants_win && [position, &next].into_iter().any(|at| probe(at) == Some(Verdict::Draw)))
            .then_some(Slip::Drawn)
    }
}

fn ends(game: &Game, mv: Move) -> Option<Reason> {
    let mut game = game.clone();
    game.play_on(mv).ok().and(game.outcome()).map(|outcome| outcome.reason)
}

fn drawn_by(reason: Reason) -> Slip {
    match reason {
        Reason::Stalemate => Slip::Stalemate,
        Reason::Threefold => Slip::Repeated,
        _ => Slip::Drawn,
    }
}

fn sign(verdict: Verdict, side: Color) -> i32 {
    match verdict {
        Verdict::Draw => 0,
        Verdict::Mates { winner, .. } | Verdict::Promotes { winner, .. } => {
            if winner == side {
                1
            } else {
                -1
            }
        }
    }
}

/// How good a move is for its mover, in an ending that the tables hold. A quicker win is more, and a draw is zero.
pub(super) fn exact_worth(position: &Position, mv: Move) -> i32 {
    match probe(&position.after(mv)) {
        Some(verdict @ Verdict::Mates { moves, .. }) => {
            sign(verdict, position.turn()) * (200 - i32::from(moves))
        }
        Some(verdict @ Verdict::Promotes { moves, .. }) => {
            sign(verdict, position.turn()) * (100 - i32::from(moves))
        }
        Some(Verdict::Draw) | None => 0,
    }
}

/// The best move by the tables. Of equal ones, that which keeps the game going and leaves most room to go wrong.
fn hardest(game: &Game) -> Option<Move> {
    let position = game.position();
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let (next, worth) = (position.after(mv), exact_worth(position, mv));
        let answers: Vec<i32> =
            next.legal_moves().into_iter().map(|answer| exact_worth(&next, answer).signum()).collect();
        let errors = answers.iter().filter(|&&answer| answer < -worth.signum()).count();
        let is_new = game.positions().iter().all(|earlier| earlier.key() != next.key());
        (
            worth,
            ends(game, mv).is_none(),
            is_new,
            errors * 100 / answers.len().max(1),
            mv.role() == Role::Pawn,
        )
    })
}
