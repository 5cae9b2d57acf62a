//! One match: everything about it that is saved, and the rules for changing it.

mod settlement;

use chess_core::bot::Bot;
use chess_core::review::Assessment;
use chess_core::rules::{Color, Game, Move, Position, Reason, Square};
use nanoserde::{DeJson, SerJson};

use super::clock::Clock;
use super::terms::{Start, Terms};
use crate::app::Context;
use crate::profile::Ticket;
use crate::record::{Line, Side};
pub use settlement::ending_name;

const ACTIVITY: &str = "match";

#[derive(Clone, Default, SerJson, DeJson)]
#[nserde(default)]
struct Saved {
    ticket: Ticket,
    level: u8,
    player: Side,
    from_fen: bool,
    line: Line,
    /// An end that the moves do not show.
    ending: Option<Ending>,
    clock: Option<Clock>,
    aids: u32,
    /// Moves before this ply are not first tries: they have been taken back, warned of or hinted at.
    helped_until: usize,
    turns: Vec<Turn>,
    assessments: Vec<String>,
}

#[derive(Clone, Copy, SerJson, DeJson)]
pub enum Ending {
    Resigned(Side),
    Agreed,
    Flagged(Side),
}

/// How one ply came to be played.
#[derive(Clone, Copy, Default, SerJson, DeJson)]
#[nserde(default)]
struct Turn {
    unaided: bool,
    seconds: u32,
}

pub struct Session {
    game: Game,
    saved: Saved,
}

impl Session {
    pub fn begin(cx: &mut Context, terms: &Terms) -> Session {
        let from_fen = matches!(terms.start, Start::From(_));
        let ticket = if terms.level == 0 || from_fen {
            cx.profile.take_void_ticket()
        } else {
            cx.profile.take_ticket()
        };
        let player = terms.side.unwrap_or(Color::ALL[(cx.seed(ticket.0) & 1) as usize]);
        let start = match &terms.start {
            Start::Usual => Position::default(),
            Start::QueenOdds => {
                Position::default().without([Square::D8, Square::D1][player.index()]).unwrap_or_default()
            }
            Start::From(position) => position.to_owned(),
        };
        let saved = Saved {
            ticket,
            level: terms.level,
            player: player.into(),
            from_fen,
            clock: terms.clock.clone(),
            ..Saved::default()
        };
        let mut session = Session { game: Game::new(start), saved };
        session.save(cx);
        session
    }

    pub fn resume(cx: &Context) -> Option<Session> {
        let saved: Saved = cx.saves.activity(ACTIVITY)?;
        let mut session = Session { game: saved.line.game()?, saved };
        if let Some(ending) = session.saved.ending {
            session.end(ending);
        }
        Some(session)
    }

    /// The saved match, once both sides have moved in it.
    pub fn worth_keeping(cx: &Context) -> Option<Session> {
        Session::resume(cx).filter(|session| session.ply() > 1)
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.saved.line = Line::of(&self.game);
        cx.saves.put_activity(ACTIVITY, &self.saved);
    }

    /// The same again, with colours changed unless the position was chosen, odds were given or it was called off.
    pub fn rematch(&self) -> Terms {
        let (side, start) = match self.saved.from_fen {
            true => (self.player(), Start::From(self.game.start().to_owned())),
            false if self.bot().is_none() => (Color::White, Start::Usual),
            false if self.has_odds() => (self.player(), Start::QueenOdds),
            false if self.is_called_off() => (self.player(), Start::Usual),
            false => (!self.player(), Start::Usual),
        };
        Terms { level: self.saved.level, side: Some(side), clock: self.clock().map(Clock::reset), start }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    pub fn ticket(&self) -> Ticket {
        self.saved.ticket
    }

    pub fn bot(&self) -> Option<&'static Bot> {
        Bot::at(self.saved.level)
    }

    pub fn player(&self) -> Color {
        self.saved.player.into()
    }

    pub fn pays(&self) -> bool {
        self.bot().is_some() && !self.saved.from_fen
    }

