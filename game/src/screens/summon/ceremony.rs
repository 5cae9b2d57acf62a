//! The summon scene's order of events. What it shows was decided, and saved, before it began.

use assets::sound::Sound;
use assets::tr;
use gacha::{Gain, Rarity};
use model::activities::collecting::{self, Command, Prizes};
use model::profile::{BANNER, Onboarding, role_of, set_of};
use model::{Event, World};

use super::{gathering, haul, prize};
use crate::context::Context;
use crate::parts::{chrome, words};
use crate::route::Route;
use crate::scene::{Rect, Rgba};
use crate::screen::Screen;
use crate::ui::{Button, Moment, Text, Ui, icon, theme};

/// The buttons under a prize, and the gap above them.
const ROW: f32 = theme::BUTTON + theme::PAD;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    /// The light climbs to the best rarity in the pull.
    Gathering,
    /// The scene of its own that comes before a 5★.
    Herald(usize),
    Prize(usize),
    /// All ten together.
    Haul,
}

pub struct Ceremony {
    gains: Vec<Gain>,
    are_pulled: bool,
    act: Act,
    /// When the act began; `None` until it is first shown.
    began: Option<Moment>,
    /// The haul has been seen, so a prize leads back to it.
    browsing: bool,
    /// How many of the prize's stars have sounded.
    stars_heard: u8,
}

impl Ceremony {
    pub fn new(Prizes { gains, are_pulled }: Prizes) -> Ceremony {
        let act = if are_pulled { Act::Gathering } else { Act::Prize(0) };
        Ceremony { gains, are_pulled, act, began: None, browsing: false, stars_heard: 0 }
    }

    fn best(&self) -> Rarity {
        self.gains.iter().map(|gain| gain.skin.rarity()).max().unwrap_or(Rarity::Three)
    }

    fn begin(&mut self, ui: &mut Ui, act: Act) -> Moment {
        match act {
            Act::Gathering if !ui.reduced_motion() => ui.play(Sound::Riser(self.best())),
            Act::Gathering => {}
            Act::Herald(index) => {
                Sound::signature(self.gains[index].skin.set()).into_iter().for_each(|sound| ui.play(sound))
            }
            Act::Prize(index) => {
                let (set, role) = (set_of(self.gains[index].skin), role_of(self.gains[index].skin));
                ui.play(Sound::Chime(self.gains[index].skin.rarity()));
                ui.announce(tr!("summon-prize-said", stars = set.stars, skin = words::skin(set, Some(role))));
            }
            Act::Haul => self.browsing = true,
        }
        (self.act, self.began, self.stars_heard) = (act, Some(ui.now()), 0);
        ui.busy();
        ui.keep_drawing();
        ui.now()
    }

    /// The act that shows the gain at `index`, or the haul after the last.
    fn act_for(&self, index: usize) -> Act {
        match self.gains.get(index) {
            Some(gain) if gain.skin.rarity() == Rarity::Five => Act::Herald(index),
            Some(_) => Act::Prize(index),
            None => Act::Haul,
        }
    }

    fn advance(&mut self, ui: &mut Ui) {
        let next = match self.act {
            Act::Gathering => self.act_for(0),
            Act::Herald(index) => Act::Prize(index),
            Act::Prize(_) if self.browsing => Act::Haul,
            Act::Prize(index) if self.gains.len() > 1 => self.act_for(index + 1),
            Act::Prize(_) | Act::Haul => return,
        };
        self.begin(ui, next);
    }

    fn prize(&mut self, ui: &mut Ui, cx: &Context, mut page: Rect, index: usize, began: Moment) {
        let mut words = if ui.is_portrait() {
            page.cut_bottom(prize::CAPTION + ROW)
        } else {
            page.cut_right(page.w * 0.5).limited(480.0, prize::CAPTION + prize::GRAND + ROW)
        };
        let (gain, buttons) = (self.gains[index], words.cut_bottom(ROW).cut_bottom(theme::BUTTON));
        let unseen = if self.browsing { &[] } else { &self.gains[index + 1..] };
        let landed = prize::show(ui, &cx.profile, (page, words), (&gain, unseen), began);
        if landed > self.stars_heard && !ui.reduced_motion() {
            self.stars_heard = landed;
            ui.play(Sound::Star(landed - 1));
        }

        let (set, role) = (set_of(gain.skin), role_of(gain.skin));
        let worn = cx.profile.worn(role).set.id == set.id;
        let is_last = self.gains.len() == 1;
        let [equip_slot, onward_slot] = self.lay_buttons(ui, cx, buttons, is_last);
        let equip = Button::new("equip", if worn { tr!("collection-worn") } else { tr!("collection-equip") })
            .icon(icon::CHECK)
            .enabled(!worn)
            .letter('e');
        let equip_is_main = is_last && !worn && gain.is_new();
        if ui.button(equip_slot, if equip_is_main { equip.primary() } else { equip }) {
            cx.send(Command::Wear(set, role));
            ui.play(Sound::Equip);
        }
        let onward = if is_last {
            Button::new("done", tr!("done")).back()
        } else {
            Button::new("next", if self.browsing { tr!("back") } else { tr!("next") }).repeats()
        };
        let onward = if self.browsing { onward.back() } else { onward };
        if ui.button(onward_slot, if equip_is_main { onward } else { onward.primary() }) {
            if is_last { self.leave(cx) } else { self.advance(ui) }
        }
    }

