use glam::vec2;

use super::{Button, Dialog, Text, Ui};
use crate::input::Viewport;
use crate::scene::Rect;

const WORDS: &str = "knights leap over walls";

fn pass(describe: impl FnOnce(&mut Ui)) -> Ui {
    let mut ui = Ui::default();
    ui.resize(Viewport { size: vec2(400.0, 800.0), insets: [0.0; 4] });
    ui.begin_pass();
    describe(&mut ui);
    ui
}

/// Room for two of the four words.
fn line(y: f32) -> Rect {
    Rect::new(100.0, y, Text::BODY.width("knights leap") + 1.0, Text::BODY.line_height())
}

#[test]
fn the_strings_on_screen_are_listed_as_they_are_drawn() {
    let ui = pass(|ui| {
        ui.text(line(0.0), WORDS, Text::BODY);
        ui.paragraph(line(40.0), WORDS, Text::BODY);
        ui.clipped(line(100.0), |ui| ui.paragraph(line(78.0), "knights leap over walls always", Text::BODY));
        ui.text(line(900.0), "below", Text::BODY);
        ui.faded(0.0, |ui| ui.text(line(200.0), "clear", Text::BODY));
        ui.text(line(390.0), "covered", Text::BODY);
        ui.sheet(Dialog::bare("dialog", 300.0), |_, column| _ = column.cut_top(200.0), |_, _| {});
    });
    assert_eq!(ui.texts().collect::<Vec<_>>(), ["knights le…", WORDS, "over walls"]);
}

#[test]
fn a_label_wraps_or_shrinks_before_it_is_cut() {
    let ui = pass(|ui| {
        ui.text(Rect { h: 44.0, ..line(0.0) }, WORDS, Text::BODY);
        ui.text(line(100.0), "knights leap on", Text::BODY);
        ui.text(line(200.0), "knights leap on", Text::BODY.verbatim());
    });
    assert_eq!(ui.texts().collect::<Vec<_>>(), [WORDS, "knights leap on", "knights le…"]);
    assert_eq!(ui.flaws(), [""; 0]);
}

#[test]
fn each_kind_of_flaw_is_found() {
    let flaws = |describe: fn(&mut Ui)| pass(describe).flaws().join("; ");
    assert_eq!(flaws(|ui| _ = ui.text(line(0.0), WORDS, Text::BODY)), "\"knights le…\" is cut short");
    assert!(flaws(|ui| _ = ui.paragraph(line(0.0), WORDS, Text::BODY)).ends_with("runs below its room"));
    assert!(
        flaws(|ui| ui.flow(&mut Rect::new(0.0, 0.0, 30.0, 500.0), WORDS, Text::BODY)).ends_with("a word")
    );
    assert!(flaws(|ui| _ = ui.text(line(790.0), "low", Text::BODY)).ends_with("partly out of view"));
    assert!(flaws(|ui| _ = [0.0, 8.0].map(|y| ui.text(line(y), "twice", Text::BODY))).contains("overlaps"));
    let astride = |ui: &mut Ui| {
        ui.panel(line(10.0));
        ui.text(line(0.0), "astride", Text::BODY);
    };
    assert!(flaws(astride).contains("crosses the edge"));
}

#[test]
fn a_panel_grows_with_a_row_that_grows_with_its_text_and_all_is_drawn_once() {
    let mut column = Rect { w: line(0.0).w + 32.0 + 40.0, h: 700.0, ..line(0.0) };
    let ui = pass(|ui| {
        ui.panelled(&mut column, |ui, column| {
            ui.row(column, 30.0, |ui, row| {
                ui.button(row.cut_left(40.0), Button::new("go", "Go"));
                ui.wrapped(*row, WORDS, Text::BODY);
            });
        });
    });
    assert_eq!(column.y, 2.0 * Text::BODY.line_height() + 24.0);
    assert_eq!((ui.texts().count(), ui.widgets().len(), ui.flaws().len()), (2, 1, 0));
}

#[test]
fn buttons_share_a_row_evenly_then_by_need_and_then_take_another() {
    let places = |labels: [&str; 2]| {
        let buttons = [Button::new("a", labels[0]), Button::new("b", labels[1])];
        let ui = pass(|ui| _ = ui.buttons(&mut Rect::new(0.0, 0.0, 308.0, 500.0), 48.0, buttons));
        assert_eq!(ui.flaws(), [""; 0]);
        [0, 1].map(|index| ui.widgets()[index].rect)
    };
    assert_eq!(places(["Yes", "No"]).map(|place| place.w), [150.0, 150.0]);
    let [long, short] = places([WORDS, "No"]);
    assert!(long.y == short.y && long.w > short.w && long.w + short.w == 300.0);
    assert_eq!(places([WORDS, WORDS]).map(|place| (place.y, place.w)), [(0.0, 308.0), (56.0, 308.0)]);
}

#[test]
fn a_dialog_too_tall_for_the_window_scrolls_and_keeps_its_buttons_in_view() {
    let ui = pass(|ui| {
        let body = |ui: &mut Ui, column: &mut Rect| ui.flow(column, WORDS.repeat(200), Text::BODY);
        ui.sheet(Dialog::titled("Long", 300.0), body, |ui, column| {
            ui.buttons(column, 48.0, [Button::new("done", "Done")]);
        });
    });
    let done = ui.widgets().iter().find(|widget| widget.id == "done").unwrap();
    assert_eq!((done.visible, ui.flaws().len()), (done.rect, 0));
}
