//! Big data. A browser fetches it behind the first screen, and every other build has it inside.

use std::sync::OnceLock;

use chess_core::engine::network::Weights;
use chess_core::human;

/// A file of big data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// The Journey's exercises, one a line.
    Exercises,
    /// The English messages that only data names: lessons, opponents' lines and openings.
    Lessons,
    /// The engine's weights.
    Network,
    /// The weights of the human model.
    Human,
    /// One puzzle a line, from the easiest up, in the text form of `chess_core::puzzle::Puzzle`.
    Puzzles,
    /// Every message in Spanish.
    Spanish,
    /// Likewise in Brazilian Portuguese.
    Portuguese,
    /// Likewise in French.
    French,
    /// Likewise in German.
    German,
    /// Likewise in Russian.
    Russian,
}

static INSTALLED: [OnceLock<Vec<u8>>; Pack::ALL.len()] = [const { OnceLock::new() }; Pack::ALL.len()];

impl Pack {
    /// Every pack. The page knows each by its place here.
    pub const ALL: [Pack; 10] = [
        Pack::Exercises,
        Pack::Lessons,
        Pack::Network,
        Pack::Human,
        Pack::Puzzles,
        Pack::Spanish,
        Pack::Portuguese,
        Pack::French,
        Pack::German,
        Pack::Russian,
    ];

    /// Its name on the site.
    pub fn file_name(self) -> &'static str {
        match self {
            Pack::Exercises => "exercises.tsv",
            Pack::Lessons => "lessons.ftl",
            Pack::Network => "network.bin",
            Pack::Human => "human.bin",
            Pack::Puzzles => "puzzles.txt",
            Pack::Spanish => "es.ftl",
            Pack::Portuguese => "pt-BR.ftl",
            Pack::French => "fr.ftl",
            Pack::German => "de.ftl",
            Pack::Russian => "ru.ftl",
        }
    }

    /// `None` in a browser until it has been installed.
    pub fn bytes(self) -> Option<&'static [u8]> {
        self.embedded().or_else(|| INSTALLED[self as usize].get().map(Vec::as_slice))
    }

    /// For a pack of text. It is empty until it has come.
    pub fn text(self) -> &'static str {
        self.bytes().and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
    }

    /// Hands over what the page has fetched and checked. Only the first call counts.
    pub fn install(self, bytes: Vec<u8>) {
        let kept = INSTALLED[self as usize].get_or_init(|| bytes);
        match self {
            Pack::Network => Weights::install(kept),
            Pack::Human => human::network::install(kept),
            _ => {}
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn embedded(self) -> Option<&'static [u8]> {
        match self {
            Pack::Exercises => Some(include_bytes!(concat!(env!("OUT_DIR"), "/exercises.tsv"))),
            Pack::Lessons => Some(include_bytes!(concat!(env!("OUT_DIR"), "/en-lessons.ftl"))),
            Pack::Spanish => Some(include_bytes!(concat!(env!("OUT_DIR"), "/es.ftl"))),
            Pack::Portuguese => Some(include_bytes!(concat!(env!("OUT_DIR"), "/pt-BR.ftl"))),
            Pack::French => Some(include_bytes!(concat!(env!("OUT_DIR"), "/fr.ftl"))),
            Pack::German => Some(include_bytes!(concat!(env!("OUT_DIR"), "/de.ftl"))),
            Pack::Russian => Some(include_bytes!(concat!(env!("OUT_DIR"), "/ru.ftl"))),
            Pack::Network => Weights::EMBEDDED,
            Pack::Human => human::network::EMBEDDED,
            Pack::Puzzles => Some(include_bytes!("../packs/puzzles.txt")),
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn embedded(self) -> Option<&'static [u8]> {
        None
    }
}

/// The lines of [`Pack::Puzzles`]. There are none until it has come.
pub fn puzzles() -> std::str::Lines<'static> {
    Pack::Puzzles.text().lines()
}
