//! What a good move does. Each sentence follows one that has named the move.

use chess_core::review::{Draw, Exposure, Gain, LONGEST_MATE, Purpose};
use chess_core::rules::{Move, Role};

use super::Ink::Good;
use super::{Ink, Sentence, blows};

pub(super) fn purpose(mv: Move, purpose: Purpose) -> Sentence {
    match purpose {
        Purpose::Wins(gain) => wins(mv, gain, Good),
        Purpose::TakesBack(taken) => say!("coach-it-takes-back", piece = taken.role),
        Purpose::Draws(Draw::Stalemate) => say!("coach-it-forces-stalemate"),
        Purpose::Draws(Draw::PerpetualCheck) => say!("coach-it-checks-for-ever"),
        Purpose::Draws(Draw::Repetition) => say!("coach-it-repeats"),
        Purpose::Draws(Draw::DeadPosition) => say!("coach-it-leaves-too-little"),
        Purpose::Draws(Draw::FiftyMoves) => say!("coach-it-reaches-fifty-moves"),
        Purpose::StopsMate(mate) => say!("coach-it-stops-mate", square = mate.to()).rings([mate.to()], Good),
        Purpose::Escapes(piece) => say!("coach-it-escapes", piece = piece.role),
        Purpose::Defends(piece) => {
            say!("coach-it-defends", piece = piece.role, square = piece.square).rings([piece.square], Good)
        }
        Purpose::Blocks(piece) if piece.role == Role::King => {
            say!("coach-it-blocks-check").rings([piece.square], Good)
        }
        Purpose::Blocks(piece) => {
            say!("coach-it-blocks", piece = piece.role, square = piece.square).rings([piece.square], Good)
        }
        Purpose::TakesAttacker(piece) => {
            say!("coach-it-takes-attacker", piece = piece.role).rings([piece.square], Good)
        }
        Purpose::LeavesCheck => say!("coach-it-leaves-check"),
        Purpose::ThreatensMate(mate) => {
            say!("coach-it-threatens-mate", square = mate.to()).aim(mate.from(), mate.to(), Good)
        }
        Purpose::Attacks(target) => say!("coach-it-attacks", piece = target.role, square = target.square)
            .aim(mv.to(), target.square, Good),
        Purpose::Trades(taken) => say!("coach-it-trades", given = mv.role(), taken = taken.role),
        Purpose::Takes(taken) => say!("coach-it-takes", piece = taken.role, square = taken.square),
        Purpose::Castles => say!("coach-it-castles"),
        Purpose::Develops => say!("coach-it-develops", piece = mv.role()),
        Purpose::PushesPassedPawn => say!("coach-it-pushes-passed-pawn"),
        Purpose::TakesOpposition => say!("coach-it-takes-opposition"),
        Purpose::ActivatesKing => say!("coach-it-activates-king"),
        Purpose::TakesCentre => say!("coach-it-takes-centre"),
        Purpose::OpenFile => say!("coach-it-takes-open-file"),
        Purpose::TakesOtherwise => say!("coach-it-takes-otherwise", piece = mv.role()),
        Purpose::BetterSquare => say!("coach-it-finds-better-square", piece = mv.role()),
        Purpose::Checks => say!("coach-it-checks"),
        Purpose::KeepsSafe(piece) => say!("coach-it-keeps-safe", piece = piece.role),
    }
}

pub(super) fn wins(mv: Move, gain: Gain, ink: Ink) -> Sentence {
    match gain {
        Gain::Mate(moves) | Gain::BackRankMate(moves) if moves > LONGEST_MATE => {
            say!("coach-it-mates-slowly")
        }
        Gain::Mate(moves) => say!("coach-it-mates", moves = moves),
        Gain::BackRankMate(moves) => say!("coach-it-mates-on-back-rank", moves = moves),
        Gain::Capture(victim, Exposure::Unprotected) => {
            say!("coach-it-takes-free", piece = victim.role).rings([victim.square], ink)
        }
        Gain::Capture(victim, Exposure::WorthMore) => {
            say!("coach-it-takes-dearer", piece = victim.role, taker = mv.role()).rings([victim.square], ink)
        }
        Gain::Capture(victim, Exposure::Outnumbered) | Gain::Piece(victim) => {
            say!("coach-it-wins-piece", piece = victim.role, square = victim.square)
                .rings([victim.square], ink)
        }
        Gain::Tactic(tactic) => blows::tactic(mv, tactic, ink),
        Gain::Promotion(_) if mv.promotion().is_some() => say!("coach-it-promotes"),
        Gain::Promotion(pawn) => {
            say!("coach-it-will-promote", square = pawn.square).rings([pawn.square], ink)
        }
        Gain::Material => say!("coach-it-wins-material"),
    }
}
