//! `lab follow`: how a player of fixed strength fares who only ever presses "Play".

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use chess_core::bot::{Bot, RATINGS};
use chess_core::engine::Engine;
use chess_core::review;
use chess_core::rules::{Color, Game};
use model::activities::play::Terms;
use model::activities::welcome;

use super::hands::Hands;
use super::matches::Played;
use super::season;
use crate::bots::bot_game;

/// The matches before the tenth are left for finding the player's level.
const SETTLING: u64 = 9;

#[derive(clap::Args)]
pub struct Args {
    /// The players' true ratings
    #[arg(default_values_t = [300, 500, 700, 900, 1200, 1500, 1800], value_parser = clap::value_parser!(u16).range(i64::from(*RATINGS.start())..=i64::from(*RATINGS.end())))]
    ratings: Vec<u16>,
    /// How many players of each rating, each with a new save
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    players: u64,
    /// How many matches each plays
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(SETTLING + 1..))]
    matches: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut uneven = Vec::new();
        for &rating in &self.ratings {
            let (mut wins, mut reached) = (0, 0);
            for player in 0..self.players {
                let (won, last) = self.follow(rating, player)?;
                (wins, reached) = (wins + won, reached + u64::from(last));
            }
            let percent = 100.0 * wins as f64 / (self.players * (self.matches - SETTLING)) as f64;
            writeln!(io::stdout(), "{rating}\twins {percent:.1}%\tends rated {}", reached / self.players)?;
            uneven.extend((!(40.0..=60.0).contains(&percent)).then_some(rating));
        }
        ensure!(uneven.is_empty(), "the players rated {uneven:?} win outside 40% to 60%");
        Ok(())
    }

    /// The wins from the tenth match on, and the last rating.
    fn follow(&self, rating: u16, player: u64) -> Result<(u64, u16)> {
        let (mut world, mut wins) = (season::new_world(player)?, 0);
        let mut hands = Hands::new(&mut world);
        hands.send(match rating {
            ..400 => welcome::Command::StartAtTheBeginning,
            400..1000 => welcome::Command::StateRating(600),
            _ => welcome::Command::StateRating(1200),
        })?;
        // No move is judged, since neither pay nor advice changes whom this player meets.
        let level = review::glance(&mut Engine::default(), &Game::default(), 0).to_string();
        for number in 0..self.matches {
            let terms = Terms::next(&hands.world.profile);
            let opponent = terms.opponent.bot().context("no opponent is offered")?;
            let (side, own) = (terms.side.context("no side is offered")?, Bot::dial(rating));
            let seats = Color::ALL.map(|seat| if seat == side { own } else { opponent });
            let game = bot_game::play(seats, player << 32 | number)?;
            wins += u64::from(number >= SETTLING && game.outcome().and_then(|end| end.winner) == Some(side));
            let played = Played { assessments: vec![level.clone(); game.positions().len()], game, side };
            hands.replay(&played, terms, 10, usize::MAX)?;
        }
        Ok((wins, hands.world.profile.rating().points))
    }
}
