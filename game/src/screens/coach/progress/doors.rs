//! The ways from the coach's screen to drills, games and lessons.

use chess_core::rules::Game;

use crate::app::Context;
use crate::profile::Ticket;
use crate::scene::Rect;
use crate::screens::coach::history::{History, Summary};
use crate::screens::coach::import::Import;
use crate::screens::coach::row::{ROW, Row};
use crate::screens::coach::{drill, drills_due, lessons, review};
use crate::screens::play::Match;
use crate::ui::{Button, Text, Ui, Widget, counted, icon, theme};

pub const DRILLS: f32 = 128.0;
pub const OTHERS: f32 = 5.0 * (ROW + theme::GAP) - theme::GAP;

pub fn drills(ui: &mut Ui, cx: &mut Context, rect: Rect) {
    let (drills, due) = (&cx.profile.training.drills, drills_due(cx));
    let waiting = drills.iter().map(|drill| drill.schedule()).filter(|schedule| !schedule.is_learned());
    let learned = drills.len() - waiting.clone().count();
    let wait = waiting.map(|schedule| schedule.due.saturating_sub(cx.today().0)).min();
    let (title, detail) = match (due, wait) {
        (1.., _) => {
            (format!("{} due", counted(due, "drill")), "Put right a mistake from your own game".to_owned())
        }
        (_, Some(0 | 1)) => ("No drills due".to_owned(), "The next comes back tomorrow".to_owned()),
        (_, Some(days)) => ("No drills due".to_owned(), format!("The next comes back in {days} days")),
        _ if learned > 0 => {
            ("All caught up".to_owned(), format!("{} learned", counted(learned as u64, "drill")))
        }
        _ => ("No drills yet".to_owned(), "They come from mistakes in your games".to_owned()),
    };
    ui.panel(rect);
    let mut inside = rect.inset(12.0);
    let slot = inside.cut_bottom(theme::BUTTON);
    inside.cut_bottom(theme::GAP);
    ui.emblem(inside.cut_left(48.0).limited(48.0, 48.0), icon::TARGET, theme::GOLD);
    inside.cut_left(12.0);
    ui.two_lines(inside, (&title, Text::HEADING), (&detail, Text::CAPTION.quiet()));
    if drills.is_empty() {
        if ui.button(slot, Button::new("play", "Play a match").primary()) {
            Match::open(cx);
        }
    } else if ui.button(
        slot,
        Button::new("drills", if due > 0 { "Practise now" } else { "Practise the latest" }).primary(),
    ) {
        drill::open(cx);
    }
}

pub fn others(ui: &mut Ui, cx: &mut Context, rect: Rect, latest: Option<&(Ticket, Summary)>) {
    let mut slots = rect.rows(5, theme::GAP);
    let mut door = |id: &str, title: &str, row: Row, is_open: bool| {
        row.show(ui, Widget::new(id, title, slots.next().unwrap_or_default()).enabled(is_open))
    };
    let last_game = latest.map_or("Finish a match first", |(_, summary)| &summary.title);
    let reviews = door(
        "review",
        "Review your last game",
        Row::new((icon::SEARCH, theme::GEM), last_game),
        latest.is_some(),
    );
    if let Some((ticket, _)) = latest.filter(|_| reviews) {
        review::open_review(cx, *ticket);
    }
    let games = counted(cx.saves.record_tickets().len() as u64, "game");
    if door("history", "Your games", Row::new((icon::HISTORY, theme::rarity(3)), &games), true) {
        cx.open(History::default());
    }
    if door(
        "import",
        "Import games",
        Row::new((icon::IMPORT, theme::rarity(4)), "From Lichess or Chess.com"),
        true,
    ) {
        cx.open(Import::default());
    }
    if door(
        "analysis",
        "Analysis board",
        Row::new((icon::BOARD, theme::SHARD), "Try any moves with the coach"),
        true,
    ) {
        review::open_analysis(cx, Game::default(), &[]);
    }
    if door("lessons", "Learn the moves", Row::new((icon::BOOK, theme::GOOD), &lessons::status(cx)), true) {
        cx.open(lessons::Lessons);
    }
}
