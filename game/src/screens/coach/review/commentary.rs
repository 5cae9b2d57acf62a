//! What the coach says about the position on the board, and the arrows that go with it.

use chess_core::openings;
use chess_core::review::{Judgement, Label};
use chess_core::rules::{Color, Move, Position};

use super::Review;
use super::subject::Subject;
use crate::profile::GameFigures;
use crate::scene::Rgba;
use crate::screens::chrome::capitalised;
use crate::screens::coach::narrator::Narrator;
use crate::screens::coach::note::{Badge, Note};
use crate::screens::coach::wording;
use crate::ui::{counted, icon, theme};

/// How much of a line fits on one row of a note.
const LINE_PLIES: usize = 5;

/// What the coach says before the first move.
pub fn overview(subject: &Subject) -> Note {
    let report = &subject.report;
    if !subject.study.is_complete() {
        let body = "You can step through the moves while you wait.";
        let title = format!(
            "Analysing move {} of {}",
            report.judgements().len() / 2 + 1,
            subject.study.plies().div_ceil(2).max(1)
        );
        return Note::waiting(title, body);
    }
    let title = match subject.player().and_then(|side| report.accuracy(side)) {
        Some(accuracy) => format!("Your accuracy: {accuracy:.0}%"),
        None => "The review is ready".to_owned(),
    };
    let body = match subject.moments.len() {
        0 => "Neither side made a real mistake.".to_owned(),
        count => format!("{} decided this game.", counted(count as u64, "key moment")),
    };
    let opening = openings::name(subject.study.game()).map(|name| format!("Opening: {name}"));
    let moves = subject.player().map(|side| report.moves_of(side).count());
    let is_short = moves.is_some_and(|moves| moves < GameFigures::TELLING_MOVES.into());
    Note::new(icon::SEARCH, theme::GEM, title, body)
        .says(None, if is_short { "It is too short for your accuracy chart." } else { "" })
        .footnote(opening.unwrap_or_default())
}

impl Review {
    /// Of the move that led to the position on the board.
    pub(super) fn judgement(&self) -> Option<Judgement> {
        self.study().judgement(self.ply.checked_sub(1)?)
    }

    /// The position after `ply` moves, and the best play from it as far as that is known.
    pub(super) fn best_line(&self, ply: usize) -> (&Position, Vec<Move>) {
        let position = self.study().game().position_after(ply);
        (
            position,
            self.study().assessment(ply).map(|assessment| assessment.line(position)).unwrap_or_default(),
        )
    }

    pub(super) fn narrator(&self) -> Narrator {
        Narrator(self.subject.as_ref().and_then(Subject::player))
    }

    fn best_move(&self, ply: usize) -> Option<Move> {
        self.study().assessment(ply)?.best_move(self.study().game().position_after(ply))
    }

    fn error(&self) -> Option<Judgement> {
        self.judgement().filter(|judgement| judgement.label > Label::Good)
    }

    fn better(&self) -> Option<Move> {
        self.error().filter(|_| !self.is_veiled).and_then(|_| self.best_move(self.ply - 1))
    }

    fn punishment(&self) -> Option<Move> {
        self.error()?.reason?.reply()
    }

    fn suggestion(&self) -> Option<Move> {
        self.best_move(self.ply).filter(|_| self.branch.is_some() && self.error().is_none())
    }

    /// The note has a sentence for each.
    pub(super) fn arrows(&self) -> impl Iterator<Item = (Move, Rgba)> {
        [
            (self.better(), theme::BETTER_ARROW),
            (self.punishment(), theme::THREAT_ARROW),
            (self.suggestion(), theme::SUGGESTION_ARROW),
        ]
        .into_iter()
        .filter_map(|(mv, color)| Some((mv?, color)))
    }

