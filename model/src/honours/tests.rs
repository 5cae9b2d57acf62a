use chess_core::notation::san;
use chess_core::rules::{Color, Game};

use super::Feat::*;
use super::*;
use crate::profile::Mark;
use crate::record::{GameRecord, GameResult, Line, Players};

fn feats(moves: &str, players: Players) -> Vec<Feat> {
    let mut game = Game::default();
    moves.split(' ').for_each(|mv| game.play(san::read(game.position(), mv).unwrap()).unwrap());
    let result = game.outcome().map_or(GameResult::Unknown, GameResult::from);
    let (player, ending) = (Some(Color::White.into()), game.outcome().map(|end| end.reason.into()));
    games::of_record(
        &GameRecord { players, player, line: Line::of(&game), result, ending, ..GameRecord::default() },
        None,
    )
}

#[test]
fn a_game_proves_just_the_deeds_that_were_done_in_it() {
    let cases: [(&str, &[Feat]); 7] = [
        ("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", &[Matches, Wins, QueenMate, QuickMate]),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 a6 Nxf7 Qe7 Nxh8", &[Forks]),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 a6 Nxf7 Qe7 O-O", &[EarlyCastles]),
        ("e4 d5 exd5 Qxd5 a4 Qc6 Bb5 a6 Bxc6+ Nxc6", &[Pins]),
        ("e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6 Nc6+", &[DiscoveredCheck]),
        ("e4 a6 e5 d5 exd6", &[EnPassant]),
        ("e4 d6 Nf3 Nc6 Bb5 a6 Bxc6+ bxc6", &[]),
    ];
    for (moves, expected) in cases {
        assert_eq!(feats(moves, Players::Bot("pip".to_owned())), expected, "{moves}");
        assert_eq!(feats(moves, Players::Friends), []);
    }
}

#[test]
fn every_second_test_earns_a_piece_and_each_its_place_once() {
    assert_eq!(achievements().count(), 60);
    let mut profile = Profile::default();
    assert!(award(&mut profile).is_empty());
    for chapter in &CHAPTERS[..3] {
        profile.journey.marks.insert(Stop::Test(chapter).id(), Mark::default());
    }
    let ids: Vec<String> = award(&mut profile).into_iter().map(Honour::id).collect();
    assert_eq!(ids, ["tests-1", "wayfarer/pawn", "place/kitchen", "place/park", "place/fair"]);
    assert!(award(&mut profile).is_empty());
    assert_eq!(profile.skin_count(), (1, 108));
}
