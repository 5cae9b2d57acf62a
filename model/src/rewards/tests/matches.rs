use chess_core::bot::Bot;
use chess_core::rules::{Color, Game, Position, Square};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    BLUNDER, SOUND, TODAY, as_black, as_white, bot, earn, game_of, lines, opera, resigned_after, ride,
    without_quests,
};
use crate::profile::{Milestone, Profile};
use crate::rewards::{Deed, Item, Match, Thought, is_easy_opponent, moves_by_chance, pay, table};
use crate::save::json;

fn fresh_pay(played: Match) -> u32 {
    earn(&mut without_quests(), Deed::Match(played)).total().0
}

#[test]
fn a_win_is_itemised() {
    let mut thoughts = [SOUND; 17];
    thoughts[5] = Thought { is_praised: false, ..SOUND };
    thoughts[6] = Thought { unaided: false, ..SOUND };
    thoughts[14..].fill(Thought { win_percent_before: 95.0, ..SOUND });
    let mut profile = without_quests();
    profile.earnings.momentum = 10;
    let payout = earn(&mut profile, Deed::Match(Match { aids: 1, ..as_white(&opera(), &thoughts) }));
    let expected = [
        (Item::GoodMoves(8), 64),
        (Item::EasyGoodMoves(3), 6),
        (Item::PlayedToTheEnd, 60),
        (Item::Win, 72),
        (Item::Momentum(10), 20),
        (Item::FirstWin, 480),
    ];
    assert_eq!(lines(&payout), expected);
    assert_eq!((payout.crowns, profile.ladder.crowns(bot(3)), profile.earnings.momentum), (2, 2, 0));
}

#[test]
fn a_match_and_its_review_pay_once_even_across_a_reload() {
    let (mut profile, game) = (without_quests(), opera());
    let (ticket, deed) = (profile.take_ticket(), Deed::Match(as_white(&game, &[SOUND; 17])));
    assert_eq!(pay(&mut profile, ticket, &Deed::Review, TODAY).lines, []);
    for deed in [deed, Deed::Review] {
        assert_ne!(pay(&mut profile, ticket, &deed, TODAY).lines, []);
        let mut reloaded = json::parse(&json::write(&profile)).unwrap();
        assert_eq!(pay(&mut reloaded, ticket, &deed, TODAY).lines, []);
        assert_eq!(reloaded, profile);
    }
}

/// Black has given this piece, and resigns after White's tenth move.
fn won_without(square: Square) -> Game {
    let mut game = Game::new(Position::default().without(square).unwrap());
    for text in "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Be7 Nc3 c6 Bg5 b5 Nxb5".split(' ') {
        game.play(chess_core::notation::san::read(game.position(), text).unwrap()).unwrap();
    }
    game.resign(Color::Black);
    game
}

#[test]
fn void_tickets_and_set_up_positions_pay_nothing() {
    let mut profile = without_quests();
    let ticket = profile.take_void_ticket();
    assert_eq!(pay(&mut profile, ticket, &Deed::Match(as_white(&opera(), &[SOUND; 17])), TODAY).lines, []);
    assert_eq!(fresh_pay(as_white(&won_without(Square::B8), &[SOUND; 10])), 0);
}

#[test]
fn queen_odds_pay_in_full_when_offered_and_as_an_easy_opponent_after_the_win() {
    let (mut profile, game) = (without_quests(), won_without(Square::D8));
    let a_queen_up = [Thought { win_percent_before: 97.0, ..SOUND }; 10];
    let won = Deed::Match(as_white(&game, &a_queen_up));
    (0..3).for_each(|_| profile.ladder.record_loss());
    let payout = earn(&mut profile, won);
    let good = 6 * table::SOUND_MOVE.cast_signed();
    assert_eq!(
        lines(&payout),
        [(Item::GoodMoves(6), good), (Item::PlayedToTheEnd, 60), (Item::Win, 72), (Item::FirstWin, 480)]
    );
    assert_eq!(payout.crowns, 1);
    let again = [(Item::EasyGoodMoves(6), 12), (Item::PlayedToTheEnd, 60), (Item::EasyWin, 18)];
    assert_eq!(lines(&earn(&mut profile, won)), again);
}

#[test]
fn the_worst_loss_moves_the_bar_and_playing_on_beats_resigning() {
    let scholars_mate = game_of("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", 7);
    assert_eq!(fresh_pay(as_black(&scholars_mate, &[BLUNDER; 3])), table::FINISH);
    let played_on = fresh_pay(as_black(&opera(), &[BLUNDER; 16]));
    let resigned = fresh_pay(as_black(&resigned_after(25), &[BLUNDER; 12]));
    assert!(played_on > resigned && resigned > 0);
    assert_eq!(fresh_pay(as_black(&resigned_after(5), &[SOUND; 2])), 0);
}

