use chess_core::engine::Engine;
use chess_core::notation::san;
use chess_core::review::{self, Attempt, Hint, Judgement, Report, Task, Threat};
use chess_core::rules::{Color, Game, Position, Square};

use super::{Ink, Mark, Note, Sentence, Voice};

const SCHOLAR: &str = "e4 e5 Qh5 Nc6 Bc4 Nf6";
const FORK: &str = "r5k1/p4pp1/7p/8/3n4/P6P/5PP1/1R3NK1 w - - 0 1";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(if fen.is_empty() { Position::default() } else { fen.parse().unwrap() });
    for text in moves.split_whitespace() {
        game.play(san::read(game.position(), text).unwrap()).unwrap();
    }
    game
}

fn report(game: &Game) -> Report {
    let mut engine = Engine::default();
    Report::new(
        game,
        &(0..=game.moves().len()).map(|ply| review::assess(&mut engine, game, ply)).collect::<Vec<_>>(),
    )
}

fn judged(fen: &str, moves: &str) -> Judgement {
    *report(&game(fen, moves)).judgements().last().unwrap()
}

fn told(fen: &str, moves: &str) -> Note {
    let judgement = judged(fen, moves);
    super::comment(&judgement, Voice::Player(judgement.mover))
}

fn ids(sentences: &[Sentence]) -> Vec<&'static str> {
    sentences.iter().map(|sentence| sentence.id).collect()
}

#[test]
fn a_blunder_gets_what_was_wrong_and_what_the_better_move_does() {
    let note = told("", SCHOLAR);
    assert_eq!((note.title.id, ids(&note.body)), ("coach-title-blunder", vec!["coach-trap-scholars-mate"]));
    assert_eq!(ids(&note.better), ["coach-better-was", "coach-it-stops-mate"]);
    assert!(note.body[0].marks.contains(&Mark::Move(Square::H5, Square::F7, Ink::Danger)));
    assert!(note.body[0].text.contains(&Square::F7.to_string()));
}

#[test]
fn the_marks_show_the_pieces_that_a_tactic_names() {
    let note = told(FORK, "Rc1");
    assert_eq!(ids(&note.body), ["coach-can-play", "coach-fork"]);
    assert_eq!(
        note.body[1].marks,
        [Square::G1, Square::C1].map(|target| Mark::Aim(Square::E2, target, Ink::Danger))
    );
}

#[test]
fn a_missed_chance_does_not_give_the_move_away() {
    let note = told(FORK, "Rc1 a6");
    assert!(ids(&note.body) == ["coach-missed-fork"] && note.body[0].marks.is_empty());
    assert_eq!(ids(&note.better), ["coach-better-was", "coach-fork"]);
}

#[test]
fn a_slip_in_a_decided_game_says_what_happened() {
    let queen = told("1nb1rrk1/2q2ppp/p1p5/8/8/7P/5PP1/1Q4K1 w - - 0 1", "Qxh7");
    assert_eq!(ids(&queen.body), ["coach-lost-already-drops", "coach-losing-trade"]);
    let mate = told("7k/8/6K1/8/8/8/8/1Q6 w - - 0 1", "Qc2");
    assert_eq!(
        (mate.title.id, ids(&mate.body)),
        ("coach-title-slip", vec!["coach-still-winning", "coach-missed-mate"])
    );
}

#[test]
fn with_no_reason_the_line_is_played_out() {
    let note = super::comment(&Judgement { reason: None, ..judged(FORK, "Rc1") }, Voice::Neutral);
    assert!(note.plays_out && note.body[0].id == "coach-line-wins");
}

#[test]
fn the_three_voices_tell_one_story_in_different_words() {
    let judgement = judged(FORK, "Rc1");
    let voices = [Voice::Player(Color::White), Voice::Player(Color::Black), Voice::Neutral];
    let [own, rivals, neutral] = voices.map(|voice| super::comment(&judgement, voice));
    assert!(ids(&own.body) == ids(&rivals.body) && ids(&own.body) == ids(&neutral.body));
    assert!(own.title != neutral.title && rivals.title == neutral.title);
    assert!(rivals.body[0] != neutral.body[0] && own.body[0] == neutral.body[0]);
    assert_eq!(
        [own, rivals].map(|note| note.footnote.unwrap().id),
        ["coach-chances-fell", "coach-chances-rose"]
    );
}

#[test]
fn a_retry_is_set_answered_and_shown() {
    let fault = judged("", SCHOLAR);
    assert_eq!(super::task(Task::of(&fault), Color::Black).id, "coach-task-stop-mate");
    assert_eq!(
        ids(&super::attempt(Task::StopMate, Attempt::Unmet, &fault)),
        ["coach-try-still-mate", "coach-trap-scholars-mate"]
    );
    assert_eq!(ids(&super::answer(fault.better.unwrap())), ["coach-answer", "coach-it-stops-mate"]);
}

#[test]
fn a_hint_shows_nothing_then_the_piece_then_the_move() {
    let game = game(FORK, "Rc1");
    let [look, piece, shown] =
        super::hint(Hint::new(&game, &review::assess_for_hint(&mut Engine::default(), &game)).unwrap());
    assert!(ids(&look) == ["coach-look-fork"] && look[0].marks.is_empty());
    assert_eq!(piece[0].marks, [Mark::Ring(Square::D4, Ink::Good)]);
    assert_eq!(ids(&shown), ["coach-hint-move", "coach-fork"]);
}

#[test]
fn a_threat_is_named_with_what_it_would_do() {
    let position = game("", "e4 e5 Qh5 Nc6 Bc4").position().clone();
    let threat = Threat::new(&position, &review::assess_for_threat(&mut Engine::default(), &position));
    assert_eq!(ids(&super::threat(threat, Color::Black, Voice::Neutral)), ["coach-threat", "coach-it-mates"]);
}

#[test]
fn a_review_ends_on_its_moments_and_one_takeaway() {
    let played = game("", "e4 e5 Nf3 Qh4 a3 a6 b3");
    let report = report(&played);
    let crowd = |index| review::Crowd::of(&played, index, &report.judgements()[index], 800);
    let moment = &report.key_moments(Some(Color::White), crowd)[0];
    assert_eq!(super::moment_title(&report.judgements()[moment.index]).id, "coach-moment-piece-missed");
    assert!(super::moment_repeats(moment).is_some());
    let (heading, body) = super::takeaway(report.takeaway(Color::White));
    assert_eq!((heading.id, body[1].id), ("coach-topic-free-pieces", "coach-advice-free-pieces"));
}
