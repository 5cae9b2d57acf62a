//! The dialog that agrees a match's colour and clock.

use assets::{cast, tr};
use chess_core::bot::{Bot, Style};
use chess_core::rules::{Color, Position};
use model::activities::analysis::Board;
use model::activities::play::{CONTROLS, Clock, Opponent, Session, Setup, Terms};
use model::profile::Profile;
use model::{Start, rewards};

use crate::context::Context;
use crate::parts::{outfit, ways, words};
use crate::scene::Rect;
use crate::ui::{Answer, Button, Dialog, Question, Text, Ui, icon, theme};

const SIDES: [Option<Color>; 3] = [Some(Color::White), None, Some(Color::Black)];
/// Keeps Play below the place where "Give it up" may then appear.
const LEAST_HEIGHT: f32 = 232.0;

pub struct Proposal {
    opponent: Opponent,
    position: Option<Position>,
    side: usize,
    /// 0 for none, and then one more than an index into `CONTROLS`.
    clock: usize,
    /// The player is being asked whether to give up the match in progress.
    is_confirming: bool,
}

impl Proposal {
    pub fn new(opponent: Opponent, position: Option<Position>) -> Proposal {
        let side = if position.as_ref().map(Position::turn) == Some(Color::Black) { 2 } else { 0 };
        Proposal { opponent, position, side, clock: 0, is_confirming: false }
    }

    /// Returns true when it is closed.
    pub fn show(&mut self, ui: &mut Ui, cx: &Context) -> bool {
        if self.is_confirming {
            let answer = ui.ask(&Question {
                title: tr!("ladder-give-up-title"),
                body: tr!("ladder-give-up-text"),
                confirm: tr!("ladder-give-up"),
                cancel: tr!("keep-it"),
                destructive: true,
            });
            if answer == Some(Answer::Yes) {
                self.start(cx);
            }
            return answer.is_some();
        }
        let (title, mut starts) =
            (self.opponent.bot().map_or_else(|| tr!("match-two-players"), cast::name), false);
        let position = self.position.clone();
        let is_closed = ui.sheet(
            Dialog::titled(title, 380.0).at_least(LEAST_HEIGHT),
            |ui, column| self.terms(ui, &cx.profile, column),
            |ui, column| {
                let analyse = Button::new("analyse", tr!("puzzle-analyse"))
                    .icon(icon::SEARCH)
                    .shown(position.is_some());
                let [analyses, plays] = ui.buttons(
                    column,
                    56.0,
                    [analyse, Button::new("start", tr!("play")).icon(icon::PLAY).primary()],
                );
                if let Some(position) = position.as_ref().filter(|_| analyses) {
                    ways::analyse(cx, Board::with_line(position, &[]));
                }
                starts = plays;
            },
        );
        match starts.then(|| Session::worth_keeping(cx)) {
            // A match that has ended, but was left before it paid, comes first.
            Some(Some(session)) if session.mover().is_none() => cx.start(Start::NextMatch),
            Some(Some(_)) => self.is_confirming = true,
            Some(None) => self.start(cx),
            None => {}
        }
        is_closed
    }

    fn terms(&mut self, ui: &mut Ui, profile: &Profile, column: &mut Rect) {
        if let Some(bot) = self.opponent.bot().filter(|_| !ui.is_short()) {
            introduce(ui, column, bot);
        }
        let sides = [words::side(Color::White), tr!("ladder-random"), words::side(Color::Black)];
        let row = named_row(ui, column, tr!("ladder-play-as"));
        self.side = ui.tabs(row, "side", &sides, self.side).unwrap_or(self.side);
        let controls = CONTROLS
            .map(|(minutes, seconds)| tr!("ladder-time-control", minutes = minutes, seconds = seconds));
        let clocks: Vec<String> = [tr!("ladder-no-clock")].into_iter().chain(controls).collect();
        let row = named_row(ui, column, tr!("ladder-clock"));
        self.clock = ui.tabs(row, "clock", &clocks, self.clock).unwrap_or(self.clock);

        let paying = self.opponent.bot().filter(|_| self.position.is_none());
        let (emblem, note) = match paying.map(|bot| (bot, rewards::first_win_bonus(profile, bot.level))) {
            None => (None, tr!("ladder-friendly")),
            Some((_, Some(gems))) => (Some((icon::GEM, theme::GEM)), tr!("ladder-first-win", gems = gems)),
            Some((bot, None)) if rewards::is_easy_opponent(&profile.ladder, bot.level, false) => {
                (None, tr!("ladder-easy"))
            }
            Some(_) => (Some((icon::CROWN, theme::GOLD)), tr!("ladder-three-crowns")),
        };
        let style = Text::CAPTION.quiet();
        match emblem.filter(|_| style.width(&note) + 24.0 <= column.w) {
            Some(emblem) => {
                _ = ui.labelled_icon(column.cut_top(style.line_height()), 0.5, emblem, note, style)
            }
            None => ui.flow(column, note, style.centred()),
        }
    }

    fn start(&self, cx: &Context) {
        let clock = self.clock.checked_sub(1).map(|index| Clock::new(CONTROLS[index]));
        let setup = self.position.clone().map_or(Setup::Usual, Setup::From);
        cx.start(Start::Match(Terms { opponent: self.opponent, side: SIDES[self.side], clock, setup }));
    }
}

/// Cuts a row off `column`, names it at the left, and returns the room for its tabs.
fn named_row(ui: &mut Ui, column: &mut Rect, name: String) -> Rect {
    let mut row = column.cut_top(44.0 + theme::GAP).cut_top(44.0);
    ui.text(row.cut_left(56.0), name, Text::CAPTION.quiet());
    row
}

fn introduce(ui: &mut Ui, column: &mut Rect, bot: &Bot) {
    let style = match bot.style {
        Style::Eager => tr!("style-eager"),
        Style::Reckless => tr!("style-reckless"),
        Style::Greedy => tr!("style-greedy"),
        Style::Attacking => tr!("style-attacking"),
        Style::Solid => tr!("style-solid"),
        Style::Simplifying => tr!("style-simplifying"),
        Style::Tricky => tr!("style-tricky"),
        Style::Universal => tr!("style-universal"),
    };
    let about = words::facts([tr!("ladder-rating-about", rating = bot.rating), style]);
    ui.row(column, 88.0, |ui, row| {
        ui.portrait(row.cut_left(88.0).limited(88.0, 88.0), outfit::face(bot));
        row.cut_left(12.0);
        ui.two_lines(*row, (&about, Text::CAPTION.bold().quiet()), (cast::line(bot), Text::BODY));
    });
    column.cut_top(theme::PAD);
}
