//! Moves a whole save between devices, as one text file.

use chess_core::text;

use super::envelope::{self, Flaw, MAGIC};
use super::lines::{self, Parts};
use super::{Index, Part, Saves, StoreError, first_format};
use crate::profile::Profile;

/// How far into a file its header is looked for.
const OPENING_BYTES: usize = 4096;

/// A save that has been read from a file and checked, and has replaced nothing yet.
#[derive(Debug)]
pub struct Import {
    pub(super) parts: Parts,
    pub(super) profile: Profile,
    /// Its number, if it is a replaced save.
    pub(super) kept_as: Option<u32>,
}

/// Enough for a player to tell two saves apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub gems: u32,
    pub skins: usize,
    pub pulls: u64,
    pub crowns: u32,
    pub games: usize,
}

impl Import {
    /// Whether a file that was dropped or picked is meant as a save, rather than as a PGN.
    pub fn recognises(bytes: &[u8]) -> bool {
        let opening = text::decode(&bytes[..bytes.len().min(OPENING_BYTES)]);
        filled_lines(&opening).any(|line| line.starts_with(MAGIC) || line.starts_with("profile {"))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if !Self::recognises(bytes) {
            return Err(ImportError::NotASave);
        }
        let text = text::decode(bytes);
        let mut sealed = String::with_capacity(text.len() + 1);
        for line in filled_lines(&text).skip_while(|line| !line.starts_with(MAGIC)) {
            sealed.extend([line, "\n"]);
        }
        let body = envelope::unseal(sealed.trim_end().as_bytes())?;
        let parts = lines::read(body).ok_or(ImportError::NotASave)?;
        match parts.get(&Part::Profile).and_then(|body| first_format::profile(body)) {
            Some(profile) if parts.iter().all(|(part, body)| part.accepts(body)) => {
                Ok(Self { parts, profile, kept_as: None })
            }
            _ => Err(ImportError::Damaged),
        }
    }

    pub fn summary(&self) -> Summary {
        let chunks = self.parts.iter().filter(|(part, _)| part.is_games());
        summarise(&self.profile, chunks.map(|(_, body)| body.lines().count()).sum())
    }
}

impl Saves {
    pub const EXPORT_NAME: &str = "gachamate-save.gachamate";

    /// Of the save as last committed, whether or not the store took it.
    pub fn summary(&self) -> Summary {
        summarise(&self.profile, self.record_tickets().len())
    }

    pub fn export(&self) -> Vec<u8> {
        self.shelf.export()
    }

    /// Starts to replace the whole save. The present one stays within reach of `replaced`.
    pub(crate) fn begin_import(&mut self, import: Import) -> Result<(), ImportError> {
        if !self.shelf.is_whole() {
            return Err(ImportError::NotSaving);
        }
        self.shelf.begin_import(import.parts, import.kept_as);
        self.arriving = Some(import.profile);
        Ok(())
    }

    /// Does a frame's share of the import, and says how far it has got. At 1 it is done, and `profile` is the new
    /// save's. After an error the save is as it was.
    pub(crate) fn continue_import(&mut self, profile: &mut Profile) -> Result<f32, ImportError> {
        let progress = self.shelf.continue_import().map_err(|cause| {
            self.arriving = None;
            ImportError::NotStored(cause)
        })?;
        if let Some(arrived) = self.arriving.take_if(|_| progress >= 1.0) {
            self.index = Index::of(&self.shelf);
            profile.clone_from(&arrived);
            profile.tickets.skip_past(self.index.highest_ticket());
            self.profile = arrived;
        }
        Ok(progress)
    }
}

/// Mail and text editors change line endings, and add empty lines and spaces. A save has none of its own.
fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r')).map(str::trim).filter(|line| !line.is_empty())
}

fn summarise(profile: &Profile, games: usize) -> Summary {
    Summary {
        gems: profile.gems().0,
        skins: profile.skin_count().0,
        pulls: profile.account.pulls,
        crowns: profile.ladder.total_crowns(),
        games,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotASave,
    Damaged,
    NewerVersion,
    Unreadable,
    NotSaving,
    NotStored(StoreError),
}

impl From<Flaw> for ImportError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Foreign | Flaw::Damaged => Self::Damaged,
            Flaw::Newer => Self::NewerVersion,
        }
    }
}
