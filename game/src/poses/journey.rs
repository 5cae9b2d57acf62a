//! The states of the Journey and the trainers that are worth a screenshot.

use assets::journey::{CHAPTERS, lesson};
use model::Start;
use model::activities::practice::{Syllabus, Training};
use model::activities::welcome;
use model::profile::Mark;

use super::{Pose, after, jump, newcomer, regular};
use crate::app::App;
use crate::driver::Driver;
use crate::input::Viewport;
use crate::route::Route;

pub const POSES: &[Pose] = &[
    Pose { name: "home-today", stage: |viewport| after(traveller(viewport), &[]) },
    Pose { name: "home-quests", stage: |viewport| after(traveller(viewport), &["quests"]) },
    Pose { name: "journey", stage: |viewport| after(traveller(viewport), &["journey"]) },
    Pose { name: "journey-ahead", stage: |viewport| after(traveller(viewport), &["journey", "next"]) },
    Pose { name: "journey-chapters", stage: |viewport| after(traveller(viewport), &["journey", "chapters"]) },
    Pose { name: "lesson-first", stage: |viewport| after(studying(viewport, "rook"), &[]) },
    Pose { name: "lesson", stage: |viewport| after(studying(viewport, "knight-fork"), &[]) },
    Pose { name: "lesson-wrong", stage: |viewport| playing(studying(viewport, "scholars-mate"), "g8f6") },
    Pose {
        name: "lesson-squares",
        stage: |viewport| after(studying(viewport, "counting"), &["hint", "hint"]),
    },
    Pose { name: "lesson-judge", stage: |viewport| after(studying(viewport, "trades"), &[]) },
    Pose { name: "lesson-judged", stage: |viewport| after(studying(viewport, "stalemate"), &["option-0"]) },
    Pose { name: "lesson-done", stage: |viewport| finished(studying(viewport, "bishop")) },
    Pose {
        name: "test",
        stage: |viewport| {
            after(training(newcomer(viewport), Training::Study(Syllabus::Test(&CHAPTERS[6]))), &[])
        },
    },
    Pose { name: "placement", stage: |viewport| after(newcomer(viewport), &["today", "placement"]) },
    Pose {
        name: "placement-done",
        stage: |viewport| {
            after(newcomer(viewport), &["today", "placement", "reveal", "continue", "reveal", "continue"])
        },
    },
    Pose { name: "placement-rating", stage: |viewport| after(newcomer(viewport), &["today", "rated"]) },
    Pose { name: "stop-ride", stage: |viewport| after(newcomer(viewport), &["journey", "pieces-game"]) },
    Pose { name: "stop-rogue", stage: |viewport| after(traveller(viewport), &["journey", "safety-game"]) },
    Pose { name: "train", stage: |viewport| after(regular(viewport), &["train"]) },
    Pose { name: "endings", stage: |viewport| after(newcomer(viewport), &["train", "endings"]) },
    Pose {
        name: "ending",
        stage: |viewport| after(newcomer(viewport), &["train", "endings", "ending-queen-mate", "hint"]),
    },
    Pose { name: "openings", stage: |viewport| after(newcomer(viewport), &["train", "openings"]) },
    Pose {
        name: "opening",
        stage: |viewport| {
            playing(tapped(newcomer(viewport), &["train", "openings", "learn-italian"]), "e2e4")
        },
    },
    Pose { name: "puzzle-daily", stage: |viewport| after(newcomer(viewport), &["train", "daily-puzzle"]) },
    Pose {
        name: "strikes-over",
        stage: |viewport| {
            after(tapped(newcomer(viewport), &["train", "strikes"]), &["reveal", "continue"].repeat(3))
        },
    },
];

/// At home, part of the way through the fourth chapter, with today's lesson done.
fn traveller(viewport: Viewport) -> Driver {
    let mut game = regular(viewport);
    game.app.world.apply(welcome::Command::StateRating(800)).expect("a rating can always be stated");
    let (day, journey) = (game.app.world.today(), &mut game.app.world.profile.journey);
    for (lesson, stars) in CHAPTERS[3].lessons.iter().zip([3, 2, 3, 3, 1]) {
        journey.marks.insert(lesson.id.to_owned(), Mark { stars, is_paid: true, day });
    }
    journey.today.stops = 1;
    jump(&mut game, Route::Home);
    game
}

fn training(mut game: Driver, training: Training) -> Driver {
    game.app.with_screen(|_, _, cx| cx.train(training));
    game.wait(0.0);
    game.settle();
    game
}

pub fn study(game: &mut Driver, id: &str) {
    let syllabus = Syllabus::Lesson(lesson(id).expect("a pose names a lesson that exists"));
    game.app.with_screen(|_, _, cx| cx.start(Start::Practice(Training::Study(syllabus))));
    game.wait(0.0);
    game.settle();
}

fn studying(viewport: Viewport, id: &str) -> Driver {
    let mut game = newcomer(viewport);
    study(&mut game, id);
    game
}

fn tapped(mut game: Driver, taps: &[&str]) -> Driver {
    taps.iter().for_each(|id| game.tap(id));
    game
}

fn playing(mut game: Driver, squares: &str) -> App {
    game.play(squares);
    after(game, &[])
}

fn finished(mut game: Driver) -> App {
    while game.probe().widgets.iter().all(|widget| widget.id != "onward") {
        game.solve();
        game.tap("continue");
    }
    after(game, &[])
}
