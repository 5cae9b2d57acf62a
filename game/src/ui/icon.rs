//! One family of icons: round strokes, two units wide, on a grid of 24.

use crate::scene::Figure;

pub const fn line(stroke: &'static str) -> Figure {
    mixed("", stroke)
}

/// Filled, with its corners rounded like a stroke's.
pub const fn solid(path: &'static str) -> Figure {
    mixed(path, path)
}

pub const fn mixed(fill: &'static str, stroke: &'static str) -> Figure {
    Figure { grid: 24.0, fill, stroke, stroke_width: 2.0 }
}

/// Path data for a circle that fills the grid, followed by more.
macro_rules! circled {
    ($inside:literal) => {
        line(concat!("M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12Z", $inside))
    };
}

const STAR_PATH: &str = "M12 3L14.7 8.9L21 9.6L16.3 14L17.6 20.3L12 17.1L6.4 20.3L7.7 14L3 9.6L9.3 8.9Z";
const HEART_PATH: &str =
    "M12 20C6 15.6 3.2 12.4 3.2 9A4.6 4.6 0 0 1 12 7.2A4.6 4.6 0 0 1 20.8 9C20.8 12.4 18 15.6 12 20Z";
const CROWN_PATH: &str = "M5 18L3 8L8.2 11.6L12 5L15.8 11.6L21 8L19 18Z";

pub const MAP: Figure = line("M3.5 6.5L9 4L15 6.5L20.5 4V17.5L15 20L9 17.5L3.5 20ZM9 4V17.5M15 6.5V20");
pub const BACK: Figure = line("M14.5 5L7.5 12L14.5 19");
pub const FORWARD: Figure = line("M9.5 5L16.5 12L9.5 19");
pub const FIRST: Figure = line("M18 6L12 12L18 18M7 6V18");
pub const LAST: Figure = line("M6 6L12 12L6 18M17 6V18");
pub const CLOSE: Figure = line("M6 6L18 18M18 6L6 18");
pub const CHECK: Figure = line("M5 12.5L10 17.5L19 7");
pub const MENU: Figure = line("M4.5 7H19.5M4.5 12H19.5M4.5 17H19.5");
pub const SETTINGS: Figure = line(
    "M10.2 3H13.8L14.4 5.7L16.2 6.8L18.9 5.9L20.7 9.1L18.6 11V13L20.7 14.9L18.9 18.1L16.2 17.2L14.4 18.3L13.8 21H10.2L9.6 18.3\
     L7.8 17.2L5.1 18.1L3.3 14.9L5.4 13V11L3.3 9.1L5.1 5.9L7.8 6.8L9.6 5.7ZM9.4 12A2.6 2.6 0 0 1 14.6 12A2.6 2.6 0 0 1 9.4 12Z",
);
pub const HOME: Figure = line("M4 11L12 4L20 11V20H14.5V14.5H9.5V20H4Z");
pub const INFO: Figure = circled!("M12 11.5V16.5M12 7.8V7.9");
pub const HELP: Figure =
    circled!("M9.4 9.6C9.6 6.4 14.7 6.4 14.7 9.7C14.7 11.6 12 11.6 12 13.6M12 16.8V16.9");
pub const CLOCK: Figure = circled!("M12 7V12L15.2 14");
pub const TARGET: Figure = circled!("M7.5 12A4.5 4.5 0 0 1 16.5 12A4.5 4.5 0 0 1 7.5 12ZM12 12V12.1");
pub const DRAW: Figure = circled!("M8.5 9.8H15.5M8.5 14.2H15.5");
pub const WARNING: Figure = line("M12 4L21.5 20H2.5ZM12 10.5V14M12 17V17.1");
pub const LOCK: Figure = mixed("M6 11H18V20H6Z", "M6 11H18V20H6ZM8.2 11V8A3.8 3.8 0 0 1 15.8 8V11");
pub const STAR: Figure = solid(STAR_PATH);
pub const STAR_EMPTY: Figure = line(STAR_PATH);
pub const HEART: Figure = solid(HEART_PATH);
pub const HEART_EMPTY: Figure = line(HEART_PATH);
pub const CROWN: Figure = solid(CROWN_PATH);
pub const CROWN_EMPTY: Figure = line(CROWN_PATH);
pub const GEM: Figure = mixed(
    "M6.5 3.5H9.6L7.2 8.6H2ZM10.9 3.5H13.1L15.5 8.6H8.5ZM14.4 3.5H17.5L22 8.6H16.8ZM2 9.8H7.2L10.6 20.4ZM8.5 9.8H15.5L12 21.6ZM16.8 9.8H22L13.4 20.4Z",
    "",
);
pub const SHARD: Figure = mixed("M13.5 1.5L10.4 22.5L5.5 12ZM14.7 1.8L18.5 13L11.7 22.2Z", "");
pub const SPARKLE: Figure =
    mixed("M12 1C13 8.5 15.5 11 23 12C15.5 13 13 15.5 12 23C11 15.5 8.5 13 1 12C8.5 11 11 8.5 12 1Z", "");
