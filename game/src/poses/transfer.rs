//! The states of the save's screens that are worth a screenshot.

use model::save::MemoryStore;

use super::{Pose, after, newcomer, regular};
use crate::driver::Driver;
use crate::input::Viewport;

pub const POSES: &[Pose] = &[
    Pose { name: "settings-import", stage: |viewport| after(offered_a_save(viewport), &[]) },
    Pose {
        name: "save-no-room",
        stage: |viewport| after(out_of_room(offered_a_save(viewport)), &["confirm"]),
    },
    Pose { name: "save-full", stage: |viewport| after(out_of_room(regular(viewport)), &["play"]) },
    Pose {
        name: "save-earlier",
        stage: |viewport| after(offered_a_save(viewport), &["confirm", "settings", "earlier-saves"]),
    },
    Pose { name: "save-backup-offer", stage: |viewport| after(at_risk(viewport), &[]) },
    Pose { name: "save-backup", stage: |viewport| after(at_risk(viewport), &["backup"]) },
    Pose {
        name: "save-second-window",
        stage: |viewport| {
            let store = MemoryStore::default();
            store.give_to_another_window(true);
            after(Driver::on(store, 7, viewport), &[])
        },
    },
];

fn offered_a_save(viewport: Viewport) -> Driver {
    let mut game = newcomer(viewport);
    game.drop_file("save", &regular(viewport).app.world.saves.export());
    game
}

fn out_of_room(game: Driver) -> Driver {
    game.store.set_quota(Some(0));
    game
}

fn at_risk(viewport: Viewport) -> Driver {
    let game = regular(viewport);
    game.store.promise_nothing();
    game
}
