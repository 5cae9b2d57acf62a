use super::{Assessment, Eval, Judgement, Label, Report, Schedule, accuracy, assess, judge};
use crate::notation::san;
use crate::rules::{Color, Game, Position};

fn play(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split(' ') {
        game.play(san::read(game.position(), text).unwrap()).unwrap();
    }
    game
}

fn judged(fen: &str, text: &str) -> Judgement {
    let game = play(fen.parse().unwrap(), text);
    judge(game.start(), game.moves()[0], &assess(&game, 0), &assess(&game, 1))
}

fn level(centipawns: i32) -> Assessment {
    Assessment::new(Eval::Centipawns(centipawns), &[])
}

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
fn each_reason_is_given_where_the_position_proves_it() {
    for (fen, text, reason) in [
        ("4r1k1/5pp1/7p/8/8/8/5PPP/3R2K1 w - - 0 1", "Rd7", "allows mate in 1"),
        ("6k1/5ppp/8/8/8/7P/r4PP1/3R2K1 w - - 0 1", "Kh2", "misses mate in 1"),
        ("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6", "gives stalemate"),
        ("2b3k1/5pp1/3p3p/8/8/5N1P/4PPP1/6K1 w - - 0 1", "Ne5", "hangs the knight on e5"),
        ("r5k1/5pp1/4p2p/3n4/8/4P2P/4BPP1/3R2K1 w - - 0 1", "Rxd5", "is a losing trade: a rook for a knight"),
        ("2r3k1/p4pp1/4b2p/8/8/P1N4P/5PP1/3R2K1 b - - 0 1", "a6", "misses winning the knight on c3"),
        ("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/1R3NK1 w - - 0 1", "Rc1", "allows a fork"),
        ("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/2R2NK1 b - - 0 1", "a6", "misses a fork"),
        ("r4k2/pp3pp1/1q5p/8/8/8/PPQ2PPP/4K2R w - - 0 1", "Qe4", "allows a pin"),
        ("8/1r6/8/7p/2k3p1/6P1/5PK1/R7 b - - 0 1", "Kb4", "allows a skewer"),
        ("3q2k1/pp3ppp/2r1b3/8/8/3B3P/PP3PP1/3R1QK1 b - - 0 1", "a6", "allows a discovered attack"),
    ] {
        let judgement = judged(fen, text);
        let found = judgement.reason.map(|reason| reason.to_string());
        assert_eq!(found.as_deref(), Some(reason), "{fen} {text}: {judgement:?}");
    }
}

#[test]
fn a_loss_that_no_line_explains_gets_no_reason() {
    let game = play(Position::default(), "a3");
    let judgement = judge(game.start(), game.moves()[0], &level(50), &level(-200));
    assert_eq!((judgement.label, judgement.reason), (Label::Blunder, None));
}

#[test]
fn a_pawn_is_blamed_only_for_a_blunder_whose_score_pays_for_it() {
    let game = play(Position::default(), "e4 d5 Nf3 dxe4 Ng1 Nf6");
    let reason = |centipawns| {
        let after = Assessment::new(Eval::Centipawns(centipawns), &game.moves()[3..]);
        let before = Assessment::new(Eval::Centipawns(100), &[]);
        judge(game.position_after(2), game.moves()[2], &before, &after)
            .reason
            .map(|reason| reason.to_string())
    };
    assert_eq!([-20, -60, -300].map(reason), [None, None, Some("hangs the pawn on e4".to_owned())]);
}

#[test]
fn the_coachs_own_move_always_solves() {
    let game = play(Position::default(), "e4");
    let before = Assessment::new(Eval::Centipawns(300), game.moves());
    assert!(judge(game.start(), game.moves()[0], &before, &level(-300)).solves());
}

#[test]
fn a_finished_game_is_assessed_by_its_end() {
    let mated = play(Position::default(), "f3 e5 g4 Qh4");
    assert_eq!(assess(&mated, 4).eval(), Eval::Mate { winner: Color::Black, moves: 0 });
    let repeated = play("7k/8/8/8/8/8/8/KQ6 w - - 0 1".parse().unwrap(), "Qb2 Kh7 Qb1 Kh8 Qb2 Kh7 Qb1 Kh8");
    assert_eq!(assess(&repeated, 8).eval(), Eval::Centipawns(0));
}

#[test]
fn an_assessment_survives_a_save() {
    let game = play("8/P6k/8/8/8/8/P7/K7 w - - 0 1".parse().unwrap(), "a8=N Kg6");
    let assessment = Assessment::new(Eval::Centipawns(-42), game.moves());
    assert_eq!(assessment.to_string(), "-42:w4.N3u");
    assert_eq!("-42:w4.N3u".parse::<Assessment>().unwrap().line(game.start()), game.moves());
    assert_eq!("b2:".parse::<Assessment>().unwrap().eval().mate_for(Color::Black), Some(2));
    for damaged in ["", ":", "12", "é:", "5:A", "5:AB.", "5:A!"] {
        assert!(damaged.parse::<Assessment>().is_err(), "{damaged}");
    }
}

#[test]
fn key_moments_are_the_largest_swings_and_drills_are_ones_own() {
    let game = play(Position::default(), "a3 a6 b3 b6 c3 c6 d3 d6");
    let report = Report::new(&game, &[0, -70, -70, -300, 300, 300, 430, -100, -100].map(level));
    assert_eq!(report.key_moments(None), [2, 3, 6]);
    assert_eq!(report.instructive(Color::White), [2, 6]);
    assert_eq!(report.instructive(Color::Black), [3]);
    assert_eq!(report.count(Color::White, Label::Inaccuracy), 1);
}

#[test]
fn a_drill_returns_after_1_3_7_and_21_days_and_each_stage_pays_once() {
    let mut drill = Schedule::new(100);
    assert!(!drill.pass(100), "it is not due yet");
    assert!(drill.pass(101) && drill.due == 104);
    drill.miss(104);
    assert!(!drill.pass(105) && drill.due == 108, "the first stage has paid already");
    assert!(drill.pass(108) && drill.due == 115);
    assert!(drill.pass(115) && drill.due == 136);
    assert!(drill.pass(136) && drill.is_learned() && !drill.is_due(999));
}

#[test]
fn a_drill_set_under_a_wrong_clock_is_at_most_a_day_late() {
    for (stage, wait) in (0..).zip([1, 3, 7, 21]) {
        let due_after = |days_ahead: u32| {
            let mut drill = Schedule { stage, best_stage: stage, due: 100 + days_ahead + wait };
            drill.follow_clock(100);
            drill.due
        };
        assert_eq!([0, 1, 2, 30, 365].map(due_after), [100 + wait, 101 + wait, 101, 101, 101]);
    }
}
