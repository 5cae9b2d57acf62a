//! The run's menu: the boons in hand, the rules, and the questions before a run is thrown away.

use chess_core::rogue::Kit;

use super::{hud, rules};
use crate::profile::Profile;
use crate::screens::arcade;
use crate::ui::{Answer, Button, Question, Ui, icon, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Closed,
    Open,
    Rules,
    AskingToGiveUp,
    GaveUp,
    AskingToProvoke,
    Provoked,
}

impl Menu {
    /// Returns what it is to show next.
    pub fn show(self, ui: &mut Ui, profile: &Profile, kit: &Kit) -> Menu {
        match self {
            Menu::Open => open(ui, kit),
            Menu::Rules if arcade::rules_dialog(ui, profile, rules::RULES) => Menu::Closed,
            Menu::AskingToGiveUp => {
                let body = "The run ends here. You keep the gems that it has earned.";
                self.ask(ui, ["Give up?", body, "Give up"], Menu::GaveUp)
            }
            Menu::AskingToProvoke => {
                let body = "The strike takes your last heart, and the run ends. You keep the gems that it has earned.";
                self.ask(ui, ["Provoke, and fall?", body, "Provoke"], Menu::Provoked)
            }
            _ => self,
        }
    }

    fn ask(self, ui: &mut Ui, [title, body, confirm]: [&str; 3], agreed: Menu) -> Menu {
        match ui.ask(&Question { title, body, confirm, cancel: "Play on", destructive: true }) {
            Some(Answer::Yes) => agreed,
            Some(Answer::No) => Menu::Closed,
            None => self,
        }
    }
}

fn open(ui: &mut Ui, kit: &Kit) -> Menu {
    let list = 36.0 + 64.0 * kit.boons().count().max(1) as f32;
    let (mut body, closed) = ui.dialog("This run", 380.0, list + theme::BUTTON);
    let mut buttons = body.cut_bottom(theme::BUTTON);
    body.cut_bottom(theme::GAP);
    ui.scroll("boons", body, |ui, column| hud::boon_list(ui, column, kit));
    let half = (buttons.w - theme::GAP) / 2.0;
    // On the left, so that it is "Play on" that comes up under the finger.
    let gives_up =
        ui.button(buttons.cut_left(half), Button::new("give-up", "Give up").icon(icon::FLAG).danger());
    let asks_rules = ui.button(buttons.cut_right(half), Button::new("rules", "How to play").icon(icon::HELP));
    match (asks_rules, gives_up, closed) {
        (true, ..) => Menu::Rules,
        (_, true, _) => Menu::AskingToGiveUp,
        (.., true) => Menu::Closed,
        _ => Menu::Open,
    }
}
