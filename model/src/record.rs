//! A finished game, as the save keeps it under its ticket.

use chess_core::bot::Bot;
use chess_core::notation::{fen, uci};
use chess_core::pgn;
use chess_core::rules::{Color, Game, Outcome, Position, Reason};
use chess_core::tree::Tree;
use nanoserde::{DeJson, SerJson};

use crate::profile::Day;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct GameRecord {
    /// Day zero stands for a date that is not known.
    pub day: Day,
    pub players: Players,
    /// The player's side; `None` when two people played.
    pub player: Option<Side>,
    pub line: Line,
    pub result: GameResult,
    /// `None` for a game that was played elsewhere.
    pub ending: Option<Ending>,
    /// The text of an assessment for each position from the start; empty where there is none yet.
    pub assessments: Vec<String>,
    /// The other PGN tags that an imported game came with, as names and values.
    pub tags: Vec<(String, String)>,
    /// An imported game as PGN, if it came with comments, variations, glyphs or clocks.
    pub annotated: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub enum Players {
    /// The player, and the bot with this key.
    Bot(String),
    /// Two people on this device.
    #[default]
    Friends,
    /// A name is empty where the file gave none.
    Imported { white: String, black: String },
}

/// What to call one side.
#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Name {
    You,
    /// By its key.
    Bot(String),
    Side(Side),
    Given(String),
}

impl Name {
    pub(crate) fn given(name: &str, side: Color) -> Name {
        if name.is_empty() { Name::Side(side.into()) } else { Name::Given(name.to_owned()) }
    }
}

impl GameRecord {
    pub fn is_imported(&self) -> bool {
        matches!(self.players, Players::Imported { .. })
    }

    /// The game with whatever notes and variations it came with, at its start.
    pub fn tree(&self) -> Option<Tree> {
        let mut tree = match &self.annotated {
            Some(text) => pgn::Reader::new(text.as_bytes()).ok()?.next()?.ok()?.tree().ok()?,
            None => Tree::of_game(&self.line.game()?).ok()?,
        };
        tree.go_to(Tree::ROOT);
        Some(tree)
    }

    pub fn bot(&self) -> Option<Bot> {
        let Players::Bot(id) = &self.players else { return None };
        Bot::named(id)
    }

    pub fn side(&self) -> Option<Color> {
        self.player.map(Color::from)
    }

    pub fn name(&self, side: Color) -> Name {
        match &self.players {
            Players::Bot(_) if self.side() == Some(side) => Name::You,
            Players::Bot(id) => Name::Bot(id.clone()),
            Players::Friends => Name::Side(side.into()),
            Players::Imported { white, black } => {
                Name::given(if side == Color::White { white } else { black }, side)
            }
        }
    }

    /// 1 for a win by `side`, a half for a draw and 0 for a loss.
    pub fn score(&self, side: Color) -> Option<f32> {
        match self.result {
            GameResult::WhiteWins => Some(f32::from(side == Color::White)),
            GameResult::BlackWins => Some(f32::from(side == Color::Black)),
            GameResult::Draw => Some(0.5),
            GameResult::Unknown => None,
        }
    }
}

/// An enum of `chess_core`, in a form that can be saved.
macro_rules! saved_enum {
    ($name:ident from $source:ty: $first:ident $(, $variant:ident)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
        pub enum $name {
            #[default]
            $first,
            $($variant),+
        }

        impl From<$source> for $name {
            fn from(value: $source) -> $name {
                match value {
                    <$source>::$first => $name::$first,
                    $(<$source>::$variant => $name::$variant),+
                }
            }
        }

        impl From<$name> for $source {
            fn from(value: $name) -> $source {
                match value {
                    $name::$first => <$source>::$first,
                    $($name::$variant => <$source>::$variant),+
                }
            }
        }
    };
}

saved_enum!(Side from Color: White, Black);
saved_enum!(GameResult from pgn::GameResult: Unknown, WhiteWins, BlackWins, Draw);
saved_enum!(Ending from Reason: Checkmate, Stalemate, InsufficientMaterial, Threefold, FiftyMoves, Resignation, Agreement, Timeout);

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        match outcome.winner {
            Some(Color::White) => GameResult::WhiteWins,
            Some(Color::Black) => GameResult::BlackWins,
            None => GameResult::Draw,
        }
    }
}

/// A game's moves as text, for saves and jobs.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Line {
    /// A FEN; empty for the usual position.
    start: String,
    /// UCI moves with spaces between them.
    moves: String,
}

impl Line {
    pub fn of(game: &Game) -> Line {
        let start =
            if *game.start() == Position::default() { String::new() } else { fen::write(game.start()) };
        Line { start, moves: uci::write_line(game.moves()) }
    }

    pub fn plies(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    /// `None` if the text is no legal game.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(if self.start.is_empty() {
            Position::default()
        } else {
            fen::read(&self.start).ok()?
        });
        for text in self.moves.split_whitespace() {
            game.play_on(uci::read(game.position(), text).ok()?).ok()?;
        }
        Some(game)
    }
}
