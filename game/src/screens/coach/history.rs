//! Every game on record, the last one added first.

use std::collections::HashMap;

use chess_core::rules::Color;

use super::row::{self, Row};
use super::{date, import, learning, open_review, wording};
use crate::app::{Context, Screen};
use crate::profile::{Day, Ticket};
use crate::record::GameRecord;
use crate::scene::{Figure, Rect, Rgba};
use crate::screens::chrome;
use crate::ui::{Button, Ui, Widget, counted, icon, theme};

/// More rows than any window shows.
const ROWS_KEPT: usize = 200;

/// A longer list would be beyond the precision of its coordinates.
const PAGE: usize = 20_000;

#[derive(Default)]
pub struct History {
    /// How many games come before this page.
    skipped: usize,
    /// The day, the number of games and `skipped` when the rest was looked up, which is too slow for every frame.
    looked_up: Option<(Day, usize, usize)>,
    tickets: Vec<Ticket>,
    summaries: HashMap<Ticket, Summary>,
}

pub struct Summary {
    pub title: String,
    pub detail: String,
    pub emblem: (Figure, Rgba),
}

impl Summary {
    pub fn of(cx: &Context, ticket: Ticket) -> Summary {
        let record: GameRecord = cx.saves.record(ticket).unwrap_or_default();
        let side = record.player.map(Color::from);
        let outcome =
            side.and_then(|side| Some((learning::score(&record, side)?, learning::opponent(&record, side))));
        let (title, emblem) = match outcome {
            Some((1.0, opponent)) => (format!("Won against {opponent}"), (icon::TROPHY, theme::GOOD)),
            Some((0.0, opponent)) => (format!("Lost to {opponent}"), (icon::FLAG, theme::DANGER)),
            Some((_, opponent)) => (format!("Drew with {opponent}"), (icon::DRAW, theme::QUIET)),
            None => (format!("{} vs {}", record.white, record.black), (icon::PLAYERS, theme::rarity(3))),
        };
        let moves = record.line.game().map_or(0, |game| game.moves().len().div_ceil(2));
        let result = match outcome {
            Some(_) if record.level > 0 => record.ending,
            Some(_) => String::new(),
            None => wording::result(&record.result).to_owned(),
        };
        let parts = [date::spoken(record.day, cx.today()), counted(moves as u64, "move"), result];
        let detail = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        Summary { title, detail, emblem }
    }
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn appear(&mut self) {
        self.looked_up = None;
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 720.0);
        let mut header = page.cut_top(chrome::HEADER);
        let count = cx.saves.record_tickets().len();
        let button = Button::new("import", "Import").icon(icon::IMPORT);
        let wants_import = if count == 0 {
            let body =
                "Each match that you finish is kept here to review. You can also bring games from elsewhere.";
            let slot = ui.empty_state(page, icon::HISTORY, "No games yet", body);
            ui.button(slot, button.primary())
        } else {
            ui.button(header.cut_right(120.0).limited(120.0, 44.0), button)
        };
        if wants_import {
            cx.open(import::Import::default());
        }
        if chrome::subtitled_bar(ui, header, "Your games", &counted(count as u64, "game")) {
            cx.back();
        }
        self.turn_pages(ui, &mut page, count);
        self.look_up(cx, count);
        let mut chosen = None;
        let rows = (self.tickets.len(), |index| index as f32 * row::STEP);
        row::list(ui, &format!("games-{}", self.skipped), page, rows, |ui, index, rect| {
            let ticket = self.tickets[index];
            let summary = self.summaries.entry(ticket).or_insert_with(|| Summary::of(cx, ticket));
            let figures = cx.profile.training.figures(ticket).filter(|game| game.is_telling());
            let accuracy = figures.map(|game| format!("{}%", game.accuracy));
            let figure = accuracy.as_deref().map_or(("", ""), |accuracy| (accuracy, "accuracy"));
            let widget = Widget::new(format!("game-{}", self.skipped + index + 1), &summary.title, rect);
            let row = Row { figure, ..Row::new(summary.emblem, &summary.detail) };
            chosen = chosen
                .or(row.show(ui, if index == 0 { widget.preferred() } else { widget }).then_some(ticket));
        });
        if let Some(ticket) = chosen {
            open_review(cx, ticket);
        }
    }
}

impl History {
    fn look_up(&mut self, cx: &Context, count: usize) {
        let state = (cx.today(), count, self.skipped);
        if self.looked_up.replace(state) != Some(state) {
            self.tickets = cx.saves.record_tickets().rev().skip(self.skipped).take(PAGE).collect();
            self.summaries.clear();
        } else if self.summaries.len() > ROWS_KEPT {
            self.summaries.clear();
        }
    }

    /// Cuts their buttons off `page`, if the games fill more than one.
    fn turn_pages(&mut self, ui: &mut Ui, page: &mut Rect, count: usize) {
        self.skipped = self.skipped.min(count.saturating_sub(1) / PAGE * PAGE);
        if count <= PAGE {
            return;
        }
        let mut slots = page.cut_bottom(theme::BUTTON).columns(2, theme::GAP);
        page.cut_bottom(theme::GAP);
        let newer = self.skipped.checked_sub(PAGE);
        let older = Some(self.skipped + PAGE).filter(|&skipped| skipped < count);
        for (id, label, skipped) in [("newer", "Newer games", newer), ("more", "Older games", older)] {
            let button = Button::new(id, label).enabled(skipped.is_some());
            if ui.button(slots.next().unwrap_or_default(), button) {
                self.skipped = skipped.unwrap_or_default();
            }
        }
    }
}
