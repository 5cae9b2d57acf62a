//! This week's challenge, and those of past weeks.

use assets::tr;
use assets::weekly::Trial;
use chess_core::rules::Role;
use model::activities::play::Session;
use model::{Kind, Start, weekly};

use crate::context::Context;
use crate::parts::{Row, chrome, long_list, words};
use crate::screen::Screen;
use crate::ui::{Text, Tone, Ui, icon, symbol, theme};

pub struct Weekly;

impl Screen for Weekly {
    fn name(&self) -> &'static str {
        "weekly"
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 620.0);
        chrome::header(ui, cx, &mut page, tr!("weekly-title"));
        ui.flow(&mut page, tr!("weekly-about"), Text::CAPTION.quiet());
        page.cut_top(12.0);
        let weeks: Vec<weekly::Week> = weekly::open_weeks(cx).collect();
        let row = |index: usize| {
            let (week, challenge) = (weeks[index], weeks[index].challenge());
            let emblem = match challenge.trial {
                _ if week.is_done(&cx.profile) => (icon::CHECK, theme::GOOD),
                Trial::Odds(..) => (icon::SWORDS, theme::GOLD),
                Trial::Ride(..) => (symbol::silhouette(Role::Knight), theme::GEM),
                Trial::Famous(_) => (icon::CROWN, theme::rarity(4)),
            };
            let when = if index == 0 {
                tr!("weekly-this-week")
            } else {
                tr!("weekly-week-of", date = words::short_date(week.monday()))
            };
            let state = if week.is_done(&cx.profile) { tr!("weekly-done") } else { words::weekly_goal(week) };
            Row {
                is_preferred: index == 0,
                ..Row::new(emblem, challenge.title.text(), words::facts([when, state]))
            }
        };
        let step = (0..weeks.len().min(18)).map(|index| row(index).height(ui, page.w)).fold(84.0, f32::max)
            + theme::GAP;
        long_list(ui, "weeks", page, (weeks.len(), |index| step * index as f32), |ui, index, rect| {
            if row(index).show(ui, format!("week-{index}"), rect) {
                begin(ui, cx, weeks[index]);
            }
        });
    }
}

/// A match in progress is never given up for it.
fn begin(ui: &mut Ui, cx: &Context, week: weekly::Week) {
    match Session::worth_keeping(cx).filter(|_| Start::Weekly(week).kind() == Kind::Match) {
        None => cx.start(Start::Weekly(week)),
        Some(unfinished) => {
            if unfinished.week() != Some(week) {
                ui.toast(Tone::Info, tr!("journey-match-first"));
            }
            cx.start(Start::NextMatch);
        }
    }
}
