//! Between boards: the pawn roams freely, and chooses its next board by stepping onto it.

mod cards;
mod picture;
mod walk;

use std::f32::consts::FRAC_PI_2;

use assets::sound::Sound;
use assets::tr;
use chess_core::rogue::{Offer, Run, Side};
use chess_core::rules::{Color, Role};
use glam::{Mat4, Vec3, Vec3Swizzles, vec3};
use model::profile::Profile;

use super::boons::Prize;
use super::scenery;
use crate::input::Key;
use crate::parts::outfit;
use crate::scene::{Angle, Decal, DecalShape, Lens, PieceModel, Rect, Stage};
use crate::ui::{Gesture, Moment, Shortcut, Text, Ui, Widget, ease_in_out, theme};
use walk::{BOARD_HALF, Walk, YARD_HALF};

const SIDES: [Side; 2] = [Side::Left, Side::Right];
const FLOOR: &str = "courtyard";
const SNAP_SECONDS: f32 = 0.6;
const KEY_STRIDE: f32 = 0.9;
const PAWN_SCALE: f32 = 1.25;
const PITCH: f32 = 0.92;
const PORTRAIT_PITCH: f32 = 1.3;

pub struct Courtyard {
    /// `None` while they are being dealt. They stay in view after the run has entered one.
    pub offers: Option<[Offer; 2]>,
    walk: Walk,
    /// The board that the pawn has stepped on, and when.
    stepped: Option<(Side, Moment)>,
}

struct Places {
    yard: Rect,
    cards: [Rect; 2],
    hint: Rect,
    /// How much open floor the yard has, so that it fills its place.
    depth: f32,
    /// Upright, the yard is seen from its side, so that the boards lie one over the other at full width.
    angle: Angle,
}

impl Places {
    fn within(ui: &Ui, mut page: Rect) -> Places {
        let cards = if ui.is_portrait() {
            page.cut_top(4.0);
            let cards =
                [page.cut_top(cards::STRIP), page.cut_top(cards::STRIP + 4.0).cut_bottom(cards::STRIP)];
            page = Rect { x: ui.area().x + 4.0, w: ui.area().w - 8.0, ..page };
            cards
        } else {
            let width = (page.w * 0.17).max(170.0);
            [page.cut_left(width), page.cut_right(width)].map(|mut column| {
                column.cut_top(if ui.is_short() { cards::HEIGHT } else { cards::HEIGHT + 16.0 })
            })
        };
        // The buttons that lead here are at the foot of their screens, so nothing there may pick a board.
        let hint = page.cut_bottom(if ui.is_portrait() {
            60.0
        } else if ui.is_short() && page.w > 400.0 {
            22.0
        } else {
            36.0
        });
        let yard = page.inset_xy(if ui.is_portrait() { 0.0 } else { theme::GAP }, 4.0);
        if ui.is_portrait() {
            return Places {
                yard,
                cards,
                hint,
                depth: 1.7,
                angle: Angle { yaw: FRAC_PI_2, pitch: PORTRAIT_PITCH },
            };
        }
        let depth = (2.0 * YARD_HALF * yard.h / yard.w / PITCH.sin() - picture::BACK - 0.2).clamp(2.4, 3.6);
        Places { yard, cards, hint, depth, angle: Angle { yaw: 0.0, pitch: PITCH } }
    }
}

impl Courtyard {
    pub fn new() -> Courtyard {
        Courtyard { offers: None, walk: Walk::at(Vec3::Z * 1.0), stepped: None }
    }

    /// Whether the pawn has snapped to its board, and the view has closed in on it.
    pub fn is_left(&self, ui: &mut Ui) -> bool {
        self.snap(ui) >= 1.0
    }

    fn snap(&self, ui: &mut Ui) -> f32 {
        self.stepped.map_or(0.0, |(_, start)| ease_in_out(ui.progress(start, SNAP_SECONDS)))
    }

