//! Carrying out a command that has been checked.

use super::Battle;
use crate::rogue::boon::Boon;
use crate::rogue::cell::Cell;
use crate::rogue::command::{Command, Event};
use crate::rogue::pathfinding::Action;
use crate::rogue::position::{Foe, MAX_FOES};

const FROST_TURNS: u8 = 2;
const LODESTONE_RANGE: u8 = 2;

impl Battle {
    pub(super) fn carry_out(&mut self, command: Command) -> Vec<Event> {
        let power = command.power();
        let mut events: Vec<Event> = power.map(Event::Used).into_iter().collect();
        match command {
            Command::Use(Boon::Frost) => self.now.frozen_turns = FROST_TURNS,
            Command::Use(Boon::Rewind) => self.rewind(),
            _ => self.take_turn(command, &mut events),
        }
        if let Some(power) = power {
            self.now.kit.spend(power);
            self.used_power = true;
        }
        events
    }

    fn rewind(&mut self) {
        if let Some(before) = self.before.take() {
            self.now = before;
            self.history.pop();
        }
    }

    fn take_turn(&mut self, command: Command, events: &mut Vec<Event>) {
        self.before = Some(self.now.clone());
        self.history.push(self.now.position.fingerprint());
        self.now.turns += 1;
        self.now.aims = [None; MAX_FOES];
        self.act(command, events);
        if self.is_cleared() {
            events.push(Event::Cleared);
        } else if let Some(foe) = self.striker(command) {
            self.suffer_strike(foe, events);
        } else if !self.is_frozen() {
            self.move_foes(events);
        }
        self.now.frozen_turns = self.now.frozen_turns.saturating_sub(1);
    }

    fn striker(&self, command: Command) -> Option<Foe> {
        match command {
            Command::Provoke => self.foes().min_by_key(|foe| foe.cell.reach_to(self.pawn())),
            _ => self.now.position.striker(&self.board),
        }
    }

    fn act(&mut self, command: Command, events: &mut Vec<Event>) {
        let (Command::Move(cell) | Command::UseOn(_, cell)) = command else { return };
        match (command, self.now.position.foe_on(cell)) {
            (Command::UseOn(Boon::Sling, _), Some(foe)) => {
                self.now.position.remove(foe);
                self.count_capture(foe, events);
            }
            (Command::UseOn(Boon::Swap, _), Some(foe)) => {
                let vacated = self.pawn();
                self.now.position.relocate(foe, vacated);
                self.move_pawn(cell, events);
                events.push(Event::FoeMoved(foe, vacated));
            }
            _ => self.move_pawn(cell, events),
        }
    }

    fn move_pawn(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let had_key = self.has_key();
        events.push(Event::Moved(cell));
        if let Some(foe) = self.now.position.land(&self.board, cell) {
            self.count_capture(foe, events);
        }
        if self.kit().has(Boon::Lodestone) && cell.reach_to(self.board.key) <= LODESTONE_RANGE {
            self.now.position.has_key = true;
        }
        if self.has_key() && !had_key {
            events.push(Event::KeyTaken);
        }
    }

    fn count_capture(&mut self, foe: Foe, events: &mut Vec<Event>) {
        events.push(Event::Captured(foe));
        if self.now.kit.count_capture() {
            events.push(Event::HeartGained);
        }
    }

    fn suffer_strike(&mut self, foe: Foe, events: &mut Vec<Event>) {
        self.now.position.remove(foe);
        self.strikes += 1;
        self.before = None;
        let kit = &mut self.now.kit;
        if kit.shields > 0 {
            kit.shields -= 1;
            events.push(Event::Parried(foe));
        } else {
            kit.hearts -= 1;
            events.push(Event::Struck(foe));
            events.extend((kit.hearts == 0).then_some(Event::Fell));
        }
    }

    fn move_foes(&mut self, events: &mut Vec<Event>) {
        let aims = &mut self.now.aims;
        self.now.position.move_foes(&self.board, |foe, action| match action {
            Action::Move(cell, aim) => {
                aims[usize::from(foe.id)] = Some(aim);
                events.push(Event::FoeMoved(foe, cell));
            }
            Action::Rear => events.push(Event::Reared(foe)),
            Action::Stay => {}
        });
    }
}
