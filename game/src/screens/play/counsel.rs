//! What the coach says during a match: a hint that was asked for, or in a coached match a threat or some praise.

use assets::coach::{self, Voice};
use assets::tr;
use chess_core::review::{Judgement, Threat};
use model::activities::play::{Hint, Match};

use crate::parts::{Badge, Note, coaching};
use crate::ui::{icon, theme};

pub fn note(game: &Match) -> Option<Note> {
    let (counsel, voice) = (&game.counsel, Voice::Player(game.player()));
    if let Hint::Shown(hint, step) = game.hint {
        return Some(coaching::hint(hint, step));
    }
    let Some(blow) = counsel.threat else { return counsel.praise.map(|judged| praise(game, &judged)) };
    let earned = counsel.praise.map(|judged| well_played(&judged));
    let title = if blow.gain.mate().is_some() { tr!("match-watch-for-mate") } else { tr!("match-watch-out") };
    let note = Note::titled(Badge::Icon(icon::EYE), theme::GOLD, title).by_coach();
    Some(
        note.tells(&coach::threat(Threat::Blow(blow), game.player(), voice))
            .footnote(earned.unwrap_or_default()),
    )
}

/// The verdict on a blunder that may be taken back. It keeps the better move for the player to find.
pub fn blunder(game: &Match, judged: &Judgement) -> (Note, coach::Note) {
    coaching::verdict(judged, Voice::Player(game.player()))
}

fn well_played(judged: &Judgement) -> String {
    tr!("match-well-played", move = coach::move_name(judged.mv))
}

/// Its marks are for the board before the opponent's answer.
fn praise(game: &Match, judged: &Judgement) -> Note {
    let body = coach::comment(judged, Voice::Player(game.player())).body;
    let note =
        Note::titled(Badge::Icon(icon::STAR), theme::GOOD, well_played(judged)).tells(&body).by_coach();
    if game.mover() == Some(game.player()) { note.unmarked() } else { note }
}
