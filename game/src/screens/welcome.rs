//! The first five minutes: a guided ride, a gift, a ten-pull, and a match that fits. Each step can be skipped.

use chess_core::rules::{Color, Role};

use super::play::Match;
use super::summon::Ceremony;
use super::{chrome, coach, outfit, ride, transfer};
use crate::app::{Context, Delivery, Screen};
use crate::profile::{BANNER, Experience, Onboarding, role_of, set_of};
use crate::rewards;
use crate::scene::{Rect, Rgba};
use crate::ui::{Button, Showcase, Text, Ui, Widget, grouped, icon, symbol, theme};

/// Takes up a pull or the guided start where it stood, if it is not over.
pub fn open_first(cx: &mut Context) {
    if let Some(ceremony) = Ceremony::resume(&cx.profile) {
        return cx.jump(ceremony);
    }
    match cx.profile.onboarding {
        Onboarding::Ride => ride::open_guided(cx),
        Onboarding::Done => {}
        _ => cx.jump(Welcome),
    }
}

/// Leaves every screen behind, since they belong to a save that is no longer loaded.
pub fn start_over(cx: &mut Context) {
    cx.home();
    open_first(cx);
}

/// Gives the welcome gift, whether the guided level was ridden or skipped.
pub fn after_ride(cx: &mut Context) {
    cx.profile.onboarding = Onboarding::Summon;
    match rewards::welcome_gift(&mut cx.profile) {
        Some((gain, _)) => {
            cx.profile.wear(set_of(gain.skin), role_of(gain.skin));
            cx.jump(Ceremony::gift(gain));
        }
        None => cx.jump(Welcome),
    }
}

pub fn leave_ceremony(cx: &mut Context) {
    if matches!(cx.profile.onboarding, Onboarding::Summon | Onboarding::Experience) {
        cx.jump(Welcome)
    } else {
        cx.back()
    }
}

struct Welcome;

impl Screen for Welcome {
    fn name(&self) -> &'static str {
        "welcome"
    }

    fn receive(&mut self, ui: &mut Ui, cx: &mut Context, delivery: Delivery) -> Option<Delivery> {
        transfer::receive_save(ui, cx, delivery)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 960.0);
        let mut header = page.cut_top(chrome::HEADER);
        let skipped = ui.button(
            header.cut_right(96.0).limited(96.0, 44.0),
            Button::new("skip", "Later").icon(icon::LAST).quiet().back(),
        );
        transfer::import_button(ui, header.cut_left(156.0).limited(156.0, 44.0));
        let height = if ui.is_short() { 290.0 } else { 332.0 };
        let words = if ui.is_portrait() {
            page.cut_bottom(height)
        } else {
            page.cut_right(page.w * 0.52).limited(420.0, height)
        };
        hero(ui, cx, page.inset(theme::PAD).limited(420.0, 460.0));
        if cx.profile.onboarding <= Onboarding::Summon {
            offer_pull(ui, cx, words);
            if skipped {
                cx.profile.onboarding = Onboarding::Experience;
                cx.jump(Welcome);
            }
        } else {
            ask_experience(ui, cx, words);
            if skipped {
                cx.profile.onboarding = Onboarding::Done;
                cx.home();
            }
        }
    }
}

fn hero(ui: &mut Ui, cx: &Context, rect: Rect) {
    let piece = outfit::worn(&cx.profile, Role::Knight, Color::White);
    let (accent, seconds) = (Rgba::hex(piece.set.accent), ui.ambient());
    ui.glow(rect.centre(), rect.h, accent.alpha(0.35));
    ui.showcase(
        rect,
        Showcase { turn: 0.35 * (seconds * 0.7).sin(), pedestal: Some(accent), ..Showcase::new(piece) },
    );
    ui.motes(rect, 16, theme::GEM, seconds);
}

fn offer_pull(ui: &mut Ui, cx: &mut Context, mut column: Rect) {
    let cost = BANNER.cost.0 * 10;
    let button = column.cut_bottom(56.0);
    column.cut_top((column.h - 220.0).max(0.0) / 2.0);
    ui.text(column.cut_top(36.0), "A welcome gift", Text::TITLE.centred());
    ui.labelled_icon(
        column.cut_top(72.0),
        0.5,
        (icon::GEM, theme::GEM),
        &grouped(cost),
        Text::DISPLAY.color(theme::GEM),
    );
    let text = "Gems summon skins for your pieces. You earn them by playing and by learning, win or lose. They are never for sale.";
    ui.flow(&mut column, text, Text::BODY.quiet().centred());
    if ui.button(button, Button::new("pull-10", "Summon ten skins").icon(icon::SUMMON).primary()) {
        match Ceremony::pull(cx, 10) {
            Ok(ceremony) => cx.jump(ceremony),
            Err(_) => cx.profile.onboarding = Onboarding::Experience,
        }
    }
}

fn ask_experience(ui: &mut Ui, cx: &mut Context, mut column: Rect) {
    ui.text(
        column.cut_top(56.0),
        "How well do you know chess?",
        if column.w > 400.0 { Text::TITLE } else { Text::HEADING }.centred(),
    );
    let answers = [
        (Experience::New, "new", "I'm new to it", "Learn each piece by playing", Role::Pawn),
        (
            Experience::KnowsTheMoves,
            "knows-moves",
            "I know the moves",
            "Start with a gentle opponent",
            Role::Bishop,
        ),
        (
            Experience::PlaysOften,
            "plays-often",
            "I play often",
            "Start with a stronger opponent",
            Role::Queen,
        ),
    ];
    for (card, (experience, id, answer, effect, role)) in column.rows(3, theme::GAP).zip(answers) {
        let widget = Widget::new(id, answer, card);
        let pressed = ui.card(if role == Role::Pawn { widget.preferred() } else { widget });
        let mut inside = card.inset(12.0);
        ui.emblem(inside.cut_left(inside.h), symbol::silhouette(role), theme::GOLD);
        ui.icon(inside.cut_right(24.0).centre(), 20.0, icon::FORWARD, theme::QUIET);
        ui.two_lines(inside.inset_xy(12.0, 0.0), (answer, Text::HEADING), (effect, Text::CAPTION.quiet()));
        if pressed {
            (cx.profile.ladder.experience, cx.profile.onboarding) = (Some(experience), Onboarding::Done);
            cx.profile.settings.guard = experience == Experience::New;
            if experience == Experience::New { coach::open_first_lessons(cx) } else { Match::open(cx) }
        }
    }
}
