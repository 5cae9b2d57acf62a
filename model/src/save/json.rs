//! JSON through `nanoserde`, guarded against the input that makes it hang, panic or write nonsense.

use nanoserde::{DeJson, SerJson};

const MAX_DEPTH: u32 = 64;

/// The only safe way to read JSON in this crate.
pub fn parse<T: DeJson>(text: &str) -> Result<T, String> {
    if !is_well_formed(text) {
        return Err("it is not well-formed JSON".to_owned());
    }
    T::deserialize_json(text).map_err(|error| error.to_string())
}

/// One line. A float that is not finite is written as 0, since it could never be read back.
pub fn write(value: &impl SerJson) -> String {
    let text = value.serialize_json();
    if !text.contains("NaN") && !text.contains("inf") {
        return text;
    }
    let mut mended = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (bare, quoted) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        let length = quoted.len() - after_string(quoted.as_bytes()).map_or(0, <[u8]>::len);
        mended += &bare.replace("NaN", "0").replace("inf", "0");
        mended += &quoted[..length];
        rest = &quoted[length..];
    }
    mended
}

pub(super) fn is_well_formed(text: &str) -> bool {
    after_value(text.as_bytes(), MAX_DEPTH).is_some_and(<[u8]>::is_empty)
}

/// Each `after_` function gives what follows the thing that it names, if the input starts with one.
fn after_value(input: &[u8], depth: u32) -> Option<&[u8]> {
    let rest = match after_space(input) {
        [b'[', rest @ ..] => after_list(rest, b']', |item| after_value(item, depth.checked_sub(1)?))?,
        [b'{', rest @ ..] => after_list(rest, b'}', |field| {
            let value = after_space(after_string(after_space(field))?).strip_prefix(b":")?;
            after_value(value, depth.checked_sub(1)?)
        })?,
        string @ [b'"', ..] => after_string(string)?,
        number @ [b'-' | b'0'..=b'9', ..] => {
            &number[number.iter().take_while(|byte| b"0123456789+-.eE".contains(byte)).count()..]
        }
        word => ["true", "false", "null"].iter().find_map(|known| word.strip_prefix(known.as_bytes()))?,
    };
    Some(after_space(rest))
}

fn after_list<'a>(
    mut rest: &'a [u8],
    close: u8,
    after_item: impl Fn(&'a [u8]) -> Option<&'a [u8]>,
) -> Option<&'a [u8]> {
    if let Some(after) = after_space(rest).strip_prefix(&[close]) {
        return Some(after);
    }
    loop {
        match after_item(rest)? {
            [b',', more @ ..] => rest = more,
            end => return end.strip_prefix(&[close]),
        }
    }
}

fn after_string(input: &[u8]) -> Option<&[u8]> {
    let mut rest = input.strip_prefix(b"\"")?;
    loop {
        rest = match rest {
            [b'"', after @ ..] => return Some(after),
            [b'\\', b' '..=u8::MAX, more @ ..] | [b' '..=u8::MAX, more @ ..] => more,
            _ => return None,
        };
    }
}

fn after_space(input: &[u8]) -> &[u8] {
    &input[input.iter().take_while(|byte| b" \t\r\n".contains(byte)).count()..]
}
