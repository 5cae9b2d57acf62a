//! Dialogs: a panel over a dimmed screen that takes all input, and is as tall as what it holds.

use assets::tr;
use glam::{Vec2, vec2};

use super::widget::{Kind, Widget};
use super::{Button, Text, Ui, ease_out, icon, theme};
use crate::scene::{Rect, Rgba};

const CLOSE: f32 = 48.0;
const COLUMN_GAP: f32 = 24.0;

/// The frame of a [`Ui::sheet`].
pub struct Dialog {
    id: &'static str,
    title: Option<String>,
    /// The label of a button `close` in the corner, where there is no title.
    corner: Option<String>,
    width: f32,
    least_height: f32,
    is_aside: bool,
}

impl Dialog {
    /// It has room for `width`, or what the window allows.
    pub fn bare(id: &'static str, width: f32) -> Dialog {
        Dialog { id, title: None, corner: None, width, least_height: 0.0, is_aside: false }
    }

    /// With a button `close`. A tap outside closes it too.
    pub fn titled(title: impl Into<String>, width: f32) -> Dialog {
        Dialog { title: Some(title.into()), ..Dialog::bare("dialog", width) }
    }

    /// Set aside, so that the final position stays in view.
    pub fn result() -> Dialog {
        Dialog { is_aside: true, ..Dialog::bare("result", 344.0) }
    }

    pub fn closed_by(self, label: String) -> Dialog {
        Dialog { corner: Some(label), ..self }
    }

    pub fn at_least(self, least_height: f32) -> Dialog {
        Dialog { least_height, ..self }
    }
}

