use super::{game, reviewed};
use crate::review::{Takeaway, Topic};
use crate::rules::Color;

#[test]
fn three_misses_of_one_idea_are_one_moment_and_only_the_players_own_count() {
    let report = reviewed(&game("", "e4 e5 Nf3 Qh4 a3 a6 b3 b6 c3 c6"));
    let moments = report.key_moments(Some(Color::White));
    let misses: Vec<_> = moments.iter().filter(|moment| !moment.is_find).collect();
    assert_eq!(
        misses.iter().map(|moment| (moment.index, &moment.repeats[..])).collect::<Vec<_>>(),
        [(4, &[6, 8][..])]
    );
    assert!(report.key_moments(Some(Color::Black)).iter().all(|moment| moment.index % 2 == 1));
    assert_eq!(report.instructive(Color::White), [4]);
    assert_eq!(report.takeaway(Color::White), Takeaway::Practise(Topic::FreePieces, 3));
}

#[test]
fn a_good_move_that_was_hard_to_find_is_a_moment() {
    let report = reviewed(&game("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/2R2NK1 b - - 0 1", "Ne2 Kh2 Nxc1"));
    let moments = report.key_moments(Some(Color::Black));
    assert_eq!(moments.iter().map(|moment| (moment.index, moment.is_find)).collect::<Vec<_>>(), [(0, true)]);
    assert_eq!(report.takeaway(Color::Black), Takeaway::Clean);
}
