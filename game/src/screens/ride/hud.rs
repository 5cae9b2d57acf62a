//! The figures around a level's board.

use std::ops::RangeInclusive;

use chess_core::ride::{Ride, Status};
use chess_core::rules::{Role, Square};

use super::session::Attempt;
use crate::profile::Profile;
use crate::scene::Rect;
use crate::screens::arcade::{self, Note};
use crate::screens::chrome;
use crate::ui::{Text, Ui, counted, grouped, icon, symbol, theme};

/// The knight is warned when it has no more than this many moves beyond those that the flag takes.
const SPARE_MOVES: u32 = 1;

/// What riding straight to the flag is sure to score, and that in words.
fn forecast(ride: &Ride) -> (u32, String) {
    match (ride.status(), ride.forecast().map(RangeInclusive::into_inner)) {
        (Status::Arrived(score), _) => (score, format!("Scored: {}", grouped(score))),
        (_, Some((least, most))) if least == most => (least, format!("Finish now: {}", grouped(least))),
        (_, Some((least, most))) => (least, format!("Finish now: {}–{}", grouped(least), grouped(most))),
        (_, None) if ride.can_arrive() => (0, "Capture to finish".to_owned()),
        (_, None) => (0, "Flag out of reach".to_owned()),
    }
}

fn is_short_of_moves(ride: &Ride) -> bool {
    ride.status() == Status::Riding && ride.moves_left() <= ride.moves_to_target() + SPARE_MOVES
}

pub fn stats(ui: &mut Ui, rect: Rect, ride: &Ride) {
    let moves = if is_short_of_moves(ride) { theme::DANGER } else { theme::TEXT };
    let streak = if ride.streak() > 0 { theme::GOLD } else { theme::QUIET };
    let figures = [
        ("Points", ride.points().to_string(), theme::TEXT),
        ("Moves left", ride.moves_left().to_string(), moves),
        ("Streak", ride.streak().to_string(), streak),
    ];
    arcade::stats(ui, rect, &figures);
}

/// The score for finishing now, on a bar that ends at par and is marked with the stars and the quota.
pub fn goal(ui: &mut Ui, rect: Rect, attempt: &Attempt, quota: Option<u32>) {
    let ((pace, words), par) = (forecast(&attempt.ride), attempt.course.par().max(1));
    ui.panel(rect);
    let mut inside = rect.inset_xy(theme::PAD, 0.0).limited(f32::MAX, 52.0_f32.min(rect.h - 10.0));
    let mut line = inside.cut_top(22.0);
    let aim = match quota {
        Some(quota) => format!("Need {} · best {}", grouped(quota), grouped(par)),
        None => format!("Best possible {}", grouped(par)),
    };
    let is_crowded = Text::CAPTION.bold().width(&words) + theme::GAP + Text::CAPTION.width(&aim) > line.w;
    let aim = if is_crowded {
        quota.map_or(format!("Best {}", grouped(par)), |quota| format!("Need {}", grouped(quota)))
    } else {
        aim
    };
    let taken = ui.text(line, &aim, Text::CAPTION.quiet().right());
    line.cut_right(taken + theme::GAP);
    let style = if Text::BODY.bold().width(&words) <= line.w { Text::BODY } else { Text::CAPTION };
    ui.text(line, &words, style.bold());

    inside.cut_right(10.0);
    let bar = inside.limited(inside.w, 8.0).shifted(0.0, 2.0);
    let filled = ui.glide("ride-pace", pace as f32 / par as f32, 0.35);
    ui.progress_bar(bar, filled, if Some(pace) < quota { theme::DANGER } else { theme::GOOD });
    let place = |score: u32| bar.at(score as f32 / par as f32, 0.5);
    if let Some(quota) = quota {
        ui.fill(Rect::around(place(quota), 3.0, 28.0), 1.5, theme::DANGER);
    }
    for least in attempt.course.star_scores() {
        let (figure, color) =
            if pace >= least { (icon::STAR, theme::GOLD) } else { (icon::STAR_EMPTY, theme::QUIET) };
        ui.disc(place(least), 10.0, theme::PANEL);
        ui.icon(place(least), 18.0, figure, color);
    }
}

