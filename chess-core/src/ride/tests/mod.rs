mod dealing;
mod forecast;
mod par;
mod rules;
mod runs;

use super::Level;
use crate::rules::Square;

fn squares(text: &str) -> Vec<Square> {
    text.split_whitespace().map(|square| square.parse().unwrap()).collect()
}

fn level(placement: &str, target: &str) -> Level {
    Level::new(placement, target.parse().unwrap()).unwrap()
}
