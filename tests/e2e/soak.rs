//! Half an hour of random input, with the memory in use printed as it goes. `cargo xtask soak` runs these.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::browser::{Device, Page, chromium};
use crate::journey::SEED;
use crate::player::{Player, Point, ends, strings};
use crate::site::Site;
use crate::window::Window;

const READINGS: usize = 10;
const BETWEEN_READINGS: Duration = Duration::from_secs(180);
const BETWEEN_INPUTS: Duration = Duration::from_millis(150);
/// Small, so that software rendering keeps up.
const SIZES: [[u32; 2]; 3] = [[640, 400], [360, 640], [640, 360]];
/// How far the second half's peak may pass the first's. Meshes and shaders are made as they are first seen.
const MOST_GROWTH: f64 = 1.1;

/// What the soak needs beyond taps.
trait Soaked: Player {
    fn reshape(&self, size: [u32; 2]);
    fn go_back(&self);
}

impl Soaked for Window {
    fn reshape(&self, [width, height]: [u32; 2]) {
        self.manage(&format!("windowsize {width} {height}"));
    }

    fn go_back(&self) {
        self.xdotool("mousemove 5 5 key Escape");
    }
}

impl Soaked for Page {
    fn reshape(&self, size: [u32; 2]) {
        self.resize(size);
    }

    fn go_back(&self) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": "Escape", "code": "Escape"}));
        }
    }
}

#[test]
#[ignore = "takes half an hour"]
fn memory_stays_level_in_the_window() {
    let window = Window::open(crate::scratch("home"), &["--seed", SEED, "--size", "640x400"]);
    soak("window", &window, || resident_megabytes(window.process_id()));
}

#[test]
#[ignore = "takes half an hour"]
fn memory_stays_level_in_the_browser() {
    let (site, browser) = (Site::serve(), chromium());
    let page = Page::blank(&browser, &site, Device::Phone { density: 1 });
    page.call("Page.setDownloadBehavior", json!({"behavior": "deny"}));
    page.go(&site.url());
    page.settle();
    soak("browser", &page, || {
        page.call("HeapProfiler.collectGarbage", json!({}));
        browser.process_ids().unwrap().into_iter().map(resident_megabytes).sum()
    });
}

fn soak(name: &str, player: &impl Soaked, megabytes: impl Fn() -> f64) {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let (mut inputs, mut screens) = (0, std::collections::BTreeSet::new());
    let readings: [f64; READINGS] = std::array::from_fn(|reading| {
        let until = Instant::now() + BETWEEN_READINGS;
        while Instant::now() < until {
            let probe = player.probe();
            act(player, &probe, &mut dice);
            screens.extend(probe["screen"].as_str().map(str::to_owned));
            inputs += 1;
            sleep(BETWEEN_INPUTS);
        }
        let (minutes, used) = ((reading + 1) as u64 * BETWEEN_READINGS.as_secs() / 60, megabytes());
        println!("{name}\t{minutes} min\t{inputs} inputs\t{} screens\t{used:.1} MB", screens.len());
        used
    });
    assert!(screens.len() >= 8, "the input reached only {screens:?}");
    let (early, late) = readings.split_at(READINGS / 2);
    let peak = |half: &[f64]| half.iter().copied().fold(0.0, f64::max);
    assert!(peak(late) < peak(early) * MOST_GROWTH, "memory grew in the {name}: {readings:?}");
}

fn act(player: &impl Soaked, probe: &Value, dice: &mut ChaCha8Rng) {
    let number = |value: &Value| value.as_i64().unwrap_or(0);
    let widgets = probe["widgets"].as_array().map_or(&[][..], Vec::as_slice);
    match (dice.random_range(0..100), strings(&probe["moves"]).choose(dice), widgets.choose(dice)) {
        (0..50, Some(squares), _) => {
            let (from, to) = ends(squares);
            let point = |square| [0, 1].map(|axis| number(&probe["squares"][square][axis]));
            player.stroke(&[point(from), point(to)]);
        }
        (0..80, _, Some(widget)) => {
            let middle = |start, length| number(&widget[start]) + number(&widget[length]) / 2;
            player.stroke(&[[middle("x", "w"), middle("y", "h")]]);
        }
        (80..90, ..) => player.go_back(),
        (90..92, ..) => player.reshape(SIZES[dice.random_range(0..SIZES.len())]),
        _ => {
            let mut point = || -> Point { [dice.random_range(0..360), dice.random_range(0..360)] };
            player.stroke(&[point(), point()]);
        }
    }
}

/// A process that has just ended counts as nothing.
fn resident_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    kilobytes.map_or(0.0, |text| text.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0)
}
