//! Which of an imported game's tags are saved with it, to be exported again.

use chess_core::pgn::PgnGame;

/// The PGN standard's limit on a string.
pub const LONGEST_VALUE: usize = 255;
/// Several times what Lichess or Chess.com write.
const BYTES_KEPT: usize = 2048;

/// These are saved in another form, or would be wrong once a null move has cut the game short.
const DROPPED: [&str; 6] = ["White", "Black", "Result", "SetUp", "FEN", "PlyCount"];
const KEPT_FIRST: [&str; 6] = ["Event", "Site", "Date", "Round", "WhiteElo", "BlackElo"];

pub fn kept(game: &PgnGame) -> Vec<(String, String)> {
    let is_in = |list: &[&str], name: &str| list.iter().any(|known| known.eq_ignore_ascii_case(name));
    let first = game.tags().filter(|(name, _)| is_in(&KEPT_FIRST, name));
    let others = game.tags().filter(|(name, _)| !is_in(&KEPT_FIRST, name) && !is_in(&DROPPED, name));
    let (mut kept, mut room) = (Vec::new(), BYTES_KEPT);
    for (name, value) in first.chain(others) {
        let value: String = value.chars().take(LONGEST_VALUE).collect();
        if let Some(left) = room.checked_sub(name.len() + value.len()) {
            kept.push((name.to_owned(), value));
            room = left;
        }
    }
    kept
}
