//! A move that wins something: as a punishment, as a missed chance, and how its tactic works.

use chess_core::review::{Blow, Exposure, Gain, LONGEST_MATE, Tactic};
use chess_core::rules::{Color, Move};

use super::voice::Person;
use super::{Ink, Sentence, Voice, move_name};

/// What `side` can now do.
pub(super) fn possible(Blow { mv, gain }: Blow, side: Color, voice: Voice) -> Vec<Sentence> {
    let (who, owner, name) = (voice.person(side), voice.person(!side), move_name(mv));
    let first = match gain {
        Gain::Mate(moves) | Gain::BackRankMate(moves) if moves > LONGEST_MATE => {
            say!("coach-can-mate-slowly", who = who, move = name)
        }
        Gain::Mate(moves) | Gain::BackRankMate(moves) => {
            say!("coach-can-mate", who = who, moves = moves, move = name)
        }
        Gain::Capture(victim, exposure) => {
            let (piece, square, taker) = (victim.role, victim.square, mv.role());
            let sentence = match exposure {
                Exposure::Unprotected => {
                    say!(
                        "coach-unprotected",
                        owner = owner,
                        piece = piece,
                        square = square,
                        taker = taker,
                        from = mv.from()
                    )
                }
                Exposure::WorthMore => {
                    say!(
                        "coach-worth-more",
                        owner = owner,
                        piece = piece,
                        square = square,
                        taker = taker,
                        from = mv.from()
                    )
                }
                Exposure::Outnumbered => {
                    say!(
                        "coach-outnumbered",
                        owner = owner,
                        piece = piece,
                        square = square,
                        taker = taker,
                        from = mv.from()
                    )
                }
            };
            sentence.rings([square], Ink::Danger)
        }
        Gain::Tactic(_) => say!("coach-can-play", who = who, move = name),
        Gain::Promotion(pawn) => say!("coach-can-promote", who = who, square = pawn.square, move = name)
            .rings([pawn.square], Ink::Danger),
        Gain::Piece(victim) => {
            say!("coach-can-win-piece", who = who, move = name, piece = victim.role, square = victim.square)
                .rings([victim.square], Ink::Danger)
        }
        Gain::Material => say!("coach-can-win-material", who = who, move = name),
    };
    std::iter::once(first.arrow(mv, Ink::Danger)).chain(detail(mv, gain, Ink::Danger)).collect()
}

/// It does not give the move away, since the player may be about to try again.
pub(super) fn missed(gain: Gain, who: Person) -> Sentence {
    match gain {
        Gain::Mate(moves) | Gain::BackRankMate(moves) if moves > LONGEST_MATE => {
            say!("coach-missed-slow-mate", who = who)
        }
        Gain::Mate(moves) | Gain::BackRankMate(moves) => say!("coach-missed-mate", who = who, moves = moves),
        Gain::Capture(victim, _) | Gain::Piece(victim) => {
            say!("coach-missed-piece", who = who, piece = victim.role)
        }
        Gain::Promotion(_) => say!("coach-missed-promotion", who = who),
        Gain::Material => say!("coach-missed-material", who = who),
        Gain::Tactic(Tactic::Fork { .. }) => say!("coach-missed-fork", who = who),
        Gain::Tactic(Tactic::Pin { .. } | Tactic::PinnedGuard { .. }) => say!("coach-missed-pin", who = who),
        Gain::Tactic(Tactic::Skewer { .. }) => say!("coach-missed-skewer", who = who),
        Gain::Tactic(Tactic::Discovered { .. }) => say!("coach-missed-discovery", who = who),
        Gain::Tactic(Tactic::RemovesGuard { .. } | Tactic::Overload { .. }) => {
            say!("coach-missed-defender", who = who)
        }
        Gain::Tactic(Tactic::Trapped { .. }) => say!("coach-missed-trap", who = who),
    }
}

/// How the gain comes about, where that takes a sentence of its own.
fn detail(mv: Move, gain: Gain, ink: Ink) -> Option<Sentence> {
    match gain {
        Gain::BackRankMate(_) => Some(say!("coach-back-rank")),
        Gain::Tactic(found) => Some(tactic(mv, found, ink)),
        _ => None,
    }
}

pub(super) fn tactic(mv: Move, tactic: Tactic, ink: Ink) -> Sentence {
    match tactic {
        Tactic::Fork { by, targets: [first, second] } => {
            let (first_square, second_square) = (first.square, second.square);
            say!(
                "coach-fork",
                piece = by.role,
                first = first.role,
                first_square = first_square,
                second = second.role,
                second_square = second_square
            )
            .aim(by.square, first_square, ink)
            .aim(by.square, second_square, ink)
        }
        Tactic::Pin { by, pinned, behind } => say!(
            "coach-pin",
            piece = by.role,
            pinned = pinned.role,
            square = pinned.square,
            behind = behind.role
        )
        .aim(by.square, behind.square, ink)
        .rings([pinned.square], ink),
        Tactic::PinnedGuard { by, guard, king } => {
            say!("coach-pinned-guard", piece = by.role, guard = guard.role, square = guard.square)
                .aim(by.square, king.square, ink)
                .rings([guard.square], ink)
        }
        Tactic::Skewer { by, front, behind } => say!(
            "coach-skewer",
            piece = by.role,
            front = front.role,
            behind = behind.role,
            square = behind.square
        )
        .aim(by.square, behind.square, ink)
        .rings([front.square], ink),
        Tactic::Discovered { by, target } => {
            say!("coach-discovery", piece = by.role, target = target.role, square = target.square).aim(
                by.square,
                target.square,
                ink,
            )
        }
        Tactic::RemovesGuard { guard, target } => {
            say!("coach-removes-guard", guard = guard.role, target = target.role, square = target.square).aim(
                guard.square,
                target.square,
                ink,
            )
        }
        Tactic::Overload { guard, target } => {
            say!("coach-overload", guard = guard.role, target = target.role, square = target.square)
                .aim(guard.square, mv.to(), ink)
                .aim(guard.square, target.square, ink)
        }
        Tactic::Trapped { by, target } => say!("coach-trapped", target = target.role, square = target.square)
            .aim(by.square, target.square, ink)
            .rings([target.square], ink),
    }
}
