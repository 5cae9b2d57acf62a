//! The steps of the day's plan and the stops of the Journey: their names, and the way into each.

use assets::journey::ShortGame;
use assets::{cast, tr};
use chess_core::rules::Role;
use model::activities::play::{Opponent, Session, Terms};
use model::activities::practice::{Syllabus, Training};
use model::journey::{PUZZLES_A_DAY, Stop, Task};
use model::{Start, World};

use crate::context::Context;
use crate::parts::ways;
use crate::route::Route;
use crate::scene::{Figure, Rect};
use crate::ui::{Button, Tone, Ui, icon, symbol, theme};

pub fn stop_title(stop: Stop) -> String {
    match stop {
        Stop::Lesson(lesson) => lesson.title.text(),
        Stop::Game(chapter) if matches!(chapter.game, ShortGame::Ride(_)) => tr!("ride-title"),
        Stop::Game(_) => tr!("rogue-title"),
        Stop::Test(_) => tr!("journey-test"),
        Stop::Match(chapter) => tr!("match-play-bot", bot = cast::name(chapter.host())),
    }
}

pub fn stop_figure(stop: Stop) -> Figure {
    match stop {
        Stop::Lesson(lesson) => symbol::silhouette(lesson.piece),
        Stop::Game(chapter) if matches!(chapter.game, ShortGame::Ride(_)) => icon::FLAG,
        Stop::Game(_) => icon::KEY,
        Stop::Test(_) => icon::TROPHY,
        Stop::Match(_) => icon::SWORDS,
    }
}

pub fn title(task: Task) -> String {
    match task {
        Task::Begin => tr!("plan-begin"),
        Task::Drills(_) => tr!("plan-drills"),
        Task::Lines => tr!("plan-lines"),
        Task::Stop(stop) => stop_title(stop),
        Task::Refresher(lesson) => lesson.title.text(),
        Task::Puzzles(_) => tr!("plan-puzzles", puzzles = PUZZLES_A_DAY),
        Task::Match => tr!("match-play"),
        Task::Review(_) => tr!("plan-review"),
    }
}

/// Why it is next, or where it belongs.
pub fn detail(world: &World, task: Task) -> String {
    match task {
        Task::Begin => tr!("plan-begin-why"),
        Task::Drills(drills) => tr!("drill-count-due", drills = drills),
        Task::Lines => tr!("plan-lines-why"),
        Task::Stop(stop) => {
            tr!("journey-chapter-named", number = stop.chapter().index + 1, title = stop.chapter().title)
        }
        Task::Refresher(lesson) => tr!("plan-refresher-why", skill = lesson.chapter().title),
        Task::Puzzles(skill) => tr!("plan-puzzles-why", skill = skill.title),
        Task::Match if Session::resume(world).is_some() => tr!("home-in-progress"),
        Task::Match => tr!("plan-match-why", bot = cast::name(world.profile.next_opponent())),
        Task::Review(_) => tr!("plan-review-why"),
    }
}

pub fn figure(task: Task) -> Figure {
    match task {
        Task::Begin => icon::MAP,
        Task::Drills(_) => icon::TARGET,
        Task::Lines => symbol::silhouette(Role::Pawn),
        Task::Stop(Stop::Match(_)) | Task::Match => icon::SWORDS,
        Task::Stop(_) | Task::Refresher(_) => icon::BOOK,
        Task::Puzzles(_) => icon::PUZZLE,
        Task::Review(_) => icon::SEARCH,
    }
}

pub fn begin(ui: &mut Ui, cx: &Context, task: Task) {
    match task {
        Task::Begin if cx.profile.journey.placement.is_some() => {
            cx.train(Training::Study(Syllabus::Placement))
        }
        Task::Begin => cx.open(Route::Welcome),
        Task::Drills(_) => cx.train(Training::Drills),
        Task::Lines => cx.train(Training::Lines(None)),
        Task::Stop(Stop::Lesson(lesson)) | Task::Refresher(lesson) => {
            cx.train(Training::Study(Syllabus::Lesson(lesson)))
        }
        Task::Stop(Stop::Game(chapter)) => cx.start(Start::ShortGame(chapter)),
        Task::Stop(Stop::Test(chapter)) => cx.train(Training::Study(Syllabus::Test(chapter))),
        Task::Stop(Stop::Match(chapter)) => match Session::resume(cx) {
            None => cx.start(Start::Match(Terms {
                opponent: Opponent::Bot(chapter.host()),
                ..Terms::next(&cx.profile)
            })),
            Some(unfinished) => {
                if unfinished.bot().is_none_or(|bot| bot.id != chapter.host().id) {
                    ui.toast(Tone::Info, tr!("journey-match-first"));
                }
                cx.start(Start::NextMatch);
            }
        },
        Task::Puzzles(_) => cx.train(Training::PlannedPuzzles),
        Task::Match | Task::Review(None) => cx.start(Start::NextMatch),
        Task::Review(Some(ticket)) => cx.start(Start::Review(ticket)),
    }
}

/// The ways on from a finished stop. Returns true when the player presses `again`.
pub fn onward(ui: &mut Ui, cx: &Context, column: &mut Rect, next: Task, offers_again: bool) -> bool {
    if ui.button(
        column.cut_top(theme::BUTTON),
        Button::new("onward", tr!("plan-next", step = title(next))).primary(),
    ) {
        cx.home();
        begin(ui, cx, next);
    }
    column.cut_top(theme::GAP);
    let buttons = [
        ways::home_button().back(),
        Button::icon_only("journey", tr!("journey-title"), icon::MAP),
        Button::new("again", tr!("journey-again")).icon(icon::REPLAY).shown(offers_again),
        ways::summon_button(&cx.profile, true),
    ];
    match ui.buttons(column, theme::BUTTON, buttons) {
        [true, ..] => cx.home(),
        [_, true, ..] => cx.jump(Route::Journey),
        [.., true] => cx.jump(Route::Summon),
        [_, _, is_again, _] => return is_again,
    }
    false
}
