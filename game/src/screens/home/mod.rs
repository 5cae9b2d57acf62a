//! Home: the player's own set on its board, and the way to everything else.

mod cards;
mod table;

use chess_core::rules::Role;

use super::play::Session;
use super::settings::SettingsScreen;
use super::transfer::offer_backup;
use super::{chrome, coach, ride, rogue};
use crate::app::{Context, Screen};
use crate::profile::Day;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Button, Text, Tone, Ui, Widget, icon, symbol, theme};

const GAP: f32 = 12.0;
const MODES: f32 = 92.0;

/// What is too slow to look up every frame. Home is made anew whenever the player comes back to it.
struct Agenda {
    day: Day,
    unfinished: Option<Session>,
    statuses: [String; 4],
    drills: u32,
}

#[derive(Default)]
pub struct Home {
    agenda: Option<Agenda>,
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.agenda.take_if(|agenda| agenda.day != cx.today());
        let agenda = self.agenda.get_or_insert_with(|| Agenda {
            day: cx.today(),
            unfinished: Session::resume(cx),
            statuses: [ride::status(cx), rogue::status(cx), coach::puzzle_status(cx), coach::status(cx)],
            drills: coach::drills_due(cx),
        });
        let mut page = chrome::page(ui, 1400.0);
        header(ui, cx, page.cut_top(chrome::HEADER));
        if !ui.is_portrait() {
            let mut left = page.cut_left(page.w - (page.w * 0.5).min(392.0) - 24.0);
            page.cut_left(24.0);
            modes(ui, cx, left.cut_bottom(MODES), agenda);
            offer_backup(ui, cx, &mut left);
            table::show(ui, &cx.profile, left.inset_xy(0.0, theme::GAP));
            page = page.limited(page.w, 720.0);
        } else {
            offer_backup(ui, cx, &mut page);
        }

        cards::summon(ui, cx, page.cut_bottom(cards::SUMMON));
        page.cut_bottom(GAP);
        let room = page.h;
        ui.scroll("home", page, |ui, column| {
            let opponent =
                if ui.is_portrait() || ui.is_short() { cards::OPPONENT } else { cards::OPPONENT + 72.0 };
            let mut left = room - opponent - GAP;
            if ui.is_portrait() {
                let scene = (left - MODES - GAP - cards::quests_height(1)).clamp(150.0, column.w * 0.62);
                table::show(ui, &cx.profile, column.cut_top(scene).inset_xy(-theme::GAP, 0.0));
                left -= scene + MODES + GAP;
            }
            cards::opponent(ui, cx, column.cut_top(opponent), &mut agenda.unfinished);
            column.cut_top(GAP);
            if ui.is_portrait() {
                modes(ui, cx, column.cut_top(MODES), agenda);
                column.cut_top(GAP);
            }
            cards::quests(ui, cx, column, left);
        });
    }
}

fn header(ui: &mut Ui, cx: &mut Context, mut row: Rect) {
    row.w += theme::GAP;
    if chrome::tool(ui, &mut row, Button::icon_only("settings", "Settings", icon::SETTINGS)) {
        cx.open(SettingsScreen::new(cx));
    }
    chrome::gem_counter(ui, &mut row, cx.profile.gems().0);
    if let Some(trouble) = cx.saves.trouble()
        && chrome::tool(ui, &mut row, Button::icon_only("not-saving", trouble.title(), icon::WARNING))
    {
        ui.toast(Tone::Warning, trouble.to_string());
    }
    ui.icon(row.cut_left(36.0).at(0.35, 0.48), 38.0, symbol::silhouette(Role::Knight), theme::GOLD);
    ui.text(row, "Gachamate", if row.w > 170.0 { Text::TITLE } else { Text::HEADING });
}

fn modes(ui: &mut Ui, cx: &mut Context, row: Rect, agenda: &Agenda) {
    type Mode = (&'static str, &'static str, Figure, Rgba, fn(&mut Context));
    let modes: [Mode; 4] = [
        ("ride", "Knight Ride", symbol::silhouette(Role::Knight), theme::GOLD, ride::open),
        ("rogue", "Rogue Pawn", symbol::silhouette(Role::Pawn), theme::DANGER, rogue::open),
        ("puzzles", "Puzzles", icon::PUZZLE, theme::GOOD, coach::open_puzzles),
        ("coach", "Coach", icon::CHART, theme::rarity(3), coach::open),
    ];
    let gap = if row.w > 500.0 { GAP } else { 6.0 };
    for ((card, (id, name, figure, color, open)), status) in
        row.columns(4, gap).zip(modes).zip(&agenda.statuses)
    {
        if ui.card(Widget::new(id, name, card)) {
            open(cx);
        }
        if card.w >= 180.0 {
            let mut inside = card.inset(GAP);
            ui.emblem(inside.cut_left(52.0).limited(52.0, 52.0), figure, color);
            inside.cut_left(10.0);
            inside.w += theme::GAP;
            ui.two_lines(inside, (name, Text::BODY.bold()), (status, Text::CAPTION.quiet()));
        } else {
            let mut inside = card.inset_xy(0.0, GAP);
            ui.emblem(inside.cut_top(44.0).limited(44.0, 44.0), figure, color);
            let style = if card.w > 100.0 { Text::CAPTION.bold() } else { Text::CAPTION };
            ui.text(inside.shifted(0.0, 4.0), name, style.centred());
        }
        match id {
            "coach" if agenda.drills > 0 => ui.badge(card, agenda.drills),
            "ride" if cx.profile.earnings.golden_levels > 0 => {
                ui.badge(card, cx.profile.earnings.golden_levels)
            }
            _ => {}
        }
    }
}
