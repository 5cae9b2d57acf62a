//! Half an hour a day in the real game's activities, until the collection is whole.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use model::World;
use model::activities::{rogue, welcome};
use model::journey::{self, Stop};
use model::profile::{Now, catalog};
use model::rewards::Item;
use model::save::MemoryStore;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::hands::Hands;
use super::matches::Played;
use super::players::Player;
use super::short_modes::Deals;

pub const DAY_SECONDS: i64 = 86_400;
/// Noon on 1 January 2026.
const START: Now = Now { unix_seconds: 1_767_268_800, seconds_east: 0 };
const MATCH_SECONDS_A_DAY: f32 = 1_200.0;
const OTHER_SECONDS_A_DAY: f32 = 600.0;
const DRILL_SECONDS: f32 = 25.0;
const PUZZLE_SECONDS: f32 = 40.0;
const RIDE_SECONDS: f32 = 45.0;
const ROGUE_SECONDS: f32 = 75.0;
const LESSON_SECONDS: f32 = 240.0;
/// An exercise that has just been taught is easier than a rated puzzle.
const LESSON_SUCCESS: f64 = 0.8;
const STOPS_A_DAY: usize = 2;
const DRILLS_A_DAY: usize = 6;
const ROGUE_HEARTS: u32 = 3;
/// A player who would need longer is reported as needing this long.
const MOST_DAYS: u32 = 1_000;
pub const WEEKS_WATCHED: usize = 16;

/// Gems by source. The welcome gift and first wins are spent, but left out of this.
#[derive(Default)]
pub struct Ledger {
    pub days: u32,
    pub gems: BTreeMap<String, i64>,
    /// For each season, what was new in each of its first weeks: skins, finishes and honours.
    pub novelties: Vec<Vec<[usize; 3]>>,
}

pub struct Season<'a> {
    player: &'a Player,
    pool: &'a [Played],
    deals: &'a mut Deals,
    dice: ChaCha8Rng,
    /// A match that runs over one day's time is taken out of the next's, and likewise the other modes.
    match_seconds: f32,
    other_seconds: f32,
    turns: u32,
    rogue_hits: u32,
}

fn held(profile: &model::profile::Profile) -> [usize; 3] {
    let collection = &profile.account.collection;
    let finishes = collection.iter().map(|(skin, _)| collection.finish(skin) as usize).sum();
    [
        collection.count(),
        finishes,
        model::honours::Honour::all().filter(|honour| honour.is_owned(profile)).count(),
    ]
}

/// A new save, past its guided start.
pub fn new_world(seed: u64) -> Result<World> {
    let mut world = World::load(Box::new(MemoryStore::default()), seed, START);
    let mut hands = Hands::new(&mut world);
    hands.send(welcome::Command::TakeGift)?;
    hands.send(welcome::Command::PutOff)?;
    Ok(world)
}

impl<'a> Season<'a> {
    pub fn new(player: &'a Player, pool: &'a [Played], deals: &'a mut Deals, seed: u64) -> Self {
        let (match_seconds, other_seconds, turns, rogue_hits) = Default::default();
        Self {
            player,
            pool,
            deals,
            dice: ChaCha8Rng::seed_from_u64(seed),
            match_seconds,
            other_seconds,
            turns,
            rogue_hits,
        }
    }

    pub fn play(mut self, world: &mut World, ledger: &mut Ledger) -> Result<()> {
        if self.player.has_beaten > 0 {
            let won = self
                .pool
                .iter()
                .find(|played| played.game.outcome().and_then(|end| end.winner) == Some(played.side));
            let won = won.with_context(|| format!("the {} won none of its matches", self.player.name))?;
            Hands::new(world).play_match(won, self.player.has_beaten, 10, usize::MAX)?;
        }
        let mut hands = Hands::new(world);
        let mut holdings = vec![held(&hands.world.profile)];
        for _ in 0..MOST_DAYS {
            self.play_day(&mut hands)?;
            ledger.days += 1;
            let skins = hands.collect()?;
            holdings.push(held(&hands.world.profile));
            if skins == catalog().skins().count() {
                break;
            }
        }
        let paid = std::mem::take(&mut hands.paid);
        while super::players::HONEST.iter().any(|honest| honest.name == self.player.name)
            && holdings.len() <= 7 * WEEKS_WATCHED
        {
            self.play_day(&mut hands)?;
            hands.collect()?;
            holdings.push(held(&hands.world.profile));
        }
        let gained = |week: &[[usize; 3]]| [0, 1, 2].map(|kind| week[7][kind] - week[0][kind]);
        ledger.novelties.push(holdings.windows(8).step_by(7).take(WEEKS_WATCHED).map(gained).collect());
        for line in paid.iter().filter(|line| line.item != Item::FirstWin && line.gems != 0) {
            let source = format!("{:?}", line.item).split('(').next().unwrap_or_default().to_owned();
            *ledger.gems.entry(source).or_default() += i64::from(line.gems);
        }
        Ok(())
    }

