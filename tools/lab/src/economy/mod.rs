//! Commands for the gacha, the economy and the save.

mod follow;
mod hands;
mod kills;
mod late_game;
mod matches;
mod players;
mod pulls;
mod save_file;
mod save_speed;
mod season;
mod short_modes;
mod simulation;
mod study;

use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints seeded pulls: stars, skin id, and `featured` or `-`
    Pulls(pulls::Args),
    /// Prints a banner's exact long-run odds
    Odds(pulls::OddsArgs),
    /// Prints each kind of player's pulls per half hour, and days to the whole collection
    Economy(simulation::Args),
    /// Prints how often players of fixed strength win against the opponents that "Play" offers them
    Follow(follow::Args),
    /// Counts the sides in a PGN file whose moves the game would take for random
    Earnest { file: PathBuf },
    /// Plays for weeks and exports the save
    LateGame(late_game::Args),
    /// Times starting and saving with 5,000 games and 5,000 pulls stored
    SaveSpeed(save_speed::Args),
    /// Kills the real game while it saves, again and again, and checks that nothing is lost
    Kills(kills::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Pulls(args) => args.run(),
            Self::Odds(args) => args.run(),
            Self::Economy(args) => args.run(),
            Self::Follow(args) => args.run(),
            Self::Earnest { file } => matches::count_random(&file),
            Self::LateGame(args) => args.run(),
            Self::SaveSpeed(args) => args.run(),
            Self::Kills(args) => args.run(),
        }
    }
}
