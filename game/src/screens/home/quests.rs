//! The card of today's quests.

use assets::messages::number;
use assets::tr;
use model::rewards::{self, Quest};

use crate::context::Context;
use crate::parts::{ways, words};
use crate::scene::Rect;
use crate::ui::{Text, Ui, Widget, icon, theme};

const ROW: f32 = 44.0;
const TITLE: f32 = 32.0;
/// The height of a card with three quests.
pub const ONE_DAY: f32 = TITLE + 3.0 * ROW + theme::GAP;

/// Cuts the card off `column`. It grows to fill `room`, within reason.
pub fn show(ui: &mut Ui, cx: &Context, column: &mut Rect, room: f32) {
    let quests = rewards::waiting_quests(&cx.profile);
    let step = ((room - TITLE - theme::GAP) / quests.len().max(1) as f32).clamp(ROW, 104.0);
    let card = column.cut_top(TITLE + step * quests.len() as f32 + theme::GAP);
    ui.panel(card);
    let mut inside = card.inset_xy(12.0, 0.0);
    let mut title = inside.cut_top(TITLE).shifted(0.0, 4.0);
    let done = quests.iter().filter(|quest| quest.is_done()).count();
    ui.trailing(&mut title, words::part_of(done, quests.len()), Text::CAPTION.quiet(), theme::GAP);
    ui.text(title, tr!("home-quests"), Text::CAPTION.bold().quiet());
    for (index, quest) in quests.iter().enumerate() {
        if index > 0 {
            ui.divider(Rect { h: 1.0, ..inside });
        }
        if show_row(ui, inside.cut_top(step), index, quest) {
            ways::go_to(cx, quest.place);
        }
    }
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
    let style = if Text::BODY.width(&title) > row.w { Text::CAPTION } else { Text::BODY };
    ui.text(row, title, if is_done { style.quiet() } else { style });
    response.activated
}
