//! The ids and arguments of all messages, which the macros look up at compile time.

use std::cmp::Ordering;

pub const ANY: u8 = 0;
pub const NUMBER: u8 = 1;
/// A piece or a side.
pub const NAME: u8 = 2;

type Entry = (&'static str, &'static [(&'static str, u8)]);

/// Sorted by id.
const CATALOG: &[Entry] = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

pub(super) const fn find(id: &str) -> Option<Entry> {
    let (mut low, mut high) = (0, CATALOG.len());
    while low < high {
        let middle = low.midpoint(high);
        match compare(CATALOG[middle].0, id) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(CATALOG[middle]),
        }
    }
    None
}

pub const fn check(id: &str, given: &[&str]) {
    let Some((_, wanted)) = find(id) else { panic!("there is no message with this id") };
    let mut index = 0;
    while index < wanted.len() {
        assert!(contains(given, wanted[index].0), "the message takes an argument that is not given");
        index += 1;
    }
    assert!(given.len() == wanted.len(), "the message does not take one of these arguments");
}

pub const fn kind(id: &str, name: &str) -> u8 {
    let Some((_, mut arguments)) = find(id) else { return ANY };
    while let [(argument, kind), rest @ ..] = arguments {
        if compare(argument, name).is_eq() {
            return *kind;
        }
        arguments = rest;
    }
    ANY
}

const fn contains(names: &[&str], name: &str) -> bool {
    matches!(names, [first, rest @ ..] if compare(first, name).is_eq() || contains(rest, name))
}

/// `str::cmp` cannot be called in a constant.
const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => {
                (left, right) = (left_rest, right_rest)
            }
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
