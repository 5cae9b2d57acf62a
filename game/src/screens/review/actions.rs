//! The review's buttons, which lead from one key moment to the next, and the questions behind two of them.

use assets::coach::{self, Voice};
use assets::tr;
use chess_core::rules::Color;
use model::Start;
use model::activities::review::{Command, Review, Subject};

use super::{Overlay, menu};
use crate::context::Context;
use crate::parts::{side_question, words};
use crate::scene::Rect;
use crate::ui::{Answer, Button, Question, Ui, icon};

/// Returns the dialog that the player asked for.
pub(super) fn show(ui: &mut Ui, cx: &Context, review: &Review, row: Rect) -> Option<Overlay> {
    match review.game_in_view() {
        Some(_) if review.is_veiled => before_the_answer(ui, cx, row),
        Some(subject) => return in_the_game(ui, cx, review, subject, row),
        None => off_the_game(ui, cx, review, row),
    }
    None
}

fn before_the_answer(ui: &mut Ui, cx: &Context, row: Rect) {
    let buttons = [
        Button::tool("show", tr!("review-answer"), icon::EYE).letter('s'),
        Button::tool("continue", tr!("skip"), icon::LAST).letter('n'),
        Button::new("retry", tr!("review-put-right")).primary().letter('r'),
    ];
    match ui.toolbar(row, buttons) {
        [true, ..] => cx.send(Command::ShowAnswer),
        [_, true, _] => cx.send(Command::GoOn),
        [.., true] => cx.start(Start::Retry(None)),
        _ => {}
    }
}

fn in_the_game(ui: &mut Ui, cx: &Context, review: &Review, subject: &Subject, row: Rect) -> Option<Overlay> {
    let (next, is_error) = (subject.next_moment(review.ply), review.error().is_some());
    let is_ready = subject.study.is_complete() || next.is_some();
    let plays_out = review.error().is_some_and(|judged| coach::comment(&judged, Voice::Neutral).plays_out);
    let onward = match next {
        _ if !is_ready => Button::new("continue", tr!("move-next")).repeats(),
        Some(_) if review.ply == 0 => Button::new("continue", tr!("review-moments")),
        Some(_) => Button::new("continue", tr!("review-next-moment")),
        None => Button::new("continue", tr!("review-finish")),
    };
    let buttons = [
        Button::tool("delete", tr!("delete"), icon::BIN).letter('d').shown(review.ply == 0),
        Button::tool("side", tr!("review-my-side"), icon::PLAYERS)
            .letter('m')
            .shown(review.ply == 0 && subject.record.is_imported()),
        analyse_button().shown(review.ply > 0 && !is_error),
        Button::tool("why", tr!("review-why"), icon::HELP).letter('w').shown(plays_out),
        Button::tool("retry", tr!("drill-retry"), icon::REPLAY).letter('r').shown(is_error && !plays_out),
        Button::tool("show", tr!("review-best-play"), icon::EYE).letter('s').shown(is_error),
        onward.primary().letter('n'),
    ];
    match ui.toolbar(row, buttons) {
        [true, ..] => return Some(Overlay::Deleting),
        [_, true, ..] => return Some(Overlay::Side),
        [_, _, true, ..] => menu::analyse(cx, review),
        [.., true, _, _, _] => cx.send(Command::ShowPunishment),
        [.., true, _, _] => cx.start(Start::Retry(None)),
        [.., true, _] => cx.send(Command::ShowBestLine),
        [.., true] => cx.send(if is_ready { Command::GoOn } else { Command::GoTo(review.ply + 1) }),
        _ => {}
    }
    None
}

fn off_the_game(ui: &mut Ui, cx: &Context, review: &Review, row: Rect) {
    let best = review.study().best_move(review.ply);
    let buttons = [
        analyse_button(),
        Button::tool("best", tr!("review-play-best-short"), icon::BULB)
            .repeats()
            .letter('b')
            .enabled(best.is_some()),
        Button::new("resume", tr!("review-back-to-game")).primary().back(),
    ];
    match (ui.toolbar(row, buttons), best) {
        ([true, ..], _) => menu::analyse(cx, review),
        ([_, true, _], Some(mv)) => cx.send(Command::Try(mv)),
        ([.., true], _) => cx.send(Command::BackToGame),
        _ => {}
    }
}

fn analyse_button() -> Button {
    Button::tool("analyse", tr!("puzzle-analyse"), icon::SEARCH).letter('a')
}

/// Returns true when it closes.
pub fn choose_side(ui: &mut Ui, cx: &Context, subject: &Subject, seat: &mut Color) -> bool {
    let answer =
        side_question::ask(ui, Color::ALL.map(|side| subject.record.name(side)), subject.player(), false);
    if let Some(side_question::Answer::Side(side)) = answer {
        cx.send(Command::SetSide(side));
        *seat = side.unwrap_or(*seat);
    }
    answer.is_some()
}

/// Returns true when it closes.
pub fn confirm_deleting(ui: &mut Ui, cx: &Context, Subject { ticket, record, .. }: &Subject) -> bool {
    let learned = record.player.map(|_| match cx.profile.training.match_rating.rests_on(*ticket) {
        true => tr!("review-delete-rated"),
        false => tr!("review-delete-unrated"),
    });
    let kept = record.bot().map(|_| tr!("review-delete-keeps"));
    let body = words::sentences([learned, kept, Some(tr!("review-delete-final"))].into_iter().flatten());
    let answer = ui.ask(&Question {
        title: tr!("review-delete-title"),
        body,
        confirm: tr!("delete"),
        cancel: tr!("keep-it"),
        destructive: true,
    });
    if answer == Some(Answer::Yes) {
        cx.send(Command::Delete);
    }
    answer.is_some()
}
