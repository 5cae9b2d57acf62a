//! What moves a match on: the clock, the bot, and the player's requests.

use chess_core::advice;
use chess_core::rules::{Move, Position, Role};

use super::prompts::Prompt;
use super::result::Verdict;
use super::session::{Ending, Session};
use super::thinking::Thinking;
use super::{Hint, Match, clock, wardrobe};
use crate::app::Context;
use crate::sound::Sound;
use crate::ui::{Tone, Ui};

/// A gap longer than this between two frames was not thinking time: the device slept, or another screen was up.
const LONGEST_TICK: f32 = 2.0;
/// A running clock is saved this often, in milliseconds, so that killing the app wins back no more.
const SAVE_EVERY: u32 = 2000;
const LONGEST_THOUGHT: i64 = 120;

impl Match {
    pub(super) fn advance(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.tick_clock(ui, cx);
        let wants_hint = self.hint == Hint::Asked;
        self.thinking.assess(cx, &mut self.session, |session: &Session| {
            let hint = Some(session.ply()).filter(|&ply| wants_hint && session.assessment(ply).is_none());
            hint.or(session.first_unassessed().filter(|_| session.pays()))
        });
        match self.hinted().filter(|_| wants_hint) {
            Some(mv) => {
                self.hint = Hint::Shown;
                ui.toast(Tone::Info, advice_for(self.session.game().position(), mv));
            }
            None if wants_hint => ui.busy(),
            None => {}
        }
        if let Some(mover) = self.session.mover().filter(|&mover| !self.session.is_human(mover))
            && let Some((mv, pause)) = self.thinking.bot_move(ui, cx, &self.session)
        {
            if let Some(clock) = self.session.running_clock() {
                clock.charge(mover, pause);
            }
            self.play(ui, cx, mv);
            self.play_premove(ui, cx);
        }
        if let (Some(outcome), None) = (self.session.game().outcome(), &self.verdict) {
            (self.prompt, self.premove, self.hint) = (None, None, Hint::None);
            self.verdict = Some(Verdict::new(ui, &self.session, outcome));
        }
    }

    fn tick_clock(&mut self, ui: &mut Ui, cx: &mut Context) {
        let elapsed = self.last_tick.replace(ui.now()).map_or(0.0, |last| ui.since(last).min(LONGEST_TICK));
        let Some(mover) = self.session.mover().filter(|&mover| self.session.is_human(mover) && !cx.hidden)
        else {
            return;
        };
        let Some(clock) = self.session.running_clock() else { return };
        ui.keep_ticking();
        let before = clock.left(mover);
        clock.charge(mover, (elapsed * 1000.0).round() as u32);
        let after = clock.left(mover);
        if before >= clock::LOW && after < clock::LOW {
            ui.play(Sound::LowTime);
        }
        if after == 0 {
            self.end(cx, Ending::Flagged(mover.into()));
        } else if before / SAVE_EVERY != after / SAVE_EVERY {
            self.session.save(cx);
        }
    }

    /// A premove is checked again now that its turn has come, and dropped if it is no longer legal.
    fn play_premove(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((from, to)) = self.premove.take().filter(|_| self.session.mover().is_some()) else { return };
        let position = self.session.game().position();
        if let Some(mv) =
            position.find_move(from, to, None).or_else(|| position.find_move(from, to, Some(Role::Queen)))
        {
            self.try_move(ui, cx, mv);
        }
    }

    pub(super) fn try_move(&mut self, ui: &mut Ui, cx: &mut Context, mv: Move) {
        let guarded = cx.profile.settings.guard && !self.warned;
        match advice::danger(self.session.game().position(), mv).filter(|_| guarded) {
            Some(danger) => (self.prompt, self.warned) = (Some(Prompt::Guard(mv, danger)), true),
            None => self.play(ui, cx, mv),
        }
    }

    pub(super) fn play(&mut self, ui: &mut Ui, cx: &mut Context, mv: Move) {
        self.chess.sound(ui, wardrobe(&cx.profile, &self.session), self.session.game().position(), mv);
        self.session.play(mv, (cx.unix_seconds() - self.turn_began).clamp(0, LONGEST_THOUGHT) as u32);
        self.begin_turn(cx);
    }

    pub(super) fn take_back(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.session.take_back();
        (self.thinking, self.premove) = (Thinking::default(), None);
        ui.play(Sound::Knock(0));
        ui.announce("Move taken back.");
        self.begin_turn(cx);
    }

    fn begin_turn(&mut self, cx: &mut Context) {
        (self.viewing, self.hint, self.warned, self.turn_began) =
            (None, Hint::None, false, cx.unix_seconds());
        self.session.save(cx);
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        (self.hint, self.viewing) = (Hint::Asked, None);
        self.session.take_aid();
        self.session.save(cx);
    }

    pub(super) fn offer_draw(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.offered = Some(self.session.ply());
        match self.session.bot() {
            Some(bot) if bot.accepts_draw(self.session.game(), !self.session.player()) => {
                self.end(cx, Ending::Agreed)
            }
            Some(bot) => ui.toast(Tone::Info, format!("{} wants to play on.", bot.name)),
            None => self.prompt = Some(Prompt::Draw),
        }
    }

    pub(super) fn end(&mut self, cx: &mut Context, ending: Ending) {
        if self.session.mover().is_some() {
            self.session.end(ending);
            (self.thinking, self.viewing) = (Thinking::default(), None);
            self.session.save(cx);
        }
    }
}

/// A hint in words, with whatever about it the position plainly shows.
fn advice_for(position: &Position, mv: Move) -> String {
    let (role, from, to, after) = (mv.role(), mv.from(), mv.to(), position.after(mv));
    let deed = match mv.captured() {
        Some(taken) => format!("Take the {taken} on {to} with your {role}"),
        None if mv.rook_path().is_some() => "Castle, to tuck your king away".to_owned(),
        None if advice::hanging_pieces(position, position.turn()).contains(from) => {
            format!("Your {role} on {from} is in danger. Move it to {to}")
        }
        None => format!("Move your {role} from {from} to {to}"),
    };
    let promotion = mv.promotion().map(|role| format!(", and make it a {role}")).unwrap_or_default();
    let threat = if after.is_checkmate() {
        ": checkmate"
    } else if after.in_check() {
        ", with check"
    } else {
        ""
    };
    format!("{deed}{promotion}{threat}.")
}
