use super::{Answer, Board, Exercise, Goal, ReadError};
use crate::notation::uci;
use crate::rules::Square;

const TWO_ROOKS: &str = "6k1/5ppp/8/8/8/8/8/RR4K1 w - -";

fn play(exercise: &mut Exercise, text: &str) -> Answer {
    let Board::Chess(position) = exercise.board() else { panic!("it has a lone piece") };
    exercise.play(uci::read(position, text).unwrap())
}

#[test]
fn a_line_is_answered_move_by_move_and_any_mate_ends_it() {
    let mut exercise = Exercise::read(TWO_ROOKS, None, "line a1a7 g8h8 a7a8").unwrap();
    assert_eq!(play(&mut exercise, "a1a2"), Answer::Wrong);
    assert!(matches!(play(&mut exercise, "a1a7"), Answer::Right(Some(reply)) if reply.to() == Square::H8));
    assert_eq!((play(&mut exercise, "b1b8"), exercise.hint()), (Answer::Solved, None));
}

#[test]
fn each_kind_of_move_takes_its_own_and_refuses_another() {
    let board = "r3k3/1P6/8/3pP3/8/8/7P/R3K2R w KQ d6";
    for (goal, right, wrong) in [
        ("double-step", "h2h4", "e1g1"),
        ("capture", "a1a8", "b7b8q"),
        ("check", "b7b8q", "h2h3"),
        ("castle", "e1c1", "e1f1"),
        ("castle-short", "e1g1", "e1c1"),
        ("castle-long", "e1c1", "e1g1"),
        ("en-passant", "e5d6", "a1a8"),
        ("promote", "b7b8n", "e5e6"),
    ] {
        let mut exercise = Exercise::read(board, None, goal).unwrap();
        assert_eq!(
            [wrong, right].map(|text| play(&mut exercise, text)),
            [Answer::Wrong, Answer::Solved],
            "{goal}"
        );
    }
}

#[test]
fn a_move_that_may_be_as_good_as_the_best_is_left_to_the_engine() {
    let position = TWO_ROOKS.parse().unwrap();
    let mut exercise =
        Exercise::new(TWO_ROOKS.parse().unwrap(), Goal::Improve(uci::read(&position, "a1a8").unwrap()));
    assert_eq!(["a1a2", "b1b8"].map(|text| play(&mut exercise, text)), [Answer::Unsure, Answer::Solved]);
}

#[test]
fn a_lone_king_keeps_off_attacked_squares() {
    let mut exercise = Exercise::read("8/8/8/8/4p3/8/4K3/8", None, "collect").unwrap();
    let answers = [Square::E4, Square::D3, Square::E3, Square::E4].map(|to| exercise.step(to));
    assert_eq!(answers, [Answer::Wrong, Answer::Exposed, Answer::Right(None), Answer::Solved]);
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let refusal = |board, opening, goal| Exercise::read(board, opening, goal).unwrap_err();
    assert_eq!(refusal("8/8/8/3p4/4p3/8/4K3/8", None, "collect"), ReadError::Lone);
    assert_eq!(refusal("8/8/4p3/4K3", None, "collect"), ReadError::Lone);
    assert_eq!(refusal(TWO_ROOKS, Some("g8h8"), "mate"), ReadError::Opening);
    assert_eq!(refusal(TWO_ROOKS, None, "win"), ReadError::Goal);
    assert_eq!(refusal(TWO_ROOKS, None, "line a1a7 g8h8"), ReadError::Goal);
}