    /// Returns the board that the pawn has just stepped on. The view then closes in, to end on `board_rect`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        profile: &Profile,
        run: &Run,
        page: Rect,
        board_rect: Rect,
    ) -> Option<Side> {
        let (places, snap) = (Places::within(ui, page), self.snap(ui));
        let lens = self.lens(&places, board_rect, snap);
        self.steer(ui, &lens, &places);
        self.draw(ui, profile, &lens, &places, snap);
        ui.faded(1.0 - 3.0 * snap, |ui| {
            ui.text(places.hint, tr!("rogue-courtyard-hint"), Text::CAPTION.quiet().centred());
            for (side, rect) in SIDES.into_iter().zip(places.cards) {
                if self.card(ui, profile, (side, rect), &Prize::offered(run.prize(side)), &lens) {
                    self.walk.head_for(ui, walk::board_centre(side), places.depth);
                }
            }
        });
        let side =
            walk::board_at(self.walk.to).filter(|_| self.offers.is_some() && self.stepped.is_none())?;
        self.walk.has_arrived(ui).then(|| {
            self.stepped = Some((side, ui.now()));
            ui.play_after(SNAP_SECONDS * 0.8, Sound::Knock(0));
            ui.busy();
            side
        })
    }

    fn steer(&mut self, ui: &mut Ui, lens: &Lens, places: &Places) {
        let stride =
            |way: Vec3| self.walk.to + glam::Quat::from_rotation_y(places.angle.yaw) * way * KEY_STRIDE;
        let goal = match ui.surface(Widget::new(FLOOR, tr!("rogue-courtyard"), places.yard).preferred()) {
            _ if self.stepped.is_some() => return,
            Some(Gesture::Press(at) | Gesture::Drag(at)) => lens.ground(at),
            Some(Gesture::Key(Key::Left)) => stride(Vec3::NEG_X),
            Some(Gesture::Key(Key::Right)) => stride(Vec3::X),
            Some(Gesture::Key(Key::Up)) => stride(Vec3::NEG_Z),
            Some(Gesture::Key(Key::Down)) => stride(Vec3::Z),
            // The window has changed shape, and left the pawn outside the wall.
            _ if self.walk.to.z > places.depth => self.walk.to,
            _ => return,
        };
        self.walk.head_for(ui, goal, places.depth);
    }

    /// A board's card, and its prize over the board itself.
    fn card(
        &self,
        ui: &mut Ui,
        profile: &Profile,
        (side, rect): (Side, Rect),
        prize: &Prize,
        lens: &Lens,
    ) -> bool {
        let over = lens.project(walk::board_centre(side) + vec3(0.0, 0.55, -BOARD_HALF - 0.35));
        ui.glow(over, 44.0, prize.color.alpha(0.55));
        ui.disc(over, 17.0, theme::SUNKEN);
        ui.ring(over, 17.0, 1.5, prize.color);
        ui.icon(over, 22.0, prize.figure, prize.color);

        let offer = self.offers.as_ref().map(|offers| &offers[side as usize]);
        let (id, digit) = if side == Side::Left { ("left", '1') } else { ("right", '2') };
        let widget = Widget::new(id, &prize.name, rect).shortcut(Shortcut::Char(digit));
        cards::show(ui, profile, widget.enabled(offer.is_some() && self.stepped.is_none()), prize, offer)
    }

    fn lens(&self, places: &Places, board_rect: Rect, snap: f32) -> Lens {
        let half = vec3(YARD_HALF + 0.15, 0.0, (places.depth + picture::BACK) / 2.0 + 0.15);
        let yard =
            scenery::corners(half).map(|corner| corner + Vec3::Z * (places.depth - picture::BACK) / 2.0);
        let centre = self.stepped.map_or(Vec3::ZERO, |(side, _)| walk::board_centre(side));
        let board = scenery::corners(Vec3::splat(BOARD_HALF)).map(|corner| corner + centre);
        let mut subject: Vec<Vec3> =
            yard.iter().zip(board).map(|(wide, close)| wide.lerp(close, snap)).collect();
        subject.push(subject[1] + Vec3::Y * 1.3 * (1.0 - snap));

        let (from, mix) = (places.yard, |a: f32, b: f32| a + (b - a) * snap);
        let rect = Rect::around(
            from.centre().lerp(board_rect.centre(), snap),
            mix(from.w, board_rect.w),
            mix(from.h, board_rect.h),
        );
        Lens::fit(rect, places.angle, &subject)
    }

    fn draw(&mut self, ui: &mut Ui, profile: &Profile, lens: &Lens, places: &Places, snap: f32) {
        let mut stage = Stage::new(ui.window(), lens.camera(ui.window()));
        picture::add_yard(&mut stage, places.depth);
        let (mut place, mut scale) = (self.walk.place(ui), PAWN_SCALE);
        for (offer, side) in self.offers.iter().flatten().zip(SIDES) {
            picture::add_board(&mut stage, profile, offer, side, places.angle.yaw);
            if self.stepped.is_some_and(|(stepped, _)| stepped == side) {
                let (placing, board) = (picture::placing(offer, side, places.angle.yaw), offer.board());
                let entrance = placing.transform_point3(scenery::grid(board).centre(board.entrance().into()));
                place = place.lerp(entrance, snap) + Vec3::Y * 2.0 * snap * (1.0 - snap);
                scale += (placing.y_axis.y - scale) * snap;
            }
        }
        picture::add_light(&mut stage, place, 2.2 * scale, theme::GOLD.alpha(0.3));
        if !self.walk.has_arrived(ui) || ui.shows_focus(FLOOR) {
            stage.decals.push(Decal {
                shape: DecalShape::Ring,
                centre: self.walk.to.xz(),
                size: 1.1,
                color: theme::GEM,
            });
        }
        let transform = Mat4::from_translation(place)
            * Mat4::from_rotation_y(places.angle.yaw)
            * Mat4::from_scale(Vec3::splat(scale));
        stage.pieces.push(PieceModel { transform, ..outfit::worn(profile, Role::Pawn, Color::White) });
        ui.stage(stage);
    }
}
