//! How a bot goes wrong: blind spots in the search, and noise in the evaluation.

use super::{Bot, Style};
use crate::engine::{Search, Temperament, exchange};
use crate::rules::{Color, Game, Move, Position, Square, scramble};

/// From this rung a bot knows how to mate a bare king, and makes no slips doing it.
const TECHNIQUE_LEVEL: u8 = 5;
const TECHNIQUE_NODES: u64 = 30_000;
/// Playing on is more fun for both sides than repeating moves.
const CONTEMPT: i32 = 40;
/// With a piece to take back, people hardly look at anything else: the obscurity of every other move.
const TUNNEL_VISION: u64 = 400;

/// How well a bot plays.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub nodes: u64,
    /// The chance in a thousand of overlooking an ordinary reply to its move.
    pub blindness: u64,
    /// The most centipawns by which it misjudges a position.
    pub noise: u64,
}

/// A bot on one turn.
pub struct Mind {
    skill: Skill,
    style: Style,
    side: Color,
    luck: u64,
    /// What the style makes of the position as it stands. Only changes count, or a draw would be misjudged.
    present_liking: i32,
    /// The square on which it can take back at a profit.
    owed: Option<Square>,
}

impl Mind {
    pub fn new(bot: &Bot, game: &Game, luck: u64) -> Mind {
        let position = game.position();
        let (side, mut skill, mut style) = (position.turn(), bot.skill, bot.style);
        if !position.by_color(!side).several() {
            style = Style::Universal;
            skill = match bot.level {
                TECHNIQUE_LEVEL.. => {
                    Skill { nodes: skill.nodes.max(TECHNIQUE_NODES), blindness: 0, noise: 0 }
                }
                _ => Skill { noise: skill.noise / 4, ..skill },
            };
        }
        let taken = game.moves().last().filter(|last| last.is_capture()).map(|last| last.to());
        let owed = taken.filter(|&square| {
            position.legal_moves().iter().any(|&mv| mv.to() == square && exchange(position, mv) > 0)
        });
        Mind { skill, style, side, luck, present_liking: style.liking(position, side), owed }
    }

    pub fn hash_kilobytes(&self) -> usize {
        (self.skill.nodes / 64) as usize + 16
    }

    pub fn apply<'a>(&'a self, search: Search<'a>) -> Search<'a> {
        let search = search.nodes(self.skill.nodes);
        let is_flawless =
            self.skill.blindness == 0 && self.skill.noise == 0 && self.style == Style::Universal;
        if is_flawless { search } else { search.temperament(self) }
    }
}

/// How hard a move is to notice, as a percentage of an ordinary reply.
fn obscurity(mover: Color, mv: Move, last: Option<Move>, ply: usize) -> u64 {
    const BY_PLY: [u64; 5] = [30, 100, 130, 160, 190];
    let takes_last_mover = last.filter(|last| last.to() == mv.to());
    let by_kind = match takes_last_mover {
        Some(last) if last.is_capture() && ply == 0 => 10,
        Some(last) if last.is_capture() => 35,
        Some(_) => 60,
        None if mv.is_capture() => 80,
        None => 100,
    };
    let is_backward = mv.to().relative_to(mover).rank() < mv.from().relative_to(mover).rank();
    let is_long = mv.from().distance(mv.to()) >= 3;
    let by_shape = 100 + 40 * u64::from(is_backward) + 40 * u64::from(is_long);
    BY_PLY[ply.min(BY_PLY.len() - 1)] * by_kind * by_shape / 10_000
}

impl Temperament for Mind {
    /// A move has one roll for the whole turn. A roll in each line would let the search find some line in
    /// which any threat went unseen, and steer for it.
    fn overlooks(&self, position: &Position, mv: Move, last: Option<Move>, ply: usize) -> bool {
        let identity = (mv.from().index() * 64 + mv.to().index()) * 2 + position.turn().index();
        let is_beside_the_point = ply == 0
            && self.owed.is_some_and(|square| square != mv.to())
            && !position.after(mv).is_checkmate();
        let obscurity =
            if is_beside_the_point { TUNNEL_VISION } else { obscurity(position.turn(), mv, last, ply) };
        let chance = self.skill.blindness * obscurity / 100;
        scramble(self.luck ^ identity as u64) % 1000 < chance.min(900)
    }

    fn bias(&self, position: &Position) -> i32 {
        let noise = (scramble(self.luck ^ position.key()) % (2 * self.skill.noise + 1)) as i32
            - self.skill.noise as i32;
        let liking = self.style.liking(position, self.side) - self.present_liking;
        noise + if position.turn() == self.side { liking } else { -liking }
    }

    fn contempt(&self) -> i32 {
        CONTEMPT
    }
}
