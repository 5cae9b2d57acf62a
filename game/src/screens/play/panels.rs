//! Each side's strip: its face, name, captures and clock.

use chess_core::bot::Bot;
use chess_core::rules::{Color, Game, Role};
use glam::vec2;

use super::{Match, clock};
use crate::profile::Profile;
use crate::scene::{PieceModel, Rect, Rgba};
use crate::screens::outfit;
use crate::ui::{Text, Ui, symbol, theme};

impl Match {
    pub(super) fn seat_strip(&self, ui: &mut Ui, profile: &Profile, rect: Rect, side: Color) {
        let (session, to_move) = (&self.session, self.session.mover() == Some(side));
        ui.panel(rect);
        if to_move {
            ui.tint(rect, theme::GOOD);
        }
        let mut row = rect.inset(if rect.h > 56.0 { theme::GAP } else { 4.0 });
        let bot = session.bot().filter(|_| !session.is_human(side));
        ui.portrait(
            row.cut_left(row.h),
            PieceModel {
                side,
                ..bot.map_or_else(|| outfit::worn(profile, Role::Knight, side), outfit::face)
            },
        );
        row.cut_left(12.0);

        let ply = self.viewing.unwrap_or(session.ply());
        let position = session.game().position_after(ply);
        let status = match (to_move, bot) {
            (false, _) => "",
            (true, Some(_)) => "Thinking…",
            (true, None) if self.viewing.is_some() => "Looking back",
            (true, None) if position.in_check() => "Check!",
            (true, None) => "Your move",
        };
        if let Some(time) = session.clock() {
            let used = if to_move && session.ply() >= 2 { self.thinking.pause_used(ui) } else { 0 };
            dial(
                ui,
                row.cut_right(88.0).limited(88.0, 40.0),
                time.left(side).saturating_sub(used),
                to_move.then_some(theme::TEXT),
            );
        }
        row.cut_right(theme::GAP);

        let mut lines = row.limited(row.w, 42.0);
        let mut top = lines.cut_top(22.0);
        let name = ui.text(top, session.name(side), Text::BODY.bold());
        top.cut_left(name + theme::GAP);
        ui.text(top.shifted(0.0, 1.0), status, Text::CAPTION.bold().color(theme::GOOD));
        if !captures(ui, lines, session.game(), ply, side) {
            let about = bot.map_or_else(
                || format!("Playing {side}"),
                |bot| format!("Level {} · rating about {}", bot.level, bot.rating),
            );
            ui.text(lines, &about, Text::CAPTION.quiet());
        }
    }
}

/// Before the first move, where the list of moves will be: the bot's greeting, and how to begin.
pub(super) fn greeting(ui: &mut Ui, rect: Rect, bot: Option<&Bot>) {
    ui.panel(rect);
    let (inside, style) = (rect.inset_xy(theme::PAD, 0.0), Text::BODY.centred());
    let words = bot.filter(|_| rect.h >= 96.0).map(|bot| format!("“{}”", bot.character)).unwrap_or_default();
    let mut column = inside.limited(inside.w, style.height(&words, inside.w) + 28.0);
    ui.flow(&mut column, &words, style);
    ui.text(column, "Tap a piece and then a square, or drag it.", Text::CAPTION.quiet().centred());
}

/// `lit` is the dial's colour while it runs.
fn dial(ui: &mut Ui, rect: Rect, left: u32, lit: Option<Rgba>) {
    let lit = lit.map(|color| if left < clock::LOW { theme::DANGER } else { color });
    ui.fill(rect, 10.0, lit.unwrap_or(theme::SUNKEN));
    ui.text(
        rect,
        &clock::face(left),
        Text::HEADING.centred().color(lit.map_or(theme::QUIET, |_| theme::INK)),
    );
}

/// What `side` took in the moves before `ply`, in order of value. The moves are asked, since the board cannot tell
/// a pawn that was taken from one that promoted.
pub(super) fn captured(game: &Game, ply: usize, side: Color) -> Vec<Role> {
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
    if lead > 0 {
        ui.text(row.shifted(3.0, 0.0), &format!("{lead} ahead"), Text::CAPTION.bold());
    }
    row.x > left || lead > 0
}
