//! The table of weekly challenges.

use chess_core::notation::{fen, san};
use chess_core::ride::{Course, Level};
use chess_core::rules::{Position, Square};

use crate::message;
use crate::messages::Message;

/// One week's challenge.
#[derive(Debug)]
pub struct Challenge {
    /// Its name.
    pub title: Message,
    /// What is played.
    pub trial: Trial,
}

/// The three kinds of challenge.
#[derive(Debug)]
pub enum Trial {
    /// A match against someone this much stronger, who starts with this back rank.
    Odds(u16, &'static str),
    /// A level of Knight Ride: its placement and its flag.
    Ride(&'static str, Square),
    /// A match from where these moves of a famous game lead.
    Famous(&'static str),
}

const fn week(title: Message, trial: Trial) -> Challenge {
    Challenge { title, trial }
}

/// Six of each kind, one kind after another.
#[rustfmt::skip]
pub static CHALLENGES: [Challenge; 18] = [
    week(message!("weekly-no-queen"), Trial::Odds(400, "rnb1kbnr")),
    week(message!("weekly-pawns"), Trial::Ride("8/5p2/3p4/6p1/2p1p3/p7/8/1N6", Square::H7)),
    week(message!("weekly-legal"), Trial::Famous("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1")),
    week(message!("weekly-no-rooks"), Trial::Odds(350, "1nbqkbn1")),
    week(message!("weekly-knights"), Trial::Ride("8/1n2n3/8/n2n4/5n2/1n6/8/2N5", Square::G8)),
    week(message!("weekly-opera"), Trial::Famous("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7")),
    week(message!("weekly-no-knights"), Trial::Odds(250, "r1bqkb1r")),
    week(message!("weekly-bishops"), Trial::Ride("8/3b4/1b6/4b3/2b5/5b2/8/6N1", Square::A8)),
    week(message!("weekly-reti"), Trial::Famous("e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4")),
    week(message!("weekly-no-bishops"), Trial::Odds(250, "rn1qk1nr")),
    week(message!("weekly-rooks"), Trial::Ride("4r3/6r1/8/5r2/3r4/1r6/8/N7", Square::C7)),
    week(message!("weekly-evergreen"), Trial::Famous("e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O d3 Qb3 Qf6 e5 Qg6 Re1 Nge7 Ba3 b5 Qxb5 Rb8 Qa4 Bb6 Nbd2 Bb7 Ne4 Qf5 Bxd3 Qh5 Nf6+ gxf6 exf6 Rg8 Rad1 Qxf3 Rxe7+ Nxe7")),
    week(message!("weekly-no-rook"), Trial::Odds(200, "1nbqkbnr")),
    week(message!("weekly-queens"), Trial::Ride("8/2q5/8/3q4/5q2/8/6q1/4N3", Square::E8)),
    week(message!("weekly-immortal"), Trial::Famous("e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 Bxb5 Nf6 Nf3 Qh6 d3 Nh5 Nh4 Qg5 Nf5 c6 g4 Nf6 Rg1 cxb5 h4 Qg6 h5 Qg5 Qf3 Ng8 Bxf4 Qf6 Nc3 Bc5 Nd5 Qxb2 Bd6 Bxg1 e5 Qxa1+ Ke2 Na6")),
    week(message!("weekly-no-minors"), Trial::Odds(500, "r2qk2r")),
    week(message!("weekly-rim"), Trial::Ride("2b1r3/p5n1/8/1p5p/8/n5b1/8/1N3r2", Square::H1)),
    week(message!("weekly-king-hunt"), Trial::Famous("d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 Nxf6+ Kh6")),
];

impl Challenge {
    /// Where its match starts, with the player as White.
    pub fn position(&self) -> Option<Position> {
        match self.trial {
            Trial::Odds(_, rank) => {
                let wings: String = [(rank.ends_with('r'), 'k'), (rank.starts_with('r'), 'q')]
                    .iter()
                    .filter(|wing| wing.0)
                    .map(|wing| wing.1)
                    .collect();
                fen::read(&format!("{rank}/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ{wings} - 0 1")).ok()
            }
            Trial::Famous(moves) => moves.split(' ').try_fold(Position::default(), |position, mv| {
                Some(position.after(san::read(&position, mv).ok()?))
            }),
            Trial::Ride(..) => None,
        }
    }

    /// Its level of Knight Ride.
    pub fn course(&self) -> Option<Course> {
        let Trial::Ride(placement, flag) = self.trial else { return None };
        Level::new(placement, flag).ok().map(Course::solve)
    }
}

#[cfg(test)]
mod tests {
    use chess_core::engine::Engine;
    use chess_core::review;
    use chess_core::rules::{Color, Game};

    use super::CHALLENGES;

    #[test]
    fn every_challenge_can_be_won() {
        for challenge in &CHALLENGES {
            let chances = |position| {
                review::assess(&mut Engine::default(), &Game::new(position), 0).win_percent(Color::White)
            };
            let is_won = challenge.position().filter(|position| position.turn() == Color::White).map(chances)
                > Some(75.0);
            assert!(is_won || challenge.course().is_some_and(|course| course.par() > 20), "{challenge:?}");
        }
    }
}
