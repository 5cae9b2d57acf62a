//! The lobby: the rules, the high scores, and the choice of run.

use assets::messages::{Message, number};
use assets::{message, tr};
use chess_core::ride::RunKind;
use chess_core::rules::Role;
use model::activities::ride::{Ride, Slot};
use model::{Start, World};

use super::{daily, kind_name, retire, rules};
use crate::context::Context;
use crate::parts::{arcade, words};
use crate::screen::Screen;
use crate::ui::{Answer, Button, Ui, icon, theme};

const KINDS: [(RunKind, Message, Message); 3] = [
    (RunKind::Gauntlet, message!("ride-gauntlet"), message!("ride-gauntlet-about")),
    (RunKind::Classic, message!("ride-classic"), message!("ride-classic-about")),
    (RunKind::Daily, message!("ride-daily-tab"), message!("ride-daily-about")),
];

pub struct Lobby {
    chosen: usize,
    /// The unfinished run and Daily Ride.
    unfinished: Vec<Ride>,
    asks_to_replace: bool,
}

impl Lobby {
    /// It opens on the kind of run that the player has come from, or else has left unfinished.
    pub fn new(world: &World) -> Lobby {
        let unfinished: Vec<Ride> =
            [Slot::Run, Slot::Daily].into_iter().filter_map(|slot| Ride::resume(world, slot)).collect();
        let default = if world.profile.ride.runs == 0 { RunKind::Classic } else { RunKind::Gauntlet };
        let kind = world.open.ride.as_ref().or(unfinished.first()).map_or(default, |ride| ride.run.kind());
        Lobby {
            chosen: KINDS.iter().position(|row| row.0 == kind).unwrap_or(0),
            unfinished,
            asks_to_replace: false,
        }
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let (kind, _, about) = KINDS[self.chosen];
        let waiting = self.unfinished.iter().find(|ride| Slot::of(ride.run.kind()) == Slot::of(kind));
        let scored = cx.profile.ride.daily_of(cx.today()).filter(|_| kind == RunKind::Daily);
        let record = match (kind, scored) {
            (_, Some(scored)) => (number(scored.score), tr!("ride-todays-score")),
            (RunKind::Daily, None) => (words::short_date(cx.today()), tr!("ride-todays-ride")),
            _ => (number(cx.profile.ride.high_score(kind)), tr!("ride-high-score")),
        };
        let old = waiting.filter(|ride| ride.is_of_another_day(cx));
        let about = match (scored, old) {
            (Some(scored), _) => daily::spent(scored),
            (_, Some(old)) => tr!("ride-other-day", date = words::short_date(old.day)),
            _ if waiting.is_some_and(|ride| ride.run.kind() != kind) => tr!("ride-other-run"),
            _ => about.text(),
        };
        let lobby = arcade::Lobby {
            title: tr!("ride-title"),
            hero: Role::Knight,
            light: theme::GOLD,
            record,
            about,
            rules: rules::RULES,
        };
        let (tabs, start) = arcade::lobby(ui, cx, &lobby);
        self.chosen =
            ui.tabs(tabs, "kind", &KINDS.map(|row| row.1.text()), self.chosen).unwrap_or(self.chosen);

        let resume = match (old, waiting) {
            (Some(old), _) => {
                Button::new("resume", tr!("ride-finish-old", date = words::short_date(old.day)))
            }
            (_, Some(ride)) => Button::new(
                "start",
                tr!("ride-resume", kind = kind_name(ride.run.kind()), level = ride.level_count()),
            )
            .icon(icon::PLAY)
            .primary(),
            (None, None) => Button::new("resume", "").shown(false),
        };
        let new = match (scored, old) {
            (Some(_), _) => daily::copy_button(),
            (_, Some(_)) => Button::new("start", tr!("ride-start-today")),
            (None, None) => Button::new("start", tr!("ride-start")).icon(icon::PLAY),
        };
        match (ui.toolbar(start, [resume, new.primary().shown(waiting.is_none() || old.is_some())]), scored) {
            ([true, _], _) => cx.start(Start::ResumeRide(Slot::of(kind))),
            ([_, true], Some(scored)) => daily::copy_result(ui, scored),
            ([_, true], None) if old.is_some() => self.asks_to_replace = true,
            ([_, true], None) => cx.start(Start::Ride(kind)),
            _ => {}
        }
        if let Some(answer) =
            old.filter(|_| self.asks_to_replace).and_then(|old| retire::ask_to_replace(ui, old))
        {
            self.asks_to_replace = false;
            if answer == Answer::Yes {
                cx.start(Start::Ride(RunKind::Daily));
            }
        }
    }
}
