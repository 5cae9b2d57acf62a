//! The header, the gem counter and the bar toward the next pull.

use assets::messages::number;
use assets::tr;
use chess_core::rules::Color;
use model::profile::{BANNER, Profile};

use crate::context::Context;
use crate::parts::words;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Button, Text, Ui, icon, theme};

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
pub fn header(ui: &mut Ui, cx: &Context, page: &mut Rect, title: String) {
    let mut row = page.cut_top(HEADER);
    gem_counter(ui, &mut row, cx.profile.gems().0);
    title_bar(ui, cx, row, title, "");
}

/// A button `back` that leaves the screen, and a title, in what is left of a header. The subtitle may be empty.
pub fn title_bar(ui: &mut Ui, cx: &Context, row: Rect, title: String, subtitle: impl AsRef<str>) {
    styled_bar(ui, cx, row, title, (subtitle, Text::CAPTION.quiet()));
}

/// Like [`title_bar`], with a subtitle that holds a name, and so may be cut short.
pub fn named_bar(ui: &mut Ui, cx: &Context, row: Rect, title: String, subtitle: impl AsRef<str>) {
    styled_bar(ui, cx, row, title, (subtitle, Text::CAPTION.quiet().verbatim()));
}

fn styled_bar(ui: &mut Ui, cx: &Context, mut row: Rect, title: String, subtitle: (impl AsRef<str>, Text)) {
    let slot = Rect::around(row.cut_left(34.0).at(0.32, 0.5), 44.0, 44.0);
    if ui.button(slot, Button::icon_only("back", tr!("back"), icon::BACK).quiet().back()) {
        cx.back();
    }
    ui.two_lines(row, (title, Text::HEADING), subtitle);
}

/// Cuts a square icon button off the right of a header.
pub fn tool(ui: &mut Ui, row: &mut Rect, button: Button) -> bool {
    ui.button(row.cut_right(44.0).limited(44.0, 44.0), button.quiet())
}

/// Like [`tool`], with a word and no icon.
pub fn worded_tool(ui: &mut Ui, row: &mut Rect, id: &str, label: String) -> bool {
    let width = (Text::CAPTION.bold().ungrown().width(&label) + 10.0).max(60.0);
    ui.button(row.cut_right(width).limited(width, 44.0), Button::new(id, label).quiet())
}

/// The name and the icon of the view that the player is not in.
pub fn other_view(profile: &Profile) -> (String, Figure) {
    if profile.settings.flat_view { (tr!("view-solid"), icon::CUBE) } else { (tr!("view-flat"), icon::BOARD) }
}

/// The button `view`, which switches between the 3D and the flat board.
pub fn view_switch(ui: &mut Ui, cx: &Context, row: &mut Rect) {
    let (label, figure) = other_view(&cx.profile);
    if tool(ui, row, Button::icon_only("view", label, figure).letter('v')) {
        cx.configure(|settings| settings.flat_view ^= true);
    }
}

/// The button `flip`, which seats the other side nearest.
pub fn flip_switch(ui: &mut Ui, row: &mut Rect, seat: &mut Color) {
    if tool(ui, row, Button::icon_only("flip", tr!("board-flip"), icon::FLIP).letter('f')) {
        *seat = !*seat;
    }
}

/// Cuts the gem counter off the right of a header, and returns where it is. It counts up to a new total.
pub fn gem_counter(ui: &mut Ui, row: &mut Rect, gems: u32) -> Rect {
    let behind = ui.glide("gem-counter", gems as f32, 0.5) - gems as f32;
    counter(ui, row, (icon::GEM, theme::GEM), gems.saturating_add_signed(behind.round() as i32))
}

pub fn counter(ui: &mut Ui, row: &mut Rect, emblem: (Figure, Rgba), count: u32) -> Rect {
    let (text, style) = (number(count), Text::BODY.bold());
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
    let remarks = if gems >= cost {
        let ready = tr!("summon-pulls-ready", pulls = gems / cost);
        if Text::CAPTION.bold().width(&ready) > line.w {
            line = line.inset_xy(0.0, -7.0).shifted(0.0, -4.0);
        }
        ui.leading(&mut line, ready, Text::BODY.bold().color(theme::GEM), theme::GAP);
        [tr!("summon-next-in", missing = missing), String::new()]
    } else {
        ui.leading(&mut line, tr!("summon-next-pull"), Text::BODY.bold(), theme::GAP);
        [tr!("summon-to-go", missing = missing), words::fraction(gems, cost)]
    };
    if let Some(remark) = remarks.iter().find(|remark| Text::CAPTION.width(remark) <= line.w) {
        ui.text(line, remark, Text::CAPTION.quiet().right());
    }
    ui.progress_bar(block.cut_bottom(8.0), (gems % cost) as f32 / cost as f32, theme::GEM);
}

/// A small heading over a group of rows, cut off `column`.
pub fn section(ui: &mut Ui, column: &mut Rect, title: String) {
    ui.text(column.cut_top(28.0), title, Text::CAPTION.bold().quiet());
}

/// An emblem of this size, and two lines beside it, as a row of `column` that is at least as tall as `least`.
pub fn emblem_row(
    ui: &mut Ui,
    column: &mut Rect,
    [size, least]: [f32; 2],
    (figure, color): (Figure, Rgba),
    first: (&str, Text),
    second: (&str, Text),
) -> Rect {
    ui.row(column, least, |ui, row| {
        ui.emblem(row.cut_left(size).limited(size, size), figure, color);
        row.cut_left((size / 3.0).max(12.0));
        ui.two_lines(*row, first, second);
    })
}
