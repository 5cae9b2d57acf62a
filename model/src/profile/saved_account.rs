//! The gacha's state, in the form that is saved.

use std::collections::BTreeMap;

use gacha::{Account, Gems, Shards, Wallet};
use nanoserde::{DeJson, SerJson};

use super::catalog;

#[derive(SerJson, DeJson)]
#[nserde(default)]
pub struct SavedAccount {
    gems: u32,
    shards: u32,
    seed: u64,
    pulls: u64,
    since_five_star: u32,
    since_four_star: u32,
    featured_is_owed: bool,
    featured: String,
    /// Copies, by skin id.
    skins: BTreeMap<String, u32>,
}

impl From<&Account> for SavedAccount {
    fn from(account: &Account) -> Self {
        Self {
            gems: account.wallet.gems().0,
            shards: account.wallet.shards().0,
            seed: account.seed,
            pulls: account.pulls,
            since_five_star: account.pity.since_five_star,
            since_four_star: account.pity.since_four_star,
            featured_is_owed: account.pity.featured_is_owed,
            featured: account.featured.clone(),
            skins: account.collection.iter().map(|(skin, copies)| (skin.to_string(), copies)).collect(),
        }
    }
}

impl From<&SavedAccount> for Account {
    fn from(saved: &SavedAccount) -> Self {
        let mut account = Self::new(saved.seed);
        account.wallet = Wallet::new(Gems(saved.gems), Shards(saved.shards));
        account.pulls = saved.pulls;
        account.pity.since_five_star = saved.since_five_star;
        account.pity.since_four_star = saved.since_four_star;
        account.pity.featured_is_owed = saved.featured_is_owed;
        account.featured.clone_from(&saved.featured);
        account.collection =
            saved.skins.iter().filter_map(|(id, &copies)| Some((catalog().find(id)?, copies))).collect();
        account
    }
}
