//! A read-only description of the screen, for tests and tools.

use std::collections::BTreeMap;

use chess_core::rules::Role;
use nanoserde::SerJson;

use super::App;
use crate::board;

/// What is on screen. Positions are in window pixels.
#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Probe {
    /// The screen's name, such as `home` or `match`.
    pub screen: String,
    /// False while the player waits on a job or a passing animation.
    pub idle: bool,
    /// The gems in hand.
    pub gems: u32,
    /// How many of the 108 skins are owned.
    pub skins: usize,
    /// The id of the skin worn by each piece, from pawn to king.
    pub worn: Vec<String>,
    /// What can be pressed now.
    pub widgets: Vec<ProbedWidget>,
    /// For each square of the board, a point that picks it.
    pub squares: BTreeMap<String, [i32; 2]>,
    /// What the player may play now, each as two squares joined.
    pub moves: Vec<String>,
    /// Every string on screen as it is drawn, so cut short if it did not fit. A paragraph is one string.
    pub texts: Vec<String>,
    /// The passing messages on screen, newest first.
    pub messages: Vec<String>,
    /// What else this screen tells, such as `fen`. In JSON these are fields beside the others.
    #[nserde(skip)]
    pub facts: BTreeMap<String, String>,
}

/// The visible part of a button, tab, switch or slider.
#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct ProbedWidget {
    /// Unique on its screen.
    pub id: String,
    /// What it says or stands for.
    pub label: String,
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub w: i32,
    /// Its height.
    pub h: i32,
    /// Whether pressing it does anything.
    pub enabled: bool,
}

/// A sliver of a row at the edge of a list is not something to aim at.
const SMALLEST_TARGET: f32 = 16.0;

impl App {
    #[cfg(not(target_os = "android"))]
    pub fn probe(&self) -> String {
        let probe = self.describe();
        let (fixed, facts) = (probe.serialize_json(), probe.facts.serialize_json());
        if probe.facts.is_empty() { fixed } else { format!("{},{}", &fixed[..fixed.len() - 1], &facts[1..]) }
    }

    pub fn is_idle(&self) -> bool {
        !self.ui.is_busy() && self.inputs.is_empty() && !self.world.saves.is_writing()
    }

    pub fn describe(&self) -> Probe {
        let pixel = |points: f32| (points * self.ui.zoom()).round() as i32;
        let pressable = self
            .ui
            .widgets()
            .iter()
            .filter(|widget| widget.is_control() && widget.visible.h >= SMALLEST_TARGET);
        let widgets = pressable.map(|widget| {
            let [x, y, w, h] =
                [widget.visible.x, widget.visible.y, widget.visible.w, widget.visible.h].map(pixel);
            ProbedWidget {
                id: widget.id.clone(),
                label: widget.label.clone(),
                x,
                y,
                w,
                h,
                enabled: widget.enabled,
            }
        });
        let (_, screen) = &self.stack[self.stack.len() - 1];
        let handles = screen.board().into_iter().flat_map(board::Board::handles);
        let reachable =
            screen.board().filter(|_| self.ui.widgets().iter().any(|widget| widget.id == board::ID));
        let moves = reachable.into_iter().flat_map(|board| board.control().moves());
        Probe {
            screen: screen.name().to_owned(),
            idle: self.is_idle(),
            gems: self.world.profile.gems().0,
            skins: self.world.profile.skin_count().0,
            worn: Role::ALL.map(|role| format!("{}/{}", self.world.profile.worn(role).set.id, role)).into(),
            widgets: widgets.collect(),
            squares: handles.map(|(cell, at)| (cell.to_string(), [pixel(at.x), pixel(at.y)])).collect(),
            moves: moves.map(|(from, to)| format!("{from}{to}")).collect(),
            texts: self.ui.texts().map(str::to_owned).collect(),
            messages: self.ui.toasts().map(str::to_owned).collect(),
            facts: screen
                .facts(&self.world)
                .into_iter()
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
        }
    }
}
