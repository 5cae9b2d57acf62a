//! What happens in a match, in sounds and words.

use assets::sound::Sound;
use assets::tr;
use chess_core::advice;
use chess_core::rules::{Move, Position};
use model::activities::play::{Event, Match};
use model::profile::Profile;

use super::prompts::Prompt;
use super::result::Ending;
use super::{MatchScreen, wardrobe};
use crate::parts::{Receipt, words};
use crate::ui::{Tone, Ui};

impl MatchScreen {
    pub(super) fn follow(&mut self, ui: &mut Ui, profile: &Profile, game: &Match, event: &Event) {
        match *event {
            Event::Moved(ref position, mv) => {
                self.chess.sound(ui, wardrobe(profile, game), position, mv);
                self.viewing = None;
            }
            Event::Warned(mv, danger) => self.prompt = Some(Prompt::Guard(mv, danger)),
            Event::TookBack => {
                ui.play(Sound::Knock(0));
                ui.announce(tr!("match-taken-back"));
                self.viewing = None;
            }
            Event::Hinted(mv) => ui.toast(Tone::Info, hint(game.game().position(), mv)),
            Event::LowTime => ui.play(Sound::LowTime),
            Event::DrawDeclined => ui
                .toast(Tone::Info, tr!("match-draw-declined", bot = words::name(&game.name(!game.player())))),
            Event::DrawOffered => self.prompt = Some(Prompt::Draw),
            Event::Ended(outcome) => {
                (self.prompt, self.viewing, self.ending) = (None, None, Some(Ending::new(ui, game, outcome)))
            }
            Event::Settled(ref payout) => {
                self.ending.iter_mut().for_each(|ending| ending.receipt = Some(Receipt::new(payout, profile)))
            }
        }
    }
}

/// A hint in words, with whatever about it the position plainly shows.
fn hint(position: &Position, mv: Move) -> String {
    let (piece, from, to, after) = (mv.role(), mv.from(), mv.to(), position.after(mv));
    let deed = match mv.captured() {
        Some(taken) => tr!("match-hint-capture", taken = taken, to = to, piece = piece),
        None if mv.rook_path().is_some() => tr!("match-hint-castle"),
        None if advice::hanging_pieces(position, position.turn()).contains(from) => {
            tr!("match-hint-flee", piece = piece, from = from, to = to)
        }
        None => tr!("match-hint-move", piece = piece, from = from, to = to),
    };
    let promotion = mv.promotion().map(|piece| tr!("match-hint-promote", piece = piece));
    let threat = after
        .in_check()
        .then(|| if after.is_checkmate() { tr!("match-hint-mate") } else { tr!("match-hint-check") });
    words::sentences([Some(deed), promotion, threat].into_iter().flatten())
}
