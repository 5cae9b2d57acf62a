//! Getting skins, and wearing them.

use assets::sets::Set;
use chess_core::rules::Role;
use gacha::{Gain, Skin};

use crate::profile::{Onboarding, Profile};
use crate::{Refusal, Shared};

#[derive(Clone, Copy)]
pub enum Command {
    Pull(u32),
    /// The prizes of the last pull have been presented.
    SeePrizes,
    Craft(Skin),
    /// Spends a skin of the player's choice.
    Choose(Skin),
    Feature(&'static Set),
    Wear(&'static Set, Role),
    UseBoard(&'static Set),
    WearSet(&'static Set),
    /// Puts it on, or takes it off.
    Switch(crate::honours::Keepsake),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// There are new prizes.
    Gained,
}

#[derive(Clone, Debug)]
pub struct Prizes {
    /// Never empty.
    pub gains: Vec<Gain>,
    /// They were not crafted, chosen or given.
    pub are_pulled: bool,
}

impl Prizes {
    /// Of the pull that the game was closed in the middle of, if any.
    pub(crate) fn unseen(profile: &Profile) -> Option<Prizes> {
        Some(profile.unseen_gains())
            .filter(|gains| !gains.is_empty())
            .map(|gains| Prizes { gains, are_pulled: true })
    }

    pub(super) fn gift(gain: Gain) -> Prizes {
        Prizes { gains: vec![gain], are_pulled: false }
    }
}

pub(crate) fn apply(
    shared: &mut Shared,
    prizes: &mut Option<Prizes>,
    command: Command,
) -> Result<(), Refusal> {
    let (today, profile) = (shared.today(), &mut shared.profile);
    let mut gained = None;
    match command {
        Command::Pull(0) => return Err(Refusal::NotNow),
        Command::Pull(count) => {
            let gains = profile
                .pull(count, today)
                .map_err(Refusal::Gacha)?
                .into_iter()
                .map(|pull| pull.gain)
                .collect();
            if profile.onboarding == Onboarding::Summon {
                profile.onboarding = Onboarding::Experience;
            }
            profile.unseen_pulls = count as usize;
            gained = Some(Prizes { gains, are_pulled: true });
        }
        Command::SeePrizes => profile.unseen_pulls = 0,
        Command::Craft(skin) => {
            gained = Some(Prizes::gift(profile.account.craft(skin).map_err(Refusal::Gacha)?))
        }
        Command::Choose(skin) => gained = Some(Prizes::gift(profile.choose(skin).ok_or(Refusal::NotNow)?)),
        Command::Feature(set) => set.id.clone_into(&mut profile.account.featured),
        Command::Wear(set, role) => profile.wear(set, role),
        Command::UseBoard(set) => profile.use_board(set),
        Command::WearSet(set) => profile.wear_set(set),
        Command::Switch(keepsake) => profile.switch(keepsake),
    }
    if gained.is_some() {
        *prizes = gained;
        shared.emit(Event::Gained);
    }
    Ok(())
}
