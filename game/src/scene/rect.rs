//! Rectangles in points, and the cuts that layouts are made from.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(centre: Vec2, w: f32, h: f32) -> Rect {
        Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point that lies these fractions across and down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersect(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Rect::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    pub fn inset(self, by: f32) -> Rect {
        self.inset_xy(by, by)
    }

    pub fn inset_xy(self, x: f32, y: f32) -> Rect {
        Rect::around(self.centre(), (self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    pub fn shifted(self, x: f32, y: f32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w, self.h)
    }

    /// The middle of this rectangle, at most `w` by `h`.
    pub fn limited(self, w: f32, h: f32) -> Rect {
        Rect::around(self.centre(), self.w.min(w), self.h.min(h))
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        let strip = Rect { h: h.min(self.h).max(0.0), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        let h = h.min(self.h).max(0.0);
        self.h -= h;
        Rect::new(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        let strip = Rect { w: w.min(self.w).max(0.0), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        let w = w.min(self.w).max(0.0);
        self.w -= w;
        Rect::new(self.right(), self.y, w, self.h)
    }

    /// Equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let w = ((self.w + gap) / count as f32 - gap).max(0.0);
        (0..count).map(move |i| Rect { x: self.x + i as f32 * (w + gap), w, ..self })
    }

    /// Equal rows with `gap` between them.
    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let h = ((self.h + gap) / count as f32 - gap).max(0.0);
        (0..count).map(move |i| Rect { y: self.y + i as f32 * (h + gap), h, ..self })
    }

    /// Equal cells, row by row.
    pub fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
        self.rows(rows, gap).flat_map(move |row| row.columns(columns, gap))
    }
}
