//! The words and marks of a rated puzzle, and the choice of theme.

use assets::{coach, tr};
use chess_core::puzzle::{Puzzle, Theme};
use chess_core::review::Hint;
use chess_core::rules::{Move, Position};
use model::activities::practice::{Command, Practice, Puzzles, Source, Standing};
use model::journey::PUZZLES_A_DAY;
use model::profile::Profile;

use super::playback::Playback;
use super::{fault, puzzle_record};
use crate::board::BoardView;
use crate::context::Context;
use crate::parts::{Note, chrome, coaching, words};
use crate::scene::{DecalShape, Rect};
use crate::ui::{Button, Dialog, Ui, icon, theme};

pub fn header(ui: &mut Ui, cx: &Context, puzzles: &Puzzles, mut row: Rect) {
    chrome::gem_counter(ui, &mut row, cx.profile.gems().0);
    chrome::view_switch(ui, cx, &mut row);
    let done = cx.profile.journey.today.puzzles
        + u32::from(cx.open.practice.as_ref().is_some_and(|open| !open.is_over()));
    let place = puzzles.is_planned.then(|| words::fraction(done.min(PUZZLES_A_DAY), PUZZLES_A_DAY));
    chrome::title_bar(
        ui,
        cx,
        row,
        tr!("puzzle-title"),
        words::facts([place.unwrap_or_default(), theme_name(puzzles.theme())]),
    );
}

pub fn decorate(view: &mut BoardView, practice: &Practice, puzzle: &Puzzle, playback: &Playback) {
    if let Some((from, to)) = puzzle.last_move().filter(|_| playback.position == *puzzle.position()) {
        [from, to]
            .into_iter()
            .for_each(|square| view.mark(square, DecalShape::Fill, theme::GOLD.alpha(0.48)));
    }
    if let (Standing::Solved, Some(mv)) = (practice.standing, playback.last) {
        view.mark(mv.to(), DecalShape::Fill, theme::GOOD.alpha(0.7));
    }
}

pub fn note(profile: &Profile, practice: &Practice, puzzle: &Puzzle) -> Note {
    let rated = if let Source::Puzzles(puzzles) = &practice.source { Some(puzzles) } else { None };
    let (is_defence, played) = (puzzle.themes() == [Theme::Defence], practice.exercise.played());
    let (start, side) = (puzzle.position(), puzzle.position().turn());
    // A mate that the player found may be another than the solution's.
    let moves = if practice.is_over() { played } else { puzzle.solution() };
    let line = || tr!("puzzle-notation", line = words::line(start, moves, usize::MAX));
    let idea = || {
        if is_defence {
            tr!("puzzle-idea-defence")
        } else {
            idea(start, moves, rated.and_then(|puzzles| puzzles.theme()))
        }
    };
    let wrong = practice.fault.map(|wrong| fault::note(practice, wrong, tr!("coach-try-not-best")));
    let note = match (practice.standing, wrong) {
        (Standing::Judging(_), _) => fault::judging(),
        (Standing::Hinted, _) => {
            let steps = practice.exercise.expected().map(|mv| coach::hint(Hint { mv, purpose: None }));
            let pointer =
                steps.as_ref().filter(|_| practice.hints > 1).map(|steps| &steps[practice.hints - 1][..]);
            coaching::hint_heading(practice.hints).says(None, idea()).tells(pointer.unwrap_or_default())
        }
        (Standing::Wrong, Some(wrong)) => wrong.footnote(tr!("puzzle-wrong")),
        (Standing::Revealed, Some(wrong)) => wrong
            .unmarked()
            .says(None, tr!("exercise-answer-was", played = coach::move_name(puzzle.solution()[0]))),
        (Standing::Solved, _) => {
            let title =
                if practice.is_flawed { tr!("puzzle-solved-late") } else { tr!("exercise-well-done") };
            Note::new(icon::CHECK, theme::GOOD, title, idea()).footnote(line())
        }
        (Standing::Revealed, None) => {
            let first = moves.first().map(|&mv| tr!("exercise-answer-was", played = coach::move_name(mv)));
            Note::new(icon::EYE, theme::GEM, tr!("puzzle-solution"), first.unwrap_or_default())
                .says(None, idea())
                .footnote(line())
        }
        _ if !played.is_empty() => {
            Note::new(icon::CHECK, theme::GOOD, tr!("puzzle-right-so-far"), tr!("puzzle-go-on", side = side))
        }
        _ => {
            let moved = puzzle.last_move().and_then(|(_, square)| {
                start
                    .role_at(square)
                    .map(|piece| tr!("puzzle-last-move", piece = piece, square = square, side = !side))
            });
            let is_repeat = rated.is_some_and(|puzzles| puzzles.is_repeat());
            Note::new(icon::TARGET, theme::GOLD, tr!("puzzle-side", side = side), moved.unwrap_or_default())
                .says(
                    None,
                    if is_defence { tr!("puzzle-task-defence", side = !side) } else { tr!("puzzle-task") },
                )
                .says(None, if is_repeat { tr!("puzzle-repeat") } else { String::new() })
        }
    };
    // The note is the one panel that every window has room for.
    note.aside(match rated.and_then(|puzzles| puzzles.rating_change()) {
        None => tr!("puzzle-rated", rating = puzzle.rating()),
        change => tr!("puzzle-new-rating", rating = puzzle_record::rating(profile, change)),
    })
}

