use super::{level, squares};
use crate::ride::{Ride, Status};

fn after(placement: &str, target: &str, route: &str) -> Ride {
    let mut ride = Ride::new(level(placement, target));
    squares(route).into_iter().for_each(|square| _ = ride.play(square).unwrap());
    ride
}

#[test]
fn an_attacked_flag_costs_its_point() {
    let mut ride = after("8/8/8/2b5/1r1rp1p1/6N1/2r5/8", "d3", "f5 d4 c6 b4 c2 b4");
    assert_eq!(ride.forecast(), Some(117..=117));
    ride.play("d3".parse().unwrap()).unwrap();
    assert_eq!((ride.status(), ride.forecast()), (Status::Arrived(117), Some(117..=117)));
}

#[test]
fn captures_on_the_way_count_and_routes_that_differ_give_a_range() {
    // By c2 nothing is taken. By b3 it is 5 points, 9 moves and a clean board.
    assert_eq!(after("8/8/8/8/8/1r6/8/N7", "d4", "").forecast(), Some(0..=90));
}

#[test]
fn a_flag_that_is_too_far_has_no_forecast() {
    assert_eq!(after("8/7p/8/8/8/8/8/N7", "h8", "b3 a1 b3 a1").forecast(), Some(0..=0));
    assert_eq!(after("8/7p/8/8/8/8/8/N7", "h8", "b3 a1 b3 a1 b3 a1").forecast(), None);
}