    pub fn has_odds(&self) -> bool {
        !self.saved.from_fen && *self.game.start() != Position::default()
    }

    /// A person has made a move that stands.
    pub fn has_begun(&self) -> bool {
        self.last_human_ply().is_some()
    }

    /// It was resigned before it began, and so has no result.
    pub fn is_called_off(&self) -> bool {
        !self.has_begun() && self.game.outcome().is_some_and(|end| end.reason == Reason::Resignation)
    }

    pub fn leaves_a_record(&self) -> bool {
        self.ply() > 0 && !self.is_called_off()
    }

    pub fn result(&self) -> &'static str {
        self.game.outcome().filter(|_| !self.is_called_off()).map_or("*", |end| end.result())
    }

    pub fn is_human(&self, side: Color) -> bool {
        self.bot().is_none() || side == self.player()
    }

    /// Whose move it is, while the game is on.
    pub fn mover(&self) -> Option<Color> {
        self.game.outcome().is_none().then(|| self.game.position().turn())
    }

    pub fn name(&self, side: Color) -> &'static str {
        match self.bot() {
            None => ["White", "Black"][side.index()],
            Some(_) if side == self.player() => "You",
            Some(bot) => bot.name,
        }
    }

    pub fn aids(&self) -> u32 {
        self.saved.aids
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.saved.clock.as_ref()
    }

    /// The clock starts once each side has moved.
    pub fn running_clock(&mut self) -> Option<&mut Clock> {
        let is_running = self.ply() >= 2 && self.game.outcome().is_none();
        self.saved.clock.as_mut().filter(|_| is_running)
    }

    pub fn play(&mut self, mv: Move, seconds: u32) {
        let (mover, ply) = (self.game.position().turn(), self.ply());
        if let Some(clock) = self.running_clock() {
            clock.add_increment(mover);
        }
        if self.game.play(mv).is_ok() {
            self.saved.turns.resize(ply, Turn::default());
            self.saved.turns.push(Turn { unaided: ply >= self.saved.helped_until, seconds });
        }
    }

    /// Counts a hint or a heeded warning, once for each turn.
    pub fn take_aid(&mut self) {
        if self.saved.helped_until != self.ply() + 1 {
            self.saved.aids += 1;
        }
        self.saved.helped_until = self.saved.helped_until.max(self.ply() + 1);
    }

    /// The ply that a takeback would return to.
    pub fn takeback_target(&self) -> Option<usize> {
        self.mover().and(self.last_human_ply())
    }

    fn last_human_ply(&self) -> Option<usize> {
        (0..self.ply()).rfind(|&ply| self.is_human(self.game.position_after(ply).turn()))
    }

    pub fn take_back(&mut self) {
        let Some(target) = self.takeback_target() else { return };
        self.saved.aids += 1;
        self.saved.helped_until = self.saved.helped_until.max(target + 1);
        while self.ply() > target {
            self.game.undo();
            let mover = self.game.position().turn();
            if let Some(clock) = self.running_clock() {
                clock.remove_increment(mover);
            }
        }
        self.saved.assessments.truncate(target + 1);
    }

    pub fn end(&mut self, ending: Ending) {
        self.saved.ending = Some(ending);
        match ending {
            Ending::Resigned(side) => self.game.resign(side.into()),
            Ending::Agreed => self.game.agree_draw(),
            Ending::Flagged(side) => self.game.flag(side.into()),
        }
    }

    pub fn assessment(&self, ply: usize) -> Option<Assessment> {
        self.saved.assessments.get(ply)?.parse().ok()
    }

    pub fn first_unassessed(&self) -> Option<usize> {
        (0..=self.ply()).find(|&ply| self.saved.assessments.get(ply).is_none_or(String::is_empty))
    }

    pub fn keep_assessment(&mut self, ply: usize, text: String) {
        self.saved.assessments.resize(self.ply() + 1, String::new());
        if let Some(slot) = self.saved.assessments.get_mut(ply) {
            *slot = text;
        }
    }
}
