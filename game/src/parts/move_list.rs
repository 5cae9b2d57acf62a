//! A game's moves, to step through. It is a list where there is height for one, and otherwise a strip.

use assets::tr;

use chess_core::rules::{Color, Game, Move};

use crate::input::Key;
use crate::scene::{Rect, Rgba};
use crate::ui::{Button, Text, Ui, Widget, icon, theme};

const ROW: f32 = 44.0;

pub struct Shown<'a> {
    pub game: &'a Game,
    /// How many moves have been played in the position on the board.
    pub ply: usize,
    /// For each move, if any, a sign to follow it and its colour.
    pub marks: &'a [Option<(&'static str, Rgba)>],
}

#[derive(Default)]
pub struct MoveList {
    /// Each move with its SAN, which is too slow to write every frame.
    written: Vec<(Move, String)>,
    /// The ply that the list was last scrolled to, and the list's height then.
    followed: Option<(usize, f32)>,
}

impl MoveList {
    /// Returns the ply that the player asked to see.
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, shown: Shown) -> Option<usize> {
        self.write(shown.game);
        ui.panel(rect);
        let last = self.written.len();
        let step = |ui: &mut Ui, slot: Rect, button: Button, to: usize| {
            ui.button(slot, button.quiet().enabled(to != shown.ply)).then_some(to)
        };
        let back = (
            Button::icon_only("previous", tr!("move-previous"), icon::BACK).key(Key::Left),
            shown.ply.saturating_sub(1),
        );
        let on = (
            Button::icon_only("next", tr!("move-next"), icon::FORWARD).key(Key::Right),
            last.min(shown.ply + 1),
        );
        if rect.h < 4.0 * ROW {
            let stepped =
                step(ui, rect.cut_left(ROW), back.0, back.1).or(step(ui, rect.cut_right(ROW), on.0, on.1));
            return if rect.h < 2.0 * ROW {
                self.strip(ui, rect, &shown)
            } else {
                self.rows(ui, rect, &shown)
            }
            .or(stepped);
        }
        let bar = rect.cut_bottom(ROW);
        ui.divider(Rect { h: 1.0, ..bar });
        let to_first = (Button::icon_only("first", tr!("move-first"), icon::FIRST), 0);
        let to_last = (Button::icon_only("last", tr!("move-last"), icon::LAST), last);
        let stepped = bar
            .columns(4, 0.0)
            .zip([to_first, back, on, to_last])
            .fold(None, |to, (slot, (button, ply))| step(ui, slot, button, ply).or(to));
        self.rows(ui, rect.inset_xy(12.0, 0.0), &shown).or(stepped)
    }

    fn write(&mut self, game: &Game) {
        let kept = self.written.iter().zip(game.moves()).take_while(|((old, _), new)| old == *new).count();
        self.written.truncate(kept);
        self.written.extend(
            game.moves()
                .iter()
                .enumerate()
                .skip(kept)
                .map(|(ply, &mv)| (mv, super::words::notation(game.position_after(ply), mv))),
        );
    }

    fn rows(&mut self, ui: &mut Ui, rect: Rect, shown: &Shown) -> Option<usize> {
        if self.written.is_empty() {
            return self.strip(ui, rect, shown);
        }
        let (mut picked, mut current) = (None, None);
        ui.scroll("moves", rect.inset_xy(0.0, 4.0), |ui, column| {
            let mut row = Rect::default();
            for index in 0..self.written.len() {
                let position = shown.game.position_after(index);
                if index == 0 || position.turn() == Color::White {
                    row = column.cut_top(ROW);
                    ui.text(
                        row.cut_left(40.0).shifted(4.0, 0.0),
                        format!("{}.", position.move_number()),
                        Text::CAPTION.quiet(),
                    );
                }
                let cell =
                    Rect { x: row.x + row.w / 2.0 * position.turn().index() as f32, w: row.w / 2.0, ..row };
                current = current.or((index + 1 >= shown.ply).then_some(cell));
                if ui.shows(cell) {
                    picked = picked.or(self.entry(ui, cell, "", index, shown));
                }
            }
        });
        if let Some(cell) =
            current.filter(|_| self.followed.replace((shown.ply, rect.h)) != Some((shown.ply, rect.h)))
        {
            ui.scroll_to("moves", cell);
        }
        picked
    }

    /// The last few moves up to the one shown.
    fn strip(&self, ui: &mut Ui, rect: Rect, shown: &Shown) -> Option<usize> {
        if self.written.is_empty() {
            ui.text(rect, tr!("move-none-yet"), Text::CAPTION.quiet().centred());
        }
        let count = (rect.w / 80.0).max(1.0) as usize;
        let first = shown.ply.saturating_sub(count);
        rect.limited(rect.w, ROW).columns(count, 0.0).zip(first..self.written.len()).fold(
            None,
            |picked, (cell, index)| {
                let position = shown.game.position_after(index);
                let number = if position.turn() == Color::White {
                    format!("{}. ", position.move_number())
                } else {
                    String::new()
                };
                self.entry(ui, cell, &number, index, shown).or(picked)
            },
        )
    }

    fn entry(&self, ui: &mut Ui, cell: Rect, number: &str, index: usize, shown: &Shown) -> Option<usize> {
        let (sign, color) = shown.marks.get(index).copied().flatten().unwrap_or(("", theme::TEXT));
        let text = format!("{number}{}{sign}", self.written[index].1);
        let response = ui.pressable(Widget::new(format!("move-{}", index + 1), &text, cell));
        let (pill, is_current) = (cell.inset_xy(1.0, 5.0), index + 1 == shown.ply);
        if is_current {
            ui.fill(pill, 8.0, theme::HAIRLINE);
        }
        ui.press_feedback(pill, 8.0, response);
        let style = if Text::BODY.bold().width(&text) > pill.w - 6.0 { Text::CAPTION } else { Text::BODY }
            .centred()
            .verbatim()
            .color(color);
        ui.text(pill, &text, if is_current { style.bold() } else { style });
        response.activated.then_some(index + 1)
    }
}
