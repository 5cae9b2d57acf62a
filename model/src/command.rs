//! What can be asked of the world, and what comes of it.

use assets::journey::{Chapter, Repertoire, ShortGame};
use assets::packs::Pack;

use chess_core::ride::RunKind;
use chess_core::rules::Move;
use chess_core::tree::TreeError;

use crate::Kind;
use crate::activities::practice::Training;
use crate::activities::{
    analysis, collecting, import, play, practice, review, ride, rogue, transfer, welcome,
};
use crate::honours::Honour;
use crate::profile::{Settings, Ticket};
use crate::save::{Import, ImportError, StoreError};
use crate::weekly::Week;
use assets::weekly::Trial;

pub enum Command {
    Start(Start),
    Configure(Settings),
    /// Takes a repertoire up, or puts it down.
    Adopt(&'static Repertoire, bool),
    Match(play::Command),
    Ride(ride::Command),
    Rogue(rogue::Command),
    Review(review::Command),
    Analysis(analysis::Command),
    Practice(practice::Command),
    Import(import::Command),
    Transfer(transfer::Command),
    Collecting(collecting::Command),
    Welcome(welcome::Command),
}

/// An activity to start, in place of any other of its kind.
pub enum Start {
    Match(play::Terms),
    /// The match in progress, or else one against the opponent nearest to the player's rating.
    NextMatch,
    Ride(RunKind),
    ResumeRide(ride::Slot),
    /// A run of this rank.
    Rogue(u8),
    ResumeRogue,
    Review(Ticket),
    /// The analysis board: a new one, or else the one that was left.
    Analysis(Option<Box<analysis::Board>>),
    Practice(Training),
    /// A chapter's level of Knight Ride or board of Rogue Pawn. Any run in progress is left as it is.
    ShortGame(&'static Chapter),
    Weekly(Week),
    /// The error in view in the review, with any move that has been tried there already.
    Retry(Option<Move>),

    /// Reading the games of a file, or waiting for one.
    Import(Option<import::File>),
    /// Replacing the save, once the player has agreed.
    Transfer(Box<Import>),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Another save has been loaded, and every activity is closed.
    SaveReplaced,
    SavingAgain,
    Earned(Vec<Honour>),
    Match(play::Event),
    Ride(ride::Event),
    Rogue(rogue::Event),
    Review(review::Event),
    Analysis(analysis::Event),
    Practice(practice::Event),
    Import(import::Event),
    Transfer(transfer::Event),
    Collecting(collecting::Event),
}

/// Why a command was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is no such activity, or it has moved on.
    NotNow,
    NeedsPack(Pack),
    Gacha(gacha::Refusal),
    Rogue(chess_core::rogue::Refusal),
    Tree(TreeError),
    Import(ImportError),
    NotDeleted(StoreError),
}

impl Start {
    pub fn kind(&self) -> Kind {
        match self {
            Start::Weekly(week) if matches!(week.challenge().trial, Trial::Ride(..)) => Kind::Ride,
            Start::Match(_) | Start::NextMatch | Start::Weekly(_) => Kind::Match,
            Start::Ride(_) | Start::ResumeRide(_) => Kind::Ride,
            Start::Rogue(_) | Start::ResumeRogue => Kind::Rogue,
            Start::Review(_) => Kind::Review,
            Start::Analysis(_) => Kind::Analysis,
            Start::Practice(_) | Start::Retry(_) => Kind::Practice,
            Start::ShortGame(Chapter { game: ShortGame::Ride(_), .. }) => Kind::Ride,
            Start::ShortGame(Chapter { game: ShortGame::Rogue(_), .. }) => Kind::Rogue,
            Start::Import(_) => Kind::Import,
            Start::Transfer(_) => Kind::Transfer,
        }
    }

    /// The packs that it cannot start without.
    pub fn packs(&self) -> &'static [Pack] {
        match self {
            Start::Practice(Training::Drills) | Start::Retry(_) | Start::Analysis(_) => &[Pack::Network],
            Start::Practice(Training::Study(_) | Training::Ending(_)) => {
                &[Pack::Exercises, Pack::Lessons, Pack::Network]
            }
            Start::Practice(Training::Lines(_)) => &[Pack::Lessons, Pack::Network, Pack::Human],
            Start::Practice(_) => &[Pack::Puzzles, Pack::Network],
            Start::Match(_) | Start::NextMatch | Start::Weekly(_) | Start::Review(_) => {
                &[Pack::Network, Pack::Human, Pack::Lessons]
            }
            _ => &[],
        }
    }
}

macro_rules! nested {
    ($($variant:ident: $module:ident $(and $event:ident)?),+) => {$(
        impl From<$module::Command> for Command {
            fn from(command: $module::Command) -> Command {
                Command::$variant(command)
            }
        }
        $(impl From<$module::$event> for Event {
            fn from(event: $module::$event) -> Event {
                Event::$variant(event)
            }
        })?
    )+};
}

nested!(
    Match: play and Event, Ride: ride and Event, Rogue: rogue and Event, Review: review and Event,
    Practice: practice and Event, Import: import and Event, Transfer: transfer and Event,
    Analysis: analysis and Event, Collecting: collecting and Event, Welcome: welcome
);

/// For developers. A player is told in the game's own messages.
impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "refused: {self:?}")
    }
}

impl std::error::Error for Refusal {}
