use super::{level, squares};
use crate::ride::{Level, LevelError, Refusal, Ride, RouteError, Status};
use crate::rules::Square;

/// Checks points and moves left after each move, and returns the score.
fn ride(placement: &str, target: &str, steps: &[(&str, u32, u32)]) -> u32 {
    let mut ride = Ride::new(level(placement, target));
    for &(square, points, moves_left) in steps {
        ride.play(square.parse().unwrap()).unwrap();
        assert_eq!((ride.points(), ride.moves_left()), (points, moves_left), "on {square}");
    }
    let Status::Arrived(score) = ride.status() else { panic!("the route did not arrive") };
    score
}

#[test]
fn no_captures_score_nothing() {
    assert_eq!(ride("8/7p/8/8/8/8/8/N7", "d4", &[("b3", 0, 9), ("d4", 0, 8)]), 0);
}

#[test]
fn a_blocked_rook_does_not_attack() {
    assert_eq!(ride("1r6/8/1p6/8/8/1b6/8/N7", "d4", &[("b3", 3, 11), ("d4", 3, 10)]), 30);
}

#[test]
fn a_streak_adds_its_length_and_a_clean_board_doubles() {
    assert_eq!(ride("8/8/8/2r5/8/1r6/8/N7", "e6", &[("b3", 5, 11), ("c5", 12, 11), ("e6", 12, 10)]), 240);
}

#[test]
fn two_attackers_cost_one_point() {
    assert_eq!(ride("2r2b2/8/8/8/8/1q6/8/N7", "e6", &[("b3", 9, 11), ("c5", 8, 10), ("e6", 8, 9)]), 72);
}

#[test]
fn pawns_attack_toward_rank_one_and_a_quiet_move_ends_the_streak() {
    let steps = [("b3", 1, 12), ("c5", 4, 12), ("e6", 7, 12), ("d8", 7, 11), ("f7", 8, 11), ("h8", 8, 10)];
    assert_eq!(ride("8/5p2/4p3/2p5/8/1p6/8/N7", "h8", &steps), 160);
}

#[test]
fn the_penalty_applies_on_the_target_and_never_goes_below_zero() {
    assert_eq!(ride("3r4/8/8/8/8/1b6/8/N7", "d4", &[("b3", 3, 11), ("d4", 2, 10)]), 20);
    assert_eq!(ride("3r4/8/8/8/8/8/8/N7", "d4", &[("b3", 0, 9), ("d4", 0, 8)]), 0);
}

#[test]
fn arriving_on_the_last_move_passes_and_falling_short_does_not() {
    let dawdle = "b3 a1 b3 a1 b3 a1 b3 a1 b3 a1";
    let level = level("8/8/8/8/8/1p6/8/N7", "c2");
    assert_eq!(level.score(&squares(&format!("{dawdle} c2"))), Ok(0));

    let mut ride = Ride::new(level);
    for square in squares(dawdle) {
        ride.play(square).unwrap();
    }
    assert!(ride.can_arrive());
    ride.play(Square::B3).unwrap();
    assert_eq!(ride.status(), Status::OutOfMoves);
    assert!(!ride.can_arrive());
    assert_eq!(ride.play(Square::A1), Err(Refusal::OutOfMoves));
}

#[test]
fn captures_can_carry_the_knight_further_than_its_moves() {
    let mut ride = Ride::new(level("8/8/4p3/2p5/8/8/8/N7", "f8"));
    for square in squares("b3 a1 b3 a1 b3 a1 b3 a1 b3") {
        ride.play(square).unwrap();
    }
    assert!(ride.moves_to_target() > ride.moves_left() && ride.can_arrive());
    ride.play(Square::A1).unwrap();
    assert!(ride.status() == Status::Riding && !ride.can_arrive());
}

#[test]
fn an_illegal_route_names_the_move() {
    let level = level("8/7p/8/8/8/8/8/N7", "d4");
    let error = |route| level.score(&squares(route)).unwrap_err();
    assert_eq!(error("b3 b4").to_string(), "move 2, to b4: that is not a knight's move from b3");
    assert_eq!(error("b3 d4 f5"), RouteError::Refused(3, Square::F5, Refusal::Arrived));
    assert_eq!(error("b3"), RouteError::Unfinished(Square::B3));
}

#[test]
fn a_malformed_level_is_refused_with_its_reason() {
    let cases = [
        ("", LevelError::RankCount(1)),
        ("8/8/8/8/8/8/N7", LevelError::RankCount(7)),
        ("8/8/8/8/8/8/7/N7", LevelError::RankLength(2)),
        ("8/8/8/8/8/8/8/N7p", LevelError::RankLength(1)),
        ("k7/8/8/8/8/8/8/N7", LevelError::Character('k')),
        ("Q7/8/8/8/8/8/8/N7", LevelError::Character('Q')),
        ("8/8/8/8/8/8/8/8", LevelError::KnightCount(0)),
        ("8/8/8/8/8/8/8/NN6", LevelError::KnightCount(2)),
        ("p7/8/8/8/8/8/8/N7", LevelError::PawnOnEdge(Square::A8)),
        ("8/8/8/8/3r4/8/8/N7", LevelError::TargetOccupied(Square::D4)),
        ("8/8/8/8/3N4/8/8/8", LevelError::TargetOccupied(Square::D4)),
        ("r7/pppppppp/pppppppp/8/8/8/8/N7", LevelError::TooManyEnemies(17)),
    ];
    for (placement, error) in cases {
        assert_eq!(Level::new(placement, Square::D4), Err(error), "{placement}");
    }
}
