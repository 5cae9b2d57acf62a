//! The states of the main screens that are worth a screenshot.

use chess_core::notation::{fen, san};
use chess_core::rules::Role;
use gacha::{Gems, Shards, Wallet};

use super::outfit::set_named;
use super::play::{CONTROLS, Clock, Match, Session, Start, Terms};
use super::summon::Ceremony;
use crate::app::App;
use crate::app::gallery::Pose;
use crate::driver::Driver;
use crate::input::Viewport;
use crate::profile::{Onboarding, catalog, skin_of};
use crate::save::MemoryStore;

const MIDDLEGAME: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3 Nxe4 O-O Bxc3 d5 Bf6 Re1 Ne7";

pub const POSES: &[Pose] = &[
    Pose { name: "home", stage: |viewport| regular(viewport).app },
    Pose { name: "home-new", stage: |viewport| after(newcomer(viewport), &[]) },
    Pose { name: "ladder", stage: |viewport| after(regular(viewport), &["opponents"]) },
    Pose { name: "ladder-setup", stage: |viewport| after(regular(viewport), &["opponents", "bot-4"]) },
    Pose { name: "match-start", stage: |viewport| after(newcomer(viewport), &["play"]) },
    Pose { name: "match", stage: |viewport| holding(playing(regular(viewport), MIDDLEGAME), "f3") },
    Pose { name: "match-hint", stage: |viewport| after(playing(newcomer(viewport), MIDDLEGAME), &["hint"]) },
    Pose { name: "match-flat", stage: flat },
    Pose { name: "match-promotion", stage: promotion },
    Pose {
        name: "match-resign",
        stage: |viewport| after(playing(regular(viewport), MIDDLEGAME), &["resign"]),
    },
    Pose { name: "match-guard", stage: guard },
    Pose {
        name: "match-called-off",
        stage: |viewport| after(newcomer(viewport), &["play", "resign", "confirm"]),
    },
    Pose { name: "match-odds", stage: odds },
    Pose {
        name: "match-lost",
        stage: |viewport| after(playing(regular(viewport), MIDDLEGAME), &["resign", "confirm"]),
    },
    Pose {
        name: "match-won",
        stage: |viewport| {
            after(playing(regular(viewport), "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"), &[])
        },
    },
    Pose { name: "summon", stage: |viewport| after(regular(viewport), &["summon"]) },
    Pose { name: "summon-odds", stage: |viewport| after(regular(viewport), &["summon", "odds"]) },
    Pose { name: "summon-history", stage: |viewport| after(regular(viewport), &["summon", "history"]) },
    Pose { name: "summon-gathering", stage: |viewport| pulling(viewport, Act::Gathering) },
    Pose { name: "summon-herald", stage: |viewport| pulling(viewport, Act::Herald) },
    Pose { name: "summon-prize", stage: prize },
    Pose { name: "summon-haul", stage: |viewport| pulling(viewport, Act::Haul) },
    Pose { name: "collection", stage: |viewport| after(regular(viewport), &["collection"]) },
    Pose {
        name: "collection-missing",
        stage: |viewport| after(newcomer(viewport), &["collection", "sun-king/queen"]),
    },
    Pose {
        name: "collection-board",
        stage: |viewport| after(regular(viewport), &["collection", "jade/board"]),
    },
    Pose { name: "collection-choice", stage: |viewport| after(owed_a_skin(viewport), &["magma/king"]) },
    Pose { name: "collection-choosing", stage: |viewport| after(owed_a_skin(viewport), &["choose"]) },
    Pose { name: "settings", stage: |viewport| after(regular(viewport), &["settings"]) },
    Pose { name: "welcome-gift", stage: |viewport| welcome(viewport, Onboarding::Summon) },
    Pose { name: "welcome-experience", stage: |viewport| welcome(viewport, Onboarding::Experience) },
];

/// At home, with the guided start behind them and nothing else.
pub fn newcomer(viewport: Viewport) -> Driver {
    let mut game = Driver::on(MemoryStore::default(), 7, viewport);
    game.app.cx.profile.onboarding = Onboarding::Done;
    game.app.cx.home();
    game.settle();
    game
}

