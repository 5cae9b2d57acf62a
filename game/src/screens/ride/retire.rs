//! The question before a run is closed.

use assets::tr;
use chess_core::ride::RunKind;
use model::activities::ride::{Command, DAILY_LEVELS, Ride};

use crate::context::Context;
use crate::parts::words;
use crate::ui::{Answer, Question, Ui};

/// Returns true once it is answered.
pub fn ask(ui: &mut Ui, cx: &Context, ride: &Ride) -> bool {
    let (score, done, levels) = (ride.run.score(), ride.run.verdicts().len(), DAILY_LEVELS);
    let body = match ride.run.kind() {
        _ if ride.is_of_another_day(cx) => tr!(
            "ride-retire-old",
            done = done,
            levels = levels,
            score = score,
            date = words::short_date(ride.day)
        ),
        RunKind::Daily => tr!("ride-retire-daily", done = done, levels = levels, score = score),
        RunKind::Gauntlet | RunKind::Classic => tr!("ride-retire-run", score = score),
    };
    let answer = ui.ask(&Question {
        title: tr!("ride-retire-title"),
        body,
        confirm: tr!("ride-retire"),
        cancel: tr!("ride-on"),
        destructive: true,
    });
    if answer == Some(Answer::Yes) {
        cx.send(Command::Retire);
    }
    answer.is_some()
}

/// Only one Daily Ride is kept, so today's takes the place of another day's.
pub fn ask_to_replace(ui: &mut Ui, unfinished: &Ride) -> Option<Answer> {
    ui.ask(&Question {
        title: tr!("ride-replace-title"),
        body: tr!("ride-replace-text", date = words::short_date(unfinished.day)),
        confirm: tr!("ride-replace-yes"),
        cancel: tr!("ride-replace-no"),
        destructive: true,
    })
}
