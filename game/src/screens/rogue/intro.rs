//! The lobby: the rules, the player's record, and the choice of rank.

use chess_core::rogue::Run;
use chess_core::rules::Role;

use super::play::Crossing;
use super::rules;
use super::session::Session;
use crate::app::{Context, Screen};
use crate::profile::Profile;
use crate::screens::arcade::{self, Lobby};
use crate::ui::{Button, Ui, icon, theme};

const RANKS: [(&str, &str); Run::TOP_RANK as usize] = [
    ("Tier 1", "Eight boards and three hearts, in about ten minutes."),
    ("Tier 2", "Foes block sooner, and an extra knight joins the last two boards."),
    ("Tier 3", "From the fourth board, an elite and an extra knight."),
    ("Tier 4", "An extra knight on every board, and a rook on the last two."),
    ("Tier 5", "An extra knight on every board, and a rook from the fourth."),
];

/// Each win opens the rank above it.
pub fn highest_open(profile: &Profile) -> u8 {
    profile.rogue.best_rank.saturating_add(1).min(Run::TOP_RANK.into()) as u8
}

pub struct Intro {
    rank: u8,
}

impl Intro {
    pub fn new(profile: &Profile) -> Intro {
        Intro { rank: highest_open(profile) }
    }
}

impl Screen for Intro {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (records, index) = (&cx.profile.rogue, usize::from(self.rank) - 1);
        let record = match records.wins {
            0 => (format!("{} of {}", records.most_boards, Run::BOARDS), "Most boards crossed"),
            1 => ("1".to_owned(), "Promotion"),
            wins => (wins.to_string(), "Promotions"),
        };
        let about = RANKS[index].1;
        let lobby = Lobby {
            title: "Rogue Pawn",
            hero: Role::Pawn,
            light: theme::DANGER,
            record,
            about,
            rules: rules::RULES,
        };
        let (tabs, start) = arcade::lobby(ui, cx, &lobby);
        if let Some(index) = ui.tabs(tabs, "rank", &RANKS.map(|rank| rank.0), index) {
            self.rank = index as u8 + 1;
        }
        let locked = format!("Win tier {} first", self.rank - 1);
        let button = if self.rank <= highest_open(&cx.profile) {
            Button::new("start", "Set out").icon(icon::PLAY).primary()
        } else {
            Button::new("start", &locked).icon(icon::LOCK).enabled(false)
        };
        if ui.button(start, button) {
            let session = Session::begin(cx, self.rank);
            cx.jump(Crossing::new(session));
        }
    }
}
