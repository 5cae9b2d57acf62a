use super::{Day, Drill, GameFigures, Ticket, Training};

fn played(ticket: u64, day: u32) -> GameFigures {
    GameFigures { ticket: Ticket(ticket), day: Day(day), moves: 30, ..GameFigures::default() }
}

#[test]
fn an_old_game_imported_late_pushes_out_no_newer_one() {
    let mut training = Training::default();
    (1..=100).for_each(|ticket| training.put_game(played(ticket, 20_000 + ticket as u32)));
    training.put_game(played(102, 19_000));
    assert!(training.games().iter().map(|game| game.ticket.0).eq(1..=100));
    assert!(training.has_learned_from(Ticket(102)) && !training.has_learned_from(Ticket(101)));
}

#[test]
fn forgetting_a_game_leaves_what_there_would_be_without_it() {
    let without = |skipped: u64, count: u64| {
        let mut training = Training::default();
        for ticket in (1..=count).filter(|&ticket| ticket != skipped) {
            training.put_game(played(ticket, 20_000));
            training.add_drill(Drill::default(), Ticket(ticket));
            training
                .match_rating
                .record(600, (Ticket(ticket), 700, (ticket % 3) as f32 / 2.0, Day(20_000 + ticket as u32)));
        }
        training
    };
    for (forgotten, count) in [(1, 1), (1, 5), (3, 5), (5, 5), (60, 98)] {
        let mut training = without(0, count);
        training.forget_game(Ticket(forgotten));
        assert_eq!(training, without(forgotten, count));
    }
}

#[test]
fn a_rating_grows_surer_with_mixed_results_and_less_sure_after_a_year_away() {
    let mut rating = Training::default().match_rating;
    let mut play = |score: f32, day: u32| {
        rating.record(500, (Ticket(0), rating.rating(500).points, score, Day(day)));
        rating.rating(500)
    };
    let streak = [1.0; 3].map(|score| play(score, 20_000));
    assert_eq!(
        streak.map(|rating| (rating.points, rating.give_or_take)),
        [(675, 350), (850, 350), (1025, 350)]
    );
    let settled = (0..60).map(|round| play((round % 2) as f32, 20_000)).last().unwrap();
    assert!(!settled.is_provisional() && settled.give_or_take < 70, "{settled:?}");
    assert!(play(1.0, 20_365).is_provisional());
}
