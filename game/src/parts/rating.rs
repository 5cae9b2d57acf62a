//! The player's rating, and what a match did to it.

use assets::tr;
use model::activities::play::RatingChange;
use model::profile::Rating;

use crate::parts::words;
use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

/// A provisional rating says by how much it may be out.
pub fn phrase(rating: Rating) -> String {
    let margin = (rating.give_or_take + 5) / 10 * 10;
    match (rating.is_measured, rating.is_provisional()) {
        (false, _) => tr!("rating-none"),
        (true, true) => tr!("rating-provisional", rating = rating.points, margin = margin),
        (true, false) => tr!("rating-yours", rating = rating.points),
    }
}

/// A row off the top of `column`, under a match's result.
pub fn change(ui: &mut Ui, column: &mut Rect, change: RatingChange, now: Rating) {
    let style = Text::BODY.bold();
    match change {
        RatingChange::Unrated => {}
        RatingChange::Aided => {
            column.cut_top(6.0);
            let text = if now.is_measured {
                tr!("rating-aided", rating = now.points)
            } else {
                tr!("rating-aided-first")
            };
            ui.flow(column, text, Text::CAPTION.quiet().centred());
        }
        RatingChange::Rated { before, after } => {
            let gain = i32::from(after.points) - i32::from(before.points);
            let start = ui.first_shown("rating-change").after(0.5);
            let to_come = gain as f32 * (1.0 - ui.progress(start, 0.8)) * f32::from(before.is_measured);
            let text = phrase(Rating { points: now.points.saturating_add_signed(-to_come as i16), ..now });
            let chip = (before.is_measured && gain != 0).then(|| words::signed(gain));
            let beside = chip.as_ref().map_or(0.0, |chip| Text::CAPTION.bold().width(chip) + 28.0);
            let width = style.width(&text) + 26.0 + beside;
            let mut row = column.cut_top(36.0).limited(width, 28.0).shifted(0.0, 4.0);
            if let Some(chip) = chip {
                ui.chip(
                    row.cut_right(beside).at(1.0, 0.5),
                    1.0,
                    &chip,
                    if gain > 0 { theme::GOOD } else { theme::QUIET },
                );
            }
            ui.labelled_icon(row, 0.0, (icon::CHART, theme::GOLD), text, style);
        }
    }
}
