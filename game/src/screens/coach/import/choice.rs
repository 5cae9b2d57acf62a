//! Files the game that the player chose.

use chess_core::pgn::PgnGame;
use chess_core::rules::Color;

use super::shelf::name;
use super::tags;
use crate::app::Context;
use crate::profile::Ticket;
use crate::record::{GameRecord, Line};
use crate::screens::coach::{amend, date};

/// Well beyond the longest game ever played.
const LONGEST_PLIES: usize = 1_200;

/// How far back to look for the same game.
const RECORDS_SEARCHED: usize = 300;

/// Why a game that was read cannot be reviewed.
pub fn obstacle(game: &PgnGame) -> Option<String> {
    let too_long =
        || format!("This game is longer than the {} moves that a review can take.", LONGEST_PLIES / 2);
    (game.plies() > LONGEST_PLIES).then(too_long)
}

/// Adds a game to the player's own, unless it is there already: then its tags and side are renewed.
pub fn file(cx: &mut Context, game: &PgnGame, side: Option<Color>) -> Ticket {
    let [white, black] = Color::ALL.map(|side| name(game, side));
    let playable = game.game();
    let mate = playable.outcome().filter(|_| playable.position().is_checkmate());
    let mut record = GameRecord {
        day: date::played(game, cx.now()).unwrap_or_default(),
        white,
        black,
        line: Line::of(&playable),
        result: mate.map_or(game.result().to_string(), |mate| mate.result().to_owned()),
        ending: GameRecord::IMPORTED.to_owned(),
        tags: tags::kept(game),
        ..GameRecord::default()
    };
    // The same tags give another day in another time zone.
    let is_same = |old: &GameRecord| {
        old.is_imported()
            && (&old.white, &old.black, &old.line, &old.result)
                == (&record.white, &record.black, &record.line, &record.result)
            && (old.day == record.day || old.tags == record.tags)
    };
    let mut latest = cx.saves.record_tickets().rev().take(RECORDS_SEARCHED);
    let known = latest.find_map(|ticket| Some((ticket, cx.saves.record(ticket).filter(is_same)?)));
    drop(latest);
    let (ticket, old) = known.unwrap_or_else(|| (cx.profile.take_void_ticket(), GameRecord::default()));
    (record.assessments, record.player) = (old.assessments, old.player);
    amend::set_side(cx, ticket, &mut record, side);
    ticket
}
