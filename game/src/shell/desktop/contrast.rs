//! Measures, in rendered pictures, how well every set stands out from every board.

use assets::sets::SETS;
use glam::vec2;

use super::fail;
use super::shots::{present, read_screen};
use crate::scene::{Item, Scene, Stage};
use crate::shell::host::Surface;
use crate::shell::macroquad_window::with_context;
use crate::shell::render::Renderer;

const LEAST: f32 = 3.0;
/// A piece has the contrast that this many of its pixels reach, per pixel of a square's width: an outline's worth.
const OUTLINE: f32 = 2.0;

/// Prints, for each set, the board on which its worst piece does worst.
pub async fn run() {
    let (surface, mut renderer) = (Surface::of_window(1.0), with_context(|context| Renderer::new(context)));
    let mut app = crate::poses::specimens(surface.viewport());
    let scene = app.frame(0.0, app.world.now()).clone();
    let (mut worst, width) = (vec![(f32::MAX, ""); SETS.len()], surface.pixels.0 as usize);
    let mut shoot = |change: &dyn Fn(&mut Stage)| {
        let mut scene = scene.clone();
        change(board_of(&mut scene));
        with_context(|context| renderer.draw(context, &scene, surface.pixels));
        read_screen(surface.pixels)
            .get_image_data()
            .iter()
            .map(|&pixel| luminance(pixel))
            .collect::<Vec<f32>>()
    };
    let stage = board_of(&mut scene.clone()).clone();
    let pixel = |point| {
        (stage.camera.view_projection.project_point3(point).truncate() + 1.0) / 2.0
            * vec2(width as f32, surface.pixels.1 as f32)
    };
    let unit = pixel(glam::Vec3::X).distance(pixel(glam::Vec3::ZERO));
    for board in SETS {
        let bare = shoot(&|stage| (stage.boards[0].set, stage.pieces) = (board, Vec::new()));
        for (set, worst) in SETS.iter().zip(&mut worst) {
            // A shadow is no part of a piece.
            let full = shoot(&|stage| {
                stage.boards[0].set = board;
                stage.pieces.iter_mut().for_each(|piece| (piece.set, piece.grounded) = (set, false));
            });
            for piece in &stage.pieces {
                let (middle, reach) = (pixel(piece.transform.w_axis.truncate()), (unit * 0.47) as usize);
                let around = |centre: f32| centre as usize - reach..=centre as usize + reach;
                let square = around(middle.y).flat_map(|y| around(middle.x).map(move |x| y * width + x));
                let mut ratios: Vec<f32> = square
                    .map(|at| (full[at].max(bare[at]) + 0.05) / (full[at].min(bare[at]) + 0.05))
                    .collect();
                ratios.sort_by(|a, b| b.total_cmp(a));
                *worst = Some((ratios[(unit * OUTLINE) as usize], board.id))
                    .filter(|new| new.0 < worst.0)
                    .unwrap_or(*worst);
            }
        }
        present().await;
    }
    SETS.iter().zip(&worst).for_each(|(set, (ratio, board))| println!("{}\t{ratio:.2}\t{board}", set.id));
    if worst.iter().any(|&(ratio, _)| ratio < LEAST) {
        fail("a piece has less than 3:1 contrast with its square");
    }
}

fn board_of(scene: &mut Scene) -> &mut Stage {
    let mut stages = scene
        .items
        .iter_mut()
        .filter_map(|item| if let Item::Stage(stage) = item { Some(stage) } else { None });
    stages.find(|stage| !stage.boards.is_empty()).expect("the specimens stand on a board")
}

/// As WCAG defines it.
fn luminance([red, green, blue, _]: [u8; 4]) -> f32 {
    let linear = |byte: u8| match f32::from(byte) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}
