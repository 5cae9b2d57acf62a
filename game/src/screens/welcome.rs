//! After the guided ride and its gift: a ten-pull, and where to start on the Journey. Each step can be skipped.

use assets::journey::CHAPTERS;
use assets::messages::number;
use assets::tr;
use chess_core::rules::{Color, Role};
use model::Event;
use model::activities::collecting;
use model::activities::practice::{Syllabus, Training};
use model::activities::welcome::Command;
use model::profile::{BANNER, Onboarding};

use crate::context::Context;
use crate::parts::{chrome, menu, outfit, save_buttons};
use crate::route::Route;
use crate::scene::{Rect, Rgba};
use crate::screen::Screen;
use crate::ui::{Button, Showcase, Text, Ui, Widget, icon, symbol, theme};

const RATINGS: [u16; 6] = [400, 600, 800, 1000, 1200, 1500];

#[derive(Default)]
pub struct Welcome {
    asks_rating: bool,
}

impl Screen for Welcome {
    fn name(&self) -> &'static str {
        "welcome"
    }

    fn asks_for_save(&self) -> bool {
        true
    }

    fn hear(&mut self, _ui: &mut Ui, cx: &Context, event: &Event) {
        if let Event::Collecting(collecting::Event::Gained) = event {
            cx.jump(Route::Prizes);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 960.0);
        let mut header = page.cut_top(chrome::HEADER);
        let skips = ui.button(
            header.cut_right(96.0).limited(96.0, 44.0),
            Button::new("skip", tr!("welcome-later")).icon(icon::LAST).quiet().back(),
        );
        if cx.saves.record_tickets().next().is_none() {
            save_buttons::import(ui, header.cut_left(156.0).limited(156.0, 44.0));
        }
        let height = if ui.is_short() { 290.0 } else { 332.0 };
        let words = if ui.is_portrait() {
            page.cut_bottom(height)
        } else {
            page.cut_right(page.w * 0.52).limited(420.0, height)
        };
        hero(ui, cx, page.inset(theme::PAD).limited(420.0, 460.0));
        if cx.profile.onboarding <= Onboarding::Summon && cx.profile.gems().0 >= 10 * BANNER.cost.0 {
            offer_pull(ui, cx, words);
            if skips {
                cx.send(Command::SkipPull);
                cx.jump(Route::Welcome);
            }
        } else {
            self.asks_rating |= ask_experience(ui, cx, words);
            self.asks_rating = self.asks_rating && !ask_rating(ui, cx);
            if skips {
                cx.send(Command::PutOff);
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

fn offer_pull(ui: &mut Ui, cx: &Context, mut room: Rect) {
    let button = room.cut_bottom(56.0);
    ui.holding("gift", room, |ui, column| {
        ui.flow(column, tr!("welcome-gift"), Text::TITLE.centred());
        ui.labelled_icon(
            column.cut_top(72.0),
            0.5,
            (icon::GEM, theme::GEM),
            number(BANNER.cost.0 * 10),
            Text::DISPLAY.color(theme::GEM),
        );
        ui.flow(column, tr!("welcome-gems"), Text::BODY.quiet().centred());
    });
    if ui.button(button, Button::new("pull-10", tr!("welcome-pull")).icon(icon::SUMMON).primary()) {
        cx.send(collecting::Command::Pull(10));
    }
}

/// Returns true when it closes.
fn ask_rating(ui: &mut Ui, cx: &Context) -> bool {
    let choice = |rating| {
        (rating, Button::new(format!("rating-{rating}"), tr!("welcome-rating-about", rating = rating)))
    };
    let answer =
        menu(ui, tr!("welcome-rating-title"), &tr!("welcome-rating-which"), RATINGS.map(choice).into());
    if let Some(Some(rating)) = answer {
        cx.send(Command::StateRating(rating));
        cx.home();
    }
    answer.is_some()
}

/// Returns true when the player would rather state a rating.
fn ask_experience(ui: &mut Ui, cx: &Context, mut column: Rect) -> bool {
    ui.text(
        column.cut_top(56.0),
        tr!("welcome-question"),
        if column.w > 400.0 { Text::TITLE } else { Text::HEADING }.centred(),
    );
    let measured = Some(cx.profile.rating()).filter(|rating| rating.is_measured).map(|rating| rating.points);
    let rated = measured.map_or_else(|| tr!("welcome-rated"), |rating| tr!("rating-yours", rating = rating));
    let answers = [
        ("new", tr!("welcome-new"), tr!("welcome-new-effect"), Role::Pawn),
        ("placement", tr!("welcome-placement"), tr!("welcome-placement-effect"), Role::Bishop),
        ("rated", rated, tr!("welcome-rated-effect"), Role::Queen),
    ];
    let mut chosen = None;
    for (card, (id, answer, effect, role)) in column.rows(3, theme::GAP).zip(answers) {
        let widget = Widget::new(id, &answer, card);
        let is_likeliest = role == if measured.is_some() { Role::Queen } else { Role::Pawn };
        let pressed = ui.card(if is_likeliest { widget.preferred() } else { widget });
        let mut inside = card.inset(12.0);
        ui.emblem(inside.cut_left(inside.h), symbol::silhouette(role), theme::GOLD);
        ui.icon(inside.cut_right(24.0).centre(), 20.0, icon::FORWARD, theme::QUIET);
        ui.two_lines(inside.inset_xy(12.0, -10.0), (answer, Text::HEADING), (effect, Text::CAPTION.quiet()));
        chosen = chosen.or(pressed.then_some(role));
    }
    if let (Some(Role::Queen), Some(rating)) = (chosen, measured) {
        cx.send(Command::StateRating(rating));
        cx.home();
        return false;
    }
    let syllabus = match chosen {
        Some(Role::Pawn) => {
            cx.send(Command::StartAtTheBeginning);
            Syllabus::Lesson(&CHAPTERS[0].lessons[0])
        }
        Some(Role::Bishop) => Syllabus::Placement,
        _ => return chosen.is_some(),
    };
    cx.send(Command::PutOff);
    cx.home();
    cx.train(Training::Study(syllabus));
    false
}
