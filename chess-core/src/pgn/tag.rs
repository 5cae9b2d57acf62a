//! Reads what stands in square brackets.
//!
//! Beside the standard form this accepts curly or single quotes, quotes that were not escaped, a backslash at
//! the end of the value, a missing closing bracket, and a value that a mail program wrapped.

use super::lexer::{is_gap, is_line_break, is_space};

pub(super) const QUOTES: [char; 10] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’', '″'];

/// A wrapped value is looked for this far, in bytes.
const WRAP_REACH: usize = 400;

/// A tag and the number of bytes that it took, if `text` starts with one whose value is in quotes.
pub(super) fn quoted(text: &str) -> Option<(&str, String, usize)> {
    let (name, opener, body) = opening(text)?;
    let (raw, taken) = value(body, opener);
    Some((name, unescape(raw), text.len() - body.len() + taken))
}

pub(super) fn starts_here(text: &str) -> bool {
    opening(text).is_some()
}

/// A tag typed without quotes, such as `White Anna`. Only well-known names count, as anything else in
/// brackets is more likely a remark.
pub(super) fn unquoted(inside: &str) -> Option<(&str, &str)> {
    const NAMES: [&str; 10] =
        ["Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "Variant"];
    let (name, value) = inside.trim().split_once(is_space)?;
    let name = name.trim_end_matches(':');
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)).then(|| (name, value.trim()))
}

fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_gap);
    let length = text.find(|c: char| !c.is_alphanumeric() && !"_-+#=:".contains(c))?;
    let (name, rest) = text.split_at(length);
    let rest = rest.trim_start_matches(is_gap);
    let opener = rest.chars().next().filter(|c| QUOTES.contains(c))?;
    let name = name.trim_end_matches([':', '=']);
    (!name.is_empty()).then(|| (name, opener, &rest[opener.len_utf8()..]))
}

/// The value as written, and the bytes up to the end of the tag.
fn value(body: &str, opener: char) -> (&str, usize) {
    let closes = |c: char| if opener == '"' { "\"”“".contains(c) } else { QUOTES.contains(&c) };
    let mut escaped_end = None;
    let mut escaping = false;
    let mut line_end = body.len();
    for (at, c) in body.char_indices() {
        if is_line_break(c) {
            line_end = at;
            break;
        }
        if let Some(end) = closes(c).then(|| bracket_after(body, at + c.len_utf8())).flatten() {
            // A curly quote inside a properly quoted value is only text.
            if !escaping && (c == '"' || opener != '"') {
                return (&body[..at], end);
            }
            escaped_end = Some((&body[..at], end));
        }
        escaping = c == '\\' && !escaping;
    }
    escaped_end.or_else(|| wrapped(body, line_end)).unwrap_or_else(|| {
        let line = body[..line_end].trim_end();
        (line.trim_end_matches(']').trim_end_matches(closes), line_end)
    })
}

fn bracket_after(body: &str, at: usize) -> Option<usize> {
    let rest = body[at..].trim_start_matches(is_gap).strip_prefix(']')?;
    Some(body.len() - rest.len())
}

fn wrapped(body: &str, line_end: usize) -> Option<(&str, usize)> {
    let mut rest = body[line_end..].char_indices().take_while(|&(at, _)| at < WRAP_REACH);
    let (at, c) = rest.find(|&(_, c)| c == '"' || c == '[')?;
    let end = bracket_after(body, line_end + at + 1).filter(|_| c == '"')?;
    Some((&body[..line_end + at], end))
}

/// A value with any unknown escape was never escaped at all, as with a Windows path, and stays as it is.
fn unescape(raw: &str) -> String {
    let mut value = String::with_capacity(raw.len());
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        value.push(match (c, (c == '\\').then(|| chars.next())) {
            (_, None) => c,
            (_, Some(Some(escaped @ ('"' | '\\')))) => escaped,
            (_, Some(Some('n'))) => '\n',
            (_, Some(Some('r'))) => '\r',
            _ => return raw.replace("\\\"", "\""),
        });
    }
    value
}

/// The inverse of reading: the value as it stands between the quotes, on one line.
pub(super) fn escape(value: &str) -> String {
    let mut raw = String::with_capacity(value.len());
    for c in value.chars() {
        match c {
            '"' | '\\' => raw.extend(['\\', c]),
            '\r' => raw.push_str("\\r"),
            _ if is_line_break(c) => raw.push_str("\\n"),
            _ if c.is_control() && c != '\t' => raw.push(' '),
            _ => raw.push(c),
        }
    }
    raw
}
