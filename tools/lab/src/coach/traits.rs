//! What makes a puzzle hard, as numbers taken from its position and solution alone.

use chess_core::engine::exchange;
use chess_core::puzzle::Theme;
use chess_core::rules::{Color, Move, Position, Role};

/// Each trait's name and value, always in the same order.
pub fn of(position: &Position, solution: &[Move]) -> Vec<(&'static str, f64)> {
    let mut positions = vec![position.clone()];
    for &mv in solution {
        positions.push(positions[positions.len() - 1].after(mv));
    }
    let mut traits = shape(&positions, solution);
    traits.extend(first_move(position, solution[0]));
    traits.extend(whole_line(&positions, solution));
    // The count of pieces already says whether it is an endgame.
    let themes = Theme::of(position, solution);
    traits.extend(
        Theme::all()
            .filter(|&theme| theme != Theme::Endgame)
            .map(|theme| (theme.key(), flag(themes.contains(&theme)))),
    );
    traits
}

fn flag(is_so: bool) -> f64 {
    f64::from(u8::from(is_so))
}

fn log_count(count: usize) -> f64 {
    (count as f64).ln_1p()
}

fn balance(position: &Position, side: Color) -> f64 {
    f64::from(position.points(side) - position.points(!side))
}

fn shape(positions: &[Position], solution: &[Move]) -> Vec<(&'static str, f64)> {
    let (start, end) = (&positions[0], &positions[solution.len()]);
    let (side, mates) = (start.turn(), end.is_checkmate());
    let gain = if mates { 0.0 } else { balance(end, side) - balance(start, side) };
    vec![
        ("base", 1.0),
        ("length", (solution.len() as f64).ln()),
        ("oneMove", flag(solution.len() == 1)),
        ("mate", flag(mates)),
        ("pieces", log_count(start.occupied().len())),
        ("queens", start.by_role(Role::Queen).len().min(2) as f64),
        ("balance", balance(start, side).clamp(-9.0, 9.0)),
        ("gain", gain.clamp(0.0, 9.0)),
        ("inCheck", flag(start.in_check())),
        ("pawnEnding", flag(start.occupied().len() == start.by_role(Role::Pawn).len() + 2)),
    ]
}

fn first_move(position: &Position, mv: Move) -> Vec<(&'static str, f64)> {
    let legal = position.legal_moves();
    let others = || legal.iter().copied().filter(|&other| other != mv);
    let checks = position.after(mv).in_check();
    vec![
        ("firstChecks", flag(checks)),
        ("firstCaptures", flag(mv.is_capture())),
        ("firstGivesUp", flag(exchange(position, mv) < 0)),
        ("firstByKnight", flag(mv.role() == Role::Knight)),
        ("firstByQueen", flag(mv.role() == Role::Queen)),
        ("firstByKing", flag(mv.role() == Role::King)),
        ("otherMoves", log_count(others().count())),
        ("otherChecks", log_count(others().filter(|&other| position.after(other).in_check()).count())),
        ("otherCaptures", log_count(others().filter(|other| other.is_capture()).count())),
    ]
}

fn whole_line(positions: &[Position], solution: &[Move]) -> Vec<(&'static str, f64)> {
    let count = |first: usize, test: &dyn Fn(&Position, Move) -> bool| {
        log_count(
            (first..solution.len()).step_by(2).filter(|&ply| test(&positions[ply], solution[ply])).count(),
        )
    };
    let retreats = |position: &Position, mv: Move| match position.turn() {
        Color::White => mv.to().rank() < mv.from().rank(),
        Color::Black => mv.to().rank() > mv.from().rank(),
    };
    let own_moves = || (0..solution.len()).step_by(2);
    let switches = own_moves().skip(1).filter(|&ply| solution[ply].from() != solution[ply - 2].to()).count();
    let recaptures = own_moves().skip(1).filter(|&ply| solution[ply].to() == solution[ply - 1].to()).count();
    let decoys = own_moves().map(|ply| log_count(rivals(&positions[ply], solution[ply])));
    let defences = (1..solution.len()).step_by(2).map(|ply| (positions[ply].legal_moves().len() as f64).ln());
    vec![
        ("quietMoves", count(0, &|position, mv| !mv.is_capture() && !position.after(mv).in_check())),
        ("checks", count(0, &|position, mv| position.after(mv).in_check())),
        ("offers", count(0, &|position, mv| exchange(position, mv) < 0)),
        ("retreats", count(0, &retreats)),
        ("pawnMoves", count(0, &|_, mv| mv.role() == Role::Pawn)),
        ("rookMoves", count(0, &|_, mv| mv.role() == Role::Rook)),
        ("queensTaken", count(0, &|_, mv| mv.captured() == Some(Role::Queen))),
        ("repliesThatCheck", count(1, &|position, mv| position.after(mv).in_check())),
        ("repliesThatTake", count(1, &|_, mv| mv.is_capture())),
        ("pieceSwitches", log_count(switches)),
        ("recaptures", log_count(recaptures)),
        ("decoys", decoys.sum()),
        ("defences", defences.sum::<f64>().ln_1p()),
    ]
}

/// How many other moves look at least as good at a glance.
fn rivals(position: &Position, mv: Move) -> usize {
    let appeal = |mv: Move| {
        let spoils = exchange(position, mv).clamp(-150, 900);
        spoils + if position.after(mv).in_check() { 250 } else { 0 } + if mv.is_capture() { 100 } else { 0 }
    };
    let own = appeal(mv);
    position.legal_moves().into_iter().filter(|&other| other != mv && appeal(other) >= own).count()
}
