//! Games from elsewhere: a file or a paste, the list of its games, and the way into a review.

mod tops;

use assets::tr;
use chess_core::pgn::{GameError, PgnGame};
use chess_core::rules::Color;
use model::activities::analysis::Board;
use model::activities::import::{self, Command, Event, Importing, LONGEST_PLIES, Listing, State, date};
use model::{Start, World};

use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{Row, chrome, long_list, side_question, ways, words};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Dialog, Text, Tone, Ui, icon, theme};
use tops::Tops;

#[derive(Default)]
pub struct ImportScreen {
    tops: Tops,
    /// The game whose dialog is open.
    chosen: Option<usize>,
}

impl Screen for ImportScreen {
    fn name(&self) -> &'static str {
        "import"
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let Some(importing) = &world.open.import else { return Vec::new() };
        let State::Listed(listing) = &importing.state else {
            return trouble(importing).map(|note| ("note", note)).into_iter().collect();
        };
        let fault = self.chosen.and_then(|index| obstacle(listing.games.get(index)?));
        [("games", tally(importing, listing))].into_iter().chain(fault.map(|note| ("note", note))).collect()
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Import(event), Some(importing)) = (event, &cx.open.import) else { return };
        match (event, &importing.state) {
            (Event::Listed, State::Listed(listing)) if listing.games.len() == 1 => self.chosen = Some(0),
            (Event::Listed, State::Listed(listing)) => ui.announce(tally(importing, listing)),
            (Event::Listed, _) => {}
            (Event::Filed(ticket), _) => cx.start(Start::Review(*ticket)),
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(importing) = &cx.open.import else { return };
        let mut page = chrome::page(ui, 720.0);
        let mut header = page.cut_top(chrome::HEADER);
        let State::Listed(listing) = &importing.state else {
            chrome::title_bar(ui, cx, header, tr!("import-title"), "");
            return invite(ui, page, trouble(importing));
        };
        if chrome::tool(ui, &mut header, Button::icon_only("pick", tr!("import-another"), icon::IMPORT)) {
            ui.request(Effect::PickFile);
        }
        chrome::named_bar(ui, cx, header, tr!("import-choose"), tally(importing, listing));
        self.list(ui, cx, page, listing);
        self.chosen.take_if(|&mut index| offer(ui, cx, listing, index));
    }
}

impl ImportScreen {
    fn list(&mut self, ui: &mut Ui, cx: &Context, mut page: Rect, listing: &Listing) {
        let bar = page.cut_top(theme::GAP);
        if listing.is_reading() {
            ui.progress_bar(Rect { h: 4.0, ..bar }, listing.progress(), theme::GEM);
            ui.busy();
            ui.keep_drawing();
        }
        if listing.has_more_pages() {
            let label = tr!("import-more", number = listing.skipped + listing.games.len() + 1);
            if ui.button(page.cut_bottom(theme::BUTTON), Button::new("more", label)) {
                cx.send(Command::TurnPage);
            }
            page.cut_bottom(theme::GAP);
        }
        self.tops.measure(ui, &listing.games, page.w, listing.skipped);
        let tops = (listing.games.len(), |index| self.tops.of(index));
        long_list(ui, &format!("games-{}", listing.skipped), page, tops, |ui, index, rect| {
            let row = listing.games[index].as_ref().map_or_else(unreadable_row, |game| game_row(cx, game));
            if (Row { is_preferred: index == 0, ..row }).show(
                ui,
                format!("game-{}", listing.skipped + index + 1),
                rect,
            ) {
                self.chosen = Some(index);
            }
        });
    }
}

fn tally(importing: &Importing, listing: &Listing) -> String {
    let count = match (listing.games.len() - listing.unreadable, listing.unreadable) {
        (games, 0) => words::games(games),
        (games, unreadable) => tr!("import-tally", games = games, unreadable = unreadable),
    };
    words::facts([count, importing.file_name.clone().unwrap_or_else(|| tr!("import-pasted"))])
}

