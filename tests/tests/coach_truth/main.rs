//! What the coach's screens say and keep is true, whatever the player does.

mod days;
mod games;
mod practice;
mod reviews;

use gachamate::Driver;
use gachamate_tests::journey::offers;

/// White's third move hangs the queen.
const BLUNDER: &str = "[White \"Ana\"]\n[Black \"Bo\"]\n\n1. e4 d5 2. d3 Nf6 3. Qg4 Bxg4 0-1";

/// Pastes one game, and reviews it from this side.
fn import(game: &mut Driver, pgn: &str, side: &str) {
    game.paste(pgn);
    game.settle();
    game.tap(side);
}

fn finish_review(game: &mut Driver) {
    while !offers(game, "stay") {
        game.tap("continue");
    }
}

/// The ids and titles of the quests on the home screen that are in view.
fn quests(game: &Driver) -> Vec<String> {
    game.world().profile.quests.waiting.iter().map(|quest| quest.id.clone()).collect()
}
