//! One mistake to put right. Each try goes to the classifier that the review uses.

use chess_core::notation::san;
use chess_core::review::Judgement;
use chess_core::rules::{Move, Position};

use crate::board::BoardView;
use crate::jobs::Jobs;
use crate::profile::Drill;
use crate::screens::coach::easel::{BEAT, Easel};
use crate::screens::coach::note::Note;
use crate::screens::coach::study::Study;
use crate::screens::coach::wording;
use crate::sound::Sound;
use crate::ui::{Ui, icon, theme};

enum State {
    /// With the last wrong try, if there was one.
    Asking(Option<(Move, Judgement)>),
    Judging(Study),
    Solved(Move),
    Revealed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
}

pub struct Challenge {
    pub easel: Easel,
    /// It ends in the mistake, which has the index `index`.
    study: Study,
    index: usize,
    state: State,
}

impl Challenge {
    /// `None` if the saved drill cannot be read.
    pub fn new(drill: &Drill) -> Option<Challenge> {
        let game = drill.line.game()?;
        let index = game.moves().len().checked_sub(1)?;
        let mut texts = vec![String::new(); index];
        texts.extend([drill.before.clone(), drill.after.clone()]);
        let study = Study::new(game, &texts);
        study.judgement(index)?;
        let easel = Easel::new(study.game().position_after(index).clone(), study.last_move(index));
        Some(Challenge { easel, study, index, state: State::Asking(None) })
    }

    fn position(&self) -> &Position {
        self.study.game().position_after(self.index)
    }

    fn best(&self) -> Option<Move> {
        self.study.assessment(self.index)?.best_move(self.position())
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.state, State::Asking(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Solved(_) | State::Revealed)
    }

    pub fn try_move(&mut self, mv: Move) {
        self.easel.play(0.0, mv);
        self.state = State::Judging(self.study.branch(self.index, &[mv]));
    }

    pub fn reveal(&mut self) {
        self.best().into_iter().for_each(|mv| self.easel.play(0.0, mv));
        self.state = State::Revealed;
    }

    /// The verdict on a try, once, when it comes. A wrong one is punished on the board and taken back.
    pub fn judge(&mut self, ui: &mut Ui, jobs: &mut Jobs) -> Option<Outcome> {
        let State::Judging(tried) = &mut self.state else { return None };
        tried.work(jobs, [self.index + 1]);
        ui.busy();
        let (judgement, mv) = (tried.judgement(self.index)?, tried.game().moves()[self.index]);
        if judgement.solves() {
            ui.play(Sound::Star(2));
            self.state = State::Solved(mv);
            return Some(Outcome::Right);
        }
        let reply =
            tried.assessment(self.index + 1).and_then(|after| after.best_move(tried.game().position()));
        if let Some(reply) =
            reply.filter(|_| judgement.reason.is_some_and(|reason| !reason.is_missed_chance()))
        {
            self.easel.play(BEAT, reply);
        }
        ui.play(Sound::Refuse);
        self.easel.restore(2.0 * BEAT, self.position().clone(), self.study.last_move(self.index));
        self.state = State::Asking(Some((mv, judgement)));
        Some(Outcome::Wrong)
    }

    pub fn decorate(&self, view: &mut BoardView) {
        let mistake = self.study.game().moves()[self.index];
        match self.state {
            State::Asking(_) if self.easel.is_still() => {
                view.arrow(mistake.from(), mistake.to(), wording::THREAT_ARROW.alpha(0.7));
            }
            State::Solved(mv) => view.arrow(mv.from(), mv.to(), wording::BETTER_ARROW),
            State::Revealed => {
                self.best().into_iter().for_each(|mv| view.arrow(mv.from(), mv.to(), wording::BETTER_ARROW))
            }
            _ => {}
        }
    }

    pub fn note(&self) -> Note {
        let written = |mv| san::write(self.position(), mv);
        let mistake = written(self.study.game().moves()[self.index]);
        let fault = self.study.judgement(self.index).map(|judgement| match judgement.reason {
            Some(reason) => format!("{mistake} {reason}."),
            None => format!("{mistake} {}.", wording::verdict(judgement.label)),
        });
        let (fault, best) = (fault.unwrap_or_default(), self.best().map(written).unwrap_or_default());
        let line =
            self.study.assessment(self.index).map(|before| before.line(self.position())).unwrap_or_default();
        let line = format!("Best line: {}", wording::line(self.position(), &line, 5));
        match self.state {
            State::Asking(None) => {
                let title = format!("Find a better move for {}", self.position().turn());
                Note::new(icon::TARGET, theme::GOLD, title, format!("In the game, {fault}"))
            }
            State::Asking(Some((mv, judgement))) => {
                let why = match judgement.reason {
                    Some(reason) => format!("It {reason}."),
                    None => format!("It gives up {:.0} points of winning chances.", judgement.loss),
                };
                Note::new(
                    icon::CLOSE,
                    theme::DANGER,
                    format!("Not {}", written(mv)),
                    format!("{why} Try again."),
                )
            }
            State::Judging(_) => Note::waiting("Let me see…", ""),
            State::Solved(mv) if Some(mv) == self.best() => Note::new(
                icon::CHECK,
                theme::GOOD,
                format!("{best} is best"),
                format!("In the game, {fault}"),
            )
            .footnote(line),
            State::Solved(mv) => Note::new(
                icon::CHECK,
                theme::GOOD,
                format!("{} works", written(mv)),
                format!("So does {best}."),
            )
            .footnote(line),
            State::Revealed => {
                Note::new(icon::BULB, theme::GEM, format!("{best} was best"), format!("In the game, {fault}"))
                    .footnote(line)
            }
        }
    }
}