/// At home, a week in.
pub fn regular(viewport: Viewport) -> Driver {
    let mut game = newcomer(viewport);
    let (today, profile) = (game.app.cx.today(), &mut game.app.cx.profile);
    profile.account.wallet = Wallet::new(Gems(44 * 160 + 1730), Shards(220));
    profile.pull(44, today).expect("there are gems for these");
    for skin in Role::ALL.into_iter().filter_map(|role| skin_of(set_named("jade"), role)) {
        profile.account.grant(skin);
    }
    profile.wear_set(set_named("jade"));
    for (level, crowns) in [(1, 3), (2, 3), (3, 2)] {
        profile.ladder.record_win(level, crowns);
    }
    profile.earnings.momentum = 15;
    game.app.cx.home();
    game.settle();
    game
}

fn owed_a_skin(viewport: Viewport) -> Driver {
    let mut game = regular(viewport);
    game.app.cx.profile.choices.push("Blunders under 14% of moves".to_owned());
    game.tap("collection");
    game
}

/// Taps each of these in turn.
pub fn after(mut game: Driver, taps: &[&str]) -> App {
    game.settle();
    taps.iter().for_each(|id| game.tap(id));
    game.wait(2.0);
    game.app
}

fn begin(game: &mut Driver, start: Start, moves: &str) {
    let cx = &mut game.app.cx;
    let terms = Terms { clock: Some(Clock::new(CONTROLS[2])), start, ..Terms::next(&cx.profile) };
    let mut session = Session::begin(cx, &terms);
    for text in moves.split_whitespace() {
        session.play(san::read(session.game().position(), text).expect("the pose's moves are legal"), 8);
    }
    cx.jump(Match::new(cx, session));
    game.settle();
}

fn playing(mut game: Driver, moves: &str) -> Driver {
    begin(&mut game, Start::Usual, moves);
    game
}

fn holding(mut game: Driver, square: &str) -> App {
    game.tap_at(game.probe().squares[square]);
    after(game, &[])
}

fn flat(viewport: Viewport) -> App {
    let mut game = playing(regular(viewport), MIDDLEGAME);
    game.tap("view");
    holding(game, "e1")
}

fn guard(viewport: Viewport) -> App {
    let mut game = playing(regular(viewport), "e4 d6");
    game.app.cx.profile.settings.guard = true;
    game.play("d1g4");
    after(game, &[])
}

/// A win at queen odds, with the day's allowance for light matches used up.
fn odds(viewport: Viewport) -> App {
    let mut game = regular(viewport);
    game.app.cx.profile.earnings.light_today = u32::MAX;
    begin(&mut game, Start::QueenOdds, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    after(game, &[])
}

fn promotion(viewport: Viewport) -> App {
    let mut game = regular(viewport);
    begin(
        &mut game,
        Start::From(fen::read("8/1P3k2/6p1/8/2r5/5K2/6P1/8 w - - 0 44").expect("a legal position")),
        "",
    );
    game.play("b7b8");
    after(game, &[])
}

enum Act {
    Gathering,
    Herald,
    Haul,
}

/// A ten-pull whose first is a 5★.
fn pulling(viewport: Viewport, act: Act) -> App {
    let mut game = regular(viewport);
    game.app.cx.profile.account.pity.since_five_star = 29;
    game.tap("summon");
    let button =
        game.probe().widgets.into_iter().find(|widget| widget.id == "pull-10").expect("it is on the banner");
    game.tap_at([button.x + 8, button.y + 8]);
    let waits: &[f32] = if matches!(act, Act::Herald) { &[0.0, 3.0, 1.4] } else { &[0.0, 2.2] };
    waits.iter().for_each(|&seconds| game.wait(seconds));
    if matches!(act, Act::Haul) { after(game, &["skip"]) } else { game.app }
}

fn prize(viewport: Viewport) -> App {
    let mut game = regular(viewport);
    let gain =
        game.app.cx.profile.account.grant(catalog().find("sun-king/knight").expect("it is in the pool"));
    game.app.cx.open(Ceremony::gift(gain));
    after(game, &[])
}

fn welcome(viewport: Viewport, step: Onboarding) -> App {
    let mut game = newcomer(viewport);
    super::welcome::after_ride(&mut game.app.cx);
    game.app.cx.profile.onboarding = step;
    super::open_first(&mut game.app.cx);
    after(game, &[])
}
