//! Text that gives one position, as a paste or an argument does.

use super::error::Problem;
use super::{PgnGame, Reader};
use crate::notation::FenError;

/// Room for a FEN and the moves of a very long game.
const MAX_BYTES: usize = 16 * 1024;

/// The game in `bytes`, if they hold one FEN, any moves from it, and no other tag. Anything else is for a [`Reader`].
pub fn lone_position(bytes: &[u8]) -> Option<Result<PgnGame, FenError>> {
    let mut games = Reader::new(Some(bytes).filter(|bytes| bytes.len() <= MAX_BYTES)?).ok()?;
    match games.next().filter(|_| games.next().is_none())? {
        Ok(game) => (game.tags.len() == 1 && game.tag("FEN").is_some()).then_some(Ok(game)),
        Err(error) => match error.fault.problem {
            Problem::Fen(why) => Some(Err(why)),
            _ => None,
        },
    }
}
