//! Matches, played through the real screens.

use assets::messages::recording;
use assets::tr;
use chess_core::rules::{Color, Role};
use gachamate::{Driver, Key};
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_says, assert_shows, at_home, fact, offers, play_to_the_end, says, tap_all, tap_now,
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn against_a_bot() -> Driver {
    let mut game = at_home(3, DESKTOP);
    tap_all(&mut game, &["opponents", "bot-pip", "coached", "start"]);
    game
}

fn two_players(fen: &str, size: [f32; 2]) -> Driver {
    let mut game = at_home(3, size);
    game.paste(fen);
    game.settle();
    tap_all(&mut game, &["close", "two-players", "start"]);
    game
}

/// Makes a move and leaves the bot thinking.
fn move_now(game: &mut Driver, from: &str, to: &str) {
    for square in [from, to] {
        game.tap_at(game.probe().squares[square]);
    }
}

#[test]
fn a_win_pays_once_and_moves_the_player_up_the_ladder() {
    let mut game = against_a_bot();
    let before = game.probe().gems;
    play_to_the_end(&mut game);
    assert_eq!(fact(&game, "result"), "1-0");
    let paid = game.probe().gems;
    assert!(paid > before + 480, "a first win paid only {}", paid - before);
    assert!(offers(&game, "next-bot"));

    game.restart();
    game.settle();
    assert_eq!(game.probe().gems, paid);
    assert!(game.probe().widgets.iter().any(|widget| widget.id == "play" && widget.label == tr!("play")));
    assert_shows(&game, &tr!("rating-provisional", rating = 425, margin = 350));
    assert_says(&game, "bot-biscuit");
}

#[test]
fn a_match_resumes_after_a_kill_even_while_the_bot_thinks() {
    let mut game = against_a_bot();
    game.play("e2e4");
    let answered = fact(&game, "fen");

    let mut killed = against_a_bot();
    move_now(&mut killed, "e2", "e4");
    killed.restart();
    killed.tap("play");
    assert_eq!(fact(&killed, "fen"), answered);
}

#[test]
fn a_reply_that_comes_after_a_takeback_or_a_resignation_is_not_played() {
    let mut game = against_a_bot();
    move_now(&mut game, "e2", "e4");
    tap_now(&mut game, "takeback");
    while game.answer_job() {}
    game.wait(20.0);
    assert_eq!(fact(&game, "fen"), START);

    move_now(&mut game, "d2", "d4");
    let position = fact(&game, "fen");
    tap_now(&mut game, "resign");
    game.wait(0.5);
    game.tap("confirm");
    assert_eq!((fact(&game, "fen"), fact(&game, "result")), (position, "0-1".to_owned()));
}

#[test]
fn leaving_while_the_bot_thinks_keeps_its_move_out_of_the_next_match() {
    let mut game = against_a_bot();
    move_now(&mut game, "e2", "e4");
    for id in ["back", "opponents", "two-players", "start"] {
        tap_now(&mut game, id);
        game.wait(1.0);
    }
    while game.answer_job() {}
    game.settle();
    assert_eq!(fact(&game, "fen"), START);
}

#[test]
fn a_premove_is_played_if_it_is_still_legal_and_dropped_if_not() {
    let mut game = against_a_bot();
    move_now(&mut game, "e2", "e3");
    move_now(&mut game, "g1", "f3");
    game.settle();
    assert!(fact(&game, "fen").ends_with(" 3"), "{}", fact(&game, "fen"));

    let mut game = against_a_bot();
    move_now(&mut game, "e2", "e3");
    move_now(&mut game, "a2", "b3");
    game.settle();
    assert!(fact(&game, "fen").contains("/4P3/PPPP1PPP/RNBQKBNR w"));
}

