//! `lab review-check`: the review's labels and reasons beside Stockfish's scores and lines.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chess_core::engine::Engine;
use chess_core::review::{Gain, Judgement, Label, Purpose, Reason, Report};

use super::reason_check::{HARMLESS_LOSS, Trial};
use super::verdicts::{self, Verdicts};
use super::{games, reason_name, review};
use crate::share::Share;

#[derive(clap::Args)]
pub struct Args {
    /// A PGN file
    file: PathBuf,
    /// How many games to pass over first
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// How many games to review
    #[arg(long, default_value_t = 30)]
    games: usize,
    #[command(flatten)]
    referee: verdicts::Args,
}

#[derive(Default)]
pub struct Tally {
    caught: Share,
    confirmed: Share,
    confirmed_with_mates: Share,
    harmless: Share,
    unflagged: Share,
    explained: Share,
    better_explained: Share,
    borne_out: Share,
    tactics_borne_out: Share,
    positional_borne_out: Share,
    wins_borne_out: Share,
}

impl Args {
    /// Each move that counts against a figure goes to standard error.
    pub fn run(self) -> Result<()> {
        let games: Vec<_> = games::open(&self.file)?.flatten().skip(self.skip).take(self.games).collect();
        ensure!(!games.is_empty(), "{} has no game to review", self.file.display());
        let (mut engine, mut referee, mut tally) =
            (Engine::default(), Verdicts::open(&self.referee)?, Tally::default());
        for game in games.iter().map(|entry| entry.game()) {
            let (report, verdicts) =
                (Report::new(&game, &review::assess_all(&mut engine, &game)), referee.of_game(&game)?);
            for ((judged, position), pair) in
                report.judgements().iter().zip(game.positions()).zip(verdicts.windows(2))
            {
                let trial = Trial { position, mv: judged.mv, before: &pair[0], after: &pair[1] };
                for failure in tally.add(judged, &trial) {
                    let reason = judged.reason.map_or("-".to_owned(), reason_name::of);
                    eprintln!(
                        "{failure}\t{position}\t{}\t{:.1}\t{:.1}\t{reason}",
                        judged.mv,
                        judged.loss,
                        trial.loss()
                    );
                }
            }
        }
        tally.print();
        Ok(())
    }
}

impl Tally {
    /// Returns the ways in which the judgement falls short.
    pub fn add(&mut self, judged: &Judgement, trial: &Trial) -> Vec<&'static str> {
        let (loss, is_serious) = (trial.loss(), judged.label >= Label::Mistake);
        let by_mates = Label::of_mates(trial.before.eval, trial.after.eval, judged.mover);
        let mut failures = Vec::new();
        let mut count = |share: &mut Share, holds: bool, failure| {
            share.add(holds);
            failures.extend((!holds).then_some(failure));
        };
        if Label::of(loss) == Label::Blunder {
            count(&mut self.caught, is_serious, "not caught");
        }
        if judged.label == Label::Blunder {
            count(&mut self.confirmed, Label::of(loss) >= Label::Mistake, "no blunder");
            self.confirmed_with_mates.add(by_mates.max(Some(Label::of(loss))) >= Some(Label::Mistake));
        }
        if is_serious {
            count(&mut self.explained, judged.reason.is_some(), "no reason");
            self.better_explained.add(judged.better.is_some_and(|better| better.purpose.is_some()));
        }
        if let Some(reason) = judged.reason {
            let holds = trial.bears_out(reason);
            count(&mut self.borne_out, holds, "not borne out");
            let blow = if let Reason::Misses(blow) = reason { Some(blow) } else { reason.punishment() };
            match blow.map(|blow| blow.gain) {
                Some(Gain::Tactic(_)) => self.tactics_borne_out.add(holds),
                None if !matches!(reason, Reason::LosingTrade { .. }) => self.positional_borne_out.add(holds),
                _ => {}
            }
        }
        // What a capture takes is there to see.
        if let Some(Purpose::Wins(gain)) = judged.purpose
            && !matches!(gain, Gain::Capture(..))
        {
            count(&mut self.wins_borne_out, trial.wins(gain), "wins nothing");
        }
        if judged.label > Label::Good {
            self.harmless.add(loss < HARMLESS_LOSS);
            self.unflagged.add(loss < HARMLESS_LOSS && by_mates.is_none());
            failures.extend((loss < HARMLESS_LOSS).then_some("harmless"));
        }
        failures
    }

    pub fn print(&self) {
        for (name, share) in [
            ("Stockfish's blunders that we call a mistake or blunder", self.caught),
            ("our blunders that lose 10 or more by Stockfish", self.confirmed),
            (
                "  or are a mistake or blunder by Stockfish under the rule for mates",
                self.confirmed_with_mates,
            ),
            ("our flags of any kind that lose under 2.5 by Stockfish", self.harmless),
            ("  and neither allow nor give up a mate by Stockfish", self.unflagged),
            ("mistakes and blunders with a reason in words", self.explained),
            ("mistakes and blunders whose better move has its purpose in words", self.better_explained),
            ("reasons that Stockfish's line bears out", self.borne_out),
            ("  named tactics alone", self.tactics_borne_out),
            ("  reasons other than mate and material alone", self.positional_borne_out),
            ("praise for a mate or a tactic that Stockfish's line bears out", self.wins_borne_out),
        ] {
            println!("{name}\t{share}");
        }
    }
}