/// A sentence on what these moves are about, for a player who chose to practise `chosen`.
pub(super) fn idea(start: &Position, moves: &[Move], chosen: Option<Theme>) -> String {
    let mates = || moves.iter().fold(start.clone(), |position, &mv| position.after(mv)).is_checkmate();
    let mut themes = Theme::of(start, moves);
    // That a piece is loose says little about a mate, unless it is the theme being practised.
    themes.retain(|&theme| theme != Theme::HangingPiece || chosen == Some(theme) || !mates());
    // A phase of the game names no idea, and a back-rank mate says more than its length does.
    let preferred = [chosen.filter(|theme| !theme.is_phase()), Some(Theme::BackRankMate)];
    let lead = preferred.into_iter().flatten().find(|theme| themes.contains(theme));
    match lead.or(themes.first().copied()).unwrap_or(Theme::Advantage) {
        Theme::MateIn1 => tr!("puzzle-idea-mate-1"),
        Theme::MateIn2 => tr!("puzzle-idea-mate-2"),
        Theme::MateIn3 => tr!("puzzle-idea-mate-3"),
        Theme::BackRankMate => tr!("puzzle-idea-back-rank"),
        Theme::Fork => tr!("puzzle-idea-fork"),
        Theme::Pin => tr!("puzzle-idea-pin"),
        Theme::Skewer => tr!("puzzle-idea-skewer"),
        Theme::DiscoveredAttack => tr!("puzzle-idea-discovered"),
        Theme::HangingPiece => tr!("puzzle-idea-hanging"),
        Theme::Promotion => tr!("puzzle-idea-promotion"),
        Theme::Sacrifice => tr!("puzzle-idea-sacrifice"),
        _ if mates() => tr!("puzzle-idea-mate"),
        _ => tr!("puzzle-idea-advantage"),
    }
}

pub fn theme_name(theme: Option<Theme>) -> String {
    match theme {
        None => tr!("theme-all"),
        Some(Theme::MateIn1) => tr!("theme-mate", moves = 1),
        Some(Theme::MateIn2) => tr!("theme-mate", moves = 2),
        Some(Theme::MateIn3) => tr!("theme-mate", moves = 3),
        Some(Theme::BackRankMate) => tr!("theme-back-rank"),
        Some(Theme::Fork) => tr!("theme-fork"),
        Some(Theme::Pin) => tr!("theme-pin"),
        Some(Theme::Skewer) => tr!("theme-skewer"),
        Some(Theme::DiscoveredAttack) => tr!("theme-discovered-attack"),
        Some(Theme::HangingPiece) => tr!("theme-hanging"),
        Some(Theme::Promotion) => tr!("theme-promotion"),
        Some(Theme::Sacrifice) => tr!("theme-sacrifice"),
        Some(Theme::Advantage) => tr!("theme-advantage"),
        Some(Theme::Defence) => tr!("theme-defence"),
        Some(Theme::Opening) => tr!("theme-opening"),
        Some(Theme::PawnEndgame) => tr!("theme-pawn-endgame"),
        Some(Theme::RookEndgame) => tr!("theme-rook-endgame"),
        Some(Theme::Endgame) => tr!("theme-endgame"),
    }
}

/// Returns true when it closes.
pub fn choose_theme(ui: &mut Ui, cx: &Context, current: Option<Theme>) -> bool {
    let themes: Vec<Option<Theme>> = [None].into_iter().chain(Theme::all().map(Some)).collect();
    let columns = if ui.is_portrait() { 2 } else { 3 };
    let (rows, mut chosen) = (themes.len().div_ceil(columns), None);
    let grid = |ui: &mut Ui, column: &mut Rect| {
        for (slot, &theme) in
            column.cut_top(rows as f32 * 52.0 - theme::GAP).grid(columns, rows, theme::GAP).zip(&themes)
        {
            let button = Button::new(format!("theme-{}", theme.map_or("mix", Theme::key)), theme_name(theme));
            chosen = chosen.or(ui.button(slot, button.selected(theme == current)).then_some(theme));
        }
    };
    let is_closed = ui.sheet(Dialog::titled(tr!("theme-title"), 180.0 * columns as f32), grid, |_, _| {});
    if let Some(theme) = chosen.filter(|&theme| theme != current) {
        cx.send(Command::ChooseTheme(theme));
    }
    is_closed || chosen.is_some()
}
