//! Opening moves that are well known, which the coach does not fault lightly.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::notation::san;
use crate::rules::{Move, Position};

/// From `lab opening-theory`. Each line is how many moves it shares with the one above, and then its own.
const LINES: &str = include_str!("theory.txt");

/// The key of each position that theory leads to, in whatever order the moves come.
static KEYS: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    let (mut keys, mut path) = (HashSet::new(), vec![Position::default()]);
    for line in LINES.lines() {
        let mut words = line.split(' ');
        let shared: usize =
            words.next().and_then(|word| word.parse().ok()).expect("a line starts with a count");
        path.truncate(shared + 1);
        for word in words {
            let end = &path[path.len() - 1];
            let next = end.after(san::read(end, word).expect("theory is legal"));
            keys.insert(next.key());
            path.push(next);
        }
    }
    keys
});

pub(crate) fn is_theory(position: &Position, mv: Move) -> bool {
    let is_known = |position: &Position| KEYS.contains(&position.key());
    (is_known(position) || position.key() == Position::default().key()) && is_known(&position.after(mv))
}
