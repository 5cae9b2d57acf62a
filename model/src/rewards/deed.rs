//! What the modes report, as plain facts.

use chess_core::bot::Bot;
use chess_core::rules::{Color, Game, Move, Position, Square};

use super::table;

#[derive(Clone, Copy, Debug)]
pub enum Deed<'a> {
    Match(Match<'a>),
    /// Going through a review. Its ticket is the match's own.
    Review,
    /// Solving a drill that was due.
    Drill,
    Puzzle {
        is_fork: bool,
        round: Round,
    },
    /// A lesson or a chapter's test.
    Study {
        is_test: bool,
        /// It has never been paid for.
        is_first: bool,
        /// The day's plan brought it back.
        is_refresher: bool,
        new_stars: u8,
    },
    Ending {
        is_flawless: bool,
    },
    /// Learning a line of a repertoire, or remembering it for longer than before.
    OpeningLine,
    Weekly,
    RideLevel {
        level: u32,
        stars: u8,
        longest_streak: u32,
        cleared_the_board: bool,
    },
    RogueBoard {
        met_par: bool,
        unhurt: bool,
    },
    /// Promotion. The last board is paid as well, on a ticket of its own.
    RogueWin,
}

/// Where a puzzle was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Rated,
    Daily,
    /// In a run to three strikes.
    Run,
}

/// A finished match against a bot.
#[derive(Clone, Copy, Debug)]
pub struct Match<'a> {
    pub bot: Bot,
    pub game: &'a Game,
    pub player: Color,
    /// Hints and takebacks.
    pub aids: u32,
    pub is_coached: bool,
    /// One for each of the player's moves that stands in the game.
    pub thoughts: &'a [Thought],
}

/// How the player came to one move, and how good it was.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Thought {
    /// From the player's side.
    pub win_percent_before: f32,
    pub win_percent_lost: f32,
    /// By the coach, who praises no dropped piece or missed mate, however little Win% it loses.
    pub is_praised: bool,
    /// It was the first move tried at this turn, and no hint was shown.
    pub unaided: bool,
    pub seconds: f32,
}

impl Thought {
    pub(super) fn is_sound(&self) -> bool {
        self.unaided && self.is_praised
    }

    pub(super) fn is_blunder(&self) -> bool {
        self.win_percent_lost >= table::BLUNDER_LOSS
    }

    pub(super) fn counted_seconds(&self) -> f32 {
        self.seconds.min(table::LONGEST_THOUGHT_SECONDS)
    }
}

impl<'a> Match<'a> {
    /// It is over, the player moved in it, and it began from the usual position or with the bot giving its queen.
    pub(super) fn can_pay(&self) -> bool {
        let queen = if self.player == Color::White { Square::D8 } else { Square::D1 };
        let is_queen_odds =
            || Position::default().without(queen).is_ok_and(|odds| odds == *self.game.start());
        self.game.outcome().is_some()
            && self.turns().next().is_some()
            && (!self.has_odds() || is_queen_odds())
    }

    pub(super) fn has_odds(&self) -> bool {
        *self.game.start() != Position::default()
    }

    pub(super) fn winner(&self) -> Option<Color> {
        self.game.outcome()?.winner
    }

    pub(super) fn is_won(&self) -> bool {
        self.winner() == Some(self.player)
    }

    /// Each of the player's moves, with the position that it was made in.
    pub(super) fn turns(&self) -> impl Iterator<Item = (&'a Position, Move)> + use<'a> {
        let player = self.player;
        let turns = self.game.positions().iter().zip(self.game.moves().iter().copied());
        turns.filter(move |(position, _)| position.turn() == player)
    }

    /// Whether the game was still to be decided at this move. A gift of the queen decides nothing.
    pub(super) fn was_open(&self, thought: &Thought) -> bool {
        let chances = thought.win_percent_before;
        table::OPEN_GAME.contains(&chances) || self.has_odds() && chances > *table::OPEN_GAME.end()
    }

    /// The sound moves after the opening that were made while the game was open.
    pub(super) fn good_moves(&self) -> usize {
        let sound = self.thoughts_after_the_opening().iter().filter(|thought| thought.is_sound());
        sound.filter(|thought| self.was_open(thought)).count()
    }

    pub(super) fn seconds(&self) -> f32 {
        self.thoughts.iter().map(Thought::counted_seconds).sum()
    }

    pub(super) fn thoughts_after_the_opening(&self) -> &'a [Thought] {
        self.thoughts.get(table::UNPAID_OPENING_MOVES..).unwrap_or_default()
    }
}
