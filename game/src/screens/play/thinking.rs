//! The work that a match sends off the frame: the bot's moves and the coach's notes.

use chess_core::bot::Bot;
use chess_core::notation::uci;

use chess_core::rules::Move;
use nanoserde::{DeJson, SerJson};

use super::session::Session;
use crate::app::Context;
use crate::effect::Lane;
use crate::jobs::{Job, Pending, Worker};
use crate::record::Line;
use crate::screens::coach::Assess;
use crate::ui::{Moment, Ui};

pub const WORKERS: &[Worker] = &[Worker::of::<BotMove>()];

#[derive(SerJson, DeJson)]
struct BotMove {
    level: u8,
    seed: u64,
    line: Line,
}

impl Job for BotMove {
    const NAME: &'static str = "bot-move";
    const LANE: Lane = Lane::Foreground;
    /// The move, and the pause before it in milliseconds.
    type Reply = Option<(String, u32)>;

    fn run(self) -> Self::Reply {
        let reply = Bot::at(self.level)?.reply(&self.line.game()?, self.seed)?;
        Some((reply.mv.to_string(), reply.pause_ms))
    }
}

#[derive(Default)]
enum Bots {
    #[default]
    Idle,
    Searching(Pending<BotMove>, Moment),
    /// It knows its move, and is letting its pause run out.
    Pausing(Move, Moment, u32),
}

/// Dropping it cancels everything, which is how a takeback or a resignation can never meet a stale move.
#[derive(Default)]
pub struct Thinking {
    bot: Bots,
    assessing: Option<(usize, Pending<Assess>)>,
}

impl Thinking {
    /// Call it while it is the bot's turn. Gives its move, and the pause that its clock owes, when that is over.
    pub fn bot_move(&mut self, ui: &mut Ui, cx: &mut Context, session: &Session) -> Option<(Move, u32)> {
        ui.busy();
        let (bot, position) = (session.bot()?, session.game().position());
        match &self.bot {
            Bots::Idle => {
                let job = BotMove {
                    level: bot.level,
                    seed: cx.seed(session.ticket().0),
                    line: Line::of(session.game()),
                };
                self.bot = Bots::Searching(cx.jobs.start(&job), ui.now());
            }
            Bots::Searching(pending, asked) => {
                let (text, pause) = pending.take()??;
                let pause =
                    session.clock().map_or(pause, |clock| clock.affordable_pause(position.turn(), pause));
                self.bot = Bots::Pausing(uci::read(position, &text).ok()?, *asked, pause);
            }
            &Bots::Pausing(mv, asked, pause) if ui.since(asked) * 1000.0 >= pause as f32 => {
                self.bot = Bots::Idle;
                return Some((mv, pause));
            }
            Bots::Pausing(..) => {}
        }
        None
    }

    /// How much of its pause the bot has used, in milliseconds, for its clock to show.
    pub fn pause_used(&self, ui: &Ui) -> u32 {
        match self.bot {
            Bots::Pausing(_, asked, pause) => ((ui.since(asked) * 1000.0) as u32).min(pause),
            _ => 0,
        }
    }

    /// Keeps one position at a time being assessed: `wanted`, if there is one.
    pub fn assess(
        &mut self,
        cx: &mut Context,
        session: &mut Session,
        wanted: impl Fn(&Session) -> Option<usize>,
    ) {
        if let Some((ply, pending)) = &self.assessing {
            let Some(reply) = pending.take() else { return };
            session.keep_assessment(*ply, reply);
        }
        self.assessing =
            wanted(session).map(|ply| (ply, cx.jobs.start(&Assess { line: Line::of(session.game()), ply })));
    }
}
