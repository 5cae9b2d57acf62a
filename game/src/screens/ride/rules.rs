//! Knight Ride's rules, as the player is shown them.

use assets::message;

use crate::parts::arcade::Rule;

pub const RULES: &[Rule] = &[
    Rule {
        title: message!("ride-rule-capture-title"),
        text: message!("ride-rule-capture"),
        picture: ["....", "..r.", "N..."],
        path: &[(0, 2), (2, 1)],
        tags: &[(3, 1, "+5")],
    },
    Rule {
        title: message!("ride-rule-streak-title"),
        text: message!("ride-rule-streak"),
        picture: [".p..", "...p", "N..."],
        path: &[(0, 2), (1, 0), (3, 1)],
        tags: &[(0, 0, "+1"), (3, 2, "+3")],
    },
    Rule {
        title: message!("ride-rule-attacks-title"),
        text: message!("ride-rule-attacks"),
        picture: ["x.xr", "...x", "N..x"],
        path: &[(0, 2), (1, 0)],
        tags: &[(1, 0, "−1")],
    },
    Rule {
        title: message!("ride-rule-flag-title"),
        text: message!("ride-rule-flag"),
        picture: ["....", "..f.", "N..."],
        path: &[(0, 2), (2, 1)],
        tags: &[(3, 1, "×2")],
    },
];
