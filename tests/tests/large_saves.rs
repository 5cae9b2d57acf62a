//! Everything that is stored, at ten times the size that years of play would give it.

use chess_core::pgn::{self, GameResult};
use chess_core::rules::{Game, Position};
use gachamate::{Driver, Key};
use gachamate_tests::journey::{PHONE, at_home, fact, go_home, tap_all};
use gachamate_tests::{first_format, monkey};
use model::activities::analysis::earlier_boards;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const GAMES: usize = 3_000;
const BOARDS: usize = 1_000;
/// Ten times what the game keeps of each list, whose own entries are repeated to fill it.
const REPEATED: [(&str, usize); 7] = [
    ("/history", 100_000),
    ("/training/drills", 1_200),
    ("/training/games", 1_000),
    ("/training/match_rating/points", 1_000),
    ("/training/match_rating/matches", 1_000),
    ("/training/puzzle_rating/points", 1_000),
    ("/training/puzzles_missed", 600),
];
/// Sets, which are filled with the numbers from 1.
const COUNTED: [(&str, u32); 5] = [
    ("/calendar/played", 10_000),
    ("/journey/days", 700),
    ("/tickets/unpaid", 20_000),
    ("/training/retired", 10_000),
    ("/training/puzzles_seen", 200_000),
];

fn large_profile(profile: &str) -> Value {
    let mut profile: Value = serde_json::from_str(profile).unwrap();
    for (path, length) in REPEATED {
        let list = profile.pointer_mut(path).unwrap().as_array_mut().unwrap();
        *list = list.iter().cycle().take(length).cloned().collect();
        assert_eq!(list.len(), length, "{path}");
    }
    for (path, length) in COUNTED {
        *profile.pointer_mut(path).unwrap() = (1..=length).collect();
    }
    for (path, number) in
        [("/account/gems", 9_999_999), ("/account/pulls", 100_000), ("/tickets/last", 100_000)]
    {
        *profile.pointer_mut(path).unwrap() = json!(number);
    }
    profile
}

fn large_save() -> String {
    let lines = include_str!("../saves/v2-late-game.gachamate").lines().skip(1);
    let (games, parts): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("games-"));
    let parts = parts.into_iter().map(|line| match line.strip_prefix("profile ") {
        Some(profile) => format!("profile {}", large_profile(profile)),
        None => line.to_owned(),
    });
    let boards = vec![json!({"pgn": "1. e4 e5 *", "is_worked_on": true}); BOARDS];
    let games = games.iter().cycle().zip(0..GAMES).map(|(line, number)| {
        format!("games-{:05} {} {}", number / 12, 50_000 + number, line.splitn(3, ' ').last().unwrap())
    });
    let body: Vec<String> =
        parts.chain([format!("activity-analyses {}", json!(boards))]).chain(games).collect();
    first_format::sealed_as(2, &body.join("\n"))
}

fn sizes(game: &Driver) -> [usize; 4] {
    let world = game.world();
    let training = &world.profile.training;
    let games = world.saves.record_tickets().len();
    [games, earlier_boards(world).len(), training.drills.len(), training.puzzles_seen.len()]
}

#[test]
fn a_tenfold_save_opens_whole_and_can_be_played() {
    let mut game = at_home(1, PHONE);
    game.drop_file("large.gachamate", large_save().as_bytes());
    game.settle();
    game.tap("confirm");
    game.restart();
    game.settle();
    assert_eq!(sizes(&game), [GAMES, BOARDS, 1_200, 200_000]);
    assert_eq!(game.world().profile.history.pulls().len(), 100_000);
    for taps in [&["coach"][..], &["train", "analysis", "menu", "earlier"], &["collection"], &["summon"]] {
        tap_all(&mut game, taps);
        go_home(&mut game);
    }

    tap_all(&mut game, &["settings", "export", "back"]);
    let mut elsewhere = at_home(2, PHONE);
    elsewhere.drop_file("again.gachamate", &game.take_exports().remove(0));
    elsewhere.settle();
    elsewhere.tap("confirm");
    assert_eq!(sizes(&elsewhere), sizes(&game));
    monkey::play(game, 1, 100);
}

#[test]
fn a_game_of_four_hundred_moves_with_long_names_and_comments_is_kept_whole() {
    let (mut dice, mut long) = (ChaCha8Rng::seed_from_u64(1), Game::new(Position::default()));
    while long.moves().len() < 800 {
        match long.position().legal_moves().choose(&mut dice) {
            Some(&mv) => long.play_on(mv).unwrap(),
            None => _ = long.undo(),
        }
    }
    let (name, comment) = ("Ana ".repeat(50), "Deep. ".repeat(1_000));
    let text = pgn::write(&[("White", name.trim()), ("Black", name.trim())], &long, GameResult::Unknown)
        .replacen("\n\n1.", &format!("\n\n{{{comment}}} 1."), 1);
    let mut game = at_home(1, PHONE);
    game.paste(&text);
    game.settle();
    game.tap("analyse");
    game.restart();
    game.settle();
    tap_all(&mut game, &["train", "analysis"]);
    (0..800).for_each(|_| game.key(Key::Right));
    assert_eq!(fact(&game, "fen"), chess_core::notation::fen::write(long.position()));
    tap_all(&mut game, &["menu", "copy-pgn"]);
    let copy = String::from_utf8(game.take_exports().remove(0)).unwrap();
    assert_eq!((copy.matches("Deep.").count(), copy.matches("Ana").count()), (1_000, 100));
}
