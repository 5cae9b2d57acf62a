//! What every activity works with.

use assets::packs::Pack;

use crate::Event;
use crate::jobs::Jobs;
use crate::profile::{Day, Now, Profile, Ticket};
use crate::rewards::{self, Deed, Payout};
use crate::save::{Notice, Saves, Store};

pub struct Shared {
    pub profile: Profile,
    pub saves: Saves,
    pub jobs: Jobs,
    /// News about the save that the player has yet to dismiss.
    pub notices: Vec<Notice>,
    /// The game is out of sight, so no player's clock runs.
    pub is_hidden: bool,
    packs: [PackState; Pack::ALL.len()],
    now: Now,
    pub(crate) events: Vec<Event>,
    /// Something may have been earned since honours were last awarded.
    pub(crate) has_new_deeds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackState {
    Loading,
    Ready,
    Failed,
}

impl Shared {
    pub(crate) fn open(store: Box<dyn Store>, seed: u64, now: Now) -> Shared {
        let (saves, profile) = Saves::open(store, seed);
        let packs = Pack::ALL.map(|pack| pack.bytes().map_or(PackState::Loading, |_| PackState::Ready));
        let (jobs, notices, events) = Default::default();
        Shared { profile, saves, jobs, notices, is_hidden: false, packs, now, events, has_new_deeds: false }
    }

    pub fn now(&self) -> Now {
        self.now
    }

    /// The player's own date.
    pub fn today(&self) -> Day {
        self.now.today()
    }

    pub fn set_time(&mut self, now: Now) {
        self.now = now;
        rewards::begin_day(&mut self.profile, now.today());
        self.profile.training.follow_clock(now.today());
        let (week, first) = (crate::weekly::Week::of(now.today()), &mut self.profile.honours.first_week);
        *first = Some(first.map_or(week, |first| first.min(week)));
    }

    pub fn pack(&self, pack: Pack) -> PackState {
        self.packs[pack as usize]
    }

    pub fn set_pack(&mut self, pack: Pack, state: PackState) {
        self.packs[pack as usize] = state;
    }

    /// A seed that belongs to this save and to this activity.
    pub(crate) fn seed(&self, ticket: Ticket) -> u64 {
        (self.profile.account.seed ^ 0xA076_1D64_78BD_642F)
            .wrapping_add(ticket.0)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
    }

    pub(crate) fn pay(&mut self, ticket: Ticket, deed: &Deed) -> Payout {
        self.profile.journey.log(self.now.today());
        self.has_new_deeds = true;
        rewards::pay(&mut self.profile, ticket, deed, self.now.today())
    }

    pub(crate) fn pay_quests(&mut self, deed: &Deed) -> Payout {
        self.has_new_deeds = true;
        rewards::pay_quests(&mut self.profile, deed, self.now.today())
    }

    pub(crate) fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }
}
