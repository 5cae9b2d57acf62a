//! One match: everything about it that is saved, and the rules for changing it.

use chess_core::bot::Bot;
use chess_core::review::{self, Assessment, Judgement};
use chess_core::rules::{Color, Game, Move, Position, Reason, Square};
use nanoserde::{DeJson, SerJson};

use super::clock::Clock;
use super::talk::Talk;
use super::terms::{Opponent, Setup, Terms};
use crate::Kind;
use crate::Shared;
use crate::profile::{Profile, Ticket};
use crate::record::{Line, Name, Side};
use crate::weekly::Week;

#[derive(Clone, Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Saved {
    ticket: Ticket,
    /// `None` between two friends.
    pub bot: Option<String>,
    player: Side,
    from_fen: bool,
    /// It is this week's challenge.
    week: Option<Week>,
    line: Line,
    /// An end that the moves do not show.
    ending: Option<Stop>,
    clock: Option<Clock>,
    pub aids: u32,
    is_coached: bool,
    pub talk: Talk,
    /// Moves before this ply are not first tries: they have been taken back, warned of or hinted at.
    helped_until: usize,
    pub turns: Vec<Turn>,
    pub assessments: Vec<String>,
}

#[derive(Clone, Copy, SerJson, DeJson)]
pub enum Stop {
    Resigned(Side),
    Agreed,
    Flagged(Side),
}

/// How one ply came to be played.
#[derive(Clone, Copy, Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Turn {
    pub unaided: bool,
    pub seconds: u32,
}

pub struct Session {
    game: Game,
    pub(super) saved: Saved,
}

impl Session {
    pub(super) fn begin(shared: &mut Shared, terms: &Terms) -> Session {
        let from_fen = matches!(terms.setup, Setup::From(_) | Setup::Weekly(_));
        let ticket = if terms.opponent.bot().is_none() || from_fen {
            shared.profile.take_void_ticket()
        } else {
            shared.profile.take_ticket()
        };
        let player = terms.side.unwrap_or(Color::ALL[(shared.seed(ticket) & 1) as usize]);
        let start = match &terms.setup {
            Setup::Usual => Position::default(),
            Setup::QueenOdds => {
                Position::default().without([Square::D8, Square::D1][player.index()]).unwrap_or_default()
            }
            Setup::From(position) => Position::clone(position),
            Setup::Weekly(week) => week.challenge().position().unwrap_or_default(),
        };
        let saved = Saved {
            ticket,
            bot: terms.opponent.bot().map(|bot| bot.key()),
            is_coached: terms.is_coached && terms.opponent.bot().is_some(),
            player: player.into(),
            from_fen,
            week: if let Setup::Weekly(week) = terms.setup { Some(week) } else { None },
            clock: terms.clock.clone(),
            ..Saved::default()
        };
        let mut session = Session { game: Game::new(start), saved };
        session.save(shared);
        session
    }

    pub fn resume(shared: &Shared) -> Option<Session> {
        let mut saved: Saved = shared.saves.activity(Kind::Match.name())?;
        saved.bot =
            saved.bot.or_else(|| Some(shared.saves.first_format_bot(Kind::Match.name())?.id.to_owned()));
        let is_old = |text: &&mut String| text.parse().is_ok_and(|known: Assessment| !known.is_current());
        saved.assessments.iter_mut().filter(is_old).for_each(String::clear);
        let mut session = Session { game: saved.line.game()?, saved };
        if let Some(ending) = session.saved.ending {
            session.stop(ending);
        }
        Some(session)
    }

    /// The saved match, once both sides have moved in it.
    pub fn worth_keeping(shared: &Shared) -> Option<Session> {
        Session::resume(shared).filter(|session| session.ply() > 1)
    }

    pub(super) fn save(&mut self, shared: &mut Shared) {
        self.saved.line = Line::of(&self.game);
        shared.saves.put_activity(Kind::Match.name(), &self.saved);
    }

