//! Rogue Pawn's rules, as the player is shown them.

use assets::message;

use crate::parts::arcade::Rule;

pub const RULES: &[Rule] = &[
    Rule {
        title: message!("rogue-rule-goal-title"),
        text: message!("rogue-rule-goal"),
        picture: ["k..g", ".#..", ".P.."],
        path: &[(1, 2), (0, 2), (0, 0), (3, 0)],
        tags: &[],
    },
    Rule {
        title: message!("rogue-rule-steps-title"),
        text: message!("rogue-rule-steps"),
        picture: [".on.", "oPo.", ".o.."],
        path: &[(1, 1), (2, 0)],
        tags: &[],
    },
    Rule {
        title: message!("rogue-rule-attacks-title"),
        text: message!("rogue-rule-attacks"),
        picture: [".x..", "...n", "Px.."],
        path: &[],
        tags: &[],
    },
    Rule {
        title: message!("rogue-rule-foes-title"),
        text: message!("rogue-rule-foes"),
        picture: ["..n.", "x...", "Px.x"],
        path: &[],
        tags: &[],
    },
    Rule {
        title: message!("rogue-rule-par-title"),
        text: message!("rogue-rule-par"),
        picture: ["..g.", "..k.", "P..."],
        path: &[(0, 2), (2, 2), (2, 0)],
        tags: &[(3, 0, "4")],
    },
    Rule {
        title: message!("rogue-rule-standoff-title"),
        text: message!("rogue-rule-standoff"),
        picture: ["#b#.", "#.#.", "#P#."],
        path: &[(1, 0), (1, 2)],
        tags: &[(3, 1, "−1")],
    },
];
