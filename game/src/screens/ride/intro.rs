//! The lobby: the rules, the high scores, and the choice of run.

use chess_core::ride::RunKind;
use chess_core::rules::Role;

use super::play::Riding;
use super::session::{self, Session, Slot};
use super::{daily, retire, rules};
use crate::app::{Context, Screen};
use crate::scene::Rect;
use crate::screens::arcade::{self, Lobby};
use crate::ui::{Answer, Button, Ui, grouped, icon, theme};

const KINDS: [(RunKind, &str); 3] = [
    (RunKind::Gauntlet, "Three lives. Each level asks for more of its best possible score, from 30% to 90%."),
    (RunKind::Classic, "No lives to lose. Ride until you run out of moves, or retire with your score."),
    (RunKind::Daily, "Five levels, the same for everyone today. You get one try."),
];

pub struct Intro {
    chosen: usize,
    /// The unfinished run and Daily Ride.
    unfinished: Vec<Session>,
    asks_to_replace: bool,
}

impl Intro {
    pub fn new(cx: &Context) -> Intro {
        let default = if cx.profile.ride.runs == 0 { RunKind::Classic } else { RunKind::Gauntlet };
        Intro::on(cx, unfinished(cx).first().map_or(default, |session| session.run.kind()))
    }

    pub fn on(cx: &Context, kind: RunKind) -> Intro {
        let chosen = KINDS.iter().position(|row| row.0 == kind).unwrap_or(0);
        Intro { chosen, unfinished: unfinished(cx), asks_to_replace: false }
    }

    /// The figure beside the knight with its name, and the words under the tabs.
    fn describe(&self, cx: &Context, waiting: Option<&Session>) -> ((String, &'static str), String) {
        let (kind, about) = KINDS[self.chosen];
        let scored = cx.profile.ride.daily_of(cx.today()).filter(|_| kind == RunKind::Daily);
        let record = match (kind, scored) {
            (_, Some(scored)) => (grouped(scored.score), "Today's score"),
            (RunKind::Daily, None) => (daily::short_date(cx.today()), "Today's ride"),
            _ => (grouped(session::high_score(&cx.profile, kind)), "High score"),
        };
        let about = match (scored, waiting) {
            (Some(scored), _) => daily::spent(scored),
            (_, Some(other)) if other.is_of_another_day(cx) => {
                format!(
                    "Your ride of {} is unfinished. Today has five new levels.",
                    daily::short_date(other.day)
                )
            }
            (_, Some(other)) if other.run.kind() != kind => {
                "Another run is in progress. Finish it or retire from it to start this one.".to_owned()
            }
            _ => about.to_owned(),
        };
        (record, about)
    }

    /// The two choices while the Daily Ride at `index` is of another day.
    fn show_both_days(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect, index: usize) {
        let (half, date) = ((row.w - theme::GAP) / 2.0, daily::short_date(self.unfinished[index].day));
        if ui.button(row.cut_left(half), Button::new("resume", &format!("Finish {date}"))) {
            return cx.jump(Riding::new(self.unfinished.remove(index)));
        }
        let place = row.cut_right(half);
        if !show_result(ui, cx, place) {
            self.asks_to_replace |= ui.button(place, Button::new("start", "Ride today's").primary());
        }
        if self.asks_to_replace
            && let Some(answer) = retire::ask_to_replace(ui, &self.unfinished[index])
        {
            self.asks_to_replace = false;
            if answer == Answer::Yes {
                self.unfinished.remove(index).end(cx);
                begin(cx, RunKind::Daily);
            }
        }
    }
}

fn unfinished(cx: &Context) -> Vec<Session> {
    [Slot::Run, Slot::Daily].into_iter().filter_map(|slot| Session::resume(cx, slot)).collect()
}

fn begin(cx: &mut Context, kind: RunKind) {
    let session = Session::begin(cx, kind);
    cx.jump(Riding::new(session));
}

/// The button that copies today's result. Returns false if there is none yet.
fn show_result(ui: &mut Ui, cx: &Context, rect: Rect) -> bool {
    let Some(scored) = cx.profile.ride.daily_of(cx.today()) else { return false };
    if ui.button(rect, Button::new("copy", "Copy result").icon(icon::COPY).primary()) {
        daily::copy_result(ui, scored);
    }
    true
}

impl Screen for Intro {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let kind = KINDS[self.chosen].0;
        let in_slot =
            self.unfinished.iter().position(|session| Slot::of(session.run.kind()) == Slot::of(kind));
        let (record, about) = self.describe(cx, in_slot.map(|index| &self.unfinished[index]));
        let lobby = Lobby {
            title: "Knight Ride",
            hero: Role::Knight,
            light: theme::GOLD,
            record,
            about: &about,
            rules: rules::RULES,
        };
        let (tabs, start) = arcade::lobby(ui, cx, &lobby);
        self.chosen =
            ui.tabs(tabs, "kind", &["Gauntlet", "Classic", "Daily"], self.chosen).unwrap_or(self.chosen);

        let starts = |ui: &mut Ui, label: &str| {
            ui.button(start, Button::new("start", label).icon(icon::PLAY).primary())
        };
        match in_slot {
            Some(index) if self.unfinished[index].is_of_another_day(cx) => {
                self.show_both_days(ui, cx, start, index)
            }
            Some(index) => {
                let session = &self.unfinished[index];
                let name = session::kind_name(session.run.kind());
                if starts(ui, &format!("Resume {name}, level {}", session.level_count())) {
                    cx.jump(Riding::new(self.unfinished.remove(index)));
                }
            }
            None if kind == RunKind::Daily && show_result(ui, cx, start) => {}
            None if starts(ui, "Ride") => begin(cx, kind),
            None => {}
        }
    }
}
