//! The states of Rogue Pawn that are worth a screenshot.

use chess_core::rogue::{Board, Command};
use model::Start;

use super::{Pose, after, jump, newcomer, regular, start};
use crate::driver::Driver;
use crate::route::Route;

/// Runs as text: seed, rank, boards cleared, pars, hearts, shields, trophies and boons.
pub(super) const MIDWAY: &str = "11 1 5 2 2 1 0 leap leap frost lantern";
pub(super) const LAST: &str = "12 1 7 3 3 0 0 dash swap swap wait rewind spear";
/// On the last heart, with Wait in hand.
pub(super) const STANDOFF: &str = "1 1 3 1 1 0 0 wait;G...K/#.###/#b###/#.###/#P### hunt 9;left b2 b1 b2 b1";
const GUARDED_KEY: &str = "1 1 3 1 3 0 0 frost frost;G...../....K./....../...n../....../P..... hunt 13;left";
pub(super) const DOOMED: &str = "1 1 3 1 1 0 0;G....K/....../.n..../....../....../..P... hunt 9;left";

pub const POSES: &[Pose] = &[
    Pose { name: "rogue-intro", stage: |viewport| after(regular(viewport), &["train", "rogue"]) },
    Pose {
        name: "rogue-first-courtyard",
        stage: |viewport| after(newcomer(viewport), &["train", "rogue", "start"]),
    },
    Pose {
        name: "rogue-first-board",
        stage: |viewport| after(newcomer(viewport), &["train", "rogue", "start", "right"]),
    },
    Pose { name: "rogue-courtyard", stage: |viewport| after(resumed(regular(viewport), MIDWAY), &[]) },
    Pose { name: "rogue", stage: |viewport| after(playing(regular(viewport), MIDWAY, 5), &[]) },
    Pose { name: "rogue-paths", stage: |viewport| after(playing(newcomer(viewport), MIDWAY, 2), &["paths"]) },
    Pose {
        name: "rogue-power",
        stage: |viewport| after(playing(newcomer(viewport), MIDWAY, 5), &["leap", "view"]),
    },
    Pose { name: "rogue-standoff", stage: |viewport| after(resumed(regular(viewport), STANDOFF), &[]) },
    Pose {
        name: "rogue-last-provoke",
        stage: |viewport| after(resumed(regular(viewport), STANDOFF), &["provoke"]),
    },
    Pose {
        name: "rogue-guarded-key",
        stage: |viewport| after(resumed(regular(viewport), GUARDED_KEY), &["view", "frost"]),
    },
    Pose { name: "rogue-queen", stage: |viewport| after(playing(regular(viewport), LAST, 4), &[]) },
    Pose { name: "rogue-menu", stage: |viewport| after(resumed(regular(viewport), LAST), &["menu"]) },
    Pose { name: "rogue-prize", stage: |viewport| after(playing(regular(viewport), MIDWAY, 99), &[]) },
    Pose { name: "rogue-promotion", stage: |viewport| after(playing(regular(viewport), LAST, 99), &[]) },
    Pose {
        name: "rogue-fallen",
        stage: |viewport| after(stepping(resumed(regular(viewport), DOOMED), "c2"), &[]),
    },
];

pub(super) fn resumed(mut game: Driver, run: &str) -> Driver {
    let world = start(&mut game, Start::Rogue(1));
    let rogue = world.open.rogue.as_mut().expect("it has started");
    rogue.run = run.parse().expect("the pose's run is well formed");
    let cleared = rogue.run.cleared();
    world.profile.rogue.most_boards = cleared.into();
    jump(&mut game, Route::Rogue);
    game
}

pub(super) fn stepping(mut game: Driver, square: &str) -> Driver {
    game.tap_at(game.probe().squares[square]);
    game.settle();
    game
}

/// Up to this many turns into the solution of the left board.
pub(super) fn playing(game: Driver, run: &str, turns: usize) -> Driver {
    let mut game = resumed(game, run);
    game.tap("left");
    let board: Board = game.probe().facts["board"].parse().expect("the probe's board is well formed");
    for command in board.solve().into_iter().flatten().take(turns) {
        match command {
            Command::Move(cell) => game = stepping(game, &cell.to_string()),
            _ => game.tap("pass"),
        }
    }
    game
}
