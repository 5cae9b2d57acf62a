//! Takes a game or a position out of the review.

use assets::tr;
use chess_core::pgn::{self, GameResult};
use chess_core::rules::Color;
use model::activities::import::date;
use model::activities::review::{Review, Subject};
use model::profile::Day;

use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{ways, words};
use crate::ui::{Button, Dialog, Text, Tone, Ui, icon, theme};

#[derive(Clone, Copy)]
enum Choice {
    Save,
    Copy,
    CopyBranch,
    CopyPosition,
    Play,
}

/// Returns true when it closes.
pub fn show(ui: &mut Ui, cx: &Context, review: &Review) -> bool {
    let [save, copy_whole] = match review.subject {
        Some(_) => [tr!("review-save-game"), tr!("review-copy-game")],
        None => [tr!("review-save-moves"), tr!("review-copy-moves")],
    };
    let mut choices = vec![
        (Choice::Save, Button::new("save-pgn", save).icon(icon::EXPORT)),
        (Choice::Copy, Button::new("copy-pgn", copy_whole).icon(icon::COPY)),
        (Choice::CopyPosition, Button::new("copy-fen", tr!("review-copy-position")).icon(icon::COPY)),
        (Choice::Play, Button::new("play-on", tr!("review-play-from-here")).icon(icon::SWORDS)),
    ];
    if review.subject.is_some() && review.game_in_view().is_none() {
        choices.insert(
            2,
            (Choice::CopyBranch, Button::new("copy-line", tr!("review-copy-analysis")).icon(icon::COPY)),
        );
    }
    let columns = if ui.is_short() && !ui.is_portrait() { 2 } else { 1 };
    let (rows, mut chosen) = (choices.len().div_ceil(columns), None);
    let gloss = tr!("review-formats");
    let is_closed = ui.sheet(
        Dialog::titled(tr!("export"), 340.0 * columns as f32),
        |ui, column| ui.flow(column, &gloss, Text::CAPTION.quiet()),
        |ui, column| {
            let grid = column.cut_top(rows as f32 * (theme::BUTTON + theme::GAP) - theme::GAP).grid(
                columns,
                rows,
                theme::GAP,
            );
            for (slot, (choice, button)) in grid.zip(&choices) {
                chosen = chosen.or(ui.button(slot, button.clone()).then_some(*choice));
            }
        },
    );

    // The moves on the board are not a game that was played, so they have no names and no result.
    let analysis = || pgn::write(&[("Event", "Analysis")], review.study().game(), GameResult::Unknown);
    match (chosen, &review.subject) {
        (Some(Choice::Save), Some(subject)) => ui.request(Effect::OfferFile {
            name: format!("gachamate-game-{}.pgn", subject.ticket.0),
            bytes: game_pgn(subject).into_bytes(),
        }),
        (Some(Choice::Save), None) => ui.request(Effect::OfferFile {
            name: "gachamate-analysis.pgn".to_owned(),
            bytes: analysis().into_bytes(),
        }),
        (Some(Choice::Copy), Some(subject)) => copy(ui, game_pgn(subject), tr!("review-game-copied")),
        (Some(Choice::Copy | Choice::CopyBranch), _) => copy(ui, analysis(), tr!("review-moves-copied")),
        (Some(Choice::CopyPosition), _) => {
            copy(ui, review.position().to_string(), tr!("review-position-copied"))
        }
        (Some(Choice::Play), _) => ways::offer_match_from(ui, cx, review.position()),
        (None, _) => return is_closed,
    }
    true
}

/// The game as it was played, whatever is on the board.
fn game_pgn(Subject { record, study, .. }: &Subject) -> String {
    // An imported game keeps the date that it came with, which the time zone may have moved for the list.
    let written = record.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case("Date"));
    let day = written.and_then(|(_, text)| date::from_pgn(text)).unwrap_or(record.day);
    let (text, [white, black]) = (date::to_pgn(day), Color::ALL.map(|side| words::name(&record.name(side))));
    let mut tags = vec![("White", white.as_str()), ("Black", &black)];
    tags.extend(record.bot().map(|_| ("Event", "Gachamate match")));
    tags.extend((day != Day::default()).then_some(("Date", text.as_str())));
    tags.extend(record.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    pgn::write(&tags, study.game(), record.result.into())
}

fn copy(ui: &mut Ui, text: String, message: String) {
    ui.request(Effect::Copy(text));
    ui.toast(Tone::Good, message);
}
