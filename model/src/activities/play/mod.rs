//! A match, against a bot or between two players.

mod clock;
mod counsel;
mod session;
mod settlement;
mod talk;
mod terms;
mod thinking;

use std::ops::Deref;

use chess_core::advice::{self, Danger};
use chess_core::bot::talk::Occasion;
use chess_core::review;
use chess_core::rules::{Game, Move, Outcome, Position, Role, Square};

use super::{Activity, HINT_STEPS};
use crate::rewards::Payout;
use crate::{Refusal, Shared};
pub use clock::{CONTROLS, Clock, LOW_TIME};
use counsel::Counsel;
pub use session::Session;
use session::Stop;
pub use settlement::RatingChange;
pub use talk::Remark;
use talk::Talk;
pub use terms::{Opponent, Setup, Terms};
use thinking::Thinking;

/// A gap longer than this between two frames was not thinking time: the device slept.
const LONGEST_TICK_SECONDS: f32 = 2.0;
/// A running clock is saved this often, in milliseconds, so that killing the app wins back no more.
const SAVE_EVERY: u32 = 2000;
const LONGEST_THOUGHT_SECONDS: i64 = 120;
/// An opponent may remark on a thought this long.
const LONG_THINK_SECONDS: i64 = 40;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// The guard may answer with a warning instead, once a turn.
    Play(Move),
    HeedWarning,
    /// Turns down the coach's offer to take a blunder back.
    KeepMove,
    /// Sets the move to play once the bot has answered, or calls it off.
    Premove(Option<(Square, Square)>),
    TakeBack,
    AskForHint,
    OfferDraw,
    /// A friend takes the offer.
    AgreeDraw,
    Resign,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With the position that the move was made in.
    Moved(Position, Move),
    Warned(Move, Danger),
    TookBack,
    /// One more step of the hint is shown.
    Hinted,
    /// The coach of a coached match has something new to say.
    Counselled,
    Said(Remark),
    LowTime,
    DrawDeclined,
    /// To a friend.
    DrawOffered,
    Ended(Outcome),
    /// The coach has seen every move, and the match is paid and on record.
    Settled(Payout, RatingChange),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    None,
    /// The coach is still looking.
    Asked,
    /// With how many of its steps.
    Shown(review::Hint, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    Ended,
    Settled,
}

pub struct Match {
    session: Session,
    thinking: Thinking,
    phase: Phase,
    pub premove: Option<(Square, Square)>,
    pub hint: Hint,
    pub counsel: Counsel,
    /// The last thing that the opponent said.
    pub remark: Option<Remark>,
    has_warned: bool,
    /// The ply at which a draw was last offered.
    offered: Option<usize>,
    turn_began: i64,
}

impl Match {
    pub(crate) fn begin(shared: &mut Shared, terms: &Terms) -> Match {
        let session = Session::begin(shared, terms);
        Match::new(shared, session)
    }

    pub(crate) fn resume(shared: &Shared) -> Option<Match> {
        Session::resume(shared).map(|session| Match::new(shared, session))
    }

    fn new(shared: &Shared, session: Session) -> Match {
        let (thinking, turn_began) = (Thinking::default(), shared.now().unix_seconds);
        Match {
            session,
            thinking,
            phase: Phase::Playing,
            premove: None,
            hint: Hint::None,
            counsel: Counsel::default(),
            remark: None,
            has_warned: false,
            offered: None,
            turn_began,
        }
    }

    pub fn may_ask_for_hint(&self) -> bool {
        self.mover().is_some_and(|mover| self.is_human(mover))
            && matches!(self.hint, Hint::None | Hint::Shown(_, ..HINT_STEPS))
    }

    pub fn may_offer_draw(&self) -> bool {
        self.offered != Some(self.ply())
    }

