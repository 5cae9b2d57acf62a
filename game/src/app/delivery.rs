//! Opens a paste or a file as whatever it is: a save, a position or games.

use assets::tr;
use chess_core::pgn::{self, Reader};
use chess_core::rules::{Game, Position};
use model::Start;
use model::activities::analysis::Board;
use model::activities::import::File;
use model::activities::play::{Session, Setup, Terms};
use model::activities::transfer::Stage;
use model::save::Import;

use crate::context::Context;
use crate::parts::{ways, words};
use crate::ui::{Tone, Ui};

pub fn open(ui: &mut Ui, cx: &Context, file: File, asks_for_save: bool) {
    if cx.open.transfer.as_ref().is_some_and(|transfer| matches!(transfer.stage, Stage::Importing(_))) {
        return;
    }
    let holds_games = || Reader::new(&file.bytes).is_ok_and(|games| games.take(3).any(|game| game.is_ok()));
    let is_meant_as_save = |name: &String| name.ends_with(".gachamate") || (asks_for_save && !holds_games());
    if Import::recognises(&file.bytes) || file.name.as_ref().is_some_and(is_meant_as_save) {
        return match Import::read(&file.bytes) {
            Ok(import) => cx.start(Start::Transfer(Box::new(import))),
            Err(error) => ui.toast(Tone::Warning, words::import_error(&error)),
        };
    }
    match pgn::lone_position(&file.bytes) {
        Some(Ok(game)) if game.plies() == 0 => match game.game() {
            game if cx.open.analysis.is_some() || game.outcome().is_some() => {
                ways::analyse(cx, Board::with_line(game.start(), &[]))
            }
            game => ways::offer_match_from(ui, cx, game.start()),
        },
        Some(Err(cause)) => ui.toast(Tone::Warning, tr!("fen-unplayable", cause = words::fen_error(&cause))),
        Some(Ok(_)) | None => cx.start(Start::Import(Some(file))),
    }
}

/// Starts a match against the next bot. One in progress is not given up without asking.
pub fn play_from(ui: &mut Ui, cx: &Context, position: Position) {
    if Session::worth_keeping(cx).is_some() || Game::new(position.clone()).outcome().is_some() {
        return ways::offer_match_from(ui, cx, &position);
    }
    let terms = Terms {
        side: Some(position.turn()),
        setup: Setup::From(position.into()),
        ..Terms::next(&cx.profile)
    };
    cx.start(Start::Match(terms));
}
