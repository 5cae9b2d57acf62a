//! Checks that no recipe beats an opponent every time.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use chess_core::bot::{BOTS, Bot};
use chess_core::notation::san;
use chess_core::rules::{Color, Game};

use super::bot_game::{self, or_everyone, parse_bot};

/// What the trapper plays, whatever the answers.
const RECIPES: [(&str, Color, &str); 5] = [
    ("Scholar's mate", Color::White, "e4 Bc4 Qh5 Qxf7"),
    ("by f3", Color::White, "e4 Qf3 Bc4 Qxf7"),
    ("as Black", Color::Black, "e5 Bc5 Qh4 Qxf2"),
    ("Légal's mate", Color::White, "e4 Nf3 Bc4 Nc3 Nxe5 Bxf7 Nd5"),
    ("Blackburne's shilling", Color::Black, "e5 Nc6 Nd4 Qg5 Qxg2 Qxe4 Nf3"),
];

#[derive(clap::Args)]
pub struct Args {
    /// The opponents to try, as levels, ids or ratings; by default every character
    #[arg(value_parser = parse_bot)]
    bots: Vec<Bot>,
    /// How many times to try each recipe
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(10..))]
    games: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut trapped = Vec::new();
        for bot in or_everyone(&self.bots) {
            let mut recipes: Vec<(&str, Color, String)> =
                RECIPES.map(|(name, side, moves)| (name, side, moves.to_owned())).into();
            recipes.push(("a quick win again", Color::White, quickest_win(bot)?));
            write!(io::stdout(), "{}", bot.key())?;
            for (name, side, moves) in recipes {
                let wins =
                    (1..=self.games).filter(|&seed| succeeds(bot, side, &moves, seed << 32)).count() as u64;
                write!(io::stdout(), "\t{name} {}%", 100 * wins / self.games)?;
                trapped.extend((2 * wins > self.games).then_some((bot.key(), name)));
            }
            writeln!(io::stdout())?;
        }
        ensure!(trapped.is_empty(), "these work more often than not: {trapped:?}");
        Ok(())
    }
}

/// White's moves in the shortest of ten games against the strongest character.
fn quickest_win(bot: Bot) -> Result<String> {
    let games =
        (0..10).map(|seed| bot_game::play([BOTS[BOTS.len() - 1], bot], seed)).collect::<Result<Vec<_>>>()?;
    let game = games.iter().min_by_key(|game| game.moves().len()).context("no game")?;
    let whites = game.positions().iter().zip(game.moves()).step_by(2);
    Ok(whites.map(|(position, &mv)| san::write(position, mv)).collect::<Vec<_>>().join(" "))
}

fn succeeds(bot: Bot, side: Color, moves: &str, seed: u64) -> bool {
    let (mut game, mut moves) = (Game::default(), moves.split_whitespace());
    while game.outcome().is_none() {
        let mv = match game.position().turn() == side {
            true => moves.next().and_then(|text| san::read(game.position(), text).ok()),
            false => bot.reply(&game, seed).map(|reply| reply.mv),
        };
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            return false;
        }
    }
    game.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}
