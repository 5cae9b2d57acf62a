//! The one classifier of moves. Review, drills and pay all ask it, so they cannot disagree.

use super::assessment::Line;
use super::case::Case;
use super::forecast::Forecast;
use super::{Assessment, Blow, Eval, LONGEST_MATE, Label, Purpose, Reason, contrast, explain};
use crate::openings;
use crate::rules::{Color, Game, Move};

/// The coach's view of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The move.
    pub mv: Move,
    /// Who made it.
    pub mover: Color,
    /// The Win% that the mover lost. A gain counts as zero.
    pub loss: f32,
    /// How bad that is.
    pub label: Label,
    /// Only a move that has this gets praise, a tick or good-move pay.
    pub praise: Option<Praise>,
    /// What was wrong, if the board proves it. A good move has one when that is why it has no praise.
    pub reason: Option<Reason>,
    /// The capture of a piece that the move leaves to be taken in a decided game, where no move is proved better.
    /// It is no fault, and earns no praise.
    pub loose: Option<Blow>,
    /// What a praised move does, if the board shows it.
    pub purpose: Option<Purpose>,
    /// What to play instead, if anything was wrong.
    pub better: Option<Better>,
    /// The opponent's best answer, unless the game is over.
    pub reply: Option<Move>,
    /// How things stood with the best move.
    pub before: Eval,
    /// How they stand now.
    pub after: Eval,
    /// The pawns' worth that the mover gains by the end of the best line after the move; negative for a loss.
    pub material: i32,
}

/// What a good move is praised for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// It loses little.
    Sound,
    /// It is known opening theory.
    Theory,
    /// No move is better.
    Best,
    /// Every other move is far worse, and this one is not obvious.
    Find,
    /// There was no other legal move.
    Forced,
}

/// The move that should have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Better {
    /// The move.
    pub mv: Move,
    /// What it does, if the board shows it.
    pub purpose: Option<Purpose>,
    /// The pawns' worth that the mover gains by the end of its line; negative for a loss.
    pub material: i32,
}

impl Judgement {
    /// Whether the move earns praise, a tick and good-move pay.
    pub fn is_praised(&self) -> bool {
        self.praise.is_some()
    }

    /// Whether there is something to put right: a fault, or a lapse in a game that was decided.
    pub fn is_wrong(&self) -> bool {
        self.label > Label::Good || self.reason.is_some()
    }
}

/// Judges the move at `index` from the assessments of the positions before and after it.
///
/// # Panics
/// If the game has no such move.
pub fn judge(game: &Game, index: usize, before: &Assessment, after: &Assessment) -> Judgement {
    let (position, mv) = (game.position_after(index), game.moves()[index]);
    let (mover, own) = (position.turn(), after.own(game.position_after(index + 1)));
    // An assessment of the first version knows no alternative, and a forced move has none.
    let other = after.alternative(position).or_else(|| {
        Some(before.own(position)).filter(|best| !after.is_current() && best.moves.first() != Some(&mv))
    });
    let other = other.unwrap_or(Line { eval: own.eval, moves: Vec::new() });
    let case = Case::new(game, index, own, other);

    let is_theory = openings::is_theory(position, mv);
    let (loss, label) = match grade(&case) {
        (_, Label::Inaccuracy) if is_theory => (0.0, Label::Good),
        graded => graded,
    };
    let reason = if label == Label::Good { explain::lapse(&case) } else { explain::fault(&case, label) };
    let is_wrong = label > Label::Good || reason.is_some();
    let is_doomed = case.cost.eval.mate_for(!mover).is_some_and(|moves| moves <= LONGEST_MATE);
    let loose = (!is_wrong && !is_doomed).then(|| case.loose_piece()).flatten();
    let praise = (!is_wrong && !is_doomed && loose.is_none()).then(|| praise(&case, is_theory));
    let (earlier, best) = (&game.positions()[..=index], &case.chance);
    let last = index.checked_sub(1).map(|last| game.moves()[last]);
    Judgement {
        mv,
        mover,
        loss,
        label,
        praise,
        reason,
        loose,
        purpose: praise.and_then(|_| Purpose::of(earlier, last, &played_line(&case))),
        better: best.first().filter(|_| is_wrong).map(|mv| Better {
            mv,
            purpose: contrast::purpose(&case, reason, Purpose::of(earlier, last, best)),
            material: best.final_gain,
        }),
        reply: case.cost.first(),
        before: if case.centipawn_drop() > 0 { best.eval } else { case.cost.eval },
        after: case.cost.eval,
        material: -case.cost.final_gain,
    }
}

fn grade(case: &Case) -> (f32, Label) {
    // Rounded as it is shown, so that a figure and its label always match.
    let loss = if case.drop() > 0.0 { (case.drop() * 100.0).round() / 100.0 } else { 0.0 };
    (loss, case.mate_label().unwrap_or(Label::of(loss)))
}

fn praise(case: &Case, is_theory: bool) -> Praise {
    if case.position().count_moves() == 1 {
        Praise::Forced
    } else if is_theory {
        Praise::Theory
    } else if case.is_find() {
        Praise::Find
    } else if case.chance.eval.centipawns(case.mover()) <= played_eval(case).centipawns(case.mover()) {
        Praise::Best
    } else {
        Praise::Sound
    }
}

/// As seen from before the move, which is one of the moves to mate.
fn played_eval(case: &Case) -> Eval {
    match case.cost.eval {
        Eval::Mate { winner, moves } if winner == case.mover() => Eval::Mate { winner, moves: moves + 1 },
        eval => eval,
    }
}

fn played_line(case: &Case) -> Forecast {
    let moves = std::iter::once(case.mv).chain(case.cost.moves.iter().copied()).collect();
    Forecast::new(case.position(), case.position(), Line { eval: played_eval(case), moves })
}
