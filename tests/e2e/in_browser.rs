//! Playing the site in Chromium, as a desktop and as a phone.

use std::thread::sleep;
use std::time::Duration;

use assets::messages::{self, Language};
use serde_json::json;

use crate::browser::{Device, Page, chromium};
use crate::journey::{self, SEED};
use crate::player::{Player, eventually, strings, widget};
use crate::scratch;
use crate::site::Site;
use crate::window::Window;

const PHONE: Device = Device::Phone { density: 1 };

#[test]
#[ignore = "long"]
fn the_whole_loop_by_mouse() {
    let site = Site::serve();
    journey::whole_loop(&mut Page::open(&site, Device::Desktop));
}

#[test]
fn the_whole_loop_by_touch() {
    let site = Site::serve();
    journey::whole_loop(&mut Page::open(&site, PHONE));
}

#[test]
fn a_rogue_pawn_board_by_touch() {
    let site = Site::serve();
    let page = Page::open(&site, PHONE);
    journey::skip_to_home(&page);
    journey::rogue_board(&page);
}

#[test]
fn the_analysis_board_searches_in_a_worker_and_takes_a_comment() {
    let site = Site::serve();
    let mut page = Page::open(&site, PHONE);
    let shows = |page: &Page, words: &str| {
        page.wait_for(words, |probe| strings(&probe["texts"]).iter().any(|text| text.contains(words)));
    };
    journey::skip_to_home(&page);
    page.tap("train");
    page.tap("analysis");
    page.drag_move("g2g4");
    let deep: Vec<String> = (12..40).map(|depth| assets::tr!("analysis-depth", depth = depth)).collect();
    page.wait_for("deep lines", |probe| {
        strings(&probe["texts"]).iter().any(|text| deep.iter().any(|words| text.contains(words)))
    });
    page.tap("annotate");
    page.evaluate("window.prompt = () => 'Très'");
    page.press("field");
    shows(&page, "Très");
    for (code, text) in [("Space", " "), ("KeyO", "o"), ("KeyK", "k"), ("KeyK", "k"), ("Backspace", "")] {
        page.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "code": code, "text": text}));
        page.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "code": code}));
    }
    shows(&page, "Très ok|");
    page.restart();
    page.tap("train");
    page.tap("analysis");
    page.tap("annotate");
    shows(&page, "Très ok|");
}

#[test]
fn a_bot_plays_the_same_moves_in_a_worker_as_natively() {
    let site = Site::serve();
    let page = Page::open(&site, PHONE);
    page.settle();
    let requests: Vec<String> = xtask::bot_speed::requests().into_iter().step_by(3).collect();
    let answers = page.evaluate(&format!("gachamate.timeJobs({})", json!(requests)));
    for (index, request) in requests.iter().enumerate() {
        assert_eq!(answers[index]["reply"], model::jobs::answer(request), "{request}");
    }
}

#[test]
fn a_dense_phone_is_crisp_stays_put_and_has_sound_and_music_after_a_tap() {
    let site = Site::serve();
    let page = Page::blank(&chromium(), &site, Device::Phone { density: 3 });
    page.prepare(
        "const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
          window.played ||= this.context.state === 'running' && this.buffer?.duration > 0.01;
          window.longest = Math.max(window.longest ?? 0, this.buffer?.duration ?? 0);
            start.apply(this, arguments);
        };",
    );
    page.go(&site.url());
    page.settle();
    assert_eq!(page.evaluate("[gl.drawingBufferWidth, gl.drawingBufferHeight]"), json!([1170, 2532]));

    page.stroke(&[[200, 120], [200, 60], [200, 10]]);
    page.call(
        "Input.synthesizePinchGesture",
        json!({"x": 195, "y": 120, "scaleFactor": 1.5, "gestureSourceType": "touch"}),
    );
    assert_eq!(page.evaluate("[scrollX, scrollY, visualViewport.scale]"), json!([0, 0, 1]));
    page.wait_until("audio_context?.state === 'running'");
    page.press("skip");
    page.wait_until("window.played === true && window.longest > 4");

    page.resize([844, 390]);
    page.wait_until("gl.drawingBufferWidth === 2532 && gl.drawingBufferHeight === 1170");
}

