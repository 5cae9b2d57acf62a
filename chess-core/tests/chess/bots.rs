use std::collections::HashSet;

use chess_core::bot::talk::{Occasion, occasions};
use chess_core::bot::{BOTS, Bot};
use chess_core::human::{Choices, network};
use chess_core::openings;
use chess_core::rules::{Color, Game};

use crate::{START, game, read_move};

fn finish(mut game: Game, ratings: [u16; 2], seed: u64) -> Game {
    while game.outcome().is_none() {
        let reply = Bot::dial(ratings[game.position().turn().index()]).reply(&game, seed).unwrap();
        assert!((300..2_000).contains(&reply.pause_ms));
        game.play(reply.mv).unwrap();
    }
    game
}

#[test]
fn the_cast_has_no_wide_step_and_the_first_twelve_keep_their_levels() {
    let levels = (1..=12).map(|level| Bot::at(level).unwrap().id);
    assert!(levels.eq("pip momo barnaby willow flint tock volt mei isolde cinder vega aurelius".split(' ')));
    assert!(BOTS.is_sorted_by(|lower, upper| lower.rating < upper.rating));
    assert!((400..=1600).step_by(100).all(|rating| BOTS.iter().any(|bot| bot.rating == rating)));
    assert_eq!(BOTS.iter().map(|bot| (bot.set, bot.piece)).collect::<HashSet<_>>().len(), 20);
    for favourite in BOTS.iter().flat_map(|bot| bot.openings).flatten() {
        assert!(openings::all().iter().any(|opening| opening.name().starts_with(favourite)), "{favourite}");
    }
    for bot in BOTS.into_iter().chain([Bot::echo(1234), Bot::dial(0)]) {
        assert_eq!(Bot::named(&bot.key()), Some(bot));
    }
}

