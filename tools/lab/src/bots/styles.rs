//! Shows that each character's style and weakness are there, beside the plain opponent of the same rating.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use chess_core::bot::{Bot, Habit};
use chess_core::rules::Game;

use super::bot_game::{self, or_everyone, parse_bot};

/// A habit counts as there if it changes how often such moves are played by this factor, either way.
const NOTICEABLE: f64 = 1.15;

#[derive(clap::Args)]
pub struct Args {
    /// The characters to measure, as levels or ids; by default all
    #[arg(value_parser = parse_bot)]
    bots: Vec<Bot>,
    /// Games for each against the plain opponent of its rating
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut faint = Vec::new();
        for bot in or_everyone(&self.bots) {
            let habits = bot.habits.with_context(|| format!("{} has no style", bot.key()))?;
            let (tally, games) = bot_game::play_match([bot, Bot::dial(bot.rating)], self.games, 0)?;
            write!(io::stdout(), "{}", bot.id)?;
            for habit in habits {
                let [own, plain] = [0, 1].map(|player| percent_taken(habit, &games, player));
                write!(io::stdout(), "\t{habit:?} {own:.1}%, plain {plain:.1}%")?;
                let factor = if habit.lean() > 0 { own / plain } else { plain / own };
                faint.extend((factor < NOTICEABLE || factor.is_nan()).then_some((bot.id, habit)));
            }
            writeln!(io::stdout(), "\t{tally}")?;
        }
        ensure!(faint.is_empty(), "these are too faint: {faint:?}");
        Ok(())
    }
}

/// Of the turns on which a player had a move of this kind, the percentage on which it played one.
fn percent_taken(habit: Habit, games: &[Game], player: usize) -> f64 {
    let (mut chances, mut taken) = (0_u32, 0_u32);
    for (round, game) in games.iter().enumerate() {
        for ply in ((round + player) % 2..game.moves().len()).step_by(2) {
            let is_such = |mv| habit.concerns(game, ply, mv);
            chances += u32::from(game.position_after(ply).legal_moves().into_iter().any(is_such));
            taken += u32::from(is_such(game.moves()[ply]));
        }
    }
    100.0 * f64::from(taken) / f64::from(chances)
}
