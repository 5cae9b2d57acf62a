//! The cards of the next opponent, and of the bar toward a pull.

use assets::{cast, tr};
use chess_core::rules::{Color, Role};
use glam::Vec2;
use model::Start;
use model::activities::play::Session;
use model::profile::{BANNER, catalog};

use crate::context::Context;
use crate::parts::{chrome, outfit, rating, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::ui::{Button, Text, Ui, Widget, icon, theme};

pub const SUMMON: f32 = 76.0;

pub fn opponent(ui: &mut Ui, cx: &Context, column: &mut Rect, unfinished: Option<&Session>) {
    let is_grand = !ui.is_portrait() && !ui.is_short();
    let (padding, face, height) =
        if is_grand { (theme::PAD, 120.0, 52.0) } else { (12.0, 62.0, theme::BUTTON) };
    let bot = unfinished.map_or(Some(cx.profile.next_opponent()), Session::bot);
    let lead = words::facts(match unfinished {
        Some(session) => {
            [tr!("home-in-progress"), tr!("home-move", number = session.game().position().move_number())]
        }
        None => [
            tr!("home-next-opponent"),
            bot.map(|bot| tr!("ladder-rating", rating = bot.rating)).unwrap_or_default(),
        ],
    });
    let (name, line) = bot.map_or_else(
        || (tr!("match-two-players"), tr!("home-pass-device")),
        |bot| (cast::name(bot), cast::line(bot)),
    );
    let describe = |ui: &mut Ui, column: &mut Rect| {
        ui.flow(column, &lead, Text::CAPTION.bold().color(theme::GOLD));
        let mut row = column.cut_top(if is_grand { 38.0 } else { 26.0 });
        if let percent @ 1.. = cx.profile.earnings.momentum {
            let style = Text::CAPTION.bold().color(theme::GEM);
            row.cut_right(
                ui.labelled_icon(
                    row,
                    1.0,
                    (icon::BOLT, theme::GEM),
                    tr!("home-momentum", percent = percent),
                    style,
                ) + 4.0,
            );
        }
        ui.text(row, &name, if is_grand { Text::TITLE } else { Text::HEADING });
        ui.flow(column, &line, if is_grand { Text::BODY } else { Text::CAPTION }.quiet());
    };
    ui.backed(column, Vec2::splat(padding), Ui::panel, |ui, column| {
        ui.row(column, face, |ui, row| {
            let piece = bot.map_or_else(|| outfit::worn(&cx.profile, Role::King, Color::White), outfit::face);
            ui.portrait(row.cut_left(face).limited(face, face), piece);
            row.cut_left(12.0);
            ui.centred(*row, describe);
        });
        column.cut_top(10.0);
        let mut row = column.cut_top(height);
        if ui.button(
            row.cut_right(row.w * 0.42),
            Button::new("opponents", tr!("ladder-title")).icon(icon::CROWN),
        ) {
            cx.open(Route::Ladder);
        }
        row.cut_right(theme::GAP);
        let label = if unfinished.is_some() { tr!("home-continue") } else { tr!("play") };
        if ui.button(row, Button::new("play", label).icon(icon::PLAY).primary()) {
            cx.start(Start::NextMatch);
        }
    });
}

/// The player's rating, in a pill at the top left of `rect`. It leads to the chart.
pub fn own_rating(ui: &mut Ui, cx: &Context, rect: Rect) {
    let (text, style) = (rating::phrase(cx.profile.rating()), Text::CAPTION.bold());
    let pill = Rect { w: style.width(&text) + 50.0, h: 44.0, ..rect };
    let response = ui.pressable(Widget::new("rating", &text, pill));
    let pill = pill.inset_xy(0.0, 6.0);
    ui.fill(pill, 16.0, theme::SUNKEN.alpha(0.9));
    ui.outline(pill, 16.0, 1.0, theme::HAIRLINE);
    ui.press_feedback(pill, 16.0, response);
    ui.labelled_icon(pill.inset_xy(12.0, 0.0), 0.0, (icon::CHART, theme::GOLD), text, style);
    if response.activated {
        cx.open(Route::Coach);
    }
}

pub fn summon(ui: &mut Ui, cx: &Context, mut row: Rect) {
    let (gems, owned, caption) =
        (cx.profile.gems(), cx.profile.account.collection.count(), Text::CAPTION.bold().centred());
    let (summon, collection) = (tr!("summon"), tr!("collection-title"));
    let shelf = row.cut_right((caption.width(&collection) + theme::GAP).max(88.0));
    row.cut_right(theme::GAP);
    if ui.card(Widget::new("summon", &summon, row)) {
        cx.open(Route::Summon);
    }
    if gems >= BANNER.cost {
        ui.tint(row, theme::GEM);
    }
    let mut inside = row.inset_xy(theme::GAP, 12.0);
    let mut emblem = inside.cut_left(caption.width(&summon).max(64.0));
    ui.text(emblem.cut_bottom(16.0), summon, caption);
    ui.icon(emblem.centre(), 30.0, icon::SUMMON, theme::GEM);
    chrome::pull_bar(ui, inside.inset_xy(6.0, 0.0), gems.0);

    if ui.card(Widget::new("collection", &collection, shelf)) {
        cx.open(Route::Collection);
    }
    if !cx.profile.free_skins.is_empty() {
        ui.badge(shelf, cx.profile.free_skins.len() as u32);
    }
    let mut inside = shelf.inset_xy(0.0, 12.0);
    ui.text(inside.cut_bottom(16.0), collection, caption);
    let count = words::fraction(owned as u32, catalog().skins().count() as u32);
    ui.labelled_icon(inside, 0.5, (icon::COLLECTION, theme::rarity(4)), count, Text::BODY.quiet());
}
