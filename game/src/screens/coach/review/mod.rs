//! The review of a game, and free analysis from any position in it.

mod actions;
mod amending;
mod commentary;
mod finish;
mod graph;
mod menu;
mod scoreboard;
mod subject;

use chess_core::review::Label;
use chess_core::rules::{Color, Game, Move, Position};

use super::desk::Desk;
use super::history::History;
use super::note::{self, Badge, Note, Voice};
use super::study::Study;
use super::{learning, wording};
use crate::app::{Context, Screen};
use crate::board::Board;
use crate::profile::Ticket;
use crate::scene::Rect;
use crate::screens::chessboard::{ChessBoard, Wardrobe, legal_moves};
use crate::screens::chrome;
use crate::screens::move_list::{MoveList, Shown};
use crate::ui::{Button, Ui, icon};
use finish::Finish;
use subject::Subject;

const STRIP: f32 = 44.0;
/// A graph with its heading and scale.
const GRAPH: f32 = 112.0;

enum Overlay {
    Menu,
    Side,
    Deleting,
    Finish(Finish),
}

pub struct Review {
    /// `None` on an analysis board that belongs to no game.
    subject: Option<Subject>,
    /// The moves being tried, if the player has left the game, and the ply to go back to.
    branch: Option<(Study, usize)>,
    ply: usize,
    /// The board is set back to before the player's error, and the better move is held back for them to find.
    is_veiled: bool,
    seat: Color,
    chess: ChessBoard,
    moves: MoveList,
    voice: Voice,
    overlay: Option<Overlay>,
}

/// Opens the review of a recorded game over the current screen, or the list of games if it has been deleted.
pub fn open_review(cx: &mut Context, ticket: Ticket) {
    learning::learn_from(cx, ticket);
    match Subject::load(cx, ticket) {
        Some(subject) => cx.open(Review::new(subject.player().unwrap_or(Color::White), Some(subject), None)),
        None => cx.open(History::default()),
    }
}

/// Opens a board for trying moves from the start of `game`, with `line` ready to step through.
pub fn open_analysis(cx: &mut Context, game: Game, line: &[Move]) {
    let seat = game.start().turn();
    cx.open(Review::new(seat, None, Some((Study::new(game, &[]).branch(0, line), 0))));
}

impl Screen for Review {
    fn name(&self) -> &'static str {
        "review"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.work(ui, cx);
        let mut desk = Desk::of(ui, STRIP + 52.0);
        self.header(ui, cx, desk.header);
        self.show_board(ui, cx, desk.board);
        let note = self.note();
        if let Some(ply) = self.sidebar(ui, &mut desk, &note) {
            self.go_to(ui, cx, ply);
        }
        self.actions(ui, cx, &mut desk);
        let position = self.position().clone();
        match self.chess.take_move(ui, &cx.profile, &position) {
            Some(mv) if self.is_veiled => self.retry(cx, Some(mv)),
            Some(mv) => self.try_move(ui, cx, mv),
            None => {}
        }
        let is_closed = match &mut self.overlay {
            Some(Overlay::Finish(finish)) => finish.show(ui, cx),
            Some(Overlay::Menu) => self.menu(ui, cx),
            Some(Overlay::Side) => self.choose_side(ui, cx),
            Some(Overlay::Deleting) => self.confirm_deleting(ui, cx),
            None => false,
        };
        self.overlay.take_if(|_| is_closed);
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.chess.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let fen = self.position().to_string();
        vec![("fen", fen), ("ply", self.ply.to_string()), ("note", self.voice.said.clone())]
    }
}

impl Review {
    fn new(seat: Color, subject: Option<Subject>, branch: Option<(Study, usize)>) -> Review {
        let (chess, moves, voice) = Default::default();
        Review { subject, branch, ply: 0, is_veiled: false, seat, chess, moves, voice, overlay: None }
    }

    /// The moves on the board: the branch if there is one, or else the game.
    fn study(&self) -> &Study {
        let branch = self.branch.as_ref().map(|(study, _)| study);
        branch.or(self.subject.as_ref().map(|subject| &subject.study)).expect("a review has one or the other")
    }

    /// How many moves have been made on the board.
    fn shown_ply(&self) -> usize {
        self.ply - usize::from(self.is_veiled)
    }

    fn position(&self) -> &Position {
        self.study().game().position_after(self.shown_ply())
    }

    fn work(&mut self, ui: &mut Ui, cx: &mut Context) {
        let in_view = [self.ply, self.ply.saturating_sub(1)];
        if let Some((study, _)) = &mut self.branch {
            study.work(&mut cx.jobs, in_view);
            if in_view.iter().any(|&ply| study.assessment(ply).is_none()) {
                ui.busy();
            }
        }
        if let Some(subject) = self.subject.as_mut().filter(|subject| !subject.study.is_complete()) {
            subject.work(cx, in_view);
            ui.busy();
        }
    }

