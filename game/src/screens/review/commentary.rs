//! What the coach says about the position on the board.

use assets::coach::{self, Voice};
use assets::journey::Departure;
use assets::tr;
use chess_core::rules::Move;
use model::activities::review::{Review, Subject};
use model::journey::openings;
use model::profile::{GameFigures, Profile};

use crate::parts::{Note, coaching, words};
use crate::ui::{icon, theme};

pub fn note(profile: &Profile, review: &Review) -> Note {
    match (review.game_in_view(), review.study().last_move(review.ply)) {
        (_, Some(mv)) => comment(review, mv)
            .aside(words::numbered(review.study().game().position_after(review.ply - 1), mv)),
        (Some(subject), None) => overview(profile, subject),
        (None, None) => {
            let title = tr!("review-to-move", side = review.position().turn());
            onward(review, Note::new(icon::SEARCH, theme::GEM, title, tr!("review-play-any")))
        }
    }
}

/// The best move from here, once the player has left the game and there is no fault to explain.
pub fn suggestion(review: &Review) -> Option<Move> {
    let is_free = review.game_in_view().is_none() && review.error().is_none();
    review.study().best_move(review.ply).filter(|_| is_free)
}

/// What the coach says before the first move.
fn overview(profile: &Profile, subject: &Subject) -> Note {
    let report = &subject.report;
    if !subject.study.is_complete() {
        let (number, count) = (report.judgements().len() / 2 + 1, subject.study.plies().div_ceil(2).max(1));
        return Note::waiting(
            tr!("review-analysing", number = number, count = count),
            tr!("review-while-waiting"),
        );
    }
    let title = match subject.player().and_then(|side| report.accuracy(side)) {
        Some(accuracy) => tr!("review-your-accuracy", percent = accuracy.round()),
        None => tr!("review-ready"),
    };
    let none = if subject.moments.is_empty() { tr!("review-no-moments") } else { String::new() };
    let note =
        subject.moments.iter().fold(Note::new(icon::SEARCH, theme::GEM, title, none), |note, moment| {
            let number = subject.study.game().position_after(moment.index).move_number();
            let title = coach::moment_title(&report.judgements()[moment.index]).text;
            note.says(None, tr!("review-moment-line", number = number, title = title))
        });
    let note = note.says(None, departure(profile, subject).unwrap_or_default());
    let is_short = subject
        .player()
        .is_some_and(|side| report.moves_of(side).count() < GameFigures::TELLING_MOVES.into());
    note.says(None, if is_short { tr!("review-too-short") } else { String::new() }).footnote(
        words::opening(subject.study.game())
            .map(|name| tr!("review-opening", name = name))
            .unwrap_or_default(),
    )
}

/// Where the game left the player's repertoire, if they have one for it.
fn departure(profile: &Profile, subject: &Subject) -> Option<String> {
    let game = subject.study.game();
    let (repertoire, departure) = openings::departure(profile, game, subject.player()?)?;
    let (name, number) = (repertoire.title(), |ply| game.position_after(ply).move_number());
    Some(match departure {
        Departure::Own(ply, mv) => {
            tr!("review-left-own", name = name, number = number(ply), book = coach::move_name(mv))
        }
        Departure::Theirs(ply) => {
            tr!("review-left-theirs", name = name, number = number(ply), side = !repertoire.side)
        }
        Departure::Followed(plies) => {
            tr!("review-left-never", name = name, number = number(plies.saturating_sub(1)))
        }
    })
}

fn comment(review: &Review, mv: Move) -> Note {
    let Some(judged) = review.judgement() else {
        return Note::waiting(words::capitalised(&coach::move_name(mv)), tr!("review-looking"));
    };
    // Off the game, the move may be the coach's own.
    let voice = review.game_in_view().and_then(Subject::player).map_or(Voice::Neutral, Voice::Player);
    let (note, comment) = coaching::verdict(&judged, voice);
    let moment =
        review.game_in_view().and_then(|subject| subject.moments.get(subject.moment_at(review.ply)?));
    let repeats = moment.and_then(coach::moment_repeats);
    let crowd =
        review.game_in_view().and_then(|subject| coach::crowd(&judged, subject.crowd_at(review.ply)?));
    let footnote = words::sentences(
        repeats.into_iter().chain(comment.footnote).chain(crowd).map(|sentence| sentence.text),
    );
    let note = if review.is_veiled {
        note.says(None, tr!("review-challenge"))
    } else {
        note.recalls(&comment.better)
    };
    onward(review, note.footnote(footnote))
}

fn onward(review: &Review, note: Note) -> Note {
    coaching::suggest(note, review.position(), suggestion(review))
}