/// What is at stake on a level, before its first move.
pub fn opening_note(quota: Option<u32>, profile: &Profile) -> Option<Note> {
    let is_golden = profile.earnings.golden_levels > 0;
    let stake = quota.map(|quota| format!("Score {} or more, or lose a life.", grouped(quota)));
    match stake {
        Some(stake) if is_golden => {
            Some(Note::new(icon::GEM, theme::GOLD, format!("{stake} A golden level: double gems.")))
        }
        Some(stake) => Some(Note::new(icon::HEART, theme::DANGER, stake)),
        None => {
            is_golden.then(|| Note::new(icon::GEM, theme::GOLD, "A golden level: its stars pay double gems."))
        }
    }
}

pub fn note(ride: &Ride, inspected: Option<Square>) -> Note {
    let flag = counted(ride.moves_to_target(), "move");
    let can_capture = (ride.destinations() & ride.enemies()).any();
    match inspected.map(|square| (square, ride.enemy_on(square))) {
        Some((square, Some(role))) => {
            let worth = counted(role.points().unsigned_abs(), "point");
            Note::new(
                icon::EYE,
                theme::GEM,
                format!("The {role} on {square} is worth {worth}. It is not a knight's move away."),
            )
        }
        Some(_) => {
            Note::new(icon::EYE, theme::GEM, "A knight moves in an L. Tap a square with a white edge.")
        }
        None if ride.status() == Status::OutOfMoves => {
            Note::new(icon::WARNING, theme::DANGER, "No moves are left.")
        }
        None if ride.status() != Status::Riding => {
            Note::new(icon::FLAG, theme::GOLD, "You reached the flag.")
        }
        None if is_short_of_moves(ride) => Note::new(
            icon::WARNING,
            theme::DANGER,
            format!("The flag is {flag} away. Running out ends the run."),
        ),
        None if ride.enemies().is_empty() => Note::new(
            icon::SPARKLE,
            theme::GOLD,
            format!("A clean board scores double. The flag is {flag} away."),
        ),
        None if can_capture && ride.streak() > 0 => Note::new(
            icon::BOLT,
            theme::GOLD,
            format!("Capture again for a streak bonus of {}.", ride.streak() + 1),
        ),
        None => {
            let left = counted(ride.enemies().len() as u32, "piece");
            Note::new(icon::FLAG, theme::QUIET, format!("{left} left to take. The flag is {flag} away."))
        }
    }
}

/// What each piece is worth and how a level scores, as far as there is room.
pub fn reminders(ui: &mut Ui, rect: Rect) {
    if rect.h < 44.0 {
        return;
    }
    let lines = [
        (icon::BOLT, theme::GEM, "A capture gives the move back"),
        (icon::SPARKLE, theme::GOLD, "Captures in a row add 2, 3, 4…"),
        (icon::WARNING, theme::DANGER, "An attacked square costs 1 point"),
        (icon::FLAG, theme::GOLD, "The flag scores points × moves left"),
        (icon::STAR, theme::GOOD, "Taking every piece doubles it"),
    ];
    ui.panel(rect);
    let mut inside = rect.inset_xy(theme::PAD, 0.0);
    let has_lines = rect.h >= 96.0 + 28.0 * lines.len() as f32;
    if has_lines {
        inside = inside.inset_xy(0.0, 12.0);
        chrome::section(ui, &mut inside, "Scoring");
    }
    let row = if has_lines { inside.cut_top(48.0) } else { inside };
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    for (slot, role) in row.columns(roles.len(), 0.0).zip(roles) {
        ui.labelled_icon(
            slot,
            0.5,
            (symbol::silhouette(role), theme::QUIET),
            &role.points().to_string(),
            Text::HEADING,
        );
    }
    for (slot, (figure, color, text)) in inside.rows(lines.len(), 0.0).zip(lines).filter(|_| has_lines) {
        ui.labelled_icon(slot, 0.0, (figure, color), text, Text::BODY.quiet());
    }
}
