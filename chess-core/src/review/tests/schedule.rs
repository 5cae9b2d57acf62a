use crate::review::Schedule;

#[test]
fn a_drill_returns_after_1_3_7_and_21_days_and_each_stage_pays_once() {
    let mut drill = Schedule::new(100);
    assert!(!drill.pass(100), "it is not due yet");
    assert!(drill.pass(101) && drill.due == 104);
    drill.miss(104);
    assert!(!drill.pass(105) && drill.due == 108, "the first stage has paid already");
    assert!(drill.pass(108) && drill.due == 115);
    assert!(drill.pass(115) && drill.due == 136);
    assert!(drill.pass(136) && drill.is_learned() && !drill.is_due(999));
}

#[test]
fn a_drill_set_under_a_wrong_clock_is_at_most_a_day_late() {
    for (stage, wait) in (0..).zip([1, 3, 7, 21]) {
        let due_after = |days_ahead: u32| {
            let mut drill = Schedule { stage, best_stage: stage, due: 100 + days_ahead + wait };
            drill.follow_clock(100);
            drill.due
        };
        assert_eq!([0, 1, 2, 30, 365].map(due_after), [100 + wait, 101 + wait, 101, 101, 101]);
    }
}
