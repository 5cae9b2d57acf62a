//! What the coach says about the position on the board, and the arrows that go with it.

use assets::tr;
use chess_core::review::{Judgement, Label};
use chess_core::rules::{Color, Move};
use model::activities::review::{Review, Subject};
use model::profile::GameFigures;

use crate::parts::words::{self, Narrator};
use crate::parts::{Badge, Note, label_mark};
use crate::scene::Rgba;
use crate::ui::{icon, theme};

/// How much of a line fits on one row of a note.
const LINE_PLIES: usize = 5;

pub fn note(review: &Review) -> Note {
    match (review.game_in_view(), review.study().last_move(review.ply)) {
        (_, Some(mv)) => comment(review, mv)
            .aside(words::numbered(review.study().game().position_after(review.ply - 1), mv)),
        (Some(subject), None) => overview(subject),
        (None, None) => {
            let title = tr!("review-to-move", side = review.position().turn());
            onward(review, Note::new(icon::SEARCH, theme::GEM, title, tr!("review-play-any")))
        }
    }
}

/// The note has a sentence for each.
pub fn arrows(review: &Review) -> Vec<(Move, Rgba)> {
    let all = [
        (better(review), theme::BETTER_ARROW),
        (punishment(review), theme::THREAT_ARROW),
        (suggestion(review), theme::SUGGESTION_ARROW),
    ];
    all.into_iter().filter_map(|(mv, color)| Some((mv?, color))).collect()
}

/// What the coach says before the first move.
fn overview(subject: &Subject) -> Note {
    let report = &subject.report;
    if !subject.study.is_complete() {
        let title = tr!(
            "review-analysing",
            number = report.judgements().len() / 2 + 1,
            count = subject.study.plies().div_ceil(2).max(1)
        );
        return Note::waiting(title, tr!("review-while-waiting"));
    }
    let title = match subject.player().and_then(|side| report.accuracy(side)) {
        Some(accuracy) => tr!("review-your-accuracy", percent = accuracy.round()),
        None => tr!("review-ready"),
    };
    let body = match subject.moments.len() {
        0 => tr!("review-no-moments"),
        count => tr!("review-moment-count", count = count),
    };
    let is_short = subject
        .player()
        .is_some_and(|side| report.moves_of(side).count() < GameFigures::TELLING_MOVES.into());
    Note::new(icon::SEARCH, theme::GEM, title, body)
        .says(None, if is_short { tr!("review-too-short") } else { String::new() })
        .footnote(
            words::opening(subject.study.game())
                .map(|name| tr!("review-opening", name = name))
                .unwrap_or_default(),
        )
}

fn narrator(review: &Review) -> Narrator {
    Narrator(review.subject.as_ref().and_then(Subject::player))
}

fn better(review: &Review) -> Option<Move> {
    review.error().filter(|_| !review.is_veiled).and_then(|_| review.study().best_move(review.ply - 1))
}

fn punishment(review: &Review) -> Option<Move> {
    review
        .error()?
        .reason
        .filter(|reason| !reason.is_missed_chance())
        .and_then(|_| review.study().best_move(review.ply))
}

fn suggestion(review: &Review) -> Option<Move> {
    review
        .study()
        .best_move(review.ply)
        .filter(|_| review.game_in_view().is_none() && review.error().is_none())
}

fn comment(review: &Review, mv: Move) -> Note {
    let (side, played) = (review.study().game().position_after(review.ply - 1).turn(), words::spoken(mv));
    let Some(judgement) = review.judgement() else {
        return Note::waiting(words::capitalised(&played), tr!("review-looking"));
    };
    let (is_best, is_theirs) =
        (review.study().best_move(review.ply - 1) == Some(mv), narrator(review).is_you(!side));
    let title = match (judgement.label, is_theirs) {
        (Label::Good, _) if is_best => tr!("review-best", played = played),
        (Label::Good, _) => tr!("review-good", played = played),
        (Label::Inaccuracy, false) => tr!("review-inaccuracy", played = played),
        (Label::Inaccuracy, true) => tr!("review-their-inaccuracy", played = played),
        (Label::Mistake, false) => tr!("review-mistake", played = played),
        (Label::Mistake, true) => tr!("review-their-mistake", played = played),
        (Label::Blunder, false) => tr!("review-blunder", played = played),
        (Label::Blunder, true) => tr!("review-their-blunder", played = played),
    };
    if let Some((sign, color)) = label_mark(judgement.label) {
        return blame(review, Note::titled(Badge::Sign(sign), color, title), judgement);
    }
    // Off the game, the move is the coach's own or one that it has pointed to.
    let praise = match (review.game_in_view().is_some(), narrator(review).is_you(side), is_best) {
        (false, _, true) => tr!("review-is-strongest", side = side),
        (false, _, false) => tr!("review-is-sound", side = side),
        (true, true, true) => tr!("review-you-strongest"),
        (true, true, false) => tr!("review-you-sound"),
        (true, false, true) => tr!("review-strongest", side = side),
        (true, false, false) => tr!("review-sound", side = side),
    };
    onward(
        review,
        Note::new(if is_best { icon::STAR } else { icon::CHECK }, theme::GOOD, title, praise)
            .says(None, standing(review)),
    )
}

