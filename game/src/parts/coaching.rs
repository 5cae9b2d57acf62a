//! The coach's verdicts and hints, as notes.

use assets::coach::{self, Voice};
use assets::tr;
use chess_core::review::{Hint, Judgement, Praise};
use chess_core::rules::{Move, Position};
use model::activities::HINT_STEPS;

use crate::parts::{Badge, Note, label_mark, words};
use crate::scene::Rgba;
use crate::ui::{icon, theme};

/// The sign that follows a move, and its colour.
pub fn sign(judged: &Judgement) -> Option<(&'static str, Rgba)> {
    label_mark(judged.label).or((judged.praise == Some(Praise::Find)).then_some(("!", theme::GEM)))
}

/// What the coach makes of a move, short of naming a better one, and the rest of its comment.
pub fn verdict(judged: &Judgement, voice: Voice) -> (Note, coach::Note) {
    let comment = coach::comment(judged, voice);
    let (badge, color) = match (sign(judged), judged.praise) {
        (Some((sign, color)), _) => (Badge::Sign(sign), color),
        (None, Some(Praise::Best)) => (Badge::Icon(icon::STAR), theme::GOOD),
        (None, Some(Praise::Theory)) => (Badge::Icon(icon::BOOK), theme::GOOD),
        (None, Some(_)) => (Badge::Icon(icon::CHECK), theme::GOOD),
        (None, None) => (Badge::Icon(icon::WARNING), theme::GOLD),
    };
    (Note::titled(badge, color, &comment.title.text).tells(&comment.body).by_coach(), comment)
}

/// Adds the sentence for the blue arrow, if there is one.
pub fn suggest(note: Note, position: &Position, best: Option<Move>) -> Note {
    let words = best.map(|mv| tr!("review-best-next", side = position.turn(), best = coach::move_name(mv)));
    note.says(Some(theme::SUGGESTION_ARROW), words.unwrap_or_default())
}

/// An empty note for this step of a hint, counted from one.
pub fn hint_heading(step: usize) -> Note {
    Note::titled(Badge::Icon(icon::BULB), theme::GEM, tr!("hint"))
        .aside(words::part_of(step, HINT_STEPS))
        .by_coach()
}

/// The second step keeps the first in view, and the third says it all.
pub fn hint(hint: Hint, step: usize) -> Note {
    let steps = coach::hint(hint);
    let shown = if step == HINT_STEPS { &steps[step - 1..] } else { &steps[..step] };
    hint_heading(step).tells(&shown.concat())
}

/// What the button says once this many steps have been shown.
pub fn hint_label(steps: usize) -> String {
    if steps == 0 { tr!("hint") } else { tr!("hint-more") }
}
