//! A short run of the monkey. The long one is `cargo test --release -p gachamate-tests --test monkey -- --ignored`.

use std::sync::atomic::{AtomicU64, Ordering};

use gachamate::Driver;
use gachamate_tests::journey::DESKTOP;
use gachamate_tests::monkey;

/// Even seeds are new players, and odd ones have played for weeks.
fn play(seed: u64, inputs: u64, least_screens: usize) {
    let mut game = Driver::new(seed, DESKTOP);
    if seed % 2 == 1 {
        game.drop_file("late.gachamate", include_bytes!("../saves/v2-late-game.gachamate"));
        game.tap("confirm");
    }
    let visits = monkey::play(game, seed, inputs);
    println!("seed {seed}: {visits:?}");
    assert!(visits.len() >= least_screens, "the monkey saw only {visits:?}");
}

#[test]
fn random_input_breaks_nothing_for_a_new_player() {
    play(0, 3_000, 6);
}

#[test]
fn random_input_breaks_nothing_late_in_the_game() {
    play(1, 3_000, 6);
}

#[test]
#[ignore = "takes most of an hour on one core"]
fn a_million_random_inputs_break_nothing() {
    let seeds = AtomicU64::new(2);
    let work = || {
        for seed in
            std::iter::repeat_with(|| seeds.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < 42)
        {
            play(seed, 25_000, 10);
        }
    };
    std::thread::scope(|threads| {
        (0..std::thread::available_parallelism().unwrap().get()).for_each(|_| _ = threads.spawn(work))
    });
}
