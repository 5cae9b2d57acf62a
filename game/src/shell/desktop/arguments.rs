//! The command line.

use std::path::PathBuf;

use assets::messages::Language;
use chess_core::notation::fen;
use chess_core::pgn;
use chess_core::rules::Position;

use super::size::Size;

/// A chess game that pays you in piece skins for playing and for learning.
#[derive(Debug, clap::Parser)]
#[command(name = "gachamate", version)]
pub struct Arguments {
    /// Games to review
    #[arg(value_name = "FILE.pgn", conflicts_with = "fen")]
    pub file: Option<PathBuf>,
    /// Play a match from this position
    #[arg(long, value_parser = checked_fen)]
    pub fen: Option<Position>,
    /// Keep the save here instead of in your data folder
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Seed a new save; an existing one keeps its own
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The window's size, such as 1280x720
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The language to speak, such as en
    #[arg(long, value_name = "TAG")]
    pub language: Option<Language>,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
    /// Keep a JSON description of the screen in this file
    #[arg(long, value_name = "FILE")]
    pub probe: Option<PathBuf>,

    /// Save a picture of each pose in this folder, and quit
    #[arg(long, hide = true, value_name = "DIR")]
    pub shots: Option<PathBuf>,
    /// Physical pixels to each of the app's, in those pictures
    #[arg(long, hide = true, default_value_t = 1.0, requires = "shots")]
    pub density: f32,
    /// Measure the cost of drawing, and quit
    #[arg(long, hide = true, conflicts_with = "shots")]
    pub benchmark: bool,
    /// Measure the contrast of every set on every board, and quit
    #[arg(long, hide = true)]
    pub contrast: bool,
    /// Draw only the poses whose names contain one of these
    #[arg(long, hide = true, value_name = "TEXT")]
    pub only: Vec<String>,
}

/// It takes whatever a paste would, such as a line of EPD.
fn checked_fen(text: &str) -> Result<Position, fen::FenError> {
    let last_position = |game: pgn::PgnGame| game.last_stretch().position().clone();
    pgn::lone_position(text.as_bytes()).map_or_else(|| fen::read(text), |game| game.map(last_position))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::Arguments;

    fn refusal(flag: &str, value: &str) -> String {
        Arguments::try_parse_from(["gachamate", flag, value]).unwrap_err().to_string()
    }

    #[test]
    fn bad_values_are_refused_with_a_reason() {
        assert!(refusal("--fen", "8/8/8/8/8/8/8/K7 w - - 0 1").contains("king"));
        assert!(refusal("--size", "wide").contains("1280x720"));
        assert!(refusal("--size", "0x720").contains("from 200"));
        assert!(refusal("--seed", "soon").contains("invalid digit"));
    }
}
