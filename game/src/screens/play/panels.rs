//! Each side's strip: its face, name, captures and clock.

use assets::journey::CHAPTERS;
use assets::sculpt::Mood;
use assets::{cast, tr};
use chess_core::rules::{Color, Game, Role};
use glam::vec2;
use model::activities::play::{LOW_TIME, Match};
use model::profile::Profile;

use super::speech;
use crate::parts::{habits, outfit, words};
use crate::scene::{Rect, Rgba};
use crate::ui::{Text, Ui, symbol, theme};

/// `viewing` is the earlier position that the player is looking at.
pub fn seat(ui: &mut Ui, profile: &Profile, game: &Match, viewing: Option<usize>, rect: Rect, side: Color) {
    let (to_move, bot) = (game.mover() == Some(side), game.bot().filter(|_| !game.is_human(side)));
    let seated = bot.filter(|_| rect.h > 100.0);
    let rect =
        seated.map_or(rect.limited(rect.w, 60.0), |bot| super::opponent::show(ui, game, bot, rect, 52.0));
    ui.panel(rect);
    if to_move {
        ui.tint(rect, theme::GOOD);
    }
    let mut row = rect.inset(if rect.h > 56.0 { theme::GAP } else { 4.0 });
    match bot {
        _ if seated.is_some() => {}
        Some(bot) => {
            ui.face(row.cut_left(row.h), cast::look(bot), if to_move { Mood::Thinking } else { Mood::Calm })
        }
        None => ui.portrait(row.cut_left(row.h), outfit::worn(profile, Role::Knight, side)),
    }
    let line = bot.and(speech::current(game)).filter(|_| viewing.is_none() && seated.is_none());
    let mut room = Rect { x: row.x + 4.0, w: row.w - 4.0, ..rect.inset_xy(0.0, 3.0) };
    let beside_clock = Rect { w: room.w - 96.0, ..room };
    // The opponent's clock stands still while it talks, so a long line may cover it.
    match line.as_deref() {
        Some(line) if game.clock().is_some() && speech::fits(beside_clock, line) => room = beside_clock,
        Some(line) => return speech::bubble(ui, room, line),
        None => {}
    }
    row.cut_left(12.0);
    let ply = viewing.unwrap_or(game.ply());
    let status = match (to_move, bot) {
        (false, _) => String::new(),
        (true, Some(_)) if game.counsel.blunder.is_some() => String::new(),
        (true, Some(_)) => tr!("match-thinking"),
        (true, None) if viewing.is_some() => tr!("match-looking-back"),
        (true, None) if game.game().position().in_check() => tr!("match-check"),
        (true, None) => tr!("match-your-move"),
    };
    if let Some(time) = game.clock() {
        let used = if to_move && game.is_clock_running() { game.pause_used() } else { 0 };
        dial(
            ui,
            row.cut_right(if rect.w > 320.0 { 88.0 } else { 72.0 }).limited(88.0, 40.0),
            time.left(side).saturating_sub(used),
            to_move.then_some(theme::TEXT),
        );
    }
    if let Some(line) = line {
        return speech::bubble(ui, room, &line);
    }
    row.cut_right(theme::GAP);
    let mut lines = row.limited(row.w, 42.0);
    let mut top = lines.cut_top(22.0);
    ui.leading(&mut top, words::name(&game.name(side)), Text::BODY.bold(), theme::GAP);
    ui.text(top.shifted(0.0, 1.0), status, Text::CAPTION.bold().color(theme::GOOD));
    if !captures(ui, lines, game.game(), ply, side) {
        let about = bot.map_or_else(
            || tr!("match-playing-side", side = side),
            |bot| tr!("match-bot-rating", rating = bot.rating),
        );
        ui.text(lines, about, Text::CAPTION.quiet());
    }
}

