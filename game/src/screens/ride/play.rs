//! A run, level by level.

use chess_core::ride::{Course, RunKind, Status};

use super::dealer::Deal;
use super::finish::{self, CountUp};
use super::intro::Intro;
use super::replay::{self, Replay};
use super::session::{self, Attempt, Session};
use super::summary::Summary;
use super::track::{Marks, Track};
use super::{daily, hud, retire, rules};
use crate::app::{Context, Screen};
use crate::board::{self, Board};
use crate::scene::Rect;
use crate::screens::arcade::{self, Layout, Prefetch};
use crate::screens::payout::Receipt;
use crate::screens::{chrome, outfit};
use crate::ui::{Answer, Button, Ui, Widget, grouped, icon, theme};

/// The stranded knight is left in view this long.
const STRANDED_SECONDS: f32 = 1.0;

struct Finished {
    attempt: Attempt,
    count_up: CountUp,
    receipt: Receipt,
}

enum Prompt {
    Rules,
    Retire,
}

pub struct Riding {
    session: Session,
    dealer: Prefetch<Deal>,
    track: Track,
    /// The level that has just ended. The session is already on the next.
    finished: Option<Finished>,
    summary: Option<Summary>,
    /// It is shown in place of the dialog that opened it.
    replay: Option<Replay>,
    prompt: Option<Prompt>,
}

impl Riding {
    pub fn new(session: Session) -> Riding {
        Riding {
            session,
            dealer: Prefetch::default(),
            track: Track::default(),
            finished: None,
            summary: None,
            replay: None,
            prompt: None,
        }
    }

    fn shown(&self) -> Option<&Attempt> {
        let finished = self.finished.as_ref();
        let replayed = self.replay.as_ref().map(|replay| &replay.attempt);
        replayed.or(finished.map(|finished| &finished.attempt)).or(self.session.attempt.as_ref())
    }

    fn is_live(&self) -> bool {
        self.finished.is_none() && self.summary.is_none()
    }

    fn deal(&mut self, ui: &mut Ui, cx: &mut Context) {
        let ahead = usize::from(self.session.attempt.is_some());
        let Some(deal) = self.session.deal(ahead).filter(|_| !self.session.run.is_over()) else { return };
        self.dealer.prepare(&mut cx.jobs, deal);
        if ahead == 0
            && self.is_live()
            && let Some(course) =
                self.dealer.take(&mut cx.jobs, deal).and_then(|text| text.parse::<Course>().ok())
        {
            let level = course.level();
            ui.announce(format!(
                "Level {}. Ride from {} to {}.",
                self.session.level_count(),
                level.start(),
                level.target()
            ));
            self.session.attempt = Some(Attempt::new(course));
            self.session.save(cx);
            self.track.reset();
        }
    }

    fn level(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let Some(attempt) = self.shown().cloned() else {
            self.track.board.show(ui, outfit::board_view(&cx.profile, layout.board));
            if self.is_live() {
                // Holds the keyboard's focus for the board.
                ui.surface(Widget::new(board::ID, "Board", layout.board).preferred());
                ui.disc(layout.board.centre(), 32.0, theme::SUNKEN.alpha(0.9));
                ui.spinner(layout.board.centre(), 14.0);
            }
            [layout.goal, layout.stats].into_iter().for_each(|rect| ui.panel(rect));
            return arcade::Note::new(icon::SEARCH, theme::QUIET, "Laying out the level…")
                .show(ui, layout.note);
        };
        let quota = self.session.run.quota(attempt.course.par()).filter(|_| self.is_live());
        let marks = if self.is_live() {
            Marks {
                allowed: attempt.ride.destinations(),
                danger: cx.profile.settings.show_danger,
                quota,
                ..Marks::default()
            }
        } else {
            Marks { whole_route: true, ..Marks::default() }
        };
        hud::goal(ui, layout.goal, &attempt, quota);
        hud::stats(ui, layout.stats, &attempt.ride);
        let is_fresh = attempt.route.is_empty() && self.track.inspected.is_none();
        let opening = hud::opening_note(quota, &cx.profile).filter(|_| is_fresh && self.is_live());
        let note = self.replay.as_ref().map(Replay::note).or(opening);
        note.unwrap_or_else(|| hud::note(&attempt.ride, self.track.inspected)).show(ui, layout.note);
        let chosen = self.track.show(ui, &cx.profile, layout.board, &attempt, marks);
        if let (Some(to), Some(attempt)) = (chosen, &mut self.session.attempt) {
            self.track.play(ui, &cx.profile, attempt, to);
            self.session.save(cx);
        }
    }

    fn settle_level(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some((attempt, verdict, payout)) = self.session.finish_level(cx) {
            let (count_up, receipt) =
                (CountUp::begin(ui, attempt.ride, verdict), Receipt::new(payout, &cx.profile));
            self.finished = Some(Finished { attempt, count_up, receipt });
        } else if self.is_live()
            && self.shown().is_some_and(|attempt| attempt.ride.status() == Status::OutOfMoves)
        {
            self.session.end(cx);
            self.summary = Some(Summary::begin(ui, &self.session, "Out of moves", STRANDED_SECONDS));
        }
    }

