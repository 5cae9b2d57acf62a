//! What a retry asks, and what it says to a try.

use chess_core::review::{Attempt, Better, Judgement, Task};
use chess_core::rules::Color;

use super::purposes::purpose;
use super::{Ink, Sentence, Voice, faults, move_name};

/// What the solver, who has `side`, is asked to do.
pub fn task(task: Task, side: Color) -> Sentence {
    match task {
        Task::Mate(moves) => say!("coach-task-mate", moves = moves),
        Task::StopMate => say!("coach-task-stop-mate", side = !side),
        Task::Save(piece) => say!("coach-task-save", piece = piece.role, square = piece.square)
            .rings([piece.square], Ink::Danger),
        Task::WinMaterial(_) => say!("coach-task-win-material"),
        Task::Improve => say!("coach-task-improve", side = side),
    }
}

/// The answer to the solver's own try, which [`Task::judge`] has found to be `attempt`. It gives nothing away.
pub fn attempt(task: Task, attempt: Attempt, tried: &Judgement) -> Vec<Sentence> {
    let first = match (attempt, task) {
        (Attempt::Solved, _) => {
            let does = tried.purpose.map(|does| purpose(tried.mv, does));
            return std::iter::once(say!("coach-try-solved")).chain(does).collect();
        }
        (Attempt::Continues(..), _) => return vec![say!("coach-try-continue")],
        (Attempt::Costly, _) => say!("coach-try-costly"),
        (Attempt::Unmet, Task::Mate(moves)) => say!("coach-try-no-mate", moves = moves),
        (Attempt::Unmet, Task::StopMate) => say!("coach-try-still-mate"),
        (Attempt::Unmet, Task::Save(piece)) => say!("coach-try-not-saved", piece = piece.role),
        (Attempt::Unmet, Task::WinMaterial(_)) => say!("coach-try-wins-too-little"),
        (Attempt::Unmet, Task::Improve) => say!("coach-try-not-best"),
    };
    std::iter::once(first).chain(punishment(tried)).collect()
}

/// What the other side does about a try that was not the answer. It gives nothing away.
pub fn refutation(tried: &Judgement) -> Vec<Sentence> {
    match (punishment(tried), tried.reply) {
        (named, _) if !named.is_empty() => named,
        (_, Some(reply)) => {
            vec![
                say!("coach-try-answered", side = !tried.mover, move = move_name(reply))
                    .arrow(reply, Ink::Danger),
            ]
        }
        (_, None) => Vec::new(),
    }
}

/// What is proved against a try, if anything is.
pub fn punishment(tried: &Judgement) -> Vec<Sentence> {
    let punished = tried.reason.filter(|reason| reason.reply().is_some() || tried.reply.is_none());
    punished.map(|reason| faults::fault(tried, reason, Voice::Player(tried.mover))).unwrap_or_default()
}

/// For when the coach shows the move, which earns the player no praise.
pub fn answer(better: Better) -> Vec<Sentence> {
    let shown = say!("coach-answer", move = move_name(better.mv)).arrow(better.mv, Ink::Good);
    std::iter::once(shown).chain(better.purpose.map(|does| purpose(better.mv, does))).collect()
}
