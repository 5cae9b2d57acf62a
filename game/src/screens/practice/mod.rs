//! The one screen for puzzles, drills, retries and lessons. Each of those adds only its words and its panels.

mod drill;
#[cfg(test)]
mod idea_tests;
mod lesson;
mod method;
mod playback;
mod puzzle;
mod puzzle_record;
mod schedule;

use assets::sound::Sound;
use assets::{coach, tr};
use chess_core::rules::{Color, Move};
use model::World;
use model::activities::practice::{Command, Event, Occasion, Practice, Source, Standing};
use model::activities::{HINT_STEPS, analysis};

use crate::board::Board;
use crate::context::Context;
use crate::parts::{Announcer, BoardPage, Needs, Note, Receipt, coaching, ways};
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Tone, Ui, icon, theme};
use playback::{BEAT, Playback};

const NOTE: [f32; 2] = [96.0, 136.0];
const NEEDS: Needs = Needs { above: [0.0; 2], below: NOTE };
/// Less room than this is of no use to a panel.
const SLIVER: f32 = 64.0;

pub struct PracticeScreen {
    name: &'static str,
    playback: Playback,
    receipt: Option<Receipt>,
    is_choosing_theme: bool,
    announcer: Announcer,
}

impl PracticeScreen {
    pub fn new(practice: &Practice) -> PracticeScreen {
        let (name, playback) = match &practice.source {
            Source::Puzzles(_) => ("puzzle", Playback::of(&practice.exercise, None)),
            // The exercise may have moved on already, by a try that was made in the review.
            Source::Drills(drills) => {
                ("drill", Playback::at(drills.position().clone(), drills.study.last_move(drills.index())))
            }
            Source::Lessons(_) => ("lesson", Playback::of(&practice.exercise, Some(Color::White))),
        };
        PracticeScreen {
            name,
            playback,
            receipt: None,
            is_choosing_theme: false,
            announcer: Announcer::default(),
        }
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Context, practice: &Practice, note: &Note, rect: Rect) {
        if let Some(lone) = practice.exercise.lone() {
            return lesson::show_lone(ui, cx, &mut self.playback.chess.board, lone, rect);
        }
        let mut view = self.playback.view(ui, &cx.profile, rect);
        // A wrong try's marks are for the board with that try on it.
        if !matches!(practice.standing, Standing::Wrong(_)) || !self.playback.is_still() {
            note.point_out(&mut view);
        }
        match &practice.source {
            Source::Puzzles(puzzles) => puzzle::decorate(&mut view, practice, puzzles, &self.playback),
            Source::Drills(drills) => drill::decorate(&mut view, practice, drills),
            Source::Lessons(_) => lesson::decorate(&mut view, practice, &self.playback),
        }
        self.playback.show(ui, view, practice.is_asking());
        if let (Source::Drills(drills), true) = (&practice.source, drill::is_fresh(practice)) {
            drill::cross_out(ui, &self.playback.chess.board, drills);
        }
    }

