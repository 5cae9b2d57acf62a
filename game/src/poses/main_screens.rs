//! The states of the main screens that are worth a screenshot.

use assets::packs::Pack;
use chess_core::notation::{fen, san};
use model::Kind;
use model::activities::collecting::Prizes;
use model::activities::play::{self, CONTROLS, Clock, Setup, Terms};
use model::activities::welcome;
use model::jobs::{self, BotMove};
use model::profile::{Milestone, Now, Onboarding, catalog};
use model::{Start, World};

use super::{Pose, after, jump, newcomer, regular, start};
use crate::app::App;
use crate::driver::Driver;
use crate::input::{Input, Viewport};
use crate::route::Route;

const MIDDLEGAME: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3 Nxe4 O-O Bxc3 d5 Bf6 Re1 Ne7";

pub const POSES: &[Pose] = &[
    Pose { name: "home", stage: |viewport| regular(viewport).app },
    Pose { name: "home-new", stage: |viewport| after(newcomer(viewport), &[]) },
    Pose { name: "ladder", stage: |viewport| after(regular(viewport), &["opponents"]) },
    Pose { name: "ladder-setup", stage: |viewport| after(regular(viewport), &["opponents", "bot-willow"]) },
    Pose {
        name: "ladder-any-rating",
        stage: |viewport| after(regular(viewport), &["opponents", "any-rating"]),
    },
    Pose {
        name: "match-talk",
        stage: |viewport| after(playing(regular(viewport), "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Qh4 Nxh4 d6"), &[]),
    },
    Pose {
        name: "match-threat",
        stage: |viewport| after(playing(newcomer(viewport), "e4 e5 Nc3 Bc5 a3 Qf6"), &[]),
    },
    Pose {
        name: "match-praise",
        stage: |viewport| after(playing(newcomer(viewport), "e4 e5 Nc3 Bc5 a3 Qf6 Nf3 h6"), &[]),
    },
    Pose { name: "match-blunder", stage: |viewport| after(playing(newcomer(viewport), "e4 d6 Qg4"), &[]) },
    Pose { name: "match-start", stage: |viewport| after(newcomer(viewport), &["play"]) },
    Pose { name: "match-start-rated", stage: |viewport| after(regular(viewport), &["play"]) },
    Pose { name: "match", stage: |viewport| holding(playing(regular(viewport), MIDDLEGAME), "f3") },
    Pose { name: "match-hint", stage: |viewport| after(playing(regular(viewport), MIDDLEGAME), &["hint"]) },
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
    Pose { name: "collection-choice", stage: |viewport| after(owed_a_skin(viewport), &["neon/king"]) },
    Pose { name: "collection-choosing", stage: |viewport| after(owed_a_skin(viewport), &["choose"]) },
    Pose {
        name: "collection-earned",
        stage: |viewport| after(regular(viewport), &["collection", "laurel/queen"]),
    },
    Pose {
        name: "collection-keepsakes",
        stage: |viewport| after(regular(viewport), &["collection", "shelf-1"]),
    },
    Pose {
        name: "collection-achievements",
        stage: |viewport| after(regular(viewport), &["collection", "shelf-2"]),
    },
    Pose { name: "weekly", stage: |viewport| after(weeks_later(viewport), &[]) },
    Pose { name: "weekly-match", stage: |viewport| after(weeks_later(viewport), &["week-0"]) },
    Pose { name: "weekly-ride", stage: |viewport| after(weeks_later(viewport), &["week-1"]) },
    Pose {
        name: "match-sums",
        stage: |viewport| after(playing(regular(viewport), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"), &["receipt"]),
    },
    Pose { name: "settings", stage: |viewport| after(regular(viewport), &["settings"]) },
    Pose { name: "welcome-gift", stage: |viewport| welcome(viewport, Onboarding::Summon) },
    Pose { name: "welcome-experience", stage: |viewport| welcome(viewport, Onboarding::Experience) },
    Pose { name: "pack-loading", stage: |viewport| without_puzzles(viewport, false) },
    Pose { name: "pack-failed", stage: |viewport| without_puzzles(viewport, true) },
];

fn without_puzzles(viewport: Viewport, has_failed: bool) -> App {
    let mut game = regular(viewport);
    game.send(Input::PackFailed(Pack::Puzzles));
    game.tap("train");
    game.tap("puzzles");
    if !has_failed {
        game.app.world.set_pack(Pack::Puzzles, model::PackState::Loading);
    }
    game.wait(2.0);
    game.app
}

fn weeks_later(viewport: Viewport) -> Driver {
    let mut game = regular(viewport);
    game.set_clock(game.world().now().unix_seconds + 5 * 7 * 86_400);
    jump(&mut game, Route::Weekly);
    game
}

fn owed_a_skin(viewport: Viewport) -> Driver {
    let mut game = regular(viewport);
    game.app.world.profile.free_skins.push(Milestone::Blunders(14));
    game.tap("collection");
    game
}

/// The bot is made to answer with the moves given, and the player takes eight seconds over each of theirs.
fn begin(game: &mut Driver, setup: Setup, moves: &str) {
    let (now, moves): (Now, Vec<&str>) = (game.app.world.now(), moves.split_whitespace().collect());
    let before = |turns: usize| Now { unix_seconds: now.unix_seconds - 8 * turns as i64, ..now };
    game.app.world.set_time(before(moves.len().div_ceil(2)));
    let terms = Terms { clock: Some(Clock::new(CONTROLS[2])), setup, ..Terms::next(&game.app.world.profile) };
    let world = start(game, Start::Match(terms));
    for (left, turn) in (0..moves.len().div_ceil(2)).rev().zip(moves.chunks(2)) {
        let read = |world: &World, text| {
            world
                .open
                .chess
                .as_ref()
                .and_then(|open| san::read(open.game().position(), text).ok())
                .expect("the pose's moves are legal")
        };
        world.set_time(before(left));
        world.apply(play::Command::Play(read(world, turn[0]))).expect("it is the player's turn");
        if let Some(reply) = turn.get(1).map(|text| read(world, text).to_string()) {
            let scripted = |request: &str| jobs::answer_with(request, |_: BotMove| Some((reply.clone(), 0)));
            world.work_through(Kind::Match, |request| {
                scripted(request).unwrap_or_else(|| jobs::remembered(request))
            });
        }
    }
    jump(game, Route::Match);
}

fn playing(mut game: Driver, moves: &str) -> Driver {
    begin(&mut game, Setup::Usual, moves);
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
    game.app.world.profile.settings.guard = true;
    game.play("d1g4");
    after(game, &[])
}

/// A win at queen odds, with the day's allowance for light matches used up.
fn odds(viewport: Viewport) -> App {
    let mut game = regular(viewport);
    game.app.world.profile.earnings.light_today = u32::MAX;
    begin(&mut game, Setup::QueenOdds, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    after(game, &[])
}

fn promotion(viewport: Viewport) -> App {
    let mut game = regular(viewport);
    begin(
        &mut game,
        Setup::From(fen::read("8/1P3k2/6p1/8/2r5/5K2/6P1/8 w - - 0 44").expect("a legal position").into()),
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
    game.app.world.profile.account.pity.since_five_star = 29;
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
        game.app.world.profile.account.grant(catalog().find("sun-king/knight").expect("it is in the pool"));
    game.app.world.prizes = Some(Prizes { gains: vec![gain], are_pulled: false });
    jump(&mut game, Route::Prizes);
    after(game, &[])
}

fn welcome(viewport: Viewport, step: Onboarding) -> App {
    let mut game = newcomer(viewport);
    game.app.world.apply(welcome::Command::TakeGift).expect("the gift is always there");
    game.app.world.profile.onboarding = step;
    jump(&mut game, Route::Welcome);
    after(game, &[])
}
