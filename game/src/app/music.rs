//! Which tune goes with what is on screen.

use assets::places::{self, PLACES};
use assets::sound::music::{self, Cue};
use model::activities::practice::{Source, Syllabus};

use super::App;
use crate::route::Route;

impl App {
    pub(super) fn wanted_music(&self) -> Option<Cue> {
        let (world, open) = (&self.world, &self.world.open);
        let volume = Some(world.profile.settings.music_loudness())
            .filter(|&volume| volume > 0.0 && !world.is_hidden)?;
        let own = |theme| world.profile.tune().map_or(theme, |place| place.id);
        let (tune, is_thinking) = match (self.route(), &open.chess, &open.practice) {
            (Route::Match, Some(game), _) => {
                let host = game.bot().filter(|bot| {
                    assets::journey::CHAPTERS.iter().any(|chapter| chapter.host().id == bot.id)
                });
                (
                    own(host.map_or("match", |bot| places::of(bot).id)),
                    game.mover().is_some_and(|mover| game.is_human(mover)),
                )
            }
            (Route::Practice, _, Some(practice)) => {
                let tune = match &practice.source {
                    Source::Sitting(sitting) => match sitting.syllabus {
                        Syllabus::Lesson(lesson) => PLACES[lesson.chapter().index].id,
                        Syllabus::Test(chapter) => PLACES[chapter.index].id,
                        Syllabus::Placement => "match",
                    },
                    _ => "match",
                };
                (tune, practice.is_asking())
            }
            (Route::Review | Route::Analysis, ..) => ("match", true),
            (Route::FirstRide | Route::Ride | Route::RideLobby | Route::Rogue | Route::RogueLobby, ..) => {
                ("arcade", false)
            }
            (Route::Summon | Route::Prizes | Route::Welcome, ..) => ("summon", false),
            _ => (own("home"), false),
        };
        Some(Cue { tune: music::named(tune), is_thinking, volume })
    }
}