/// Adds what an error did, and what was better.
fn blame(review: &Review, note: Note, judgement: Judgement) -> Note {
    let (study, narrator) = (review.study(), narrator(review));
    let before = study.game().position_after(review.ply - 1);
    // The graph shows the player's chances, so the words do too.
    let side = narrator.0.unwrap_or(before.turn());
    let [was, is] = [review.ply - 1, review.ply]
        .map(|ply| study.assessment(ply).map_or(0.0, |known| known.win_percent(side).round()));
    let fall = match narrator.0 {
        None => tr!("review-chances-fell", side = side, was = was, is = is),
        Some(_) if side == before.turn() => tr!("review-your-chances-fell", was = was, is = is),
        Some(_) => tr!("review-your-chances-rose", was = was, is = is),
    };
    let note = match judgement.reason {
        Some(reason) => note
            .says(
                punishment(review).map(|_| theme::THREAT_ARROW),
                narrator.fault(reason, before.turn(), study.best_move(review.ply)),
            )
            .footnote(fall),
        None if review.is_veiled => note.says(None, fall),
        None => note.says(None, fall).footnote(tr!(
            "review-best-line",
            line = words::line(before, &study.best_line(review.ply - 1), LINE_PLIES)
        )),
    };
    match better(review) {
        Some(better) => {
            note.says(Some(theme::BETTER_ARROW), tr!("review-better", better = words::spoken(better)))
        }
        None if review.is_veiled => note.says(None, tr!("review-challenge")),
        None => note,
    }
}

/// Who stands better, in words.
fn standing(review: &Review) -> String {
    let Some(eval) = review.study().assessment(review.ply).map(|known| known.eval()) else {
        return String::new();
    };
    let (is_over, is_mate) =
        (review.study().best_move(review.ply).is_none(), review.position().is_checkmate());
    let side = if eval.win_percent(Color::White) >= 50.0 { Color::White } else { Color::Black };
    match (eval.mate_for(side), eval.win_percent(side), narrator(review).is_you(side)) {
        _ if is_mate && review.game_in_view().is_none() => tr!("review-would-mate"),
        _ if is_over && review.game_in_view().is_none() => tr!("review-would-draw"),
        (.., true) if is_mate => tr!("review-you-mated"),
        _ if is_mate => tr!("review-mated", side = side),
        _ if is_over => tr!("review-drawn"),
        (Some(moves), _, true) => tr!("review-you-can-mate", moves = moves),
        (Some(moves), ..) => tr!("review-can-mate", side = side, moves = moves),
        (_, 85.0.., true) => tr!("review-you-winning"),
        (_, 85.0.., _) => tr!("review-winning", side = side),
        (_, 65.0.., true) => tr!("review-you-much-better"),
        (_, 65.0.., _) => tr!("review-much-better", side = side),
        (_, 55.0.., true) => tr!("review-you-little-better"),
        (_, 55.0.., _) => tr!("review-little-better", side = side),
        _ => tr!("review-level-game"),
    }
}

/// Adds how play should go on.
fn onward(review: &Review, note: Note) -> Note {
    let line = review.study().best_line(review.ply);
    if line.is_empty() {
        return note;
    }
    let suggestion = suggestion(review).map(|mv| tr!("review-best-next", best = words::spoken(mv)));
    note.says(Some(theme::SUGGESTION_ARROW), suggestion.unwrap_or_default())
        .footnote(tr!("review-line-from-here", line = words::line(review.position(), &line, LINE_PLIES)))
}
