//! Rogue Pawn, played through the real screens.

use assets::tr;
use chess_core::rogue::{Battle, Board, Command, Kit};
use gachamate::{Driver, Key};
use gachamate_tests::journey::{DESKTOP, PHONE, at_home, fact, offers, tap_all, tap_now};

fn in_courtyard(seed: u64, size: [f32; 2]) -> Driver {
    let mut game = at_home(seed, size);
    tap_all(&mut game, &["train", "rogue", "start"]);
    game
}

fn board(game: &Driver) -> Board {
    fact(game, "board").parse().unwrap()
}

fn play(game: &mut Driver, command: Command) {
    match command {
        Command::Move(cell) => game.tap_at(game.probe().squares[&cell.to_string()]),
        Command::Provoke => game.tap("provoke"),
        _ => game.tap("pass"),
    }
    game.settle();
}

fn cross(game: &mut Driver) {
    board(game).solve().unwrap().into_iter().for_each(|command| play(game, command));
}

fn restart(game: &mut Driver) {
    game.restart();
    game.settle();
    game.tap("train");
    game.tap("rogue");
}

#[test]
fn a_whole_run_pays_each_board_and_its_promotion_opens_the_next_rank() {
    for (seed, size) in [(1, DESKTOP), (2, PHONE), (3, [360.0, 640.0]), (4, [844.0, 390.0])] {
        let mut game = in_courtyard(seed, size);
        for depth in 1..=8 {
            assert_eq!(fact(&game, "depth"), depth.to_string());
            let gems = game.probe().gems;
            game.tap(if depth % 2 == 0 { "left" } else { "right" });
            cross(&mut game);
            assert!(game.probe().gems > gems);
            game.tap(if depth < 8 { "next" } else { "home" });
        }
        tap_all(&mut game, &["train", "rogue", "rank-2"]);
        assert!(!offers(&game, "start"));
        game.tap("rank-1");
        assert!(offers(&game, "start"));
    }
}

#[test]
fn a_kill_rerolls_neither_the_courtyard_nor_the_board() {
    let mut game = in_courtyard(5, PHONE);
    let courtyard = game.probe().widgets;
    restart(&mut game);
    assert_eq!(game.probe().widgets, courtyard);

    game.tap("right");
    let route = board(&game).solve().unwrap();
    route[..3].iter().for_each(|&command| play(&mut game, command));
    let before = (fact(&game, "board"), game.probe().moves);
    restart(&mut game);
    assert_eq!((fact(&game, "board"), game.probe().moves), before);

    route[3..].iter().for_each(|&command| play(&mut game, command));
    let gems = game.probe().gems;
    restart(&mut game);
    assert_eq!((fact(&game, "depth"), game.probe().gems), ("2".into(), gems));
}

#[test]
fn the_pawn_roams_until_it_steps_on_a_board() {
    let mut game = in_courtyard(6, DESKTOP);
    game.tap_at([800, 560]);
    game.settle();
    assert!(offers(&game, "left") && game.probe().moves.is_empty());
    game.tap_at([480, 280]);
    game.settle();
    assert!(!game.probe().moves.is_empty());
}

#[test]
fn a_board_can_be_chosen_and_crossed_by_keyboard_alone() {
    let mut game = in_courtyard(7, DESKTOP);
    [Key::Up, Key::Left, Key::Left, Key::Up, Key::Up, Key::Up].into_iter().for_each(|key| game.key(key));
    game.settle();
    let mut at = board(&game).entrance();
    for command in board(&game).solve().unwrap() {
        let Command::Move(to) = command else { panic!("a first board needs no pass") };
        let ways = [(to.file() < at.file(), Key::Left), (to.file() > at.file(), Key::Right)];
        let ways =
            ways.into_iter().chain([(to.rank() < at.rank(), Key::Down), (to.rank() > at.rank(), Key::Up)]);
        ways.filter(|way| way.0).for_each(|(_, key)| game.key(key));
        game.key(Key::Confirm);
        at = to;
    }
    game.settle();
    game.key(Key::Confirm);
    game.settle();
    assert!(fact(&game, "depth") == "2" && offers(&game, "left"));
}

#[test]
fn a_power_is_aimed_spent_and_remembered() {
    let mut game = in_courtyard(8, PHONE);
    let prize = |game: &Driver, id: &str| {
        game.probe().widgets.into_iter().find(|widget| widget.id == id).unwrap().label
    };
    let power = |name: String| name.rsplit(' ').next().unwrap().to_lowercase();
    let offered = ["left", "right"].map(|side| (side, power(prize(&game, side))));
    let (side, power) =
        offered.into_iter().find(|(_, power)| ["leap", "dash", "slip"].contains(&power.as_str())).unwrap();
    game.tap(side);
    cross(&mut game);
    tap_all(&mut game, &["next", "left"]);
    for _ in 0..2 {
        let steps = game.probe().moves;
        game.tap(&power);
        let far = game.probe().moves.into_iter().find(|mv| !steps.contains(mv)).unwrap();
        game.play(&far);
        assert_eq!(fact(&game, "hero"), far[2..]);
        restart(&mut game);
    }
    assert!(!offers(&game, &power));
}

#[test]
fn walking_into_attacks_ends_the_run_for_good() {
    let mut game = in_courtyard(9, DESKTOP);
    while !offers(&game, "again") {
        game.tap("right");
        let mut battle = Battle::new(board(&game), Kit::default());
        // Strikes are sought while foes remain, and then the way out.
        while !offers(&game, "next") && !offers(&game, "again") {
            let command = reckless(&battle);
            battle.play(command).unwrap();
            play(&mut game, command);
        }
        if offers(&game, "next") {
            game.tap("next");
        }
    }
    assert_eq!(fact(&game, "hearts"), "0");
    restart(&mut game);
    assert!(offers(&game, "start"));
}

/// The first move of the shortest way to be struck or, with no foe left, to win.
fn reckless(battle: &Battle) -> Command {
    let mut open = std::collections::VecDeque::from([(battle.clone(), None)]);
    let mut seen = std::collections::HashSet::new();
    while let Some((now, first)) = open.pop_front() {
        for command in now.commands() {
            let mut next = now.clone();
            next.play(command).unwrap();
            let first = first.unwrap_or(command);
            if next.strikes() > battle.strikes() || next.is_cleared() {
                return first;
            }
            if seen.insert((next.pawn(), next.has_key())) {
                open.push_back((next, Some(first)));
            }
        }
    }
    panic!("the pawn can neither win nor be struck");
}

#[test]
fn a_refused_step_says_why_and_giving_up_asks_first() {
    let mut game = in_courtyard(10, PHONE);
    game.tap("left");
    game.tap_at(game.probe().squares[&board(&game).gate().to_string()]);
    assert_eq!(game.probe().messages, [tr!("rogue-gate-locked")]);
    tap_all(&mut game, &["paths", "menu", "give-up", "cancel"]);
    assert!(!game.probe().moves.is_empty());
    tap_all(&mut game, &["menu", "give-up", "confirm", "again"]);
    assert!(offers(&game, "left"));
}

#[test]
fn with_reduced_motion_a_board_is_entered_and_crossed_without_waiting() {
    let mut game = at_home(11, PHONE);
    tap_all(&mut game, &["settings", "reduced-motion", "back", "train", "rogue", "start"]);
    tap_now(&mut game, "left");
    game.wait(0.0);
    for square in fact(&game, "route").split(' ') {
        game.tap_at(game.probe().squares[square]);
    }
    game.settle();
    assert!(offers(&game, "next"));
}
