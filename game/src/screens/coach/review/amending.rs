//! The review's ways to change the player's side, and to delete the game.

use chess_core::rules::Color;

use super::subject::Subject;
use super::{Overlay, Review};
use crate::app::Context;
use crate::screens::coach::desk::Desk;
use crate::screens::coach::{amend, side};
use crate::ui::{Answer, Button, Question, Tone, Ui, icon};

impl Review {
    pub(super) fn amending_tools(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if desk.tool(ui, Button::tool("delete", "Delete", icon::BIN).letter('d')) {
            self.overlay = Some(Overlay::Deleting);
        }
        if self.subject.as_ref().is_some_and(|subject| subject.record.is_imported())
            && desk.tool(ui, Button::tool("side", "My side", icon::PLAYERS).letter('m'))
        {
            self.overlay = Some(Overlay::Side);
        }
    }

    /// Returns true when it closes.
    pub(super) fn choose_side(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let Some(subject) = &mut self.subject else { return true };
        let answer = side::ask(ui, Color::ALL.map(|side| subject.name(side)), subject.player());
        if let Some(side::Answer::Side(side)) = answer {
            subject.set_side(cx, side);
            self.seat = side.unwrap_or(self.seat);
        }
        answer.is_some()
    }

    /// Returns true when it closes.
    pub(super) fn confirm_deleting(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let Some(Subject { ticket, record, .. }) = &self.subject else { return true };
        let answer = ui.ask(&Question {
            title: "Delete this game?",
            body: &amend::cost_of_deleting(cx, *ticket, record),
            confirm: "Delete",
            cancel: "Keep it",
            destructive: true,
        });
        if answer == Some(Answer::Yes) {
            amend::delete(cx, *ticket, record);
            ui.toast(Tone::Info, "The game is deleted.");
            cx.back();
        }
        answer.is_some()
    }
}