#[test]
fn the_model_is_under_a_megabyte_and_its_chances_add_up() {
    assert!(network::EMBEDDED.unwrap().len() <= 1_000_000);
    let played = game(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    let choices = Choices::of(&played, 7, 1200);
    let chance = |text| choices.chance(read_move(played.position(), text));
    assert!(chance("dxc6") + chance("bxc6") > 0.95);
    assert!((choices.0.iter().map(|choice| choices.chance(choice.mv)).sum::<f32>() - 1.0).abs() < 1e-4);
}

#[test]
fn a_seed_fixes_a_game_and_another_seed_changes_it() {
    let play = |seed| finish(Game::default(), [800, 500], seed);
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn a_much_higher_rating_wins_with_either_colour() {
    for seed in 0..3 {
        assert_eq!(finish(Game::default(), [1600, 250], seed).outcome().unwrap().winner, Some(Color::White));
        assert_eq!(finish(Game::default(), [250, 1600], seed).outcome().unwrap().winner, Some(Color::Black));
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
    assert!((10..70).contains(&times_played(2, &threatened, &allows_mate)));
    assert!(times_played(9, &threatened, &allows_mate) < 5);
}

#[test]
fn from_1200_a_rook_or_queen_mates_a_bare_king_and_no_bot_shuffles_for_ever() {
    for (fen, rating) in
        [("8/8/3k4/8/8/8/8/2R4K w", 1200), ("8/8/3k4/8/8/8/8/2Q4K w", 1200), ("8/8/3k4/8/8/8/8/RR5K w", 250)]
    {
        let ending = finish(game(fen, ""), [rating, 1800], 1);
        assert_eq!(ending.outcome().unwrap().winner, Some(Color::White), "{fen}");
    }
}

#[test]
fn any_legal_position_gets_a_legal_move_at_any_rating() {
    let wild = [
        "6nk/QQQ3pp/1QQ1Q3/1q6/4q3/q2q4/q5PP/qq4NK b - - 0 1",
        "k7/8/8/8/8/8/8/K7 w - - 99 999",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
    ];
    for (fen, rating) in wild.into_iter().flat_map(|fen| [250, 1200, 2700].map(|rating| (fen, rating))) {
        let played = game(fen, "");
        assert!(played.position().legal_moves().contains(&Bot::dial(rating).reply(&played, 1).unwrap().mv));
    }
}

#[test]
fn every_bot_varies_its_opening_and_leans_to_its_favourites() {
    let start = Game::default();
    let first_moves = |bot: Bot| (0..60).map(|seed| bot.reply(&start, seed).unwrap().mv).collect::<Vec<_>>();
    assert!(BOTS.into_iter().all(|bot| first_moves(bot).into_iter().collect::<HashSet<_>>().len() > 1));
    let english = read_move(start.position(), "c4");
    assert!(first_moves(Bot::named("mei").unwrap()).into_iter().filter(|&mv| mv == english).count() > 25);
}

#[test]
fn each_character_leans_the_way_that_its_card_says() {
    let ending = game("6k1/p4ppp/1p2n3/8/8/1P2N3/P4PPP/6K1 w - - 0 30", "");
    let starts = [ending].into_iter().chain(std::iter::repeat_n(Game::default(), 8));
    let games: Vec<Game> = starts.zip(0..).map(|(start, seed)| finish(start, [1000, 1000], seed)).collect();
    let mut tried = Vec::new();
    for (bot, habit) in BOTS.into_iter().flat_map(|bot| bot.habits.unwrap().map(|habit| (bot, habit))) {
        if tried.contains(&habit) {
            continue;
        }
        tried.push(habit);
        let (mut own, mut plain) = (0, 0);
        for played in &games {
            let mut game = Game::new(played.start().clone());
            for (ply, &mv) in played.moves().iter().enumerate() {
                let is_such = |mv| habit.concerns(&game, ply, mv);
                let likely = |choices: Choices| {
                    choices
                        .0
                        .iter()
                        .filter(|choice| is_such(choice.mv))
                        .map(|choice| choices.chance(choice.mv))
                        .sum::<f32>()
                };
                let is_in_doubt = game.position().legal_moves().into_iter().any(is_such)
                    && (0.1..0.9).contains(&likely(Choices::of(&game, ply, bot.rating)));
                // The same dice for both, and no book, so that only the habits differ.
                for seed in 0..if is_in_doubt && own + plain < 60 { 3 } else { 0 } {
                    own +=
                        i32::from(is_such(Bot { openings: [&[]; 2], ..bot }.reply(&game, seed).unwrap().mv));
                    plain += i32::from(is_such(Bot::dial(bot.rating).reply(&game, seed).unwrap().mv));
                }
                game.play(mv).unwrap();
            }
        }
        assert_eq!(
            (own - plain).signum(),
            habit.lean().signum(),
            "{} {habit:?}: {own} against {plain}",
            bot.id
        );
    }
}

#[test]
fn an_opponent_remarks_only_on_what_has_happened() {
    let said = |moves: &str| occasions(&Bot::dial(800), &game(START, moves));
    assert_eq!(said("e4 e5 Nf3 Qh4 Nxh4 a6"), [Occasion::LostQueen]);
    assert_eq!(said("e4 d6 Qg4 Bxg4"), [Occasion::TookQueen]);
    assert_eq!(said("e4 e5 Ba6 Nxa6"), [Occasion::TookPiece]);
    assert_eq!(said("d4 e5 dxe5 d6 exd6 Qxd6 Qxd6 Bxd6"), [Occasion::QueensOff]);
    assert_eq!(said("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6"), [Occasion::Castled]);
    assert_eq!(said("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"), [], "an even trade");
    assert_eq!(said("e4 e5 Nf3 Bb4 a3 Bxd2+"), [], "a gift that the player has yet to take");
    let fork = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 a6 Nxf7";
    assert_eq!(said(&format!("{fork} Qe7")), [], "the fork is for the player to see");
    assert_eq!(said(&format!("{fork} Qe7 Nxh8 d6")), [Occasion::Forked, Occasion::LostPiece]);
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
