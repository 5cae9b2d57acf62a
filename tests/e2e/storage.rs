//! The save in a browser: old, large, full, denied and shared between tabs.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use gachamate_tests::first_format;
use serde_json::{Value, json};

use crate::browser::{Device, Page, chromium};
use crate::journey;
use crate::player::{Player, strings, widget};
use crate::scratch;
use crate::site::Site;

const LATE_GAME: &str = include_str!("../saves/v1-late-game.gachamate");

fn games(export: &str) -> impl Iterator<Item = &str> {
    export.lines().filter_map(|line| line.strip_prefix("games-")?.split_once(' ').map(|(_, game)| game))
}

/// The late game's save, with its games repeated to make this many.
fn save_of(count: usize) -> PathBuf {
    let mut body = LATE_GAME.lines().nth(1).unwrap().to_owned();
    let records: Vec<_> = games(LATE_GAME).map(|game| game.split_once(' ').unwrap().1).collect();
    for (index, record) in records.iter().cycle().take(count).enumerate() {
        write!(body, "\ngames-{:05} {} {record}", index / 20, index + 1).unwrap();
    }
    let file = scratch("saves").join("many.gachamate");
    fs::write(&file, first_format::sealed(&body)).unwrap();
    file
}

fn export(page: &Page) -> String {
    journey::find_setting(page, "export");
    fs::read_to_string(page.download("export")).unwrap()
}

fn says(probe: &Value, words: &str) -> bool {
    strings(&probe["texts"]).iter().any(|text| text.contains(words))
}

#[test]
fn a_save_of_the_first_format_moves_out_of_local_storage_whole() {
    let site = Site::serve();
    let mut page = Page::blank(&chromium(), &site, Device::Desktop);
    page.go(&format!("{}/games/gachamate/icon-192.png", site.origin));
    page.expected_errors.push("favicon");
    for (name, file) in first_format::files(LATE_GAME) {
        page.evaluate(&format!("localStorage.setItem('gachamate.{name}', {})", json!(file)));
    }
    page.go(&site.url());
    assert_eq!(page.settle_on("home")["gems"], 456);
    assert_eq!(page.evaluate("Object.keys(localStorage).some((key) => key.includes('games'))"), false);

    page.restart();
    assert!(widget(&page.probe(), "backup").is_some(), "this browser promises nothing, and nothing was said");
    let exported = export(&page);
    assert!(LATE_GAME.lines().skip(2).all(|line| exported.contains(line)));
}

#[test]
#[ignore = "long"]
fn fifty_thousand_games_are_imported_stored_and_exported_whole() {
    let (site, file) = (Site::serve(), save_of(50_000));
    let mut page = Page::open(&site, Device::Desktop);
    page.upload("import", &file);
    page.press("confirm");
    page.settle_on("home");
    page.restart();
    let (imported, exported) = (fs::read_to_string(file).unwrap(), export(&page));
    assert!(games(&exported).eq(games(&imported)), "{} games came back", games(&exported).count());
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let site = Site::serve();
    let mut page = Page::blank(&chromium(), &site, Device::Desktop);
    // Chromium remembers for a while how much room there was, so the limit must be there from the start.
    page.call("Storage.overrideQuotaForOrigin", json!({"origin": site.origin, "quotaSize": 12_000_000}));
    page.go(&site.url());
    page.settle();
    page.upload("import", &save_of(100));
    page.press("confirm");
    page.settle_on("home");
    let before = export(&page);

    page.restart();
    journey::find_setting(&page, "import");
    page.upload("import", &save_of(15_000));
    page.press("confirm");
    page.wait_for("the refusal", |probe| says(probe, &assets::tr!("save-import-no-room")));

    page.restart();
    assert!(games(&export(&page)).eq(games(&before)));
}

#[test]
fn a_second_tab_takes_the_save_over_when_asked_or_when_the_first_closes() {
    let (site, browser) = (Site::serve(), chromium());
    let open = || {
        let page = Page::blank(&browser, &site, Device::Desktop);
        page.go(&site.url());
        page.settle();
        page
    };
    let is_waiting = |probe: &Value| widget(probe, "take-over").is_some() && widget(probe, "skip").is_none();
    let (first, second) = (open(), open());
    assert!(is_waiting(&second.probe()));
    assert_eq!(first.tap("skip")["skins"], 1);

    assert_eq!(second.tap("take-over")["skins"], 1);
    first.wait_for("the first tab to stand down", is_waiting);
    let pulled = second.tap("pull-10");
    second.go("about:blank");
    let resumed = first.wait_for("the first tab to take over", |probe| !is_waiting(probe));
    assert_eq!((&resumed["skins"], &resumed["gems"]), (&pulled["skins"], &pulled["gems"]));
}

#[test]
fn with_storage_denied_it_warns_and_plays_on() {
    let site = Site::serve();
    let page = Page::blank(&chromium(), &site, Device::Desktop);
    page.prepare("Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })");
    page.go(&site.url());
    page.tap("dismiss");
    assert_eq!(page.tap("skip")["skins"], 1);
}

#[test]
fn with_storage_full_it_warns_and_saves_when_there_is_room() {
    let site = Site::serve();
    let mut page = Page::open(&site, Device::Desktop);
    page.evaluate(
        "for (let size = 1 << 23, index = 0; size > 0; size >>= 1) {
            try { localStorage.setItem(`filler ${index++}`, 'x'.repeat(size)); } catch {}
        }",
    );
    assert!(widget(&page.tap("skip"), "export").is_some(), "no export was offered");
    page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('filler')).forEach((key) => localStorage.removeItem(key))");
    page.wait_for("the warning to go", |probe| widget(probe, "dismiss").is_none());
    page.restart();
    assert_eq!(page.probe()["skins"], 1);
}
