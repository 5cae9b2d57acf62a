//! The end of a review: its pay, and the way on.

use assets::{coach, tr};
use chess_core::review::Takeaway;
use glam::vec2;
use model::activities::practice::{Syllabus, Training};
use model::activities::review::Subject;
use model::coaching::learning;
use model::rewards::Payout;
use model::{World, journey};

use crate::context::Context;
use crate::parts::{Receipt, ways, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, icon, theme};

pub struct Finish {
    /// Or else why there is none.
    receipt: Result<Receipt, String>,
    remark: String,
    takeaway: Option<Takeaway>,
}

impl Finish {
    pub fn new(world: &World, subject: &Subject, payout: &Payout) -> Finish {
        let mistakes = subject.player().map(|side| subject.report.instructive(side).len());
        let remark = match (learning::drills_to_come(world, subject.ticket), mistakes) {
            (0, Some(0)) => tr!("review-no-drills"),
            (0, _) => tr!("review-all-seen"),
            (count, _) => tr!("review-drills-to-come", count = count),
        };
        let receipt = match payout.lines.is_empty() {
            false => Ok(Receipt::new(payout, &world.profile)),
            true if world.profile.tickets.awaits_review(subject.ticket) => Err(tr!("review-paid-enough")),
            true => Err(tr!("review-unpaid")),
        };
        Finish { receipt, remark, takeaway: subject.player().map(|side| subject.report.takeaway(side)) }
    }

    /// Returns true when it closes.
    pub fn show(&mut self, ui: &mut Ui, cx: &Context) -> bool {
        let (unpaid, due, mut closes) = (self.receipt.as_ref().err().cloned(), ways::drills_due(cx), false);
        let head = |ui: &mut Ui, column: &mut Rect| {
            ui.flow(column, tr!("review-done"), Text::TITLE.centred());
            if let Some(takeaway) = self.takeaway {
                show_takeaway(ui, cx, column, takeaway);
            }
            ui.flow(column, &self.remark, Text::CAPTION.quiet().centred());
            if let Some(unpaid) = &unpaid {
                column.cut_top(4.0);
                ui.flow(column, unpaid, Text::CAPTION.quiet().centred());
            }
        };
        let main = match due {
            0 => Button::new("continue", tr!("review-finish")),
            drills => Button::new("drills", tr!("review-do-drills", drills = drills)).icon(icon::TARGET),
        };
        Receipt::sheet(ui, self.receipt.as_mut().ok(), Dialog::result(), head, |ui, column| {
            if ui.button(column.cut_top(theme::BUTTON), main.clone().primary()) {
                closes = true;
                match due {
                    1.. => cx.train(Training::Drills),
                    // A match that has just been paid leads round the loop; any other game back to its list.
                    0 if unpaid.is_none() => cx.home(),
                    0 => cx.back(),
                }
            }
            column.cut_top(theme::GAP);
            let stay = Button::new("stay", tr!("review-back-to-game")).back();
            match ui.buttons(
                column,
                theme::BUTTON,
                [
                    ways::home_button().shown(due > 0),
                    stay,
                    ways::summon_button(&cx.profile, unpaid.is_none()),
                ],
            ) {
                [true, ..] => cx.home(),
                [.., true] => cx.jump(Route::Summon),
                [_, stays, _] => closes |= stays,
            }
        });
        closes
    }
}

fn show_takeaway(ui: &mut Ui, cx: &Context, column: &mut Rect, takeaway: Takeaway) {
    let (heading, sentences) = coach::takeaway(takeaway);
    let advice = words::sentences(sentences.into_iter().map(|sentence| sentence.text));
    let behind = |ui: &mut Ui, rect: Rect| {
        ui.panel(rect);
        ui.tint(rect, theme::GOLD);
    };
    column.cut_top(theme::GAP);
    ui.backed(column, vec2(12.0, 10.0), behind, |ui, column| {
        ui.flow(column, tr!("review-takeaway"), Text::CAPTION.bold().color(theme::GOLD));
        ui.flow(column, &heading.text, Text::HEADING);
        ui.flow(column, &advice, Text::BODY);
        if let Takeaway::Practise(topic, _) = takeaway {
            let lesson = journey::lesson_for(topic);
            column.cut_top(6.0);
            if ui.button(
                column.cut_top(44.0),
                Button::new("lesson", tr!("review-lesson", title = lesson.title)).icon(icon::BOOK),
            ) {
                cx.train(Training::Study(Syllabus::Lesson(lesson)));
            }
        }
    });
    column.cut_top(theme::GAP);
}
