//! The cards on the home screen: the next opponent, today's quests, and the bar toward a pull.

use chess_core::bot::Bot;
use chess_core::rules::{Color, Role};

use crate::app::Context;
use crate::profile::{BANNER, catalog};
use crate::rewards::{self, Place, Quest};
use crate::scene::Rect;
use crate::screens::collection::Collection;
use crate::screens::ladder::Ladder;
use crate::screens::play::{Match, Session};
use crate::screens::summon::Summon;
use crate::screens::{chrome, coach, outfit, ride, rogue};
use crate::ui::{Button, Text, Ui, Widget, icon, theme};

pub const OPPONENT: f32 = 144.0;
pub const SUMMON: f32 = 76.0;
const QUEST: f32 = 44.0;
const QUEST_TITLE: f32 = 32.0;

pub fn opponent(ui: &mut Ui, cx: &mut Context, card: Rect, unfinished: &mut Option<Session>) {
    ui.panel(card);
    let level = cx.profile.ladder.next_level();
    let bot = unfinished.as_ref().map_or(Bot::at(level), Session::bot);
    let mut inside = card.inset(if card.h > OPPONENT { theme::PAD } else { 12.0 });
    let mut buttons = inside.cut_bottom(if card.h > OPPONENT { 52.0 } else { theme::BUTTON });
    inside.cut_bottom(12.0);
    ui.portrait(
        inside.cut_left(inside.h),
        bot.map_or_else(|| outfit::worn(&cx.profile, Role::King, Color::White), outfit::face),
    );
    inside.cut_left(12.0);

    let lead = match unfinished {
        Some(session) => format!("In progress · move {}", session.game().position().move_number()),
        None => format!("Next opponent · level {level}"),
    };
    let line = bot.map_or("Pass the device between moves.", |bot| bot.character);
    let top = inside.cut_top(18.0);
    ui.text(top, &lead, Text::CAPTION.bold().color(theme::GOLD));
    let name = inside.cut_top(if card.h > OPPONENT { 38.0 } else { 26.0 });
    ui.text(
        name,
        bot.map_or("Two players", |bot| bot.name),
        if card.h > OPPONENT { Text::TITLE } else { Text::HEADING },
    );
    if inside.h >= Text::BODY.height(line, inside.w) {
        ui.paragraph(inside, line, Text::BODY.quiet());
    } else {
        ui.text(inside, line, Text::CAPTION.quiet());
    }
    if cx.profile.earnings.momentum > 0 {
        let momentum = format!("+{}% gems", cx.profile.earnings.momentum);
        ui.labelled_icon(
            name,
            1.0,
            (icon::BOLT, theme::GEM),
            &momentum,
            Text::CAPTION.bold().color(theme::GEM),
        );
    }

    if ui.button(buttons.cut_right(buttons.w * 0.42), Button::new("opponents", "Opponents").icon(icon::CROWN))
    {
        cx.open(Ladder::default());
    }
    buttons.cut_right(theme::GAP);
    if ui.button(
        buttons,
        Button::new("play", if unfinished.is_some() { "Continue" } else { "Play" })
            .icon(icon::PLAY)
            .primary(),
    ) {
        Match::open(cx);
    }
}

pub fn quests_height(days: usize) -> f32 {
    QUEST_TITLE + days as f32 * 3.0 * QUEST + theme::GAP
}

