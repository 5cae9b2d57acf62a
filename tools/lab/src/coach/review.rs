//! `lab review` and `lab review-speed`: the game's own review, for every game of a file.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use assets::coach::{self, Voice};
use chess_core::engine::Engine;
use chess_core::notation::san;
use chess_core::review::{Assessment, Judgement, Label, Report, assess, judge};
use chess_core::rules::Game;

use super::{games, reason_name};

pub fn assess_all(engine: &mut Engine, game: &Game) -> Vec<Assessment> {
    (0..game.positions().len()).map(|ply| assess(engine, game, ply)).collect()
}

pub fn print(path: &Path) -> Result<()> {
    let mut engine = Engine::default();
    games::each(path, |out, number, entry| {
        let game = entry.game();
        let report = Report::new(&game, &assess_all(&mut engine, &game));
        for (index, judged) in report.judgements().iter().enumerate() {
            let (ply, text) = (index + 1, san::write(game.position_after(index), judged.mv));
            let (loss, label) = (judged.loss, judged.label);
            let reason = judged.reason.map_or("-".to_owned(), reason_name::of);
            let praise = if judged.is_praised() { "praised" } else { "-" };
            writeln!(
                out,
                "{number}\t{ply}\t{text}\t{loss:.2}\t{label}\t{reason}\t{praise}\t{}",
                told(judged)
            )?;
        }
        if game.moves().len() < entry.plies() {
            eprintln!("game {number}: reviewed up to the null move at ply {}", game.moves().len() + 1);
        }
        Ok(out.flush()?)
    })
}

/// All that the mover is shown.
pub fn told(judged: &Judgement) -> String {
    let note = coach::comment(judged, Voice::Player(judged.mover));
    note.sentences().fold(format!("{}.", note.title.text), |text, sentence| text + " " + &sentence.text)
}

/// Times the review of the first 40 moves of `count` games that are at least that long.
pub fn speed(path: &Path, count: usize) -> Result<()> {
    const PLIES: usize = 80;
    let long_games =
        games::open(path)?.flatten().map(|entry| entry.game()).filter(|game| game.moves().len() >= PLIES);
    let (mut engine, mut whole, mut first) = (Engine::default(), Vec::new(), Vec::new());
    for game in long_games.take(count) {
        let (start, mut mistake_at) = (Instant::now(), None);
        let mut before = assess(&mut engine, &game, 0);
        for index in 0..PLIES {
            let after = assess(&mut engine, &game, index + 1);
            if judge(&game, index, &before, &after).label >= Label::Mistake {
                mistake_at.get_or_insert(start.elapsed().as_secs_f64());
            }
            before = after;
        }
        whole.push(start.elapsed().as_secs_f64());
        first.extend(mistake_at);
    }
    ensure!(!whole.is_empty(), "{} has no game of 40 moves", path.display());
    for (name, seconds) in [("seconds", whole), ("seconds to the first mistake", first)] {
        println!("mean {name}\t{:.2}", seconds.iter().sum::<f64>() / seconds.len().max(1) as f64);
        println!("worst {name}\t{:.2}", seconds.iter().copied().fold(0.0, f64::max));
    }
    Ok(())
}
