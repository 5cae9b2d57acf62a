//! The desktop program.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use crate::journey::{self, SEED};
use crate::player::{Player, eventually, strings};
use crate::scratch;
use crate::window::{Window, program};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn at_the_board(home: PathBuf) -> Window {
    Window::open(home, &["--size", "640x400", "--fen", START])
}

#[test]
fn the_whole_loop_by_mouse() {
    journey::whole_loop(&mut Window::open(scratch("home"), &["--seed", SEED, "--size", "640x400"]));
}

#[test]
fn what_cannot_start_says_why_in_one_line() {
    let home = scratch("home");
    let failure = |arguments: &[&str], display: Option<&str>| {
        let mut program = program(&home);
        program.args(arguments).with(|command| command.envs(display.map(|name| ("DISPLAY", name))));
        let report = program.read().unwrap_err().to_string();
        let [status, line] = report.lines().collect::<Vec<_>>()[..] else { panic!("not one line: {report}") };
        assert!(status.ends_with("(exit status: 1)"), "{status}");
        line.to_owned()
    };
    assert!(failure(&[], None).contains("no display"));
    assert!(failure(&[], Some("no display's name")).contains("cannot open a window"));
    assert!(failure(&["missing.pgn"], None).contains("cannot read missing.pgn"));
    assert!(failure(&["--probe", "missing/probe.json"], None).contains("cannot write the probe"));
}

#[test]
fn the_window_resizes_and_remembers_its_size() {
    let mut window = Window::open(scratch("home"), &[]);
    let wide = window.probe();
    window.manage("windowsize 400 700");
    let tall =
        window.wait_for("a new layout", |probe| probe["idle"] == true && probe["squares"] != wide["squares"]);
    window.restart();
    assert!(window.manage("getwindowgeometry").contains("400x700"));
    assert_eq!(window.probe()["squares"], tall["squares"]);
}

#[test]
fn a_still_screen_draws_no_frames() {
    let window = at_the_board(scratch("home"));
    // The thread that draws has not so much as woken if its count of time slices stands still.
    let activity = || fs::read_to_string(format!("/proc/{}/schedstat", window.process_id())).unwrap();
    let asleep = eventually("the game to sleep for two seconds", || {
        let before = activity();
        sleep(Duration::from_secs(2));
        (activity() == before).then_some(before)
    });
    journey::play_move(&window, "e2e4", Player::tap_move);
    assert_ne!(activity(), asleep);
}

#[test]
fn sound_reaches_alsa() {
    let home = scratch("home");
    let recording = home.join("sound.raw");
    let device = format!("pcm.!default {{ type file; slave.pcm null; format raw; file {recording:?} }}");
    fs::write(home.join(".asoundrc"), device).unwrap();
    let window = at_the_board(home);
    journey::play_move(&window, "e2e4", Player::drag_move);
    let peak = eventually("a knock", || {
        let bytes = fs::read(&recording).ok()?;
        let samples = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample).abs());
        samples.reduce(f32::max).filter(|&peak| peak > 0.01)
    });
    assert!(peak <= 1.0, "the sound clips at {peak}");
}

#[test]
fn keys_type_a_move_and_go_back() {
    let window = at_the_board(scratch("home"));
    window.xdotool("mousemove 5 5 key slash N f 3 Return");
    window.wait_for("the typed move", |probe| {
        probe["fen"].as_str().is_some_and(|fen| fen.contains("/5N2/PPPPPPPP/"))
    });
    // The line stays open for the next move.
    window.xdotool("key Escape");
    let how = assets::tr!("typed-how");
    window.wait_for("the line to close", |probe| {
        probe["idle"] == true && !strings(&probe["texts"]).contains(&&*how)
    });
    window.xdotool("key Escape");
    window.wait_for("the match to be left", |probe| probe["screen"] != "match");
}
