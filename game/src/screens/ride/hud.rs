//! The figures around a level's board.

use std::ops::RangeInclusive;

use assets::messages::number;
use assets::{message, tr};
use chess_core::ride::{Ride, Status};
use chess_core::rules::{Role, Square};
use model::activities::ride::Attempt;
use model::profile::Profile;

use crate::parts::arcade::{self, Tip};
use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, symbol, theme};

/// The knight is warned when it has no more than this many moves beyond those that the flag takes.
const SPARE_MOVES: u32 = 1;

/// What riding straight to the flag is sure to score, and that in words.
fn forecast(ride: &Ride) -> (u32, String) {
    match (ride.status(), ride.forecast().map(RangeInclusive::into_inner)) {
        (Status::Arrived(score), _) => (score, tr!("ride-scored", score = score)),
        (_, Some((score, most))) if score == most => (score, tr!("ride-forecast", score = score)),
        (_, Some((least, most))) => (least, tr!("ride-forecast-range", least = least, most = most)),
        (_, None) if ride.can_arrive() => (0, tr!("ride-must-capture")),
        (_, None) => (0, tr!("ride-out-of-reach")),
    }
}

fn is_short_of_moves(ride: &Ride) -> bool {
    ride.status() == Status::Riding && ride.moves_left() <= ride.moves_to_target() + SPARE_MOVES
}

pub fn stats(ui: &mut Ui, rect: Rect, ride: &Ride) {
    let moves = if is_short_of_moves(ride) { theme::DANGER } else { theme::TEXT };
    let streak = if ride.streak() > 0 { theme::GOLD } else { theme::QUIET };
    let figures = [
        (tr!("ride-points"), number(ride.points()), theme::TEXT),
        (tr!("ride-moves-left"), number(ride.moves_left()), moves),
        (tr!("ride-streak"), number(ride.streak()), streak),
    ];
    arcade::stats(ui, rect, &figures);
}

/// The score for finishing now, on a bar that ends at par and is marked with the stars and the quota.
pub fn goal(ui: &mut Ui, rect: Rect, attempt: &Attempt, quota: Option<u32>) {
    let ((pace, words), par) = (forecast(&attempt.ride), attempt.course.par().max(1));
    ui.panel(rect);
    let mut inside = rect.inset_xy(12.0, 0.0).limited(f32::MAX, 62.0_f32.min(rect.h - 4.0));
    let (mut line, figures) = (inside.cut_top(22.0), inside.cut_bottom(16.0));
    let need = quota.map(|quota| tr!("ride-need", quota = quota)).unwrap_or_default();
    let (style, mut figures) = (Text::CAPTION.bold().color(theme::DANGER.mix(theme::TEXT, 0.3)), figures);
    let mut clear_from = f32::MIN;
    if style.width(&need) + theme::GAP + style.width(&words) <= line.w {
        ui.trailing(&mut line, need, style, theme::GAP);
    } else {
        ui.leading(&mut figures, need, style, theme::GAP);
        clear_from = figures.x;
    }
    ui.text(line, words, Text::CAPTION.bold());
    inside.cut_right(12.0);
    let bar = inside.limited(inside.w, 8.0);
    let filled = ui.glide("ride-pace", pace as f32 / par as f32, 0.35);
    ui.progress_bar(bar, filled, if Some(pace) < quota { theme::DANGER } else { theme::GOOD });
    let place = |score: u32| bar.at(score as f32 / par as f32, 0.5);
    if let Some(quota) = quota {
        ui.fill(Rect::around(place(quota), 3.0, 20.0), 1.5, theme::DANGER);
    }
    for least in attempt.course.star_scores() {
        let (label, x) = (number(least), place(least).x);
        let half = Text::CAPTION.width(&label) / 2.0 + 1.0;
        if x - half >= clear_from {
            ui.text(Rect { x: x - half, w: 2.0 * half, ..figures }, label, Text::CAPTION.quiet().centred());
            clear_from = x + half;
        }
        let (figure, color) =
            if pace >= least { (icon::STAR, theme::GOLD) } else { (icon::STAR_EMPTY, theme::QUIET) };
        ui.disc(place(least), 10.0, theme::PANEL);
        ui.icon(place(least), 18.0, figure, color);
    }
}

