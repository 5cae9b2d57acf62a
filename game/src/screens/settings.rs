//! Settings.

use chess_core::rules::{Color, Position};

use super::chessboard::Wardrobe;
use super::{chrome, transfer};
use crate::app::{Context, Delivery, Screen};
use crate::board::Board;
use crate::effect::Effect;
use crate::profile::{KnightFacing, Settings};
use crate::scene::Rect;
use crate::sound::Sound;
use crate::ui::{Button, Text, Ui, Widget, icon, theme};

const ROW: f32 = 56.0;
const FACINGS: [KnightFacing; 4] =
    [KnightFacing::Left, KnightFacing::Right, KnightFacing::Forward, KnightFacing::Spin];
const ABOUT: &str = concat!(
    "Gachamate ",
    env!("CARGO_PKG_VERSION"),
    ". No purchases, ads or accounts. Inspired by Rakhim Davletkaliyev's Knight Ride, Dija Studios' Rogue Pawn, and Chess \
     Gacha. Set in Inter, under the SIL Open Font License."
);

pub struct SettingsScreen {
    has_earlier_saves: bool,
    preview: Board,
}

impl SettingsScreen {
    pub fn new(cx: &Context) -> SettingsScreen {
        SettingsScreen { has_earlier_saves: !cx.saves.replaced().is_empty(), preview: Board::default() }
    }

    fn save(&self, ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
        let note = match cx.saves.trouble() {
            Some(trouble) => trouble.to_string(),
            None => "Your progress is saved on this device as you play. Export it to keep a copy, or to move it to another device.".to_owned(),
        };
        let style = if cx.saves.trouble().is_some() {
            Text::CAPTION.color(theme::GOLD)
        } else {
            Text::CAPTION.quiet()
        };
        let note_height = style.height(&note, column.w - 2.0 * theme::PAD);
        let is_at_risk = transfer::is_at_risk(cx);
        let rows = 1.0 + f32::from(self.has_earlier_saves) + f32::from(is_at_risk);
        let mut panel = group(ui, column, "Your save", note_height + theme::PAD + ROW * rows);
        ui.paragraph(panel.cut_top(note_height + theme::PAD).inset_xy(0.0, theme::GAP), &note, style);

        let mut row = panel.cut_top(ROW).limited(f32::MAX, theme::BUTTON);
        let half = (row.w - theme::GAP) / 2.0;
        transfer::export_button(ui, cx, row.cut_left(half), false);
        if ui.button(row.cut_right(half), Button::new("import", "Import").icon(icon::IMPORT)) {
            ui.request(Effect::PickFile);
        }
        let mut offer = |button| ui.button(panel.cut_top(ROW).limited(f32::MAX, theme::BUTTON), button);
        if self.has_earlier_saves && offer(Button::new("earlier-saves", "Earlier saves").icon(icon::HISTORY))
        {
            cx.open(transfer::EarlierSaves::new(cx));
        }
        if is_at_risk && offer(Button::new("backup", "This browser may clear it").icon(icon::SHIELD)) {
            cx.open(transfer::Backup);
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn receive(&mut self, ui: &mut Ui, cx: &mut Context, delivery: Delivery) -> Option<Delivery> {
        transfer::receive_save(ui, cx, delivery)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut page = chrome::page(ui, 1180.0);
        chrome::header(ui, cx, &mut page, "Settings");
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
            look(ui, column, &mut cx.profile.settings, cx.system_reduces_motion);
            sound(ui, column, &mut cx.profile.settings);
            help(ui, column, &mut cx.profile.settings);
            self.save(ui, cx, column);
            ui.flow(column, ABOUT, Text::CAPTION.quiet());
        });
    }
}

/// A titled panel cut off `column`. Returns the room inside it.
fn group(ui: &mut Ui, column: &mut Rect, title: &str, height: f32) -> Rect {
    chrome::section(ui, column, title);
    let panel = column.cut_top(height + theme::PAD);
    column.cut_top(theme::PAD);
    ui.panel(panel);
    panel.inset_xy(theme::PAD, theme::GAP)
}

/// A row with its name at the left. Returns the room for its control.
fn named_row(ui: &mut Ui, panel: &mut Rect, name: &str) -> Rect {
    let mut row = panel.cut_top(ROW).limited(f32::MAX, 44.0);
    let (label, style) = (row.cut_left((row.w * 0.26).max(72.0)), Text::BODY);
    ui.paragraph(label.limited(label.w, style.height(name, label.w)), name, style);
    row
}

fn sound(ui: &mut Ui, column: &mut Rect, settings: &mut Settings) {
    let mut panel = group(ui, column, "Sound", 2.0 * ROW);
    let mut volume = f32::from(settings.volume) / 100.0;
    let slider = Widget::new("volume", "Volume", named_row(ui, &mut panel, "Volume"));
    if ui.slider(slider, &mut volume) {
        ui.play(Sound::Knock(0));
    }
    settings.volume = (volume * 100.0).round() as u8;
    ui.switch(Widget::new("mute", "Mute", panel), "", &mut settings.muted);
}

fn look(ui: &mut Ui, column: &mut Rect, settings: &mut Settings, system_reduces_motion: bool) {
    let has_window = !cfg!(target_os = "android");
    let mut panel = group(ui, column, "Look", ROW * if has_window { 4.0 } else { 3.0 });
    let row = named_row(ui, &mut panel, "Board");
    if let Some(view) = ui.tabs(row, "view", &["3D", "Flat"], usize::from(settings.flat_view)) {
        settings.flat_view = view == 1;
    }
    let row = named_row(ui, &mut panel, "Knights face");
    let facing = FACINGS.iter().position(|&facing| facing == settings.knight_facing).unwrap_or(0);
    if let Some(facing) = ui.tabs(row, "knights", &["Left", "Right", "Ahead", "Spin"], facing) {
        settings.knight_facing = FACINGS[facing];
    }
    let motion = Widget::new("reduced-motion", "Reduce motion", panel.cut_top(ROW));
    let mut reduced = settings.reduces_motion(system_reduces_motion);
    ui.switch(motion, "No slides, sparks or spinning", &mut reduced);
    if reduced != settings.reduces_motion(system_reduces_motion) {
        settings.choose_motion(reduced, system_reduces_motion);
    }
    if has_window
        && ui.button(
            panel.limited(f32::MAX, theme::BUTTON),
            Button::new("fullscreen", "Full screen").icon(icon::FULLSCREEN),
        )
    {
        ui.request(Effect::ToggleFullscreen);
    }
}

fn help(ui: &mut Ui, column: &mut Rect, settings: &mut Settings) {
    let mut panel = group(ui, column, "Play", 3.0 * ROW);
    for (id, label, detail, on) in [
        ("guard", "Beginner's guard", "Warns before you lose a piece", &mut settings.guard),
        ("premove", "Premove", "Pick a move while a bot thinks", &mut settings.premove),
        ("danger", "Show danger", "Attacked squares in Knight Ride", &mut settings.show_danger),
    ] {
        ui.switch(Widget::new(id, label, panel.cut_top(ROW)), detail, on);
    }
}
