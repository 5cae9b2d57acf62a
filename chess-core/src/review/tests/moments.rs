use super::{game, reviewed};
use crate::review::{Crowd, Takeaway, Topic};
use crate::rules::Color;

const ANYONE: fn(usize) -> Crowd = |_| Crowd { rating: 800, same: 0.0, better: 1.0 };

#[test]
fn a_mistake_that_nobody_of_the_players_rating_would_avoid_gives_way_to_one_that_they_would() {
    let report =
        reviewed(&game("", "e4 e5 Ba6 Nxa6 a3 Qh4 h3 Qxh3 Nxh3 d6 Qg4 Bxg4 a4 Bd1 Kxd1 Nb4 c3 Nc2 Kxc2"));
    let indices = |crowd: &dyn Fn(usize) -> Crowd| {
        Vec::from_iter(
            report
                .key_moments(None, crowd)
                .into_iter()
                .filter(|moment| !moment.is_find)
                .map(|moment| moment.index),
        )
    };
    let usual = indices(&ANYONE);
    let unavoidable = |index| Crowd {
        rating: 800,
        same: f32::from(index == usual[2]),
        better: f32::from(index != usual[2]),
    };
    assert!(!indices(&unavoidable).contains(&usual[2]), "{usual:?}");
}

#[test]
fn weak_players_fall_for_scholars_mate_more_than_strong_ones() {
    let played = game("", "e4 e5 Bc4 Nc6 Qh5 Nf6");
    let [weak, strong] =
        [250, 1800].map(|rating| Crowd::of(&played, 5, &reviewed(&played).judgements()[5], rating));
    assert!(weak.rating == 800 && weak.same > 2.0 * strong.same, "{weak:?} {strong:?}");
}

#[test]
fn three_misses_of_one_idea_are_one_moment_and_only_the_players_own_count() {
    let report = reviewed(&game("", "e4 e5 Nf3 Qh4 a3 a6 b3 b6 c3 c6"));
    let moments = report.key_moments(Some(Color::White), ANYONE);
    let misses: Vec<_> = moments.iter().filter(|moment| !moment.is_find).collect();
    assert_eq!(
        misses.iter().map(|moment| (moment.index, &moment.repeats[..])).collect::<Vec<_>>(),
        [(4, &[6, 8][..])]
    );
    assert!(report.key_moments(Some(Color::Black), ANYONE).iter().all(|moment| moment.index % 2 == 1));
    assert_eq!(report.instructive(Color::White), [4]);
    assert_eq!(report.takeaway(Color::White), Takeaway::Practise(Topic::FreePieces, 3));
}

#[test]
fn a_good_move_that_was_hard_to_find_is_a_moment() {
    let report = reviewed(&game("r5k1/p4pp1/7p/8/3n4/P6P/5PP1/2R2NK1 b - - 0 1", "Ne2 Kh2 Nxc1"));
    let moments = report.key_moments(Some(Color::Black), ANYONE);
    assert_eq!(moments.iter().map(|moment| (moment.index, moment.is_find)).collect::<Vec<_>>(), [(0, true)]);
    assert_eq!(report.takeaway(Color::Black), Takeaway::Clean);
}
