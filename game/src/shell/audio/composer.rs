//! The thread that makes each phrase of the music just before it is due.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use assets::sound::music::{Cue, THINKING_SECONDS};

use super::speaker::Command;

/// Enough to make a phrase in, on a slow phone.
const LEAD: Duration = Duration::from_millis(400);

pub fn serve(cues: &Receiver<Option<Cue>>, speaker: &Sender<Command>) -> Option<()> {
    let (mut playing, mut since, mut due) = (None::<Cue>, Instant::now(), Instant::now());
    let (mut number, mut ready) = (0, None);
    loop {
        let wake = if ready.is_some() { due } else { due - LEAD };
        let patience = playing.map_or(Duration::MAX, |_| wake.saturating_duration_since(Instant::now()));
        match (cues.recv_timeout(patience), playing) {
            (Ok(cue), _) => {
                if cue.map(|cue| cue.tune) != playing.map(|cue| cue.tune) {
                    speaker.send(Command::StopMusic).ok()?;
                    (number, ready, due) = (0, None, Instant::now() + LEAD);
                }
                speaker.send(Command::MusicVolume(cue.map_or(0.0, |cue| cue.volume))).ok()?;
                (playing, since) = (cue, Instant::now());
            }
            (Err(RecvTimeoutError::Timeout), Some(cue)) => match ready.take() {
                None => {
                    ready =
                        Some(cue.tune.phrase(
                            number,
                            cue.is_thinking && since.elapsed().as_secs_f32() > THINKING_SECONDS,
                        ))
                }
                Some(phrase) => {
                    speaker.send(Command::Phrase(phrase, cue.volume)).ok()?;
                    // After the machine has slept, the phrases that were missed are not made up.
                    due =
                        (due + Duration::from_secs_f32(cue.tune.phrase_seconds())).max(Instant::now() + LEAD);
                    number = number.wrapping_add(1);
                }
            },
            _ => return None,
        }
    }
}