    fn go_to(&mut self, ui: &mut Ui, cx: &Context, ply: usize) {
        if let Some(mv) = self.study().last_move(ply).filter(|_| ply == self.ply + 1) {
            let position = self.study().game().position_after(self.ply).clone();
            self.chess.sound(ui, Wardrobe { profile: &cx.profile, rival: None }, &position, mv);
        }
        (self.ply, self.is_veiled) = (ply, false);
        if let (Some(subject), None) = (&mut self.subject, &self.branch) {
            subject.visit(ply);
        }
    }

    fn try_move(&mut self, ui: &mut Ui, cx: &Context, mv: Move) {
        if self.study().last_move(self.ply + 1) != Some(mv) {
            self.leave_game(self.ply, &[mv]);
        }
        self.go_to(ui, cx, self.ply + 1);
        ui.busy();
    }

    /// Follows `line` from `ply` instead of the moves on the board.
    fn leave_game(&mut self, ply: usize, line: &[Move]) {
        let home = self.branch.as_ref().map_or(self.ply, |&(_, home)| home);
        self.branch = Some((self.study().branch(ply, line), home));
        (self.ply, self.is_veiled) = (ply, false);
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        let (title, subtitle) = match (&self.subject, &self.branch) {
            (Some(subject), None) => ("Review", subject.subtitle(self.ply)),
            _ => ("Analysis", "Move either side".to_owned()),
        };
        if chrome::subtitled_bar(ui, row.cut_left(row.w - 132.0), title, &subtitle) {
            cx.back();
        }
        if chrome::tool(ui, &mut row, Button::icon_only("share", "Export", icon::EXPORT).letter('e')) {
            self.overlay = Some(Overlay::Menu);
        }
        chrome::view_switch(ui, cx, &mut row);
        if chrome::tool(ui, &mut row, Button::icon_only("flip", "Flip the board", icon::FLIP).letter('f')) {
            self.seat = !self.seat;
        }
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Context, rect: Rect) {
        let (study, wardrobe) = (self.study(), Wardrobe { profile: &cx.profile, rival: None });
        let (position, last) = (self.position().clone(), study.last_move(self.ply));
        let mut view = wardrobe.view(rect, &position, study.last_move(self.shown_ply()), self.seat);
        view.control = legal_moves(&position);
        for (mv, color) in self.arrows() {
            view.arrow(mv.from(), mv.to(), color);
        }
        let label = self.judgement().map_or(Label::Good, |judgement| judgement.label);
        let marked = last.zip(wording::mark(label));
        if let Some((mv, (_, color))) = marked.filter(|_| self.is_veiled) {
            view.arrow(mv.from(), mv.to(), color.alpha(0.55));
        }
        self.chess.show(ui, view, &position);
        if let Some((mv, (sign, color))) = marked {
            let source =
                self.arrows().find(|(arrow, _)| arrow.to() == mv.to()).map(|(arrow, _)| arrow.from());
            note::badge_square(ui, &self.chess.board, mv.to(), source, (Badge::Sign(sign), color));
        }
    }

    /// The note, the graph, the two sides' figures and the moves, as far as there is room. Returns a ply to go to.
    fn sidebar(&mut self, ui: &mut Ui, desk: &mut Desk, note: &Note) -> Option<usize> {
        let game_in_view = self.subject.as_ref().filter(|_| self.branch.is_none());
        let above_moves = match game_in_view {
            Some(_) => desk.note_height + GRAPH + scoreboard::HEIGHT + 3.0 * desk.gap,
            None => desk.note_height + graph::BALANCE + 2.0 * desk.gap,
        };
        let list = desk.spare.h - above_moves;
        let moves = desk.spare.cut_bottom(if list < 2.0 * STRIP { STRIP } else { list });
        desk.spare.cut_bottom(desk.gap);
        let mut scrubbed = None;
        if let Some(subject) = game_in_view {
            // Past the overview a note keeps one height, so that stepping through the moves shifts nothing.
            let fitted = if self.ply == 0 { note.height(desk.spare.w) } else { f32::MAX };
            self.voice.show(ui, desk.cut(desk.note_height.min(fitted)), note);
            if desk.spare.h >= scoreboard::HEIGHT + desk.gap + graph::LEAST_HEADED {
                scoreboard::show(ui, desk.cut(scoreboard::HEIGHT), subject);
            }
            scrubbed = graph::show(ui, desk.spare, subject, self.ply, self.seat);
        } else {
            let eval = self.study().assessment(self.ply).map(|assessment| assessment.eval());
            graph::balance(ui, desk.spare.cut_bottom(graph::BALANCE), eval);
            desk.spare.cut_bottom(desk.gap);
            self.voice.show(ui, desk.spare, note);
        }
        let branch = self.branch.as_ref().map(|(study, _)| study);
        let game = branch.or(game_in_view.map(|subject| &subject.study))?.game();
        let marks = game_in_view.map_or(&[][..], |subject| &subject.marks);
        self.moves.show(ui, moves, Shown { game, ply: self.ply, marks }).or(scrubbed)
    }

    fn note(&self) -> Note {
        match (&self.subject, &self.branch) {
            (Some(subject), None) if self.ply == 0 => commentary::overview(subject),
            _ => self.comment(),
        }
    }
}
