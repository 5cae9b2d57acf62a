//! Every achievement with its progress, the nearest first.

use assets::tr;
use glam::vec2;
use model::honours::{self, Achievement, Honour};
use model::profile::Profile;

use crate::parts::words;
use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

pub fn show(ui: &mut Ui, profile: &Profile, page: Rect) {
    let count = |deed: Achievement| {
        if Honour::Achievement(deed).is_owned(profile) {
            deed.goal
        } else {
            deed.feat.count(profile).min(deed.goal)
        }
    };
    let mut all: Vec<(Achievement, u32)> = honours::achievements().map(|deed| (deed, count(deed))).collect();
    all.sort_by_key(|&(deed, count)| (count == deed.goal, 100 - 100 * count / deed.goal));
    let columns = (page.w / 340.0).max(1.0) as usize;
    ui.scroll("achievements", page, |ui, column| {
        ui.flow(
            column,
            tr!("honour-achieved", done = honours::achieved(profile), all = all.len()),
            Text::CAPTION.quiet(),
        );
        for row in all.chunks(columns) {
            column.cut_top(theme::GAP);
            let cards = column.columns(columns, theme::GAP).zip(row);
            let bottom = cards
                .map(|(mut place, &(deed, count))| (card(ui, &mut place, deed, count), place.y).1)
                .fold(column.y, f32::max);
            column.cut_top(bottom - column.y);
        }
    });
}

fn card(ui: &mut Ui, column: &mut Rect, deed: Achievement, count: u32) {
    let is_done = count == deed.goal;
    ui.backed(column, vec2(12.0, 8.0), Ui::panel, |ui, column| {
        ui.row(column, 56.0, |ui, row| {
            ui.emblem(
                row.cut_left(40.0).limited(40.0, 40.0),
                icon::TROPHY,
                if is_done { theme::GOLD } else { theme::QUIET },
            );
            row.cut_left(12.0);
            ui.centred(*row, |ui, column| {
                ui.flow(column, words::achievement(deed), Text::CAPTION.bold());
                let mut line = column.cut_top(20.0);
                ui.trailing(&mut line, words::fraction(count, deed.goal), Text::CAPTION.quiet(), theme::GAP);
                ui.progress_bar(
                    line.limited(line.w, 6.0),
                    count as f32 / deed.goal as f32,
                    if is_done { theme::GOLD } else { theme::GOOD },
                );
            });
        });
    });
}
