//! One step of a lesson, on the board.

use chess_core::notation::uci;
use chess_core::rules::{Bitboard, Color, Move, Piece, Position, Role, Square, attacks};

use super::table::Task;
use crate::board::{Board, BoardEvent, Control, Man};
use crate::profile::Profile;
use crate::scene::{DecalShape, Rect};
use crate::screens::coach::easel::{BEAT, Easel};
use crate::screens::outfit;
use crate::sound::Sound;
use crate::ui::{Ui, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Trying,
    /// The last try was not what the step asks for.
    Strayed,
    /// The last try would have put the king where a pawn attacks him.
    Exposed,
    Done,
}

enum Kind {
    Hunt { board: Box<Board>, role: Role, at: Square, pawns: Bitboard },
    Move { easel: Box<Easel>, goal: fn(&Position, Move) -> bool },
}

pub struct Exercise {
    kind: Kind,
    pub standing: Standing,
}

impl Exercise {
    pub fn new(task: Task, role: Role) -> Exercise {
        let kind = match task {
            Task::Hunt { from, pawns } => {
                Kind::Hunt { board: Box::default(), role, at: from, pawns: pawns.iter().copied().collect() }
            }
            Task::Move { fen, opening, goal } => {
                let mut easel =
                    Easel::new(fen.parse().expect("a lesson's position is legal"), None).seated(Color::White);
                uci::read(&easel.position, opening).into_iter().for_each(|mv| easel.play(2.0 * BEAT, mv));
                Kind::Move { easel: Box::new(easel), goal }
            }
        };
        Exercise { kind, standing: Standing::Trying }
    }

    pub fn board(&self) -> &Board {
        match &self.kind {
            Kind::Hunt { board, .. } => board,
            Kind::Move { easel, .. } => &easel.chess.board,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &Profile, rect: Rect) {
        match &mut self.kind {
            Kind::Hunt { .. } => self.hunt(ui, profile, rect),
            Kind::Move { easel, goal } => {
                let mut view = easel.view(ui, profile, rect);
                let answer = easel.position.legal_moves().into_iter().find(|&mv| goal(&easel.position, mv));
                if let Some(mv) = answer.filter(|_| self.standing == Standing::Strayed && easel.is_still()) {
                    view.arrow(mv.from(), mv.to(), theme::BETTER_ARROW);
                }
                if self.standing == Standing::Done { easel.show(ui, view) } else { easel.ask(ui, view) }
            }
        }
    }

    /// Call it after the screen's other widgets, since it may open the promotion picker.
    pub fn take_answer(&mut self, ui: &mut Ui, profile: &Profile) {
        let Kind::Move { easel, goal } = &mut self.kind else { return };
        let Some(mv) = easel.answer(ui, profile) else { return };
        ui.busy();
        if goal(&easel.position, mv) {
            easel.play(0.0, mv);
            self.standing = Standing::Done;
        } else {
            easel.refuse(mv);
            self.standing = Standing::Strayed;
        }
    }

    fn hunt(&mut self, ui: &mut Ui, profile: &Profile, rect: Rect) {
        let Kind::Hunt { board, role, at, pawns } = &mut self.kind else { return };
        let hunter = outfit::worn(profile, *role, Color::White);
        let mut view = outfit::board_view(profile, rect);
        view.men.push(Man::new(*at, hunter));
        view.men.extend(
            pawns.into_iter().map(|square| Man::new(square, outfit::worn(profile, Role::Pawn, Color::Black))),
        );
        let steps = attacks::of(Piece { color: Color::White, role: *role }, *at, *pawns);
        let barred = if *role == Role::King { steps & attacked_by(*pawns) } else { Bitboard::EMPTY };
        if pawns.any() {
            let reach = steps & !barred;
            barred
                .into_iter()
                .for_each(|square| view.mark(square, DecalShape::Hatch, theme::DANGER.alpha(0.6)));
            for square in reach {
                view.mark(
                    square,
                    if pawns.contains(square) { DecalShape::Ring } else { DecalShape::Dot },
                    theme::BETTER_ARROW,
                );
            }
            view.control =
                Control::Hero { at: (*at).into(), destinations: reach.into_iter().map(Into::into).collect() };
        }
        match board.show(ui, view) {
            Some(BoardEvent::Move { to, .. }) => {
                *at = to.square().unwrap_or(*at);
                board.sound_landing(ui, hunter.set, pawns.contains(*at).then_some(Sound::Capture));
                *pawns &= !Bitboard::from(*at);
                self.standing = if pawns.any() { Standing::Trying } else { Standing::Done };
                ui.announce(format!("{role} to {at}. {} left.", pawns.len()));
            }
            Some(BoardEvent::Refused { to, .. }) => {
                ui.play(Sound::Refuse);
                let is_barred = to.square().is_some_and(|square| barred.contains(square));
                self.standing = if is_barred { Standing::Exposed } else { Standing::Strayed };
            }
            _ => {}
        }
    }
}

fn attacked_by(black_pawns: Bitboard) -> Bitboard {
    let pawn = Piece { color: Color::Black, role: Role::Pawn };
    black_pawns.into_iter().flat_map(|square| attacks::of(pawn, square, black_pawns)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::table::LESSONS;
    use super::{Bitboard, Task, attacked_by};

    #[test]
    fn no_hunt_starts_under_attack_or_asks_for_a_guarded_pawn() {
        for lesson in &LESSONS {
            for step in lesson.steps {
                let Task::Hunt { from, pawns } = step.task else { continue };
                let pawns: Bitboard = pawns.iter().copied().collect();
                assert!((attacked_by(pawns) & (pawns | Bitboard::from(from))).is_empty(), "{}", lesson.id);
            }
        }
    }
}
