//! Commands for the human model.

mod agreement;
pub mod corpus;
mod examples;
mod gradient;
mod train;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Trains the human model, and writes its weights
    HumanTrain(train::Args),
    /// Counts how often the human model's top move is the person's, and whether its chances come true
    HumanMatch(agreement::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::HumanTrain(args) => args.run(),
            Command::HumanMatch(args) => args.run(),
        }
    }
}
