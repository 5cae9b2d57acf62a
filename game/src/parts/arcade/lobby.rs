//! The page that opens a mode: its hero, the kinds of run, and the rules in pictures.

use chess_core::rules::{Color, Role};

use super::rule_cards::{self, Rule};
use crate::context::Context;
use crate::parts::{chrome, outfit};
use crate::scene::{Rect, Rgba};
use crate::ui::{Showcase, Text, Ui, theme};

pub struct Lobby<'a> {
    pub title: String,
    pub hero: Role,
    pub light: Rgba,
    /// The player's record, and what it is a record of.
    pub record: (String, String),
    /// The chosen kind of run, in a sentence or two.
    pub about: String,
    pub rules: &'a [Rule],
}

/// Returns the places for the tabs that choose a kind of run, and for the button that starts it.
pub fn lobby(ui: &mut Ui, cx: &Context, lobby: &Lobby) -> (Rect, Rect) {
    let mut page = chrome::page(ui, 1040.0);
    chrome::header(ui, cx, &mut page, lobby.title.clone());
    let mut side = if ui.is_portrait() { page } else { page.cut_left((page.w * 0.45).max(300.0)) };
    let (start, about, tabs) = (side.cut_bottom(56.0), side.cut_bottom(80.0), side.cut_bottom(44.0));
    if ui.is_portrait() {
        page = side;
        page.cut_bottom(theme::PAD);
        side = page.cut_top(if page.h > 500.0 { 104.0 } else { 80.0 });
        page.cut_top(theme::GAP);
    } else {
        page.cut_left(if ui.is_short() { theme::PAD } else { 32.0 });
        side.cut_bottom(theme::GAP);
    }
    show_hero(ui, cx, side, lobby);
    rule_cards::list(ui, &cx.profile, page, lobby.rules);
    ui.fitted("about", about.inset_xy(0.0, 4.0), &[Text::BODY, Text::CAPTION], |ui, column, style| {
        ui.flow(column, &lobby.about, style.quiet().centred());
    });
    (tabs, start)
}

fn show_hero(ui: &mut Ui, cx: &Context, mut rect: Rect, lobby: &Lobby) {
    let (value, name) = &lobby.record;
    let (piece, text, centred) = if rect.h > 240.0 {
        let text = rect.cut_bottom(96.0);
        (rect.inset(theme::GAP), text, true)
    } else {
        rect = rect.limited(rect.h + 190.0, rect.h);
        (rect.cut_left(rect.h), rect.inset_xy(theme::GAP, 0.0), false)
    };
    ui.glow(piece.centre(), piece.h * 0.75, lobby.light.alpha(0.28));
    let model = outfit::worn(&cx.profile, lobby.hero, Color::White);
    ui.showcase(piece, Showcase { pedestal: Some(lobby.light), ..Showcase::new(model) });
    let styles =
        if centred { [Text::DISPLAY.centred(), Text::BODY.centred()] } else { [Text::TITLE, Text::BODY] };
    ui.two_lines(text, (value, styles[0]), (name, styles[1].quiet()));
}
