//! The buttons under an exercise.

use assets::tr;
use chess_core::exercise::{Goal, Try};
use model::activities::analysis;
use model::activities::practice::{Command, Practice, Source, Standing, Syllabus};

use super::drill;
use crate::context::Context;
use crate::parts::{coaching, ways};
use crate::scene::Rect;
use crate::ui::{Button, Ui, icon};

#[derive(Clone, Copy)]
enum Tool {
    Themes,
    Analyse,
    Send(Command),
}

/// Returns true when the player asks to choose a theme.
pub fn show(ui: &mut Ui, cx: &Context, practice: &Practice, row: Rect, is_still: bool) -> bool {
    let mut tools = all(cx, practice, practice.is_asking() && is_still);
    tools.retain(|(_, button)| button.is_shown());
    let slots = Button::slots(row, &tools.iter().map(|(_, button)| button).collect::<Vec<_>>());
    let pressed = tools
        .into_iter()
        .zip(slots)
        .filter_map(|((tool, button), slot)| ui.button(slot, button).then_some(tool))
        .last();
    match (pressed, practice.source.puzzle()) {
        (Some(Tool::Send(command)), _) => cx.send(command),
        (Some(Tool::Analyse), Some(puzzle)) => {
            ways::analyse(cx, analysis::Board::with_line(puzzle.position(), puzzle.solution()))
        }
        _ => {}
    }
    matches!(pressed, Some(Tool::Themes))
}

fn all(cx: &Context, practice: &Practice, is_ready: bool) -> Vec<(Tool, Button)> {
    let source = &practice.source;
    let is_free = matches!(source, Source::Puzzles(puzzles) if !puzzles.is_planned);
    let themes =
        (Tool::Themes, Button::tool("themes", tr!("puzzle-themes"), icon::PUZZLE).letter('t').shown(is_free));
    if practice.is_over() {
        let analyse = Button::tool("analyse", tr!("puzzle-analyse"), icon::SEARCH)
            .letter('a')
            .shown(source.puzzle().is_some());
        let onward = Button::new("continue", onward(cx, source)).primary().letter('n');
        return vec![themes, (Tool::Analyse, analyse), (Tool::Send(Command::Next), onward)];
    }
    if practice.standing == Standing::Failed {
        return vec![(
            Tool::Send(Command::Restart),
            Button::new("restart", tr!("playout-restart")).icon(icon::REPLAY).primary(),
        )];
    }
    if let (Goal::Judge(quiz), Some((item, _))) = (practice.exercise.goal(), source.item()) {
        let option = |(index, id): (usize, &&str)| {
            let button =
                Button::new(format!("option-{index}"), item.asks(&format!("-{id}")).unwrap_or_default());
            (
                Tool::Send(Command::Try(Try::Choose(index))),
                button.letter(char::from(b'1' + index as u8)).enabled(is_ready),
            )
        };
        return quiz.options.iter().enumerate().map(option).collect();
    }
    let hint = Button::tool("hint", coaching::hint_label(practice.hints), icon::BULB)
        .letter('h')
        .shown(practice.hint_steps() > 0);
    let has_more = practice.hints < practice.hint_steps() || practice.standing != Standing::Hinted;
    let restart = Button::tool("restart", tr!("playout-restart"), icon::REPLAY)
        .letter('r')
        .shown(practice.is_playout());
    let reveal = match source {
        _ if source.is_one_try() => Some(tr!("exercise-pass")),
        Source::Puzzles(_) | Source::Challenge(_) => Some(tr!("puzzle-reveal")),
        Source::Drills(_) => Some(tr!("drill-reveal")),
        Source::Sitting(_) | Source::Ending(_) | Source::Line(_) => None,
    };
    let reveal = Button::tool("reveal", reveal.clone().unwrap_or_default(), icon::EYE)
        .letter('s')
        .shown(reveal.is_some());
    vec![
        themes,
        (Tool::Send(Command::Hint), hint.enabled(is_ready && has_more)),
        (Tool::Send(Command::Restart), restart.enabled(is_ready && !practice.exercise.played().is_empty())),
        (Tool::Send(Command::Reveal), reveal.enabled(is_ready)),
    ]
}

fn onward(cx: &Context, source: &Source) -> String {
    match source {
        Source::Drills(drills) => drill::onward(drills),
        Source::Sitting(sitting) if sitting.result.is_some() && sitting.syllabus != Syllabus::Placement => {
            tr!("review-finish")
        }
        Source::Sitting(_) => tr!("next"),
        _ if !source.has_next(cx) => tr!("done"),
        Source::Puzzles(_) | Source::Challenge(_) => tr!("puzzle-next"),
        Source::Ending(_) => tr!("playout-next"),
        Source::Line(_) => tr!("opening-next"),
    }
}
