//! Takes a game or a position out of the review.

use chess_core::pgn::{self, GameResult};

use super::Review;
use crate::app::Context;
use crate::effect::Effect;
use crate::screens::coach::date;
use crate::screens::{ladder, playable};
use crate::ui::{Button, Tone, Ui, icon, theme};

const RESULTS: [GameResult; 3] = [GameResult::WhiteWins, GameResult::BlackWins, GameResult::Draw];

impl Review {
    /// Returns true when it closes.
    pub(super) fn menu(&self, ui: &mut Ui, cx: &mut Context) -> bool {
        let (body, closed) = ui.dialog("Export", 340.0, 4.0 * (theme::BUTTON + theme::GAP) - theme::GAP);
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
            let is_mate = game.position().is_checkmate();
            return pgn::write(&[("Event", "Analysis")], game, game.outcome().filter(|_| is_mate).into());
        };
        let day = date::to_pgn(record.day);
        let event = if record.level > 0 { "Gachamate match" } else { "?" };
        let tags = [("Event", event), ("Date", &day), ("White", &record.white), ("Black", &record.black)];
        let result = RESULTS.into_iter().find(|result| result.to_string() == record.result);
        pgn::write(&tags, game, result.unwrap_or(GameResult::Unknown))
    }
}

fn copy(ui: &mut Ui, text: String, message: &str) {
    ui.request(Effect::Copy(text));
    ui.toast(Tone::Good, message);
}
