//! Turns the chapters in `journey/` into a table of what there is, and a pack of the exercises.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use toml::{Table, Value};

const FOLDER: &str = "journey";
const PIECES: [&str; 6] = ["Pawn", "Knight", "Bishop", "Rook", "Queen", "King"];
/// In the order of the pack's columns.
const FIELDS: [&str; 8] = ["goal", "board", "opening", "answers", "proof", "ask", "show", "threat"];

pub fn bake(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let (mut table, mut pack) = (String::from("&["), String::new());
    for (index, path) in crate::files(FOLDER, "toml")?.iter().enumerate() {
        table += &chapter(index, path, &mut pack).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    fs::write(out.join("exercises.tsv"), pack)?;
    Ok(fs::write(out.join("chapters.rs"), table + "]")?)
}

fn chapter(index: usize, path: &Path, pack: &mut String) -> Result<String, Box<dyn Error>> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let (_, id) = name.split_once('-').ok_or("name it like 07-two-at-once.toml")?;
    let file: Table = fs::read_to_string(path)?.trim_start_matches('\u{feff}').parse()?;
    refuse_other_keys(&file, &["host", "piece", "puzzles", "ride", "rogue", "test", "placement", "lesson"])?;
    let game = match (text(&file, "ride"), text(&file, "rogue")) {
        (Ok(course), Err(_)) => format!("Ride({course:?})"),
        (Err(_), Ok(offer)) => format!("Rogue({offer:?})"),
        _ => return Err("give either `ride` or `rogue`".into()),
    };
    for list in ["test", "placement"] {
        exercises(&format!("{id}/{list}"), tables(&file, list)?, pack)?;
    }
    let lessons: Result<String, _> =
        tables(&file, "lesson")?.into_iter().map(|table| lesson(index, table, pack)).collect();
    Ok(format!(
        "Chapter {{ index: {index}, id: {id:?}, host: {:?}, piece: Role::{}, puzzles: {:?}, game: ShortGame::{game}, \
         title: crate::message!(\"chapter-{id}\"), about: crate::message!(\"chapter-{id}-about\"), \
         game_tip: crate::message!(\"chapter-{id}-game\"), lessons: &[{}] }},\n",
        text(&file, "host")?,
        piece(&file)?,
        text(&file, "puzzles").unwrap_or_default(),
        lessons?,
    ))
}

fn lesson(chapter: usize, table: &Table, pack: &mut String) -> Result<String, Box<dyn Error>> {
    refuse_other_keys(table, &["id", "piece", "exercises", "starts"])?;
    let (id, own) = (text(table, "id")?, tables(table, "exercises")?);
    let plays_out =
        own.iter().any(|exercise| text(exercise, "goal").is_ok_and(|goal| goal.starts_with("play ")));
    exercises(id, own, pack)?;
    exercises(&format!("{id}/starts"), tables(table, "starts")?, pack)?;
    Ok(format!(
        "Lesson {{ id: {id:?}, chapter: {chapter}, piece: Role::{}, plays_out: {plays_out}, title: crate::message!(\"lesson-{id}\") }},\n",
        piece(table)?
    ))
}

fn exercises(key: &str, list: Vec<&Table>, pack: &mut String) -> Result<(), Box<dyn Error>> {
    for (number, exercise) in (1..).zip(list) {
        let checked =
            refuse_other_keys(exercise, &FIELDS).and(text(exercise, "goal")).and(text(exercise, "board"));
        checked.map_err(|cause| format!("exercise {number} of {key}: {cause}"))?;
        let one_line = |field| {
            text(exercise, field).unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        writeln!(pack, "{key}\t{}", FIELDS.map(one_line).join("\t"))?;
    }
    Ok(())
}

fn tables<'a>(table: &'a Table, key: &str) -> Result<Vec<&'a Table>, String> {
    let listed = |value: &'a Value| value.as_array()?.iter().map(Value::as_table).collect();
    table.get(key).map_or(Some(Vec::new()), listed).ok_or(format!("`{key}` must be a list of tables"))
}

fn piece(table: &Table) -> Result<&'static str, String> {
    let name = text(table, "piece")?;
    PIECES.into_iter().find(|known| known.eq_ignore_ascii_case(name)).ok_or(format!("`{name}` is no piece"))
}

fn text<'a>(table: &'a Table, key: &str) -> Result<&'a str, String> {
    table.get(key).and_then(|value| value.as_str()).ok_or(format!("`{key}` must be given, in quotes"))
}

fn refuse_other_keys(table: &Table, known: &[&str]) -> Result<(), String> {
    match table.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => Err(format!("`{key}` is not one of {}", known.join(", "))),
        None => Ok(()),
    }
}
