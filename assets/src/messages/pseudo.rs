//! Stands in for a wordier language.

use std::borrow::Cow;

/// Adds two letters for every five characters, rounding up, by doubling letters evenly.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let (mut longer, mut added) = (String::new(), 0);
    let mut last_letter = None;
    for (count, character) in (1..).zip(text.chars()) {
        longer.push(character);
        if character.is_alphabetic() {
            while 5 * added < 2 * count {
                longer.extend(character.to_lowercase());
                added += 1;
            }
            last_letter = Some((longer.len(), character));
        }
    }
    if let Some((end, letter)) = last_letter {
        let owed = (2 * text.chars().count()).div_ceil(5).saturating_sub(added);
        longer.insert_str(end, &letter.to_lowercase().to_string().repeat(owed));
    }
    longer.into()
}
