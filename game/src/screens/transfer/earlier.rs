//! The saves that imports have replaced: each can be brought back, exported or deleted.

use std::task::Poll;

use assets::tr;
use glam::Vec2;
use model::activities::transfer::{self, Command};
use model::save::{ImportError, Summary};
use model::{Event, Refusal, Start, World};

use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Answer, Button, Question, Text, Tone, Ui, icon, theme};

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
    pub fn new(cx: &World) -> EarlierSaves {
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

    /// Returns true when it is over.
    fn grant(ui: &mut Ui, cx: &Context, wish: Wish, number: u32) -> bool {
        let outcome = match wish {
            Wish::Restore => {
                cx.saves.open_replaced(number).map_ok(|save| cx.start(Start::Transfer(Box::new(save))))
            }
            Wish::Export => cx.saves.export_replaced(number).map_ok(|bytes| {
                ui.request(Effect::OfferFile { name: format!("gachamate-earlier-{number}.gachamate"), bytes })
            }),
            Wish::Delete => return ask_to_delete(ui, cx, number),
        };
        ui.busy();
        ui.keep_drawing();
        if let Poll::Ready(Err(error)) = &outcome {
            ui.toast(Tone::Warning, words::import_error(error));
        }
        outcome.is_ready()
    }
}

fn ask_to_delete(ui: &mut Ui, cx: &Context, number: u32) -> bool {
    let answer = ui.ask(&Question {
        title: tr!("earlier-delete-title", number = number),
        body: tr!("earlier-delete-text"),
        confirm: tr!("delete"),
        cancel: tr!("keep-it"),
        destructive: true,
    });
    if answer == Some(Answer::Yes) {
        cx.send(Command::DeleteEarlier(number));
    }
    answer.is_some()
}

fn card(
    ui: &mut Ui,
    column: &mut Rect,
    number: u32,
    summary: Option<&Result<Summary, ImportError>>,
) -> Option<Wish> {
    let (title, detail) = match summary {
        Some(Ok(save)) => (
            tr!("earlier-save-of", number = number, games = save.games),
            words::facts([
                tr!("earlier-skins", skins = save.skins),
                tr!("gems", gems = save.gems),
                tr!("crowns", crowns = save.crowns),
            ]),
        ),
        Some(Err(_)) => (tr!("earlier-save", number = number), tr!("earlier-unreadable")),
        None => (tr!("earlier-save", number = number), tr!("earlier-reading")),
    };
    let mut pressed = None;
    ui.backed(column, Vec2::splat(12.0), Ui::panel, |ui, column| {
        ui.row(column, 60.0, |ui, row| {
            ui.two_lines(
                row.inset_xy(4.0, 0.0),
                (&title, Text::BODY.bold()),
                (&detail, Text::CAPTION.quiet()),
            )
        });
        let button = |id, label| Button::new(format!("{id}-{number}"), label);
        let buttons = vec![
            button("restore", tr!("earlier-restore")),
            button("export", tr!("export")),
            button("delete", tr!("delete")).quiet(),
        ];
        pressed = ui.button_list(column, theme::BUTTON, buttons);
    });
    pressed.map(|index| [Wish::Restore, Wish::Export, Wish::Delete][index])
}

impl Screen for EarlierSaves {
    fn name(&self) -> &'static str {
        "earlier-saves"
    }

    fn hear(&mut self, _ui: &mut Ui, _cx: &Context, event: &Event) {
        if let Event::Transfer(transfer::Event::EarlierDeleted(number)) = event {
            self.saves.retain(|(other, _)| other != number);
        }
    }

    fn refused(&mut self, ui: &mut Ui, refusal: &Refusal) {
        if let Refusal::NotDeleted(cause) = refusal {
            ui.toast(Tone::Warning, tr!("earlier-not-deleted", cause = words::store_error(cause)));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 560.0);
        chrome::title_bar(ui, cx, page.cut_top(chrome::HEADER), tr!("earlier-title"), tr!("earlier-order"));
        if self.saves.is_empty() {
            let (title, text) = (tr!("earlier-none-title"), tr!("earlier-none"));
            ui.holding("none", page.limited(340.0, page.h), |ui, column| {
                ui.empty_state(column, icon::HISTORY, &title, &text)
            });
        }
        ui.scroll("earlier-saves", page, |ui, column| {
            for (number, summary) in &self.saves {
                let wish = card(ui, column, *number, summary.as_ref());
                self.wish = self.wish.or(wish.map(|wish| (wish, *number)));
                column.cut_top(theme::GAP);
            }
        });
        if self.wish.is_none() {
            self.read_next(ui, cx);
        }
        self.wish.take_if(|&mut (wish, number)| EarlierSaves::grant(ui, cx, wish, number));
    }
}