/// Cuts the card off `column`. It grows to fill `room`, within reason.
pub fn quests(ui: &mut Ui, cx: &mut Context, column: &mut Rect, room: f32) {
    let quests = rewards::waiting_quests(&cx.profile);
    let step = ((room - QUEST_TITLE - theme::GAP) / quests.len().max(1) as f32).clamp(QUEST, 104.0);
    let card = column.cut_top(QUEST_TITLE + step * quests.len() as f32 + theme::GAP);
    ui.panel(card);
    let mut inside = card.inset_xy(12.0, 0.0);
    let title = inside.cut_top(QUEST_TITLE).shifted(0.0, 4.0);
    ui.text(title, "Today's quests", Text::CAPTION.bold().quiet());
    let done = quests.iter().filter(|quest| quest.is_done()).count();
    ui.text(title, &format!("{done} of {}", quests.len()), Text::CAPTION.quiet().right());
    for (index, quest) in quests.iter().enumerate() {
        if index > 0 {
            ui.divider(Rect { h: 1.0, ..inside });
        }
        if quest_row(ui, inside.cut_top(step), index, quest) {
            match quest.place {
                Place::Match => Match::open(cx),
                Place::Ride => ride::open(cx),
                Place::Rogue => rogue::open(cx),
                Place::Puzzles => coach::open_puzzles(cx),
                Place::ForkPuzzles => coach::open_fork_puzzles(cx),
                Place::Practice => coach::open_practice(cx),
                Place::Review => coach::open_waiting_review(cx),
            }
        }
    }
}

fn quest_row(ui: &mut Ui, mut row: Rect, index: usize, quest: &Quest) -> bool {
    let done = quest.is_done();
    let response = ui.pressable(Widget::new(format!("quest-{index}"), quest.title, row).enabled(!done));
    ui.press_feedback(row.inset_xy(-6.0, 0.0), theme::CONTROL_RADIUS, response);
    let (mark, prize) = (row.cut_left(28.0).at(0.36, 0.5), row.cut_right(52.0));
    if done {
        ui.tick(mark);
    } else {
        ui.progress_ring(mark, 9.0, quest.count as f32 / quest.goal as f32, theme::GOOD);
        ui.labelled_icon(prize, 1.0, (icon::GEM, theme::GEM), &quest.gems.0.to_string(), Text::BODY.bold());
    }
    if quest.goal > 1 && !done {
        let count = format!("{}/{}", quest.count, quest.goal);
        let width = ui.text(row.shifted(-4.0, 1.0), &count, Text::CAPTION.quiet().right());
        row.cut_right(width + theme::GAP);
    }
    let style = if Text::BODY.width(quest.title) > row.w { Text::CAPTION } else { Text::BODY };
    let style = if done { style.quiet() } else { style };
    ui.paragraph(row.limited(row.w, style.height(quest.title, row.w)), quest.title, style);
    response.activated
}

pub fn summon(ui: &mut Ui, cx: &mut Context, mut row: Rect) {
    let (gems, owned) = (cx.profile.gems(), cx.profile.account.collection.count());
    let mut shelf = row.cut_right(88.0);
    row.cut_right(theme::GAP);
    if ui.card(Widget::new("summon", "Summon", row)) {
        cx.open(Summon::default());
    }
    if gems >= BANNER.cost {
        ui.tint(row, theme::GEM);
    }
    let mut inside = row.inset(12.0);
    let mut emblem = inside.cut_left(56.0);
    ui.text(emblem.cut_bottom(16.0).inset_xy(-4.0, 0.0), "Summon", Text::CAPTION.bold().centred());
    ui.icon(emblem.centre(), 30.0, icon::SUMMON, theme::GEM);
    inside.cut_left(12.0);
    chrome::pull_bar(ui, inside, gems.0);

    if ui.card(Widget::new("collection", "Collection", shelf)) {
        cx.open(Collection::new(&cx.profile));
    }
    if !cx.profile.choices.is_empty() {
        ui.badge(shelf, cx.profile.choices.len() as u32);
    }
    shelf = shelf.inset_xy(0.0, 12.0);
    ui.text(shelf.cut_bottom(16.0), "Collection", Text::CAPTION.bold().centred());
    let count = format!("{owned}/{}", catalog().skins().count());
    ui.labelled_icon(shelf, 0.5, (icon::COLLECTION, theme::rarity(4)), &count, Text::BODY.quiet());
}
