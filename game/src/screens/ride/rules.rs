//! Knight Ride's rules, as the player is shown them.

use crate::screens::arcade::Rule;

pub const RULES: &[Rule] = &[
    Rule {
        title: "Capture for points",
        text: "Pawn 1, knight or bishop 3, rook 5, queen 9. Each capture gives its move back.",
        picture: ["....", "..r.", "N..."],
        path: &[(0, 2), (2, 1)],
        tags: &[(3, 1, "+5")],
    },
    Rule {
        title: "Keep a streak going",
        text: "The second capture in a row adds 2 more, the third adds 3, and so on.",
        picture: [".p..", "...p", "N..."],
        path: &[(0, 2), (1, 0), (3, 1)],
        tags: &[(0, 0, "+1"), (3, 2, "+3")],
    },
    Rule {
        title: "Mind the attacks",
        text: "Enemies never move, but landing where one attacks costs a point.",
        picture: ["x.xr", "...x", "N..x"],
        path: &[(0, 2), (1, 0)],
        tags: &[(1, 0, "−1")],
    },
    Rule {
        title: "Finish on the flag",
        text: "Score points × moves left, doubled if no piece remains. Run out of moves and the run ends.",
        picture: ["....", "..f.", "N..."],
        path: &[(0, 2), (2, 1)],
        tags: &[(3, 1, "×2")],
    },
];
