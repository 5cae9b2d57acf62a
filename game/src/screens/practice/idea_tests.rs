//! Checks each explanation on the board, without the detectors that gave the puzzles their themes.

use assets::packs;
use chess_core::puzzle::{Puzzle, Theme};
use chess_core::rules::{Bitboard, Move, Position, Role, Square, attacks};

use super::puzzle::idea;

const IDEAS: [&str; 13] = [
    "puzzle-idea-mate-1",
    "puzzle-idea-mate-2",
    "puzzle-idea-mate-3",
    "puzzle-idea-back-rank",
    "puzzle-idea-fork",
    "puzzle-idea-pin",
    "puzzle-idea-skewer",
    "puzzle-idea-discovered",
    "puzzle-idea-hanging",
    "puzzle-idea-promotion",
    "puzzle-idea-sacrifice",
    "puzzle-idea-mate",
    "puzzle-idea-advantage",
];

/// One of the solver's moves, the positions around it, and the rest of the solution.
struct Turn<'a> {
    before: Position,
    mv: Move,
    after: Position,
    rest: &'a [Move],
}

fn turns(puzzle: &Puzzle) -> Vec<Turn<'_>> {
    let mut position = puzzle.position().clone();
    let mut all = Vec::new();
    for (ply, &mv) in puzzle.solution().iter().enumerate() {
        let (before, rest) = (position.clone(), &puzzle.solution()[ply + 1..]);
        position.play(mv);
        all.push(Turn { before, mv, after: position.clone(), rest });
    }
    all.into_iter().step_by(2).collect()
}

/// The enemy men that the one on `from` attacks, with `lifted` off the board.
fn victims(position: &Position, from: Square, lifted: Bitboard) -> Bitboard {
    let piece = position.piece_at(from).unwrap();
    attacks::of(piece, from, position.occupied() & !lifted) & position.by_color(!piece.color)
}

/// The solver's attacks on one man with another behind it, as the squares of those two.
fn lined_up(position: &Position) -> Vec<(Square, Square)> {
    let mut pairs = Vec::new();
    for from in position.by_color(!position.turn()) {
        let direct = victims(position, from, Bitboard::EMPTY);
        for front in direct {
            pairs.extend(
                (victims(position, from, front.into()) & !direct).into_iter().map(|back| (front, back)),
            );
        }
    }
    pairs
}

fn can_force_mate(position: &Position, moves: usize) -> bool {
    moves > 0 && position.legal_moves().into_iter().any(|mv| is_lost(&position.after(mv), moves - 1))
}

fn is_lost(position: &Position, moves: usize) -> bool {
    position.is_checkmate()
        || (moves > 0
            && !position.is_stalemate()
            && position.legal_moves().into_iter().all(|mv| can_force_mate(&position.after(mv), moves)))
}

/// The theme that a sentence speaks of, and whether the board bears it out.
fn check(sentence: &str, turns: &[Turn]) -> (Theme, bool) {
    let (first, end) = (&turns[0], &turns[turns.len() - 1].after);
    let any = |test: &dyn Fn(&Turn) -> bool| turns.iter().any(test);
    let mates_in = |moves| end.is_checkmate() && turns.len() == moves && is_lost(&first.after, moves - 1);
    let worth = |position: &Position, square| match position.role_at(square).unwrap() {
        Role::King => i32::MAX,
        role => role.points(),
    };
    let is = |id: &&str| assets::messages::named(id).unwrap().eq_ignore_ascii_case(sentence);
    match IDEAS.into_iter().find(is).unwrap_or(sentence) {
        "puzzle-idea-mate-1" => (Theme::MateIn1, mates_in(1)),
        "puzzle-idea-mate-2" => (Theme::MateIn2, mates_in(2)),
        "puzzle-idea-mate-3" => (Theme::MateIn3, mates_in(3)),
        "puzzle-idea-back-rank" => {
            let (king, home) = (end.king(end.turn()), [0, 7][end.turn().index()]);
            let home: Bitboard = Square::ALL.into_iter().filter(|square| square.rank() == home).collect();
            let gaps = attacks::king(king) & !home & !end.by_color(end.turn());
            (Theme::BackRankMate, end.is_checkmate() && home.contains(king) && gaps.is_empty())
        }
        "puzzle-idea-fork" => {
            (Theme::Fork, any(&|turn| victims(&turn.after, turn.mv.to(), Bitboard::EMPTY).len() >= 2))
        }
        "puzzle-idea-pin" => (
            Theme::Pin,
            any(&|Turn { after, .. }| {
                lined_up(after).into_iter().any(|(front, back)| worth(after, back) > worth(after, front))
            }),
        ),
        "puzzle-idea-skewer" => (
            Theme::Skewer,
            any(
                &|turn| matches!(turn.rest, [flight, take, ..] if lined_up(&turn.after).contains(&(flight.from(), take.to()))),
            ),
        ),
        "puzzle-idea-discovered" => (
            Theme::DiscoveredAttack,
            any(&|Turn { before, after, .. }| {
                let unmoved = before.by_color(before.turn()) & after.by_color(before.turn());
                unmoved.into_iter().any(|from| {
                    (victims(after, from, Bitboard::EMPTY) & !victims(before, from, Bitboard::EMPTY)).any()
                })
            }),
        ),
        "puzzle-idea-hanging" => {
            let guards = first.before.attackers(first.mv.to(), first.after.turn());
            (Theme::HangingPiece, first.mv.is_capture() && guards.is_empty())
        }
        "puzzle-idea-promotion" => (Theme::Promotion, any(&|turn| turn.mv.promotion().is_some())),
        "puzzle-idea-sacrifice" => {
            (Theme::Sacrifice, any(&|turn| turn.rest.first().is_some_and(|reply| reply.is_capture())))
        }
        "puzzle-idea-mate" => (Theme::Advantage, mates_in(turns.len())),
        "puzzle-idea-advantage" => (Theme::Advantage, !end.is_checkmate()),
        other => panic!("nothing checks `{other}`"),
    }
}

#[test]
fn every_puzzle_is_explained_truly_and_by_the_theme_that_was_chosen() {
    let (mut back_rank_mates, mut faults) = (0, Vec::new());
    for line in packs::puzzles() {
        let puzzle: Puzzle = line.parse().unwrap();
        let (themes, turns) = (puzzle.themes(), turns(&puzzle));
        if themes == [Theme::Defence] {
            continue;
        }
        assert_eq!(Theme::of(puzzle.position(), puzzle.solution()), themes, "{line}");
        for chosen in themes.iter().copied().map(Some).chain([None]) {
            let sentence = idea(puzzle.position(), puzzle.solution(), chosen);
            let (theme, is_true) = check(&sentence, &turns);
            // A mate in four or more has no theme of its own.
            let is_apt = themes.contains(&theme) || sentence == assets::tr!("puzzle-idea-mate");
            faults.extend((!is_true || !is_apt).then(|| format!("{line}: {sentence}")));
            assert!(chosen.is_none_or(|chosen| chosen == theme || chosen.is_phase()), "{line}: {sentence}");
            back_rank_mates += usize::from(chosen.is_none() && theme == Theme::BackRankMate);
        }
    }
    assert!(faults.is_empty() && back_rank_mates > 1000, "{}", faults.join("\n"));
}
