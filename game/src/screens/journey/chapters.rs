//! The list of chapters, and the way to a placement.

use assets::journey::CHAPTERS;
use assets::tr;
use model::activities::practice::{Syllabus, Training};
use model::journey::{self, Stop};

use crate::context::Context;
use crate::parts::Row;
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Ui, icon, symbol, theme};

/// `Some` when it closes, with the index of a chapter if one was chosen.
pub fn dialog(ui: &mut Ui, cx: &Context) -> Option<Option<usize>> {
    let (mut chosen, mut places) = (None, false);
    let list = |ui: &mut Ui, column: &mut Rect| {
        for chapter in CHAPTERS {
            let done =
                chapter.lessons.iter().filter(|lesson| Stop::Lesson(lesson).is_done(&cx.profile)).count();
            let color = if journey::is_behind(&cx.profile, chapter) { theme::GOOD } else { theme::GOLD };
            let row = Row::new(
                (symbol::silhouette(chapter.piece), color),
                tr!("journey-numbered", number = chapter.index + 1, title = chapter.title),
                tr!("journey-lessons-done", done = done, lessons = chapter.lessons.len()),
            );
            let slot = column.cut_top(row.height(ui, column.w));
            chosen = chosen
                .or(row.show(ui, format!("chapter-{}", chapter.index + 1), slot).then_some(chapter.index));
            column.cut_top(6.0);
        }
    };
    let is_closed = ui.sheet(Dialog::titled(tr!("journey-chapters"), 400.0), list, |ui, column| {
        places = ui.button(
            column.cut_top(theme::BUTTON),
            Button::new("placement", tr!("welcome-placement")).icon(icon::TARGET),
        );
    });
    if places {
        cx.train(Training::Study(Syllabus::Placement));
    }
    (is_closed || places || chosen.is_some()).then_some(chosen)
}
