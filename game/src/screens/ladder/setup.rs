//! The dialog that agrees a match's colour and clock.

use chess_core::bot::Bot;
use chess_core::rules::{Color, Position};

use crate::app::Context;
use crate::rewards;
use crate::scene::Rect;
use crate::screens::outfit;
use crate::screens::play::{CONTROLS, Clock, Match, Session, Start, Terms};
use crate::ui::{Answer, Button, Question, Text, Ui, icon, theme};

const SIDES: [Option<Color>; 3] = [Some(Color::White), None, Some(Color::Black)];
const ROW: f32 = 44.0 + theme::GAP;
/// Keeps Play below the place where "Give it up" may then appear.
const CLEARANCE: f32 = 40.0;

pub struct Setup {
    /// 0 for two players.
    level: u8,
    position: Option<Position>,
    side: usize,
    /// 0 for none, and then one more than an index into `CONTROLS`.
    clock: usize,
    /// The player is being asked whether to give up the match in progress.
    confirming: bool,
}

impl Setup {
    pub fn new(level: u8, position: Option<Position>) -> Setup {
        let to_move = position.as_ref().map(Position::turn);
        Setup {
            level,
            position,
            side: if to_move == Some(Color::Black) { 2 } else { 0 },
            clock: 0,
            confirming: false,
        }
    }

    /// Returns true when it is closed.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        if self.confirming {
            let body = "You have a match in progress. If you start another, it ends unpaid.";
            let answer = ui.ask(&Question {
                title: "Give up your match?",
                body,
                confirm: "Give it up",
                cancel: "Keep it",
                destructive: true,
            });
            if answer == Some(Answer::Yes) {
                self.start(cx);
            }
            return answer.is_some();
        }
        let bot = Bot::at(self.level);
        let introduction: f32 = if bot.is_some() && !ui.is_short() { 104.0 } else { 0.0 };
        let (mut body, closed) = ui.dialog(
            bot.map_or("Two players", |bot| bot.name),
            380.0,
            introduction.max(CLEARANCE) + 2.0 * ROW + 32.0 + 56.0,
        );
        if let Some(bot) = bot.filter(|_| introduction > 0.0) {
            introduce(ui, body.cut_top(introduction), bot);
        }
        let side_row = named_row(ui, &mut body, "Play as");
        self.side = ui.tabs(side_row, "side", &["White", "Random", "Black"], self.side).unwrap_or(self.side);
        let controls = CONTROLS.map(|(minutes, seconds)| format!("{minutes}+{seconds}"));
        let clocks: Vec<&str> = ["Off"].into_iter().chain(controls.iter().map(String::as_str)).collect();
        let clock_row = named_row(ui, &mut body, "Clock");
        self.clock = ui.tabs(clock_row, "clock", &clocks, self.clock).unwrap_or(self.clock);

        let (note, style) = (body.cut_top(24.0), Text::CAPTION.quiet());
        match (bot.filter(|_| self.position.is_none()), rewards::first_win_bonus(&cx.profile, self.level)) {
            (None, _) => ui.text(note, "A friendly game, with no gems or quests.", style.centred()),
            (_, Some(bonus)) => ui.labelled_icon(
                note,
                0.5,
                (icon::GEM, theme::GEM),
                &format!("{} extra gems for your first win", bonus.0),
                style,
            ),
            _ if rewards::is_easy_opponent(&cx.profile.ladder, self.level, false) => {
                ui.text(note, "You have beaten far stronger bots, so this pays less.", style.centred())
            }
            (_, None) => ui.labelled_icon(
                note,
                0.5,
                (icon::CROWN, theme::GOLD),
                "Win with no help for three crowns",
                style,
            ),
        };
        if ui.button(body.cut_bottom(56.0), Button::new("start", "Play").icon(icon::PLAY).primary()) {
            match Session::worth_keeping(cx) {
                // A match that has ended, but was left before it paid, comes first.
                Some(session) if session.mover().is_none() => cx.jump(Match::new(cx, session)),
                Some(_) => self.confirming = true,
                None => self.start(cx),
            }
        }
        closed
    }

    fn start(&self, cx: &mut Context) {
        let clock = self.clock.checked_sub(1).map(|index| Clock::new(CONTROLS[index]));
        Match::start(
            cx,
            &Terms {
                level: self.level,
                side: SIDES[self.side],
                clock,
                start: self.position.clone().map_or(Start::Usual, Start::From),
            },
        );
    }
}

/// Cuts a row off `body`, names it at the left, and returns the room for its tabs.
fn named_row(ui: &mut Ui, body: &mut Rect, name: &str) -> Rect {
    let mut row = body.cut_top(ROW).cut_top(44.0);
    ui.text(row.cut_left(56.0), name, Text::CAPTION.quiet());
    row
}

fn introduce(ui: &mut Ui, mut rect: Rect, bot: &Bot) {
    rect.cut_bottom(theme::PAD);
    ui.portrait(rect.cut_left(rect.h), outfit::face(bot));
    rect.cut_left(12.0);
    ui.text(
        rect.cut_top(22.0),
        &format!("Rating about {} · {}", bot.rating, bot.style),
        Text::CAPTION.bold().quiet(),
    );
    ui.paragraph(rect, bot.character, Text::BODY);
}
