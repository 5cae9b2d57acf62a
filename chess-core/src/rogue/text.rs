//! Boards and runs as short text, for saves and jobs.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::sync::Arc;

use super::board::Board;
use super::boon::Boon;
use super::cell::{Cell, CellSet};
use super::command::Command;
use super::deal::{Offer, Side};
use super::kit::Kit;
use super::pathfinding::Tactics;
use super::position::{Foe, MAX_FOES, Position};
use super::run::Run;
use super::terrain::Terrain;
use crate::rules::Role;

const FOE_LETTERS: [(char, Role); 4] =
    [('n', Role::Knight), ('b', Role::Bishop), ('r', Role::Rook), ('q', Role::Queen)];

/// Text that does not describe a cell, a board, an offer or a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(String);

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

fn expected(what: &str, found: &str) -> ParseError {
    ParseError(format!("expected {what}, but found `{found}`"))
}

fn number<T: FromStr>(text: &str) -> Result<T, ParseError> {
    text.parse().map_err(|_| expected("a number", text))
}

fn boon(id: &str) -> Result<Boon, ParseError> {
    Boon::all().find(|boon| boon.id() == id).ok_or_else(|| expected("a boon", id))
}

pub(super) fn foe_from_letter(letter: char, cell: Cell) -> Option<Foe> {
    let &(_, role) = FOE_LETTERS.iter().find(|(known, _)| *known == letter.to_ascii_lowercase())?;
    Some(Foe { id: 0, role, cell, elite: letter.is_ascii_uppercase() })
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let file = text.bytes().next()?.checked_sub(b'a')?;
            Self::new(file, text.get(1..)?.parse::<u8>().ok()?.checked_sub(1)?)
        };
        read().ok_or_else(|| expected("a square from a1 to j10", text))
    }
}

impl Board {
    fn letter(&self, cell: Cell) -> char {
        if let Some(foe) = self.start.foe_on(cell) {
            let letter = FOE_LETTERS.iter().find(|(_, role)| *role == foe.role).map_or('q', |entry| entry.0);
            return if foe.elite { letter.to_ascii_uppercase() } else { letter };
        }
        match cell {
            _ if cell == self.key => 'K',
            _ if cell == self.gate => 'G',
            _ if cell == self.start.pawn => 'P',
            _ if self.terrain.open.has(cell) => '.',
            _ => '#',
        }
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let row = |rank| {
            (0..self.files).filter_map(move |file| Cell::new(file, rank)).map(|cell| self.letter(cell))
        };
        let rows: Vec<String> = (0..self.ranks).rev().map(|rank| row(rank).collect()).collect();
        write!(f, "{} {}", rows.join("/"), if self.tactics == Tactics::Hunt { "hunt" } else { "block" })
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (grid, tactics) = match text.split_once(' ') {
            Some((grid, "hunt")) => (grid, Tactics::Hunt),
            Some((grid, "block")) => (grid, Tactics::Block),
            _ => return Err(expected("ranks, then `hunt` or `block`", text)),
        };
        let rows: Vec<&[u8]> = grid.rsplit('/').map(str::as_bytes).collect();
        let (files, ranks) = (rows[0].len(), rows.len());
        if files.max(ranks) > usize::from(Cell::SIDE) || rows.iter().any(|row| row.len() != files) {
            return Err(expected("a rectangle of at most 10×10", grid));
        }
        let (files, ranks) = (files as u8, ranks as u8);
        let whole = CellSet::rectangle(files, ranks);
        let letter = |cell: Cell| char::from(rows[usize::from(cell.rank())][usize::from(cell.file())]);
        let marked = |wanted: char| whole.filter(|&cell| letter(cell) == wanted).collect::<CellSet>();
        let only = |wanted: char| match marked(wanted).collect::<Vec<Cell>>()[..] {
            [cell] => Ok(cell),
            _ => Err(expected(&format!("one `{wanted}`"), grid)),
        };
        let (key, gate, pawn) = (only('K')?, only('G')?, only('P')?);
        let open = (whole - marked('#')).without(gate);
        let foes =
            (open - marked('.')).without(key).without(pawn).map(|cell| foe_from_letter(letter(cell), cell));
        let foes = foes.collect::<Option<Vec<Foe>>>().filter(|foes| foes.len() <= MAX_FOES);
        let foes = foes.ok_or_else(|| expected("at most six foes, each one of `nbrqNBRQ`", grid))?;
        let terrain = Arc::new(Terrain::new(open));
        Ok(Self { files, ranks, key, gate, tactics, start: Position::new(pawn, foes), terrain })
    }
}

