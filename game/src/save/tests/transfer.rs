use super::{add_games, contents, game, open, played};
use crate::profile::Ticket;
use crate::save::transfer::ImportError;
use crate::save::{Import, MemoryStore, Notice, StoreError, Summary, VERSION, envelope};

#[test]
fn an_import_is_previewed_replaces_everything_and_can_be_undone() {
    let (source, exported) = played(3);
    let file = open(&source).0.export();
    let store = MemoryStore::default();
    let (mut saves, mut old) = open(&store);
    saves.put_activity("ride", &1u8);
    add_games(&mut saves, &mut old, 120);

    let before = contents(&store);
    let import = Import::read(&file).unwrap();
    let skins = exported.account.collection.count();
    assert_eq!(import.summary(), Summary { gems: 400, skins, pulls: 10, crowns: 0, games: 3 });
    assert_eq!((saves.summary().games, contents(&store)), (120, before));

    assert_eq!(saves.import(import), Ok(exported.clone()));
    let (mut saves, reloaded) = open(&store);
    assert_eq!((reloaded, saves.export()), (exported, file));
    assert_eq!((saves.activity::<u8>("ride"), saves.record(Ticket(3))), (None, Some(game(Ticket(3)))));

    assert_eq!(saves.import(saves.replaced().unwrap()), Ok(old));
    assert_eq!((saves.activity("ride"), saves.record_tickets().len()), (Some(1u8), 120));
}

#[test]
fn an_export_survives_a_text_editor() {
    let file = String::from_utf8(open(&played(2).0).0.export()).unwrap();
    let edited = format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"));
    assert!(Import::recognises(edited.as_bytes()) && !Import::recognises(b"[Event \"?\"]"));
    assert_eq!(Import::read(edited.as_bytes()).unwrap().summary().games, 2);
}

#[test]
fn a_bad_file_is_refused_with_its_reason() {
    let (store, _) = played(1);
    let file = open(&store).0.export();
    let refusal = |bytes: &[u8]| Import::read(bytes).unwrap_err();
    assert_eq!(refusal(&vec![b' '; 32 * 1024 * 1024 + 1]), ImportError::TooLarge);
    assert_eq!(refusal(b"1. e4 e5"), ImportError::NotASave);
    assert_eq!(refusal(&contents(&store)["profile.save"]), ImportError::NotASave);
    assert_eq!(refusal(&envelope::seal("profile {}\nactivity-../../x {}")), ImportError::NotASave);
    assert_eq!(refusal(&envelope::seal_as(VERSION + 1, "profile {}")), ImportError::NewerVersion);
    for length in 20..file.len() {
        assert_eq!(refusal(&file[..length]), ImportError::Damaged);
    }
}

#[test]
fn progress_that_cannot_be_saved_can_still_be_exported() {
    let (store, _) = played(0);
    let (mut saves, mut profile) = open(&store);
    store.fail_writes(Some(StoreError::Denied));
    add_games(&mut saves, &mut profile, 4);
    assert_eq!(Import::read(&saves.export()).unwrap().summary().games, 4);
}

#[test]
fn a_save_too_big_for_the_browser_is_imported_without_its_oldest_games() {
    let (source, exported) = played(400);
    let (store, old) = played(60);
    store.set_quota(Some(250_000));
    let (mut saves, _) = open(&store);
    saves.import(Import::read(&open(&source).0.export()).unwrap()).unwrap();
    let kept = saves.record_tickets().len();
    assert_eq!((saves.take_notices(), saves.trouble()), (vec![Notice::RecordsDropped(400 - kept)], None));

    let (mut saves, reloaded) = open(&store);
    assert_eq!(reloaded, exported);
    assert!(kept > 100 && saves.record_tickets().eq((401 - kept as u64..=400).map(Ticket)), "{kept}");
    assert_eq!(saves.replaced().unwrap().summary().games, 60);
    assert_eq!(saves.import(saves.replaced().unwrap()), Ok(old));
}
