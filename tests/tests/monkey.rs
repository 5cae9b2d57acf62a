//! A short run of the monkey. The long one is `cargo test --release -p gachamate-tests --test monkey -- --ignored`.

use std::sync::atomic::{AtomicU64, Ordering};

use gachamate::Driver;
use gachamate_tests::journey::DESKTOP;
use gachamate_tests::monkey;

#[test]
fn random_input_breaks_nothing() {
    let visits = monkey::play(Driver::new(1, DESKTOP), 1, 6_000);
    println!("{visits:?}");
    assert!(visits.len() >= 6, "the monkey saw only {visits:?}");
}

#[test]
#[ignore = "takes about an hour"]
fn a_million_random_inputs_break_nothing() {
    let (seeds, late_game) = (AtomicU64::new(2), include_bytes!("../saves/v2-late-game.gachamate"));
    let work = || {
        for seed in
            std::iter::repeat_with(|| seeds.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < 42)
        {
            let mut game = Driver::new(seed, DESKTOP);
            if seed % 2 == 1 {
                game.drop_file("late.gachamate", late_game);
                game.tap("confirm");
            }
            let visits = monkey::play(game, seed, 25_000);
            println!("seed {seed}: {visits:?}");
            assert!(visits.len() >= 10, "the monkey saw only {visits:?}");
        }
    };
    std::thread::scope(|threads| {
        (0..std::thread::available_parallelism().unwrap().get()).for_each(|_| _ = threads.spawn(work))
    });
}
