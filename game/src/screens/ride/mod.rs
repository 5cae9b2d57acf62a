//! Knight Ride: its lobby, a run's levels, and the guided level of a first launch.

mod daily;
mod finish;
mod guided;
mod hud;
mod lobby;
mod play;
mod replay;
mod retire;
mod rules;
mod summary;
mod track;

use assets::tr;
use chess_core::ride::RunKind;
use chess_core::rules::Square;
use model::activities::ride::Attempt;

pub use guided::Guided;
pub use lobby::Lobby;
pub use play::RideScreen;

const NAME: &str = "ride";

/// Its title, its idea, and the way to ride it again.
fn describe(outing: model::activities::ride::Outing) -> (String, String, model::Start) {
    use model::activities::ride::Outing;
    match outing {
        Outing::Journey(chapter) => {
            (chapter.title.text(), chapter.game_tip.text(), model::Start::ShortGame(chapter))
        }
        Outing::Weekly(week) => (
            week.challenge().title.text(),
            crate::parts::words::weekly_goal(week),
            model::Start::Weekly(week),
        ),
    }
}

fn kind_name(kind: RunKind) -> String {
    match kind {
        RunKind::Gauntlet => tr!("ride-gauntlet"),
        RunKind::Classic => tr!("ride-classic"),
        RunKind::Daily => tr!("ride-daily"),
    }
}

/// For the probe.
fn facts(attempt: &Attempt) -> Vec<(&'static str, String)> {
    let best: Vec<String> = attempt.course.best_route().iter().map(Square::to_string).collect();
    vec![
        ("hero", attempt.ride.knight().to_string()),
        ("target", attempt.course.level().target().to_string()),
        ("level", attempt.course.level().to_string()),
        ("par", attempt.course.par().to_string()),
        ("route", best.join(" ")),
    ]
}
