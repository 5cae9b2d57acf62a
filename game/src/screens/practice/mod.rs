//! The one screen for puzzles, drills, lessons and the trainers. Each of those adds only its words and its panels.

mod challenge;
mod drill;
mod fault;
mod hands;
#[cfg(test)]
mod idea_tests;
mod lesson;
mod method;
mod opening;
mod playback;
mod puzzle;
mod puzzle_record;
mod schedule;
mod sitting;
mod tools;

use assets::sound::Sound;
use assets::tr;
use chess_core::exercise::{self, Goal, Method, Try};
use model::World;
use model::activities::practice::{Command, Event, Occasion, Practice, Source, Standing};

use crate::board::{Board, BoardView};
use crate::context::Context;
use crate::parts::{Announcer, BoardPage, Needs, Note, Receipt, chrome};
use crate::scene::{DecalShape, Rect};
use crate::screen::Screen;
use crate::ui::{Tone, Ui, theme};
use lesson::Asked;
use playback::{BEAT, Playback};
use sitting::Summary;

const NEEDS: Needs = Needs { above: [0.0; 2], below: [96.0, 136.0] };
/// Its words are longer, and it has a row of marks for its exercises.
const LESSON_NEEDS: Needs = Needs { above: [6.0; 2], below: [148.0, 176.0] };
/// Less room than this is of no use to a panel.
const SLIVER: f32 = 64.0;

pub struct PracticeScreen {
    name: &'static str,
    playback: Playback,
    receipt: Option<Receipt>,
    is_choosing_theme: bool,
    has_ended: bool,
    summary: Option<Summary>,
    announcer: Announcer,
}

