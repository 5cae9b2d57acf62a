//! Knight Ride.
