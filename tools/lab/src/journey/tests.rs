//! Proves the Journey's content from its data, as far as that can be done without Stockfish.

use std::collections::{BTreeSet, HashSet};

use assets::journey::{CHAPTERS, Item, ShortGame, lessons, repertoires};
use assets::messages::{Language, named};
use chess_core::exercise::{Aim, Answer, Board, Exercise, Goal, Try};
use chess_core::human::Choices;
use chess_core::ride::Course;
use chess_core::rogue::Offer;
use chess_core::rules::{Color, Move, Piece, Position, Role, Square};

use super::solve::{play_out, solved};
use super::{every_item, facts, place};

fn exercises() -> impl Iterator<Item = (Item, Exercise)> {
    every_item()
        .into_iter()
        .map(|item| (item, item.read().unwrap_or_else(|cause| panic!("{}: {cause}", place(&item)))))
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn there_is_enough_of_each_kind_and_nothing_twice() {
    assert_eq!(CHAPTERS.len(), 12);
    assert!(
        CHAPTERS.iter().all(|chapter| (8..=12).contains(&chapter.lessons.len()) && chapter.test().len() == 8)
    );
    assert_none(
        lessons()
            .filter(|lesson| !(5..=8).contains(&lesson.items().len()))
            .map(|lesson| lesson.id.to_owned()),
    );
    assert_eq!(lessons().map(|lesson| lesson.id).collect::<HashSet<_>>().len(), lessons().count());
    let kinds = |first: usize| -> Vec<_> {
        CHAPTERS[first..]
            .iter()
            .flat_map(super::taught)
            .map(|item| item.read().unwrap().goal().kind())
            .collect()
    };
    assert!(lessons().count() >= 110 && kinds(0).len() >= 700);
    assert_eq!(kinds(0).into_iter().collect::<HashSet<_>>().len(), 6);
    assert!(kinds(2).into_iter().filter(|&kind| kind == "defend").count() * 4 >= kinds(2).len());
    let mut seen = HashSet::new();
    let is_repeat = |item: &Item| !seen.insert((item.data.goal, item.data.board, item.data.opening));
    assert_none(CHAPTERS.iter().flat_map(super::taught).filter(is_repeat).map(|item| place(&item)));
}

#[test]
fn every_exercise_is_solved_from_its_data() {
    assert_none(
        exercises()
            .filter_map(|(item, exercise)| Some(format!("{}: {}", place(&item), solved(exercise).err()?))),
    );
}

#[test]
fn a_plausible_wrong_try_fails_every_exercise() {
    assert_none(
        exercises().filter(|(_, exercise)| !can_go_wrong(exercise.clone())).map(|(item, _)| place(&item)),
    );
}

/// With the move that a weak player likes best, of those that the data does not name.
fn can_go_wrong(mut exercise: Exercise) -> bool {
    let attempt = match (exercise.goal().clone(), exercise.board().clone(), exercise.game()) {
        (Goal::PlayOut(..), ..) => {
            let away = |position: &Position, mv: Move| {
                (mv.role() == Role::King, mv.to().distance(position.king(!position.turn())))
            };
            let slip = play_out(&mut exercise, |game, _| {
                game.position().legal_moves().into_iter().max_by_key(|&mv| away(game.position(), mv))
            });
            return slip.unwrap().is_some();
        }
        (Goal::Lines(.., lines), _, Some(game)) => {
            let others = Choices::of(&game, 0, 800)
                .0
                .into_iter()
                .filter(|choice| lines.iter().all(|line| line[0] != choice.mv));
            others.max_by_key(|choice| choice.liking).map(|choice| Try::Move(choice.mv))
        }
        (Goal::Tap(wanted), ..) => {
            let is_near_miss = |square: &Square| {
                !wanted.contains(*square) && wanted.into_iter().any(|right| right.distance(*square) == 1)
            };
            Square::ALL.into_iter().find(is_near_miss).map(Try::Tap)
        }
        (Goal::Judge(quiz), ..) => Some(Try::Choose((quiz.right + 1) % quiz.options.len())),
        (_, Board::Bare(bare), _) => {
            let mut answers = bare.steps(Color::White).map(|step| (exercise.clone(), step));
            return answers.any(|(mut next, step)| match next.attempt(Try::Step(step)) {
                Answer::Right => can_go_wrong(next),
                answer => answer != Answer::Solved,
            });
        }
        _ => None,
    };
    attempt.is_some_and(|attempt| {
        exercise.allows(attempt) && matches!(exercise.attempt(attempt), Answer::Wrong(_))
    })
}

#[test]
fn the_board_gives_the_same_squares_and_answers_as_the_data() {
    let is_right = |item: &Item, exercise: &Exercise| {
        let query = item.data.goal.split(' ').nth(1).unwrap_or_default();
        match (exercise.goal(), exercise.board()) {
            (Goal::Tap(wanted), _) if query == "named" => {
                wanted.into_iter().all(|square| item.guidance().unwrap().contains(&square.to_string()))
            }
            (Goal::Tap(wanted), Board::Bare(bare)) => {
                *wanted == facts::on_bare(bare, query, item.subject().unwrap())
            }
            (Goal::Tap(wanted), Board::Chess(position)) => {
                *wanted == facts::on_board(position, query, item.subject())
            }
            (Goal::Judge(quiz), Board::Chess(position)) => {
                facts::answer(position, quiz).is_none_or(|answer| answer == quiz.options[quiz.right])
            }
            (Goal::Lines(Aim::Mate(moves), ..), _) => {
                let game = solved(exercise.clone()).unwrap().game().unwrap();
                game.position().is_checkmate() && game.moves().len() == 2 * usize::from(*moves) - 1
            }
            _ => true,
        }
    };
    assert_none(
        exercises().filter(|(item, exercise)| !is_right(item, exercise)).map(|(item, _)| place(&item)),
    );
}

/// Each "knight on f3" of a text.
fn mentions(text: &str) -> Vec<(Role, Square)> {
    let words: Vec<String> =
        text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase).collect();
    let role = |word: &str| Role::ALL.into_iter().find(|role| role.to_string() == word);
    words
        .windows(3)
        .filter(|three| three[1] == "on")
        .filter_map(|three| role(&three[0]).zip(three[2].parse().ok()))
        .collect()
}

