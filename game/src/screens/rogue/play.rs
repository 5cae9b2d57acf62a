//! A run: courtyard, board, prize, and round again.

use assets::journey::Chapter;
use assets::sound::Sound;
use assets::tr;
use chess_core::rogue::{self, Phase, Run};
use model::activities::rogue::{Command, Event, Rogue};
use model::profile::Profile;
use model::{Refusal, World};

use super::boons::Prize;
use super::courtyard::Courtyard;
use super::field::Field;
use super::hud;
use super::menu::Menu;
use super::result::Ending;
use crate::board::Board;
use crate::context::Context;
use crate::parts::{BoardPage, Receipt, arcade, chrome};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Moment, Tone, Ui, icon, theme};

/// The courtyard gives way to the board under this much darkness.
const VEIL_SECONDS: f32 = 0.3;

enum Place {
    Courtyard(Box<Courtyard>),
    /// With the board's number and its prize, which the run forgets as soon as the board is cleared.
    Board(Box<Field>, u8, Prize),
}

#[derive(Default)]
pub struct RogueScreen {
    /// `None` until the first pass.
    place: Option<Place>,
    arrived: Moment,
    ending: Option<Ending>,
    menu: Option<Menu>,
    shows_paths: bool,
}

impl RogueScreen {
    fn field(&self) -> Option<&Field> {
        let Some(Place::Board(field, ..)) = &self.place else { return None };
        Some(field)
    }

    /// The place where the run now stands.
    fn arrive(&mut self, ui: &mut Ui, profile: &Profile, Rogue { run, stop, .. }: &Rogue) -> Place {
        self.arrived = ui.now();
        let Some((battle, (offer, side))) = run.battle().zip(run.entered()) else {
            ui.announce(tr!("rogue-courtyard-said", board = run.depth()));
            return Place::Courtyard(Box::new(Courtyard::new()));
        };
        let mut field = Field::new(ui, battle.clone(), offer.par());
        field.shows_paths = self.shows_paths;
        // A first board is small enough to solve within a frame.
        if stop.map_or(run.depth() == 1, |chapter| chapter.index == 1)
            && profile.rogue.most_boards == 0
            && battle.turns() == 0
        {
            field.lesson = offer.board().solve().unwrap_or_default();
        }
        Place::Board(Box::new(field), run.depth(), Prize::offered(run.prize(side)))
    }

    fn header(&mut self, ui: &mut Ui, cx: &Context, run: &Run, mut row: Rect, title: String) {
        if chrome::tool(ui, &mut row, Button::icon_only("menu", tr!("rogue-menu"), icon::MENU).letter('m')) {
            self.menu = Some(Menu::Open);
        }
        chrome::view_switch(ui, cx, &mut row);
        match stop(cx) {
            Some(chapter) => chrome::title_bar(ui, cx, row, tr!("rogue-title"), chapter.title.text()),
            None => chrome::title_bar(ui, cx, row, title, tr!("rogue-subtitle", tier = run.rank())),
        }
    }

    fn show_courtyard(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        Rogue { run, offers, .. }: &Rogue,
        yard: &mut Courtyard,
    ) {
        if yard.offers.is_none() {
            yard.offers.clone_from(offers);
        }
        let mut page = chrome::page(ui, 1500.0);
        let header = page.cut_top(chrome::HEADER);
        let status = match ui.is_portrait() {
            true => page.cut_top(48.0),
            false => header
                .limited(340.0_f32.min(header.w - 380.0).max(250.0), 44.0)
                .shifted(70.0 * f32::from(ui.is_short()), 0.0),
        };
        let board = BoardPage::of(ui, arcade::NEEDS).board;
        if let Some(side) = yard.show(ui, &cx.profile, run, page, board) {
            cx.send(Command::Enter(side));
        }
        hud::status(ui, status, run.kit(), run.cleared());
        self.header(ui, cx, run, header, board_title(run.depth()));
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        run: &Run,
        field: &mut Field,
        depth: u8,
        prize: &Prize,
    ) {
        let mut page = BoardPage::of(ui, arcade::NEEDS);
        match stop(cx) {
            Some(chapter) => hud::errand(ui, page.above, run.kit(), chapter.game_tip.text()),
            None => hud::status(ui, page.above, run.kit(), run.cleared()),
        }
        self.header(
            ui,
            cx,
            run,
            page.header,
            if depth == Run::BOARDS { tr!("rogue-last-board") } else { board_title(depth) },
        );
        match field.show(ui, &cx.profile, &mut page).filter(|_| self.ending.is_none()) {
            Some(rogue::Command::Provoke) if field.battle.kit().is_at_last_heart() => {
                self.menu = Some(Menu::Provoking)
            }
            Some(command) => cx.send(Command::Play(command)),
            None => {}
        }
        hud::reminders(ui, &cx.profile, page.below, Some(prize).filter(|_| stop(cx).is_none()), run.kit());
        self.shows_paths = field.shows_paths;
    }
}

