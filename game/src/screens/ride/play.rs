//! A run, level by level.

use assets::messages::number;
use assets::tr;
use chess_core::ride::RunKind;
use model::World;
use model::activities::ride::{Attempt, Command, DAILY_LEVELS, Event, Ride};
use model::journey::{Plan, Task};

use super::finish::CountUp;
use super::replay::{self, Replay};
use super::summary::Summary;
use super::track::{Marks, Track};
use super::{describe, hud, kind_name, retire, rules};
use crate::board::{self, Board};
use crate::context::Context;
use crate::parts::arcade::{self, Tip};
use crate::parts::{BoardPage, Receipt, chrome, outfit, plan, ways, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Dialog, Ui, Widget, icon, theme};

enum Prompt {
    Rules,
    Retire,
}

#[derive(Default)]
pub struct RideScreen {
    track: Track,
    /// Of the level that was last scored.
    finish: Option<(CountUp, Receipt)>,
    summary: Option<Summary>,
    /// It is shown in place of the dialog that opened it.
    replay: Option<Replay>,
    prompt: Option<Prompt>,
    /// What follows on the Journey, once one of its stops is over.
    next: Option<Task>,
}

impl RideScreen {
    fn shown<'a>(&'a self, ride: &'a Ride) -> Option<&'a Attempt> {
        self.replay.as_ref().map(|replay| &replay.attempt).or(ride.scored.as_ref()).or(ride.attempt.as_ref())
    }

    fn level(&mut self, ui: &mut Ui, cx: &Context, ride: &Ride, page: &mut BoardPage) {
        let (stats, tip) = (page.cut(page.height(arcade::STRIP)), page.cut(page.height(arcade::TIP)));
        hud::reminders(ui, page.below);
        let Some(attempt) = self.shown(ride).cloned() else {
            self.track.board.show(ui, outfit::board_view(&cx.profile, page.board));
            if ride.is_live() {
                // Holds the keyboard's focus for the board.
                ui.surface(Widget::new(board::ID, tr!("board"), page.board).preferred());
                ui.disc(page.board.centre(), 32.0, theme::SUNKEN.alpha(0.9));
                ui.spinner(page.board.centre(), 14.0);
            }
            [page.above, stats].into_iter().for_each(|rect| ui.panel(rect));
            return Tip::new(icon::SEARCH, theme::QUIET, tr!("ride-dealing")).show(ui, tip);
        };
        let quota = ride.run.quota(attempt.course.par()).filter(|_| ride.is_live());
        let marks = if ride.is_live() {
            Marks {
                allowed: attempt.ride.destinations(),
                danger: cx.profile.settings.show_danger,
                quota,
                ..Marks::default()
            }
        } else {
            Marks { whole_route: true, ..Marks::default() }
        };
        hud::goal(ui, page.above, &attempt, quota);
        hud::stats(ui, stats, &attempt.ride);
        let is_fresh = attempt.route.is_empty() && self.track.inspected.is_none();
        let idea = ride.stop.map(|outing| Tip::new(icon::BULB, theme::GOLD, describe(outing).1));
        let opening =
            idea.or_else(|| hud::opening_tip(quota, &cx.profile)).filter(|_| is_fresh && ride.is_live());
        self.replay
            .as_ref()
            .map(Replay::tip)
            .or(opening)
            .unwrap_or_else(|| hud::tip(&attempt.ride, self.track.inspected))
            .show(ui, tip);
        if let Some(to) = self.track.show(ui, &cx.profile, page.board, &attempt, marks) {
            cx.send(Command::Hop(to));
        }
    }

