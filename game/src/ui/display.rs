//! Small parts that show something and take no input.

use std::f32::consts::TAU;

use assets::messages::number;
use assets::tr;
use glam::{Vec2, vec2};

use super::{Text, Ui, icon, theme};
use crate::scene::{Figure, Rect, Rgba};

impl Ui {
    pub fn progress_bar(&mut self, rect: Rect, fraction: f32, color: Rgba) {
        self.fill(rect, rect.h / 2.0, Rgba::WHITE.alpha(0.13));
        if fraction > 0.0 {
            let filled = Rect { w: (rect.w * fraction.min(1.0)).max(rect.h), ..rect };
            self.gradient(filled, rect.h / 2.0, color.mix(Rgba::WHITE, 0.25), color);
        }
    }

    /// Fills clockwise from the top.
    pub fn progress_ring(&mut self, centre: Vec2, radius: f32, fraction: f32, color: Rgba) {
        const STEPS: f32 = 20.0;
        self.ring(centre, radius, 2.0, theme::QUIET.alpha(0.5));
        let at = |step: u32| centre + Vec2::from_angle((step as f32 / STEPS - 0.25) * TAU) * (radius - 1.0);
        for step in 0..(fraction.min(1.0) * STEPS).ceil() as u32 {
            self.line(at(step), at(step + 1), 3.0, color);
        }
    }

    /// A line with a smaller one under it, centred in the height of `rect`. The second may be empty. Each wraps
    /// where there is height for it, and a row that they are in grows to give them that.
    pub fn two_lines(
        &mut self,
        rect: Rect,
        (first, upper): (impl AsRef<str>, Text),
        (second, lower): (impl AsRef<str>, Text),
    ) {
        let wanted = |text: &str, style: Text| match style.height(text, rect.w) {
            height if style.is_verbatim => height.min(style.line_height()),
            height => height,
        };
        let (mut above, mut below) = (wanted(first.as_ref(), upper), wanted(second.as_ref(), lower));
        self.row_height = self.row_height.max(above + below + theme::GAP);
        let (mut upper, mut lower) = (upper, lower);
        while let Some(smaller) =
            upper.less_grown().zip(lower.less_grown()).filter(|_| above + below > rect.h)
        {
            (upper, lower) = smaller;
            (above, below) = (wanted(first.as_ref(), upper), wanted(second.as_ref(), lower));
        }
        if above + below > rect.h {
            above = above.min(upper.line_height());
            below = below.min((rect.h - above).max(lower.line_height()));
        }
        let mut block = Rect::around(rect.centre(), rect.w, above + below);
        self.text(block.cut_top(above), first, upper);
        self.text(block, second, lower);
    }

    /// An icon and its text on one line, placed in `rect` by `align`: 0 is left and 1 is right. Returns their width.
    pub fn labelled_icon(
        &mut self,
        rect: Rect,
        align: f32,
        (figure, color): (Figure, Rgba),
        text: impl AsRef<str>,
        style: Text,
    ) -> f32 {
        let (text, mut style) = (text.as_ref(), style);
        while let Some(smaller) = style.less_grown().filter(|_| {
            style.line_height() > rect.h || style.line_height() + 6.0 + style.width(text) > rect.w
        }) {
            style = smaller;
        }
        let size = (style.line_height() * 0.86).round();
        let width = (size + 6.0 + style.width(text)).min(rect.w);
        let mut row = Rect { x: rect.x + (rect.w - width) * align, w: width, ..rect };
        self.icon(row.cut_left(size).centre(), size, figure, color);
        row.cut_left(6.0);
        self.text(row, text, style);
        width
    }

    /// A small pill of text. `anchor` is its left end, middle or right end as `align` is 0, 0.5 or 1. Returns its width.
    pub fn chip(&mut self, anchor: Vec2, align: f32, text: &str, color: Rgba) -> f32 {
        let style = Text::CAPTION.bold().centred().color(color.mix(Rgba::WHITE, 0.2));
        let width = (style.width(text) + 18.0).min(self.area().w - theme::GAP);
        let rect = Rect::new(anchor.x - width * align, anchor.y - 12.0, width, 24.0);
        self.fill(rect, 12.0, theme::SUNKEN.mix(color, 0.16));
        self.outline(rect, 12.0, 1.0, color.alpha(0.5));
        self.text(rect, text, style);
        width
    }

    /// A bright dot with a count, on the top right corner of something that has news.
    pub fn badge(&mut self, on: Rect, count: u32) {
        let text = if count > 99 { tr!("number-or-more", number = 99) } else { number(count) };
        let style = Text::CAPTION.bold().centred().color(theme::INK);
        let rect =
            Rect::around(on.at(1.0, 0.0) + vec2(-10.0, 6.0), (style.width(&text) + 10.0).max(20.0), 20.0);
        self.fill(rect.inset(-2.0), 12.0, theme::BACKDROP_EDGE);
        self.fill(rect, 10.0, theme::GEM);
        self.floating(|ui| ui.text(rect, &text, style));
    }

    /// A small green tick, on something worn or done.
    pub fn tick(&mut self, centre: Vec2) {
        self.disc(centre, 8.0, theme::GOOD);
        self.icon(centre, 12.0, icon::CHECK, theme::INK);
    }

    /// A row of stars that fills the height of `rect`, placed by `align`, with `earned` of `total` filled.
    pub fn stars(&mut self, rect: Rect, align: f32, (earned, total): (u8, u8), color: Rgba) {
        self.tally(rect, align, (earned, total), (icon::STAR, icon::STAR_EMPTY), color);
    }

    /// Like [`Ui::stars`], with any pair of full and empty icons.
    pub fn tally(
        &mut self,
        rect: Rect,
        align: f32,
        (earned, total): (u8, u8),
        (full, empty): (Figure, Figure),
        color: Rgba,
    ) {
        let step = rect.h * 1.08;
        let left = rect.x + (rect.w - step * f32::from(total)) * align;
        for index in 0..total {
            let (figure, color) =
                if index < earned { (full, color) } else { (empty, theme::QUIET.alpha(0.5)) };
            self.icon(vec2(left + step * (f32::from(index) + 0.5), rect.centre().y), rect.h, figure, color);
        }
    }

    /// An icon on a tinted rounded square, which leads a row or a card.
    pub fn emblem(&mut self, rect: Rect, figure: Figure, color: Rgba) {
        self.gradient(rect, theme::CONTROL_RADIUS, color.alpha(0.24), color.alpha(0.1));
        self.icon(rect.centre(), rect.h * 0.6, figure, color);
    }

    /// Shows that the player is waiting.
    pub fn spinner(&mut self, centre: Vec2, radius: f32) {
        self.busy();
        let turn = self.ambient() * 1.1;
        for dot in 0..8 {
            let along = dot as f32 / 8.0;
            let fade = (along - turn).rem_euclid(1.0);
            self.disc(
                centre + Vec2::from_angle(along * TAU) * radius,
                radius * 0.24,
                theme::TEXT.alpha(0.15 + 0.85 * fade * fade),
            );
        }
    }

    /// What a screen shows when it has nothing yet, off the top of `column`.
    pub fn empty_state(&mut self, column: &mut Rect, figure: Figure, title: &str, body: &str) {
        if !self.is_short() {
            self.emblem(column.cut_top(80.0).limited(64.0, 64.0), figure, theme::rarity(4));
        }
        column.cut_top(4.0);
        self.flow(column, title, Text::HEADING.centred());
        column.cut_top(4.0);
        self.flow(column, body, Text::BODY.quiet().centred());
        column.cut_top(theme::PAD);
    }
}
