//! A board that plays out what follows an answer: the opponent's reply, or a wrong move being taken back.

use std::collections::VecDeque;

use assets::sound::Sound;
use chess_core::exercise::{self, Bare, Exercise};
use chess_core::rules::{Color, Move, Piece, Position, Role, Square};
use model::profile::Profile;

use crate::board::{BoardView, Man};
use crate::parts::{ChessBoard, Wardrobe, outfit};
use crate::scene::Rect;
use crate::ui::{Moment, Ui};

/// How long a move stays in view before the next thing happens.
pub const BEAT: f32 = 0.55;

enum Change {
    Play(Move),
    Restore(Position, Option<Move>),
    Show(Bare),
}

pub struct Playback {
    pub chess: ChessBoard,
    pub position: Position,
    pub last: Option<Move>,
    /// It is shown in place of `position`.
    pub bare: Option<Bare>,
    pub seat: Color,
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
        Playback {
            chess,
            seat: position.turn(),
            position,
            last,
            bare: None,
            before_try: None,
            coming,
            since: None,
        }
    }

    /// It begins with the opponent's move, if the exercise has one.
    pub fn of(exercise: &Exercise) -> Playback {
        let mut playback = match (exercise.opening(), exercise.board()) {
            (Some((position, _)), _) | (None, exercise::Board::Chess(position)) => {
                Playback::at(position.clone(), None)
            }
            (None, exercise::Board::Bare(bare)) => {
                Playback { bare: Some(*bare), ..Playback::at(Position::default(), None) }
            }
        };
        exercise.opening().into_iter().for_each(|&(_, mv)| playback.play(1.4 * BEAT, mv));
        Playback { seat: exercise.side(), ..playback }
    }

    pub fn play(&mut self, delay: f32, mv: Move) {
        self.coming.push_back((delay, Change::Play(mv)));
    }

    pub fn show_in_turn(&mut self, boards: &[Bare]) {
        let delays = [0.0, BEAT, 2.0 * BEAT].into_iter().chain(std::iter::repeat(BEAT));
        self.coming.extend(delays.zip(boards.iter().copied().map(Change::Show)));
    }

    pub fn try_move(&mut self, mv: Move) {
        self.before_try = Some(Change::Restore(self.position.clone(), self.last));
        self.play(0.0, mv);
    }

    /// Leaves the last try in view, with the reply that punishes it if there is one, and takes it back.
    pub fn take_back_try(&mut self, reply: Option<Move>) {
        reply.into_iter().for_each(|reply| self.play(BEAT, reply));
        let delay = BEAT * if reply.is_some() { 2.6 } else { 1.6 };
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
                Some((_, Change::Show(bare))) => {
                    let takes = self
                        .bare
                        .replace(bare)
                        .is_some_and(|before| men(&before).count() > men(&bare).count());
                    self.chess.board.sound_landing(
                        ui,
                        profile.worn(Role::Pawn).set,
                        takes.then_some(Sound::Capture),
                    );
                }
                None => {}
            }
        }
        let Some(bare) = &self.bare else { return wardrobe.view(rect, &self.position, self.last, self.seat) };
        let mut view = outfit::board_view(profile, rect);
        view.men.extend(men(bare).map(|(square, piece)| Man::new(square, wardrobe.model(piece))));
        view
    }
}

fn men(bare: &Bare) -> impl Iterator<Item = (Square, Piece)> {
    Square::ALL.into_iter().filter_map(|square| Some((square, bare.piece_at(square)?)))
}
