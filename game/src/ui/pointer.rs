//! Routes the mouse or finger to the widget under it.

use glam::Vec2;

use super::Ui;
use super::double_tap::Aim;
use super::widget::{Gesture, Kind, Widget};

/// A press that travels this far inside a list scrolls it instead.
const SCROLL_SLOP: f32 = 8.0;

#[derive(Default)]
pub(super) struct Pointer {
    position: Vec2,
    pub hovered: Option<String>,
    press: Option<Press>,
}

struct Press {
    origin: Vec2,
    id: String,
    kind: Kind,
    list: Option<String>,
    /// The widget has been told of the press. A slider in a list is not, until it is plainly no scroll.
    is_followed: bool,
}

impl Pointer {
    pub fn holds(&self, id: &str) -> bool {
        self.press.as_ref().is_some_and(|press| press.id == id)
    }
}

type Signal = Option<(String, Gesture)>;

impl Ui {
    fn widget_at(&self, point: Vec2) -> Option<&Widget> {
        self.widgets.iter().rev().find(|widget| widget.visible.contains(point))
    }

    /// Where the mouse rests, if it is over this widget.
    pub fn hover(&self, id: &str) -> Option<Vec2> {
        (self.pointer.hovered.as_deref() == Some(id)).then_some(self.pointer.position)
    }

    pub(super) fn press(&mut self, at: Vec2) -> Signal {
        self.focus.hide();
        self.pointer = Pointer { position: at, ..Pointer::default() };
        let widget = self.widget_at(at)?.clone();
        // A press that is no tap may still scroll.
        let (id, kind) = match widget.kind {
            kind if kind == Kind::List || !self.swallows_tap(Aim::Point(at), &widget) => (widget.id, kind),
            _ => (widget.list.clone()?, Kind::List),
        };
        let list = if kind == Kind::List { Some(id.clone()) } else { widget.list };
        if let Some(list) = &list {
            self.catch_list(list);
        }
        let is_followed = kind == Kind::Surface || (kind == Kind::Slider && list.is_none());
        self.pointer.press = Some(Press { origin: at, id: id.clone(), kind, list, is_followed });
        is_followed.then_some((id, Gesture::Press(at)))
    }

    pub(super) fn drag(&mut self, at: Vec2) -> Signal {
        let travel = at - std::mem::replace(&mut self.pointer.position, at);
        let Some(press) = &mut self.pointer.press else {
            self.pointer.hovered = self.widget_at(at).map(|widget| widget.id.clone());
            return None;
        };
        if press.is_followed {
            return Some((press.id.clone(), Gesture::Drag(at)));
        }
        let reach = (at - press.origin).abs();
        if press.kind == Kind::Slider && reach.x > SCROLL_SLOP.max(reach.y) {
            press.is_followed = true;
            return Some((press.id.clone(), Gesture::Press(at)));
        }
        let list = press.list.clone()?;
        if press.kind == Kind::List || reach.y > SCROLL_SLOP {
            (press.id, press.kind) = (list.clone(), Kind::List);
            self.drag_list(&list, -travel.y);
        }
        None
    }

    pub(super) fn release(&mut self, at: Vec2) -> Signal {
        let press = self.pointer.press.take()?;
        let widget = self.widget_at(at).filter(|widget| widget.id == press.id).cloned();
        let gesture = match press.kind {
            Kind::Surface | Kind::Slider => Gesture::Release(at),
            Kind::Button | Kind::Backdrop if widget.is_some() => Gesture::Activate,
            Kind::Button | Kind::Backdrop => return None,
            Kind::List => {
                self.fling_list(&press.id);
                return None;
            }
        };
        self.note_tap(Aim::Point(at), widget.as_ref());
        Some((press.id, gesture))
    }

    pub(super) fn cancel_press(&mut self) -> Signal {
        self.pointer.hovered = None;
        let press = self.pointer.press.take()?;
        press.is_followed.then_some((press.id, Gesture::Cancel))
    }

    pub(super) fn wheel(&mut self, points: f32) -> Signal {
        let lists = || self.widgets.iter().rev().filter(|widget| widget.kind == Kind::List);
        let list =
            lists().find(|list| list.visible.contains(self.pointer.position)).or(lists().next())?.id.clone();
        self.scroll_by(&list, points);
        None
    }
}
