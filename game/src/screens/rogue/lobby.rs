//! The lobby: the rules, the player's record, and the choice of rank.

use assets::messages::{Message, number};
use assets::{message, tr};
use chess_core::rogue::Run;
use chess_core::rules::Role;
use model::Start;
use model::profile::Profile;

use super::rules;
use crate::context::Context;
use crate::parts::{arcade, words};
use crate::screen::Screen;
use crate::ui::{Button, Ui, icon, theme};

const RANKS: [Message; Run::TOP_RANK as usize] = [
    message!("rogue-tier-1"),
    message!("rogue-tier-2"),
    message!("rogue-tier-3"),
    message!("rogue-tier-4"),
    message!("rogue-tier-5"),
];

pub struct Lobby {
    rank: u8,
}

impl Lobby {
    pub fn new(profile: &Profile) -> Lobby {
        Lobby { rank: profile.rogue.highest_open() }
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let (records, index) = (&cx.profile.rogue, usize::from(self.rank) - 1);
        let record = match records.wins {
            0 => (words::part_of(records.most_boards as usize, Run::BOARDS.into()), tr!("rogue-most-boards")),
            wins => (number(wins), tr!("rogue-promotions", wins = wins)),
        };
        let lobby = arcade::Lobby {
            title: tr!("rogue-title"),
            hero: Role::Pawn,
            light: theme::DANGER,
            record,
            about: RANKS[index].text(),
            rules: rules::RULES,
        };
        let (tabs, start) = arcade::lobby(ui, cx, &lobby);
        let tiers: Vec<String> = (1..=Run::TOP_RANK).map(|tier| tr!("rogue-tier", tier = tier)).collect();
        if let Some(index) = ui.tabs(tabs, "rank", &tiers, index) {
            self.rank = index as u8 + 1;
        }
        let button = if self.rank <= records.highest_open() {
            Button::new("start", tr!("rogue-start")).icon(icon::PLAY).primary()
        } else {
            Button::new("start", tr!("rogue-tier-locked", tier = self.rank - 1))
                .icon(icon::LOCK)
                .enabled(false)
        };
        if ui.button(start, button) {
            cx.start(Start::Rogue(self.rank));
        }
    }
}
