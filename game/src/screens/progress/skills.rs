//! The week, what has changed since the first one, and the mastery of each skill.

use assets::journey::CHAPTERS;
use assets::tr;
use model::World;
use model::journey::{self, Comparison, Figure};

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

/// What is too slow to look up every frame.
pub struct Skills {
    masteries: Vec<f32>,
    has_skipped: bool,
    trouble: Option<usize>,
    comparisons: Vec<Comparison>,
}

impl Skills {
    pub fn of(world: &World) -> Skills {
        let (profile, today) = (&world.profile, world.today());
        Skills {
            masteries: CHAPTERS.iter().map(|skill| journey::mastery(profile, skill, today)).collect(),
            has_skipped: profile.journey.start > Some(0),
            trouble: journey::trouble(profile, today).map(|skill| skill.index),
            comparisons: journey::comparisons(profile, today),
        }
    }

    /// A panel off the top of `column`.
    pub fn show_week(&self, ui: &mut Ui, cx: &Context, column: &mut Rect) {
        let week = journey::week(&cx.profile, cx.today());
        ui.panelled(column, |ui, column| {
            ui.flow(
                column,
                tr!("week-played", days = week.iter().filter(|(_, is_played)| *is_played).count()),
                Text::HEADING,
            );
            for (index, (mut slot, (day, is_played))) in
                column.cut_top(54.0).columns(7, 0.0).zip(week).enumerate()
            {
                let style = if day == cx.today() {
                    Text::CAPTION.bold().color(theme::GOLD)
                } else {
                    Text::CAPTION.quiet()
                };
                ui.text(slot.cut_bottom(18.0), tr!("week-day", day = index + 1), style.centred());
                ui.disc(slot.centre(), 13.0, if is_played { theme::GOOD } else { theme::RAISED });
                if is_played {
                    ui.icon(slot.centre(), 16.0, icon::CHECK, theme::INK);
                }
            }
            for comparison in &self.comparisons {
                column.cut_top(theme::GAP);
                let (figure, color) = match comparison.this_week {
                    Some(now) if now < comparison.first_week => (icon::CHECK, theme::GOOD),
                    _ => (icon::TARGET, theme::QUIET),
                };
                ui.row(column, 22.0, |ui, row| {
                    ui.icon(row.cut_left(28.0).at(0.35, 0.5), 18.0, figure, color);
                    ui.wrapped(*row, sentence(comparison), Text::BODY);
                });
            }
            if !self.comparisons.is_empty() {
                column.cut_top(4.0);
                ui.flow(column, tr!("week-how"), Text::CAPTION.quiet());
            }
        });
    }

    /// A panel off the top of `column`.
    pub fn show(&self, ui: &mut Ui, column: &mut Rect) {
        let names = CHAPTERS
            .iter()
            .map(|skill| Text::CAPTION.bold().width(&skill.title.text()) + theme::GAP)
            .fold(112.0, f32::max);
        ui.panelled(column, |ui, column| {
            ui.flow(column, tr!("skills-title"), Text::HEADING);
            ui.flow(column, tr!("skills-how"), Text::CAPTION.quiet());
            if self.has_skipped {
                ui.flow(column, tr!("skills-skipped"), Text::CAPTION.quiet());
            }
            column.cut_top(6.0);
            for (skill, &mastery) in CHAPTERS.iter().zip(&self.masteries) {
                let (mut row, is_trouble) = (column.cut_top(26.0), self.trouble == Some(skill.index));
                ui.text(
                    row.cut_left(names),
                    skill.title.text(),
                    if is_trouble { Text::CAPTION.bold() } else { Text::CAPTION },
                );
                ui.text(row.cut_right(44.0), words::percent(100.0 * mastery), Text::CAPTION.bold().right());
                ui.progress_bar(
                    row.limited(row.w, 8.0),
                    mastery,
                    if is_trouble { theme::DANGER } else { theme::GOOD },
                );
            }
            if let Some(skill) = self.trouble.map(|index| CHAPTERS[index].title) {
                column.cut_top(6.0);
                let (title, text) = (skill.text(), tr!("skills-trouble"));
                chrome::emblem_row(
                    ui,
                    column,
                    [36.0, 40.0],
                    (icon::WARNING, theme::DANGER),
                    (&title, Text::BODY.bold()),
                    (&text, Text::CAPTION.quiet()),
                );
            }
        });
    }
}

fn sentence(&Comparison { figure, first_week: first, this_week }: &Comparison) -> String {
    match (figure, this_week) {
        (Figure::PiecesHung, Some(now)) => tr!("week-hung", first = first, now = now),
        (Figure::PiecesHung, None) => tr!("week-hung-first", first = first),
        (Figure::CapturesMissed, Some(now)) => tr!("week-missed", first = first, now = now),
        (Figure::CapturesMissed, None) => tr!("week-missed-first", first = first),
        (Figure::Blunders, Some(now)) => tr!("week-blunders", first = first, now = now),
        (Figure::Blunders, None) => tr!("week-blunders-first", first = first),
    }
}
