//! The thread that synthesises and plays sounds, so that neither start-up nor a frame waits for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use assets::sound::Sound;
use assets::sound::music::Cue;

use super::{Bank, composer};

pub(super) enum Command {
    Play(Sound, f32),
    Phrase(Vec<f32>, f32),
    MusicVolume(f32),
    StopMusic,
    #[cfg(target_os = "android")]
    Pause(bool),
}

/// The default one is mute.
#[derive(Default)]
pub struct Speaker(Option<(Sender<Command>, Sender<Option<Cue>>)>);

impl Speaker {
    /// Where there is no sound device the threads end, and the game is silent.
    pub fn start() -> Speaker {
        let ((sender, commands), (cue_sender, cues)) = (mpsc::channel(), mpsc::channel());
        let to_speaker = sender.clone();
        let speaker = thread::Builder::new().name("speaker".to_owned()).spawn(move || serve(&commands));
        let composer = thread::Builder::new()
            .name("composer".to_owned())
            .spawn(move || composer::serve(&cues, &to_speaker));
        Speaker(speaker.and(composer).ok().map(|_| (sender, cue_sender)))
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        self.send(Command::Play(sound, volume));
    }

    pub fn cue(&self, cue: Option<Cue>) {
        self.0.iter().for_each(|(_, cues)| _ = cues.send(cue));
    }

    #[cfg(target_os = "android")]
    pub fn set_paused(&self, is_paused: bool) {
        self.send(Command::Pause(is_paused));
    }

    fn send(&self, command: Command) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(command);
        }
    }
}

fn serve(commands: &Receiver<Command>) {
    let Some(mut bank) = Bank::open() else { return };
    for sound in Sound::all() {
        commands.try_iter().for_each(|command| obey(&mut bank, command));
        bank.prepare(sound);
    }
    commands.iter().for_each(|command| obey(&mut bank, command));
}

fn obey(bank: &mut Bank, command: Command) {
    match command {
        Command::Play(sound, volume) => {
            bank.prepare(sound.in_range());
            bank.play(sound, volume);
        }
        Command::Phrase(samples, volume) => bank.play_phrase(samples, volume),
        Command::MusicVolume(volume) => bank.set_music_volume(volume),
        Command::StopMusic => bank.stop_music(),
        #[cfg(target_os = "android")]
        Command::Pause(is_paused) => bank.set_paused(is_paused),
    }
}
