use super::cell;
use crate::rogue::{Boon, Command, Event, Offer, Phase, Refusal, Run, Side};

fn enter(run: &mut Run, side: Side) -> Vec<Command> {
    let offer = Offer::deal(run.seed(), run.rank(), run.depth(), side);
    run.enter(&offer, side).unwrap();
    offer.board().solve().unwrap()
}

#[test]
fn eight_boards_end_in_promotion_and_the_text_restores_every_step() {
    let mut run = Run::new(3, 1);
    for depth in 1..=Run::BOARDS {
        let side = if depth % 2 == 0 { Side::Left } else { Side::Right };
        let prizes = [Side::Left, Side::Right].map(|side| run.prize(side));
        assert!(if depth == Run::BOARDS { prizes == [None, None] } else { prizes[0] != prizes[1] });
        for command in enter(&mut run, side) {
            let mut restored: Run = run.to_string().parse().unwrap();
            assert_eq!(restored.play(command), run.play(command));
            assert_eq!(restored.to_string(), run.to_string());
        }
        let prize = prizes[side as usize].filter(|boon| !matches!(boon, Boon::Heart | Boon::Shield));
        assert!(prize.is_none_or(|boon| run.kit().has(boon)));
    }
    assert_eq!((run.phase(), run.pars_met()), (Phase::Promoted, 8));
}

#[test]
fn only_meeting_par_earns_the_bonus() {
    let bonus = |route: &[&str]| {
        let mut run = Run::new(1, 1);
        run.enter(&"G./K./P. hunt 2".parse().unwrap(), Side::Left).unwrap();
        let events: Vec<Event> =
            route.iter().flat_map(|to| run.play(Command::Move(cell(to))).unwrap()).collect();
        (events.contains(&Event::ParMet), run.kit().hearts())
    };
    assert_eq!(bonus(&["a2", "a3"]), (true, 4));
    assert_eq!(bonus(&["b1", "b2", "a2", "a3"]), (false, 3));
}

#[test]
fn the_last_heart_ends_the_run() {
    let mut run: Run = "1 1 2 0 1 0 0;G....K/....../.n..../....../....../..P... hunt 9;left".parse().unwrap();
    assert!(run.play(Command::Move(cell("c2"))).unwrap().contains(&Event::Fell));
    assert_eq!(run.phase(), Phase::Fallen);
    assert_eq!(run.play(Command::Move(cell("c3"))), Err(Refusal::NotOnBoard));
    assert_eq!(run.enter(&Offer::deal(1, 1, 1, Side::Left), Side::Left), Err(Refusal::NotInCourtyard));
}

#[test]
fn no_truncation_of_a_runs_text_panics() {
    let text =
        "9 2 3 1 2 1 0 leap frost;G....K/....../....n./....../.#..../..P... block 9;right frost leap:d3 d4";
    assert_eq!(text.parse::<Run>().unwrap().to_string(), text);
    let refused = (0..text.len()).filter(|&end| text[..end].parse::<Run>().is_err()).count();
    assert!(refused > text.len() / 2);
}
