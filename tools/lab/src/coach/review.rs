//! `lab review` and `lab review-speed`: the game's own review, for every game of a file.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use chess_core::notation::san;
use chess_core::review::{Assessment, Report, assess};
use chess_core::rules::Game;

use super::games;

pub fn assess_all(game: &Game) -> Vec<Assessment> {
    (0..game.positions().len()).map(|ply| assess(game, ply)).collect()
}

pub fn print(path: &Path) -> Result<()> {
    games::each(path, |out, number, entry| {
        let game = entry.game();
        let report = Report::new(&game, &assess_all(&game));
        for (ply, judgement) in report.judgements().iter().enumerate() {
            let text = san::write(game.position_after(ply), game.moves()[ply]);
            let reason = judgement.reason.map_or("-".to_owned(), |reason| reason.to_string());
            writeln!(
                out,
                "{number}\t{}\t{text}\t{:.2}\t{}\t{reason}",
                ply + 1,
                judgement.loss,
                judgement.label
            )?;
        }
        if game.moves().len() < entry.plies() {
            eprintln!("game {number}: reviewed up to the null move at ply {}", game.moves().len() + 1);
        }
        Ok(out.flush()?)
    })
}

/// Times the review of the first 40 moves of `count` games that are at least that long.
pub fn speed(path: &Path, count: usize) -> Result<()> {
    const PLIES: usize = 80;
    let long_games =
        games::open(path)?.flatten().map(|entry| entry.game()).filter(|game| game.moves().len() >= PLIES);
    let mut seconds = Vec::new();
    for mut game in long_games.take(count) {
        while game.moves().len() > PLIES {
            game.undo();
        }
        let start = Instant::now();
        std::hint::black_box(Report::new(&game, &assess_all(&game)));
        seconds.push(start.elapsed().as_secs_f64());
    }
    ensure!(!seconds.is_empty(), "{} has no game of 40 moves", path.display());
    println!("mean seconds\t{:.2}", seconds.iter().sum::<f64>() / seconds.len() as f64);
    println!("worst seconds\t{:.2}", seconds.iter().copied().fold(0.0, f64::max));
    Ok(())
}