    /// The note, and the pay under it if there is any.
    fn show_note(&mut self, ui: &mut Ui, page: &mut BoardPage, note: &Note) {
        let pay = self.receipt.as_mut().map_or(0.0, |receipt| {
            ui.measure(page.below.w, |ui, column| receipt.show_briefly(ui, column)) + page.gap
        });
        let (room, wanted) = (page.below.h - pay, note.height(ui, page.below.w));
        self.announcer.show(ui, page.cut(if room - wanted < SLIVER { room.max(44.0) } else { wanted }), note);
        if let Some(receipt) = &mut self.receipt {
            ui.holding("pay", page.cut(pay - page.gap), |ui, column| receipt.show_briefly(ui, column));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &Context, practice: &Practice, row: Rect) {
        let (is_over, is_ready) = (practice.is_over(), practice.is_asking() && self.playback.is_still());
        let (puzzle, reveal, onward) = match &practice.source {
            Source::Puzzles(puzzles) => {
                (Some(&puzzles.puzzle), Some(tr!("puzzle-reveal")), tr!("puzzle-next"))
            }
            Source::Drills(drills) => (None, Some(tr!("drill-reveal")), drill::onward(drills)),
            Source::Lessons(lessons) => (None, None, lesson::onward(*lessons)),
        };
        let helps = reveal.is_some() && !is_over;
        let buttons = [
            Button::tool("themes", tr!("puzzle-themes"), icon::PUZZLE).letter('t').shown(puzzle.is_some()),
            Button::tool("analyse", tr!("puzzle-analyse"), icon::SEARCH)
                .letter('a')
                .shown(puzzle.is_some() && is_over),
            Button::tool("hint", coaching::hint_label(practice.hints), icon::BULB)
                .letter('h')
                .enabled(is_ready && (practice.hints < HINT_STEPS || practice.standing != Standing::Hinted))
                .shown(helps),
            Button::tool("reveal", reveal.unwrap_or_default(), icon::EYE)
                .letter('s')
                .enabled(is_ready)
                .shown(helps),
            if is_over {
                Button::new("continue", onward).primary()
            } else {
                Button::new("skip-step", tr!("lessons-skip")).shown(!helps)
            }
            .letter('n'),
        ];
        match (ui.toolbar(row, buttons), puzzle) {
            ([true, ..], _) => self.is_choosing_theme = true,
            ([_, true, ..], Some(puzzle)) => {
                ways::analyse(cx, analysis::Board::with_line(puzzle.position(), puzzle.solution()))
            }
            ([.., true, _, _], _) => cx.send(Command::Hint),
            ([.., true, _], _) => cx.send(Command::Reveal),
            ([.., true], _) => cx.send(Command::Next),
            _ => {}
        }
    }
}

impl Screen for PracticeScreen {
    fn name(&self) -> &'static str {
        self.name
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.playback.chess.board)
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        let place = match world.open.practice.as_ref().map(|practice| &practice.source) {
            Some(Source::Lessons(lessons)) => ("lesson", lessons.lesson().id.to_owned()),
            _ => ("fen", self.playback.position.to_string()),
        };
        vec![place, ("note", self.announcer.said.clone())]
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Practice(event), Some(practice)) = (event, &cx.open.practice) else { return };
        match event {
            Event::Began => *self = PracticeScreen::new(practice),
            Event::Tried(mv) => self.playback.try_move(*mv),
            Event::Stepped(takes) => {
                lesson::sound_step(ui, &cx.profile, &mut self.playback.chess.board, practice, *takes)
            }
            Event::Right(reply) => self.playback.play(BEAT, *reply),
            Event::Wrong(reply) => {
                ui.play_after(0.2, Sound::Refuse);
                self.playback.take_back_try(*reply);
            }
            Event::Solved if matches!(practice.source, Source::Puzzles(_)) => {
                ui.play_after(0.25, Sound::Streak(cx.profile.training.puzzle_streak.min(12) as u8))
            }
            Event::Solved => ui.play_after(0.3, Sound::Star(2)),
            Event::Revealed(moves) => moves
                .iter()
                .enumerate()
                .for_each(|(index, &mv)| self.playback.play(if index == 0 { 0.0 } else { 1.6 * BEAT }, mv)),
            Event::Paid(payout) => {
                self.receipt = (!payout.lines.is_empty()).then(|| Receipt::new(payout, &cx.profile))
            }
            Event::SetAside(theme) => {
                ui.toast(Tone::Info, tr!("puzzle-set-aside", theme = puzzle::theme_name(*theme)))
            }
            Event::Finished => cx.back(),
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some(practice) = &cx.open.practice else { return };
        let mut page = BoardPage::of(ui, NEEDS);
        match &practice.source {
            Source::Puzzles(puzzles) => puzzle::header(ui, cx, puzzles, page.header),
            Source::Drills(drills) => drill::header(ui, cx, drills, page.header),
            Source::Lessons(lessons) => lesson::header(ui, cx, *lessons, page.header),
        }
        let note = match &practice.source {
            Source::Puzzles(puzzles) => puzzle::note(&cx.profile, practice, puzzles),
            Source::Drills(drills) => drill::note(practice, drills),
            Source::Lessons(lessons) => lesson::note(practice, *lessons),
        };
        self.show_board(ui, cx, practice, &note, page.board);
        self.show_note(ui, &mut page, &note);
        match &practice.source {
            Source::Puzzles(puzzles) => {
                puzzle_record::show(ui, &cx.profile, page.below, puzzles.rating_change())
            }
            Source::Drills(drills) => {
                if !matches!(drills.occasion, Occasion::Retry(_)) {
                    schedule::show(ui, &mut page.below, drills.drill().schedule(), cx.today());
                }
                method::show(ui, page.below);
            }
            Source::Lessons(lessons) => lesson::show_course(ui, &cx.profile, *lessons, page.below),
        }
        self.buttons(ui, cx, practice, page.tools);

        if let Some(mv) = self.playback.chess.take_move(ui, &cx.profile, &self.playback.position) {
            cx.send(Command::Play(mv));
        }
        if let (Source::Puzzles(puzzles), true) = (&practice.source, self.is_choosing_theme) {
            self.is_choosing_theme = !puzzle::choose_theme(ui, cx, puzzles.theme());
        }
    }
}

fn wrong_note(mv: Move, why: String) -> Note {
    Note::new(icon::CLOSE, theme::DANGER, tr!("exercise-wrong", played = coach::move_name(mv)), why)
}