impl PracticeScreen {
    pub fn new(practice: &Practice) -> PracticeScreen {
        let (name, mut playback) = match &practice.source {
            Source::Puzzles(_) | Source::Challenge(_) => ("puzzle", Playback::of(&practice.exercise)),
            // The exercise may have moved on already, by a try that was made in the review.
            Source::Drills(drills) => {
                ("drill", Playback::at(drills.position().clone(), drills.study.last_move(drills.index())))
            }
            Source::Sitting(_) => ("lesson", Playback::of(&practice.exercise)),
            Source::Ending(_) => ("ending", Playback::of(&practice.exercise)),
            Source::Line(_) => ("opening", Playback::of(&practice.exercise)),
        };
        playback.seat = Asked::of(practice).map_or(playback.seat, Asked::seat);
        let (receipt, summary, announcer) = Default::default();
        PracticeScreen {
            name,
            playback,
            receipt,
            is_choosing_theme: false,
            has_ended: false,
            summary,
            announcer,
        }
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &Context, practice: &Practice, note: &Note, rect: Rect) {
        let mut view = self.playback.view(ui, &cx.profile, rect);
        // A wrong try's marks are for the board with that try on it, and all others for the board at rest.
        let is_of_try = practice.standing == Standing::Wrong && !matches!(practice.source, Source::Line(_));
        if is_of_try != self.playback.is_still() && !matches!(practice.standing, Standing::Judging(_)) {
            note.point_out(&mut view);
        }
        match (&practice.source, practice.source.puzzle()) {
            (_, Some(puzzle)) => puzzle::decorate(&mut view, practice, puzzle, &self.playback),
            (Source::Drills(drills), _) => drill::decorate(&mut view, practice, drills),
            _ => mark_box(&mut view, practice),
        }
        if let Some(square) = practice.source.item().and_then(|(item, _)| item.subject()) {
            view.mark(square, DecalShape::Ring, theme::SUGGESTION_ARROW);
        }
        let is_guided = Asked::of(practice).is_some_and(|asked| asked.guidance().is_some());
        match hands::show(ui, &mut self.playback, view, practice, is_guided) {
            Some(attempt) if practice.exercise.allows(attempt) => cx.send(Command::Try(attempt)),
            Some(Try::Step(_)) => {
                ui.play(Sound::Refuse);
                ui.toast(Tone::Info, tr!("exercise-cannot-go"));
            }
            _ => {}
        }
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
}

fn show_header(ui: &mut Ui, cx: &Context, practice: &Practice, page: &mut BoardPage) {
    let (title, detail) = match &practice.source {
        Source::Puzzles(puzzles) => return puzzle::header(ui, cx, puzzles, page.header),
        Source::Challenge(challenge) => return challenge::header(ui, cx, challenge, page.header),
        Source::Drills(drills) => return drill::header(ui, cx, drills, page.header),
        Source::Sitting(sitting) => {
            sitting::progress(ui, cx, sitting, page.above);
            return sitting::header(ui, cx, sitting, page.header);
        }
        Source::Ending(ending) => (ending.lesson.title.text(), tr!("train-endings")),
        Source::Line(line) => (line.repertoire.title(), tr!("train-openings")),
    };
    chrome::view_switch(ui, cx, &mut page.header);
    chrome::title_bar(ui, cx, page.header, title, detail);
}

fn note(cx: &Context, practice: &Practice) -> Option<Note> {
    Some(match &practice.source {
        Source::Puzzles(_) | Source::Challenge(_) => {
            puzzle::note(&cx.profile, practice, practice.source.puzzle()?).by_coach()
        }
        Source::Drills(drills) => drill::note(practice, drills).by_coach(),
        Source::Sitting(_) | Source::Ending(_) => Asked::of(practice)?.note(),
        Source::Line(line) => opening::note(practice, line),
    })
}

/// What goes in the room that is left under the note.
fn show_panels(ui: &mut Ui, cx: &Context, practice: &Practice, mut room: Rect) {
    match &practice.source {
        Source::Puzzles(puzzles) => puzzle_record::show(ui, &cx.profile, room, puzzles.rating_change()),
        Source::Challenge(_) => method::show(ui, room),
        Source::Drills(drills) => {
            if !matches!(drills.occasion, Occasion::Retry(_)) {
                schedule::show(ui, &mut room, drills.drill().schedule(), cx.today());
            }
            method::show(ui, room);
        }
        Source::Sitting(sitting) => {
            let is_told =
                practice.standing == Standing::Hinted || practice.is_over() || sitting.item.number == 1;
            sitting::show_aside(ui, sitting, room, is_told)
        }
        Source::Ending(ending) => {
            let chapter = ending.lesson.chapter();
            sitting::aside(ui, room, chapter, sitting::tip_of(chapter), ending.lesson.tip())
        }
        Source::Line(line) => opening::show_aside(ui, practice, line, room),
    }
}

/// Shades the lone king's box, while a hint speaks of it.
fn mark_box(view: &mut BoardView, practice: &Practice) {
    if let (
        Standing::Hinted,
        Some((_, Some(Method::ShrinkBox | Method::Wait))),
        exercise::Board::Chess(position),
    ) = (practice.standing, practice.advice, practice.exercise.board())
    {
        for square in exercise::king_box(position, position.king(!position.turn())) {
            view.mark(square, DecalShape::Fill, theme::GEM.alpha(0.45));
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
        let Some(practice) = &world.open.practice else { return Vec::new() };
        let fen =
            self.playback.bare.map_or_else(|| self.playback.position.to_string(), |bare| bare.to_string());
        let answer = practice.solution().filter(|_| practice.is_asking()).map(|attempt| match attempt {
            Try::Move(mv) => mv.to_string(),
            Try::Step((from, to)) => format!("{from}{to}"),
            Try::Tap(square) => square.to_string(),
            Try::Choose(index) => format!("option-{index}"),
        });
        let lesson = practice.source.item().map(|(item, _)| ("lesson", item.owner.to_owned()));
        [("fen", fen), ("note", self.announcer.said.clone()), ("answer", answer.unwrap_or_default())]
            .into_iter()
            .chain(lesson)
            .collect()
    }

    fn hear(&mut self, ui: &mut Ui, cx: &Context, event: &model::Event) {
        let (model::Event::Practice(event), Some(practice)) = (event, &cx.open.practice) else { return };
        match event {
            Event::Began => *self = PracticeScreen::new(practice),
            Event::Tried(mv) => self.playback.try_move(*mv),
            Event::Stepped(boards) => self.playback.show_in_turn(boards),
            Event::Right(Some(reply)) => self.playback.play(BEAT, *reply),
            Event::Right(None) if matches!(practice.exercise.goal(), Goal::Tap(_)) => {
                ui.play(Sound::Streak(practice.exercise.found().len().min(12) as u8))
            }
            Event::Right(None) => {}
            Event::Wrong(reply) => {
                ui.play_after(0.2, Sound::Refuse);
                match practice.standing {
                    Standing::Failed => reply.iter().for_each(|&reply| self.playback.play(BEAT, reply)),
                    _ => self.playback.take_back_try(*reply),
                }
            }
            Event::Solved if matches!(practice.source, Source::Puzzles(_)) => {
                ui.play_after(0.25, Sound::Streak(cx.profile.training.puzzle_streak.min(12) as u8))
            }
            Event::Solved => ui.play_after(0.3, Sound::Star(2)),
            Event::Revealed(moves) => {
                let first = if self.playback.is_still() { 0.0 } else { BEAT };
                moves.iter().enumerate().for_each(|(index, &mv)| {
                    self.playback.play(if index == 0 { first } else { 1.4 * BEAT }, mv)
                })
            }
            Event::Paid(payout) => {
                self.receipt = (!payout.lines.is_empty()).then(|| Receipt::new(payout, &cx.profile))
            }
            Event::SetAside(theme) => {
                ui.toast(Tone::Info, tr!("puzzle-set-aside", theme = puzzle::theme_name(*theme)))
            }
            Event::Finished => match &practice.source {
                Source::Sitting(sitting) if sitting.result.is_some() => {
                    self.summary = Summary::begin(ui, cx, sitting)
                }
                Source::Challenge(challenge) if challenge.run.is_some() => self.has_ended = true,
                _ => cx.back(),
            },
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let Some((practice, note)) = cx.open.practice.as_ref().and_then(|open| Some((open, note(cx, open)?)))
        else {
            return;
        };
        let mut page = BoardPage::of(
            ui,
            if matches!(practice.source, Source::Sitting(_)) { LESSON_NEEDS } else { NEEDS },
        );
        show_header(ui, cx, practice, &mut page);
        self.show_board(ui, cx, practice, &note, page.board);
        self.show_note(ui, &mut page, &note);
        show_panels(ui, cx, practice, page.below);
        if matches!(practice.standing, Standing::Judging(_)) {
            ui.busy();
        }
        self.is_choosing_theme |= tools::show(ui, cx, practice, page.tools, self.playback.is_still());
        if let Some(mv) = self.playback.chess.take_move(ui, &cx.profile, &self.playback.position) {
            cx.send(Command::Try(Try::Move(mv)));
        }
        match (&practice.source, &mut self.summary) {
            (Source::Puzzles(puzzles), _) if self.is_choosing_theme => {
                self.is_choosing_theme = !puzzle::choose_theme(ui, cx, puzzles.theme())
            }
            (Source::Challenge(challenge), _) if self.has_ended => challenge::show_end(ui, cx, challenge),
            (_, Some(summary)) => summary.show(ui, cx),
            _ => {}
        }
    }
}
