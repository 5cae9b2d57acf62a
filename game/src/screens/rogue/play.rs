//! A run: courtyard, board, prize, and round again.

use chess_core::rogue::{Command, Event, Phase, Refusal, Run};

use super::boons::Prize;
use super::courtyard::Courtyard;
use super::dealer::{self, Deal};
use super::field::Field;
use super::hud;
use super::menu::Menu;
use super::result::Ending;
use super::session::{Outcome, Session};
use crate::app::{Context, Screen};
use crate::board::Board;
use crate::scene::Rect;
use crate::screens::arcade::{Layout, Prefetch};
use crate::screens::chrome;
use crate::screens::payout::Receipt;
use crate::sound::Sound;
use crate::ui::{Button, Moment, Tone, Ui, icon, theme};

/// The courtyard gives way to the board under this much darkness.
const VEIL_SECONDS: f32 = 0.3;

enum Place {
    Courtyard(Courtyard),
    /// With the board's number and its prize, which the run forgets as soon as the board is cleared.
    Board(Box<Field>, u8, Prize),
}

pub struct Crossing {
    session: Session,
    dealer: Prefetch<Deal>,
    /// `None` until the first pass.
    place: Option<Place>,
    arrived: Moment,
    ending: Option<Ending>,
    menu: Menu,
    shows_paths: bool,
}

impl Crossing {
    pub fn new(session: Session) -> Crossing {
        let (dealer, arrived) = (Prefetch::default(), Moment::LONG_AGO);
        Crossing {
            session,
            dealer,
            place: None,
            arrived,
            ending: None,
            menu: Menu::Closed,
            shows_paths: false,
        }
    }

    fn field(&self) -> Option<&Field> {
        match &self.place {
            Some(Place::Board(field, ..)) => Some(field),
            _ => None,
        }
    }

    /// The place where the run now stands.
    fn arrive(&mut self, ui: &mut Ui, cx: &Context) -> Place {
        let run = &self.session.run;
        self.arrived = ui.now();
        let Some((battle, (offer, side))) = run.battle().zip(run.entered()) else {
            ui.announce(format!("The courtyard before board {}.", run.depth()));
            return Place::Courtyard(Courtyard::new());
        };
        let mut field = Field::new(ui, battle.clone(), offer.par());
        field.shows_paths = self.shows_paths;
        // A first board is small enough to solve within a frame.
        if run.depth() == 1 && cx.profile.rogue.most_boards == 0 && battle.turns() == 0 {
            field.lesson = offer.board().solve().unwrap_or_default();
        }
        Place::Board(Box::new(field), run.depth(), Prize::offered(run.prize(side)))
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect, title: &str) {
        if chrome::tool(ui, &mut row, Button::icon_only("menu", "Boons and rules", icon::MENU).letter('m')) {
            self.menu = Menu::Open;
        }
        chrome::view_switch(ui, cx, &mut row);
        if chrome::subtitled_bar(ui, row, title, &format!("Rogue Pawn · tier {}", self.session.run.rank())) {
            cx.home();
        }
    }

    fn show_courtyard(&mut self, ui: &mut Ui, cx: &mut Context, yard: &mut Courtyard) {
        if yard.offers.is_none() {
            let deal = Deal::of(&self.session.run, self.session.run.depth());
            yard.offers = dealer::take_offers(&mut self.dealer, &mut cx.jobs, deal);
        }
        let mut page = chrome::page(ui, 1500.0);
        let header = page.cut_top(chrome::HEADER);
        let status = if ui.is_portrait() {
            page.cut_top(48.0)
        } else {
            header
                .limited(340.0_f32.min(header.w - 380.0).max(250.0), 44.0)
                .shifted(30.0 * f32::from(ui.is_short()), 0.0)
        };
        let run = &self.session.run;
        let stepped = yard.show(ui, &cx.profile, run, page, Layout::of(ui).board);
        hud::status(ui, status, run.kit(), run.cleared());
        let title = format!("Board {} of {}", run.depth(), Run::BOARDS);
        self.header(ui, cx, header, &title);
        if let Some((side, offers)) = stepped.zip(yard.offers.as_ref()) {
            self.session.enter(cx, &offers[side as usize], side);
        }
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &mut Context, field: &mut Field, depth: u8, prize: &Prize) {
        if depth < Run::BOARDS {
            self.dealer.prepare(&mut cx.jobs, Deal::of(&self.session.run, depth + 1));
        }
        let (layout, run) = (Layout::of(ui), &self.session.run);
        hud::status(ui, layout.goal, run.kit(), run.cleared());
        hud::reminders(ui, &cx.profile, layout.spare, prize, run.kit());
        let title = if depth == Run::BOARDS {
            "The queen's board".to_owned()
        } else {
            format!("Board {depth} of {}", Run::BOARDS)
        };
        self.header(ui, cx, layout.header, &title);
        match field.show(ui, &cx.profile, &layout).filter(|_| self.ending.is_none()) {
            Some(Command::Provoke) if field.battle.kit().is_at_last_heart() => {
                self.menu = Menu::AskingToProvoke
            }
            Some(command) => self.carry_out(ui, cx, field, command),
            None => {}
        }
        self.shows_paths = field.shows_paths;
    }

