//! Getting the site to the player: its size, installing, offline play, updates, and when things go wrong.

use std::fs;

use assets::journey::CHAPTERS;

use assets::tr;
use model::journey::Stop;
use serde_json::json;
use xtask::web::{PACKS, gzipped_file, gzipped_size};
use xtask::workspace::files_under;

use crate::browser::{Device, Page, chromium};
use crate::player::Player;

use crate::site::Site;

fn wait_for_reason(page: &Page, words: &str) {
    page.wait_until(&format!("!reload.hidden && !curtain.hidden && curtain.innerText.includes({words:?})"));
}

fn wait_until_kept(page: &Page, build: &str) {
    page.wait_until(&format!(
        "navigator.serviceWorker.ready.then(async (service) =>
          !service.installing && !service.waiting && service.active.state === 'activated'
          && Boolean(await caches.match('{build}/gachamate.wasm.lzma')))"
    ));
}

#[test]
fn the_first_screen_and_the_whole_site_are_small() {
    let site = Site::serve();
    let whole = gzipped_size(&site.folder).unwrap();
    assert!(whole <= 5_000_000, "the site has {whole} bytes gzipped");
    let unpacked = whole - gzipped_size(&site.folder.join(PACKS)).unwrap();
    assert!(unpacked <= 1_200_000, "{unpacked} bytes gzipped, packs aside");
    // Russian has the largest pack, which its first screen waits for.
    let page = Page::blank(&chromium(), &site, Device::Desktop);
    page.go(&format!("{}&language=ru", site.url()));
    page.settle();
    let fetched = page.evaluate(
        "performance.getEntriesByType('resource')
            .filter((file) => file.startTime < performance.getEntriesByName('first screen')[0].startTime)
            .map((file) => new URL(file.name).pathname.slice(1))",
    );
    let files = crate::player::strings(&fetched)
        .into_iter()
        .map(|path| site.top.join(path))
        .chain([site.folder.join("index.html")]);
    let first: usize =
        std::collections::BTreeSet::from_iter(files).iter().map(|file| gzipped_file(file).unwrap()).sum();
    println!("site {whole}, packs aside {unpacked}, first screen in Russian {first}");
    assert!(fetched.to_string().contains("ru.ftl") && first <= 1_200_000, "{first} bytes gzipped: {fetched}");
}

