//! One mistake to put right. Each try goes to the classifier that the review uses.

use chess_core::review::{Attempt, Judgement, Reason, Task};
use chess_core::rules::{Move, Position};

use crate::board::BoardView;
use crate::jobs::Jobs;
use crate::profile::Drill;
use crate::scene::DecalShape;
use crate::screens::chrome::capitalised;
use crate::screens::coach::easel::{BEAT, Easel};
use crate::screens::coach::narrator::Narrator;
use crate::screens::coach::note::{self, Badge, Note};
use crate::screens::coach::study::Study;
use crate::screens::coach::wording;
use crate::sound::Sound;
use crate::ui::{Ui, icon, theme};

enum State {
    Asking,
    Hinted,
    /// With the try, and what is wrong with it.
    Missed(Move, String),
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
    narrator: Narrator,
    state: State,
}

impl Challenge {
    /// `None` if the saved drill cannot be read. Without a narrator, the mistake is the player's own.
    pub fn new(drill: &Drill, narrator: Option<Narrator>) -> Option<Challenge> {
        let game = drill.line.game()?;
        let index = game.moves().len().checked_sub(1)?;
        let mut texts = vec![String::new(); index];
        texts.extend([drill.before.clone(), drill.after.clone()]);
        let study = Study::new(game, &texts);
        study.judgement(index)?;
        let easel = Easel::new(study.game().position_after(index).clone(), study.last_move(index));
        let narrator = narrator.unwrap_or(Narrator(Some(easel.position.turn())));
        Some(Challenge { easel, study, index, narrator, state: State::Asking })
    }

    fn position(&self) -> &Position {
        self.study.game().position_after(self.index)
    }

    fn best(&self) -> Option<Move> {
        self.study.assessment(self.index)?.best_move(self.position())
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.state, State::Asking | State::Hinted | State::Missed(..))
    }

    pub fn is_hinted(&self) -> bool {
        matches!(self.state, State::Hinted)
    }

    pub fn hint(&mut self) {
        self.state = State::Hinted;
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
        if Task::Improve.judge(self.position(), self.best(), &judgement) == Attempt::Solved {
            ui.play(Sound::Star(2));
            self.state = State::Solved(mv);
            return Some(Outcome::Right);
        }
        if let Some(reply) = judgement.reason.and_then(Reason::reply) {
            self.easel.play(BEAT, reply);
        }
        ui.play(Sound::Refuse);
        self.easel.restore(2.0 * BEAT, self.position().clone(), self.study.last_move(self.index));
        self.state = State::Missed(mv, self.fault(judgement));
        Some(Outcome::Wrong)
    }

    fn mistake(&self) -> Move {
        self.study.game().moves()[self.index]
    }

    /// The right move, once it is on the board.
    fn answer(&self) -> Option<Move> {
        match self.state {
            State::Solved(mv) => Some(mv),
            State::Revealed => self.best(),
            _ => None,
        }
    }

    pub fn decorate(&self, view: &mut BoardView) {
        if let Some(mv) = self.answer() {
            view.arrow(mv.from(), mv.to(), theme::BETTER_ARROW);
        } else if let Some(best) = self.best().filter(|_| self.is_hinted()) {
            view.mark(best.from(), DecalShape::Fill, theme::GOOD.alpha(0.6));
            view.mark(best.from(), DecalShape::Ring, theme::BETTER_ARROW);
        } else if matches!(self.state, State::Asking) {
            view.arrow(self.mistake().from(), self.mistake().to(), theme::THREAT_ARROW.alpha(0.7));
        }
    }

    /// Crosses out the arrow of the old mistake, lest it be taken for advice. Call it after showing the board.
    pub fn cross_out(&self, ui: &mut Ui) {
        if matches!(self.state, State::Asking) {
            let cross = (Badge::Icon(icon::CLOSE), theme::DANGER);
            note::badge_square(
                ui,
                &self.easel.chess.board,
                self.mistake().to(),
                Some(self.mistake().from()),
                cross,
            );
        }
    }

    fn fault(&self, judgement: Judgement) -> String {
        let mover = self.position().turn();
        match judgement.reason {
            Some(_) => self.narrator.fault(&judgement),
            None => format!(
                "It lowers {} winning chances by {:.0} points.",
                self.narrator.whose(mover),
                judgement.loss
            ),
        }
    }

    pub fn note(&self) -> Note {
        let (position, narrator) = (self.position(), self.narrator);
        let best = self.best().map(wording::spoken).unwrap_or_default();
        let mistake = wording::spoken(self.mistake());
        let over = |figure, color, title: String, body: String| {
            let line =
                self.study.assessment(self.index).map(|before| before.line(position)).unwrap_or_default();
            Note::new(figure, color, title, body)
                .footnote(format!("Best line: {}", wording::line(position, &line, 5)))
        };
        let instead = format!("That is better than {mistake}, the move from the game.");
        match &self.state {
            State::Asking => {
                let fault = self.study.judgement(self.index).map(|judgement| self.fault(judgement));
                let played =
                    capitalised(&format!("{} mistake was {mistake}.", narrator.whose(position.turn())));
                let title = format!("Find a better move for {}", position.turn());
                Note::titled(Badge::Icon(icon::TARGET), theme::GOLD, title)
                    .says(Some(theme::THREAT_ARROW), format!("{played} {}", fault.unwrap_or_default()))
            }
            State::Hinted => {
                let piece = self
                    .best()
                    .map(|mv| format!("Move the {} on the green square, {}.", mv.role(), mv.from()));
                Note::new(icon::BULB, theme::GEM, "Hint", piece.unwrap_or_default())
            }
            State::Missed(mv, fault) => {
                Note::new(icon::CLOSE, theme::DANGER, format!("Not {}", wording::spoken(*mv)), fault)
                    .says(None, "Try again, or take a hint.")
                    .aside(wording::numbered(position, *mv))
            }
            State::Judging(_) => Note::waiting("Let me see…", "Checking your move."),
            State::Solved(mv) if Some(*mv) == self.best() => {
                over(icon::CHECK, theme::GOOD, format!("Right: {best}"), instead)
            }
            State::Solved(mv) => {
                let title = format!("Right: {}", wording::spoken(*mv));
                over(
                    icon::CHECK,
                    theme::GOOD,
                    title,
                    format!("That works. The coach's own choice was {best}."),
                )
            }
            State::Revealed => over(icon::EYE, theme::GEM, format!("The answer: {best}"), instead),
        }
    }
}
