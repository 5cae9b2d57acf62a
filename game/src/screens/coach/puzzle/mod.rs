//! Rated puzzles.

mod idea;
mod panels;
mod sitting;
#[cfg(test)]
mod tests;

use chess_core::puzzle::{Theme, Verdict};
use chess_core::rules::{Game, Move};

use super::desk::Desk;
use super::easel::{BEAT, Easel};
use super::note::{Note, Voice};
use super::reward::Reward;
use super::{learning, review, wording};
use crate::app::{Context, Screen};
use crate::board::{Board, BoardView};
use crate::profile::Profile;
use crate::scene::DecalShape;
use crate::screens::chrome;
use crate::sound::Sound;
use crate::ui::{Button, Tone, Ui, icon, theme};
use panels::Choice;
use sitting::Sitting;

#[derive(Clone, PartialEq, Eq)]
enum Mood {
    Asking,
    Hinted,
    Wrong(Move),
    /// By this last move, which may be another mate than the solution's.
    Solved(Move),
    Revealed,
}

pub struct Puzzles {
    sitting: Sitting,
    easel: Easel,
    mood: Mood,
    reward: Option<Reward>,
    is_choosing_theme: bool,
    voice: Voice,
}

/// Resumes the puzzle in progress, unless another theme is asked for.
pub fn open(cx: &mut Context, theme: Option<Theme>) {
    learning::catch_up(cx);
    let resumed = Sitting::resume(cx).filter(|sitting| theme.is_none() || sitting.theme() == theme);
    let sitting = resumed.unwrap_or_else(|| Sitting::begin(cx, theme));
    cx.open(Puzzles::new(sitting));
}

impl Screen for Puzzles {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut desk = Desk::of(ui, 0.0);
        chrome::gem_counter(ui, &mut desk.header, cx.profile.gems().0);
        chrome::view_switch(ui, cx, &mut desk.header);
        let subtitle = panels::theme_name(self.sitting.theme());
        if chrome::subtitled_bar(ui, desk.header, "Puzzles", &subtitle) {
            cx.back();
        }
        let mut view = self.easel.view(ui, &cx.profile, desk.board);
        self.decorate(&mut view);
        if self.is_over() {
            self.easel.show(ui, view)
        } else {
            self.easel.ask(ui, view)
        }
        let note = self.note(&cx.profile);
        let place = desk.cut_note(ui, &note, self.reward.as_mut());
        self.voice.show(ui, place, &note);
        panels::record(ui, &cx.profile, desk.spare, self.sitting.rating_change());
        self.buttons(ui, cx, &mut desk);
        if let Some(mv) = self.easel.answer(ui, &cx.profile) {
            self.answer(ui, cx, mv);
        }
        if self.is_choosing_theme {
            match panels::choose_theme(ui, self.sitting.theme()) {
                Choice::Pending => {}
                Choice::Made(theme) if theme != self.sitting.theme() => {
                    if self.sitting.is_at_stake() {
                        ui.toast(Tone::Info, format!("That puzzle waits for you under {subtitle}."));
                    }
                    *self = Self::new(Sitting::begin(cx, theme))
                }
                _ => self.is_choosing_theme = false,
            }
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.easel.chess.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        vec![("fen", self.easel.position.to_string()), ("note", self.voice.said.clone())]
    }
}

impl Puzzles {
    fn new(sitting: Sitting) -> Puzzles {
        let easel = Easel::new(sitting.attempt.position().clone(), None);
        Puzzles {
            sitting,
            easel,
            mood: Mood::Asking,
            reward: None,
            is_choosing_theme: false,
            voice: Voice::default(),
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.mood, Mood::Solved(_) | Mood::Revealed)
    }

    fn decorate(&self, view: &mut BoardView) {
        if self.easel.position == *self.sitting.puzzle().position() {
            let (from, to) = self.sitting.puzzle().last_move();
            [from, to]
                .into_iter()
                .for_each(|square| view.mark(square, DecalShape::Fill, theme::GOLD.alpha(0.48)));
        }
        match (&self.mood, self.sitting.attempt.expected(), self.easel.last) {
            (Mood::Hinted, Some(mv), _) => {
                view.mark(mv.from(), DecalShape::Fill, theme::GOOD.alpha(0.6));
                view.mark(mv.from(), DecalShape::Ring, theme::BETTER_ARROW);
            }
            (Mood::Wrong(_), _, Some(mv)) if !self.easel.is_still() => {
                view.mark(mv.to(), DecalShape::Fill, theme::DANGER.alpha(0.7))
            }
            (Mood::Solved(_), _, Some(mv)) => view.mark(mv.to(), DecalShape::Fill, theme::GOOD.alpha(0.7)),
            _ => {}
        }
    }

