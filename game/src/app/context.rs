//! What every screen can reach: the player's progress, jobs, the date, and the way to other screens.

use super::screen::{Screen, Turn};
use crate::jobs::Jobs;
use crate::profile::{Day, Now, Profile};
use crate::rewards;
use crate::save::{Notice, Saves, Store};

const RETRY_SECONDS: i64 = 3;

/// Changes to the profile and the saves are written at the end of the frame, before it is drawn.
pub struct Context {
    pub profile: Profile,
    pub saves: Saves,
    pub jobs: Jobs,
    /// The app is in the background.
    pub hidden: bool,
    /// News about the save that the player has yet to dismiss.
    pub notices: Vec<Notice>,
    pub system_reduces_motion: bool,
    now: Now,
    last_retry: i64,
    pub(super) turn: Option<Turn>,
}

impl Context {
    pub(super) fn load(store: Box<dyn Store>, seed: u64, now: Now) -> Context {
        let (saves, profile) = Saves::open(store, seed);
        let (jobs, notices) = (Jobs::default(), Vec::new());
        let mut cx = Context {
            profile,
            saves,
            jobs,
            hidden: false,
            notices,
            system_reduces_motion: false,
            now,
            last_retry: now.unix_seconds,
            turn: None,
        };
        cx.set_time(now);
        cx
    }

    pub(super) fn set_time(&mut self, now: Now) {
        self.now = now;
        rewards::begin_day(&mut self.profile, now.today());
        self.profile.training.follow_clock(now.today());
    }

    pub(super) fn commit(&mut self) {
        self.saves.commit(&self.profile);
        if self.saves.trouble().is_some() && (self.now.unix_seconds - self.last_retry).abs() >= RETRY_SECONDS
        {
            self.last_retry = self.now.unix_seconds;
            self.saves.retry();
        }
        self.notices.extend(self.saves.take_notices());
    }

    pub fn unix_seconds(&self) -> i64 {
        self.now.unix_seconds
    }

    pub fn now(&self) -> Now {
        self.now
    }

    /// The player's own date.
    pub fn today(&self) -> Day {
        self.now.today()
    }

    /// A seed that belongs to this save and to `purpose`, such as a ticket's number.
    pub fn seed(&self, purpose: u64) -> u64 {
        (self.profile.account.seed ^ 0xA076_1D64_78BD_642F)
            .wrapping_add(purpose)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
    }

    /// Shows a screen over this one.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.turn = Some(Turn::Open(Box::new(screen)));
    }

    /// Shows a screen from which Back leads home.
    pub fn jump(&mut self, screen: impl Screen + 'static) {
        self.turn = Some(Turn::FromHome(Some(Box::new(screen))));
    }

    pub fn back(&mut self) {
        self.turn = Some(Turn::Back);
    }

    pub fn home(&mut self) {
        self.turn = Some(Turn::FromHome(None));
    }
}
