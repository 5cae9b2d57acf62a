//! For a browser that will not promise to keep the save: the offer of a backup, and how to make the save last.

use crate::app::{Context, Screen};
use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Text, Ui, Widget, icon, theme};

/// Any new save gets these pulls again.
const WELCOME_PULLS: u64 = 10;
const ADVICE: [(&str, &str); 3] = [
    (
        "Why",
        "This browser has not promised to keep your save. It may clear it when space runs short, and Safari clears it \
         after seven days without a visit.",
    ),
    (
        "Keep a copy",
        "Export gives you the whole save as one file. Import, in Settings, brings it back on any device.",
    ),
    (
        "On an iPhone or iPad",
        "A Home Screen app is spared the seven days, but it starts with an empty save. Export here first. Then tap \
         Share and Add to Home Screen, open Gachamate from there, and import the file on its first screen.",
    ),
];

/// The games and pulls that a new save would lack.
pub fn at_stake(cx: &Context) -> u64 {
    cx.saves.record_tickets().len() as u64 + cx.profile.account.pulls.saturating_sub(WELCOME_PULLS)
}

pub fn is_at_risk(cx: &Context) -> bool {
    at_stake(cx) > 0 && cx.saves.may_be_cleared()
}

/// The offer comes back when there is about twice as much to lose.
pub fn put_off(cx: &mut Context) {
    if is_at_risk(cx) {
        cx.profile.settings.next_backup_offer = 2 * at_stake(cx) + 20;
    }
}

/// Cuts the offer off the top of `room`, if one is due.
pub fn offer_backup(ui: &mut Ui, cx: &mut Context, room: &mut Rect) {
    if !is_at_risk(cx) || at_stake(cx) < cx.profile.settings.next_backup_offer {
        return;
    }
    let (card, title) = (room.cut_top(52.0), "Back up your save");
    room.cut_top(theme::GAP);
    if ui.card(Widget::new("backup", title, card)) {
        put_off(cx);
        cx.open(Backup);
    }
    let mut inside = card.inset_xy(12.0, 0.0);
    ui.icon(inside.cut_left(34.0).at(0.35, 0.5), 22.0, icon::SHIELD, theme::GOLD);
    ui.icon(inside.cut_right(20.0).centre(), 18.0, icon::FORWARD, theme::QUIET);
    ui.two_lines(inside, (title, Text::BODY.bold()), ("This browser may clear it", Text::CAPTION.quiet()));
}

pub struct Backup;

impl Screen for Backup {
    fn name(&self) -> &'static str {
        "backup"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 560.0).limited(f32::MAX, 600.0);
        if chrome::title_bar(ui, page.cut_top(chrome::HEADER), "Back up your save") {
            cx.back();
        }
        super::export_button(ui, cx, page.cut_bottom(theme::BUTTON), true);
        page.cut_bottom(theme::GAP);
        ui.scroll("advice", page, |ui, column| {
            for (title, text) in ADVICE {
                ui.text(column.cut_top(32.0), title, Text::BODY.bold().color(theme::GOLD));
                ui.flow(column, text, Text::BODY);
            }
        });
    }
}
