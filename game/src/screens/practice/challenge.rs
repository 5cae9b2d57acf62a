//! The header and the tally of the daily puzzle and of a run to three strikes.

use assets::messages::number;
use assets::tr;
use model::activities::practice::{Challenge, STRIKES, Training};

use crate::context::Context;
use crate::parts::{arcade, chrome, ways, words};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Text, Ui, icon, theme};

pub fn header(ui: &mut Ui, cx: &Context, challenge: &Challenge, mut row: Rect) {
    let Some(run) = challenge.run else {
        chrome::view_switch(ui, cx, &mut row);
        return chrome::title_bar(ui, cx, row, tr!("train-daily"), words::short_date(cx.today()));
    };
    let lives = (STRIKES.saturating_sub(run.strikes) as u8, STRIKES as u8);
    ui.tally(
        row.cut_right(76.0).limited(76.0, 22.0),
        1.0,
        lives,
        (icon::HEART, icon::HEART_EMPTY),
        theme::DANGER,
    );
    chrome::view_switch(ui, cx, &mut row);
    chrome::title_bar(ui, cx, row, tr!("train-strikes"), tr!("strikes-solved", puzzles = run.solved));
}

pub fn show_end(ui: &mut Ui, cx: &Context, challenge: &Challenge) {
    let Some(run) = challenge.run else { return };
    let body = |ui: &mut Ui, column: &mut Rect| {
        ui.flow(
            column,
            if run.solved > run.to_beat { tr!("strikes-record") } else { tr!("strikes-over") },
            Text::TITLE.centred(),
        );
        column.cut_top(12.0);
        let figures = [
            (tr!("strikes-this-run"), number(run.solved), theme::TEXT),
            (tr!("rogue-your-best"), number(cx.profile.training.best_run), theme::GOLD),
        ];
        arcade::stats(ui, column.cut_top(72.0), &figures);
    };
    ui.sheet(Dialog::bare("result", 340.0), body, |ui, column| {
        match ui.buttons(
            column,
            theme::BUTTON,
            [ways::home_button().back(), Button::new("again", tr!("strikes-again")).primary()],
        ) {
            [true, _] => cx.home(),
            [_, true] => cx.train(Training::Strikes),
            _ => {}
        }
    });
}
