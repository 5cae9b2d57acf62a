//! Takes a game or a position out of the review.

use chess_core::pgn::{self, GameResult};

use super::Review;
use super::subject::Subject;
use crate::app::Context;
use crate::effect::Effect;
use crate::profile::Day;
use crate::screens::coach::date;
use crate::screens::{ladder, playable};
use crate::ui::{Button, Text, Tone, Ui, icon, theme};

const RESULTS: [GameResult; 3] = [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw];

#[derive(Clone, Copy)]
enum Errand {
    Save,
    Copy,
    CopyBranch,
    CopyPosition,
    Play,
}

impl Review {
    /// Returns true when it closes.
    pub(super) fn menu(&self, ui: &mut Ui, cx: &mut Context) -> bool {
        let what = if self.subject.is_some() { "the game" } else { "these moves" };
        let (save, copy_whole) = (format!("Save {what} as PGN"), format!("Copy {what} as PGN"));
        let mut errands = vec![
            (Errand::Save, Button::new("save-pgn", &save).icon(icon::EXPORT)),
            (Errand::Copy, Button::new("copy-pgn", &copy_whole).icon(icon::COPY)),
            (Errand::CopyPosition, Button::new("copy-fen", "Copy this position as FEN").icon(icon::COPY)),
            (Errand::Play, Button::new("play-on", "Play a bot from here").icon(icon::SWORDS)),
        ];
        if self.subject.is_some() && self.branch.is_some() {
            let button = Button::new("copy-line", "Copy this analysis as PGN").icon(icon::COPY);
            errands.insert(2, (Errand::CopyBranch, button));
        }
        let columns = if ui.is_short() && !ui.is_portrait() { 2 } else { 1 };
        let rows = errands.len().div_ceil(columns);
        let height = 36.0 + rows as f32 * (theme::BUTTON + theme::GAP);
        let (mut body, closed) = ui.dialog("Export", 340.0 * columns as f32, height);
        let gloss = "Other chess apps can open these. PGN holds a whole game, and FEN a single position.";
        ui.paragraph(body.cut_top(36.0 + theme::GAP), gloss, Text::CAPTION.quiet());
        let mut chosen = None;
        for (slot, (errand, button)) in body.grid(columns, rows, theme::GAP).zip(errands) {
            chosen = chosen.or(ui.button(slot, button).then_some(errand));
        }
        let whole = || self.subject.as_ref().map_or_else(|| self.analysis_pgn(), game_pgn);
        let position = self.position().to_string();
        match chosen {
            Some(Errand::Save) => {
                ui.request(Effect::OfferFile { name: self.file_name(), bytes: whole().into_bytes() })
            }
            Some(Errand::Copy) if self.subject.is_some() => copy(ui, whole(), "The game is copied."),
            Some(Errand::Copy | Errand::CopyBranch) => copy(ui, self.analysis_pgn(), "The moves are copied."),
            Some(Errand::CopyPosition) => copy(ui, position, "The position is copied."),
            Some(Errand::Play) => {
                playable(ui, self.position()).into_iter().for_each(|start| ladder::open_from(cx, start))
            }
            None => return closed,
        }
        true
    }

    fn file_name(&self) -> String {
        match &self.subject {
            Some(subject) => format!("gachamate-game-{}.pgn", subject.ticket.0),
            None => "gachamate-analysis.pgn".to_owned(),
        }
    }

    /// The moves on the board. They are not a game that was played, so they have no names and no result.
    fn analysis_pgn(&self) -> String {
        pgn::write(&[("Event", "Analysis")], self.study().game(), GameResult::Unknown)
    }
}

/// The game as it was played, whatever is on the board.
fn game_pgn(Subject { record, study, .. }: &Subject) -> String {
    // An imported game keeps the date that it came with, which the time zone may have moved for the list.
    let written = record.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case("Date"));
    let day = written.and_then(|(_, text)| date::from_pgn(text)).unwrap_or(record.day);
    let text = date::to_pgn(day);
    let mut tags = vec![("White", record.white.as_str()), ("Black", &record.black)];
    tags.extend((record.level > 0).then_some(("Event", "Gachamate match")));
    tags.extend((day != Day::default()).then_some(("Date", text.as_str())));
    tags.extend(record.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    let result = RESULTS.into_iter().find(|result| result.to_string() == record.result);
    pgn::write(&tags, study.game(), result.unwrap_or(GameResult::Unknown))
}

fn copy(ui: &mut Ui, text: String, message: &str) {
    ui.request(Effect::Copy(text));
    ui.toast(Tone::Good, message);
}
