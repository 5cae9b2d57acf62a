//! A double tap does one thing, by finger, mouse or Enter.
//!
//! The second tap counts only on something that was already there and that it has not just used, or that is
//! made for stepping. And while the taps keep coming in one place, nothing that spends or destroys takes one.

use glam::Vec2;

use super::widget::{Kind, Widget};
use super::{Moment, Ui};

/// How soon after a tap the next one is its double.
const DOUBLE_SECONDS: f32 = 0.35;
/// The pause that ends a run of taps.
const STEADY_SECONDS: f32 = 1.2;
/// How far a finger strays between two taps, in points.
const REACH: f32 = 32.0;
/// Less on a board that stays, where the next square is another move.
const BOARD_REACH: f32 = 12.0;

/// Where a tap fell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Point(Vec2),
    Focus,
}

impl Aim {
    fn is_within(self, reach: f32, other: Aim) -> bool {
        match (self, other) {
            (Aim::Point(a), Aim::Point(b)) => a.distance(b) <= reach,
            _ => self == other,
        }
    }
}

/// The last tap that counted, and the run of taps that it is part of.
pub(super) struct Tap {
    aim: Aim,
    when: Moment,
    /// The screen and the dialog that it fell on, and their widgets within reach, from back to front.
    view: (u32, u8),
    around: Vec<Widget>,
    /// What it used must not be used again at once.
    is_final: bool,
    /// How many taps the run has had, with those ignored, and when the last was.
    run: (u32, Moment),
}

impl Tap {
    /// What a tap here would have reached before this one changed anything.
    fn found(&self, aim: Aim) -> Option<&Widget> {
        self.around.iter().rfind(|widget| match aim {
            Aim::Point(at) => widget.visible.contains(at),
            Aim::Focus => true,
        })
    }
}

fn is_same(a: &Widget, b: &Widget) -> bool {
    a.id == b.id && a.label == b.label
}

impl Ui {
    /// Says that the tap being handled has changed what its place means, as a hero's move does on a board.
    pub fn ignore_second_tap(&mut self) {
        if let Some(tap) = &mut self.last_tap {
            tap.is_final = true;
        }
    }

    /// Remembers a tap on `widget`, before its screen acts on it.
    pub(super) fn note_tap(&mut self, aim: Aim, widget: Option<&Widget>) {
        self.last_tap = Some(Tap {
            aim,
            when: self.now(),
            view: self.view(),
            around: self.around(aim).cloned().collect(),
            is_final: widget.is_some_and(|widget| widget.enabled && !widget.takes_every_tap()),
            run: (self.run_at(aim) + 1, self.now()),
        });
    }

    /// Whether a tap on `widget` is one too many. If so it still prolongs the run.
    pub(super) fn swallows_tap(&mut self, aim: Aim, widget: &Widget) -> bool {
        let Some(tap) = self.last_tap.as_ref().filter(|tap| tap.aim.is_within(REACH, aim)) else {
            return false;
        };
        let was_at = |aim| tap.view == self.view() && tap.found(aim).is_some_and(|old| is_same(old, widget));
        let is_double = match (was_at(tap.aim), widget.kind) {
            (true, Kind::Surface) => tap.is_final && tap.aim.is_within(BOARD_REACH, aim),
            (true, _) => tap.is_final,
            (false, _) => !was_at(aim),
        };
        let is_quick =
            self.is_fresh(tap) || (widget.spends && self.last_pass < tap.run.1.after(DOUBLE_SECONDS));
        let swallowed =
            (is_double && is_quick) || (widget.spends && !was_at(tap.aim) && self.run_at(aim) > 1);
        let run = (self.run_at(aim) + 1, self.now());
        if let Some(tap) = self.last_tap.as_mut().filter(|_| swallowed) {
            tap.run = run;
        }
        swallowed
    }

    /// Keeps the game from being idle for as long as some tap would be swallowed.
    pub(super) fn wait_out_tap(&mut self) {
        self.last_pass = self.now();
        let Some(tap) = &self.last_tap else { return };
        let around: Vec<&Widget> = self.around(tap.aim).collect();
        let has_changed = tap.view != self.view()
            || around.len() != tap.around.len()
            || around
                .iter()
                .zip(&tap.around)
                .any(|(new, old)| !is_same(new, old) || new.visible != old.visible);
        if (self.is_fresh(tap) && (tap.is_final || has_changed))
            || (self.run_at(tap.aim) > 1 && around.iter().any(|widget| widget.spends))
        {
            self.busy();
        }
    }

    /// Ages count to the last pass and not to now: a tap that waited out a slow frame was made long before.
    fn is_fresh(&self, tap: &Tap) -> bool {
        self.last_pass < tap.when.after(DOUBLE_SECONDS)
    }

    /// How many taps have just fallen here, one after another.
    fn run_at(&self, aim: Aim) -> u32 {
        let goes_on =
            |tap: &&Tap| tap.aim.is_within(REACH, aim) && self.last_pass < tap.run.1.after(STEADY_SECONDS);
        self.last_tap.as_ref().filter(goes_on).map_or(0, |tap| tap.run.0)
    }

    /// Names the screen and the dialog on top of it.
    pub fn view(&self) -> (u32, u8) {
        (self.screens_shown, self.layer)
    }

    fn around(&self, aim: Aim) -> impl Iterator<Item = &Widget> {
        let focused = self.focused().map(|widget| &widget.id);
        self.widgets.iter().filter(move |widget| match aim {
            Aim::Point(at) => !widget.visible.is_empty() && widget.visible.inset(-REACH).contains(at),
            Aim::Focus => Some(&widget.id) == focused,
        })
    }
}
