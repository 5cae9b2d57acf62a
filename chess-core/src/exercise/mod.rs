//! The one machine behind puzzles, drills, lessons and the trainers: a board, a goal, and an answer to each try.
//!
//! ```
//! use chess_core::exercise::{Answer, Data, Exercise};
//!
//! let data = Data { goal: "mate 1", board: "6k1/5ppp/8/8/8/8/8/R5K1 w - -", answers: "Ra8#", ..Data::default() };
//! let mut exercise = Exercise::read(data).unwrap();
//! assert_eq!(exercise.attempt(exercise.solution().unwrap()), Answer::Solved);
//! ```

mod bare;
mod goal;
mod method;
mod playout;
mod read;
mod scatter;
#[cfg(test)]
mod tests;

use crate::review::material;
use crate::rules::{Bitboard, Color, Game, Move, Position, Square};
use bare::Solver;
pub use bare::{Bare, Step};
pub use goal::{Aim, Goal, Quiz, Rule};
pub use method::{Method, advise, king_box};
pub use playout::{Ruling, Slip, Target, rule};
pub use read::{Data, ReadError};

/// What stands on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// A position of a game.
    Chess(Position),
    /// Some men without the kings.
    Bare(Bare),
}

/// What the solver can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    /// A move in a position.
    Move(Move),
    /// A move on a board without kings.
    Step(Step),
    /// A tap on a square.
    Tap(Square),
    /// The option with this place.
    Choose(usize),
}

/// What an exercise says to a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Not that. The board stays as it was.
    Wrong(Miss),
    /// Only the engine can tell. If the move is good, [`Exercise::accept`] it.
    Unsure,
    /// Right so far. Any reply has been played.
    Right,
    /// Right, and that was all.
    Solved,
}

/// What is wrong with a try, as far as the rules show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It is not what was asked for.
    Unmet,
    /// Another move is better, and only the engine can say why.
    Weaker,
    /// It was to be mate, and is not check.
    NoCheck,
    /// It was to be mate, and this gets out of the check.
    Escapes(Move),
    /// The other side has no move.
    Stalemate,
    /// A king may not go to an attacked square.
    Barred,
    /// This takes a man.
    Taken(Step),
    /// The game can no longer be won in time, after this reply if there is one.
    TooSlow(Option<Step>),
}

/// An exercise in progress.
#[derive(Clone, Debug)]
pub struct Exercise {
    start: Board,
    board: Board,
    goal: Goal,
    opening: Option<(Position, Move)>,
    played: Vec<Move>,
    steps: Vec<Step>,
    found: Bitboard,
    is_solved: bool,
}

impl Exercise {
    /// Starts on a position of a game, with the solver to move.
    pub fn new(position: Position, goal: Goal) -> Exercise {
        Exercise::on(Board::Chess(position), goal)
    }

    /// Starts after a move of the opponent's, which is shown being made.
    pub fn after(before: Position, mv: Move, goal: Goal) -> Exercise {
        Exercise { opening: Some((before.clone(), mv)), ..Exercise::new(before.after(mv), goal) }
    }

    fn on(board: Board, goal: Goal) -> Exercise {
        let (played, steps, found) = Default::default();
        Exercise { start: board.clone(), board, goal, opening: None, played, steps, found, is_solved: false }
    }

    /// The same, as it was before any try.
    #[must_use]
    pub fn restarted(&self) -> Exercise {
        Exercise { opening: self.opening.clone(), ..Exercise::on(self.start.clone(), self.goal.clone()) }
    }

    /// What it asks for.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far as a game from the start, unless the board has no kings.
    pub fn game(&self) -> Option<Game> {
        let Board::Chess(start) = &self.start else { return None };
        let mut game = Game::new(start.clone());
        self.played.iter().try_for_each(|&mv| game.play_on(mv)).ok().map(|()| game)
    }

    /// The solver's side.
    pub fn side(&self) -> Color {
        match &self.start {
            Board::Chess(position) => position.turn(),
            Board::Bare(_) => Color::White,
        }
    }

    /// The opponent's move that led to the start, with the position that it was made in.
    pub fn opening(&self) -> Option<&(Position, Move)> {
        self.opening.as_ref()
    }

    /// The right moves so far, with the replies to them.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// The same on a board without kings.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The right squares that have been tapped.
    pub fn found(&self) -> Bitboard {
        self.found
    }

    /// How many more moves the solver may make, if they are counted.
    pub fn moves_left(&self) -> Option<u8> {
        let own = if let Goal::Collect(_) = self.goal {
            self.steps.len()
        } else {
            (self.steps.len() + self.played.len()).div_ceil(2)
        };
        self.goal.limit().map(|limit| limit.saturating_sub(own as u8))
    }

    /// The points that the solver has gained since before the opponent's opening move, once the opponent has taken what it can.
    pub fn gain(&self) -> i32 {
        let (Board::Chess(start), Board::Chess(now)) = (&self.start, &self.board) else { return 0 };
        let before = self.opening.as_ref().map_or(start, |(before, _)| before);
        material::settled(now, start.turn()) - material::balance(before, start.turn())
    }

    /// A right try, until it is solved. Only [`advise`] knows one for a play-out.
    pub fn solution(&self) -> Option<Try> {
        match (&self.goal, &self.board) {
            _ if self.is_solved => None,
            (Goal::Lines(.., lines), _) => self.continuations(lines).next().map(|rest| Try::Move(rest[0])),
            (Goal::Improve(best), _) => Some(Try::Move(*best)),
            (Goal::Tap(wanted), _) => (*wanted - self.found).first().map(Try::Tap),
            (Goal::Judge(quiz), _) => Some(Try::Choose(quiz.right)),
            (_, Board::Bare(bare)) => self.solver().best(bare, self.moves_left()?).map(Try::Step),
            (_, Board::Chess(_)) => None,
        }
    }

