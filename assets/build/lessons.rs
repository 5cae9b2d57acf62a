//! Turns the files in `lessons/` into a table, whose message ids the compiler then checks.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use toml::Table;

const FOLDER: &str = "lessons";
const PIECES: [&str; 6] = ["Pawn", "Knight", "Bishop", "Rook", "Queen", "King"];

pub fn bake(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths =
        fs::read_dir(FOLDER)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let mut table = String::from("&[");
    for path in paths {
        table += &lesson(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(fs::write(out.join("lessons.rs"), table + "]")?)
}

fn lesson(path: &Path) -> Result<String, Box<dyn Error>> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let (_, id) = name.split_once('-').ok_or("name it like 120-stalemate.toml")?;
    let file: Table = fs::read_to_string(path)?.trim_start_matches('\u{feff}').parse()?;
    refuse_other_keys(&file, &["piece", "step"])?;
    let piece = text(&file, "piece")?;
    let piece =
        PIECES.into_iter().find(|known| known.eq_ignore_ascii_case(piece)).ok_or("its piece is unknown")?;
    let steps = file.get("step").and_then(|steps| steps.as_array()).filter(|steps| !steps.is_empty());

    let message = |suffix: &str| format!("crate::message!(\"lesson-{id}{suffix}\")");
    let [title, summary, next] = ["", "-summary", "-next"].map(message);
    let mut row = format!(
        "Lesson {{ id: {id:?}, piece: Role::{piece}, title: {title}, summary: {summary}, next: {next}, steps: &["
    );
    for (number, step) in (1..).zip(steps.ok_or("it has no [[step]]")?) {
        let step = step.as_table().ok_or("a step is written [[step]]")?;
        refuse_other_keys(step, &["board", "opening", "goal"])?;
        let (board, goal) = (text(step, "board")?, text(step, "goal")?);
        let opening = step.contains_key("opening").then(|| text(step, "opening")).transpose()?;
        let (title, words) = (message(&format!("-{number}")), message(&format!("-{number}-text")));
        write!(
            row,
            "Step {{ board: {board:?}, opening: {opening:?}, goal: {goal:?}, title: {title}, text: {words} }},"
        )?;
    }
    Ok(row + "] },\n")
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
