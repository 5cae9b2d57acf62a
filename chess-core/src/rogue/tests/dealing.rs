use crate::rogue::{Battle, GreedyOutcome, Kit, Offer, Run, Side};
use crate::rules::Role;

#[test]
fn a_thousand_dealt_boards_are_each_won_unhurt_in_par() {
    for index in 0..1000_u64 {
        let depth = 1 + (index % 8) as u8;
        let rank = 1 + (index / 8 % 5) as u8;
        let side = if index / 40 % 2 == 0 { Side::Left } else { Side::Right };
        // Through text, as the game receives it from a job.
        let offer: Offer = Offer::deal(index, rank, depth, side).to_string().parse().unwrap();
        let board = offer.board();
        let mut battle = Battle::new(board.clone(), Kit::default());
        for command in board.solve().unwrap() {
            battle.play(command).unwrap();
        }
        assert!(battle.is_cleared() && battle.strikes() == 0 && battle.turns() == offer.par(), "{offer}");
        assert!(depth < 3 || board.play_greedily() != GreedyOutcome::Wins, "{offer}");
        assert!((6..=10).contains(&board.files()) && board.gate().rank() == board.ranks() - 1, "{offer}");
        let elites = board.foes().filter(|foe| foe.elite).count();
        assert!(elites == usize::from(depth >= 6) || (elites == 1 && rank > 1), "{offer}");
        assert_eq!(board.foes().any(|foe| foe.role == Role::Queen), depth == Run::BOARDS, "{offer}");
    }
}

#[test]
fn a_seed_deals_the_same_boards_everywhere() {
    let deal = |depth| Offer::deal(42, 1, depth, Side::Right).to_string();
    assert_eq!(
        [deal(1), deal(6)],
        [
            "..G#../#..n.n/K...../.....#/....../...P.. hunt 9",
            "......G#/##n...../...#..../.#.B..../.....#.r/...K..../.......#/#...P... block 21"
        ]
    );
}

#[test]
fn a_walled_off_key_has_no_solution() {
    let board: crate::rogue::Board = "G...#K/.....#/....../...n../....../P..... hunt".parse().unwrap();
    assert_eq!(board.solve(), None);
}