#[test]
fn a_piece_that_the_words_put_on_a_square_is_there() {
    // These speak of a piece that is absent, or that an earlier move took.
    const ABSENT: [&str; 3] = ["weak-f7 4", "f-pawn-trap 1", "bait 2"];
    let piece_at = |board: &Board, square| match board {
        Board::Chess(position) => position.piece_at(square),
        Board::Bare(bare) => bare.piece_at(square),
    };
    let faults = exercises().filter(|(item, _)| !ABSENT.contains(&place(item).as_str())).flat_map(
        |(item, exercise)| {
            let is_missing = |&(role, square): &(Role, Square)| {
                piece_at(exercise.board(), square).is_none_or(|piece: Piece| piece.role != role)
            };
            let missing: Vec<_> =
                mentions(&item.guidance().unwrap_or_default()).into_iter().filter(is_missing).collect();
            missing.into_iter().map(move |(role, square)| format!("{}: no {role} on {square}", place(&item)))
        },
    );
    assert_none(faults);
}

#[test]
fn every_exercise_has_its_words_and_every_message_its_use() {
    let mut used = BTreeSet::new();
    for (item, exercise) in exercises() {
        let options = if let Goal::Judge(quiz) = exercise.goal() { quiz.options } else { &[] };
        let needed = options
            .iter()
            .flat_map(|option| [format!("-{option}"), format!("-{option}-why")])
            .chain([String::new()]);
        needed.for_each(|suffix| assert!(item.asks(&suffix).is_some(), "ask-{}{suffix}", item.ask()));
        assert!(item.marks().all(|mark| mark.is_some()), "{}", place(&item));
        used.extend([format!("ask-{}", item.ask()), format!("lesson-{}-{}", item.owner, item.number)]);
    }
    for lesson in lessons() {
        let idea = lesson.items()[0].guidance().unwrap_or_else(|| panic!("{} has no idea", lesson.id));
        assert!(idea.split_inclusive(['.', '?', '!']).count() <= 3, "{idea}");
        assert!(!lesson.tip().is_empty(), "{} has no tip", lesson.id);
        used.extend([format!("lesson-{}", lesson.id), format!("lesson-{}-tip", lesson.id)]);
    }
    let is_used = |id: &str| {
        used.contains(id)
            || used.iter().any(|own| {
                own.matches('-').count() > usize::from(own.starts_with('l'))
                    && id.starts_with(&format!("{own}-"))
            })
    };
    let ids = Language::English.messages().into_iter().map(|(id, _)| id).filter(|id| {
        id.starts_with("ask-") || id.ends_with("-done") && id.starts_with("lesson-") && *id != "lesson-done"
    });
    assert_none(ids.filter(|id| !is_used(id) || named(id).is_none()).map(str::to_owned));
}

#[test]
fn each_short_game_can_be_won_at_its_par() {
    for chapter in CHAPTERS {
        assert!(chapter.host().is_character());
        match chapter.game {
            ShortGame::Ride(text) => {
                let course: Course = text.parse().unwrap();
                assert_eq!(course.par(), Course::solve(*course.level()).par(), "{}", chapter.id);
            }
            ShortGame::Rogue(text) => {
                let offer: Offer = text.parse().unwrap();
                assert_eq!(offer.board().solve().unwrap().len() as u32, offer.par(), "{}", chapter.id);
            }
        }
    }
}

#[test]
fn every_move_of_a_repertoire_has_a_reason_that_fits_the_board() {
    assert_eq!(
        repertoires()
            .iter()
            .map(|own| own.against().map(|mv| mv.to().to_string()).unwrap_or_default())
            .collect::<Vec<_>>(),
        ["", "", "e4", "e4", "d4"]
    );
    for (repertoire, line) in
        repertoires().iter().flat_map(|own| own.lines.iter().map(move |line| (own, line)))
    {
        let mut position = Position::default();
        for &mv in line {
            let next = position.after(mv);
            if position.turn() == repertoire.side {
                let reason = repertoire
                    .reason(&position)
                    .unwrap_or_else(|| panic!("{mv} in {position} has no reason"));
                let is_there =
                    |(role, square)| [&position, &next].iter().any(|at| at.role_at(square) == Some(role));
                assert!(mentions(&reason).into_iter().all(is_there), "{reason} {position}");
            }
            position = next;
        }
        assert_ne!(position.turn(), repertoire.side, "{line:?} must end on the player's move");
    }
}
