//! Measuring Rogue Pawn's boards.

use std::io::{Write, stdout};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use chess_core::rogue::{Battle, Board, GreedyOutcome, Kit, Offer, Run, Side, Tactics};

const TACTICS: [(&str, Tactics); 2] = [("hunt", Tactics::Hunt), ("block", Tactics::Block)];

pub fn compare_tactics(boards: usize, seed: u64) -> Result<()> {
    let outcomes: Vec<[GreedyOutcome; 2]> = (0..)
        .map(|index| Board::sample(seed, index))
        .map(|board| TACTICS.map(|(_, tactics)| board.with_tactics(tactics)))
        .filter(|pair| pair.iter().all(|board| board.solve().is_some()))
        .map(|pair| pair.map(|board| board.play_greedily()))
        .take(boards)
        .collect();
    for (column, (name, _)) in TACTICS.into_iter().enumerate() {
        let count = |outcome| outcomes.iter().filter(|pair| pair[column] == outcome).count();
        writeln!(stdout(), "{name}\t{}\t{}", count(GreedyOutcome::Wins), count(GreedyOutcome::Trapped))?;
    }
    Ok(())
}

pub fn check_deals(boards: u64) -> Result<()> {
    for depth in 1..=Run::BOARDS {
        let (mut pars, mut total_ms, mut worst_ms) = (0, 0.0, 0.0_f64);
        for seed in 0..boards {
            let rank = 1 + (seed % u64::from(Run::TOP_RANK)) as u8;
            let side = if seed % 2 == 0 { Side::Left } else { Side::Right };
            let start = Instant::now();
            let offer = Offer::deal(seed, rank, depth, side);
            let ms = start.elapsed().as_secs_f64() * 1000.0;
            replay(&offer).with_context(|| format!("on {offer}"))?;
            (pars, total_ms, worst_ms) = (pars + offer.par(), total_ms + ms, worst_ms.max(ms));
        }
        let (par, mean_ms) = (f64::from(pars) / boards as f64, total_ms / boards as f64);
        writeln!(stdout(), "{depth}\t{boards}\t{par:.1}\t{mean_ms:.1}\t{worst_ms:.1}")?;
    }
    Ok(())
}

fn replay(offer: &Offer) -> Result<()> {
    let mut battle = Battle::new(offer.board().clone(), Kit::default());
    for command in offer.board().solve().context("the solver finds no win")? {
        battle.play(command)?;
    }
    ensure!(battle.is_cleared() && battle.strikes() == 0, "the solver's route does not win unhurt");
    Ok(())
}
