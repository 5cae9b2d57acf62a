//! Contact sheets of the art, for screenshots. No player reaches them.

use std::f32::consts::TAU;

use assets::sets::{SETS, Set};
use chess_core::rules::{Color, Role};
use glam::Mat4;

use super::{Pose, after, newcomer};
use crate::app::App;
use crate::board::{Board, BoardView, Cell, Man, Style};
use crate::context::Context;
use crate::input::Viewport;
use crate::route::Route;
use crate::scene::PieceModel;
use crate::screen::Screen;
use crate::ui::{Act, Text, Ui, theme};

pub const POSES: &[Pose] = &[
    Pose { name: "sheet-sets", stage: |viewport| sheet(viewport, SETS.iter(), both_sides) },
    Pose { name: "sheet-common", stage: |viewport| sheet(viewport, starred(0..=3), both_sides) },
    Pose { name: "sheet-rare", stage: |viewport| sheet(viewport, starred(4..=5), both_sides) },
    Pose { name: "sheet-cast", stage: |viewport| showing(viewport, Cast) },
    Pose { name: "sheet-finishes", stage: |viewport| sheet(viewport, SETS.iter().step_by(2), finishes) },
    Pose { name: "sheet-knights", stage: |viewport| sheet(viewport, one_of_each_shape(), turning_knight) },
];

/// A named row of pieces for each set.
struct Sheet(Vec<(&'static Set, Vec<PieceModel>)>);

fn sheet(
    viewport: Viewport,
    sets: impl Iterator<Item = &'static Set>,
    row: fn(&'static Set) -> Vec<PieceModel>,
) -> App {
    showing(viewport, Sheet(sets.map(|set| (set, row(set))).collect()))
}

fn showing(viewport: Viewport, screen: impl Screen + 'static) -> App {
    let mut game = newcomer(viewport);
    game.app.turn(1, Some((Route::Collection, Box::new(screen))));
    after(game, &[])
}

/// Every piece of either side, on a square of each colour.
pub fn specimens(viewport: Viewport) -> App {
    showing(viewport, Specimens(Board::default()))
}

fn starred(stars: std::ops::RangeInclusive<u8>) -> impl Iterator<Item = &'static Set> {
    SETS.iter().filter(move |set| stars.contains(&set.stars))
}

fn one_of_each_shape() -> impl Iterator<Item = &'static Set> {
    let first_of_its_shape = |set: &&Set| {
        SETS.iter().find(|other| other.shape == set.shape).is_some_and(|first| first.id == set.id)
    };
    SETS.iter().filter(first_of_its_shape)
}

fn both_sides(set: &'static Set) -> Vec<PieceModel> {
    [Color::White, Color::Black]
        .into_iter()
        .flat_map(|side| Role::ALL.map(|role| PieceModel::new(set, role, side)))
        .collect()
}

fn finishes(set: &'static Set) -> Vec<PieceModel> {
    let ladder =
        |(role, side)| (0..4).map(move |finish| PieceModel { finish, ..PieceModel::new(set, role, side) });
    [(Role::Queen, Color::White), (Role::Knight, Color::Black)].into_iter().flat_map(ladder).collect()
}

fn turning_knight(set: &'static Set) -> Vec<PieceModel> {
    let knight = PieceModel::new(set, Role::Knight, Color::White);
    (0..8)
        .map(|step| PieceModel { transform: Mat4::from_rotation_y(TAU * step as f32 / 8.0), ..knight })
        .collect()
}

impl Screen for Sheet {
    fn name(&self) -> &'static str {
        "sheet"
    }

    fn show(&mut self, ui: &mut Ui, _cx: &Context) {
        let columns = if ui.is_portrait() { 1 } else { 2 };
        let cells =
            ui.window().inset(theme::GAP).grid(columns, self.0.len().div_ceil(columns), theme::GAP / 2.0);
        for (mut cell, (set, pieces)) in cells.zip(&self.0) {
            ui.text(
                cell.cut_top(Text::CAPTION.line_height()),
                set.name.text(),
                Text::CAPTION.bold().centred(),
            );
            ui.lineup(cell.limited(cell.w, cell.w / pieces.len() as f32 * 1.9), pieces);
        }
    }
}

struct Specimens(Board);

impl Screen for Specimens {
    fn name(&self) -> &'static str {
        "sheet"
    }

    fn show(&mut self, ui: &mut Ui, _cx: &Context) {
        let mut view =
            BoardView::new(ui.window().limited(f32::MAX, ui.window().w), &SETS[0], Style::default());
        for (rank, side, shift) in
            [(0, Color::White, 0), (2, Color::White, 1), (4, Color::Black, 0), (6, Color::Black, 1)]
        {
            view.men.extend(
                Role::ALL
                    .into_iter()
                    .zip(shift..)
                    .map(|(role, file)| Man::new(Cell { file, rank }, PieceModel::new(&SETS[0], role, side))),
            );
        }
        self.0.show(ui, view);
    }
}

struct Cast;

impl Screen for Cast {
    fn name(&self) -> &'static str {
        "sheet"
    }

    fn show(&mut self, ui: &mut Ui, _cx: &Context) {
        let (columns, rows) = if ui.is_portrait() { (4, 6) } else { (8, 3) };
        let acts = [Act::Waits, Act::Thinks, Act::Waits, Act::Cheers, Act::Winces].into_iter().cycle();
        for ((cell, look), act) in
            ui.window().inset(theme::GAP).grid(columns, rows, theme::GAP).zip(&assets::cast::LOOKS).zip(acts)
        {
            ui.character(cell, look, act, 0);
        }
    }
}
