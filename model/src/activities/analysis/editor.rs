//! Setting up a position, and its text in a save. It need not be a legal one, so that cannot be a FEN.

use chess_core::rules::{Color, Piece, Position, Setup, Square, Wing};

const RIGHTS: [(Color, Wing); 4] = [
    (Color::White, Wing::King),
    (Color::White, Wing::Queen),
    (Color::Black, Wing::King),
    (Color::Black, Wing::Queen),
];

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Put(Square, Option<Piece>),
    Shift(Square, Square),
    SetTurn(Color),
    SetCastling(Color, Wing, bool),
    Clear,
    Reset,
}

impl Edit {
    pub(super) fn apply(self, setup: &mut Setup) {
        match self {
            Edit::Put(square, piece) => _ = setup.put(square, piece),
            Edit::Shift(from, to) => {
                let piece = setup.put(from, None);
                setup.put(to, piece.or(setup.piece_at(to)));
            }
            Edit::SetTurn(side) => setup.set_turn(side),
            Edit::SetCastling(side, wing, is_allowed) => setup.set_castling(side, wing, is_allowed),
            Edit::Clear => *setup = Setup::empty(),
            Edit::Reset => *setup = Setup::from(&Position::default()),
        }
    }
}

/// A letter or a dot for each square from a1, and then a 1 or a 0 for White to move and for each right to castle.
pub(super) fn write(setup: &Setup) -> String {
    let squares = Square::ALL.map(|square| setup.piece_at(square).map_or('.', Piece::letter));
    let flags = [setup.turn() == Color::White]
        .into_iter()
        .chain(RIGHTS.map(|(side, wing)| setup.may_castle(side, wing)));
    squares.into_iter().chain(flags.map(|flag| if flag { '1' } else { '0' })).collect()
}

pub(super) fn read(text: &str) -> Option<Setup> {
    let (mut setup, mut letters) = (Setup::empty(), text.chars());
    for square in Square::ALL {
        setup.put(square, Piece::from_letter(letters.next()?));
    }
    setup.set_turn(if letters.next()? == '1' { Color::White } else { Color::Black });
    for (side, wing) in RIGHTS {
        setup.set_castling(side, wing, letters.next()? == '1');
    }
    Some(setup)
}