#[test]
fn it_installs_updates_whole_and_plays_offline() {
    let mut site = Site::serve();
    let mut page = Page::open(&site, Device::Desktop);
    let builds_loaded = "[...new Set(performance.getEntriesByType('resource').flatMap((file) => file.name.match(/build-\\w+/) ?? []))]";
    wait_until_kept(&page, &site.build());
    assert_eq!(page.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    assert_eq!(page.evaluate("progress.value === progress.max && progress.max > 1"), true);
    assert_eq!(page.tap("skip")["skins"], 1);

    site.publish("build-next");
    page.restart();
    assert_eq!(page.evaluate(builds_loaded), json!(["build-next"]));
    wait_until_kept(&page, "build-next");

    site.shut_down();
    page.call("Network.clearBrowserCache", json!({}));
    page.restart();
    assert_eq!(page.evaluate(builds_loaded), json!(["build-next"]));
    assert_eq!(page.probe()["skins"], 1);
    // A level is dealt by a worker.
    crate::journey::skip_to_home(&page);
    page.tap("train");
    assert_eq!(page.tap("puzzles")["screen"], "puzzle", "its pack was kept");
    page.tap("back");
    page.tap("back");
    crate::journey::daily_ride(&page);
}

/// A new player, offline after the first visit, on a phone.
fn travel_offline(stops: usize) -> serde_json::Value {
    let mut site = Site::serve();
    let mut page = Page::open(&site, Device::Phone { density: 1 });
    wait_until_kept(&page, &site.build());
    page.wait_until(&format!(
        "caches.keys().then(async (names) => (await (await caches.open(names.find((name) => name.includes('packs')))).keys()).length === {})",
        files_under(&site.folder.join(PACKS)).unwrap().len()
    ));
    site.shut_down();
    page.call("Network.clearBrowserCache", json!({}));
    page.still();
    page.restart();
    crate::journey::skip_to_home(&page);
    ["today", "new", "back"].into_iter().for_each(|id| _ = page.tap(id));
    crate::journey::travel(&page, stops);
    page.restart();
    page.tap("journey")
}

#[test]
fn the_first_lessons_are_played_offline() {
    assert!(travel_offline(2)["texts"].to_string().contains(&tr!("fraction", part = 6, whole = 42)));
}

#[test]
#[ignore = "long"]
fn the_first_two_chapters_are_played_offline() {
    assert_eq!(travel_offline(CHAPTERS[..2].iter().flat_map(Stop::all_of).count())["chapter"], "3");
}

#[test]
fn a_missing_or_damaged_pack_is_explained_and_can_be_fetched_again() {
    let site = Site::serve();
    let packs = files_under(&site.folder.join(PACKS)).unwrap();
    let file = packs.iter().find(|file| file.to_string_lossy().contains("puzzles")).unwrap();
    let whole = fs::read(file).unwrap();
    fs::remove_file(file).unwrap();
    let mut page = Page::blank(&chromium(), &site, Device::Phone { density: 1 });
    page.expected_errors = vec!["404", "integrity", "SRI", "ERR_FAILED"];
    page.go(&site.url());
    page.settle();
    crate::journey::skip_to_home(&page);
    let has_failed =
        |probe: &serde_json::Value| probe["texts"].to_string().contains(&tr!("platform-puzzles-failed"));
    page.tap("train");
    assert!(has_failed(&page.tap("puzzles")));

    fs::write(file, &whole[..whole.len() / 2]).unwrap();
    page.evaluate("dispatchEvent(new Event('online'))");
    page.wait_until(
        "performance.getEntriesByType('resource').filter((file) => file.name.includes('puzzles')).length > 1",
    );
    assert!(has_failed(&page.settle()));

    fs::write(file, whole).unwrap();
    page.tap("retry");
    page.wait_for("a puzzle", |probe| probe["screen"] == "puzzle");
}

#[test]
fn a_lost_context_reloads_from_the_save() {
    let site = Site::serve();
    let page = Page::open(&site, Device::Desktop);
    page.tap("skip");
    page.evaluate("window.beforeLoss = true; gl.getExtension('WEBGL_lose_context').loseContext()");
    page.wait_until("window.beforeLoss === undefined");
    assert_eq!(page.settle()["skins"], 1);
}

#[test]
fn missing_webgl_is_explained() {
    let site = Site::serve();
    let page = Page::blank(&chromium(), &site, Device::Desktop);
    page.prepare("HTMLCanvasElement.prototype.getContext = () => null");
    page.go(&site.url());
    wait_for_reason(&page, &tr!("page-no-webgl"));
}

#[test]
fn a_failed_download_is_explained() {
    let site = Site::serve();
    let mut page = Page::blank(&chromium(), &site, Device::Desktop);
    page.expected_errors = vec!["404"];
    for name in ["gachamate.wasm.lzma", "frames.js", "gl.js"] {
        let (file, aside) = (site.folder.join(site.build()).join(name), site.top.join(name));
        fs::rename(&file, &aside).unwrap();
        page.go(&site.url());
        wait_for_reason(&page, &tr!("page-no-download"));
        fs::rename(&aside, &file).unwrap();
    }
    page.evaluate("reload.click()");
    page.settle();
}

#[test]
fn with_every_pack_withheld_or_damaged_nothing_breaks_and_the_rest_plays_on() {
    let site = Site::serve();
    for (index, file) in files_under(&site.folder.join(PACKS)).unwrap().into_iter().enumerate() {
        if index % 2 == 0 { fs::remove_file(file) } else { fs::write(file, "<html>Sign in to this network") }
            .unwrap();
    }
    let mut page = Page::blank(&chromium(), &site, Device::Phone { density: 1 });
    page.expected_errors = vec!["404", "integrity", "SRI", "ERR_FAILED"];
    page.still();
    page.go(&format!("{}&language=de", site.url()));
    page.wait_for_message(&tr!("platform-language-failed", language = "Deutsch"));
    let purse = crate::journey::skip_to_home(&page)["gems"].clone();
    for taps in [&["play"][..], &["today", "new"]] {
        taps.iter().for_each(|id| _ = page.tap(id));
        assert!(page.settle()["texts"].to_string().contains(&tr!("platform-pack-failed")), "{taps:?}");
        page.tap("cancel");
    }
    page.restart();
    assert_eq!(page.probe()["gems"], purse);
    crate::journey::daily_ride(&page);
}
