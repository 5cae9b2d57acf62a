//! The end of a match: who won, what it paid, and where to go next.

use assets::sound::Sound;
use assets::tr;
use chess_core::rules::{Outcome, Reason, Role};
use glam::{Mat4, Vec3, vec3};
use model::activities::play::{Match, RatingChange};
use model::record::Name;

use super::onward;
use crate::board::BoardView;
use crate::context::Context;
use crate::parts::{Receipt, arcade, rating, words};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Moment, Text, Ui, icon, theme};

/// The final position is left in view this long.
const PAUSE_SECONDS: f32 = 1.2;

pub struct Ending {
    /// `None` until the coach has seen every move and the match is paid.
    pub receipt: Option<Receipt>,
    pub rating: RatingChange,
    outcome: Outcome,
    ended: Moment,
    is_dismissed: bool,
}

impl Ending {
    pub fn new(ui: &mut Ui, game: &Match, outcome: Outcome) -> Ending {
        let winner = outcome.winner.filter(|_| !game.is_called_off());
        ui.play_after(
            0.5,
            winner.map_or(Sound::Draw, |side| if game.is_human(side) { Sound::Win } else { Sound::Loss }),
        );
        ui.announce(tr!("match-result-said", title = title(game, outcome), cause = cause(game, outcome, 0)));
        Ending { receipt: None, rating: RatingChange::Unrated, outcome, ended: ui.now(), is_dismissed: false }
    }

    /// Lays the loser's king down on its square.
    pub fn topple(&self, ui: &mut Ui, game: &Match, view: &mut BoardView) {
        let Some(winner) = self.outcome.winner.filter(|_| !game.is_called_off()) else { return };
        let fallen = ui.progress(self.ended.after(0.35), 0.5).powi(2);
        let lying =
            Mat4::from_translation(vec3(0.4, 0.24, 0.0) * fallen) * Mat4::from_rotation_z(1.25 * fallen);
        for king in
            view.men.iter_mut().filter(|man| (man.model.role, man.model.side) == (Role::King, !winner))
        {
            king.model.transform = lying * Mat4::from_scale(Vec3::splat(1.0 - 0.12 * fallen));
        }
    }

    /// `tools` is the place of the toolbar, which a finished match no longer needs.
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, game: &Match, mut tools: Rect) {
        let title = title(game, self.outcome);
        let Some(receipt) = self.receipt.as_mut().filter(|_| ui.wait(self.ended, PAUSE_SECONDS) >= 1.0)
        else {
            ui.spinner(tools.cut_left(48.0).centre(), 10.0);
            return ui.two_lines(
                tools,
                (title, Text::HEADING),
                (tr!("match-settling"), Text::CAPTION.quiet()),
            );
        };
        if self.is_dismissed {
            self.is_dismissed =
                !ui.button(tools, Button::new("result", tr!("match-what-next", title = title)).primary());
            return;
        }
        let (crowns, shown) = (receipt.payout.crowns, self.ended.after(PAUSE_SECONDS));
        let cause = cause(game, self.outcome, crowns);
        let change = self.rating;
        let head = |ui: &mut Ui, column: &mut Rect| {
            if crowns > 0 {
                show_crowns(ui, column.cut_top(44.0), crowns, shown);
            } else if self.outcome.winner.is_some_and(|side| game.is_human(side)) && !game.is_called_off() {
                arcade::celebrate(ui, column.at(0.5, 0.0), shown);
            }
            column.cut_top(ui.paragraph(column.inset_xy(36.0, 0.0), &title, Text::TITLE.centred()));
            ui.flow(column, &cause, Text::BODY.quiet().centred());
            rating::change(ui, column, change, cx.profile.rating());
        };
        let dialog = Dialog::result().closed_by(tr!("match-see-board"));
        let receipt = Some(receipt).filter(|receipt| !receipt.payout.lines.is_empty());
        self.is_dismissed =
            Receipt::sheet(ui, receipt, dialog, head, |ui, column| onward::show(ui, cx, game, column));
    }
}

fn title(game: &Match, outcome: Outcome) -> String {
    match outcome.winner.map(|side| (side, game.name(side))) {
        _ if game.is_called_off() => tr!("match-called-off"),
        Some((_, Name::You)) => tr!("match-you-won"),
        Some((_, bot @ Name::Bot(_))) => tr!("match-won", bot = words::name(&bot)),
        Some((side, _)) => tr!("match-side-won", side = side),
        None => tr!("match-drawn"),
    }
}

/// How it ended, and for a win with crowns, what decided how many.
fn cause(game: &Match, outcome: Outcome, crowns: u8) -> String {
    let how = match outcome.reason {
        _ if game.is_called_off() => tr!("match-no-result"),
        Reason::Checkmate => tr!("match-by-checkmate"),
        Reason::Stalemate => tr!("match-by-stalemate"),
        Reason::InsufficientMaterial => tr!("match-by-material"),
        Reason::Threefold => tr!("match-by-repetition"),
        Reason::FiftyMoves => tr!("match-by-fifty-moves"),
        Reason::Resignation => tr!("match-by-resignation"),
        Reason::Agreement => tr!("match-by-agreement"),
        Reason::Timeout if outcome.winner.is_some() => tr!("match-by-timeout"),
        Reason::Timeout => {
            let late = game.game().position().turn();

            match game.name(late) {
                Name::You => tr!("match-your-timeout-drawn", side = !late),
                _ => tr!("match-timeout-drawn", side = late),
            }
        }
    };
    let help = match crowns {
        0 => String::new(),
        _ if game.has_odds() => tr!("match-with-odds"),
        _ if game.is_coached() => tr!("match-with-coach"),
        1 => tr!("match-with-much-help"),
        2 => tr!("match-with-some-help"),
        _ => tr!("match-with-no-help"),
    };
    words::facts([how, help])
}

fn show_crowns(ui: &mut Ui, row: Rect, crowns: u8, shown: Moment) {
    arcade::celebrate(ui, row.centre(), shown);
    for (slot, crown) in row.limited(138.0, row.h).columns(3, 0.0).zip(0..) {
        ui.icon(slot.centre(), 40.0, icon::CROWN_EMPTY, theme::QUIET.alpha(0.5));
        if crown < crowns {
            let falling = 1.0 - ui.progress(shown.after(0.15 + 0.2 * f32::from(crown)), 0.3).powi(2);
            let at = slot.centre() - glam::Vec2::Y * 50.0 * falling;
            ui.moving_icon(at, 40.0, icon::CROWN, theme::GOLD.alpha(1.0 - falling), (1.0 + falling, 0.0));
        }
    }
}
