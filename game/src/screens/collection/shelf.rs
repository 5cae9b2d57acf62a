//! The list of sets, each a row of six pieces and a board.

use assets::sets::{SETS, Set};
use assets::sound::Sound;
use assets::tr;
use chess_core::rules::{Color, Role};
use glam::vec2;
use model::activities::collecting::Command;

use super::Exhibit;
use crate::context::Context;
use crate::parts::{outfit, words};
use crate::scene::{PieceModel, Rect, Rgba};
use crate::ui::{Button, Text, Tone, Ui, Widget, icon, theme};

const TITLE: f32 = 44.0;
/// The strip under each piece where a tick says that it is worn.
const TICK: f32 = 18.0;

/// Returns what the player picked, and where the selected set's row is.
pub fn show(ui: &mut Ui, cx: &Context, column: &mut Rect, selected: Exhibit) -> (Option<Exhibit>, Rect) {
    let (mut picked, mut selected_row) = (None, Rect::default());
    let tile_height = ((column.w - theme::PAD) / 7.0 * 1.6).min(104.0) + TICK;
    // The rarest first, but the starter set, which everyone has, before them all.
    let mut sets: Vec<&'static Set> = SETS.iter().collect();
    sets.sort_by_key(|set| (set.stars != 0, std::cmp::Reverse(set.stars)));
    for set in sets {
        let row = column.cut_top(TITLE + tile_height + theme::GAP);
        column.cut_top(theme::GAP);
        if set.id == selected.set.id {
            selected_row = row;
        }
        picked = picked.or(set_row(ui, cx, row, set, selected));
    }
    (picked, selected_row)
}

fn set_row(
    ui: &mut Ui,
    cx: &Context,
    mut row: Rect,
    set: &'static Set,
    selected: Exhibit,
) -> Option<Exhibit> {
    let profile = &cx.profile;
    ui.panel(row);
    ui.gradient(
        row,
        theme::RADIUS,
        theme::rarity(set.stars).alpha(0.14),
        theme::rarity(set.stars).alpha(0.02),
    );
    let exhibits: Vec<Exhibit> =
        Role::ALL.map(Some).into_iter().chain([None]).map(|role| Exhibit { set, role }).collect();
    title(ui, cx, row.cut_top(TITLE).inset_xy(theme::GAP, 0.0), &exhibits);

    let strip = row.inset_xy(theme::GAP, 0.0).cut_top(row.h - theme::GAP);
    let tiles: Vec<Rect> = strip.columns(exhibits.len(), 0.0).collect();
    let mut picked = None;
    for (&tile, &exhibit) in tiles.iter().zip(&exhibits) {
        let name = exhibit.role.map_or("board".to_owned(), |role| role.to_string());
        let response =
            ui.pressable(Widget::new(format!("{}/{name}", set.id), words::skin(set, exhibit.role), tile));
        if exhibit.is(selected) {
            ui.fill(tile, theme::CONTROL_RADIUS, Rgba::WHITE.alpha(0.1));
            ui.outline(tile, theme::CONTROL_RADIUS, 2.0, theme::TEXT);
        }
        ui.press_feedback(tile, theme::CONTROL_RADIUS, response);
        picked = picked.or(response.activated.then_some(exhibit));
    }

    let model = |role| PieceModel {
        silhouette: !profile.owns(set, role),
        ..outfit::dressed(profile.look(set, role), role, Color::White)
    };
    ui.lineup(
        Rect { w: tiles[0].w * 6.0, h: strip.h - TICK - 8.0, ..strip.shifted(0.0, 4.0) },
        &Role::ALL.map(model),
    );
    board_swatch(ui, tiles[6], set, exhibits[6].is_owned(profile));
    for (tile, _) in tiles.iter().zip(&exhibits).filter(|(_, exhibit)| exhibit.is_worn(profile)) {
        ui.tick(tile.at(0.5, 1.0) - vec2(0.0, TICK / 2.0 + 2.0));
    }
    picked
}

fn title(ui: &mut Ui, cx: &Context, mut line: Rect, exhibits: &[Exhibit]) {
    let (set, profile) = (exhibits[0].set, &cx.profile);
    let can_wear = exhibits.iter().any(|exhibit| exhibit.is_owned(profile) && !exhibit.is_worn(profile));
    if can_wear
        && ui.button(
            line.cut_right(104.0).limited(104.0, 44.0),
            Button::new(format!("wear-{}", set.id), tr!("collection-wear-set")).quiet(),
        )
    {
        cx.send(Command::WearSet(set));
        ui.play(Sound::Equip);
        ui.toast(Tone::Good, tr!("collection-wearing", set = set.name));
    }
    line.cut_left(theme::GAP);
    let count = if set.stars == 0 {
        tr!("collection-starter")
    } else {
        words::fraction(profile.count_in(set) as u32, 6)
    };
    let stars = f32::from(set.stars) * 13.0;
    let room = Rect { w: line.w - stars - Text::CAPTION.width(&count) - 2.0 * theme::GAP, ..line };
    line.cut_left(ui.text(room, set.name.text(), Text::BODY.bold()) + theme::GAP);
    ui.stars(
        line.cut_left(stars).limited(f32::MAX, 12.0),
        0.0,
        (set.stars, set.stars),
        theme::rarity(set.stars),
    );
    line.cut_left(if set.stars > 0 { 7.0 } else { 0.0 });
    ui.text(line, count, Text::CAPTION.quiet());
}

fn board_swatch(ui: &mut Ui, tile: Rect, set: &Set, owned: bool) {
    let side = (tile.w * 0.7).min(56.0).round();
    let frame = Rect::around(tile.centre() + vec2(0.0, (tile.h - side) / 2.0 - TICK - 6.0), side, side);
    ui.faded(if owned { 1.0 } else { 0.25 }, |ui| {
        ui.fill(frame, 5.0, Rgba::hex(set.board.frame));
        ui.outline(frame, 5.0, 1.0, Rgba::hex(set.board.inlay));
        for (index, square) in frame.inset(4.0).grid(3, 3, 0.0).enumerate() {
            ui.fill(square, 0.0, Rgba::hex(if index % 2 == 0 { set.board.dark } else { set.board.light }));
        }
    });
    if !owned {
        ui.icon(frame.centre(), 18.0, icon::LOCK, theme::QUIET);
    }
}
