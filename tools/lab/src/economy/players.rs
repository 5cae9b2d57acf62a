//! The kinds of player that the economy is tuned against.

pub struct Player {
    pub name: &'static str,
    pub mover: Mover,
    pub opponent: u8,
    /// For a move and its reply.
    pub seconds_a_move: f32,
    /// Resigns after this many moves.
    pub gives_up_after: Option<usize>,
    /// Has already beaten the bots up to this level.
    pub has_beaten: u8,
    /// The mean in Knight Ride.
    pub stars: f64,
    /// The chance of solving a puzzle or a drill, or of crossing a Rogue Pawn board.
    pub success: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Bot(u8),
    Dice,
}

impl Player {
    /// Nobody who moves once a second stops to review.
    pub fn reviews(&self) -> bool {
        self.seconds_a_move >= WINNER.seconds_a_move
    }
}

const WINNER: Player = Player {
    name: "winner",
    mover: Mover::Bot(5),
    opponent: 3,
    seconds_a_move: 10.0,
    gives_up_after: None,
    has_beaten: 0,
    stars: 2.0,
    success: 0.8,
};
const LOSER: Player =
    Player { name: "loser", mover: Mover::Bot(3), opponent: 6, stars: 1.4, success: 0.65, ..WINNER };

/// Cheats do as well as the loser in the other modes, so that only their matches differ.
const CHEAT: Player = Player { seconds_a_move: 1.0, ..LOSER };
/// Ten moves is the shortest match that pays.
const RESIGNER: Player = Player { name: "resigner", gives_up_after: Some(10), ..CHEAT };
const RANDOM: Player = Player { name: "random", mover: Mover::Dice, ..CHEAT };
const FARMER: Player = Player { name: "farmer", mover: Mover::Bot(5), opponent: 1, has_beaten: 4, ..CHEAT };

/// The slow cheats show what is left of each trick when haste does not give it away.
pub const PLAYERS: [Player; 8] = [
    WINNER,
    LOSER,
    RESIGNER,
    RANDOM,
    FARMER,
    Player { name: "slow-resigner", seconds_a_move: 10.0, ..RESIGNER },
    Player { name: "slow-random", seconds_a_move: 10.0, ..RANDOM },
    Player { name: "slow-farmer", seconds_a_move: 10.0, ..FARMER },
];
