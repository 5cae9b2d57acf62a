//! How a board or a run ends: a prize, a promotion or a fall.

use chess_core::rogue::{Event, Run};
use chess_core::rules::{Color, Role};

use super::boons::Prize;
use super::field::Field;
use super::play::Crossing;
use super::session::Session;
use super::{hud, intro};
use crate::app::Context;
use crate::scene::Rect;
use crate::screens::payout::Receipt;
use crate::screens::{arcade, outfit};
use crate::sound::Sound;
use crate::ui::{Button, Moment, Showcase, Text, Ui, counted, ease_in_out, icon, overshoot, theme};

/// The last move is left in view this long.
const PAUSE_SECONDS: f32 = 0.9;
/// The pawn gathers light this long before it becomes a queen.
const CHANGE_SECONDS: f32 = 1.2;

enum Kind {
    Prize { receipt: Receipt, prize: Prize, remark: String },
    Promotion(Receipt),
    Defeat(&'static str),
}

pub struct Ending {
    kind: Kind,
    start: Moment,
}

impl Ending {
    pub fn prize(ui: &mut Ui, receipt: Receipt, prize: Prize, field: &Field, events: &[Event]) -> Ending {
        let turns = counted(field.battle.turns(), "turn");
        let remark = match events {
            [.., Event::ParMet, Event::HeartGained] => format!("{turns}: par, and a heart for it"),
            [.., Event::ParMet] => format!("{turns}: par"),
            _ if field.battle.strikes() > 0 => format!("{turns} · a strike forfeited par"),
            _ if !field.battle.is_flawless() => format!("{turns} · a power forfeited par"),
            _ => format!("{turns} · par is {}", field.par),
        };
        ui.play_after(PAUSE_SECONDS, Sound::Boon);
        ui.announce(format!("Board crossed. You won {}.", prize.name));
        Ending { kind: Kind::Prize { receipt, prize, remark }, start: ui.now().after(PAUSE_SECONDS) }
    }

    pub fn promotion(ui: &mut Ui, receipt: Receipt) -> Ending {
        ui.play_after(PAUSE_SECONDS, Sound::Promote);
        ui.play_after(PAUSE_SECONDS + CHANGE_SECONDS, Sound::Win);
        ui.announce("The pawn is promoted. You have won the run.");
        Ending { kind: Kind::Promotion(receipt), start: ui.now().after(PAUSE_SECONDS) }
    }

    pub fn fall(ui: &mut Ui) -> Ending {
        ui.play_after(PAUSE_SECONDS, Sound::Loss);
        ui.announce("The pawn has fallen.");
        Ending { kind: Kind::Defeat("The pawn has fallen"), start: ui.now().after(PAUSE_SECONDS + 0.3) }
    }

    pub fn retreat(ui: &Ui) -> Ending {
        Ending { kind: Kind::Defeat("The pawn turns back"), start: ui.now() }
    }

    /// Returns true when the player goes on to the next courtyard.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, run: &Run) -> bool {
        if ui.wait(self.start, 0.0) < 1.0 {
            return false;
        }
        let (buttons, rank, label) = match &mut self.kind {
            Kind::Prize { receipt, prize, remark } => {
                return show_prize(ui, cx, receipt, prize, (run.cleared(), remark));
            }
            Kind::Promotion(receipt) => {
                let height = if ui.area().h < 700.0 { 170.0 } else { 280.0 };
                let layout = receipt.dialog(ui, headline_room(ui, height), arcade::ONWARD_HEIGHT);
                show_promotion(ui, cx, layout.headline, run, self.start);
                let next = intro::highest_open(&cx.profile).min(run.rank() + 1);
                (layout.buttons, next, format!("Play tier {next}"))
            }
            Kind::Defeat(title) => (show_defeat(ui, cx, title, run), run.rank(), "Try again".to_owned()),
        };
        if arcade::onward(ui, cx, buttons, Button::new("again", &label).icon(icon::REPLAY)) {
            let session = Session::begin(cx, rank);
            cx.jump(Crossing::new(session));
        }
        false
    }
}

