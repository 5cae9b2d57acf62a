//! All that stands around a game's main line. It is kept as it was read, and made into a tree only on demand.

use super::word::{self, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Comment(Box<str>),
    Glyph(u8),
    Open,
    Close,
    /// A word within a variation that is a move, or should have been.
    Move(Box<str>),
    Pass,
    /// Any other word within a variation.
    Prose(Box<str>),
}

const GLYPHS: [(&str, u8); 21] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
];

/// The glyphs in a mark, or at the end of a move.
pub(super) fn glyphs(text: &str) -> impl Iterator<Item = Remark> {
    let known = |marks: &str| GLYPHS.iter().find(|glyph| glyph.0 == marks).map(|glyph| glyph.1);
    let marks = &text[word::unmarked(text).len()..];
    let marks = if known(marks).is_some() { marks } else { marks.trim_start_matches(['+', '#']) };
    let (verdict, standing) = marks.split_at(marks.len() - marks.trim_start_matches(['!', '?']).len());
    let numbered = text.strip_prefix('$').and_then(|code| code.parse().ok());
    [numbered, known(verdict), known(standing)].into_iter().flatten().map(Remark::Glyph)
}

pub(super) fn in_variation(text: &str, word: Word) -> Vec<Remark> {
    match word {
        Word::Move => std::iter::once(Remark::Move(text.into())).chain(glyphs(text)).collect(),
        Word::Pass => vec![Remark::Pass],
        Word::Mark => glyphs(text).collect(),
        Word::Number(_) => Vec::new(),
        Word::Result(_) | Word::Measure | Word::Other => vec![Remark::Prose(text.into())],
    }
}