    pub(super) fn comment(&self) -> Note {
        let Some(mv) = self.study().last_move(self.ply) else {
            let title = format!("{} to move", self.study().game().start().turn());
            return self.onward(Note::new(
                icon::SEARCH,
                theme::GEM,
                title,
                "Play any move, and the coach will judge it.",
            ));
        };
        let before = self.study().game().position_after(self.ply - 1);
        let (played, mover) = (wording::spoken(mv), self.narrator().who(before.turn()));
        let note = match self.judgement().map(|judgement| (judgement, wording::mark(judgement.label))) {
            None => Note::waiting(capitalised(&played), "Looking at it…"),
            Some((judgement, Some((sign, color)))) => {
                let is_rivals = self.narrator().0 == Some(!before.turn());
                let whose = if is_rivals { "their " } else { "" };
                let title = capitalised(&format!("{whose}{}: {played}", judgement.label));
                self.blame(Note::titled(Badge::Sign(sign), color, title), judgement)
            }
            Some(_) => {
                let (figure, label, kind) = if self.best_move(self.ply - 1) == Some(mv) {
                    (icon::STAR, "Best", "the strongest move")
                } else {
                    (icon::CHECK, "Good", "a sound move")
                };
                // Off the game, the move is the coach's own or one that it has pointed to.
                let praise = match self.branch {
                    Some(_) => format!("That is {kind} for {}.", before.turn()),
                    None => capitalised(&format!("{mover} played {kind}.")),
                };
                let note = Note::new(figure, theme::GOOD, format!("{label}: {played}"), praise);
                self.onward(note.says(None, self.standing()))
            }
        };
        note.aside(wording::numbered(before, mv))
    }

    /// Adds what an error did, and what was better.
    fn blame(&self, note: Note, judgement: Judgement) -> Note {
        let ((before, best), narrator) = (self.best_line(self.ply - 1), self.narrator());
        let mover = before.turn();
        // The graph shows the player's chances, so the words do too.
        let side = narrator.0.unwrap_or(mover);
        let [was, is] = [self.ply - 1, self.ply]
            .map(|ply| self.study().assessment(ply).map_or(0.0, |known| known.win_percent(side)));
        let (whose, went) = (narrator.whose(side), if side == mover { "fell" } else { "rose" });
        let fall = capitalised(&format!("{whose} winning chances {went} from {was:.0}% to {is:.0}%."));
        let note = match judgement.reason {
            Some(_) => {
                let fault = narrator.fault(&judgement);
                note.says(self.punishment().map(|_| theme::THREAT_ARROW), fault).footnote(fall)
            }
            None if self.is_veiled => note.says(None, fall),
            None => note
                .says(None, fall)
                .footnote(format!("Best line: {}", wording::line(before, &best, LINE_PLIES))),
        };
        match self.better() {
            Some(better) => {
                note.says(Some(theme::BETTER_ARROW), format!("Better was {}.", wording::spoken(better)))
            }
            None if self.is_veiled => note.says(None, "Can you find a better move?"),
            None => note,
        }
    }

    /// Who stands better, in words.
    fn standing(&self) -> String {
        let (position, line) = self.best_line(self.ply);
        let Some(eval) = self.study().assessment(self.ply).map(|assessment| assessment.eval()) else {
            return String::new();
        };
        let leader = if eval.win_percent(Color::White) >= 50.0 { Color::White } else { Color::Black };
        let (who, whose) = (self.narrator().who(leader), self.narrator().whose(leader));
        capitalised(&match (eval.mate_for(leader), eval.win_percent(leader)) {
            _ if line.is_empty() && self.branch.is_some() => {
                format!("that would be {}.", if position.is_checkmate() { "checkmate" } else { "a draw" })
            }
            _ if position.is_checkmate() => format!("checkmate: {who} won."),
            _ if line.is_empty() => "the game is drawn.".to_owned(),
            (Some(moves), _) => format!("{who} can give checkmate in {}.", counted(moves, "move")),
            (_, 85.0..) => format!("{whose} position is winning."),
            (_, 65.0..) => format!("{whose} position is much better."),
            (_, 55.0..) => format!("{whose} position is a little better."),
            _ => "the game is about level.".to_owned(),
        })
    }

    /// Adds how play should go on.
    fn onward(&self, note: Note) -> Note {
        let (position, line) = self.best_line(self.ply);
        if line.is_empty() {
            return note;
        }
        let suggestion = self.suggestion().map(|mv| format!("Best next: {}.", wording::spoken(mv)));
        note.says(Some(theme::SUGGESTION_ARROW), suggestion.unwrap_or_default())
            .footnote(format!("Best line from here: {}", wording::line(position, &line, LINE_PLIES)))
    }
}
