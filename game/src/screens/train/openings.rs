//! The repertoires: choosing them, and how much of each is learnt.

use assets::journey::{Repertoire, repertoires};
use assets::{coach, tr};
use glam::vec2;
use model::Command;
use model::activities::practice::Training;
use model::journey::openings::{self, Need};

use crate::context::Context;
use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Ui, icon, theme};

pub struct Openings;

impl Screen for Openings {
    fn name(&self) -> &'static str {
        "openings"
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 880.0);
        chrome::header(ui, cx, &mut page, tr!("train-openings"));
        ui.scroll("openings", page, |ui, column| {
            ui.flow(column, tr!("openings-how"), Text::BODY.quiet());
            for group in repertoires().chunk_by(|a, b| a.against() == b.against()) {
                let heading =
                    group[0].against().map(|mv| tr!("openings-against", opening = coach::move_name(mv)));
                column.cut_top(theme::GAP);
                chrome::section(ui, column, heading.unwrap_or_else(|| tr!("openings-as-white")));
                for row in group.chunks(if ui.is_portrait() { 1 } else { 2 }) {
                    let places = column.columns(if ui.is_portrait() { 1 } else { 2 }, theme::GAP).zip(row);
                    let bottom = places.fold(column.y, |bottom, (mut place, repertoire)| {
                        card(ui, cx, &mut place, repertoire);
                        bottom.max(place.y)
                    });
                    column.cut_top(bottom - column.y + theme::GAP);
                }
            }
        });
    }
}

fn card(ui: &mut Ui, cx: &Context, column: &mut Rect, repertoire: &'static Repertoire) {
    let needs: Vec<Need> =
        repertoire.lines.iter().map(|line| openings::need(&cx.profile, line, cx.today())).collect();
    let count = |wanted| needs.iter().filter(|&&need| need == wanted).count();
    let (seen, is_chosen) = (needs.len() - count(Need::New), openings::is_chosen(&cx.profile, repertoire));
    let due = Some(count(Need::Due)).filter(|&due| due > 0).map(|lines| tr!("openings-due", lines = lines));
    let standing =
        words::facts([tr!("openings-seen", seen = seen, lines = needs.len()), due.unwrap_or_default()]);
    let behind = |ui: &mut Ui, rect: Rect| {
        ui.panel(rect);
        if is_chosen {
            ui.tint(rect, theme::GOOD);
        }
    };
    ui.backed(column, vec2(14.0, 12.0), behind, |ui, column| {
        ui.flow(column, repertoire.title(), Text::HEADING);
        ui.flow(column, repertoire.about(), Text::BODY.quiet());
        column.cut_top(6.0);
        ui.flow(column, &standing, Text::CAPTION.bold());
        ui.progress_bar(
            column.cut_top(20.0).limited(f32::MAX, 6.0),
            seen as f32 / needs.len() as f32,
            theme::GOOD,
        );
        let buttons = [
            Button::new(format!("drop-{}", repertoire.id), tr!("openings-drop")).shown(is_chosen),
            Button::new(
                format!("learn-{}", repertoire.id),
                if is_chosen { tr!("weakness-practise") } else { tr!("openings-learn") },
            )
            .icon(icon::BOOK),
        ];
        match ui.buttons(column, 44.0, buttons) {
            [true, _] => cx.send(Command::Adopt(repertoire, false)),
            [_, true] => {
                cx.send(Command::Adopt(repertoire, true));
                cx.train(Training::Lines(Some(repertoire)));
            }
            _ => {}
        }
    });
}
