//! Short playable lessons for someone who does not know the moves.

mod class;
mod exercise;
mod table;

use super::row::{ROW, Row};
use crate::app::{Context, Screen};
use crate::screens::chrome;
use crate::ui::{Ui, Widget, symbol, theme};
use class::{Class, Exit};
use table::{LESSONS, Lesson};

/// The list of lessons.
pub struct Lessons;

/// The lessons for a new player, which lead to their first match.
pub fn open_first_lessons(cx: &mut Context) {
    cx.jump(Class::new(0, 0, Exit::FirstMatch));
}

fn is_done(cx: &Context, lesson: &Lesson) -> bool {
    cx.profile.training.lessons_done.contains(lesson.id)
}

pub fn status(cx: &Context) -> String {
    format!(
        "{} of {} lessons done",
        LESSONS.iter().filter(|lesson| is_done(cx, lesson)).count(),
        LESSONS.len()
    )
}

impl Screen for Lessons {
    fn name(&self) -> &'static str {
        "lessons"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 880.0);
        if chrome::subtitled_bar(ui, page.cut_top(chrome::HEADER), "Learn the moves", &status(cx)) {
            cx.back();
        }
        page.cut_top(theme::GAP);
        let columns = if ui.is_portrait() { 1 } else { 2 };
        let rows = LESSONS.len().div_ceil(columns);
        let next = LESSONS.iter().position(|lesson| !is_done(cx, lesson));
        ui.scroll("lessons", page, |ui, column| {
            let grid = column.cut_top((rows as f32 * (ROW + theme::GAP) - theme::GAP).max(page.h.min(560.0)));
            for (index, (slot, lesson)) in grid.grid(columns, rows, theme::GAP).zip(&LESSONS).enumerate() {
                let widget = Widget::new(format!("lesson-{}", lesson.id), lesson.title, slot);
                let color = if is_done(cx, lesson) { theme::GOOD } else { theme::GOLD };
                let row = Row::new((symbol::silhouette(lesson.piece), color), lesson.summary);
                if row.show(ui, if next == Some(index) { widget.preferred() } else { widget }) {
                    cx.open(Class::new(index, 0, Exit::Back));
                }
                if next == Some(index) {
                    ui.tint(slot, theme::GOLD);
                } else if is_done(cx, lesson) {
                    ui.tick(slot.shifted(-52.0, 0.0).at(1.0, 0.5));
                }
            }
        });
    }
}
