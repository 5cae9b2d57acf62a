use super::{game, judged, placed};
use crate::engine::Engine;
use crate::review::{Attempt, Gain, Hint, Purpose, Tactic, Task, Threat, assess_for_hint, assess_for_threat};
use crate::rules::{Role, Square};

/// The task that `fault` sets after `lead`, and what it says to each try.
fn attempts<const N: usize>(fen: &str, lead: &str, fault: &str, tries: [&str; N]) -> (Task, [Attempt; N]) {
    let (position, fault) = (game(fen, lead).position().clone(), judged(fen, &format!("{lead} {fault}")));
    let (task, answer) = (Task::of(&fault), fault.better.map(|better| better.mv));
    (task, tries.map(|text| task.judge(&position, answer, &judged(fen, &format!("{lead} {text}")))))
}

#[test]
fn find_the_mate_is_solved_only_by_mating() {
    let lead = "e4 a6 Nf3 f5 Bc4 f4 O-O h5 d3 b6 Nc3 Nf6 Ne5 Ra7";
    assert_eq!(
        attempts("", lead, "Nc6", ["Bf7", "Qg4", "Bxf4"]),
        (Task::Mate(1), [Attempt::Solved, Attempt::Unmet, Attempt::Unmet])
    );
}

#[test]
fn a_mate_in_two_is_played_to_its_end() {
    let (task, [first, slow]) = attempts("4r2k/6pp/7N/3Q4/8/q7/5PPP/6K1 w - - 0 1", "", "h3", ["Qg8", "Nf7"]);
    assert_eq!((task, slow), (Task::Mate(2), Attempt::Unmet));
    assert!(matches!(first, Attempt::Continues(reply, Task::Mate(1)) if reply.to() == Square::G8));
}

#[test]
fn saving_a_piece_takes_any_move_that_saves_it_and_loses_nothing_else() {
    let fen = "r4bk1/5pp1/7p/8/1p6/2N4P/1P3PP1/3R2K1 w - - 0 1";
    let (task, found) = attempts(fen, "", "g3", ["Ne4", "Nd5", "Na4", "Kh2"]);
    assert_eq!(task, Task::Save(placed(Role::Knight, Square::C3)));
    assert_eq!(found, [Attempt::Solved, Attempt::Solved, Attempt::Unmet, Attempt::Unmet]);
}

#[test]
fn winning_material_is_not_met_by_a_safe_move() {
    let (task, found) =
        attempts("2r3k1/p4pp1/4b2p/8/8/P1N4P/5PP1/3R2K1 b - - 0 1", "", "a6", ["Rxc3", "Kf8"]);
    assert_eq!((task, found), (Task::WinMaterial(2), [Attempt::Solved, Attempt::Unmet]));
}

#[test]
fn stopping_mate_takes_any_sound_defence_but_not_a_costly_one() {
    let (task, found) = attempts("", "e4 e5 Qh5 Nc6 Bc4", "Nf6", ["g6", "Qe7", "a6", "Ke7"]);
    assert_eq!(
        (task, found),
        (Task::StopMate, [Attempt::Solved, Attempt::Solved, Attempt::Unmet, Attempt::Costly])
    );
}

#[test]
fn a_hint_knows_its_move_and_why() {
    let hint = |fen, moves| {
        Hint::new(&game(fen, moves), &assess_for_hint(&mut Engine::default(), &game(fen, moves)))
    };
    let fork = hint("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/2R2NK1 b - - 0 1", "").unwrap();
    let targets = [placed(Role::King, Square::G1), placed(Role::Rook, Square::C1)];
    assert_eq!(
        fork.purpose,
        Some(Purpose::Wins(Gain::Tactic(Tactic::Fork { by: placed(Role::Knight, Square::E2), targets })))
    );
    assert_eq!(hint("", "f3 e5 g4 Qh4"), None);
}

#[test]
fn the_threat_is_what_would_follow_a_pass() {
    let threat = |moves| {
        let position = game("", moves).position().clone();
        Threat::new(&position, &assess_for_threat(&mut Engine::default(), &position))
    };
    assert!(matches!(threat("e4 e5 Qh5 Nc6 Bc4"), Threat::Blow(blow) if blow.gain == Gain::Mate(1)));
    assert_eq!(threat("e4 d5 Bb5"), Threat::Check(Square::B5.into()));
    assert_eq!(threat("a3"), Threat::Nothing);
}
