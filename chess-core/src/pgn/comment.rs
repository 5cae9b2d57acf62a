//! The text of a comment, and the commands in it for clocks (`%clk`), arrows (`%cal`) and rings (`%csl`).

use std::time::Duration;

use crate::tree::{Brush, Notes, Shape};

const BRUSHES: [(Brush, &str); 4] =
    [(Brush::Green, "G"), (Brush::Red, "R"), (Brush::Yellow, "Y"), (Brush::Blue, "B")];

/// Adds a comment to `notes`. A command that is not understood stays in the text.
pub(super) fn read(mut text: &str, notes: &mut Notes) {
    let mut prose = String::new();
    while let Some((before, (command, after))) =
        text.split_once("[%").and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    {
        prose += before;
        if obey(command, notes).is_none() {
            prose += &format!("[%{command}]");
        }
        text = after;
    }
    append(&mut notes.comment, &(prose + text));
}

/// Line breaks belong to the file's layout, so each run of space becomes one.
pub(super) fn append(comment: &mut String, text: &str) {
    for word in text.split_whitespace() {
        comment.push_str(if comment.is_empty() { "" } else { " " });
        comment.push_str(word);
    }
}

/// The comment that follows a move, without its braces.
pub(super) fn write(notes: &Notes) -> String {
    let mut text = notes.comment.clone();
    for (name, are_rings) in [("csl", true), ("cal", false)] {
        let shapes = notes.shapes.iter().filter(|shape| (shape.from == shape.to) == are_rings);
        let codes: Vec<_> = shapes.map(write_shape).collect();
        if !codes.is_empty() {
            text += &format!(" [%{name} {}]", codes.join(","));
        }
    }
    if let Some(clock) = notes.clock {
        let (seconds, fraction) = (clock.as_secs(), format!(".{:03}", clock.subsec_millis()));
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        text += &format!(" [%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    text
}

fn obey(command: &str, notes: &mut Notes) -> Option<()> {
    match command.split_once(char::is_whitespace)? {
        ("clk", time) => notes.clock = Some(read_clock(time.trim())?),
        ("cal" | "csl", codes) => notes
            .shapes
            .extend(codes.split(',').map(|code| read_shape(code.trim())).collect::<Option<Vec<_>>>()?),
        _ => return None,
    }
    Some(())
}

fn read_clock(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let &[hours, minutes, seconds] = &whole.split(':').collect::<Vec<_>>()[..] else { return None };
    let number = |digits: &str| digits.parse::<u32>().ok().map(u64::from);
    let seconds = (number(hours)? * 60 + number(minutes)?) * 60 + number(seconds)?;
    Some(Duration::from_millis(seconds * 1000 + number(&format!("{fraction:0<3.3}"))?))
}

fn read_shape(code: &str) -> Option<Shape> {
    let (brush, squares) =
        BRUSHES.iter().find_map(|&(brush, letter)| Some((brush, code.strip_prefix(letter)?)))?;
    let (from, to) = squares.split_at_checked(2)?;
    Some(Shape { from: from.parse().ok()?, to: if to.is_empty() { from } else { to }.parse().ok()?, brush })
}

fn write_shape(&Shape { from, to, brush }: &Shape) -> String {
    let letter = BRUSHES[brush as usize].1;
    if from == to { format!("{letter}{from}") } else { format!("{letter}{from}{to}") }
}
