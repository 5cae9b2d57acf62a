//! Why a move was bad.

use super::{Blow, Draw, Placed, Trap};
use crate::rules::{Bitboard, Move, Role, Square};

/// What a move did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent now has this.
    Allows(Blow),
    /// The opponent was threatening this already.
    IgnoresThreat(Blow),
    /// This piece, named where it stood, guarded the square that the blow lands on.
    LeavesPost(Placed, Blow),
    /// This piece, named where it stood, was in the way of the blow.
    OpensLine(Placed, Blow),
    /// It takes something, and `reply` takes back more.
    LosingTrade {
        /// What the move took.
        taken: Role,
        /// The recapture.
        reply: Move,
    },
    /// It walks into a known trap, which this reply springs.
    FallsFor(Trap, Move),
    /// The mover had this.
    Misses(Blow),
    /// The capture is right, but another piece should have made it.
    WrongCapturer,

    /// It draws on the spot, when the mover stood better.
    Draws(Draw),
    /// This reply forces a draw, when the mover stood better.
    AllowsDraw(Draw, Move),
    /// The mover stands worse, and could have forced a draw.
    MissesDraw(Draw),

    /// The mover can no longer castle, or cannot after the best reply.
    LosesCastling,
    /// The king stays on this square in the middle, when it could have castled.
    KingInCentre(Square),
    /// It moves a pawn that sheltered the king on this square.
    OpensShelter(Square),
    /// This reply starts a series of checks.
    ExposesKing(Move),

    /// The queen comes out while the knights and bishops on these squares are at home.
    EarlyQueen(Bitboard),
    /// A piece moves again while those are at home.
    SamePieceTwice(Bitboard),
    /// A pawn moves while those are at home.
    PawnsBeforePieces(Bitboard),
    /// This reply attacks this piece, which has to run.
    LosesTime(Move, Placed),

    /// In a pawn ending, it lets the other king hold the opposition or fails to take it.
    LosesOpposition,
    /// The king can no longer catch the pawn on this square.
    LeavesSquare(Square),
    /// The opponent gets a passed pawn on this square.
    GivesPassedPawn(Square),
    /// In an ending, the king on this square stays out of play.
    IdleKing(Square),
    /// It trades pieces while behind in material.
    TradesWhenBehind,
    /// It trades the last pieces, and the pawn ending is worse.
    TradesIntoPawnEnding,
    /// It passes up a trade of pieces while ahead in material.
    AvoidsTrade,
}

impl Reason {
    /// What the opponent can now do, if that is the reason.
    pub fn punishment(self) -> Option<Blow> {
        match self {
            Self::Allows(blow)
            | Self::IgnoresThreat(blow)
            | Self::LeavesPost(_, blow)
            | Self::OpensLine(_, blow) => Some(blow),
            _ => None,
        }
    }

    /// The opponent's move that the reason names, to play on the board after a wrong try.
    pub fn reply(self) -> Option<Move> {
        match self {
            Self::LosingTrade { reply, .. }
            | Self::FallsFor(_, reply)
            | Self::AllowsDraw(_, reply)
            | Self::ExposesKing(reply)
            | Self::LosesTime(reply, _) => Some(reply),
            _ => self.punishment().map(|blow| blow.mv),
        }
    }
}
