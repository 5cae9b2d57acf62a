//! What was wrong with a move. None of it gives the better move away.

use chess_core::review::{Draw, Judgement, Reason, Trap};
use chess_core::rules::Move;

use super::Ink::Danger;
use super::voice::Person;
use super::{Sentence, Voice, blows, move_name};

pub(super) fn fault(judged: &Judgement, reason: Reason, voice: Voice) -> Vec<Sentence> {
    let (mv, who, rival) = (judged.mv, voice.person(judged.mover), voice.person(!judged.mover));
    let first = match reason {
        Reason::Allows(_) => None,
        Reason::IgnoresThreat(_) => Some(say!("coach-ignores-threat")),
        Reason::LeavesPost(guard, blow) => {
            Some(say!("coach-leaves-post", piece = guard.role, square = blow.mv.to()).aim(
                guard.square,
                blow.mv.to(),
                Danger,
            ))
        }
        Reason::OpensLine(shield, blow) => Some(
            say!("coach-opens-line", piece = shield.role, attacker = blow.mv.role())
                .rings([shield.square], Danger),
        ),
        Reason::LosingTrade { taken, reply } => {
            let given = mv.promotion().unwrap_or(mv.role());
            Some(
                say!("coach-losing-trade", who = who, given = given, taken = taken, taker = reply.role())
                    .arrow(reply, Danger),
            )
        }
        Reason::FallsFor(known, reply) => Some(trap(known, reply).arrow(reply, Danger)),
        Reason::Misses(blow) => Some(blows::missed(blow.gain, who)),
        Reason::WrongCapturer => {
            Some(say!("coach-wrong-capturer", piece = mv.role()).rings([mv.to()], Danger))
        }
        Reason::Draws(draw) => Some(drawn(draw, rival)),
        Reason::AllowsDraw(draw, reply) => Some(allows_draw(draw, rival, reply).arrow(reply, Danger)),
        Reason::MissesDraw(_) => Some(say!("coach-missed-draw", who = who)),
        Reason::LosesCastling => Some(say!("coach-loses-castling", who = who).rings([mv.to()], Danger)),
        Reason::KingInCentre(king) => Some(say!("coach-king-in-centre", who = who).rings([king], Danger)),
        Reason::OpensShelter(king) => {
            Some(say!("coach-opens-shelter", who = who).rings([king, mv.from()], Danger))
        }
        Reason::ExposesKing(reply) => {
            Some(say!("coach-exposes-king", who = rival, move = move_name(reply)).arrow(reply, Danger))
        }
        Reason::EarlyQueen(home) => Some(say!("coach-early-queen", who = who).rings(home, Danger)),
        Reason::SamePieceTwice(home) => {
            Some(say!("coach-same-piece-twice", piece = mv.role()).rings(home, Danger))
        }
        Reason::PawnsBeforePieces(home) => Some(say!("coach-pawns-before-pieces").rings(home, Danger)),
        Reason::LosesTime(reply, chased) => Some(
            say!("coach-loses-time", who = rival, move = move_name(reply), piece = chased.role)
                .arrow(reply, Danger)
                .rings([chased.square], Danger),
        ),
        Reason::LosesOpposition => Some(say!("coach-loses-opposition")),
        Reason::LeavesSquare(pawn) => {
            Some(say!("coach-leaves-square", who = who, square = pawn).rings([pawn], Danger))
        }
        Reason::GivesPassedPawn(pawn) => {
            Some(say!("coach-gives-passed-pawn", who = rival, square = pawn).rings([pawn], Danger))
        }
        Reason::IdleKing(king) => Some(say!("coach-idle-king", who = who).rings([king], Danger)),
        Reason::TradesWhenBehind => {
            Some(say!("coach-trades-when-behind", who = who).rings([mv.to()], Danger))
        }
        Reason::TradesIntoPawnEnding => {
            Some(say!("coach-trades-into-pawn-ending", who = who).rings([mv.to()], Danger))
        }
        Reason::AvoidsTrade => Some(say!("coach-avoids-trade", who = who)),
    };
    let punishment = reason.punishment().map(|blow| blows::possible(blow, !judged.mover, voice));
    first.into_iter().chain(punishment.into_iter().flatten()).collect()
}

fn drawn(draw: Draw, stuck: Person) -> Sentence {
    match draw {
        Draw::Stalemate => say!("coach-stalemates", who = stuck),
        Draw::Repetition | Draw::PerpetualCheck => say!("coach-repeats"),
        Draw::DeadPosition => say!("coach-dead-draw"),
        Draw::FiftyMoves => say!("coach-fifty-moves"),
    }
}

fn allows_draw(draw: Draw, who: Person, reply: Move) -> Sentence {
    let name = move_name(reply);
    match draw {
        Draw::Stalemate => say!("coach-allows-stalemate", who = who, move = name),
        Draw::Repetition => say!("coach-allows-repetition", who = who, move = name),
        Draw::PerpetualCheck => say!("coach-allows-perpetual", who = who, move = name),
        Draw::DeadPosition => say!("coach-allows-dead-draw", who = who, move = name),
        Draw::FiftyMoves => say!("coach-allows-fifty-moves", who = who, move = name),
    }
}

fn trap(trap: Trap, reply: Move) -> Sentence {
    let (square, name) = (reply.to(), move_name(reply));
    match trap {
        Trap::ScholarsMate => say!("coach-trap-scholars-mate", square = square).rings([square], Danger),
        Trap::FoolsMate => say!("coach-trap-fools-mate", square = square),
        Trap::LegalsMate => say!("coach-trap-legals-mate", move = name),
        Trap::FriedLiver => say!("coach-trap-fried-liver", move = name),
        Trap::BlackburneShilling => say!("coach-trap-blackburne-shilling", move = name),
        Trap::NoahsArk => say!("coach-trap-noahs-ark", move = name),
        Trap::Elephant => say!("coach-trap-elephant", move = name),
        Trap::Lasker => say!("coach-trap-lasker", move = name),
        Trap::Englund => say!("coach-trap-englund", move = name),
        Trap::PetrovCopycat => say!("coach-trap-petrov-copycat", move = name),
        Trap::Damiano => say!("coach-trap-damiano", move = name),
    }
}
