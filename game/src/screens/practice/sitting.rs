//! What surrounds the exercises of a lesson, a test or the placement: the header, the progress, the host and the result.

use assets::journey::Chapter;
use assets::sound::Sound;
use assets::{cast, tr};
use glam::vec2;
use model::World;
use model::activities::practice::{Command, FLAWS_ALLOWED, Sitting, SittingResult, Syllabus, Training};
use model::journey::{self, Plan, Stop, Task};

use crate::context::Context;
use crate::parts::{Receipt, arcade, chrome, outfit, plan};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Moment, Text, Ui, icon, overshoot, theme};

pub fn header(ui: &mut Ui, cx: &Context, sitting: &Sitting, mut row: Rect) {
    let (title, detail) = match sitting.syllabus {
        Syllabus::Lesson(lesson) if sitting.is_repeat() => (lesson.title.text(), tr!("lesson-once-more")),
        Syllabus::Lesson(lesson) => (lesson.title.text(), lesson.chapter().title.text()),
        Syllabus::Test(chapter) => (tr!("journey-test"), chapter.title.text()),
        Syllabus::Placement => {
            let stop = Button::new("skip", tr!("placement-stop")).quiet();
            if ui.button(row.cut_right(stop.width().max(64.0)).limited(f32::MAX, 44.0), stop) {
                cx.send(Command::Finish);
            }
            (
                tr!("placement-title"),
                tr!("placement-place", number = sitting.place + 1, most = journey::MOST_POSITIONS),
            )
        }
    };
    chrome::view_switch(ui, cx, &mut row);
    chrome::title_bar(ui, cx, row, title, detail);
}

/// A mark for each exercise.
pub fn progress(ui: &mut Ui, world: &World, sitting: &Sitting, row: Rect) {
    let outcomes = sitting.progress(world);
    let missed = if sitting.lesson().is_some() { theme::QUIET } else { theme::DANGER };
    for (index, (mark, outcome)) in
        row.limited(row.w, 6.0).columns(outcomes.len(), 4.0).zip(outcomes).enumerate()
    {
        let waiting = if index == sitting.place { theme::GOLD } else { theme::HAIRLINE };
        ui.fill(mark, 3.0, outcome.map_or(waiting, |is_right| if is_right { theme::GOOD } else { missed }));
    }
}

/// What the chapter's host has to add, where there is room.
pub fn aside(ui: &mut Ui, rect: Rect, chapter: &Chapter, lead: String, text: String) {
    ui.panel_if_room(rect, vec2(12.0, 10.0), |ui, column| {
        ui.row(column, 56.0, |ui, row| {
            ui.portrait(row.cut_left(56.0).limited(56.0, 56.0), outfit::face(chapter.host()));
            row.cut_left(12.0);
            ui.two_lines(*row, (&lead, Text::CAPTION.bold().quiet()), (&text, Text::BODY));
        });
    });
}

pub fn show_aside(ui: &mut Ui, sitting: &Sitting, rect: Rect, is_guided: bool) {
    match sitting.syllabus {
        Syllabus::Lesson(_) if is_guided => {}
        Syllabus::Lesson(lesson) => aside(ui, rect, lesson.chapter(), tip_of(lesson.chapter()), lesson.tip()),
        Syllabus::Test(chapter) => {
            aside(ui, rect, chapter, cast::name(chapter.host()), tr!("test-rules", wrong = FLAWS_ALLOWED))
        }
        Syllabus::Placement => {
            aside(ui, rect, &assets::journey::CHAPTERS[0], tr!("placement-title"), tr!("placement-rules"))
        }
    }
}

pub fn tip_of(chapter: &Chapter) -> String {
    tr!("lesson-host-tip", bot = cast::name(chapter.host()))
}

pub struct Summary {
    result: SittingResult,
    syllabus: Syllabus,
    receipt: Option<Receipt>,
    next: Task,
    start: Moment,
}

