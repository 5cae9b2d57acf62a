//! Takes files that are dropped on the window, on Windows. miniquad raises no event for them there, and reads each one
//! whole with `unwrap`, so a folder would end the game.

#![expect(unsafe_code, reason = "this is the edge of Win32")]

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicIsize, Ordering};
use std::sync::{Mutex, PoisonError};

const DROP_FILES: u32 = 0x0233;
const WINDOW_PROCEDURE: i32 = -4;

type Procedure = unsafe extern "system" fn(isize, u32, usize, isize) -> isize;

#[link(name = "user32")]
#[link(name = "shell32")]
#[link(name = "opengl32")]
unsafe extern "system" {
    fn wglGetCurrentDC() -> isize;
    fn WindowFromDC(context: isize) -> isize;
    fn SetWindowLongPtrW(window: isize, index: i32, value: Procedure) -> isize;
    fn CallWindowProcW(procedure: isize, window: isize, message: u32, first: usize, second: isize) -> isize;
    fn DragAcceptFiles(window: isize, accepts: i32);
    fn DragQueryFileW(drop: usize, index: u32, path: *mut u16, length: u32) -> u32;
    fn DragFinish(drop: usize);
}

static MINIQUADS: AtomicIsize = AtomicIsize::new(0);
static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Call it once, on the window's thread.
pub fn intercept() {
    // SAFETY: the context is current, and `procedure` passes on every message that it does not handle.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        MINIQUADS.store(SetWindowLongPtrW(window, WINDOW_PROCEDURE, procedure), Ordering::Relaxed);
        DragAcceptFiles(window, 1);
    }
}

pub fn take() -> Option<PathBuf> {
    DROPPED.lock().unwrap_or_else(PoisonError::into_inner).take()
}

unsafe extern "system" fn procedure(window: isize, message: u32, first: usize, second: isize) -> isize {
    // SAFETY: the system passes a live window, and with this message a drop. The buffer is as long as it is said to be.
    unsafe {
        if message != DROP_FILES {
            return CallWindowProcW(MINIQUADS.load(Ordering::Relaxed), window, message, first, second);
        }
        let mut path = vec![0; DragQueryFileW(first, 0, std::ptr::null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(first, 0, path.as_mut_ptr(), path.len() as u32) as usize;
        DragFinish(first);
        *DROPPED.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(OsString::from_wide(&path[..length]).into());
    }
    macroquad::miniquad::window::schedule_update();
    0
}