    /// The same again, with colours changed unless the position was chosen, odds were given or it was called off.
    pub fn rematch(&self, profile: &Profile) -> Terms {
        if let Some(week) = self.week() {
            return week.terms(profile);
        }
        let (side, setup) = match self.saved.from_fen {
            true => (self.player(), Setup::From(self.game.start().to_owned().into())),
            false if self.bot().is_none() => (Color::White, Setup::Usual),
            false if self.has_odds() => (self.player(), Setup::QueenOdds),
            false if self.is_called_off() => (self.player(), Setup::Usual),
            false => (!self.player(), Setup::Usual),
        };
        let again = |bot: Bot| if bot.is_echo() { Bot::echo(profile.rating().points) } else { bot };
        let opponent = self.bot().map(again).map_or(Opponent::Friend, Opponent::Bot);
        Terms {
            opponent,
            side: Some(side),
            clock: self.clock().map(Clock::reset),
            setup,
            is_coached: profile.wants_coach(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn talk(&mut self) -> (&mut Talk, &Game) {
        (&mut self.saved.talk, &self.game)
    }

    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    pub fn ticket(&self) -> Ticket {
        self.saved.ticket
    }

    pub fn bot(&self) -> Option<Bot> {
        Bot::named(self.saved.bot.as_deref()?)
    }

    pub fn player(&self) -> Color {
        self.saved.player.into()
    }

    pub fn week(&self) -> Option<Week> {
        self.saved.week
    }

    pub fn pays(&self) -> bool {
        self.bot().is_some() && !self.saved.from_fen
    }

    pub fn is_coached(&self) -> bool {
        self.saved.is_coached
    }

    /// It is coached, or has had a hint, a takeback or a heeded warning.
    pub fn is_aided(&self) -> bool {
        self.saved.is_coached || self.saved.aids > 0
    }

    /// Whether its result will count for the rating, as things stand.
    pub fn is_rated(&self) -> bool {
        self.pays() && !self.has_odds() && !self.is_aided()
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

    pub fn name(&self, side: Color) -> Name {
        match self.bot() {
            None => Name::Side(side.into()),
            Some(_) if side == self.player() => Name::You,
            Some(bot) => Name::Bot(bot.key()),
        }
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.saved.clock.as_ref()
    }

    /// The clock starts once each side has moved.
    pub fn is_clock_running(&self) -> bool {
        self.clock().is_some() && self.ply() >= 2 && self.game.outcome().is_none()
    }

    pub(super) fn running_clock(&mut self) -> Option<&mut Clock> {
        let is_running = self.is_clock_running();
        self.saved.clock.as_mut().filter(|_| is_running)
    }

    pub(super) fn play(&mut self, mv: Move, seconds: u32) {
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
    pub(super) fn take_aid(&mut self) {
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

    pub(super) fn take_back(&mut self) {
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

    pub(super) fn stop(&mut self, ending: Stop) {
        self.saved.ending = Some(ending);
        match ending {
            Stop::Resigned(side) => self.game.resign(side.into()),
            Stop::Agreed => self.game.agree_draw(),
            Stop::Flagged(side) => self.game.flag(side.into()),
        }
    }

    pub(super) fn assessment(&self, ply: usize) -> Option<Assessment> {
        self.saved.assessments.get(ply)?.parse().ok()
    }

    /// The coach's view of the move with this index, once both its positions are assessed.
    pub(super) fn judgement(&self, index: usize) -> Option<Judgement> {
        Some(review::judge(&self.game, index, &self.assessment(index)?, &self.assessment(index + 1)?))
    }

    pub(super) fn first_unassessed(&self) -> Option<usize> {
        (0..=self.ply()).find(|&ply| self.saved.assessments.get(ply).is_none_or(String::is_empty))
    }

    pub(super) fn keep_assessment(&mut self, ply: usize, text: String) {
        self.saved.assessments.resize(self.ply() + 1, String::new());
        if let Some(slot) = self.saved.assessments.get_mut(ply) {
            *slot = text;
        }
    }
}
