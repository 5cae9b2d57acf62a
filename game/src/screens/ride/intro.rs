//! The lobby: the rules, the high scores, and the choice of run.

use chess_core::ride::RunKind;
use chess_core::rules::Role;

use super::play::Riding;
use super::session::{self, Session, Slot};
use super::{rules, summary};
use crate::app::{Context, Screen};
use crate::screens::arcade::{self, Lobby};
use crate::ui::{Button, Ui, grouped, icon, theme};

const KINDS: [(RunKind, &str); 3] = [
    (RunKind::Gauntlet, "Three lives. Each level asks for more of its best possible score, from 30% to 90%."),
    (RunKind::Classic, "No lives to lose. Ride until you run out of moves, or retire with your score."),
    (RunKind::Daily, "Five levels, the same for everyone today. You get one try."),
];

pub struct Intro {
    chosen: usize,
    /// The unfinished run and Daily Ride.
    unfinished: Vec<Session>,
}

impl Intro {
    pub fn new(cx: &Context) -> Intro {
        let default = if cx.profile.ride.runs == 0 { RunKind::Classic } else { RunKind::Gauntlet };
        Intro::on(cx, Session::resume(cx, Slot::Run).map_or(default, |session| session.run.kind()))
    }

    pub fn on(cx: &Context, kind: RunKind) -> Intro {
        let unfinished =
            [Slot::Run, Slot::Daily].into_iter().filter_map(|slot| Session::resume(cx, slot)).collect();
        Intro { chosen: KINDS.iter().position(|row| row.0 == kind).unwrap_or(0), unfinished }
    }
}

impl Screen for Intro {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (kind, mut about) = KINDS[self.chosen];
        let in_slot =
            self.unfinished.iter().position(|session| Slot::of(session.run.kind()) == Slot::of(kind));
        let is_scored = kind == RunKind::Daily && in_slot.is_none() && !session::daily_is_open(cx);
        let daily = cx.profile.ride.daily.clone().filter(|_| is_scored);
        let record = match (kind, &daily) {
            (_, Some(daily)) => (grouped(daily.score), "Today's score"),
            (RunKind::Daily, None) => (summary::short_date(cx.today()), "Today's ride"),
            _ => (grouped(session::high_score(&cx.profile, kind)), "High score"),
        };
        if is_scored {
            about = "You have ridden today's five levels. New ones come at midnight.";
        } else if in_slot.is_some_and(|index| self.unfinished[index].run.kind() != kind) {
            about = "Another run is in progress. Finish it or retire from it to start this one.";
        }
        let lobby = Lobby {
            title: "Knight Ride",
            hero: Role::Knight,
            light: theme::GOLD,
            record,
            about,
            rules: rules::RULES,
        };
        let (tabs, start) = arcade::lobby(ui, cx, &lobby);
        self.chosen =
            ui.tabs(tabs, "kind", &["Gauntlet", "Classic", "Daily"], self.chosen).unwrap_or(self.chosen);

        if let Some(daily) = daily {
            if ui.button(start, Button::new("copy", "Copy my result").icon(icon::COPY).primary()) {
                summary::copy_result(ui, &daily);
            }
            return;
        }
        let label = in_slot.map_or("Ride".to_owned(), |index| {
            let session = &self.unfinished[index];
            format!("Resume {}, level {}", session::kind_name(session.run.kind()), session.level_count())
        });
        if ui.button(start, Button::new("start", &label).icon(icon::PLAY).primary()) {
            let session =
                in_slot.map_or_else(|| Session::begin(cx, kind), |index| self.unfinished.remove(index));
            cx.jump(Riding::new(session));
        }
    }
}
