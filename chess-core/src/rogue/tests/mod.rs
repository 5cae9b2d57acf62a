mod boons;
mod dealing;
mod pathfinding;
mod rules;
mod runs;

use super::{Battle, Boon, Cell, Command, Event, Kit};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn battle(board: &str, boons: &[Boon]) -> Battle {
    let mut kit = Kit::default();
    boons.iter().for_each(|&boon| kit.grant(boon));
    Battle::new(board.parse().unwrap(), kit)
}

fn step(battle: &mut Battle, to: &str) -> Vec<Event> {
    battle.play(Command::Move(cell(to))).unwrap()
}

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn foes(battle: &Battle) -> String {
    names(battle.foes().map(|foe| foe.cell))
}
