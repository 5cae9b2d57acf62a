//! Double-taps every control of every pose, and tries the touches that could be mistaken for taps.

use assets::message;
use assets::messages::{self, Language, Message};
use glam::{Vec2, vec2};

use crate::app::App;
use crate::input::{Input, Key, Viewport};
use crate::scene::Rect;
use crate::ui::Widget;

const PHONE: Viewport = Viewport { size: vec2(390.0, 844.0), insets: [0.0; 4] };
/// The labels of the controls that take every tap, because they step or slide.
const STEPPERS: &[Message] = &[
    message!("journey-previous"),
    message!("journey-next"),
    message!("ladder-weaker"),
    message!("ladder-stronger"),
    message!("ladder-strength"),
    message!("move-previous"),
    message!("move-next"),
    message!("match-undo"),
    message!("review-play-best-short"),
    message!("next"),
    message!("settings-volume"),
    message!("settings-music"),
    message!("review-chances"),
    message!("collection-turn"),
];

fn send(app: &mut App, inputs: &[Input], then_wait: f32) {
    inputs.iter().for_each(|input| app.input(input.clone()));
    app.frame(0.0, app.world.now());
    app.frame(then_wait, app.world.now());
}

fn controls(app: &App) -> Vec<Widget> {
    let can_be_tapped =
        |widget: &&Widget| widget.is_control() && widget.enabled && !widget.visible.is_empty();
    app.ui.widgets().iter().filter(can_be_tapped).cloned().collect()
}

fn staged(name: &str, viewport: Viewport) -> App {
    (super::all().into_iter().find(|pose| pose.name == name).unwrap().stage)(viewport)
}

fn place(app: &App, id: &str) -> Rect {
    controls(app).iter().find(|widget| widget.id == id).unwrap().visible
}

fn looks(app: &App) -> Vec<(String, String, Vec2)> {
    controls(app).into_iter().map(|widget| (widget.id, widget.label, widget.visible.centre())).collect()
}

/// What was wrong with doing this twice, 150 ms apart, to a control with this label.
fn fault_of_two(app: &mut App, inputs: &[Input], label: &str) -> Option<&'static str> {
    send(app, inputs, 0.15);
    send(app, &[], 0.0);
    let steps = STEPPERS.iter().any(|stepper| stepper.text() == label)
        && controls(app).iter().any(|widget| widget.label == label);
    let (seen, profile, was_idle) = (app.describe(), app.world.profile.clone(), app.is_idle());
    send(app, inputs, 0.0);
    if steps {
        None
    } else if app.describe() != seen || app.world.profile != profile {
        Some("did a second thing")
    } else {
        was_idle.then_some("was ignored while the game was idle")
    }
}

#[test]
fn a_double_tap_on_any_control_does_one_thing() {
    let (mut faults, mut tried) = (Vec::new(), 0);
    for pose in super::all() {
        let mut app = (pose.stage)(PHONE);
        let (start, all) = (looks(&app), controls(&app));
        for control in all {
            // Staging is slow, so a pose is used again if it stands, or if Back leads to it.
            for inputs in [&[][..], &[Input::Key(Key::Back)]] {
                if looks(&app) != start {
                    send(&mut app, inputs, 2.0);
                }
            }
            if looks(&app) != start {
                // One of the controls may have changed it.
                messages::set_language(Language::English);
                app = (pose.stage)(PHONE);
            }
            let at = control.visible.centre() * app.ui.zoom();
            let fault = fault_of_two(&mut app, &[Input::Press(at), Input::Release(at)], &control.label);
            faults
                .extend(fault.map(|fault| format!("{}: a second tap on {} {fault}", pose.name, control.id)));
            send(&mut app, &[], 2.0);
            tried += 1;
        }
    }
    assert!(tried > 400, "only {tried} controls were found");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_second_tap_that_waited_out_a_slow_frame_is_still_the_second() {
    let mut app = staged("summon", PHONE);
    let at = place(&app, "odds").centre();
    for seconds in [0.0, 1.0] {
        [Input::Press(at), Input::Release(at)].into_iter().for_each(|input| app.input(input));
        app.frame(seconds, app.world.now());
    }
    assert!(controls(&app).iter().any(|widget| widget.id == "close"));
}

#[test]
fn a_scroll_that_starts_on_the_volume_slider_leaves_the_volume_alone() {
    let mut app = staged("settings", Viewport { size: vec2(360.0, 640.0), ..PHONE });
    send(&mut app, &[Input::Scroll(300.0)], 2.0);
    let (slider, volume) = (place(&app, "volume"), app.world.profile.settings.volume);
    let mut stroke = |from: f32, by: Vec2| {
        let at = place(&app, "volume").at(from, 0.5);
        send(&mut app, &[Input::Press(at), Input::Move(at + by), Input::Release(at + by)], 2.0);
        (app.world.profile.settings.volume, place(&app, "volume").y < slider.y)
    };
    assert_eq!(stroke(0.1, vec2(12.0, -20.0)), (volume, true));
    assert_eq!(stroke(0.9, vec2(-slider.w, 20.0)).0, 0);
    assert_eq!(stroke(0.5, Vec2::ZERO).0, 50);
}
