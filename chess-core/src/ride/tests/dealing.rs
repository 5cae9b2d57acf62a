use crate::ride::{Course, Ride, Run, nearest};
use crate::rules::Role;

#[test]
fn dealt_levels_follow_the_placing_and_quality_rules() {
    for (seed, number) in (0..3).flat_map(|seed| (1..=13).map(move |number| (seed, number))) {
        let course = Course::deal(seed, number);
        let level = course.level();
        let mut ride = Ride::new(*level);
        assert_eq!(level.enemies().len() as u32, (2 + number).min(14));
        assert!(!level.enemies().contains(level.target()) && ride.attackers(level.start()).is_empty());
        for square in level.enemies() {
            let role = level.enemy_on(square).unwrap();
            assert!(role != Role::Pawn || (1..7).contains(&square.rank()));
            assert!(role != Role::Knight || number >= 6);
        }
        let streak = course.best_route().iter().map(|&square| ride.play(square).unwrap().streak).max();
        assert!(streak >= Some(2), "{course}");
        assert!(number < 3 || nearest::best_score(level) < course.par(), "{course}");
    }
}

/// Everyone must get the same Daily Ride, on every platform and in every release.
#[test]
fn the_daily_ride_of_a_date_is_pinned() {
    let run = Run::daily(20_000);
    let deal = |finished| Course::deal(run.seed(), run.level_after(finished).unwrap());
    let describe =
        |course: Course| format!("{} {} {}", course.level(), course.level().target(), course.par());
    let levels: Vec<String> = (0..5).map(deal).map(describe).collect();
    assert_eq!(
        levels,
        [
            "7b/5b2/7N/8/8/8/3p4/1r6 h1 160",
            "8/8/4b3/6p1/8/3p1r2/5b2/2N1b3 g3 630",
            "8/n7/2r5/7p/n7/6pN/1bp5/6r1 d7 208",
            "3N3n/5b2/6n1/3b4/4bp2/6p1/2pb4/r7 a6 840",
            "3N4/4p1p1/4p3/p1n5/2bpp3/pp6/2p2p2/8 d1 2002"
        ]
    );
    assert_ne!(deal(0), Course::deal(Run::daily(20_001).seed(), 2));
}
