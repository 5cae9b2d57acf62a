//! What the player's pieces wear, and the board that they stand on.

use std::collections::BTreeMap;

use assets::flourishes::{FLOURISHES, Flourish};
use assets::places::{PLACES, Place};
use assets::sets::{self, SETS, Set, Source};
use chess_core::rules::Role;
use gacha::Finish;
use nanoserde::{DeJson, SerJson};

use super::pool::piece_of;
use super::{Profile, skin_of};
use crate::honours::{Honour, Keepsake};

/// Set ids. Whatever is missing is the starter set.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Outfit {
    pieces: BTreeMap<String, String>,
    board: String,
    /// With none, each chapter and opponent brings its own.
    place: String,
    tune: String,
    flourish: String,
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

    pub fn place(&self) -> Option<&'static Place> {
        PLACES.iter().find(|place| place.id == self.outfit.place)
    }

    /// The place whose tune is worn.
    pub fn tune(&self) -> Option<&'static Place> {
        PLACES.iter().find(|place| place.id == self.outfit.tune)
    }

    pub fn flourish(&self) -> &'static Flourish {
        FLOURISHES.iter().find(|flourish| flourish.id == self.outfit.flourish).unwrap_or_default()
    }

    pub fn is_wearing(&self, keepsake: Keepsake) -> bool {
        match keepsake {
            Keepsake::Place(chapter) => self.outfit.place == PLACES[chapter.index].id,
            Keepsake::Tune(chapter) => self.outfit.tune == PLACES[chapter.index].id,
            Keepsake::Flourish(flourish) => self.flourish() == flourish,
        }
    }

    /// Puts it on if it is owned, or takes it off.
    pub(crate) fn switch(&mut self, keepsake: Keepsake) {
        let (is_owned, is_worn) = (Honour::Keepsake(keepsake).is_owned(self), self.is_wearing(keepsake));
        let (slot, id) = match keepsake {
            Keepsake::Place(chapter) => (&mut self.outfit.place, PLACES[chapter.index].id),
            Keepsake::Tune(chapter) => (&mut self.outfit.tune, PLACES[chapter.index].id),
            Keepsake::Flourish(flourish) => (&mut self.outfit.flourish, flourish.id),
        };
        if is_owned {
            (if is_worn { "" } else { id }).clone_into(slot);
        }
    }

    /// How many skins are owned and how many there are, the starter set aside.
    pub fn skin_count(&self) -> (usize, usize) {
        let sets = SETS.iter().filter(|set| set.source != Source::Starter);
        (sets.clone().map(|set| self.count_in(set)).sum(), sets.count() * Role::ALL.len())
    }

    pub fn count_in(&self, set: &'static Set) -> usize {
        Role::ALL.into_iter().filter(|&role| self.owns(set, role)).count()
    }

    pub fn owns(&self, set: &'static Set, role: Role) -> bool {
        match set.source {
            Source::Starter => true,
            Source::Banner => skin_of(set, role).is_some_and(|skin| self.account.collection.owns(skin)),
            Source::Journey | Source::Rating => Honour::Skin(set, role).is_owned(self),
        }
    }

    pub fn owns_board(&self, set: &'static Set) -> bool {
        Role::ALL.into_iter().all(|role| self.owns(set, role))
    }

    /// Does nothing unless the skin is owned.
    pub fn wear(&mut self, set: &'static Set, role: Role) {
        if self.owns(set, role) {
            self.outfit.pieces.insert(piece_of(role).name().to_owned(), set.id.to_owned());
        }
    }

    /// Does nothing unless the set is complete.
    pub(crate) fn use_board(&mut self, set: &'static Set) {
        if self.owns_board(set) {
            set.id.clone_into(&mut self.outfit.board);
        }
    }

    /// Wears as much of the set as is owned, board included.
    pub fn wear_set(&mut self, set: &'static Set) {
        for role in Role::ALL {
            self.wear(set, role);
        }
        self.use_board(set);
    }
}
