//! Frees room in a full store, giving up what matters least first.

use super::{Shelf, replaced_key};
use crate::save::{Notice, Part};

impl Shelf {
    /// Whether it freed any.
    pub(super) fn make_room(&mut self) -> bool {
        if !self.store.has_quota() {
            return false;
        }
        let Ok(mut keys) = self.store.keys() else { return false };
        keys.sort();
        match self.expendable(&keys) {
            Some(key) => self.store.remove(key).is_ok(),
            None => self.drop_oldest_games(&keys),
        }
    }

    /// A spare copy of games, games that are due to be removed anyway, or a save from before the last import.
    fn expendable<'a>(&self, keys: &'a [String]) -> Option<&'a String> {
        let is_stale = |part: &Part| self.unwritten.contains(part) && !self.parts.contains_key(part);
        let older: Vec<String> =
            self.replaced_numbers().into_iter().rev().skip(1).map(replaced_key).collect();
        keys.iter().find(|&key| match Part::stored_at(key) {
            Some(part @ Part::Games(_)) => *key == part.spare_key() || is_stale(&part),
            _ => older.contains(key),
        })
    }

    fn drop_oldest_games(&mut self, keys: &[String]) -> bool {
        // Where the store holds none of our games, dropping those in memory would free nothing.
        if !self.chunks().any(|(number, _)| keys.contains(&Part::Games(number).key())) {
            return false;
        }
        let Some((number, body)) = self.chunks().next() else { return false };
        let (part, games) = (Part::Games(number), body.lines().count());
        if self.store.remove(&part.key()).is_err() {
            return false;
        }
        self.parts.remove(&part);
        self.unwritten.remove(&part);
        self.tell_dropped(games);
        true
    }

    pub fn tell_dropped(&mut self, games: usize) {
        match self.notices.last_mut() {
            Some(Notice::RecordsDropped(earlier)) => *earlier += games,
            _ => self.notices.push(Notice::RecordsDropped(games)),
        }
    }
}
