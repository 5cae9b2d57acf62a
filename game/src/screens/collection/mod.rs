//! The collection: every skin and board, to look at, wear and craft.

mod achievements;
mod choice;
mod detail;
mod keepsakes;
mod shelf;

use assets::sets::Set;
use assets::tr;
use chess_core::rules::Role;
use gacha::Skin;
use model::Event;
use model::activities::collecting;
use model::profile::Profile;

use crate::context::Context;
use crate::parts::chrome;
use crate::route::Route;
use crate::screen::Screen;
use crate::ui::{Ui, icon, theme};
use detail::Detail;

/// One of the seven things in a set.
#[derive(Clone, Copy)]
pub struct Exhibit {
    pub set: &'static Set,
    /// `None` for its board.
    pub role: Option<Role>,
}

impl Exhibit {
    fn is(self, other: Exhibit) -> bool {
        self.set.id == other.set.id && self.role == other.role
    }

    fn is_owned(self, profile: &Profile) -> bool {
        self.role.map_or_else(|| profile.owns_board(self.set), |role| profile.owns(self.set, role))
    }

    fn is_worn(self, profile: &Profile) -> bool {
        self.role.map_or_else(|| profile.board(), |role| profile.worn(role).set).id == self.set.id
    }
}

pub struct Collection {
    detail: Detail,
    /// The list has been scrolled to the first selection.
    placed: bool,
    /// The skin that a free choice is about to be spent on.
    choosing: Option<Skin>,
    tab: usize,
    keepsakes: keepsakes::Shelf,
}

impl Collection {
    pub fn new(profile: &Profile) -> Collection {
        let exhibit = Exhibit { set: profile.worn(Role::Knight).set, role: Some(Role::Knight) };
        Collection {
            detail: Detail::new(exhibit),
            placed: false,
            choosing: None,
            tab: 0,
            keepsakes: Default::default(),
        }
    }
}

impl Screen for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn hear(&mut self, _ui: &mut Ui, cx: &Context, event: &Event) {
        if let Event::Collecting(collecting::Event::Gained) = event {
            cx.open(Route::Prizes);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1180.0);
        let mut header = page.cut_top(chrome::HEADER);
        chrome::counter(ui, &mut header, (icon::SHARD, theme::SHARD), cx.profile.account.wallet.shards().0);
        let (owned, all) = cx.profile.skin_count();
        let tabs = if ui.is_portrait() {
            page.cut_top(44.0 + theme::GAP).cut_top(44.0)
        } else {
            header.cut_right((header.w * 0.55).min(440.0)).limited(f32::MAX, 44.0)
        };
        chrome::title_bar(
            ui,
            cx,
            header,
            tr!("collection-title"),
            tr!("collection-count", owned = owned, all = all),
        );
        let names = [tr!("collection-skins"), tr!("collection-keepsakes"), tr!("honour-achievements")];
        self.tab = ui.tabs(tabs, "shelf", &names, self.tab).unwrap_or(self.tab);
        match self.tab {
            1 => return self.keepsakes.show(ui, cx, page),
            2 => return achievements::show(ui, &cx.profile, page),
            _ => {}
        }

        let pane = if ui.is_portrait() {
            page.cut_top((page.h * 0.42).clamp(256.0, 330.0))
        } else {
            page.cut_left((page.w * 0.46).min(page.w - 344.0))
        };
        if ui.is_portrait() {
            page.cut_top(theme::GAP);
        } else {
            page.cut_left(theme::PAD);
        }
        self.detail.show(ui, cx, pane);
        self.choosing = choice::offer(ui, &cx.profile, &mut page, self.detail.skin()).or(self.choosing);

        let (picked, selected_row) =
            ui.scroll("sets", page, |ui, column| shelf::show(ui, cx, column, self.detail.exhibit));
        if !std::mem::replace(&mut self.placed, true) {
            ui.scroll_to("sets", selected_row.inset_xy(0.0, (selected_row.h - page.h) / 2.0 + theme::PAD));
        }
        if let Some(exhibit) = picked {
            self.detail.select(ui, exhibit);
        }
        self.choosing = self.choosing.filter(|&skin| !choice::confirm(ui, cx, skin));
    }
}
