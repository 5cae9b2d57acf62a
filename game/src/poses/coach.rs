//! The states of the coach's screens that are worth a screenshot.

use model::profile::{Day, GameFigures};

use super::{Pose, after, jump, newcomer, regular};
use crate::app::App;
use crate::driver::Driver;
use crate::input::{Key, Viewport};
use crate::route::Route;

const GAMES: &str = "[White \"Ana\"]\n[Black \"Marco\"]\n[Date \"2025.12.30\"]\n[Event \"Club night\"]\n\
    1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. d3 Qxg5 7. Bxg5 Be6 8. Qf3 Nd4 9. Qe4 f6 10. c3 Nf5 \
    11. Bxd5 Bxd5 12. Qxd5 fxg5 13. O-O Rd8 14. Qxe5+ Ne7 15. Re1 Rd7 16. Nd2 g4 17. Qh5+ g6 18. Qd5 Rxd5 0-1\n\n\
    [White \"Lena\"]\n[Black \"Ana\"]\n[Date \"2025.12.23\"]\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 1/2-1/2\n\n\
    [White \"Ana\"]\n[Black \"Theo\"]\n1. e4 e5 2. Ke3 *\n\n\
    [White \"Ana\"]\n[Black \"Theo\"]\n[Date \"2025.12.16\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

pub const POSES: &[Pose] = &[
    Pose { name: "review", stage: |viewport| after(reviewing(viewport), &[]) },
    Pose { name: "review-analysing", stage: analysing },
    Pose { name: "review-moment", stage: |viewport| after(reviewing(viewport), &["continue"]) },
    Pose { name: "review-better", stage: |viewport| after(reviewing(viewport), &["continue", "show"]) },
    Pose { name: "review-line", stage: |viewport| after(reviewing(viewport), &["continue", "show", "show"]) },
    Pose { name: "review-good", stage: |viewport| after(reviewing(viewport), &["next"; 3]) },
    Pose { name: "review-done", stage: |viewport| after(reviewing(viewport), &["continue"; 2]) },
    Pose { name: "review-export", stage: |viewport| after(reviewing(viewport), &["share"]) },
    Pose {
        name: "review-line-export",
        stage: |viewport| after(reviewing(viewport), &["continue", "show", "show", "share"]),
    },
    Pose { name: "review-side", stage: |viewport| after(reviewing(viewport), &["side"]) },
    Pose { name: "review-delete", stage: |viewport| after(reviewing(viewport), &["delete"]) },
    Pose { name: "drill", stage: |viewport| after(seasoned(viewport), &["coach", "drills"]) },
    Pose { name: "drill-hint", stage: |viewport| after(seasoned(viewport), &["coach", "drills", "hint"]) },
    Pose {
        name: "drill-told",
        stage: |viewport| after(seasoned(viewport), &["coach", "drills", "hint", "hint", "hint"]),
    },
    Pose { name: "drill-solved", stage: drilled },
    Pose { name: "puzzle-first", stage: |viewport| after(newcomer(viewport), &["train", "puzzles"]) },
    Pose { name: "puzzle", stage: |viewport| after(seasoned(viewport), &["train", "puzzles"]) },
    Pose { name: "puzzle-solved", stage: solved },
    Pose {
        name: "puzzle-themes",
        stage: |viewport| after(newcomer(viewport), &["train", "puzzles", "themes"]),
    },
    Pose { name: "progress", stage: |viewport| after(seasoned(viewport), &["coach"]) },
    Pose { name: "progress-new", stage: |viewport| after(newcomer(viewport), &["coach"]) },
    Pose { name: "history", stage: history },
    Pose { name: "import", stage: |viewport| after(newcomer(viewport), &["coach", "import"]) },
    Pose { name: "import-list", stage: |viewport| after(listing(viewport), &[]) },
    Pose { name: "import-side", stage: |viewport| after(listing(viewport), &["game-1"]) },
];

fn listing(viewport: Viewport) -> Driver {
    let mut game = regular(viewport);
    game.drop_file("club.pgn", GAMES.as_bytes());
    game.settle();
    game
}

fn reviewing(viewport: Viewport) -> Driver {
    let mut game = listing(viewport);
    game.tap("game-1");
    game.tap("white");
    game
}

fn analysing(viewport: Viewport) -> App {
    let mut game = listing(viewport);
    game.tap("game-1");
    game.key(Key::Confirm);
    for _ in 0..20 {
        game.answer_job();
    }
    game.wait(2.0);
    game.app
}

/// At home, the day after a reviewed game, with some weeks of figures.
fn seasoned(viewport: Viewport) -> Driver {
    let mut game = reviewing(viewport);
    game.wait(86_400.0);
    let (today, profile) = (game.app.world.today(), &mut game.app.world.profile);
    for (index, accuracy) in (0..).zip([52, 61, 49, 58, 66, 60, 71, 64, 69, 78, 70, 81]) {
        let (ticket, weaknesses) = (profile.take_void_ticket(), ["hhf", "hk", "ch"][index % 3].to_owned());
        profile.training.put_game(GameFigures {
            ticket,
            day: Day(today.0 + index as u32 - 11),
            moves: 30,
            accuracy,
            blunders: (90 - accuracy) / 8,
            hung: Some((90 - accuracy) / 10),
            weaknesses,
        });
        profile.training.match_rating.record(600, (ticket, 700, f32::from(accuracy > 60), today));
        profile.training.puzzle_rating.record(800, 800, f32::from(accuracy > 59));
    }
    (profile.training.puzzles_solved, profile.training.puzzle_streak) = (9, 8);
    jump(&mut game, Route::Home);
    game.settle();
    game
}

fn history(viewport: Viewport) -> App {
    let mut game = listing(viewport);
    for id in ["game-4", "white", "back", "game-2", "black", "back", "game-1", "white"] {
        game.tap(id);
    }
    jump(&mut game, Route::Home);
    after(game, &["coach", "history"])
}

fn drilled(viewport: Viewport) -> App {
    let mut game = seasoned(viewport);
    game.tap("coach");
    game.tap("drills");
    game.play("h5g4");
    after(game, &[])
}

fn solved(viewport: Viewport) -> App {
    let mut game = seasoned(viewport);
    game.tap("train");
    game.tap("puzzles");
    game.solve();
    after(game, &[])
}
