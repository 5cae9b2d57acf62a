//! The foes' reply, one foe after another. The rules have already moved on; this is the view catching up.

use assets::sound::Sound;
use chess_core::rogue::{Battle, Event, Foe};

use crate::board::MOVE_SECONDS;
use crate::ui::{Moment, Ui};

/// From one foe's setting off to the next one's.
const FOE_SECONDS: f32 = 0.11;
const REAR_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Timeline {
    /// Where the foes stand until each moment.
    beats: Vec<(Moment, Vec<Foe>)>,
    rearing: Vec<(u8, Moment)>,
}

impl Timeline {
    /// Lays out the events that led from `before` to `after`, and their sounds.
    pub fn new(ui: &mut Ui, before: &Battle, after: &Battle, events: &[Event]) -> Timeline {
        let (mut timeline, mut foes) = (Timeline::default(), before.foes().collect::<Vec<Foe>>());
        let mut seconds = MOVE_SECONDS;
        for &event in events {
            let (mover, to, lasts, sound) = match event {
                Event::Captured(taken) => {
                    foes.retain(|foe| foe.id != taken.id);
                    continue;
                }
                Event::Reared(foe) => {
                    timeline.rearing.push((foe.id, ui.now().after(seconds)));
                    continue;
                }
                // A foe that trades places with the pawn moves when the pawn does.
                Event::FoeMoved(foe, to) if foe.cell == after.pawn() => (foe, to, 0.0, None),
                Event::FoeMoved(foe, to) => (foe, to, FOE_SECONDS, Some(Sound::Knock(foe.id))),
                Event::Struck(foe) => (foe, after.pawn(), MOVE_SECONDS, Some(Sound::Hurt)),
                Event::Parried(foe) => (foe, after.pawn(), MOVE_SECONDS, Some(Sound::Check)),
                _ => continue,
            };
            if let Some(sound) = sound {
                timeline.beats.push((ui.now().after(seconds), foes.clone()));
                ui.play_after(seconds + MOVE_SECONDS * 0.7, sound);
            }
            foes.iter_mut().filter(|foe| foe.id == mover.id).for_each(|foe| foe.cell = to);
            seconds += lasts;
        }
        if !timeline.beats.is_empty() {
            timeline.beats.push((ui.now().after(seconds), foes));
        }
        timeline
    }

    /// The foes as they are to be shown now.
    pub fn foes(&self, ui: &mut Ui, battle: &Battle) -> Vec<Foe> {
        let beat = self.beats.iter().find(|(until, _)| ui.progress(*until, 0.0) < 1.0);
        beat.map_or_else(|| battle.foes().collect(), |(_, foes)| foes.clone())
    }

    /// How far a knight is up on its hind legs, from 0 to 1.
    pub fn rear(&self, ui: &mut Ui, foe: Foe) -> f32 {
        let start = self.rearing.iter().find(|(id, _)| *id == foe.id);
        start.map_or(0.0, |&(_, start)| {
            (ui.flourish(start, REAR_SECONDS) * std::f32::consts::PI).sin().max(0.0)
        })
    }
}
