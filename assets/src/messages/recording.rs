//! Remembers which message each text came from, so that a test can ask for an id and not for its wording.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use super::catalog;

thread_local! {
    static TEXTS: RefCell<Option<HashMap<String, BTreeSet<String>>>> = const { RefCell::new(None) };
}

/// Starts to remember what this thread puts into words.
pub fn start() {
    TEXTS.with_borrow_mut(|texts| _ = texts.get_or_insert_default());
}

/// Every text that the message has had since [`start`].
///
/// # Panics
/// If there is no such message.
pub fn texts_of(id: &str) -> BTreeSet<String> {
    assert!(catalog::find(id).is_some(), "there is no message `{id}`");
    TEXTS.with_borrow(|texts| texts.as_ref()?.get(id).cloned()).unwrap_or_default()
}

/// Whether any message has had this text since [`start`].
pub fn has_said(text: &str) -> bool {
    TEXTS.with_borrow(|texts| texts.iter().flatten().any(|(_, said)| said.contains(text)))
}

pub(super) fn note(id: &str, text: &str) {
    TEXTS.with_borrow_mut(|texts| {
        if let Some(texts) = texts {
            texts.entry(id.to_owned()).or_default().insert(text.to_owned());
        }
    });
}
