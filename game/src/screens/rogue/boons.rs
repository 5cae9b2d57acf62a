//! How boons and prizes are pictured.

use chess_core::rogue::Boon;
use chess_core::rules::Role;

use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, icon, symbol, theme};

const SNOWFLAKE: Figure =
    icon::line("M12 3V21M4.2 7.5L19.8 16.5M4.2 16.5L19.8 7.5M9.5 4.5L12 7L14.5 4.5M9.5 19.5L12 17L14.5 19.5");
const HOURGLASS: Figure =
    icon::line("M6 3.5H18M6 20.5H18M7.5 3.5C7.5 12 16.5 12 16.5 20.5M16.5 3.5C16.5 12 7.5 12 7.5 20.5");
const SPEAR: Figure = icon::mixed("M20 4L18 11L13 6Z", "M20 4L18 11L13 6ZM15.5 8.5L4 20M10 10.5L13.5 14");
const MAGNET: Figure =
    icon::line("M5 4H9.5V12A2.5 2.5 0 0 0 14.5 12V4H19V12A7 7 0 0 1 5 12ZM5 8H9.5M14.5 8H19");

pub fn figure(boon: Boon) -> Figure {
    match boon {
        Boon::Leap => symbol::silhouette(Role::Knight),
        Boon::Dash => symbol::silhouette(Role::Rook),
        Boon::Slip => symbol::silhouette(Role::Bishop),
        Boon::Swap => icon::FLIP,
        Boon::Sling => icon::TARGET,
        Boon::Wait => icon::CLOCK,
        Boon::Frost => SNOWFLAKE,
        Boon::Rewind => HOURGLASS,
        Boon::Heart => icon::HEART,
        Boon::Shield => icon::SHIELD,
        Boon::Spear => SPEAR,
        Boon::Lodestone => MAGNET,
        Boon::Lantern => icon::BULB,
        Boon::Trophy => icon::TROPHY,
        _ => icon::SPARKLE,
    }
}

pub fn color(boon: Boon) -> Rgba {
    match boon {
        Boon::Heart => theme::DANGER,
        _ if boon.is_power() => theme::GEM,
        _ => theme::rarity(4),
    }
}

/// A boon or the crown, in a picture and words.
pub struct Prize {
    pub figure: Figure,
    pub color: Rgba,
    pub name: String,
    pub text: String,
}

impl Prize {
    /// As it is offered. `None` is the last board's.
    pub fn offered(boon: Option<Boon>) -> Prize {
        let Some(boon) = boon else {
            let text = "Slip past the queen, and become one.".to_owned();
            return Prize { figure: icon::CROWN, color: theme::GOLD, name: "Promotion".to_owned(), text };
        };
        let uses = if boon.is_power() { " Two uses." } else { "" };
        Prize { text: format!("{}{uses}", boon.description()), ..Prize::held(boon, 0) }
    }

    pub fn held(boon: Boon, uses: usize) -> Prize {
        let name = if uses > 0 { format!("{} ×{uses}", boon.name()) } else { boon.name().to_owned() };
        Prize { figure: figure(boon), color: color(boon), name, text: boon.description().to_owned() }
    }

    /// The height of its row at this width.
    pub fn height(&self, width: f32) -> f32 {
        (22.0 + Text::CAPTION.height(&self.text, width - 52.0)).max(40.0)
    }

    pub fn row(&self, ui: &mut Ui, rect: Rect) {
        let mut row = rect.limited(rect.w, self.height(rect.w));
        ui.emblem(row.cut_left(40.0).limited(40.0, 40.0), self.figure, self.color);
        row.cut_left(12.0);
        ui.text(row.cut_top(22.0), &self.name, Text::BODY.bold());
        ui.paragraph(row, &self.text, Text::CAPTION.quiet());
    }
}
