//! The sets in the pool.

use std::error::Error;
use std::fmt;

use crate::{Piece, Rarity, Skin};

/// The sets that can be pulled, with at least one of each rarity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalog {
    /// Set ids, by rarity.
    sets: [Vec<&'static str>; 3],
}

impl Catalog {
    /// Their order decides which set a given roll picks, so add new sets at the end.
    pub fn new(sets: impl IntoIterator<Item = (&'static str, Rarity)>) -> Result<Self, CatalogError> {
        let mut catalog = Self { sets: Default::default() };
        for (id, rarity) in sets {
            if catalog.skin(id, Piece::Pawn).is_some() {
                return Err(CatalogError::RepeatedSet(id));
            }
            catalog.sets[rarity as usize].push(id);
        }
        match Rarity::ALL.into_iter().find(|&rarity| catalog.sets(rarity).is_empty()) {
            Some(rarity) => Err(CatalogError::NoSet(rarity)),
            None => Ok(catalog),
        }
    }

    /// The ids of the sets of one rarity.
    pub fn sets(&self, rarity: Rarity) -> &[&'static str] {
        &self.sets[rarity as usize]
    }

    /// Every skin, set by set, the commonest first.
    pub fn skins(&self) -> impl Iterator<Item = Skin> + '_ {
        Rarity::ALL.into_iter().flat_map(move |rarity| {
            self.sets(rarity).iter().flat_map(move |&set| Piece::ALL.map(|piece| Skin { rarity, set, piece }))
        })
    }

    /// That piece of that set, if the set is in the pool.
    pub fn skin(&self, set: &str, piece: Piece) -> Option<Skin> {
        Rarity::ALL.into_iter().find_map(|rarity| {
            self.sets(rarity).iter().find(|&&id| id == set).map(|&set| Skin { rarity, set, piece })
        })
    }

    /// The skin with an id such as `jade/knight`.
    pub fn find(&self, id: &str) -> Option<Skin> {
        let (set, name) = id.rsplit_once('/')?;
        self.skin(set, Piece::ALL.into_iter().find(|piece| piece.name() == name)?)
    }
}

/// Why a list of sets makes no catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatalogError {
    /// Two sets have this id.
    RepeatedSet(&'static str),
    /// A pull of this rarity would have nothing to give.
    NoSet(Rarity),
}

impl fmt::Display for CatalogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RepeatedSet(id) => write!(f, "two sets are called {id}"),
            Self::NoSet(rarity) => write!(f, "there is no {}-star set", rarity.stars()),
        }
    }
}

impl Error for CatalogError {}
