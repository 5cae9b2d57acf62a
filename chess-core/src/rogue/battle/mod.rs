//! One board being played.

mod powers;
mod turn;

use super::board::Board;
use super::boon::Boon;
use super::cell::{Cell, CellSet, STRAIGHT};
use super::command::{Command, Event, Refusal};
use super::kit::Kit;
use super::pathfinding::{Aim, Plan};
use super::position::{Foe, MAX_FOES, Position};

/// A board in play, with the pawn's hearts and boons.
#[derive(Clone, Debug)]
pub struct Battle {
    board: Board,
    now: Moment,
    /// What [`Boon::Rewind`] returns to.
    before: Option<Moment>,
    used_power: bool,
    strikes: u32,
    /// The fingerprint of the position before each turn that still stands.
    history: Vec<u64>,
}

/// All that taking back a turn restores.
#[derive(Clone, Debug)]
struct Moment {
    position: Position,
    kit: Kit,
    turns: u32,
    frozen_turns: u8,
    /// The search behind each foe's move, if it moved in the last turn.
    aims: [Option<Aim>; MAX_FOES],
}

impl Battle {
    /// The pawn stands at the entrance, and moves first.
    pub fn new(board: Board, kit: Kit) -> Self {
        let now = Moment { position: board.start, kit, turns: 0, frozen_turns: 0, aims: [None; MAX_FOES] };
        Self { board, now, before: None, used_power: false, strikes: 0, history: Vec::new() }
    }

    /// Carries out the command, and then the foes' reply.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(self.carry_out(command))
    }

    /// Like [`Battle::play`], for a command from a save. Saves hold some that only did the player harm, and that
    /// are no longer offered.
    pub(super) fn replay(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match self.check(command) {
            Ok(()) | Err(Refusal::AlreadyFrozen | Refusal::NoFoes | Refusal::NoStandoff) => {
                Ok(self.carry_out(command))
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// The board as it was dealt.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Hearts, shields and boons as they are now.
    pub fn kit(&self) -> &Kit {
        &self.now.kit
    }

    /// Where the pawn stands.
    pub fn pawn(&self) -> Cell {
        self.now.position.pawn
    }

    /// The foes that remain, in the order of their turns.
    pub fn foes(&self) -> impl Iterator<Item = Foe> + use<> {
        self.now.position.foes()
    }

    /// Whether the gate is open.
    pub fn has_key(&self) -> bool {
        self.now.position.has_key
    }

    /// Turns taken so far.
    pub fn turns(&self) -> u32 {
        self.now.turns
    }

    /// How often a foe has struck, shielded or not.
    pub fn strikes(&self) -> u32 {
        self.strikes
    }

    /// Whether no foe has struck and no power has been used, as meeting par requires.
    pub fn is_flawless(&self) -> bool {
        self.strikes == 0 && !self.used_power
    }

    /// Whether the foes will sit out the next turn.
    pub fn is_frozen(&self) -> bool {
        self.now.frozen_turns > 0
    }

    /// Whether the pawn has reached the open gate.
    pub fn is_cleared(&self) -> bool {
        self.now.position.is_won(&self.board)
    }

    /// Every command that would be carried out now.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands: Vec<Command> = self.destinations().map(Command::Move).collect();
        commands.extend([Command::Pass, Command::Provoke]);
        for boon in self.kit().boons() {
            commands.push(Command::Use(boon));
            commands.extend(self.targets(boon).map(|cell| Command::UseOn(boon, cell)));
        }
        commands.retain(|&command| self.check(command).is_ok());
        commands
    }

    /// The squares that a foe attacks.
    pub fn attacks(&self, foe: Foe) -> impl Iterator<Item = Cell> + use<> {
        self.now.position.attacks_of(&self.board, foe)
    }

    /// Whether the command would be carried out without a foe striking.
    pub fn is_safe(&self, command: Command) -> bool {
        let mut next = self.clone();
        next.play(command).is_ok() && next.strikes == self.strikes
    }

    /// Whether every plain move, or the pass, would be struck.
    pub fn is_trapped(&self) -> bool {
        let mut plain = self.destinations().map(Command::Move).chain([Command::Pass]);
        !self.is_over() && !plain.any(|command| self.is_safe(command))
    }

    /// The search that each foe is following.
    pub fn plans(&self) -> Vec<Plan> {
        let plan = |foe: Foe| {
            let aim = self.now.aims[usize::from(foe.id)]
                .unwrap_or_else(|| Aim::choose(&self.board, &self.now.position, foe));
            aim.plan(&self.board, self.pawn(), foe)
        };
        self.foes().map(plan).collect()
    }

    fn is_over(&self) -> bool {
        self.is_cleared() || self.kit().hearts == 0
    }

    fn is_standoff(&self) -> bool {
        let now = self.now.position.fingerprint();
        self.foes().next().is_some() && self.history.iter().filter(|&&earlier| earlier == now).count() >= 2
    }

    fn destinations(&self) -> CellSet {
        let position = &self.now.position;
        let moves = position.pawn_moves(&self.board);
        let speared = position.pawn.neighbours(&STRAIGHT) & position.foe_cells();
        if self.kit().has(Boon::Spear) { moves | speared } else { moves }
    }

    /// Why the command would be refused, if it would.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            _ if self.is_over() => Err(Refusal::NotOnBoard),
            Command::Move(cell) => self.check_reach(cell, self.destinations()),
            Command::Pass if self.destinations().is_empty() => Ok(()),
            Command::Pass => Err(Refusal::MustMove),
            Command::Provoke if self.is_standoff() => Ok(()),
            Command::Provoke => Err(Refusal::NoStandoff),
            Command::Use(boon) | Command::UseOn(boon, _) if self.kit().uses(boon) == 0 => {
                Err(Refusal::PowerUnavailable)
            }
            Command::Use(Boon::Rewind) if self.before.is_none() => Err(Refusal::NothingToRewind),
            Command::Use(Boon::Frost | Boon::Wait) if self.foes().next().is_none() => Err(Refusal::NoFoes),
            Command::Use(Boon::Frost) if self.is_frozen() => Err(Refusal::AlreadyFrozen),
            Command::Use(boon) if boon.needs_square() => Err(Refusal::OutOfReach),
            Command::Use(_) => Ok(()),
            Command::UseOn(boon, cell) => self.check_reach(cell, self.targets(boon)),
        }
    }

    fn check_reach(&self, cell: Cell, allowed: CellSet) -> Result<(), Refusal> {
        if allowed.has(cell) {
            Ok(())
        } else if cell == self.board.gate && !self.has_key() {
            Err(Refusal::GateLocked)
        } else {
            Err(Refusal::OutOfReach)
        }
    }
}
