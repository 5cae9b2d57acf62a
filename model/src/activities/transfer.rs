//! Looking after the save: replacing it with another, earlier saves, backups, and news of it.

use super::Activity;
use crate::save::{Import, ImportError, Summary};
use crate::{Refusal, Shared};

/// Any new save gets these pulls again.
const WELCOME_PULLS: u64 = 10;

#[derive(Clone, Copy)]
pub enum Command {
    /// Goes ahead with the import.
    Replace,
    DeleteEarlier(u32),
    /// The player has made a backup, or has been told why to.
    PutOffBackup,
    DismissNotice,
    /// Takes the save from another window.
    Seize,
}

#[derive(Clone, Debug)]
pub enum Event {
    Imported,
    EarlierDeleted(u32),
}

pub struct Transfer {
    pub arriving: Summary,
    pub stage: Stage,
}

pub enum Stage {
    Asking(Box<Import>),
    /// From 0 to 1.
    Importing(f32),
    Failed(ImportError),
}

impl Transfer {
    pub(crate) fn begin(import: Box<Import>) -> Transfer {
        Transfer { arriving: import.summary(), stage: Stage::Asking(import) }
    }
}

impl Activity for Transfer {
    fn advance(&mut self, shared: &mut Shared, _seconds: f32) {
        let Stage::Importing(_) = self.stage else { return };
        self.stage =
            shared.saves.continue_import(&mut shared.profile).map_or_else(Stage::Failed, Stage::Importing);
        if matches!(self.stage, Stage::Importing(1.0..)) {
            shared.emit(Event::Imported);
            shared.emit(crate::Event::SaveReplaced);
        }
    }
}

pub(crate) fn apply(
    shared: &mut Shared,
    transfer: &mut Option<Transfer>,
    command: Command,
) -> Result<(), Refusal> {
    match command {
        Command::Replace => {
            let asking = transfer.as_mut().filter(|transfer| matches!(transfer.stage, Stage::Asking(_)));
            let stage = &mut asking.ok_or(Refusal::NotNow)?.stage;
            if let Stage::Asking(import) = std::mem::replace(stage, Stage::Importing(0.0))
                && let Err(error) = shared.saves.begin_import(*import)
            {
                *stage = Stage::Failed(error);
            }
        }
        Command::DeleteEarlier(number) => {
            shared.saves.delete_replaced(number).map_err(Refusal::NotDeleted)?;
            shared.emit(Event::EarlierDeleted(number));
        }
        // The offer comes back when there is about twice as much to lose.
        Command::PutOffBackup if is_at_risk(shared) => {
            shared.profile.settings.next_backup_offer = 2 * at_stake(shared) + 20
        }
        Command::PutOffBackup => {}
        Command::DismissNotice => drop(shared.notices.drain(..shared.notices.len().min(1))),
        Command::Seize => shared.saves.seize(),
    }
    Ok(())
}

/// There is something to lose, and the browser has not promised to keep it.
pub fn is_at_risk(shared: &Shared) -> bool {
    at_stake(shared) > 0 && shared.saves.may_be_cleared()
}

pub fn is_backup_due(shared: &Shared) -> bool {
    is_at_risk(shared) && at_stake(shared) >= shared.profile.settings.next_backup_offer
}

/// The games and pulls that a new save would lack.
fn at_stake(shared: &Shared) -> u64 {
    shared.saves.record_tickets().len() as u64 + shared.profile.account.pulls.saturating_sub(WELCOME_PULLS)
}
