//! Whole Rogue Pawn runs by players who look a few turns ahead, to tune the difficulty by.

use std::collections::{HashMap, VecDeque};
use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use chess_core::rogue::{Battle, Board, Boon, Cell, Command, Offer, Phase, Run, Side};

const LOOKAHEADS: [u32; 3] = [1, 2, 3];
const MOST_TURNS: u32 = 5000;
/// Costs, in steps toward the goal.
const STRIKE_COST: u32 = 100;
const POWER_COST: u32 = 8;
const KEYLESS_COST: u32 = 40;
/// Times the square of the visits so far, so that in the end even a strike beats going round again.
const REVISIT_COST: u32 = 4;

pub fn run(runs: u64) -> Result<()> {
    for rank in 1..=Run::TOP_RANK {
        let deal =
            |seed| (1..=Run::BOARDS).map(|depth| Offer::deal(seed, rank, depth, side(seed, depth))).collect();
        let deals: Vec<Vec<Offer>> = (0..runs).map(deal).collect();
        for lookahead in LOOKAHEADS {
            let (mut won, mut cleared, mut turns) = (0, 0, 0);
            for (seed, offers) in (0..).zip(&deals) {
                let mut run = Run::new(seed, rank);
                turns += play_run(&mut run, offers, lookahead)?;
                won += u32::from(run.phase() == Phase::Promoted);
                cleared += u32::from(run.cleared());
            }
            let [won, cleared, turns] = [won * 100, cleared, turns].map(|sum| f64::from(sum) / runs as f64);
            writeln!(stdout(), "{rank}\t{lookahead}\t{won:.0}\t{cleared:.1}\t{turns:.0}")?;
        }
    }
    Ok(())
}

fn side(seed: u64, depth: u8) -> Side {
    if seed >> (depth % 4) & 1 == 0 { Side::Left } else { Side::Right }
}

/// Returns how many turns it took.
fn play_run(run: &mut Run, offers: &[Offer], lookahead: u32) -> Result<u32> {
    let mut turns = 0;
    for offer in offers {
        run.enter(offer, side(run.seed(), run.depth()))?;
        let mut player = Player::new(offer.board());
        while let Some(battle) = run.battle().filter(|_| run.phase() == Phase::Board) {
            *player.visits.entry((battle.pawn(), battle.has_key())).or_default() += 1;
            let (_, command) = player.best(battle, lookahead).context("the pawn has no command")?;
            run.play(command)?;
            turns += 1;
            ensure!(turns < MOST_TURNS, "the player is stuck on {offer}");
        }
        if run.phase() == Phase::Fallen {
            break;
        }
    }
    Ok(turns)
}

struct Player {
    to_key: HashMap<Cell, u32>,
    to_gate: HashMap<Cell, u32>,
    visits: HashMap<(Cell, bool), u32>,
}

impl Player {
    fn new(board: &Board) -> Self {
        Self { to_key: walk(board, board.key()), to_gate: walk(board, board.gate()), visits: HashMap::new() }
    }

    /// Like a person, it considers powers for this turn only, and never plans on Frost or Rewind.
    fn best(&self, battle: &Battle, lookahead: u32) -> Option<(u32, Command)> {
        let cost = |command| {
            let power = match command {
                Command::Use(Boon::Frost | Boon::Rewind) => return None,
                Command::Move(_) | Command::Pass | Command::Provoke => 0,
                _ => POWER_COST,
            };
            Some((power + self.cost_after(battle, command, lookahead), command))
        };
        battle.commands().into_iter().filter_map(cost).min_by_key(|&(cost, _)| cost)
    }

    fn cost_after(&self, battle: &Battle, command: Command, lookahead: u32) -> u32 {
        let mut next = battle.clone();
        let _ = next.play(command);
        let visits = self.visits.get(&(next.pawn(), next.has_key())).copied().unwrap_or(0);
        let now =
            if next.strikes() > battle.strikes() { STRIKE_COST } else { REVISIT_COST * visits * visits };
        let plain = |command: &Command| lookahead > 1 && matches!(command, Command::Move(_) | Command::Pass);
        let replies = next.commands().into_iter().filter(plain);
        let later = replies.map(|reply| 1 + self.cost_after(&next, reply, lookahead - 1)).min();
        now + later.unwrap_or_else(|| self.remaining(&next))
    }

    fn remaining(&self, battle: &Battle) -> u32 {
        let steps = |map: &HashMap<Cell, u32>| map.get(&battle.pawn()).copied().unwrap_or(KEYLESS_COST);
        if battle.has_key() { steps(&self.to_gate) } else { KEYLESS_COST + steps(&self.to_key) }
    }
}

/// The steps from each square to a goal, around obstacles.
fn walk(board: &Board, goal: Cell) -> HashMap<Cell, u32> {
    let obstacles: Vec<Cell> = board.obstacles().chain([board.gate()]).collect();
    let mut steps = HashMap::from([(goal, 0)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(cell) = queue.pop_front() {
        let (file, rank) = (cell.file(), cell.rank());
        let around =
            [(file + 1, rank), (file.wrapping_sub(1), rank), (file, rank + 1), (file, rank.wrapping_sub(1))];
        let inside = around.into_iter().filter(|&(file, rank)| file < board.files() && rank < board.ranks());
        for next in inside.filter_map(|(file, rank)| Cell::new(file, rank)) {
            if !obstacles.contains(&next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}
