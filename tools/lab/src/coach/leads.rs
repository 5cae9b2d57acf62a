//! Glances at a move for signs of a rare theme, so that the miner searches only where one may be.

use chess_core::puzzle::Theme;
use chess_core::rules::{Color, Move, Position, Role, Square, attacks};

/// Whether a solution that starts with `mv` is likely to have the theme. A common theme needs no sign.
pub fn suggests(theme: Theme, position: &Position, mv: Move) -> bool {
    let (solver, next) = (position.turn(), position.after(mv));
    match theme {
        Theme::MateIn2 => mates_by_checks(&next, 1),
        Theme::MateIn3 => !mates_by_checks(&next, 1) && mates_by_checks(&next, 2),
        Theme::BackRankMate => is_walled_in(position, !solver) && mates_by_checks(&next, 2),
        Theme::Pin => {
            let pinned = next.pinned(!solver) & !next.by_role(Role::Pawn);
            pinned.into_iter().any(|square| next.attackers(square, solver).contains(mv.to()))
        }
        Theme::Promotion => next.by_piece(solver, Role::Pawn).into_iter().any(|at| rank_for(solver, at) == 6),
        _ => true,
    }
}

fn rank_for(side: Color, square: Square) -> u8 {
    if side == Color::White { square.rank() } else { 7 - square.rank() }
}

fn is_walled_in(position: &Position, side: Color) -> bool {
    let king = position.king(side);
    let mut ahead = attacks::king(king).into_iter().filter(|square| square.rank() != king.rank());
    rank_for(side, king) == 0 && ahead.all(|square| position.by_color(side).contains(square))
}

/// Whether the side to move is in check, and is mated after at most `checks` more.
fn mates_by_checks(position: &Position, checks: u8) -> bool {
    position.in_check()
        && position.legal_moves().iter().all(|&reply| {
            let next = position.after(reply);
            checks > 0 && next.legal_moves().iter().any(|&mv| mates_by_checks(&next.after(mv), checks - 1))
        })
}

#[cfg(test)]
mod tests {
    use chess_core::notation::uci;

    use super::{Position, Theme, suggests};

    #[test]
    fn each_rare_theme_has_its_own_sign() {
        let rare = [Theme::MateIn2, Theme::MateIn3, Theme::BackRankMate, Theme::Pin, Theme::Promotion];
        let signs = |fen: &str, text| {
            let position: Position = fen.parse().unwrap();
            let mv = uci::read(&position, text).unwrap();
            rare.into_iter().filter(|&theme| suggests(theme, &position, mv)).collect::<Vec<_>>()
        };
        assert_eq!(
            signs("2r3k1/5ppp/8/8/8/8/4Q3/4R1K1 w - -", "e2e8"),
            [Theme::MateIn2, Theme::BackRankMate]
        );
        assert_eq!(signs("4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - -", "f2f4"), [Theme::Pin]);
        assert_eq!(signs("4k3/8/8/8/8/p7/8/6K1 b - -", "a3a2"), [Theme::Promotion]);
        assert_eq!(signs("4k3/8/8/8/8/p7/8/6K1 b - -", "e8e7"), []);
    }
}
