use super::*;
use crate::engine::Engine;
use crate::notation::san;

const TWO_ROOKS: &str = "6k1/5ppp/8/8/8/8/8/RR4K1 w - -";

fn read(board: &str, goal: &str, answers: &str) -> Exercise {
    Exercise::read(Data { goal, board, answers, ..Data::default() }).unwrap()
}

fn play(exercise: &mut Exercise, text: &str) -> Answer {
    exercise.attempt(Try::Move(san::read(exercise.game().unwrap().position(), text).unwrap()))
}

fn ruling(fen: &str, text: &str, target: Target, moves_left: u8) -> Ruling {
    let mut game = Game::new(fen.parse().unwrap());
    game.play(san::read(game.position(), text).unwrap()).unwrap();
    rule(&mut Engine::default(), &game, target, moves_left)
}

#[test]
fn any_of_the_lines_is_answered_move_by_move_and_any_mate_ends_it() {
    let mut exercise = read(TWO_ROOKS, "best", "Ra7 Kh8 Ra8# | Rb7 Kh8 Rb8#");
    assert_eq!(
        ["Ra2", "Rb7", "Ra8#"].map(|text| play(&mut exercise, text)),
        [Answer::Wrong(Miss::Weaker), Answer::Right, Answer::Solved]
    );
    assert_eq!(exercise.solution(), None);
}

#[test]
fn a_move_that_breaks_the_rule_is_told_from_one_that_keeps_it_and_loses() {
    let mut exercise = read("4k3/8/8/8/8/8/3R4/6K1 w - -", "do check", "Re2+");
    let answers = ["Rd3", "Rd8+", "Re2+"].map(|text| play(&mut exercise, text));
    assert_eq!(answers, [Answer::Wrong(Miss::Unmet), Answer::Wrong(Miss::Weaker), Answer::Solved]);
}

#[test]
fn a_failed_mate_says_how_it_fails() {
    let mut exercise = read("7k/8/5K2/8/8/8/8/6Q1 w - -", "mate 1", "Qg7#");
    assert_eq!(
        ["Qg6", "Qg2"].map(|text| play(&mut exercise, text)),
        [Miss::Stalemate, Miss::NoCheck].map(Answer::Wrong)
    );
    assert!(matches!(play(&mut exercise, "Qg8+"), Answer::Wrong(Miss::Escapes(reply)) if reply.is_capture()));
}

#[test]
fn a_move_that_may_be_as_good_as_the_best_is_left_to_the_engine() {
    let position: Position = TWO_ROOKS.parse().unwrap();
    let mut exercise = Exercise::new(position.clone(), Goal::Improve(san::read(&position, "Ra8").unwrap()));
    assert_eq!(["Ra2", "Rb8"].map(|text| play(&mut exercise, text)), [Answer::Unsure, Answer::Solved]);
}

#[test]
fn without_kings_a_man_must_keep_safe_and_make_haste() {
    use Square::*;
    let mut king = read("8/8/8/8/4p3/8/4K3/8", "collect 2", "");
    let answers = [(E2, D3), (E2, E1), (E2, E3), (E3, E4)].map(|step| king.attempt(Try::Step(step)));
    assert_eq!(
        answers,
        [Answer::Wrong(Miss::Barred), Answer::Wrong(Miss::TooSlow(None)), Answer::Right, Answer::Solved]
    );
    let mut rook = read("8/8/4p3/3p4/8/8/8/3R4", "collect 5", "");
    assert_eq!(rook.attempt(Try::Step((D1, D5))), Answer::Wrong(Miss::Taken((E6, D5))));
    let mut race = read("8/8/8/1P6/4p3/6P1/8/8", "race 4", "");
    assert_eq!(race.attempt(Try::Step((G3, G4))), Answer::Wrong(Miss::TooSlow(Some((E4, E3)))));
    assert_eq!((race.attempt(Try::Step((B5, B6))), race.steps()), (Answer::Right, &[(B5, B6), (E4, E3)][..]));
}

#[test]
fn a_play_out_ends_on_each_kind_of_slip() {
    for (fen, text, target, moves_left, slip) in [
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6", Target::Mate, 5, Some(Slip::Stalemate)),
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg8+", Target::Mate, 5, Some(Slip::Taken)),
        ("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg2", Target::Mate, 0, Some(Slip::OutOfMoves)),
        ("8/4k3/8/8/4K3/4P3/8/8 w - -", "Kd4", Target::Promote, 9, Some(Slip::Drawn)),
        ("8/4k3/8/8/4K3/4P3/8/8 w - -", "Ke5", Target::Promote, 9, None),
        ("8/8/8/8/4k3/4p3/4K3/8 w - -", "Kd1", Target::Hold, 9, Some(Slip::Loses)),
        ("8/8/8/8/4k3/4p3/4K3/8 w - -", "Ke1", Target::Hold, 9, None),
    ] {
        assert_eq!(ruling(fen, text, target, moves_left).slip, slip, "{text} in {fen}");
    }
    let promoted = |text| ruling("8/2P1k3/8/8/8/8/8/4K3 w - -", text, Target::Promote, 0);
    assert_eq!(
        (promoted("c8=Q"), promoted("c8=B").slip),
        (Ruling { reply: None, slip: None }, Some(Slip::Drawn))
    );
}

#[test]
fn the_hints_mate_from_random_starts_and_mostly_name_their_step() {
    let (mut engine, mut named, mut all) = (Engine::default(), 0, 0);
    for (seed, board) in (0..40).zip(["8/8/8/4k3/8/8/8/3QK3 w - -", "8/8/8/4k3/8/8/8/R3K3 w - -"].repeat(20))
    {
        let mut exercise = read(board, "play mate 30", "").scattered(seed);
        while let (Some(mut game), Some(left)) =
            (exercise.game().filter(|game| game.outcome().is_none()), exercise.moves_left())
        {
            let (mv, method) = advise(&mut engine, &game, left).unwrap();
            game.play(mv).unwrap();
            let ruling = rule(&mut engine, &game, Target::Mate, left - 1);
            assert_eq!(ruling.slip, None, "{}", game.position());
            exercise.accept(mv, ruling.reply);
            (named, all) = (named + usize::from(method.is_some()), all + 1);
        }
    }
    assert!(named * 10 >= all * 9, "{named} of {all}");
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let refusal =
        |board, goal, answers| Exercise::read(Data { goal, board, answers, ..Data::default() }).unwrap_err();
    assert_eq!(refusal("8/8/4p3/4K3", "collect 2", ""), ReadError::Bare);
    assert_eq!(refusal(TWO_ROOKS, "collect 2", ""), ReadError::Goal);
    assert_eq!(refusal(TWO_ROOKS, "win", "Kh8"), ReadError::Move("Kh8".into()));
    assert_eq!(refusal(TWO_ROOKS, "win", "Ra7 Kh8"), ReadError::Answers);
    assert_eq!(refusal(TWO_ROOKS, "judge safe Ra7", "maybe"), ReadError::Answers);
}
