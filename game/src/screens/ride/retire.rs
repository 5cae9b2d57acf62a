//! The question before a run is closed.

use chess_core::ride::RunKind;

use super::daily;
use super::session::Session;
use crate::app::Context;
use crate::ui::{Answer, Question, Ui, grouped};

pub fn ask(ui: &mut Ui, cx: &Context, session: &Session) -> Option<Answer> {
    let (score, done) = (grouped(session.run.score()), session.run.verdicts().len());
    let ends = format!("ends with {done} of {} levels done and a score of {score}", daily::LEVELS);
    let body = match session.run.kind() {
        _ if session.is_of_another_day(cx) => {
            format!("The ride of {} {ends}.", daily::short_date(session.day))
        }
        RunKind::Daily => format!("This is today's only try. It {ends}, and new levels come at midnight."),
        _ => format!("The run ends, and you keep its score of {score}. This level does not count."),
    };
    ui.ask(&Question {
        title: "Retire?",
        body: &body,
        confirm: "Retire",
        cancel: "Ride on",
        destructive: true,
    })
}

/// Only one Daily Ride is kept, so today's takes the place of another day's.
pub fn ask_to_replace(ui: &mut Ui, unfinished: &Session) -> Option<Answer> {
    let body = format!("Your unfinished ride of {} ends here.", daily::short_date(unfinished.day));
    ui.ask(&Question {
        title: "Start today's ride?",
        body: &body,
        confirm: "Start",
        cancel: "Not yet",
        destructive: true,
    })
}
