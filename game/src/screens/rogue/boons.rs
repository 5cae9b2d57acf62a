//! How boons and prizes are pictured.

use assets::messages::Message;
use assets::{message, tr};
use chess_core::rogue::Boon;
use chess_core::rules::Role;

use crate::parts::{chrome, words};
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
    }
}

/// Its name and what it does.
pub fn messages(boon: Boon) -> [Message; 2] {
    match boon {
        Boon::Leap => [message!("boon-leap"), message!("boon-leap-effect")],
        Boon::Dash => [message!("boon-dash"), message!("boon-dash-effect")],
        Boon::Slip => [message!("boon-slip"), message!("boon-slip-effect")],
        Boon::Swap => [message!("boon-swap"), message!("boon-swap-effect")],
        Boon::Sling => [message!("boon-sling"), message!("boon-sling-effect")],
        Boon::Wait => [message!("boon-wait"), message!("boon-wait-effect")],
        Boon::Frost => [message!("boon-frost"), message!("boon-frost-effect")],
        Boon::Rewind => [message!("boon-rewind"), message!("boon-rewind-effect")],
        Boon::Heart => [message!("boon-heart"), message!("boon-heart-effect")],
        Boon::Shield => [message!("boon-shield"), message!("boon-shield-effect")],
        Boon::Spear => [message!("boon-spear"), message!("boon-spear-effect")],
        Boon::Lodestone => [message!("boon-lodestone"), message!("boon-lodestone-effect")],
        Boon::Lantern => [message!("boon-lantern"), message!("boon-lantern-effect")],
        Boon::Trophy => [message!("boon-trophy"), message!("boon-trophy-effect")],
    }
}

pub fn name(boon: Boon) -> String {
    messages(boon)[0].text()
}

/// A name that fits a power's button.
pub fn short_name(boon: Boon) -> String {
    match boon {
        Boon::Leap => tr!("boon-leap-short"),
        Boon::Dash => tr!("boon-dash-short"),
        Boon::Slip => tr!("boon-slip-short"),
        _ => name(boon),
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
            let (name, text) = (tr!("rogue-promotion"), tr!("rogue-promotion-effect"));
            return Prize { figure: icon::CROWN, color: theme::GOLD, name, text };
        };
        let uses = if boon.is_power() { tr!("boon-two-uses") } else { String::new() };
        Prize { text: words::sentences([messages(boon)[1].text(), uses]), ..Prize::held(boon, 0) }
    }

    pub fn held(boon: Boon, uses: usize) -> Prize {
        let name = if uses > 0 { tr!("boon-held", uses = uses, boon = name(boon)) } else { name(boon) };
        Prize { figure: figure(boon), color: color(boon), name, text: messages(boon)[1].text() }
    }

    /// Off the top of `column`.
    pub fn row(&self, ui: &mut Ui, column: &mut Rect) {
        chrome::emblem_row(
            ui,
            column,
            [40.0, 48.0],
            (self.figure, self.color),
            (&self.name, Text::BODY.bold()),
            (&self.text, Text::CAPTION.quiet()),
        );
    }
}
