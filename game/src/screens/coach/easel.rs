//! A board that plays out what follows an answer: the opponent's reply, or a wrong move being taken back.

use std::collections::VecDeque;

use chess_core::rules::{Color, Move, Position};

use crate::board::BoardView;
use crate::profile::Profile;
use crate::scene::Rect;
use crate::screens::chessboard::{ChessBoard, Wardrobe, legal_moves};
use crate::ui::{Moment, Ui};

/// How long a move stays in view before the next thing happens.
pub const BEAT: f32 = 0.55;

enum Change {
    Play(Move),
    Restore(Position, Option<Move>),
}

pub struct Easel {
    pub chess: ChessBoard,
    pub position: Position,
    pub last: Option<Move>,
    seat: Color,
    /// Each change with the seconds to wait before it.
    coming: VecDeque<(f32, Change)>,
    /// When the wait for the next change began.
    since: Option<Moment>,
}

impl Easel {
    /// The side to move sits nearest.
    pub fn new(position: Position, last: Option<Move>) -> Easel {
        Easel {
            chess: ChessBoard::default(),
            seat: position.turn(),
            position,
            last,
            coming: VecDeque::new(),
            since: None,
        }
    }

    pub fn seated(self, seat: Color) -> Easel {
        Easel { seat, ..self }
    }

    pub fn play(&mut self, delay: f32, mv: Move) {
        self.coming.push_back((delay, Change::Play(mv)));
    }

    pub fn restore(&mut self, delay: f32, position: Position, last: Option<Move>) {
        self.coming.push_back((delay, Change::Restore(position, last)));
    }

    /// Plays a move, leaves it in view, and takes it back.
    pub fn refuse(&mut self, mv: Move) {
        self.play(0.0, mv);
        self.restore(1.4 * BEAT, self.position.clone(), self.last);
    }

    pub fn is_still(&self) -> bool {
        self.coming.is_empty()
    }

    /// Makes the changes that are due, and returns the picture to decorate.
    pub fn view(&mut self, ui: &mut Ui, profile: &Profile, rect: Rect) -> BoardView {
        let wardrobe = Wardrobe { profile, rival: None };
        while let Some(&(delay, _)) = self.coming.front() {
            if ui.wait(*self.since.get_or_insert(ui.now()), delay) < 1.0 {
                break;
            }
            self.since = None;
            match self.coming.pop_front() {
                Some((_, Change::Play(mv))) => {
                    self.chess.sound(ui, wardrobe, &self.position, mv);
                    self.position.play(mv);
                    self.last = Some(mv);
                }
                Some((_, Change::Restore(position, last))) => (self.position, self.last) = (position, last),
                None => {}
            }
        }
        wardrobe.view(rect, &self.position, self.last, self.seat)
    }

    pub fn show(&mut self, ui: &mut Ui, view: BoardView) {
        self.chess.show(ui, view, &self.position);
    }

    /// Like [`Easel::show`], and lets the player move once the board is still.
    pub fn ask(&mut self, ui: &mut Ui, mut view: BoardView) {
        if self.is_still() {
            view.control = legal_moves(&self.position);
        }
        self.show(ui, view);
    }

    /// Call it after the screen's other widgets, since it may open the promotion picker.
    pub fn answer(&mut self, ui: &mut Ui, profile: &Profile) -> Option<Move> {
        self.chess.take_move(ui, profile, &self.position)
    }
}
