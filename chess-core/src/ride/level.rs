//! A level before the first move.

use std::fmt;

use crate::rules::{Bitboard, Color, Piece, Role, Square, attacks};

/// The solver's table doubles with each enemy.
const MAX_ENEMIES: usize = 16;
const ENEMY_ROLES: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The knight, its enemies and the target. It displays as its placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    start: Square,
    target: Square,
    by_role: [Bitboard; ENEMY_ROLES.len()],
}

/// Why text is not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelError {
    /// There are this many ranks instead of eight.
    RankCount(usize),
    /// This rank, counted from 1, is not eight squares long.
    RankLength(usize),
    /// This is neither the knight, an enemy nor a count of empty squares.
    Character(char),
    /// There are this many white knights instead of one.
    KnightCount(usize),
    /// A pawn stands on rank 1 or 8.
    PawnOnEdge(Square),
    /// A piece stands on the target.
    TargetOccupied(Square),
    /// There are this many enemies, which is over 16.
    TooManyEnemies(usize),
    /// A course's text lacks a target or a route that reaches it.
    Route(String),
}

impl Level {
    /// Reads the first field of a FEN, with `N` for the player and `pnbrq` for enemies.
    pub fn new(placement: &str, target: Square) -> Result<Self, LevelError> {
        let pieces = read_placement(placement)?;
        let (knights, enemies): (Vec<_>, Vec<_>) = pieces.iter().partition(|&&(_, letter)| letter == 'N');
        let [&(start, _)] = knights[..] else { return Err(LevelError::KnightCount(knights.len())) };
        if enemies.len() > MAX_ENEMIES {
            return Err(LevelError::TooManyEnemies(enemies.len()));
        }
        if pieces.iter().any(|&(square, _)| square == target) {
            return Err(LevelError::TargetOccupied(target));
        }
        let mut level = Self::empty(start, target);
        for &(square, letter) in enemies {
            let role = Role::from_letter(letter.to_ascii_uppercase()).ok_or(LevelError::Character(letter))?;
            if role == Role::Pawn && matches!(square.rank(), 0 | 7) {
                return Err(LevelError::PawnOnEdge(square));
            }
            level.place(role, square);
        }
        Ok(level)
    }

    pub(super) fn empty(start: Square, target: Square) -> Self {
        Self { start, target, by_role: Default::default() }
    }

    pub(super) fn place(&mut self, role: Role, square: Square) {
        self.by_role[role.index()] |= Bitboard::from(square);
    }

    /// Where the knight starts.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where the level ends.
    pub fn target(&self) -> Square {
        self.target
    }

    /// Where the enemies stand.
    pub fn enemies(&self) -> Bitboard {
        self.by_role.iter().fold(Bitboard::EMPTY, |all, &squares| all | squares)
    }

    /// The enemy that starts on a square.
    pub fn enemy_on(&self, square: Square) -> Option<Role> {
        ENEMY_ROLES.into_iter().find(|role| self.by_role[role.index()].contains(square))
    }

    /// The moves that the knight starts with.
    pub fn moves(&self) -> u32 {
        10 + self.enemies().len() as u32 / 2
    }

    /// Which of the `remaining` enemies attack a square.
    pub(super) fn attackers(&self, square: Square, remaining: Bitboard) -> Bitboard {
        let [pawns, knights, bishops, rooks, queens] = self.by_role;
        let attackers = (attacks::pawn(Color::White, square) & pawns)
            | (attacks::knight(square) & knights)
            | (attacks::bishop(square, remaining) & (bishops | queens))
            | (attacks::rook(square, remaining) & (rooks | queens));
        attackers & remaining
    }
}

fn read_placement(placement: &str) -> Result<Vec<(Square, char)>, LevelError> {
    let rows: Vec<&str> = placement.rsplit('/').collect();
    if rows.len() != 8 {
        return Err(LevelError::RankCount(rows.len()));
    }
    let mut pieces = Vec::new();
    for (rank, row) in rows.into_iter().enumerate() {
        let wrong_length = || LevelError::RankLength(rank + 1);
        let mut file = 0_u8;
        for letter in row.chars() {
            match letter {
                '1'..='9' => file = file.saturating_add(letter as u8 - b'0'),
                'N' | 'p' | 'n' | 'b' | 'r' | 'q' => {
                    pieces.push((Square::at(file, rank as u8).ok_or_else(wrong_length)?, letter));
                    file += 1;
                }
                _ => return Err(LevelError::Character(letter)),
            }
        }
        if file != 8 {
            return Err(wrong_length());
        }
    }
    Ok(pieces)
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |&square: &Square| match self.enemy_on(square) {
            Some(role) => Piece { color: Color::Black, role }.letter(),
            None if square == self.start => 'N',
            None => '1',
        };
        let rows: Vec<String> =
            Square::ALL.chunks(8).rev().map(|row| row.iter().map(letter).collect()).collect();
        let gaps = (2..=8).rev();
        f.write_str(&gaps.fold(rows.join("/"), |text, gap| text.replace(&"1".repeat(gap), &gap.to_string())))
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RankCount(count) => write!(f, "a level has 8 ranks separated by `/`, but this has {count}"),
            Self::RankLength(rank) => write!(f, "rank {rank} is not 8 squares long"),
            Self::Character(letter) => {
                write!(
                    f,
                    "{letter:?} has no place in a level: use N for the knight, pnbrq for enemies and 1-8 for gaps"
                )
            }
            Self::KnightCount(count) => write!(f, "a level has one white knight, N, but this has {count}"),
            Self::PawnOnEdge(square) => {
                write!(f, "a pawn cannot stand on {square}, or anywhere on rank 1 or 8")
            }
            Self::TargetOccupied(square) => write!(f, "the target, {square}, must be empty"),
            Self::TooManyEnemies(count) => {
                write!(f, "a level has at most {MAX_ENEMIES} enemies, but this has {count}")
            }
            Self::Route(problem) => f.write_str(problem),
        }
    }
}

impl std::error::Error for LevelError {}
