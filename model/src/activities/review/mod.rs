//! The review of a game, and trying other moves from any position in it.

mod subject;

use chess_core::review::Judgement;
use chess_core::rules::{Color, Move, Position};

use super::Activity;
use crate::coaching::{Study, amend, learning};
use crate::profile::Ticket;
use crate::rewards::{Deed, Payout};
use crate::{Refusal, Shared};
pub use subject::Subject;

/// Enough of the line after a fault to see what it costs.
const PUNISHMENT_PLIES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    GoTo(usize),
    /// Plays a move, which leaves the game unless it is the game's own.
    Try(Move),
    ShowAnswer,
    ShowBestLine,
    /// Lays out the best play after the move in view, to be stepped through.
    ShowPunishment,
    BackToGame,
    /// To the next key moment, and after the last one to the end of the review.
    GoOn,
    SetSide(Option<Color>),
    Delete,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With the position that the move was made in.
    Stepped(Position, Move),
    LineLaidOut,
    Finished(Payout),
    Deleted,
}

pub struct Review {
    pub subject: Subject,
    /// The moves being tried, if the player has left the game, and the ply to go back to.
    branch: Option<(Study, usize)>,
    pub ply: usize,
    /// The board is set back to before the player's error, and the better move is held back for them to find.
    pub is_veiled: bool,
    is_deleted: bool,
}

impl Review {
    pub(crate) fn of_game(shared: &mut Shared, ticket: Ticket) -> Option<Review> {
        learning::learn_from(shared, ticket);
        Some(Review {
            subject: Subject::load(shared, ticket)?,
            branch: None,
            ply: 0,
            is_veiled: false,
            is_deleted: false,
        })
    }

    /// The moves on the board: those being tried, or else the game.
    pub fn study(&self) -> &Study {
        self.branch.as_ref().map_or(&self.subject.study, |(study, _)| study)
    }

    /// The game, unless the player has left it to try moves.
    pub fn game_in_view(&self) -> Option<&Subject> {
        self.branch.is_none().then_some(&self.subject)
    }

    /// How many moves have been made on the board.
    pub fn shown_ply(&self) -> usize {
        self.ply - usize::from(self.is_veiled)
    }

    pub fn position(&self) -> &Position {
        self.study().game().position_after(self.shown_ply())
    }

    /// Of the move in view.
    pub fn judgement(&self) -> Option<Judgement> {
        self.study().judgement(self.ply.checked_sub(1)?)
    }

    /// The same, if there is a better move to find.
    pub fn error(&self) -> Option<Judgement> {
        self.judgement().filter(|judgement| judgement.better.is_some())
    }

    /// Whether the coach has yet to assess the game, or what is on the board.
    pub fn is_working(&self) -> bool {
        !self.subject.study.is_complete()
            || self.in_view().into_iter().any(|ply| self.study().assessment(ply).is_none())
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        match command {
            _ if self.is_deleted => return Err(Refusal::NotNow),
            Command::SetSide(side) if self.subject.record.is_imported() => {
                self.subject.set_side(shared, side)
            }
            Command::SetSide(_) => return Err(Refusal::NotNow),
            Command::Delete => {
                amend::delete(shared, self.subject.ticket, &self.subject.record);
                self.is_deleted = true;
                shared.emit(Event::Deleted);
            }
            Command::BackToGame => self.ply = self.branch.take().map_or(self.ply, |(_, home)| home),
            Command::GoOn => self.go_on(shared).ok_or(Refusal::NotNow)?,
            Command::GoTo(ply) => self.go_to(shared, ply),
            Command::ShowAnswer => self.is_veiled = false,
            Command::Try(mv) => self.try_move(shared, mv).ok_or(Refusal::NotNow)?,
            Command::ShowBestLine => {
                self.error().ok_or(Refusal::NotNow)?;
                let before = self.ply - 1;
                self.leave_game(before, &self.study().better_line(before));
                self.go_to(shared, before + 1);
            }
            Command::ShowPunishment => {
                let line = self.study().best_line(self.ply);
                self.leave_game(self.ply, &line[..line.len().min(PUNISHMENT_PLIES)]);
                shared.emit(Event::LineLaidOut);
            }
        }
        Ok(())
    }

    fn in_view(&self) -> [usize; 2] {
        [self.ply, self.ply.saturating_sub(1)]
    }

    fn go_to(&mut self, shared: &mut Shared, ply: usize) {
        let ply = ply.min(self.study().plies());
        if let Some(mv) = self.study().last_move(ply).filter(|_| ply == self.ply + 1) {
            shared.emit(Event::Stepped(self.study().game().position_after(self.ply).clone(), mv));
        }
        (self.ply, self.is_veiled) = (ply, false);
        if self.branch.is_none() {
            self.subject.visit(ply);
        }
    }

    fn try_move(&mut self, shared: &mut Shared, mv: Move) -> Option<()> {
        (!self.is_veiled && self.position().legal_moves().contains(&mv)).then(|| {
            if self.study().last_move(self.ply + 1) != Some(mv) {
                self.leave_game(self.ply, &[mv]);
            }
            self.go_to(shared, self.ply + 1);
        })
    }

    /// Follows `line` from `ply` instead of the moves on the board.
    fn leave_game(&mut self, ply: usize, line: &[Move]) {
        let home = self.branch.as_ref().map_or(self.ply, |&(_, home)| home);
        self.branch = Some((self.study().branch(ply, line), home));
        (self.ply, self.is_veiled) = (ply, false);
    }

    fn go_on(&mut self, shared: &mut Shared) -> Option<()> {
        let subject = self.game_in_view()?;
        if let Some(index) = subject.next_moment(self.ply).map(|moment| moment.index) {
            let is_players = subject.player() == Some(subject.study.game().position_after(index).turn());
            self.go_to(shared, index + 1);
            self.is_veiled = is_players && self.error().is_some();
            return Some(());
        }
        subject.study.is_complete().then(|| {
            let payout = shared.pay(subject.ticket, &Deed::Review);
            let today = shared.today();
            shared.profile.journey.log(today).reviews += 1;
            shared.emit(Event::Finished(payout));
        })
    }
}

impl Activity for Review {
    fn work(&mut self, shared: &mut Shared) {
        let in_view = self.in_view();
        if let Some((study, _)) = &mut self.branch {
            study.work(&mut shared.jobs, in_view);
        }
        if !self.subject.study.is_complete() && !self.is_deleted {
            self.subject.work(shared, in_view);
        }
    }
}
