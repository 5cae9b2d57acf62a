//! The steps of the guided start.

use assets::journey::CHAPTERS;

use super::collecting::{self, Prizes};
use crate::journey::placement;
use crate::profile::{Onboarding, role_of, set_of};
use crate::{Shared, rewards};

#[derive(Clone, Copy)]
pub enum Command {
    /// The guided level has been ridden or skipped.
    TakeGift,
    SkipPull,
    StartAtTheBeginning,
    StateRating(u16),
    /// Leaves the question of where to start for another time.
    PutOff,
}

pub(crate) fn apply(shared: &mut Shared, prizes: &mut Option<Prizes>, command: Command) {
    let profile = &mut shared.profile;
    match command {
        Command::TakeGift => {
            profile.onboarding = Onboarding::Summon;
            if let Some(gain) = rewards::welcome_gift(profile) {
                profile.wear(set_of(gain.skin), role_of(gain.skin));
                *prizes = Some(Prizes::gift(gain));
                shared.emit(collecting::Event::Gained);
            }
        }
        Command::SkipPull => profile.onboarding = Onboarding::Experience,
        Command::StartAtTheBeginning => placement::place(profile, &CHAPTERS[0], CHAPTERS[0].host().rating),
        Command::StateRating(rating) => placement::place(profile, placement::for_rating(rating), rating),
        Command::PutOff => (profile.onboarding, profile.journey.placement) = (Onboarding::Done, None),
    }
}
