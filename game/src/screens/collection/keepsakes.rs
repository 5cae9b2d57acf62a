//! Places, tunes and victory flourishes. A tap wears one, or takes it off.

use assets::places::PLACES;
use assets::sound::Sound;
use assets::{cast, tr};
use model::activities::collecting::Command;
use model::honours::{Honour, Keepsake};

use crate::context::Context;
use crate::parts::{arcade, chrome, scenery, words};
use crate::scene::{Rect, Rgba};
use crate::ui::{Moment, Text, Ui, Widget, icon, theme};

const CARD: f32 = 148.0;

#[derive(Default)]
pub struct Shelf {
    /// The last flourish that was tapped, and when.
    tried: Option<(Keepsake, Moment)>,
}

impl Shelf {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, page: Rect) {
        let all: Vec<Keepsake> = Keepsake::all().collect();
        let columns = (page.w / 160.0).max(2.0) as usize;
        ui.scroll("keepsakes", page, |ui, column| {
            for group in all.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)) {
                let (title, about) = match group[0] {
                    Keepsake::Place(_) => (tr!("keepsake-places"), tr!("keepsake-places-about")),
                    Keepsake::Tune(_) => (tr!("keepsake-tunes"), tr!("keepsake-tunes-about")),
                    Keepsake::Flourish(_) => (tr!("keepsake-flourishes"), tr!("keepsake-flourishes-about")),
                };
                chrome::section(ui, column, title);
                ui.flow(column, about, Text::CAPTION.quiet());
                for row in group.chunks(columns) {
                    column.cut_top(theme::GAP);
                    column
                        .cut_top(CARD)
                        .columns(columns, theme::GAP)
                        .zip(row)
                        .for_each(|(rect, &keepsake)| self.card(ui, cx, rect, keepsake));
                }
                column.cut_top(theme::PAD);
            }
        });
        if let Some((Keepsake::Flourish(flourish), start)) = self.tried {
            arcade::throw(ui, flourish, page.centre(), start);
        }
    }

    fn card(&mut self, ui: &mut Ui, cx: &Context, rect: Rect, keepsake: Keepsake) {
        let (is_owned, is_worn) =
            (Honour::Keepsake(keepsake).is_owned(&cx.profile), cx.profile.is_wearing(keepsake));
        if ui.card(Widget::new(keepsake.id(), words::keepsake(keepsake), rect).enabled(is_owned)) {
            cx.send(Command::Switch(keepsake));
            ui.play(Sound::Equip);
            self.tried = Some((keepsake, ui.now()));
        }
        let mut inside = rect.inset(5.0);
        let picture = inside.cut_top(64.0);
        let how = match keepsake {
            Keepsake::Place(chapter) => {
                scenery::postcard(ui, &PLACES[chapter.index], picture, theme::PANEL.mix(theme::RAISED, 0.25));
                tr!("keepsake-place-locked", number = chapter.index + 1)
            }
            Keepsake::Tune(chapter) => {
                ui.emblem(picture, icon::MUSIC, Rgba::packed(PLACES[chapter.index].picture().light));
                tr!("keepsake-tune-locked", bot = cast::name(chapter.host()))
            }
            Keepsake::Flourish(flourish) => {
                ui.emblem(picture, icon::SPARKLE, Rgba::hex(flourish.colours[0]));
                tr!("keepsake-flourish-locked", count = flourish.achievements)
            }
        };
        if is_worn {
            ui.outline(rect, theme::RADIUS, 2.0, theme::GOOD);
        } else if !is_owned {
            ui.fill(picture, theme::CONTROL_RADIUS, theme::SUNKEN.alpha(0.55));
            ui.icon(picture.at(1.0, 0.0) + glam::vec2(-16.0, 16.0), 18.0, icon::LOCK, theme::TEXT);
        }
        let (state, color) = match (is_worn, is_owned) {
            (true, _) => (tr!("collection-worn"), theme::GOOD),
            (_, true) => (tr!("collection-equip"), theme::GOLD),
            _ => (how, theme::QUIET),
        };
        ui.two_lines(
            inside,
            (words::keepsake(keepsake), Text::CAPTION.bold().centred()),
            (state, Text::CAPTION.centred().color(color)),
        );
    }
}
