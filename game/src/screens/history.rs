//! Every game on record, the last one added first.

use std::collections::HashMap;

use assets::tr;
use model::profile::{Day, Ticket};
use model::record::Ending;
use model::{Start, World};

use crate::context::Context;
use crate::parts::{ROW, Row, chrome, long_list, words};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Ui, icon, theme};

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
    rows: HashMap<Ticket, Row>,
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn appear(&mut self) {
        self.looked_up = None;
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 720.0);
        let mut header = page.cut_top(chrome::HEADER);
        let count = cx.saves.record_tickets().len();
        let (button, mut imports) = (Button::new("import", tr!("import")).icon(icon::IMPORT), false);
        if count > 0 {
            imports = ui.button(header.cut_right(120.0).limited(120.0, 44.0), button);
        } else {
            ui.holding("none", page.limited(340.0, page.h), |ui, column| {
                ui.empty_state(column, icon::HISTORY, &tr!("history-none-title"), &tr!("history-none"));
                imports = ui.button(
                    column.cut_top(theme::BUTTON).limited(240.0, theme::BUTTON),
                    button.clone().primary(),
                );
            });
        }
        if imports {
            cx.start(Start::Import(None));
        }
        chrome::title_bar(ui, cx, header, tr!("history-title"), words::games(count));
        if count == 0 {
            return;
        }

        self.turn_pages(ui, &mut page, count);
        self.look_up(cx, count);
        let tops = (self.tickets.len(), |index| index as f32 * (ROW + theme::GAP));
        long_list(ui, &format!("games-{}", self.skipped), page, tops, |ui, index, rect| {
            let ticket = self.tickets[index];
            let row = self
                .rows
                .entry(ticket)
                .or_insert_with(|| Row { is_preferred: index == 0, ..describe(cx, ticket) });
            if row.show(ui, format!("game-{}", self.skipped + index + 1), rect) {
                cx.start(Start::Review(ticket));
            }
        });
    }
}

impl History {
    fn look_up(&mut self, cx: &Context, count: usize) {
        let state = (cx.today(), count, self.skipped);
        if self.looked_up.replace(state) != Some(state) {
            self.tickets = cx.saves.record_tickets().rev().skip(self.skipped).take(PAGE).collect();
            self.rows.clear();
        } else if self.rows.len() > ROWS_KEPT {
            self.rows.clear();
        }
    }

    /// Cuts their buttons off `page`, if the games fill more than one.
    fn turn_pages(&mut self, ui: &mut Ui, page: &mut Rect, count: usize) {
        self.skipped = self.skipped.min((count - 1) / PAGE * PAGE);
        if count <= PAGE {
            return;
        }
        let buttons = [
            Button::new("newer", tr!("history-newer")).enabled(self.skipped > 0),
            Button::new("more", tr!("history-older")).enabled(self.skipped + PAGE < count),
        ];
        match ui.toolbar(page.cut_bottom(theme::BUTTON), buttons) {
            [true, _] => self.skipped -= PAGE,
            [_, true] => self.skipped += PAGE,
            _ => {}
        }
        page.cut_bottom(theme::GAP);
    }
}

fn describe(world: &World, ticket: Ticket) -> Row {
    let record = world.saves.game(ticket).unwrap_or_default();
    let score = record.side().and_then(|side| record.score(side));
    let emblem = match score {
        Some(1.0) => (icon::TROPHY, theme::GOOD),
        Some(0.0) => (icon::FLAG, theme::DANGER),
        Some(_) => (icon::DRAW, theme::QUIET),
        None => (icon::PLAYERS, theme::rarity(3)),
    };
    let result = score.map_or_else(
        || words::result(record.result),
        |score| record.ending.map(|end| ending(end, score == 0.5)).unwrap_or_default(),
    );
    let length = words::game_length(record.line.plies());
    let detail = words::facts([words::date(record.day, world.today()), length, result]);
    let accuracy = world.profile.training.figures(ticket).filter(|game| game.is_telling());
    let figure = accuracy.map(|game| [words::percent(game.accuracy.into()), tr!("history-accuracy")]);
    Row { figure, has_names: record.is_imported(), ..Row::new(emblem, words::game_title(&record), detail) }
}

fn ending(ending: Ending, is_drawn: bool) -> String {
    match ending {
        Ending::Checkmate => tr!("history-checkmate"),
        Ending::Stalemate => tr!("history-stalemate"),
        Ending::InsufficientMaterial => tr!("history-material"),
        Ending::Threefold => tr!("history-repetition"),
        Ending::FiftyMoves => tr!("history-fifty-moves"),
        Ending::Resignation => tr!("history-resignation"),
        Ending::Agreement => tr!("history-agreement"),
        Ending::Timeout if is_drawn => tr!("history-timeout-drawn"),
        Ending::Timeout => tr!("history-timeout"),
    }
}
