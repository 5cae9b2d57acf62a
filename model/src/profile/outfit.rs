//! What the player's pieces wear, and the board that they stand on.

use std::collections::BTreeMap;

use assets::sets::{self, Set};
use chess_core::rules::Role;
use gacha::Finish;
use nanoserde::{DeJson, SerJson};

use super::pool::piece_of;
use super::{Profile, skin_of};

/// Set ids. Whatever is missing is the starter set.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Outfit {
    pieces: BTreeMap<String, String>,
    board: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub set: &'static Set,
    pub finish: Finish,
}

impl Profile {
    pub fn worn(&self, role: Role) -> Look {
        let id = self.outfit.pieces.get(piece_of(role).name());
        self.look(sets::named(id.map_or("", String::as_str)), role)
    }

    /// How that piece of that set would look on this player.
    pub fn look(&self, set: &'static Set, role: Role) -> Look {
        let finish = skin_of(set, role).map(|skin| self.account.collection.finish(skin));
        Look { set, finish: finish.unwrap_or_default() }
    }

    pub fn board(&self) -> &'static Set {
        sets::named(&self.outfit.board)
    }

    /// Everyone owns the starter set.
    pub fn owns(&self, set: &Set, role: Role) -> bool {
        skin_of(set, role).is_none_or(|skin| self.account.collection.owns(skin))
    }

    pub fn owns_board(&self, set: &Set) -> bool {
        Role::ALL.into_iter().all(|role| self.owns(set, role))
    }

    /// Does nothing unless the skin is owned.
    pub fn wear(&mut self, set: &Set, role: Role) {
        if self.owns(set, role) {
            self.outfit.pieces.insert(piece_of(role).name().to_owned(), set.id.to_owned());
        }
    }

    /// Does nothing unless the set is complete.
    pub(crate) fn use_board(&mut self, set: &Set) {
        if self.owns_board(set) {
            set.id.clone_into(&mut self.outfit.board);
        }
    }

    /// Wears as much of the set as is owned, board included.
    pub fn wear_set(&mut self, set: &Set) {
        for role in Role::ALL {
            self.wear(set, role);
        }
        self.use_board(set);
    }
}
