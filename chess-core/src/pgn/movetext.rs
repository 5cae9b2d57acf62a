//! The words of a tree's moves, variations and notes, between which a line may break.

use super::comment;
use crate::notation::san;
use crate::rules::Color;
use crate::tree::{Entry, NodeId, Tree};

pub(super) fn words(tree: &Tree) -> Vec<String> {
    let mut text = Movetext { words: Vec::new(), opens: false, needs_number: true };
    text.comment(&comment::write(tree.at(Tree::ROOT).notes()));
    for entry in tree.outline() {
        match entry {
            Entry::Move(id) => text.play(tree, id),
            Entry::Open => (text.opens, text.needs_number) = (true, true),
            Entry::Close => {
                text.glue(")");
                text.needs_number = true;
            }
        }
    }
    text.words
}

struct Movetext {
    words: Vec<String>,
    /// The next word starts a variation.
    opens: bool,
    /// Something has come between White's move and Black's.
    needs_number: bool,
}

impl Movetext {
    fn play(&mut self, tree: &Tree, id: NodeId) {
        let node = tree.at(id);
        let before = tree.at(node.parent().unwrap_or(id)).position();
        self.comment(&node.notes().preface);
        let (number, san) =
            (before.move_number(), node.mv().map_or("--".to_owned(), |mv| san::write(before, mv)));
        self.push(match before.turn() {
            Color::White => format!("{number}. {san}"),
            Color::Black if self.needs_number => format!("{number}... {san}"),
            Color::Black => san,
        });
        self.needs_number = false;
        node.notes().glyphs.iter().for_each(|glyph| self.push(format!("${glyph}")));
        self.comment(&comment::write(node.notes()));
    }

    fn comment(&mut self, text: &str) {
        // PGN cannot escape the brace that ends a comment, and an opening one can make it look unclosed.
        let text = text.replace('{', "(").replace('}', ")");
        let mut words = text.split_whitespace();
        let Some(first) = words.next() else { return };
        self.push(format!("{{{first}"));
        let mut in_command = first.starts_with("[%") && !first.contains(']');
        for word in words {
            // At the start of a line these would be read as a tag or an escape. A command stays on one line.
            if word.starts_with(['[', '%']) || in_command {
                self.glue(&format!(" {word}"));
            } else {
                self.push(word.to_owned());
            }
            in_command = word.starts_with("[%") && !word.contains(']');
        }
        self.glue("}");
        self.needs_number = true;
    }

    fn push(&mut self, word: String) {
        self.words.push(if std::mem::take(&mut self.opens) { format!("({word}") } else { word });
    }

    fn glue(&mut self, text: &str) {
        self.words.last_mut().into_iter().for_each(|last| last.push_str(text));
    }
}
