//! The thread that synthesises and plays sounds, so that neither start-up nor a frame waits for them.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use super::Bank;
use assets::sound::Sound;

enum Command {
    Play(Sound, f32),
    #[cfg(target_os = "android")]
    Pause,
    #[cfg(target_os = "android")]
    Resume,
}

/// The default one is mute.
#[derive(Default)]
pub struct Speaker(Option<Sender<Command>>);

impl Speaker {
    /// Where there is no sound device the thread ends, and the game is silent.
    pub fn start() -> Speaker {
        let (sender, commands) = mpsc::channel();
        let thread = thread::Builder::new().name("speaker".to_owned()).spawn(move || serve(&commands));
        Speaker(thread.ok().map(|_| sender))
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        self.send(Command::Play(sound, volume));
    }

    #[cfg(target_os = "android")]
    pub fn pause(&self) {
        self.send(Command::Pause);
    }

    #[cfg(target_os = "android")]
    pub fn resume(&self) {
        self.send(Command::Resume);
    }

    fn send(&self, command: Command) {
        if let Some(sender) = &self.0 {
            let _ = sender.send(command);
        }
    }
}

fn serve(commands: &Receiver<Command>) {
    #[cfg(target_os = "linux")]
    if !super::alsa::connect() {
        return;
    }
    let mut bank = Bank::new();
    for sound in Sound::all() {
        loop {
            match commands.try_recv() {
                Ok(command) => obey(&mut bank, command),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return,
            }
        }
        prepare(&mut bank, sound);
    }
    commands.iter().for_each(|command| obey(&mut bank, command));
}

fn prepare(bank: &mut Bank, sound: Sound) {
    if !bank.loaded.contains_key(&sound) {
        bank.load(sound, &sound.wav());
    }
}

fn obey(bank: &mut Bank, command: Command) {
    match command {
        Command::Play(sound, volume) => {
            prepare(bank, sound.in_range());
            bank.play(sound, volume);
            #[cfg(target_os = "linux")]
            super::alsa::wake();
        }
        #[cfg(target_os = "android")]
        Command::Pause => {
            bank.loaded.values().for_each(|sound| sound.stop(&bank.context));
            bank.context.pause();
        }
        #[cfg(target_os = "android")]
        Command::Resume => bank.context.resume(),
    }
}
