//! The page that opens a mode: its hero, the kinds of run, and the rules in pictures.

use chess_core::rules::{Color, Role};

use super::rule_cards::{self, Rule};
use crate::app::Context;
use crate::scene::{Rect, Rgba};
use crate::screens::{chrome, outfit};
use crate::ui::{Showcase, Text, Ui, theme};

const CHOICE_HEIGHT: f32 = 44.0 + 64.0 + 56.0 + 2.0 * theme::GAP;

pub struct Lobby<'a> {
    pub title: &'a str,
    pub hero: Role,
    pub light: Rgba,
    /// The player's record, and what it is a record of.
    pub record: (String, &'a str),
    /// The chosen kind of run, in a sentence or two.
    pub about: &'a str,
    pub rules: &'a [Rule],
}

/// Returns the places for the tabs that choose a kind of run, and for the button that starts it.
pub fn lobby(ui: &mut Ui, cx: &mut Context, lobby: &Lobby) -> (Rect, Rect) {
    let mut page = chrome::page(ui, 1040.0);
    chrome::header(ui, cx, &mut page, lobby.title);
    let (mut choice, hero);
    if ui.is_portrait() {
        choice = page.cut_bottom(CHOICE_HEIGHT);
        page.cut_bottom(theme::PAD);
        hero = page.cut_top(if page.h > 500.0 { 104.0 } else { 80.0 });
        page.cut_top(theme::GAP);
    } else {
        let mut side = page.cut_left((page.w * 0.45).max(300.0));
        page.cut_left(if ui.is_short() { theme::PAD } else { 32.0 });
        choice = side.cut_bottom(CHOICE_HEIGHT);
        side.cut_bottom(theme::GAP);
        hero = side;
    }
    show_hero(ui, cx, hero, lobby);
    rule_cards::list(ui, &cx.profile, page, lobby.rules);

    let (tabs, start) = (choice.cut_top(44.0), choice.cut_bottom(56.0));
    let fits = Text::BODY.height(lobby.about, choice.w) <= choice.h - theme::GAP;
    let style = if fits { Text::BODY } else { Text::CAPTION }.quiet().centred();
    ui.paragraph(choice.limited(choice.w, style.height(lobby.about, choice.w)), lobby.about, style);
    (tabs, start)
}

fn show_hero(ui: &mut Ui, cx: &Context, mut rect: Rect, lobby: &Lobby) {
    let (value, name) = (&lobby.record.0, lobby.record.1);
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
