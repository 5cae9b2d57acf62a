use super::{game, read};
use crate::engine::{Engine, Search};
use crate::review::{Assessment, Eval, Label, assess, judge};
use crate::rules::Color;

#[test]
fn an_assessment_depends_on_neither_the_engines_past_nor_the_games_future() {
    let (short, long) = (game("", "e4 e5 Nf3 f6 Bc4"), game("", "e4 e5 Nf3 f6 Bc4 Ke7 d4"));
    let mut used = Engine::default();
    for ply in (0..=5).rev() {
        used.run(Search::game(&long).nodes(20_000));
        assert_eq!(assess(&mut used, &long, ply), assess(&mut Engine::default(), &short, ply), "{ply}");
    }
}

#[test]
fn a_finished_game_is_assessed_by_its_end() {
    let end = |fen, moves| assess(&mut Engine::default(), &game(fen, moves), usize::MAX).eval();
    assert_eq!(end("", "f3 e5 g4 Qh4"), Eval::Mate { winner: Color::Black, moves: 0 });
    assert_eq!(end("7k/8/8/8/8/8/8/KQ6 w - - 0 1", "Qb2 Kh7 Qb1 Kh8 Qb2 Kh7 Qb1 Kh8"), Eval::Centipawns(0));
}

#[test]
fn an_assessment_survives_a_save() {
    let game = game("8/P6k/8/8/8/8/P7/K7 w - - 0 1", "a3");
    let assessment = assess(&mut Engine::default(), &game, 1);
    let loaded: Assessment = assessment.to_string().parse().unwrap();
    assert!(loaded.is_current() && loaded == assessment);
    assert!(!loaded.alternative_line(game.start()).is_empty());
    for damaged in ["", ":", "12", "é:", "5:A", "5:AB.", "5:A!", "2/", "1/5:", "x/5:", "2/5:/", "2/5:/5:/5:"]
    {
        assert!(damaged.parse::<Assessment>().is_err(), "{damaged}");
    }
}

#[test]
fn the_first_versions_text_is_read_told_apart_and_still_judged() {
    let old: Assessment = "-42:w4.N3u".parse().unwrap();
    let promotion = game("8/P6k/8/8/8/8/P7/K7 w - - 0 1", "a8=N Kg6");
    assert!(!old.is_current() && old.to_string() == "-42:w4.N3u");
    assert_eq!(old.line(promotion.start()), promotion.moves());
    assert!(!"3/5:".parse::<Assessment>().unwrap().is_current());

    let (other, after) = (game("8/P6k/8/8/8/8/P7/K7 w - - 0 1", "a3"), "b2:".parse().unwrap());
    let judgement = judge(&other, 0, &old, &after);
    assert_eq!(
        (judgement.label, judgement.better.unwrap().mv),
        (Label::Blunder, read(other.start(), "a8=N"))
    );
    assert_eq!(judge(&promotion, 0, &old, &after).loss, 0.0, "the coach chose it too");
}