/// A yes-or-no question. Its buttons have the ids `confirm` and `cancel`.
pub struct Question {
    pub title: String,
    pub body: String,
    pub confirm: String,
    pub cancel: String,
    /// Saying yes gives something up, so saying no is the main action.
    pub destructive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Ui {
    /// `body` scrolls if the window is too short for it, and `footer` stays in view. Returns true when it is closed.
    pub fn sheet(
        &mut self,
        dialog: Dialog,
        mut body: impl FnMut(&mut Ui, &mut Rect),
        mut footer: impl FnMut(&mut Ui, &mut Rect),
    ) -> bool {
        let width = self.dialog_width(if dialog.is_aside && self.is_short() { 284.0 } else { dialog.width });
        let (foot, gap) = self.footer_room(width, &mut footer);
        let height = self.measure(width, &mut body) + gap + foot;
        let (mut room, is_closed) = self.raise(&dialog, vec2(width, height));
        let (whole, mut place) = (room, room.cut_bottom(foot));
        room.cut_bottom(gap);
        self.holding(dialog.id, room, body);
        footer(self, &mut place);
        self.corner_button(&dialog, whole) || is_closed
    }

    /// Like [`Ui::sheet`], with `detail` under `head`. On a short screen it is beside it, and must keep to its column.
    pub fn split_sheet(
        &mut self,
        dialog: Dialog,
        mut head: impl FnMut(&mut Ui, &mut Rect),
        mut detail: impl FnMut(&mut Ui, &mut Rect),
        mut footer: impl FnMut(&mut Ui, &mut Rect),
    ) -> bool {
        if !self.is_short() {
            let body = |ui: &mut Ui, column: &mut Rect| {
                head(ui, column);
                column.cut_top(12.0);
                detail(ui, column);
            };
            return self.sheet(dialog, body, footer);
        }
        let half = (self.dialog_width(2.0 * dialog.width) - COLUMN_GAP) / 2.0;
        let (foot, gap) = self.footer_room(half, &mut footer);
        let height = (self.measure(half, &mut head) + gap + foot).max(self.measure(half, &mut detail));
        let (mut room, is_closed) = self.raise(&dialog, vec2(2.0 * half + COLUMN_GAP, height));
        detail(self, &mut room.cut_right(half));
        room.cut_right(COLUMN_GAP);
        let (whole, mut place) = (room, room.cut_bottom(foot));
        room.cut_bottom(gap);
        self.holding(dialog.id, room, head);
        footer(self, &mut place);
        self.corner_button(&dialog, whole) || is_closed
    }

    /// What is left of a board's place beside the result that is being shown, if any.
    pub fn clear_of_result(&mut self, board: Rect) -> Rect {
        const SMALLEST: f32 = 150.0;
        let covered = match self.result[1] {
            Some(panel) if self.is_portrait() => board.bottom() - panel.y + 4.0,
            Some(panel) => board.right() - panel.x + 4.0,
            None => 0.0,
        };
        let lost = self.glide("board-clearance", covered.max(0.0), 0.25);
        match self.is_portrait() {
            true => Rect { h: (board.h - lost).max(SMALLEST.min(board.h)), ..board },
            false => Rect { w: (board.w - lost).max(SMALLEST.min(board.w)), ..board },
        }
    }

    pub fn ask(&mut self, question: &Question) -> Option<Answer> {
        let mut answer = None;
        let body = |ui: &mut Ui, column: &mut Rect| {
            ui.flow(column, &question.title, Text::HEADING);
            column.cut_top(theme::GAP);
            ui.flow(column, &question.body, Text::BODY.quiet());
            column.cut_top(theme::GAP);
        };
        self.sheet(Dialog::bare("question", 380.0), body, |ui, column| answer = ui.answers(column, question));
        answer
    }

    pub(super) fn answers(&mut self, column: &mut Rect, question: &Question) -> Option<Answer> {
        let (no, yes) =
            (Button::new("cancel", &question.cancel).back(), Button::new("confirm", &question.confirm));
        let buttons = if question.destructive { [no.primary(), yes.danger()] } else { [no, yes.primary()] };
        let [refused, agreed] = self.buttons(column, theme::BUTTON, buttons);
        agreed.then_some(Answer::Yes).or(refused.then_some(Answer::No))
    }

    /// The panel comes up into its place from `rise` points below.
    pub(super) fn raise_panel_at(&mut self, id: &str, place: Rect, rise: f32, dimming: f32) -> Rect {
        self.block_input();
        let shown = ease_out(self.entrance(id, 0.2));
        self.fill(self.window().inset(-2.0), 0.0, Rgba::hex(0x08060F).alpha(dimming * shown));
        let panel = place.shifted(0.0, rise * (1.0 - shown));
        self.shadow(panel, theme::RADIUS, 28.0, Rgba::BLACK.alpha(0.5));
        self.panel(panel);
        self.cover_texts(panel);
        panel.inset(theme::PAD)
    }

    fn dialog_width(&self, width: f32) -> f32 {
        width.min(self.area().w - 2.0 * (theme::GAP + theme::PAD))
    }

    /// Its height, and the gap above it.
    fn footer_room(&mut self, width: f32, footer: impl FnOnce(&mut Ui, &mut Rect)) -> (f32, f32) {
        let height = self.measure(width, footer);
        (height, if height > 0.0 { theme::PAD } else { 0.0 })
    }

    /// Returns the room under the title, and whether the player closed the dialog.
    fn raise(&mut self, dialog: &Dialog, inside: Vec2) -> (Rect, bool) {
        let header =
            dialog.title.as_ref().map_or(0.0, |title| Text::HEADING.height(title, inside.x - CLOSE) + 20.0);
        let room = self.area().inset(theme::GAP);
        let centred = room.limited(
            inside.x + 2.0 * theme::PAD,
            header + inside.y.max(dialog.least_height) + 2.0 * theme::PAD,
        );
        // The share of the spare room that goes to the left and above.
        let (place, dimming) = match dialog.is_aside {
            false => (Vec2::splat(0.5), 0.72),
            true if self.is_portrait() => (vec2(0.5, 1.0), 0.08),
            true => (vec2(1.0, 1.0), 0.08),
        };
        let offset = (place - 0.5) * vec2(room.w - centred.w, room.h - centred.h);
        let panel = centred.shifted(offset.x, offset.y);
        self.result[0] = self.result[0].or(dialog.is_aside.then_some(panel));
        if dialog.is_aside && self.result[0] != self.result[1] {
            self.busy();
            self.keep_drawing();
        }
        let mut body = self.raise_panel_at(dialog.id, panel, 20.0, dimming);
        let Some(title) = &dialog.title else { return (body, false) };

        let tapped_outside = self.tap_anywhere("outside");
        self.register(Widget { kind: Kind::Backdrop, ..Widget::new("inside", "", body.inset(-theme::PAD)) });
        let mut row = body.cut_top(header).shifted(0.0, -theme::GAP);
        let close = Button::icon_only("close", tr!("close"), icon::CLOSE).quiet().back();
        let is_closed =
            self.button(Rect { h: CLOSE, ..row.cut_right(CLOSE) }.shifted(theme::GAP, 0.0), close);
        self.wrapped(row, title, Text::HEADING);
        (body, is_closed || tapped_outside)
    }

    fn corner_button(&mut self, dialog: &Dialog, room: Rect) -> bool {
        let Some(label) = &dialog.corner else { return false };
        let corner = Rect::around(room.at(1.0, 0.0) + vec2(-12.0, 12.0), 44.0, 44.0);
        self.button(corner, Button::icon_only("close", label, icon::CLOSE).quiet().back())
    }
}
