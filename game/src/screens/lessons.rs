//! The list of lessons, for someone who does not know the moves.

use assets::lessons::{LESSONS, Lesson};
use assets::tr;
use model::Start;

use crate::context::Context;
use crate::parts::{ROW, Row, chrome, words};
use crate::screen::Screen;
use crate::ui::{Ui, symbol, theme};

pub struct Lessons;

impl Screen for Lessons {
    fn name(&self) -> &'static str {
        "lessons"
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 880.0);
        chrome::title_bar(
            ui,
            cx,
            page.cut_top(chrome::HEADER),
            tr!("lessons-title"),
            words::lessons_done(&cx.profile),
        );
        page.cut_top(theme::GAP);
        let is_done = |lesson: &Lesson| cx.profile.training.lessons_done.contains(lesson.id);
        let columns = if ui.is_portrait() { 1 } else { 2 };
        let (rows, next) =
            (LESSONS.len().div_ceil(columns), LESSONS.iter().position(|lesson| !is_done(lesson)));
        ui.scroll("lessons", page, |ui, column| {
            let grid = column.cut_top((rows as f32 * (ROW + theme::GAP) - theme::GAP).max(page.h.min(560.0)));
            for (index, (slot, lesson)) in grid.grid(columns, rows, theme::GAP).zip(LESSONS).enumerate() {
                let emblem = (
                    symbol::silhouette(lesson.piece),
                    if is_done(lesson) { theme::GOOD } else { theme::GOLD },
                );
                let row = Row {
                    is_preferred: next == Some(index),
                    ..Row::new(emblem, lesson.title.text(), lesson.summary.text())
                };
                if row.show(ui, format!("lesson-{}", lesson.id), slot) {
                    cx.start(Start::Lessons(index));
                }
                if next == Some(index) {
                    ui.tint(slot, theme::GOLD);
                } else if is_done(lesson) {
                    ui.tick(slot.shifted(-52.0, 0.0).at(1.0, 0.5));
                }
            }
        });
    }
}
