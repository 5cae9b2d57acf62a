//! The banner: what can be pulled, how near pity is, and the buttons that pull.

mod ceremony;
mod gathering;
mod haul;
mod ledger;
mod prize;

use assets::sets::{self, Set};
use assets::tr;
use chess_core::rules::{Color, Role};
use gacha::Rarity;
use glam::{Mat4, Vec3, vec3};
use model::activities::collecting::{self, Command};
use model::profile::{BANNER, Profile, catalog};
use model::rewards::Place;
use model::{Event, Refusal};

use crate::context::Context;
use crate::parts::{chrome, ways};
use crate::route::Route;
use crate::scene::{Angle, Lens, PieceModel, Prop, PropKind, Rect, Rgba, Stage};
use crate::screen::Screen;
use crate::ui::{Answer, Button, Question, Text, Ui, icon, theme};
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

impl Screen for Summon {
    fn name(&self) -> &'static str {
        "summon"
    }

    fn hear(&mut self, _ui: &mut Ui, cx: &Context, event: &Event) {
        if let Event::Collecting(collecting::Event::Gained) = event {
            cx.open(Route::Prizes);
        }
    }

    fn refused(&mut self, _ui: &mut Ui, refusal: &Refusal) {
        if let Refusal::Gacha(gacha::Refusal::NeedGems(missing)) = refusal {
            self.overlay = Overlay::Short(missing.0);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1180.0);
        let header = page.cut_top(chrome::HEADER);
        let featured = sets::named(cx.profile.account.featured_set(catalog()));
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
            chrome::section(ui, &mut controls, tr!("summon-choose-featured"));
        }
        choose_featured(ui, cx, controls.cut_top(44.0), featured);
        controls.cut_top(theme::GAP);
        // The foot of the screen is where the player taps on the way here, and through the prizes.
        pull_buttons(ui, cx, controls.cut_top(56.0));
        controls.cut_top(theme::GAP);
        pity(ui, &cx.profile, controls, featured);
        self.overlay(ui, cx);
    }
}

impl Summon {
    fn header(&mut self, ui: &mut Ui, cx: &Context, mut row: Rect) {
        chrome::gem_counter(ui, &mut row, cx.profile.gems().0);
        if chrome::tool(ui, &mut row, Button::icon_only("history", tr!("summon-history"), icon::HISTORY)) {
            self.overlay = Overlay::History;
        }
        if row.w > 400.0
            && chrome::tool(
                ui,
                &mut row,
                Button::icon_only("collection", tr!("collection-title"), icon::COLLECTION),
            )
        {
            cx.open(Route::Collection);
        }
        if chrome::worded_tool(ui, &mut row, "odds", tr!("summon-odds")) {
            self.overlay = Overlay::Odds;
        }
        chrome::title_bar(ui, cx, row, tr!("summon"), "");
    }

    fn overlay(&mut self, ui: &mut Ui, cx: &Context) {
        let closed = match self.overlay {
            Overlay::None => false,
            Overlay::Odds => ledger::odds(ui, &cx.profile),
            Overlay::History => ledger::history(ui, &cx.profile),
            Overlay::Short(missing) => {
                let answer = ui.ask(&Question {
                    title: tr!("summon-short-title", missing = missing),
                    body: tr!("summon-short-text"),
                    confirm: tr!("ride-title"),
                    cancel: tr!("not-now"),
                    destructive: false,
                });
                if answer == Some(Answer::Yes) {
                    ways::go_to(cx, Place::Ride);
                }
                answer.is_some()
            }
        };
        if closed {
            self.overlay = Overlay::None;
        }
    }
}

fn pull_buttons(ui: &mut Ui, cx: &Context, row: Rect) {
    let affordable = cx.profile.gems().0 / BANNER.cost.0;
    let button = |count: u32, is_main| {
        Button::new(format!("pull-{count}"), tr!("summon-pull", count = count))
            .costs_gems(BANNER.cost.0 * count)
            .primary_if(is_main)
    };
    match ui.toolbar(row, [button(1, (1..10).contains(&affordable)), button(10, affordable >= 10)]) {
        [true, _] => cx.send(Command::Pull(1)),
        [_, true] => cx.send(Command::Pull(10)),
        _ => {}
    }
}

/// The featured set, with its knight to the fore.
fn banner(ui: &mut Ui, profile: &Profile, mut rect: Rect, set: &'static Set) {
    let (accent, seconds) = (Rgba::hex(set.accent), ui.ambient());
    let mut caption = rect.cut_bottom(if rect.h > 300.0 { 112.0 } else { 64.0 });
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
        ui.text(caption.cut_bottom(32.0), set.tagline.text(), Text::BODY.quiet().centred());
        ui.text(caption.cut_top(56.0), set.name.text(), Text::DISPLAY.centred());
    } else {
        ui.text(caption.cut_top(40.0), set.name.text(), Text::TITLE.centred());
    }
    let owned = tr!("summon-owned", count = profile.account.collection.count_in(set.id));
    let mut line = caption.limited(100.0 + Text::CAPTION.width(&owned), 16.0);
    ui.stars(line.cut_left(100.0), 0.0, (set.stars, set.stars), theme::rarity(set.stars));
    ui.text(line, &owned, Text::CAPTION.quiet());
}

fn choose_featured(ui: &mut Ui, cx: &Context, row: Rect, featured: &Set) {
    let ids = catalog().sets(Rarity::Five);
    let names: Vec<String> = ids.iter().map(|id| sets::named(id).name.text()).collect();
    let selected = ids.iter().position(|&id| id == featured.id).unwrap_or(0);
    if let Some(index) = ui.tabs(row, "featured", &names, selected) {
        cx.send(Command::Feature(sets::named(ids[index])));
    }
    // One Enter too many changes nothing here, and the pulls are one arrow away.
    ui.prefer(&format!("featured-{selected}"));
}

fn pity(ui: &mut Ui, profile: &Profile, panel: Rect, featured: &Set) {
    ui.panel(panel);
    let (pity, mut inside) = (&profile.account.pity, panel.inset_xy(theme::PAD, 12.0));
    let promise = if pity.featured_is_owed {
        tr!("summon-featured-owed", set = featured.name)
    } else {
        tr!("summon-featured-chance", set = featured.name, percent = BANNER.featured / 100)
    };
    ui.text(inside.cut_bottom(30.0).inset_xy(0.0, -4.0).shifted(0.0, 5.0), promise, Text::CAPTION.quiet());
    let meters = [
        (5, tr!("summon-five-star"), pity.five_star_within(BANNER), BANNER.five_star.certain_on),
        (4, tr!("summon-four-star-or-better"), pity.four_star_within(BANNER), BANNER.four_star.certain_on),
    ];
    for (mut row, (stars, name, within, span)) in inside.rows(2, 0.0).zip(meters) {
        let mut line = row.cut_top(22.0);
        let wait = if within <= 1 {
            tr!("summon-certain-next")
        } else {
            tr!("summon-certain-within", within = within)
        };
        let style = if Text::BODY.bold().width(&name) + Text::BODY.width(&wait) + theme::GAP <= line.w {
            Text::BODY
        } else {
            Text::CAPTION
        };
        ui.leading(&mut line, name, style.bold().color(theme::rarity(stars)), theme::GAP);
        let wait = if style.width(&wait) <= line.w { wait } else { tr!("summon-within", within = within) };
        ui.text(line, wait, style.right());
        ui.progress_bar(
            row.cut_top(6.0).shifted(0.0, 4.0),
            span.saturating_sub(within) as f32 / span as f32,
            theme::rarity(stars),
        );
    }
}
