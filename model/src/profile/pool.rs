//! Joins the table of sets and the chess pieces to the gacha, which knows neither.

use std::sync::LazyLock;

use assets::sets::{self, SETS, Set};
use chess_core::rules::Role;
use gacha::{Banner, Catalog, Piece, Rarity, Skin};

pub const BANNER: &Banner = &Banner::STANDARD;

pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let sets = SETS
            .iter()
            .filter(|set| set.source == sets::Source::Banner)
            .filter_map(|set| Some((set.id, Rarity::from_stars(set.stars)?)));
        Catalog::new(sets).expect("the table has distinct sets of every rarity")
    });
    &CATALOG
}

pub fn set_of(skin: Skin) -> &'static Set {
    sets::named(skin.set())
}

pub fn role_of(skin: Skin) -> Role {
    Role::ALL[skin.piece() as usize]
}

/// The starter set and the earned sets have no skins in the pool.
pub fn skin_of(set: &Set, role: Role) -> Option<Skin> {
    catalog().skin(set.id, piece_of(role))
}

pub(super) fn piece_of(role: Role) -> Piece {
    Piece::ALL[role.index()]
}
