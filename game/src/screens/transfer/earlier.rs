//! The saves that imports have replaced: each can be brought back, exported or deleted.

use std::task::Poll;

use super::Transfer;
use crate::app::{Context, Screen};
use crate::effect::Effect;
use crate::save::{ImportError, Summary};
use crate::scene::Rect;
use crate::screens::chrome;
use crate::ui::{Answer, Button, Question, Text, Tone, Ui, counted, icon, theme};

const CARD: f32 = 132.0;

pub struct EarlierSaves {
    /// Newest first. Each is read in a frame of its own, since it may be large.
    saves: Vec<(u32, Option<Result<Summary, ImportError>>)>,
    wish: Option<(Wish, u32)>,
}

#[derive(Clone, Copy)]
enum Wish {
    Restore,
    Export,
    Delete,
}

impl EarlierSaves {
    pub fn new(cx: &Context) -> EarlierSaves {
        EarlierSaves {
            saves: cx.saves.replaced().into_iter().rev().map(|number| (number, None)).collect(),
            wish: None,
        }
    }

    fn read_next(&mut self, ui: &mut Ui, cx: &Context) {
        let Some((number, summary)) = self.saves.iter_mut().find(|(_, summary)| summary.is_none()) else {
            return;
        };
        if let Poll::Ready(save) = cx.saves.open_replaced(*number) {
            *summary = Some(save.map(|save| save.summary()));
        }
        ui.busy();
        ui.keep_drawing();
    }

    fn grant(&mut self, ui: &mut Ui, cx: &mut Context, wish: Wish, number: u32) -> Poll<Result<(), String>> {
        let outcome = match wish {
            Wish::Restore => cx.saves.open_replaced(number).map_ok(|save| cx.open(Transfer::new(save))),
            Wish::Export => cx.saves.export_replaced(number).map_ok(|bytes| {
                ui.request(Effect::OfferFile { name: format!("gachamate-earlier-{number}.gachamate"), bytes })
            }),
            Wish::Delete => return self.ask_to_delete(ui, cx, number),
        };
        ui.busy();
        ui.keep_drawing();
        outcome.map_err(|error| error.to_string())
    }

    fn ask_to_delete(&mut self, ui: &mut Ui, cx: &mut Context, number: u32) -> Poll<Result<(), String>> {
        let answer = ui.ask(&Question {
            title: &format!("Delete save {number}?"),
            body: "Its collection and games are gone for good, unless you have exported it. The save that you are \
                   playing is not touched.",
            confirm: "Delete",
            cancel: "Keep it",
            destructive: true,
        });
        Poll::Ready(match answer {
            None => return Poll::Pending,
            Some(Answer::No) => Ok(()),
            Some(Answer::Yes) => (cx.saves.delete_replaced(number))
                .map(|()| self.saves.retain(|(other, _)| *other != number))
                .map_err(|cause| format!("That save could not be deleted: {cause}.")),
        })
    }
}

fn card(
    ui: &mut Ui,
    rect: Rect,
    number: u32,
    summary: Option<&Result<Summary, ImportError>>,
) -> Option<Wish> {
    ui.panel(rect);
    let (title, detail) = match summary {
        Some(Ok(save)) => (
            format!("Save {number}: {}", counted(save.games as u64, "game")),
            [(save.skins as u64, "skin"), (save.gems.into(), "gem"), (save.crowns.into(), "crown")]
                .map(|(count, noun)| counted(count, noun))
                .join(", "),
        ),
        Some(Err(_)) => (format!("Save {number}"), "It could not be read".to_owned()),
        None => (format!("Save {number}"), "Reading…".to_owned()),
    };
    let mut inside = rect.inset(12.0);
    let mut row = inside.cut_bottom(theme::BUTTON);
    ui.two_lines(inside.inset_xy(4.0, 0.0), (&title, Text::BODY.bold()), (&detail, Text::CAPTION.quiet()));
    let [restore, export, delete] = ["restore", "export", "delete"].map(|id| format!("{id}-{number}"));
    let buttons = [
        (Wish::Restore, row.cut_left(row.w * 0.38), Button::new(&restore, "Bring back")),
        (Wish::Export, row.cut_left(row.w * 0.54).inset_xy(theme::GAP, 0.0), Button::new(&export, "Export")),
        (Wish::Delete, row, Button::new(&delete, "Delete").quiet()),
    ];
    buttons.map(|(wish, place, button)| ui.button(place, button).then_some(wish)).into_iter().flatten().next()
}

impl Screen for EarlierSaves {
    fn name(&self) -> &'static str {
        "earlier-saves"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 560.0);
        if chrome::subtitled_bar(ui, page.cut_top(chrome::HEADER), "Earlier saves", "Last replaced first") {
            cx.back();
        }
        if self.saves.is_empty() {
            ui.empty_state(
                page,
                icon::HISTORY,
                "No earlier saves",
                "A save that an import replaces is kept here.",
            );
        }
        ui.scroll("earlier-saves", page, |ui, column| {
            for (number, summary) in &self.saves {
                let wish = card(ui, column.cut_top(CARD), *number, summary.as_ref());
                self.wish = self.wish.or(wish.map(|wish| (wish, *number)));
                column.cut_top(theme::GAP);
            }
        });
        let Some((wish, number)) = self.wish else { return self.read_next(ui, cx) };
        if let Poll::Ready(outcome) = self.grant(ui, cx, wish, number) {
            self.wish = None;
            if let Err(message) = outcome {
                ui.toast(Tone::Warning, message);
            }
        }
    }
}
