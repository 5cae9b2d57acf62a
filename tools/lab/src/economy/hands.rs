//! Plays the model's own activities by sending commands, as the screens do. Only the jobs' answers are prepared.

use anyhow::{Context, Result};
use chess_core::bot::Bot;
use chess_core::exercise::Try;
use chess_core::puzzle::Theme;
use gacha::{Rarity, Skin};
use model::Kind;
use model::activities::play::{self, Opponent, Setup, Terms};
use model::activities::practice::Training;
use model::activities::{collecting, practice, review, ride, rogue};
use model::jobs::{self, Assess, BotMove};
use model::profile::{BANNER, Now, catalog};
use model::rewards::{self, Line, Place};
use model::{Command, Event, Start, World};
use nanoserde::SerJson;

use super::matches::Played;

pub struct Hands<'a> {
    pub world: &'a mut World,
    /// The lines of every payout so far.
    pub paid: Vec<Line>,
}

impl<'a> Hands<'a> {
    pub fn new(world: &'a mut World) -> Self {
        Hands { world, paid: Vec::new() }
    }

    pub fn send(&mut self, command: impl Into<Command>) -> Result<Vec<Event>> {
        let events = self.world.apply(command)?;
        self.note(&events);
        Ok(events)
    }

    pub fn start(&mut self, start: Start) -> Result<()> {
        self.send(Command::Start(start)).map(drop)
    }

    pub fn wait(&mut self, seconds: i64) {
        let now = self.world.now();
        self.world.set_time(Now { unix_seconds: now.unix_seconds + seconds, ..now });
    }

    /// Plays this match again, uncoached, against the character with this level.
    pub fn play_match(
        &mut self,
        played: &Played,
        level: u8,
        seconds_a_move: i64,
        most_plies: usize,
    ) -> Result<()> {
        self.play_against(played, Bot::at(level).context("there is no such bot")?, seconds_a_move, most_plies)
    }

    pub fn play_against(
        &mut self,
        played: &Played,
        bot: Bot,
        seconds_a_move: i64,
        most_plies: usize,
    ) -> Result<()> {
        let opponent = Opponent::Bot(bot);
        let terms =
            Terms { opponent, side: Some(played.side), clock: None, setup: Setup::Usual, is_coached: false };
        self.replay(played, terms, seconds_a_move, most_plies)
    }

    /// Plays this match again, up to `most_plies`.
    pub fn replay(
        &mut self,
        played: &Played,
        terms: Terms,
        seconds_a_move: i64,
        most_plies: usize,
    ) -> Result<()> {
        self.start(Start::Match(terms))?;
        let moves = played.game.moves();
        loop {
            let answer = |request: &str| {
                let reply = |job: BotMove| Some((moves.get(job.line.plies())?.to_string(), 0));
                let assessment =
                    jobs::answer_with(request, |job: Assess| played.assessments[job.ply].clone());
                assessment
                    .or_else(|| jobs::answer_with(request, reply))
                    .unwrap_or_else(|| String::new().serialize_json())
            };
            let events = self.world.work_through(Kind::Match, answer);
            self.note(&events);
            let open = self
                .world
                .open
                .chess
                .as_ref()
                .filter(|open| open.mover().is_some() && open.ply() < most_plies);
            let Some(next) = open.map(|open| moves.get(open.ply())) else { return Ok(()) };
            self.wait(seconds_a_move);
            self.send(next.map_or(play::Command::Resign, |&mv| play::Command::Play(mv)))?;
        }
    }

    /// Goes through the review of the last match. Returns whether that paid.
    pub fn review(&mut self) -> Result<bool> {
        let (ticket, lines) =
            (self.world.open.chess.as_ref().context("no match was played")?.ticket(), self.paid.len());
        self.start(Start::Review(ticket))?;
        while !self
            .send(review::Command::GoOn)?
            .iter()
            .any(|event| matches!(event, Event::Review(review::Event::Finished(_))))
        {}
        Ok(self.paid.len() > lines)
    }

    /// Returns false if no drill is due.
    pub fn drill(&mut self, succeeds: bool) -> Result<bool> {
        let is_due = !self.world.profile.training.due_drills(self.world.today()).is_empty();
        if is_due {
            self.start(Start::Practice(Training::Drills))?;
            self.answer(succeeds)?;
        }
        Ok(is_due)
    }

    pub fn daily_puzzle(&mut self, succeeds: bool) -> Result<()> {
        self.start(Start::Practice(Training::DailyPuzzle))?;
        self.answer(succeeds)
    }

    /// A fork, if a quest asks for one.
    pub fn puzzle(&mut self, succeeds: bool) -> Result<()> {
        let quests = rewards::waiting_quests(&self.world.profile);
        let wants_forks = quests.iter().any(|quest| quest.place == Place::ForkPuzzles && !quest.is_done());
        self.start(Start::Practice(Training::Puzzles(wants_forks.then_some(Theme::Fork))))?;
        self.answer(succeeds)
    }

    /// Spends every gem and free skin as a keen collector would, and says how many skins are then owned.
    /// Shards are kept until they can craft all that is missing, since anything crafted sooner might yet be pulled.
    pub fn collect(&mut self) -> Result<usize> {
        while let Some(rarest) = self.missing().into_iter().rfind(|&skin| self.world.profile.may_choose(skin))
        {
            self.send(collecting::Command::Choose(rarest))?;
        }
        while self.world.profile.gems() >= BANNER.cost {
            let sets = catalog().sets(Rarity::Five).iter();
            let neediest = sets.min_by_key(|set| self.world.profile.account.collection.count_in(set));
            self.send(collecting::Command::Feature(assets::sets::named(
                neediest.context("there is no 5★ set")?,
            )))?;
            self.send(collecting::Command::Pull(1))?;
        }
        self.send(collecting::Command::SeePrizes)?;
        let missing = self.missing();
        if missing.iter().map(|skin| skin.rarity().craft_cost().0).sum::<u32>()
            <= self.world.profile.account.wallet.shards().0
        {
            missing.into_iter().try_for_each(|skin| self.send(collecting::Command::Craft(skin)).map(drop))?;
        }
        Ok(self.world.profile.account.collection.count())
    }

    /// The commonest first.
    fn missing(&self) -> Vec<Skin> {
        catalog().skins().filter(|&skin| !self.world.profile.account.collection.owns(skin)).collect()
    }

    fn answer(&mut self, succeeds: bool) -> Result<()> {
        while let Some(mv) = self.world.open.practice.as_ref().and_then(|open| open.exercise.expected()) {
            self.send(if succeeds {
                practice::Command::Try(Try::Move(mv))
            } else {
                practice::Command::Reveal
            })?;
            let events = self.world.work_through(Kind::Practice, jobs::remembered);
            self.note(&events);
        }
        Ok(())
    }

    fn note(&mut self, events: &[Event]) {
        for event in events {
            if let (Event::Practice(practice::Event::Finished), Some(practice::Source::Sitting(sitting))) =
                (event, self.world.open.practice.as_ref().map(|open| &open.source))
                && let Some(practice::SittingResult::Scored { payout, .. }) = &sitting.result
            {
                self.paid.extend(&payout.lines);
            }
            if let Event::Match(play::Event::Settled(payout, _))
            | Event::Ride(ride::Event::Scored(_, payout))
            | Event::Rogue(rogue::Event::Cleared(_, payout))
            | Event::Review(review::Event::Finished(payout))
            | Event::Practice(practice::Event::Paid(payout)) = event
            {
                self.paid.extend(&payout.lines);
            }
        }
    }
}
