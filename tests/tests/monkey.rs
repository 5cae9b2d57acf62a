//! A short run of the monkey. The long one is `cargo test --release -p gachamate-tests --test monkey -- --ignored`.

use gachamate_tests::monkey;

#[test]
fn random_input_breaks_nothing() {
    let visits = monkey::run(1, 6_000);
    assert!(visits.len() >= 6, "the monkey saw only {visits:?}");
}

#[test]
#[ignore = "takes about an hour"]
fn a_million_random_inputs_break_nothing() {
    for seed in 2..22 {
        let visits = monkey::run(seed, 50_000);
        println!("seed {seed}: {visits:?}");
        assert!(visits.len() >= 10, "the monkey saw only {visits:?}");
    }
}