#[test]
fn in_an_iframe_moves_are_announced_and_a_still_screen_draws_no_frames() {
    let site = Site::serve();
    let page = Page::blank(&chromium(), &site, Device::Desktop);
    page.prepare(
        "const request = requestAnimationFrame;
        window.drawn = 0;
        window.requestAnimationFrame = (frame) => request(() => { drawn += 1; frame(); });",
    );
    page.go(&site.embed(""));
    journey::skip_to_home(&page);
    journey::start_match(&page);
    journey::play_move(&page, "e2e4", Player::drag_move);
    let announced = || page.evaluate("frames[0].document.querySelector('[aria-live]').innerText").to_string();
    assert!(announced().contains("e4"), "{}", announced());

    eventually("two seconds with no frame", || {
        let drawn = page.evaluate("frames[0].drawn");
        sleep(Duration::from_secs(2));
        (drawn.as_u64() > Some(0) && page.evaluate("frames[0].drawn") == drawn).then_some(())
    });
    page.tap("resign");
    page.tap("confirm");
    assert!(announced().to_lowercase().contains("resign"), "{}", announced());
}

#[test]
fn the_browsers_back_zone_and_wish_for_less_motion_reach_the_game() {
    let site = Site::serve();
    let page = Page::blank(&chromium(), &site, Device::Desktop);
    page.call("Emulation.setTimezoneOverride", json!({"timezoneId": "America/Los_Angeles"}));
    page.still();
    // 02:00 on 2 January 2026, UTC.
    page.prepare("Date.now = () => 1767319200000 + performance.now()");
    page.go(&site.url());
    journey::skip_to_home(&page);

    page.tap("train");
    page.tap("ride");
    page.press("kind-2");
    page.wait_for("the local date", |probe| {
        strings(&probe["texts"]).contains(&&*assets::tr!("date-short", date = 1, month = 1))
    });
    page.evaluate("history.back()");
    page.settle_on("home");

    page.tap("summon");
    page.tap("odds");
    page.evaluate("history.back()");
    page.wait_for("the odds to close", |probe| widget(probe, "pull-1").is_some());
    // With motion, the banner turns for ever.
    page.evaluate("window.drawn = 0; const request = requestAnimationFrame; window.requestAnimationFrame = (frame) => request(() => { drawn += 1; frame(); })");
    eventually("a second with no frame", || {
        let drawn = page.evaluate("drawn");
        sleep(Duration::from_secs(1));
        (page.evaluate("drawn") == drawn).then_some(())
    });
}

#[test]
fn a_save_moves_to_the_desktop_and_back_and_the_daily_ride_is_the_same() {
    let site = Site::serve();
    let page = Page::open(&site, Device::Desktop);
    let exported = journey::skip_to_home(&page);
    journey::find_setting(&page, "export");
    let file = page.download("export");

    let window =
        Window::open(scratch("home"), &[file.to_str().unwrap(), "--seed", SEED, "--size", "640x400"]);
    assert_eq!(window.tap("confirm")["gems"], exported["gems"]);
    journey::find_setting(&window, "export");
    window.press("export");
    // This desktop has no file dialog.
    window.wait_for_message("Saved to");
    window.tap("back");

    page.upload("import", &window.home.join(file.file_name().unwrap()));
    assert_eq!(page.tap("confirm")["gems"], exported["gems"]);

    assert_eq!(journey::daily_ride(&page), journey::daily_ride(&window));
}

#[test]
fn the_browsers_language_is_spoken_until_another_is_chosen_and_an_old_encoding_is_read() {
    let site = Site::serve();
    let mut page = Page::blank(&chromium(), &site, PHONE);
    page.call(
        "Emulation.setUserAgentOverride",
        json!({"userAgent": "Chromium", "acceptLanguage": "nl,fr-BE"}),
    );
    page.still();
    page.go(&site.url());
    let speaks = |page: &Page, language: Language, id: &str| {
        messages::set_language(language);
        page.wait_for(language.tag(), |probe| {
            strings(&probe["texts"]).contains(&&*messages::named(id).unwrap())
        });
        page.wait_until(&format!("document.documentElement.lang === '{}'", language.tag()));
    };
    speaks(&page, Language::French, "skip");
    journey::skip_to_home(&page);
    page.tap("settings");
    page.tap("language-ru");
    // Tall enough for the whole of the coach's screen.
    page.resize([390, 1500]);
    page.restart();
    speaks(&page, Language::Russian, "train-title");

    // "Иванов" and "Шахматный турнир", and then 1. e4 e5 2. Кf3, in Windows-1251.
    let file = scratch("games").join("old.pgn");
    let game = b"[White \"\xC8\xE2\xE0\xED\xEE\xE2\"]\n[Event \"\xD8\xE0\xF5\xEC\xE0\xF2\xED\xFB\xE9 \xF2\xF3\xF0\xED\xE8\xF0\"]\n\n1. e4 e5 2. \xCAf3 *";
    std::fs::write(&file, game).unwrap();
    page.tap("coach");
    page.tap("import");
    page.upload("pick", &file);
    page.wait_for("the name", |probe| probe["texts"].to_string().contains("Иванов"));
}
