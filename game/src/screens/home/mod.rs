//! Home: the player's own set on its board, and the way to everything else.

mod cards;
mod modes;
mod quests;
mod table;

use assets::tr;
use chess_core::rules::Role;
use model::Start;
use model::activities::play::Session;
use model::activities::transfer;
use model::profile::Day;

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, Widget, icon, symbol, theme};

const GAP: f32 = 12.0;

/// What is too slow to look up every frame.
struct Agenda {
    day: Day,
    unfinished: Option<Session>,
    modes: [modes::Mode; 4],
}

#[derive(Default)]
pub struct Home {
    agenda: Option<Agenda>,
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn appear(&mut self) {
        self.agenda = None;
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        self.agenda.take_if(|agenda| agenda.day != cx.today());
        let agenda = self.agenda.get_or_insert_with(|| Agenda {
            day: cx.today(),
            unfinished: Session::resume(cx),
            modes: modes::all(cx),
        });
        let mut page = chrome::page(ui, 1400.0);
        header(ui, cx, page.cut_top(chrome::HEADER));
        if ui.is_portrait() {
            offer_backup(ui, cx, &mut page);
        } else {
            let mut left = page.cut_left(page.w - (page.w * 0.5).min(392.0) - 24.0);
            page.cut_left(24.0);
            modes::show(ui, cx, left.cut_bottom(modes::HEIGHT), &agenda.modes);
            offer_backup(ui, cx, &mut left);
            table::show(ui, &cx.profile, left.inset_xy(0.0, theme::GAP));
            cards::own_rating(ui, cx, left);
            page = page.limited(page.w, 720.0);
        }
        cards::summon(ui, cx, page.cut_bottom(cards::SUMMON));
        page.cut_bottom(GAP);

        ui.scroll("home", page, |ui, column| {
            let top = column.y;
            let opponent =
                |ui: &mut Ui, column: &mut Rect| cards::opponent(ui, cx, column, agenda.unfinished.as_ref());
            if ui.is_portrait() {
                let spare =
                    page.h - ui.measure(column.w, opponent) - modes::HEIGHT - quests::ONE_DAY - 2.0 * GAP;
                let scene = column.cut_top(spare.clamp(150.0, column.w * 0.62));
                table::show(
                    ui,
                    &cx.profile,
                    Rect { y: scene.y + 30.0, h: scene.h - 30.0, ..scene.inset_xy(-theme::GAP, 0.0) },
                );
                cards::own_rating(ui, cx, scene);
            }
            opponent(ui, column);
            column.cut_top(GAP);
            if ui.is_portrait() {
                modes::show(ui, cx, column.cut_top(modes::HEIGHT), &agenda.modes);
                column.cut_top(GAP);
            }
            quests::show(ui, cx, column, page.h - (column.y - top));
        });
    }
}

fn header(ui: &mut Ui, cx: &Context, mut row: Rect) {
    row.w += theme::GAP;
    if chrome::tool(ui, &mut row, Button::icon_only("settings", tr!("settings-title"), icon::SETTINGS)) {
        cx.open(Route::Settings);
    }
    chrome::gem_counter(ui, &mut row, cx.profile.gems().0);
    // A phone's header has room for only one of these, and the coach's screen leads to the analysis board too.
    if let Some((title, text)) = cx.saves.trouble().map(words::save_notice) {
        if chrome::tool(ui, &mut row, Button::icon_only("not-saving", title, icon::WARNING)) {
            ui.toast(Tone::Warning, text);
        }
    } else if chrome::tool(
        ui,
        &mut row,
        Button::icon_only("analysis", tr!("progress-analysis"), icon::ANALYSE),
    ) {
        cx.start(Start::Analysis(None));
    }
    ui.icon(row.cut_left(36.0).at(0.35, 0.48), 38.0, symbol::silhouette(Role::Knight), theme::GOLD);
    ui.text(row, tr!("gachamate"), if row.w > 170.0 { Text::TITLE } else { Text::HEADING });
}

/// Cuts the offer off the top of `room`, if one is due.
fn offer_backup(ui: &mut Ui, cx: &Context, room: &mut Rect) {
    if !transfer::is_backup_due(cx) {
        return;
    }
    let (card, title) = (room.cut_top(52.0), tr!("backup-title"));
    room.cut_top(theme::GAP);
    if ui.card(Widget::new("backup", &title, card)) {
        cx.send(transfer::Command::PutOffBackup);
        cx.open(Route::Backup);
    }
    let mut inside = card.inset_xy(12.0, 0.0);
    ui.icon(inside.cut_left(34.0).at(0.35, 0.5), 22.0, icon::SHIELD, theme::GOLD);
    ui.icon(inside.cut_right(20.0).centre(), 18.0, icon::FORWARD, theme::QUIET);
    ui.two_lines(inside, (title, Text::BODY.bold()), (tr!("backup-risk"), Text::CAPTION.quiet()));
}
