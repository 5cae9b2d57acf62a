//! The skins that a player owns.

use std::collections::BTreeMap;

use crate::Skin;

/// What duplicates add to a skin. Each finish includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Finish {
    /// No duplicate yet.
    #[default]
    Plain,
    /// An inlaid ring.
    Inlaid,
    /// A gilded base.
    Gilded,
    /// An aura.
    Aura,
}

impl Finish {
    /// From the plainest up.
    pub const ALL: [Self; 4] = [Self::Plain, Self::Inlaid, Self::Gilded, Self::Aura];

    /// How many duplicates earn it.
    pub const fn duplicates(self) -> u32 {
        [0, 1, 3, 6][self as usize]
    }

    /// The one after this.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// How many copies of each skin are owned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection(BTreeMap<Skin, u32>);

impl Collection {
    /// The first copy and its duplicates together.
    pub fn copies(&self, skin: Skin) -> u32 {
        self.0.get(&skin).copied().unwrap_or(0)
    }

    /// Whether there is at least one copy.
    pub fn owns(&self, skin: Skin) -> bool {
        self.0.contains_key(&skin)
    }

    /// How many different skins are owned.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// How many of a set's six skins are owned.
    pub fn count_in(&self, set: &str) -> usize {
        self.0.keys().filter(|skin| skin.set == set).count()
    }

    /// The best finish that the skin's duplicates have earned.
    pub fn finish(&self, skin: Skin) -> Finish {
        let copies = self.copies(skin);
        Finish::ALL.into_iter().rfind(|finish| copies > finish.duplicates()).unwrap_or_default()
    }

    /// Each owned skin and its copies.
    pub fn iter(&self) -> impl Iterator<Item = (Skin, u32)> + '_ {
        self.0.iter().map(|(&skin, &copies)| (skin, copies))
    }

    pub(crate) fn add(&mut self, skin: Skin) {
        self.0.insert(skin, self.copies(skin).saturating_add(1));
    }
}

impl FromIterator<(Skin, u32)> for Collection {
    fn from_iter<I: IntoIterator<Item = (Skin, u32)>>(saved: I) -> Self {
        Self(saved.into_iter().filter(|&(_, copies)| copies > 0).collect())
    }
}
