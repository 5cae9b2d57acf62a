//! The trainers and the short modes, each with a few words on where the player stands.

mod endings;
mod openings;
mod weekly;

use assets::tr;
use chess_core::rogue::Run;
use chess_core::rules::Role;
use model::activities::practice::Training;
use model::activities::ride::Ride;
use model::activities::rogue::Rogue;
use model::journey::openings as repertoire;
use model::rewards::Place;
use model::{Start, World};

use crate::context::Context;
use crate::parts::{ROW, Row, chrome, ways};
use crate::route::Route;
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Ui, icon, symbol, theme};
pub use endings::Endings;
pub use openings::Openings;
pub use weekly::Weekly;

type Door = (&'static str, Row, fn(&Context));

#[derive(Default)]
pub struct Train {
    /// They are too slow to look up every frame.
    doors: Vec<Door>,
}

impl Screen for Train {
    fn name(&self) -> &'static str {
        "train"
    }

    fn appear(&mut self) {
        self.doors.clear();
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        if self.doors.is_empty() {
            self.doors = doors(cx);
        }
        let mut page = chrome::page(ui, 880.0);
        chrome::header(ui, cx, &mut page, tr!("train-title"));
        let rows: Vec<_> = self.doors.iter().map(|(id, row, _)| (id.to_string(), row)).collect();
        if let Some(index) = list(ui, page, &rows) {
            self.doors[index].2(cx);
        }
    }
}

/// Rows that share out the page, in two columns if it is wide. Returns the one that is pressed.
fn list(ui: &mut Ui, page: Rect, rows: &[(String, &Row)]) -> Option<usize> {
    let columns = if ui.is_portrait() { 1 } else { 2 };
    let (count, width) = (rows.len().div_ceil(columns), (page.w + theme::GAP) / columns as f32 - theme::GAP);
    let least = rows.iter().map(|(_, row)| row.height(ui, width)).fold(ROW, f32::max);
    ui.scroll("list", page, |ui, column| {
        let step = ((page.h + theme::GAP) / count as f32).min(136.0).max(least + theme::GAP);
        let slots = column.cut_top(step * count as f32 - theme::GAP).grid(columns, count, theme::GAP);
        slots.zip(rows).enumerate().fold(None, |pressed, (index, (slot, (id, row)))| {
            row.show(ui, id, slot).then_some(index).or(pressed)
        })
    })
}

fn doors(world: &World) -> Vec<Door> {
    let (profile, piece) = (&world.profile, symbol::silhouette);
    let puzzles = match profile.training.puzzle_rating.points.last() {
        Some(rating) => tr!("home-puzzle-rating", rating = rating),
        None => tr!("home-puzzles-new"),
    };
    let daily =
        if profile.journey.today.is_daily_done { tr!("train-daily-done") } else { tr!("train-daily-about") };
    let strikes = match profile.training.best_run {
        0 => tr!("train-strikes-about"),
        best => tr!("ride-best", score = best),
    };
    let openings = match repertoire::chosen(profile).count() {
        0 => tr!("train-openings-about"),
        chosen => tr!("train-openings-chosen", openings = chosen),
    };
    vec![
        ("puzzles", Row::new((icon::PUZZLE, theme::GOOD), tr!("puzzle-title"), puzzles), |cx| {
            cx.train(Training::Puzzles(None))
        }),
        ("daily-puzzle", Row::new((icon::CALENDAR, theme::GEM), tr!("train-daily"), daily), |cx| {
            cx.train(Training::DailyPuzzle)
        }),
        (
            "weekly",
            Row::new(
                (icon::TROPHY, theme::GOLD),
                tr!("weekly-title"),
                model::weekly::Week::of(world.today()).challenge().title.text(),
            ),
            |cx| cx.open(Route::Weekly),
        ),
        ("strikes", Row::new((icon::BOLT, theme::DANGER), tr!("train-strikes"), strikes), |cx| {
            cx.train(Training::Strikes)
        }),
        (
            "endings",
            Row::new((piece(Role::King), theme::rarity(4)), tr!("train-endings"), tr!("train-endings-about")),
            |cx| cx.open(Route::Endings),
        ),
        ("openings", Row::new((icon::BOOK, theme::rarity(3)), tr!("train-openings"), openings), |cx| {
            cx.open(Route::Openings)
        }),
        ("ride", Row::new((piece(Role::Knight), theme::GOLD), tr!("ride-title"), ride(world)), |cx| {
            ways::go_to(cx, Place::Ride)
        }),
        ("rogue", Row::new((piece(Role::Pawn), theme::DANGER), tr!("rogue-title"), rogue(world)), |cx| {
            ways::go_to(cx, Place::Rogue)
        }),
        (
            "analysis",
            Row::new(
                (icon::ANALYSE, theme::SHARD),
                tr!("progress-analysis"),
                tr!("progress-analysis-detail"),
            ),
            |cx| cx.start(Start::Analysis(None)),
        ),
    ]
}

fn ride(world: &World) -> String {
    let records = &world.profile.ride;
    match Ride::unfinished(world) {
        Some(ride) => tr!("home-ride-level", level = ride.level_count()),
        None if world.profile.earnings.golden_levels > 0 => tr!("home-ride-golden"),
        None if records.runs == 0 => tr!("home-ride-new"),
        None if records.daily_of(world.today()).is_none() => tr!("home-ride-daily"),
        None => tr!("ride-best", score = records.best_gauntlet.max(records.best_classic)),
    }
}

fn rogue(world: &World) -> String {
    let records = &world.profile.rogue;
    match Rogue::resume(world) {
        Some(rogue) => tr!("home-rogue-board", board = rogue.run.depth()),
        None if records.best_rank > 0 => tr!("home-rogue-won", tier = records.best_rank),
        None if records.most_boards > 0 => {
            tr!("home-rogue-best", boards = records.most_boards, all = Run::BOARDS)
        }
        None => tr!("home-rogue-new"),
    }
}
