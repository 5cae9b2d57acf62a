//! The tiles that lead to the short modes and the coach, each with a few words on where the player stands.

use assets::tr;
use chess_core::rogue::Run;
use chess_core::rules::Role;
use model::World;
use model::activities::ride::Ride;
use model::activities::rogue::Rogue;
use model::rewards::Place;

use super::GAP;
use crate::context::Context;
use crate::parts::ways;
use crate::route::Route;
use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, Widget, icon, symbol, theme};

pub const HEIGHT: f32 = 92.0;

pub struct Mode {
    id: &'static str,
    name: String,
    emblem: (Figure, Rgba),
    status: String,
    badge: u32,
    /// `None` for the coach.
    place: Option<Place>,
}

pub fn all(world: &World) -> [Mode; 4] {
    let mode = |id, name, emblem, status, place| Mode { id, name, emblem, status, badge: 0, place };
    let (knight, pawn) = (symbol::silhouette(Role::Knight), symbol::silhouette(Role::Pawn));
    let puzzles = match world.profile.training.puzzle_rating.points.last() {
        Some(rating) => tr!("home-puzzle-rating", rating = rating),
        None => tr!("home-puzzles-new"),
    };
    [
        Mode {
            badge: world.profile.earnings.golden_levels,
            ..mode("ride", tr!("ride-title"), (knight, theme::GOLD), ride(world), Some(Place::Ride))
        },
        mode("rogue", tr!("rogue-title"), (pawn, theme::DANGER), rogue(world), Some(Place::Rogue)),
        mode("puzzles", tr!("puzzle-title"), (icon::PUZZLE, theme::GOOD), puzzles, Some(Place::Puzzles)),
        Mode {
            badge: ways::drills_due(world) as u32,
            ..mode("coach", tr!("progress-title"), (icon::CHART, theme::rarity(3)), coach(world), None)
        },
    ]
}

pub fn show(ui: &mut Ui, cx: &Context, row: Rect, modes: &[Mode; 4]) {
    for (card, mode) in row.columns(4, if row.w > 500.0 { GAP } else { 6.0 }).zip(modes) {
        if ui.card(Widget::new(mode.id, &mode.name, card)) {
            mode.place.map_or_else(|| cx.open(Route::Coach), |place| ways::go_to(cx, place));
        }
        let (figure, color) = mode.emblem;
        if card.w >= 180.0 {
            let mut inside = card.inset_xy(GAP, 4.0);
            ui.emblem(inside.cut_left(52.0).limited(52.0, 52.0), figure, color);
            inside.cut_left(10.0);
            inside.w += theme::GAP;
            ui.two_lines(inside, (&mode.name, Text::BODY.bold()), (&mode.status, Text::CAPTION.quiet()));
        } else {
            let mut inside = card.inset_xy(2.0, 2.0);
            ui.emblem(inside.cut_top(52.0).cut_bottom(44.0).limited(44.0, 44.0), figure, color);
            ui.text(
                inside,
                &mode.name,
                if card.w > 100.0 { Text::CAPTION.bold() } else { Text::CAPTION }.centred(),
            );
        }
        if mode.badge > 0 {
            ui.badge(card, mode.badge);
        }
    }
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

fn coach(world: &World) -> String {
    let latest =
        world.profile.training.telling_games().next_back().filter(|game| game.is_form_on(world.today()));
    match (ways::drills_due(world), latest) {
        (0, Some(game)) => tr!("home-accuracy", percent = game.accuracy),
        (0, None) => tr!("home-coach-new"),
        (drills, _) => tr!("drill-count-due", drills = drills),
    }
}
