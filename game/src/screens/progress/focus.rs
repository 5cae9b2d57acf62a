//! What to work on: the player's commonest kinds of mistake, and puzzles for the first.

use assets::messages::Message;
use assets::{message, tr};
use chess_core::puzzle::Theme;
use chess_core::review::Weakness;
use model::activities::practice::Training;
use model::coaching::weakness;
use model::journey;

use crate::context::Context;
use crate::scene::Rect;
use crate::ui::{Button, Text, Ui, icon, theme};

const KINDS_SHOWN: usize = 3;

/// A panel off the top of `column`.
pub fn show(ui: &mut Ui, cx: &Context, column: &mut Rect) {
    let ranked = weakness::ranked(&cx.profile.training);
    ui.panelled(column, |ui, column| {
        let Some(&(worst, most)) = ranked.first() else {
            ui.flow(column, tr!("weakness-none-title"), Text::HEADING);
            return ui.flow(column, tr!("weakness-none"), Text::BODY.quiet());
        };
        let [name, advice] = describe(worst);
        ui.row(column, 48.0, |ui, row| {
            if ui.button(
                row.cut_right(112.0).limited(112.0, 44.0),
                Button::new("practise", tr!("weakness-practise")).icon(icon::PUZZLE),
            ) {
                cx.train(Training::Puzzles(theme_for(worst)));
            }
            ui.two_lines(
                *row,
                (tr!("weakness-title"), Text::CAPTION.bold().quiet()),
                (name.text(), Text::HEADING),
            );
        });
        ui.flow(column, advice.text(), Text::BODY.quiet());
        column.cut_top(4.0);
        let shown = &ranked[..ranked.len().min(KINDS_SHOWN)];
        let names = shown
            .iter()
            .map(|&(kind, _)| Text::CAPTION.width(&describe(kind)[0].text()) + theme::GAP)
            .fold(128.0, f32::max);
        for &(kind, count) in shown {
            let mut row = column.cut_top(24.0);
            ui.text(row.cut_left(names), describe(kind)[0].text(), Text::CAPTION);
            ui.text(row.cut_right(36.0), tr!("weakness-count", count = count), Text::CAPTION.bold().right());
            ui.progress_bar(
                row.limited(row.w, 8.0),
                count as f32 / most as f32,
                if kind == worst { theme::DANGER } else { theme::QUIET },
            );
        }
    });
}

fn theme_for(weakness: Weakness) -> Option<Theme> {
    match weakness {
        Weakness::Pins => Some(Theme::Pin),
        Weakness::Skewers => Some(Theme::Skewer),
        Weakness::DiscoveredAttacks => Some(Theme::DiscoveredAttack),
        Weakness::KingSafety => Some(Theme::Defence),
        _ => journey::skill_of(weakness).themes().next(),
    }
}

/// Its name, and advice on it.
fn describe(weakness: Weakness) -> [Message; 2] {
    match weakness {
        Weakness::HangingPieces => [message!("weakness-hanging"), message!("weakness-hanging-advice")],
        Weakness::FreePieces => [message!("weakness-captures"), message!("weakness-captures-advice")],
        Weakness::Trades => [message!("weakness-trades"), message!("weakness-trades-advice")],
        Weakness::KingSafety => [message!("weakness-king"), message!("weakness-king-advice")],
        Weakness::Finishing => [message!("weakness-mates"), message!("weakness-mates-advice")],
        Weakness::Forks => [message!("weakness-forks"), message!("weakness-forks-advice")],
        Weakness::Pins => [message!("weakness-pins"), message!("weakness-pins-advice")],
        Weakness::Skewers => [message!("weakness-skewers"), message!("weakness-skewers-advice")],
        Weakness::DiscoveredAttacks => {
            [message!("weakness-discovered"), message!("weakness-discovered-advice")]
        }
        Weakness::Opening => [message!("weakness-opening"), message!("weakness-opening-advice")],
        Weakness::Endings => [message!("weakness-endings"), message!("weakness-endings-advice")],
        Weakness::Combinations => [message!("weakness-forcing"), message!("weakness-forcing-advice")],
    }
}
