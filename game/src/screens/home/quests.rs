//! Today's quests: a count on home, and the list behind it.

use assets::messages::number;
use assets::tr;
use model::rewards::{self, Quest};

use super::cards;
use crate::context::Context;
use crate::parts::{ways, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, Widget, icon, theme};

const ROW: f32 = 52.0;

const SHOWN: usize = 3;

/// At the top right of `rect`. Returns true when it is pressed.
pub fn pill(ui: &mut Ui, cx: &Context, rect: Rect) -> bool {
    let quests = rewards::waiting_quests(&cx.profile);
    let goal = quests.len().min(SHOWN);
    let done = quests.iter().filter(|quest| quest.is_done()).count().min(goal);
    let label = tr!("home-quests-done", done = done, quests = goal);
    let text = if rect.w > 170.0 { label.clone() } else { words::fraction(done as u32, goal as u32) };
    cards::pill(ui, rect, 1.0, ("quests", &label), (icon::GIFT, theme::GEM), text)
}

/// Returns true when it closes.
pub fn dialog(ui: &mut Ui, cx: &Context) -> bool {
    let (quests, mut chosen) = (rewards::waiting_quests(&cx.profile), None);
    let list = |ui: &mut Ui, column: &mut Rect| {
        for (index, quest) in quests.iter().take(SHOWN).enumerate() {
            if index > 0 {
                ui.divider(Rect { h: 1.0, ..*column });
            }
            chosen = chosen.or(show_row(ui, column.cut_top(ROW), index, quest).then_some(quest.place));
        }
        let others = quests.iter().skip(SHOWN).filter(|quest| !quest.is_done());
        let others: Vec<String> = others.map(|quest| words::quest(quest.task)).collect();
        if !others.is_empty() {
            ui.flow(column, tr!("home-quests-more", quests = words::facts(others)), Text::CAPTION.quiet());
        }
    };
    let is_closed = ui.sheet(Dialog::titled(tr!("home-quests"), 400.0), list, |ui, column| {
        if ui.button(
            column.cut_top(theme::BUTTON),
            Button::new("weekly", tr!("weekly-title")).icon(icon::TROPHY),
        ) {
            cx.open(Route::Weekly);
        }
    });
    chosen.into_iter().for_each(|place| ways::go_to(cx, place));
    is_closed || chosen.is_some()
}

fn show_row(ui: &mut Ui, mut row: Rect, index: usize, quest: &Quest) -> bool {
    let (title, is_done) = (words::quest(quest.task), quest.is_done());
    let response = ui.pressable(Widget::new(format!("quest-{index}"), &title, row).enabled(!is_done));
    ui.press_feedback(row.inset_xy(-6.0, 0.0), theme::CONTROL_RADIUS, response);
    let (mark, prize) = (row.cut_left(28.0).at(0.36, 0.5), row.cut_right(56.0));
    if is_done {
        ui.tick(mark);
    } else {
        ui.progress_ring(mark, 9.0, quest.count as f32 / quest.goal as f32, theme::GOOD);
        ui.labelled_icon(prize, 1.0, (icon::GEM, theme::GEM), number(quest.gems), Text::BODY.bold());
        if quest.goal > 1 {
            ui.trailing(
                &mut row,
                words::fraction(quest.count, quest.goal),
                Text::CAPTION.quiet(),
                theme::GAP,
            );
        }
    }
    ui.wrapped(row, title, if is_done { Text::BODY.quiet() } else { Text::BODY });
    response.activated
}
