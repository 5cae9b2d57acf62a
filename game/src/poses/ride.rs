//! The states of Knight Ride that are worth a screenshot.

use chess_core::ride::RunKind;
use model::Start;
use model::save::MemoryStore;

use super::{Pose, after, jump, newcomer, regular, start};
use crate::driver::Driver;
use crate::input::Viewport;
use crate::route::Route;

pub const POSES: &[Pose] = &[
    Pose { name: "ride-guided", stage: |viewport| after(guided(viewport, 0), &[]) },
    Pose { name: "ride-guided-danger", stage: |viewport| after(guided(viewport, 2), &[]) },
    Pose { name: "ride-guided-finish", stage: |viewport| after(guided(viewport, 5), &[]) },
    Pose { name: "ride-intro", stage: |viewport| after(regular(viewport), &["train", "ride"]) },
    Pose { name: "ride-other-day", stage: |viewport| after(left_overnight(viewport), &["train", "ride"]) },
    Pose { name: "ride-early", stage: |viewport| after(gauntlet(newcomer(viewport), 2, 0), &[]) },
    Pose { name: "ride", stage: streak },
    Pose { name: "ride-flat", stage: |viewport| after(gauntlet(regular(viewport), 11, 2), &["view"]) },
    Pose { name: "ride-rules", stage: |viewport| after(gauntlet(regular(viewport), 0, 0), &["rules"]) },
    Pose { name: "ride-finish", stage: |viewport| after(short_of_par(viewport), &[]) },
    Pose { name: "ride-replay", stage: |viewport| after(short_of_par(viewport), &["best-route"]) },
    Pose {
        name: "ride-summary",
        stage: |viewport| after(gauntlet(regular(viewport), 3, 0), &["retire", "confirm"]),
    },
];

/// Makes up to this many moves of the best route.
fn follow(game: &mut Driver, moves: usize) {
    game.settle();
    for square in game.probe().facts["route"].split(' ').take(moves) {
        game.wait(2.0);
        game.tap_at(game.probe().squares[square]);
    }
}

fn left_overnight(viewport: Viewport) -> Driver {
    let mut game = regular(viewport);
    start(&mut game, Start::Ride(RunKind::Daily));
    game.leave_for(86_400.0);
    game
}

fn guided(viewport: Viewport, moves: usize) -> Driver {
    let mut game = Driver::on(MemoryStore::default(), 7, viewport);
    follow(&mut game, moves);
    game
}

/// With this many levels behind it, and this many moves into the next.
fn gauntlet(mut game: Driver, levels: u32, moves: usize) -> Driver {
    let ride = start(&mut game, Start::Ride(RunKind::Gauntlet)).open.ride.as_mut().expect("it has started");
    for level in 0..levels {
        ride.run.record(if level == 1 { 20 } else { 270 }, 300);
    }
    jump(&mut game, Route::Ride);
    follow(&mut game, moves);
    game
}

/// A level finished by its best route, after two wasted moves.
fn short_of_par(viewport: Viewport) -> Driver {
    let mut game = gauntlet(regular(viewport), 3, 0);
    let start = game.probe().facts["hero"].clone();
    follow(&mut game, 1);
    game.tap_at(game.probe().squares[&start]);
    follow(&mut game, usize::MAX);
    game
}

fn streak(viewport: Viewport) -> crate::app::App {
    let mut game = gauntlet(regular(viewport), 7, 3);
    game.wait(0.6);
    game.app
}
