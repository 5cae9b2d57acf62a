//! What happens in a match, in sounds and words.

use assets::sound::Sound;
use assets::{cast, tr};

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
            Event::Hinted | Event::Counselled => self.is_note_new = true,
            Event::Said(remark) => {
                let said = |bot| {
                    tr!(
                        "match-said",
                        bot = cast::name(bot),
                        line = cast::says(bot, remark.occasion, remark.number)
                    )
                };
                game.bot().into_iter().for_each(|bot| ui.announce(said(bot)));
            }
            Event::LowTime => ui.play(Sound::LowTime),
            Event::DrawDeclined => ui
                .toast(Tone::Info, tr!("match-draw-declined", bot = words::name(&game.name(!game.player())))),
            Event::DrawOffered => self.prompt = Some(Prompt::Draw),
            Event::Ended(outcome) => {
                (self.prompt, self.viewing, self.ending) = (None, None, Some(Ending::new(ui, game, outcome)))
            }
            Event::Settled(ref payout, rating) => {
                if let Some(ending) = &mut self.ending {
                    (ending.receipt, ending.rating) = (Some(Receipt::new(payout, profile)), rating);
                }
            }
        }
    }
}
