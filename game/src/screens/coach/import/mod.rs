//! Games from elsewhere: a file or a paste, the list of its games, and the way into a review.

mod choice;
mod shelf;
mod tags;
mod tops;

use chess_core::pgn::{GameError, PgnGame, Reader};
use chess_core::rules::Color;

use super::row::{self, Row};
use super::side::{self, Answer};
use super::{date, review, wording};
use crate::app::{Context, Delivery, Screen};
use crate::effect::Effect;
use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Button, Text, Tone, Ui, Widget, counted, grouped, icon, theme};
use shelf::Shelf;

#[derive(Default)]
pub struct Import {
    shelf: Option<Shelf>,
    /// Why the last file or paste gave no games.
    trouble: Option<String>,
    /// The game whose dialog is open.
    chosen: Option<usize>,
}

/// Opens a PGN that was dropped, pasted, picked or named on the command line.
pub fn open_games(ui: &mut Ui, cx: &mut Context, delivery: Delivery) {
    let mut import = Import::default();
    let name = delivery.name.unwrap_or_else(|| "The pasted text".to_owned());
    match Reader::new(&delivery.bytes) {
        Ok(reader) => import.shelf = Some(Shelf::new(name, reader)),
        Err(error) => import.trouble = Some(format!("{name} cannot be opened: {error}.")),
    }
    import.read(ui);
    cx.open(import);
}

impl Screen for Import {
    fn name(&self) -> &'static str {
        "import"
    }

    /// A new file takes the place of the last.
    fn is_activity(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.read(ui);
        let mut page = chrome::page(ui, 720.0);
        let mut header = page.cut_top(chrome::HEADER);
        let (title, subtitle) = self
            .shelf
            .as_ref()
            .map_or(("Import games", String::new()), |shelf| ("Choose a game", tally(shelf)));
        if self.shelf.is_some()
            && chrome::tool(ui, &mut header, Button::icon_only("pick", "Open another file", icon::IMPORT))
        {
            ui.request(Effect::PickFile);
        }
        if chrome::subtitled_bar(ui, header, title, &subtitle) {
            cx.back();
        }
        match &mut self.shelf {
            Some(shelf) => self.chosen = list(ui, cx, page, shelf).or(self.chosen),
            None => invite(ui, page, self.trouble.as_deref()),
        }
        let is_closed =
            self.shelf.as_ref().zip(self.chosen).is_some_and(|(shelf, index)| offer(ui, cx, shelf, index));
        self.chosen.take_if(|_| is_closed);
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let games = self.shelf.iter().map(|shelf| ("games", tally(shelf)));
        let fault =
            self.shelf.as_ref().zip(self.chosen).and_then(|(shelf, index)| obstacle(shelf.games.get(index)?));
        games.chain(fault.or(self.trouble.clone()).map(|note| ("note", note))).collect()
    }
}

impl Import {
    fn read(&mut self, ui: &mut Ui) {
        let Some(shelf) = self.shelf.as_mut().filter(|shelf| shelf.is_reading()) else { return };
        shelf.read_on();
        ui.busy();
        ui.keep_drawing();
        match shelf.games.len() {
            _ if shelf.is_reading() => {}
            0 if shelf.skipped == 0 => {
                self.trouble =
                    Some(format!("{} holds no chess game. Moves look like 1. e4 e5 2. Nf3.", shelf.name));
                self.shelf = None;
            }
            1 => self.chosen = Some(0),
            _ => ui.announce(tally(shelf)),
        }
    }
}

fn tally(shelf: &Shelf) -> String {
    let games = counted((shelf.games.len() - shelf.unreadable) as u64, "game");
    let faults = if shelf.unreadable > 0 {
        format!(" and {} unreadable", grouped(shelf.unreadable as u64))
    } else {
        String::new()
    };
    format!("{games}{faults} · {}", shelf.name)
}

fn obstacle(game: &Result<PgnGame, GameError>) -> Option<String> {
    game.as_ref().map_or_else(|error| Some(complaint(error)), choice::obstacle)
}

fn complaint(error: &GameError) -> String {
    format!("{}.", chrome::capitalised(&error.to_string()))
}

