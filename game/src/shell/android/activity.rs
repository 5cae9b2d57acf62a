//! What the game calls in `MainActivity.java`.
//!
//! Text crosses as UTF-8 bytes, because JNI's own strings mangle anything outside the basic plane.
//! `cargo xtask android` checks every `call_*_method!` here against the dex.

#![expect(unsafe_code, reason = "this is the edge of JNI")]

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jbyteArray, jobject};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};
use macroquad::miniquad::{call_bool_method, call_int_method, call_object_method, call_void_method};

const LOCAL_REFERENCES: i32 = 8;

/// The game's thread never returns to Java, so it has to free its own references.
fn with_activity<T>(call: impl FnOnce(*mut JNIEnv, jobject) -> T) -> T {
    // SAFETY: miniquad has stored the VM and the activity before any of the game runs.
    unsafe {
        let env = attach_jni_env();
        (**env).PushLocalFrame.unwrap()(env, LOCAL_REFERENCES);
        let outcome = call(env, ACTIVITY);
        (**env).PopLocalFrame.unwrap()(env, std::ptr::null_mut());
        outcome
    }
}

unsafe fn to_java(env: *mut JNIEnv, bytes: &[u8]) -> jbyteArray {
    // SAFETY: the caller passes this thread's `env`, and the array is as long as what is copied in.
    unsafe {
        let array = (**env).NewByteArray.unwrap()(env, bytes.len() as i32);
        (**env).SetByteArrayRegion.unwrap()(env, array, 0, bytes.len() as i32, bytes.as_ptr().cast());
        array
    }
}

pub unsafe fn from_java(env: *mut JNIEnv, array: jbyteArray) -> Vec<u8> {
    // SAFETY: the caller passes this thread's `env` and a live array, whose length `bytes` has.
    unsafe {
        let length = (**env).GetArrayLength.unwrap()(env, array);
        let mut bytes = vec![0_u8; length as usize];
        (**env).GetByteArrayRegion.unwrap()(env, array, 0, length, bytes.as_mut_ptr().cast());
        bytes
    }
}

// SAFETY, for each call below: the arguments match the signature, and the signature matches the dex.

pub fn save_folder() -> String {
    let path = with_activity(|env, activity| unsafe {
        from_java(env, call_object_method!(env, activity, "saveFolder", "()[B"))
    });
    String::from_utf8_lossy(&path).into_owned()
}

/// miniquad asserts on a level of multisampling that the device lacks, so the activity looks first.
pub fn sample_count() -> i32 {
    with_activity(|env, activity| unsafe { call_int_method!(env, activity, "sampleCount", "()I") })
}

/// Their tags, with commas between them.
pub fn languages() -> String {
    let tags = with_activity(|env, activity| unsafe {
        from_java(env, call_object_method!(env, activity, "languages", "()[B"))
    });
    String::from_utf8_lossy(&tags).into_owned()
}

pub fn seconds_east() -> i32 {
    with_activity(|env, activity| unsafe { call_int_method!(env, activity, "secondsEast", "()I") })
}

pub fn prefers_reduced_motion() -> bool {
    with_activity(|env, activity| unsafe {
        call_bool_method!(env, activity, "prefersReducedMotion", "()Z") != 0
    })
}

pub fn is_music_active() -> bool {
    with_activity(|env, activity| unsafe { call_bool_method!(env, activity, "isMusicActive", "()Z") != 0 })
}

pub fn request_frame(delay_milliseconds: u32) {
    with_activity(|env, activity| unsafe {
        call_void_method!(env, activity, "requestFrame", "(I)V", delay_milliseconds.cast_signed());
    });
}

pub fn announce(text: &str) {
    with_activity(|env, activity| unsafe {
        call_void_method!(env, activity, "announce", "([B)V", to_java(env, text.as_bytes()));
    });
}

pub fn copy(text: &str) {
    with_activity(|env, activity| unsafe {
        call_void_method!(env, activity, "copy", "([B)V", to_java(env, text.as_bytes()));
    });
}

pub fn ask_for_text(label: &str, text: &str) {
    with_activity(|env, activity| unsafe {
        let [label, text] = [label, text].map(|words| to_java(env, words.as_bytes()));
        call_void_method!(env, activity, "askForText", "([B[B)V", label, text);
    });
}

pub fn request_paste() {
    with_activity(|env, activity| unsafe { call_void_method!(env, activity, "requestPaste", "()V") });
}

pub fn pick_file() {
    with_activity(|env, activity| unsafe { call_void_method!(env, activity, "pickFile", "()V") });
}

pub fn offer_file(name: &str, bytes: &[u8]) {
    with_activity(|env, activity| unsafe {
        let (name, bytes) = (to_java(env, name.as_bytes()), to_java(env, bytes));
        call_void_method!(env, activity, "offerFile", "([B[B)V", name, bytes);
    });
}

pub fn leave() {
    with_activity(|env, activity| unsafe { call_void_method!(env, activity, "leave", "()V") });
}