    fn answer(&mut self, ui: &mut Ui, cx: &mut Context, mv: Move) {
        let (verdict, payout) = self.sitting.play(cx, mv);
        self.reward = payout.and_then(|payout| Reward::of(payout, &cx.profile));
        ui.busy();
        self.mood = match verdict {
            Verdict::Wrong => {
                ui.play_after(0.2, Sound::Refuse);
                self.easel.refuse(mv);
                Mood::Wrong(mv)
            }
            Verdict::Continues(reply) => {
                self.easel.play(0.0, mv);
                self.easel.play(BEAT, reply);
                Mood::Asking
            }
            Verdict::Solved => {
                ui.play_after(0.25, Sound::Streak(cx.profile.training.puzzle_streak.min(12) as u8));
                self.easel.play(0.0, mv);
                Mood::Solved(mv)
            }
        };
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.sitting.miss(cx);
        let mut delay = 0.0;
        while let Some(mv) = self.sitting.attempt.expected() {
            self.easel.play(std::mem::replace(&mut delay, 1.6 * BEAT), mv);
            if let (Verdict::Continues(reply), _) = self.sitting.play(cx, mv) {
                self.easel.play(delay, reply);
            }
        }
        self.mood = Mood::Revealed;
    }

    fn note(&self, profile: &Profile) -> Note {
        let puzzle = self.sitting.puzzle();
        let (start, side) = (puzzle.position(), puzzle.position().turn());
        let moves = match self.mood {
            Mood::Solved(last) => self.sitting.line_ending_in(last),
            _ => puzzle.solution().to_vec(),
        };
        let mates = moves.iter().fold(start.clone(), |position, &mv| position.after(mv)).is_checkmate();
        let idea = idea::explain(&Theme::of(start, &moves), self.sitting.theme(), mates);
        let line = format!("In notation: {}", wording::line(start, &moves, usize::MAX));
        let note = match self.mood {
            Mood::Asking if self.sitting.has_begun() => {
                Note::new(icon::CHECK, theme::GOOD, "Right so far", format!("Find {side}'s next move."))
            }
            Mood::Asking => {
                let (_, to) = puzzle.last_move();
                let moved = start.role_at(to).map(|role| format!("{} just moved the {role} to {to}.", !side));
                Note::new(icon::TARGET, theme::GOLD, format!("You play {side}"), moved.unwrap_or_default())
                    .says(None, "Find the strongest answer.")
            }
            Mood::Hinted => {
                let expected = self.sitting.attempt.expected();
                let piece =
                    expected.map(|mv| format!("Move the {} on the green square, {}.", mv.role(), mv.from()));
                Note::new(icon::BULB, theme::GEM, "Hint", piece.unwrap_or_default()).says(None, idea)
            }
            Mood::Wrong(mv) => Note::new(
                icon::CLOSE,
                theme::DANGER,
                format!("Not {}", wording::spoken(mv)),
                "You have something better. Try again, or take a hint.",
            ),
            Mood::Solved(_) => {
                let title = if self.sitting.is_flawed() { "You got there" } else { "Well done!" };
                Note::new(icon::CHECK, theme::GOOD, title, idea).footnote(line)
            }
            Mood::Revealed => {
                let own: Vec<String> =
                    puzzle.solution().iter().step_by(2).map(|&mv| wording::spoken(mv)).collect();
                let moves = chrome::capitalised(&format!("{}.", own.join(", then ")));
                Note::new(icon::EYE, theme::GEM, "The solution", moves).says(None, idea).footnote(line)
            }
        };
        // The note is the one panel that every window has room for.
        note.aside(match self.sitting.rating_change() {
            None => format!("Rated about {}", puzzle.rating()),
            change => format!("Rating {}", panels::rating_text(profile, change)),
        })
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Context, desk: &mut Desk) {
        if self.is_over() {
            self.is_choosing_theme |=
                desk.tool(ui, Button::tool("themes", "Themes", icon::PUZZLE).letter('t'));
            if desk.tool(ui, Button::tool("analyse", "Analyse", icon::SEARCH).letter('a')) {
                let puzzle = self.sitting.puzzle();
                review::open_analysis(cx, Game::new(puzzle.position().clone()), puzzle.solution());
            }
            if ui.button(desk.buttons, Button::new("continue", "Next puzzle").primary().letter('n')) {
                *self = Self::new(Sitting::begin(cx, self.sitting.theme()));
            }
            return;
        }
        let is_ready = self.easel.is_still();
        let mut slots = desk.buttons.columns(3, theme::GAP);
        let mut offer = |button: Button| ui.button(slots.next().unwrap_or_default(), button);
        self.is_choosing_theme |= offer(Button::tool("themes", "Themes", icon::PUZZLE).letter('t'));
        if offer(
            Button::tool("hint", "Hint", icon::BULB)
                .letter('h')
                .enabled(is_ready && self.mood != Mood::Hinted),
        ) {
            self.sitting.miss(cx);
            self.mood = Mood::Hinted;
        }
        if offer(Button::tool("reveal", "Solution", icon::EYE).letter('s').enabled(is_ready)) {
            self.reveal(cx);
            ui.busy();
        }
    }
}
