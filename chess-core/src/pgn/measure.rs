//! The times and scores that sites print between the moves: `1.4s`, `2m 5s`, `0:03:00`, `+0.25/18`, `#-3`.

use super::word::{ends_word, is_dash};

/// Longer ones first.
const UNITS: [&str; 9] = ["seconds", "secs", "sec", "min", "ms", "s", "m", "h", "%"];

/// The length of the time or score that `text` starts with. A plain whole number is neither: it numbers a move.
pub(super) fn length(text: &str) -> Option<usize> {
    let is_sign = |c| c == '+' || is_dash(c);
    let unsigned = text.strip_prefix(is_sign).unwrap_or(text);
    let unsigned =
        unsigned.strip_prefix(['#', 'M']).map_or(unsigned, |mate| mate.strip_prefix(is_sign).unwrap_or(mate));
    let whole = after_digits(unsigned)?;
    let mut rest = whole;
    for separators in [&[':'][..], &[':'], &['.', ','], &['/']] {
        let is_depth_alone = separators == ['/'] && rest.len() == whole.len() && unsigned.len() == text.len();
        rest =
            rest.strip_prefix(separators).filter(|_| !is_depth_alone).and_then(after_digits).unwrap_or(rest);
    }
    let is_ended = |rest: &str| rest.chars().next().is_none_or(ends_word);
    let with_unit = UNITS.iter().find_map(|&unit| {
        let after = rest.strip_prefix([' ', '\u{a0}']).unwrap_or(rest).strip_prefix(unit)?;
        // Times run together as moves do, but `1h4` is a move.
        let is_glued = unit != "h" && after.starts_with(|c: char| c.is_ascii_digit());
        (is_ended(after) || is_glued).then_some(after)
    });
    let is_plain = unsigned.len() == text.len() && rest.len() == whole.len();
    with_unit.or((!is_plain && is_ended(rest)).then_some(rest)).map(|rest| text.len() - rest.len())
}

/// At most three, so that `4.0000` is still a null move.
fn after_digits(text: &str) -> Option<&str> {
    let count = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    (1..=3).contains(&count).then(|| &text[count..])
}
