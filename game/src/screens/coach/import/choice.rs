//! Asks which side was the player's, and files the game.

use chess_core::pgn::PgnGame;
use chess_core::rules::Color;

use super::shelf::name;
use super::tags;
use crate::app::Context;
use crate::profile::Ticket;
use crate::record::{GameRecord, Line};
use crate::screens::coach::date;
use crate::ui::{Button, Text, Ui, theme};

/// Well beyond the longest game ever played.
const LONGEST_PLIES: usize = 1_200;

/// How far back to look for the same game.
const RECORDS_SEARCHED: usize = 300;

pub enum Answer {
    Closed,
    Side(Option<Color>),
}

/// Why a game that was read cannot be reviewed.
pub fn obstacle(game: &PgnGame) -> Option<String> {
    let too_long =
        || format!("This game is longer than the {} moves that a review can take.", LONGEST_PLIES / 2);
    (game.plies() > LONGEST_PLIES).then(too_long)
}

pub fn ask(ui: &mut Ui, game: &PgnGame, likely: Option<Color>) -> Option<Answer> {
    let (mut body, closed) =
        ui.dialog("Which side was yours?", 360.0, 40.0 + 3.0 * (theme::BUTTON + theme::GAP));
    ui.paragraph(
        body.cut_top(48.0),
        "The mistakes of the side that you choose become your drills.",
        Text::BODY.quiet(),
    );
    let mut answer = closed.then_some(Answer::Closed);
    for (slot, side) in body.rows(3, theme::GAP).zip([Some(Color::White), Some(Color::Black), None]) {
        let (id, label) = match side.map(|side| (side.to_string(), name(game, side))) {
            Some((side, name)) if name == side => (side.to_lowercase(), side),
            Some((side, name)) => (side.to_lowercase(), format!("{side}: {name}")),
            None => ("neither".to_owned(), "Neither, I'm just looking".to_owned()),
        };
        let button = Button::new(&id, &label);
        if ui.button(slot, if side.is_some() && side == likely { button.primary() } else { button }) {
            answer = Some(Answer::Side(side));
        }
    }
    answer
}

/// Adds a game to the player's own, unless it is there already: then only its tags are renewed.
pub fn file(cx: &mut Context, game: &PgnGame, side: Option<Color>) -> Ticket {
    let [white, black] = Color::ALL.map(|side| name(game, side));
    if let Some(own) = side.map(|side| name(game, side)).filter(|own| own != "White" && own != "Black") {
        cx.profile.training.import_name = own;
    }
    let playable = game.game();
    let mate = playable.outcome().filter(|_| playable.position().is_checkmate());
    let mut record = GameRecord {
        day: ["Date", "UTCDate"]
            .into_iter()
            .find_map(|tag| date::from_pgn(game.tag(tag)?))
            .unwrap_or_default(),
        white,
        black,
        player: side.map(Into::into),
        line: Line::of(&playable),
        result: mate.map_or(game.result().to_string(), |mate| mate.result().to_owned()),
        ending: "imported".to_owned(),
        tags: tags::kept(game),
        ..GameRecord::default()
    };
    let is_same = |old: &GameRecord| {
        GameRecord { assessments: Vec::new(), tags: record.tags.clone(), ..old.clone() } == record
    };
    let mut latest = cx.saves.record_tickets().rev().take(RECORDS_SEARCHED);
    let known = latest.find_map(|ticket| Some((ticket, cx.saves.record(ticket).filter(is_same)?)));
    drop(latest);
    let (ticket, old) = known.unwrap_or_else(|| (cx.profile.take_void_ticket(), GameRecord::default()));
    record.assessments = old.assessments;
    cx.saves.put_record(ticket, &record);
    ticket
}
