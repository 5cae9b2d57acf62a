//! The review's buttons, which lead from one key moment to the next.

use chess_core::review::Label;
use chess_core::rules::Move;

use super::finish::Finish;
use super::{Overlay, Review};
use crate::app::Context;
use crate::screens::coach::desk::Desk;
use crate::screens::coach::{drill, learning};
use crate::ui::{Button, Ui, icon};

impl Review {
    pub(super) fn actions(&mut self, ui: &mut Ui, cx: &mut Context, desk: &mut Desk) {
        if self.branch.is_some() {
            return self.branch_actions(ui, cx, desk);
        }
        let Some(subject) = &self.subject else { return };
        let is_ready = subject.study.is_complete();
        let onward = match subject.next_moment(self.ply) {
            _ if !is_ready => "Next move",
            Some(_) if self.ply == 0 => "Key moments",
            Some(_) => "Next moment",
            None => "Finish",
        };
        let is_error = self.judgement().is_some_and(|judgement| judgement.label > Label::Good);
        let (retries, goes_on);
        if self.ply == 0 {
            self.amending_tools(ui, desk);
        }
        if self.is_veiled {
            self.is_veiled = !desk.tool(ui, Button::tool("show", "Answer", icon::EYE).letter('s'));
            goes_on = desk.tool(ui, Button::tool("continue", "Skip", icon::LAST).letter('n'));
            retries = ui.button(desk.buttons, Button::new("retry", "Put it right").primary().letter('r'));
        } else {
            retries = is_error && desk.tool(ui, Button::tool("retry", "Retry", icon::REPLAY).letter('r'));
            if is_error && desk.tool(ui, Button::tool("show", "Best play", icon::EYE).letter('s')) {
                self.show_best_line(ui, cx);
            }
            let onward = Button::new("continue", onward).primary().letter('n');
            goes_on = ui.button(desk.buttons, if is_ready { onward } else { onward.repeats() });
        }
        if retries {
            self.retry(cx, None);
        } else if goes_on && is_ready {
            self.go_on(ui, cx);
        } else if goes_on {
            self.go_to(ui, cx, self.study().plies().min(self.ply + 1));
        }
    }

    fn branch_actions(&mut self, ui: &mut Ui, cx: &mut Context, desk: &mut Desk) {
        let best = self.best_line(self.ply).1.first().copied();
        let button =
            Button::new("best", "Play the best move").icon(icon::BULB).letter('b').enabled(best.is_some());
        let plays_best = if self.subject.is_none() {
            ui.button(desk.buttons, button.repeats())
        } else {
            desk.tool(
                ui,
                Button::tool("best", "Play best", icon::BULB).repeats().letter('b').enabled(best.is_some()),
            )
        };
        if let Some(mv) = best.filter(|_| plays_best) {
            self.try_move(ui, cx, mv);
        }
        if self.subject.is_some()
            && ui.button(desk.buttons, Button::new("resume", "Back to the game").primary().back())
        {
            self.ply = self.branch.take().map_or(self.ply, |(_, home)| home);
        }
    }

    fn show_best_line(&mut self, ui: &mut Ui, cx: &Context) {
        let (_, line) = self.best_line(self.ply - 1);
        self.leave_game(self.ply - 1, &line);
        self.go_to(ui, cx, self.study().plies().min(self.ply + 1));
        ui.busy();
    }

    /// `first_try` is a move that the player has already made on the review's board.
    pub(super) fn retry(&mut self, cx: &mut Context, first_try: Option<Move>) {
        let Some(subject) = &self.subject else { return };
        let opponent = subject.player().map_or("", |side| subject.name(!side));
        let drill = learning::drill_of(&subject.study, self.ply - 1, opponent, cx.today());
        drill::retry(cx, drill, self.narrator(), first_try);
        self.is_veiled = false;
    }

    fn go_on(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(subject) = &self.subject else { return };
        let Some(moment) = subject.next_moment(self.ply) else {
            self.overlay = Some(Overlay::Finish(Finish::new(cx, subject)));
            return;
        };
        let is_players = subject.player() == Some(subject.study.game().position_after(moment - 1).turn());
        self.go_to(ui, cx, moment);
        self.is_veiled = is_players;
    }
}