pub const SUMMON: Figure = mixed(
    "M10 5C10.8 10.6 12.9 12.7 18.5 13.5C12.9 14.3 10.8 16.4 10 22C9.2 16.4 7.1 14.3 1.5 13.5C7.1 12.7 9.2 10.6 10 5Z\
     M18.5 1.5C18.9 4.2 19.8 5.1 22.5 5.5C19.8 5.9 18.9 6.8 18.5 9.5C18.1 6.8 17.2 5.9 14.5 5.5C17.2 5.1 18.1 4.2 18.5 1.5Z",
    "",
);
pub const PLAY: Figure = solid("M8 5.5L18.5 12L8 18.5Z");
pub const FLAG: Figure = line("M5.5 21V4M5.5 4.5C10 2 13 7.5 19 4.8V13.8C13 16.5 10 11 5.5 13.5");
pub const BULB: Figure = line("M9 16.5C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 16.5ZM10 20.5H14");
pub const UNDO: Figure = line("M8.5 4.5L4 9L8.5 13.5M4 9H14.5A5.2 5.2 0 0 1 14.5 19.4H10");
pub const REPLAY: Figure = line("M4.6 14.5A7.8 7.8 0 1 0 5.6 7.4L4 9.4M3.6 4.4V9.6H8.8");
pub const FLIP: Figure = line("M8 19V5M4.2 8.6L8 4.8L11.8 8.6M16 5V19M12.2 15.4L16 19.2L19.8 15.4");
pub const CUBE: Figure = line("M12 3L20 7.4V16.6L12 21L4 16.6V7.4ZM4.4 7.7L12 12L19.6 7.7M12 12V20.6");
pub const BOARD: Figure = mixed("M4 4H12V12H4ZM12 12H20V20H12Z", "M4 4H20V20H4Z");
pub const FULLSCREEN: Figure = line("M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15");
pub const CHART: Figure = line("M4 4V20H20M8 15L12 10.5L15 13L20 6.5");
pub const BOOK: Figure = line(
    "M12 6.5C9.5 4.6 6.5 4.4 3.5 5V18.4C6.5 17.8 9.5 18 12 20C14.5 18 17.5 17.8 20.5 18.4V5C17.5 4.4 14.5 4.6 12 6.5V20",
);
pub const PUZZLE: Figure = line(
    "M4 8H8.2C6.8 2.2 14.2 2.2 12.8 8H17V12.2C22.6 10.8 22.6 18 17 16.6V20.5H4V16.6C8.8 17.8 8.8 11 4 12.2Z",
);
pub const SWORDS: Figure = line(
    "M4 4H7.5L18 14.5M4 4V7.5L14.5 18M13 19.5L19.5 13M16.5 16.5L20.5 20.5M14.2 6.3L16.5 4H20V7.5L17.7 9.8M4.5 13L11 19.5M7.5 16.5L3.5 20.5",
);
pub const PLAYERS: Figure = line(
    "M5.6 8A3.4 3.4 0 0 1 12.4 8A3.4 3.4 0 0 1 5.6 8ZM2.8 20C2.8 13 15.2 13 15.2 20M15.8 4.8C19.4 5.6 19.4 10.4 15.8 11.2M18 15.2C20 16 21.2 17.6 21.2 20",
);
pub const COLLECTION: Figure =
    line("M4 4H10V10H4ZM14 4H20V10H14ZM4 14H10V20H4ZM17 13.2L20.8 17L17 20.8L13.2 17Z");
