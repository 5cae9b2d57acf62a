//! The ladder of twelve bots, and the other ways to start a match.

mod proposal;

use assets::{cast, tr};
use chess_core::bot::{BOTS, Bot};
use chess_core::rules::Position;
use model::activities::play::Opponent;
use model::profile::Profile;

use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{chrome, outfit, words};
use crate::scene::{PieceModel, Rect};
use crate::screen::Screen;
use crate::ui::{Button, Text, Tone, Ui, Widget, icon, theme};
use proposal::Proposal;

#[derive(Default)]
pub struct Ladder {
    proposal: Option<Proposal>,
    /// The position that the next match starts from, if not the usual one.
    position: Option<Position>,
    /// The list has been scrolled to the next opponent.
    placed: bool,
}

impl Screen for Ladder {
    fn name(&self) -> &'static str {
        "ladder"
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1180.0);
        let mut header = page.cut_top(chrome::HEADER);
        chrome::counter(ui, &mut header, (icon::CROWN, theme::GOLD), cx.profile.ladder.total_crowns());
        let others = if ui.is_portrait() {
            page.cut_bottom(theme::BUTTON)
        } else {
            header.cut_right(360.0_f32.min(header.w * 0.6)).limited(360.0, 44.0)
        };
        let subtitle =
            if self.position.is_some() { tr!("ladder-from-position") } else { tr!("ladder-estimates") };
        chrome::title_bar(ui, cx, header, tr!("ladder-title"), subtitle);
        let buttons = [
            Button::new("two-players", tr!("match-two-players")).icon(icon::PLAYERS),
            Button::new("paste-fen", tr!("ladder-paste")).icon(icon::PASTE),
        ];
        match ui.toolbar(others, buttons) {
            [true, _] => self.proposal = Some(Proposal::new(Opponent::Friend, self.position.clone())),
            [_, true] => ui.request(Effect::RequestPaste),
            _ => {}
        }
        self.rungs(ui, &cx.profile, page.inset_xy(0.0, theme::GAP));
        self.proposal.take_if(|proposal| proposal.show(ui, cx));
    }
}

impl Ladder {
    /// Offers a match from this position: at once against the next bot, or against anyone on the ladder behind.
    pub fn from_position(profile: &Profile, position: Position) -> Ladder {
        let proposal = Proposal::new(Opponent::Bot(profile.ladder.next_bot()), Some(position.clone()));
        Ladder { proposal: Some(proposal), position: Some(position), placed: false }
    }
    fn rungs(&mut self, ui: &mut Ui, profile: &Profile, view: Rect) {
        let columns = (view.w / 340.0).max(1.0) as usize;
        let least = (view.h / BOTS.len().div_ceil(columns) as f32).clamp(112.0, 152.0);
        let mut next = Rect::default();
        ui.scroll("rungs", view, |ui, column| {
            for bots in BOTS.chunks(columns) {
                let width = (column.w + 12.0) / columns as f32 - 12.0;
                let needed = |bot| {
                    ui.measure(text_width(width, least), |ui, column| describe(ui, profile, column, bot))
                        + 32.0
                };
                let height = bots.iter().map(needed).fold(least, f32::max);
                for (card, bot) in column.cut_top(height).inset_xy(0.0, 6.0).columns(columns, 12.0).zip(bots)
                {
                    if bot.level == profile.ladder.next_level() {
                        next = card;
                    }
                    match (
                        rung(ui, profile, card, text_width(width, least), bot),
                        bot.level <= profile.ladder.highest_open(),
                    ) {
                        (true, true) => {
                            self.proposal = Some(Proposal::new(Opponent::Bot(bot), self.position.clone()))
                        }
                        (true, false) => ui.toast(
                            Tone::Info,
                            tr!("ladder-locked", level = bot.level - 3, bot = cast::name(bot)),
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

/// What a card of this size leaves beside its portrait.
fn text_width(width: f32, height: f32) -> f32 {
    width - 36.0 - (height - 36.0).min(96.0)
}

fn rung(ui: &mut Ui, profile: &Profile, card: Rect, text_width: f32, bot: &Bot) -> bool {
    let is_next = bot.level == profile.ladder.next_level();
    let widget = Widget::new(format!("bot-{}", bot.level), cast::name(bot), card);
    let pressed = ui.card(if is_next { widget.preferred() } else { widget });
    if is_next {
        ui.tint(card, theme::GOLD);
    }
    let mut inside = card.inset_xy(12.0, 4.0);
    ui.centred(inside.cut_right(text_width), |ui, column| describe(ui, profile, column, bot));
    inside.cut_right(12.0);
    ui.portrait(
        inside.limited(inside.w, inside.w),
        PieceModel { silhouette: bot.level > profile.ladder.highest_open(), ..outfit::face(bot) },
    );
    pressed
}

fn describe(ui: &mut Ui, profile: &Profile, column: &mut Rect, bot: &Bot) {
    let (is_open, is_next) =
        (bot.level <= profile.ladder.highest_open(), bot.level == profile.ladder.next_level());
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
    ui.text(title, cast::name(bot), if is_open { Text::HEADING } else { Text::HEADING.quiet() });
    let next = if is_next { tr!("ladder-next") } else { String::new() };
    let rank =
        words::facts([next, tr!("level", level = bot.level), tr!("ladder-rating", rating = bot.rating)]);
    ui.flow(column, rank, Text::CAPTION.bold().color(if is_next { theme::GOLD } else { theme::QUIET }));
    ui.flow(column, cast::line(bot), Text::CAPTION.quiet());
}
