use std::collections::HashSet;

use chess_core::bot::{BOTS, Bot};
use chess_core::openings;
use chess_core::rules::{Color, Game};

use crate::{START, game, read_move};

fn finish(mut game: Game, levels: [u8; 2], seed: u64) -> Game {
    while game.outcome().is_none() {
        let reply = Bot::at(levels[game.position().turn().index()]).unwrap().reply(&game, seed).unwrap();
        assert!((300..2_000).contains(&reply.pause_ms));
        game.play(reply.mv).unwrap();
    }
    game
}

#[test]
fn the_ladder_has_twelve_distinct_rungs() {
    assert!(BOTS.iter().map(|bot| bot.level).eq(1..=12));
    assert!(BOTS.is_sorted_by(|lower, upper| lower.rating < upper.rating));
    assert_eq!(BOTS.iter().map(|bot| bot.set).collect::<HashSet<_>>().len(), 12);
    for favourite in BOTS.iter().flat_map(|bot| bot.openings).flatten() {
        assert!(openings::all().iter().any(|opening| opening.name().starts_with(favourite)), "{favourite}");
    }
}

#[test]
fn a_seed_fixes_a_game_and_another_seed_changes_it() {
    let play = |seed| finish(Game::default(), [3, 2], seed);
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn a_much_higher_rung_wins_with_either_colour() {
    for seed in 0..3 {
        assert_eq!(finish(Game::default(), [7, 1], seed).outcome().unwrap().winner, Some(Color::White));
        assert_eq!(finish(Game::default(), [1, 7], seed).outcome().unwrap().winner, Some(Color::Black));
    }
}

#[test]
fn a_weak_bot_takes_back_a_queen_but_sometimes_misses_a_threat() {
    let times_played = |level, played: &Game, is_wanted: &dyn Fn(&Game) -> bool| {
        let after_reply = |seed| {
            let mut next = played.clone();
            next.play(Bot::at(level).unwrap().reply(played, seed).unwrap().mv).unwrap();
            next
        };
        (0..100).map(after_reply).filter(is_wanted).count()
    };
    let traded = game(START, "d4 e5 dxe5 d6 exd6 Qxd6 Qxd6");
    assert!(times_played(3, &traded, &|next| next.moves().last().unwrap().is_capture()) >= 90);

    let threatened = game(START, "e4 e5 Bc4 Nc6 Qh5");
    let allows_mate = |next: &Game| {
        next.position().legal_moves().iter().any(|&mv| next.position().after(mv).is_checkmate())
    };
    assert!((10..70).contains(&times_played(3, &threatened, &allows_mate)));
    assert!(times_played(9, &threatened, &allows_mate) < 15);
}

#[test]
fn from_the_fifth_rung_a_rook_mates_a_bare_king() {
    let ending = finish(game("8/8/3k4/8/8/8/8/2R4K w", ""), [5, 8], 1);
    assert_eq!(ending.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn every_bot_varies_its_opening_and_leans_to_its_favourites() {
    let start = Game::default();
    let first_moves = |bot: &Bot| (0..60).map(|seed| bot.reply(&start, seed).unwrap().mv).collect::<Vec<_>>();
    assert!(BOTS.iter().all(|bot| first_moves(bot).into_iter().collect::<HashSet<_>>().len() > 1));
    let english = read_move(start.position(), "c4");
    assert!(
        first_moves(BOTS.iter().find(|bot| bot.id == "mei").unwrap())
            .into_iter()
            .filter(|&mv| mv == english)
            .count()
            > 25
    );
}

#[test]
fn a_bot_has_no_reply_to_mate() {
    assert_eq!(BOTS[0].reply(&game(START, "f3 e5 g4 Qh4#"), 1), None);
}

#[test]
fn a_draw_is_accepted_when_worse_or_when_a_long_game_is_level() {
    let accepts = |fen, side| BOTS[4].accepts_draw(&game(fen, ""), side);
    assert!(!accepts(START, Color::Black));
    assert!(accepts("6k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 20", Color::Black));
    assert!(!accepts("6k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 50", Color::White));
    assert!(accepts("6k1/8/8/p1p1p1p1/P1P1P1P1/8/8/6K1 w - - 0 50", Color::Black));
    assert!(!accepts("6k1/8/8/p1p1p1p1/P1P1P1P1/8/8/6K1 w - - 0 20", Color::Black));
}
