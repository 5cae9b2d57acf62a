//! One line of a repertoire, with the opponent's moves chosen as people of the player's rating choose them.

use assets::journey::Repertoire;
use chess_core::exercise::{Aim, Exercise, Goal};
use chess_core::human::Choices;
use chess_core::notation::uci;
use chess_core::review::Schedule;
use chess_core::rules::{Color, Game, Move, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::Shared;
use crate::journey::openings::{self, Need};
use crate::rewards::{Deed, Payout};

pub struct OpeningLine {
    pub repertoire: &'static Repertoire,
    pub moves: &'static [Move],
    /// How many of its first moves are in lines that have been played before. The rest are shown, not asked.
    pub known: usize,
    /// It is a step of the day's plan, which takes its lines from every chosen repertoire.
    pub is_planned: bool,
}

impl OpeningLine {
    /// One that is due, or else new, or else any.
    pub(super) fn deal(shared: &mut Shared, only: Option<&'static Repertoire>) -> Option<OpeningLine> {
        let ticket = shared.profile.take_void_ticket();
        let (profile, today, mut rng) =
            (&shared.profile, shared.today(), ChaCha8Rng::seed_from_u64(shared.seed(ticket)));
        let need = |line: &[Move]| openings::need(profile, line, today);
        let most_needed = |repertoire: &Repertoire| repertoire.lines.iter().map(|line| need(line)).min();
        let mut offered: Vec<_> = only.map_or_else(|| openings::chosen(profile).collect(), |only| vec![only]);
        let wanted = offered.iter().filter_map(|repertoire| most_needed(repertoire)).min()?;
        offered.retain(|repertoire| most_needed(repertoire) == Some(wanted));
        let repertoire = *offered.choose(&mut rng)?;
        let lines = repertoire.lines.iter().map(Vec::as_slice);
        let moves = likely(
            lines.clone().filter(|line| need(line) == wanted).collect(),
            profile.rating().points,
            &mut rng,
        )?;
        let shared_with =
            |line: &[Move]| line.iter().zip(moves).take_while(|(own, other)| own == other).count();
        let known = lines.filter(|line| need(line) != Need::New).map(shared_with).max().unwrap_or(0);
        Some(OpeningLine { repertoire, moves, known, is_planned: only.is_none() })
    }

    pub(super) fn exercise(&self) -> Exercise {
        let goal = |moves: &[Move]| Goal::Lines(Aim::Do, None, vec![moves.to_vec()]);
        match self.repertoire.side {
            Color::White => Exercise::new(Position::default(), goal(self.moves)),
            Color::Black => Exercise::after(Position::default(), self.moves[0], goal(&self.moves[1..])),
        }
    }

    /// Whether the move that is asked for now is one that the player has never been shown.
    pub fn is_new(&self, exercise: &Exercise) -> bool {
        exercise.played().len() + usize::from(exercise.opening().is_some()) >= self.known
    }

    pub(super) fn miss(&self, shared: &mut Shared) {
        if let Some(mut schedule) = openings::schedule(&shared.profile, self.moves, shared.today()) {
            schedule.miss(shared.today().0);
            shared.profile.journey.reschedule(&uci::write_line(self.moves), schedule);
        }
    }

    /// Learning it pays, and so does each stage that is passed for the first time.
    pub(super) fn finish(&self, shared: &mut Shared) -> Option<Payout> {
        let (today, known) =
            (shared.today(), openings::schedule(&shared.profile, self.moves, shared.today()));
        let mut schedule = known.unwrap_or(Schedule::new(today.0));
        let is_progress = known.is_none() || schedule.pass(today.0);
        shared.profile.journey.reschedule(&uci::write_line(self.moves), schedule);
        shared.profile.journey.log(today).lines += 1;
        let ticket = is_progress.then(|| shared.profile.take_ticket())?;
        Some(shared.pay(ticket, &Deed::OpeningLine))
    }
}

/// Wherever the lines part, the human model chooses between them.
fn likely(mut lines: Vec<&'static [Move]>, rating: u16, rng: &mut ChaCha8Rng) -> Option<&'static [Move]> {
    let mut game = Game::default();
    while lines.len() > 1 {
        let ply = game.moves().len();
        let mut options: Vec<Move> = lines.iter().filter_map(|line| line.get(ply).copied()).collect();
        options.sort_by_key(|mv| (mv.from(), mv.to()));
        options.dedup();
        let mv = match options[..] {
            [only] => only,
            _ => {
                let choices = Choices::of(&game, ply, rating);
                *options.choose_weighted(rng, |&mv| choices.chance(mv).max(1e-4)).ok()?
            }
        };
        lines.retain(|line| line.get(ply) == Some(&mv));
        game.play(mv).ok()?;
    }
    lines.pop()
}