/// On a wide screen the sheet is tall, so that the buttons that lead to a courtyard lie over its open floor and not
/// over its boards or cards.
fn headline_room(ui: &Ui, least: f32) -> f32 {
    match (ui.is_portrait(), ui.is_short()) {
        (true, _) => least,
        (false, true) => ui.area().h,
        (false, false) => least.max(280.0),
    }
}

fn show_prize(
    ui: &mut Ui,
    cx: &mut Context,
    receipt: &mut Receipt,
    prize: &Prize,
    (cleared, remark): (u8, &str),
) -> bool {
    let mut layout = receipt.dialog(ui, headline_room(ui, 168.0), theme::BUTTON);
    layout.headline = layout.headline.limited(f32::MAX, 168.0);
    ui.text(layout.headline.cut_top(38.0), &format!("Board {cleared} crossed"), Text::TITLE.centred());
    ui.text(layout.headline.cut_top(22.0), remark, Text::CAPTION.quiet().centred());
    let card = layout.headline.inset_xy(0.0, 12.0);
    ui.tint(card, prize.color);
    prize.row(ui, card.inset_xy(12.0, 0.0));
    if ui.button(layout.buttons.cut_left(theme::BUTTON), Button::icon_only("home", "Home", icon::HOME).back())
    {
        cx.home();
    }
    layout.buttons.cut_left(theme::GAP);
    ui.button(layout.buttons, Button::new("next", "Onward").primary())
}

fn show_promotion(ui: &mut Ui, cx: &Context, mut rect: Rect, run: &Run, start: Moment) {
    let words = rect.cut_bottom(72.0);
    let gathered = ease_in_out(ui.progress(start, CHANGE_SECONDS));
    let crowned = ui.progress(start.after(CHANGE_SECONDS), 0.45);
    ui.rays(rect.centre(), rect.h * 0.9, theme::GOLD.alpha(0.3 * gathered), 0.0);
    let role = if gathered < 1.0 { Role::Pawn } else { Role::Queen };
    let mut piece = outfit::worn(&cx.profile, role, Color::White);
    piece.glow = theme::GOLD.alpha(gathered * (1.0 - crowned));
    let scale = if gathered < 1.0 { 1.0 } else { 0.6 + 0.4 * overshoot(crowned) };
    ui.showcase(
        rect,
        Showcase { pedestal: Some(theme::GOLD), closeness: 0.0, scale, turn: 6.0 * (gathered - 1.0), piece },
    );
    arcade::celebrate(ui, rect.centre(), start.after(CHANGE_SECONDS));
    let pars = format!("Tier {} won, with {} of {} boards in par", run.rank(), run.pars_met(), Run::BOARDS);
    ui.two_lines(
        words,
        ("Promoted!", Text::TITLE.centred().color(theme::GOLD)),
        (&pars, Text::CAPTION.quiet().centred()),
    );
}

/// Returns the place for its buttons.
fn show_defeat(ui: &mut Ui, cx: &Context, title: &str, run: &Run) -> Rect {
    let mut body = ui.result_sheet(360.0, headline_room(ui, 172.0) + arcade::ONWARD_HEIGHT);
    let buttons = body.cut_bottom(arcade::ONWARD_HEIGHT);
    body = body.limited(f32::MAX, 172.0);
    ui.text(body.cut_top(40.0), title, Text::TITLE.centred());
    hud::trail(ui, body.cut_top(48.0).inset_xy(24.0, 0.0), run.cleared());
    let figures = [
        ("Boards", run.cleared().to_string(), theme::TEXT),
        ("In par", run.pars_met().to_string(), theme::TEXT),
        ("Your best", cx.profile.rogue.most_boards.to_string(), theme::GOLD),
    ];
    arcade::stats(ui, body.cut_top(64.0), &figures);
    buttons
}
