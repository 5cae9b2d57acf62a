//! Reads an exercise from a lesson's data. docs/content.md describes the fields.

use std::fmt;

use super::{Aim, Bare, Board, Exercise, Goal, Quiz, Rule, Target};
use crate::notation::{FenError, fen, san};
use crate::rules::{Move, Position, Square};

/// An exercise as it is written. A field that is left out is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Data<'a> {
    /// Such as `mate 2` or `judge safe Nd4`.
    pub goal: &'a str,
    /// A FEN, or its first field alone for a board without kings.
    pub board: &'a str,
    /// A move that the other side makes first.
    pub opening: &'a str,
    /// Lines with `|` between them, squares, or the id of an option.
    pub answers: &'a str,
    /// The moves that show a question's answer.
    pub proof: &'a str,
}

/// Why a lesson's data is no exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The board is no position.
    Fen(FenError),
    /// The board is a FEN's first field alone, but no board without kings.
    Bare,
    /// This move is not legal where it is played.
    Move(String),
    /// The goal is unknown, or does not suit the board.
    Goal,
    /// The answers do not suit the goal.
    Answers,
}

impl Exercise {
    /// From a lesson's data.
    ///
    /// # Errors
    /// With the field that is wrong.
    pub fn read(data: Data) -> Result<Exercise, ReadError> {
        if !data.board.contains(' ') {
            let bare = Bare::read(data.board).ok_or(ReadError::Bare)?;
            return Ok(Exercise::on(Board::Bare(bare), goal(data, None)?));
        }
        let before = fen::read(data.board).map_err(ReadError::Fen)?;
        let first = line(&before, data.opening)?.first().copied();
        let position = first.map_or_else(|| before.clone(), |mv| before.after(mv));
        let goal = goal(data, Some(&position))?;
        Ok(Exercise { opening: first.map(|mv| (before, mv)), ..Exercise::new(position, goal) })
    }
}

fn goal(data: Data, position: Option<&Position>) -> Result<Goal, ReadError> {
    let count = |text: &str| text.parse().ok().filter(|&count: &u8| count > 0).ok_or(ReadError::Goal);
    Ok(match (&data.goal.split_whitespace().collect::<Vec<_>>()[..], position) {
        (["tap", _, ..], _) => {
            let squares: Result<Vec<Square>, _> = data.answers.split(' ').map(str::parse).collect();
            Goal::Tap(squares.map_err(|_| ReadError::Answers)?.into_iter().collect())
        }
        (["collect", moves], None) => Goal::Collect(count(moves)?),
        (["race", moves], None) => Goal::Race(count(moves)?),
        (["judge", question, proposed @ ..], Some(position)) => {
            let (question, options) =
                Quiz::ALL.into_iter().find(|quiz| quiz.0 == *question).ok_or(ReadError::Goal)?;
            Goal::Judge(Quiz {
                question,
                options,
                right: options.iter().position(|&option| option == data.answers).ok_or(ReadError::Answers)?,
                proposed: proposed.first().map(|text| one_move(position, text)).transpose()?,
                proof: line(position, data.proof)?,
            })
        }
        (["play", target, moves], Some(_)) => {
            Goal::PlayOut(Target::named(target).ok_or(ReadError::Goal)?, count(moves)?)
        }
        (["mate", moves], Some(position)) => {
            Goal::Lines(Aim::Mate(count(moves)?), None, lines(position, data)?)
        }
        ([aim, rest @ ..], Some(position)) => {
            let aims = [
                ("do", Aim::Do),
                ("win", Aim::Win),
                ("defend", Aim::Defend),
                ("draw", Aim::Draw),
                ("best", Aim::Best),
            ];
            let (_, aim) = aims.into_iter().find(|(name, _)| name == aim).ok_or(ReadError::Goal)?;
            Goal::Lines(aim, rule(position, rest)?, lines(position, data)?)
        }
        _ => return Err(ReadError::Goal),
    })
}

fn rule(position: &Position, words: &[&str]) -> Result<Option<Rule>, ReadError> {
    Ok(Some(match words {
        [] => return Ok(None),
        ["check"] => Rule::Check,
        ["capture"] => Rule::Capture,
        ["castle"] => Rule::Castle,
        ["en-passant"] => Rule::EnPassant,
        ["promote"] => Rule::Promote,
        ["any", moves @ ..] => {
            Rule::Any(moves.iter().map(|text| one_move(position, text)).collect::<Result<_, _>>()?)
        }
        _ => return Err(ReadError::Goal),
    }))
}

fn lines(position: &Position, data: Data) -> Result<Vec<Vec<Move>>, ReadError> {
    let lines: Vec<_> = data.answers.split('|').map(|text| line(position, text)).collect::<Result<_, _>>()?;
    lines.iter().all(|line| line.len() % 2 == 1).then_some(lines).ok_or(ReadError::Answers)
}

fn line(position: &Position, text: &str) -> Result<Vec<Move>, ReadError> {
    let mut position = position.clone();
    text.split_whitespace().map(|word| one_move(&position, word).inspect(|&mv| position.play(mv))).collect()
}

fn one_move(position: &Position, text: &str) -> Result<Move, ReadError> {
    san::read(position, text).map_err(|_| ReadError::Move(text.to_owned()))
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadError::Fen(cause) => cause.fmt(f),
            ReadError::Bare => {
                f.write_str("a board with no side to move needs eight ranks, a white man and no black king")
            }
            ReadError::Move(text) => write!(f, "`{text}` is not a legal move there"),
            ReadError::Goal => f.write_str("the goal is unknown, or does not suit the board"),
            ReadError::Answers => {
                f.write_str("the answers must be squares, an option, or lines that end on the solver's move")
            }
        }
    }
}

impl std::error::Error for ReadError {}
