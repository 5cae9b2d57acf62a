//! `lab journey-check`: Stockfish's view of every answer, question, play-out and opening move.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use assets::journey::{Item, repertoires};
use chess_core::exercise::{Aim, Board, Goal, Quiz, Rule, Target};
use chess_core::notation::san;
use chess_core::rules::{Color, Move, Position};

use super::{every_item, place};
use crate::referee::{Referee, RefereeArgs, win_percent};

/// In Win%. A move that loses more is a mistake.
const SOUND: f32 = 10.0;
/// A move that loses less is as good as the best.
const EQUAL: f32 = 5.0;
/// Beyond these Win% the game is decided, and one way to win it is as good as another.
const UNDECIDED: [f32; 2] = [15.0, 85.0];

#[derive(clap::Args)]
pub struct Args {
    /// Only the lessons, tests and repertoires whose ids start with one of these
    only: Vec<String>,
    #[command(flatten)]
    referee: RefereeArgs,
}

struct Check {
    referee: Referee,
    place: String,
    accepted: usize,
    refused: usize,
    faults: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let referee = Referee::start(&self.referee, 1)?;
        let mut check = Check { referee, place: String::new(), accepted: 0, refused: 0, faults: 0 };
        let is_wanted =
            |id: &str| self.only.is_empty() || self.only.iter().any(|start| id.starts_with(start));
        let items: Vec<Item> = every_item().into_iter().filter(|item| is_wanted(item.owner)).collect();
        for item in &items {
            check.place = place(item);
            check.item(item)?;
        }
        for repertoire in repertoires().iter().filter(|repertoire| is_wanted(repertoire.id)) {
            check.place = repertoire.id.to_owned();
            for start in starts(&repertoire.lines, usize::from(repertoire.side == Color::Black)) {
                let (position, own) = next_moves(&Position::default(), &repertoire.lines, &start);
                check.choice(&position, &own, &[])?;
            }
        }
        println!(
            "exercises\t{}\naccepted moves\t{}\nrefused moves\t{}\nfaults\t{}",
            items.len(),
            check.accepted,
            check.refused,
            check.faults
        );
        ensure!(check.faults == 0, "Stockfish disagrees in {} places", check.faults);
        Ok(())
    }
}

/// Each different start of these lines after which it is the solver's move.
fn starts(lines: &[Vec<Move>], first: usize) -> Vec<Vec<Move>> {
    let mut seen = BTreeSet::new();
    let all = lines.iter().flat_map(|line| (first..line.len()).step_by(2).map(|ply| line[..ply].to_vec()));
    all.filter(|start| seen.insert(format!("{start:?}"))).collect()
}

fn next_moves(root: &Position, lines: &[Vec<Move>], start: &[Move]) -> (Position, Vec<Move>) {
    let position = start.iter().fold(root.clone(), |position, &mv| position.after(mv));
    let is_next =
        |mv: &Move| lines.iter().any(|line| line.starts_with(start) && line.get(start.len()) == Some(mv));
    let next = position.legal_moves().into_iter().filter(is_next).collect();
    (position, next)
}

impl Check {
    fn item(&mut self, item: &Item) -> Result<()> {
        let exercise = item.read().with_context(|| place(item))?;
        let Board::Chess(position) = exercise.board() else { return Ok(()) };
        match exercise.goal() {
            Goal::Lines(aim, rule, lines) => {
                self.lines(position, *aim, rule.as_ref(), lines)?;
                if let Some((threat, passed)) = item.threat(position).zip(position.passed()) {
                    let loss = self.chances(position, &[])? - (100.0 - self.chances(&passed, &[threat])?);
                    self.expect(loss > EQUAL, || format!("{threat} threatens only {loss:.0}"));
                }
            }
            Goal::Judge(quiz) => self.quiz(position, quiz)?,
            Goal::PlayOut(target, _) => {
                let chances = self.chances(position, &[])?;
                let holds =
                    if *target == Target::Hold { (chances - 50.0).abs() < SOUND } else { chances > 70.0 };
                self.expect(holds, || format!("the start is worth {chances:.0}"));
            }
            _ => {}
        }
        Ok(())
    }

