//! A board that plays out what follows an answer: the opponent's reply, or a wrong move being taken back.

use std::collections::VecDeque;

use chess_core::exercise::{self, Exercise};
use chess_core::rules::{Color, Move, Position};
use model::profile::Profile;

use crate::board::BoardView;
use crate::parts::{ChessBoard, Wardrobe, legal_moves};
use crate::scene::Rect;
use crate::ui::{Moment, Ui};

/// How long a move stays in view before the next thing happens.
pub const BEAT: f32 = 0.55;

enum Change {
    Play(Move),
    Restore(Position, Option<Move>),
}

pub struct Playback {
    pub chess: ChessBoard,
    pub position: Position,
    pub last: Option<Move>,
    seat: Color,
    /// How the board stood before the last try.
    before_try: Option<Change>,
    /// Each change with the seconds to wait before it.
    coming: VecDeque<(f32, Change)>,
    /// When the wait for the next change began.
    since: Option<Moment>,
}

impl Playback {
    /// The side to move sits nearest.
    pub fn at(position: Position, last: Option<Move>) -> Playback {
        let (chess, coming) = Default::default();
        Playback { chess, seat: position.turn(), position, last, before_try: None, coming, since: None }
    }

    /// It begins with the opponent's move, if the exercise has one.
    pub fn of(exercise: &Exercise, seat: Option<Color>) -> Playback {
        let mut playback = match (exercise.opening(), exercise.board()) {
            (Some((position, _)), _) | (None, exercise::Board::Chess(position)) => {
                Playback::at(position.clone(), None)
            }
            (None, exercise::Board::Lone(_)) => Playback::at(Position::default(), None),
        };
        exercise.opening().into_iter().for_each(|&(_, mv)| playback.play(2.0 * BEAT, mv));
        Playback { seat: seat.unwrap_or(playback.seat), ..playback }
    }

    pub fn play(&mut self, delay: f32, mv: Move) {
        self.coming.push_back((delay, Change::Play(mv)));
    }

    pub fn try_move(&mut self, mv: Move) {
        self.before_try = Some(Change::Restore(self.position.clone(), self.last));
        self.play(0.0, mv);
    }

    /// Leaves the last try in view, with the reply that punishes it if there is one, and takes it back.
    pub fn take_back_try(&mut self, reply: Option<Move>) {
        reply.into_iter().for_each(|reply| self.play(BEAT, reply));
        let delay = BEAT * if reply.is_some() { 2.0 } else { 1.4 };
        self.coming.extend(self.before_try.take().map(|change| (delay, change)));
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

    /// While it `is_asking`, the player may move once the board is still.
    pub fn show(&mut self, ui: &mut Ui, mut view: BoardView, is_asking: bool) {
        if is_asking && self.is_still() {
            view.control = legal_moves(&self.position);
        }
        self.chess.show(ui, view, &self.position);
    }
}
