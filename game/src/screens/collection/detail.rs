//! The selected skin or board, large, with what can be done with it.

use assets::sound::Sound;
use assets::tr;
use chess_core::rules::{Color, Position, Role};
use gacha::{Finish, Skin};
use model::activities::collecting::Command;
use model::profile::{Profile, skin_of};

use super::Exhibit;
use crate::board::{Board, BoardView, Man, Style};
use crate::context::Context;
use crate::input::Key;
use crate::parts::{outfit, words};
use crate::scene::{PieceModel, Rect, Rgba};
use crate::ui::{Button, Gesture, Moment, Showcase, Text, Ui, Widget, icon, overshoot, theme};

const FACTS: f32 = 156.0;

pub struct Detail {
    pub exhibit: Exhibit,
    side: Color,
    turn: f32,
    /// Where the finger that turns the piece last was.
    grip: f32,
    selected: Moment,
    board: Board,
}

impl Detail {
    pub fn new(exhibit: Exhibit) -> Detail {
        Detail {
            exhibit,
            side: Color::White,
            turn: 0.0,
            grip: 0.0,
            selected: Moment::LONG_AGO,
            board: Board::default(),
        }
    }

    pub fn select(&mut self, ui: &Ui, exhibit: Exhibit) {
        (self.exhibit, self.turn, self.selected) = (exhibit, 0.0, ui.now());
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &Context, pane: Rect) {
        ui.panel(pane);
        ui.tint(pane, theme::rarity(self.exhibit.set.stars));
        let mut inside = pane.inset(theme::PAD);
        let actions = inside.cut_bottom(theme::BUTTON);
        inside.cut_bottom(theme::GAP);
        let picture = if inside.h > 380.0 {
            inside.cut_top(inside.h - FACTS)
        } else {
            inside.cut_left(inside.w * 0.46)
        };
        if picture.x + picture.w <= inside.x + 1.0 {
            inside.cut_left(theme::GAP);
        }
        ui.clipped(pane.inset(2.0), |ui| match self.exhibit.role {
            Some(role) => self.turntable(ui, &cx.profile, picture, role),
            None => self.table(ui, picture),
        });
        self.facts(ui, &cx.profile, inside);
        self.actions(ui, cx, actions);
    }

    fn turntable(&mut self, ui: &mut Ui, profile: &Profile, rect: Rect, role: Role) {
        match ui.scrubber(Widget::new("turntable", tr!("collection-turn"), rect)) {
            Some(Gesture::Press(at)) => self.grip = at.x,
            Some(Gesture::Drag(at)) => self.turn += (at.x - std::mem::replace(&mut self.grip, at.x)) * 0.015,
            Some(Gesture::Key(key)) => self.turn += if key == Key::Left { -0.4 } else { 0.4 },
            _ => {}
        }
        let set = self.exhibit.set;
        ui.glow(rect.centre(), rect.h * 0.75, Rgba::hex(set.accent).alpha(0.4));
        let scale = 0.85 + 0.15 * overshoot(ui.flourish(self.selected, 0.3));
        let piece = outfit::dressed(profile.look(set, role), role, self.side);
        ui.showcase(
            rect,
            Showcase {
                turn: self.turn,
                scale,
                pedestal: Some(theme::rarity(set.stars)),
                closeness: 0.6,
                piece,
            },
        );
    }

    fn table(&mut self, ui: &mut Ui, rect: Rect) {
        let mut view = BoardView::new(rect, self.exhibit.set, Style::default());
        let start = Position::default();
        view.men.extend(
            start
                .pieces()
                .map(|(square, piece)| Man::new(square, PieceModel::new(view.set, piece.role, piece.color))),
        );
        view.seat = self.side;
        self.board.show(ui, view);
    }