fn stop(world: &World) -> Option<&'static Chapter> {
    world.open.rogue.as_ref()?.stop
}

fn board_title(board: u8) -> String {
    tr!("rogue-board-of", board = board, boards = Run::BOARDS)
}

impl Screen for RogueScreen {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn board(&self) -> Option<&Board> {
        self.field().map(|field| &field.board)
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let Some(Rogue { run, .. }) = &world.open.rogue else { return Vec::new() };
        let mut facts = vec![("depth", run.depth().to_string()), ("hearts", run.kit().hearts().to_string())];
        if let Some(Field { battle, lesson, .. }) = self.field() {
            let target = if battle.has_key() { battle.board().gate() } else { battle.board().key() };
            let squares = lesson.iter().filter_map(|command| match command {
                rogue::Command::Move(cell) => Some(cell.to_string()),
                _ => None,
            });
            facts.extend([("hero", battle.pawn().to_string()), ("target", target.to_string())]);
            facts.extend([
                ("board", battle.board().to_string()),
                ("route", squares.collect::<Vec<_>>().join(" ")),
            ]);
        }
        facts
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Rogue(event), Some(Rogue { run, .. })) = (event, &cx.open.rogue) else { return };
        self.ending = Some(match (event, &mut self.place) {
            (Event::Played(command, events), Some(Place::Board(field, ..))) => {
                return field.follow(ui, &cx.profile, *command, events);
            }
            (Event::Cleared(_, payout), _) if stop(cx).is_some() => Ending::stop(ui, cx, Some(payout)),
            (Event::Fell | Event::GaveUp, _) if stop(cx).is_some() => Ending::stop(ui, cx, None),
            (Event::Cleared(_, payout), _) if run.phase() == Phase::Promoted => {
                Ending::promotion(ui, Receipt::new(payout, &cx.profile))
            }
            (Event::Cleared(prize, payout), Some(Place::Board(field, ..))) => {
                Ending::prize(ui, Receipt::new(payout, &cx.profile), Prize::offered(*prize), field)
            }
            (Event::Fell, _) => Ending::fall(ui),
            (Event::GaveUp, _) => Ending::retreat(ui),
            (Event::Played(..) | Event::Cleared(..), _) => return,
        });
    }

    fn refused(&mut self, ui: &mut Ui, refusal: &Refusal) {
        if let Refusal::Rogue(refusal) = refusal {
            ui.play(Sound::Refuse);
            ui.toast(Tone::Info, super::refusal(*refusal));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(rogue @ Rogue { run, .. }) = &cx.open.rogue else { return };
        let current =
            self.place.take().filter(|place| !matches!(place, Place::Courtyard(yard) if yard.is_left(ui)));
        let mut place = current.unwrap_or_else(|| self.arrive(ui, &cx.profile, rogue));
        match &mut place {
            Place::Courtyard(yard) => self.show_courtyard(ui, cx, rogue, yard),
            Place::Board(field, depth, prize) => self.show_board(ui, cx, run, field, *depth, prize),
        }
        self.place = Some(place);
        let lifted = ui.progress(self.arrived, VEIL_SECONDS);
        ui.fill(ui.window(), 0.0, theme::BACKDROP_EDGE.alpha(0.6 * (1.0 - lifted)));
        self.menu = self.menu.filter(|_| self.ending.is_none()).and_then(|menu| menu.show(ui, cx, run.kit()));
        if self.ending.as_mut().is_some_and(|ending| ending.show(ui, cx, run)) {
            (self.place, self.ending) = (None, None);
        }
    }
}
