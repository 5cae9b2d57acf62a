//! What the game calls in the page: the `page_*` functions of `game/web/scripts`.

#![expect(unsafe_code, reason = "these are the module's imports")]

use assets::packs::Pack;
use model::jobs::{JobId, Lane};
use sapp_jsutils::{JsObject, JsObjectWeak};

use crate::app::Languages;
use crate::input::{Assist, Input, Key, Notice};
use assets::messages::Language;

// Text and bytes go out as an address and a length, which the page only reads, and only during the call.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_panic(text: *const u8, length: usize);
    safe fn page_seed() -> u64;
    safe fn page_language() -> JsObject;
    safe fn page_system_languages() -> JsObject;
    safe fn page_show_outline(json: *const u8, length: usize);
    safe fn page_clock() -> f64;
    safe fn page_density() -> f32;
    safe fn page_inset(side: usize) -> f32;
    safe fn page_next_message() -> JsObject;
    safe fn page_start_job(id: u32, lane: u32, request: *const u8, length: usize);
    safe fn page_cancel_job(id: u32);
    safe fn page_announce(text: *const u8, length: usize);
    safe fn page_copy(text: *const u8, length: usize);
    safe fn page_request_paste();
    safe fn page_ask_for_text(label: JsObjectWeak, text: *const u8, length: usize);
    safe fn page_pick_file();
    safe fn page_offer_file(name: JsObjectWeak, bytes: *const u8, length: usize);
    safe fn page_toggle_fullscreen();
    pub safe fn page_finish_frame(delay_milliseconds: u32, is_ready: bool);
    pub safe fn page_cue_music(tune: usize, thins_after_seconds: f32, volume: f32);
    pub safe fn page_fetch_pack(index: usize);
    pub safe fn page_set_depth(depth: usize);
    pub safe fn page_seconds_east() -> i32;
    pub safe fn page_prefers_reduced_motion() -> bool;
    pub safe fn page_storage_failure() -> u32;
    pub safe fn page_may_clear_save() -> bool;
    pub safe fn page_owns_save() -> bool;
    pub safe fn page_seize_save();
    pub safe fn page_release_save();
    safe fn page_is_archived(key: JsObjectWeak) -> bool;
    safe fn page_archive_keys() -> JsObject;
    safe fn page_archive_read(key: JsObjectWeak) -> JsObject;
    safe fn page_archive_write(key: JsObjectWeak, bytes: *const u8, length: usize);
    safe fn page_archive_remove(key: JsObjectWeak);
    pub safe fn page_archive_is_writing() -> bool;
    pub safe fn page_archive_failure() -> u32;
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        page_panic(text.as_ptr(), text.len());
    }));
}

pub fn seed() -> u64 {
    page_seed()
}

pub fn languages() -> Languages {
    let (mut asked, mut system) = (String::new(), String::new());
    page_language().to_string(&mut asked);
    page_system_languages().to_string(&mut system);
    Languages { system: Language::preferred(system.split(' ')), asked: asked.parse().ok() }
}

pub fn show_outline(json: &str) {
    page_show_outline(json.as_ptr(), json.len());
}

pub fn clock() -> f64 {
    page_clock()
}

pub fn density() -> f32 {
    page_density()
}

pub fn insets() -> [f32; 4] {
    std::array::from_fn(|side| page_inset(side))
}

/// Reads a `Message` of `scripts/inbox.js`.
pub fn next_input() -> Option<Input> {
    let message = page_next_message();
    if message.is_undefined() {
        return None;
    }
    let text = |field: &str| {
        let mut text = String::new();
        message.field(field).to_string(&mut text);
        text
    };
    let bytes = || {
        let mut bytes = Vec::new();
        message.field("bytes").to_byte_buffer(&mut bytes);
        bytes
    };
    let decoded = || String::from_utf8_lossy(&bytes()).into_owned();
    let pack = || Pack::ALL[message.field_u32("index") as usize];
    Some(match text("kind").as_str() {
        "reply" => Input::JobDone(JobId(message.field_u32("id")), decoded()),
        "paste" => Input::Paste(decoded()),
        "written" => Input::Written(decoded()),
        "typed" => Input::Typed(decoded()),
        "activate" => Input::Assisted(decoded(), Assist::Activate),
        "reveal" => Input::Assisted(decoded(), Assist::Reveal),
        "less" => Input::Assisted(decoded(), Assist::Step(Key::Left)),
        "more" => Input::Assisted(decoded(), Assist::Step(Key::Right)),
        "pick" => Input::Assisted(decoded(), Assist::Pick),
        "file" => Input::File { name: text("name"), bytes: bytes() },
        "notice" => Input::Notice(Notice::named(&text("id"), text("detail"))),
        "pack-arrived" => Input::PackArrived(pack()),
        "pack-failed" => Input::PackFailed(pack()),
        "back" => Input::Key(Key::Back),
        "hidden" => Input::Hidden,
        "shown" => Input::Shown,
        other => unreachable!("the page sent a message of kind {other}"),
    })
}

pub fn start_job(id: JobId, lane: Lane, request: &str) {
    page_start_job(id.0, u32::from(lane == Lane::Background), request.as_ptr(), request.len());
}

pub fn cancel_job(id: JobId) {
    page_cancel_job(id.0);
}

pub fn announce(text: &str) {
    page_announce(text.as_ptr(), text.len());
}

pub fn copy(text: &str) {
    page_copy(text.as_ptr(), text.len());
}

pub fn request_paste() {
    page_request_paste();
}

pub fn ask_for_text(label: &str, text: &str) {
    page_ask_for_text(JsObject::string(label).weak(), text.as_ptr(), text.len());
}

pub fn pick_file() {
    page_pick_file();
}

pub fn offer_file(name: &str, bytes: &[u8]) {
    page_offer_file(JsObject::string(name).weak(), bytes.as_ptr(), bytes.len());
}

pub fn is_archived(key: &str) -> bool {
    page_is_archived(JsObject::string(key).weak())
}

pub fn archive_keys() -> Vec<String> {
    let mut lines = String::new();
    page_archive_keys().to_string(&mut lines);
    lines.lines().map(str::to_owned).collect()
}

pub fn read_archive(key: &str) -> Option<Vec<u8>> {
    let (value, mut bytes) = (page_archive_read(JsObject::string(key).weak()), Vec::new());
    (!value.is_undefined()).then(|| value.to_byte_buffer(&mut bytes))?;
    Some(bytes)
}

pub fn write_archive(key: &str, bytes: &[u8]) {
    page_archive_write(JsObject::string(key).weak(), bytes.as_ptr(), bytes.len());
}

pub fn remove_from_archive(key: &str) {
    page_archive_remove(JsObject::string(key).weak());
}

pub fn toggle_fullscreen() {
    page_toggle_fullscreen();
}
