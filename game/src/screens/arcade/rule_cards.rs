//! Rules, each with a picture.

use chess_core::rules::{Color, Piece};
use glam::vec2;

use super::{SAFE, THREAT, tag};
use crate::profile::Profile;
use crate::scene::{Rect, Rgba};
use crate::ui::{Text, Ui, icon, theme};

const FILES: usize = 4;
const RANKS: usize = 3;
const SQUARE: f32 = 26.0;
const LARGE_SQUARE: f32 = 40.0;
const CARD: f32 = RANKS as f32 * SQUARE + 2.0 * theme::GAP;

pub struct Rule {
    pub title: &'static str,
    pub text: &'static str,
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
    let (body, closed) = ui.dialog("How to play", 480.0, rules.len() as f32 * (CARD + theme::GAP));
    list(ui, profile, body, rules);
    closed
}

pub(super) fn list(ui: &mut Ui, profile: &Profile, rect: Rect, rules: &[Rule]) {
    let share = (rect.h + theme::GAP) / rules.len() as f32 - theme::GAP - 0.5;
    let (side, margin) =
        if share > 140.0 && rect.w > 480.0 { (LARGE_SQUARE, theme::PAD) } else { (SQUARE, theme::GAP) };
    ui.scroll("rules", rect, |ui, column| {
        for (index, rule) in rules.iter().enumerate() {
            column.cut_top(if index == 0 { 0.0 } else { theme::GAP });
            let (_, words) = rule.words(column.w - 2.0 * margin, side);
            let card = column.cut_top(share.clamp(CARD, 2.0 * CARD).max(words + 12.0));
            ui.panel(card);
            rule.show(ui, profile, card.inset_xy(margin, 0.0), side);
        }
    });
}

/// One rule without a card, cut off `column`.
pub fn rule_row(ui: &mut Ui, profile: &Profile, column: &mut Rect, rule: &Rule) {
    let (_, words) = rule.words(column.w, SQUARE);
    rule.show(ui, profile, column.cut_top(CARD.max(words + theme::GAP)), SQUARE);
}

impl Rule {
    /// The style of its text, and the height of that with the title, in a row this wide.
    fn words(&self, row: f32, side: f32) -> (Text, f32) {
        let width = row - FILES as f32 * side - theme::PAD;
        let style = if width > 320.0 { Text::BODY } else { Text::CAPTION }.quiet();
        (style, 24.0 + style.height(self.text, width))
    }

    fn show(&self, ui: &mut Ui, profile: &Profile, mut row: Rect, side: f32) {
        let (style, height) = self.words(row.w, side);
        picture(ui, profile, row.cut_left(FILES as f32 * side).limited(f32::MAX, RANKS as f32 * side), self);
        row.cut_left(theme::PAD);
        let mut block = row.limited(row.w, height);
        ui.text(block.cut_top(24.0), self.title, Text::BODY.bold());
        ui.paragraph(block, self.text, style);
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
