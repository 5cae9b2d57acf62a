//! Flat piece symbols, for the top-down view and wherever a piece is named in a line of text.

use assets::sets::Set;
use chess_core::rules::{Color, Role};
use glam::Vec2;

use super::Ui;
use crate::scene::{Figure, Rgba};

/// The silhouette and the lines inside it, on a grid of 48.
fn paths(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => (
            "M13 41.5V40C13 35.5 20 34.5 20.6 25.5H18.2C16.2 25.5 16.2 22.2 18.4 21.8L20.3 21.2A6.3 6.3 0 1 1 27.7 21.2L29.6 21.8\
             C31.8 22.2 31.8 25.5 29.8 25.5H27.4C28 34.5 35 35.5 35 40V41.5Z",
            "M21.5 25.5H26.5",
        ),
        Role::Knight => (
            "M11.5 41.5V39C11.5 37.6 12.8 37 14.4 37C14.6 30.5 21.5 28.5 22.6 22.4C20.8 24.2 18 24 16.2 25.2C14.6 26.4 13.8 28.4 11.6 27.6\
             C9.6 26.9 7.2 25.4 8.2 23C10 19.4 12.8 17.6 14 14C14.7 12 16.2 10.8 17.8 10.1L18.2 5.4L22.4 8.9C33 8.6 38.6 19.5 35.2 37\
             C36.6 37.1 37.5 37.8 37.5 39V41.5Z",
            "M17 37H32.5M18 16.4L18.6 15.6M11.4 23.6L11.6 23.4M25.5 13C30.8 15.5 32.8 23 31.6 32",
        ),
        Role::Bishop => (
            "M11.5 41.5V40C11.5 36.4 18.6 37.4 19.6 33H18C16 33 16 29.8 18.2 29.6C12 24.6 15.4 16.6 22.4 11.2A3 3 0 1 1 25.6 11.2\
             C32.6 16.6 36 24.6 29.8 29.6C32 29.8 32 33 30 33H28.4C29.4 37.4 36.5 36.4 36.5 40V41.5Z",
            "M27.6 17L23.4 23.4M20.5 29.6H27.5M21.5 33H26.5",
        ),
        Role::Rook => (
            "M11 41.5V38.6C11 37.2 12.4 36.6 13.8 36.6L16.2 33L17.2 19.6L13.2 16.4V8.5H18.2V12H21.5V8.5H26.5V12H29.8V8.5H34.8V16.4\
             L30.8 19.6L31.8 33L34.2 36.6C35.6 36.6 37 37.2 37 38.6V41.5Z",
            "M19.4 19.6H28.6M18.6 33H29.4M16.4 36.8H31.6",
        ),
        Role::Queen => (
            "M11 41.5V39.6C11 37.6 13.6 37.2 14.2 35.6L13.6 32L7.4 17.2A2.3 2.3 0 1 1 9.4 16.4L15.6 24.6L15.2 12.4A2.3 2.3 0 1 1 17.2 12L21 23\
             L23 10.2A2.4 2.4 0 1 1 25 10.2L27 23L30.8 12A2.3 2.3 0 1 1 32.8 12.4L32.4 24.6L38.6 16.4A2.3 2.3 0 1 1 40.6 17.2L34.4 32L33.8 35.6\
             C34.4 37.2 37 37.6 37 39.6V41.5Z",
            "M16.2 31.6C21 30.2 27 30.2 31.8 31.6M16.6 36C21 34.8 27 34.8 31.4 36",
        ),
        Role::King => (
            "M11 41.5V39.6C11 37.6 13.6 37.2 14.2 35.6L13.8 32C3.6 24.6 8.6 13.6 19.6 18.4C20 16.6 21 15.4 22.3 14.8V11.4H18.8V8H22.3V4.6H25.7V8H29.2\
             V11.4H25.7V14.8C27 15.4 28 16.6 28.4 18.4C39.4 13.6 44.4 24.6 34.2 32L33.8 35.6C34.4 37.2 37 37.6 37 39.6V41.5Z",
            "M20.4 20C22.6 22.2 24 24.6 24 27.6C24 24.6 25.4 22.2 27.6 20M16.2 31.6C21 30.2 27 30.2 31.8 31.6M16.6 36C21 34.8 27 34.8 31.4 36",
        ),
    }
}

/// A piece's silhouette, usable as an icon.
pub fn silhouette(role: Role) -> Figure {
    Figure { grid: 48.0, fill: paths(role).0, stroke: "", stroke_width: 0.0 }
}

impl Ui {
    /// A piece in a set's colours, outlined so that it reads on any square.
    pub fn symbol(&mut self, centre: Vec2, size: f32, (set, role, side): (&Set, Role, Color), opacity: f32) {
        let (body, lines, edge) = match side {
            Color::White => {
                let lines = Rgba::hex(set.light.trim).mix(Rgba::BLACK, 0.5);
                (Rgba::hex(set.light.body).mix(Rgba::WHITE, 0.35), lines, lines.mix(Rgba::BLACK, 0.6))
            }
            Color::Black => (
                Rgba::hex(set.dark.body),
                Rgba::hex(set.dark.trim).mix(Rgba::WHITE, 0.45),
                Rgba::hex(0x0B0912),
            ),
        };
        let (outline, details) = paths(role);
        let stroked = |stroke, stroke_width| Figure { grid: 48.0, fill: "", stroke, stroke_width };
        if side == Color::Black {
            self.icon(centre, size, stroked(outline, 3.6), Rgba::WHITE.alpha(0.4 * opacity));
        }
        self.icon(centre, size, silhouette(role), body.alpha(opacity));
        self.icon(centre, size, stroked(outline, 1.7), edge.alpha(opacity));
        self.icon(centre, size, stroked(details, 1.6), lines.alpha(opacity));
    }
}
