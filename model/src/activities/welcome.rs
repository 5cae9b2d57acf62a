//! The steps of the guided start.

use super::collecting::{self, Prizes};
use crate::profile::{Experience, Onboarding, role_of, set_of};
use crate::{Shared, rewards};

#[derive(Clone, Copy)]
pub enum Command {
    /// The guided level has been ridden or skipped.
    TakeGift,
    SkipPull,
    /// `None` skips the question.
    Answer(Option<Experience>),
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
        Command::Answer(experience) => {
            (profile.ladder.experience, profile.onboarding) = (experience, Onboarding::Done);
            profile.settings.guard = experience == Some(Experience::New);
        }
    }
}
