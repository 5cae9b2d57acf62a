//! Takes a game or a position out of the review.

use assets::tr;
use chess_core::pgn::{self, GameResult};
use chess_core::rules::Color;
use model::activities::analysis::Board;
use model::activities::import::date;
use model::activities::review::{Review, Subject};
use model::profile::Day;

use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{menu, ways, words};
use crate::ui::{Button, Ui, icon};

#[derive(Clone, Copy)]
enum Choice {
    Analyse,
    Play,
    Save,
    Copy,
    CopyBranch,
    CopyPosition,
}

/// Returns true when it closes.
pub fn show(ui: &mut Ui, cx: &Context, review: &Review) -> bool {
    let has_left_game = review.game_in_view().is_none();
    let choices = vec![
        (Choice::Save, Button::new("save-pgn", tr!("review-save-game")).icon(icon::EXPORT)),
        (Choice::Copy, Button::new("copy-pgn", tr!("review-copy-game")).icon(icon::COPY)),
        (
            Choice::CopyBranch,
            Button::new("copy-line", tr!("review-copy-analysis")).icon(icon::COPY).shown(has_left_game),
        ),
        (Choice::CopyPosition, Button::new("copy-fen", tr!("review-copy-position")).icon(icon::COPY)),
        (Choice::Analyse, Button::new("to-analysis", tr!("analysis-open")).icon(icon::SEARCH)),
        (Choice::Play, Button::new("play-on", tr!("review-play-from-here")).icon(icon::SWORDS)),
    ];
    let Some(chosen) = menu(ui, tr!("review-menu"), &tr!("review-formats"), choices) else { return false };
    let subject = &review.subject;
    match chosen {
        Some(Choice::Save) => ui.request(Effect::OfferFile {
            name: format!("gachamate-game-{}.pgn", subject.ticket.0),
            bytes: played(subject).pgn().into_bytes(),
        }),
        Some(Choice::Copy) => ways::copy(ui, played(subject).pgn(), tr!("review-game-copied")),
        Some(Choice::CopyBranch) => {
            // The moves on the board are not a game that was played, so they have no names and no result.
            let moves = pgn::write(&[("Event", "Analysis")], review.study().game(), GameResult::Unknown);
            ways::copy(ui, moves, tr!("review-moves-copied"));
        }
        Some(Choice::CopyPosition) => {
            ways::copy(ui, review.position().to_string(), tr!("review-position-copied"))
        }
        Some(Choice::Analyse) => analyse(cx, review),
        Some(Choice::Play) => ways::offer_match_from(ui, cx, review.position()),
        None => {}
    }
    true
}

/// Takes the game to the analysis board, at the position in view. Moves being tried become a variation.
pub fn analyse(cx: &Context, review: &Review) {
    let mut board = played(&review.subject);
    _ = review.study().game().moves()[..review.shown_ply()]
        .iter()
        .try_for_each(|&mv| board.tree.play(mv).map(drop));
    ways::analyse(cx, board);
}

/// The game as it was played, with any notes that it came with.
fn played(subject: &Subject) -> Board {
    let record = &subject.record;
    // An imported game keeps the date that it came with, which the time zone may have moved for the list.
    let written = record.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case("Date"));
    let day = written.and_then(|(_, text)| date::from_pgn(text)).unwrap_or(record.day);
    let mut tags: Vec<_> = Color::ALL.map(|side| (side.to_string(), words::name(&record.name(side)))).into();
    tags.extend(record.bot().map(|_| ("Event".to_owned(), "Gachamate match".to_owned())));
    tags.extend((day != Day::default()).then(|| ("Date".to_owned(), date::to_pgn(day))));
    tags.extend(record.tags.iter().cloned());
    let seat = subject.player().unwrap_or(Color::White);
    Board { tree: record.tree().unwrap_or_default(), tags, result: record.result.into(), seat }
}
