//! Scrolling lists, moved by drag, fling, wheel or focus.

use super::layout::ENDLESS;
use super::widget::{Kind, Widget};
use super::{Moment, Ui, theme};
use crate::scene::Rect;

#[derive(Default)]
pub(super) struct Scroll {
    offset: f32,
    limit: f32,
    view: Rect,
    velocity: f32,
    coasting: bool,
    /// When the finger's speed was last measured, and the offset then.
    sample: (Moment, f32),
}

impl Scroll {
    fn shift(&mut self, by: f32) {
        self.offset = (self.offset + by).clamp(0.0, self.limit);
    }
}

impl Ui {
    /// A list in `view`. `rows` cuts what it needs off the top of the column that it is given.
    pub fn scroll<T>(&mut self, id: &str, view: Rect, rows: impl FnOnce(&mut Ui, &mut Rect) -> T) -> T {
        if self.is_measuring {
            return rows(self, &mut Rect { h: ENDLESS, ..view });
        }
        self.register(Widget { kind: Kind::List, ..Widget::new(id, "", view) });
        let offset = self.scrolls.get(id).map_or(0.0, |scroll| scroll.offset);
        let top = view.y - offset;
        let mut column = Rect { y: top, h: ENDLESS, ..view };
        let outer = self.list.replace(id.to_owned());
        // The margin leaves room for shadows and the focus ring.
        let result = self.clipped(view.inset_xy(-theme::GAP, 0.0), |ui| rows(ui, &mut column));
        self.list = outer;

        let limit = (column.y - top - view.h).max(0.0);
        let scroll = self.scrolls.entry(id.to_owned()).or_default();
        (scroll.limit, scroll.view) = (limit, view);
        scroll.shift(0.0);
        if scroll.coasting || scroll.offset != offset {
            self.busy();
            self.keep_drawing();
        }
        if limit > 0.5 {
            let length = (view.h * view.h / (view.h + limit)).max(24.0);
            let thumb = Rect::new(
                view.right() + 4.0,
                view.y + (view.h - length) * (offset / limit).min(1.0),
                3.0,
                length,
            );
            self.fill(thumb, 1.5, theme::QUIET.alpha(0.45));
        }
        result
    }

    /// Scrolls a list so that this part of its content is in view. Call it after describing the list.
    pub fn scroll_to(&mut self, id: &str, rect: Rect) {
        let Some(scroll) = self.scrolls.get_mut(id) else { return };
        let (wanted, before) = (rect.inset(-theme::GAP), scroll.offset);
        scroll.shift((wanted.bottom() - scroll.view.bottom()).max(0.0).min(wanted.y - scroll.view.y));
        if scroll.offset != before {
            self.busy();
            self.keep_drawing();
        }
    }

    pub(super) fn reveal(&mut self, widget: &Widget) {
        if let Some(list) = &widget.list {
            self.scroll_to(list, widget.rect);
        }
    }

    pub(super) fn scroll_by(&mut self, id: &str, points: f32) {
        if let Some(scroll) = self.scrolls.get_mut(id) {
            scroll.shift(points);
        }
    }

    pub(super) fn catch_list(&mut self, id: &str) {
        let now = self.now();
        if let Some(scroll) = self.scrolls.get_mut(id) {
            (scroll.coasting, scroll.velocity, scroll.sample) = (false, 0.0, (now, scroll.offset));
        }
    }

    pub(super) fn drag_list(&mut self, id: &str, points: f32) {
        let Some(elapsed) = self.scrolls.get(id).map(|scroll| self.since(scroll.sample.0)) else { return };
        let now = self.now();
        let Some(scroll) = self.scrolls.get_mut(id) else { return };
        scroll.shift(points);
        if elapsed > 0.03 {
            scroll.velocity = (scroll.offset - scroll.sample.1) / elapsed;
            scroll.sample = (now, scroll.offset);
        }
    }

    pub(super) fn fling_list(&mut self, id: &str) {
        let still_moving = self.scrolls.get(id).is_some_and(|scroll| self.since(scroll.sample.0) < 0.1);
        let coasts = still_moving && !self.reduced_motion();
        if let Some(scroll) = self.scrolls.get_mut(id) {
            scroll.coasting = coasts;
        }
    }

    pub(super) fn coast(&mut self, seconds: f32) {
        for scroll in self.scrolls.values_mut().filter(|scroll| scroll.coasting) {
            scroll.shift(scroll.velocity * seconds.min(0.1));
            scroll.velocity *= (-3.5 * seconds).exp();
            scroll.coasting =
                scroll.velocity.abs() > 20.0 && scroll.offset > 0.0 && scroll.offset < scroll.limit;
        }
    }
}
