//! Commands that measure the opponents.

mod beginner;
pub mod bot_game;
mod calibrate;
mod habits;
mod judge;
mod ladder;
mod loss;
mod styles;
mod traps;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Plays each opponent against one rated 200 points lower
    Ladder(ladder::Args),
    /// Compares the Win% that bots lose with what people of their rating lost in the same positions
    HumanLoss(loss::Args),
    /// Measures the Win% lost on each move of whole games, by bots or by people
    Calibrate(calibrate::Args),
    /// Checks the bots' recaptures, mates, endings, variety and speed
    Habits(habits::Args),
    /// Measures each character's style and weakness, and what they cost it
    Styles(styles::Args),
    /// Tries well-known traps on each character, and a win over it played again
    Traps(traps::Args),
    /// Plays bots against a model of someone who has only just learnt the moves
    Beginner(beginner::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Ladder(args) => args.run(),
            Command::HumanLoss(args) => args.run(),
            Command::Calibrate(args) => args.run(),
            Command::Habits(args) => args.run(),
            Command::Styles(args) => args.run(),
            Command::Traps(args) => args.run(),
            Command::Beginner(args) => args.run(),
        }
    }
}
