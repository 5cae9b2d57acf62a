//! Opponents who talk, the coached match and the rating, through the real screens.

use assets::tr;
use chess_core::bot::Bot;
use chess_core::bot::talk::Occasion;
use chess_core::rules::Color;
use gachamate::Driver;
use gachamate_tests::journey::{
    PHONE, assert_says, assert_shows, at_home, fact, offers, play_to_the_end, says, tap_all,
};
use model::Event;
use model::activities::play::{self, Remark};

fn remarks(game: &mut Driver) -> Vec<Remark> {
    let said = |event| if let Event::Match(play::Event::Said(remark)) = event { Some(remark) } else { None };
    game.take_events().into_iter().filter_map(said).collect()
}

fn coached_from(fen: &str) -> Driver {
    let mut game = at_home(3, PHONE);
    game.paste(fen);
    game.settle();
    game.tap("start");
    assert_says(&game, "match-coached");
    game
}

fn resign_after_two_moves(game: &mut Driver) {
    ["a2a3", "h2h3"].iter().for_each(|mv| game.play(mv));
    tap_all(game, &["resign", "confirm"]);
}

/// Plays as a person of this rating would, and keeps every move that the coach asks about.
fn play_out(game: &mut Driver, rating: u16, seed: u64, mut watch: impl FnMut(&mut Driver)) {
    while fact(game, "result") == "*" {
        let mv = Bot::dial(rating).reply(game.world().open.chess.as_ref().unwrap().game(), seed).unwrap().mv;
        game.wait(5.0);
        game.play(&format!("{}{}", mv.from(), mv.to()));
        mv.promotion().into_iter().for_each(|role| game.tap(&format!("promote-{role}")));
        watch(game);
        if offers(game, "confirm") {
            game.tap("confirm");
            watch(game);
        }
    }
}

#[test]
fn an_opponent_speaks_at_both_ends_and_at_most_once_in_four_moves_and_never_twice_alike() {
    for seed in 0..3 {
        let mut game = at_home(seed, PHONE);
        game.take_events();
        tap_all(&mut game, &["opponents", "bot-momo", "coached", "start"]);
        let mut said = Vec::new();
        play_out(&mut game, 500, seed, |game| {
            said.extend(remarks(game));
            if fact(game, "fen").ends_with(" 12") {
                game.restart();
                game.take_events();
                game.tap("play");
            }
        });
        let (last, during) = said.split_last().unwrap();
        assert_eq!(said[0].occasion, Occasion::Hello);
        assert!(matches!(last.occasion, Occasion::Won | Occasion::Lost | Occasion::Drew));
        assert!(during.windows(2).all(|pair| pair[1].ply >= pair[0].ply + 8), "{said:?}");
        assert!(during.len() > last.ply / 30, "too quiet: {said:?}");
        let line = |remark: &Remark| assets::cast::says(Bot::at(2).unwrap(), remark.occasion, remark.number);
        assert_eq!(said.iter().map(line).collect::<std::collections::BTreeSet<_>>().len(), said.len());
        assert_shows(&game, &line(last));
    }
}

#[test]
fn talk_can_be_turned_off() {
    let mut game = at_home(3, PHONE);
    game.take_events();
    tap_all(&mut game, &["settings", "talk", "back", "play"]);
    play_to_the_end(&mut game);
    assert_eq!(remarks(&mut game), []);
}

#[test]
fn the_coach_offers_to_take_a_blunder_back_with_its_reason_even_after_a_restart() {
    let fen = "rnbqkbnr/ppp1pppp/3p4/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let mut game = coached_from(fen);
    game.play("d1g4");
    game.restart();
    game.tap("play");
    assert_says(&game, "coach-title-blunder");
    assert!(fact(&game, "fen").contains(" b "), "the opponent waits");
    game.tap("cancel");
    assert_eq!(fact(&game, "fen"), fen);
    game.play("d1g4");
    game.tap("confirm");
    assert!(fact(&game, "fen").ends_with(" 3"));
}

#[test]
fn the_coach_names_a_threat_and_praises_a_win_of_material() {
    let mut game = coached_from("r1b1k1nr/pppp1ppp/2n5/2b1p3/4P2q/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 4");
    assert_says(&game, "match-watch-for-mate");
    assert_says(&game, "coach-it-mates");
    game.play("g2g3");
    assert!(!offers(&game, "confirm"));

    let mut game = coached_from("4k3/pp6/8/3r4/8/2N5/PP6/4K3 w - - 0 1");
    game.play("c3d5");
    assert_says(&game, "match-well-played");
}

#[test]
fn the_first_three_matches_are_coached_and_unrated_and_then_each_result_shows_the_rating() {
    let mut game = at_home(3, PHONE);
    assert_says(&game, "rating-none");
    for _ in 0..3 {
        game.tap("play");
        assert_says(&game, "match-coached");
        resign_after_two_moves(&mut game);
        assert_says(&game, "rating-aided-first");
        game.tap("home");
    }
    game.tap("play");
    resign_after_two_moves(&mut game);
    let shown = tr!("rating-provisional", rating = 100, margin = 350);
    assert_shows(&game, &shown);
    game.restart();
    game.settle();
    assert_shows(&game, &shown);

    game.tap("play");
    assert_says(&game, "match-rated");
    game.tap("hint");
    assert!(!says(&game, "match-rated"));
    resign_after_two_moves(&mut game);
    assert_shows(&game, &tr!("rating-aided", rating = 100));
}

#[test]
fn the_slider_sets_any_rating_and_the_match_keeps_it() {
    let mut game = at_home(3, PHONE);
    tap_all(&mut game, &["opponents", "any-rating"]);
    let slider = game.probe().widgets.into_iter().find(|widget| widget.id == "strength").unwrap();
    game.tap_at([slider.x + slider.w - 2, slider.y + 20]);
    game.settle();
    assert!(!offers(&game, "stronger"));
    tap_all(&mut game, &["weaker", "side-2", "start"]);
    game.restart();
    game.tap("play");
    let open = game.world().open.chess.as_ref().unwrap();
    assert_eq!((open.bot(), open.player(), open.ply()), (Some(Bot::dial(2650)), Color::Black, 1));
}

#[test]
fn the_coach_points_out_a_missed_piece_once_and_then_lets_the_player_be() {
    let mut game = coached_from("4k3/pp6/8/3r4/8/2N5/PP6/4K3 w - - 0 1");
    game.play("a2a3");
    game.tap("cancel");
    game.play("b2b3");
    assert!(!offers(&game, "confirm") && fact(&game, "fen").ends_with(" 2"));
}

#[test]
fn the_review_says_how_many_players_fall_for_a_common_trap() {
    let mut game = at_home(5, PHONE);
    game.paste("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3#");
    game.settle();
    game.tap("white");
    let mut is_told = false;
    while !offers(&game, "stay") && !is_told {
        game.tap(if offers(&game, "continue") { "continue" } else { "skip" });
        is_told = says(&game, "coach-crowd-errs");
    }
    assert!(is_told);
}
