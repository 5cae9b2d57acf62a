//! What a victory throws into the air. Each is earned by a number of achievements.

use crate::message;
use crate::messages::Message;
use crate::sets::Burst;

/// One way to celebrate.
#[derive(Debug, PartialEq, Eq)]
pub struct Flourish {
    /// Names it in saves.
    pub id: &'static str,
    /// The name that players see.
    pub name: Message,
    /// How many achievements earn it.
    pub achievements: u32,
    /// Its particles.
    pub burst: Burst,
    /// 0xRRGGBB.
    pub colours: [u32; 2],
}

/// In the order in which they are earned.
#[rustfmt::skip]
pub static FLOURISHES: [Flourish; 6] = [
    Flourish { id: "confetti", name: message!("flourish-confetti"), achievements: 0, burst: Burst::None, colours: [0xF2C14E, 0x5AD7F0] },
    Flourish { id: "bubbles", name: message!("flourish-bubbles"), achievements: 6, burst: Burst::Bubbles, colours: [0x8CE4FF, 0xF0A6E0] },
    Flourish { id: "petals", name: message!("flourish-petals"), achievements: 14, burst: Burst::Petals, colours: [0xFF9CC0, 0xFFF0F4] },
    Flourish { id: "fireworks", name: message!("flourish-fireworks"), achievements: 24, burst: Burst::Sparks, colours: [0xFF6A4C, 0x6CF0A8] },
    Flourish { id: "starfall", name: message!("flourish-starfall"), achievements: 36, burst: Burst::Stars, colours: [0xB07CF5, 0xFFF0B0] },
    Flourish { id: "triumph", name: message!("flourish-triumph"), achievements: 48, burst: Burst::Laurels, colours: [0xFFD257, 0x7CC070] },
];

impl Default for &Flourish {
    fn default() -> Self {
        &FLOURISHES[0]
    }
}
