//! A run in progress: what is saved of it, and what its boards pay.

use chess_core::rogue::{Command, Event, Offer, Phase, Refusal, Run, Side};
use nanoserde::{DeJson, SerJson};

use crate::app::Context;
use crate::profile::Ticket;
use crate::rewards::{self, Deed, Payout};

const ACTIVITY: &str = "rogue";

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Saved {
    run: String,
    board_ticket: Ticket,
    win_ticket: Ticket,
}

pub struct Session {
    pub run: Run,
    board_ticket: Ticket,
    win_ticket: Ticket,
}

/// What came of a command.
pub struct Outcome {
    pub events: Vec<Event>,
    /// If it cleared the board.
    pub payout: Option<Payout>,
}

impl Session {
    pub fn begin(cx: &mut Context, rank: u8) -> Session {
        let (board_ticket, win_ticket) = (cx.profile.take_ticket(), cx.profile.take_ticket());
        let session = Session { run: Run::new(cx.seed(win_ticket.0), rank), board_ticket, win_ticket };
        session.save(cx);
        session
    }

    pub fn resume(cx: &Context) -> Option<Session> {
        let Saved { run, board_ticket, win_ticket } = cx.saves.activity(ACTIVITY)?;
        Some(Session { run: run.parse().ok()?, board_ticket, win_ticket })
            .filter(|session| !session.is_over())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.run.phase(), Phase::Promoted | Phase::Fallen)
    }

    pub fn enter(&mut self, cx: &mut Context, offer: &Offer, side: Side) {
        if self.run.enter(offer, side).is_ok() {
            self.save(cx);
        }
    }

    pub fn play(&mut self, cx: &mut Context, command: Command) -> Result<Outcome, Refusal> {
        let unhurt = self.run.battle().is_some_and(|battle| battle.strikes() == 0);
        let events = self.run.play(command)?;
        let deed = Deed::RogueBoard { met_par: events.contains(&Event::ParMet), unhurt };
        let payout = events.contains(&Event::Cleared).then(|| self.pay(cx, &deed));
        if self.is_over() {
            self.end(cx)
        } else {
            self.save(cx)
        }
        Ok(Outcome { events, payout })
    }

    /// Closes the run where it stands.
    pub fn end(&self, cx: &mut Context) {
        cx.saves.clear_activity(ACTIVITY);
        cx.profile.rogue.runs = cx.profile.rogue.runs.saturating_add(1);
    }

    fn pay(&mut self, cx: &mut Context, deed: &Deed) -> Payout {
        let (today, profile) = (cx.today(), &mut cx.profile);
        let mut payout = rewards::pay(profile, self.board_ticket, deed, today);
        profile.rogue.most_boards = profile.rogue.most_boards.max(self.run.cleared().into());
        if self.run.phase() == Phase::Promoted {
            let win = rewards::pay(profile, self.win_ticket, &Deed::RogueWin, today);
            payout.lines.extend(win.lines);
            payout.choices.extend(win.choices);
            profile.rogue.wins = profile.rogue.wins.saturating_add(1);
            profile.rogue.best_rank = profile.rogue.best_rank.max(self.run.rank().into());
        } else {
            self.board_ticket = profile.take_ticket();
        }
        payout
    }

    fn save(&self, cx: &mut Context) {
        let saved =
            Saved { run: self.run.to_string(), board_ticket: self.board_ticket, win_ticket: self.win_ticket };
        cx.saves.put_activity(ACTIVITY, &saved);
    }
}
