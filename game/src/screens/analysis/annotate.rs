//! The dialog for the move on the board: its comment, its sign, and its place in the tree.

use assets::messages::Message;
use assets::{message, tr};
use chess_core::tree::{Notes, Tree};
use model::activities::analysis::{Analysis, Command, LONGEST_COMMENT};

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::ui::{Answer, Button, Dialog, Question, Text, Tone, Ui, Widget, icon, theme};

/// PGN's number for each, from the best move to the worst.
pub const GLYPHS: [(u8, &str, Message); 6] = [
    (3, "!!", message!("analysis-glyph-brilliant")),
    (1, "!", message!("analysis-glyph-good")),
    (5, "!?", message!("analysis-glyph-interesting")),
    (6, "?!", message!("analysis-glyph-dubious")),
    (2, "?", message!("analysis-glyph-mistake")),
    (4, "??", message!("analysis-glyph-blunder")),
];

pub struct Annotation {
    comment: String,
    is_deleting: bool,
}

impl Annotation {
    pub fn of(notes: &Notes) -> Annotation {
        Annotation { comment: notes.comment.clone(), is_deleting: false }
    }

    /// `None` when it closes. Each change is kept as it is made.
    pub fn show(mut self, ui: &mut Ui, cx: &Context, analysis: &Analysis) -> Option<Annotation> {
        if self.is_deleting {
            return (!confirm_deleting(ui, cx)).then_some(self);
        }
        let tree = analysis.tree();
        let (here, notes) = (tree.current(), tree.node(tree.current())?.notes());
        let (before, mut is_done) = (self.comment.clone(), false);
        let body = |ui: &mut Ui, column: &mut Rect| {
            if !ui.field(column, &tr!("analysis-write"), &mut self.comment, LONGEST_COMMENT) {
                ui.toast(Tone::Warning, tr!("analysis-comment-full", most = LONGEST_COMMENT));
            }
            if here != Tree::ROOT {
                column.cut_top(theme::GAP);
                chrome::section(ui, column, tr!("analysis-glyphs"));
                glyphs(ui, cx, column, notes);
                column.cut_top(theme::GAP);
                let promote = Button::new("main-line", tr!("analysis-promote")).shown(tree.nesting(here) > 0);
                let delete = Button::new("delete", tr!("analysis-delete-move")).icon(icon::BIN);
                let [promotes, deletes] = ui.buttons(column, theme::BUTTON, [promote, delete]);
                if promotes {
                    cx.send(Command::MakeMainLine);
                }
                self.is_deleting |= deletes;
            }
        };
        let is_closed = ui.sheet(Dialog::titled(title(analysis), 400.0), body, |ui, column| {
            is_done = ui.button(column.cut_top(theme::BUTTON), Button::new("done", tr!("done")).primary());
        });
        if self.comment != before {
            cx.send(Command::Comment(self.comment.clone()));
        }
        (!is_closed && !is_done).then_some(self)
    }
}

fn title(analysis: &Analysis) -> String {
    let game = &analysis.insight.game;
    match game.moves().split_last() {
        Some((&mv, earlier)) => {
            tr!("analysis-notes-on", name = words::numbered(game.position_after(earlier.len()), mv))
        }
        None => tr!("analysis-notes-on-position"),
    }
}

fn glyphs(ui: &mut Ui, cx: &Context, column: &mut Rect, notes: &Notes) {
    for (slot, (glyph, sign, name)) in column.cut_top(44.0).columns(GLYPHS.len(), 4.0).zip(GLYPHS) {
        if ui.card(Widget::new(format!("glyph-{glyph}"), name.text(), slot)) {
            cx.send(Command::ToggleGlyph(glyph));
        }
        let is_set = notes.glyphs.contains(&glyph);
        if is_set {
            ui.tint(slot, theme::GOLD);
        }
        ui.text(
            slot,
            sign,
            Text::BODY.bold().centred().verbatim().color(if is_set { theme::GOLD } else { theme::TEXT }),
        );
    }
}

/// Returns true when it closes.
fn confirm_deleting(ui: &mut Ui, cx: &Context) -> bool {
    let answer = ui.ask(&Question {
        title: tr!("analysis-delete-title"),
        body: tr!("analysis-delete-text"),
        confirm: tr!("delete"),
        cancel: tr!("keep-it"),
        destructive: true,
    });
    if answer == Some(Answer::Yes) {
        cx.send(Command::DeleteMove);
    }
    answer.is_some()
}
