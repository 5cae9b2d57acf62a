//! The selected skin or board, large, with what can be done with it.

use chess_core::rules::{Color, Position, Role};
use gacha::{Finish, Skin};

use super::Exhibit;
use crate::app::Context;
use crate::board::{Board, BoardView, Man, Style};
use crate::input::Key;
use crate::profile::{Profile, skin_of};
use crate::scene::{PieceModel, Rect, Rgba};
use crate::screens::outfit;
use crate::screens::summon::{self, Ceremony};
use crate::sound::Sound;
use crate::ui::{Button, Gesture, Moment, Showcase, Text, Tone, Ui, Widget, counted, icon, overshoot, theme};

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

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, pane: Rect) {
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
        match ui.scrubber(Widget::new("turntable", "Turn the piece", rect)) {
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
        let (name, kind, flavour) = match role {
            Some(role) => (set.skins[role.index()].name, role.to_string(), set.skins[role.index()].flavour),
            None => (set.name, "board".to_owned(), set.tagline),
        };
        let standing = self.standing(profile);
        let (title, body) =
            if rect.w > 300.0 { (Text::TITLE, Text::BODY) } else { (Text::HEADING, Text::CAPTION) };
        let height = 42.0
            + title.height(name, rect.w)
            + body.height(flavour, rect.w)
            + theme::GAP
            + Text::CAPTION.height(&standing, rect.w);
        let mut column = Rect { h: f32::MAX, ..rect.limited(rect.w, height) };
        ui.stars(column.cut_top(16.0), 0.0, (set.stars, set.stars), theme::rarity(set.stars));
        ui.text(
            column.cut_top(26.0),
            &format!("{} {kind}", set.name),
            Text::CAPTION.bold().color(theme::rarity(set.stars)),
        );
        ui.flow(&mut column, name, title);
        ui.flow(&mut column, flavour, body.quiet());
        column.cut_top(theme::GAP);
        ui.flow(&mut column, &standing, Text::CAPTION);
    }

    /// What the player has of it, and what comes next.
    fn standing(&self, profile: &Profile) -> String {
        let (collection, set) = (&profile.account.collection, self.exhibit.set);
        let Some(skin) = self.skin() else {
            let missing = 6 - collection.count_in(set.id) as u32;
            return if self.exhibit.is_owned(profile) {
                String::new()
            } else {
                format!("Find {} to unlock it.", counted(missing, "more piece"))
            };
        };
        match (collection.copies(skin), collection.finish(skin).next()) {
            (0, _) => format!(
                "Not yours yet. Summon it, or craft it with {} shards from duplicates.",
                skin.rarity().craft_cost().0
            ),
            (copies, Some(next)) => format!(
                "{} for {}.",
                counted(next.duplicates() + 1 - copies, "more duplicate"),
                summon::finish_name(next)
            ),
            (_, None) => "It has every finish.".to_owned(),
        }
    }

    pub fn skin(&self) -> Option<Skin> {
        skin_of(self.exhibit.set, self.exhibit.role?)
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        if ui.button(
            row.cut_left(theme::BUTTON),
            Button::icon_only("side", "See the other side", icon::CONTRAST),
        ) {
            self.side = !self.side;
        }
        row.cut_left(theme::GAP);
        let owned = self.exhibit.is_owned(&cx.profile);
        let improvable =
            self.skin().filter(|&skin| cx.profile.account.collection.finish(skin) != Finish::Aura);
        if let Some(skin) = improvable {
            let slot = if owned { row.cut_left(row.w * 0.52) } else { row };
            row.cut_left(theme::GAP);
            craft(ui, cx, slot, skin);
            if !owned {
                return;
            }
        }
        let worn = self.exhibit.is_worn(&cx.profile);
        let (label, figure) = if worn {
            ("Worn", icon::CHECK)
        } else if owned {
            ("Equip", icon::CHECK)
        } else {
            ("Locked", icon::LOCK)
        };
        if ui.button(row, Button::new("equip", label).icon(figure).primary().enabled(owned && !worn)) {
            match self.exhibit.role {
                Some(role) => cx.profile.wear(self.exhibit.set, role),
                None => cx.profile.use_board(self.exhibit.set),
            }
            self.selected = ui.now();
            ui.play(Sound::Equip);
        }
    }
}

fn craft(ui: &mut Ui, cx: &mut Context, rect: Rect, skin: Skin) {
    let cost = skin.rarity().craft_cost().0;
    let button = Button::new("craft", "Craft")
        .costs_shards(cost)
        .enabled(cx.profile.account.wallet.shards().0 >= cost);
    let is_main = !cx.profile.account.collection.owns(skin) && cx.profile.choices.is_empty();
    if !ui.button(rect, if is_main { button.primary() } else { button }) {
        return;
    }
    match cx.profile.account.craft(skin) {
        Ok(gain) => cx.open(Ceremony::gift(gain)),
        Err(refusal) => ui.toast(Tone::Warning, refusal.to_string()),
    }
}
