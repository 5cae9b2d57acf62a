//! `lab pulls` and `lab odds`: the banner, sampled and calculated.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use gacha::{Account, Banner};
use model::profile::{BANNER, catalog};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rules {
    Gachamate,
    Starrail,
}

impl Rules {
    fn banner(self) -> &'static Banner {
        match self {
            Self::Gachamate => BANNER,
            Self::Starrail => &Banner::STAR_RAIL,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// How many pulls to make
    #[arg(long, default_value_t = 10)]
    count: u64,
    /// The same seed gives the same pulls as a new save with that seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Whose figures to use
    #[arg(long, value_enum, default_value_t = Rules::Gachamate)]
    rules: Rules,
}

impl Args {
    pub fn run(self) -> Result<()> {
        self.write(BufWriter::new(io::stdout().lock()))
    }

    fn write(self, mut out: impl Write) -> Result<()> {
        let (banner, mut account) = (self.rules.banner(), Account::new(self.seed));
        for _ in 0..self.count {
            account.wallet.earn(banner.cost);
            for pull in account.pull(banner, catalog(), 1)? {
                let (skin, featured) = (pull.gain.skin, if pull.featured { "featured" } else { "-" });
                writeln!(out, "{}\t{skin}\t{featured}", skin.rarity().stars())?;
            }
        }
        Ok(out.flush()?)
    }
}

#[derive(clap::Args)]
pub struct OddsArgs {
    /// Whose figures to use
    #[arg(long, value_enum, default_value_t = Rules::Gachamate)]
    rules: Rules,
}

impl OddsArgs {
    pub fn run(self) -> Result<()> {
        let odds = self.rules.banner().odds();
        let shares = [
            ("5", odds.five_star),
            ("featured", odds.featured),
            ("4", odds.four_star),
            ("3", odds.three_star),
        ];
        for (name, share) in shares {
            writeln!(io::stdout(), "{name}\t{:.4}%\tone in {:.3}", share * 100.0, share.recip())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn pulls_give_the_banners_skins_and_no_earned_one() {
        let mut out = Vec::new();
        Args { count: 20_000, seed: 1, rules: Rules::Gachamate }.write(&mut out).unwrap();
        let text = String::from_utf8(out).unwrap();
        let skins: HashSet<_> = text.lines().map(|line| line.split('\t').nth(1).unwrap()).collect();
        assert_eq!(skins.len(), 96);
    }
}