    /// How much of its pause the bot has used, in milliseconds, for its clock to show.
    pub fn pause_used(&self) -> u32 {
        self.thinking.pause_used()
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        let mover = self.mover().ok_or(Refusal::NotNow)?;
        let is_humans_turn = self.is_human(mover);
        match command {
            Command::Play(mv) if is_humans_turn && self.game().position().legal_moves().contains(&mv) => {
                self.try_move(shared, mv)
            }
            Command::HeedWarning if self.has_warned => self.session.take_aid(),
            Command::KeepMove if self.counsel.blunder.is_some() => self.counsel.blunder = None,
            Command::Premove(squares) => self.premove = squares.filter(|_| !is_humans_turn),
            Command::TakeBack if self.takeback_target().is_some() => {
                self.session.take_back();
                (self.thinking, self.premove, self.remark) = Default::default();
                self.counsel = self.counsel.next();
                self.begin_turn(shared);
                shared.emit(Event::TookBack);
            }
            Command::AskForHint if is_humans_turn && self.hint == Hint::None => {
                self.hint = Hint::Asked;
                self.session.take_aid();
            }
            Command::AskForHint if self.may_ask_for_hint() => {
                if let Hint::Shown(_, steps) = &mut self.hint {
                    *steps += 1;
                }
                shared.emit(Event::Hinted);
            }
            Command::OfferDraw if self.may_offer_draw() => self.offer_draw(shared),
            Command::AgreeDraw if self.bot().is_none() && !self.may_offer_draw() => self.stop(Stop::Agreed),
            Command::Resign => self.stop(Stop::Resigned(if is_humans_turn { mover } else { !mover }.into())),
            _ => return Err(Refusal::NotNow),
        }
        self.session.save(shared);
        Ok(())
    }

    fn try_move(&mut self, shared: &mut Shared, mv: Move) {
        // In a coached match the coach does the guard's work, and knows more.
        let is_guarded = shared.profile.settings.guard && !self.has_warned && !self.is_coached();
        match is_guarded.then(|| advice::danger(self.game().position(), mv)).flatten() {
            Some(danger) => {
                self.has_warned = true;
                shared.emit(Event::Warned(mv, danger));
            }
            None => {
                self.counsel = self.counsel.next();
                self.play(shared, mv);
            }
        }
    }

    fn play(&mut self, shared: &mut Shared, mv: Move) {
        shared.emit(Event::Moved(self.game().position().clone(), mv));
        let seconds = (shared.now().unix_seconds - self.turn_began).clamp(0, LONGEST_THOUGHT_SECONDS);
        self.session.play(mv, seconds as u32);
        self.begin_turn(shared);
    }

    fn begin_turn(&mut self, shared: &Shared) {
        self.thinking.forget_hint();
        (self.hint, self.has_warned, self.turn_began) = (Hint::None, false, shared.now().unix_seconds);
    }

    fn offer_draw(&mut self, shared: &mut Shared) {
        self.offered = Some(self.ply());
        match self.bot() {
            Some(bot) if bot.accepts_draw(self.game(), !self.player()) => self.stop(Stop::Agreed),
            Some(_) => shared.emit(Event::DrawDeclined),
            None => shared.emit(Event::DrawOffered),
        }
    }

    fn stop(&mut self, stop: Stop) {
        self.session.stop(stop);
        (self.thinking, self.counsel) = Default::default();
    }

    /// Lets the opponent say what `pick` chooses from the seed, if it talks.
    fn speak(&mut self, shared: &mut Shared, pick: impl FnOnce(&mut Talk, &Game, u64) -> Option<Remark>) {
        let (seed, talks) =
            (shared.seed(self.ticket()), self.bot().is_some() && shared.profile.settings.talk);
        let (talk, game) = self.session.talk();
        if let Some(remark) = talks.then(|| pick(talk, game, seed >> 8)).flatten() {
            self.remark = Some(remark);
            self.session.save(shared);
            shared.emit(Event::Said(remark));
        }
    }

