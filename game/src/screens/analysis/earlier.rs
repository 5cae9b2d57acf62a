//! The list of boards that the player worked on before this one.

use assets::tr;
use chess_core::rules::{Color, Position};
use model::World;
use model::activities::analysis::{Command, Shelved, earlier_boards};
use model::activities::import;

use crate::context::Context;
use crate::parts::{ROW, Row, words};
use crate::scene::Rect;
use crate::ui::{Answer, Button, Dialog, Question, Text, Ui, icon, theme};

pub struct Earlier {
    rows: Vec<Row>,
    /// The one that the player is being asked about.
    deleting: Option<usize>,
}

impl Earlier {
    pub fn of(world: &World) -> Earlier {
        Earlier {
            rows: earlier_boards(world).iter().map(|board| row(world, board)).collect(),
            deleting: None,
        }
    }

    /// `None` when it closes.
    pub fn show(mut self, ui: &mut Ui, cx: &Context) -> Option<Earlier> {
        if let Some(place) = self.deleting {
            self.confirm_deleting(ui, cx, place);
            return Some(self);
        }
        let mut opened = None;
        let body = |ui: &mut Ui, column: &mut Rect| {
            if self.rows.is_empty() {
                ui.flow(column, tr!("analysis-no-earlier"), Text::BODY.quiet());
            }
            for (place, row) in self.rows.iter().enumerate() {
                let mut slot = column.cut_top(ROW + theme::GAP).cut_top(ROW);
                if ui.shows(slot.inset(-ROW)) {
                    let bin =
                        Button::icon_only(format!("delete-{}", place + 1), tr!("delete"), icon::BIN).quiet();
                    self.deleting = self.deleting.or(ui.button(slot.cut_right(44.0), bin).then_some(place));
                    opened = opened.or(row.show(ui, format!("board-{}", place + 1), slot).then_some(place));
                }
            }
        };
        let is_closed = ui.sheet(Dialog::titled(tr!("analysis-earlier"), 420.0), body, |_, _| {});
        opened.into_iter().for_each(|place| cx.send(Command::Reopen(place)));
        (!is_closed && opened.is_none()).then_some(self)
    }

    fn confirm_deleting(&mut self, ui: &mut Ui, cx: &Context, place: usize) {
        let answer = ui.ask(&Question {
            title: tr!("analysis-delete-board"),
            body: tr!("review-delete-final"),
            confirm: tr!("delete"),
            cancel: tr!("keep-it"),
            destructive: true,
        });
        if answer == Some(Answer::Yes) {
            cx.send(Command::DeleteEarlier(place));
            self.rows.remove(place);
        }
        self.deleting = self.deleting.filter(|_| answer.is_none());
    }
}

fn row(world: &World, board: &Shelved) -> Row {
    let pgn = board.game();
    let game = pgn.as_ref().map(|pgn| pgn.game()).unwrap_or_default();
    let named = pgn.as_ref().filter(|pgn| pgn.tag("White").is_some_and(|name| name != "?"));
    let players = named.map(|pgn| words::versus(Color::ALL.map(|side| import::name(pgn, side))));
    let title = players.or_else(|| words::opening_family(&game)).unwrap_or_else(|| {
        match *game.start() == Position::default() {
            true => tr!("review-analysis"),
            false => tr!("analysis-set-up"),
        }
    });
    let detail =
        words::facts([words::date(board.day, world.today()), words::game_length(game.moves().len())]);
    Row { has_names: true, has_remarks: true, ..Row::new((icon::BOARD, theme::SHARD), title, detail) }
}
