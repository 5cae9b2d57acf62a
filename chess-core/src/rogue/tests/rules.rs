use super::{battle, cell, foes, names, step};
use crate::rogue::{Board, Command, Event, Refusal};

#[test]
fn the_pawn_steps_straight_and_captures_diagonally() {
    let battle = battle("G....K/....../.n..../.#Pn../...n../...... hunt", &[]);
    let moves = ["c2", "d2", "b4", "c4"].map(|square| Command::Move(cell(square)));
    assert_eq!(battle.commands(), moves);
    assert_eq!(battle.clone().play(Command::Move(cell("d4"))), Err(Refusal::OutOfReach));
    assert_eq!(battle.clone().play(Command::Pass), Err(Refusal::MustMove));
}

#[test]
fn a_pawn_with_no_move_passes() {
    let mut battle = battle("G....K/....../....../....../#...../P#.... hunt", &[]);
    assert_eq!(battle.commands(), [Command::Pass]);
    assert_eq!(battle.play(Command::Pass), Ok(vec![]));
    assert_eq!(battle.turns(), 1);
}

#[test]
fn one_foe_strikes_and_leaves_and_no_foe_moves() {
    let mut battle = battle("G....K/....../.n.n../....../....../..P... hunt", &[]);
    assert!(!battle.is_safe(Command::Move(cell("c2"))));
    assert!(
        matches!(step(&mut battle, "c2")[..], [Event::Moved(_), Event::Struck(foe)] if foe.cell == cell("b4"))
    );
    assert_eq!((battle.kit().hearts(), foes(&battle)), (2, "d4".into()));
}

#[test]
fn sliders_reach_three_squares_and_stop_at_obstacles_and_foes() {
    let battle = battle("G....K/n...../r...../#...../....../.....P hunt", &[]);
    let rook = battle.foes().nth(1).unwrap();
    assert_eq!(names(battle.attacks(rook)), "b4 c4 d4 a5");
}

#[test]
fn the_gate_needs_the_key_and_is_safe() {
    let mut battle = battle("KPG.../....../.n..../....../....../...... hunt", &[]);
    assert_eq!(battle.play(Command::Move(cell("c6"))), Err(Refusal::GateLocked));
    let mut battle = super::battle(".G.r../PK..../....../....../....../...... hunt", &[]);
    assert!(step(&mut battle, "b5").contains(&Event::KeyTaken));
    assert_eq!(step(&mut battle, "b6"), [Event::Moved(cell("b6")), Event::Cleared]);
    assert_eq!(battle.play(Command::Move(cell("b5"))), Err(Refusal::NotOnBoard));
}

#[test]
fn a_pawn_whose_every_step_is_attacked_is_trapped() {
    assert!(battle("G....K/....../....../..n.../....../P..... hunt", &[]).is_trapped());
    assert!(!battle("G....K/....../....../n...../....../P..... hunt", &[]).is_trapped());
}

#[test]
fn a_standoff_can_be_broken_for_a_heart() {
    // The bishop is boxed in, and plugs the only way out.
    let mut battle = battle("G.K/#.#/#b#/#.#/#P# hunt", &[]);
    for square in ["b2", "b1", "b2", "b1"] {
        assert_eq!(battle.play(Command::Provoke), Err(Refusal::NoStandoff));
        step(&mut battle, square);
    }
    assert!(matches!(battle.play(Command::Provoke).unwrap()[..], [Event::Struck(_)]));
    assert_eq!((battle.kit().hearts(), battle.foes().count()), (2, 0));
}

#[test]
fn a_malformed_board_is_refused() {
    let boards = ["", "GKP", "GKP run", "GKP/.. hunt", "GK. hunt", "GKPP hunt", "GKPx hunt", "GKPé hunt"];
    for text in boards.into_iter().chain(["GKPnnnnnnn hunt", "GKP........ hunt"]) {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}
