//! Games from elsewhere: reading a file or a paste, and filing the game that the player chooses.

pub mod date;
mod listing;
mod tags;

use chess_core::pgn::{self, FileError, PgnGame, Reader};
use chess_core::rules::Color;

use super::Activity;
use crate::coaching::amend;
use crate::profile::Ticket;
use crate::record::{GameRecord, Line, Players};
use crate::{Refusal, Shared};
pub use listing::{Listing, name};

/// Well beyond the longest game ever played.
pub const LONGEST_PLIES: usize = 1_200;
/// How far back to look for the same game.
const RECORDS_SEARCHED: usize = 300;

/// Text or a file that the player brought.
pub struct File {
    /// `None` for a paste.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    TurnPage,
    /// Adds the game with this index to the player's own, with them on this side.
    File(usize, Option<Color>),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A page has been read to its end.
    Listed,
    Filed(Ticket),
}

pub struct Importing {
    pub file_name: Option<String>,
    pub state: State,
}

pub enum State {
    NoFile,
    Refused(FileError),
    NoGames,
    Listed(Box<Listing>),
}

impl Importing {
    pub(crate) fn begin(file: Option<File>) -> Importing {
        let Some(File { name, bytes }) = file else {
            return Importing { file_name: None, state: State::NoFile };
        };
        let listed = |reader| State::Listed(Box::new(Listing::new(reader)));
        Importing { file_name: name, state: Reader::new(&bytes).map_or_else(State::Refused, listed) }
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        let State::Listed(listing) = &mut self.state else { return Err(Refusal::NotNow) };
        match command {
            Command::TurnPage if listing.has_more_pages() => listing.turn_page(),
            Command::TurnPage => return Err(Refusal::NotNow),
            Command::File(index, side) => {
                let game = listing.games.get(index).and_then(|game| game.as_ref().ok());
                let ticket = file(
                    shared,
                    game.filter(|game| game.plies() <= LONGEST_PLIES).ok_or(Refusal::NotNow)?,
                    side,
                );
                shared.emit(Event::Filed(ticket));
            }
        }
        Ok(())
    }
}

impl Activity for Importing {
    fn advance(&mut self, shared: &mut Shared, _seconds: f32) {
        let State::Listed(listing) = &mut self.state else { return };
        if listing.is_reading() {
            listing.read_on();
            match listing.games.len() + listing.skipped {
                _ if listing.is_reading() => {}
                0 => self.state = State::NoGames,
                _ => shared.emit(Event::Listed),
            }
        }
    }
}

/// A game that is there already has its tags and side renewed.
fn file(shared: &mut Shared, game: &PgnGame, side: Option<Color>) -> Ticket {
    let [white, black] = Color::ALL.map(|side| listing::given_name(game, side));
    let playable = game.game();
    let mate = playable.outcome().filter(|_| playable.position().is_checkmate());
    let mut record = GameRecord {
        day: date::played(game, shared.now()).unwrap_or_default(),
        players: Players::Imported { white, black },
        line: Line::of(&playable),
        result: mate.map_or(game.result().into(), Into::into),
        tags: tags::kept(game),
        annotated: (game.tree().ok().map(|tree| pgn::write_tree(&[], &tree, game.result())))
            .filter(|text| *text != pgn::write(&[], &playable, game.result())),
        ..GameRecord::default()
    };
    // The same tags give another day in another time zone.
    let is_same = |old: &GameRecord| {
        (&old.players, &old.line, old.result) == (&record.players, &record.line, record.result)
            && (old.day == record.day || old.tags == record.tags)
    };
    let on_record = |ticket| Some((ticket, shared.saves.game(ticket).filter(is_same)?));
    let known = shared.saves.record_tickets().rev().take(RECORDS_SEARCHED).find_map(on_record);
    let (ticket, old) = known.unwrap_or_else(|| (shared.profile.take_void_ticket(), GameRecord::default()));
    (record.assessments, record.player) = (old.assessments, old.player);
    record.annotated = record.annotated.or(old.annotated);
    amend::set_side(shared, ticket, &mut record, side);
    ticket
}
