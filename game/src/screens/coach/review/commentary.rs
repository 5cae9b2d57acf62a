//! What the coach says about the position on the board, and the arrows that go with it.

use chess_core::openings;
use chess_core::review::{Judgement, Label};
use chess_core::rules::{Color, Move, Position};

use super::Review;
use super::subject::Subject;
use crate::scene::Rgba;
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
    let accuracy =
        |side| report.accuracy(side).map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}%"));
    let moments = match subject.moments.len() {
        0 => "Neither side made a real mistake.".to_owned(),
        count => format!("{} decided the game.", counted(count as u64, "moment")),
    };
    let note = match subject.player() {
        Some(side) => {
            let made =
                [Label::Blunder, Label::Mistake].map(|label| (report.count(side, label) as u64, label));
            let named = made
                .iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, label)| counted(*count, &label.to_string()));
            let errors = named
                .reduce(|first, second| format!("{first} and {second}"))
                .unwrap_or("no mistakes".to_owned());
            Note::new(
                icon::SEARCH,
                theme::GEM,
                format!("Your accuracy: {}", accuracy(side)),
                format!("You made {errors}.\n{moments}"),
            )
        }
        None => Note::new(
            icon::SEARCH,
            theme::GEM,
            format!("White {}, Black {}", accuracy(Color::White), accuracy(Color::Black)),
            moments,
        ),
    };
    note.footnote(openings::name(subject.study.game()).unwrap_or_default())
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

    pub(super) fn arrows(&self) -> Vec<(Move, Rgba)> {
        let first = |ply| self.best_line(ply).1.first().copied();
        let Some(error) = self.judgement().filter(|judgement| judgement.label > Label::Good) else {
            let suggestion = first(self.ply).filter(|_| self.branch.is_some());
            return suggestion.map(|mv| (mv, wording::SUGGESTION_ARROW)).into_iter().collect();
        };
        let better = first(self.ply - 1).filter(|_| !self.is_veiled).map(|mv| (mv, wording::BETTER_ARROW));
        let is_punished = error.reason.is_some_and(|reason| !reason.is_missed_chance());
        better
            .into_iter()
            .chain(first(self.ply).filter(|_| is_punished).map(|mv| (mv, wording::THREAT_ARROW)))
            .collect()
    }

    pub(super) fn comment(&self) -> Note {
        let Some(mv) = self.study().last_move(self.ply) else {
            let title = format!("{} to move", self.study().game().start().turn());
            return Note::new(icon::SEARCH, theme::GEM, title, "Play any move, and the coach will judge it.")
                .footnote(self.onward());
        };
        let (before, best) = self.best_line(self.ply - 1);
        let played = wording::numbered(before, mv);
        let Some(judgement) = self.judgement() else { return Note::waiting(played, "Looking at it…") };
        let title = format!("{played} {}", wording::verdict(judgement.label));
        let Some((sign, color)) = wording::mark(judgement.label) else {
            let note = if best.first() == Some(&mv) {
                Note::new(icon::STAR, theme::GOOD, format!("{played} is best"), self.standing())
            } else {
                Note::new(icon::CHECK, theme::GOOD, title, self.standing())
            };
            return note.footnote(self.onward());
        };
        let [was, is] = [self.ply - 1, self.ply]
            .map(|ply| self.study().assessment(ply).map_or(0.0, |known| known.win_percent(before.turn())));
        let fall = format!("{}'s chances fall from {was:.0}% to {is:.0}%.", before.turn());
        let advice = match best.first() {
            Some(_) if self.is_veiled => "Can you find a better move?".to_owned(),
            Some(&better) => format!("Better was {}.", wording::spoken(better)),
            None => String::new(),
        };
        let (cause, footnote) = match judgement.reason {
            Some(reason) => (format!("It {reason}."), fall),
            None if self.is_veiled => (fall, String::new()),
            None => (fall, format!("Best line: {}", wording::line(before, &best, LINE_PLIES))),
        };
        Note { badge: Badge::Sign(sign), color, title, body: format!("{cause} {advice}"), footnote }
    }

    /// Who stands better, in words.
    fn standing(&self) -> String {
        let (position, line) = self.best_line(self.ply);
        let Some(eval) = self.study().assessment(self.ply).map(|assessment| assessment.eval()) else {
            return String::new();
        };
        let leader = if eval.win_percent(Color::White) >= 50.0 { Color::White } else { Color::Black };
        let chances = eval.win_percent(leader);
        match eval.mate_for(leader) {
            _ if position.is_checkmate() => format!("Checkmate. {leader} wins."),
            _ if line.is_empty() => "The game is drawn.".to_owned(),
            Some(moves) => format!("{leader} has mate in {moves}."),
            None if chances < 55.0 => "The game is about level.".to_owned(),
            None => {
                let degree =
                    [(85.0, "winning"), (65.0, "much better")].into_iter().find(|row| chances >= row.0);
                format!(
                    "{leader} is {}, with chances of {chances:.0}%.",
                    degree.map_or("a little better", |row| row.1)
                )
            }
        }
    }

    fn onward(&self) -> String {
        match self.best_line(self.ply) {
            (_, line) if line.is_empty() => String::new(),
            (position, line) => format!("Best from here: {}", wording::line(position, &line, LINE_PLIES)),
        }
    }
}
