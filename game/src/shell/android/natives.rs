//! What Java calls in the game: miniquad's entry point, and the native methods of `Game.java`.

#![expect(unsafe_code, reason = "this is the edge of JNI")]

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, OnceLock, PoisonError};

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jbyteArray, jclass, jfloat, jint};
use macroquad::miniquad::window::schedule_update;

use super::activity::from_java;
use crate::input::{Input, Notice};

pub static INBOX: OnceLock<Sender<Input>> = OnceLock::new();
/// Whether a frame has been asked for and not begun. The first one comes unasked.
pub static FRAME_DUE: AtomicBool = AtomicBool::new(true);
static METRICS: Mutex<(f32, [f32; 4])> = Mutex::new((1.0, [0.0; 4]));

/// The screen's density, and its insets in dp.
pub fn metrics() -> (f32, [f32; 4]) {
    *METRICS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn deliver(input: Input) {
    if let Some(inbox) = INBOX.get() {
        let _ = inbox.send(input);
    }
}

unsafe fn text(env: *mut JNIEnv, array: jbyteArray) -> String {
    // SAFETY: the caller passes on what the VM gave it.
    String::from_utf8_lossy(&unsafe { from_java(env, array) }).into_owned()
}

#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    crate::run();
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gachamate_Game_scheduleFrame(_: *mut JNIEnv, _: jclass) -> jboolean {
    let ready = !FRAME_DUE.swap(true, Ordering::SeqCst);
    if ready {
        schedule_update();
    }
    ready.into()
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gachamate_Game_setMetrics(
    _: *mut JNIEnv,
    _: jclass,
    density: jfloat,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    let insets = [left, top, right, bottom].map(|pixels| pixels as f32 / density);
    *METRICS.lock().unwrap_or_else(PoisonError::into_inner) = (density, insets);
}

// SAFETY, for each method below: the VM passes its own `env`, and `Game.java` passes no null.

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_gachamate_Game_paste(env: *mut JNIEnv, _: jclass, pasted: jbyteArray) {
    deliver(Input::Paste(unsafe { text(env, pasted) }));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_gachamate_Game_written(env: *mut JNIEnv, _: jclass, words: jbyteArray) {
    deliver(Input::Written(unsafe { text(env, words) }));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_gachamate_Game_notice(
    env: *mut JNIEnv,
    _: jclass,
    id: jbyteArray,
    detail: jbyteArray,
) {
    deliver(Input::Notice(unsafe { Notice::named(&text(env, id), text(env, detail)) }));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_gachamate_Game_openFile(
    env: *mut JNIEnv,
    _: jclass,
    name: jbyteArray,
    bytes: jbyteArray,
) {
    deliver(unsafe { Input::File { name: text(env, name), bytes: from_java(env, bytes) } });
}
