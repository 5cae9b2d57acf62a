//! Settings.

use assets::messages::{self, Language};
use assets::sound::Sound;
use assets::tr;
use chess_core::rules::{Color, Position};
use glam::vec2;
use model::World;
use model::activities::transfer;
use model::profile::{KnightFacing, Settings};

use crate::board::Board;
use crate::context::Context;
use crate::effect::Effect;
use crate::parts::{Wardrobe, chrome, save_buttons, words};
use crate::route::Route;
use crate::scene::Rect;
use crate::screen::Screen;
use crate::ui::{Button, Text, Ui, Widget, icon, theme};

const ROW: f32 = 56.0;
const FACINGS: [KnightFacing; 4] =
    [KnightFacing::Left, KnightFacing::Right, KnightFacing::Forward, KnightFacing::Spin];

pub struct SettingsScreen {
    has_earlier_saves: bool,
    preview: Board,
}

impl SettingsScreen {
    pub fn new(world: &World) -> SettingsScreen {
        SettingsScreen { has_earlier_saves: !world.saves.replaced().is_empty(), preview: Board::default() }
    }

    fn save(&self, ui: &mut Ui, cx: &Context, column: &mut Rect) {
        let (note, style) = match cx.saves.trouble() {
            Some(trouble) => (words::save_notice(trouble).1, Text::CAPTION.color(theme::GOLD)),
            None => (tr!("settings-save-note"), Text::CAPTION.quiet()),
        };
        column.cut_top(theme::GAP);
        ui.flow(column, note, style);
        column.cut_top(12.0);
        match ui.buttons(
            column,
            theme::BUTTON,
            [save_buttons::export_button(), Button::new("import", tr!("import")).icon(icon::IMPORT)],
        ) {
            [true, _] => save_buttons::export(ui, cx),
            [_, true] => ui.request(Effect::PickFile),
            _ => {}
        }
        let mut offer = |button| ui.button(column.cut_top(ROW).cut_bottom(theme::BUTTON), button);
        if self.has_earlier_saves
            && offer(Button::new("earlier-saves", tr!("earlier-title")).icon(icon::HISTORY))
        {
            cx.open(Route::EarlierSaves);
        }
        if transfer::is_at_risk(cx) && offer(Button::new("backup", tr!("backup-risk")).icon(icon::SHIELD)) {
            cx.open(Route::Backup);
        }
        column.cut_top(4.0);
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn asks_for_save(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let mut page = chrome::page(ui, 1180.0);
        chrome::header(ui, cx, &mut page, tr!("settings-title"));
        if !ui.is_portrait() {
            // The board shows at once what a setting does to it.
            let place = page.cut_left(page.w - 440.0_f32.min(page.w * 0.56)).inset_xy(theme::PAD, theme::GAP);
            let wardrobe = Wardrobe { profile: &cx.profile, rival: None };
            self.preview.show(
                ui,
                wardrobe.view(place.shifted(-theme::PAD, 0.0), &Position::default(), None, Color::White),
            );
        }
        ui.scroll("settings", page, |ui, column| {
            group(ui, column, tr!("settings-language"), |ui, column| languages(ui, cx, column));
            cx.configure(|settings| {
                group(ui, column, tr!("settings-look"), |ui, column| {
                    look(ui, column, settings, cx.system_reduces_motion)
                });
                group(ui, column, tr!("settings-sound"), |ui, column| sound(ui, column, settings));
                group(ui, column, tr!("settings-play"), |ui, column| help(ui, column, settings));
            });
            group(ui, column, tr!("settings-save"), |ui, column| self.save(ui, cx, column));
            let about = tr!("settings-about", version = env!("CARGO_PKG_VERSION"));
            ui.flow(column, about, Text::CAPTION.quiet());
        });
    }
}

fn group(ui: &mut Ui, column: &mut Rect, title: String, content: impl FnMut(&mut Ui, &mut Rect)) {
    chrome::section(ui, column, title);
    ui.backed(column, vec2(theme::PAD, theme::GAP), Ui::panel, content);
    column.cut_top(theme::PAD);
}

/// A row with its name at the left. Returns the room for its control.
fn named_row(ui: &mut Ui, column: &mut Rect, name: &str) -> Rect {
    let mut row = column.cut_top(ROW).limited(f32::MAX, 44.0);
    ui.text(row.cut_left((row.w * 0.26).max(72.0)), name, Text::BODY);
    row
}

fn languages(ui: &mut Ui, cx: &Context, column: &mut Rect) {
    let slots =
        column.cut_top(2.0 * 44.0 + 3.0 * theme::GAP).inset_xy(0.0, theme::GAP).grid(3, 2, theme::GAP);
    for (slot, language) in slots.zip(Language::SPOKEN) {
        let button = Button::new(format!("language-{}", language.tag()), language.own_name()).verbatim();
        if ui.button(slot, button.selected(language == messages::language())) {
            cx.speak(language);
        }
    }
    ui.flow(column, tr!("settings-translated"), Text::CAPTION.quiet());
}

fn sound(ui: &mut Ui, column: &mut Rect, settings: &mut Settings) {
    let (label, mut volume) = (tr!("settings-volume"), f32::from(settings.volume) / 100.0);
    let row = named_row(ui, column, &label);
    if ui.slider(Widget::new("volume", label, row), &mut volume) {
        ui.play(Sound::Knock(0));
    }
    settings.volume = (volume * 100.0).round() as u8;
    let (label, mut volume) = (tr!("settings-music"), f32::from(settings.music_volume) / 100.0);
    let row = named_row(ui, column, &label);
    ui.slider(Widget::new("music", label, row), &mut volume);
    settings.music_volume = (volume * 100.0).round() as u8;
    ui.switch(column, "mute", [tr!("settings-mute"), String::new()], &mut settings.muted);
}

fn look(ui: &mut Ui, column: &mut Rect, settings: &mut Settings, system_reduces_motion: bool) {
    let row = named_row(ui, column, &tr!("board"));
    if let Some(view) =
        ui.tabs(row, "view", &[tr!("settings-solid"), tr!("settings-flat")], usize::from(settings.flat_view))
    {
        settings.flat_view = view == 1;
    }
    let row = named_row(ui, column, &tr!("settings-knights"));
    let facings = [tr!("settings-left"), tr!("settings-right"), tr!("settings-ahead"), tr!("settings-spin")];
    let facing = FACINGS.iter().position(|&facing| facing == settings.knight_facing).unwrap_or(0);
    if let Some(facing) = ui.tabs(row, "knights", &facings, facing) {
        settings.knight_facing = FACINGS[facing];
    }
    let row = named_row(ui, column, &tr!("settings-text"));
    let sizes = [100.0, 125.0, 150.0].map(words::percent);
    if let Some(size) = ui.tabs(row, "text", &sizes, usize::from(settings.text_growth_percent / 25).min(2)) {
        settings.text_growth_percent = 25 * size as u8;
    }
    ui.switch(
        column,
        "safe-colours",
        [tr!("settings-colours"), tr!("settings-colours-detail")],
        &mut settings.safe_colours,
    );
    let mut reduced = settings.reduces_motion(system_reduces_motion);
    if ui.switch(
        column,
        "reduced-motion",
        [tr!("settings-motion"), tr!("settings-motion-detail")],
        &mut reduced,
    ) {
        settings.choose_motion(reduced, system_reduces_motion);
    }
    let full_screen = Button::new("fullscreen", tr!("settings-full-screen")).icon(icon::FULLSCREEN);
    if !cfg!(target_os = "android")
        && ui.button(column.cut_top(ROW).limited(f32::MAX, theme::BUTTON), full_screen)
    {
        ui.request(Effect::ToggleFullscreen);
    }
}

fn help(ui: &mut Ui, column: &mut Rect, settings: &mut Settings) {
    ui.switch(column, "guard", [tr!("settings-guard"), tr!("settings-guard-detail")], &mut settings.guard);
    ui.switch(column, "talk", [tr!("settings-talk"), tr!("settings-talk-detail")], &mut settings.talk);
    ui.switch(
        column,
        "premove",
        [tr!("settings-premove"), tr!("settings-premove-detail")],
        &mut settings.premove,
    );
    ui.switch(
        column,
        "danger",
        [tr!("settings-danger"), tr!("settings-danger-detail")],
        &mut settings.show_danger,
    );
    if !cfg!(target_os = "android") {
        ui.flow(column, tr!("settings-typing"), Text::CAPTION.quiet());
        column.cut_top(theme::GAP);
    }
}
