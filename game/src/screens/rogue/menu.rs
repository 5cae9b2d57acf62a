//! The run's menu: the boons in hand, the rules, and the questions before a run is thrown away.

use assets::tr;
use chess_core::rogue::{self, Kit};
use model::activities::rogue::Command;

use super::{hud, rules};
use crate::context::Context;
use crate::parts::arcade;
use crate::ui::{Answer, Button, Dialog, Question, Ui, icon, theme};

#[derive(Clone, Copy)]
pub enum Menu {
    Open,
    Rules,
    GivingUp,
    Provoking,
}

impl Menu {
    /// Returns what it is to show next.
    pub fn show(self, ui: &mut Ui, cx: &Context, kit: &Kit) -> Option<Menu> {
        let ([title, body, confirm], command) = match self {
            Menu::Open => return open(ui, kit),
            Menu::Rules => return (!arcade::rules_dialog(ui, &cx.profile, rules::RULES)).then_some(self),
            Menu::GivingUp => (
                [tr!("rogue-give-up-title"), tr!("rogue-give-up-text"), tr!("rogue-give-up")],
                Command::GiveUp,
            ),
            Menu::Provoking => (
                [tr!("rogue-last-provoke-title"), tr!("rogue-last-provoke-text"), tr!("rogue-provoke")],
                Command::Play(rogue::Command::Provoke),
            ),
        };
        let answer = ui.ask(&Question { title, body, confirm, cancel: tr!("play-on"), destructive: true });
        if answer == Some(Answer::Yes) {
            cx.send(command);
        }
        answer.is_none().then_some(self)
    }
}

fn open(ui: &mut Ui, kit: &Kit) -> Option<Menu> {
    let mut next = Menu::Open;
    let is_closed = ui.sheet(
        Dialog::titled(tr!("rogue-menu-title"), 380.0),
        |ui, column| hud::boon_list(ui, column, kit),
        |ui, column| {
            // On the left, so that it is "Play on" that comes up under the finger.
            let give_up = Button::new("give-up", tr!("rogue-give-up")).icon(icon::FLAG).danger();
            match ui.buttons(
                column,
                theme::BUTTON,
                [give_up, Button::new("rules", tr!("arcade-how-to-play")).icon(icon::HELP)],
            ) {
                [true, _] => next = Menu::GivingUp,
                [_, true] => next = Menu::Rules,
                _ => {}
            }
        },
    );
    (!is_closed).then_some(next)
}
