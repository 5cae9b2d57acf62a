//! What surrounds the exercises of a lesson, a test or the placement: the header, the progress, the host and the result.

use assets::journey::Chapter;
use assets::sound::Sound;
use assets::{cast, tr};
use glam::vec2;
use model::World;
use model::activities::practice::{Command, FLAWS_ALLOWED, Sitting, SittingResult, Syllabus, Training};
use model::journey::{self, Plan, Stop, Task};

use crate::context::Context;
use crate::parts::{Receipt, arcade, chrome, plan, scenery};
use crate::scene::Rect;
use crate::ui::{Act, Button, Dialog, Moment, Text, Ui, icon, overshoot, theme};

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

/// The chapter's host at home, where there is room, with any words that it has to add.
pub fn aside(ui: &mut Ui, rect: Rect, chapter: &Chapter, lead: String, text: String) {
    let mut inside = rect.inset(4.0).limited(f32::MAX, 220.0);
    let mut words = inside.inset(10.0);
    let seat = words.cut_left((inside.h * 0.62).min(inside.w * 0.3));
    let (style, paper) = (Text::CAPTION.color(theme::INK), theme::TEXT);
    let height = style.bold().height(&lead, words.w - 20.0) + style.height(&text, words.w - 20.0) + 16.0;
    if inside.h >= 76.0 && height <= words.h {
        inside.y = rect.y + 4.0;
        ui.fill(inside.inset(-4.0), theme::RADIUS, theme::PANEL);
        scenery::postcard(ui, &assets::places::PLACES[chapter.index], inside, theme::PANEL);
        let tall = (seat.w / 0.62).min(inside.h - 8.0);
        ui.character(
            Rect { y: inside.bottom() - tall - 4.0, h: tall, ..seat },
            cast::look(chapter.host()),
            Act::Waits,
            text.len(),
        );
        if !text.is_empty() {
            let bubble = Rect { y: inside.centre().y - height / 2.0, h: height, ..words };
            ui.fill(bubble, theme::CONTROL_RADIUS, paper);
            ui.two_lines(bubble.inset_xy(10.0, 0.0), (lead, style.bold()), (text, style));
        }
        return;
    }
    if text.is_empty() {
        return;
    }
    ui.panel_if_room(rect, vec2(12.0, 10.0), |ui, column| {
        ui.row(column, 44.0, |ui, row| {
            ui.face(
                row.cut_left(44.0).limited(44.0, 44.0),
                cast::look(chapter.host()),
                assets::sculpt::Mood::Calm,
            );
            row.cut_left(12.0);
            ui.two_lines(*row, (&lead, Text::CAPTION.bold().quiet()), (&text, Text::CAPTION));
        });
    });
}

pub fn show_aside(ui: &mut Ui, sitting: &Sitting, rect: Rect, is_guided: bool) {
    match sitting.syllabus {
        Syllabus::Lesson(lesson) if is_guided => {
            aside(ui, rect, lesson.chapter(), String::new(), String::new())
        }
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
        ui.character(column.cut_top(124.0).inset(6.0), cast::look(chapter.host()), Act::Bows, 0);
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
