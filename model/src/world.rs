//! The whole state of the game, and the ways in which it changes.

use std::ops::{Deref, DerefMut};

use crate::Kind;
use crate::activities::analysis::Analysis;
use crate::activities::collecting::{self, Prizes};
use crate::activities::import::Importing;
use crate::activities::play::{Match, Terms};
use crate::activities::practice::Practice;
use crate::activities::review::Review;
use crate::activities::ride::Ride;
use crate::activities::rogue::Rogue;
use crate::activities::transfer::{self, Transfer};
use crate::activities::{Activity, welcome};
use crate::coaching::{Renewal, learning};
use crate::honours;
use crate::jobs::Order;
use crate::journey::openings;
use crate::profile::Now;
use crate::save::{Notice, Store};
use crate::{Command, Event, PackState, Refusal, Shared, Start};

const RETRY_SECONDS: i64 = 3;

pub struct World {
    shared: Shared,
    pub open: Open,
    /// The skins that were last gained.
    pub prizes: Option<Prizes>,
    renewal: Renewal,
    last_retry: i64,
}

/// The activities that are open: at most one of each kind.
#[derive(Default)]
pub struct Open {
    pub chess: Option<Match>,
    pub ride: Option<Ride>,
    pub rogue: Option<Rogue>,
    pub review: Option<Review>,
    pub analysis: Option<Analysis>,
    pub practice: Option<Practice>,
    pub import: Option<Importing>,
    pub transfer: Option<Transfer>,
}

impl Open {
    fn get(&mut self, kind: Kind) -> Option<&mut dyn Activity> {
        Some(match kind {
            Kind::Match => self.chess.as_mut()?,
            Kind::Ride => self.ride.as_mut()?,
            Kind::Rogue => self.rogue.as_mut()?,
            Kind::Review => self.review.as_mut()?,
            Kind::Analysis => self.analysis.as_mut()?,
            Kind::Practice => self.practice.as_mut()?,
            Kind::Import => self.import.as_mut()?,
            Kind::Transfer => self.transfer.as_mut()?,
        })
    }
}

impl World {
    /// The seed is for a new save.
    pub fn load(store: Box<dyn Store>, seed: u64, now: Now) -> World {
        let shared = Shared::open(store, seed, now);
        let mut world = World {
            shared,
            open: Open::default(),
            prizes: None,
            renewal: Renewal::default(),
            last_retry: now.unix_seconds,
        };
        world.take_up_save();
        world
    }

    pub fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Refusal> {
        fn open<T>(activity: &mut Option<T>) -> Result<&mut T, Refusal> {
            activity.as_mut().ok_or(Refusal::NotNow)
        }
        let (shared, all) = (&mut self.shared, &mut self.open);
        match command.into() {
            Command::Start(start) => self.start(start)?,
            Command::Configure(settings) => shared.profile.settings = settings,
            Command::Adopt(repertoire, is_chosen) => {
                openings::set_chosen(&mut shared.profile, repertoire, is_chosen)
            }
            Command::Match(command) => open(&mut all.chess)?.apply(shared, command)?,
            Command::Ride(command) => open(&mut all.ride)?.apply(shared, command)?,
            Command::Rogue(command) => open(&mut all.rogue)?.apply(shared, command)?,
            Command::Review(command) => open(&mut all.review)?.apply(shared, command)?,
            Command::Analysis(command) => open(&mut all.analysis)?.apply(shared, command)?,
            Command::Practice(command) => open(&mut all.practice)?.apply(shared, command)?,
            Command::Import(command) => open(&mut all.import)?.apply(shared, command)?,
            Command::Transfer(command) => transfer::apply(shared, &mut all.transfer, command)?,
            Command::Collecting(command) => collecting::apply(shared, &mut self.prizes, command)?,
            Command::Welcome(command) => welcome::apply(shared, &mut self.prizes, command),
        }
        Ok(self.take_events())
    }

    /// Lets an activity take the replies to its jobs, and start the next.
    pub fn work(&mut self, kind: Kind) -> Vec<Event> {
        if let Some(activity) = self.open.get(kind) {
            activity.work(&mut self.shared);
        }
        self.take_events()
    }

    /// Works until no job is out, with `answer` in place of the workers. This is for play without a window.
    pub fn work_through(&mut self, kind: Kind, mut answer: impl FnMut(&str) -> String) -> Vec<Event> {
        let mut events = self.work(kind);
        while self.jobs.any_out() {
            for order in self.jobs.take_orders() {
                if let Order::Start { id, request, .. } = order {
                    self.jobs.deliver(id, answer(&request));
                }
            }
            events.extend(self.work(kind));
        }
        events
    }

