//! The end of a match: who won, what it paid, and where to go next.

use assets::sound::Sound;
use assets::tr;
use chess_core::rules::{Outcome, Reason};
use model::activities::play::{Match, RatingChange};
use model::record::Name;

use super::{onward, speech};
use crate::context::Context;
use crate::parts::{Receipt, arcade, rating, words};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Moment, Text, Ui, icon, theme};

/// The final position is left in view this long.
const PAUSE_SECONDS: f32 = 1.0;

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
                show_crowns(ui, column.cut_top(48.0), crowns, shown);
            }
            column.cut_top(ui.paragraph(column.inset_xy(36.0, 0.0), &title, Text::TITLE.centred()));
            ui.flow(column, &cause, Text::BODY.quiet().centred());
            rating::change(ui, column, change, cx.profile.rating());
            speech::farewell(ui, column, game);
        };
        let dialog = Dialog::result().closed_by(tr!("match-see-board"));
        let receipt = Some(receipt).filter(|_| game.pays() && game.has_begun());
        self.is_dismissed =
            Receipt::sheet(ui, receipt, dialog, head, |ui, column| onward::show(ui, cx, game, column));
    }
}

fn title(game: &Match, outcome: Outcome) -> String {
    match outcome.winner.map(|side| game.name(side)) {
        _ if game.is_called_off() => tr!("match-called-off"),
        Some(Name::You) => tr!("match-you-won"),
        Some(name) => tr!("match-won", name = words::name(&name)),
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
            let other = words::name(&game.name(!late));
            match game.name(late) {
                Name::You => tr!("match-your-timeout-drawn", other = other),
                late => tr!("match-timeout-drawn", other = other, late = words::name(&late)),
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
    ui.tally(row.limited(row.w, 40.0), 0.5, (crowns, 3), (icon::CROWN, icon::CROWN_EMPTY), theme::GOLD);
}
