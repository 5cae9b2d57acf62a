//! The ladder of twelve bots, and the other ways to start a match.

mod setup;

use chess_core::bot::{BOTS, Bot};
use chess_core::rules::Position;

use super::{chrome, outfit};
use crate::app::{Context, Screen};
use crate::effect::Effect;
use crate::profile::Profile;
use crate::scene::{PieceModel, Rect};
use crate::ui::{Button, Text, Tone, Ui, Widget, icon, theme};
use setup::Setup;

#[derive(Default)]
pub struct Ladder {
    setup: Option<Setup>,
    /// The position that the next match starts from, if not the usual one.
    position: Option<Position>,
    /// The list has been scrolled to the next opponent.
    placed: bool,
}

/// Offers a match from this position: at once against the next bot, or against anyone on the ladder behind.
pub fn open_from(cx: &mut Context, position: Position) {
    let setup = Setup::new(cx.profile.ladder.next_level(), Some(position.clone()));
    cx.jump(Ladder { setup: Some(setup), position: Some(position), placed: false });
}

impl Screen for Ladder {
    fn name(&self) -> &'static str {
        "ladder"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 1180.0);
        let mut header = page.cut_top(chrome::HEADER);
        chrome::counter(ui, &mut header, (icon::CROWN, theme::GOLD), cx.profile.ladder.total_crowns());
        let others = if ui.is_portrait() {
            page.cut_bottom(theme::BUTTON)
        } else {
            header.cut_right(360.0).limited(360.0, 44.0)
        };
        if chrome::subtitled_bar(
            ui,
            header,
            "Opponents",
            if self.position.is_some() { "From your position" } else { "Ratings are estimates" },
        ) {
            cx.back();
        }
        let mut slots = others.columns(2, theme::GAP);
        if ui.button(
            slots.next().unwrap_or_default(),
            Button::new("two-players", "Two players").icon(icon::PLAYERS),
        ) {
            self.setup = Some(Setup::new(0, self.position.clone()));
        }
        if ui.button(
            slots.next().unwrap_or_default(),
            Button::new("paste-fen", "Paste position").icon(icon::PASTE),
        ) {
            ui.request(Effect::RequestPaste);
        }

        self.rungs(ui, &cx.profile, page.inset_xy(0.0, theme::GAP));
        if self.setup.as_mut().is_some_and(|setup| setup.show(ui, cx)) {
            self.setup = None;
        }
    }
}

impl Ladder {
    fn rungs(&mut self, ui: &mut Ui, profile: &Profile, view: Rect) {
        let columns = (view.w / 340.0).max(1.0) as usize;
        let height = (view.h / BOTS.len().div_ceil(columns) as f32).clamp(112.0, 152.0);
        let mut next = Rect::default();
        ui.scroll("rungs", view, |ui, column| {
            for bots in BOTS.chunks(columns) {
                for (card, bot) in column.cut_top(height).inset_xy(0.0, 6.0).columns(columns, 12.0).zip(bots)
                {
                    if bot.level == profile.ladder.next_level() {
                        next = card;
                    }
                    match (rung(ui, profile, card, bot), bot.level <= profile.ladder.highest_open()) {
                        (true, true) => self.setup = Some(Setup::new(bot.level, self.position.clone())),
                        (true, false) => ui.toast(
                            Tone::Info,
                            format!(
                                "Win against a bot at level {} or above to meet {}.",
                                bot.level - 3,
                                bot.name
                            ),
                        ),
                        (false, _) => {}
                    }
                }
            }
        });
        if !std::mem::replace(&mut self.placed, true) {
            ui.scroll_to("rungs", Rect { h: next.h * 3.0, ..next });
        }
    }
}

fn rung(ui: &mut Ui, profile: &Profile, card: Rect, bot: &Bot) -> bool {
    let (is_open, is_next) =
        (bot.level <= profile.ladder.highest_open(), bot.level == profile.ladder.next_level());
    let widget = Widget::new(format!("bot-{}", bot.level), bot.name, card);
    let pressed = ui.card(if is_next { widget.preferred() } else { widget });
    if is_next {
        ui.tint(card, theme::GOLD);
    }
    let mut inside = card.inset(12.0);
    ui.portrait(
        inside.cut_left(inside.h.min(96.0)).limited(96.0, 96.0),
        PieceModel { silhouette: !is_open, ..outfit::face(bot) },
    );
    inside.cut_left(12.0);
    let mut column = inside.limited(inside.w, 80.0);
    let mut title = column.cut_top(26.0);
    let corner = title.cut_right(60.0).limited(60.0, 18.0);
    if is_open {
        ui.tally(
            corner,
            1.0,
            (profile.ladder.crowns(bot.level), 3),
            (icon::CROWN, icon::CROWN_EMPTY),
            theme::GOLD,
        );
    } else {
        ui.icon(corner.at(0.85, 0.5), 18.0, icon::LOCK, theme::QUIET);
    }
    ui.text(title, bot.name, if is_open { Text::HEADING } else { Text::HEADING.quiet() });
    let rank = format!("{}Level {} · rating {}", if is_next { "Next · " } else { "" }, bot.level, bot.rating);
    ui.text(
        column.cut_top(20.0),
        &rank,
        Text::CAPTION.bold().color(if is_next { theme::GOLD } else { theme::QUIET }),
    );
    ui.paragraph(column, bot.character, Text::CAPTION.quiet());
    pressed
}
