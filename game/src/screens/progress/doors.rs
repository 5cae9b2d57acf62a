//! The ways from the coach's screen to drills and games.

use assets::tr;

use glam::vec2;
use model::Start;
use model::activities::practice::Training;
use model::profile::Ticket;

use crate::context::Context;
use crate::parts::{ROW, Row, chrome, ways, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::ui::{Button, Text, Ui, icon, theme};

pub const OTHERS: f32 = 4.0 * (ROW + theme::GAP) - theme::GAP;

/// A panel off the top of `column`.
pub fn drills(ui: &mut Ui, cx: &Context, column: &mut Rect) {
    let (drills, due) = (&cx.profile.training.drills, ways::drills_due(cx));
    let waiting = drills.iter().map(|drill| drill.schedule()).filter(|schedule| !schedule.is_learned());
    let learned = drills.len() - waiting.clone().count();
    let (title, detail) = match (due, waiting.map(|schedule| schedule.due.saturating_sub(cx.today().0)).min())
    {
        (1.., _) => (tr!("drill-count-due", drills = due), tr!("progress-drills-why")),
        (_, Some(0 | 1)) => (tr!("progress-none-due"), tr!("progress-next-tomorrow")),
        (_, Some(days)) => (tr!("progress-none-due"), tr!("progress-next-later", days = days)),
        _ if learned > 0 => (tr!("progress-caught-up"), tr!("progress-learned", learned = learned)),
        _ => (tr!("progress-no-drills"), tr!("progress-drills-source")),
    };
    let (id, label) = match due {
        _ if drills.is_empty() => ("play", tr!("match-play")),
        0 => ("drills", tr!("progress-practise-latest")),
        _ => ("drills", tr!("progress-practise-now")),
    };
    ui.backed(column, vec2(12.0, 10.0), Ui::panel, |ui, column| {
        chrome::emblem_row(
            ui,
            column,
            [48.0, 48.0],
            (icon::TARGET, theme::GOLD),
            (&title, Text::HEADING),
            (&detail, Text::CAPTION.quiet()),
        );
        column.cut_top(theme::GAP);
        if ui.button(column.cut_top(theme::BUTTON), Button::new(id, &label).primary()) {
            cx.start(if drills.is_empty() { Start::NextMatch } else { Start::Practice(Training::Drills) });
        }
    });
}

/// `latest` is the last game, with its title.
pub fn others(ui: &mut Ui, cx: &Context, rect: Rect, latest: Option<&(Ticket, String)>) {
    let mut slots = rect.rows(4, theme::GAP);
    let mut door = |id: &str, row: Row| row.show(ui, id, slots.next().unwrap_or_default());
    let last_game = latest.map_or_else(|| tr!("progress-no-game"), |(_, title)| title.clone());
    let review = Row::new((icon::SEARCH, theme::GEM), tr!("progress-review"), last_game);
    if let (true, Some((ticket, _))) = (
        door("review", Row { is_enabled: latest.is_some(), has_remarks: latest.is_some(), ..review }),
        latest,
    ) {
        cx.start(Start::Review(*ticket));
    }
    if door(
        "history",
        Row::new(
            (icon::HISTORY, theme::rarity(3)),
            tr!("history-title"),
            words::games(cx.saves.record_tickets().len()),
        ),
    ) {
        cx.open(Route::History);
    }
    if door(
        "import",
        Row::new((icon::IMPORT, theme::rarity(4)), tr!("import-title"), tr!("progress-import-detail")),
    ) {
        cx.start(Start::Import(None));
    }
    if door(
        "analysis",
        Row::new((icon::BOARD, theme::SHARD), tr!("progress-analysis"), tr!("progress-analysis-detail")),
    ) {
        cx.start(Start::Analysis(None));
    }
}