    fn facts(&self, ui: &mut Ui, profile: &Profile, rect: Rect) {
        let Exhibit { set, role } = self.exhibit;
        let skin = role.map(|role| &set.skins[role.index()]);
        let (name, flavour) = skin.map_or((set.name, set.tagline), |skin| (skin.name, skin.flavour));
        let (standing, color) = (self.standing(profile), theme::rarity(set.stars));
        let styles =
            [(Text::TITLE, Text::BODY), (Text::HEADING, Text::CAPTION), (Text::BODY.bold(), Text::CAPTION)];
        ui.fitted("facts", rect, &styles[usize::from(rect.w <= 300.0)..], |ui, column, (title, body)| {
            ui.stars(column.cut_top(16.0), 0.0, (set.stars, set.stars), color);
            ui.row(column, 26.0, |ui, row| {
                ui.wrapped(*row, words::skin(set, role), Text::CAPTION.bold().color(color))
            });
            ui.text(column.cut_top(title.height(&name.text(), rect.w)), name.text(), title);
            ui.flow(column, flavour.text(), body.quiet());
            column.cut_top(theme::GAP);
            ui.flow(column, &standing, Text::CAPTION);
        });
    }

    /// What the player has of it, and what comes next.
    fn standing(&self, profile: &Profile) -> String {
        let (collection, set) = (&profile.account.collection, self.exhibit.set);
        if let Some(deed) = self.exhibit.role.and_then(|role| model::honours::price(set, role)) {
            return if self.exhibit.is_owned(profile) {
                tr!("honour-earned-set")
            } else {
                tr!("honour-to-earn", deed = words::achievement(deed))
            };
        }
        let Some(skin) = self.skin() else {
            let missing = 6 - profile.count_in(set) as u32;
            return if self.exhibit.is_owned(profile) {
                String::new()
            } else {
                tr!("collection-board-locked", missing = missing)
            };
        };
        match (collection.copies(skin), collection.finish(skin).next()) {
            (0, _) => tr!("collection-missing", shards = skin.rarity().craft_cost()),
            (copies, Some(next)) => tr!(
                "collection-next-finish",
                count = next.duplicates() + 1 - copies,
                finish = words::finish(next)
            ),
            (_, None) => tr!("collection-finished"),
        }
    }

    pub fn skin(&self) -> Option<Skin> {
        skin_of(self.exhibit.set, self.exhibit.role?)
    }

    fn actions(&mut self, ui: &mut Ui, cx: &Context, row: Rect) {
        let (profile, Exhibit { set, role }) = (&cx.profile, self.exhibit);
        let (owned, worn) = (self.exhibit.is_owned(profile), self.exhibit.is_worn(profile));
        let improvable = self.skin().filter(|&skin| profile.account.collection.finish(skin) != Finish::Aura);
        let cost = improvable.map_or(0, |skin| skin.rarity().craft_cost().0);
        let craft =
            Button::new("craft", if owned { tr!("collection-upgrade") } else { tr!("collection-craft") })
                .costs_shards(cost)
                .enabled(profile.account.wallet.shards().0 >= cost);
        let (label, figure) = match (worn, owned) {
            (true, _) => (tr!("collection-worn"), icon::CHECK),
            (_, true) => (tr!("collection-equip"), icon::CHECK),
            _ => (tr!("collection-locked"), icon::LOCK),
        };
        let buttons = [
            Button::icon_only("side", tr!("collection-other-side"), icon::CONTRAST),
            craft
                .primary_if(!owned && !improvable.is_some_and(|skin| profile.may_choose(skin)))
                .shown(improvable.is_some()),
            Button::new("equip", label)
                .icon(figure)
                .primary()
                .enabled(owned && !worn)
                .shown(owned || improvable.is_none()),
        ];
        match (ui.toolbar(row, buttons), improvable) {
            ([true, ..], _) => self.side = !self.side,
            ([_, true, _], Some(skin)) => cx.send(Command::Craft(skin)),
            ([.., true], _) => {
                cx.send(role.map_or(Command::UseBoard(set), |role| Command::Wear(set, role)));
                self.selected = ui.now();
                ui.play(Sound::Equip);
            }
            _ => {}
        }
    }
}
