//! All that the coach says about one move.

use std::cmp::Ordering;

use chess_core::review::{Better, Eval, Gain, Judgement, LONGEST_MATE, Label, Praise, Purpose, Reason};
use chess_core::rules::Color;

use super::purposes::purpose;
use super::{Ink, Sentence, Voice, blows, faults, move_name};

// Win% of the side that leads.
const WINNING: f32 = 85.0;
const MUCH_BETTER: f32 = 65.0;
const A_LITTLE_BETTER: f32 = 55.0;

/// The coach's comment on a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The verdict and the move.
    pub title: Sentence,
    /// What the move does, or what is wrong with it. Its marks are for the board after the move.
    pub body: Vec<Sentence>,
    /// The better move and what it does. Hold it back while the player may still try again.
    pub better: Vec<Sentence>,
    /// How the chances changed after a fault, or else who stands better.
    pub footnote: Option<Sentence>,
    /// The words rest on the line after the move, which should be played out on the board.
    pub plays_out: bool,
}

impl Note {
    /// Every sentence below the title, in the order to read them.
    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.body.iter().chain(&self.better).chain(&self.footnote)
    }
}

/// The comment on a move by either side. A move that the coach played must be told in [`Voice::Neutral`].
pub fn comment(judged: &Judgement, voice: Voice) -> Note {
    let body = match (judged.praise, judged.reason) {
        (Some(praise), _) => praised(judged, praise, voice),
        (None, Some(reason)) => match decided(judged, voice) {
            // That takes the place of how the move let it happen.
            Some(first) => {
                let reason = reason.punishment().map_or(reason, Reason::Allows);
                std::iter::once(first).chain(faults::fault(judged, reason, voice)).collect()
            }
            None => faults::fault(judged, reason, voice),
        },
        (None, None) if judged.is_wrong() => played_out(judged, voice),
        (None, None) => match judged.loose {
            Some(blow) => blows::possible(blow, !judged.mover, voice),
            None => vec![say!("coach-no-defence")],
        },
    };
    let is_vague = judged
        .reason
        .is_none_or(|reason| reason.punishment().is_some_and(|blow| blow.gain == Gain::Material));
    let announces_mate = matches!(judged.purpose, Some(Purpose::Wins(gain)) if gain.mate().is_some());
    let footnote = match judged.label {
        Label::Good if judged.is_wrong() || judged.reply.is_none() || announces_mate => None,
        Label::Good => Some(standing(judged.after, voice)),
        _ => chances(judged, voice),
    };
    Note {
        title: title(judged, voice),
        body,
        better: judged.better.map(better).unwrap_or_default(),
        footnote,
        plays_out: judged.is_wrong() && is_vague,
    }
}

/// Who stands better.
pub fn standing(eval: Eval, voice: Voice) -> Sentence {
    let leader = if eval.win_percent(Color::White) >= 50.0 { Color::White } else { Color::Black };
    let who = voice.person(leader);
    match (eval.mate_for(leader), eval.win_percent(leader)) {
        (Some(0), _) => say!("coach-standing-won", who = who),
        (Some(moves @ ..=LONGEST_MATE), _) => say!("coach-standing-mates", who = who, moves = moves),
        (_, WINNING..) => say!("coach-standing-winning", who = who),
        (_, MUCH_BETTER..) => say!("coach-standing-much-better", who = who),
        (_, A_LITTLE_BETTER..) => say!("coach-standing-better", who = who),
        _ => say!("coach-standing-level"),
    }
}

fn title(judged: &Judgement, voice: Voice) -> Sentence {
    let (who, name) = (voice.person(judged.mover), move_name(judged.mv));
    match (judged.label, judged.praise) {
        (Label::Blunder, _) => say!("coach-title-blunder", who = who, move = name),
        (Label::Mistake, _) => say!("coach-title-mistake", who = who, move = name),
        (Label::Inaccuracy, _) => say!("coach-title-inaccuracy", who = who, move = name),
        (_, None) if judged.is_wrong() => say!("coach-title-slip", who = who, move = name),
        (_, None) if judged.loose.is_some() => say!("coach-title-loose", move = name),
        (_, None) => say!("coach-title-no-defence", move = name),
        (_, Some(Praise::Sound)) => say!("coach-title-good", move = name),
        (_, Some(Praise::Theory)) => say!("coach-title-theory", move = name),
        (_, Some(Praise::Best)) => say!("coach-title-best", move = name),
        (_, Some(Praise::Find)) => say!("coach-title-find", move = name),
        (_, Some(Praise::Forced)) => say!("coach-title-forced", move = name),
    }
}