#[test]
fn a_drag_plays_a_move_and_a_lost_touch_does_not() {
    let mut game = two_players(START, PHONE);
    let [e2, e4] = ["e2", "e4"].map(|square| game.probe().squares[square]);
    game.press(e2);
    game.move_to(e4);
    game.leave_for(1.0);
    game.release(e4);
    assert_eq!(fact(&game, "fen"), START);

    game.press(e2);
    game.move_to(e4);
    game.release(e4);
    assert!(fact(&game, "fen").contains("/4P3/8/"));
}

#[test]
fn the_keyboard_alone_starts_a_match_and_moves() {
    let mut game = at_home(3, DESKTOP);
    // The first arrow shows the focus, on the day's plan. Play is under that.
    [Key::Down, Key::Down, Key::Confirm].into_iter().for_each(|key| game.key(key));
    game.settle();
    for key in [Key::Confirm, Key::Up, Key::Up, Key::Confirm] {
        game.key(key);
    }
    assert!(fact(&game, "fen").contains("/4P3/8/"), "{}", fact(&game, "fen"));
    game.key(Key::Back);
    assert_eq!(game.probe().screen, "home");
}

#[test]
fn promotion_offers_a_choice_and_can_be_called_off() {
    let fen = "7k/1P6/8/8/8/8/6P1/K7 w - - 0 1";
    let mut game = two_players(fen, PHONE);
    game.play("b7b8");
    game.tap("close");
    assert_eq!(fact(&game, "fen"), fen);
    game.play("b7b8");
    game.tap("promote-knight");
    assert!(fact(&game, "fen").starts_with("1N5k/"));
}

#[test]
fn a_refused_move_and_an_impossible_position_say_why() {
    let mut game = two_players("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", PHONE);
    game.play("e2c3");
    assert_eq!(game.probe().messages[0], tr!("illegal-pinned", piece = Role::Knight));
    game.paste("8/8/8/8/8/8/8/K7 w - - 0 1");
    assert!(
        game.probe().messages[0].contains(&tr!("fen-no-king", side = Color::Black)),
        "{:?}",
        game.probe().messages
    );
}

#[test]
fn the_guard_asks_once_before_a_piece_is_dropped() {
    let mut game = at_home(3, DESKTOP);
    tap_all(&mut game, &["settings", "guard", "back", "opponents", "two-players", "start"]);
    ["e2e4", "d7d6", "d1g4"].iter().for_each(|mv| game.play(mv));
    game.tap("cancel");
    assert!(fact(&game, "fen").contains(" w "));
    game.play("d1g4");
    assert!(fact(&game, "fen").contains(" b "));
}

#[test]
fn the_clock_stops_in_the_background_and_a_fallen_flag_loses() {
    let mut game = at_home(3, DESKTOP);
    tap_all(&mut game, &["opponents", "two-players", "clock-2", "start"]);
    ["e2e4", "e7e5"].iter().for_each(|mv| game.play(mv));
    let shown = fact(&game, "clock");
    game.leave_for(1.9);
    game.leave_for(600.0);
    assert_eq!(fact(&game, "clock"), shown);
    (0..290).for_each(|_| game.wait(1.0));
    assert_eq!(fact(&game, "result"), "*");
    (0..11).for_each(|_| game.wait(1.0));
    assert_eq!(fact(&game, "result"), "0-1");
}

#[test]
fn a_hint_leads_to_a_legal_move_in_three_steps_and_a_bot_declines_an_early_draw() {
    let mut game = against_a_bot();
    for (step, names_piece, names_move) in [(1, false, false), (2, true, false), (3, false, true)] {
        game.tap("hint");
        assert_eq!(
            [says(&game, "coach-hint-piece"), says(&game, "coach-hint-move")],
            [names_piece, names_move],
            "step {step}"
        );
    }
    assert!(game.probe().moves.contains(&fact(&game, "hint")) && !offers(&game, "hint"));
    game.tap("draw");
    assert_eq!(fact(&game, "result"), "*");
    assert!(recording::texts_of("match-draw-declined").contains(&game.probe().messages[0]));
}