    /// Retire and a replay's Done are up here, away from the buttons of the dialogs that they follow.
    fn header(&mut self, ui: &mut Ui, cx: &Context, ride: &Ride, mut row: Rect) {
        let (run, corner) = (&ride.run, row.cut_right(64.0).limited(64.0, 44.0));
        row.cut_right(theme::GAP);
        if let Some(lives) = run.lives() {
            ui.tally(
                row.cut_right(76.0).limited(76.0, 22.0),
                1.0,
                (lives as u8, 3),
                (icon::HEART, icon::HEART_EMPTY),
                theme::DANGER,
            );
        }
        let level = ride.level_count() - usize::from(ride.scored.is_some());
        let (title, name) = match run.kind() {
            RunKind::Daily => (
                tr!("ride-level-of", level = level, levels = DAILY_LEVELS),
                tr!("ride-daily-of", date = words::short_date(ride.day)),
            ),
            kind => (tr!("level", level = level), kind_name(kind)),
        };
        match ride.stop {
            Some(outing) => chrome::title_bar(ui, cx, row, tr!("ride-title"), describe(outing).0),
            None => chrome::title_bar(ui, cx, row, title, words::facts([name, number(run.score())])),
        }
        if let Some(replay) = &self.replay {
            if ui.button(corner, replay.done_button()) {
                self.replay = None;
                self.track.reset();
            }
        } else if ride.stop.is_none()
            && ui.button(corner, Button::new("retire", tr!("ride-retire")).quiet().enabled(ride.is_live()))
        {
            self.prompt = Some(Prompt::Retire);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &Context, row: Rect) {
        let (view, figure) = chrome::other_view(&cx.profile);
        let tools = [
            Button::tool("danger", tr!("ride-danger"), icon::EYE)
                .selected(cx.profile.settings.show_danger)
                .letter('d'),
            Button::tool("view", view, figure).letter('v'),
            Button::tool("rules", tr!("ride-rules"), icon::HELP).letter('r'),
            Button::tool("modes", tr!("ride-modes"), icon::CALENDAR),
        ];
        match ui.toolbar(row, tools) {
            [true, ..] => cx.configure(|settings| settings.show_danger ^= true),
            [_, true, ..] => cx.configure(|settings| settings.flat_view ^= true),
            [.., true, _] => self.prompt = Some(Prompt::Rules),
            [.., true] => cx.jump(Route::RideLobby),
            _ => {}
        }
    }

    fn show_finish(&mut self, ui: &mut Ui, cx: &Context, ride: &Ride, attempt: &Attempt) {
        let Some((count_up, receipt)) = self.finish.as_mut().filter(|(count_up, _)| count_up.is_due(ui))
        else {
            return;
        };
        if let Some((outing, next)) = ride.stop.zip(self.next) {
            let receipt = Some(receipt).filter(|receipt| !receipt.payout.lines.is_empty());
            Receipt::sheet(
                ui,
                receipt,
                Dialog::result(),
                |ui, column| count_up.show(ui, column),
                |ui, column| {
                    if plan::onward(ui, cx, column, next, !count_up.is_par()) {
                        cx.start(describe(outing).2);
                    }
                },
            );
            return;
        }
        let label = if ride.run.is_over() { tr!("ride-see-run") } else { tr!("ride-next-level") };
        let next = Button::new("next", label).primary();
        Receipt::sheet(
            ui,
            Some(receipt),
            Dialog::result(),
            |ui, column| count_up.show(ui, column),
            |ui, column| {
                // Par leaves no better route to watch, and so one row of buttons.
                let is_par = count_up.is_par();
                let goes_on = !is_par
                    && ui.button(
                        column.cut_top(theme::BUTTON + theme::GAP).cut_top(theme::BUTTON),
                        next.clone(),
                    );
                let buttons = [
                    ways::home_button().back(),
                    next.clone().shown(is_par),
                    replay::watch_button().shown(!is_par),
                ];
                match ui.toolbar(column.cut_top(theme::BUTTON), buttons) {
                    [true, ..] => cx.home(),
                    [.., true] => self.replay = Some(Replay::begin(ui, &mut self.track, &attempt.course)),
                    [_, is_next, _] if is_next || goes_on => cx.send(Command::GoOn),
                    _ => {}
                }
            },
        );
    }
}

impl Screen for RideScreen {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.track.board)
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let Some(ride) = &world.open.ride else { return Vec::new() };
        let mut facts = self.shown(ride).map(super::facts).unwrap_or_default();
        facts.push(("score", ride.run.score().to_string()));
        facts.extend(ride.run.lives().map(|lives| ("lives", lives.to_string())));
        facts
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Ride(event), Some(ride)) = (event, &cx.open.ride) else { return };
        self.next = ride.stop.filter(|_| !ride.is_live()).map(|_| Plan::of(cx).next);
        match (event, self.shown(ride)) {
            (Event::Dealt, Some(attempt)) => {
                let level = attempt.course.level();
                ui.announce(tr!(
                    "ride-level-said",
                    level = ride.level_count(),
                    from = level.start(),
                    to = level.target()
                ));
                self.track.reset();
            }
            (Event::Hopped(hop, after), _) => self.track.follow(ui, &cx.profile, hop, after),
            (Event::Scored(verdict, payout), Some(attempt)) => {
                self.finish =
                    Some((CountUp::begin(ui, attempt.ride, *verdict), Receipt::new(payout, &cx.profile)))
            }
            (Event::Ended(end), _) => self.summary = Some(Summary::begin(ui, ride, *end)),
            (Event::Dealt | Event::Scored(..), None) => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(ride) = &cx.open.ride else { return };
        let mut page = BoardPage::of(ui, arcade::NEEDS);
        self.header(ui, cx, ride, page.header);
        self.level(ui, cx, ride, &mut page);
        if let Some(replay) = &mut self.replay {
            chrome::view_switch(ui, cx, &mut page.tools);
            page.tools.cut_right(theme::GAP);
            return replay.show(ui, &cx.profile, &mut self.track, page.tools);
        }
        self.toolbar(ui, cx, page.tools);
        if let Some(summary) = &self.summary {
            if let (true, Some(attempt)) = (summary.show(ui, cx, ride, self.next), &ride.attempt) {
                self.replay = Some(Replay::begin(ui, &mut self.track, &attempt.course));
            }
        } else if let Some(attempt) = &ride.scored {
            self.show_finish(ui, cx, ride, attempt);
        } else {
            self.prompt.take_if(|prompt| match prompt {
                Prompt::Rules => arcade::rules_dialog(ui, &cx.profile, rules::RULES),
                Prompt::Retire => retire::ask(ui, cx, ride),
            });
        }
    }
}
