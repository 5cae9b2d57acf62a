//! Takes a game or a position out of the review.

use chess_core::pgn::{self, GameResult};

use super::Review;
use crate::app::Context;
use crate::effect::Effect;
use crate::profile::Day;
use crate::screens::coach::date;
use crate::screens::{ladder, playable};
use crate::ui::{Button, Text, Tone, Ui, icon, theme};

const RESULTS: [GameResult; 3] = [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw];

impl Review {
    /// Returns true when it closes.
    pub(super) fn menu(&self, ui: &mut Ui, cx: &mut Context) -> bool {
        let (mut body, closed) = ui.dialog("Export", 340.0, 36.0 + 4.0 * (theme::BUTTON + theme::GAP));
        let gloss = "Other chess apps can open these. PGN holds a whole game, and FEN a single position.";
        ui.paragraph(body.cut_top(36.0 + theme::GAP), gloss, Text::CAPTION.quiet());
        let mut slots = body.rows(4, theme::GAP);
        let pressed = [
            Button::new("save-pgn", "Save the game as PGN").icon(icon::EXPORT),
            Button::new("copy-pgn", "Copy the game as PGN").icon(icon::COPY),
            Button::new("copy-fen", "Copy this position as FEN").icon(icon::COPY),
            Button::new("play-on", "Play a bot from here").icon(icon::SWORDS),
        ]
        .map(|button| ui.button(slots.next().unwrap_or_default(), button));
        let position = self.study().game().position_after(self.ply);
        match pressed {
            [true, ..] => {
                ui.request(Effect::OfferFile { name: self.file_name(), bytes: self.pgn().into_bytes() })
            }
            [_, true, ..] => copy(ui, self.pgn(), "The game is copied."),
            [_, _, true, _] => copy(ui, position.to_string(), "The position is copied."),
            [.., true] => {
                playable(ui, &position.to_string()).into_iter().for_each(|start| ladder::open_from(cx, start))
            }
            _ => return closed,
        }
        true
    }

    fn file_name(&self) -> String {
        match self.subject.as_ref().filter(|_| self.branch.is_none()) {
            Some(subject) => format!("gachamate-game-{}.pgn", subject.ticket.0),
            None => "gachamate-analysis.pgn".to_owned(),
        }
    }

    /// The moves on the board. A branch is not the game that was played, so it has no names and no result.
    fn pgn(&self) -> String {
        let game = self.study().game();
        let Some(record) =
            self.subject.as_ref().filter(|_| self.branch.is_none()).map(|subject| &subject.record)
        else {
            return pgn::write(&[("Event", "Analysis")], game, GameResult::Unknown);
        };
        let day = date::to_pgn(record.day);
        let mut tags = vec![("White", record.white.as_str()), ("Black", &record.black)];
        tags.extend((record.level > 0).then_some(("Event", "Gachamate match")));
        tags.extend((record.day != Day::default()).then_some(("Date", day.as_str())));
        tags.extend(record.tags.iter().map(|(name, value)| (name.as_str(), value.as_str())));
        let result = RESULTS.into_iter().find(|result| result.to_string() == record.result);
        pgn::write(&tags, game, result.unwrap_or(GameResult::Unknown))
    }
}

fn copy(ui: &mut Ui, text: String, message: &str) {
    ui.request(Effect::Copy(text));
    ui.toast(Tone::Good, message);
}
