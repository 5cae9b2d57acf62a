//! The banner: what can be pulled, how near pity is, and the buttons that pull.

mod ceremony;
mod gathering;
mod haul;
mod ledger;
mod prize;

use assets::sets::Set;
use chess_core::rules::{Color, Role};
use gacha::{Finish, Rarity, Refusal};
use glam::{Mat4, Vec3, vec3};

use super::collection::Collection;
use super::{chrome, outfit, ride};
use crate::app::{Context, Screen};
use crate::profile::{BANNER, Profile, catalog};
use crate::scene::{Angle, Lens, PieceModel, Prop, PropKind, Rect, Rgba, Stage};
use crate::ui::{Answer, Button, Question, Text, Ui, counted, icon, theme};
pub use ceremony::Ceremony;

const CONTROLS: f32 = 44.0 + theme::GAP + 128.0 + theme::GAP + 56.0;

#[derive(Clone, Copy, Default)]
enum Overlay {
    #[default]
    None,
    Odds,
    History,
    /// This many gems are missing.
    Short(u32),
}

#[derive(Default)]
pub struct Summon {
    overlay: Overlay,
}

pub fn finish_name(finish: Finish) -> &'static str {
    match finish {
        Finish::Plain => "no finish",
        Finish::Inlaid => "an inlaid ring",
        Finish::Gilded => "a gilded base",
        Finish::Aura => "an aura",
    }
}

impl Screen for Summon {
    fn name(&self) -> &'static str {
        "summon"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 1180.0);
        let header = page.cut_top(chrome::HEADER);
        let featured = outfit::set_named(cx.profile.account.featured_set(catalog()));
        let mut controls = if ui.is_portrait() {
            page.cut_bottom(CONTROLS)
        } else {
            page.cut_right(page.w.min(760.0) / 2.0)
        };
        if ui.is_portrait() {
            page.cut_bottom(theme::PAD);
        } else {
            page.cut_right(theme::PAD);
            controls = controls.limited(f32::MAX, CONTROLS + 28.0);
        }
        banner(ui, &cx.profile, page, featured);
        self.header(ui, cx, header);

        if controls.h > CONTROLS + 27.0 {
            chrome::section(ui, &mut controls, "Choose the featured set");
        }
        choose_featured(ui, &mut cx.profile, controls.cut_top(44.0), featured);
        controls.cut_top(theme::GAP);
        // The foot of the screen is where the player taps on the way here, and through the prizes.
        self.pull_buttons(ui, cx, controls.cut_top(56.0));
        controls.cut_top(theme::GAP);
        pity(ui, &cx.profile, controls, featured);
        self.overlay(ui, cx);
    }
}

impl Summon {
    fn header(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        chrome::gem_counter(ui, &mut row, cx.profile.gems().0);
        if chrome::tool(ui, &mut row, Button::icon_only("history", "Pull history", icon::HISTORY)) {
            self.overlay = Overlay::History;
        }
        if row.w > 400.0
            && chrome::tool(ui, &mut row, Button::icon_only("collection", "Collection", icon::COLLECTION))
        {
            cx.open(Collection::new(&cx.profile));
        }
        if ui.button(row.cut_right(56.0).limited(56.0, 44.0), Button::new("odds", "Odds").quiet()) {
            self.overlay = Overlay::Odds;
        }
        if chrome::title_bar(ui, row, "Summon") {
            cx.back();
        }
    }

    fn pull_buttons(&mut self, ui: &mut Ui, cx: &mut Context, row: Rect) {
        let affordable = cx.profile.gems().0 / BANNER.cost.0;
        for (slot, (id, label, count)) in
            row.columns(2, theme::GAP).zip([("pull-1", "Pull 1", 1), ("pull-10", "Pull 10", 10)])
        {
            let button = Button::new(id, label).costs_gems(BANNER.cost.0 * count);
            let is_main = if count == 1 { (1..10).contains(&affordable) } else { affordable >= 10 };
            if ui.button(slot, if is_main { button.primary() } else { button }) {
                match Ceremony::pull(cx, count) {
                    Ok(ceremony) => cx.open(ceremony),
                    Err(Refusal::NeedGems(missing)) => self.overlay = Overlay::Short(missing.0),
                    Err(_) => {}
                }
            }
        }
    }

    fn overlay(&mut self, ui: &mut Ui, cx: &mut Context) {
        let closed = match self.overlay {
            Overlay::None => false,
            Overlay::Odds => ledger::odds(ui, &cx.profile),
            Overlay::History => ledger::history(ui, &cx.profile),
            Overlay::Short(missing) => {
                let title = format!("You need {}", counted(missing, "more gem"));
                let body = "Gems are earned, never bought. Matches pay the most, win or lose, and Knight Ride is the quickest.";
                let answer = ui.ask(&Question {
                    title: &title,
                    body,
                    confirm: "Knight Ride",
                    cancel: "Not now",
                    destructive: false,
                });
                if answer == Some(Answer::Yes) {
                    ride::open(cx);
                }
                answer.is_some()
            }
        };
        if closed {
            self.overlay = Overlay::None;
        }
    }
}

