//! The moves with their variations and comments, as running text.

use assets::tr;

use chess_core::rules::Color;
use chess_core::tree::{Entry, Node, NodeId, Tree};
use model::activities::analysis::{Analysis, Command};

use super::annotate::GLYPHS;
use crate::context::Context;
use crate::scene::Rect;
use crate::ui::{Text, Ui, Widget, theme};

pub const ROW: f32 = 44.0;
const INDENT: f32 = 12.0;
/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 6;
/// Of a comment, in the list. The rest is under Notes.
const LONGEST_REMARK: usize = 600;
const REMARK: Text = Text::CAPTION.verbatim();

/// A move or a comment, placed from the list's top left corner.
struct Item {
    place: Rect,
    text: String,
    node: Option<NodeId>,
    nesting: usize,
}

#[derive(Default)]
pub struct MoveTree {
    items: Vec<Item>,
    /// The revision and width that they were laid out for.
    laid_out: Option<(u64, f32)>,
    /// The node that the list was last scrolled to, and the list's height then.
    followed: Option<(NodeId, f32)>,
}

impl MoveTree {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, analysis: &Analysis, rect: Rect) {
        ui.panel(rect);
        let (view, here) = (rect.inset_xy(12.0, 0.0), analysis.tree().current());
        if self.laid_out.replace((analysis.revision, view.w)) != Some((analysis.revision, view.w)) {
            (self.items, self.followed) = (Typesetter::set(analysis.tree(), view.w), None);
        }
        let Some(last) = self.items.last() else {
            ui.text(view, tr!("move-none-yet"), Text::CAPTION.quiet().centred());
            return;
        };
        let origin = ui.scroll("moves", view, |ui, column| {
            let all = column.cut_top(last.place.bottom());
            // One more row each way, for the focus to move to.
            let first = self.items.partition_point(|item| all.y + item.place.bottom() < view.y - ROW);
            for (index, item) in self
                .items
                .iter()
                .enumerate()
                .skip(first)
                .take_while(|(_, item)| all.y + item.place.y < view.bottom() + ROW)
            {
                if let Some(node) = item.show(ui, all, index, here) {
                    cx.send(Command::GoTo(node));
                }
            }
            all
        });
        if self.followed.replace((here, view.h)) != Some((here, view.h)) {
            let item = self.items.iter().find(|item| item.node == Some(here)).unwrap_or(&self.items[0]);
            ui.scroll_to(
                "moves",
                Rect { h: ROW, ..item.place }.shifted(origin.x, origin.y).inset(theme::GAP),
            );
        }
    }
}

impl Item {
    /// Returns its node when it is pressed.
    fn show(&self, ui: &mut Ui, list: Rect, index: usize, current: NodeId) -> Option<NodeId> {
        let place = self.place.shifted(list.x, list.y);
        for level in 0..self.nesting.min(MOST_INDENTS) {
            ui.fill(Rect { x: list.x + INDENT * level as f32 + 2.0, w: 2.0, ..place }, 0.0, theme::HAIRLINE);
        }
        let Some(node) = self.node else {
            ui.paragraph(
                place.inset_xy(4.0, 2.0),
                &self.text,
                REMARK.color(theme::GOLD.mix(theme::TEXT, 0.4)),
            );
            return None;
        };
        let (response, pill) = (
            ui.pressable(Widget::new(format!("move-{}", index + 1), &self.text, place)),
            place.inset_xy(1.0, 6.0),
        );
        if node == current {
            ui.fill(pill, 8.0, theme::HAIRLINE);
        }
        ui.press_feedback(pill, 8.0, response);
        let style = if self.nesting == 0 { Text::BODY.bold() } else { Text::BODY };
        let color = if self.nesting == 0 || node == current { theme::TEXT } else { theme::QUIET };
        ui.text(place, &self.text, style.centred().verbatim().color(color));
        response.activated.then_some(node)
    }
}

#[derive(Default)]
struct Typesetter {
    items: Vec<Item>,
    width: f32,
    nesting: usize,
    /// The last item is a move, and the next may stand beside it.
    is_in_row: bool,
}

impl Typesetter {
    fn set(tree: &Tree, width: f32) -> Vec<Item> {
        let mut page = Typesetter { width, ..Typesetter::default() };
        tree.node(Tree::ROOT).into_iter().for_each(|root| page.remark(&root.notes().comment));
        for entry in tree.outline() {
            match entry {
                Entry::Open => (page.nesting, page.is_in_row) = (page.nesting + 1, false),
                Entry::Close => (page.nesting, page.is_in_row) = (page.nesting - 1, false),
                Entry::Move(id) => _ = page.put_move(tree, id),
            }
        }
        page.items
    }

    fn put_move(&mut self, tree: &Tree, id: NodeId) -> Option<()> {
        let node = tree.node(id)?;
        self.remark(&node.notes().preface);
        let text = written(tree.node(node.parent()?)?, node, !self.is_in_row);
        let w = (Text::BODY.bold().width(&text) + 14.0).max(ROW);
        let beside = self.items.last().filter(|last| self.is_in_row && last.place.right() + w <= self.width);
        let place = beside.map_or(Rect { w, ..self.new_row(ROW) }, |last| Rect {
            x: last.place.right(),
            w,
            ..last.place
        });
        self.items.push(Item { place, text, node: Some(id), nesting: self.nesting });
        self.is_in_row = true;
        self.remark(&node.notes().comment);
        Some(())
    }

    fn remark(&mut self, comment: &str) {
        if !comment.is_empty() {
            let cut =
                comment.char_indices().nth(LONGEST_REMARK).map(|(end, _)| format!("{}…", &comment[..end]));
            let text = cut.unwrap_or_else(|| comment.to_owned());
            let place = self.new_row(REMARK.height(&text, self.new_row(0.0).w - 8.0) + 4.0);
            self.items.push(Item { place, text, node: None, nesting: self.nesting });
            self.is_in_row = false;
        }
    }

    fn new_row(&self, height: f32) -> Rect {
        let indent = INDENT * self.nesting.min(MOST_INDENTS) as f32;
        Rect::new(
            indent,
            self.items.last().map_or(0.0, |last| last.place.bottom()),
            self.width - indent,
            height,
        )
    }
}

/// Black's move has its number only where it takes a line up.
fn written(parent: &Node, node: &Node, begins_line: bool) -> String {
    let (position, number) = (parent.position(), parent.position().move_number());
    let name = node.mv().map_or_else(|| "--".to_owned(), |mv| crate::parts::words::notation(position, mv));
    let signs =
        node.notes().glyphs.iter().filter_map(|glyph| GLYPHS.iter().find(|(known, ..)| known == glyph));
    let signs: String = signs.take(1).map(|(_, sign, _)| *sign).collect();
    match position.turn() {
        Color::White => format!("{number}. {name}{signs}"),
        Color::Black if begins_line => format!("{number}… {name}{signs}"),
        Color::Black => format!("{name}{signs}"),
    }
}
