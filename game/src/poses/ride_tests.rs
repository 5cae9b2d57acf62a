//! Knight Ride's screens on set levels.

use assets::tr;
use chess_core::ride::{Course, Level, RunKind};
use chess_core::rules::Square;
use model::Start;
use model::activities::ride::Attempt;

use super::{jump, newcomer, start};
use crate::driver::Driver;
use crate::input::Viewport;
use crate::route::Route;

fn riding(placement: &str, target: Square, route: &str) -> Driver {
    let mut game = newcomer(Viewport { size: [360.0, 640.0].into(), insets: [0.0; 4] });
    let ride = start(&mut game, Start::Ride(RunKind::Gauntlet)).open.ride.as_mut().unwrap();
    ride.attempt = Some(Attempt::new(Course::solve(Level::new(placement, target).unwrap())));
    jump(&mut game, Route::Ride);
    route.split_whitespace().for_each(|square| hop(&mut game, square));
    game
}

fn hop(game: &mut Driver, square: &str) {
    game.tap_at(game.probe().squares[square]);
    game.settle();
}

fn assert_shows(game: &Driver, text: String) {
    let texts = game.probe().texts;
    assert!(texts.contains(&text), "no {text:?} among {texts:?}");
}

#[test]
fn finishing_now_pays_what_was_forecast() {
    let mut game = riding("8/8/8/2b5/1r1rp1p1/6N1/2r5/8", Square::D3, "f5 d4 c6 b4 c2 b4");
    assert_shows(&game, tr!("ride-forecast", score = 117));
    hop(&mut game, "d3");
    assert_eq!(game.probe().facts["score"], "117");
}

#[test]
fn the_forecast_is_a_range_or_says_that_the_flag_is_too_far() {
    assert_shows(
        &riding("8/8/8/8/8/1r6/8/N7", Square::D4, ""),
        tr!("ride-forecast-range", least = 0, most = 90),
    );
    assert_shows(
        &riding("8/7p/8/8/8/8/8/N7", Square::H8, "b3 a1 b3 a1 b3 a1 b3 a1"),
        tr!("ride-out-of-reach"),
    );
}

#[test]
fn a_level_that_costs_a_life_is_not_called_passed() {
    let mut game = riding("8/8/8/8/8/1r6/8/N7", Square::D4, "c2 d4");
    assert_eq!(game.probe().facts["lives"], "2");
    game.tap("receipt");
    assert!(game.says("pay-flag") && game.says("ride-life-lost"));

    game.app.world.profile.account.wallet = gacha::Wallet::new(gacha::Gems(159), gacha::Shards(0));
    game.resize([1280.0, 720.0]);
    game.tap("home");
    assert_shows(&game, tr!("summon-to-go", missing = 1));
}
