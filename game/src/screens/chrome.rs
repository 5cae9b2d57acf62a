//! The header, the gem counter and the bar toward the next pull.

use crate::app::Context;
use crate::profile::BANNER;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Button, Text, Ui, counted, grouped, icon, theme};

pub const HEADER: f32 = 56.0;

/// The whole of a screen's room, with margins, and no wider than `width`.
pub fn page(ui: &Ui, width: f32) -> Rect {
    let mut area = ui.area().inset_xy(theme::PAD, 0.0).limited(width, f32::MAX);
    area.cut_bottom(if ui.is_short() { theme::GAP } else { theme::PAD });
    if !ui.is_portrait() && !ui.is_short() {
        area.cut_top(theme::GAP);
    }
    area
}

/// Cuts a header off `page`: a button `back` that leaves the screen, the title, and the gem counter.
pub fn header(ui: &mut Ui, cx: &mut Context, page: &mut Rect, title: &str) {
    let mut row = page.cut_top(HEADER);
    gem_counter(ui, &mut row, cx.profile.gems().0);
    if title_bar(ui, row, title) {
        cx.back();
    }
}

/// A button `back` and a title, in what is left of a header. Returns true when the button is pressed.
pub fn title_bar(ui: &mut Ui, row: Rect, title: &str) -> bool {
    subtitled_bar(ui, row, title, "")
}

pub fn subtitled_bar(ui: &mut Ui, mut row: Rect, title: &str, subtitle: &str) -> bool {
    let slot = Rect::around(row.cut_left(32.0).at(0.35, 0.5), 44.0, 44.0);
    let pressed = ui.button(slot, Button::icon_only("back", "Back", icon::BACK).quiet().back());
    ui.two_lines(row, (title, Text::HEADING), (subtitle, Text::CAPTION.quiet()));
    pressed
}

/// Cuts a square icon button off the right of a header.
pub fn tool(ui: &mut Ui, row: &mut Rect, button: Button) -> bool {
    ui.button(row.cut_right(44.0).limited(44.0, 44.0), button.quiet())
}

/// The button `view`, which switches between the 3D and the flat board.
pub fn view_switch(ui: &mut Ui, cx: &mut Context, row: &mut Rect) {
    let flat = &mut cx.profile.settings.flat_view;
    let (label, figure) = if *flat { ("3D view", icon::CUBE) } else { ("Flat view", icon::BOARD) };
    *flat ^= tool(ui, row, Button::icon_only("view", label, figure).letter('v'));
}

/// Cuts the gem counter off the right of a header, and returns where it is. It counts up to a new total.
pub fn gem_counter(ui: &mut Ui, row: &mut Rect, gems: u32) -> Rect {
    let behind = ui.glide("gem-counter", gems as f32, 0.5) - gems as f32;
    counter(ui, row, (icon::GEM, theme::GEM), gems.saturating_add_signed(behind.round() as i32))
}

pub fn counter(ui: &mut Ui, row: &mut Rect, emblem: (Figure, Rgba), count: u32) -> Rect {
    let (text, style) = (grouped(count), Text::BODY.bold());
    // Every digit is given the widest one's room, so that the pill does not shiver as it counts.
    let width = style.width(&text.replace(|digit: char| digit.is_ascii_digit(), "0")) + 50.0;
    let pill = row.cut_right(width).limited(width, 36.0);
    row.cut_right(theme::GAP);
    ui.fill(pill, 18.0, theme::SUNKEN.alpha(0.85));
    ui.outline(pill, 18.0, 1.0, theme::HAIRLINE);
    ui.labelled_icon(pill.inset_xy(11.0, 0.0), 0.0, emblem, &text, style);
    pill
}

/// How near these gems are to a pull, in about 36 points of height.
pub fn pull_bar(ui: &mut Ui, rect: Rect, gems: u32) {
    let cost = BANNER.cost.0;
    let mut block = rect.limited(rect.w, 36.0);
    let (mut line, missing) = (block.cut_top(22.0), cost - gems % cost);
    if gems >= cost {
        let ready = ui.text(
            line,
            &format!("{} ready", counted(gems / cost, "pull")),
            Text::BODY.bold().color(theme::GEM),
        );
        line.cut_left(ready + theme::GAP);
    } else {
        let title = ui.text(line, "Next pull", Text::BODY.bold());
        line.cut_left(title + theme::GAP);
    }
    let missing = counted(missing, "gem");
    let remark = if gems >= cost { format!("next in {missing}") } else { format!("{missing} to go") };
    if Text::CAPTION.width(&remark) <= line.w {
        ui.text(line, &remark, Text::CAPTION.quiet().right());
    } else if gems < cost {
        ui.text(line, &format!("{gems}/{cost}"), Text::CAPTION.quiet().right());
    }
    ui.progress_bar(block.cut_bottom(8.0), (gems % cost) as f32 / cost as f32, theme::GEM);
}

/// A small heading over a group of rows, cut off `column`.
pub fn section(ui: &mut Ui, column: &mut Rect, title: &str) {
    ui.text(column.cut_top(28.0), title, Text::CAPTION.bold().quiet());
}

/// The first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// In landscape: cuts the board's place off the left of `page`, which is left as the sidebar.
pub fn cut_board(ui: &Ui, page: &mut Rect) -> Rect {
    let sidebar = if ui.is_short() { 300.0 } else { 352.0 };
    let width = (page.w - sidebar - theme::PAD).min(page.h * 1.3);
    *page = page.limited(width + theme::PAD + sidebar, f32::MAX);
    let mut board = page.cut_left(width);
    page.cut_left(theme::PAD);
    board.cut_top(theme::GAP);
    board
}
