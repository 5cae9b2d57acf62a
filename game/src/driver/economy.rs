//! Short cuts to the rewards and the gacha, for simulating months of play in seconds and timing their save.

use chess_core::rules::{Color, Game};
use gacha::{Rarity, Skin};

use super::Driver;
use crate::profile::{BANNER, Profile, catalog};
use crate::rewards::{self, Deed, Match, Thought};

/// Something to be paid for as if it had been played on screen, meeting any quest that it could.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Feat<'a> {
    /// Reaching the welcome gift.
    Welcome,
    /// A finished match against a bot, without aids.
    Match {
        /// The bot's.
        level: u8,
        /// The moves, and how it ended.
        game: &'a Game,
        /// The player's side.
        player: Color,
        /// The player's winning chances in each of the game's positions.
        win_percents: &'a [f32],
        /// How long the player thought about each move.
        seconds_a_move: f32,
    },
    /// Reviewing the match that was credited just before.
    Review,
    /// Solving a due drill.
    Drill,
    /// Solving a puzzle.
    Puzzle,
    /// Passing a Knight Ride level.
    RideLevel {
        /// From 1.
        level: u32,
        /// From 0 to 3.
        stars: u8,
    },
    /// Crossing a Rogue Pawn board.
    RogueBoard,
    /// Winning a Rogue Pawn run.
    RogueWin,
}

impl Driver {
    /// Starts the game again on the save in a real folder. [`Driver::restart`] goes back to the one in memory.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start_in(&mut self, folder: &std::path::Path) {
        self.app = crate::app::App::new(crate::app::Launch {
            store: Box::new(crate::save::FolderStore::new(folder)),
            seed: self.seed,
            fen: None,
            file: None,
            viewport: self.viewport,
            now: self.app.cx.now(),
        });
        self.jobs.clear();
        self.wait(0.0);
    }

    /// Whether the pay for a match takes this side's moves for those of dice.
    pub fn takes_for_chance(game: &Game, side: Color) -> bool {
        rewards::moves_by_chance(game, side)
    }

    /// Pays for a feat, and gives the payout's lines: a label and its gems. The next frame saves it.
    pub fn credit(&mut self, feat: Feat) -> Vec<(String, i32)> {
        let today = self.app.cx.today();
        let profile = &mut self.app.cx.profile;
        let mut pay = |deed: Deed| {
            let ticket =
                if matches!(deed, Deed::Review) { profile.tickets.last() } else { profile.take_ticket() };
            rewards::pay(profile, ticket, &deed, today)
        };
        let payout = match feat {
            Feat::Welcome => rewards::welcome_gift(profile).map(|(_, payout)| payout).unwrap_or_default(),
            Feat::Match { level, game, player, win_percents, seconds_a_move } => {
                let turns = game.positions().iter().zip(win_percents.windows(2));
                let own = turns.filter(|(position, _)| position.turn() == player);
                let thoughts: Vec<_> =
                    own.map(|(_, pair)| thought(pair[0], pair[1], seconds_a_move)).collect();
                pay(Deed::Match(Match { level, game, player, aids: 0, thoughts: &thoughts }))
            }
            Feat::Review => pay(Deed::Review),
            Feat::Drill => pay(Deed::Drill),
            Feat::Puzzle => pay(Deed::Puzzle { is_fork: true }),
            Feat::RideLevel { level, stars } => {
                pay(Deed::RideLevel { level, stars, longest_streak: 3, cleared_the_board: true })
            }
            Feat::RogueBoard => pay(Deed::RogueBoard { met_par: false, unhurt: true }),
            Feat::RogueWin => pay(Deed::RogueWin),
        };
        payout.lines.into_iter().map(|line| (line.label, line.gems)).collect()
    }

    /// Spends every gem and skin choice as a keen collector would, and says how many skins are then owned.
    /// Shards are kept until they can craft all that is missing, since anything crafted sooner might yet be pulled.
    pub fn collect(&mut self) -> usize {
        let today = self.app.cx.today();
        let profile = &mut self.app.cx.profile;
        while missing(profile).last().and_then(|&rarest| profile.choose(rarest)).is_some() {}
        while profile.gems() >= BANNER.cost {
            let sets = catalog().sets(Rarity::Five).iter();
            let neediest = sets.min_by_key(|set| profile.account.collection.count_in(set));
            profile.account.featured = neediest.copied().unwrap_or_default().to_owned();
            profile.pull(1, today).expect("there are gems for it");
        }
        let missing = missing(profile);
        if missing.iter().map(|skin| skin.rarity().craft_cost().0).sum::<u32>()
            <= profile.account.wallet.shards().0
        {
            for skin in missing {
                profile.account.craft(skin).expect("there are shards for it");
            }
        }
        profile.account.collection.count()
    }
}

fn thought(before: f32, after: f32, seconds: f32) -> Thought {
    Thought {
        win_percent_before: before,
        win_percent_lost: (before - after).max(0.0),
        unaided: true,
        seconds,
    }
}

/// The commonest first.
fn missing(profile: &Profile) -> Vec<Skin> {
    catalog().skins().filter(|&skin| !profile.account.collection.owns(skin)).collect()
}
