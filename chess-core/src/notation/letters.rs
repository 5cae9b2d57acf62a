//! The letters that each language gives the pieces.

/// Those of the king, queen, rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters([&'static str; 5]);

impl Letters {
    /// PGN's own.
    pub const ENGLISH: Letters = Letters(["K", "Q", "R", "B", "N"]);
    /// R, D, T, A and C.
    pub const SPANISH: Letters = Letters(["R", "D", "T", "A", "C"]);
    /// R, D, T, B and C.
    pub const PORTUGUESE: Letters = Letters(["R", "D", "T", "B", "C"]);
    /// R, D, T, F and C.
    pub const FRENCH: Letters = Letters(["R", "D", "T", "F", "C"]);
    /// K, D, T, L and S.
    pub const GERMAN: Letters = Letters(["K", "D", "T", "L", "S"]);
    /// Кр, Ф, Л, С and К.
    pub const RUSSIAN: Letters = Letters(["Кр", "Ф", "Л", "С", "К"]);
    /// English first.
    pub const ALL: [Letters; 6] =
        [Self::ENGLISH, Self::SPANISH, Self::PORTUGUESE, Self::FRENCH, Self::GERMAN, Self::RUSSIAN];

    /// A move in English SAN, written with these letters.
    pub fn write(self, san: &str) -> String {
        let local =
            |letter: char| "KQRBN".find(letter).map_or(letter.to_string(), |index| self.0[index].to_owned());
        san.chars().map(local).collect()
    }

    /// A move in these letters, with English ones. `None` if it has a letter that is neither one of these nor part of any move.
    pub fn to_english(self, mut text: &str) -> Option<String> {
        let mut english = String::new();
        while let Some(first) = text.chars().next() {
            let (letter, length) = match self.0.iter().position(|own| text.starts_with(own)) {
                Some(index) => (char::from(b"KQRBN"[index]), self.0[index].len()),
                None if first.is_alphabetic() && !"abcdefghxpOo".contains(first) => return None,
                None => (first, first.len_utf8()),
            };
            english.push(letter);
            text = &text[length..];
        }
        Some(english)
    }
}
