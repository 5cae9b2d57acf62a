//! The odds and the pull history.

use std::sync::LazyLock;

use assets::messages::number;
use assets::{sets, tr};
use chess_core::rules::Color;
use gacha::{Odds, Rarity, Rate, Shards};
use model::profile::{BANNER, Profile, catalog, role_of, set_of};

use crate::parts::{chrome, words};
use crate::scene::Rect;
use crate::ui::{Dialog, Text, Ui, icon, theme};

const ROW: f32 = 48.0;

/// Returns true when it is closed.
pub fn odds(ui: &mut Ui, profile: &Profile) -> bool {
    static ODDS: LazyLock<Odds> = LazyLock::new(|| BANNER.odds());
    let pity = &profile.account.pity;
    let five = BANNER.five_star.chance_after(pity.since_five_star);
    let four = (1.0 - five) * BANNER.four_star.chance_after(pity.since_four_star);
    let rules = rules();
    let body = |ui: &mut Ui, column: &mut Rect| {
        table_row(
            ui,
            column.cut_top(36.0),
            [String::new(), tr!("summon-next-pull"), tr!("summon-long-run")],
            [Text::CAPTION.quiet(); 3],
        );
        for (stars, next, overall) in
            [(5, five, ODDS.five_star), (4, four, ODDS.four_star), (3, 1.0 - five - four, ODDS.three_star)]
        {
            ui.divider(column.cut_top(1.0));
            let cells = [
                "★".repeat(stars),
                tr!("summon-chance", percent = next * 100.0),
                tr!("summon-exact-chance", percent = overall * 100.0),
            ];
            table_row(
                ui,
                column.cut_top(36.0),
                cells,
                [Text::BODY.color(theme::rarity(stars as u8)), Text::BODY, Text::BODY.bold()],
            );
        }
        for (title, text) in &rules {
            column.cut_top(theme::GAP);
            chrome::section(ui, column, title.clone());
            ui.flow(column, text, Text::BODY);
        }
    };
    ui.sheet(Dialog::titled(tr!("summon-odds"), 480.0), body, |_, _| {})
}

fn table_row(ui: &mut Ui, row: Rect, cells: [String; 3], styles: [Text; 3]) {
    for (index, cell) in row.columns(3, 0.0).enumerate() {
        ui.text(cell, &cells[index], if index == 0 { styles[0] } else { styles[index].right() });
    }
}

fn rules() -> [(String, String); 4] {
    let pool = |rarity| {
        catalog().sets(rarity).iter().map(|id| sets::named(id).name.text()).collect::<Vec<_>>().join(", ")
    };
    let by_rarity =
        |amount: fn(Rarity) -> Shards| Rarity::ALL.map(|rarity| number(amount(rarity))).join(" / ");
    let featured = tr!("summon-rule-featured", percent = BANNER.featured / 100);
    let four_star = [tr!("summon-rule-four-star"), climb(&BANNER.four_star), tr!("summon-rule-no-reset")];
    [
        (tr!("summon-five-star"), words::sentences([climb(&BANNER.five_star), featured])),
        (tr!("summon-four-star"), words::sentences(four_star)),
        (
            tr!("summon-duplicates"),
            tr!(
                "summon-rule-duplicates",
                shards = by_rarity(Rarity::duplicate_shards),
                cost = by_rarity(Rarity::craft_cost)
            ),
        ),
        (
            tr!("summon-pool-title"),
            tr!(
                "summon-pool",
                five = pool(Rarity::Five),
                four = pool(Rarity::Four),
                three = pool(Rarity::Three)
            ),
        ),
    ]
}

fn climb(rate: &Rate) -> String {
    let [base, step] = [rate.base, rate.step].map(|hundredths| f64::from(hundredths) / 100.0);
    match rate.step {
        0 => tr!("summon-rule-flat", base = base, certain = rate.certain_on),
        _ => tr!(
            "summon-rule-rising",
            base = base,
            step = step,
            from = rate.rises_on,
            certain = rate.certain_on
        ),
    }
}

/// Returns true when it is closed.
pub fn history(ui: &mut Ui, profile: &Profile) -> bool {
    let pulls = profile.history.pulls();
    let body = |ui: &mut Ui, column: &mut Rect| {
        if pulls.is_empty() {
            ui.empty_state(column, icon::SUMMON, &tr!("summon-no-pulls-title"), &tr!("summon-no-pulls"));
        }
        for (count, pull) in (1..=profile.account.pulls).rev().zip(pulls.iter().rev()) {
            let mut row = column.cut_top(ROW);
            if !ui.shows(row) {
                continue;
            }
            let (set, role) = (set_of(pull.skin), role_of(pull.skin));
            ui.divider(row.cut_bottom(1.0));
            ui.text(
                row.cut_left(Text::CAPTION.width(&number(profile.account.pulls)) + theme::GAP),
                number(count),
                Text::CAPTION.quiet(),
            );
            ui.symbol(row.cut_left(44.0).at(0.4, 0.5), 36.0, (set, role, Color::White), 1.0);
            ui.stars(
                row.cut_right(f32::from(set.stars) * 13.0 + 3.0).limited(68.0, 12.0),
                1.0,
                (set.stars, set.stars),
                theme::rarity(set.stars),
            );
            let kind = words::facts([
                words::skin(set, Some(role)),
                if pull.copies == 1 { tr!("summon-new") } else { String::new() },
            ]);
            let name = Text::BODY.color(if set.stars > 3 { theme::rarity(set.stars) } else { theme::TEXT });
            ui.two_lines(row, (set.skins[role.index()].name.text(), name), (kind, Text::CAPTION.quiet()));
        }
    };
    ui.sheet(Dialog::titled(tr!("summon-history"), 480.0), body, |_, _| {})
}