    fn haul(&mut self, ui: &mut Ui, cx: &Context, mut page: Rect, began: Moment) {
        let buttons = page.cut_bottom(theme::BUTTON).limited(520.0, f32::MAX);
        page.cut_bottom(theme::PAD);
        if let Some(index) = haul::show(ui, &cx.profile, page, &self.gains, began) {
            self.begin(ui, Act::Prize(index));
        }
        let upgrades = haul::upgrades(&cx.profile, &self.gains);
        let [equip_slot, onward_slot] = self.lay_buttons(ui, cx, buttons, true);
        if ui.button(
            equip_slot,
            Button::new("equip", tr!("summon-wear-rarest"))
                .primary()
                .enabled(!upgrades.is_empty())
                .letter('e'),
        ) {
            upgrades.iter().for_each(|&skin| cx.send(Command::Wear(set_of(skin), role_of(skin))));
            ui.play(Sound::Equip);
        }
        let done = Button::new("done", tr!("done")).back();
        if ui.button(onward_slot, if upgrades.is_empty() { done.primary() } else { done }) {
            self.leave(cx);
        }
    }

    /// Returns the places for wearing and for going on. Another pull lies at the left, far from where Next was.
    fn lay_buttons(&self, ui: &mut Ui, cx: &Context, mut row: Rect, is_end: bool) -> [Rect; 2] {
        let count = self.gains.len() as u32;
        if is_end && self.are_pulled && cx.profile.gems().0 >= BANNER.cost.0 * count {
            let slot = row.cut_left((row.w - 2.0 * theme::GAP) / 3.0);
            row.cut_left(theme::GAP);
            if ui.button(slot, Button::new("again", tr!("summon-again")).icon(icon::SUMMON).spends()) {
                cx.send(Command::Pull(count));
                // Or else this pass would count the new prizes as seen.
                ui.busy();
            }
        }
        let half = (row.w - theme::GAP) / 2.0;
        [row.cut_left(half), row.cut_right(half)]
    }

    fn mark_seen(&self, cx: &Context) {
        if self.are_pulled && cx.profile.unseen_pulls > 0 {
            cx.send(Command::SeePrizes);
        }
    }

    fn leave(&self, cx: &Context) {
        self.mark_seen(cx);
        match cx.profile.onboarding {
            Onboarding::Summon | Onboarding::Experience => cx.jump(Route::Welcome),
            Onboarding::Ride | Onboarding::Done => cx.back(),
        }
    }
}

impl Screen for Ceremony {
    fn name(&self) -> &'static str {
        "summon"
    }

    fn hear(&mut self, _ui: &mut Ui, cx: &Context, event: &Event) {
        if let (Event::Collecting(collecting::Event::Gained), Some(prizes)) = (event, &cx.prizes) {
            *self = Ceremony::new(prizes.clone());
        }
    }

    fn facts(&self, _world: &World) -> Vec<(&'static str, String)> {
        vec![("pulled", self.gains.iter().map(|gain| gain.skin.to_string()).collect::<Vec<_>>().join(" "))]
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let began = self.began.unwrap_or_else(|| self.begin(ui, self.act));
        ui.fill(
            ui.window().inset(-2.0),
            0.0,
            Rgba::hex(0x06040C).alpha(if self.act == Act::Haul { 0.25 } else { 0.6 }),
        );
        let mut page = chrome::page(ui, 1080.0);
        let mut header = page.cut_top(chrome::HEADER);
        let (act, tapped) = (self.act, ui.tap_anywhere("onward"));
        let over = match act {
            Act::Gathering => gathering::light(ui, self.best(), began),
            Act::Herald(index) => gathering::herald(ui, self.gains[index].skin, began),
            Act::Prize(index) => {
                self.prize(ui, cx, page, index, began);
                false
            }
            Act::Haul => {
                self.haul(ui, cx, page, began);
                false
            }
        };

        let is_ten = self.gains.len() > 1;
        if let (Act::Prize(index), true) = (act, is_ten) {
            ui.text(header, words::part_of(index + 1, self.gains.len()), Text::BODY.quiet());
        }
        if act == Act::Haul {
            ui.text(Rect { w: header.w - 120.0, ..header }, tr!("summon-ten"), Text::HEADING);
        }
        let can_skip = !self.browsing && (is_ten || !matches!(act, Act::Prize(_)));
        if !can_skip {
            chrome::gem_counter(ui, &mut header, cx.profile.gems().0);
        } else if ui.button(
            header.cut_right(96.0).limited(96.0, 44.0),
            Button::new("skip", tr!("skip")).icon(icon::LAST).quiet().back(),
        ) {
            self.begin(ui, if is_ten { Act::Haul } else { Act::Prize(0) });
        }
        let shows_all = self.act == Act::Haul || (!is_ten && self.act == Act::Prize(0));
        if shows_all && !ui.is_busy() {
            self.mark_seen(cx);
        }
        if (over || tapped) && self.act == act {
            self.advance(ui);
        }
    }
}
