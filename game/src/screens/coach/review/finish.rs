//! The end of a review: its pay, and the way on.

use super::subject::Subject;
use crate::app::Context;
use crate::profile::BANNER;
use crate::rewards::{self, Deed};
use crate::screens::coach::{drill, drills_due, learning};
use crate::screens::payout::Receipt;
use crate::screens::summon::Summon;
use crate::ui::{Button, Text, Ui, counted, icon, theme};

const HEADLINE: f32 = 96.0;
const UNPAID: f32 = 48.0;
const BUTTONS: f32 = 2.0 * theme::BUTTON + theme::GAP;

pub struct Finish {
    receipt: Option<Receipt>,
    remark: String,
    is_match: bool,
    /// Why there is no receipt.
    unpaid: &'static str,
}

impl Finish {
    /// Pays for the review, if that is still due.
    pub fn new(cx: &mut Context, subject: &Subject) -> Finish {
        let today = cx.today();
        let payout = rewards::pay(&mut cx.profile, subject.ticket, &Deed::Review, today);
        let mistakes = subject.player().map(|side| subject.report.instructive(side).len());
        let remark = match (learning::drills_to_come(cx, subject.ticket), mistakes) {
            (0, Some(0)) => "You made no mistake that needs practice.".to_owned(),
            (0, _) => "You have seen every key moment.".to_owned(),
            (count, _) => {
                format!("{} from this game will come back as practice.", counted(count as u64, "mistake"))
            }
        };
        let receipt = (!payout.lines.is_empty()).then(|| Receipt::new(payout, &cx.profile));
        let unpaid = rewards::why_review_is_unpaid(&cx.profile, subject.ticket);
        Finish { is_match: receipt.is_some(), receipt, remark, unpaid }
    }

    /// Returns true when the player would rather stay.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let (mut headline, mut buttons) = match &mut self.receipt {
            Some(receipt) => {
                let layout = receipt.dialog(ui, HEADLINE, BUTTONS);
                (layout.headline, layout.buttons)
            }
            None => {
                let mut body = ui.result_sheet(360.0, HEADLINE + UNPAID + BUTTONS);
                let headline = body.cut_top(HEADLINE);
                ui.paragraph(body.cut_top(UNPAID), self.unpaid, Text::CAPTION.quiet().centred());
                (headline, body)
            }
        };
        ui.text(headline.cut_top(40.0), "Review done", Text::TITLE.centred());
        ui.paragraph(headline, &self.remark, Text::BODY.quiet().centred());
        let (main, mut row) = (buttons.cut_top(theme::BUTTON), buttons.cut_bottom(theme::BUTTON));
        match drills_due(cx) {
            0 if ui.button(main, Button::new("continue", "Finish").primary()) => self.leave(cx),
            0 => {}
            due => {
                if ui.button(
                    main,
                    Button::new("drills", &format!("Do {}", counted(due, "drill")))
                        .icon(icon::TARGET)
                        .primary(),
                ) {
                    drill::open(cx);
                    return true;
                }
                if ui.button(row.cut_left(theme::BUTTON), Button::icon_only("home", "Home", icon::HOME)) {
                    cx.home();
                }
                row.cut_left(theme::GAP);
            }
        }
        let can_pull = self.is_match && cx.profile.gems() >= BANNER.cost;
        let mut slots = row.columns(1 + usize::from(can_pull), theme::GAP);
        let stays =
            ui.button(slots.next().unwrap_or_default(), Button::new("stay", "Back to the game").back());
        if slots
            .next()
            .is_some_and(|slot| ui.button(slot, Button::new("summon", "Summon").icon(icon::SUMMON)))
        {
            cx.jump(Summon::default());
        }
        stays
    }

    /// A match that has just been paid leads round the loop; any other game back to its list.
    fn leave(&self, cx: &mut Context) {
        if self.is_match { cx.home() } else { cx.back() }
    }
}
