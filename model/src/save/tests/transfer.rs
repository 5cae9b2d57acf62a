use std::task::Poll;

use super::mortal::Mortal;
use super::{add_games, contents, game, open, played, store_of};
use crate::profile::{Profile, Ticket};
use crate::save::{Import, ImportError, MemoryStore, Saves, StoreError, Summary, VERSION, envelope};

pub fn import(saves: &mut Saves, file: Import) -> Result<Profile, ImportError> {
    let mut profile = Profile::default();
    saves.begin_import(file)?;
    while saves.continue_import(&mut profile)? < 1.0 {}
    Ok(profile)
}

fn export_of(games: usize) -> Vec<u8> {
    open(&played(games).0).0.export()
}

fn replaced(saves: &Saves) -> Vec<Import> {
    let ready = |number| match saves.open_replaced(number) {
        Poll::Ready(save) => save.unwrap(),
        Poll::Pending => unreachable!("only a browser keeps the game waiting"),
    };
    saves.replaced().into_iter().map(ready).collect()
}

fn replaced_games(saves: &Saves) -> Vec<usize> {
    replaced(saves).iter().map(|save| save.summary().games).collect()
}

#[test]
fn an_import_is_previewed_replaces_everything_and_can_be_undone() {
    let (source, exported) = played(3);
    let file = open(&source).0.export();
    let store = MemoryStore::default();
    let (mut saves, mut old) = open(&store);
    saves.put_activity("ride", &1u8);
    add_games(&mut saves, &mut old, 120);
    let before = contents(&store);

    let arriving = Import::read(&file).unwrap();
    let skins = exported.account.collection.count();
    assert_eq!(arriving.summary(), Summary { gems: 400, skins, pulls: 10, crowns: 0, games: 3 });
    assert_eq!((saves.summary().games, contents(&store)), (120, before));

    assert_eq!(import(&mut saves, arriving), Ok(exported.clone()));
    let (mut saves, reloaded) = open(&store);
    assert_eq!((reloaded, saves.export()), (exported, file));
    assert_eq!((saves.activity::<u8>("ride"), saves.record(Ticket(3))), (None, Some(game(Ticket(3)))));

    let earlier = replaced(&saves).remove(0);
    assert_eq!(import(&mut saves, earlier), Ok(old));
    assert_eq!((saves.activity("ride"), saves.record_tickets().len()), (Some(1u8), 120));
    assert_eq!(replaced_games(&saves), [3], "the two saves changed places");
}

#[test]
fn every_replaced_save_is_kept_whole_until_it_is_deleted() {
    let (store, _) = played(2_218);
    let (mut saves, _) = open(&store);
    for games in [12, 5_000] {
        import(&mut saves, Import::read(&export_of(games)).unwrap()).unwrap();
    }
    let (mut saves, _) = open(&store);
    assert_eq!((saves.record_tickets().len(), replaced_games(&saves)), (5_000, vec![2_218, 12]));
    saves.delete_replaced(2).unwrap();
    assert_eq!(replaced_games(&open(&store).0), [2_218]);
}

#[test]
fn an_export_survives_a_text_editor() {
    let file = String::from_utf8(export_of(2)).unwrap();
    let windows = file.replace('\n', "\r\n");
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(order).collect();
    let edits: [Vec<u8>; 4] = [
        format!("\u{feff}{windows}\r\n").into_bytes(),
        format!("\n \n{file}\n\n").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for edited in edits {
        assert_eq!(Import::read(&edited).unwrap().parts, Import::read(file.as_bytes()).unwrap().parts);
    }
    assert!(!Import::recognises(b"[Event \"?\"]"));
}

#[test]
fn a_bad_file_is_refused_with_its_reason() {
    let (store, _) = played(1);
    let file = open(&store).0.export();
    let refusal = |bytes: &[u8]| Import::read(bytes).unwrap_err();
    assert_eq!(refusal(b"1. e4 e5"), ImportError::NotASave);
    assert_eq!(refusal(&contents(&store)["profile.save"]), ImportError::NotASave);
    assert_eq!(refusal(&envelope::seal("profile {}\nactivity-../../x {}")), ImportError::NotASave);
    assert_eq!(refusal(&envelope::seal_as(VERSION + 1, "profile {}")), ImportError::NewerVersion);
    assert_eq!(refusal(&file[3..]), ImportError::Damaged);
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
fn an_import_that_runs_out_of_room_at_any_point_changes_nothing() {
    let (file, before) = (export_of(400), contents(&played(60).0));
    let own = open(&store_of(&before)).0.export();
    let mut outcomes = Vec::new();
    for quota in (140_000..1_200_000).step_by(20_000) {
        let store = store_of(&before);
        store.set_quota(Some(quota));
        let (mut saves, _) = open(&store);
        let outcome = import(&mut saves, Import::read(&file).unwrap()).map(drop);
        let expected = if outcome.is_ok() { (&file, vec![60]) } else { (&own, vec![]) };
        for saves in [saves, open(&store).0] {
            assert_eq!((&saves.export(), replaced_games(&saves)), expected, "with room for {quota}");
        }
        outcomes.push(outcome);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Err(ImportError::NotStored(StoreError::Full)), Ok(())]);
}

#[test]
fn a_kill_at_any_point_of_an_import_leaves_one_whole_save_or_the_other() {
    let (file, before) = (export_of(100), contents(&played(60).0));
    let own = open(&store_of(&before)).0.export();
    let mut arrived = Vec::new();
    for changes_left in 0..30 {
        let store = store_of(&before);
        let (mut saves, _) = Saves::open(Box::new(Mortal { store: store.clone(), changes_left }), 1);
        let _ = import(&mut saves, Import::read(&file).unwrap());
        let (mut saves, _) = open(&store);
        let is_new = saves.export() == file;
        let expected = if is_new { (&file, vec![60]) } else { (&own, vec![]) };
        assert_eq!((&saves.export(), replaced_games(&saves)), expected, "after {changes_left} changes");
        assert_eq!((saves.take_notices(), contents(&store).contains_key("importing")), (vec![], false));
        arrived.push(is_new);
    }
    arrived.dedup();
    assert_eq!(arrived, [false, true]);
}
