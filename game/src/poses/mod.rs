//! Every screen in a state worth looking at, for screenshots, benchmarks and the tests that try them all.

mod analysis;
mod coach;
mod journey;
#[cfg(test)]
mod layout_tests;
mod main_screens;
#[cfg(test)]
mod many_games_tests;
mod ride;
#[cfg(test)]
mod ride_tests;
mod rogue;
#[cfg(test)]
mod rogue_tests;
#[cfg(test)]
mod route_tests;
mod sheets;
#[cfg(test)]
mod tap_tests;
mod transfer;

use assets::sets;
use chess_core::bot::Bot;
use chess_core::rules::Role;
use gacha::{Gems, Shards, Wallet};
use model::profile::{Onboarding, skin_of};
use model::save::MemoryStore;
use model::{Command, Start, World};

use crate::app::App;
use crate::driver::Driver;
use crate::input::Viewport;
use crate::route::Route;
pub use sheets::specimens;

#[derive(Clone, Copy)]
pub struct Pose {
    pub name: &'static str,
    pub stage: fn(Viewport) -> App,
}

pub fn all() -> Vec<Pose> {
    [
        main_screens::POSES,
        transfer::POSES,
        sheets::POSES,
        ride::POSES,
        rogue::POSES,
        coach::POSES,
        journey::POSES,
        analysis::POSES,
    ]
    .concat()
}

/// At home, with the guided start behind them and nothing else.
fn newcomer(viewport: Viewport) -> Driver {
    let mut game = Driver::on(MemoryStore::default(), 7, viewport);
    game.app.world.profile.onboarding = Onboarding::Done;
    jump(&mut game, Route::Home);
    game
}

/// At home, a week in.
fn regular(viewport: Viewport) -> Driver {
    let mut game = newcomer(viewport);
    let (today, profile) = (game.app.world.today(), &mut game.app.world.profile);
    profile.account.wallet = Wallet::new(Gems(44 * 160 + 1730), Shards(220));
    profile.pull(44, today).expect("there are gems for these");
    for skin in Role::ALL.into_iter().filter_map(|role| skin_of(sets::named("jade"), role)) {
        profile.account.grant(skin);
    }
    profile.wear_set(sets::named("jade"));
    for (level, crowns) in [(1, 3), (2, 3), (3, 2)] {
        profile.ladder.record_win(Bot::at(level).expect("there are twelve levels"), crowns);
    }
    for score in [1.0, 0.0].repeat(8) {
        let ticket = profile.take_void_ticket();
        profile.training.match_rating.record(900, (ticket, 880, score, today));
    }
    profile.earnings.momentum = 15;
    jump(&mut game, Route::Home);
    game
}

/// Starts an activity without showing it, so that it can be arranged first.
fn start(game: &mut Driver, start: Start) -> &mut World {
    game.app.world.apply(Command::Start(start)).expect("a pose starts only what it can");
    &mut game.app.world
}

fn jump(game: &mut Driver, route: Route) {
    game.app.with_screen(|_, _, cx| cx.jump(route));
    game.wait(0.0);
    game.settle();
}

/// Taps each of these in turn.
fn after(mut game: Driver, taps: &[&str]) -> App {
    game.settle();
    taps.iter().for_each(|id| game.tap(id));
    game.wait(2.0);
    game.app
}
