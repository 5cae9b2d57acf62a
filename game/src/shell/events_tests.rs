use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::Translator;
use crate::effect::Effect;
use crate::shell::host::FocusLoss;

fn translate(focus_loss: FocusLoss, events: impl FnOnce(&mut Translator)) -> String {
    let mut translator = Translator::new(focus_loss);
    translator.density = 2.0;
    events(&mut translator);
    translator.inputs.iter().map(|input| format!("{input:?}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_touch_is_given_in_the_apps_pixels() {
    let inputs = translate(FocusLoss::Hides, |events| {
        events.touch_event(TouchPhase::Started, 7, 20.0, 40.0);
        events.touch_event(TouchPhase::Moved, 7, 22.0, 40.0);
        events.touch_event(TouchPhase::Ended, 7, 24.0, 40.0);
    });
    assert_eq!(inputs, "Press(Vec2(10.0, 20.0)) Move(Vec2(11.0, 20.0)) Release(Vec2(12.0, 20.0))");
}

#[test]
fn a_second_finger_cancels_the_first_and_presses_nothing() {
    let inputs = translate(FocusLoss::Hides, |events| {
        for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
            events.touch_event(phase, 1, 0.0, 0.0);
            events.touch_event(phase, 2, 8.0, 8.0);
        }
    });
    assert_eq!(inputs, "Press(Vec2(0.0, 0.0)) Cancel");
}

#[test]
fn losing_focus_in_a_drag_releases_nothing() {
    let lose_focus = |events: &mut Translator| {
        events.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        events.window_minimized_event();
        events.window_minimized_event();
        events.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        events.window_restored_event();
    };
    assert_eq!(translate(FocusLoss::Hides, lose_focus), "Press(Vec2(0.0, 0.0)) Cancel Hidden Shown");
    assert_eq!(translate(FocusLoss::OnlyCancels, lose_focus), "Press(Vec2(0.0, 0.0)) Cancel");
}

#[test]
fn a_drag_survives_leaving_the_window_and_coming_back() {
    let inputs = translate(FocusLoss::Hides, |events| {
        events.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        events.mouse_button_up_event(MouseButton::Left, 2.0, 2.0);
        events.take_back_release();
        events.mouse_button_up_event(MouseButton::Left, 8.0, 8.0);
    });
    assert_eq!(inputs, "Press(Vec2(0.0, 0.0)) Release(Vec2(4.0, 4.0))");
}

#[test]
fn arrows_repeat_but_enter_does_not() {
    let inputs = translate(FocusLoss::Hides, |events| {
        for repeat in [false, true] {
            events.key_down_event(KeyCode::Left, KeyMods::default(), repeat);
            events.key_down_event(KeyCode::Enter, KeyMods::default(), repeat);
        }
    });
    assert_eq!(inputs, "Key(Left) Key(Confirm) Key(Left)");
}

#[test]
fn the_paste_shortcut_types_nothing() {
    let mut events = Translator::new(FocusLoss::Hides);
    let control = KeyMods { ctrl: true, ..KeyMods::default() };
    events.char_event('v', control, false);
    events.key_down_event(KeyCode::V, control, false);
    assert!(events.inputs.is_empty());
    assert_eq!(events.shortcuts, [Effect::RequestPaste]);
}
