//! The map: one chapter at a time, with its host and its stops along a winding path.

mod chapters;
mod path;

use assets::journey::{CHAPTERS, Chapter};
use assets::{cast, places::PLACES, tr};
use glam::vec2;
use model::World;
use model::journey::{self, Stop, Task};

use crate::context::Context;
use crate::input::Key;
use crate::parts::{chrome, plan, scenery, words};
use crate::scene::{Rect, Rgba};
use crate::screen::Screen;
use crate::ui::{Act, Button, Text, Ui, icon, theme};

#[derive(Default)]
pub struct Map {
    /// The index of the chapter in view, once the player has turned from the one that they are in.
    turned_to: Option<usize>,
    /// It is too slow to look up every frame.
    next: Option<Stop>,
    lists_chapters: bool,
}

impl Map {
    fn chapter(&self, world: &World) -> &'static Chapter {
        let current = || self.next.unwrap_or_else(|| journey::next_stop(&world.profile)).chapter();
        self.turned_to.map_or_else(current, |index| &CHAPTERS[index])
    }

    /// The host and the chapter's name, between the buttons that turn to its neighbours.
    fn banner(&mut self, ui: &mut Ui, cx: &Context, column: &mut Rect, chapter: &'static Chapter) {
        let stars: u32 = Stop::all_of(chapter).map(|stop| u32::from(stop.stars(&cx.profile))).sum();
        let lead = words::facts([
            tr!("journey-chapter", number = chapter.index + 1),
            PLACES[chapter.index].name.text(),
            tr!("journey-host", bot = cast::name(chapter.host())),
        ]);
        ui.backed(column, vec2(12.0, 8.0), Ui::panel, |ui, column| {
            ui.row(column, 60.0, |ui, row| {
                ui.centred(*row, |ui, column| {
                    ui.flow(column, &lead, Text::CAPTION.bold().color(theme::GOLD));
                    ui.flow(column, chapter.title.text(), Text::HEADING);
                    ui.flow(column, chapter.about.text(), Text::CAPTION.quiet());
                });
            });
            let mut row = column.cut_top(26.0).shifted(0.0, 4.0);
            let all = 3 * Stop::all_of(chapter).count() as u32;
            ui.labelled_icon(
                row.cut_right(72.0),
                1.0,
                (icon::STAR, theme::GOLD),
                words::fraction(stars, all),
                Text::CAPTION.bold(),
            );
            ui.progress_bar(row.limited(row.w, 6.0), stars as f32 / all as f32, theme::GOLD);
        });
    }

    fn footer(&mut self, ui: &mut Ui, cx: &Context, row: Rect, chapter: &'static Chapter, next: Stop) {
        let is_here = next.chapter().index == chapter.index;
        let main = match (
            is_here,
            Stop::Test(chapter).is_done(&cx.profile) || journey::is_behind(&cx.profile, chapter),
        ) {
            (true, _) => Button::new("onward", tr!("plan-next", step = plan::stop_title(next))).primary(),
            (false, false) => Button::new("test-out", tr!("journey-test-out")).icon(icon::TROPHY),
            (false, true) => {
                Button::new("current", tr!("journey-to-current", number = next.chapter().index + 1))
            }
        };
        let before =
            Button::icon_only("previous", tr!("journey-previous"), icon::BACK).key(Key::Left).repeats();
        let after = Button::icon_only("next", tr!("journey-next"), icon::FORWARD).key(Key::Right).repeats();
        match ui.toolbar(
            row,
            [before.enabled(chapter.index > 0), main, after.enabled(chapter.index + 1 < CHAPTERS.len())],
        ) {
            [true, ..] => self.turned_to = Some(chapter.index - 1),
            [.., true] => self.turned_to = Some(chapter.index + 1),
            [_, true, _] if is_here => plan::begin(ui, cx, Task::Stop(next)),
            [_, true, _]
                if journey::is_behind(&cx.profile, chapter) || Stop::Test(chapter).is_done(&cx.profile) =>
            {
                self.turned_to = None
            }
            [_, true, _] => plan::begin(ui, cx, Task::Stop(Stop::Test(chapter))),
            _ => {}
        }
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "journey"
    }

    fn appear(&mut self) {
        self.next = None;
    }

    fn facts(&self, world: &World) -> Vec<(&'static str, String)> {
        vec![("chapter", (self.chapter(world).index + 1).to_string())]
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let next = *self.next.get_or_insert_with(|| journey::next_stop(&cx.profile));
        let chapter = self.chapter(cx);
        let place = &PLACES[chapter.index];
        let light = Rgba::packed(place.picture().light);
        let mut page = chrome::page(ui, 1300.0);

        let mut side =
            if ui.is_portrait() { page } else { page.cut_left((page.w * 0.42).clamp(280.0, 360.0)) };
        let mut header = side.cut_top(chrome::HEADER);
        let view = side
            .cut_top(((ui.area().h - 600.0) * if ui.is_portrait() { 0.4 } else { 1.2 }).clamp(0.0, 150.0));
        let horizon = view.at(0.5, 1.0) - vec2(0.0, 6.0);
        scenery::room(ui, place, horizon);
        if view.h > 60.0 {
            ui.character(
                Rect::around(view.at(0.5, 0.44), view.h, view.h + 16.0),
                cast::look(chapter.host()),
                Act::Cheers,
                0,
            );
        }
        if !ui.is_portrait() {
            page.cut_top(horizon.y - page.y + theme::PAD);
        }
        self.lists_chapters |=
            chrome::tool(ui, &mut header, Button::icon_only("chapters", tr!("journey-chapters"), icon::MENU));
        chrome::title_bar(ui, cx, header, tr!("journey-title"), "");
        let footer = side.cut_bottom(52.0);
        side.cut_bottom(theme::GAP);
        self.banner(ui, cx, &mut side, chapter);
        page.cut_left(theme::PAD);
        if let Some(stop) =
            path::show(ui, &cx.profile, if ui.is_portrait() { side } else { page }, chapter, next, light)
        {
            plan::begin(ui, cx, Task::Stop(stop));
        }
        self.footer(ui, cx, footer, chapter, next);
        if self.lists_chapters
            && let Some(choice) = chapters::dialog(ui, cx)
        {
            (self.lists_chapters, self.turned_to) = (false, choice.or(self.turned_to));
        }
    }
}
