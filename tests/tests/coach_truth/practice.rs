//! Lessons, puzzles, and the quests that lead to them.

use assets::messages::recording;
use assets::tr;
use chess_core::puzzle::Theme;
use gachamate::Driver;
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_says, at_home, go_home, play_to_the_end, puzzle_on_screen, shows, solve, tap_all,
};

use super::{BLUNDER, import};

#[track_caller]
fn assert_shows_rating_change(game: &Driver, sign: char) {
    let changes = recording::texts_of("puzzle-rating-change");
    assert!(changes.iter().any(|change| change.contains(sign) && shows(game, change)), "{changes:?}");
}

/// Lets days pass until this quest is in view, and taps it.
fn follow_quest(game: &mut Driver, title: &str) {
    go_home(game);
    game.tap("quests");
    for _ in 0..20 {
        if let Some(quest) = game.probe().widgets.into_iter().find(|widget| widget.label == title) {
            return game.tap(&quest.id);
        }
        game.wait(86_400.0);
    }
    panic!("`{title}` was never dealt");
}

#[test]
fn the_king_is_offered_no_attacked_square_and_is_told_why() {
    let mut game = at_home(5, PHONE);
    tap_all(&mut game, &["journey", "lesson-king"]);
    game.play("e2d2");
    assert_says(&game, "exercise-barred");
    let mut moves = game.probe().moves;
    moves.sort();
    assert_eq!(moves, ["e2d1", "e2d3", "e2e1", "e2e3", "e2f1", "e2f3"]);
}

#[test]
fn a_small_phone_shows_the_change_of_rating_and_the_chosen_theme() {
    for size in [[390.0, 720.0], [360.0, 640.0], [640.0, 360.0]] {
        let mut game = at_home(5, size);
        tap_all(&mut game, &["train", "puzzles", "themes", "theme-backRankMate"]);
        solve(&mut game);
        assert_says(&game, "puzzle-idea-back-rank");
        assert_shows_rating_change(&game, '+');
        tap_all(&mut game, &["continue", "reveal"]);
        assert_shows_rating_change(&game, '−');
    }
}

#[test]
fn a_puzzle_that_is_left_for_another_theme_comes_back_still_rated() {
    let mut game = at_home(5, PHONE);
    game.tap("train");
    game.tap("puzzles");
    let left = puzzle_on_screen(&game);
    tap_all(&mut game, &["themes", "theme-pin"]);
    let pin = puzzle_on_screen(&game);
    assert!(pin != left && pin.themes().contains(&Theme::Pin));
    game.restart();
    game.settle();
    tap_all(&mut game, &["train", "puzzles", "themes", "theme-mix"]);
    assert_eq!(puzzle_on_screen(&game), left);
    game.tap("reveal");
    assert_shows_rating_change(&game, '−');
    game.tap("continue");
    assert_ne!(puzzle_on_screen(&game), left);
    tap_all(&mut game, &["themes", "theme-pin"]);
    assert_eq!(puzzle_on_screen(&game), pin);
}

#[test]
fn a_quest_opens_what_it_asks_for() {
    let mut game = at_home(5, DESKTOP);
    game.tap("play");
    play_to_the_end(&mut game);
    game.tap("home");
    follow_quest(&mut game, &tr!("quest-review"));
    assert_eq!(game.probe().screen, "review");

    go_home(&mut game);
    game.tap("train");
    game.tap("puzzles");
    game.arrange(|world| world.profile.journey.start = Some(6));
    follow_quest(&mut game, &tr!("quest-forks"));
    for _ in 0..2 {
        assert!(puzzle_on_screen(&game).themes().contains(&Theme::Fork));
        solve(&mut game);
        game.tap("continue");
    }

    import(&mut game, BLUNDER, "white");
    game.wait(86_400.0);
    follow_quest(&mut game, &tr!("quest-practice"));
    assert_eq!(game.probe().screen, "drill");
}