/// Why the last file or paste gave no games.
fn trouble(importing: &Importing) -> Option<String> {
    match (&importing.state, &importing.file_name) {
        (State::Refused(error), _) => Some(words::file_error(error)),
        (State::NoGames, Some(name)) => Some(tr!("import-no-games", name = name)),
        (State::NoGames, None) => Some(tr!("import-no-pasted-games")),
        (State::NoFile | State::Listed(_), _) => None,
    }
}

/// Why a game cannot be reviewed.
fn obstacle(game: &Result<PgnGame, GameError>) -> Option<String> {
    match game {
        Ok(game) => (game.plies() > LONGEST_PLIES).then(|| tr!("import-too-long", moves = LONGEST_PLIES / 2)),
        Err(error) => Some(words::game_error(error)),
    }
}

fn invite(ui: &mut Ui, page: Rect, trouble: Option<String>) {
    let (figure, title, text) = match trouble {
        Some(trouble) => (icon::WARNING, tr!("import-failed"), trouble),
        None => (icon::IMPORT, tr!("import-invitation"), tr!("import-how")),
    };
    ui.holding("invitation", page.limited(340.0, page.h), |ui, column| {
        ui.empty_state(column, figure, &title, &text);
        let mut offer = |button| {
            ui.button(column.cut_top(theme::BUTTON + theme::GAP).limited(240.0, theme::BUTTON), button)
        };
        let pick = offer(Button::new("pick", tr!("import-pick")).icon(icon::IMPORT).primary())
            .then_some(Effect::PickFile);
        let paste = offer(Button::new("paste", tr!("import-paste")).icon(icon::PASTE))
            .then_some(Effect::RequestPaste);
        pick.or(paste).into_iter().for_each(|effect| ui.request(effect));
    });
}

fn unreadable_row(error: &GameError) -> Row {
    Row::new((icon::WARNING, theme::DANGER), tr!("import-unreadable"), words::game_error(error))
}

fn game_row(world: &World, game: &PgnGame) -> Row {
    let day = date::played(game, world.now()).map(|day| words::date(day, world.today()));
    let year = || game.tag("Date")?.get(..4).filter(|year| year.parse::<u16>().is_ok()).map(str::to_owned);
    let event = game
        .tag("Event")
        .filter(|event| !matches!(event.trim(), "" | "?"))
        .map(|event| event.chars().take(80).collect());
    let facts = [
        day.or_else(year),
        Some(words::game_length(game.plies())),
        Some(words::result(game.result().into())),
        event,
    ];
    let title = words::versus(Color::ALL.map(|side| import::name(game, side)));
    Row {
        has_names: true,
        has_remarks: true,
        ..Row::new((icon::BOARD, theme::rarity(3)), title, words::facts(facts.into_iter().flatten()))
    }
}

/// The dialog for one game. Returns true when it closes.
fn offer(ui: &mut Ui, cx: &Context, listing: &Listing, index: usize) -> bool {
    let Some(entry) = listing.games.get(index) else { return true };
    let (Ok(game), None) = (entry, obstacle(entry)) else {
        let why =
            |ui: &mut Ui, column: &mut Rect| ui.flow(column, obstacle(entry).unwrap_or_default(), Text::BODY);
        return ui.sheet(Dialog::titled(tr!("import-left-out"), 400.0), why, |_, _| {});
    };
    let likely = listing.likely_side(game, &cx.profile.training.import_name);
    let side = match side_question::ask(ui, Color::ALL.map(|side| import::name(game, side)), likely, true) {
        Some(side_question::Answer::Side(side)) if !game.game().moves().is_empty() => side,
        Some(side_question::Answer::Side(_) | side_question::Answer::Analyse) => {
            match Board::read(game) {
                Ok(board) => ways::analyse(cx, board),
                Err(cause) => ui.toast(Tone::Warning, words::tree_error(cause)),
            }
            return true;
        }
        answer => return answer.is_some(),
    };
    let playable = game.game();
    if playable.moves().len() < game.plies() {
        ui.toast(Tone::Info, tr!("import-null-move", number = playable.position().move_number()));
    }
    cx.send(Command::File(index, side));
    true
}