    fn show_menu(&mut self, ui: &mut Ui, cx: &mut Context, place: &mut Place) {
        self.menu = self.menu.show(ui, &cx.profile, self.session.run.kit());
        match (self.menu, place) {
            (Menu::GaveUp, _) => {
                self.session.end(cx);
                self.ending = Some(Ending::retreat(ui));
            }
            (Menu::Provoked, Place::Board(field, ..)) => self.carry_out(ui, cx, field, Command::Provoke),
            _ => {}
        }
    }

    fn carry_out(&mut self, ui: &mut Ui, cx: &mut Context, field: &mut Field, command: Command) {
        let prize = self.session.run.entered().and_then(|(_, side)| self.session.run.prize(side));
        let Outcome { events, payout } = match self.session.play(cx, command) {
            Ok(outcome) => outcome,
            Err(refusal) => {
                ui.play(Sound::Refuse);
                let how = "The pawn steps one square straight, or captures one diagonally.";
                return ui.toast(
                    Tone::Info,
                    if refusal == Refusal::OutOfReach { how.to_owned() } else { format!("{refusal}.") },
                );
            }
        };
        field.follow(ui, &cx.profile, command, &events);
        self.ending = match payout.map(|payout| Receipt::new(payout, &cx.profile)) {
            Some(receipt) if self.session.run.phase() == Phase::Promoted => {
                Some(Ending::promotion(ui, receipt))
            }
            Some(receipt) => Some(Ending::prize(ui, receipt, Prize::offered(prize), field, &events)),
            None => events.contains(&Event::Fell).then(|| Ending::fall(ui)),
        };
    }
}

impl Screen for Crossing {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn is_activity(&self) -> bool {
        true
    }

    fn board(&self) -> Option<&Board> {
        self.field().map(|field| &field.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let run = &self.session.run;
        let mut facts = vec![("depth", run.depth().to_string()), ("hearts", run.kit().hearts().to_string())];
        if let Some(Field { battle, lesson, .. }) = self.field() {
            let target = if battle.has_key() { battle.board().gate() } else { battle.board().key() };
            let squares = lesson.iter().filter_map(|command| match command {
                Command::Move(cell) => Some(cell.to_string()),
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

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let current =
            self.place.take().filter(|place| !matches!(place, Place::Courtyard(yard) if yard.is_left(ui)));
        let mut place = current.unwrap_or_else(|| self.arrive(ui, cx));
        match &mut place {
            Place::Courtyard(yard) => self.show_courtyard(ui, cx, yard),
            Place::Board(field, depth, prize) => self.show_board(ui, cx, field, *depth, prize),
        }
        let lifted = ui.progress(self.arrived, VEIL_SECONDS);
        ui.fill(ui.window(), 0.0, theme::BACKDROP_EDGE.alpha(0.6 * (1.0 - lifted)));
        if self.ending.is_none() {
            self.show_menu(ui, cx, &mut place);
        }
        self.place = Some(place);

        if self.ending.as_mut().is_some_and(|ending| ending.show(ui, cx, &self.session.run)) {
            (self.place, self.ending, self.menu) = (None, None, Menu::Closed);
        }
    }
}
