//! The odds and the pull history.

use std::sync::LazyLock;

use chess_core::rules::Color;
use gacha::{Odds, Rarity, Rate};

use crate::profile::{BANNER, Profile, catalog, role_of, set_of};
use crate::scene::Rect;
use crate::screens::{chrome, outfit};
use crate::ui::{Text, Ui, grouped, icon, theme};

const ROW: f32 = 48.0;

/// Returns true when it is closed.
pub fn odds(ui: &mut Ui, profile: &Profile) -> bool {
    static ODDS: LazyLock<Odds> = LazyLock::new(|| BANNER.odds());
    let (body, closed) = ui.dialog("Odds", 480.0, 640.0);
    let pity = &profile.account.pity;
    let five = BANNER.five_star.chance_after(pity.since_five_star);
    let four = (1.0 - five) * BANNER.four_star.chance_after(pity.since_four_star);
    ui.scroll("odds-text", body, |ui, column| {
        table_row(ui, column.cut_top(24.0), ["", "Next pull", "In the long run"], [Text::CAPTION.quiet(); 3]);
        for (stars, next, overall) in
            [(5, five, ODDS.five_star), (4, four, ODDS.four_star), (3, 1.0 - five - four, ODDS.three_star)]
        {
            ui.divider(column.cut_top(1.0));
            let cells =
                ["★".repeat(stars), format!("{:.1}%", next * 100.0), format!("{:.3}%", overall * 100.0)];
            let styles = [Text::BODY.color(theme::rarity(stars as u8)), Text::BODY, Text::BODY.bold()];
            table_row(ui, column.cut_top(36.0), cells.each_ref().map(String::as_str), styles);
        }
        for (title, text) in rules() {
            column.cut_top(theme::GAP);
            chrome::section(ui, column, title);
            ui.flow(column, &text, Text::BODY);
        }
    });
    closed
}

fn table_row(ui: &mut Ui, row: Rect, cells: [&str; 3], styles: [Text; 3]) {
    for (index, cell) in row.columns(3, 0.0).enumerate() {
        ui.text(cell, cells[index], if index == 0 { styles[0] } else { styles[index].right() });
    }
}

fn rules() -> [(&'static str, String); 4] {
    let sets = |rarity| {
        catalog().sets(rarity).iter().map(|id| outfit::set_named(id).name).collect::<Vec<_>>().join(", ")
    };
    let by_rarity = |amount: fn(Rarity) -> gacha::Shards| {
        Rarity::ALL.map(|rarity| amount(rarity).0.to_string()).join(" / ")
    };
    let featured = BANNER.featured / 100;
    [
        (
            "5★",
            format!(
                "{} It is from the featured set {featured}% of the time, and always after one that was not.",
                climb(&BANNER.five_star)
            ),
        ),
        (
            "4★",
            format!(
                "Rolled when a 5★ does not come. {} A 5★ does not reset this count.",
                climb(&BANNER.four_star)
            ),
        ),
        (
            "Duplicates",
            format!(
                "In a 4★ or 5★ set, missing pieces come first. At 3★ / 4★ / 5★, a duplicate gives {} shards, and a skin costs {} to craft.",
                by_rarity(Rarity::duplicate_shards),
                by_rarity(Rarity::craft_cost),
            ),
        ),
        (
            "In the pool",
            format!("5★  {}\n4★  {}\n3★  {}", sets(Rarity::Five), sets(Rarity::Four), sets(Rarity::Three)),
        ),
    ]
}

fn climb(rate: &Rate) -> String {
    let percent = |hundredths: u32| f64::from(hundredths) / 100.0;
    let rise = if rate.step > 0 {
        format!(" rising by {}% each pull from pull {},", percent(rate.step), rate.rises_on)
    } else {
        String::new()
    };
    format!("{}% a pull,{rise} and certain by pull {} since the last.", percent(rate.base), rate.certain_on)
}

/// Returns true when it is closed.
pub fn history(ui: &mut Ui, profile: &Profile) -> bool {
    let pulls = profile.history.pulls();
    let (body, closed) = ui.dialog("Pull history", 480.0, (pulls.len() as f32 * ROW).clamp(300.0, 560.0));
    if pulls.is_empty() {
        ui.empty_state(body, icon::SUMMON, "No pulls yet", "Every pull that you make is listed here.");
        return closed;
    }
    ui.scroll("pulls", body, |ui, column| {
        for (number, pull) in (1..=profile.account.pulls).rev().zip(pulls.iter().rev()) {
            let mut row = column.cut_top(ROW);
            if !ui.shows(row) {
                continue;
            }
            let (set, role) = (set_of(pull.skin), role_of(pull.skin));
            ui.divider(row.cut_bottom(1.0));
            ui.text(row.cut_left(44.0), &grouped(number), Text::CAPTION.quiet());
            ui.symbol(row.cut_left(44.0).at(0.4, 0.5), 36.0, (set, role, Color::White), 1.0);
            ui.stars(
                row.cut_right(68.0).limited(68.0, 12.0),
                1.0,
                (set.stars, set.stars),
                theme::rarity(set.stars),
            );
            let kind = format!("{} {}{}", set.name, role, if pull.copies == 1 { " · New" } else { "" });
            let name = Text::BODY.color(if set.stars > 3 { theme::rarity(set.stars) } else { theme::TEXT });
            ui.two_lines(row, (set.skins[role.index()].name, name), (&kind, Text::CAPTION.quiet()));
        }
    });
    closed
}
