//! Plays through the lessons, step by step.

use chess_core::rules::Color;

use super::exercise::{Exercise, Standing};
use super::table::{LESSONS, Lesson, Step, Task};
use crate::app::{Context, Screen};
use crate::board::Board;
use crate::scene::Rect;
use crate::screens::coach::desk::Desk;
use crate::screens::coach::note::{Note, Voice};
use crate::screens::play::Match;
use crate::screens::{chrome, outfit};
use crate::sound::Sound;
use crate::ui::{Button, Showcase, Text, Ui, icon, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// To the list of lessons.
    Back,
    /// To a new player's first match.
    FirstMatch,
}

pub struct Class {
    lesson: usize,
    step: usize,
    exercise: Exercise,
    is_cheered: bool,
    /// An earlier step of this lesson was skipped, so finishing this one does not finish the lesson.
    has_gap: bool,
    exit: Exit,
    voice: Voice,
}

impl Screen for Class {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut desk = Desk::of(ui, 0.0);
        self.header(ui, cx, desk.header);
        self.exercise.show(ui, &cx.profile, desk.board);
        let note = self.note();
        let place = desk.cut_note(ui, &note, None);
        self.voice.show(ui, place, &note);
        self.course(ui, cx, desk.spare);
        self.buttons(ui, cx, &mut desk);
        self.exercise.take_answer(ui, &cx.profile);
        if self.exercise.standing == Standing::Done && !std::mem::replace(&mut self.is_cheered, true) {
            ui.play_after(0.3, Sound::Star(2));
            if self.step + 1 == self.lesson().steps.len() && !self.has_gap {
                cx.profile.training.lessons_done.insert(self.lesson().id.to_owned());
            }
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(self.exercise.board())
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        vec![("lesson", self.lesson().id.to_owned()), ("note", self.voice.said.clone())]
    }
}

impl Class {
    pub fn new(lesson: usize, step: usize, exit: Exit) -> Class {
        let exercise = Exercise::new(LESSONS[lesson].steps[step].task, LESSONS[lesson].piece);
        Class { lesson, step, exercise, is_cheered: false, has_gap: false, exit, voice: Voice::default() }
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    fn leave(&self, cx: &mut Context) {
        match self.exit {
            Exit::Back => cx.back(),
            Exit::FirstMatch => Match::open(cx),
        }
    }

    fn header(&self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        if self.exit == Exit::FirstMatch
            && ui.button(row.cut_right(96.0).limited(96.0, 44.0), Button::new("skip", "Skip all").quiet())
        {
            self.leave(cx);
        }
        if chrome::subtitled_bar(
            ui,
            row,
            self.lesson().title,
            &format!("Lesson {} of {}", self.lesson + 1, LESSONS.len()),
        ) {
            cx.back();
        }
    }

    fn note(&self) -> Note {
        let Step { title, text, task } = self.lesson().steps[self.step];
        match (self.exercise.standing, task) {
            (Standing::Trying, Task::Hunt { .. }) => {
                Note::new(icon::BOOK, theme::GOLD, title, text).footnote("Tap a green mark to move there.")
            }
            (Standing::Trying, Task::Move { .. }) => Note::new(icon::BOOK, theme::GOLD, title, text)
                .footnote("Tap a white piece, and then where it should go."),
            (Standing::Strayed, Task::Hunt { .. }) => {
                Note::new(icon::BULB, theme::GEM, "Pick a green mark", text)
            }
            (Standing::Strayed, Task::Move { .. }) => {
                Note::new(icon::BULB, theme::GEM, "Not quite: follow the arrow", text)
            }
            (Standing::Exposed, _) => {
                Note::new(icon::SHIELD, theme::DANGER, "A pawn attacks that square", text)
            }
            (Standing::Done, _) => Note::new(icon::CHECK, theme::GOOD, "Well done!", text),
        }
    }

    /// The lesson's piece, and a mark for each lesson.
    fn course(&self, ui: &mut Ui, cx: &Context, mut rect: Rect) {
        if rect.h < 24.0 {
            return;
        }
        let marks = rect.cut_bottom(24.0).limited(f32::MAX, 6.0);
        for (index, (mark, lesson)) in marks.columns(LESSONS.len(), 4.0).zip(&LESSONS).enumerate() {
            let is_done = cx.profile.training.lessons_done.contains(lesson.id);
            let color = if is_done {
                theme::GOOD
            } else if index == self.lesson {
                theme::GOLD
            } else {
                theme::HAIRLINE
            };
            ui.fill(mark, 3.0, color);
        }
        if rect.h >= 120.0 {
            ui.text(rect.cut_bottom(28.0), self.lesson().summary, Text::BODY.quiet().centred());
            ui.glow(rect.centre(), rect.h * 0.6, theme::GOLD.alpha(0.12));
            ui.showcase(
                rect.limited(rect.w, 280.0).inset(theme::GAP),
                Showcase::new(outfit::worn(&cx.profile, self.lesson().piece, Color::White)),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Context, desk: &mut Desk) {
        let next = match (self.step + 1 < self.lesson().steps.len(), self.lesson + 1 < LESSONS.len()) {
            (true, _) => Some((self.lesson, self.step + 1)),
            (_, has_more) => has_more.then_some((self.lesson + 1, 0)),
        };
        let label = match (next, self.exit) {
            (Some((lesson, 0)), _) => format!("Next: {}", LESSONS[lesson].title.to_lowercase()),
            (Some(_), _) => "Next".to_owned(),
            (None, Exit::Back) => "Done".to_owned(),
            (None, Exit::FirstMatch) => "Play your first match".to_owned(),
        };
        let button = match self.exercise.standing {
            Standing::Done => Button::new("continue", &label).primary(),
            _ => Button::new("skip-step", "Skip this one"),
        };
        match next {
            _ if !ui.button(desk.buttons, button.letter('n')) => {}
            Some((lesson, step)) => {
                let has_gap = step > 0 && (self.has_gap || self.exercise.standing != Standing::Done);
                *self = Class { has_gap, ..Class::new(lesson, step, self.exit) };
            }
            None => self.leave(cx),
        }
    }
}
