//! Plays each opponent against one rated 200 points lower.

use std::io::{self, Write};

use anyhow::ensure;
use chess_core::bot::{BOTS, Bot};
use chess_core::rules::{Game, Reason};

use super::bot_game::{self, or_everyone, parse_bot};

const GAP: u16 = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The upper one of each pair, as a level, an id or a rating; by default every character from 450 up
    #[arg(value_parser = parse_bot)]
    bots: Vec<Bot>,
    /// Games for each pair, with colours alternating
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut uppers = or_everyone(&self.bots);
        uppers.retain(|upper| upper.rating >= BOTS[0].rating + GAP);
        ensure!(!uppers.is_empty(), "nobody is rated {GAP} points lower");
        let mut uneven = Vec::new();
        for upper in uppers {
            let character =
                BOTS.into_iter().find(|bot| upper.is_character() && bot.rating + GAP == upper.rating);
            let lower = character.unwrap_or(Bot::dial(upper.rating - GAP));
            let (tally, games) = bot_game::play_match([upper, lower], self.games, self.seed)?;
            let moves = games.iter().map(|game| game.moves().len()).sum::<usize>() / games.len() / 2;
            let ended = |reasons: &[Reason]| {
                games.iter().filter_map(Game::outcome).filter(|end| reasons.contains(&end.reason)).count()
            };
            let (aimless, stalemates) =
                (ended(&[Reason::Threefold, Reason::FiftyMoves]), ended(&[Reason::Stalemate]));
            let pair = format!("{} v {}", upper.key(), lower.key());
            writeln!(
                io::stdout(),
                "{pair}\t{tally}\t{moves} moves a game\t{aimless} drawn by repetition or fifty moves\t{stalemates} stalemates"
            )?;
            uneven.extend((!(0.65..=0.85).contains(&tally.share())).then(|| upper.key()));
        }
        ensure!(uneven.is_empty(), "{uneven:?} score outside 65% to 85%");
        Ok(())
    }
}
