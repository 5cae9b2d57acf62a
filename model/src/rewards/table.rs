//! Every figure in the economy. Amounts are in gems. After changing one, run `lab economy`.

use std::ops::RangeInclusive;

pub const WELCOME_SET: &str = "jade";
pub const WELCOME_PULLS: u32 = 10;

pub const BLUNDER_LOSS: f32 = 15.0;
/// Outside these Win%, the game is as good as decided and nearly any move is sound.
pub const OPEN_GAME: RangeInclusive<f32> = 10.0..=90.0;
/// The first moves are remembered rather than found.
pub const UNPAID_OPENING_MOVES: usize = 4;
pub const SOUND_MOVES_PAID: usize = 25;
pub const SOUND_MOVE: u32 = 8;
pub const EASY_SOUND_MOVE: u32 = 2;

pub const FULL_MATCH_MOVES: usize = 10;
pub const FINISH: u32 = 60;
pub const FINISH_BY_RESIGNING: u32 = 40;
pub const WIN: u32 = 40;
/// For each 200 points of the opponent's rating.
pub const WIN_PER_200: u32 = 8;
pub const DRAW_PERCENT: u32 = 50;
/// An opponent this far under what the player's rating has surely been is outclassed.
pub const OUTCLASSED_POINTS: u16 = 300;
/// While the rating is provisional, it is taken to be surely this far under the best character beaten.
pub const LUCKY_WIN_POINTS: u16 = 400;
pub const OUTCLASSED_PERCENT: u32 = 25;
pub const FIRST_WIN: u32 = 480;
/// The most aids that still earn three crowns, and two.
pub const AIDS_FOR_CROWNS: [u32; 2] = [0, 3];

/// A match is light if it has fewer good moves than this, or a mean of fewer seconds a move.
pub const FULL_MATCH_GOOD_MOVES: usize = 3;
pub const QUICK_SECONDS: f32 = 2.5;
/// So is one that is lost or drawn without mate before this move, or after less thought than this.
pub const CUT_SHORT_MOVES: usize = 20;
pub const CUT_SHORT_SECONDS: f32 = 240.0;
/// The most that one move counts for, so that a single long pause gains nothing.
pub const LONGEST_THOUGHT_SECONDS: f32 = 15.0;
/// Light matches together pay up to this much a day, and this much more for each minute of thought.
pub const LIGHT_A_DAY: u32 = 160;
pub const LIGHT_A_MINUTE: u32 = 6;

pub const REVIEW: u32 = 30;
/// This many reviews pay in a day, and one more for each match of that day that was not light.
pub const REVIEWS_A_DAY: u32 = 3;
pub const DRILL: u32 = 20;
pub const PUZZLE: u32 = 15;
pub const DAILY_PUZZLE: u32 = 50;
pub const RUN_PUZZLE: u32 = 6;

/// A lesson buys a pull.
pub const LESSON: u32 = 160;
pub const LESSON_STAR: u32 = 15;
pub const REFRESHER: u32 = 160;
pub const TEST: u32 = 200;
pub const ENDING: u32 = 60;
pub const HELPED_ENDING: u32 = 20;
pub const OPENING_LINE: u32 = 20;
pub const WEEKLY: u32 = 160;

pub const RIDE_STAR: u32 = 3;
pub const RIDE_STAR_PER_LEVEL: u32 = 1;
pub const RIDE_STAR_MOST: u32 = 12;
pub const RIDE_WITHOUT_A_STAR: u32 = 2;
pub const ROGUE_BOARD: u32 = 25;
pub const ROGUE_PAR: u32 = 10;
pub const ROGUE_WIN: u32 = 80;
/// Knight Ride, Rogue Pawn, puzzles and endings together pay in full up to this much a day, and then this percent.
pub const QUICK_MODES_A_DAY: u32 = 400;
pub const TAPERED_PERCENT: u32 = 25;

pub const MOMENTUM_STEP_PERCENT: u32 = 5;
pub const MOMENTUM_MOST_PERCENT: u32 = 50;
pub const GOLDEN_LEVELS: u32 = 5;

pub const QUEST: u32 = 60;
pub const QUEST_DAYS_KEPT: u32 = 3;

/// Each of these totals earns a skin of the player's choice.
pub const CROWN_MILESTONES: [u32; 6] = [9, 18, 27, 36, 48, 60];
/// So does blundering on fewer than each of these percents of moves in open games, over this many matches.
pub const BLUNDER_MILESTONES: [u32; 3] = [14, 8, 4];
pub const FORM_MATCHES: usize = 10;
