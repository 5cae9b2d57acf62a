//! Home: the next step, the rating, the next pull, and the way to everything else.

mod cards;
mod quests;
mod table;
mod today;

use assets::tr;
use chess_core::rules::Role;

use model::activities::play::Session;
use model::activities::transfer;
use model::profile::Day;

use crate::context::Context;
use crate::parts::{chrome, scenery, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, Widget, icon, symbol, theme};

use today::Today;

const GAP: f32 = 10.0;

/// What is too slow to look up every frame.
struct Agenda {
    day: Day,
    unfinished: Option<Session>,
    today: Today,
    place: &'static assets::places::Place,
}

#[derive(Default)]
pub struct Home {
    agenda: Option<Agenda>,
    shows_quests: bool,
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
            today: Today::of(cx),
            place: scenery::own_place(&cx.profile),
        });
        let mut page = chrome::page(ui, 1400.0);
        let top = page.cut_top(chrome::HEADER);
        let steps = |ui: &mut Ui, column: &mut Rect| {
            agenda.today.show(ui, cx, column);
            column.cut_top(GAP);
            cards::opponent(ui, cx, column, agenda.unfinished.as_ref());
        };
        let mut scene = |ui: &mut Ui, mut rect: Rect| {
            let bot = agenda.unfinished.as_ref().and_then(Session::bot).unwrap_or(cx.profile.next_opponent());
            table::show(ui, &cx.profile, (agenda.place, bot), Rect { h: rect.h - 6.0, ..rect });
            header(ui, cx, top);
            offer_backup(ui, cx, &mut rect);
            let corner = rect.cut_right(if rect.w > 420.0 { 0.42 * rect.w } else { 88.0 });
            cards::own_rating(ui, cx, rect);
            self.shows_quests |= quests::pill(ui, cx, corner);
        };
        if ui.is_portrait() {
            let summon = page.cut_bottom(cards::SUMMON);
            page.cut_bottom(GAP);
            let spare = page.h - ui.measure(page.w, steps) - cards::WAYS - GAP;
            scene(ui, page.cut_top(spare.max(110.0)));
            ui.holding("home", page, |ui, column| {
                steps(ui, column);
                column.cut_top(GAP);
                cards::ways(ui, cx, column.cut_top(cards::WAYS));
            });
            cards::summon(ui, cx, summon);
        } else {
            let side = page.cut_right((page.w * 0.52).min(400.0));
            page.cut_right(if ui.is_short() { theme::PAD } else { 32.0 });
            let ways = ui.is_short().then(|| page.cut_bottom(cards::WAYS));
            scene(ui, page);
            ways.into_iter().for_each(|row| cards::ways(ui, cx, row));

            ui.holding("home", side, |ui, column| {
                steps(ui, column);
                column.cut_top(GAP);
                if !ui.is_short() {
                    cards::ways(ui, cx, column.cut_top(cards::WAYS + 16.0));
                    column.cut_top(GAP);
                }
                cards::summon(ui, cx, column.cut_top(if ui.is_short() { 64.0 } else { cards::SUMMON }));
            });
        }
        self.shows_quests = self.shows_quests && !quests::dialog(ui, cx);
    }
}

fn header(ui: &mut Ui, cx: &Context, mut row: Rect) {
    row.w += theme::GAP;
    if chrome::tool(ui, &mut row, Button::icon_only("settings", tr!("settings-title"), icon::SETTINGS)) {
        cx.open(Route::Settings);
    }
    chrome::gem_counter(ui, &mut row, cx.profile.gems().0);
    if let Some((title, text)) = cx.saves.trouble().map(words::save_notice)
        && chrome::tool(ui, &mut row, Button::icon_only("not-saving", title, icon::WARNING))
    {
        ui.toast(Tone::Warning, text);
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