fn praised(judged: &Judgement, praise: Praise, voice: Voice) -> Vec<Sentence> {
    let does = judged.purpose.map(|does| purpose(judged.mv, does));
    match praise {
        Praise::Find => std::iter::once(say!("coach-only-good-move", who = voice.person(judged.mover)))
            .chain(does)
            .collect(),
        Praise::Forced => vec![say!("coach-only-legal-move")],
        Praise::Theory => vec![does.unwrap_or_else(|| say!("coach-known-move"))],
        Praise::Sound | Praise::Best => vec![does.unwrap_or_else(|| say!("coach-sound-move"))],
    }
}

/// Says why a move that loses a piece or a mate is not called a blunder.
fn decided(judged: &Judgement, voice: Voice) -> Option<Sentence> {
    let (who, mover) = (voice.person(judged.mover), judged.mover);
    let lost = judged
        .reason
        .and_then(Reason::reply)
        .and_then(|reply| reply.captured())
        .filter(|_| judged.material < -1);
    let is_dropped = judged.reason.is_some_and(|reason| {
        matches!(reason, Reason::LosingTrade { .. })
            || reason.punishment().is_some_and(|blow| matches!(blow.gain, Gain::Capture(..)))
    });
    if judged.label >= Label::Mistake {
        None
    } else if judged.before.win_percent(!mover) >= WINNING {
        Some(match lost.filter(|_| is_dropped) {
            Some(piece) => say!("coach-lost-already-drops", who = who, piece = piece),
            None => say!("coach-lost-already", who = who),
        })
    } else {
        (judged.after.win_percent(mover) >= WINNING).then(|| say!("coach-still-winning", who = who))
    }
}

/// With no reason proved, it tells only how the line on the board goes.
fn played_out(judged: &Judgement, voice: Voice) -> Vec<Sentence> {
    let [who, rival] = [judged.mover, !judged.mover].map(|side| voice.person(side));
    let line = judged.reply.map(|reply| {
        let name = move_name(reply);
        let sentence = match judged.material.cmp(&0) {
            Ordering::Less => say!("coach-line-wins", who = rival, move = name),
            Ordering::Equal => say!("coach-line-even", move = name),
            Ordering::Greater => say!("coach-line-costly", move = name),
        };
        sentence.arrow(reply, Ink::Danger)
    });
    let chance = judged.better.filter(|_| judged.after.win_percent(judged.mover) >= A_LITTLE_BETTER);
    let end = chance.map_or_else(|| standing(judged.after, voice), |_| say!("coach-lead-shrinks", who = who));
    line.into_iter().chain([end]).collect()
}

fn better(better: Better) -> Vec<Sentence> {
    let does = match better.purpose {
        Some(does) => purpose(better.mv, does),
        None if better.material > 0 => say!("coach-its-line-wins"),
        None if better.material == 0 => say!("coach-its-line-holds"),
        None => say!("coach-its-line-costs"),
    };
    vec![say!("coach-better-was", move = move_name(better.mv)).arrow(better.mv, Ink::Good), does]
}

/// The graph shows the player's chances, so the words do too.
fn chances(judged: &Judgement, voice: Voice) -> Option<Sentence> {
    let side = if let Voice::Player(side) = voice { side } else { judged.mover };
    let [was, is] = [judged.before, judged.after].map(|eval| eval.win_percent(side).round() as u32);
    match is.cmp(&was) {
        Ordering::Less => Some(say!("coach-chances-fell", who = voice.person(side), was = was, is = is)),
        Ordering::Greater => Some(say!("coach-chances-rose", who = voice.person(side), was = was, is = is)),
        Ordering::Equal => None,
    }
}
