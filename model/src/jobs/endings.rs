//! The opponent and the hint in a play-out.

use chess_core::engine::Engine;
use chess_core::exercise::{self, Method, Ruling, Slip, Target};
use chess_core::notation::uci;
use chess_core::rules::{Move, Position};
use nanoserde::{DeJson, SerJson};

use super::{Job, Lane};
use crate::record::Line;

/// Rules on the solver's move at the end of a line.
#[derive(SerJson, DeJson)]
pub struct Referee {
    pub line: Line,
    pub target: String,
    pub moves_left: u8,
}

impl Job for Referee {
    const NAME: &'static str = "referee";
    const LANE: Lane = Lane::Foreground;
    /// The reply, and the place of the slip in its list.
    type Reply = (Option<String>, Option<usize>);

    fn run(self) -> Self::Reply {
        let Some((game, target)) = self.line.game().zip(Target::named(&self.target)) else {
            return (None, Some(0));
        };
        let Ruling { reply, slip } = exercise::rule(&mut Engine::default(), &game, target, self.moves_left);
        (reply.map(|mv| mv.to_string()), slip.map(|slip| slip as usize))
    }
}

impl Referee {
    pub fn read((reply, slip): <Referee as Job>::Reply, position: &Position) -> Ruling {
        let reply = reply.and_then(|text| uci::read(position, &text).ok());
        Ruling { reply, slip: slip.and_then(|place| Slip::ALL.get(place).copied()) }
    }
}

/// The solver's next move at the end of a line.
#[derive(SerJson, DeJson)]
pub struct Guide {
    pub line: Line,
    pub moves_left: u8,
}

impl Job for Guide {
    const NAME: &'static str = "guide";
    const LANE: Lane = Lane::Foreground;
    /// The move, and the place of its method in that list.
    type Reply = Option<(String, Option<usize>)>;

    fn run(self) -> Self::Reply {
        let (mv, method) = exercise::advise(&mut Engine::default(), &self.line.game()?, self.moves_left)?;
        Some((mv.to_string(), method.map(|method| method as usize)))
    }
}

impl Guide {
    pub fn read(
        (text, method): (String, Option<usize>),
        position: &Position,
    ) -> Option<(Move, Option<Method>)> {
        Some((uci::read(position, &text).ok()?, method.and_then(|place| Method::ALL.get(place).copied())))
    }
}
