//! A question about the position, which leaves the board in view.

use super::{Answer, Question, Text, Ui, theme};
use crate::scene::Rect;

impl Ui {
    /// Asks within `room`, beside the board, whose last row is `toolbar`. The answers always lie above that row:
    /// a second tap on a tool reaches no answer, and a second tap on an answer reaches no tool.
    pub fn ask_beside_board(&mut self, question: &Question, room: Rect, toolbar: Rect) -> Option<Answer> {
        let (width, style) = (room.w - 2.0 * theme::PAD, Text::BODY.quiet());
        let heading = Text::HEADING.height(&question.title, width) + theme::GAP;
        let words = style.height(&question.body, width) + theme::GAP;
        let answers = self.measure(width, |ui, column| _ = ui.answers(column, question));
        let height = heading + words + answers + 2.0 * theme::PAD;
        // Where that would cover the board, the words go under the answers and cover the toolbar instead.
        let is_cramped = height + theme::GAP > toolbar.y - room.y;
        let (top, bottom) = if is_cramped {
            let answers_end = (toolbar.y - theme::GAP).min(room.bottom() - words - theme::PAD);
            (answers_end - answers - heading - theme::PAD, room.bottom())
        } else {
            (toolbar.y - height - 2.0 * theme::GAP, toolbar.y - theme::GAP)
        };
        let mut body = self.raise_panel_at("question", Rect { y: top, h: bottom - top, ..room }, 0.0, 0.15);
        self.paragraph(body.cut_top(heading), &question.title, Text::HEADING);
        let mut buttons = if is_cramped { body.cut_top(answers) } else { body.cut_bottom(answers) };
        body.cut_top(if is_cramped { theme::GAP } else { 0.0 });
        self.paragraph(body, &question.body, style);
        self.answers(&mut buttons, question)
    }
}
