//! Steps that many windowless journeys share.

use chess_core::engine::{Engine, Search};
use chess_core::notation::fen;
use gachamate::Driver;

/// A phone held upright.
pub const PHONE: [f32; 2] = [390.0, 844.0];
/// A desktop window.
pub const DESKTOP: [f32; 2] = [1280.0, 720.0];

/// A first launch, with every step of the guided start skipped.
pub fn at_home(seed: u64, size: [f32; 2]) -> Driver {
    let mut game = Driver::new(seed, size);
    game.settle();
    while game.probe().screen != "home" {
        game.tap(if offers(&game, "skip") { "skip" } else { "done" });
    }
    game
}

/// Taps each widget in turn.
pub fn tap_all(game: &mut Driver, ids: &[&str]) {
    ids.iter().for_each(|id| game.tap(id));
}

/// Whether a widget is on screen and enabled.
pub fn offers(game: &Driver, id: &str) -> bool {
    game.probe().widgets.iter().any(|widget| widget.id == id && widget.enabled)
}

/// Whether one of the strings on screen contains these words.
pub fn says(game: &Driver, words: &str) -> bool {
    game.probe().texts.iter().any(|text| text.contains(words))
}

/// Fails, with all that the screen says, unless one of its strings contains these words.
#[track_caller]
pub fn assert_says(game: &Driver, words: &str) {
    assert!(says(game, words), "`{words}` is not among {:#?}", game.probe().texts);
}

/// Taps a widget without waiting for what follows.
pub fn tap_now(game: &mut Driver, id: &str) {
    let widget = game.probe().widgets.into_iter().find(|widget| widget.id == id);
    let widget = widget.unwrap_or_else(|| panic!("there is no `{id}` on screen"));
    game.tap_at([widget.x + widget.w / 2, widget.y + widget.h / 2]);
}

/// One of the screen's own fields in the probe.
pub fn fact(game: &Driver, name: &str) -> String {
    game.probe().facts.remove(name).unwrap_or_default()
}

/// Plays the engine's moves until the match on screen is over.
pub fn play_to_the_end(game: &mut Driver) {
    let mut engine = Engine::default();
    while fact(game, "result") == "*" {
        let position = fen::read(&fact(game, "fen")).expect("the probe's FEN is legal");
        let best = engine.run(Search::position(&position).nodes(20_000)).best().expect("the game is on");
        game.wait(5.0);
        game.play(&format!("{}{}", best.from(), best.to()));
        if let Some(role) = best.promotion() {
            game.tap(&format!("promote-{role}"));
        }
    }
}
