//! Measures and tunes with the code that the game runs.

mod adam;
mod bots;
mod coach;
mod economy;
mod engine;
mod human;
mod journey;
mod messages;
mod modes;
mod puzzles;
mod referee;
mod share;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Measures and tunes with the code that the game runs.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Lab {
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Human(human::Command),
    #[command(flatten)]
    Bots(bots::Command),
    #[command(flatten)]
    Modes(modes::Command),
    #[command(flatten)]
    Economy(economy::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Journey(journey::Command),
    /// Prints each message of a language: its id, and its Fluent text
    Messages {
        /// Such as en
        tag: assets::messages::Language,
    },
}

fn main() -> ExitCode {
    let outcome = match Lab::parse() {
        Lab::Engine(command) => command.run(),
        Lab::Human(command) => command.run(),
        Lab::Bots(command) => command.run(),
        Lab::Modes(command) => command.run(),
        Lab::Economy(command) => command.run(),
        Lab::Coach(command) => command.run(),
        Lab::Puzzles(command) => command.run(),
        Lab::Journey(command) => command.run(),
        Lab::Messages { tag } => messages::list(tag),
    };
    match outcome {
        Err(error) if !reader_left(&error) => {
            eprintln!("lab: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `lab puzzles | head` closes the pipe early, which is no failure.
fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
