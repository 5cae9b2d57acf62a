//! Every screen in a state worth looking at, for screenshots and benchmarks.

use super::App;
use crate::input::Viewport;
use crate::screens;

#[derive(Clone, Copy)]
pub struct Pose {
    pub name: &'static str,
    pub stage: fn(Viewport) -> App,
}

pub fn poses() -> Vec<Pose> {
    screens::POSES.concat()
}
