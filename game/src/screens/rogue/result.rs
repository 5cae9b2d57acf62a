//! How a board or a run ends: a prize, a promotion or a fall.

use assets::messages::number;
use assets::sound::Sound;
use assets::tr;
use chess_core::rogue::{Event, Run};
use chess_core::rules::{Color, Role};
use glam::Vec2;
use model::journey::{Plan, Stop, Task};
use model::profile::Profile;
use model::rewards::Payout;
use model::{Start, World};

use super::boons::Prize;
use super::field::Field;
use super::hud;
use crate::context::Context;
use crate::parts::{Receipt, arcade, outfit, plan, ways};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Moment, Showcase, Text, Ui, ease_in_out, icon, overshoot, theme};

/// The last move is left in view this long.
const PAUSE_SECONDS: f32 = 0.9;
/// The pawn gathers light this long before it becomes a queen.
const CHANGE_SECONDS: f32 = 1.2;

enum Kind {
    Prize {
        receipt: Receipt,
        prize: Prize,
        remark: String,
    },
    Promotion(Receipt),
    Defeat(String),
    /// A board of the Journey, whether it was crossed, and what follows it.
    Stop(Option<Receipt>, bool, Task),
}

pub struct Ending {
    kind: Kind,
    start: Moment,
}

impl Ending {
    pub fn prize(ui: &mut Ui, receipt: Receipt, prize: Prize, field: &Field) -> Ending {
        let turns = field.battle.turns();
        let remark = match field.last_turn.0[..] {
            [.., Event::ParMet, Event::HeartGained] => tr!("rogue-par-and-heart", turns = turns),
            [.., Event::ParMet] => tr!("rogue-in-par", turns = turns),
            _ if field.battle.strikes() > 0 => tr!("rogue-strike-forfeited", turns = turns),
            _ if !field.battle.is_flawless() => tr!("rogue-power-forfeited", turns = turns),
            _ => tr!("rogue-over-par", turns = turns, par = field.par),
        };
        ui.play_after(PAUSE_SECONDS, Sound::Boon);
        ui.announce(tr!("rogue-crossed-said", prize = prize.name));
        Ending { kind: Kind::Prize { receipt, prize, remark }, start: ui.now().after(PAUSE_SECONDS) }
    }

    pub fn promotion(ui: &mut Ui, receipt: Receipt) -> Ending {
        ui.play_after(PAUSE_SECONDS, Sound::Promote);
        ui.play_after(PAUSE_SECONDS + CHANGE_SECONDS, Sound::Win);
        ui.announce(tr!("rogue-promoted-said"));
        Ending { kind: Kind::Promotion(receipt), start: ui.now().after(PAUSE_SECONDS) }
    }

    pub fn fall(ui: &mut Ui) -> Ending {
        let title = tr!("rogue-fallen");
        ui.play_after(PAUSE_SECONDS, Sound::Loss);
        ui.announce(&title);
        Ending { kind: Kind::Defeat(title), start: ui.now().after(PAUSE_SECONDS + 0.3) }
    }

    /// With a payout, the board was crossed.
    pub fn stop(ui: &mut Ui, world: &World, payout: Option<&Payout>) -> Ending {
        ui.play_after(PAUSE_SECONDS, if payout.is_some() { Sound::Win } else { Sound::Loss });
        let receipt = payout
            .filter(|payout| !payout.lines.is_empty())
            .map(|payout| Receipt::new(payout, &world.profile));
        Ending {
            kind: Kind::Stop(receipt, payout.is_some(), Plan::of(world).next),
            start: ui.now().after(PAUSE_SECONDS),
        }
    }

    pub fn retreat(ui: &Ui) -> Ending {
        Ending { kind: Kind::Defeat(tr!("rogue-turned-back")), start: ui.now() }
    }

