//! The openings that can be learnt, from `journey/openings.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use chess_core::notation::san;
use chess_core::rules::{Color, Game, Move, Position};

use crate::messages;

/// What to play against each common answer.
#[derive(Debug, PartialEq, Eq)]
pub struct Repertoire {
    /// Names it in the save.
    pub id: &'static str,
    /// The side that plays it.
    pub side: Color,
    /// Each from the first move of the game to one of that side's.
    pub lines: Vec<Vec<Move>>,
    /// By the key of a position: the move to play there, and the id of its reason.
    moves: HashMap<u64, (Move, &'static str)>,
}

/// Where a game left a repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The player did, with the move at this index, where it has this one.
    Own(usize, Move),
    /// The opponent did, with the move at this index.
    Theirs(usize),
    /// The game followed a line to its end, or ended first, after this many plies.
    Followed(usize),
}

/// Every repertoire. They cover different first moves, or are alternatives.
pub fn repertoires() -> &'static [Repertoire] {
    static ALL: LazyLock<Vec<Repertoire>> = LazyLock::new(|| {
        let blocks = include_str!("../../journey/openings.txt").split("\n[").skip(1);
        blocks.map(|block| Repertoire::read(block).expect("a test reads every repertoire")).collect()
    });
    &ALL
}

impl Repertoire {
    fn read(block: &'static str) -> Option<Repertoire> {
        let (head, body) = block.split_once(']')?;
        let (id, side) = head.split_once(' ')?;
        let side = if side == "white" { Color::White } else { Color::Black };
        let mut repertoire = Repertoire { id, side, lines: Vec::new(), moves: HashMap::new() };
        for text in body.lines().filter(|text| !text.trim().is_empty()) {
            let (mut position, mut line) = (Position::default(), Vec::new());
            for word in text.split_whitespace() {
                let (name, reason) = word.split_once(':').unwrap_or((word, ""));
                let mv = san::read(&position, name).ok()?;
                if position.turn() == side
                    && repertoire.moves.entry(position.key()).or_insert((mv, reason)).0 != mv
                {
                    return None;
                }
                position.play(mv);
                line.push(mv);
            }
            repertoire.lines.push(line);
        }
        Some(repertoire)
    }

    /// Its name.
    pub fn title(&self) -> String {
        messages::named(&format!("repertoire-{}", self.id)).unwrap_or_default()
    }

    /// Its plan, in a sentence.
    pub fn about(&self) -> String {
        messages::named(&format!("repertoire-{}-about", self.id)).unwrap_or_default()
    }

    /// White's first move, if it is an answer to that. Only one repertoire for each can be chosen.
    pub fn against(&self) -> Option<Move> {
        (self.side == Color::Black).then(|| self.lines[0][0])
    }

    /// Why it plays what it does in this position.
    pub fn reason(&self, position: &Position) -> Option<String> {
        messages::named(&format!("why-{}", self.moves.get(&position.key())?.1))
    }

    /// `None` if the game is not one that it is for.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let first = game.moves().first().filter(|_| *game.start() == Position::default())?;
        if self.against().is_some_and(|against| against != *first) {
            return None;
        }
        let shared = |line: &Vec<Move>| {
            line.iter().zip(game.moves()).take_while(|(own, played)| own == played).count()
        };
        let line = self.lines.iter().max_by_key(|line| (shared(line), line.len()))?;
        let plies = shared(line);
        Some(match line.get(plies).filter(|_| plies < game.moves().len()) {
            None => Departure::Followed(plies),
            Some(&mv) if game.position_after(plies).turn() == self.side => Departure::Own(plies, mv),
            Some(_) => Departure::Theirs(plies),
        })
    }
}
