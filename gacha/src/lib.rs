//! The wallet, banner and collection of Gachamate.
//!
//! This crate knows nothing of chess, files or dates, and its only randomness is the seed in an [`Account`].
//!
//! ```
//! use gacha::{Account, Banner, Catalog, Gems, Rarity};
//!
//! let catalog = Catalog::new([("clay", Rarity::Three), ("jade", Rarity::Four), ("magma", Rarity::Five)])?;
//! let mut account = Account::new(7);
//! account.wallet.earn(Gems(1_600));
//! let pulls = account.pull(&Banner::STANDARD, &catalog, 10)?;
//! assert!(pulls.iter().any(|pull| pull.gain.skin.rarity() >= Rarity::Four));
//! assert_eq!(account.wallet.gems(), Gems(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod banner;
mod catalog;
mod collection;
mod dice;
mod odds;
mod pity;
mod rarity;
mod refusal;
mod skin;
mod wallet;

pub use account::{Account, Gain, Pull};
pub use banner::{Banner, Rate};
pub use catalog::{Catalog, CatalogError};
pub use collection::{Collection, Finish};
pub use odds::Odds;
pub use pity::Pity;
pub use rarity::Rarity;
pub use refusal::Refusal;
pub use skin::{Piece, Skin};
pub use wallet::{Gems, Shards, Wallet};
