//! Works out the answers to tasks of tapping and to questions from the board, without the lesson's data.

use chess_core::advice::hanging_pieces;
use chess_core::exercise::{Bare, Quiz};
use chess_core::rules::{Bitboard, Color, Game, Move, MoveKind, Position, Role, Square, attacks};

fn squares(test: impl Fn(Square) -> bool) -> Bitboard {
    Square::ALL.into_iter().filter(|&square| test(square)).collect()
}

fn destinations(position: &Position, test: impl Fn(Move) -> bool) -> Bitboard {
    position.legal_moves().into_iter().filter(|&mv| test(mv)).map(Move::to).collect()
}

pub fn on_bare(bare: &Bare, query: &str, subject: Square) -> Bitboard {
    match query {
        "reach" => bare.reach(subject),
        "targets" => bare.attacks(subject) & bare.men(Color::Black),
        "protectors" => {
            squares(|from| bare.men(Color::Black).contains(from) && bare.attacks(from).contains(subject))
        }
        _ => panic!("nothing answers `{query}` without kings"),
    }
}

pub fn on_board(position: &Position, query: &str, subject: Option<Square>) -> Bitboard {
    let (us, them, at) = (position.turn(), !position.turn(), || subject.unwrap());
    let passed = || position.passed().unwrap();
    let loose = |side| {
        let men = position.by_color(side) - position.by_role(Role::King);
        squares(|square| men.contains(square) && position.attackers(square, side).is_empty())
    };
    let forward = |square: Square, side| if side == Color::White { square.rank() } else { 7 - square.rank() };
    let has_pawn =
        |side, test: &dyn Fn(Square) -> bool| position.by_piece(side, Role::Pawn).into_iter().any(test);
    let beside = |a: Square, b: Square| a.file().abs_diff(b.file());
    match query {
        "reach" => destinations(position, |mv| mv.from() == at()),
        "flights" => destinations(position, |mv| mv.role() == Role::King),
        "their-flights" => destinations(&passed(), |mv| mv.role() == Role::King),
        "mate-threat" => destinations(&passed(), |mv| passed().after(mv).is_checkmate()),
        "fork-threat" => {
            let big = [Role::Rook, Role::Queen, Role::King]
                .into_iter()
                .flat_map(|role| position.by_piece(us, role));
            let big: Bitboard = big.collect();
            destinations(&passed(), |mv| {
                mv.role() == Role::Knight && (attacks::knight(mv.to()) & big).len() > 1
            })
        }
        "targets" => {
            attacks::of(position.piece_at(at()).unwrap(), at(), position.occupied()) & position.by_color(them)
        }
        "attackers" => position.attackers(at(), us),
        "checkers" => position.checkers(),
        "loose" => loose(them),
        "own-loose" => loose(us),
        "hanging" => hanging_pieces(position, us),
        "pinned" => position.pinned(us) | position.pinned(them),
        "centre" => [Square::D4, Square::E4, Square::D5, Square::E5].into_iter().collect(),
        "sleepers" => {
            let at_home = |role| position.by_piece(us, role) & Position::default().by_piece(us, role);
            at_home(Role::Knight) | at_home(Role::Bishop)
        }
        "passed" => squares(|pawn| {
            let is_passed = |side: Color| {
                !has_pawn(!side, &|other| {
                    beside(pawn, other) < 2 && forward(other, side) > forward(pawn, side)
                })
            };
            Color::ALL
                .into_iter()
                .any(|side| position.by_piece(side, Role::Pawn).contains(pawn) && is_passed(side))
        }),
        "isolated" => squares(|pawn| {
            has_pawn(them, &|own| own == pawn) && !has_pawn(them, &|other| beside(pawn, other) == 1)
        }),
        "key-squares" => squares(|key| {
            has_pawn(us, &|pawn| beside(key, pawn) < 2 && forward(key, us) == forward(pawn, us) + 2)
        }),
        "outposts" => squares(|post| {
            forward(post, us) >= 4
                && position.role_at(post) != Some(Role::Pawn)
                && has_pawn(us, &|pawn| attacks::pawn(us, pawn).contains(post))
                && !has_pawn(them, &|pawn| beside(pawn, post) == 1 && forward(pawn, us) > forward(post, us))
        }),
        _ => panic!("nothing answers `{query}`"),
    }
}

/// `None` for a question that takes an engine.
pub fn answer(position: &Position, quiz: &Quiz) -> Option<&'static str> {
    let yes_if = |is_so| if is_so { "yes" } else { "no" };
    let has = |test: fn(MoveKind) -> bool| yes_if(position.legal_moves().iter().any(|mv| test(mv.kind())));
    let by_sign = |number: i32, names: [&'static str; 3]| names[(1 - number.signum()) as usize];
    Some(match quiz.question {
        "check" => yes_if(position.in_check()),
        "state" if position.is_checkmate() => "mate",
        "state" if position.is_stalemate() => "stalemate",
        "state" => "neither",
        "castle" => has(|kind| matches!(kind, MoveKind::Castle(_))),
        "en-passant" => has(|kind| kind == MoveKind::EnPassant),
        "dead" => yes_if(Game::new(position.clone()).outcome().is_none()),
        "ahead" => by_sign(
            position.points(Color::White) - position.points(Color::Black),
            ["white", "level", "black"],
        ),
        "trade" => by_sign(haul(position, quiz.proposed?), ["gain", "even", "loss"]),
        _ => return None,
    })
}

/// What a capture wins, when each side takes back with whatever pays it best, or stops.
fn haul(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let back = next
        .legal_moves()
        .into_iter()
        .filter(|reply| reply.to() == mv.to())
        .map(|reply| haul(&next, reply))
        .max();
    mv.captured().map_or(0, Role::points) - back.unwrap_or(0).max(0)
}