fn invite(ui: &mut Ui, mut page: Rect, trouble: Option<&str>) {
    let how = "Lichess and Chess.com let you download your games as a PGN file. Choose it, drop it here, or paste the moves.";
    page.cut_bottom(theme::BUTTON + theme::GAP);
    let slot = match trouble {
        Some(trouble) => ui.empty_state(page, icon::WARNING, "No games were read", trouble),
        None => ui.empty_state(page, icon::IMPORT, "Bring your own games", how),
    };
    if ui.button(slot, Button::new("pick", "Choose a file").icon(icon::IMPORT).primary()) {
        ui.request(Effect::PickFile);
    }
    if ui.button(slot.shifted(0.0, slot.h + theme::GAP), Button::new("paste", "Paste").icon(icon::PASTE)) {
        ui.request(Effect::RequestPaste);
    }
}

/// Returns the index of the game that was pressed.
fn list(ui: &mut Ui, cx: &Context, mut page: Rect, shelf: &mut Shelf) -> Option<usize> {
    let bar = page.cut_top(theme::GAP);
    if shelf.is_reading() {
        ui.progress_bar(Rect { h: 4.0, ..bar }, shelf.progress(), theme::GEM);
    }
    if shelf.has_more_pages() {
        let label = format!("Go on to game {}", grouped((shelf.skipped + shelf.games.len() + 1) as u64));
        if ui.button(page.cut_bottom(theme::BUTTON), Button::new("more", &label)) {
            shelf.turn_page();
        }
        page.cut_bottom(theme::GAP);
    }
    let mut chosen = None;
    shelf.tops.measure(&shelf.games, page.w);
    let rows = (shelf.games.len(), |index| shelf.tops.of(index));
    row::list(ui, &format!("games-{}", shelf.skipped), page, rows, |ui, index, rect| {
        let number = shelf.skipped + index + 1;
        let (title, detail, emblem) = match &shelf.games[index] {
            Ok(game) => {
                let [white, black] = Color::ALL.map(|side| shelf::name(game, side));
                (format!("{white} vs {black}"), describe(cx, game), (icon::BOARD, theme::rarity(3)))
            }
            Err(error) => {
                ("This game cannot be read".to_owned(), complaint(error), (icon::WARNING, theme::DANGER))
            }
        };
        let widget = Widget::new(format!("game-{number}"), title, rect);
        let row = Row { wraps: shelf.games[index].is_err(), ..Row::new(emblem, &detail) };
        chosen =
            chosen.or(row.show(ui, if index == 0 { widget.preferred() } else { widget }).then_some(index));
    });
    chosen
}

fn describe(cx: &Context, game: &PgnGame) -> String {
    let day = date::played(game, cx.now()).map(|day| date::spoken(day, cx.today()));
    let year = || game.tag("Date")?.get(..4).filter(|year| year.parse::<u16>().is_ok()).map(str::to_owned);
    let event = game
        .tag("Event")
        .filter(|event| !matches!(event.trim(), "" | "?"))
        .map(|event| event.chars().take(80).collect());
    let result = wording::result(&game.result().to_string()).to_owned();
    let moves = counted(game.plies().div_ceil(2) as u64, "move");
    [day.or_else(year), Some(moves), Some(result), event]
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join(" · ")
}

/// The dialog for one game. Returns true when it closes.
fn offer(ui: &mut Ui, cx: &mut Context, shelf: &Shelf, index: usize) -> bool {
    let Some(entry) = shelf.games.get(index) else { return true };
    let (Ok(game), None) = (entry, obstacle(entry)) else {
        let (message, style) = (obstacle(entry).unwrap_or_default(), Text::BODY);
        let (body, closed) =
            ui.dialog("This game was left out", 400.0, style.height(&message, ui.dialog_width(400.0)));
        ui.paragraph(body, &message, style);
        return closed;
    };
    let [white, black] = Color::ALL.map(|side| shelf::name(game, side));
    let likely = shelf.likely_side(game, &cx.profile.training.import_name);
    let side = match side::ask(ui, [&white, &black], likely) {
        Some(Answer::Side(side)) => side,
        answer => return answer.is_some(),
    };
    let playable = game.game();
    if playable.moves().len() < game.plies() {
        ui.toast(
            Tone::Info,
            format!("The review stops at the null move on move {}.", playable.position().move_number()),
        );
    }
    if playable.moves().is_empty() {
        review::open_analysis(cx, playable, &[]);
    } else {
        let ticket = choice::file(cx, game, side);
        review::open_review(cx, ticket);
    }
    true
}
