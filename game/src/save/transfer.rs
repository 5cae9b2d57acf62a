//! Moves a whole save between devices, as one text file.

use std::collections::BTreeMap;
use std::fmt;

use super::envelope::{self, Flaw};
use super::{Index, Part, Saves, json};
use crate::profile::Profile;

const MAX_BYTES: usize = 32 * 1024 * 1024;
/// How much of a replaced save is kept where room is short, so that the new one has room to grow.
const REPLACED_QUOTA_BYTES: usize = 1_500_000;

/// A save that has been read from a file and checked, and has replaced nothing yet.
#[derive(Debug)]
pub struct Import {
    parts: BTreeMap<Part, String>,
    profile: Profile,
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
        envelope::unseal(&without_bom(bytes)[..without_bom(bytes).len().min(64)]) != Err(Flaw::Foreign)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        // Mail and text editors change line endings and the space at the end. The save has no `\r` of its own.
        let text: Vec<u8> = without_bom(bytes).iter().copied().filter(|&byte| byte != b'\r').collect();
        let mut parts = BTreeMap::<Part, String>::new();
        for line in envelope::unseal(text.trim_ascii_end())?.lines() {
            let (name, content) = line.split_once(' ').ok_or(ImportError::NotASave)?;
            let part = Part::named(name).ok_or(ImportError::NotASave)?;
            let ending = if matches!(part, Part::Games(_)) { "\n" } else { "" };
            parts.entry(part).or_default().extend([content, ending]);
        }
        let profile = parts.get(&Part::Profile).and_then(|body| json::parse(body).ok());
        match profile {
            Some(profile) if parts.iter().all(|(part, body)| part.accepts(body)) => {
                Ok(Self { parts, profile })
            }
            _ => Err(ImportError::Damaged),
        }
    }

    pub fn summary(&self) -> Summary {
        summarise(&self.profile, &self.parts)
    }
}

impl Saves {
    pub const EXPORT_NAME: &str = "gachamate-save.gachamate";

    /// Of the save as last committed, whether or not the store took it.
    pub fn summary(&self) -> Summary {
        summarise(&self.profile, self.shelf.parts())
    }

    pub fn export(&self) -> Vec<u8> {
        self.export_within(MAX_BYTES).0
    }

    /// Replaces the whole save and gives its profile. The old one stays within reach of `replaced`.
    pub fn import(&mut self, import: Import) -> Result<Profile, ImportError> {
        if self.shelf.is_barred() {
            return Err(ImportError::NotSaving);
        }
        let (old, left_out) =
            self.export_within(if self.shelf.has_quota() { REPLACED_QUOTA_BYTES } else { MAX_BYTES });
        if left_out > 0 {
            self.shelf.tell_dropped(left_out);
        }
        self.shelf.replace(import.parts, old);
        self.index = Index::of(&self.shelf);
        self.profile = import.profile;
        self.retry();
        Ok(self.profile.clone())
    }

    /// The save that the last import replaced. Importing it undoes that.
    pub fn replaced(&self) -> Option<Import> {
        Import::read(&self.shelf.last_replaced()?).ok()
    }

    /// Leaves out the oldest games until it fits, and says how many.
    fn export_within(&self, limit: usize) -> (Vec<u8>, usize) {
        const HEADER_ROOM: usize = 64;
        let (mut essentials, mut games) = (Vec::new(), Vec::new());
        for (part, body) in self.shelf.parts() {
            let lines = if matches!(part, Part::Games(_)) { &mut games } else { &mut essentials };
            lines.extend(body.lines().map(|line| format!("{part} {line}\n")));
        }
        let mut size = HEADER_ROOM + essentials.iter().chain(&games).map(String::len).sum::<usize>();
        let mut left_out = 0;
        while size > limit && left_out < games.len() {
            size -= games[left_out].len();
            left_out += 1;
        }
        let body = essentials.concat() + &games[left_out..].concat();
        (envelope::seal(body.trim_end()), left_out)
    }
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn summarise(profile: &Profile, parts: &BTreeMap<Part, String>) -> Summary {
    let chunks = parts.iter().filter(|(part, _)| matches!(part, Part::Games(_)));
    Summary {
        gems: profile.gems().0,
        skins: profile.account.collection.count(),
        pulls: profile.account.pulls,
        crowns: profile.ladder.total_crowns(),
        games: chunks.map(|(_, body)| body.lines().count()).sum(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotASave,
    Damaged,
    NewerVersion,
    NotSaving,
}

impl From<Flaw> for ImportError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Foreign => Self::NotASave,
            Flaw::Damaged => Self::Damaged,
            Flaw::Newer => Self::NewerVersion,
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "That file is over 32 MB, which is too large to be a Gachamate save.",
            Self::NotASave => "That file is not an exported Gachamate save.",
            Self::Damaged => "That save is damaged or incomplete. Try exporting it again.",
            Self::NewerVersion => {
                "That save is from a newer version of Gachamate. Update the game to import it."
            }
            Self::NotSaving => "This window is not saving, so it cannot import a save.",
        })
    }
}
