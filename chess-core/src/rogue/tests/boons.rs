use super::{battle, cell, foes, names, step};
use crate::rogue::{Battle, Boon, Command, Event, Refusal, Run};

const YARD: &str = "G....K/....../....n./....../.#..../..P... hunt";

fn targets(battle: &Battle) -> String {
    names(battle.commands().into_iter().filter_map(|command| match command {
        Command::UseOn(_, cell) => Some(cell),
        _ => None,
    }))
}

#[test]
fn the_table_is_in_order_and_has_at_least_twelve() {
    assert!(Boon::all().enumerate().all(|(index, boon)| boon as usize == index));
    assert!(Boon::all().count() >= 12);
}

#[test]
fn moving_powers_reach_their_squares_twice() {
    assert_eq!(targets(&battle(YARD, &[Boon::Leap])), "a2 e2 b3 d3");
    assert_eq!(targets(&battle(YARD, &[Boon::Slip])), "d2 e3 f4");
    let mut battle = battle(YARD, &[Boon::Dash]);
    assert_eq!(targets(&battle), "a1 b1 d1 e1 f1 c2 c3 c4");
    battle.play(Command::UseOn(Boon::Dash, cell("c4"))).unwrap();
    assert_eq!(battle.pawn(), cell("c4"));
    battle.play(Command::UseOn(Boon::Dash, cell("c1"))).unwrap();
    assert_eq!(battle.play(Command::UseOn(Boon::Dash, cell("c2"))), Err(Refusal::PowerUnavailable));
    assert_eq!(battle.play(Command::Use(Boon::Wait)), Err(Refusal::PowerUnavailable));
}

#[test]
fn a_swap_trades_places() {
    let mut battle = battle(YARD, &[Boon::Swap]);
    let knight = battle.foes().next().unwrap();
    let events = battle.play(Command::UseOn(Boon::Swap, cell("e4"))).unwrap();
    assert_eq!(events[1..3], [Event::Moved(cell("e4")), Event::FoeMoved(knight, cell("c1"))]);
}

#[test]
fn the_sling_spares_elites_and_leaves_the_pawn_in_place() {
    let mut battle = battle("G....K/....../..n.../n...N./....../..P... hunt", &[Boon::Sling]);
    assert_eq!(targets(&battle), "a3");
    battle.play(Command::UseOn(Boon::Sling, cell("a3"))).unwrap();
    assert_eq!((battle.pawn(), battle.foes().count()), (cell("c1"), 2));
}

#[test]
fn waiting_gives_the_foes_a_turn() {
    let mut battle = battle(YARD, &[Boon::Wait]);
    battle.play(Command::Use(Boon::Wait)).unwrap();
    assert_eq!((battle.pawn(), battle.turns()), (cell("c1"), 1));
    assert_ne!(foes(&battle), "e4");
}

#[test]
fn frost_is_free_and_holds_the_foes_for_two_turns() {
    let mut battle = battle(YARD, &[Boon::Frost]);
    battle.play(Command::Use(Boon::Frost)).unwrap();
    let events = ["b1", "a1", "a2"].map(|square| step(&mut battle, square).len());
    assert_eq!((events, battle.turns()), ([1, 1, 2], 3));
}

#[test]
fn a_rewind_takes_back_a_turn_but_not_a_strike() {
    let mut battle = battle(YARD, &[Boon::Rewind]);
    assert_eq!(battle.play(Command::Use(Boon::Rewind)), Err(Refusal::NothingToRewind));
    step(&mut battle, "c2");
    let mut struck = battle.clone();
    battle.play(Command::Use(Boon::Rewind)).unwrap();
    assert_eq!((battle.pawn(), foes(&battle), battle.turns()), (cell("c1"), "e4".into(), 0));
    assert_eq!(battle.kit().uses(Boon::Rewind), 1);

    step(&mut struck, "c3");
    assert_eq!(struck.strikes(), 1);
    assert_eq!(struck.play(Command::Use(Boon::Rewind)), Err(Refusal::NothingToRewind));
}

