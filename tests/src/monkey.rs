//! A seeded player with no manners.

use std::collections::BTreeMap;
use std::task::Poll;

use assets::messages::Language;
use gachamate::{Driver, Key, Probe};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SIZES: [[f32; 2]; 7] = [
    [1280.0, 720.0],
    [390.0, 844.0],
    [360.0, 640.0],
    [844.0, 390.0],
    [3840.0, 2160.0],
    [900.0, 900.0],
    [120.0, 40.0],
];
const KEYS: [Key; 9] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Confirm,
    Key::Confirm,
    Key::Next,
    Key::Previous,
    Key::Back,
];
const PASTES: [&str; 5] = [
    "7k/1P6/8/8/8/8/6p1/K7 w - - 0 1",
    "8/8/8/8/8/8/8/8 w - - 0 1",
    "[White \"A\"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0",
    "1. d4 d5 2. c4 Qd6 3. c5 * 1. e5",
    "\u{0}♞ {",
];
const PULL_COST: u32 = 160;
/// How many inputs pass between two walks home.
const ROUND: u64 = 2000;

/// Sends about this many random inputs, and returns how many reached each screen.
///
/// # Panics
/// If the game does, if it loses gems or skins, or if a screen has no way home.
pub fn play(mut game: Driver, seed: u64, inputs: u64) -> BTreeMap<String, u64> {
    game.resize(SIZES[0]);
    let mut monkey = Monkey { game, dice: ChaCha8Rng::seed_from_u64(seed), size: SIZES[0] };
    let (mut visits, mut before) = (BTreeMap::new(), monkey.game.probe());
    for input in 1..=inputs {
        monkey.act(&before);
        if input % ROUND == 0 {
            monkey.walk_home();
        }
        let after = monkey.game.probe();
        let was_replaced = before.screen == "import-save" && is_kept(&monkey.game, &before);
        if !was_replaced {
            check_wallet(&before, &after, format_args!("seed {seed}, input {input}"));
        }
        *visits.entry(before.screen).or_default() += 1;
        before = after;
    }
    visits
}

/// Whether the newest of the earlier saves has these skins and gems, as it must once another save is brought back.
fn is_kept(game: &Driver, before: &Probe) -> bool {
    let saves = &game.world().saves;
    let Some(&newest) = saves.replaced().last() else { return false };
    let Poll::Ready(Ok(save)) = saves.open_replaced(newest) else { return false };
    (save.summary().skins, save.summary().gems) == (before.skins, before.gems)
}

/// Skins are never lost, and gems only ever go on whole pulls.
fn check_wallet(before: &Probe, after: &Probe, place: std::fmt::Arguments) {
    assert!(after.skins >= before.skins, "{place}: a skin was lost on {}", before.screen);
    if after.gems < before.gems {
        let (spent, pulled) =
            (before.gems - after.gems, after.facts.get("pulled").map_or(0, |ids| ids.split(' ').count()));
        assert_eq!(spent, PULL_COST * pulled as u32, "{place}: gems were lost on {}", before.screen);
    }
}

struct Monkey {
    game: Driver,
    dice: ChaCha8Rng,
    size: [f32; 2],
}

impl Monkey {
    fn act(&mut self, probe: &Probe) {
        match self.dice.random_range(0..1000) {
            0..330 if !probe.moves.is_empty() => self.make_move(probe),
            0..80 | 330..420 => self.tap_widget(probe, 1),
            420..440 => {
                let taps = self.pick(&[2, 2, 3]);
                self.tap_widget(probe, taps);
            }
            80..330 | 440..560 => self.game.wait(self.dice.random_range(0.0..1.5)),
            560..620 => {
                let at = self.point();
                self.game.tap_at(at);
            }
            620..720 => self.stray_pointer(),
            720..820 => {
                let key = self.pick(&KEYS);
                self.game.key(key);
            }
            820..840 => self.game.type_char(self.dice.random_range('a'..='z')),
            840..860 => self.game.scroll(self.dice.random_range(-900.0..900.0)),
            860..866 => {
                self.size = self.pick(&SIZES);
                self.game.resize(self.size);
            }
            866 => self.game.restart(),
            867 => {
                let seconds = self.pick(&[1.0, 90_000.0]);
                self.game.leave_for(seconds);
            }
            868 => {
                let text = self.pick(&PASTES);
                self.game.paste(text);
            }
            869 => {
                let days = self.pick(&[1, 1, -1, 7, 400, -400]);
                self.game.set_clock((self.game.world().now().unix_seconds + days * 86_400).max(0));
                self.game.set_zone(self.dice.random_range(-12..=14) * 3600);
            }
            870 => {
                let (language, growth) = (self.pick(&Language::SPOKEN), self.pick(&[0, 0, 25, 50]));
                self.game.arrange(|world| {
                    (world.profile.settings.language, world.profile.settings.text_growth_percent) =
                        (language.tag().to_owned(), growth);
                });
            }
            871..875 => {
                let text = probe.moves.choose(&mut self.dice).map_or("Nf3", String::as_str);
                format!("/{text}").chars().for_each(|character| self.game.type_char(character));
                self.game.key(Key::Confirm);
            }
            875..945 => self.tap_widget(probe, 1),
            // Jobs are answered whenever this comes up, so many replies are late.
            _ => {
                self.game.answer_job();
            }
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.random_range(0..choices.len())]
    }

    fn point(&mut self) -> [i32; 2] {
        self.size.map(|length| self.dice.random_range(-10..length as i32 + 10))
    }

    fn stray_pointer(&mut self) {
        let at = self.point();
        match self.dice.random_range(0..4) {
            0 => self.game.press(at),
            1 => self.game.release(at),
            _ => self.game.move_to(at),
        }
    }

    fn tap_widget(&mut self, probe: &Probe, taps: u32) {
        let Some(widget) = probe.widgets.choose(&mut self.dice) else { return };
        for tap in 0..taps {
            if tap > 0 {
                self.game.wait(self.dice.random_range(0.03..0.3));
            }
            self.game.tap_at([widget.x + widget.w / 2, widget.y + widget.h / 2]);
        }
    }

    fn make_move(&mut self, probe: &Probe) {
        let Some(mv) = probe.moves.choose(&mut self.dice) else { return };
        let (from, to) = mv.split_at(mv.rfind(char::is_alphabetic).unwrap_or(0));
        let (from, to) = (probe.squares[from], probe.squares[to]);
        if self.dice.random() {
            self.game.tap_at(from);
            self.game.tap_at(to);
        } else {
            self.game.press(from);
            self.game.move_to(to);
            self.game.release(to);
        }
    }

    /// No screen may be a dead end: Back, or failing that the main action, must lead home.
    fn walk_home(&mut self) {
        for step in 0..60 {
            self.game.settle();
            if self.game.probe().screen == "home" {
                return;
            }
            self.game.key(if step > 20 && step % 4 == 0 { Key::Confirm } else { Key::Back });
        }
        panic!("there is no way home from {:?}", self.game.probe());
    }
}
