use gacha::Gems;

use super::mortal::Mortal;
use super::{add_games, contents, game, open, played, store_of};
use crate::profile::{Day, Ticket};
use crate::save::{Import, MemoryStore, Notice, Saves, Store, StoreError};

#[test]
fn play_goes_on_while_writes_fail_and_all_is_saved_when_they_work() {
    for cause in [StoreError::Full, StoreError::Denied, StoreError::Other("I/O error".into())] {
        let (store, _) = played(3);
        let (mut saves, mut profile) = open(&store);
        store.fail_writes(Some(cause.clone()));
        profile.pull(1, Day(1)).unwrap();
        saves.clear_activity("match");
        add_games(&mut saves, &mut profile, 2);
        assert_eq!(saves.take_notices(), [Notice::CannotSave(cause.clone())], "told once");
        assert_eq!(saves.trouble(), Some(&Notice::CannotSave(cause)));

        store.fail_writes(None);
        saves.retry();
        assert_eq!((saves.take_notices(), saves.trouble()), (vec![Notice::SavingAgain], None));
        let (saves, reloaded) = open(&store);
        assert_eq!((reloaded, saves.record_tickets().len()), (profile, 5));
        assert_eq!(saves.activity::<Vec<u8>>("match"), None);
    }
}

#[test]
fn a_damaged_file_is_not_overwritten_until_it_has_been_set_aside() {
    let (mut store, _) = played(0);
    let damaged = vec![b'x'; 50_000];
    store.write("profile.save", &damaged).unwrap();
    store.set_quota(Some(60_000));
    let (saves, _) = open(&store);
    assert_eq!(saves.trouble(), Some(&Notice::CannotSave(StoreError::Full)));
    assert_eq!(contents(&store)["profile.save"], damaged);
}

#[test]
fn storage_that_is_denied_at_first_is_used_once_allowed_unless_it_holds_a_save() {
    for (store, holds_a_save) in [(MemoryStore::default(), false), (played(1).0, true)] {
        let before = contents(&store);
        store.fail_reads(Some(StoreError::Denied));
        let (mut saves, mut profile) = open(&store);
        assert_eq!(saves.take_notices(), [Notice::CannotSave(StoreError::Denied)]);
        store.fail_reads(None);
        profile.account.wallet.earn(Gems(5));
        saves.commit(&profile);
        if holds_a_save {
            assert_eq!((saves.take_notices(), contents(&store)), (vec![Notice::Unread], before));
        } else {
            assert_eq!((saves.take_notices(), open(&store).1), (vec![Notice::SavingAgain], profile));
        }
    }
}

#[test]
fn full_storage_deletes_nothing_and_everything_is_saved_once_there_is_room() {
    let store = MemoryStore::default();
    store.set_quota(Some(300_000));
    let (mut saves, mut profile) = open(&store);
    add_games(&mut saves, &mut profile, 350);
    assert_eq!(saves.take_notices(), [Notice::CannotSave(StoreError::Full)]);
    assert_eq!(Import::read(&saves.export()).unwrap().summary().games, 350);
    let stored = open(&store_of(&contents(&store))).0;
    assert!(stored.record_tickets().len() > 100 && stored.record_tickets().next() == Some(Ticket(1)));

    store.set_quota(None);
    saves.retry();
    let (saves, reloaded) = open(&store);
    assert_eq!((reloaded, saves.record_tickets().len()), (profile, 350));
}

#[test]
fn a_second_tab_cannot_overwrite_the_first_even_without_a_lock() {
    let (store, _) = played(1);
    let ((mut first, mut ours), (mut second, mut theirs)) = (open(&store), open(&store));
    first.put_activity("match", &9u8);
    first.commit(&ours);
    theirs.pull(1, Day(1)).unwrap();
    second.commit(&theirs);
    assert_eq!(second.take_notices(), [Notice::SecondWindow]);

    ours.account.wallet.earn(Gems(1));
    first.commit(&ours);
    assert_eq!((first.trouble(), open(&store).1), (None, ours));
}

#[test]
fn storage_cleared_under_a_running_game_is_filled_again() {
    let (mut store, _) = played(2);
    let (mut saves, profile) = open(&store);
    for key in store.keys().unwrap() {
        store.remove(&key).unwrap();
    }
    saves.put_activity("ride", &1u8);
    saves.commit(&profile);
    let (saves, reloaded) = open(&store);
    assert_eq!((reloaded, saves.record_tickets().len()), (profile, 2));
}

#[test]
fn a_kill_between_any_two_writes_never_clears_a_match_that_is_unpaid_or_unrecorded() {
    let (store, before) = played(1);
    let mut stages = Vec::new();
    for changes_left in 0..8 {
        let store = store_of(&contents(&store));
        let (mut saves, mut after) = Saves::open(Box::new(Mortal { store: store.clone(), changes_left }), 1);
        saves.clear_activity("match");
        after.account.wallet.earn(Gems(80));
        add_games(&mut saves, &mut after, 1);

        let (saves, loaded) = open(&store);
        assert!(loaded == before || loaded == after);
        let is_recorded = saves.record(Ticket(2)) == Some(game(Ticket(2)));
        stages.push((loaded == after, is_recorded, saves.activity::<Vec<u8>>("match").is_none()));
    }
    stages.dedup();
    assert_eq!(
        stages,
        [(false, false, false), (true, false, false), (true, true, false), (true, true, true)]
    );
}
