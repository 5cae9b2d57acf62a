//! A run of Rogue Pawn.

use assets::journey::{Chapter, ShortGame};
use chess_core::rogue::{self, Boon, Offer, Phase, Run, Side};
use nanoserde::{DeJson, SerJson};

use super::Activity;
use crate::Kind;
use crate::jobs::{Prefetch, RogueDeal};
use crate::journey::Stop;
use crate::profile::Ticket;
use crate::rewards::{Deed, Payout};
use crate::{Refusal, Shared};

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Enter(Side),
    Play(rogue::Command),
    GiveUp,
}

#[derive(Clone, Debug)]
pub enum Event {
    Played(rogue::Command, Vec<rogue::Event>),
    /// With the board's prize, which the last board lacks.
    Cleared(Option<Boon>, Payout),
    Fell,
    GaveUp,
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Saved {
    run: String,
    board_ticket: Ticket,
    win_ticket: Ticket,
}

pub struct Rogue {
    pub run: Run,
    /// The courtyard's two boards, once they are dealt.
    pub offers: Option<[Offer; 2]>,
    /// It is this chapter's one board, which is too short to be saved and sets no record.
    pub stop: Option<&'static Chapter>,
    board_ticket: Ticket,
    win_ticket: Ticket,
    has_given_up: bool,
    dealer: Prefetch<RogueDeal>,
}

impl Rogue {
    /// The unfinished run.
    pub fn resume(shared: &Shared) -> Option<Rogue> {
        let Saved { run, board_ticket, win_ticket } = shared.saves.activity(Kind::Rogue.name())?;
        Some(Rogue::new(run.parse().ok()?, board_ticket, win_ticket)).filter(|rogue| !rogue.is_over())
    }

    /// `None` if that rank is not open.
    pub(crate) fn begin(shared: &mut Shared, rank: u8) -> Option<Rogue> {
        (1..=shared.profile.rogue.highest_open()).contains(&rank).then(|| {
            let (board_ticket, win_ticket) = (shared.profile.take_ticket(), shared.profile.take_ticket());
            let rogue = Rogue::new(Run::new(shared.seed(win_ticket), rank), board_ticket, win_ticket);
            rogue.save(shared);
            rogue
        })
    }

    pub(crate) fn at_stop(shared: &mut Shared, chapter: &'static Chapter) -> Option<Rogue> {
        let (ShortGame::Rogue(offer), mut run) = (chapter.game, Run::new(0, 1)) else { return None };
        run.enter(&offer.parse().ok()?, Side::Left).ok()?;
        Some(Rogue {
            stop: Some(chapter),
            ..Rogue::new(run, shared.profile.take_ticket(), Ticket::default())
        })
    }

    fn new(run: Run, board_ticket: Ticket, win_ticket: Ticket) -> Rogue {
        Rogue {
            run,
            offers: None,
            stop: None,
            board_ticket,
            win_ticket,
            has_given_up: false,
            dealer: Prefetch::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.has_given_up
            || self.stop.is_some() && self.run.cleared() > 0
            || matches!(self.run.phase(), Phase::Promoted | Phase::Fallen)
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        match (command, &self.offers) {
            _ if self.is_over() => return Err(Refusal::NotNow),
            (Command::Enter(_), None) => return Err(Refusal::NotNow),
            (Command::Enter(side), Some(offers)) => {
                self.run.enter(&offers[side as usize], side).map_err(Refusal::Rogue)?;
                self.offers = None;
            }
            (Command::Play(command), _) => self.play(shared, command)?,
            (Command::GiveUp, _) => {
                self.has_given_up = true;
                shared.emit(Event::GaveUp);
            }
        }
        match (self.stop, self.is_over()) {
            (None, true) => self.record_end(shared),
            (None, false) => self.save(shared),
            (Some(chapter), true) if self.run.cleared() == 0 => {
                let today = shared.today();
                Stop::Game(chapter).finish(&mut shared.profile, 0, today);
            }
            (Some(_), _) => {}
        }
        Ok(())
    }

    fn play(&mut self, shared: &mut Shared, command: rogue::Command) -> Result<(), Refusal> {
        let unhurt = self.run.battle().is_some_and(|battle| battle.strikes() == 0);
        let prize = self.run.entered().and_then(|(_, side)| self.run.prize(side));
        let events = self.run.play(command).map_err(Refusal::Rogue)?;
        shared.emit(Event::Played(command, events.clone()));
        if events.contains(&rogue::Event::Cleared) {
            let met_par = events.contains(&rogue::Event::ParMet);
            let (deed, stars) =
                (Deed::RogueBoard { met_par, unhurt }, 1 + u8::from(unhurt) + u8::from(met_par));
            let payout = match self.stop {
                Some(chapter) => Stop::Game(chapter).settle(shared, self.board_ticket, &deed, stars),
                None => self.pay(shared, &deed),
            };
            shared.emit(Event::Cleared(prize, payout));
        } else if events.contains(&rogue::Event::Fell) {
            shared.emit(Event::Fell);
        }
        Ok(())
    }

    fn pay(&mut self, shared: &mut Shared, deed: &Deed) -> Payout {
        let mut payout = shared.pay(self.board_ticket, deed);
        let records = &mut shared.profile.rogue;
        records.most_boards = records.most_boards.max(self.run.cleared().into());
        if self.run.phase() == Phase::Promoted {
            records.wins = records.wins.saturating_add(1);
            records.best_rank = records.best_rank.max(self.run.rank().into());
            let win = shared.pay(self.win_ticket, &Deed::RogueWin);
            payout.lines.extend(win.lines);
            payout.milestones.extend(win.milestones);
        } else {
            self.board_ticket = shared.profile.take_ticket();
        }
        payout
    }

    fn record_end(&self, shared: &mut Shared) {
        shared.saves.clear_activity(Kind::Rogue.name());
        shared.profile.rogue.runs = shared.profile.rogue.runs.saturating_add(1);
    }

    fn save(&self, shared: &mut Shared) {
        let saved =
            Saved { run: self.run.to_string(), board_ticket: self.board_ticket, win_ticket: self.win_ticket };
        shared.saves.put_activity(Kind::Rogue.name(), &saved);
    }
}

impl Activity for Rogue {
    /// A courtyard's boards are dealt while the board before is played.
    fn work(&mut self, shared: &mut Shared) {
        let is_on_board = self.run.battle().is_some();
        let deal = RogueDeal {
            seed: self.run.seed(),
            rank: self.run.rank(),
            depth: self.run.depth() + u8::from(is_on_board),
        };
        if self.is_over() || self.stop.is_some() || self.offers.is_some() || deal.depth > Run::BOARDS {
            return;
        }
        self.dealer.prepare(&mut shared.jobs, deal);
        if !is_on_board && let Some([left, right]) = self.dealer.take(&mut shared.jobs, deal).as_deref() {
            self.offers = left.parse().ok().zip(right.parse().ok()).map(Into::into);
        }
    }
}