    /// Once a frame: lets time pass for the activity in view, and takes the save over if another window has let go.
    pub fn advance(&mut self, in_view: Option<Kind>, seconds: f32) -> Vec<Event> {
        if let Some(activity) = in_view.and_then(|kind| self.open.get(kind)) {
            activity.advance(&mut self.shared, seconds);
        }

        if let Some(profile) = self.shared.saves.take_over() {
            self.shared.profile = profile;
            self.shared.notices.clear();
            self.shared.emit(Event::SaveReplaced);
        }
        self.take_events()
    }

    /// Puts an activity away, and so cancels its jobs. What it has saved can be resumed.
    pub fn close(&mut self, kind: Kind) {
        if let Some(activity) = self.open.get(kind) {
            activity.close(&mut self.shared);
        }
        match kind {
            Kind::Match => self.open.chess = None,
            Kind::Ride => self.open.ride = None,
            Kind::Rogue => self.open.rogue = None,
            Kind::Review => self.open.review = None,
            Kind::Analysis => self.open.analysis = None,
            Kind::Practice => self.open.practice = None,
            Kind::Import => self.open.import = None,
            Kind::Transfer => self.open.transfer = None,
        }
    }

    /// Ends a frame, and writes what has changed. Call it before showing any of that.
    pub fn commit(&mut self) -> Vec<Event> {
        self.renewal.work(&mut self.shared);
        let (now, shared) = (self.now().unix_seconds, &mut self.shared);
        shared.saves.commit(&shared.profile);
        if shared.saves.trouble().is_some() && (now - self.last_retry).abs() >= RETRY_SECONDS {
            self.last_retry = now;
            shared.saves.retry();
        }
        shared.notices.extend(shared.saves.take_notices());
        if shared.notices.contains(&Notice::SavingAgain) {
            shared.notices.retain(|notice| !matches!(notice, Notice::SavingAgain | Notice::CannotSave(_)));
            shared.emit(Event::SavingAgain);
        }
        self.take_events()
    }

    fn start(&mut self, start: Start) -> Result<(), Refusal> {
        if let Some(pack) = start.packs().iter().copied().find(|&pack| self.pack(pack) != PackState::Ready) {
            return Err(Refusal::NeedsPack(pack));
        }
        fn found<T>(activity: Option<T>) -> Result<Option<T>, Refusal> {
            activity.map(Some).ok_or(Refusal::NotNow)
        }
        let (shared, open, kind) = (&mut self.shared, &mut self.open, start.kind());

        match start {
            Start::Match(terms) => open.chess = Some(Match::begin(shared, &terms)),
            Start::NextMatch => {
                open.chess = Match::resume(shared)
                    .or_else(|| Some(Match::begin(shared, &Terms::next(&shared.profile))));
            }
            Start::Ride(kind) => open.ride = found(Ride::begin(shared, kind))?,
            Start::ResumeRide(slot) => open.ride = found(Ride::resume(shared, slot))?,
            Start::Rogue(rank) => open.rogue = found(Rogue::begin(shared, rank))?,
            Start::ResumeRogue => open.rogue = found(Rogue::resume(shared))?,
            Start::Review(ticket) => open.review = found(Review::of_game(shared, ticket))?,
            Start::Analysis(board) => open.analysis = Some(Analysis::open(shared, board.map(|board| *board))),
            Start::Practice(training) => open.practice = found(Practice::open(shared, training))?,
            Start::ShortGame(chapter) if kind == Kind::Ride => {
                open.ride = found(Ride::at_stop(shared, chapter))?
            }
            Start::ShortGame(chapter) => open.rogue = found(Rogue::at_stop(shared, chapter))?,
            Start::Weekly(week) if kind == Kind::Ride => open.ride = found(Ride::of_week(shared, week))?,
            Start::Weekly(week) => open.chess = Some(Match::begin(shared, &week.terms(&shared.profile))),
            Start::Retry(first_try) => {
                open.practice =
                    found(open.review.as_mut().and_then(|review| Practice::retry(shared, review, first_try)))?
            }

            Start::Import(file) => open.import = Some(Importing::begin(file)),
            Start::Transfer(import) => open.transfer = Some(Transfer::begin(import)),
        }

        Ok(())
    }

    fn take_events(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.shared.events);
        if events.iter().any(|event| matches!(event, Event::SaveReplaced)) {
            self.take_up_save();
        }
        if std::mem::take(&mut self.shared.has_new_deeds) {
            events.extend(
                Some(honours::award(&mut self.profile)).filter(|new| !new.is_empty()).map(Event::Earned),
            );
        }
        events
    }

    fn take_up_save(&mut self) {
        let now = self.now();
        self.shared.set_time(now);
        let profile = &mut self.shared.profile;
        profile.five_star_choices.get_or_insert(profile.free_skins.len());
        learning::catch_up(&mut self.shared);
        honours::read_records(&mut self.shared);
        self.shared.has_new_deeds = true;
        (self.open, self.prizes) = (Open::default(), Prizes::unseen(&self.profile));
        self.renewal = Renewal::default();
    }
}

impl Deref for World {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut Shared {
        &mut self.shared
    }
}
