use crate::ride::{Run, RunKind};

#[test]
fn stars_come_at_40_75_and_100_percent_of_par() {
    let mut run = Run::new(RunKind::Classic, 1);
    let stars = [0, 79, 80, 149, 150, 199, 200].map(|score| run.record(score, 200).unwrap().stars);
    assert_eq!(stars, [0, 0, 1, 1, 2, 2, 3]);
    assert_eq!((run.score(), run.lives(), run.is_over()), (857, None, false));
}

#[test]
fn the_quota_climbs_from_30_to_90_percent() {
    let mut run = Run::new(RunKind::Gauntlet, 1);
    let mut quotas = Vec::new();
    for _ in 0..15 {
        quotas.push(run.quota(100).unwrap());
        run.record(quotas[quotas.len() - 1], 100);
    }
    assert_eq!(quotas, [30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 90, 90]);
    assert_eq!(run.lives(), Some(3));
}

#[test]
fn three_missed_quotas_end_a_gauntlet_and_still_score() {
    let mut run = Run::new(RunKind::Gauntlet, 1);
    for lives in [2, 1, 0] {
        assert!(run.record(29, 100).unwrap().cost_a_life);
        assert_eq!(run.lives(), Some(lives));
    }
    assert_eq!((run.record(100, 100), run.score()), (None, 87));
}

#[test]
fn a_daily_ride_has_five_levels() {
    let mut run = Run::daily(20_000);
    assert_eq!(std::iter::from_fn(|| run.record(1, 10)).count(), 5);
}
