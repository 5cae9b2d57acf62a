//! Rogue Pawn's rules, as the player is shown them.

use crate::screens::arcade::Rule;

pub const RULES: &[Rule] = &[
    Rule {
        title: "Key, then gate",
        text: "Cross eight boards to be promoted. Each one's prize helps on the rest.",
        picture: ["k..g", ".#..", ".P.."],
        path: &[(1, 2), (0, 2), (0, 0), (3, 0)],
        tags: &[],
    },
    Rule {
        title: "Step and capture",
        text: "Step one square along a rank or file. Capture one square diagonally, in any direction.",
        picture: [".on.", "oPo.", ".o.."],
        path: &[(1, 1), (2, 0)],
        tags: &[],
    },
    Rule {
        title: "Avoid attacked squares",
        text: "End a move on one and that foe strikes. You lose a heart, and it leaves the board.",
        picture: [".x..", "...n", "Px.."],
        path: &[],
        tags: &[],
    },
    Rule {
        title: "Think one move ahead",
        text: "Foes hunt you, and later block your ways out. Every board can be won unhurt.",
        picture: ["..n.", "x...", "Px.x"],
        path: &[],
        tags: &[],
    },
    Rule {
        title: "Meet par",
        text: "Par is the fewest turns that win unaided. Meet it for gems and a heart, up to four. A strike or a power forfeits it.",
        picture: ["..g.", "..k.", "P..."],
        path: &[(0, 2), (2, 2), (2, 0)],
        tags: &[(3, 0, "4")],
    },
    Rule {
        title: "Provoke in a standoff",
        text: "When a position comes up a third time, you may provoke the nearest foe. It strikes, and leaves.",
        picture: ["#b#.", "#.#.", "#P#."],
        path: &[(1, 0), (1, 2)],
        tags: &[(3, 1, "−1")],
    },
];
