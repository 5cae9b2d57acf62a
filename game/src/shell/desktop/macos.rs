//! What miniquad lacks on macOS. The dialogs and the clipboard are the system's own programs, because a dialog of this
//! process would have to run on the main thread, inside a frame.

#![expect(unsafe_code, reason = "this is the edge of AppKit")]

use std::ffi::{c_char, c_void};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub fn pick_file(title: &str) -> Option<PathBuf> {
    choose("choose file with prompt (item 1 of given)", title)
}

pub fn pick_place(name: &str) -> Option<PathBuf> {
    choose("choose file name default name (item 1 of given)", name)
}

/// The text is an argument, and so never part of the script.
fn choose(dialog: &str, text: &str) -> Option<PathBuf> {
    let script = format!("on run given\nactivate\nreturn POSIX path of ({dialog})\nend run");
    let path = printed(Command::new("/usr/bin/osascript").args(["-e", &script, "--", text]))?;
    Some(path.strip_suffix('\n').unwrap_or(&path).into())
}

pub fn copy(text: &str) {
    if let Ok(mut copier) =
        Command::new("/usr/bin/pbcopy").env("LC_ALL", "en_US.UTF-8").stdin(Stdio::piped()).spawn()
    {
        let _ = copier.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
        let _ = copier.wait();
    }
}

pub fn paste() -> Option<String> {
    printed(Command::new("/usr/bin/pbpaste").env("LC_ALL", "en_US.UTF-8"))
}

fn printed(command: &mut Command) -> Option<String> {
    command
        .output()
        .ok()
        .filter(|output| output.status.success())
        .and_then(|output| String::from_utf8(output.stdout).ok())
}

/// Whether the game's window has the keyboard. miniquad reports a moved window as minimised, so it is not asked.
pub fn has_focus() -> bool {
    #[link(name = "AppKit", kind = "framework")]
    unsafe extern "C" {
        static NSApp: *mut c_void;
        fn sel_registerName(name: *const c_char) -> *mut c_void;
        fn objc_msgSend();
    }
    // SAFETY: this is the main thread, miniquad has made the application, and `keyWindow` returns an object or nil.
    unsafe {
        let send: unsafe extern "C" fn(*mut c_void, *mut c_void) -> *mut c_void =
            std::mem::transmute(objc_msgSend as unsafe extern "C" fn());
        !send(NSApp, sel_registerName(c"keyWindow".as_ptr())).is_null()
    }
}