    /// The same, if it is a move in a position.
    pub fn expected(&self) -> Option<Move> {
        let Try::Move(mv) = self.solution()? else { return None };
        Some(mv)
    }

    /// Whether this is something that the solver can try now, right or wrong.
    pub fn allows(&self, attempt: Try) -> bool {
        match (attempt, &self.goal, &self.board) {
            _ if self.is_solved => false,
            (Try::Tap(square), Goal::Tap(_), _) => !self.found.contains(square),
            (Try::Choose(option), Goal::Judge(quiz), _) => option < quiz.options.len(),
            (_, Goal::Tap(_) | Goal::Judge(_), _) => false,
            (Try::Move(mv), _, Board::Chess(position)) => position.legal_moves().contains(&mv),
            (Try::Step((from, to)), _, Board::Bare(bare)) => {
                bare.men(Color::White).contains(from) && (bare.reach(from) | bare.barred(from)).contains(to)
            }
            _ => false,
        }
    }

    /// Makes a try.
    pub fn attempt(&mut self, attempt: Try) -> Answer {
        let answer = match (attempt, self.goal.clone(), self.board.clone()) {
            _ if !self.allows(attempt) => Answer::Wrong(Miss::Unmet),
            (Try::Move(mv), goal, Board::Chess(position)) => self.play(&goal, &position, mv),
            (Try::Step(step), _, Board::Bare(bare)) => self.step(&bare, step),
            (Try::Tap(square), Goal::Tap(wanted), _) if wanted.contains(square) => {
                self.found |= square;
                if self.found == wanted { Answer::Solved } else { Answer::Right }
            }
            (Try::Choose(option), Goal::Judge(quiz), _) if option == quiz.right => Answer::Solved,
            _ => Answer::Wrong(Miss::Unmet),
        };
        self.is_solved |= answer == Answer::Solved;
        answer
    }

    /// Takes a move that the engine has found good. Without a reply, that solves it.
    pub fn accept(&mut self, mv: Move, reply: Option<Move>) {
        let Board::Chess(position) = &mut self.board else { return };
        for mv in [mv].into_iter().chain(reply) {
            position.play(mv);
            self.played.push(mv);
        }
        self.is_solved = reply.is_none();
    }

    /// Takes a move that forces mate, and the reply to it, and asks for the mate.
    pub fn ask_for_mate(&mut self, mv: Move, reply: Move) {
        self.accept(mv, Some(reply));
        let Board::Chess(position) = &self.board else { return };
        let mates = position.legal_moves().into_iter().filter(|&mv| position.after(mv).is_checkmate());
        self.goal = Goal::Lines(Aim::Mate(2), None, mates.map(|mate| vec![mv, reply, mate]).collect());
    }

    /// What is left of each line that the moves so far have kept to.
    fn continuations<'a>(&'a self, lines: &'a [Vec<Move>]) -> impl Iterator<Item = &'a [Move]> {
        lines.iter().filter_map(|line| line.strip_prefix(&self.played[..]).filter(|rest| !rest.is_empty()))
    }

    fn play(&mut self, goal: &Goal, position: &Position, mv: Move) -> Answer {
        let reply = match goal {
            // Any mate is right, whatever was asked for.
            _ if position.after(mv).is_checkmate() => None,
            Goal::Improve(best) if mv == *best => None,
            Goal::Lines(aim, rule, lines) => match self.continuations(lines).find(|rest| rest[0] == mv) {
                Some(rest) => rest.get(1).copied(),
                None => return Answer::Wrong(self.miss(*aim, rule.as_ref(), position, mv)),
            },
            _ => return Answer::Unsure,
        };
        self.accept(mv, reply);
        if reply.is_some() { Answer::Right } else { Answer::Solved }
    }

    fn miss(&self, aim: Aim, rule: Option<&Rule>, position: &Position, mv: Move) -> Miss {
        let (next, is_last) = (position.after(mv), aim == Aim::Mate(self.played.len() as u8 / 2 + 1));
        let escape = next.legal_moves().into_iter().max_by_key(|&reply| material::exchange(&next, reply));
        match escape {
            None => Miss::Stalemate,
            Some(reply) if is_last && next.in_check() => Miss::Escapes(reply),
            _ if is_last => Miss::NoCheck,
            _ if self.played.is_empty() && rule.is_some_and(|rule| !rule.is_met(position, mv)) => Miss::Unmet,
            _ => Miss::Weaker,
        }
    }

    fn step(&mut self, bare: &Bare, step: Step) -> Answer {
        let (next, left, mut solver) =
            (bare.after(step), self.moves_left().unwrap_or(1).saturating_sub(1), self.solver());
        let is_race = matches!(self.goal, Goal::Race(_));
        let is_over = if is_race { next.is_won_by(Color::White) } else { next.men(Color::Black).is_empty() };
        let reply = if is_race && !is_over { solver.reply(&next, left) } else { None };
        if !solver.is_won(&next, left) {
            return Answer::Wrong(match if is_race { reply } else { next.black_capture() } {
                _ if bare.barred(step.0).contains(step.1) => Miss::Barred,
                Some(reply) if next.men(Color::White).contains(reply.1) => Miss::Taken(reply),
                reply => Miss::TooSlow(reply),
            });
        }
        self.steps.extend([step].into_iter().chain(reply));
        self.board = Board::Bare(reply.map_or(next, |reply| next.after(reply)));
        if is_over { Answer::Solved } else { Answer::Right }
    }

    fn solver(&self) -> Solver {
        Solver::new(matches!(self.goal, Goal::Race(_)))
    }
}
