//! Holds every pose, at every size and in every language, to the rules that a layout can be measured against.

use assets::messages::{self, Language, recording};
use glam::vec2;

use crate::app::App;
use crate::input::{Input, Viewport};
use crate::ui::Widget;

const SIZES: [(f32, f32); 7] = [
    (390.0, 844.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (844.0, 390.0),
    (768.0, 1024.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

#[test]
fn in_english_no_text_or_control_is_cut_off_or_overlaps() {
    assert_none(flaws(Language::English, 0));
}

#[test]
fn nor_in_a_language_that_is_two_fifths_longer() {
    assert_none(flaws(Language::Pseudo, 0));
}

#[test]
fn nor_in_any_translation() {
    assert_none(Language::SPOKEN[1..].iter().flat_map(|&language| flaws(language, 0)).collect());
}

#[test]
fn nor_with_text_half_as_large_again() {
    assert_none(flaws(Language::English, 50));
}

#[test]
fn every_lesson_opens_whole_on_a_phone_in_every_language() {
    let mut faults = Vec::new();
    for language in Language::SPOKEN {
        messages::set_language(language);
        let mut game = super::newcomer(Viewport { size: SIZES[0].into(), insets: [0.0; 4] });
        for lesson in assets::journey::lessons() {
            super::journey::study(&mut game, lesson.id);
            let tiny = game
                .app
                .ui
                .tiny_words()
                .filter(|_| language == Language::English)
                .map(str::to_owned)
                .collect();
            let found = [game.app.ui.flaws(), tiny, untranslated(&game.app)].concat();
            faults.extend(found.into_iter().map(|flaw| format!("{} {}: {flaw}", language.tag(), lesson.id)));
        }
    }
    assert_none(faults);
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn flaws(language: Language, text_growth_percent: u8) -> Vec<String> {
    messages::set_language(language);
    let viewport = |(w, h)| Viewport { size: vec2(w, h), insets: [0.0; 4] };
    let mut faults = Vec::new();
    for pose in super::all() {
        let mut app = (pose.stage)(viewport(SIZES[0]));
        app.world.profile.settings.text_growth_percent = text_growth_percent;
        for size in SIZES {
            app.input(Input::Resize(viewport(size)));
            app.frame(0.0, app.world.now());
            let mut found = [app.ui.flaws(), flaws_of_controls(&app), untranslated(&app)].concat();
            if (language, text_growth_percent, size) == (Language::English, 0, SIZES[0]) {
                found.extend(app.ui.tiny_words().map(|text| format!("{text:?} is smaller than a caption")));
                found.extend(unmirrored(&app));
            }
            faults.extend(
                found.into_iter().map(|flaw| format!("{} {} at {size:?}: {flaw}", language.tag(), pose.name)),
            );
        }
    }
    faults
}

/// Controls that a screen reader would miss, or would have no name for.
fn unmirrored(app: &App) -> Vec<String> {
    let parts = app.outline().parts;
    let is_named = |widget: &Widget| parts.iter().any(|part| part.id == widget.id && !part.label.is_empty());
    let controls = app.ui.widgets().iter().filter(|widget| widget.is_control() && !is_named(widget));
    controls.map(|widget| format!("{} has no name for a screen reader", widget.id)).collect()
}

fn flaws_of_controls(app: &App) -> Vec<String> {
    let controls: Vec<&Widget> = app.ui.widgets().iter().filter(|widget| widget.is_control()).collect();
    let mut flaws = Vec::new();
    for (index, widget) in controls.iter().enumerate() {
        let mut flaw = |what: &str| flaws.push(format!("{} {what}", widget.id));
        if widget.rect.w.min(widget.rect.h) < 43.5 {
            flaw(&format!("is only {:.0} by {:.0}", widget.rect.w, widget.rect.h));
        }
        if widget.visible.w > 0.0 && widget.visible.w < widget.rect.w - 0.5 {
            flaw("is cut off at the side");
        }
        for other in &controls[..index] {
            let shared = widget.visible.intersect(other.visible);
            if other.id == widget.id || shared.w.min(shared.h) > 1.0 {
                flaw(&format!("collides with {}", other.id));
            }
        }
    }
    flaws
}

/// Words that came from no message. Facts and sentences may be strung together.
fn untranslated(app: &App) -> Vec<String> {
    fn is_made_of_messages(text: &str) -> bool {
        let splits = |(at, _)| {
            is_made_of_messages(text[..at].trim_end_matches(" ·")) && is_made_of_messages(&text[at + 1..])
        };
        text.chars().filter(|letter| letter.is_alphabetic()).count() < 2
            || recording::has_said(text)
            || text.match_indices(' ').filter(|&(at, _)| text[..at].ends_with(['.', '·'])).any(splits)
    }
    app.ui
        .own_words()
        .filter(|text| !is_made_of_messages(text))
        .map(|text| format!("{text:?} is no message"))
        .collect()
}
