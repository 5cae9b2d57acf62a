//! `lab review-check`: our labels beside the `%eval` comments of Lichess games, and our reasons beside Stockfish.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chess_core::pgn::Reader;
use chess_core::review::{Assessment, Eval, Label, Report, Weakness};
use chess_core::rules::{Color, Game};

use super::referee::{Referee, RefereeArgs};
use super::share::Share;
use super::{reason_check, review};

#[derive(clap::Args)]
pub struct Args {
    /// Games with an `%eval` comment after each move
    file: PathBuf,
    /// How many games to pass over first
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// How many games to review
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// A folder that keeps our assessments between runs. Empty it when the engine changes
    #[arg(long)]
    cache: Option<PathBuf>,
    /// Also check every reason against Stockfish, and print those that fail
    #[arg(long)]
    reasons: bool,
    #[command(flatten)]
    referee: RefereeArgs,
}

#[derive(Default)]
struct Tally {
    caught: Share,
    confirmed: Share,
    explained: Share,
    named: Share,
    borne_out: BTreeMap<String, Share>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let text =
            fs::read_to_string(&self.file).with_context(|| format!("cannot read {}", self.file.display()))?;
        let movetexts = text.lines().filter(|line| line.starts_with("1. ") && line.contains("%eval"));
        let movetexts: Vec<_> = movetexts.enumerate().skip(self.skip).take(self.games).collect();
        ensure!(!movetexts.is_empty(), "no game with %eval comments on one line");
        let mut referee = self.reasons.then(|| Referee::start(&self.referee, 1)).transpose()?;
        let mut tally = Tally::default();
        for (index, movetext) in movetexts {
            let game = Reader::new(movetext.as_bytes())?.next().context("no game")??.game();
            let assessments = self.assessments(index, &game)?;
            let report = Report::new(&game, &assessments);
            tally.add_labels(&game, &report, &server_evals(movetext));
            if let Some(referee) = &mut referee {
                tally.add_reasons(&game, &report, referee)?;
            }
        }
        println!("their blunders that we call a mistake or blunder\t{}", tally.caught);
        println!("our blunders that lose 10 or more there\t{}", tally.confirmed);
        println!("our blunders with a reason\t{}", tally.explained);
        println!("our blunders with a reason more exact than material\t{}", tally.named);
        for (kind, share) in &tally.borne_out {
            println!("reasons borne out: {kind}\t{share}");
        }
        Ok(())
    }

    fn assessments(&self, index: usize, game: &Game) -> Result<Vec<Assessment>> {
        let Some(folder) = &self.cache else { return Ok(review::assess_all(game)) };
        let path = folder.join(index.to_string());
        if let Ok(text) = fs::read_to_string(&path) {
            return Ok(text.lines().map(str::parse).collect::<Result<_, _>>()?);
        }
        let assessments = review::assess_all(game);
        fs::create_dir_all(folder)?;
        fs::write(path, assessments.iter().map(|assessment| format!("{assessment}\n")).collect::<String>())?;
        Ok(assessments)
    }
}

impl Tally {
    /// `evals[ply]` follows the move at `ply`.
    fn add_labels(&mut self, game: &Game, report: &Report, evals: &[Option<Eval>]) {
        for (ply, judgement) in report.judgements().iter().enumerate().skip(1) {
            let Some(&[Some(before), Some(after)]) = evals.get(ply - 1..=ply) else { continue };
            let mover = game.position_after(ply).turn();
            let theirs = Label::of(before.win_percent(mover) - after.win_percent(mover));
            if theirs == Label::Blunder {
                self.caught.add(judgement.label >= Label::Mistake);
            }
            if judgement.label == Label::Blunder {
                self.confirmed.add(theirs >= Label::Mistake);
                self.explained.add(judgement.reason.is_some());
                self.named
                    .add(judgement.reason.is_some_and(|reason| reason.weakness() != Weakness::Combinations));
            }
        }
    }

    fn add_reasons(&mut self, game: &Game, report: &Report, referee: &mut Referee) -> Result<()> {
        for (ply, judgement) in report.judgements().iter().enumerate() {
            let Some(reason) = judgement.reason else { continue };
            let (position, mv) = (game.position_after(ply), game.moves()[ply]);
            let holds = reason_check::holds(referee, position, mv, reason)?;
            if !holds {
                eprintln!("{position}\t{mv}\t{}\t{reason}", judgement.label);
            }
            for kind in
                ["all".to_owned(), format!("of {}", judgement.label), format!("{:?}", reason.weakness())]
            {
                self.borne_out.entry(kind).or_default().add(holds);
            }
        }
        Ok(())
    }
}

/// The eval in each comment. Lichess writes one comment after every move.
fn server_evals(movetext: &str) -> Vec<Option<Eval>> {
    let eval = |comment: &str| {
        let value = comment.split_once("[%eval ")?.1.split(']').next()?;
        let Some(mate) = value.strip_prefix('#') else {
            return Some(Eval::Centipawns((value.parse::<f64>().ok()? * 100.0).round() as i32));
        };
        let winner = if mate.starts_with('-') { Color::Black } else { Color::White };
        Some(Eval::Mate { winner, moves: mate.parse::<i32>().ok()?.unsigned_abs() })
    };
    movetext.split('{').skip(1).map(eval).collect()
}
