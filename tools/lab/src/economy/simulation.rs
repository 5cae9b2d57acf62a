//! `lab economy`: what each kind of player earns, and how long the whole collection takes them.

use std::io::{self, Write};

use anyhow::Result;
use gacha::Banner;

use super::matches::Played;
use super::players::PLAYERS;
use super::season::{Ledger, Season};

#[derive(clap::Args)]
pub struct Args {
    /// How many matches to play for the winner and for the loser. Their days are drawn from these
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The effort with which each position is judged. The game's own review uses 70,000
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// How many winners and losers to follow to a whole collection
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u64).range(1..))]
    seasons: u64,
    /// Also print where each player's gems come from, per day, on standard error
    #[arg(long)]
    itemise: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for (index, player) in PLAYERS.iter().enumerate() {
            // Cheats meet daily limits, so they vary little; and they play a great many matches.
            let (games, seasons) =
                if index < 2 { (self.games, self.seasons) } else { (self.games.div_ceil(4), 1) };
            let pool = (0..games)
                .map(|number| Played::new(player, number, self.nodes))
                .collect::<Result<Vec<_>>>()?;
            let mut ledger = Ledger::default();
            for seed in 0..seasons {
                Season::new(player, &pool, seed, &mut ledger).play()?;
            }
            let days = f64::from(ledger.days);
            let pulls = ledger.gems.values().sum::<i64>() as f64 / f64::from(Banner::STANDARD.cost.0) / days;
            writeln!(io::stdout(), "{}\t{pulls:.2}\t{:.0}", player.name, days / seasons as f64)?;
            for (source, &gems) in ledger.gems.iter().filter(|_| self.itemise) {
                eprintln!("\t{:.0}\t{source}", gems as f64 / days);
            }
        }
        Ok(())
    }
}
