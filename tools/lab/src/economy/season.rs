//! Half an hour a day in the real game's accounts, until the collection is whole.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use gachamate::{Driver, Feat};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::matches::Played;
use super::players::Player;

pub const WINDOW: [f32; 2] = [1280.0, 720.0];

pub const DAY_SECONDS: f32 = 86_400.0;
const MATCH_SECONDS_A_DAY: f32 = 1_200.0;
const OTHER_SECONDS_A_DAY: f32 = 600.0;
const DRILL_SECONDS: f32 = 25.0;
const PUZZLE_SECONDS: f32 = 40.0;
const RIDE_SECONDS: f32 = 45.0;
const ROGUE_SECONDS: f32 = 75.0;
const DRILLS_A_DAY: usize = 6;
const RIDE_RUN_LEVELS: u32 = 8;
const ROGUE_RUN_BOARDS: u32 = 8;
const ROGUE_HEARTS: u32 = 3;
/// A player who would need longer is reported as needing this long.
const MOST_DAYS: u32 = 1_000;

/// Gems by source. The welcome gift and first wins are spent, but left out of this.
#[derive(Default)]
pub struct Ledger {
    pub days: u32,
    pub gems: BTreeMap<String, i64>,
}

pub struct Season<'a> {
    player: &'a Player,
    pool: &'a [Played],
    ledger: &'a mut Ledger,
    driver: Driver,
    dice: ChaCha8Rng,
    /// A match that runs over one day's time is taken out of the next's, and likewise the other modes.
    match_seconds: f32,
    other_seconds: f32,
    turns: u32,
    ride_levels: u32,
    rogue_boards: u32,
    rogue_hits: u32,
}

impl<'a> Season<'a> {
    pub fn new(player: &'a Player, pool: &'a [Played], seed: u64, ledger: &'a mut Ledger) -> Self {
        let (driver, dice) = (Driver::new(seed, WINDOW), ChaCha8Rng::seed_from_u64(seed));
        let (match_seconds, other_seconds, turns, ride_levels, rogue_boards, rogue_hits) = Default::default();
        Self {
            player,
            pool,
            ledger,
            driver,
            dice,
            match_seconds,
            other_seconds,
            turns,
            ride_levels,
            rogue_boards,
            rogue_hits,
        }
    }

    pub fn play(mut self) -> Result<()> {
        let skins = super::pulls::catalog()?.skins().count();
        self.driver.credit(Feat::Welcome);
        if self.player.has_beaten > 0 {
            let won = self
                .pool
                .iter()
                .find(|played| played.game.outcome().and_then(|end| end.winner) == Some(played.side));
            let won = won.with_context(|| format!("the {} won none of its matches", self.player.name))?;
            self.driver.credit(won.feat(self.player.has_beaten, 10.0));
        }
        for _ in 0..MOST_DAYS {
            self.play_day();
            self.ledger.days += 1;
            if self.driver.collect() == skins {
                break;
            }
            self.driver.wait(DAY_SECONDS);
        }
        Ok(())
    }

    /// Goes round the loop as the game invites: the other modes are spread between the matches.
    fn play_day(&mut self) {
        self.match_seconds += MATCH_SECONDS_A_DAY;
        self.other_seconds += OTHER_SECONDS_A_DAY;
        for _ in 0..DRILLS_A_DAY {
            self.attempt(DRILL_SECONDS, Feat::Drill);
        }
        let ratio = self.match_seconds.max(1.0) / self.other_seconds.max(1.0);
        while self.match_seconds > 0.0 || self.other_seconds > 0.0 {
            if self.other_seconds > 0.0 && self.other_seconds * ratio >= self.match_seconds {
                self.play_other_mode();
            } else {
                self.play_match();
            }
        }
    }

    fn play_match(&mut self) {
        let Some(played) = self.pool.choose(&mut self.dice) else { return };
        self.match_seconds -= played.game.moves().len() as f32 / 2.0 * self.player.seconds_a_move;
        self.credit(played.feat(self.player.opponent, self.player.seconds_a_move));
        // Nobody spends time on a review that would not pay.
        if self.credit(Feat::Review) {
            self.match_seconds -= self.player.review_seconds();
        }
    }

    fn play_other_mode(&mut self) {
        self.turns += 1;
        match self.turns % 5 {
            0 => self.play_rogue_board(),
            1 | 3 => self.attempt(PUZZLE_SECONDS, Feat::Puzzle),
            _ => {
                self.other_seconds -= RIDE_SECONDS;
                let stars = (0..3).filter(|_| self.dice.random_bool(self.player.stars / 3.0)).count() as u8;
                self.ride_levels = self.ride_levels % RIDE_RUN_LEVELS + 1;
                self.credit(Feat::RideLevel { level: self.ride_levels, stars });
            }
        }
    }

    fn play_rogue_board(&mut self) {
        self.other_seconds -= ROGUE_SECONDS;
        self.rogue_hits += u32::from(!self.dice.random_bool(self.player.success));
        if self.rogue_hits < ROGUE_HEARTS {
            self.rogue_boards += 1;
            self.credit(Feat::RogueBoard);
        }
        if self.rogue_boards == ROGUE_RUN_BOARDS {
            self.credit(Feat::RogueWin);
        }
        if self.rogue_hits == ROGUE_HEARTS || self.rogue_boards == ROGUE_RUN_BOARDS {
            (self.rogue_boards, self.rogue_hits) = (0, 0);
        }
    }

    fn attempt(&mut self, seconds: f32, feat: Feat) {
        self.other_seconds -= seconds;
        if self.dice.random_bool(self.player.success) {
            self.credit(feat);
        }
    }

    /// Returns whether it was paid.
    fn credit(&mut self, feat: Feat) -> bool {
        let lines = self.driver.credit(feat);
        for (label, gems) in lines.iter().filter(|(label, gems)| label != "First win" && *gems != 0) {
            let words = label.split(':').next().unwrap_or_default().split(' ');
            let source: Vec<&str> =
                words.filter(|word| !word.contains(|c: char| c.is_ascii_digit())).collect();
            *self.ledger.gems.entry(source.join(" ").trim_end_matches('s').to_owned()).or_default() +=
                i64::from(*gems);
        }
        !lines.is_empty()
    }
}
