//! The wallet, banner and collection.

mod rarity;

pub use rarity::Rarity;
