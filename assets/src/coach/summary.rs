//! The titles of key moments, and the takeaway that a review ends on.

use chess_core::review::{Crowd, Gain, Judgement, Moment, Reason, Takeaway, Topic};

use super::Sentence;

/// A few words for a key moment, whose move is `judged`. They do not give the better move away.
pub fn moment_title(judged: &Judgement) -> Sentence {
    let gain = judged.reason.and_then(Reason::punishment).map(|blow| blow.gain);
    match (judged.reason, gain) {
        _ if judged.is_praised() => say!("coach-moment-find"),
        (None, _) => say!("coach-moment-turn"),
        (_, Some(Gain::Mate(_))) => say!("coach-moment-mate-allowed"),
        (_, Some(Gain::Capture(victim, _))) => say!("coach-moment-piece-left", piece = victim.role),
        (Some(Reason::Misses(blow)), _) => match blow.gain {
            Gain::Mate(_) | Gain::BackRankMate(_) => say!("coach-moment-mate-missed"),
            Gain::Capture(victim, _) => say!("coach-moment-piece-missed", piece = victim.role),
            _ => say!("coach-moment-chance-missed"),
        },
        (Some(reason), _) => topic_name(reason.topic()),
    }
}

/// Says that the same thing came up again, if it did.
pub fn moment_repeats(moment: &Moment) -> Option<Sentence> {
    (!moment.repeats.is_empty()).then(|| say!("coach-moment-repeats", moves = moment.repeats.len()))
}

/// How many of the player's peers would make the same fault, if that is many; or the same find, if that is few.
pub fn crowd(judged: &Judgement, Crowd { rating, same, .. }: Crowd) -> Option<Sentence> {
    match (same * 10.0).round() as u32 {
        tenths @ 2..=9 if judged.is_wrong() => {
            Some(say!("coach-crowd-errs", tenths = tenths, rating = rating))
        }
        tenths @ 1..=4 if judged.is_praised() => {
            Some(say!("coach-crowd-finds", tenths = tenths, rating = rating))
        }
        0 if judged.is_praised() => Some(say!("coach-crowd-misses", rating = rating)),
        _ => None,
    }
}

/// A heading, and the sentences below it.
pub fn takeaway(takeaway: Takeaway) -> (Sentence, Vec<Sentence>) {
    match takeaway {
        Takeaway::Clean => (say!("coach-takeaway-clean"), vec![say!("coach-advice-clean")]),
        Takeaway::Unnamed => (say!("coach-takeaway-unnamed"), vec![say!("coach-advice-unnamed")]),
        Takeaway::Practise(topic, moves) => {
            let (name, advice) = words(topic);
            (name, vec![say!("coach-takeaway-count", moves = moves), advice])
        }
    }
}

/// A topic as a heading.
pub fn topic_name(topic: Topic) -> Sentence {
    words(topic).0
}

fn words(topic: Topic) -> (Sentence, Sentence) {
    match topic {
        Topic::HangingPieces => (say!("coach-topic-hanging-pieces"), say!("coach-advice-hanging-pieces")),
        Topic::Threats => (say!("coach-topic-threats"), say!("coach-advice-threats")),
        Topic::FreePieces => (say!("coach-topic-free-pieces"), say!("coach-advice-free-pieces")),
        Topic::CountingTrades => (say!("coach-topic-counting-trades"), say!("coach-advice-counting-trades")),
        Topic::StoppingMate => (say!("coach-topic-stopping-mate"), say!("coach-advice-stopping-mate")),
        Topic::BackRank => (say!("coach-topic-back-rank"), say!("coach-advice-back-rank")),
        Topic::FindingMate => (say!("coach-topic-finding-mate"), say!("coach-advice-finding-mate")),
        Topic::Forks => (say!("coach-topic-forks"), say!("coach-advice-forks")),
        Topic::Pins => (say!("coach-topic-pins"), say!("coach-advice-pins")),
        Topic::Skewers => (say!("coach-topic-skewers"), say!("coach-advice-skewers")),
        Topic::DiscoveredAttacks => {
            (say!("coach-topic-discovered-attacks"), say!("coach-advice-discovered-attacks"))
        }
        Topic::Defenders => (say!("coach-topic-defenders"), say!("coach-advice-defenders")),
        Topic::TrappedPieces => (say!("coach-topic-trapped-pieces"), say!("coach-advice-trapped-pieces")),
        Topic::ForcingLines => (say!("coach-topic-forcing-lines"), say!("coach-advice-forcing-lines")),
        Topic::PassedPawns => (say!("coach-topic-passed-pawns"), say!("coach-advice-passed-pawns")),
        Topic::AvoidingDraws => (say!("coach-topic-avoiding-draws"), say!("coach-advice-avoiding-draws")),
        Topic::SavingDraws => (say!("coach-topic-saving-draws"), say!("coach-advice-saving-draws")),
        Topic::KingSafety => (say!("coach-topic-king-safety"), say!("coach-advice-king-safety")),
        Topic::Development => (say!("coach-topic-development"), say!("coach-advice-development")),
        Topic::OpeningTraps => (say!("coach-topic-opening-traps"), say!("coach-advice-opening-traps")),
        Topic::Opposition => (say!("coach-topic-opposition"), say!("coach-advice-opposition")),
        Topic::ActiveKing => (say!("coach-topic-active-king"), say!("coach-advice-active-king")),
        Topic::WhenToTrade => (say!("coach-topic-when-to-trade"), say!("coach-advice-when-to-trade")),
    }
}
