//! What can be done with the whole board.

use assets::tr;
use model::activities::analysis::{Analysis, Command};

use super::{Earlier, Overlay};
use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{menu, ways};
use crate::ui::{Button, Ui, icon};

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Edit,
    New,
    Paste,
    Earlier,
    Save,
    Copy,
    CopyPosition,
}

/// Returns the dialog that is to be open next.
pub(super) fn show(ui: &mut Ui, cx: &Context, analysis: &Analysis) -> Option<Overlay> {
    let choices = vec![
        (Choice::Play, Button::new("play-on", tr!("review-play-from-here")).icon(icon::SWORDS)),
        (Choice::Edit, Button::new("edit", tr!("editor-title")).icon(icon::BOARD)),
        (Choice::New, Button::new("new", tr!("analysis-new")).icon(icon::REPLAY)),
        (Choice::Earlier, Button::new("earlier", tr!("analysis-earlier")).icon(icon::HISTORY)),
        (Choice::Paste, Button::new("paste", tr!("analysis-paste")).icon(icon::PASTE)),
        (Choice::Save, Button::new("save-pgn", tr!("review-save-moves")).icon(icon::EXPORT)),
        (Choice::Copy, Button::new("copy-pgn", tr!("review-copy-moves")).icon(icon::COPY)),
        (Choice::CopyPosition, Button::new("copy-fen", tr!("review-copy-position")).icon(icon::COPY)),
    ];
    let Some(chosen) = menu(ui, tr!("analysis-menu"), &tr!("review-formats"), choices) else {
        return Some(Overlay::Menu);
    };
    let (board, position) = (&analysis.board, analysis.tree().position());
    match chosen? {
        Choice::Play => ways::offer_match_from(ui, cx, position),
        Choice::Edit => cx.send(Command::OpenEditor),
        Choice::New => cx.send(Command::NewBoard),
        Choice::Paste => ui.request(Effect::RequestPaste),
        Choice::Earlier => return Some(Overlay::Earlier(Earlier::of(cx))),
        Choice::Save => ui.request(Effect::OfferFile {
            name: "gachamate-analysis.pgn".to_owned(),
            bytes: board.pgn().into_bytes(),
        }),
        Choice::Copy => ways::copy(ui, board.pgn(), tr!("review-moves-copied")),
        Choice::CopyPosition => ways::copy(ui, position.to_string(), tr!("review-position-copied")),
    }
    None
}