    /// What the opponent and the coach do while the player thinks.
    fn keep_company(&mut self, shared: &mut Shared) {
        let ply = self.ply();
        if self.mover().is_some() && self.saved.talk.is_empty() && ply < 2 {
            self.speak(shared, |talk, _, seed| talk.say(Occasion::Hello, ply, seed));
        }
        if self.mover() != Some(self.player()) {
            return;
        }
        if shared.now().unix_seconds - self.turn_began >= LONG_THINK_SECONDS {
            self.speak(shared, |talk, _, seed| talk.mention(Occasion::LongThink, ply, seed));
        }
        if self.is_coached() && self.counsel.watch(shared, &self.session) {
            shared.emit(Event::Counselled);
        }
    }

    fn move_for_bot(&mut self, shared: &mut Shared) {
        let Some(mover) = self.mover().filter(|&mover| !self.is_human(mover)) else { return };
        let had_praise = self.counsel.praise.is_some();
        if self.is_coached() && !self.counsel.judge(&self.session) {
            return;
        }
        if self.counsel.praise.is_some() && !had_praise {
            shared.emit(Event::Counselled);
        }
        let Some((mv, pause)) = self.thinking.bot_move(shared, &self.session) else { return };
        if let Some(clock) = self.session.running_clock() {
            clock.charge(mover, pause);
        }
        self.play(shared, mv);
        if let Some(bot) = self.bot().filter(|_| self.mover().is_some()) {
            self.speak(shared, |talk, game, seed| talk.after_own_move(bot, game, seed));
        }
        // A premove is checked again now that its turn has come, and dropped if it is no longer legal.
        if let Some((from, to)) = self.premove.take().filter(|_| self.mover().is_some()) {
            let legal = |promotion| self.game().position().find_move(from, to, promotion);
            legal(None)
                .or_else(|| legal(Some(Role::Queen)))
                .into_iter()
                .for_each(|mv| self.try_move(shared, mv));
        }
        self.session.save(shared);
    }
}

impl Activity for Match {
    fn work(&mut self, shared: &mut Shared) {
        // The coach holds the bot back until it has seen the player's move, and then the bot's move needs seeing too.
        self.thinking.assess(shared, &mut self.session);
        self.move_for_bot(shared);
        self.thinking.assess(shared, &mut self.session);
        self.keep_company(shared);
        if let Some(hint) = self.thinking.hint(shared, self.session.game(), self.hint == Hint::Asked) {
            self.hint = Hint::Shown(hint, 1);
            shared.emit(Event::Hinted);
        }
        let Some(outcome) = self.game().outcome() else { return };
        if self.phase == Phase::Playing {
            (self.phase, self.premove, self.hint) = (Phase::Ended, None, Hint::None);
            (self.counsel, self.remark) = Default::default();
            let won = |winner| if winner == self.player() { Occasion::Lost } else { Occasion::Won };
            let (occasion, ply) = (outcome.winner.map_or(Occasion::Drew, won), self.ply());
            if !self.is_called_off() {
                self.speak(shared, |talk, _, seed| talk.say(occasion, ply, seed));
            }
            shared.emit(Event::Ended(outcome));
        }
        if self.phase == Phase::Ended && !(self.pays() && self.first_unassessed().is_some()) {
            self.phase = Phase::Settled;
            let (payout, rating) = self.session.settle(shared, outcome);
            shared.emit(Event::Settled(payout, rating));
        }
    }

    fn advance(&mut self, shared: &mut Shared, seconds: f32) {
        self.thinking.wait(seconds);
        let Some(mover) = self.mover().filter(|&mover| self.is_human(mover) && !shared.is_hidden) else {
            return;
        };
        let Some(clock) = self.session.running_clock() else { return };
        let before = clock.left(mover);
        clock.charge(mover, (seconds.min(LONGEST_TICK_SECONDS) * 1000.0).round() as u32);
        let after = clock.left(mover);
        if before >= LOW_TIME && after < LOW_TIME {
            shared.emit(Event::LowTime);
        }
        if after == 0 {
            self.stop(Stop::Flagged(mover.into()));
        }
        if after == 0 || before / SAVE_EVERY != after / SAVE_EVERY {
            self.session.save(shared);
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        if self.phase != Phase::Settled {
            self.session.save(shared);
        }
    }
}

impl Deref for Match {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}