#[test]
fn a_shield_takes_the_strike() {
    let mut battle = battle("G....K/....../.n..../....../....../..P... hunt", &[Boon::Shield, Boon::Heart]);
    assert!(matches!(step(&mut battle, "c2")[..], [_, Event::Parried(_)]));
    assert_eq!((battle.kit().hearts(), battle.kit().shields()), (4, 1));
}

#[test]
fn the_spear_captures_straight_and_a_trophy_pays_for_the_third_capture() {
    let board = "G....K/....../....../####../Pnnn#./####.. hunt";
    assert_eq!(battle(board, &[]).commands(), [Command::Pass]);
    let mut battle = battle("G.K/###/###/Pnn/##n/### hunt", &[Boon::Spear, Boon::Trophy]);
    let hearts = ["b3", "c3", "c2"].map(|square| step(&mut battle, square).contains(&Event::HeartGained));
    assert_eq!((hearts, battle.kit().hearts()), ([false, false, true], 4));
}

#[test]
fn the_lodestone_draws_the_key() {
    let mut battle = battle("G...../....../....K./....../....../..P... hunt", &[Boon::Lodestone]);
    assert!(step(&mut battle, "c2").contains(&Event::KeyTaken));
}

#[test]
fn a_power_that_would_add_nothing_is_kept() {
    let mut frozen = battle(YARD, &[Boon::Frost]);
    frozen.play(Command::Use(Boon::Frost)).unwrap();
    for square in ["b1", "a1"] {
        assert_eq!(frozen.play(Command::Use(Boon::Frost)), Err(Refusal::AlreadyFrozen));
        step(&mut frozen, square);
    }
    frozen.play(Command::Use(Boon::Frost)).unwrap();
    assert_eq!(
        (["b1", "a1"].map(|square| step(&mut frozen, square).len()), foes(&frozen)),
        ([1, 1], "e4".into())
    );

    for power in [Boon::Frost, Boon::Wait] {
        assert_eq!(battle("G.K/.../.P. hunt", &[power]).play(Command::Use(power)), Err(Refusal::NoFoes));
    }
}

#[test]
fn a_rewound_turn_does_not_count_toward_a_standoff() {
    let mut battle = battle("G.K/#.#/#b#/#.#/#P# hunt", &[Boon::Rewind]);
    for _ in 0..2 {
        step(&mut battle, "b2");
        battle.play(Command::Use(Boon::Rewind)).unwrap();
    }
    for square in ["b2", "b1", "b2", "b1"] {
        assert_eq!(battle.check(Command::Provoke), Err(Refusal::NoStandoff));
        step(&mut battle, square);
    }
    assert_eq!(battle.check(Command::Provoke), Ok(()));
}

#[test]
fn a_save_opens_with_a_wasted_frost_or_a_standoff_of_rewound_turns_in_it() {
    let text = format!("1 1 1 0 3 0 0 frost frost;{YARD} 9;left frost b1 frost a1 a2");
    let run: Run = text.parse().unwrap();
    assert_eq!((foes(run.battle().unwrap()), run.kit().uses(Boon::Frost)), ("e4".into(), 0));
    assert_eq!(run.to_string(), text);

    let text = "1 1 1 0 3 0 0 rewind rewind;G.K/#.#/#b#/#.#/#P# hunt 9;left b2 rewind b2 rewind provoke";
    assert_eq!(text.parse::<Run>().unwrap().kit().hearts(), 2);
}

#[test]
fn only_a_power_that_frees_a_trapped_pawn_is_a_way_out() {
    let way_out = |boons: &[Boon]| {
        let battle = battle("G....K/....../....../..n.../....../P..... hunt", boons);
        assert!(battle.is_trapped());
        battle.way_out()
    };
    assert_eq!(way_out(&[Boon::Frost, Boon::Rewind]), None);
    assert_eq!(way_out(&[Boon::Frost, Boon::Sling]), Some(Boon::Sling));
    let walled_in = battle("G....K/....../....../.#n.../..#.../P..... hunt", &[Boon::Leap]);
    assert_eq!((walled_in.is_trapped(), walled_in.way_out()), (true, None));
}