    /// Goes round the loop as the game invites, with the other modes spread between the matches, and on to next noon.
    pub fn play_day(&mut self, hands: &mut Hands) -> Result<()> {
        let noon = hands.world.now().unix_seconds;
        self.match_seconds += MATCH_SECONDS_A_DAY;
        self.other_seconds += OTHER_SECONDS_A_DAY;
        for _ in 0..DRILLS_A_DAY {
            if hands.drill(self.succeeds())? {
                self.other_seconds -= DRILL_SECONDS;
            }
        }
        self.other_seconds -= PUZZLE_SECONDS;
        hands.daily_puzzle(self.succeeds())?;
        for _ in 0..STOPS_A_DAY * usize::from(self.player.studies) {
            self.study(hands)?;
        }
        let ratio = self.match_seconds.max(1.0) / self.other_seconds.max(1.0);
        while self.match_seconds > 0.0 || self.other_seconds > 0.0 {
            if self.other_seconds > 0.0 && self.other_seconds * ratio >= self.match_seconds {
                self.play_other_mode(hands)?;
            } else {
                self.play_match(hands)?;
            }
        }
        hands.wait(noon + DAY_SECONDS - hands.world.now().unix_seconds);
        Ok(())
    }

    /// Its time is taken from matches and the other modes alike.
    fn study(&mut self, hands: &mut Hands) -> Result<()> {
        let stop = journey::next_stop(&hands.world.profile);
        if let Stop::Match(chapter) = stop {
            let played = self.pool.choose(&mut self.dice).context("there are no matches to draw from")?;
            self.match_seconds -= played.game.moves().len() as f32 / 2.0 * self.player.seconds_a_move;
            return hands.play_against(played, chapter.host(), self.player.seconds_a_move as i64, usize::MAX);
        }
        let seconds = if let Stop::Game(_) = stop { ROGUE_SECONDS } else { LESSON_SECONDS };
        self.match_seconds -= seconds * 2.0 / 3.0;
        self.other_seconds -= seconds / 3.0;
        hands.study(stop, || self.dice.random_bool(self.player.success.max(LESSON_SUCCESS)))
    }

    fn play_match(&mut self, hands: &mut Hands) -> Result<()> {
        let played = self.pool.choose(&mut self.dice).context("there are no matches to draw from")?;
        self.match_seconds -= played.game.moves().len() as f32 / 2.0 * self.player.seconds_a_move;
        hands.play_match(played, self.player.opponent, self.player.seconds_a_move as i64, usize::MAX)?;
        // Nobody spends time on a review that would not pay.
        if hands.review()? {
            self.match_seconds -= self.player.review_seconds();
        }
        Ok(())
    }

    fn play_other_mode(&mut self, hands: &mut Hands) -> Result<()> {
        self.turns += 1;
        match self.turns % 5 {
            0 => {
                self.other_seconds -= ROGUE_SECONDS;
                self.play_rogue_board(hands)
            }
            1 | 3 => {
                self.other_seconds -= PUZZLE_SECONDS;
                hands.puzzle(self.succeeds())
            }
            _ => {
                self.other_seconds -= RIDE_SECONDS;
                let stars = (0..3).filter(|_| self.dice.random_bool(self.player.stars / 3.0)).count();
                hands.ride_level(self.deals, stars, usize::MAX)
            }
        }
    }

    /// Each board is crossed by its solution, and the third failure in a run ends it.
    fn play_rogue_board(&mut self, hands: &mut Hands) -> Result<()> {
        if hands.world.open.rogue.as_ref().is_none_or(|open| open.is_over()) {
            self.rogue_hits = 0;
        }
        self.rogue_hits += u32::from(!self.succeeds());
        if self.rogue_hits < ROGUE_HEARTS {
            hands.cross_board(self.deals, usize::MAX)
        } else {
            hands.send(rogue::Command::GiveUp).map(drop)
        }
    }

    fn succeeds(&mut self) -> bool {
        self.dice.random_bool(self.player.success)
    }
}
