//! What the pawn carries from board to board.

use super::boon::Boon;

const STARTING_HEARTS: u8 = 3;
const MAX_HEARTS: u8 = 4;
/// More kinds would crowd a phone's screen.
const MAX_POWERS: usize = 4;
const USES_PER_POWER: usize = 2;
const STRIKES_PER_SHIELD: u8 = 2;
const CAPTURES_PER_TROPHY: u8 = 3;

/// Hearts, shields and boons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    pub(super) hearts: u8,
    pub(super) shields: u8,
    /// Captures toward the Trophy's next heart.
    pub(super) trophies: u8,
    /// A power is here once for each use.
    pub(super) boons: Vec<Boon>,
}

impl Default for Kit {
    fn default() -> Self {
        Self { hearts: STARTING_HEARTS, shields: 0, trophies: 0, boons: Vec::new() }
    }
}

impl Kit {
    /// The run ends when none is left.
    pub fn hearts(&self) -> u8 {
        self.hearts
    }

    /// How many strikes will cost no heart.
    pub fn shields(&self) -> u8 {
        self.shields
    }

    /// Whether the next strike would end the run.
    pub fn is_at_last_heart(&self) -> bool {
        self.hearts == 1 && self.shields == 0
    }

    /// Each boon that the pawn holds. Hearts and shields are counted instead.
    pub fn boons(&self) -> impl Iterator<Item = Boon> {
        Boon::all().filter(|&boon| self.has(boon))
    }

    /// Whether the pawn holds a boon, with a use left if it is a power.
    pub fn has(&self, boon: Boon) -> bool {
        self.boons.contains(&boon)
    }

    /// How many uses of a power are left.
    pub fn uses(&self, power: Boon) -> usize {
        self.boons.iter().filter(|&&boon| boon == power && boon.is_power()).count()
    }

    pub(super) fn spend(&mut self, power: Boon) {
        if let Some(index) = self.boons.iter().position(|&boon| boon == power) {
            self.boons.remove(index);
        }
    }

    pub(super) fn grant(&mut self, boon: Boon) {
        match boon {
            Boon::Heart => _ = self.gain_heart(),
            Boon::Shield => self.shields = self.shields.saturating_add(STRIKES_PER_SHIELD),
            _ if boon.is_power() => self.boons.extend([boon; USES_PER_POWER]),
            _ if self.has(boon) => {}
            _ => self.boons.push(boon),
        }
    }

    /// Whether the boon would add anything, and so is worth offering.
    pub(super) fn has_room_for(&self, boon: Boon) -> bool {
        let powers = self.boons().filter(|boon| boon.is_power()).count();
        match boon {
            Boon::Heart => self.hearts < MAX_HEARTS,
            Boon::Shield => true,
            _ => !self.has(boon) && (!boon.is_power() || powers < MAX_POWERS),
        }
    }

    /// Returns whether there was room for it.
    pub(super) fn gain_heart(&mut self) -> bool {
        let has_room = self.hearts < MAX_HEARTS;
        self.hearts += u8::from(has_room);
        has_room
    }

    /// Returns whether the capture won a heart.
    pub(super) fn count_capture(&mut self) -> bool {
        if !self.has(Boon::Trophy) {
            return false;
        }
        self.trophies = (self.trophies % CAPTURES_PER_TROPHY + 1) % CAPTURES_PER_TROPHY;
        self.trophies == 0 && self.gain_heart()
    }
}
