//! The repertoires that the player has chosen, and which of their lines are due.

use assets::journey::{Departure, Repertoire, repertoires};
use chess_core::notation::uci;
use chess_core::review::Schedule;
use chess_core::rules::{Color, Game, Move};

use crate::profile::{Day, Profile};

/// How much a line needs playing. The first needs it most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Due,
    New,
    Resting,
}

pub fn is_chosen(profile: &Profile, repertoire: &Repertoire) -> bool {
    profile.journey.repertoires.contains(repertoire.id)
}

pub fn chosen(profile: &Profile) -> impl Iterator<Item = &'static Repertoire> {
    repertoires().iter().filter(|repertoire| is_chosen(profile, repertoire))
}

/// Takes it up in place of any other for the same job, or puts it down. What was learnt of either is kept.
pub(crate) fn set_chosen(profile: &mut Profile, repertoire: &Repertoire, is_chosen: bool) {
    for rival in repertoires().iter().filter(|other| other.against() == repertoire.against()) {
        profile.journey.repertoires.remove(rival.id);
    }
    profile.journey.repertoires.extend(is_chosen.then(|| repertoire.id.to_owned()));
}

pub fn schedule(profile: &Profile, line: &[Move], today: Day) -> Option<Schedule> {
    profile.journey.schedule(&uci::write_line(line), today)
}

pub fn need(profile: &Profile, line: &[Move], today: Day) -> Need {
    match schedule(profile, line, today) {
        None => Need::New,
        Some(schedule) if schedule.is_due(today.0) => Need::Due,
        Some(_) => Need::Resting,
    }
}

pub(super) fn has_work(profile: &Profile, today: Day) -> bool {
    chosen(profile)
        .flat_map(|repertoire| &repertoire.lines)
        .any(|line| need(profile, line, today) != Need::Resting)
}

/// Where a game in which the player had `side` left the repertoire that they have for it.
pub fn departure(profile: &Profile, game: &Game, side: Color) -> Option<(&'static Repertoire, Departure)> {
    chosen(profile)
        .filter(|repertoire| repertoire.side == side)
        .find_map(|own| Some((own, own.departure(game)?)))
}