impl Summary {
    pub fn begin(ui: &mut Ui, world: &World, sitting: &Sitting) -> Option<Summary> {
        let (result, mut next) = (sitting.result.clone()?, Plan::of(world).next);
        let mut receipt = None;
        if let SittingResult::Scored { stars, payout, .. } = &result {
            (0..*stars).for_each(|star| ui.play_after(star_delay(star), Sound::Star(star)));
            receipt = (!payout.lines.is_empty()).then(|| Receipt::new(payout, &world.profile));
            if let (0, Syllabus::Test(chapter)) = (stars, sitting.syllabus) {
                next = Task::Stop(Stop::Lesson(journey::weakest_lesson(&world.profile, chapter)));
            }
        }
        Some(Summary { result, syllabus: sitting.syllabus, receipt, next, start: ui.now() })
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let (result, syllabus, start) = (&self.result, self.syllabus, self.start);
        let head = |ui: &mut Ui, column: &mut Rect| match *result {
            SittingResult::Placed(chapter) => show_place(ui, column, chapter),
            SittingResult::Scored { stars, right, of, .. } => {
                show_stars(ui, column.cut_top(60.0), stars, start);
                let title = match syllabus {
                    Syllabus::Lesson(_) => tr!("lesson-done"),
                    _ if stars > 0 => tr!("pay-test"),
                    _ => tr!("test-failed"),
                };
                ui.flow(column, title, Text::TITLE.centred());
                ui.flow(
                    column,
                    tr!("lesson-score", right = right, exercises = of),
                    Text::CAPTION.quiet().centred(),
                );
                column.cut_top(theme::GAP);
                match syllabus {
                    Syllabus::Lesson(lesson) => ui.flow(column, lesson.tip(), Text::BODY.centred()),
                    _ if stars == 0 => {
                        ui.flow(column, tr!("test-needs", right = of - FLAWS_ALLOWED), Text::BODY.centred())
                    }
                    _ => {}
                }
            }
        };
        let offers_again = matches!(result, SittingResult::Scored { stars: ..3, .. });
        Receipt::sheet(ui, self.receipt.as_mut(), Dialog::bare("result", 360.0), head, |ui, column| {
            if plan::onward(ui, cx, column, self.next, offers_again) {
                cx.train(Training::Study(syllabus));
            }
        });
    }
}

fn star_delay(star: u8) -> f32 {
    0.2 + 0.2 * f32::from(star)
}

fn show_stars(ui: &mut Ui, row: Rect, stars: u8, start: Moment) {
    if stars == 3 {
        arcade::celebrate(ui, row.centre(), start.after(star_delay(2)));
    }
    for (slot, star) in row.limited(168.0, row.h).columns(3, 0.0).zip(0..) {
        ui.icon(slot.centre(), 48.0, icon::STAR_EMPTY, theme::HAIRLINE.mix(theme::QUIET, 0.3));
        if star < stars {
            let landed = overshoot(ui.progress(start.after(star_delay(star)), 0.25));
            ui.moving_icon(
                slot.centre(),
                48.0,
                icon::STAR,
                theme::GOLD.alpha(landed.min(1.0)),
                (landed.max(0.1), 0.0),
            );
        }
    }
}

fn show_place(ui: &mut Ui, column: &mut Rect, chapter: &Chapter) {
    if !ui.is_short() {
        ui.portrait(column.cut_top(112.0).limited(96.0, 96.0), outfit::face(chapter.host()));
    }
    ui.flow(
        column,
        tr!("placement-result", number = chapter.index + 1),
        Text::CAPTION.bold().centred().color(theme::GOLD),
    );
    ui.flow(column, chapter.title.text(), Text::TITLE.centred());
    ui.flow(column, chapter.about.text(), Text::BODY.centred());
    column.cut_top(theme::GAP);
    ui.flow(column, tr!("placement-open"), Text::CAPTION.quiet().centred());
}