impl Display for Offer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.board, self.par)
    }
}

impl FromStr for Offer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (board, par) = text.rsplit_once(' ').ok_or_else(|| expected("a board and its par", text))?;
        Ok(Self { board: board.parse()?, par: number(par)? })
    }
}

fn command_word(command: Command) -> String {
    match command {
        Command::Move(cell) => cell.to_string(),
        Command::Pass => "pass".into(),
        Command::Provoke => "provoke".into(),
        Command::Use(boon) => boon.id().into(),
        Command::UseOn(boon, cell) => format!("{}:{cell}", boon.id()),
    }
}

fn command(word: &str) -> Result<Command, ParseError> {
    match word.split_once(':') {
        Some((id, cell)) => Ok(Command::UseOn(boon(id)?, cell.parse()?)),
        None if word == "pass" => Ok(Command::Pass),
        None if word == "provoke" => Ok(Command::Provoke),
        None => boon(word).map(Command::Use).or_else(|_| word.parse().map(Command::Move)),
    }
}

/// Seed, rank, boards cleared, pars met, hearts, shields, trophies and boons. On a board there follow, after
/// `;`, the offer, and after another `;`, its side and the commands so far.
impl Display for Run {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Kit { hearts, shields, trophies, boons } = &self.kit;
        write!(
            f,
            "{} {} {} {} {hearts} {shields} {trophies}",
            self.seed, self.rank, self.cleared, self.pars_met
        )?;
        boons.iter().try_for_each(|boon| write!(f, " {}", boon.id()))?;
        let Some(attempt) = &self.attempt else { return Ok(()) };
        write!(f, ";{};{}", attempt.offer, if attempt.side == Side::Left { "left" } else { "right" })?;
        attempt.commands.iter().try_for_each(|&command| write!(f, " {}", command_word(command)))
    }
}

impl FromStr for Run {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (head, attempt) = text.split_once(';').map_or((text, None), |(head, rest)| (head, Some(rest)));
        let words: Vec<&str> = head.split(' ').collect();
        let [seed, rank, cleared, pars_met, hearts, shields, trophies, boons @ ..] = &words[..] else {
            return Err(expected("a run", head));
        };
        let mut run = Self::new(number(seed)?, number(rank)?);
        run.cleared = number::<u8>(cleared)?.min(Self::BOARDS);
        run.pars_met = number::<u8>(pars_met)?.min(run.cleared);
        let boons = boons.iter().map(|id| boon(id)).collect::<Result<_, _>>()?;
        run.kit =
            Kit { hearts: number(hearts)?, shields: number(shields)?, trophies: number(trophies)?, boons };
        if let Some(attempt) = attempt {
            replay(&mut run, attempt)?;
        }
        Ok(run)
    }
}

fn replay(run: &mut Run, attempt: &str) -> Result<(), ParseError> {
    let (offer, moves) = attempt.split_once(';').ok_or_else(|| expected("a board and its moves", attempt))?;
    let mut words = moves.split(' ');
    let side = match words.next() {
        Some("left") => Side::Left,
        Some("right") => Side::Right,
        _ => return Err(expected("`left` or `right`", moves)),
    };
    run.enter(&offer.parse()?, side).map_err(|refusal| ParseError(format!("{refusal:?}")))?;
    for word in words {
        run.replay(command(word)?).map_err(|refusal| ParseError(format!("`{word}`: {refusal:?}")))?;
    }
    Ok(())
}
