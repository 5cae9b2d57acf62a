//! The player's own mistakes, asked again: as a retry from the review, as due drills, or for practice.

mod challenge;
mod schedule;

use chess_core::rules::Move;

use super::desk::Desk;
use super::method;
use super::narrator::Narrator;
use super::note::Voice;
use super::reward::Reward;
use crate::app::{Context, Screen};
use crate::board::Board;
use crate::profile::Drill;
use crate::rewards::{self, Deed};
use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Button, Ui, icon, theme};
use challenge::{Challenge, Outcome};

const PRACTICE_DRILLS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Retry,
    Due,
    /// Ahead of time, so nothing is paid or rescheduled.
    Practice,
}

pub struct Drills {
    occasion: Occasion,
    /// All of this sitting's, of which `current` is on the board.
    drills: Vec<Drill>,
    current: usize,
    challenge: Challenge,
    /// Only the first answer counts.
    is_answered: bool,
    reward: Option<Reward>,
    voice: Voice,
}

/// Opens today's drills, or the latest ones for practice if none is due.
pub fn open(cx: &mut Context) {
    // A drill that cannot be read would stay due for ever.
    cx.profile.training.drills.retain(|drill| Challenge::new(drill, None).is_some());
    let training = &cx.profile.training;
    let due: Vec<Drill> =
        training.due_drills(cx.today()).into_iter().map(|index| training.drills[index].clone()).collect();
    if due.is_empty() {
        start(
            cx,
            Occasion::Practice,
            training.drills.iter().rev().take(PRACTICE_DRILLS).cloned().collect(),
            None,
            None,
        );
    } else {
        start(cx, Occasion::Due, due, None, None);
    }
}

pub fn retry(cx: &mut Context, drill: Drill, narrator: Narrator, first_try: Option<Move>) {
    start(cx, Occasion::Retry, vec![drill], Some(narrator), first_try);
}

fn start(
    cx: &mut Context,
    occasion: Occasion,
    drills: Vec<Drill>,
    narrator: Option<Narrator>,
    first_try: Option<Move>,
) {
    if let Some(mut challenge) = drills.first().and_then(|drill| Challenge::new(drill, narrator)) {
        first_try.into_iter().for_each(|mv| challenge.try_move(mv));
        cx.open(Drills {
            occasion,
            drills,
            current: 0,
            challenge,
            is_answered: false,
            reward: None,
            voice: Voice::default(),
        });
    }
}

impl Screen for Drills {
    fn name(&self) -> &'static str {
        "drill"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(outcome) = self.challenge.judge(ui, &mut cx.jobs) {
            self.record(cx, outcome);
        }
        let mut desk = Desk::of(ui, 0.0);
        self.header(ui, cx, desk.header);
        let mut view = self.challenge.easel.view(ui, &cx.profile, desk.board);
        self.challenge.decorate(&mut view);
        if self.challenge.is_asking() {
            self.challenge.easel.ask(ui, view);
        } else {
            self.challenge.easel.show(ui, view);
        }
        self.challenge.cross_out(ui);
        let note = self.challenge.note();
        let place = desk.cut_note(ui, &note, self.reward.as_mut());
        self.voice.show(ui, place, &note);
        if self.occasion != Occasion::Retry {
            schedule::show(ui, &mut desk.spare, self.drills[self.current].schedule(), cx.today());
        }
        method::show(ui, desk.spare);
        self.buttons(ui, cx, &mut desk);
        if let Some(mv) = self.challenge.easel.answer(ui, &cx.profile) {
            self.challenge.try_move(mv);
            ui.busy();
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.challenge.easel.chess.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        vec![("fen", self.challenge.easel.position.to_string()), ("note", self.voice.said.clone())]
    }
}

impl Drills {
    fn record(&mut self, cx: &mut Context, outcome: Outcome) {
        let (today, drill) = (cx.today(), &mut self.drills[self.current]);
        if std::mem::replace(&mut self.is_answered, true) || self.occasion != Occasion::Due {
            return;
        }
        let training = &mut cx.profile.training;
        training.count_drill_asked(today);
        let Some(saved) = training.drills.iter_mut().find(|saved| saved.line == drill.line) else { return };
        let mut schedule = saved.schedule();
        let is_new_stage = outcome == Outcome::Right && schedule.pass(today.0);
        if outcome == Outcome::Wrong {
            schedule.miss(today.0);
        }
        saved.reschedule(schedule);
        drill.reschedule(schedule);
        if is_new_stage {
            let ticket = cx.profile.take_ticket();
            let payout = rewards::pay(&mut cx.profile, ticket, &Deed::Drill, today);
            self.reward = Reward::of(payout, &cx.profile);
        }
    }

    fn header(&self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        let place = format!("{} of {}", self.current + 1, self.drills.len());
        let title = match self.occasion {
            Occasion::Retry => "Retry".to_owned(),
            Occasion::Due => format!("Drill {place}"),
            Occasion::Practice => format!("Practice {place}"),
        };
        let opponent = &self.drills[self.current].opponent;
        let subtitle =
            if opponent.is_empty() { String::new() } else { format!("From your game with {opponent}") };
        chrome::view_switch(ui, cx, &mut row);
        if chrome::subtitled_bar(ui, row, &title, &subtitle) {
            cx.back();
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Context, desk: &mut Desk) {
        if !self.challenge.is_over() {
            let is_ready = self.challenge.is_asking() && self.challenge.easel.is_still();
            let mut slots = desk.buttons.columns(2, theme::GAP);
            let mut offer = |button: Button| ui.button(slots.next().unwrap_or_default(), button);
            let may_hint = is_ready && !self.challenge.is_hinted();
            if offer(Button::tool("hint", "Hint", icon::BULB).letter('h').enabled(may_hint)) {
                self.challenge.hint();
                self.record(cx, Outcome::Wrong);
            }
            if offer(Button::tool("reveal", "Show the answer", icon::EYE).letter('s').enabled(is_ready)) {
                self.challenge.reveal();
                self.record(cx, Outcome::Wrong);
                ui.busy();
            }
            return;
        }
        let next = self.drills.get(self.current + 1);
        let label = match (next, self.occasion) {
            (Some(_), _) => "Next drill",
            (None, Occasion::Retry) => "Back to the review",
            (None, _) => "Done",
        };
        if ui.button(desk.buttons, Button::new("continue", label).primary().letter('n')) {
            let Some(challenge) = next.and_then(|drill| Challenge::new(drill, None)) else {
                return cx.back();
            };
            (self.challenge, self.is_answered, self.reward) = (challenge, false, None);
            self.current += 1;
        }
    }
}
