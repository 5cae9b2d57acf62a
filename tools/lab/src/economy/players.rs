//! The kinds of player that the economy is tuned against.

#[derive(Clone, Copy)]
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
    /// Begins each day with the Journey's next stop.
    pub studies: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Bot(u8),
    Dice,
}

impl Player {
    /// Whoever moves faster also goes through a review faster.
    pub fn review_seconds(&self) -> f32 {
        6.0 * self.seconds_a_move.min(WINNER.seconds_a_move)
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
    studies: false,
};
const LOSER: Player =
    Player { name: "loser", mover: Mover::Bot(3), opponent: 6, stars: 1.4, success: 0.65, ..WINNER };

const LEARNER: Player = Player { name: "learner", opponent: 3, studies: true, ..LOSER };
/// Cheats do as well as the loser in the other modes, so that only their matches differ.
const CHEAT: Player = LOSER;
/// Ten moves is the shortest match that is paid for being played.
const RESIGNER: Player = Player { name: "resigner", gives_up_after: Some(10), ..CHEAT };
const RANDOM: Player = Player { name: "random", mover: Mover::Dice, ..CHEAT };
const FARMER: Player = Player { name: "farmer", mover: Mover::Bot(5), opponent: 1, has_beaten: 4, ..CHEAT };

pub const HONEST: [Player; 3] = [WINNER, LOSER, LEARNER];
pub const CHEATS: [Player; 3] = [RESIGNER, RANDOM, FARMER];

/// What goes before a cheat's name, and its seconds a move. `brisk-` is the fewest whole seconds that make no match quick.
pub const PACES: [(&str, f32); 3] = [("", 1.0), ("slow-", 10.0), ("brisk-", 3.0)];