#[test]
fn two_players_can_agree_a_draw_and_are_paid_nothing() {
    let mut game = two_players(START, PHONE);
    let gems = game.probe().gems;
    game.play("e2e4");
    tap_all(&mut game, &["draw", "confirm"]);
    assert_eq!((fact(&game, "result"), game.probe().gems), ("1/2-1/2".to_owned(), gems));
}

#[test]
fn three_losses_bring_queen_odds_which_pay_in_full_and_last_into_the_rematch() {
    let mut game = against_a_bot();
    for loss in 1..=3 {
        game.play(&game.probe().moves[0]);
        tap_all(&mut game, &["resign", "confirm"]);
        assert_eq!(offers(&game, "queen-odds"), loss == 3);
        game.tap(if loss == 3 { "queen-odds" } else { "rematch" });
    }
    assert!(fact(&game, "fen").starts_with("rnb1kbnr/"));
    play_to_the_end(&mut game);
    game.wait(3.0);
    assert_says(&game, "match-by-checkmate");
    assert_says(&game, "match-with-odds");
    game.tap("receipt");
    assert_says(&game, "pay-good-moves");
    assert!(!says(&game, "pay-easy-good-moves") && !says(&game, "pay-easy-win"), "{:?}", game.probe().texts);
    assert_says(&game, "match-odds-kept");
    game.tap("rematch");
    assert!(fact(&game, "fen").starts_with("rnb1kbnr/"));
}

#[test]
fn resigning_before_a_move_of_ones_own_is_no_loss_with_either_colour() {
    for side in ["side-0", "side-2"] {
        let mut game = at_home(3, PHONE);
        tap_all(&mut game, &["opponents", "bot-pip", side, "start"]);
        for _ in 0..3 {
            tap_all(&mut game, &["resign", "confirm"]);
            assert_says(&game, "match-called-off");
            assert_eq!(fact(&game, "result"), "*");
            assert!(!offers(&game, "queen-odds") && !offers(&game, "review"));
            game.tap("rematch");
        }
    }
}

#[test]
fn a_promoted_pawn_is_not_among_the_captures() {
    let mut game = two_players("4k3/1P1p4/8/4P3/5p2/8/1p4P1/4K3 b - - 0 1", PHONE);
    ["d7d5", "e5d6", "b2b1"].iter().for_each(|mv| game.play(mv));
    game.tap("promote-knight");
    ["g2g4", "f4g3", "b7b8"].iter().for_each(|mv| game.play(mv));
    game.tap("promote-rook");
    assert_eq!(fact(&game, "captures"), "P P");
}

#[test]
fn an_undo_takes_the_increment_back() {
    let mut game = at_home(3, DESKTOP);
    tap_all(&mut game, &["opponents", "two-players", "clock-4", "start"]);
    ["e2e4", "e7e5"].iter().for_each(|mv| game.play(mv));
    let seconds = |game: &Driver| {
        let clock = fact(game, "clock");
        clock[..2].parse::<u32>().unwrap() * 60 + clock[3..5].parse::<u32>().unwrap()
    };
    for _ in 0..3 {
        game.play("g1f3");
        assert!(seconds(&game) > 900);
        game.tap("takeback");
        assert!((890..=900).contains(&seconds(&game)), "{}", fact(&game, "clock"));
    }
}

#[test]
fn a_draw_on_time_says_why() {
    let mut game = at_home(3, PHONE);
    game.paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    game.settle();
    tap_all(&mut game, &["close", "two-players", "clock-1", "start"]);
    ["e2e4", "e8e7"].iter().for_each(|mv| game.play(mv));
    (0..95).for_each(|_| game.wait(2.0));
    assert_eq!(fact(&game, "result"), "1/2-1/2");
    assert_shows(&game, &tr!("match-timeout-drawn", side = chess_core::rules::Color::White));
}

