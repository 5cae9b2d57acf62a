//! Which language the game speaks.

use assets::messages::{self, Language};
use assets::tr;
use model::PackState;

use super::App;
use crate::effect::Effect;
use crate::ui::Tone;

#[derive(Clone, Copy, Default)]
pub struct Languages {
    pub system: Language,
    /// By `--language` or `?language=`. It holds until the player chooses one in Settings.
    pub asked: Option<Language>,
}

impl App {
    fn wanted_language(&self) -> Language {
        let chosen = self.world.profile.settings.language.parse().ok();
        self.languages.asked.or(chosen).unwrap_or(self.languages.system)
    }

    /// Whether it speaks the language that it should, or has given that up.
    #[cfg(target_arch = "wasm32")]
    pub fn has_its_words(&self) -> bool {
        self.wanted_language().pack().is_none_or(|pack| self.world.pack(pack) != PackState::Loading)
    }

    /// Until a language's pack has come, the last language stays.
    pub(super) fn follow_language(&mut self) {
        let wanted = self.wanted_language();
        let state = wanted.pack().map_or(PackState::Ready, |pack| self.world.pack(pack));
        if self.followed.replace((wanted, state)) == Some((wanted, state)) || messages::language() == wanted {
            return;
        }
        match state {
            PackState::Ready => {
                messages::set_language(wanted);
                self.with_screen(|screen, _, _| screen.appear());
            }
            PackState::Loading => {
                wanted.pack().into_iter().for_each(|pack| self.ui.request(Effect::FetchPack(pack)))
            }
            PackState::Failed => {
                self.ui.toast(Tone::Warning, tr!("platform-language-failed", language = wanted.own_name()))
            }
        }
    }
}
