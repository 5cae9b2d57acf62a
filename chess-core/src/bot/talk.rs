//! What there is for an opponent to remark on. Every occasion is something that has happened, so none gives away a move.

use super::Bot;
use super::habit::is_ending;
use crate::engine::exchange;
use crate::human::exposed;
use crate::rules::{Color, Game, Move, MoveKind, Position, Role, attacks};

/// Something to talk about. "It" is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The match starts.
    Hello,
    /// It has won.
    Won,
    /// The player has won.
    Lost,
    /// The match is drawn.
    Drew,
    /// The player has won its queen for much less.
    LostQueen,
    /// It has won the player's queen for much less.
    TookQueen,
    /// The player has forked two pieces and taken one.
    Forked,
    /// It has forked two pieces and taken one.
    Forks,
    /// The player was well behind, and has caught up.
    Comeback,
    /// The player has made a queen, and still has it.
    Promoted,
    /// The queens have been traded.
    QueensOff,
    /// The player has won material by taking a knight, bishop or rook.
    LostPiece,
    /// It has done that.
    TookPiece,
    /// The player has castled.
    Castled,
    /// The endgame has begun.
    Ending,
    /// It has got out of check.
    Checked,
    /// It has shown its style.
    Style,
    /// The player has been thinking for a long while.
    LongThink,
    /// Nothing has been said for a while.
    Chat,
}

impl Occasion {
    /// Every one.
    pub const ALL: [Occasion; 19] = [
        Occasion::Hello,
        Occasion::Won,
        Occasion::Lost,
        Occasion::Drew,
        Occasion::LostQueen,
        Occasion::TookQueen,
        Occasion::Forked,
        Occasion::Forks,
        Occasion::Comeback,
        Occasion::Promoted,
        Occasion::QueensOff,
        Occasion::LostPiece,
        Occasion::TookPiece,
        Occasion::Castled,
        Occasion::Ending,
        Occasion::Checked,
        Occasion::Style,
        Occasion::LongThink,
        Occasion::Chat,
    ];

    /// Its name in the ids of messages, and how many lines each opponent has for it.
    pub fn lines(self) -> (&'static str, u8) {
        match self {
            Occasion::Hello => ("hello", 3),
            Occasion::Won => ("won", 2),
            Occasion::Lost => ("lost", 2),
            Occasion::Drew => ("drew", 1),
            Occasion::LostQueen => ("lost-queen", 1),
            Occasion::TookQueen => ("took-queen", 1),
            Occasion::Forked => ("forked", 1),
            Occasion::Forks => ("forks", 1),
            Occasion::Comeback => ("comeback", 1),
            Occasion::Promoted => ("promoted", 1),
            Occasion::QueensOff => ("queens-off", 1),
            Occasion::LostPiece => ("lost-piece", 2),
            Occasion::TookPiece => ("took-piece", 2),
            Occasion::Castled => ("castled", 1),
            Occasion::Ending => ("ending", 1),
            Occasion::Checked => ("checked", 1),
            Occasion::Style => ("style", 2),
            Occasion::LongThink => ("long-think", 1),
            Occasion::Chat => ("chat", 2),
        }
    }
}

/// What the last two moves give to talk about, the most striking first. The last must be the bot's.
pub fn occasions(bot: &Bot, game: &Game) -> Vec<Occasion> {
    let [.., theirs, own] = *game.moves() else { return Vec::new() };
    let (plies, now) = (game.moves().len(), game.position());
    let (player, earlier) = (now.turn(), game.position_after(plies - 2));
    // A trade is one event, from its first capture to what the player can still take back.
    let captures = game.moves()[..plies - 1].iter().rev().take_while(|mv| mv.is_capture()).count();
    let (gain, owed) =
        (lead(now, player) - lead(game.position_after(plies - 1 - captures), player), owed(now));
    let is_queen = |mv: Move| mv.captured() == Some(Role::Queen);
    let is_piece = |mv: Move| mv.captured().is_some_and(|role| (3..=5).contains(&role.points()));
    let (player_won, bot_won) = (gain >= 2, gain + owed <= -2);
    let queens = |position: &Position, side| position.by_piece(side, Role::Queen).any();
    let had_queens =
        Color::ALL.iter().all(|&side| queens(game.position_after(plies.saturating_sub(3)), side));
    let all = [
        (Occasion::LostQueen, is_queen(theirs) && gain >= 4),
        (Occasion::TookQueen, is_queen(own) && gain + owed <= -4),
        (Occasion::Forked, player_won && ends_a_fork(game, plies - 2)),
        (Occasion::Forks, bot_won && ends_a_fork(game, plies - 1)),
        (Occasion::Comeback, has_caught_up(game, player)),
        (Occasion::Promoted, theirs.promotion() == Some(Role::Queen) && own.to() != theirs.to()),
        (Occasion::QueensOff, had_queens && now.by_role(Role::Queen).is_empty()),
        (Occasion::LostPiece, player_won && is_piece(theirs)),
        (Occasion::TookPiece, bot_won && is_piece(own)),
        (Occasion::Castled, matches!(theirs.kind(), MoveKind::Castle(_))),
        (
            Occasion::Ending,
            is_ending(now) && !is_ending(game.position_after(plies.saturating_sub(8))) && owed == 0,
        ),
        (Occasion::Checked, earlier.after(theirs).in_check()),
        (Occasion::Style, shows_style(bot, game)),
    ];
    all.into_iter().filter_map(|(occasion, holds)| holds.then_some(occasion)).collect()
}

fn lead(position: &Position, side: Color) -> i32 {
    position.points(side) - position.points(!side)
}

/// The most pawns' worth that the side to move can win by a capture.
fn owed(position: &Position) -> i32 {
    position.legal_moves().iter().map(|&mv| exchange(position, mv) / 100).fold(0, i32::max)
}

/// Whether the move with this index takes one of two things that its piece attacked with its last move.
fn ends_a_fork(game: &Game, index: usize) -> bool {
    let Some(first) = index.checked_sub(2) else { return false };
    let (fork, capture, forked) = (game.moves()[first], game.moves()[index], game.position_after(first + 1));
    let Some(piece) = forked.piece_at(fork.to()) else { return false };
    let prey = (exposed(forked, forked.turn()) - forked.by_role(Role::Pawn)) | forked.king(forked.turn());
    let targets = attacks::of(piece, fork.to(), forked.occupied()) & prey;
    capture.from() == fork.to() && targets.several() && targets.contains(capture.to())
}

/// The player was a piece behind for three moves, and has now been level for one whole move.
fn has_caught_up(game: &Game, player: Color) -> bool {
    let leads: Vec<i32> = game.positions().iter().map(|position| lead(position, player)).collect();
    let [.., earlier, _, _, before, now] = leads[..] else { return false };
    let was_behind = leads.windows(6).any(|spell| spell.iter().all(|&lead| lead <= -3));
    was_behind && earlier < 0 && before >= 0 && now >= 0
}

/// Its last move was of the kind that it likes; or it passed over one of the kind that it avoids.
fn shows_style(bot: &Bot, game: &Game) -> bool {
    let (Some([style, _]), ply) = (bot.habits, game.moves().len() - 1) else { return false };
    let is_such = |mv: Move| style.concerns(game, ply, mv);
    match style.lean() > 0 {
        true => is_such(game.moves()[ply]),
        false => {
            !is_such(game.moves()[ply]) && game.position_after(ply).legal_moves().into_iter().any(is_such)
        }
    }
}