pub const BIN: Figure = line("M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7M10 11V16M14 11V16");
pub const COPY: Figure = line("M9 9H20V20H9ZM5 15H4V4H15V5");
pub const PASTE: Figure = line("M8.5 5H5.5V21H18.5V5H15.5M8.5 3H15.5V7H8.5Z");
pub const IMPORT: Figure = line("M12 4V15M7.5 10.8L12 15.3L16.5 10.8M4 16V20H20V16");
pub const EXPORT: Figure = line("M12 15V4M7.5 8.3L12 3.8L16.5 8.3M4 16V20H20V16");
pub const EYE: Figure = line(
    "M2.5 12C7 3.6 17 3.6 21.5 12C17 20.4 7 20.4 2.5 12ZM9.4 12A2.6 2.6 0 0 1 14.6 12A2.6 2.6 0 0 1 9.4 12Z",
);
pub const KEY: Figure =
    line("M3.5 16A4.5 4.5 0 0 1 12.5 16A4.5 4.5 0 0 1 3.5 16ZM11.3 12.7L20 4M16.5 7.5L19.5 10.5");
pub const GATE_OPEN: Figure = line("M5 21V10A7 7 0 0 1 19 10V21M2.5 21H7.5M16.5 21H21.5");
pub const GATE_CLOSED: Figure = line("M5 21V10A7 7 0 0 1 19 10V21ZM9.7 3.8V21M14.3 3.8V21M5 12.5H19");
pub const SHIELD: Figure = line("M12 3L19.5 5.8V11.5C19.5 16 16.5 19.2 12 21C7.5 19.2 4.5 16 4.5 11.5V5.8Z");
pub const BOLT: Figure = solid("M13.5 3L5.5 13.4H11.4L10.5 21L18.5 10.6H12.6Z");
pub const CALENDAR: Figure = line("M4 6H20V20H4ZM4 10.5H20M8.5 3.5V7M15.5 3.5V7");
pub const TROPHY: Figure = line(
    "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3.5C3.5 9.6 5 11 7.2 11.2M17 6H20.5C20.5 9.6 19 11 16.8 11.2M12 15V20M8 20H16",
);
pub const HISTORY: Figure = line("M4.2 14.5A8.2 8.2 0 1 0 5.2 7.4L3.8 9.2M3.4 4.6V9.4H8.2M12.2 8V12.3L15 14");
pub const SEARCH: Figure = line("M4 10.5A6.5 6.5 0 0 1 17 10.5A6.5 6.5 0 0 1 4 10.5ZM15.3 15.3L20.5 20.5");
pub const GIFT: Figure = line(
    "M3.5 8.5H20.5V12.5H3.5ZM5.5 12.5V20.5H18.5V12.5M12 8.5V20.5M12 8.5C5 8.5 6.5 1.6 10.2 4.6C11.2 5.5 12 8.5 12 8.5C19 8.5 17.5 1.6 13.8 4.6C12.8 5.5 12 8.5 12 8.5",
);
pub const CONTRAST: Figure = mixed("M12 3A9 9 0 0 1 12 21Z", "M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12Z");
pub const ANALYSE: Figure = mixed(
    "M6.5 6.5H10.5V10.5H6.5ZM10.5 10.5H14.5V14.5H10.5Z",
    "M2.8 10.5A7.7 7.7 0 0 1 18.2 10.5A7.7 7.7 0 0 1 2.8 10.5ZM16.2 16.2L21 21",
);
pub const PEN: Figure = line("M5 19L18.5 5.5M10.5 5H19V13.5");
pub const COMMENT: Figure = line("M4 5H20V16H11L7 20V16H4ZM8 9H16M8 12.2H13");
pub const MUSIC: Figure = mixed(
    "M4 17.5A2.5 2.5 0 0 1 9 17.5A2.5 2.5 0 0 1 4 17.5ZM14 15.5A2.5 2.5 0 0 1 19 15.5A2.5 2.5 0 0 1 14 15.5Z",
    "M9 17.5V6L19 4V15.5M9 10L19 8",
);
