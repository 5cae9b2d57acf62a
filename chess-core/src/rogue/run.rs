//! Eight boards, with a courtyard before each.

use super::battle::Battle;
use super::boon::Boon;
use super::command::{Command, Event, Refusal};
use super::deal::{Offer, Side};
use super::kit::Kit;
use crate::dice::Dice;

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The pawn is choosing its next board.
    Courtyard,
    /// A board is being played.
    Board,
    /// The last board is cleared.
    Promoted,
    /// The last heart is gone.
    Fallen,
}

/// A whole run. Its text holds all of it, down to the moves on the present board.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) seed: u64,
    pub(super) rank: u8,
    pub(super) cleared: u8,
    pub(super) pars_met: u8,
    /// As it was in the last courtyard. A battle has its own.
    pub(super) kit: Kit,
    pub(super) attempt: Option<Attempt>,
}

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub offer: Offer,
    pub side: Side,
    pub battle: Battle,
    pub commands: Vec<Command>,
}

impl Run {
    /// How many boards a run has.
    pub const BOARDS: u8 = 8;
    /// The hardest rank.
    pub const TOP_RANK: u8 = 5;

    /// A run in its first courtyard. Ranks count from 1.
    pub fn new(seed: u64, rank: u8) -> Self {
        let rank = rank.clamp(1, Self::TOP_RANK);
        Self { seed, rank, cleared: 0, pars_met: 0, kit: Kit::default(), attempt: None }
    }

    /// What its boards and prizes are dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How hard it is, from 1.
    pub fn rank(&self) -> u8 {
        self.rank
    }

    /// The number of the board being chosen or played, from 1.
    pub fn depth(&self) -> u8 {
        (self.cleared + 1).min(Self::BOARDS)
    }

    /// How many boards are behind the pawn.
    pub fn cleared(&self) -> u8 {
        self.cleared
    }

    /// How many of those it cleared within par, with no strike and no power.
    pub fn pars_met(&self) -> u8 {
        self.pars_met
    }

    /// Hearts, shields and boons as they are now.
    pub fn kit(&self) -> &Kit {
        self.battle().map_or(&self.kit, Battle::kit)
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        match self.attempt {
            _ if self.kit().hearts() == 0 => Phase::Fallen,
            _ if self.cleared == Self::BOARDS => Phase::Promoted,
            Some(_) => Phase::Board,
            None => Phase::Courtyard,
        }
    }

    /// The board being played, or the one on which the pawn fell.
    pub fn battle(&self) -> Option<&Battle> {
        self.attempt.as_ref().map(|attempt| &attempt.battle)
    }

    /// The offer behind [`Run::battle`], and the side that it stood on.
    pub fn entered(&self) -> Option<(&Offer, Side)> {
        self.attempt.as_ref().map(|attempt| (&attempt.offer, attempt.side))
    }

    /// The prize for one of this depth's boards. The last has none but promotion.
    pub fn prize(&self, side: Side) -> Option<Boon> {
        if self.depth() == Self::BOARDS {
            return None;
        }
        let mut dice = Dice::new(self.seed, u64::from_le_bytes([self.depth(), 0, 0, b'P', 0, 0, 0, 0]));
        let useful = || Boon::all().filter(|&boon| self.kit.has_room_for(boon));
        // A run starts with a way out of a trap.
        let fits = |boon: &Boon| self.cleared > 0 || boon.needs_square();
        let left = dice.pick(useful().filter(fits));
        match side {
            Side::Left => left,
            Side::Right => dice.pick(useful().filter(fits).filter(|&boon| Some(boon) != left)).or(left),
        }
    }

    /// Steps from the courtyard onto a board.
    pub fn enter(&mut self, offer: &Offer, side: Side) -> Result<(), Refusal> {
        if self.phase() != Phase::Courtyard {
            return Err(Refusal::NotInCourtyard);
        }
        let battle = Battle::new(offer.board.clone(), self.kit.clone());
        self.attempt = Some(Attempt { offer: offer.clone(), side, battle, commands: Vec::new() });
        Ok(())
    }

    /// Plays on the present board. Clearing it grants its prize and leads to the next courtyard.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.battle().ok_or(Refusal::NotOnBoard)?.check(command)?;
        self.replay(command)
    }

    /// Like [`Run::play`], for a command from a save.
    pub(super) fn replay(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let attempt = self.attempt.as_mut().ok_or(Refusal::NotOnBoard)?;
        let mut events = attempt.battle.replay(command)?;
        attempt.commands.push(command);
        if let Some(attempt) = self.attempt.take_if(|attempt| attempt.battle.is_cleared()) {
            self.collect(&attempt, &mut events);
        }
        Ok(events)
    }

    fn collect(&mut self, Attempt { offer, side, battle, .. }: &Attempt, events: &mut Vec<Event>) {
        let prize = self.prize(*side);
        self.kit = battle.kit().clone();
        self.cleared += 1;
        if let Some(boon) = prize {
            self.kit.grant(boon);
        }
        if battle.is_flawless() && battle.turns() <= offer.par {
            self.pars_met += 1;
            events.push(Event::ParMet);
            events.extend(self.kit.gain_heart().then_some(Event::HeartGained));
        }
    }
}