    /// Returns true when the player goes on to the next courtyard.
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, run: &Run) -> bool {
        if ui.wait(self.start, 0.0) < 1.0 {
            return false;
        }
        let dialog = Dialog::result();
        let again = |ui: &mut Ui, column: &mut Rect, tier, label| {
            if arcade::onward(ui, cx, column, Button::new("again", label).icon(icon::REPLAY)) {
                cx.start(Start::Rogue(tier));
            }
        };
        let mut goes_on = false;
        match &mut self.kind {
            Kind::Prize { receipt, prize, remark } => Receipt::sheet(
                ui,
                Some(receipt),
                dialog,
                |ui, column| show_prize(ui, column, run, prize, remark),
                |ui, column| match ui.buttons(
                    column,
                    theme::BUTTON,
                    [ways::home_button().back(), Button::new("next", tr!("rogue-onward")).primary()],
                ) {
                    [true, _] => cx.home(),
                    [_, is_onward] => goes_on = is_onward,
                },
            ),
            Kind::Promotion(receipt) => {
                let tier = cx.profile.rogue.highest_open().min(run.rank() + 1);
                let head =
                    |ui: &mut Ui, column: &mut Rect| show_promotion(ui, &cx.profile, column, run, self.start);
                Receipt::sheet(ui, Some(receipt), dialog, head, |ui, column| {
                    again(ui, column, tier, tr!("rogue-play-tier", tier = tier))
                })
            }
            Kind::Stop(receipt, is_crossed, next) => {
                let Some(chapter) = cx.open.rogue.as_ref().and_then(|rogue| rogue.stop) else { return false };
                let stars = Stop::Game(chapter).stars(&cx.profile);
                let head = |ui: &mut Ui, column: &mut Rect| {
                    ui.flow(
                        column,
                        if *is_crossed { tr!("pay-board") } else { tr!("rogue-turned-back") },
                        Text::TITLE.centred(),
                    );
                    ui.stars(column.cut_top(56.0).inset_xy(0.0, theme::GAP), 0.5, (stars, 3), theme::GOLD);
                    ui.flow(column, tr!("journey-rogue-stars"), Text::CAPTION.quiet().centred());
                };
                Receipt::sheet(ui, receipt.as_mut(), Dialog::result(), head, |ui, column| {
                    if plan::onward(ui, cx, column, *next, stars < 3) {
                        cx.start(Start::ShortGame(chapter));
                    }
                })
            }
            Kind::Defeat(title) => ui.sheet(
                dialog,
                |ui, column| show_defeat(ui, &cx.profile, column, title, run),
                |ui, column| again(ui, column, run.rank(), tr!("try-again")),
            ),
        };
        goes_on
    }
}

fn show_prize(ui: &mut Ui, column: &mut Rect, run: &Run, prize: &Prize, remark: &str) {
    ui.flow(column, tr!("rogue-crossed", board = run.cleared()), Text::TITLE.centred());
    ui.flow(column, remark, Text::CAPTION.quiet().centred());
    column.cut_top(theme::PAD);
    ui.backed(
        column,
        Vec2::splat(12.0),
        |ui, card| ui.tint(card, prize.color),
        |ui, column| prize.row(ui, column),
    );
}

fn show_promotion(ui: &mut Ui, profile: &Profile, column: &mut Rect, run: &Run, start: Moment) {
    let rect = column.cut_top(if ui.area().h < 700.0 { 100.0 } else { 140.0 });
    let gathered = ease_in_out(ui.progress(start, CHANGE_SECONDS));
    let crowned = ui.progress(start.after(CHANGE_SECONDS), 0.45);
    ui.rays(rect.centre(), rect.h * 0.9, theme::GOLD.alpha(0.3 * gathered), 0.0);
    let mut piece =
        outfit::worn(profile, if gathered < 1.0 { Role::Pawn } else { Role::Queen }, Color::White);
    piece.glow = theme::GOLD.alpha(gathered * (1.0 - crowned));
    let scale = if gathered < 1.0 { 1.0 } else { 0.6 + 0.4 * overshoot(crowned) };
    ui.showcase(
        rect,
        Showcase { pedestal: Some(theme::GOLD), closeness: 0.0, scale, turn: 6.0 * (gathered - 1.0), piece },
    );
    arcade::celebrate(ui, rect.centre(), start.after(CHANGE_SECONDS));
    ui.flow(column, tr!("rogue-promoted"), Text::TITLE.centred().color(theme::GOLD));
    let pars = tr!("rogue-tier-won", tier = run.rank(), pars = run.pars_met(), boards = Run::BOARDS);
    ui.flow(column, pars, Text::CAPTION.quiet().centred());
}

fn show_defeat(ui: &mut Ui, profile: &Profile, column: &mut Rect, title: &str, run: &Run) {
    ui.flow(column, title, Text::TITLE.centred());
    hud::trail(ui, column.cut_top(48.0).inset_xy(24.0, 0.0), run.cleared());
    let figures = [
        (tr!("rogue-boards"), number(run.cleared()), theme::TEXT),
        (tr!("rogue-pars"), number(run.pars_met()), theme::TEXT),
        (tr!("rogue-your-best"), number(profile.rogue.most_boards), theme::GOLD),
    ];
    arcade::stats(ui, column.cut_top(64.0), &figures);
}
