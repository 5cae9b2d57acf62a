//! The Journey's stops, for the simulated player who follows it.

use anyhow::{Context, Result};
use assets::journey::ShortGame;
use chess_core::rogue::Offer;
use model::Kind;
use model::Start;
use model::activities::practice::{Command, Syllabus, Training};
use model::activities::{ride, rogue};
use model::journey::Stop;

use super::hands::Hands;

impl Hands<'_> {
    /// A host's match is left to the caller. `succeeds` says whether each exercise is solved without help.
    pub fn study(&mut self, stop: Stop, mut succeeds: impl FnMut() -> bool) -> Result<()> {
        let syllabus = match stop {
            Stop::Lesson(lesson) => Syllabus::Lesson(lesson),
            Stop::Test(chapter) => Syllabus::Test(chapter),
            Stop::Game(chapter) => {
                self.start(Start::ShortGame(chapter))?;
                return self.play_short_game(chapter.game);
            }
            Stop::Match(_) => return Ok(()),
        };
        self.start(Start::Practice(Training::Study(syllabus)))?;
        loop {
            let open = self.world.open.practice.as_ref().context("no lesson is open")?;

            if !succeeds() && !open.is_playout() {
                self.send(Command::Reveal)?;
            }
            self.solve()?;
            let has_next =
                self.world.open.practice.as_ref().is_some_and(|open| open.source.has_next(self.world));
            self.send(Command::Next)?;
            if !has_next {
                return Ok(());
            }
        }
    }

    /// A play-out is solved by its hints, of which the first step is free.
    fn solve(&mut self) -> Result<()> {
        while let Some(open) = self.world.open.practice.as_ref().filter(|open| !open.is_over()) {
            match open.solution() {
                Some(attempt) => self.send(Command::Try(attempt))?,
                None if open.hint_steps() > 0 => self.send(Command::Hint)?,
                None => {
                    let mv =
                        open.exercise.game().and_then(|game| game.position().legal_moves().first().copied());
                    self.send(Command::Try(chess_core::exercise::Try::Move(mv.context("there is no move")?)))?
                }
            };
            self.world.work_through(Kind::Practice, model::jobs::remembered);
        }
        Ok(())
    }

    fn play_short_game(&mut self, game: ShortGame) -> Result<()> {
        match game {
            ShortGame::Ride(course) => {
                let course: chess_core::ride::Course = course.parse()?;
                course
                    .best_route()
                    .iter()
                    .try_for_each(|&square| self.send(ride::Command::Hop(square)).map(drop))?;
                self.world.close(Kind::Ride);
            }
            ShortGame::Rogue(offer) => {
                let solution =
                    offer.parse::<Offer>()?.board().solve().context("the board cannot be crossed")?;
                solution
                    .into_iter()
                    .try_for_each(|command| self.send(rogue::Command::Play(command)).map(drop))?;
            }
        }
        Ok(())
    }
}
