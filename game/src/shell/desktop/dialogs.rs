//! The system's file dialogs and clipboard, on Linux and Windows. Each dialog blocks until it is closed.

use std::path::PathBuf;

use macroquad::miniquad::window;

pub fn pick_file(title: &str) -> Option<PathBuf> {
    rfd::FileDialog::new().set_title(title).pick_file()
}

pub fn pick_place(name: &str) -> Option<PathBuf> {
    rfd::FileDialog::new().set_file_name(name).save_file()
}

pub fn copy(text: &str) {
    window::clipboard_set(&text.replace('\0', ""));
}

pub fn paste() -> Option<String> {
    window::clipboard_get()
}
