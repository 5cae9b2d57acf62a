//! The questions that interrupt a match.

use chess_core::advice::Danger;
use chess_core::rules::Move;

use super::Match;
use super::layout::Layout;
use super::session::Ending;
use crate::app::Context;
use crate::ui::{Answer, Question, Ui};

#[derive(Clone, Copy)]
pub enum Prompt {
    Resign,
    /// Between two players.
    Draw,
    Guard(Move, Danger),
}

impl Match {
    pub(super) fn show_prompt(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let (Some(prompt), Some(mover)) = (self.prompt, self.session.mover()) else { return };
        let asker = if self.session.is_human(mover) { mover } else { !mover };
        let (name, other) = (self.session.name(asker), self.session.name(!asker));
        let (title, body, confirm, cancel) = match prompt {
            Prompt::Resign if !self.session.has_begun() => (
                "Call the match off?",
                "You have not moved yet, so it will not count as a loss.".to_owned(),
                "Call it off",
                "Play on",
            ),
            Prompt::Resign if self.session.pays() => (
                "Resign?",
                "Playing on pays better, even in a lost game, and bots make mistakes too.".to_owned(),
                "Resign",
                "Play on",
            ),
            Prompt::Resign => ("Resign?", format!("{other} will win the game."), "Resign", "Play on"),
            Prompt::Draw => ("Agree to a draw?", format!("{name} offers {other} a draw."), "Draw", "Play on"),
            Prompt::Guard(_, danger) => ("Are you sure?", format!("{danger}."), "Play it", "Think again"),
        };
        let question = Question { title, body: &body, confirm, cancel, destructive: true };
        let Some(answer) = ui.ask_beside_board(&question, layout.aside(), layout.tools) else { return };
        self.prompt = None;
        match (prompt, answer) {
            (Prompt::Resign, Answer::Yes) => self.end(cx, Ending::Resigned(asker.into())),
            (Prompt::Draw, Answer::Yes) => self.end(cx, Ending::Agreed),
            (Prompt::Guard(mv, _), Answer::Yes) => self.play(ui, cx, mv),
            (Prompt::Guard(..), Answer::No) => {
                self.session.take_aid();
                self.session.save(cx);
            }
            (_, Answer::No) => {}
        }
    }
}