/// What is at stake on a level, before its first move.
pub fn opening_tip(quota: Option<u32>, profile: &Profile) -> Option<Tip> {
    let is_golden = profile.earnings.golden_levels > 0;
    match quota.map(|quota| tr!("ride-stake", quota = quota)) {
        Some(stake) if is_golden => {
            Some(Tip::new(icon::GEM, theme::GOLD, words::sentences([stake, tr!("ride-golden-short")])))
        }
        Some(stake) => Some(Tip::new(icon::HEART, theme::DANGER, stake)),
        None => is_golden.then(|| Tip::new(icon::GEM, theme::GOLD, tr!("ride-golden"))),
    }
}

pub fn tip(ride: &Ride, inspected: Option<Square>) -> Tip {
    let and_flag =
        |news: String| words::sentences([news, tr!("ride-flag-away", moves = ride.moves_to_target())]);
    let can_capture = (ride.destinations() & ride.enemies()).any();
    let (figure, color, text) = match inspected.map(|square| (square, ride.enemy_on(square))) {
        Some((square, Some(piece))) => (
            icon::EYE,
            theme::GEM,
            tr!("ride-far-piece", piece = piece, square = square, points = piece.points()),
        ),
        Some(_) => (icon::EYE, theme::GEM, tr!("ride-far-square")),
        None if ride.status() == Status::OutOfMoves => (icon::WARNING, theme::DANGER, tr!("ride-no-moves")),
        None if ride.status() != Status::Riding => (icon::FLAG, theme::GOLD, tr!("ride-arrived")),
        None if is_short_of_moves(ride) => (
            icon::WARNING,
            theme::DANGER,
            words::sentences([and_flag(String::new()), tr!("ride-running-out")]),
        ),
        None if ride.enemies().is_empty() => (icon::SPARKLE, theme::GOLD, and_flag(tr!("ride-clean"))),
        None if can_capture && ride.streak() > 0 => {
            (icon::BOLT, theme::GOLD, tr!("ride-keep-streak", bonus = ride.streak() + 1))
        }
        None => (icon::FLAG, theme::QUIET, and_flag(tr!("ride-pieces-left", pieces = ride.enemies().len()))),
    };
    Tip::new(figure, color, text)
}

/// What each piece is worth and how a level scores, as far as there is room.
pub fn reminders(ui: &mut Ui, rect: Rect) {
    if rect.h < 44.0 {
        return;
    }
    let lines = [
        (icon::BOLT, theme::GEM, message!("ride-reminder-capture")),
        (icon::SPARKLE, theme::GOLD, message!("ride-reminder-streak")),
        (icon::WARNING, theme::DANGER, message!("ride-reminder-attack")),
        (icon::FLAG, theme::GOLD, message!("ride-reminder-flag")),
        (icon::STAR, theme::GOOD, message!("ride-reminder-clean")),
    ];
    ui.panel(rect);
    let mut inside = rect.inset_xy(theme::PAD, 0.0);
    let has_lines = rect.h >= 96.0 + 28.0 * lines.len() as f32;
    if has_lines {
        inside = inside.inset_xy(0.0, 12.0);
        chrome::section(ui, &mut inside, tr!("ride-scoring"));
    }
    let row = if has_lines { inside.cut_top(48.0) } else { inside };
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    for (slot, role) in row.columns(roles.len(), 0.0).zip(roles) {
        ui.labelled_icon(
            slot,
            0.5,
            (symbol::silhouette(role), theme::QUIET),
            number(role.points()),
            Text::HEADING,
        );
    }
    for (slot, (figure, color, text)) in inside.rows(lines.len(), 0.0).zip(lines).filter(|_| has_lines) {
        ui.labelled_icon(slot, 0.0, (figure, color), text.text(), Text::BODY.quiet());
    }
}
