use super::{game, given, judged};
use crate::review::{Blow, Gain, Label, Praise, Purpose, Reason};
use crate::rules::{Role, Square};

#[test]
fn a_queen_given_away_in_a_lost_game_is_not_praised() {
    let judgement = judged("", "e4 d5 e5 f5 exf6 Nc6 fxg7 Be6 gxh8=N Qd7 Nf3 O-O-O Be2 Qd6 O-O Qxh2");
    let Some(Reason::LosingTrade { taken: Role::Pawn, reply }) = judgement.reason else {
        panic!("{judgement:?}")
    };
    assert!(!judgement.is_praised() && reply.captured() == Some(Role::Queen));
}

#[test]
fn a_missed_mate_is_named_although_it_loses_nothing() {
    let judgement = judged("7k/8/6K1/8/8/8/8/1Q6 w - - 0 1", "Qc2");
    assert_eq!((judgement.loss, judgement.label, judgement.praise), (0.0, Label::Good, None));
    assert!(matches!(judgement.reason, Some(Reason::Misses(blow)) if blow.gain.mate() == Some(1)));
    assert_eq!(judgement.better.unwrap().mv.to(), Square::B8);
}

#[test]
fn a_mate_that_could_be_put_off_is_named_and_one_that_could_not_is_no_fault() {
    let hurried = judged("6k1/5ppp/8/8/8/8/1Q6/RR4K1 b - - 0 1", "Kh8");
    assert!(!hurried.is_praised());
    assert!(
        matches!(hurried.reason.and_then(Reason::punishment), Some(Blow { gain, .. }) if gain.mate() == Some(1))
    );
    let doomed = judged("7k/p7/6K1/8/8/8/8/1R6 b - - 0 1", "a6");
    assert!(!doomed.is_praised() && !doomed.is_wrong(), "{doomed:?}");
}

#[test]
fn a_piece_dropped_in_a_won_game_is_not_praised() {
    let dropped = game("6k1/5pp1/3p3p/8/8/5N2/5PPP/RQ3RK1 w - - 0 1", "Ne5");
    let judgement = given(&dropped, (1700, "dxe5 Qb5"), (2000, "Qb5 g6"));
    assert_eq!((judgement.label, judgement.praise), (Label::Good, None));
    assert_eq!(judgement.reason.and_then(Reason::reply).map(|reply| reply.to()), Some(Square::E5));
}

#[test]
fn a_sacrifice_that_mates_is_praised() {
    let judgement = judged("4r2k/6pp/7N/3Q4/8/q7/5PPP/6K1 w - - 0 1", "Qg8");
    assert_eq!(judgement.purpose, Some(Purpose::Wins(Gain::Mate(2))), "{judgement:?}");
    assert!(matches!(judgement.praise, Some(Praise::Find | Praise::Best)));
}

#[test]
fn a_piece_left_loose_in_a_lost_game_earns_nothing_even_if_the_best_line_loses_it_too() {
    let ignored = game("8/p3R2n/2p4P/1p1k4/8/8/PPP2PP1/6K1 b - - 2 37", "b4");
    let judgement = given(&ignored, (1200, "Rxh7"), (1190, "c5 Rxh7"));
    assert!(!judgement.is_praised() && !judgement.is_wrong());
    assert_eq!(judgement.loose.map(|blow| blow.mv.to()), Some(Square::H7));
}
