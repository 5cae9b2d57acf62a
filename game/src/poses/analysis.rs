//! The analysis board and its dialogs.

use super::{Pose, after, newcomer};
use crate::app::App;
use crate::driver::Driver;
use crate::input::Viewport;

const STUDY: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 {The bishop aims at f7. [%cal Yc4f7]} Nf6 (3... Bc5 4. c3 (4. b4!?) Nf6) \
    4. Ng5 d5 5. exd5 Nxd5?! (5... Na5!) 6. d3 Qxg5?? *";

pub const POSES: &[Pose] = &[
    Pose { name: "analysis-new", stage: |viewport| after(newcomer(viewport), &["train", "analysis"]) },
    Pose { name: "analysis", stage: |viewport| after(studying(viewport, 12), &[]) },
    Pose { name: "analysis-threat", stage: |viewport| after(studying(viewport, 7), &["threat"]) },
    Pose { name: "analysis-pen", stage: |viewport| after(studying(viewport, 5), &["pen"]) },
    Pose { name: "analysis-notes", stage: |viewport| after(studying(viewport, 5), &["annotate"]) },
    Pose { name: "analysis-menu", stage: |viewport| after(studying(viewport, 0), &["menu"]) },
    Pose { name: "analysis-earlier", stage: earlier },
    Pose { name: "editor", stage: |viewport| after(studying(viewport, 7), &["menu", "edit", "white-queen"]) },
    Pose {
        name: "editor-impossible",
        stage: |viewport| after(studying(viewport, 0), &["menu", "edit", "clear"]),
    },
    Pose {
        name: "editor-castling",
        stage: |viewport| after(studying(viewport, 0), &["menu", "edit", "castling"]),
    },
    Pose { name: "pasted-position", stage: pasted },
];

fn studying(viewport: Viewport, plies: usize) -> Driver {
    let mut game = newcomer(viewport);
    game.paste(STUDY);
    game.settle();
    game.tap("analyse");
    (0..plies).for_each(|_| game.key(crate::input::Key::Right));
    game.settle();
    (0..3).for_each(|_| _ = game.answer_job());
    game
}

fn earlier(viewport: Viewport) -> App {
    let mut game = studying(viewport, 0);
    game.play("d2d4");
    ["menu", "new"].into_iter().for_each(|id| game.tap(id));
    game.wait(10.0);
    after(game, &["menu", "earlier"])
}

fn pasted(viewport: Viewport) -> App {
    let mut game = newcomer(viewport);
    game.paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    after(game, &[])
}
