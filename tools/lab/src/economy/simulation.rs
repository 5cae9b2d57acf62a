//! `lab economy`: what each kind of player earns, and how long the whole collection takes them.

use std::io::{self, Write};

use anyhow::Result;
use gacha::Banner;

use super::matches::Played;
use super::players::{CHEATS, HONEST, PACES, Player};
use super::season::{self, Ledger, Season};
use super::short_modes::Deals;

#[derive(clap::Args)]
pub struct Args {
    /// How many matches to play for each kind of player. Their days are drawn from these
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,

    /// How many winners and losers to follow to a whole collection
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u64).range(1..))]
    seasons: u64,
    /// Also run the cheats at this many seconds a move, named like `5s-random`. It can be repeated
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..=600))]
    pace: Vec<u16>,
    /// Also print where each player's gems come from, per day, on standard error
    #[arg(long)]
    itemise: bool,
    /// Also print on standard error, for each honest player and week: mean new skins, finishes and honours, and the fewest of all three
    #[arg(long)]
    weeks: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let deals = &mut Deals::default();
        for player in &HONEST {
            self.report(deals, player.name, player, &self.pool(player)?, self.seasons)?;
        }

        let pools = CHEATS.iter().map(|cheat| self.pool(cheat)).collect::<Result<Vec<_>>>()?;
        let named = PACES.map(|(prefix, seconds)| (prefix.to_owned(), seconds));
        let asked = self.pace.iter().map(|&seconds| (format!("{seconds}s-"), f32::from(seconds)));
        for (prefix, seconds_a_move) in named.into_iter().chain(asked) {
            for (cheat, pool) in CHEATS.into_iter().zip(&pools) {
                // Cheats meet daily limits, so they vary little; and they play a great many matches.
                self.report(
                    deals,
                    &format!("{prefix}{}", cheat.name),
                    &Player { seconds_a_move, ..cheat },
                    pool,
                    1,
                )?;
            }
        }
        Ok(())
    }

    fn pool(&self, player: &Player) -> Result<Vec<Played>> {
        (0..self.games).map(|number| Played::new(player, number)).collect()
    }

    fn report(
        &self,
        deals: &mut Deals,
        name: &str,
        player: &Player,
        pool: &[Played],
        seasons: u64,
    ) -> Result<()> {
        let mut ledger = Ledger::default();
        for seed in 0..seasons {
            Season::new(player, pool, deals, seed).play(&mut season::new_world(seed)?, &mut ledger)?;
        }
        if self.weeks && HONEST.iter().any(|honest| honest.name == name) {
            report_weeks(name, &ledger.novelties)?;
        }
        let days = f64::from(ledger.days);
        let pulls = ledger.gems.values().sum::<i64>() as f64 / f64::from(Banner::STANDARD.cost.0) / days;
        writeln!(io::stdout(), "{name}\t{pulls:.2}\t{:.0}", days / seasons as f64)?;
        for (source, &gems) in ledger.gems.iter().filter(|_| self.itemise) {
            eprintln!("\t{:.0}\t{source}", gems as f64 / days);
        }
        Ok(())
    }
}

fn report_weeks(name: &str, seasons: &[Vec<[usize; 3]>]) -> Result<()> {
    for week in 0..season::WEEKS_WATCHED {
        let all = || seasons.iter().map(|season| season[week]);
        let [skins, finishes, honours] =
            [0, 1, 2].map(|kind| all().map(|new| new[kind]).sum::<usize>() as f64 / seasons.len() as f64);
        let fewest = all().map(|new| new.iter().sum::<usize>()).min().unwrap_or(0);
        writeln!(io::stderr(), "{name}\t{}\t{skins:.1}\t{finishes:.1}\t{honours:.1}\t{fewest}", week + 1)?;
    }
    Ok(())
}
