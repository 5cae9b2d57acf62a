//! The work that a match sends off the frame: the bot's moves and the coach's notes.

use chess_core::notation::uci;
use chess_core::review::Hint;
use chess_core::rules::{Game, Move};

use super::Session;
use crate::Shared;
use crate::jobs::{Advise, Assess, BotMove, Pending};
use crate::record::Line;

#[derive(Default)]
enum Turn {
    #[default]
    Idle,
    Searching(Pending<BotMove>),
    /// It knows its move, and is letting its pause run out.
    Pausing(Move, u32),
}

/// Dropping it cancels everything, which is how a takeback or a resignation can never meet a stale move.
#[derive(Default)]
pub struct Thinking {
    turn: Turn,
    /// Since the bot's turn began.
    seconds: f32,
    assessing: Option<(usize, Pending<Assess>)>,
    advising: Option<Pending<Advise>>,
}

impl Thinking {
    pub fn wait(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// Call it while it is the bot's turn. Gives its move, and the pause that its clock owes, when that is over.
    pub fn bot_move(&mut self, shared: &mut Shared, session: &Session) -> Option<(Move, u32)> {
        let position = session.game().position();
        if let Turn::Idle = self.turn {
            let (bot, seed) = (session.bot()?.key(), shared.seed(session.ticket()));
            let job = BotMove { bot, seed, line: Line::of(session.game()) };
            (self.turn, self.seconds) = (Turn::Searching(shared.jobs.start(&job)), 0.0);
        }
        if let Turn::Searching(pending) = &self.turn {
            let (text, pause) = pending.take()??;
            let pause = session.clock().map_or(pause, |clock| clock.affordable_pause(position.turn(), pause));
            self.turn = Turn::Pausing(uci::read(position, &text).ok()?, pause);
        }
        let Turn::Pausing(mv, pause) = self.turn else { return None };
        (self.pause_used() == pause).then(|| {
            self.turn = Turn::Idle;
            (mv, pause)
        })
    }

    pub fn pause_used(&self) -> u32 {
        match self.turn {
            Turn::Pausing(_, pause) => ((self.seconds * 1000.0) as u32).min(pause),
            Turn::Idle | Turn::Searching(_) => 0,
        }
    }

    /// Gives the hint for the present position, once, when it has come.
    pub fn hint(&mut self, shared: &mut Shared, game: &Game, is_wanted: bool) -> Option<Hint> {
        let ask = || shared.jobs.start(&Advise { line: Line::of(game), is_threat: false });
        let reply = is_wanted.then(|| self.advising.get_or_insert_with(ask).take())??;
        Hint::new(game, &reply.parse().ok()?)
    }

    pub fn forget_hint(&mut self) {
        self.advising = None;
    }

    /// Keeps one position at a time being assessed.
    pub fn assess(&mut self, shared: &mut Shared, session: &mut Session) {
        if let Some((ply, pending)) = &self.assessing {
            let Some(reply) = pending.take() else { return };
            session.keep_assessment(*ply, reply);
        }
        let wanted = session.first_unassessed().filter(|_| session.pays() || session.is_coached());
        self.assessing =
            wanted.map(|ply| (ply, shared.jobs.start(&Assess { line: Line::of(session.game()), ply })));
    }
}
