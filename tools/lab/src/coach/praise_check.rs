//! `lab praise-check`: looks for unearned praise, by tests that share no code with the review.

use std::path::PathBuf;

use anyhow::Result;
use chess_core::advice::{Danger, danger};
use chess_core::engine::{Engine, Search};
use chess_core::review::{assess, judge};
use chess_core::rules::{Game, Move, Position};

use super::games;
use crate::share::Share;

/// For each side of the question whether a praised move that offers a piece is sound.
const SACRIFICE_NODES: u64 = 100_000;
/// A sacrifice that is worse than the best other move by this many centipawns has not got its piece back.
const UNSOUND: i32 = 200;

#[derive(clap::Args)]
pub struct Args {
    /// A PGN file
    file: PathBuf,
    /// How many games to check
    #[arg(long, default_value_t = 500)]
    games: usize,
}

impl Args {
    /// Each move that is praised wrongly goes to standard error.
    pub fn run(self) -> Result<()> {
        let names = ["miss mate in one", "needlessly allow mate in one", "drop a piece"];
        let (mut engine, mut praised, mut offers) = (Engine::default(), [Share::default(); 3], 0);
        for game in games::open(&self.file)?.flatten().take(self.games).map(|entry| entry.game()) {
            for (index, (position, &mv)) in game.positions().iter().zip(game.moves()).enumerate() {
                let Some(kind) = suspicion(position, mv) else { continue };
                // Only an assessment of an older version leans on the one before it.
                let after = assess(&mut engine, &game, index + 1);
                let is_praised = judge(&game, index, &after, &after).is_praised();
                if is_praised && kind == 2 && is_sound(&mut engine, &game, index) {
                    offers += 1;
                    continue;
                }
                praised[kind].add(is_praised);
                if is_praised {
                    eprintln!("{}\t{position}\t{mv}", names[kind]);
                }
            }
        }
        for (name, share) in names.iter().zip(praised) {
            println!("praised among moves that {name}\t{share}");
        }
        println!(
            "praised moves that leave a piece to be taken, and that a deep search finds sound\t{offers}"
        );
        Ok(())
    }
}

/// The index of what the move seems guilty of.
fn suspicion(position: &Position, mv: Move) -> Option<usize> {
    let mates = |mv: Move| position.after(mv).is_checkmate();
    if position.legal_moves().into_iter().any(mates) {
        return (!mates(mv)).then_some(0);
    }
    danger(position, mv).map(|danger| if matches!(danger, Danger::AllowsMate(_)) { 1 } else { 2 })
}

fn is_sound(engine: &mut Engine, game: &Game, index: usize) -> bool {
    let search = |ply| Search::game_after(game, ply).nodes(SACRIFICE_NODES);
    let played = -engine.run(search(index + 1)).score;
    let other = engine.run(search(index).excluding(&game.moves()[index..=index])).score;
    played.mate().is_some_and(|moves| moves > 0) || other.centipawns() - played.centipawns() < UNSOUND
}
