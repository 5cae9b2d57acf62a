//! Opening traps that have a name.

use std::sync::LazyLock;

use super::Reason;
use super::case::Case;
use crate::notation::san;
use crate::rules::{Move, Position, Role, Square};

/// A known opening trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Trap {
    ScholarsMate,
    FoolsMate,
    LegalsMate,
    FriedLiver,
    BlackburneShilling,
    NoahsArk,
    Elephant,
    Lasker,
    Englund,
    PetrovCopycat,
    Damiano,
}

/// A quick mate has its name only this early.
const LAST_MOVE: u32 = 8;

/// Each line ends on the move that falls into the trap and the reply that springs it.
const LINES: [(Trap, &str); 11] = [
    (Trap::LegalsMate, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7"),
    (Trap::LegalsMate, "e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5 Nxe5 Bxd1 Bxf7"),
    (Trap::FriedLiver, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7"),
    (Trap::BlackburneShilling, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5"),
    (Trap::BlackburneShilling, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2"),
    (Trap::NoahsArk, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6 d4 b5 Bb3 Nxd4 Nxd4 exd4 Qxd4 c5"),
    (Trap::Elephant, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5 Nxd5"),
    (Trap::Lasker, "d4 d5 c4 e5 dxe5 d4 e3 Bb4 Bd2 dxe3 Bxb4 exf2"),
    (Trap::Englund, "d4 e5 dxe5 Nc6 Nf3 Qe7 Bf4 Qb4 Bd2 Qxb2 Bc3 Bb4"),
    (Trap::PetrovCopycat, "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6 Nc6"),
    (Trap::Damiano, "e4 e5 Nf3 f6 Nxe5 fxe5 Qh5"),
];

/// Each trap with the key of the position in which it is sprung, and the move that does it.
static SPRINGS: LazyLock<[(Trap, u64, Move); LINES.len()]> = LazyLock::new(|| {
    LINES.map(|(trap, text)| {
        let read = |position: &Position, word| san::read(position, word).expect("the traps are legal");
        let (lead, last) = text.rsplit_once(' ').expect("a trap has several moves");
        let set =
            lead.split(' ').fold(Position::default(), |position, word| position.after(read(&position, word)));
        (trap, set.key(), read(&set, last))
    })
});

pub(super) fn sprung(case: &Case) -> Option<Reason> {
    let listed = SPRINGS.iter().find(|&&(_, key, _)| key == case.next().key());
    listed.map(|&(trap, _, reply)| Reason::FallsFor(trap, reply)).or_else(|| {
        let reply = case.cost.first()?;
        quick_mate(case.next(), reply)
            .filter(|_| case.changes_mate())
            .map(|trap| Reason::FallsFor(trap, reply))
    })
}

fn quick_mate(position: &Position, mv: Move) -> Option<Trap> {
    let (loser, end) = (!position.turn(), position.after(mv));
    let is_quick =
        position.move_number() <= LAST_MOVE && position.king(loser) == Square::E1.relative_to(loser);
    if !is_quick || mv.role() != Role::Queen || !end.is_checkmate() {
        return None;
    }
    let has_bishop = (end.attackers(mv.to(), !loser) & end.by_role(Role::Bishop)).any();
    match mv.to().relative_to(loser) {
        Square::F2 if has_bishop => Some(Trap::ScholarsMate),
        Square::H4 => Some(Trap::FoolsMate),
        _ => None,
    }
}
