use super::{given, judged, level, play, reviewed};
use crate::review::{Eval, Label, Praise, Report, accuracy};
use crate::rules::{Color, Game, Position};

fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 0.01, "{found} is not {wanted}");
}

#[test]
fn the_fixed_formulas_give_the_published_values() {
    assert_near(level(100).win_percent(Color::White), 59.10);
    assert_near(level(100).win_percent(Color::Black), 40.90);
    let mate = Eval::Mate { winner: Color::Black, moves: 3 };
    assert_eq!(mate.win_percent(Color::Black), level(-5000).win_percent(Color::Black));
    assert_near(mate.win_percent(Color::Black), 97.54);
    assert_near(accuracy::of_move(10.0), 64.58);
    assert_eq!(accuracy::of_move(95.0), 0.0);
    let labels = [4.99, 5.0, 10.0, 14.99, 15.0].map(Label::of);
    assert_eq!(labels, [Label::Good, Label::Inaccuracy, Label::Mistake, Label::Mistake, Label::Blunder]);
}

#[test]
fn game_accuracy_blends_the_harmonic_and_the_weighted_mean() {
    // Accuracies 100 and 64.58 with weights 0.5 and 5: harmonic 78.48, weighted 67.80.
    let found = accuracy::of_game(&[50.0, 50.0, 50.0, 40.0], [(0, 0.0), (2, 10.0)].into_iter());
    assert_near(found.unwrap(), 73.14);
    assert_eq!(Report::new(&Game::default(), &[level(0)]).accuracy(Color::White), None);
}

#[test]
fn mates_are_judged_apart() {
    let (mates, is_mated) =
        (Eval::Mate { winner: Color::White, moves: 3 }, Eval::Mate { winner: Color::Black, moves: 3 });
    let labels = [Label::Blunder, Label::Mistake, Label::Mistake, Label::Inaccuracy].map(Some);
    let margins = [700, 701, 999, 1000];
    assert_eq!(margins.map(|lead| Label::of_mates(mates, Eval::Centipawns(lead), Color::White)), labels);
    assert_eq!(margins.map(|lag| Label::of_mates(Eval::Centipawns(-lag), is_mated, Color::White)), labels);
    assert_eq!(Label::of_mates(mates, is_mated, Color::White), Some(Label::Blunder));
    assert_eq!(Label::of_mates(mates, Eval::Mate { winner: Color::White, moves: 9 }, Color::White), None);
    assert_eq!(Label::of_mates(is_mated, Eval::Mate { winner: Color::Black, moves: 1 }, Color::White), None);
}

#[test]
fn theory_is_no_fault_unless_it_is_a_mistake() {
    let verdict = |opening, after| {
        let judgement = given(&play(Position::default(), opening), (after, ""), (30, "e5"));
        (judgement.label, judgement.praise)
    };
    assert_eq!(verdict("e4 e6 d4 d5 Nc3", -40), (Label::Good, Some(Praise::Theory)));
    assert_eq!(verdict("d4 d5 e4 e6 Nc3", -40).0, Label::Good, "the same position, in another order");
    assert_eq!(verdict("e4 e6 d4 d5 a4", -40), (Label::Inaccuracy, None));
    assert_eq!(verdict("e4 e6 d4 d5 Nc3", -100), (Label::Mistake, None));
}

#[test]
fn main_line_openings_have_no_fault() {
    for opening in ["d4 Nf6 c4 g6 g3", "e4 e6 d4 d5 Nc3"] {
        let report = reviewed(&play(Position::default(), opening));
        assert!(report.judgements().iter().all(|judgement| judgement.is_praised()), "{opening}");
    }
}

#[test]
fn a_forced_move_loses_nothing() {
    let judgement = judged("R6k/6p1/7p/8/8/8/8/K7 b - - 0 1", "Kh7");
    assert_eq!((judgement.loss, judgement.praise), (0.0, Some(Praise::Forced)));
}
