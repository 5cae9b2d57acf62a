//! Dialogs: a panel over a dimmed screen that takes all input.

use glam::{Vec2, vec2};

use super::widget::{Kind, Widget};
use super::{Button, Text, Ui, ease_out, icon, theme};
use crate::scene::{Rect, Rgba};

const HEADER: f32 = 56.0;

/// A yes-or-no question. Its buttons have the ids `confirm` and `cancel`.
pub struct Question<'a> {
    pub title: &'a str,
    pub body: &'a str,
    pub confirm: &'a str,
    pub cancel: &'a str,
    /// Saying yes gives something up, so saying no is the main action.
    pub destructive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Ui {
    /// The width inside a dialog that asks for `width`, for measuring its text first.
    pub fn dialog_width(&self, width: f32) -> f32 {
        width.min(self.area().w - 2.0 * (theme::GAP + theme::PAD))
    }

    /// A bare dialog with room for `width` by `height`, or what the window allows. Returns that room.
    pub fn modal(&mut self, id: &str, width: f32, height: f32) -> Rect {
        self.raise_panel(id, vec2(width, height), Vec2::splat(0.5), 0.72)
    }

    /// Like [`Ui::modal`], but set aside and barely dimming, so that the final position stays in view.
    pub fn result_sheet(&mut self, width: f32, height: f32) -> Rect {
        self.raise_panel("result", vec2(width, height), self.aside(), 0.35)
    }

    fn aside(&self) -> Vec2 {
        if self.is_portrait() { vec2(0.5, 1.0) } else { vec2(0.97, 0.5) }
    }

    /// `place` is the share of the spare room that goes to the left and above.
    fn raise_panel(&mut self, id: &str, inside: Vec2, place: Vec2, dimming: f32) -> Rect {
        let room = self.area().inset(theme::GAP);
        let centred = room.limited(inside.x + 2.0 * theme::PAD, inside.y + 2.0 * theme::PAD);
        let offset = (place - 0.5) * vec2(room.w - centred.w, room.h - centred.h);
        self.raise_panel_at(id, centred.shifted(offset.x, offset.y), 20.0, dimming)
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

    /// A dialog with a title and a button `close`. Returns its room, and whether the player closed it.
    pub fn dialog(&mut self, title: &str, width: f32, height: f32) -> (Rect, bool) {
        let mut body = self.modal("dialog", width, height + HEADER - theme::GAP);
        let tapped_outside = self.tap_anywhere("outside");
        self.register(Widget { kind: Kind::Backdrop, ..Widget::new("inside", "", body.inset(-theme::PAD)) });
        let mut header = body.cut_top(HEADER - theme::GAP).shifted(0.0, -theme::GAP);
        let close = Button::icon_only("close", "Close", icon::CLOSE).quiet().back();
        let closed = self.button(
            header.cut_right(theme::BUTTON - theme::GAP).inset_xy(-4.0, 0.0).shifted(4.0, 0.0),
            close,
        );
        self.text(header, title, Text::HEADING);
        (body, closed || tapped_outside)
    }

    pub fn ask(&mut self, question: &Question) -> Option<Answer> {
        let (width, style) = (self.dialog_width(380.0), Text::BODY.quiet());
        let heading = Text::HEADING.height(question.title, width) + theme::GAP;
        let mut body = self.modal(
            "question",
            width,
            heading + style.height(question.body, width) + 24.0 + theme::BUTTON,
        );
        let buttons = body.cut_bottom(theme::BUTTON);
        self.paragraph(body.cut_top(heading), question.title, Text::HEADING);
        self.paragraph(body, question.body, style);
        self.answers(buttons, question)
    }

    pub(super) fn answers(&mut self, mut buttons: Rect, question: &Question) -> Option<Answer> {
        let (mut no, mut yes) =
            (Button::new("cancel", question.cancel).back(), Button::new("confirm", question.confirm));
        if question.destructive {
            (no, yes) = (no.primary(), yes.danger());
        } else {
            yes = yes.primary();
        }
        let half = (buttons.w - theme::GAP) / 2.0;
        let refused = self.button(buttons.cut_left(half), no);
        let agreed = self.button(buttons.cut_right(half), yes);
        agreed.then_some(Answer::Yes).or(refused.then_some(Answer::No))
    }
}