/// The featured set, with its knight to the fore.
fn banner(ui: &mut Ui, profile: &Profile, mut rect: Rect, set: &'static Set) {
    let (accent, seconds) = (Rgba::hex(set.accent), ui.ambient());
    let mut caption = rect.cut_bottom(if rect.h > 300.0 { 108.0 } else { 64.0 });
    ui.glow(rect.centre(), rect.w.max(rect.h) * 0.8, accent.alpha(0.4));
    ui.rays(rect.at(0.5, 0.45), rect.w.max(rect.h) * 0.66, accent.alpha(0.35), seconds * 0.04);

    let subject = [vec3(-2.15, 0.0, 0.0), vec3(2.15, 0.0, 0.0), vec3(0.0, -0.24, 2.15), vec3(0.0, 1.9, -1.0)];
    let mut stage = Stage::new(
        ui.window(),
        Lens::fit(rect, Angle { yaw: 0.0, pitch: 0.3 }, &subject).camera(ui.window()),
    );
    let places = [(1.5, 0.35), (0.0, 0.9), (1.5, -0.9), (-1.5, 0.1), (-0.85, -1.1), (0.72, -1.3)];
    for (role, (x, z)) in Role::ALL.into_iter().zip(places) {
        let (scale, turn) =
            if role == Role::Knight { (1.45, -2.7 + 0.3 * (seconds * 0.6).sin()) } else { (1.1, 0.0) };
        let place = Mat4::from_translation(vec3(x, 0.0, z));
        let transform = place * Mat4::from_rotation_y(turn) * Mat4::from_scale(Vec3::splat(scale));
        stage.pieces.push(PieceModel {
            transform,
            ..PieceModel::new(set, role, if z < 0.0 { Color::Black } else { Color::White })
        });
    }
    stage.props.push(Prop {
        kind: PropKind::Pedestal,
        transform: Mat4::from_scale(vec3(2.85, 0.6, 2.85)),
        accent,
    });
    ui.stage(stage);
    ui.motes(rect, 22, accent, seconds);

    if caption.h > 100.0 {
        let style = if Text::BODY.width(set.tagline) > caption.w { Text::CAPTION } else { Text::BODY };
        ui.text(caption.cut_bottom(24.0), set.tagline, style.quiet().centred());
        ui.text(caption.cut_top(56.0), set.name, Text::DISPLAY.centred());
    } else {
        ui.text(caption.cut_top(40.0), set.name, Text::TITLE.centred());
    }
    let owned = format!("{} of 6 owned", profile.account.collection.count_in(set.id));
    let mut line = caption.limited(100.0 + Text::CAPTION.width(&owned), 16.0);
    ui.stars(line.cut_left(100.0), 0.0, (set.stars, set.stars), theme::rarity(set.stars));
    ui.text(line, &owned, Text::CAPTION.quiet());
}

fn choose_featured(ui: &mut Ui, profile: &mut Profile, row: Rect, featured: &Set) {
    let ids = catalog().sets(Rarity::Five);
    let names: Vec<&str> = ids.iter().map(|id| outfit::set_named(id).name).collect();
    let selected = ids.iter().position(|&id| id == featured.id).unwrap_or(0);
    if let Some(index) = ui.tabs(row, "featured", &names, selected) {
        ids[index].clone_into(&mut profile.account.featured);
    }
    // One Enter too many changes nothing here, and the pulls are one arrow away.
    ui.prefer(&format!("featured-{selected}"));
}

fn pity(ui: &mut Ui, profile: &Profile, panel: Rect, featured: &Set) {
    ui.panel(panel);
    let (pity, mut inside) = (&profile.account.pity, panel.inset_xy(theme::PAD, 12.0));
    let promise = if pity.featured_is_owed {
        format!("Your next 5★ is certain to be {}.", featured.name)
    } else {
        format!("Your next 5★ is {} {}% of the time.", featured.name, BANNER.featured / 100)
    };
    ui.text(inside.cut_bottom(20.0), &promise, Text::CAPTION.quiet());
    let meters = [
        (5, "5★", pity.five_star_within(BANNER), BANNER.five_star.certain_on),
        (4, "4★ or better", pity.four_star_within(BANNER), BANNER.four_star.certain_on),
    ];
    for (mut row, (stars, name, within, span)) in inside.rows(2, 0.0).zip(meters) {
        let line = row.cut_top(22.0);
        ui.text(line, name, Text::BODY.bold().color(theme::rarity(stars)));
        let wait = if within <= 1 {
            "certain on the next pull".to_owned()
        } else {
            format!("certain within {within} pulls")
        };
        ui.text(line, &wait, Text::BODY.right());
        ui.progress_bar(
            row.cut_top(6.0).shifted(0.0, 4.0),
            span.saturating_sub(within) as f32 / span as f32,
            theme::rarity(stars),
        );
    }
}