/// Before the first move, where the list of moves will be: what to expect of the coach or the opponent, and how to begin.
pub fn greeting(ui: &mut Ui, profile: &Profile, rect: Rect, game: &Match) {
    let knows_the_goal =
        profile.ladder.total_crowns() > 0 || model::journey::is_behind(profile, &CHAPTERS[1]);
    ui.panel(rect);
    ui.fitted("greeting", rect.inset_xy(theme::PAD, 2.0), &[true, false], |ui, column, has_room| {
        if let Some(week) = game.week() {
            return ui.flow(
                column,
                words::weekly_goal(week),
                if has_room { Text::BODY } else { Text::CAPTION }.centred(),
            );
        }
        if has_room && game.is_coached() {
            ui.row(column, 56.0, |ui, row| {
                ui.face(row.cut_left(52.0).limited(52.0, 52.0), cast::COACH, Mood::Glad);
                row.cut_left(12.0);
                ui.wrapped(
                    *row,
                    if knows_the_goal { tr!("match-coach-is-here") } else { tr!("match-goal") },
                    Text::BODY,
                );
            });
            column.cut_top(6.0);
        } else if let Some(bot) = game.bot().filter(|bot| has_room && bot.is_character()) {
            ui.flow(column, tr!("match-about-bot", bot = cast::name(bot)), Text::BODY.bold());
            bot.habits.into_iter().for_each(|both| habits::show(ui, column, both));
            let rated = game.is_rated().then(|| tr!("match-help-is-unrated"));
            return ui.flow(
                column,
                words::sentences([tr!("match-how-to-move")].into_iter().chain(rated)),
                Text::CAPTION.quiet(),
            );
        }
        ui.flow(column, tr!("match-how-to-move"), Text::CAPTION.quiet().centred());
    });
}

/// Minutes and seconds, and under ten seconds tenths too.
pub fn clock_face(milliseconds: u32) -> String {
    match milliseconds {
        ..10_000 => format!("0:0{}.{}", milliseconds / 1000, milliseconds % 1000 / 100),
        _ => format!("{}:{:02}", milliseconds.div_ceil(1000) / 60, milliseconds.div_ceil(1000) % 60),
    }
}

/// `lit` is the dial's colour while it runs.
fn dial(ui: &mut Ui, rect: Rect, left: u32, lit: Option<Rgba>) {
    let lit = lit.map(|color| if left < LOW_TIME { theme::DANGER } else { color });
    ui.fill(rect, 10.0, lit.unwrap_or(theme::SUNKEN));
    ui.text(rect, clock_face(left), Text::HEADING.centred().color(lit.map_or(theme::QUIET, |_| theme::INK)));
}

/// What `side` took in the moves before `ply`, in order of value. The moves are asked, since the board cannot tell
/// a pawn that was taken from one that promoted.
pub fn captured(game: &Game, ply: usize, side: Color) -> Vec<Role> {
    let turns = game.positions().iter().zip(&game.moves()[..ply]);
    let mut roles: Vec<Role> =
        turns.filter(|(position, _)| position.turn() == side).filter_map(|(_, mv)| mv.captured()).collect();
    roles.sort_by_key(|role| role.points());
    roles
}

/// The pieces that `side` has won, and its lead in points. Returns false if there is nothing to show.
fn captures(ui: &mut Ui, mut row: Rect, game: &Game, ply: usize, side: Color) -> bool {
    let (left, position, won) = (row.x, game.position_after(ply), captured(game, ply, side));
    for role in Role::ALL {
        let taken = won.iter().filter(|&&prize| prize == role).count();
        for _ in 0..taken {
            let at = row.cut_left(if role == Role::Pawn { 7.0 } else { 10.0 }).at(0.0, 0.5) + vec2(6.0, 0.0);
            ui.icon(at - vec2(1.5, 0.0), 20.0, symbol::silhouette(role), theme::PANEL);
            ui.icon(at, 20.0, symbol::silhouette(role), theme::QUIET);
        }
        row.cut_left(if taken > 0 { 6.0 } else { 0.0 });
    }
    let lead = position.points(side) - position.points(!side);
    // A lead means nothing in a game that is over.
    let lead = if game.outcome().is_some() && ply == game.moves().len() { 0 } else { lead };
    if lead > 0 {
        ui.text(row.shifted(3.0, 0.0), tr!("match-ahead", lead = lead), Text::CAPTION.bold());
    }
    row.x > left || lead > 0
}