    fn lines(&mut self, root: &Position, aim: Aim, rule: Option<&Rule>, lines: &[Vec<Move>]) -> Result<()> {
        for start in starts(lines, 0) {
            let (position, accepted) = next_moves(root, lines, &start);
            let is_refused = |mv: &Move| {
                let is_offered = !start.is_empty() || rule.is_none_or(|rule| rule.is_met(&position, *mv));
                is_offered && !accepted.contains(mv) && !position.after(*mv).is_checkmate()
            };
            let refused: Vec<Move> = position.legal_moves().into_iter().filter(is_refused).collect();
            let Aim::Mate(moves) = aim else {
                self.choice(&position, &accepted, &refused)?;
                continue;
            };
            let left = i32::from(moves) - start.len() as i32 / 2;
            for (moves, should_mate) in accepted
                .chunks(1)
                .map(|one| (one, true))
                .chain([(&refused[..], false)])
                .filter(|(moves, _)| !moves.is_empty())
            {
                let mate =
                    self.referee.opinions_among(&position, moves)?.first().and_then(|best| best.score.mate());
                self.expect(mate.is_some_and(|mate| (1..=left).contains(&mate)) == should_mate, || {
                    format!("{moves:?} give mate in {mate:?}")
                });
            }
            (self.accepted, self.refused) = (self.accepted + accepted.len(), self.refused + refused.len());
        }
        Ok(())
    }

    fn choice(&mut self, position: &Position, accepted: &[Move], refused: &[Move]) -> Result<()> {
        let own: Vec<f32> =
            accepted.iter().map(|&mv| self.chances(position, &[mv])).collect::<Result<_>>()?;
        let (best, best_accepted) = (self.chances(position, &[])?, own.iter().copied().fold(0.0, f32::max));
        for (&mv, chances) in accepted.iter().zip(own) {
            let loss = best.max(best_accepted) - chances;
            self.expect(loss < SOUND, || {
                format!("accepts {}, which loses {loss:.0} in {position}", san::write(position, mv))
            });
        }
        if let Some(rival) = refused
            .first()
            .map(|_| self.referee.opinions_among(position, refused))
            .transpose()?
            .and_then(|all| all.into_iter().next())
        {
            let loss = best_accepted - bounded(win_percent(rival.score));
            self.expect(loss > EQUAL, || {
                format!(
                    "refuses {}, which loses {loss:.0} in {position}",
                    san::write(position, rival.line[0])
                )
            });
        }
        (self.accepted, self.refused) = (self.accepted + accepted.len(), self.refused + refused.len());
        Ok(())
    }

    /// The other questions are matters of the rules, which a test settles.
    fn quiz(&mut self, position: &Position, quiz: &Quiz) -> Result<()> {
        let is_yes = match (quiz.question, quiz.proposed) {
            ("safe", Some(mv)) => self.chances(position, &[])? - self.chances(position, &[mv])? < SOUND,
            ("wins" | "catch", _) => {
                ((self.chances(position, &[])? - 50.0).abs() > 25.0) == (quiz.question == "wins")
            }
            _ => return Ok(()),
        };
        self.expect(is_yes == (quiz.options[quiz.right] == "yes"), || "the other answer is right".to_owned());
        Ok(())
    }

    /// With the best of these moves, or of all if there are none.
    fn chances(&mut self, position: &Position, moves: &[Move]) -> Result<f32> {
        let best = self
            .referee
            .opinions_among(position, moves)?
            .into_iter()
            .next()
            .context("Stockfish has no move")?;
        Ok(bounded(win_percent(best.score)))
    }

    fn expect(&mut self, holds: bool, fault: impl FnOnce() -> String) {
        if !holds {
            self.faults += 1;
            eprintln!("{}: {}", self.place, fault());
        }
    }
}

fn bounded(chances: f32) -> f32 {
    chances.clamp(UNDECIDED[0], UNDECIDED[1])
}
