//! Steps that many windowless journeys share.

use assets::messages::recording;
use chess_core::engine::{Engine, Search};
use chess_core::notation::fen;
use chess_core::puzzle::Puzzle;
use gachamate::{Driver, Key};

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

/// Whether the message with this id is on screen.
pub fn says(game: &Driver, id: &str) -> bool {
    game.says(id)
}

/// Fails, with all that the screen says, unless the message with this id is there.
#[track_caller]
pub fn assert_says(game: &Driver, id: &str) {
    assert!(game.says(id), "`{id}` is not among {:#?}", game.probe().texts);
}

/// Whether the coach's note holds the message with this id, in view or not.
pub fn notes(game: &Driver, id: &str) -> bool {
    let note = fact(game, "note");
    recording::texts_of(id).iter().any(|text| note.contains(text.trim_end_matches(['!', '?'])))
}

/// Fails, with the note, unless it holds the message with this id.
#[track_caller]
pub fn assert_notes(game: &Driver, id: &str) {
    assert!(notes(game, id), "`{id}` is not in {:?}", fact(game, "note"));
}

/// Whether one of the strings on screen contains these words: a `tr!`, where its arguments matter.
pub fn shows(game: &Driver, words: &str) -> bool {
    game.probe().texts.iter().any(|text| text.contains(words))
}

/// Fails, with all that the screen says, unless one of its strings contains these words.
#[track_caller]
pub fn assert_shows(game: &Driver, words: &str) {
    assert!(shows(game, words), "`{words}` is not among {:#?}", game.probe().texts);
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

/// Presses Back until home is reached.
pub fn go_home(game: &mut Driver) {
    while game.probe().screen != "home" {
        game.key(Key::Back);
        game.settle();
    }
}

/// Adds gems to the purse.
pub fn give_gems(game: &mut Driver, gems: u32) {
    game.arrange(|world| world.profile.account.wallet.earn(gacha::Gems(gems)));
}

/// The puzzle on the board, before any move has been tried.
pub fn puzzle_on_screen(game: &Driver) -> Puzzle {
    let fen = fact(game, "fen");
    let placement = fen.split(' ').next().unwrap_or_default();
    let line = assets::packs::puzzles().find(|line| line.contains(placement));
    line.and_then(|line| line.parse().ok()).expect("a puzzle is on the board")
}

/// Plays the solution of the puzzle on the board.
pub fn solve(game: &mut Driver) {
    for mv in puzzle_on_screen(game).solution().iter().step_by(2) {
        game.play(&format!("{}{}", mv.from(), mv.to()));
        mv.promotion().into_iter().for_each(|role| game.tap(&format!("promote-{role}")));
    }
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
