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
    ui.scroll("rules", rect, |ui, column| {
        for (index, rule) in rules.iter().enumerate() {
            column.cut_top(if index == 0 { 0.0 } else { theme::GAP });
            let width = column.w - FILES as f32 * SQUARE - 28.0;
            let body = if width > 320.0 { Text::BODY } else { Text::CAPTION }.quiet();
            let words = 24.0 + body.height(rule.text, width);
            let mut card = column.cut_top(share.clamp(CARD, CARD + 32.0).max(words + 12.0));
            ui.panel(card);
            card.cut_left(theme::GAP);
            picture(
                ui,
                profile,
                card.cut_left(FILES as f32 * SQUARE).limited(f32::MAX, RANKS as f32 * SQUARE),
                rule,
            );
            card.cut_left(12.0);
            let mut block = Rect { w: width, ..card.limited(card.w, words) };
            ui.text(block.cut_top(24.0), rule.title, Text::BODY.bold());
            ui.paragraph(block, rule.text, body);
        }
    });
}

fn picture(ui: &mut Ui, profile: &Profile, rect: Rect, rule: &Rule) {
    let centre = |file: f32, row: f32| vec2(rect.x + (file + 0.5) * SQUARE, rect.y + (row + 0.5) * SQUARE);
    let letters = || rule.picture.iter().flat_map(|rank| rank.chars()).enumerate();
    let square =
        |index: usize| Rect::around(centre((index % FILES) as f32, (index / FILES) as f32), SQUARE, SQUARE);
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
        ui.icon(square.centre(), 18.0, figure, color);
    };
    match letter {
        'k' => token(icon::KEY, theme::GOLD),
        'g' => token(icon::GATE_OPEN, theme::GOOD),
        'f' => token(icon::FLAG, theme::GOLD),
        '#' => ui.fill(square.inset(2.0), 4.0, theme::HAIRLINE),
        'o' => ui.disc(square.centre(), 5.0, SAFE),
        'x' => {
            ui.fill(square, 0.0, THREAT.alpha(0.6));
            ui.icon(square.centre(), 16.0, icon::CLOSE, Rgba::WHITE.alpha(0.8));
        }
        _ => {
            let Some(Piece { color, role }) = Piece::from_letter(letter) else { return };
            let scale = if color == Color::White { 1.1 } else { 1.0 };
            ui.symbol(square.centre(), SQUARE * scale, (profile.worn(role).set, role, color), 1.0);
        }
    }
}
