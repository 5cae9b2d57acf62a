//! The dialog that agrees a match's colour, clock and coaching.

use assets::{cast, tr};
use chess_core::bot::{Bot, RATINGS};
use chess_core::rules::{Color, Position};
use model::activities::analysis::Board;
use model::activities::play::{CONTROLS, Clock, Opponent, Session, Setup, Terms};
use model::profile::{Profile, Settings};
use model::{Command, Start, rewards};

use crate::context::Context;
use crate::parts::{habits, ways, words};
use crate::scene::Rect;
use crate::ui::{Answer, Button, Dialog, Question, Text, Ui, Widget, icon, theme};

const SIDES: [Option<Color>; 3] = [Some(Color::White), None, Some(Color::Black)];
/// Keeps Play below the place where "Give it up" may then appear.
const LEAST_HEIGHT: f32 = 232.0;
/// The slider's rating moves by this much.
const STEP: u16 = 50;

pub struct Proposal {
    opponent: Opponent,
    position: Option<Position>,
    side: usize,
    /// 0 for none, and then one more than an index into `CONTROLS`.
    clock: usize,
    is_coached: bool,
    /// The player is being asked whether to give up the match in progress.
    is_confirming: bool,
}

impl Proposal {
    pub fn new(profile: &Profile, opponent: Opponent, position: Option<Position>) -> Proposal {
        let side = if position.as_ref().map(Position::turn) == Some(Color::Black) { 2 } else { 0 };
        Proposal {
            opponent,
            position,
            side,
            clock: 0,
            is_coached: profile.wants_coach(),
            is_confirming: false,
        }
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
        if let Some(bot) = self.opponent.bot() {
            if !ui.is_short() {
                introduce(ui, column, bot);
            }
            match bot.habits {
                Some(habits) => habits::show(ui, column, habits),
                None if bot.is_echo() => {}
                None => self.opponent = Opponent::Bot(Bot::dial(choose_rating(ui, column, bot.rating))),
            }
        }
        let sides = [words::side(Color::White), tr!("ladder-random"), words::side(Color::Black)];
        let row = named_row(ui, column, tr!("ladder-play-as"));
        self.side = ui.tabs(row, "side", &sides, self.side).unwrap_or(self.side);
        let controls = CONTROLS
            .map(|(minutes, seconds)| tr!("ladder-time-control", minutes = minutes, seconds = seconds));
        let clocks: Vec<String> = [tr!("ladder-no-clock")].into_iter().chain(controls).collect();
        let row = named_row(ui, column, tr!("ladder-clock"));
        self.clock = ui.tabs(row, "clock", &clocks, self.clock).unwrap_or(self.clock);

        if self.opponent.bot().is_some() {
            column.cut_top(-theme::GAP);
            ui.switch(
                column,
                "coached",
                [tr!("ladder-coached"), tr!("ladder-coached-detail")],
                &mut self.is_coached,
            );
            column.cut_top(4.0);
        }

        let paying = self.opponent.bot().filter(|_| self.position.is_none());
        let (emblem, note) = match paying.map(|bot| (bot, rewards::first_win_bonus(profile, bot))) {
            None => (None, tr!("ladder-friendly")),
            Some((_, Some(gems))) => (Some((icon::GEM, theme::GEM)), tr!("ladder-first-win", gems = gems)),
            Some((bot, None)) if rewards::is_easy_opponent(profile, bot, false) => (None, tr!("ladder-easy")),
            Some((bot, None)) if bot.is_character() => {
                (Some((icon::CROWN, theme::GOLD)), tr!("ladder-three-crowns"))
            }
            Some(_) => (None, tr!("ladder-no-crowns")),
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
        let setup = self.position.clone().map(Box::new).map_or(Setup::Usual, Setup::From);
        let is_coached = self.is_coached;
        if is_coached != cx.profile.wants_coach() {
            cx.send(Command::Configure(Settings {
                coached: Some(is_coached),
                ..cx.profile.settings.clone()
            }));
        }
        cx.start(Start::Match(Terms {
            opponent: self.opponent,
            side: SIDES[self.side],
            clock,
            setup,
            is_coached,
        }));
    }
}

/// Cuts a row off `column`, names it at the left, and returns the room for its tabs.
fn named_row(ui: &mut Ui, column: &mut Rect, name: String) -> Rect {
    let mut row = column.cut_top(44.0 + theme::GAP).cut_top(44.0);
    ui.text(row.cut_left(56.0), name, Text::CAPTION.quiet());
    row
}

fn choose_rating(ui: &mut Ui, column: &mut Rect, rating: u16) -> u16 {
    let (mut row, lowest) = (column.cut_top(44.0 + theme::GAP).cut_top(44.0), *RATINGS.start());
    if ui.is_short() {
        ui.text(row.cut_left(56.0), tr!("rating", rating = rating), Text::BODY.bold());
    }
    let less =
        Button::icon_only("weaker", tr!("ladder-weaker"), icon::BACK).repeats().enabled(rating > lowest);
    let more = Button::icon_only("stronger", tr!("ladder-stronger"), icon::FORWARD)
        .repeats()
        .enabled(rating < *RATINGS.end());
    let (less, more) = (ui.button(row.cut_left(44.0), less), ui.button(row.cut_right(44.0), more));
    let steps = f32::from((RATINGS.end() - lowest) / STEP);
    let mut place = f32::from((rating - lowest) / STEP) / steps;
    ui.slider(Widget::new("strength", tr!("ladder-strength"), row.inset_xy(4.0, 0.0)), &mut place);
    lowest + (place * steps).round() as u16 * STEP + STEP * u16::from(more) - STEP * u16::from(less)
}

fn introduce(ui: &mut Ui, column: &mut Rect, bot: Bot) {
    let about = tr!("ladder-rating-about", rating = bot.rating);
    let (about_style, line_style) = match bot.is_character() || bot.is_echo() {
        true => (Text::CAPTION.bold().quiet(), Text::BODY),
        false => (Text::HEADING.color(theme::GOLD), Text::CAPTION.quiet()),
    };
    ui.row(column, 88.0, |ui, row| {
        ui.character(row.cut_left(72.0).limited(72.0, 88.0), cast::look(bot), crate::ui::Act::Bows, 0);
        row.cut_left(12.0);
        ui.two_lines(*row, (&about, about_style), (cast::line(bot), line_style));
    });
    column.cut_top(theme::GAP);
}
