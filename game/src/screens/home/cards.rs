//! The next opponent, the rating, the ways to everything else, and the bar toward a pull.

use assets::sculpt::Mood;
use assets::{cast, tr};
use chess_core::rules::{Color, Role};
use glam::Vec2;
use model::Start;
use model::activities::play::Session;
use model::profile::BANNER;

use crate::context::Context;
use crate::parts::{chrome, outfit, rating, words};
use crate::route::Route;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Button, Text, Ui, Widget, icon, theme};

pub const SUMMON: f32 = 76.0;

pub const WAYS: f32 = 68.0;

pub fn opponent(ui: &mut Ui, cx: &Context, column: &mut Rect, unfinished: Option<&Session>) {
    let bot = unfinished.map_or(Some(cx.profile.next_opponent()), Session::bot);
    let name = bot.map_or_else(|| tr!("match-two-players"), cast::name);
    let (detail, label) = match unfinished {
        Some(session) => {
            (tr!("home-move", number = session.game().position().move_number()), tr!("home-resume"))
        }
        None => (bot.map(|bot| tr!("ladder-rating", rating = bot.rating)).unwrap_or_default(), tr!("play")),
    };
    ui.backed(column, Vec2::splat(10.0), Ui::panel, |ui, column| {
        ui.row(column, theme::BUTTON, |ui, row| {
            let tile = row.cut_left(theme::BUTTON).limited(theme::BUTTON, theme::BUTTON);
            match bot {
                Some(bot) => ui.face(tile, cast::look(bot), Mood::Calm),
                None => ui.portrait(tile, outfit::worn(&cx.profile, Role::King, Color::White)),
            }
            row.cut_left(10.0);
            let list = Button::icon_only("opponents", tr!("ladder-title"), icon::PLAYERS);
            if ui.button(row.cut_right(theme::BUTTON).limited(f32::MAX, theme::BUTTON), list) {
                cx.open(Route::Ladder);
            }
            row.cut_right(6.0);
            let play = Button::new("play", &label).icon(icon::SWORDS);
            if ui
                .button(row.cut_right(play.width().clamp(96.0, 132.0)).limited(f32::MAX, theme::BUTTON), play)
            {
                cx.start(Start::NextMatch);
            }
            row.cut_right(4.0);
            ui.two_lines(*row, (&name, Text::BODY.bold()), (&detail, Text::CAPTION.quiet()));
        });
    });
}

pub fn ways(ui: &mut Ui, cx: &Context, row: Rect) {
    let ways = [
        ("journey", tr!("journey-title"), icon::MAP, theme::GOLD, Route::Journey),
        ("train", tr!("train-title"), icon::PUZZLE, theme::GOOD, Route::Train),
        ("coach", tr!("progress-title"), icon::CHART, theme::rarity(3), Route::Coach),
    ];
    for (card, (id, name, figure, color, route)) in row.columns(3, theme::GAP).zip(ways) {
        if ui.card(Widget::new(id, &name, card)) {
            cx.open(route);
        }
        let mut inside = card.inset_xy(4.0, 6.0);
        ui.text(inside.cut_bottom(22.0), name, Text::BODY.bold().centred());
        ui.icon(inside.centre(), 28.0, figure, color);
    }
}

/// A pressable pill in the top left or right corner of `rect`.
pub fn pill(
    ui: &mut Ui,
    rect: Rect,
    align: f32,
    (id, label): (&str, &str),
    emblem: (Figure, Rgba),
    text: String,
) -> bool {
    let (style, width) = (Text::CAPTION.bold(), (Text::CAPTION.bold().width(&text) + 50.0).min(rect.w));
    let pill = Rect::new(rect.x + (rect.w - width) * align, rect.y, width, 44.0);
    let response = ui.pressable(Widget::new(id, label, pill));
    let pill = pill.inset_xy(0.0, 6.0);
    ui.fill(pill, 16.0, theme::SUNKEN.alpha(0.9));
    ui.outline(pill, 16.0, 1.0, theme::HAIRLINE);
    ui.press_feedback(pill, 16.0, response);
    ui.labelled_icon(pill.inset_xy(12.0, 0.0), 0.0, emblem, text, style);
    response.activated
}

/// The player's rating, in a pill at the top left of `rect`. It leads to the chart.
pub fn own_rating(ui: &mut Ui, cx: &Context, rect: Rect) {
    let phrase = rating::phrase(cx.profile.rating());
    if pill(ui, rect, 0.0, ("rating", &phrase), (icon::CHART, theme::GOLD), phrase.clone()) {
        cx.open(Route::Coach);
    }
}

pub fn summon(ui: &mut Ui, cx: &Context, mut row: Rect) {
    let (gems, (owned, all), caption) =
        (cx.profile.gems(), cx.profile.skin_count(), Text::CAPTION.bold().centred());
    let (summon, collection) = (tr!("summon"), tr!("collection-title"));
    let shelf = row.cut_right((caption.width(&collection) + theme::GAP).max(88.0));
    row.cut_right(theme::GAP);
    if ui.card(Widget::new("summon", &summon, row)) {
        cx.open(Route::Summon);
    }
    if gems >= BANNER.cost {
        ui.tint(row, theme::GEM);
    }
    let mut inside = row.limited(row.w - theme::PAD, 52.0);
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
    let mut inside = shelf.limited(shelf.w, 52.0);
    ui.text(inside.cut_bottom(16.0), collection, caption);
    let count = words::fraction(owned as u32, all as u32);
    ui.labelled_icon(inside, 0.5, (icon::COLLECTION, theme::rarity(4)), count, Text::CAPTION.quiet());
}
