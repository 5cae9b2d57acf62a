//! Setting up a position: pieces go on from a tray, and are dragged about or off.

use assets::{coach, tr};
use chess_core::rules::{Color, Piece, Role, Setup, Square, Wing};
use glam::Vec2;
use model::activities::analysis::{Command, Edit};

use crate::board::{Board, BoardEvent, BoardView, Control, Man};
use crate::context::Context;
use crate::parts::{Badge, BoardPage, Needs, Note, Wardrobe, chrome, outfit};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Gesture, Text, Ui, Widget, icon, theme};

const TRAY: f32 = 2.0 * 44.0 + 4.0;
const NEEDS: Needs = Needs { above: [0.0; 2], below: [TRAY + 44.0 + 56.0, TRAY + 44.0 + 72.0] };

#[derive(Default)]
pub struct Editor {
    /// What a tap on a square puts there.
    chosen: Option<Piece>,
    /// Where the finger is, while it carries that piece out of the tray.
    carried: Option<Vec2>,
    is_choosing_castling: bool,
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, board: &mut Board, draft: &Setup, seat: Color) {
        let (mut page, fault) = (BoardPage::of(ui, NEEDS), draft.validate().err().map(coach::impossible));
        header(ui, cx, page.header);
        let wardrobe = Wardrobe { profile: &cx.profile, rival: None };
        let mut view =
            BoardView { seat, control: Control::Free, ..outfit::board_view(&cx.profile, page.board) };
        view.men.extend(
            Square::ALL
                .into_iter()
                .filter_map(|square| Some(Man::new(square, wardrobe.model(draft.piece_at(square)?)))),
        );
        Note::titled(Badge::Waiting, theme::DANGER, "").tells(fault.as_slice()).point_out(&mut view);
        if let Some(edit) = board.show(ui, view).and_then(|event| self.edit(draft, event)) {
            cx.send(Command::Edit(edit));
        }

        self.tray(ui, cx, board, page.cut(TRAY));
        let turns = Color::ALL.map(|side| tr!("review-to-move", side = side));
        if let Some(index) = ui.tabs(page.cut(44.0), "turn", &turns, draft.turn().index()) {
            cx.send(Command::Edit(Edit::SetTurn(Color::ALL[index])));
        }
        let (words, color) = match &fault {
            Some(fault) => (fault.text.clone(), theme::DANGER.mix(theme::TEXT, 0.4)),
            None => (tr!("editor-how"), theme::QUIET),
        };
        let advice = Rect { h: page.below.h.min(96.0), ..page.below };
        ui.fitted("advice", advice, &[Text::BODY, Text::CAPTION], |ui, column, style| {
            ui.flow(column, &words, style.centred().color(color))
        });

        self.tools(ui, cx, page.tools, fault.is_none());
        if let Some((piece, at)) = self.chosen.zip(self.carried) {
            ui.symbol(at, 56.0, (wardrobe.model(piece).set, piece.role, piece.color), 0.9);
        }
        self.is_choosing_castling = self.is_choosing_castling && !choose_castling(ui, cx, draft);
    }

    /// A tap takes off the chosen piece where it stands already.
    fn edit(&self, draft: &Setup, event: BoardEvent) -> Option<Edit> {
        match event {
            BoardEvent::Move { from, to } => Some(Edit::Shift(from.square()?, to.square()?)),
            BoardEvent::Removed(cell) => Some(Edit::Put(cell.square()?, None)),
            BoardEvent::Tapped(cell) => {
                let (square, chosen) = (cell.square()?, self.chosen?);
                Some(Edit::Put(square, (draft.piece_at(square) != Some(chosen)).then_some(chosen)))
            }
            BoardEvent::Refused { .. } | BoardEvent::Selected(_) => None,
        }
    }

    fn tray(&mut self, ui: &mut Ui, cx: &Context, board: &Board, rect: Rect) {
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece { color, role }));
        for (slot, piece) in rect.grid(Role::ALL.len(), 2, 4.0).zip(pieces) {
            let id = format!("{}-{}", piece.color.to_string().to_lowercase(), piece.role);
            let name = tr!("editor-piece", side = piece.color, piece = piece.role);
            match ui.scrubber(Widget::new(&id, name, slot)) {
                Some(Gesture::Press(_)) => self.chosen = Some(piece),
                Some(Gesture::Drag(at)) => self.carried = (!slot.contains(at)).then_some(at),
                Some(Gesture::Release(at)) if self.carried.take().is_some() => {
                    let square = board.cell_at(at).and_then(|cell| cell.square());
                    square
                        .into_iter()
                        .for_each(|square| cx.send(Command::Edit(Edit::Put(square, Some(piece)))));
                }
                Some(Gesture::Release(_)) => ui.ignore_second_tap(),
                Some(_) => self.carried = None,
                None if ui.shows_focus(&id) => self.chosen = Some(piece),
                None => {}
            }
            ui.fill(slot, theme::CONTROL_RADIUS, theme::QUIET.mix(theme::RAISED, 0.55));
            if self.chosen == Some(piece) {
                ui.outline(slot, theme::CONTROL_RADIUS, 2.5, theme::GOLD);
            }
            ui.symbol(
                slot.centre(),
                38.0,
                (outfit::worn(&cx.profile, piece.role, piece.color).set, piece.role, piece.color),
                1.0,
            );
        }
    }

    fn tools(&mut self, ui: &mut Ui, cx: &Context, row: Rect, is_possible: bool) {
        let buttons = [
            Button::tool("clear", tr!("editor-clear"), icon::BIN),
            Button::tool("reset", tr!("editor-reset"), icon::REPLAY),
            Button::tool("castling", tr!("editor-castling"), icon::SHIELD),
            Button::new("done", tr!("done")).primary().enabled(is_possible),
        ];
        match ui.toolbar(row, buttons) {
            [true, ..] => cx.send(Command::Edit(Edit::Clear)),
            [_, true, ..] => cx.send(Command::Edit(Edit::Reset)),
            [.., true, _] => self.is_choosing_castling = true,
            [.., true] => cx.send(Command::AcceptEdit),
            _ => {}
        }
    }
}

fn header(ui: &mut Ui, cx: &Context, mut row: Rect) {
    chrome::view_switch(ui, cx, &mut row);
    let slot = Rect::around(row.cut_left(34.0).at(0.32, 0.5), 44.0, 44.0);
    if ui.button(slot, Button::icon_only("cancel", tr!("close"), icon::CLOSE).quiet().back()) {
        cx.send(Command::CancelEdit);
    }
    ui.text(row, tr!("editor-title"), Text::HEADING);
}

/// Returns true when it closes.
fn choose_castling(ui: &mut Ui, cx: &Context, draft: &Setup) -> bool {
    let body = |ui: &mut Ui, column: &mut Rect| {
        let rights = Color::ALL.into_iter().flat_map(|side| Wing::ALL.map(|wing| (side, wing))).enumerate();
        for (number, (side, wing)) in rights.filter(|(_, (side, wing))| draft.could_castle(*side, *wing)) {
            let label = match wing {
                Wing::King => tr!("editor-castle-short", side = side),
                Wing::Queen => tr!("editor-castle-long", side = side),
            };
            let mut is_allowed = draft.may_castle(side, wing);
            if ui.switch(column, &format!("castle-{number}"), [label, String::new()], &mut is_allowed) {
                cx.send(Command::Edit(Edit::SetCastling(side, wing, is_allowed)));
            }
        }
        ui.flow(column, tr!("editor-castling-needs"), Text::CAPTION.quiet());
    };
    ui.sheet(Dialog::titled(tr!("editor-castling"), 340.0), body, |_, _| {})
}
