//! What is said about a wrong try.

use assets::{coach, tr};
use chess_core::exercise::{Board, Miss, Slip, Step, Try};
use chess_core::rules::{Move, Role};
use model::activities::practice::{Cause, Fault, Practice};

use crate::parts::{Note, words};
use crate::ui::{icon, theme};

pub fn wrong(mv: Move, why: String) -> Note {
    Note::new(icon::CLOSE, theme::DANGER, tr!("exercise-wrong", played = coach::move_name(mv)), why)
}

pub fn judging() -> Note {
    Note::waiting(tr!("drill-judging-title"), tr!("drill-judging"))
}

/// `unmet` says that a try is not what was asked for.
pub fn note(practice: &Practice, Fault { attempt, cause }: Fault, unmet: String) -> Note {
    let side = !practice.exercise.side();
    let note = |why| match attempt {
        Try::Move(mv) => wrong(mv, why),
        _ => Note::new(icon::CLOSE, theme::DANGER, tr!("exercise-not-that"), why),
    };
    match cause {
        Cause::Engine(Miss::Unmet, judged) => note(unmet).tells(&coach::punishment(&judged)),
        Cause::Engine(_, judged) => note(String::new()).tells(&coach::refutation(&judged)),
        Cause::Rules(miss) => note(match miss {
            Miss::Unmet | Miss::Weaker => unmet,
            Miss::NoCheck => tr!("exercise-no-check"),
            Miss::Escapes(reply) if reply.is_capture() && Some(reply.to()) == destination(attempt) => {
                tr!("exercise-escapes-taking", piece = reply.role())
            }
            Miss::Escapes(reply) if reply.role() == Role::King => {
                tr!("exercise-escapes-walking", square = reply.to())
            }
            Miss::Escapes(reply) => tr!("exercise-escapes", side = side, reply = coach::move_name(reply)),
            Miss::Stalemate => tr!("exercise-stalemate", side = side),
            Miss::Barred => tr!("exercise-barred"),
            Miss::Taken(reply) => taken(practice, attempt, reply).unwrap_or_default(),
            Miss::TooSlow(None) => tr!("exercise-too-slow"),
            Miss::TooSlow(Some(_)) => tr!("exercise-outrun"),
        }),
        Cause::Slip(Slip::OutOfMoves, _) => {
            Note::new(icon::CLOCK, theme::DANGER, tr!("playout-out-title"), tr!("playout-out"))
        }
        Cause::Slip(slip, reply) => note(match (slip, reply.and_then(Move::captured)) {
            (Slip::Stalemate, _) => tr!("exercise-stalemate", side = side),
            (Slip::Repeated, _) => tr!("playout-repeated"),
            (Slip::Taken, Some(piece)) => tr!("playout-taken", side = side, piece = piece),
            (Slip::Promoted, _) => tr!("playout-promoted", side = side),
            (Slip::Loses, _) => tr!("playout-loses", side = side),
            (Slip::Drawn | Slip::Taken | Slip::OutOfMoves, _) => tr!("playout-drawn", side = side),
        }),
    }
}

fn destination(attempt: Try) -> Option<chess_core::rules::Square> {
    let Try::Move(mv) = attempt else { return None };
    Some(mv.to())
}

fn taken(practice: &Practice, attempt: Try, (from, to): Step) -> Option<String> {
    let (Board::Bare(bare), Try::Step(step)) = (practice.exercise.board(), attempt) else { return None };
    let bare = bare.after(step);
    let taker = bare.piece_at(from)?.role;
    let taken = tr!("exercise-taken", taker = taker, piece = bare.piece_at(to)?.role);
    // The first lessons meet pawns before they teach them.
    Some(words::sentences(
        [taken].into_iter().chain((taker == Role::Pawn).then(|| tr!("exercise-pawn-takes"))),
    ))
}
