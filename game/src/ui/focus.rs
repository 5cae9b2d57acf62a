//! Routes the keyboard: shortcuts, and a visible focus that the arrows and Tab move.

use glam::{Vec2, vec2};

use super::double_tap::Aim;
use super::widget::{Gesture, Kind, Shortcut, Widget};
use super::{Ui, theme};
use crate::input::{Assist, Key};
use crate::scene::Rect;

/// How far an arrow scrolls a list that has nothing further to focus.
const SCROLL_STEP: f32 = 96.0;

#[derive(Default)]
pub(super) struct Focus {
    id: Option<String>,
    /// It fell there when its widget went away, so a preferred one may take it.
    is_stray: bool,
    /// The focus shows once the keyboard is used, and hides again at a tap.
    shown: bool,
}

impl Focus {
    pub fn hide(&mut self) {
        self.shown = false;
        self.forget();
    }

    pub fn forget(&mut self) {
        self.id = None;
    }
}

impl Ui {
    pub fn shows_focus(&self, id: &str) -> bool {
        self.focus.shown && self.focus.id.as_deref() == Some(id)
    }

    /// Gives a widget of this pass the focus when nothing else has it.
    pub fn prefer(&mut self, id: &str) {
        self.widgets.iter_mut().filter(|widget| widget.id == id).for_each(|widget| widget.preferred = true);
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = &Widget> {
        self.widgets
            .iter()
            .filter(|widget| widget.enabled && !matches!(widget.kind, Kind::List | Kind::Backdrop))
    }

    pub(super) fn focused(&self) -> Option<&Widget> {
        let chosen = self.focusable().find(|widget| Some(&widget.id) == self.focus.id.as_ref());
        let preferred = self.focusable().rfind(|widget| widget.preferred);
        let harmless = || self.focusable().find(|widget| !widget.spends);
        chosen.filter(|_| !self.focus.is_stray).or(preferred).or(chosen).or_else(harmless)
    }

    fn by_shortcut(&self, shortcut: Shortcut) -> Option<(String, Gesture)> {
        let takers = self.widgets.iter().filter(|widget| widget.shortcut == Some(shortcut));
        // A board asks for Back only while it holds a piece, which is put down before the screen is left.
        let widget = takers.max_by_key(|widget| widget.kind == Kind::Surface)?;
        Some((widget.id.clone(), Gesture::Activate))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn takes_back(&self) -> bool {
        self.by_shortcut(Shortcut::Key(Key::Back)).is_some()
    }

    /// What a screen reader does to a widget needs no aim.
    pub(super) fn assist(&mut self, id: &str, assist: Assist) -> Option<(String, Gesture)> {
        let gesture = match assist {
            Assist::Activate => Gesture::Activate,
            Assist::Step(key) => Gesture::Key(key),
            Assist::Pick => {
                let (file, rank) = id.split_at_checked(1)?;
                let pick = Gesture::Pick(
                    file.as_bytes()[0].checked_sub(b'a')?,
                    rank.parse::<u8>().ok()?.checked_sub(1)?,
                );
                return Some((
                    self.widgets.iter().find(|widget| widget.kind == Kind::Surface)?.id.clone(),
                    pick,
                ));
            }
            Assist::Reveal => {
                let widget = self.widgets.iter().find(|widget| widget.id == id)?.clone();
                self.reveal(&widget);
                self.focus = Focus { id: Some(widget.id), is_stray: false, shown: true };
                return None;
            }
        };
        Some((id.to_owned(), gesture))
    }

    pub fn has_dialog(&self) -> bool {
        self.layer > 0
    }

    pub(super) fn letter(&mut self, character: char) -> Option<(String, Gesture)> {
        self.by_shortcut(Shortcut::Char(character.to_ascii_lowercase()))
    }

    pub(super) fn enter(&mut self) -> Option<(String, Gesture)> {
        let focused = self.focused()?.clone();
        if self.swallows_tap(Aim::Focus, &focused) {
            return None;
        }
        let signal = self.key(Key::Confirm);
        self.note_tap(Aim::Focus, signal.is_some().then_some(&focused));
        signal
    }

    pub(super) fn key(&mut self, key: Key) -> Option<(String, Gesture)> {
        // Arrow shortcuts are for mouse players; once the focus shows, arrows move it.
        if (key == Key::Back || !self.focus.shown)
            && let Some(signal) = self.by_shortcut(Shortcut::Key(key))
        {
            return Some(signal);
        }
        let current = self.focused().filter(|_| key != Key::Back)?.clone();
        let was_shown = std::mem::replace(&mut self.focus.shown, true);
        (self.focus.id, self.focus.is_stray) = (Some(current.id.clone()), false);
        let next = match (key, current.kind) {
            (Key::Confirm, Kind::Button) if was_shown || current.preferred => {
                return Some((current.id, Gesture::Activate));
            }
            _ if !was_shown => Some(current),
            (Key::Next | Key::Previous, _) => self.in_order(&current, key),
            (_, Kind::Surface) | (Key::Left | Key::Right, Kind::Slider) => {
                return Some((current.id, Gesture::Key(key)));
            }
            (Key::Left, _) => self.toward(&current, Vec2::NEG_X),
            (Key::Right, _) => self.toward(&current, Vec2::X),
            (Key::Up, _) => self.toward(&current, Vec2::NEG_Y),
            (Key::Down, _) => self.toward(&current, Vec2::Y),
            _ => None,
        };
        match next {
            Some(next) => {
                self.reveal(&next);
                self.focus.id = Some(next.id);
            }
            None if key == Key::Up => return self.wheel(-SCROLL_STEP),
            None if key == Key::Down => return self.wheel(SCROLL_STEP),
            None => {}
        }
        None
    }

    fn in_order(&self, current: &Widget, key: Key) -> Option<Widget> {
        let order: Vec<&Widget> = self.focusable().collect();
        let index = order.iter().position(|widget| widget.id == current.id)?;
        let step = if key == Key::Next { 1 } else { order.len() - 1 };
        Some(order[(index + step) % order.len()].clone())
    }

    fn toward(&self, current: &Widget, direction: Vec2) -> Option<Widget> {
        let reachable =
            self.focusable().filter(|widget| !widget.visible.is_empty() || widget.list == current.list);
        let scored = reachable.filter_map(|widget| {
            let leaves_list = if widget.list == current.list { 0.0 } else { 400.0 };
            Some((distance(current.rect, widget.rect, direction)? + leaves_list, widget))
        });
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, widget)| widget.clone())
    }

    pub(super) fn draw_focus(&mut self) {
        let Some(widget) = self.focused().filter(|_| self.focus.shown).cloned() else { return };
        if widget.kind != Kind::Surface && !widget.visible.is_empty() {
            self.outline(widget.visible.inset(-4.0), theme::RADIUS, 2.5, theme::TEXT);
        }
        if !self.shows_focus(&widget.id) {
            self.reveal(&widget);
            (self.focus.id, self.focus.is_stray) = (Some(widget.id), true);
            self.keep_drawing();
        }
    }
}

/// How far `to` lies from `from` in this direction, with sideways gaps counting more. None if it lies behind.
fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let offset = to.centre() - from.centre();
    let gap = offset.abs() - vec2(from.w + to.w, from.h + to.h) / 2.0;
    let (along, across) = (direction.abs(), direction.perp().abs());
    let is_ahead = offset.dot(direction) > 0.0 && gap.dot(along) > -4.0;
    is_ahead.then(|| gap.dot(along) + 3.0 * gap.dot(across).max(0.0) + 0.05 * offset.abs().dot(across))
}
