//! One player's standing with the gacha, and the three ways to get a skin.

use rand::Rng;

use crate::dice::Dice;
use crate::{Banner, Catalog, Collection, Finish, Piece, Pity, Rarity, Refusal, Shards, Skin, Wallet};

/// Everything that decides a player's next pull. Restoring these fields restores that pull too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// Gems and shards.
    pub wallet: Wallet,
    /// The skins owned.
    pub collection: Collection,
    /// Kept when the featured set changes.
    pub pity: Pity,
    /// The id of the 5★ set that the player chose. See [`Account::featured_set`].
    pub featured: String,
    /// With `pulls`, the whole state of the generator.
    pub seed: u64,
    /// How many pulls have been made.
    pub pulls: u64,
}

/// What one more copy of a skin did for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    /// The skin.
    pub skin: Skin,
    /// How many are now owned.
    pub copies: u32,
    /// What it gave for being a duplicate.
    pub shards: Shards,
    /// The finish that this copy earned, if it earned one.
    pub new_finish: Option<Finish>,
    /// How many of the set's six skins are now owned.
    pub owned_in_set: usize,
}

impl Gain {
    /// Whether it is the first copy.
    pub fn is_new(&self) -> bool {
        self.copies == 1
    }

    /// Whether it was the last piece missing from its set.
    pub fn completes_set(&self) -> bool {
        self.is_new() && self.owned_in_set == Piece::ALL.len()
    }
}

/// The outcome of one pull.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pull {
    /// What it gave.
    pub gain: Gain,
    /// Whether it is a 5★ from the featured set.
    pub featured: bool,
}

impl Account {
    /// An account that owns nothing.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The chosen 5★ set, or the catalog's first if the choice is not one.
    pub fn featured_set(&self, catalog: &Catalog) -> &'static str {
        let sets = catalog.sets(Rarity::Five);
        sets.iter().find(|&&id| id == self.featured).unwrap_or(&sets[0])
    }

    /// Makes all of these pulls, one after another, or none.
    pub fn pull(&mut self, banner: &Banner, catalog: &Catalog, count: u32) -> Result<Vec<Pull>, Refusal> {
        self.wallet.spend(banner.cost, count)?;
        Ok((0..count).map(|_| self.draw(banner, catalog)).collect())
    }

    /// Buys a copy with shards. A crafted duplicate counts toward finishes, and gives no shards back.
    pub fn craft(&mut self, skin: Skin) -> Result<Gain, Refusal> {
        if self.collection.finish(skin).next().is_none() {
            return Err(Refusal::FullyFinished);
        }
        self.wallet.spend_shards(skin.rarity.craft_cost())?;
        Ok(self.add(skin))
    }

    /// Adds a copy for nothing, exactly as if it had been pulled.
    pub fn grant(&mut self, skin: Skin) -> Gain {
        let mut gain = self.add(skin);
        if !gain.is_new() {
            gain.shards = skin.rarity.duplicate_shards();
            self.wallet.earn_shards(gain.shards);
        }
        gain
    }

    fn add(&mut self, skin: Skin) -> Gain {
        let before = self.collection.finish(skin);
        self.collection.add(skin);
        Gain {
            skin,
            copies: self.collection.copies(skin),
            shards: Shards(0),
            new_finish: Some(self.collection.finish(skin)).filter(|&finish| finish != before),
            owned_in_set: self.collection.count_in(skin.set),
        }
    }

    fn draw(&mut self, banner: &Banner, catalog: &Catalog) -> Pull {
        let mut dice = Dice::for_pull(self.seed, self.pulls);
        self.pulls = self.pulls.wrapping_add(1);
        let rarity = self.pity.roll_rarity(banner, &mut dice);
        let featured = self.featured_set(catalog);
        let mut sets = catalog.sets(rarity).to_vec();
        if rarity == Rarity::Five && sets.len() > 1 {
            let won = self.pity.roll_featured(banner, &mut dice);
            sets.retain(|&set| (set == featured) == won);
        }
        let set = dice.pick(&sets);
        let skin = self.pick_skin(set, rarity, &mut dice);
        Pull { gain: self.grant(skin), featured: set == featured }
    }

    fn pick_skin(&self, set: &'static str, rarity: Rarity, dice: &mut Dice<impl Rng>) -> Skin {
        let all = Piece::ALL.map(|piece| Skin { rarity, set, piece });
        let missing: Vec<Skin> = all.into_iter().filter(|&skin| !self.collection.owns(skin)).collect();
        dice.pick(if rarity == Rarity::Three || missing.is_empty() { &all } else { &missing })
    }
}