    /// Retire and a replay's Done are up here, away from the buttons of the dialogs that they follow.
    fn header(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        let (run, corner) = (&self.session.run, row.cut_right(64.0).limited(64.0, 44.0));
        row.cut_right(theme::GAP);
        if let Some(lives) = run.lives() {
            let hearts = row.cut_right(76.0).limited(76.0, 22.0);
            ui.tally(hearts, 1.0, (lives as u8, 3), (icon::HEART, icon::HEART_EMPTY), theme::DANGER);
        }
        let count = self.session.level_count() - usize::from(self.finished.is_some());
        let (mut title, mut name) = (format!("Level {count}"), session::kind_name(run.kind()).to_owned());
        if run.kind() == RunKind::Daily {
            title = format!("{title} of {}", daily::LEVELS);
            name = format!("{name}, {}", daily::short_date(self.session.day));
        }
        if chrome::subtitled_bar(ui, row, &title, &format!("{name} · {}", grouped(run.score()))) {
            cx.home();
        }
        if let Some(replay) = &self.replay {
            if ui.button(corner, replay.done_button()) {
                self.replay = None;
                self.track.reset();
            }
        } else if ui.button(corner, Button::new("retire", "Retire").quiet().enabled(self.is_live())) {
            self.prompt = Some(Prompt::Retire);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context, row: Rect) {
        let mut slots = row.columns(4, theme::GAP);
        let mut tool = |button: Button| ui.button(slots.next().unwrap_or_default(), button);
        let settings = &mut cx.profile.settings;
        settings.show_danger ^=
            tool(Button::tool("danger", "Danger", icon::EYE).selected(settings.show_danger).letter('d'));
        let (label, figure) =
            if settings.flat_view { ("3D view", icon::CUBE) } else { ("Flat view", icon::BOARD) };
        settings.flat_view ^= tool(Button::tool("view", label, figure).letter('v'));
        if tool(Button::tool("rules", "Rules", icon::HELP).letter('r')) {
            self.prompt = Some(Prompt::Rules);
        }
        if tool(Button::tool("modes", "Modes", icon::CALENDAR)) {
            cx.jump(Intro::on(cx, self.session.run.kind()));
        }
    }

    fn show_prompt(&mut self, ui: &mut Ui, cx: &mut Context) {
        let closed = match self.prompt {
            None => return,
            Some(Prompt::Rules) => arcade::rules_dialog(ui, &cx.profile, rules::RULES),
            Some(Prompt::Retire) => {
                let answer = retire::ask(ui, cx, &self.session);
                if answer == Some(Answer::Yes) {
                    self.session.end(cx);
                    self.summary = Some(Summary::begin(ui, &self.session, "Retired", 0.0));
                }
                answer.is_some()
            }
        };
        self.prompt.take_if(|_| closed);
    }

    fn show_finish(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(finished) = self.finished.as_mut().filter(|finished| finished.count_up.is_due(ui)) else {
            return;
        };
        // Par leaves no better route to watch, and so one row of buttons.
        let is_par = finished.count_up.is_par();
        let buttons = if is_par { theme::BUTTON } else { arcade::ONWARD_HEIGHT };
        let mut layout = finished.receipt.dialog(ui, finish::HEIGHT, buttons);
        finished.count_up.show(ui, layout.headline);
        let run = &self.session.run;
        let next = Button::new("next", if run.is_over() { "See the run" } else { "Next level" }).primary();
        let mut row = layout.buttons.cut_bottom(theme::BUTTON);
        if ui.button(row.cut_left(theme::BUTTON), Button::icon_only("home", "Home", icon::HOME).back()) {
            cx.home();
        }
        row.cut_left(theme::GAP);
        let goes_on = ui.button(if is_par { row } else { layout.buttons.cut_top(theme::BUTTON) }, next);
        if !is_par && ui.button(row, replay::watch_button()) {
            self.replay = Some(Replay::begin(ui, &mut self.track, &finished.attempt.course));
        }
        if goes_on && run.is_over() {
            let reason = if run.kind() == RunKind::Daily { "All five levels ridden" } else { "Out of lives" };
            self.summary = Some(Summary::begin(ui, &self.session, reason, 0.0));
        } else if goes_on {
            self.finished = None;
        }
    }
}

impl Screen for Riding {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.track.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let mut facts = self.shown().map(Attempt::facts).unwrap_or_default();
        facts.push(("score", self.session.run.score().to_string()));
        facts.extend(self.session.run.lives().map(|lives| ("lives", lives.to_string())));
        facts
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = Layout::of(ui);
        self.deal(ui, cx);
        self.header(ui, cx, layout.header);
        hud::reminders(ui, layout.spare);
        self.level(ui, cx, &layout);
        self.settle_level(ui, cx);
        if let Some(replay) = &mut self.replay {
            let mut row = layout.tools;
            chrome::view_switch(ui, cx, &mut row);
            row.cut_right(theme::GAP);
            return replay.show(ui, &cx.profile, &mut self.track, row);
        }
        self.toolbar(ui, cx, layout.tools);
        match &self.summary {
            Some(summary) => {
                if summary.show(ui, cx, &self.session)
                    && let Some(attempt) = &self.session.attempt
                {
                    self.replay = Some(Replay::begin(ui, &mut self.track, &attempt.course));
                }
            }
            None if self.finished.is_some() => self.show_finish(ui, cx),
            None => self.show_prompt(ui, cx),
        }
    }
}
