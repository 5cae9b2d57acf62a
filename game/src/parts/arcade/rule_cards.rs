//! Rules, each with a picture.

use assets::messages::Message;
use assets::tr;
use chess_core::rules::{Color, Piece};
use glam::vec2;
use model::profile::Profile;

use super::{SAFE, THREAT, tag};
use crate::scene::{Rect, Rgba};
use crate::ui::{Dialog, Text, Ui, icon, theme};

const FILES: usize = 4;
const RANKS: usize = 3;
const SQUARE: f32 = 26.0;
const LARGE_SQUARE: f32 = 40.0;
const CARD: f32 = RANKS as f32 * SQUARE + 2.0 * theme::GAP;

pub struct Rule {
    pub title: Message,
    pub text: Message,
    /// Ranks from the top. Letters are pieces as in a FEN, but `k` is the key, `g` the gate and `f` the flag.
    /// `#` is an obstacle, `x` an attacked square and `o` a reachable one.
    pub picture: [&'static str; RANKS],
    /// Squares to join with a line, as file and row in the picture.
    pub path: &'static [(u8, u8)],
    /// Labels on squares. One that starts with a minus is a loss.
    pub tags: &'static [(u8, u8, &'static str)],
}

/// Returns true when the player closes it.
pub fn rules_dialog(ui: &mut Ui, profile: &Profile, rules: &[Rule]) -> bool {
    let cards = |ui: &mut Ui, column: &mut Rect| cards(ui, profile, column, rules, CARD);
    ui.sheet(Dialog::titled(tr!("arcade-how-to-play"), 480.0), cards, |_, _| {})
}

/// The cards grow to fill `rect`, within reason.
pub(super) fn list(ui: &mut Ui, profile: &Profile, rect: Rect, rules: &[Rule]) {
    let share = (rect.h + theme::GAP) / rules.len() as f32 - theme::GAP - 0.5;
    ui.scroll("rules", rect, |ui, column| cards(ui, profile, column, rules, share.clamp(CARD, 2.0 * CARD)));
}

fn cards(ui: &mut Ui, profile: &Profile, column: &mut Rect, rules: &[Rule], least: f32) {
    let (side, margin) =
        if least > 140.0 && column.w > 480.0 { (LARGE_SQUARE, theme::PAD) } else { (SQUARE, theme::GAP) };
    for (index, rule) in rules.iter().enumerate() {
        column.cut_top(if index == 0 { 0.0 } else { theme::GAP });
        ui.backed(column, vec2(margin, 2.0), Ui::panel, |ui, column| {
            rule.show(ui, profile, column, side, least - 4.0)
        });
    }
}

/// One rule without a card, cut off `column`.
pub fn rule_row(ui: &mut Ui, profile: &Profile, column: &mut Rect, rule: &Rule) {
    rule.show(ui, profile, column, SQUARE, CARD);
}

impl Rule {
    fn show(&self, ui: &mut Ui, profile: &Profile, column: &mut Rect, side: f32, least: f32) {
        let (title, text) = (self.title.text(), self.text.text());
        ui.row(column, least, |ui, row| {
            let place = row.cut_left(FILES as f32 * side).limited(f32::MAX, RANKS as f32 * side);
            if ui.shows(place) {
                picture(ui, profile, place, self);
            }
            row.cut_left(theme::PAD);
            let style = if row.w > 320.0 { Text::BODY } else { Text::CAPTION }.quiet();
            ui.two_lines(*row, (&title, Text::BODY.bold()), (&text, style));
        });
    }
}

fn picture(ui: &mut Ui, profile: &Profile, rect: Rect, rule: &Rule) {
    let side = rect.w / FILES as f32;
    let centre = |file: f32, row: f32| vec2(rect.x + (file + 0.5) * side, rect.y + (row + 0.5) * side);
    let letters = || rule.picture.iter().flat_map(|rank| rank.chars()).enumerate();
    let square =
        |index: usize| Rect::around(centre((index % FILES) as f32, (index / FILES) as f32), side, side);
    let colors = &profile.board().board;
    ui.fill(rect.inset(-2.0), 4.0, Rgba::hex(colors.frame));
    for (index, _) in letters() {
        let is_light = (index % FILES + index / FILES).is_multiple_of(2);
        ui.fill(square(index), 0.0, Rgba::hex(if is_light { colors.light } else { colors.dark }));
    }
    for leg in rule.path.windows(2) {
        let [from, to] = [leg[0], leg[1]].map(|(file, row)| centre(file.into(), row.into()));
        ui.line(from, to, 4.0, SAFE);
    }
    letters().for_each(|(index, letter)| occupant(ui, profile, square(index), letter));
    for &(file, row, text) in rule.tags {
        let color = if text.starts_with('−') { theme::DANGER } else { theme::GOOD };
        tag(ui, centre(file.into(), row.into()), text, color);
    }
}

fn occupant(ui: &mut Ui, profile: &Profile, square: Rect, letter: char) {
    let mut token = |figure, color| {
        ui.fill(square.inset(1.5), 6.0, theme::SUNKEN.alpha(0.9));
        ui.icon(square.centre(), square.w * 0.7, figure, color);
    };
    match letter {
        'k' => token(icon::KEY, theme::GOLD),
        'g' => token(icon::GATE_OPEN, theme::GOOD),
        'f' => token(icon::FLAG, theme::GOLD),
        '#' => ui.fill(square.inset(2.0), 4.0, theme::HAIRLINE),
        'o' => {
            ui.fill(square, 0.0, SAFE.alpha(0.62));
            ui.outline(square.inset(1.0), 3.0, 1.5, Rgba::WHITE);
        }
        'x' => {
            ui.fill(square, 0.0, THREAT.alpha(0.6));
            ui.icon(square.centre(), 16.0, icon::CLOSE, Rgba::WHITE.alpha(0.8));
        }
        _ => {
            let Some(Piece { color, role }) = Piece::from_letter(letter) else { return };
            let scale = if color == Color::White { 1.1 } else { 1.0 };
            ui.symbol(square.centre(), square.w * scale, (profile.worn(role).set, role, color), 1.0);
        }
    }
}