#[test]
fn random_play_is_noticed_however_slowly_it_is_done() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let noticed = (0..100).filter(|_| {
        let mut game = Game::default();
        while game.outcome().is_none() && game.moves().len() < 60 {
            let moves = game.position().legal_moves();
            game.play(moves[random.random_range(0..moves.len())]).unwrap();
        }
        moves_by_chance(&game, Color::White)
    });
    assert!(noticed.count() >= 95);
}

#[test]
fn the_weakest_beginner_is_not_taken_for_dice() {
    for seed in 0..30 {
        let mut game = Game::default();
        while game.outcome().is_none() && game.moves().len() < 60 {
            game.play(Bot::dial([250, 1200][game.moves().len() % 2]).reply(&game, seed).unwrap().mv).unwrap();
        }
        assert!(!moves_by_chance(&game, Color::White), "seed {seed}");
    }
}

#[test]
fn only_characters_give_crowns_and_a_coached_win_gives_two() {
    let (game, mut profile) = (opera(), without_quests());
    let plain =
        earn(&mut profile, Deed::Match(Match { bot: Bot::dial(800), ..as_white(&game, &[SOUND; 17]) }));
    assert_eq!((plain.crowns, lines(&plain).last()), (0, Some(&(Item::Win, 72))));
    assert_eq!(
        earn(&mut profile, Deed::Match(Match { is_coached: true, ..as_white(&game, &[SOUND; 17]) })).crowns,
        2
    );
}

#[test]
fn losing_a_rating_on_purpose_does_not_make_weak_opponents_pay_and_a_lucky_win_does_not_stop_them() {
    let mut profile = without_quests();
    let play = |profile: &mut Profile, scores: [f32; 2]| {
        for score in scores.repeat(20) {
            let (ticket, rating) = (profile.take_void_ticket(), profile.rating().points);
            profile
                .training
                .match_rating
                .record(1200, (ticket, if rating == 250 { 1200 } else { rating }, score, TODAY));
        }
    };
    play(&mut profile, [1.0, 0.0]);
    profile.ladder.record_win(bot(11), 3);
    assert!(!is_easy_opponent(&profile, profile.next_opponent(), false));
    (0..2).for_each(|_| play(&mut profile, [0.0, 0.0]));
    assert!(profile.rating().points < 600 && is_easy_opponent(&profile, profile.next_opponent(), false));
}

#[test]
fn an_outclassed_bot_pays_little_until_the_player_has_lost_three_in_a_row() {
    let (mut profile, game) = (without_quests(), opera());
    let won = Deed::Match(as_white(&game, &[SOUND; 17]));
    profile.ladder.record_win(bot(3), 1);
    profile.ladder.record_win(bot(7), 1);
    let expected = [(Item::EasyGoodMoves(13), 26), (Item::PlayedToTheEnd, 60), (Item::EasyWin, 18)];
    assert_eq!(lines(&earn(&mut profile, won)), expected);
    for _ in 0..3 {
        assert!(!profile.ladder.offers_relief());
        earn(&mut profile, Deed::Match(Match { bot: bot(7), ..as_black(&game, &[BLUNDER; 16]) }));
    }
    assert_eq!(
        lines(&earn(&mut profile, won)),
        [(Item::GoodMoves(13), 104), (Item::PlayedToTheEnd, 60), (Item::Win, 72)]
    );
}

#[test]
fn stars_build_momentum_and_a_match_gilds_five_levels() {
    let mut profile = without_quests();
    let momentum = [(); 4].map(|()| {
        earn(&mut profile, ride(1, 3));
        profile.earnings.momentum
    });
    assert_eq!(momentum, [15, 30, 45, 50]);
    earn(&mut profile, Deed::Match(as_black(&opera(), &[BLUNDER; 16])));
    assert_eq!([(); 6].map(|()| earn(&mut profile, ride(20, 1)).total().0), [24, 24, 24, 24, 24, 12]);
}

#[test]
fn each_milestone_earns_one_choice() {
    let (mut profile, game) = (without_quests(), opera());
    for level in [1, 2, 3, 3, 3, 3, 3, 3, 3] {
        earn(&mut profile, Deed::Match(Match { bot: bot(level), ..as_white(&game, &[SOUND; 17]) }));
    }
    earn(&mut profile, Deed::RogueWin);
    earn(&mut profile, Deed::RogueWin);
    assert_eq!(profile.free_skins, [Milestone::Crowns(9), Milestone::Promotion]);
    let tenth = earn(&mut profile, Deed::Match(as_white(&game, &[BLUNDER; 17])));
    assert_eq!(tenth.milestones, [Milestone::Blunders(14)]);
}
