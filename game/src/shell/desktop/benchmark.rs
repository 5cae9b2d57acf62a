//! What each pose costs to draw, and whether memory stays level through screen changes and resizes.

use std::time::{Duration, Instant};

use glam::IVec2;
use macroquad::miniquad::window;

use super::fail;
use super::shots::{chosen_poses, present};
use crate::app::App;
use crate::input::{Input, Key};
use crate::shell::host::Surface;
use crate::shell::macroquad_window::with_context;
use crate::shell::render::Renderer;

const FRAME_SECONDS: f32 = 1.0 / 60.0;
const TIMED_FRAMES: usize = 15;
const SCREEN_CHANGES: usize = 1000;
const RESIZES: u32 = 200;
/// The buttons at home that lead to another screen.
const DOORS: [&str; 6] = ["summon", "collection", "journey", "train", "opponents", "settings"];

pub async fn run(only: Vec<String>) {
    let mut renderer = with_context(|context| Renderer::new(context));
    println!("pose\tdraw calls\ttriangles\tupdate ms\tdraw ms");
    for pose in chosen_poses(&only) {
        let mut app = (pose.stage)(Surface::of_window(1.0).viewport());
        println!("{}\t{}", pose.name, frame_cost(&mut app, &mut renderer).await);
    }
    if only.is_empty() {
        memory(&mut renderer).await;
    }
}

/// Medians. The time to draw includes the driver's, which without a GPU does the GPU's work too.
async fn frame_cost(app: &mut App, renderer: &mut Renderer) -> String {
    let (mut updates, mut draws, mut calls, mut triangles) = (Vec::new(), Vec::new(), 0, 0);
    for _ in 0..TIMED_FRAMES {
        let started = Instant::now();
        let scene = app.frame(FRAME_SECONDS, app.world.now());
        let updated = Instant::now();
        let stats = with_context(|context| renderer.draw(context, scene, Surface::of_window(1.0).pixels));
        draws.push(updated.elapsed());
        updates.push(updated - started);
        (calls, triangles) = (calls.max(stats.calls), triangles.max(stats.triangles));
        present().await;
    }
    format!("{calls}\t{triangles}\t{:.3}\t{:.3}", median_milliseconds(updates), median_milliseconds(draws))
}

fn median_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

async fn memory(renderer: &mut Renderer) {
    let Surface { pixels: (width, height), .. } = Surface::of_window(1.0);
    let home = chosen_poses(&["home".to_owned()]).remove(0);
    let mut app = (home.stage)(Surface::of_window(1.0).viewport());
    println!("\nafter\tresident MB");
    for change in 1..=SCREEN_CHANGES {
        change_screen(&mut app, DOORS[change / 2 % DOORS.len()]);
        show(&mut app, renderer).await;
        if change % (SCREEN_CHANGES / 5) == 0 {
            println!("{change} screen changes\t{}", resident_megabytes());
        }
    }
    for resize in 1..=RESIZES {
        // Every size is new, in both orientations, until a report returns to the first.
        let reporting = resize % (RESIZES / 4) == 0;
        let size =
            if reporting { (width, height) } else { (360 + resize * 37 % 900, 400 + resize * 53 % 500) };
        window::set_window_size(size.0, size.1);
        while Surface::of_window(1.0).pixels != size {
            present().await;
        }
        app.input(Input::Resize(Surface::of_window(1.0).viewport()));
        show(&mut app, renderer).await;
        if reporting {
            println!("{resize} resizes\t{}", resident_megabytes());
        }
    }
}

async fn show(app: &mut App, renderer: &mut Renderer) {
    // Most of a transition passes undrawn, which keeps the run to minutes under software rendering.
    for _ in 0..30 {
        app.frame(FRAME_SECONDS, app.world.now());
    }
    let scene = app.frame(FRAME_SECONDS, app.world.now());
    with_context(|context| renderer.draw(context, scene, Surface::of_window(1.0).pixels));
    app.take_effects();
    present().await;
}

/// Goes through `door` from home, and back from anywhere else.
fn change_screen(app: &mut App, door: &str) {
    let before = app.describe();
    match before.widgets.iter().find(|widget| before.screen == "home" && widget.id == door) {
        Some(widget) => {
            let centre = IVec2::new(widget.x + widget.w / 2, widget.y + widget.h / 2).as_vec2();
            app.input(Input::Press(centre));
            app.frame(FRAME_SECONDS, app.world.now());
            app.input(Input::Release(centre));
        }
        None => app.input(Input::Key(Key::Back)),
    }
    app.frame(FRAME_SECONDS, app.world.now());
    if app.describe().screen == before.screen {
        fail(&format!("stuck on the {} screen, heading for {door}", before.screen));
    }
}

fn resident_megabytes() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kilobytes = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
    kilobytes.map_or("unknown on this system".to_owned(), |kilobytes| format!("{:.1}", kilobytes / 1024.0))
}