#[test]
fn escape_puts_a_piece_down_before_it_leaves_the_match() {
    let mut game = two_players(START, DESKTOP);
    game.tap_at(game.probe().squares["e2"]);
    game.key(Key::Back);
    game.tap_at(game.probe().squares["e4"]);
    assert_eq!(fact(&game, "fen"), START);
    game.key(Key::Back);
    assert_eq!(game.probe().screen, "home");
}

#[test]
fn tapping_the_king_and_then_its_rook_castles_or_else_picks_the_rook_up() {
    let mut game = two_players("r3k2r/8/8/8/8/8/8/R3K2R w KQk - 0 1", PHONE);
    game.play("e1h1");
    assert!(fact(&game, "fen").contains("/R4RK1 b"), "{}", fact(&game, "fen"));
    game.play("e8a8");
    game.tap_at(game.probe().squares["b8"]);
    assert!(fact(&game, "fen").starts_with("1r2k2r/"), "{}", fact(&game, "fen"));
}

#[test]
fn no_answer_lies_over_a_tool_or_a_square_and_the_safe_one_has_the_focus() {
    let places = |game: &Driver, ids: &[&str]| -> Vec<[i32; 4]> {
        let chosen = game.probe().widgets.into_iter().filter(|widget| ids.contains(&widget.id.as_str()));
        chosen.map(|widget| [widget.x, widget.y, widget.x + widget.w, widget.y + widget.h]).collect()
    };
    for size in [PHONE, [390.0, 720.0], [360.0, 640.0], [640.0, 360.0], [768.0, 1024.0], DESKTOP] {
        let mut game = at_home(3, size);
        tap_all(&mut game, &["settings", "guard", "back", "opponents", "two-players", "start"]);
        ["e2e4", "d7d6"].iter().for_each(|mv| game.play(mv));
        let (position, mut tapped) =
            (fact(&game, "fen"), places(&game, &["hint", "takeback", "draw", "resign"]));
        tapped.extend(game.probe().squares.values().map(|&[x, y]| [x - 8, y - 8, x + 8, y + 8]));
        let questions: [fn(&mut Driver); 3] =
            [|game| game.tap("resign"), |game| game.tap("draw"), |game| game.play("d1g4")];
        for ask in questions {
            ask(&mut game);
            let answers = places(&game, &["confirm", "cancel"]);
            assert_eq!((answers.len(), tapped.len()), (2, 68));
            for (a, b) in answers.iter().flat_map(|answer| tapped.iter().map(move |place| (answer, place))) {
                assert!(
                    a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1],
                    "{size:?}: {a:?} over {b:?}"
                );
            }
            game.wait(1.0);
            game.key(Key::Confirm);
            game.settle();
            assert!(!offers(&game, "confirm"));
            assert_eq!((fact(&game, "fen"), fact(&game, "result")), (position.clone(), "*".to_owned()));
        }
    }
}

#[test]
fn the_review_of_a_short_match_pays_once_and_then_says_why_not() {
    let mut game = against_a_bot();
    game.play("e2e4");
    tap_all(&mut game, &["resign", "confirm", "review"]);
    let before = game.probe().gems;
    for is_first in [true, false] {
        while !offers(&game, "stay") {
            game.tap("continue");
        }
        assert_eq!(says(&game, "review-unpaid"), !is_first);
        assert_eq!(game.probe().gems, before + 30 + 60, "the review, and the quest for one");
        game.tap("stay");
    }
}

#[test]
fn a_position_is_offered_as_a_match_however_it_was_copied() {
    let fen = "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1";
    let epd = "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - bm O-O; id \"castle\";";
    for pasted in [&format!("\"{fen}\""), &format!("\nFEN: {}\n", fen.replace(' ', "\u{a0} ")), epd] {
        assert_eq!(fact(&two_players(pasted, PHONE), "fen"), fen, "{pasted}");
    }
    let mut game = at_home(3, PHONE);
    game.paste(&format!("{fen}\n{}", fen.replace(" w ", " b ")));
    game.settle();
    assert!(offers(&game, "game-2"), "a list of positions keeps each one");
}
