use super::{battle, cell, foes, names, step};
use crate::rogue::{Battle, Event, Intent, Plan};

/// An 8×8 board on which the pawn has just stepped from c2 to c3, and the foes have replied.
fn after_c3(pieces: &[(char, &str)], tactics: &str) -> Battle {
    let mut rows = [['.'; 8]; 8];
    for &(letter, square) in [('P', "c2"), ('K', "a7"), ('G', "b8")].iter().chain(pieces) {
        rows[7 - usize::from(cell(square).rank())][usize::from(cell(square).file())] = letter;
    }
    let mut battle = battle(&format!("{} {tactics}", rows.map(String::from_iter).join("/")), &[]);
    step(&mut battle, "c3");
    battle
}

fn number(plan: &Plan, square: &str) -> Option<u8> {
    plan.numbers.iter().find(|(numbered, _)| *numbered == cell(square)).map(|&(_, number)| number)
}

#[test]
fn a_knight_takes_a_square_further_as_the_crow_flies_but_nearer_in_moves() {
    // From c3, e5 is 2.8 squares away and f4 is 3.2.
    let battle = after_c3(&[('n', "g6")], "hunt");
    assert_eq!(foes(&battle), "f4");
    let plan = &battle.plans()[0];
    assert_eq!(["c3", "f4", "e5"].map(|square| number(plan, square)), [Some(0), Some(2), Some(4)]);
}

#[test]
fn a_knight_goes_around_obstacles() {
    assert_eq!(foes(&after_c3(&[('n', "g4")], "hunt")), "f2");
    let battle = after_c3(&[('n', "g4"), ('#', "e4"), ('#', "d1")], "hunt");
    let plan = &battle.plans()[0];
    assert_eq!(names(plan.path.clone()), "e3 d5 c3");
    assert_eq!((number(plan, "f2"), number(plan, "e4")), (Some(4), None));
}

#[test]
fn a_blocking_knight_takes_a_square_that_is_far_by_the_first_search() {
    let pieces = [('n', "f7"), ('#', "d6")];
    let hunting = after_c3(&pieces, "hunt");
    assert_eq!(foes(&hunting), "g5");
    assert_eq!(["g5", "e5"].map(|square| number(&hunting.plans()[0], square)), [Some(2), Some(4)]);

    let plan = &after_c3(&pieces, "block").plans()[0];
    assert_eq!((plan.intent, names(plan.path.clone())), (Intent::Block, "e5 d3".into()));
}

#[test]
fn blocking_ties_go_to_the_square_nearer_the_pawn() {
    // From f7, both d6 and e5 attack c4.
    assert_eq!(foes(&after_c3(&[('n', "f7")], "block")), "d6");
}

#[test]
fn a_blocker_leaves_alone_what_another_foe_attacks() {
    // The rook attacks c4, which is all that the knight would gain on d6.
    let pieces = [('n', "f7"), ('r', "a4")];
    assert_eq!(after_c3(&pieces, "block").foes().next().unwrap().cell, cell("e5"));
}

#[test]
fn a_foe_within_two_moves_hunts() {
    let plan = &after_c3(&[('r', "f6")], "block").plans()[0];
    assert_eq!((plan.intent, names(plan.path.clone())), (Intent::Hunt, "f3 c3".into()));
}

#[test]
fn a_foe_with_no_path_stays() {
    let other_colour = after_c3(&[('b', "g6")], "hunt");
    assert_eq!(names(other_colour.plans()[0].path.clone()), "g6");
    let walled_in = after_c3(&[('r', "h8"), ('#', "f8"), ('#', "g7"), ('#', "h7")], "block");
    assert_eq!(foes(&walled_in), "h8");
}

#[test]
fn an_elite_keeps_off_squares_where_it_could_be_captured() {
    assert_eq!(foes(&after_c3(&[('n', "f1")], "block")), "d2");
    assert_eq!(foes(&after_c3(&[('N', "f1")], "block")), "e3");
    let no_other_square = [('N', "f1"), ('#', "e3"), ('#', "g3"), ('#', "h2")];
    assert_eq!(foes(&after_c3(&no_other_square, "block")), "d2");
}

#[test]
fn a_knight_on_the_pawns_colour_rears_once() {
    let mut battle = battle("G..n../....../....../K...../....../...P.. hunt", &[]);
    assert!(matches!(step(&mut battle, "d2")[..], [Event::Moved(_), Event::Reared(_)]));
    assert!(matches!(step(&mut battle, "e2")[..], [Event::Moved(_), Event::FoeMoved(..)]));
}
