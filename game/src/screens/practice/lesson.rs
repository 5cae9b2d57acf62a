//! The words and marks of a lesson, and the board of one with a lone piece.

use assets::lessons::LESSONS;
use assets::sound::Sound;
use assets::tr;
use chess_core::exercise::Lone;
use chess_core::rules::{Color, Role};
use model::activities::practice::{Command, Lessons, Practice, Standing};
use model::profile::Profile;

use super::playback::Playback;
use crate::board::{Board, BoardEvent, BoardView, Control, Man};
use crate::context::Context;
use crate::parts::{Note, chrome, outfit};
use crate::scene::{DecalShape, Rect};
use crate::ui::{Button, Showcase, Text, Ui, icon, theme};

pub fn header(ui: &mut Ui, cx: &Context, lessons: Lessons, mut row: Rect) {
    if lessons.are_first_steps
        && ui.button(
            row.cut_right(96.0).limited(96.0, 44.0),
            Button::new("skip", tr!("lessons-skip-all")).quiet(),
        )
    {
        cx.send(Command::Finish);
    }
    chrome::title_bar(
        ui,
        cx,
        row,
        lessons.lesson().title.text(),
        tr!("lessons-place", number = lessons.index + 1, count = LESSONS.len()),
    );
}

pub fn onward(lessons: Lessons) -> String {
    match LESSONS.get(lessons.index + 1) {
        _ if !lessons.is_last_step() => tr!("next"),
        Some(next) => next.next.text(),
        None if lessons.are_first_steps => tr!("lessons-first-match"),
        None => tr!("done"),
    }
}

pub fn note(practice: &Practice, lessons: Lessons) -> Note {
    let (step, is_lone) = (lessons.step(), practice.exercise.lone().is_some());
    let note = |figure, color, title| Note::new(figure, color, title, step.text.text());
    match practice.standing {
        Standing::Solved => note(icon::CHECK, theme::GOOD, tr!("exercise-well-done")),
        Standing::Exposed => note(icon::SHIELD, theme::DANGER, tr!("lessons-exposed")),
        Standing::Wrong(_) if is_lone => note(icon::BULB, theme::GEM, tr!("lessons-pick-a-mark")),
        Standing::Wrong(_) => note(icon::BULB, theme::GEM, tr!("lessons-follow-arrow")),
        _ if is_lone => note(icon::BOOK, theme::GOLD, step.title.text()).footnote(tr!("lessons-how-to-step")),
        _ => note(icon::BOOK, theme::GOLD, step.title.text()).footnote(tr!("lessons-how-to-move")),
    }
}

pub fn decorate(view: &mut BoardView, practice: &Practice, playback: &Playback) {
    if let (Standing::Wrong(_), Some((from, to)), true) =
        (practice.standing, practice.exercise.hint(), playback.is_still())
    {
        view.arrow(from, to, theme::BETTER_ARROW);
    }
}

pub fn show_lone(ui: &mut Ui, cx: &Context, board: &mut Board, lone: Lone, rect: Rect) {
    let mut view = outfit::board_view(&cx.profile, rect);
    view.men.push(Man::new(lone.at, outfit::worn(&cx.profile, lone.role, Color::White)));
    view.men.extend(
        lone.pawns
            .into_iter()
            .map(|square| Man::new(square, outfit::worn(&cx.profile, Role::Pawn, Color::Black))),
    );
    if lone.pawns.any() {
        lone.barred()
            .into_iter()
            .for_each(|square| view.mark(square, DecalShape::Hatch, theme::DANGER.alpha(0.6)));
        for square in lone.reach() {
            view.mark(
                square,
                if lone.pawns.contains(square) { DecalShape::Ring } else { DecalShape::Dot },
                theme::BETTER_ARROW,
            );
        }
        view.control = Control::Hero {
            at: lone.at.into(),
            destinations: lone.reach().into_iter().map(Into::into).collect(),
        };
    }
    if let Some(BoardEvent::Move { to, .. } | BoardEvent::Refused { to, .. }) = board.show(ui, view) {
        to.square().into_iter().for_each(|to| cx.send(Command::Step(to)));
    }
}

pub fn sound_step(ui: &mut Ui, profile: &Profile, board: &mut Board, practice: &Practice, takes: bool) {
    let Some(lone) = practice.exercise.lone() else { return };
    board.sound_landing(ui, profile.worn(lone.role).set, takes.then_some(Sound::Capture));
    ui.announce(tr!("lessons-step-said", piece = lone.role, square = lone.at, pawns = lone.pawns.len()));
}

/// The lesson's piece, and a mark for each lesson.
pub fn show_course(ui: &mut Ui, profile: &Profile, lessons: Lessons, mut rect: Rect) {
    if rect.h < 24.0 {
        return;
    }
    let marks = rect.cut_bottom(24.0).limited(f32::MAX, 6.0);
    for (index, (mark, lesson)) in marks.columns(LESSONS.len(), 4.0).zip(LESSONS).enumerate() {
        let color = if index == lessons.index { theme::GOLD } else { theme::HAIRLINE };
        ui.fill(
            mark,
            3.0,
            if profile.training.lessons_done.contains(lesson.id) { theme::GOOD } else { color },
        );
    }
    if rect.h >= 120.0 {
        ui.text(rect.cut_bottom(28.0), lessons.lesson().summary.text(), Text::BODY.quiet().centred());
        ui.glow(rect.centre(), rect.h * 0.6, theme::GOLD.alpha(0.12));
        ui.showcase(
            rect.limited(rect.w, 280.0).inset(theme::GAP),
            Showcase::new(outfit::worn(profile, lessons.lesson().piece, Color::White)),
        );
    }
}
