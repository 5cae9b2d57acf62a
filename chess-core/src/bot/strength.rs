//! How a rating turns the human model into play. After changing a row, run `lab human-loss` and `lab ladder`.

/// How well a bot plays.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// The inverse of a temperature, in percent. At 100 it draws moves just as the model expects people to.
    pub sharpness: i32,
    /// It never draws a move that is rarer than the top one by more than this, in tenths of a doubling.
    pub cut_off: i32,
    /// The chance in a thousand that an ordinary move never comes to mind.
    pub blindness: i32,
    /// What it searches to check the moves that did.
    pub nodes: i32,
    /// How many times a move's chance is halved, in hundredths, for each pawn that the search says it loses.
    pub caution: i32,
}

/// A rating, and the fields of its [`Strength`] in order. Those between two rows are interpolated.
const TABLE: [(i32, [i32; 5]); 14] = [
    (250, [49, 80, 470, 0, 0]),
    (400, [59, 80, 325, 0, 0]),
    (600, [74, 80, 145, 0, 0]),
    (800, [95, 80, 0, 0, 0]),
    (1000, [97, 80, 0, 0, 0]),
    (1200, [103, 80, 0, 2_000, 0]),
    (1400, [106, 80, 0, 2_000, 3]),
    (1600, [105, 80, 0, 2_000, 13]),
    (1800, [105, 80, 0, 2_500, 38]),
    (2000, [115, 80, 0, 3_500, 100]),
    (2200, [135, 80, 0, 6_000, 210]),
    (2300, [135, 80, 0, 7_000, 250]),
    (2500, [135, 80, 0, 17_000, 600]),
    (2700, [135, 80, 0, 34_000, 1_200]),
];

impl Strength {
    pub fn of(rating: u16) -> Strength {
        let rating = i32::from(rating);
        let upper = TABLE.iter().position(|row| row.0 >= rating).unwrap_or(TABLE.len() - 1).max(1);
        let ((low, below), (high, above)) = (TABLE[upper - 1], TABLE[upper]);
        let [sharpness, cut_off, blindness, nodes, caution] = std::array::from_fn(|field| {
            below[field] + (above[field] - below[field]) * (rating - low) / (high - low)
        });
        Strength { sharpness, cut_off, blindness, nodes, caution }
    }
}
