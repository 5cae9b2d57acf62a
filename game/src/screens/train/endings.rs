//! The endings that can be played out from random starts.

use assets::tr;
use model::activities::practice::{Training, endings};

use crate::context::Context;
use crate::parts::{Row, chrome};
use crate::screen::Screen;
use crate::ui::{Ui, symbol, theme};

pub struct Endings;

impl Screen for Endings {
    fn name(&self) -> &'static str {
        "endings"
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 880.0);
        chrome::title_bar(
            ui,
            cx,
            page.cut_top(chrome::HEADER),
            tr!("train-endings"),
            tr!("train-endings-about"),
        );
        let rows: Vec<_> = endings()
            .map(|lesson| {
                let color = [theme::GOLD, theme::GOOD, theme::rarity(4)][lesson.chapter().index / 4 % 3];
                (
                    lesson,
                    Row::new(
                        (symbol::silhouette(lesson.piece), color),
                        lesson.title.text(),
                        lesson.chapter().title.text(),
                    ),
                )
            })
            .collect();
        let named: Vec<_> = rows.iter().map(|(lesson, row)| (format!("ending-{}", lesson.id), row)).collect();
        if let Some(index) = super::list(ui, page, &named) {
            cx.train(Training::Ending(rows[index].0));
        }
    }
}
